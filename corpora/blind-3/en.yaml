format: 1
variety: en
now: 2027-03-10T12:20
due:
- expect: 2027-03-11T10:30
  say:
  - i am in the branch queue only call tomorrow ten thirty in the morning
- expect: 2027-03-11T10:30
  say:
  - ya send the technician tmrw 10.30 am
- expect: 2027-03-11T16:00
  say:
  - nobody is there at home now you bring the parcel tomorrow at four
- expect: 2027-03-11T16:00
  say:
  - tomorrow at 11 no no wait i have to go to school make it 4 pm
- expect: 2027-03-11T18:00
  say:
  - my husband handles the emi and all so call tomorrow evening
- expect: 2027-03-11T10:00
  say:
  - fridge is not cooling at all please send somebody tomorrow morning itself
- expect: 2027-03-11T11:00
  say:
  - i will keep the salary slips ready you call tomorrow
- expect: 2027-03-11T14:00
  say:
  - today not possible madam tomorrow afternoon is fine
- expect: 2027-03-11T07:00
  say:
  - ring me tomorrow early morning i have to go for duty
- expect: 2027-03-11T20:00
  say:
  - i will discuss the fees with my wife call tomorrow night
- expect: 2027-03-11T09:45
  say:
  - uh tomorrow quarter to ten i will be near the admission office
- expect: 2027-03-11T17:30
  say:
  - i am in dubai for work so call tomorrow 4 pm dubai time
- expect: 2027-03-11T15:00
  say:
  - deliver it tomorrow between 3 and 5 watchman will open the gate
- expect: 2027-03-11T12:00
  say:
  - twelve noon tomorrow will be okay for the kyc
- expect: 2027-03-11T08:15
  say:
  - tomorrow morning eight fifteen before the school bus comes
- expect: 2027-03-11T12:00/2027-03-11T13:00
  say:
  - the passport packet should reach me tomorrow before 1 pm
- expect: 2027-03-12T11:00
  say:
  - we are out of station come day after tomorrow
- expect: 2027-03-12T17:30
  say:
  - day after tomorrow evening half past five for the geyser
- expect: 2027-03-12T15:00
  say:
  - thursday 3 o clock sorry sorry friday
- expect: 2027-03-12T09:00
  say:
  - coming friday at nine we can bring the child
- expect: 2027-03-12T14:00
  say:
  - your boy came yesterday at 6 and left without ringing send him friday 2 pm
- expect: 2027-03-12T11:00
  say:
  - cheque is in clearing so call after two days
- expect: '2027-03-12'
  say:
  - i need the sanction letter by friday
- expect: 2027-03-13T10:00
  say:
  - saturday morning i have off so ac service can be done then
- expect: 2027-03-13T16:45
  say:
  - this saturday four forty five pm is okay for the campus tour
- expect: 2027-03-13T11:00
  say:
  - friday i am not available saturday you can come
- expect: 2027-03-14T18:00
  say:
  - only sunday evening both of us are at home
- expect: 2027-03-15T11:30
  say:
  - its flat 402 second floor pickup on monday 11:30
- expect: 2027-03-15T14:00
  say:
  - loan amount is 5 lakhs we can talk monday at two
- expect: 2027-03-16T19:00
  say:
  - tuesday at 7 after i reach from office
- expect: 2027-03-17T10:00
  say:
  - wednesday 10 am is good for the interview
- expect: 2027-03-19T15:30
  say:
  - put it next friday three thirty
- expect: 2027-03-18T11:00
  say:
  - next week thursday i can submit the transfer certificate
- expect: 2027-03-17T11:00
  say:
  - let me run the machine and see call after one week
- expect: 2027-03-20T11:00
  say:
  - i will arrange the down payment call me in ten days
- expect: 2027-03-22T16:00
  say:
  - keep the counselling on 22nd march at 4 pm
- expect: 2027-03-25T11:00
  say:
  - my fd is maturing so you call on the twenty fifth
- expect: 2027-04-05T11:00
  say:
  - salary comes late sir call on 5th
- expect: 2027-04-02T10:30
  say:
  - 02/04/2027 10:30 am for the entrance test
- expect: 2027-04-12T18:00
  say:
  - april twelfth in the evening is convenient
- expect: 2027-03-10T12:35
  say:
  - i am driving just call after fifteen minutes
- expect: 2027-03-10T12:40
  say:
  - give me 20 mins i will find the warranty card and then you call
- expect: 2027-03-10T12:50
  say:
  - i am inside the bank call back in half an hour
- expect: 2027-03-10T12:50
  say:
  - baby is crying can you call in a little while
- expect: 2027-03-10T13:50
  say:
  - power is gone here tell him to come after one and a half hours
- expect: 2027-03-10T14:20
  say:
  - call me after 2 hrs meeting is going on
- expect: 2027-03-10T12:20
  say:
  - yes i am free ask the manager to call me right now
- expect: 2027-03-10T14:00
  say:
  - shop is crowded you try after lunch
- expect: 2027-03-10T18:00
  say:
  - good afternoon can you redeliver it today evening
- expect: 2027-03-10T17:00
  say:
  - class gets over late call at five
- expect: 2027-03-10T21:00
  say:
  - i reach home late so call at 9
- expect: 2027-03-10T20:30
  say:
  - tonight eight thirty my father will be there he is the co applicant
- expect: 2027-03-10T16:00
  say:
  - any time after 4 today somebody will be there to take the courier
- expect: 2027-03-10T15:20
  say:
  - twenty past three today is fine
- expect: 2027-03-10T16:00/2027-03-10T17:00
  say:
  - please deliver before 5 today office will close
- expect: 2027-03-10T18:15/2027-03-10T18:45
  say:
  - ask the mechanic to come around 6 30 this evening
- expect: 2027-03-10T19:00
  say:
  - don't call in the afternoon i will be sleeping call at 7 pm
- expect: 2027-03-10T15:00
  say:
  - i paid on monday itself anyway call me today at 3 pm i will give the reference
- expect: 2027-03-13T07:00/2027-03-14T22:00
  say:
  - do the chimney cleaning on the weekend
- expect: 2027-03-15T07:00/2027-03-21T22:00
  say:
  - exams are going on call sometime next week
- expect: 2027-03-21T07:00/2027-03-31T22:00
  say:
  - money is tight now you call at month end
- expect: 2027-04-01T07:00/2027-04-07T22:00
  say:
  - we will decide on admission call in the first week of april
- expect: 2027-04-01T07:00/2027-04-30T22:00
  say:
  - top up loan i will see next month call then
- expect: '2027-03-12'
  say:
  - spare part you check and call me in two three days
- expect: 2027-03-13T11:15
  say:
  - ya so basically um saturday like eleven fifteen is what i was thinking
- expect: 2027-03-16T17:00
  say:
  - make it monday 5 pm actually no tuesday same time
- expect: 2027-03-11T18:00
  say:
  - tomorrow 6 o'clock evening not morning
- expect: 2027-03-11T10:00
  now: 2027-03-10T19:30
  say:
  - call at 10 am regarding the credit card
- expect: 2027-03-15T09:30
  now: 2027-03-14T17:05
  say:
  - tomorrow nine thirty i will be at the school gate
- expect: 2027-03-12T00:00
  now: 2027-03-11T15:00
  say:
  - i am on second shift call tonight at 12
- expect: fallback
  say:
  - call me once the loan is sanctioned
- expect: fallback
  say:
  - i am little busy call later
- expect: fallback
  say:
  - whenever your technician is in this area
- expect: fallback
  say:
  - the delivery boy called yesterday at 4
- expect: fallback
  say:
  - please don't send anyone tomorrow
- expect: fallback
  say:
  - we will see after the board results come
- expect: fallback
  say:
  - fix it for 31st april
- expect: fallback
  say:
  - i already paid the emi last friday
- expect: fallback
  say:
  - i am in a meeting right now
- expect: fallback
  now: 2027-03-10T16:45
  say:
  - call me today at 10 am
quiet:
- good morning i am calling about my gold loan
- the emi is 4500 and interest is 10.5 percent
- my second daughter needs a seat in class 7
- it is a one and a half ton five star split ac
- may i know the status of my parcel
- house number 12 third cross sun city apartments
- there are two boxes each around 5 kg
- the washing machine is 6.5 kg front load showing error e 20
- my number is 98450 11230
- he sat for the entrance and got 85 out of 100
channel:
- expect: phone
  say:
  - I will call you back once the loan is approved
  - our admissions counsellor will ring you on Monday
  - call the customer tomorrow about the bounced EMI
  - someone from the service centre will phone you with the estimate
  - give me a ring after 6 about the parcel
  - we will give you a call to confirm the delivery address
  - callback to the parent regarding the fee structure
- expect: task
  say:
  - email the loan account statement to the customer
  - I'll call the Nagpur hub and trace the shipment
  - send a technician to look at the microwave
  - WhatsApp the prospectus and the fee chart
  - raise a request to reverse the late payment charge
  - order a new compressor for the fridge
  - check with the principal whether a class 6 seat is vacant
  - I will ring the branch manager about your locker
- expect: none
  say:
  - parcel already delivered so no follow up is required
  - please stop calling me about personal loans
  - the parent will call us back after deciding
  - thank you for calling have a nice day
  - customer says the AC is working now no callback needed
guard:
- turns:
  - voice: Which day should the technician come?
  - caller: saturday will be better
  - voice: What time on Saturday?
  - caller: eleven
  booked:
  - Saturday 11:00
  - '2027-03-13T11:00:00+05:30'
  refused:
  - Saturday 15:00
  - Friday 11:00
- turns:
  - caller: call me tomorrow evening about the home loan
  booked:
  - tomorrow 18:00
  - 2027-03-11T19:30
  refused:
  - tomorrow 10:00
  - today 18:00
- turns:
  - voice: Can we redeliver on Friday at 2 pm?
  - caller: ya ya that is fine
  booked:
  - Friday 14:00
  - '2027-03-12T08:30:00Z'
  refused:
  - Friday 16:00
  - '2027-03-12T14:00:00Z'
- turns:
  - caller: i want to know the fees for class 4
  - voice: It is 48000 for the full course. Shall I have the counsellor call?
  - caller: okay ask them to call
  refused:
  - tomorrow 11:00
  - today 16:00
- turns:
  - caller: send him monday at 3
  - voice: Monday at three, noted.
  - caller: no wait make it five thirty
  booked:
  - Monday 17:30
  refused:
  - Monday 15:00
  - today 17:30
- turns:
  - caller: i can come to the branch tomorrow 12 o clock
  - caller: oh sorry tomorrow i have hospital make it friday
  booked:
  - Friday 12:00
  refused:
  - tomorrow 12:00
  - Saturday 12:00
- turns:
  - voice: For the interaction I have Monday at 10 am or Tuesday at 2 pm.
  - caller: we will take the second one
  booked:
  - Tuesday 14:00
  - 2027-03-16T14:00
  refused:
  - Monday 10:00
  - Tuesday 10:00
- turns:
  - voice: Should the pickup be tomorrow at 11 or Friday at 4?
  - caller: 'yes'
  refused:
  - tomorrow 11:00
  - Friday 16:00
- turns:
  - voice: The engineer can visit on Saturday at 4 pm.
  - caller: hmm
  refused:
  - Saturday 16:00
- turns:
  - voice: Shall I call you Friday at 10 in the morning?
  - caller: friday is okay but in the evening
  booked:
  - Friday 18:00
  - Friday 19:00
  refused:
  - Friday 10:00
  - Saturday 18:00
- turns:
  - caller: just call in 25 minutes i am on the bike
  booked:
  - 2027-03-10T12:45
  - in 25 minutes
  refused:
  - 2027-03-10T13:30
  - tomorrow 12:45
- turns:
  - caller: bring it around 4 tomorrow
  booked:
  - tomorrow 16:00
  - tomorrow 16:10
  refused:
  - tomorrow 17:00
  - today 16:00
- turns:
  - caller: you can call friday at 8
  booked:
  - Friday 08:00
  - Friday 20:00
  refused:
  - Friday 09:00
  - Thursday 20:00
- turns:
  - caller: the mechanic came yesterday at 5 but it is still leaking
  - voice: I am sorry about that. I will raise a complaint.
  refused:
  - today 17:00
  - tomorrow 17:00
- turns:
  - caller: don't come tomorrow house will be locked come on saturday morning
  booked:
  - Saturday 10:00
  - 2027-03-13T09:00
  refused:
  - tomorrow 10:00
  - Saturday 17:00
- turns:
  - caller: call me on monday at 4 about the car loan
  - voice: Sure. For how many applicants is the loan?
  - caller: two
  booked:
  - Monday 16:00
  refused:
  - Monday 14:00
  - today 14:00
- turns:
  - caller: we can visit the school on 18th march at 9 30
  booked:
  - 2027-03-18T09:30
  - 18 March 9:30 am
  refused:
  - 2026-03-18T09:30
  - 2027-03-19T09:30
  - 2027-03-18T10:30
- turns:
  - caller: deliver tomorrow between 2 and 4 only
  booked:
  - tomorrow 14:00
  - tomorrow 15:00
  refused:
  - tomorrow 17:00
  - Friday 15:00
- turns:
  - caller: i am busy till 5 call today after 6
  booked:
  - today 18:00
  - today 19:00
  refused:
  - today 16:00
  - tomorrow 18:00
- turns:
  - voice: Our officer will come for address verification on Tuesday at 11:30.
  - caller: perfect thank you
  booked:
  - Tuesday 11:30
  refused:
  - Tuesday 11:00
  - Monday 11:30
- turns:
  - voice: Can I book the service for tomorrow at 3 pm?
  - caller: no that won't work for me
  - voice: How about Sunday at 10 am?
  - caller: sure go ahead
  booked:
  - Sunday 10:00
  refused:
  - tomorrow 15:00
  - Sunday 15:00
- turns:
  - voice: We have a slot on Friday at 5 pm.
  - caller: first tell me is it under warranty
  - voice: Is your purifier the Aqua Plus model?
  - caller: yes it is
  refused:
  - Friday 17:00
- turns:
  - caller: good evening i mean good afternoon call me at 3 about my debit card
  booked:
  - today 15:00
  - '2027-03-10T15:00:00+05:30'
  refused:
  - tomorrow 15:00
  - tomorrow 03:00
  - today 18:00
- turns:
  - voice: When can we collect the return packet?
  - caller: day after tomorrow any time is fine
  booked:
  - Friday 10:00
  - Friday 16:30
  - '2027-03-12'
  refused:
  - tomorrow 10:00
  - Friday 02:00
entity:
- turns:
  - caller: my registered mobile is nine eight four five zero double one two three six
  - voice: That is 9845011236, correct?
  - caller: yes that's right
  heard:
  - phone 9845011236
  confirmed:
  - true
- turns:
  - caller: delivery boy can call on 90031 47285
  - voice: I have 9003147258, is that right?
  - caller: no that is wrong
  heard:
  - phone 9003147285
  confirmed:
  - false
- turns:
  - caller: send the prospectus to meena dot rao at the rate example dot com
  - voice: meena.rao@example.com, is that correct?
  - caller: correct
  heard:
  - email meena.rao@example.com
  confirmed:
  - true
- turns:
  - caller: tracking number is DX482913
  - voice: DX482913, did I get that right?
  - caller: ya
  heard:
  - code DX482913
  confirmed:
  - true
- turns:
  - caller: my loan reference number is H L seven three zero nine four
  - voice: I have HL73094. Is that correct?
  - caller: yes exactly
  heard:
  - code HL73094
  confirmed:
  - true
- turns:
  - caller: father's number is eight eight six one triple five two zero four
  - voice: Thank you. Which class is the admission for?
  - caller: third standard
  heard:
  - phone 8861555204
  confirmed:
  - false
- turns:
  - caller: note down 7760234519
  - voice: 7760234519, is that right?
  - caller: no sorry it is 7760234591
  - voice: So 7760234591?
  - caller: yes correct
  heard:
  - phone 7760234519
  - phone 7760234591
  confirmed:
  - false
  - true
- turns:
  - caller: mail the invoice to suresh82@example.com
  - voice: I have suresh28@example.com, is that right?
  - caller: 'yes'
  heard:
  - email suresh82@example.com
  confirmed:
  - false
calls:
- turns:
  - caller: call me tomorrow at 4 about the education loan
  - tool: call the customer tomorrow at 4 pm about the education loan
  - voice: I will call you tomorrow at four.
  follow_ups:
  - phone 2027-03-11T16:00
  unbooked: 0
- turns:
  - caller: my parcel has not come call me friday morning
  - voice: Sure, I will call you on Friday morning.
  follow_ups: []
  unbooked: 1
- turns:
  - caller: ring me whenever the spare part comes
  - tool: call the customer about the spare part
  - voice: We will call you about the spare part.
  follow_ups:
  - phone 2027-03-11T11:00
  unbooked: 0
- turns:
  - caller: call on saturday at 11 about my son's admission
  - tool: call the parent Monday at 11 am
  - voice: I will call you on Monday at eleven.
  follow_ups: []
  unbooked: 1
- turns:
  - caller: call me monday at 5 about the foreclosure
  - tool: call the customer Monday at 5 pm
  - voice: I will ring you on Monday at five. I will also email you the foreclosure letter.
  follow_ups:
  - phone 2027-03-15T17:00
  unbooked: 1
- turns:
  - caller: call me tomorrow at 10 about the washing machine
  - tool: call the customer tomorrow at 10 am
  - caller: actually make that 2 pm
  - tool: call the customer tomorrow at 2 pm
  - voice: Okay, I will call you tomorrow at two.
  follow_ups:
  - phone 2027-03-11T14:00
  unbooked: 0
- turns:
  - voice: Would you like me to call you tomorrow about the credit card offer?
  - caller: no need i am not interested
  - tool: no follow-up needed
  - voice: Alright, thank you for your time.
  follow_ups: []
  unbooked: 0
- turns:
  - caller: please mail me the fee structure
  - tool: email the fee structure to the parent
  - voice: I will email you the fee structure.
  follow_ups:
  - task 2027-03-11T11:00
  unbooked: 0
- turns:
  - caller: i am at work call me today at 6 30 about the damaged box
  - tool: call the customer back about the damaged box
  - voice: I will call you at six thirty this evening.
  follow_ups:
  - phone 2027-03-10T18:30
  unbooked: 0
- turns:
  - voice: Can our service team call you on Friday at 3 pm?
  - caller: yes that will do
  - tool: call the customer Friday at 4 pm
  - tool: call the customer Friday at 3 pm
  - voice: Our service team will call you on Friday at three.
  follow_ups:
  - phone 2027-03-12T15:00
  unbooked: 0
