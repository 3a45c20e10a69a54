format: 1
variety: en
now: 2026-10-13T12:40  # Tuesday

due:
- expect: 2026-10-13T13:00
  say:
  - sir I am on the bike just call after twenty minutes
  - give me a ring in 20 mins
- expect: 2026-10-13T14:10
  say:
  - you call in one and a half hours madam
  - uh try after ninety minutes
- expect: 2026-10-13T12:40
  say:
  - ya ya you can call right now itself
- expect: 2026-10-13T13:10
  say:
  - one customer is standing here ring me in a little while
- expect: 2026-10-13T14:00
  say:
  - do one thing call after lunch
  - this afternoon is okay for me
- expect: 2026-10-13T18:00
  say:
  - send the technician today evening itself
  - I paid 4500 yesterday only you call this evening I will give the receipt number
- expect: 2026-10-13T20:00
  say:
  - my husband will be home tonight you call then
  - call at eight madam
- expect: 2026-10-13T16:45
  say:
  - quarter to five today should be fine
  - you can try at 4.45
  - ring at four forty five pm
- expect: 2026-10-14T11:00
  say:
  - good afternoon madam can you call tomorrow
  - today is not possible tomorrow you call
  - tomorrow at eleven I will be in the shop
- expect: 2026-10-14T10:00
  say:
  - tomorrow morning you send the delivery boy
  - call at 10 am
- expect: 2026-10-14T07:00
  say:
  - tomorrow early morning you can come for the blood sample
- expect: 2026-10-14T15:30
  say:
  - tomorrow half past three after the school closes
  - tomorrow at two no no sorry make it three thirty
  - we are 4 people we will come for the site visit tomorrow 3.30
- expect: 2026-10-14T19:00
  say:
  - tomorrow at seven
  - tomorrow evening 7 to 8 I am free
  - call tomorrow after 7 pm only
- expect: 2026-10-14T00:00
  say:
  - my shift gets over late so call tonight at twelve
- expect: 2026-10-15T09:20
  say:
  - day after tomorrow twenty past nine
  - thursday morning nine twenty doctor
  - wednesday 9.20 am sorry not wednesday thursday
- expect: 2026-10-15T12:00
  say:
  - this thursday at twelve
  - day after tomorrow 12 noon please
- expect: 2026-10-16T11:00
  say:
  - I am out of station call after three days
  - coming friday I will bring the documents
  - call me in three four days
- expect: 2026-10-17T17:00
  say:
  - saturday around five o'clock
  - your man came last monday and did nothing send someone this saturday at 5
  - I can't do friday saturday 5 pm is better
- expect: 2026-10-13T16:00
  say:
  - tuesday 4 pm is fine
- expect: 2026-10-20T09:00
  say:
  - put it for tuesday 9 am
- expect: 2026-10-22T14:00
  say:
  - next thursday at two in the afternoon
  - next week thursday 2 pm for the parents meeting
- expect: 2026-10-27T11:00
  say:
  - call back after two weeks boss
  - I will pay the emi on the twenty seventh
- expect: 2026-11-05T16:00
  say:
  - fifth of november at four
  - book it on 05/11/2026 at 4 pm
  - on the 5th at 4 pm
- expect: 2027-01-08T11:00
  say:
  - we are shifting house so call on 8th january
- expect: 2026-10-14T13:30
  say:
  - I am in the uk call tomorrow 9 am london time
  - tomorrow 8 am GMT
- expect: 2026-10-14T15:00/2026-10-14T16:00
  say:
  - the parcel should reach tomorrow before 4 pm
  - kindly call by four tomorrow
- expect: 2026-10-16T07:00/2026-10-16T22:00
  say:
  - I will clear the dues by this friday
  - get the fridge repaired before saturday
- expect: 2026-10-19T07:00/2026-10-25T22:00
  say:
  - this week is very tight call sometime next week
- expect: 2026-10-17T07:00/2026-10-18T22:00
  say:
  - I can do the test drive over the weekend
- expect: 2026-10-21T07:00/2026-10-31T22:00
  say:
  - you call at month end sir
- expect: 2026-12-01T07:00/2026-12-07T22:00
  say:
  - we are planning the trip in the first week of december
- expect: 2026-11-01T07:00/2026-11-30T22:00
  say:
  - ask me about the renewal next month
- expect: 2026-10-14T09:00
  now: 2026-10-13T01:30
  say:
  - call me tomorrow at nine in the morning
- expect: 2026-10-13T18:40/2026-10-13T21:00
  now: 2026-10-13T18:40
  say:
  - call me this evening only
- expect: 2026-10-14T09:00
  now: 2026-10-13T21:30
  say:
  - call at nine o'clock
- expect: 2027-01-01T17:00
  now: 2026-12-31T15:00
  say:
  - tomorrow evening five o'clock please
- expect: 2026-10-13T15:40
  say:
  - I am boarding the flight call after three hours
- expect: 2026-10-14T14:00
  say:
  - tomorrow afternoon somebody will be there to take the cylinder
  - ma'am between two and four tomorrow
- expect: 2026-10-18T18:50
  say:
  - sunday evening ten minutes to seven
  - umm on the 18th at 6.50 pm
- expect: 2026-10-19T11:00
  say:
  - I may go for the second plan you call on monday
- expect: fallback
  say:
  - I am driving call later
  - whenever you get time you call
  - once my loan is sanctioned we can talk
  - call after my daughter's wedding
  - please don't call tomorrow
  - I already spoke to your manager yesterday at four
  - book it for 31st november
  - today 8 am
  - right now I am busy
  - what is the price for two bhk

quiet:
- good morning madam how are you
- you may send the second quotation also
- it is coming to twelve thousand five hundred rupees
- I ordered 3 shirts and 2 trousers
- my mobile is 9876501234
- flat number 504 on the fifth floor
- I sat in the reception and nobody came
- the sun is directly hitting the outdoor unit
- interest is 10.5 percent or what
- half kg ghee and quarter kg cashew

channel:
- expect: phone
  say:
  - I'll give you a call on thursday sir
  - our loan officer will ring you regarding the documents
  - please call me back once I reach office
  - we will phone you after the report comes
  - call the customer back at 4 pm
  - somebody from the admissions team will call you madam
  - let me call you back in ten minutes
- expect: task
  say:
  - I will email the fee structure to you
  - I'll call the courier company and find out
  - we will whatsapp you the payment link
  - raise a ticket for the compressor replacement
  - let me check with the doctor about the dosage
  - listen to the call recording and verify the complaint
  - we will do the needful
- expect: none
  say:
  - please do not ring this number again
  - the patient will call us if she needs a slot
  - issue is resolved no callback required
  - thank you for calling have a nice day
  - no further action is needed
  - customer said he will call back himself

guard:
- turns:
  - voice: Which day would you like to see the doctor?
  - caller: thursday
  - voice: And at what time?
  - caller: four
  booked: [Thursday 16:00, 2026-10-15T16:00]
  refused: [2026-10-14T16:00, Thursday 17:00]
- turns:
  - caller: you can send him on
  - caller: saturday uh
  - caller: morning ten thirty
  booked: ["2026-10-17T10:30:00+05:30"]
  refused: [Saturday 10:00, "2026-10-17T10:30:00Z"]
- turns:
  - caller: call me friday at five
  - voice: Friday at five, noted.
  - caller: no wait make it six fifteen
  booked: [Friday 18:15]
  refused: [Friday 17:00, 2026-10-13T18:15]
- turns:
  - caller: tomorrow 3 pm for the demo
  - caller: oh sorry not tomorrow make it thursday
  booked: [2026-10-15T15:00]
  refused: [tomorrow 3 pm, Thursday 11:00]
- turns:
  - caller: any time tomorrow is okay but not in the afternoon
  booked: [tomorrow 10:00, 2026-10-14T19:00]
  refused: [tomorrow 14:00, 2026-10-15T10:00]
- turns:
  - voice: Can the engineer visit tomorrow at eleven?
  - caller: I have office that time how about saturday at two
  booked: [Saturday 2 pm]
  refused: [tomorrow 11:00, 2026-10-17T11:00]
- turns:
  - voice: I have Thursday at ten in the morning or Friday at four. Which do you prefer?
  - caller: I'll go with the second one
  booked: [2026-10-16T16:00]
  refused: [Thursday 10:00, Friday 10:00]
- turns:
  - voice: Shall I book Thursday at noon or Saturday at three?
  - caller: yes
  - voice: Sorry, which of the two?
  - caller: the first one madam
  booked: [Thursday 12:00]
  refused: [Saturday 15:00]
- turns:
  - voice: Would you like tomorrow at two or tomorrow at five?
  - caller: yes yes
  refused: [tomorrow 14:00, 2026-10-14T17:00]
- turns:
  - voice: Can we do the pickup on Thursday at 4:30 pm?
  - caller: thursday I am travelling same time on saturday
  booked: [Saturday 16:30]
  refused: [Thursday 16:30, 2026-10-17T11:00]
- turns:
  - voice: The counsellor is available on the 21st of October.
  - caller: okay then that day at three
  booked: [21 October 3 pm, 2026-10-21T15:00]
  refused: [2026-10-13T15:00, 2025-10-21T15:00]
- turns:
  - voice: I am putting you down for Monday at 9:30 in the morning.
  - caller: perfect thank you so much
  booked: [2026-10-19T09:30]
  refused: [Monday 21:30, 2026-10-26T09:30]
- turns:
  - voice: Could our agent come on Friday at one?
  - caller: I will be out of station on friday
  refused: [Friday 13:00, 2026-10-16]
- turns:
  - voice: We could call you tomorrow at six in the evening.
  - caller: hmm
  refused: [tomorrow 18:00]
- turns:
  - caller: book the cleaning for saturday 11 am
  - voice: Saturday at eleven at our Kondapur branch, right?
  - caller: no no not kondapur the madhapur branch
  booked: [Saturday 11:00]
  refused: [2026-10-18T11:00]
- turns:
  - caller: send the mechanic tomorrow at four
  - voice: Sure. When did the problem start?
  - caller: it stopped working yesterday at 9 in the morning
  booked: [2026-10-14T16:00]
  refused: [tomorrow 09:00, 2026-10-12T09:00]
- turns:
  - caller: I need a table on friday at 8 pm
  - voice: For how many people?
  - caller: six
  booked: [Friday 20:00]
  refused: [Friday 18:00, Friday 08:00]
- turns:
  - caller: good evening I wanted to know about the gold loan
  - voice: Of course. How much do you need?
  - caller: around five lakhs
  refused: [today 17:00, tomorrow 11:00]
- turns:
  - caller: ring me thursday around six in the evening
  booked: [Thursday 18:10, 2026-10-15T17:50]
  refused: [Thursday 18:30, Friday 18:00]
- turns:
  - caller: I am in the lift call after forty minutes
  booked: [2026-10-13T13:20, in 40 minutes]
  refused: [2026-10-13T13:30, tomorrow 13:20]
- turns:
  - caller: day after tomorrow at eight you call
  booked: [2026-10-15T08:00, "2026-10-15T14:30:00Z"]
  refused: [2026-10-15T08:15, tomorrow 20:00]
- turns:
  - voice: Is tomorrow at ten in the morning convenient?
  - caller: yes but make it in the evening
  booked: [tomorrow 18:00, tomorrow evening]
  refused: [tomorrow 10:00, 2026-10-13T18:00]
- turns:
  - voice: We have a slot on Friday at two.
  - caller: hmm
  - voice: By the way, is this your registered mobile number?
  - caller: yes it is
  refused: [Friday 14:00]
- turns:
  - voice: When should we call you?
  - caller: 5 pm is good for me
  booked: [today 17:00]
  refused: [tomorrow 17:00, 2026-10-13T17:30]

entity:
- turns:
  - caller: note down nine seven double zero four five one two eight six
  - voice: I have 9700451286, is that right?
  - caller: ya correct
  heard: [phone 9700451286]
  confirmed: [true]
- turns:
  - caller: my number is ninety eight forty five twenty three sixty seven eleven
  - voice: Nine eight four five two three six seven one one, correct?
  - caller: that's right
  heard: [phone 9845236711]
  confirmed: [true]
- turns:
  - caller: call on 81234 56709
  - voice: That is 8123456790, correct?
  - caller: yes
  heard: [phone 8123456709]
  confirmed: [false]
- turns:
  - caller: mail id is meena dot rao at the rate example dot com
  - voice: So meena.rao@example.com?
  - caller: yes madam
  heard: [email meena.rao@example.com]
  confirmed: [true]
- turns:
  - caller: send it to farhan82@example.com
  - voice: Sure. Is there anything else?
  - caller: no that's all
  heard: [email farhan82@example.com]
  confirmed: [false]
- turns:
  - caller: the booking code is K T four seven two nine
  - voice: KT4729, have I got that right?
  - caller: exactly
  heard: [code KT4729]
  confirmed: [true]
- turns:
  - caller: my mobile is 9012345671
  - voice: 9012345671, correct?
  - caller: no sorry it is 9012345617
  - voice: 9012345617, correct?
  - caller: yes now it is correct
  heard: [phone 9012345671, phone 9012345617]
  confirmed: [false, true]
- turns:
  - caller: alternate number is seven triple eight two zero three nine four one
  - voice: That is 7888203941, right?
  - caller: no that is wrong
  heard: [phone 7888203941]
  confirmed: [false]

calls:
- turns:
  - caller: I am at the bank call me thursday at four
  - tool: call the customer on Thursday at 4 pm
  - voice: Sure, I will call you on Thursday at four.
  follow_ups: [phone 2026-10-15T16:00]
  unbooked: 0
- turns:
  - caller: ring me tomorrow at 9.30 in the morning
  - tool: call the customer back
  - voice: I will ring you tomorrow at nine thirty.
  follow_ups: [phone 2026-10-14T09:30]
  unbooked: 0
- turns:
  - caller: just call whenever you are free
  - tool: call the customer back about the policy
  - voice: We will call you back.
  follow_ups: [phone 2026-10-14T11:00]
  unbooked: 0
- turns:
  - caller: call me saturday morning
  - tool: call the customer on Friday at 3 pm
  - voice: I will call you on Friday at three.
  follow_ups: []
  unbooked: 1
- turns:
  - caller: friday 5 pm you call me
  - tool: call the customer Friday at 4 pm
  - tool: call the customer Friday at 5 pm
  - voice: I will call you on Friday at five.
  follow_ups: [phone 2026-10-16T17:00]
  unbooked: 0
- turns:
  - caller: call me tomorrow at two
  - tool: call the customer tomorrow at 2 pm
  - caller: actually two is difficult make it five
  - tool: call the customer tomorrow at 5 pm
  - voice: Done, I will call you tomorrow at five.
  follow_ups: [phone 2026-10-14T17:00]
  unbooked: 0
- turns:
  - caller: email the brochure today at 4 pm and call me on friday at 11 am
  - tool: email the brochure today at 4 pm and call the customer on Friday at 11 am
  - voice: I will email the brochure today at four and call you on Friday at eleven.
  follow_ups: [task 2026-10-13T16:00, phone 2026-10-16T11:00]
  unbooked: 0
- turns:
  - voice: Shall I call you tomorrow at noon?
  - caller: no need I will call you myself
  - tool: the customer will call us
  - voice: Alright, thank you for your time.
  follow_ups: []
  unbooked: 0
- turns:
  - voice: May I call you on Monday at three?
  - caller: sounds good
  - tool: call the customer on Monday at 3 pm
  - tool: call the customer on Monday at 3 pm
  - voice: I will call you on Monday at three. I will also send the loan statement on WhatsApp.
  follow_ups: [phone 2026-10-19T15:00]
  unbooked: 1
- turns:
  - caller: you can call me back but don't call tomorrow
  - tool: call the customer back
  - voice: Understood, thank you.
  follow_ups: [phone 2026-10-15T11:00]
  unbooked: 0
