format: 1
variety: en
now: 2027-01-19T11:40   # a Tuesday

due:
- expect: 2027-01-20T16:00
  say:
  - madam the policy papers are at home you call tomorrow at four
  - tomorrow 4 pm the tenant will be there send the plumber then
  - not today sir doctor is on rounds tomorrow sharp four o'clock
  - tomorrow at three uh sorry make that four
  - I waited yesterday till 6 and nobody came so send the lineman tomorrow at 4
- expect: 2027-01-21T09:30
  say:
  - day after tomorrow morning nine thirty I can bring my mother for the scan
  - Thursday half past nine is okay for the site visit
  - put it on 21st January 9.30 am
  - Wednesday nine thirty in the morning no wait Thursday
- expect: 2027-01-19T12:00
  say:
  - I am at the billing counter ring me in twenty minutes
  - router is restarting you call after 20 mins no
  - today twelve noon is fine
- expect: 2027-01-19T13:10
  say:
  - the surveyor is here only call after one and a half hours
  - try me in ninety minutes please
- expect: 2027-01-19T11:40
  say:
  - ya I am free ask the claims person to call me right now
- expect: 2027-01-19T12:10
  say:
  - I am parking the car just call in a little while
- expect: 2027-01-19T14:00
  say:
  - ring me after lunch I will keep the policy number ready
  - owner is coming this afternoon you call then
- expect: 2027-01-19T18:00
  say:
  - today evening you call my husband handles the mediclaim
  - I am on ward duty call after six
  - premium is 14500 right okay call me at 6 I will pay
- expect: 2027-01-19T21:00
  say:
  - call at nine I will be back from the hospital
  - tonight nine o'clock you check whether the speed has improved
- expect: 2027-01-22T11:00
  say:
  - Friday you call regarding the sale deed
  - call after three days the discharge summary will be with me
  - tomorrow is not possible boss make it Friday
- expect: 2027-01-20T10:00
  say:
  - kindly send the fibre technician tomorrow morning itself
  - good morning madam please call tomorrow morning about the 2 BHK
- expect: 2027-01-23T07:00
  say:
  - the fasting sample you can collect Saturday early morning
- expect: 2027-01-24T20:00
  say:
  - my son is the nominee he will be home Sunday night call then
- expect: 2027-01-29T14:45
  say:
  - next Friday quarter to three we can meet at the registrar office
  - on the twenty ninth at two forty five
  - next week Friday 2:45 pm for the ortho review
- expect: 2027-02-05T11:00
  say:
  - renewal I will do on fifth of February call that day
  - call on the 5th I will have the rent ready
  - note the follow up for 05/02/2027
- expect: 2027-02-02T11:00
  say:
  - possession letter has not come yet call after two weeks
  - check back with me in fourteen days about the top up cover
- expect: 2027-01-20T14:00
  say:
  - installation can be done tomorrow between two and five
  - visiting is tomorrow 2 to 4 so come in that slot
- expect: 2027-01-21T01:00
  say:
  - I work US shift so call tomorrow night at 1 o'clock
- expect: 2027-01-20T20:30
  say:
  - the flat owner is abroad ring him tomorrow 3 pm London time
  - my daughter pays the premium call her tomorrow at 10 am EST
- expect: 2027-01-26T09:15
  say:
  - Tuesday quarter past nine in the morning for the dialysis
- expect: 2027-01-19T15:20
  say:
  - Tuesday twenty past three is fine for the teleconsultation
- expect: 2027-01-20T08:00
  say:
  - call me at 8 am about the health card
- expect: 2027-01-21T11:00
  say:
  - call in two three days I will discuss the floor plan with family
  - day after tomorrow you ask me about the porting
- expect: 2027-01-19T16:00/2027-01-19T17:00
  say:
  - I need the cashless approval before 5 pm today
  - net should be working by five this evening
- expect: 2027-01-22T07:00/2027-01-22T22:00
  say:
  - send me the draft rental agreement by Friday
- expect: 2027-01-22T07:00/2027-01-22T23:59
  say:
  - get the modem replaced before Saturday
- expect: 2027-01-25T07:00/2027-01-31T22:00
  say:
  - this week I am in Pune call next week about the term plan
  - the villa we will see sometime next week
- expect: 2027-01-23T07:00/2027-01-24T22:00
  say:
  - we can see the model flat over the weekend
- expect: 2027-01-21T07:00/2027-01-31T22:00
  say:
  - remind me at month end for the broadband bill
- expect: 2027-03-01T07:00/2027-03-07T22:00
  say:
  - cataract surgery we will plan in the first week of March
- expect: 2027-02-01T07:00/2027-02-28T22:00
  say:
  - we are shifting house so call next month for the new connection
- expect: 2027-02-01T17:00
  now: 2027-01-31T16:00
  say:
  - policy is lapsing I know call me tomorrow at five
- expect: 2027-03-01T12:00
  now: 2027-02-28T19:30
  say:
  - tomorrow at twelve I will hand over the keys
- expect: 2027-02-11T10:30
  now: 2027-02-10T01:15
  say:
  - patient is stable now call me tomorrow at ten thirty am
- expect: 2027-01-19T18:45/2027-01-19T21:00
  now: 2027-01-19T18:45
  say:
  - call me this evening about the claim status
- expect: 2027-01-23T17:10
  say:
  - Saturday evening five ten I will reach the sample flat
  - this Saturday ten past five okay
  - sir 23rd at 5.10 pm you send the cable person
- expect: 2027-01-25T19:00
  say:
  - coming Monday at seven you explain the pension plan
  - not on the weekend please Monday 7 in the evening
  - Monday morning no no Monday evening seven o'clock
- expect: 2027-01-19T14:40
  say:
  - surgery is going on call after three hours
  - ya so in 3 hours you check if the link is up
- expect: fallback
  say:
  - call whenever the surveyor is free
  - we will talk once the biopsy report comes
  - after my home loan gets sanctioned you call
  - I am busy right now sir
  - some other time please I am not in the mood for insurance
  - your technician had come last Saturday at 4
  - fix the registration for 30th February
  - call me today at 8 am
  - my plan is 200 mbps for 999 rupees
  - later later I will see

quiet:
- good afternoon this is the insurance desk
- sum insured is five lakhs and the premium is 12400
- I may go for the third floor flat
- we want a second opinion from another cardiologist
- speed is showing only 10 mbps instead of 100
- my alternate number is 9700412385
- carpet area is 1130 square feet with two balconies
- the sun comes straight into the master bedroom
- patient is in bed number 12 ward 4
- I sat in the lobby and nobody attended

channel:
- expect: phone
  say:
  - our claims executive will call you on Thursday
  - I will give you a ring once the lab report is ready
  - call me back after the doctor leaves
  - somebody from the network team will phone you about the outage
  - call the customer back regarding the policy renewal
  - we will call you back to confirm the site visit
  - please ring me on this same number in the evening
- expect: task
  say:
  - email the premium receipt to the customer
  - I will call the TPA and find out about the approval
  - send a technician to replace the router
  - I will WhatsApp you the floor plan and the price sheet
  - check with the pharmacy whether the injection is in stock
  - I will ring the builder about the occupancy certificate
  - look into the double billing
- expect: none
  say:
  - please do not call me about this policy again
  - the patient will call us if the pain comes back
  - link is restored no follow up required
  - thank you for calling Sunrise Hospital
  - customer said he will ring us himself after seeing the flat
  - no need to call back

guard:
- turns:
  - voice: "Which day can the surveyor come to see the car?"
  - caller: Thursday is okay
  - voice: "And at what time?"
  - caller: four
  booked: [Thursday 16:00, 2027-01-21T16:00:00+05:30]
  refused: [2027-01-20T16:00, Thursday 11:00]
- turns:
  - caller: see for the installation you send him
  - caller: on Saturday
  - caller: uh morning ten thirty
  booked: [2027-01-23T10:30]
  refused: [Saturday 10:00, tomorrow 10:30]
- turns:
  - caller: book the cardiologist tomorrow at 5
  - voice: Tomorrow at five, noted.
  - caller: no sorry make it five forty five
  booked: [tomorrow 17:45]
  refused: [2027-01-20T17:00, 2027-01-19T17:45]
- turns:
  - caller: I will come to see the flat Friday at 11 am
  - voice: Friday at eleven, alright.
  - caller: actually not Friday Sunday
  booked: [Sunday 11:00]
  refused: [Friday 11:00, 2027-01-24T16:00]
- turns:
  - voice: "Can our advisor call you tomorrow at noon?"
  - caller: tomorrow I am in the operation theatre full day Thursday 6 pm I am free
  booked: [2027-01-21T18:00]
  refused: [tomorrow 12:00, Thursday 12:00]
- turns:
  - voice: "For the MRI I have Thursday at 9 am or Friday at 2 pm. Which do you prefer?"
  - caller: second one please
  booked: [Friday 14:00]
  refused: [Thursday 09:00, 2027-01-22T09:00]
- turns:
  - voice: "Shall the engineer come tomorrow at ten or on Thursday at three?"
  - caller: yes yes
  refused: [tomorrow 10:00, Thursday 15:00]
- turns:
  - voice: The physiotherapist is available on Thursday at 4:30 pm.
  - caller: can we do the same time on Saturday
  booked: [Saturday 16:30]
  refused: [2027-01-21T16:30, Saturday 11:00]
- turns:
  - caller: I have taken leave on the 28th so that will suit
  - voice: "When should the valuer come?"
  - caller: that day at 3 pm
  booked: [2027-01-28T15:00, 28 January 3 pm]
  refused: [2027-01-19T15:00]
- turns:
  - voice: I will put your pre-policy medical on Monday at 8:30 am.
  - caller: superb go ahead
  booked: [2027-01-25T08:30, 2027-01-25T03:00:00Z]
  refused: [2027-01-25T08:30:00Z, 2026-01-25T08:30]
- turns:
  - voice: "Would Saturday at eleven work for the site visit?"
  - caller: Saturday I am out of station
  refused: [Saturday 11:00, Sunday 11:00]
- turns:
  - voice: We could have the renewal team call you tomorrow at four.
  - caller: hmm
  refused: [tomorrow 16:00]
- turns:
  - caller: send the technician tomorrow at 2 pm
  - voice: "Sure. Is the address still the Kondapur one?"
  - caller: no we shifted it is flat 504 block 3 in Miyapur
  booked: [2027-01-20T14:00]
  refused: [tomorrow 15:00, 2027-01-20T17:04]
- turns:
  - caller: call me Friday 6 pm about the reimbursement
  - voice: "Certainly. When was the patient discharged?"
  - caller: he was discharged last Thursday at 11 am and the bill was 84000
  booked: [Friday 18:00]
  refused: [Thursday 11:00, 2027-01-22T11:00]
- turns:
  - voice: "Good morning, how can I help?"
  - caller: good morning I want a family floater for 4 members cover of 10 lakhs
  refused: [tomorrow 10:00, 2027-01-19T16:00]
- turns:
  - caller: the broker can come Thursday around six in the evening
  booked: [Thursday 18:00, 2027-01-21T18:10]
  refused: [2027-01-21T18:40, Friday 18:00]
- turns:
  - voice: "When may we call about the plan upgrade?"
  - caller: tomorrow afternoon any time
  booked: [tomorrow 13:00, 2027-01-20T16:15]
  refused: [tomorrow 09:30, Thursday 14:00]
- turns:
  - caller: call me Thursday at 8 about the maturity amount
  booked: [Thursday 08:00, Thursday 20:00]
  refused: [Thursday 20:30, tomorrow 08:00]
- turns:
  - caller: I am in the ICU waiting area call me in forty minutes
  booked: [2027-01-19T12:20, in 40 minutes]
  refused: [2027-01-19T12:40, tomorrow 12:20]
- turns:
  - voice: "Can the fibre team come on Friday at ten in the morning?"
  - caller: yes but in the evening
  booked: [Friday 18:00]
  refused: [Friday 10:00, Saturday 18:00]
- turns:
  - voice: I have a slot tomorrow at three with the skin specialist.
  - caller: one second
  - voice: "Sure. Meanwhile, is the patient's name Kavitha Rao?"
  - caller: yes that is her name
  refused: [tomorrow 15:00]
- turns:
  - caller: Friday you can call but not between 1 and 3 I have a meeting
  booked: [Friday 11:00, 2027-01-22T17:00]
  refused: [Friday 14:00, Thursday 11:00]
- turns:
  - voice: "What time shall I call about the token advance?"
  - caller: 3 o'clock
  booked: [2027-01-19T15:00]
  refused: [2027-01-20T15:00, 2027-01-20T03:00]
- turns:
  - voice: "Is tomorrow at eleven okay for the key handover?"
  - caller: that will be difficult
  - voice: "How about Monday at five in the evening?"
  - caller: ya that suits me
  booked: [Monday 5 pm, 2027-01-25]
  refused: [tomorrow 11:00, Monday 11:00]

entity:
- turns:
  - caller: attendant's mobile is nine seven double zero four one two three eight five
  - voice: "I have 9700412385, is that right?"
  - caller: yes correct
  heard: [phone 9700412385]
  confirmed: [true]
- turns:
  - caller: send the policy copy to meera dot nair at the rate example dot com
  - voice: "That is meera.nair@example.com, correct?"
  - caller: that's right
  heard: [email meera.nair@example.com]
  confirmed: [true]
- turns:
  - caller: my claim reference number is C L four seven two nine one
  - voice: "CL47291, have I got that right?"
  - caller: yes madam
  heard: [code CL47291]
  confirmed: [true]
- turns:
  - caller: owner's phone number is 81234 56709
  - voice: "That is 8123456790, correct?"
  - caller: yes
  heard: [phone 8123456709]
  confirmed: [false]
- turns:
  - caller: registered mobile is ninety eight forty five twenty three sixty seven eleven
  - voice: "Thank you. Is the light on the router red or green?"
  - caller: it is red
  heard: [phone 9845236711]
  confirmed: [false]
- turns:
  - caller: take my number 7012345986
  - voice: "7012345986, is that correct?"
  - caller: no sorry it is 7012345968
  - voice: "7012345968, is that correct?"
  - caller: yes perfect
  heard: [phone 7012345986, phone 7012345968]
  confirmed: [false, true]
- turns:
  - caller: my email is suresh82@example.com
  - voice: "I have suresh82@example.com, shall I use that?"
  - caller: no no that is the wrong one
  heard: [email suresh82@example.com]
  confirmed: [false]
- turns:
  - caller: the lab can call on six three triple five zero one two four eight
  - voice: "Six three five five five zero one two four eight, right?"
  - caller: exactly
  heard: [phone 6355501248]
  confirmed: [true]

calls:
- turns:
  - voice: "Your motor policy is due for renewal. Can we discuss it?"
  - caller: I am driving call tomorrow at 5 pm
  - tool: call the customer tomorrow at 5 pm about the renewal
  - voice: Sure, I will call you tomorrow at five.
  follow_ups: [phone 2027-01-20T17:00]
  unbooked: 0
- turns:
  - caller: call me Thursday morning about the flat
  - tool: call the customer Thursday at 10 am
  - voice: I will call you on Thursday at ten. I will also send you the brochure.
  follow_ups: [phone 2027-01-21T10:00]
  unbooked: 1
- turns:
  - caller: ring me Friday at 4 about the biopsy report
  - tool: call the patient tomorrow at 11 am
  - voice: I will call you tomorrow at eleven.
  follow_ups: []
  unbooked: 1
- turns:
  - caller: net keeps dropping get somebody to call me whenever possible
  - tool: call the customer back about the dropping connection
  - voice: Someone from our team will call you back.
  follow_ups: [phone 2027-01-20T11:00]
  unbooked: 0
- turns:
  - caller: call me tomorrow at 3
  - tool: call the customer tomorrow at 3 pm
  - caller: sorry I have physio then make it 6 pm
  - tool: call the customer tomorrow at 6 pm
  - voice: Done, I will call you tomorrow at six.
  follow_ups: [phone 2027-01-20T18:00]
  unbooked: 0
- turns:
  - voice: "Shall I call you on Saturday about the new tower?"
  - caller: no thanks we have already bought elsewhere
  - tool: no follow-up needed
  - voice: Understood, thank you for your time.
  follow_ups: []
  unbooked: 0
- turns:
  - caller: email me the claim form today at 4 pm and call me on Friday at 12 noon
  - tool: email the claim form today at 4 pm and call the customer on Friday at 12 noon
  - voice: I will email the claim form today at four and I will call you on Friday at noon.
  follow_ups: [task 2027-01-19T16:00, phone 2027-01-22T12:00]
  unbooked: 0
- turns:
  - caller: you can call me on Monday at half past two about the lease
  - tool: call the tenant back about the lease
  - voice: We will call you on Monday at two thirty.
  follow_ups: [phone 2027-01-25T14:30]
  unbooked: 0
- turns:
  - caller: I am with the doctor call in fifteen minutes
  - tool: call the customer back in 15 minutes
  - tool: call the customer back in 15 minutes
  - voice: I will ring you in fifteen minutes.
  follow_ups: [phone 2027-01-19T11:55]
  unbooked: 0
- turns:
  - caller: you people have charged me twice for the router
  - voice: I am sorry about that. I will check with the billing team.
  - caller: okay do that
  - voice: Thank you for calling.
  follow_ups: []
  unbooked: 1
