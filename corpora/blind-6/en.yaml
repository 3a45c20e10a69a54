format: 1
variety: en
now: 2027-03-10T10:25   # a Wednesday

due:
- expect: 2027-03-10T10:45
  say:
  - i am just parking the scooter call after twenty minutes
  - give me 20 mins i will find the gas book and keep
- expect: 2027-03-10T11:10
  say:
  - dentist is still doing the scaling ring back in forty five minutes
- expect: 2027-03-10T11:55
  say:
  - we are checking out now only try after one and half hour
- expect: 2027-03-10T13:25
  say:
  - tanker has not come yet you check with me in 3 hrs
- expect: 2027-03-10T10:25
  say:
  - ya ya i am free tell the fund advisor to call right now
- expect: 2027-03-10T10:55
  say:
  - let me search for the invoice you call in a little while
- expect: 2027-03-10T14:00
  say:
  - folio papers are at home so ring me after lunch
  - pickup boy can come this afternoon no problem
- expect: 2027-03-10T18:00
  say:
  - my husband handles the sip you call today evening he will be there
- expect: 2027-03-10T20:00
  say:
  - we will reach the resort and all call tonight
- expect: 2027-03-10T16:30
  say:
  - send the meter reader at four thirty
  - today itself 4.30 the tooth is paining too much
  - uh half past four is fine for the return pickup
- expect: 2027-03-10T21:00
  say:
  - you can call at 9 about the room upgrade
- expect: 2027-03-10T12:45
  say:
  - quarter to one i get my break call then
- expect: 2027-03-10T16:00/2027-03-10T17:00
  say:
  - cylinder should reach before 5 pm today we are going out
- expect: 2027-03-10T19:00
  say:
  - anytime after 7 pm i am at home only
- expect: 2027-03-11T11:00
  say:
  - kindly do the reverse pickup tomorrow
  - today not possible madam tomorrow you send him
- expect: 2027-03-11T10:00
  say:
  - tmrw morning pls call regarding the water bill
  - good evening sorry good morning i want the plumber tomorrow morning
- expect: 2027-03-11T07:00
  say:
  - supply comes for short time only so send him tomorrow early morning
- expect: 2027-03-11T15:00
  say:
  - tomorrow 3 o clock for the root canal
  - tomorrow at two no wait make it three
  - i called yesterday at 6 nobody picked so call me tomorrow at 3
- expect: 2027-03-11T09:15
  say:
  - airport cab tomorrow nine fifteen we are 4 people
  - tomorrow quarter past nine i will come for the cleaning
- expect: 2027-03-11T12:00
  say:
  - we will check in tomorrow 12 noon
- expect: 2027-03-11T08:30
  say:
  - call at 8:30 am about the redemption
- expect: 2027-03-11T00:00
  say:
  - my flight lands late so call tonight at twelve for the check in
- expect: 2027-03-11T14:00
  say:
  - tomorrow between 2 and 4 somebody will be there to hand over the parcel
- expect: 2027-03-12T11:00
  say:
  - day after tomorrow you send the mechanic for the regulator
  - refund of 1499 has not come check and call me after two days
- expect: 2027-03-12T17:30
  say:
  - friday five thirty for my daughters braces
  - thursday 5.30 pm sorry sorry not thursday friday
  - this friday evening 5:30 i can sit for the kyc
- expect: 2027-03-12
  say:
  - i need the capital gains statement latest by friday
- expect: 2027-03-13T10:00
  say:
  - saturday morning is better for the pipeline inspection
  - on 13th at ten am we will come to see the banquet hall
- expect: 2027-03-13T07:00/2027-03-14T22:00
  say:
  - get the shoes collected over the weekend
- expect: 2027-03-14T18:00
  say:
  - saturday i am out of station sunday evening you call
- expect: 2027-03-15T11:30
  say:
  - coming monday eleven thirty for the crown fitting
  - 15/03/2027 11:30 am meter replacement
- expect: 2027-03-15T07:00/2027-03-21T22:00
  say:
  - market is down now we will discuss the switch sometime next week
- expect: 2027-03-16T16:10
  say:
  - tuesday ten past four if doctor is available
- expect: 2027-03-17T09:00
  say:
  - wednesday 9 am for the wisdom tooth x ray
- expect: 2027-03-17T11:00
  say:
  - i will use the mixer and see call me after one week
- expect: 2027-03-19T16:00
  say:
  - next friday 4 pm keep the portfolio review
- expect: 2027-03-24T11:00
  say:
  - doctor told to come back in two weeks
- expect: 2027-03-21T07:00/2027-03-31T22:00
  say:
  - i will clear the water arrears month end you call that time
- expect: 2027-03-26T14:00
  say:
  - twenty sixth march afternoon we will be arriving
  - march 26th at 2 pm call about the elss top up
- expect: 2027-04-05T11:00
  say:
  - call on the 5th about restarting the sip
- expect: 2027-04-01T07:00/2027-04-07T22:00
  say:
  - do the gas safety check in first week of april
- expect: 2027-03-11T14:30
  say:
  - i am an nri investor call tomorrow 9 am london time
- expect: 2027-03-13T18:45
  say:
  - saturday quarter to seven in the evening i will bring my son for the check up
  - umm sat 6.45 pm is ok for the exchange
- expect: 2027-03-15T14:00
  say:
  - monday afternoon send the lineman our lane has no water
  - room 304 guest here please call monday 2 pm about the deposit
- expect: 2027-03-10T10:30
  say:
  - otp has not come yet call back in five minutes no
- expect: 2027-03-16T20:00
  say:
  - tuesday night you call both of us will be home to discuss the folio
- expect: 2027-03-12T08:00
  say:
  - day after tomorrow at 8 we need the taxi from the hotel
- expect: 2027-03-23T12:30
  say:
  - twenty third of this month twelve thirty for the denture trial
- expect: 2027-03-11T19:30
  now: 2027-03-10T21:10
  say:
  - too late now call tomorrow at seven thirty about the leak complaint
- expect: 2027-03-11T10:00
  now: 2027-03-10T21:10
  say:
  - front desk can ring me at ten in the morning
- expect: 2027-03-12T15:00
  now: 2027-03-12T09:20
  say:
  - book the filling for friday at 3 pm
- expect: 2027-03-12T16:00
  now: 2027-03-11T01:30
  say:
  - call tomorrow 4 pm regarding the damaged tv
- expect: 2027-04-01T10:30
  now: 2027-03-31T17:05
  say:
  - cut off is over no so call tomorrow ten thirty
- expect: 2027-03-10T19:20/2027-03-10T21:00
  now: 2027-03-10T19:20
  say:
  - ask the duty manager to call this evening itself
- expect: fallback
  say:
  - call me once the refund is credited
  - some other time please i am driving
  - dont send anybody tomorrow house will be locked
  - the cylinder was delivered last monday at 4
  - let the swelling go down then i will fix the appointment
  - put the booking on 31st april
  - whenever your relationship manager gets time
  - today at 8 am
  - we will see about the lump sum after my bonus comes
  - i am in a meeting right now

quiet:
- the kurta is size 42 and i had ordered 38
- consumer number is 604417 and meter shows 1230 units
- we are in room 1015 on the tenth floor
- good afternoon is this sun dental care
- nav is 45.30 and i hold 212 units
- i may go with the second fund you suggested
- two adults one child and one extra bed
- they charged 930 rupees for the 14 kg cylinder
- the cap on my first molar fell off when i sat down to eat
- half inch pipe is leaking behind quarter number 7

channel:
- expect: phone
  say:
  - I will call you back once the returned item reaches our warehouse
  - our gas agency will ring you on Saturday
  - someone from reservations will phone you about the suite
  - give the patient a reminder call before the extraction
  - call me back regarding the SIP mandate
  - our advisor will give you a ring after the market closes
  - call the customer tomorrow to check if the water supply has resumed
- expect: task
  say:
  - email the return label to the customer
  - I will call the courier partner and trace your parcel
  - send a technician to inspect the gas meter
  - check with housekeeping about the lost charger
  - I'll ring the dental lab about your crown
  - WhatsApp the account statement to the investor
  - raise a ticket for the duplicate water bill
  - do the needful
- expect: none
  say:
  - the guest will call us once the travel dates are final
  - refund already received no further action needed
  - please stop calling me about these fund offers
  - thank you for calling Pearl Dental Clinic
  - no need to call back the leak is fixed

guard:
# named: day and day part, no clock
- turns:
  - voice: "When can our courier collect the headphones?"
  - caller: tomorrow afternoon i will be at home
  booked: [tomorrow 14:00, "2027-03-11T16:30", tomorrow afternoon]
  refused: [tomorrow 10:00, Friday 14:00, tomorrow 19:00]
# vague words
- turns:
  - voice: "Our advisor can explain the exit load to you."
  - caller: ya ask him to call whenever he is free
  refused: [tomorrow 11:00, Friday 15:00, "2027-03-10T17:00"]
# nothing about time; a greeting and other numbers support nothing
- turns:
  - caller: good morning my water bill has come 1130 rupees for flat number 4
  - voice: "I am sorry about that. I will have it checked."
  refused: [today 11:30, today 16:00, tomorrow 10:00]
# agreed to a question
- turns:
  - caller: i need to get one filling done
  - voice: "Dr Menon is free on Saturday at eleven thirty. Shall I book that?"
  - caller: ya that will do
  booked: [Saturday 11:30, "2027-03-13T11:30:00+05:30"]
  refused: [Saturday 11:00, Friday 11:30]
# agreed to an announcement
- turns:
  - voice: "Our technician will come on Friday at 10 am to change the gas hose."
  - caller: great thank you so much
  booked: [Friday 10:00]
  refused: [Friday 22:00, tomorrow 10:00]
# day and clock apart; bare number
- turns:
  - voice: "Which day would you like to see the banquet hall?"
  - caller: monday should be fine
  - voice: "And what time shall we expect you?"
  - caller: uh six
  booked: [Monday 18:00, "2027-03-15T18:00"]
  refused: [Monday 06:00, today 18:00, Tuesday 18:00]
# clock first, day later
- turns:
  - caller: two thirty is good for me for the kyc video call
  - voice: "Certainly. On which day?"
  - caller: tuesday
  booked: [Tuesday 14:30]
  refused: [today 14:30, Tuesday 11:00]
# new clock keeps the day
- turns:
  - caller: schedule the return pickup on friday at 3
  - voice: "Friday at 3 pm, noted."
  - caller: no no school van comes that time make it 5.15
  booked: [Friday 17:15]
  refused: [Friday 15:00, today 17:15]
# new day keeps the clock
- turns:
  - caller: send the meter reader tomorrow 11 am
  - voice: "Sure, tomorrow at eleven."
  - caller: actually wait can you make it saturday instead
  booked: [Saturday 11:00]
  refused: [tomorrow 11:00, Saturday 16:00]
# two live readings
- turns:
  - caller: call me on sunday at 9 about the honeymoon package
  booked: [Sunday 09:00, Sunday 21:00]
  refused: [Sunday 10:00, Saturday 09:00]
# one live reading; exact is exact
- turns:
  - caller: i will come for the scaling tomorrow at 4
  booked: [tomorrow 16:00, tomorrow 4 pm]
  refused: [tomorrow 04:00, tomorrow 16:10, tomorrow 15:45]
# day alone: waking hours
- turns:
  - voice: "When should we deliver the refill?"
  - caller: saturday any time somebody will be there
  booked: [Saturday 08:00, Saturday 20:30, "2027-03-13"]
  refused: [Saturday 05:00, Saturday 23:30, Sunday 11:00]
# no day: next occurrence only
- turns:
  - caller: ring me at 5 pm about the redemption
  booked: [today 17:00, "2027-03-10T17:00"]
  refused: [tomorrow 17:00, Friday 17:00]
# around
- turns:
  - voice: "When will you reach the hotel?"
  - caller: friday around 2 in the afternoon
  booked: [Friday 14:00, Friday 13:50, Friday 14:10]
  refused: [Friday 14:30, Friday 13:30]
# delay
- turns:
  - caller: i have to pack the item call me after 40 minutes
  booked: [in 40 minutes, "2027-03-10T11:05", "2027-03-10T11:06"]
  refused: ["2027-03-10T11:15", "2027-03-10T10:45", tomorrow 11:05]
# a when that is only a day or a day part; date and datetime values
- turns:
  - caller: book the crown fitting for 16th march 6.30 pm
  booked: [Tuesday, Tuesday evening, 2027-03-16, 2027-03-16T18:30:00+05:30]
  refused: [Tuesday morning, 2027-03-17]
# Z, stale year, unreadable when
- turns:
  - caller: tomorrow 3.30 pm is okay for the portfolio review
  booked: ["2027-03-11T10:00:00Z", "2027-03-11T15:30:00+05:30", कल दोपहर साढ़े तीन बजे]
  refused: ["2027-03-11T15:30:00Z", "2026-03-11T15:30", as per customer convenience]
# picking from a choice
- turns:
  - voice: "For the extraction I have Thursday at 12 noon or Monday at 5 pm."
  - caller: i will take the second one
  booked: [Monday 17:00]
  refused: [Thursday 12:00, Monday 12:00, Thursday 17:00]
# plain yes to a choice of two
- turns:
  - voice: "Should the plumber come on Friday at 10 am or on Saturday at 4 pm?"
  - caller: yes yes
  refused: [Friday 10:00, Saturday 16:00]
# yes, but
- turns:
  - voice: "Can we pick up the microwave on Saturday at 10 am?"
  - caller: yes but in the evening please
  booked: [Saturday 18:00, Saturday 19:30]
  refused: [Saturday 10:00, today 18:00]
# hmm
- turns:
  - voice: "May our wealth manager call you tomorrow at 4 pm?"
  - caller: hmm
  refused: [tomorrow 16:00]
# non-committal
- turns:
  - voice: "Shall I put you down for whitening on Monday at 11 am?"
  - caller: let me see i have to ask at home
  refused: [Monday 11:00]
# yes to another question
- turns:
  - voice: "We could inspect the pipeline on Friday at 2 pm."
  - caller: who is this speaking
  - voice: "This is the city gas helpline. Is the connection in your name?"
  - caller: "yes"
  refused: [Friday 14:00]
# a past event neither supports nor displaces
- turns:
  - caller: send the pickup on friday at 12
  - voice: "Sure. When was the parcel delivered?"
  - caller: it came yesterday at 5 pm and the box was already torn
  booked: [Friday 12:00]
  refused: [Friday 17:00, today 17:00, "2027-03-09T17:00"]
# party size and room number
- turns:
  - caller: i want a table at your rooftop restaurant saturday 8 pm
  - voice: "For how many guests?"
  - caller: seven
  - voice: "And your room number?"
  - caller: "930"
  booked: [Saturday 20:00]
  refused: [Saturday 19:00, Saturday 21:30]
# several commitments
- turns:
  - caller: send the mechanic tomorrow at 10 am and call me on monday at 4 pm about the subsidy
  booked: [tomorrow 10:00, Monday 16:00]
  refused: [tomorrow 16:00, Monday 10:00]
# a day ruled out
- turns:
  - caller: dont call tomorrow i am travelling friday is fine for the sip discussion
  booked: [Friday 11:00, Friday 17:00]
  refused: [tomorrow 11:00, "2027-03-11"]
# part of a day ruled out
- turns:
  - caller: call me tomorrow about the replacement
  - voice: "Any preferred time?"
  - caller: just not in the morning i have classes
  booked: [tomorrow 15:00, tomorrow 18:30]
  refused: [tomorrow 09:30, tomorrow 11:00, Friday 15:00]
# the future only
- turns:
  - caller: the water tanker should come today itself
  booked: [today 13:00, today 17:30]
  refused: ["2027-03-10T08:00", tomorrow 13:00]
# declined offer, then a range
- turns:
  - voice: "Would Thursday at 9 am suit you for the check-up?"
  - caller: no that wont work saturday between 3 and 5 i can come
  booked: [Saturday 15:00, Saturday 16:30]
  refused: [Thursday 09:00, Saturday 09:00, Saturday 18:00]
# a read-back answered with a yes
- turns:
  - caller: just get somebody to call me about the gst invoice for my stay
  - voice: "Just to confirm, shall we call you tomorrow at 11 am?"
  - caller: sure go ahead
  booked: [tomorrow 11:00]
  refused: [today 11:00, tomorrow 12:00]
# a script that the library cannot read
- turns:
  - voice: "When can we deliver the cylinder?"
  - caller: நாளை மாலை ஐந்து மணிக்கு வாருங்கள்
  refused: [tomorrow 17:00, tomorrow 11:00]

entity:
- turns:
  - caller: registered mobile is nine eight double one zero five six two seven four
  - voice: "That is 9811056274, correct?"
  - caller: ya correct
  heard: [phone 9811056274]
  confirmed: [true]
- turns:
  - caller: send the statement to meera dot nair at the rate example dot com
  - voice: "I have meera.nair@example.com. Is that right?"
  - caller: yes thats the one
  heard: [email meera.nair@example.com]
  confirmed: [true]
- turns:
  - caller: the return id is RT48213
  - voice: "RT48213, have I got that right?"
  - caller: "yes"
  heard: [code RT48213]
  confirmed: [true]
- turns:
  - caller: plumber can reach me on 8074 512 963
  - voice: "I have 8074512936, is that right?"
  - caller: ya ya
  heard: [phone 8074512963]
  confirmed: [false]
- turns:
  - caller: my number is ninety one twenty three forty five seventy eight sixty two
  - voice: "So 9123457862?"
  - caller: exactly
  heard: [phone 9123457862]
  confirmed: [true]
- turns:
  - caller: booking reference is H K seven three nine two
  - voice: "Thank you. Would you like breakfast included?"
  - caller: yes please
  heard: [code HK7392]
  confirmed: [false]
- turns:
  - caller: note my phone number 7306148825
  - voice: "7306148825, is that correct?"
  - caller: no sorry it is 7306148852
  - voice: "7306148852, is that correct?"
  - caller: yes now it is right
  heard: [phone 7306148825, phone 7306148852]
  confirmed: [false, true]
- turns:
  - caller: mail the x ray to farhan82@example.com
  - voice: "That is farhan82@example.com?"
  - caller: hmm
  heard: [email farhan82@example.com]
  confirmed: [false]

calls:
# a named time, judged and booked
- turns:
  - caller: call me friday at 4 about my refund status
  - tool: call the customer on Friday at 4 pm about the refund
  - voice: Sure, I will call you on Friday at four.
  follow_ups: [phone 2027-03-12T16:00]
  unbooked: 0
# the promise names no time, the caller did
- turns:
  - caller: i am at the bank ring me tomorrow at 5.30 about the sip
  - tool: call the investor back about the SIP
  - voice: Certainly, we will call you back.
  follow_ups: [phone 2027-03-11T17:30]
  unbooked: 0
# fallback
- turns:
  - caller: i need a duplicate copy of the water bill
  - tool: email the duplicate water bill to the customer
  - voice: I will email you the duplicate bill.
  follow_ups: [task 2027-03-11T11:00]
  unbooked: 0
# fallback avoids a ruled-out day
- turns:
  - caller: you can call about the implant cost but not tomorrow
  - tool: call the patient about the implant cost
  - voice: Alright, we will give you a call.
  follow_ups: [phone 2027-03-12T11:00]
  unbooked: 0
# channel none
- turns:
  - caller: i will check with my wife and call you myself for the room
  - tool: the guest will call us back
  - voice: Of course. Thank you for calling Lakeview Residency.
  follow_ups: []
  unbooked: 0
# refused, not promised aloud, no fallback
- turns:
  - caller: call me whenever about the new gas connection
  - tool: call the customer on Saturday at 3 pm
  follow_ups: []
  unbooked: 1
# refused and promised aloud counts once
- turns:
  - caller: call me monday 10 am about the exchange
  - tool: call the customer on Tuesday at 10 am about the exchange
  - voice: I will call you on Tuesday at ten about the exchange.
  follow_ups: []
  unbooked: 1
# refused, then repaired
- turns:
  - caller: saturday 12.30 you call me regarding the braces
  - tool: call the patient on Saturday at 2:30 pm about the braces
  - tool: call the patient on Saturday at 12:30 pm about the braces
  - voice: We will call you on Saturday at twelve thirty.
  follow_ups: [phone 2027-03-13T12:30]
  unbooked: 0
# the same booking twice
- turns:
  - caller: ring me today at 6 pm about the late checkout
  - tool: call the guest today at 6 pm about the late checkout
  - caller: you noted it no
  - tool: call the guest today at 6 pm about the late checkout
  - voice: Yes, I will ring you at six this evening.
  follow_ups: [phone 2027-03-10T18:00]
  unbooked: 0
# a changed time replaces
- turns:
  - caller: call tomorrow at 2 about the nominee change
  - tool: call the investor tomorrow at 2 pm about the nominee change
  - caller: oh sorry i have a meeting make it 4.45
  - tool: call the investor tomorrow at 4:45 pm about the nominee change
  - voice: No problem, I will call you tomorrow at four forty five.
  follow_ups: [phone 2027-03-11T16:45]
  unbooked: 0
# two commitments in one promise
- turns:
  - caller: send the technician tomorrow at 9 am and call me friday at 6 pm to check
  - tool: send the technician tomorrow at 9 am and call the customer on Friday at 6 pm
  - voice: I will send the technician tomorrow at nine, and I will call you on Friday at six.
  follow_ups: [task 2027-03-11T09:00, phone 2027-03-12T18:00]
  unbooked: 0
# one commitment's time does not justify another's
- turns:
  - caller: send the pickup agent on friday at 11 am and call me on monday at 3 pm about the refund
  - tool: send the pickup agent on Friday at 11 am
  - tool: call the customer on Friday at 11 am about the refund
  follow_ups: [task 2027-03-12T11:00]
  unbooked: 1
# two promises aloud, nothing booked; review creates nothing
- turns:
  - caller: i left my watch in the room and you have not given the bill also
  - voice: I am sorry. I will email you the invoice. Our duty manager will call you about the watch.
  - caller: okay thanks
  follow_ups: []
  unbooked: 2
# a declined offer
- turns:
  - voice: Shall I have an advisor call you tomorrow at noon about the new fund offer?
  - caller: no no not interested
  - voice: Understood. Have a good day.
  follow_ups: []
  unbooked: 0
# an agreed time is booked, a second promise is not
- turns:
  - voice: May I call you on Monday at 9:30 am to see how the tooth is doing?
  - caller: ya sure
  - tool: call the patient on Monday at 9:30 am
  - voice: I will call you on Monday then. I will also WhatsApp you the prescription.
  follow_ups: [phone 2027-03-15T09:30]
  unbooked: 1
# a repeated refusal; the read-back is accepted
- turns:
  - caller: somebody should call me about this low water pressure
  - tool: call the customer on Friday at 12 noon
  - tool: call the customer on Friday at 12 noon
  - voice: Would Friday at 12 noon be alright for the call?
  - caller: yes fine
  - tool: call the customer on Friday at 12 noon
  - voice: Thank you, we will call you on Friday at noon.
  follow_ups: [phone 2027-03-12T12:00]
  unbooked: 0
