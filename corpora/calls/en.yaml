format: 1
variety: en
now: 2026-09-16T14:20  # Wednesday

due:
- kind: bound
  expect: 2026-09-16T19:00
  say:
  - after 7 only you call me phones are not allowed inside factory
- kind: bound
  expect: 2026-09-17T07:00/2026-09-17T12:00
  say:
  - tomorrow before 12 you send the parcel
- kind: bound
  now: 2026-09-18T09:40
  expect: 2026-09-18T09:41/2026-09-18T13:00
  say:
  - I really need a call back before 1 pm today
- kind: clock
  expect: 2026-09-16T20:30
  say:
  - night 8.30 you call ma my son will be here he knows all this
- kind: clock
  expect: 2026-09-17T18:30
  say:
  - I'm over in the States, so make it 9 am New York time tomorrow
- kind: clock
  expect: 2026-09-18T01:00
  say:
  - I am working in US shift so call tomorrow night 1 o'clock that is my break
- kind: correction
  expect: 2026-09-17T15:30
  say:
  - let's do tomorrow at 2 pm, actually 3:30 would be better
- kind: correction
  now: 2026-09-30T16:05
  expect: 2026-10-07T07:00/2026-10-07T22:00
  say:
  - I will pay on 5th uh no 7th sir 7th
- kind: date
  expect: 2026-10-03T07:00/2026-10-03T22:00
  say:
  - pls schedule the delivery on 03/10/2026
- kind: date
  expect: 2026-10-12T14:15
  say:
  - "Can we do October 12th at 2:15?"
- kind: date
  now: 2026-12-30T12:10
  expect: 2027-01-04T07:00/2027-01-04T22:00
  say:
  - how about the fourth of January
- kind: day
  now: 2026-09-16T23:30
  expect: 2026-09-17T07:00/2026-09-17T22:00
  say:
  - is this any time to call yaar call tomorrow
- kind: day
  now: 2026-09-30T16:05
  expect: 2026-10-01T07:00/2026-10-01T22:00
  say:
  - um yeah tomorrow's probably easiest for me
- kind: day
  now: 2026-12-30T12:10
  expect: 2027-01-01T07:00/2027-01-01T22:00
  say:
  - "Could you have the driver come the day after tomorrow instead?"
- kind: delay
  expect: 2026-09-16T16:20
  say:
  - two hours later you call me sir client is sitting here
- kind: delay
  now: 2026-09-18T09:40
  expect: 2026-09-18T10:25
  say:
  - can you try me back in forty five minutes
- kind: delay
  expect: 2026-09-30T07:00/2026-09-30T22:00
  say:
  - check back with me in two weeks
- kind: fraction
  expect: 2026-09-16T15:50
  say:
  - after one and half hour you call I am standing in the bank queue
- kind: fraction
  now: 2026-09-18T09:40
  expect: 2026-09-21T10:15
  say:
  - shall we say a quarter past ten on Monday
- kind: mixed
  expect: 2026-09-17T15:00/2026-09-17T21:00
  say:
  - I will be free tomorrow shaam ko you call then
- kind: negation
  expect: 2026-09-16T18:30
  say:
  - call at 6:30, I'm tied up until 4
- kind: negation
  expect: 2026-09-17T07:00/2026-09-17T22:00
  say:
  - today not possible sir tomorrow you call
- kind: no time
  expect: fallback
  say:
  - I sat on my glasses and I may need a new frame
  - EMI is 4500 but you people are showing 5230
  - we are looking for 2 BHK around 45 to 50 lakhs
  - interest rate is 10.30 percent or 11.15 percent
- kind: part
  expect: 2026-09-16T15:00/2026-09-16T21:00
  say:
  - I am in office madam call in the evening no
- kind: part
  expect: 2026-09-17T19:00/2026-09-18T04:00
  say:
  - tomorrow night's good, the kids will be asleep
- kind: part
  now: 2026-09-18T09:40
  expect: 2026-09-18T12:00/2026-09-18T17:00
  say:
  - call in the afternoon sir my husband will be there
- kind: past only
  expect: fallback
  say:
  - the package turned up at 11 this morning, all good
  - on 5th itself I had submitted all the documents madam
- kind: past then future
  expect: 2026-09-19T07:00/2026-09-19T22:00
  say:
  - yesterday also you people called I told no I will pay on Saturday
- kind: past then future
  expect: 2026-09-24T07:00/2026-09-24T22:00
  say:
  - on 10th I paid 4000 balance I will pay on 24th
- kind: period
  expect: 2026-09-19T07:00/2026-09-20T22:00
  say:
  - sometime over the weekend is best honestly
- kind: period
  expect: 2026-09-21T07:00/2026-09-30T22:00
  say:
  - month end I will close the full loan sir
- kind: range
  expect: 2026-09-17T15:00
  say:
  - tomorrow between 3 to 5 you can call anytime
- kind: spelling
  expect: 2026-09-16T15:00
  say:
  - travelling plz call aftr 40 mnts
- kind: spelling
  expect: 2026-09-18T12:30
  say:
  - send it day aftr tomorow at 12.30pm
- kind: vague
  expect: fallback
  say:
  - you call as per your convenience no issues
  - I am little busy call me later
- kind: vague
  now: 2026-09-18T09:40
  expect: fallback
  say:
  - maybe ring me once things have calmed down a bit
- kind: weekday
  expect: 2026-09-19T07:00/2026-09-19T22:00
  say:
  - Saturday I will be at home only that day you can call
- kind: weekday
  expect: 2026-09-21T07:00/2026-09-21T22:00
  say:
  - coming Monday I will visit the branch and submit the KYC
- kind: weekday
  now: 2026-09-20T11:15
  expect: 2026-09-22T10:00
  say:
  - Tuesday morning 10 o'clock you send the technician

channel:
- expect: none
  say:
  - Feel free to ring us if anything else comes up.
  - Customer said he will call back himself when free
  - Issue resolved on the call, nothing pending
  - Thank you for your time, sir, have a nice day.
  - Not interested, do not contact
- expect: phone
  say:
  - The doctor will telephone you to go over the results.
  - I won't disturb you today, sir, I will call you on Saturday.
  - Let me call you right back on this same number.
  - Callback requested after 6 pm
  - Phone the customer tomorrow to confirm she received the quotation
- expect: task
  say:
  - Our field officer will come and collect the cheque.
  - Process refund of Rs 1,499 to the original account
  - Email the revised invoice to the customer by Friday
  - Ring the lab to chase the blood report
  - I will escalate the same to my senior and do the needful.
  - Listen to yesterday's call recording and verify what the agent promised

guard:
- kind: across turns
  turns:
  - caller: I will pay on 22nd
  - voice: "Noted. Will that be by UPI or cash?"
  - caller: UPI only
  - voice: "What time shall I call to remind you?"
  - caller: 12 o'clock
  booked: [2026-09-22T12:00:00+05:30]
- kind: across turns
  turns:
  - voice: "What time is convenient for you?"
  - caller: 6.30 in the evening
  - voice: "And on which day, madam?"
  - caller: day after tomorrow
  booked: [day after tomorrow evening 6.30]
- kind: across turns
  turns:
  - voice: "Which day suits you for the check-up?"
  - caller: Tuesday I think
  - voice: "Morning or afternoon?"
  - caller: morning
  - voice: "And what time?"
  - caller: nine thirty
  booked: [2026-09-22T09:30:00]
- kind: agreed
  turns:
  - voice: "Shall I call you tomorrow at 4 pm?"
  - caller: ya ya that is fine
  booked: [tomorrow 16:00]
- kind: agreed
  turns:
  - caller: I am driving
  - voice: "Sorry sir. Can I call you back at 6 this evening?"
  - caller: ok sure no problem
  booked: [today evening 6 o'clock]
- kind: backchannel
  turns:
  - voice: "Shall I call you on Friday at 5 pm?"
  - caller: hmm
  refused: [Friday 17:00]
- kind: backchannel
  turns:
  - voice: "Can I book tomorrow at 11 am or Saturday at 3 pm?"
  - caller: yes
  refused: [2026-09-17T11:00:00+05:30]
- kind: corrected
  turns:
  - caller: call after 10 minutes
  - caller: or else better you call after one hour
  booked: [after one hour]
- kind: corrected
  now: 2026-09-20T11:15
  turns:
  - caller: Monday at 6 pm, no wait, 6:45
  booked: [Monday 18:45]
- kind: counter offer
  turns:
  - voice: "Will you be able to pay on the 20th, sir?"
  - caller: 20th is difficult sir 26th I will do
  booked: [26 September]
- kind: counter offer
  turns:
  - voice: "We have Friday at 11. Does that work?"
  - caller: Friday's no good, could you do Monday at 3
  booked: [2026-09-21T15:00:00]
- kind: declined
  turns:
  - voice: "May I call back this evening at 7?"
  - caller: ya but I will be in the train so better not
  refused: [today evening 7]
- kind: declined
  turns:
  - voice: "Can I call you tomorrow at 3 pm?"
  - caller: no sir that time not possible
  refused: [tomorrow 15:00]
- kind: excluded
  turns:
  - caller: tomorrow is fine but between 1 to 2 don't call it is lunch time
  refused: [tomorrow 13:30]
- kind: invented day
  turns:
  - caller: next week any day you call in the afternoon
  refused: [tomorrow afternoon 2 o'clock]
- kind: invented day
  turns:
  - caller: this Friday at two, please
  refused: [2026-09-25T14:00:00]
- kind: invented time
  turns:
  - caller: tomorrow morning you call me sir I will be free
  refused: [tomorrow evening 6 o'clock]
- kind: invented time
  turns:
  - caller: can you make it Friday at half past three
  refused: [Friday 15:00]
- kind: named
  turns:
  - voice: "When can we expect the payment, ma'am?"
  - caller: coming Saturday I will pay for sure
  booked: [2026-09-19]
- kind: named
  turns:
  - caller: today night 9 o'clock you call I will be reaching home
  booked: [2026-09-16T15:30:00Z]
- kind: named
  turns:
  - caller: sir I am in a meeting you call tomorrow evening 5 o'clock
  booked: [tomorrow 17:00]
- kind: named
  turns:
  - voice: "Is this a good time to talk?"
  - caller: no boss I am in traffic call after 25 minutes
  booked: [after 25 minutes]
- kind: no time
  turns:
  - caller: hang on a second
  - voice: Take your time.
  - caller: yeah just have somebody get back to me
  refused: [in 30 minutes]
- kind: no time
  turns:
  - voice: "When can you make the payment?"
  - caller: once salary comes I will pay madam
  refused: [2026-10-01]
- kind: past mention
  turns:
  - caller: I came in on Monday at 10 and the clinic was shut
  refused: [2026-09-21T10:00:00]
- kind: second option
  turns:
  - voice: "I have tomorrow at 10 am or Friday at 4 pm. Which do you prefer?"
  - caller: second one is better for me
  booked: [Friday 16:00]
- kind: second option
  turns:
  - voice: The doctor is free on Saturday at 9:30 am or at 5 pm.
  - caller: evening one you book madam
  booked: [2026-09-19T17:00:00]
- kind: superseded
  now: 2026-09-30T16:05
  turns:
  - caller: I will pay on 3rd
  - voice: The 3rd, noted.
  - caller: sir please change it to 8th
  refused: [3 October]
- kind: superseded
  turns:
  - voice: "How's Thursday at 4?"
  - caller: sure
  - voice: Great.
  - caller: oh shoot, I forgot I'm away, can we do Friday at 4 instead
  refused: [Thursday 4 pm]
- kind: with distractor
  turns:
  - caller: day after tomorrow evening you call
  - voice: "Certainly. May I know the patient's age?"
  - caller: she is 7 years sir fever was there from 2 days
  booked: [day after tomorrow evening]
- kind: with distractor
  turns:
  - caller: tomorrow 4 o'clock I will come and pay
  - voice: "How much will you be paying, sir?"
  - caller: 1130 rupees
  booked: [tomorrow evening 4 o'clock]
- kind: wrong zone or year
  turns:
  - caller: 23rd September 11.30 am is okay for the checkup
  refused: [2025-09-23T11:30:00+05:30]

entity:
- kind: code
  turns:
  - voice: "What is the order ID, madam?"
  - caller: order ID is ZX70346
  - voice: Thank you, let me check that.
  - caller: okay
  heard: [code ZX70346]
  confirmed: [false]
- kind: email
  turns:
  - caller: send it to tom underscore ellis at example dot com
  - voice: "That's tom underscore ellis at example dot com?"
  - caller: yep, you got it
  heard: [email tom_ellis@example.com]
  confirmed: [true]
- kind: misheard
  turns:
  - caller: mail id is neha dot s at the rate example dot com
  - voice: "meha.s@example.com, is that right?"
  - caller: no madam neha dot s at the rate example dot com
  - voice: "neha.s@example.com?"
  - caller: yes exactly
  heard: [email neha.s@example.com, email neha.s@example.com]
  confirmed: [false, true]
- kind: none
  turns:
  - voice: "How much can you pay, sir?"
  - caller: I can pay 12500 maximum
  - voice: "12,500 rupees, correct?"
  - caller: yes
  heard: []
  confirmed: []
- kind: none
  turns:
  - caller: we need two hundred fifty bags of 50 kg each
  - voice: "250 bags, is that right?"
  - caller: ya right
  heard: []
  confirmed: []
- kind: phone
  turns:
  - caller: you can reach me on seven oh two nine, five three one, eight oh four
  - voice: "Thanks. And what's the issue with the router?"
  - caller: it keeps dropping the connection
  heard: [phone 7029531804]
  confirmed: [false]

calls:
- kind: declined offer
  turns:
  - voice: Madam, you have a pre-approved personal loan offer.
  - caller: I don't need any loan
  - voice: "Shall I call you next Monday at 11 to explain the details?"
  - caller: no no not required please don't call
  - voice: Understood, madam. We will not call you again.
  follow_ups: []
  unbooked: 0
- kind: fallback
  now: 2026-12-30T12:10
  turns:
  - caller: my parcel was meant to arrive last Monday and there's still no sign of it
  - voice: I'm sorry about that. I'll check with the courier.
  - tool: Check with the courier about the missing parcel
  - caller: thanks, I'd appreciate it
  - voice: You're welcome. Goodbye.
  follow_ups: [task 2026-12-31T11:00]
  unbooked: 0
- kind: one
  now: 2026-09-18T09:40
  turns:
  - voice: Hi, it's Maple Dental returning your call about the crown.
  - caller: oh hi, sorry, I'm about to walk into a meeting
  - voice: "That's fine. When would suit you?"
  - caller: Monday afternoon would be best
  - voice: Okay, we'll ring you on Monday afternoon.
  - tool: Ring the patient back about the crown
  - caller: great, thanks, bye
  follow_ups: [phone 2026-09-21T12:00/2026-09-21T17:00]
  unbooked: 0
- kind: promised without tool
  now: 2026-09-18T09:40
  turns:
  - voice: Good morning, this is Swift Parcel. Your delivery could not be completed.
  - caller: ya I was not at home you call today evening 5 o'clock I will tell the address
  - voice: Sure madam, I will call you at 5 this evening.
  - caller: okay thank you
  - voice: Thank you for choosing Swift Parcel, madam.
  follow_ups: []
  unbooked: 1
- kind: refused then agreed
  turns:
  - voice: Sir, this is regarding your health policy renewal.
  - caller: I am little busy you call me afterwards
  - tool: Call the customer tomorrow at 3 pm
  - voice: "Would tomorrow at 3 pm be okay, sir?"
  - caller: ya ya that is okay
  - tool: Call the customer tomorrow at 3 pm
  - voice: Thank you, I will call you tomorrow at 3 pm.
  follow_ups: [phone 2026-09-17T15:00]
  unbooked: 0
- kind: two commitments
  turns:
  - voice: Hello madam, this is City Diagnostics.
  - caller: doctor should call me day after tomorrow 5 pm about the report
  - tool: Doctor will call the patient day after tomorrow at 5 pm
  - voice: Sure, the doctor will call you day after tomorrow at 5 pm.
  - caller: one more thing my name spelling is wrong in the bill
  - voice: Sorry about that. I will get the bill corrected.
  - tool: Correct the name on the bill
  - caller: ok ma thank you
  follow_ups: [phone 2026-09-18T17:00, task 2026-09-17T11:00]
  unbooked: 0
