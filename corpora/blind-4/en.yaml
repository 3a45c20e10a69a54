format: 1
variety: en
now: 2027-03-10T12:20
due:
- expect: 2027-03-11T16:30
  say:
  - see I already paid 4000 on the 2nd and your boy came yesterday at 11 also so for the balance you call tomorrow at four thirty
- expect: 2027-03-12T15:00
  say:
  - Friday at 11 no wait 11 I have the bank visit make it 3
- expect: 2027-03-16T17:00
  say:
  - put it Monday 5 pm uh sorry Monday is our audit so Tuesday
- expect: 2027-03-13T18:00
  say:
  - not tomorrow and not Friday either I'm on tour Saturday evening you try
- expect: 2027-03-10T12:45
  say:
  - I'm standing in the queue at counter 6 token number 42 just ring me in twenty five minutes
- expect: 2027-03-10T13:50
  say:
  - the flight was supposed to leave at 9 and we are still sitting here call me back in an hour and a half
- expect: 2027-03-10T13:05
  say:
  - my manager has gone down for a smoke or something try after forty five minutes
- expect: 2027-03-10T12:20
  say:
  - ya I missed your call in the morning I've come out of the meeting you can call me right now
- expect: 2027-03-10T12:50
  say:
  - there's a customer at the counter madam call me in a little while
- expect: 2027-03-10T14:00
  say:
  - the purchase head is the one who signs anything above 2 lakhs so you call after lunch
- expect: 2027-03-12T11:00
  say:
  - we are 4 adults and 2 kids budget is around 60 thousand call day after tomorrow I'll have asked my wife
- expect: 2027-03-13T11:00
  say:
  - the cheque is in clearing sir you call after three days
- expect: 2027-03-24T11:00
  say:
  - we only just renewed with the other vendor for 12 seats so get back to me in two weeks
- expect: 2027-03-10T18:00
  say:
  - good morning uh good afternoon rather I wanted a beard trim this evening
- expect: 2027-03-11T07:00
  say:
  - I used to come in the 6 pm batch but now shift has changed so tomorrow early morning
- expect: 2027-03-11T20:00
  say:
  - my husband handles the loan and he's in the train so tomorrow night you speak to him
- expect: 2027-03-12T14:00
  say:
  - my application number ends with 1130 and I can come to the seva kendra Friday afternoon
- expect: 2027-03-15T10:00
  say:
  - I sat in your office the whole of last Thursday and nobody saw me now I can only come Monday morning
- expect: 2027-03-10T16:00
  say:
  - I've got 3 EMIs pending I know I know call at 4 I'll tell you how much I can do
- expect: 2027-03-11T09:00
  say:
  - one haircut and one head massage tomorrow at 9 with the same person who did it last month
- expect: 2027-03-13T19:00
  say:
  - can you do Saturday at seven for two people me and my sister
- expect: 2027-03-12T12:00
  say:
  - Friday at twelve should be fine for the demo there'll be five of us from IT
- expect: 2027-03-11T10:00
  say:
  - the ration shop opens late anyway so call me at 10 am
- expect: 2027-03-10T21:00
  say:
  - I'm driving the cab sir duty is going on call at nine
- expect: 2027-03-10T15:00
  say:
  - Wednesday 3 pm is okay for the pricing call
- expect: 2027-03-17T10:00
  say:
  - book the trainer for Wednesday 10 am same as I had before
- expect: 2027-03-19T16:00
  say:
  - our CFO is in Pune for the board thing so let's say next Friday at 4
- expect: 2027-03-15T11:30
  say:
  - next Monday at half past eleven I'll bring both the originals and 2 photos
- expect: 2027-03-14T10:15
  say:
  - this coming Sunday quarter past ten in the morning for the keratin
- expect: 2027-03-11T16:45
  say:
  - tomorrow quarter to five because the school van drops my son and then I'm free
- expect: 2027-03-12T15:40
  say:
  - um Friday twenty to four would be ideal actually
- expect: 2027-03-11T00:00
  say:
  - I'm on the US shift so honestly call me tonight at 12
- expect: 2027-03-12T01:00
  say:
  - the cab for the airport I need it tomorrow night at 1 o'clock terminal 2
- expect: 2027-03-11T14:00
  say:
  - anywhere between 2 and 4 tomorrow is fine the stock taking will be done
- expect: 2027-03-10T18:00
  say:
  - they don't allow phones on the shop floor so call after 6
- expect: '2027-03-12'
  say:
  - give me two three days sir I am arranging from my brother in law
- expect: 2027-03-11T16:00/2027-03-11T17:00
  say:
  - the fare is only on hold so you have to call me tomorrow before 5 pm
- expect: '2027-03-12'
  say:
  - I'll clear the full 18500 by Friday you have my word
- expect: '2027-03-14'
  say:
  - I need the visa letter before Monday otherwise what's the use
- expect: 2027-03-15T07:00/2027-03-21T22:00
  say:
  - this week is gone with the GST filing call me sometime next week
- expect: 2027-04-01T07:00/2027-04-30T22:00
  say:
  - budgets were frozen in January so you'll have to try next month
- expect: 2027-05-03T11:00
  say:
  - the wedding is on my mother's side so I want the bridal trial on 3rd May at 11 am
- expect: 2027-04-01T07:00/2027-04-07T22:00
  say:
  - we close our books now so first week of April is when we can talk
- expect: 2027-03-13T07:00/2027-03-14T22:00
  say:
  - I may come and see the gym over the weekend is the 3 month plan still 4500
- expect: 2027-03-21T07:00/2027-03-31T22:00
  say:
  - I'll pay at month end I told the same thing to the lady who called on Monday
- expect: 2027-03-11T21:30
  say:
  - our procurement lead sits in the UK so tomorrow 4 pm London time
- expect: 2027-03-12T20:30
  say:
  - set it for Friday 10 am EST and I'll pull in two people from Boston
- expect: 2027-03-16T12:30
  say:
  - I'll be in the Gulf by then so Tuesday 11 am Dubai time
- expect: 2027-04-05T11:00
  say:
  - call me on the 5th that's when the pension gets credited
- expect: 2027-03-25T15:30
  say:
  - I was born on 14 August 1961 yes and for the life certificate I'll come on the twenty fifth at 3.30
- expect: 2027-04-02T16:00
  say:
  - put the follow up on 02/04/2027 at 4 pm
- expect: '2028-02-08'
  say:
  - the membership is paid for the full year so call me on 8th February about renewing
- expect: 2027-03-11T18:30
  say:
  - tomorrow morning six thirty sorry sorry not morning evening six thirty
- expect: 2027-03-18T14:00
  say:
  - 16th at 2 pm no hang on I'm looking at the wrong row 18th
- expect: 2027-03-10T12:40
  say:
  - call in ten minutes no make it twenty I have to park
- expect: 2027-03-12T17:00
  say:
  - you people said Tuesday at 10 and nobody called so now call Friday at 5 and don't miss it
- expect: 2027-03-11T15:00
  say:
  - one second one second ya tell me okay tomorrow 3 o clock
- expect: 2027-03-11T11:00
  say:
  - I can't talk today there's been a death in the neighbour's house call tomorrow
- expect: 2027-03-13T11:00
  say:
  - I was hoping to get a slot on Saturday at 11 for a pedicure
- expect: 2027-03-12T16:00
  say:
  - why don't you call me on Friday at 4 I'll have the PO number by then
- expect: 2027-03-11T17:00
  say:
  - no no problem tomorrow at 5 is fine it's flat 302 sector 9
- expect: 2027-03-15T17:15
  say:
  - monday 17:15 pls, the 2 licences we bought in jan r not enough
- expect: 2027-03-12T11:00
  now: 2027-03-11T01:30
  say:
  - I just landed and the bag hasn't come call me tomorrow at 11 am
- expect: 2027-03-11T08:00
  now: 2027-03-10T22:40
  say:
  - it's too late to discuss loans and all call at 8
- expect: 2027-03-10T19:10/2027-03-10T21:00
  now: 2027-03-10T19:10
  say:
  - I'm still at the shop but call this evening itself
- expect: 2028-01-03T10:30
  now: 2027-12-30T16:00
  say:
  - everyone's off for the holidays so Monday at ten thirty
- expect: 2027-04-01T00:10
  now: 2027-03-31T23:40
  say:
  - the portal is still showing error 504 call me back in half an hour
- expect: 2028-02-29T16:00
  now: 2028-02-28T09:00
  say:
  - tomorrow 4 pm I will come and pay at the branch
- expect: 2027-03-15T09:30
  now: 2027-03-14T17:00
  say:
  - next Monday 9:30 am for the induction session
- expect: 2027-03-11T15:00
  say:
  - my pension has not come for 3 months and I'm 74 years old please have the officer call tomorrow at three
- expect: fallback
  say:
  - I'll pay once my salary comes what else can I tell you
- expect: fallback
  say:
  - I called on Monday at 10 and again yesterday evening and both times it got cut
- expect: fallback
  say:
  - don't call tomorrow I'm at the hospital with my father
- expect: fallback
  say:
  - put it for 31st April
- expect: fallback
  say:
  - call me today at 9 am
- expect: fallback
  say:
  - just ring whenever you can I'm mostly around only
- expect: fallback
  say:
  - let the tender results come out then we'll talk
- expect: fallback
  say:
  - not now yaar later sometime I've got 20 cartons to unload
- expect: fallback
  say:
  - Friday won't work and Saturday also I'm not available
- expect: fallback
  say:
  - I already paid 7500 on 3rd March at your Kukatpally branch
quiet:
- good evening I'm calling about loan account 4471 the outstanding shows 12,300
- I may take the second option the one with 2 adults and a child
- seat 14 A and 14 B coach S 5
- my number is nine eight double four zero one two three one five
- haircut is 450 and with the wash it's 630 is it
- we need 15 licences maybe 20 for the Sun Pharma account
- I sat near counter 3 and the clerk said form 16 is missing
- ask for April she is the stylist who did my colour
- can you give 10 to 15 percent off on the second unit
- house number 5-30 lane 2 opposite the post office
channel:
- expect: phone
  say:
  - I'll give you a ring on Friday once I've seen whether the 4000 has come in
  - someone from our settlements desk will call you about the waiver
  - call the customer back tomorrow at 4 regarding the Goa package
  - okay so our senior trainer will phone you in the evening to explain the plans
  - the grievance officer will be calling you on this same number
  - call me after 6 I can't pick up in the factory
  - ring the borrower on the 5th to remind him about the EMI
  - no need to come to the office we will call you on Monday
  - customer was driving and asked for a callback in twenty minutes
  - I'll call you back about the email you sent us
  - don't worry sir I will personally call you tomorrow
- expect: task
  say:
  - I'll call the airline and find out what happened to the refund
  - email the revised quotation for 40 seats to the purchase head
  - WhatsApp the payment link to the customer by evening
  - listen to the call recording from Monday and check what the agent promised
  - ring the hotel in Munnar and ask for an early check in
  - I will forward your complaint to the tehsildar's office
  - freeze the membership for two months as the member has a knee injury
  - customer doesn't want calls so send the statement by email
  - update the customer's phone number in the loan record
  - we'll look into it and do the needful
  - I need to phone our warehouse to see if 200 units are in stock
- expect: none
  say:
  - the customer will call us once he has spoken to his partner
  - please don't ever call this number again I've closed the loan
  - ticket was reissued during the call so no follow up is required
  - thank you for calling the pension helpline have a good day
  - I'll call you people myself when I'm ready to join
  - no callback needed she got the answer
  - prospect is not interested and asked us not to ring again
  - caller said he will ring back on Friday nothing for us to do
guard:
- turns:
  - voice: Your EMI of 6,200 was due on the 5th. When can we call about the payment?
  - caller: see I paid on the 3rd last month and even then you people called at 8 in the morning
  - voice: I am sorry about that. Which day suits you?
  - caller: Friday
  - voice: And what time on Friday?
  - caller: four, four is okay
  booked:
  - Friday 16:00
  - '2027-03-12T16:00:00+05:30'
  refused:
  - Friday 08:00
  - Thursday 16:00
  - 2027-03-19T16:00
  - '2027-03-12T16:00:00Z'
  - 2026-03-12T16:00
- turns:
  - caller: I want a colour and a blow dry tomorrow at 3
  - voice: Tomorrow at three is full. I can do five thirty.
  - caller: hmm
  - voice: Shall I take five thirty then?
  - caller: no that's too late make it Saturday same 3 o'clock
  booked:
  - Saturday 15:00
  refused:
  - Thursday 15:00
  - Thursday 17:30
  - Saturday 17:30
- turns:
  - voice: I can set up the demo on Monday at 11 or Tuesday at 4.
  - caller: how long does it run
  - voice: About forty minutes. Monday at 11 or Tuesday at 4?
  - caller: the second one, Monday we've got our review
  booked:
  - Tuesday 16:00
  refused:
  - Monday 11:00
  - Monday 16:00
  - Tuesday 11:00
- turns:
  - caller: my passport file is stuck at police verification
  - voice: An officer can call you tomorrow at 10 or Friday at 2. Which do you prefer?
  - caller: 'yes'
  - voice: Sorry, which one?
  - caller: yes yes okay
  refused:
  - Thursday 10:00
  - Friday 14:00
- turns:
  - caller: I wanted to know about the Kerala package
  - voice: Our holiday expert could call you on Friday at 3.
  - caller: hmm
  - voice: Is this your registered mobile number?
  - caller: yes it is
  refused:
  - Friday 15:00
  - Thursday 11:00
- turns:
  - caller: we're looking at about 25 licences to start with
  - voice: Good. I'll have our solutions engineer ring you on Monday at half past two.
  - caller: fantastic and tell him we're on the old version 11
  - voice: I will. Anything else?
  - caller: no that's all
  booked:
  - Monday 14:30
  - '2027-03-15T09:00:00Z'
  refused:
  - Monday 11:00
  - Monday 14:00
  - Tuesday 14:30
- turns:
  - caller: I want to come for a trial workout
  - voice: How about Saturday at 10 in the morning?
  - caller: yes but in the evening, mornings I drop my daughter
  - voice: Sure, noted.
  booked:
  - Saturday 18:00
  - Saturday 19:30
  refused:
  - Saturday 10:00
  - Friday 18:00
- turns:
  - voice: When should we ring you about the overdue amount?
  - caller: tomorrow around 5 I should be back from the site
  - voice: And how much can you pay?
  - caller: 3 maybe 4 thousand
  booked:
  - Thursday 17:00
  - Thursday 17:10
  - Thursday 16:50
  refused:
  - Thursday 17:40
  - Thursday 15:00
  - Thursday 16:00
  - Friday 17:00
- turns:
  - caller: book a call about the Dubai trip on Friday at 6 pm
  - voice: Certainly. How many people are travelling?
  - caller: five
  - voice: And how old are the children?
  - caller: seven and eleven
  booked:
  - Friday 18:00
  refused:
  - Friday 17:00
  - Friday 19:00
  - Friday 11:00
  - Friday 18:10
- turns:
  - voice: Good afternoon, electricity helpline.
  - caller: good afternoon the lineman came yesterday at 4 and left without fixing the meter
  - voice: I am sorry. When can we call you with an update?
  - caller: whenever you can I'm retired I'm always at home
  refused:
  - Thursday 16:00
  - 2027-03-10T16:00
  - 2027-03-10T14:00
  - Thursday 11:00
- turns:
  - caller: I'm at the petrol pump just call me in 15 minutes
  - voice: Sure. Is this about the loan ending 2210?
  - caller: ya that one only the two wheeler
  - voice: Thank you.
  booked:
  - 2027-03-10T12:35
  - 2027-03-10T12:36
  - in 15 minutes
  refused:
  - 2027-03-10T13:10
  - 2027-03-11T12:35
  - 2027-03-10T12:25
- turns:
  - voice: What time shall I call about the annual contract?
  - caller: at 8
  - voice: Okay. And you are the one who signs it?
  - caller: me and one more director
  booked:
  - 2027-03-10T20:00
  refused:
  - 2027-03-10T08:00
  - 2027-03-12T20:00
  - 2027-03-10T18:00
- turns:
  - caller: threading and a cleanup on Saturday please
  - voice: What time on Saturday?
  - caller: at 8
  - voice: Okay, and your name?
  - caller: Farida
  booked:
  - Saturday 08:00
  - Saturday 20:00
  refused:
  - Friday 20:00
  - Saturday 11:00
- turns:
  - caller: I can't find the PNR right now call me at 3
  - voice: Alright. Was it booked on our app?
  - caller: ya two tickets booked last Sunday
  - voice: Got it.
  booked:
  - 2027-03-10T15:00
  refused:
  - 2027-03-11T03:00
  - 2027-03-11T15:00
  - Sunday 15:00
- turns:
  - caller: put the review call on Tuesday at 4
  - voice: Tuesday at four, done.
  - caller: no make it 4:30 our standup always overruns
  - voice: No problem.
  booked:
  - Tuesday 16:30
  refused:
  - Tuesday 16:00
  - 2027-03-10T16:30
- turns:
  - caller: I'll come to the RTO on Monday at 11:30
  - voice: Monday at eleven thirty. Please bring the old licence.
  - caller: oh wait Monday my son has his board exam can we do Tuesday
  - voice: Let me note that.
  booked:
  - Tuesday 11:30
  refused:
  - Monday 11:30
  - Tuesday 15:00
- turns:
  - voice: Can I call you tomorrow at 11 about the settlement?
  - caller: no no not tomorrow I'm in court the whole day
  - voice: Friday at 11 then?
  - caller: we'll see
  refused:
  - Thursday 11:00
  - Friday 11:00
  - Thursday 16:00
- turns:
  - voice: When can our advisor call about the Europe tour?
  - caller: tomorrow but I'm busy till 5
  - voice: Understood. Which countries did you have in mind?
  - caller: Swiss and Paris mainly
  booked:
  - Thursday 18:00
  - Thursday 19:00
  refused:
  - Thursday 11:00
  - Thursday 15:00
  - Friday 18:00
- turns:
  - caller: have your sales head call me Friday between 2 and 4
  - voice: Sure. How many branches do you have?
  - caller: 6 now and 1 more coming up
  - voice: Noted.
  booked:
  - Friday 14:00
  - Friday 15:30
  refused:
  - Friday 18:00
  - Friday 13:00
  - Thursday 15:00
- turns:
  - voice: When shall we call you to confirm the transfer?
  - caller: tomorrow after 6 pm they take our phones at the gate
  - voice: Alright. The amount is 9,400.
  - caller: I know I know
  booked:
  - Thursday 18:30
  - Thursday 20:00
  refused:
  - Thursday 17:00
  - Thursday 09:40
  - Friday 18:30
- turns:
  - caller: the scholarship portal is closing so somebody has to call me tomorrow before 1 pm
  - voice: I understand. What is the error?
  - caller: it says Aadhaar mismatch I tried 3 times last night
  - voice: Thank you.
  booked:
  - Thursday 12:30
  - Thursday 10:00
  refused:
  - Thursday 15:00
  - Thursday 20:00
  - Friday 12:30
- turns:
  - caller: two things, call me tomorrow at 12 about the quote
  - voice: Sure. And the second?
  - caller: and separately the site survey that should be on Monday at 3
  - voice: Noted, both of them.
  booked:
  - Thursday 12:00
  - Monday 15:00
  refused:
  - Thursday 15:00
  - Monday 12:00
- turns:
  - caller: I need a personal training slot
  - voice: I have tomorrow at 7 in the evening.
  - caller: can't, how about Friday at 6 pm
  - voice: Friday at six is taken. Would Friday at 7:30 pm do?
  - caller: uh ya okay go ahead
  - voice: Thank you.
  booked:
  - Friday 19:30
  refused:
  - Thursday 19:00
  - Friday 18:00
  - Thursday 19:30
- turns:
  - voice: Shall I book the visa consultation for Friday at 2?
  - caller: sorry what, come again
  - voice: The visa consultation.
  - caller: how much do you charge for that
  refused:
  - Friday 14:00
- turns:
  - voice: When can you make the payment?
  - caller: on the 20th, last month I paid on the 18th but the rent is late now
  - voice: Shall we call you on the 20th at 11 in the morning?
  - caller: ya that's fine
  booked:
  - 2027-03-20T11:00
  - 20 March 11 am
  refused:
  - 2027-03-18T11:00
  - 2027-04-20T11:00
  - 2027-03-20T16:00
- turns:
  - caller: give me a call tomorrow afternoon about the bulk order
  - voice: Will do. What quantity are you looking at?
  - caller: 500 pieces, the last lot we took on a Friday evening and half were damaged
  - voice: I am sorry about that.
  booked:
  - Thursday 14:00
  - Thursday 16:00
  - tomorrow afternoon
  - '2027-03-11'
  refused:
  - Friday 18:00
  - Thursday 10:00
  - Thursday 19:00
  - '2027-03-12'
- turns:
  - caller: I want a hair spa on Sunday at 5:15
  - voice: Sure. Which branch?
  - caller: the one on 12th Main, near 7 Eleven
  - voice: Okay.
  booked:
  - Sunday 17:15
  - Sunday evening
  - '2027-03-14'
  refused:
  - Sunday 17:00
  - Sunday 19:11
  - Sunday morning
  - 2027-03-12T17:15
- turns:
  - voice: Which day can the inspector visit for the water connection?
  - caller: any time on Monday I've taken leave
  - voice: And your door number?
  - caller: ten thirty, B block
  booked:
  - Monday 09:00
  - Monday 15:00
  refused:
  - Monday 03:00
  - Monday 23:30
  - Tuesday 10:30
- turns:
  - caller: let's do the contract call next Friday at 11 am
  - voice: Sure. Who will join?
  - caller: me and Sen from legal he was out last Tuesday
  - voice: Noted.
  booked:
  - 2027-03-19T11:00
  refused:
  - 2027-03-26T11:00
  - 2027-03-16T11:00
  - 2027-03-19T15:00
- turns:
  - caller: I'm in the UK at the moment so call me tomorrow at 10 am London time
  - voice: Certainly. Is it about the return flight?
  - caller: yes the one with 2 stops
  - voice: Alright.
  booked:
  - 2027-03-11T15:30
  - '2027-03-11T10:00:00Z'
  refused:
  - '2027-03-11T10:00:00+05:30'
  - 2027-03-11T14:30
- turns:
  - voice: Would Thursday at 4 work for the callback?
  - caller: one second
  - caller: ya sorry I was checking my diary that works
  - voice: Great.
  booked:
  - Thursday 16:00
  refused:
  - Friday 16:00
  - Thursday 13:00
- turns:
  - caller: call me tomorrow at 2 about the top up loan
  - voice: Tomorrow at two.
  - caller: actually no scrap that don't call tomorrow at all I'll be travelling
  - voice: Alright.
  refused:
  - Thursday 14:00
  - Thursday 18:00
- turns:
  - caller: Saturday at 11 for the facial
  - voice: So that is Sunday at 11, correct?
  - caller: no no Saturday, Saturday
  - voice: Sorry about that.
  booked:
  - Saturday 11:00
  refused:
  - Sunday 11:00
- turns:
  - voice: We have 10 am, 1 pm and 4:30 pm on Monday for the biometric update.
  - caller: the last one please, I have to come from 40 kilometres away
  - voice: Please carry an address proof.
  - caller: okay
  booked:
  - Monday 16:30
  refused:
  - Monday 10:00
  - Monday 13:00
  - Tuesday 16:30
- turns:
  - caller: this week is packed try me next week
  - voice: Any particular day?
  - caller: Wednesday
  - voice: Morning or afternoon?
  - caller: afternoon
  - voice: Would 3 suit you?
  - caller: make it half past three
  - voice: Done.
  booked:
  - 2027-03-17T15:30
  refused:
  - 2027-03-10T15:30
  - 2027-03-17T15:00
  - 2027-03-17T10:00
- turns:
  - voice: This is about your card dues of 21,000.
  - caller: I lost my job in December I told you people already
  - voice: I understand. May I call you on Monday at noon to discuss a plan?
  - caller: ya no problem
  - voice: And is your address still 4, Lake Road?
  - caller: no I shifted
  - voice: Okay, I will note that.
  - caller: hmm
  booked:
  - Monday 12:00
  refused:
  - Monday 16:00
  - Tuesday 12:00
- turns:
  - caller: I'd asked for a call today at 10 am and nobody bothered
  - voice: I apologise. What is it regarding?
  - caller: the refund for the bus that got cancelled on Sunday night
  - voice: Let me see.
  refused:
  - 2027-03-10T10:00
  - Thursday 10:00
  - Sunday 20:00
  - 2027-03-10T22:00
- turns:
  - voice: Our gym is open from 6 am to 10 pm every day.
  - caller: okay good
  - voice: When would you like to come for the tour?
  - caller: day after tomorrow, quarter to six in the evening, yesterday I came at 5 and it was packed
  booked:
  - Friday 17:45
  refused:
  - Friday 18:15
  - Friday 17:00
  - Friday 06:00
  - Thursday 17:45
- turns:
  - voice: Shall I ring you on Friday at 3 about the renewal?
  - caller: Friday's fine but not 3
  - voice: What time then?
  - caller: eleven in the morning, no sorry twelve
  - voice: Thank you.
  - caller: thanks, good day
  booked:
  - Friday 12:00
  refused:
  - Friday 15:00
  - Friday 11:00
  - Thursday 12:00
  - sometime soon
- turns:
  - caller: the airport pickup should be tomorrow night at 1
  - voice: Noted. Which flight?
  - caller: 6E 530 from Kolkata
  - voice: And how many bags?
  - caller: three
  booked:
  - 2027-03-12T01:00
  refused:
  - 2027-03-11T01:00
  - 2027-03-11T13:00
  - 2027-03-11T17:30
  - 2027-03-11T15:00
entity:
- turns:
  - caller: I paid 4500 already, my new number is nine eight double four zero one two three six seven
  - voice: I have 9844012367, is that right?
  - caller: ya that's the one
  heard:
  - phone 9844012367
  confirmed:
  - true
- turns:
  - caller: send the itinerary to meera dot nair at the rate example dot com please
  - voice: That is meera.nair@example.com?
  - caller: perfect
  heard:
  - email meera.nair@example.com
  confirmed:
  - true
- turns:
  - caller: the booking reference is KT4829 and it's for 3 people
  - voice: KT4829, correct?
  - caller: 'yes'
  heard:
  - code KT4829
  confirmed:
  - true
- turns:
  - caller: call on 9123408765 that's my office mobile
  - voice: I have 9123408756, is that right?
  - caller: yes yes
  heard:
  - phone 9123408765
  confirmed:
  - false
- turns:
  - caller: my mobile is 90305 11842
  - voice: 9030511842, correct?
  - caller: no sorry it's 9030511843
  - voice: 9030511843?
  - caller: correct
  heard:
  - phone 9030511842
  - phone 9030511843
  confirmed:
  - false
  - true
- turns:
  - caller: it's ninety eight seventy six fifty four twenty one thirty five
  - voice: Nine eight seven six five four two one three five, is that correct?
  - caller: absolutely
  heard:
  - phone 9876542135
  confirmed:
  - true
- turns:
  - caller: mail the quote to purchase at example dot com
  - voice: Sure, and how many units do you need?
  - caller: yes about forty
  heard:
  - email purchase@example.com
  confirmed:
  - false
- turns:
  - caller: complaint number is G R five five two one eight
  - voice: GR55218, have I got that right?
  - caller: hmm
  heard:
  - code GR55218
  confirmed:
  - false
- turns:
  - caller: uh number is eight triple zero four five six one two nine
  - voice: 8000456129, yes?
  - caller: that's right
  - voice: And your email?
  - caller: tarun dot b at the rate example dot com
  - voice: tarun.b@example.com?
  - caller: no that's wrong
  heard:
  - phone 8000456129
  - email tarun.b@example.com
  confirmed:
  - true
  - false
- turns:
  - caller: my membership ID is FT2071
  - voice: FT2017, is that right?
  - caller: no FT2071
  - voice: Sorry, FT2071.
  - caller: yes now it's right
  heard:
  - code FT2071
  - code FT2071
  confirmed:
  - false
  - true
- turns:
  - caller: the outstanding is 125000 and I paid 15000 on 3rd March
  - voice: So 15000 was paid, correct?
  - caller: 'yes'
  heard: []
  confirmed: []
- turns:
  - caller: for the 2 o'clock slot you can reach me on seven zero one double three nine eight two four five
  - voice: Let me repeat that, 70133 98245.
  - caller: ya correct and please don't give it to anyone
  heard:
  - phone 7013398245
  confirmed:
  - true
calls:
- turns:
  - caller: I paid 3000 last Friday and for the rest call me on Monday at 4
  - tool: call the customer on Monday at 4 pm about the balance
  - voice: I will call you on Monday at four.
  - caller: okay
  follow_ups:
  - phone 2027-03-15T16:00
  unbooked: 0
- turns:
  - caller: call me tomorrow at 5 about the Manali package
  - tool: call the customer tomorrow at 11 am
  - voice: I will call you tomorrow at eleven.
  - caller: hmm
  follow_ups: []
  unbooked: 1
- turns:
  - caller: ring me Friday at 2 about the renewal
  - tool: call the customer Friday at 10 am
  - tool: call the customer Friday at 2 pm
  - voice: I will ring you on Friday at two.
  - caller: thanks
  follow_ups:
  - phone 2027-03-12T14:00
  unbooked: 0
- turns:
  - caller: call me tomorrow at 3 about the membership
  - tool: call the customer tomorrow at 3 pm about the membership
  - voice: I will call you tomorrow at three.
  - caller: oh hang on I have the dentist then, make it 6
  - tool: call the customer tomorrow at 6 pm about the membership
  - voice: Sure, I will call you tomorrow at six instead.
  follow_ups:
  - phone 2027-03-11T18:00
  unbooked: 0
- turns:
  - caller: have someone call me Saturday at 11 about the bridal package
  - tool: call the customer Saturday at 11 am about the bridal package
  - voice: Someone will call you on Saturday at eleven.
  - caller: you've noted it no, last time nobody called
  - tool: call the customer Saturday at 11 am about the bridal package
  - voice: Yes, it is noted.
  follow_ups:
  - phone 2027-03-13T11:00
  unbooked: 0
- turns:
  - caller: my widow pension stopped in January and I went to the office twice
  - voice: I am sorry. I will check with the treasury office.
  - tool: check with the treasury office about the stopped pension
  - caller: please do
  follow_ups:
  - task 2027-03-11T11:00
  unbooked: 0
- turns:
  - caller: I'm boarding now so call me Friday evening
  - voice: Certainly, I will call you on Friday evening.
  - tool: call the customer back about the upgrade
  - caller: okay bye
  follow_ups:
  - phone 2027-03-12T18:00
  unbooked: 0
- turns:
  - caller: email me the proposal tomorrow at 10 am and then call me Monday at 3 to go over it
  - tool: email the proposal tomorrow at 10 am and call the customer Monday at 3 pm
  - voice: I will email the proposal tomorrow at ten and call you on Monday at three.
  - caller: great
  follow_ups:
  - task 2027-03-11T10:00
  - phone 2027-03-15T15:00
  unbooked: 0
- turns:
  - caller: call me tomorrow at 4 about the foreclosure
  - tool: call the customer tomorrow at 4 pm
  - voice: I will call you tomorrow at four. I will also email you the loan statement.
  - caller: fine
  follow_ups:
  - phone 2027-03-11T16:00
  unbooked: 1
- turns:
  - voice: Shall I have a trainer call you tomorrow at 6?
  - caller: no thanks I'll just walk in when I feel like
  - voice: No problem. Thanks for calling.
  - tool: no follow-up needed
  follow_ups: []
  unbooked: 0
- turns:
  - caller: I'll talk to my partners and ring you myself on Friday
  - tool: the customer will call us on Friday
  - voice: Sure, we will wait for your call.
  - caller: right
  follow_ups: []
  unbooked: 0
- turns:
  - caller: the hotel charged me twice, 8200 each time
  - voice: I will call the hotel about the double charge.
  - caller: okay and what about my invoice
  - voice: I will email you the corrected invoice.
  - caller: alright
  follow_ups: []
  unbooked: 2
- turns:
  - voice: Can our officer call you on Monday at 10:30 about the ration card?
  - caller: ya that's fine I'll keep the 2 documents ready
  - tool: call the citizen on Monday at 10:30 am
  - voice: The officer will call you on Monday at ten thirty.
  follow_ups:
  - phone 2027-03-15T10:30
  unbooked: 0
- turns:
  - caller: don't call tomorrow it's my daughter's engagement
  - voice: Understood, we will call you another time.
  - tool: call the customer back about the overdue EMI
  - caller: hmm
  follow_ups:
  - phone 2027-03-12T11:00
  unbooked: 0
- turns:
  - caller: call me once my salary is credited I can't say when
  - tool: call the customer after his salary is credited
  - voice: Alright, we will call you.
  - caller: okay
  follow_ups:
  - phone 2027-03-11T11:00
  unbooked: 0
- turns:
  - caller: call when you can I'm in and out of meetings
  - tool: call the prospect on Friday at 3 pm
  - voice: I will call you on Friday at three.
  - caller: hmm
  follow_ups: []
  unbooked: 1
- turns:
  - caller: I need to talk to someone about the group fare
  - tool: call the customer Friday at 12 noon about the group fare
  - voice: Would Friday at twelve noon suit you for a call?
  - caller: yes that works
  - tool: call the customer Friday at 12 noon about the group fare
  - voice: Good, we will call you on Friday at noon.
  follow_ups:
  - phone 2027-03-12T12:00
  unbooked: 0
- turns:
  - caller: send the price list tomorrow at 12 and call me on Tuesday at 5
  - tool: send the price list tomorrow at 12 noon
  - tool: call the customer tomorrow at 12 noon
  - voice: I will send the price list tomorrow at noon. I will call you tomorrow at noon as well.
  - caller: hmm
  follow_ups:
  - task 2027-03-11T12:00
  unbooked: 1
- turns:
  - caller: I'm on the treadmill call me in 20 minutes
  - tool: call the member in 20 minutes
  - voice: Sure, I will call you in twenty minutes.
  - caller: ya
  follow_ups:
  - phone 2027-03-10T12:40
  unbooked: 0
- turns:
  - voice: We called you on Monday and we sent you a notice last week.
  - caller: ya I saw, I was in hospital, ring me on the 18th at half past four I'll have 10000 ready
  - tool: call the borrower on 18 March at 4:30 pm
  - voice: I will ring you on the 18th at four thirty. Would you like me to send a payment link too?
  - caller: no don't bother I'll pay cash
  - voice: Alright. Thank you for your time.
  follow_ups:
  - phone 2027-03-18T16:30
  unbooked: 0
