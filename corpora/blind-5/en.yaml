format: 1
variety: en
now: 2027-03-10T12:20
due:
- expect: 2027-03-11T16:30
  say:
  - see your HR called yesterday at 11 and I was in a client meeting so I couldnt pick up ask her to try tomorrow at four thirty
- expect: 2027-03-12T15:00
  say:
  - the car has done 42000 kms and last service was in october so I was thinking friday at two no wait school pickup is there make it three
- expect: 2027-03-13T10:30
  say:
  - put the demo class on thursday at ten thirty in the morning oh sorry she has a unit test make it saturday
- expect: 2027-03-10T12:45
  say:
  - I am standing at the billing counter with 3 people ahead of me just ring me back in twenty five minutes
- expect: 2027-03-10T13:50
  say:
  - the router is restarting and all four lights are blinking so give me a call after one and a half hours
- expect: 2027-03-10T12:50
  say:
  - my manager is sitting right next to me I cant discuss salary here call in a little while
- expect: 2027-03-10T12:20
  say:
  - yes I have the prescription in my hand finally so ask the lab person to call me right now
- expect: 2027-03-10T14:00
  say:
  - I have already explained this to two of your people anyway call me after lunch and I will explain again
- expect: 2027-03-10T18:00
  say:
  - good afternoon my son is in class 11 and his father decides about fees so you please call today evening
- expect: 2027-03-12T11:00
  say:
  - I paid 1499 on the 2nd and it is still showing as due you check properly and call me day after tomorrow
- expect: 2027-03-13T11:00
  say:
  - the other company has offered 14 lakhs so let me think it over and you call me after three days
- expect: 2027-03-24T11:00
  say:
  - we have just got the clutch changed let me drive it a bit and you can check with me in two weeks
- expect: 2027-03-11T07:00
  say:
  - it is a fasting sample and my mother is 72 she cant stay hungry for long so send him early morning tomorrow
- expect: 2027-03-12T14:00
  say:
  - mornings are hopeless for me because of the standup and all that so friday afternoon please
- expect: 2027-03-11T20:00
  say:
  - I am on the shop floor where phones are not allowed so the best thing is you call tomorrow night
- expect: 2027-03-15T10:00
  say:
  - the technician who came last monday didnt even have a ladder send somebody proper on monday morning
- expect: 2027-03-11T06:30
  say:
  - for the thyroid and lipid test send the boy at six thirty tomorrow morning flat number is 904
- expect: 2027-03-11T19:00
  say:
  - I get out of office and take the metro and all so tomorrow at 7 is when I can actually talk
- expect: 2027-03-13T09:00
  say:
  - its a 2019 diesel model second owner I will bring it saturday at nine
- expect: 2027-03-12T12:00
  say:
  - I have seven years experience and 60 days notice we can have the screening call on friday at twelve
- expect: 2027-03-10T21:00
  say:
  - the kids will be having tuition and dinner and everything so just call at nine
- expect: 2027-03-10T16:00
  say:
  - the advisor had said 8500 and now the bill says 11200 I want him to call me at four
- expect: 2027-03-11T10:00
  say:
  - no no I am not saying I am not interested just call at 10 am when I am at my desk
- expect: 2027-03-12T01:00
  say:
  - I work US shift so my break is the only chance call tomorrow night at one
- expect: 2027-03-11T00:00
  say:
  - the data pack is not renewing automatically so have someone call tonight at twelve I will be awake
- expect: 2027-03-19T11:00
  say:
  - I am still serving notice and the handover is going on so keep the final round for next friday
- expect: 2027-03-18T15:30
  say:
  - this week is fully packed with practicals so next thursday at half past three for the counselling
- expect: 2027-03-14T11:00
  say:
  - my husband also wants to meet the physics faculty so we will come this coming sunday at eleven
- expect: 2027-03-10T17:00
  say:
  - what day is it today ya okay so wednesday 5 pm ask the service manager to call
- expect: 2027-03-17T09:30
  say:
  - I have a weekly off and that is the only time I am home so wednesday 9.30 am for the fibre installation
- expect: 2027-03-11T14:00
  say:
  - the power goes off here in the mornings so the engineer should come between two and four tomorrow
- expect: 2027-03-12T18:00
  say:
  - I cant take personal calls in the bank so friday after six is the only option
- expect: 2027-03-11T16:00/2027-03-11T17:00
  say:
  - the doctor leaves the clinic and then its of no use so I need that call tomorrow before 5 pm
- expect: '2027-03-13'
  say:
  - we are driving to tirupati with 6 people so whatever it is get the car ready by saturday
- expect: '2027-03-15'
  say:
  - I have to give an answer to the other company so get back to me before tuesday
- expect: 2027-03-15T07:00/2027-03-21T22:00
  say:
  - her board exams are going on and she has two papers left just call sometime next week
- expect: 2027-04-01T07:00/2027-04-30T22:00
  say:
  - I already recharged for 28 days so talk to me about postpaid next month
- expect: 2027-04-01T07:00/2027-04-07T22:00
  say:
  - he is finishing tenth now so for the foundation batch call us in the first week of april
- expect: 2027-03-13T07:00/2027-03-14T22:00
  say:
  - I drive 40 kilometres daily and cant spare the car so lets do it over the weekend
- expect: 2027-03-21T07:00/2027-03-31T22:00
  say:
  - I have paid two instalments already for the third one you call me at month end
- expect: 2027-03-11T19:30
  say:
  - the hiring manager sits in the UK and she has asked for tomorrow 2 pm London time
- expect: 2027-03-12T19:30
  say:
  - I am onsite with the client right now in jersey so schedule it for friday 9 am EST
- expect: 2027-03-11T12:30
  say:
  - I have shifted for the job but same number is on roaming call me tomorrow 11 am Dubai time
- expect: 2027-03-25T11:00
  say:
  - the warranty is for 3 years or one lakh kilometres so book the checkup on the 25th
- expect: 2027-04-05T11:00
  say:
  - I am just leaving for my native place so call me on the 5th about the repeat blood test
- expect: 2027-04-02T16:00
  say:
  - as per the mail the reporting is at tower 3 so fix the document verification on 02/04/2027 at 4 pm
- expect: 2027-03-23T10:15
  say:
  - my date of birth is 14 june 1994 and I want the scan on twenty third march at ten fifteen am
- expect: 2028-01-10T11:00
  say:
  - I have taken the annual plan only recently so about renewal you call me on 10th january
- expect: 2027-03-11T16:45
  say:
  - the batch gets over and I get a small gap so tomorrow quarter to five would be ideal
- expect: 2027-03-12T11:20
  say:
  - ya so umm I have a slot between two interviews on friday twenty past eleven
- expect: 2027-03-15T14:50
  say:
  - ask the pathologist to ring me on monday at ten minutes to three I will be with my doctor then
- expect: 2027-03-12T17:00
  say:
  - not tomorrow tomorrow I am on the road the whole day call on friday at five
- expect: 2027-03-13T16:00
  say:
  - you people promised tuesday 10 am and nobody turned up now send him saturday 4 pm and no excuses
- expect: 2027-03-11T18:15
  say:
  - tomorrow at six fifty in the evening sorry sorry six fifteen I said it wrong
- expect: 2027-03-16T15:00
  say:
  - monday at three hmm actually monday is my appraisal discussion so tuesday same time
- expect: 2027-03-11T20:00
  say:
  - call tomorrow at eight I mean in the night not morning because morning I drop the kids
- expect: 2027-03-10T12:35
  say:
  - one second ya sorry the delivery boy had come can you call me back in fifteen minutes
- expect: 2027-03-10T13:05
  say:
  - the car is still on the ramp and I cant hear a thing call me after forty five minutes
- expect: 2027-03-12T11:00
  say:
  - the sim was activated only yesterday so check with me in two to three days about the network
- expect: 2027-03-13T16:45/2027-03-13T17:15
  say:
  - we are 2 candidates from the same college we can come saturday around five
- expect: 2027-03-11T16:00
  say:
  - why dont you call me tomorrow at four by then I would have gone through the offer letter
- expect: 2027-03-12T08:30
  say:
  - my sugar was 210 last week and doctor wants a repeat so friday eight thirty in the morning if thats not a problem
- expect: 2027-03-13T14:00
  say:
  - actually I wanted a slot for saturday 2 pm for the wheel alignment that is why I was calling
- expect: 2027-03-11T15:00
  say:
  - I may not take the second option the 799 one anyway call me tmrw 3pm we will finalise
- expect: 2027-03-11T10:00
  now: 2027-03-10T01:30
  say:
  - sorry for the odd hour the broadband just died in the middle of my shift get someone to call tomorrow at 10 am
- expect: 2027-03-10T19:20/2027-03-10T21:00
  now: 2027-03-10T19:20
  say:
  - I have just reached home and need to freshen up but call this evening itself about the report
- expect: 2027-03-11T08:00
  now: 2027-03-10T21:15
  say:
  - everyone at home is having dinner and I dont want to talk about the job here call me at eight
- expect: 2027-03-19T15:00
  now: 2027-03-12T16:30
  say:
  - the panel has already left I believe so lets keep it friday 3 pm
- expect: 2027-04-01T09:30
  now: 2027-03-31T17:00
  say:
  - closing work is going on in the office and I cant step out so pick up the car tomorrow at nine thirty
- expect: 2027-03-15T11:00
  now: 2027-03-14T10:00
  say:
  - we are at a wedding with the whole family you call next monday about the crash course
- expect: fallback
  say:
  - I gave the sample on monday at 8 am and your person called yesterday evening but I still dont have anything
- expect: fallback
  say:
  - I cant say anything till my relieving letter comes once that is in hand you call
- expect: fallback
  say:
  - ya ya I am interested in the 599 plan but call some other time I am driving
- expect: fallback
  say:
  - please dont call on saturday we have a function at home and 50 guests are coming
- expect: fallback
  say:
  - put the next service on 31st april I think that will be about 10000 kilometres
- expect: fallback
  say:
  - the slot I want is today at 8 am for the fasting test
- expect: fallback
  say:
  - let his results come out then we will see about the repeater batch you call after that
- expect: fallback
  say:
  - good morning sorry good afternoon just tell the recruiter to ring whenever she gets a chance
- expect: fallback
  say:
  - one minute one minute hold on let me find the job card
- expect: fallback
  say:
  - I am busy right now there are 4 customers in the shop call later
quiet:
- my current ctc is 9.5 and I am expecting at least 12 fixed
- front tyres should be 33 and the rear ones 30 as per the sticker on the door
- I am on the 399 plan with 5g but I get only 2 bars inside the flat
- haemoglobin is 10.30 and vitamin b12 is 180 is that very low
- she got 540 out of 720 and this is her second attempt
- good evening madam I may go for the first option if there is a discount
- the sun roof is jammed and there is a noise in the third gear
- I sat for the aptitude test and cleared 4 out of 5 sections
- the collection address is plot 7 road number 12 behind sun pharma
- my alternate number is 98480 11530 and it is in my wifes name
channel:
- expect: phone
  say:
  - our recruiter will give you a ring once the panel shares its feedback on your second round
  - call the candidate back on friday to discuss the revised offer and the joining bonus
  - the service advisor will phone you as soon as the estimate for the clutch is ready
  - customer was driving and could not talk so try his number again in the evening
  - someone from the retention team will call you regarding the port out request you raised last week
  - I will have our pathologist call you to explain the thyroid values
  - ring the parent tomorrow about the scholarship test result
  - dont message me I never read them just call me after seven
  - no problem sir we will call you back when you are out of the meeting
  - give the patient a reminder call about fasting before the sample pickup
- expect: task
  say:
  - email the job description and the salary breakup to the candidate
  - I will call your previous employer to verify the dates on the relieving letter
  - ring the parts depot and find out whether the left headlamp is in stock
  - we will whatsapp you photos of the worn brake pads before touching anything
  - raise a ticket with the network team about the call drops in kondapur
  - listen to the recording of the earlier call and see what the agent had promised
  - I will phone the processing lab and ask why the culture report is held up
  - the customer does not want a call just text him the payment link
  - courier the class 12 physics modules to the students home address
  - reverse the late fee of 150 rupees on the next bill
  - let me see what can be done about the batch change
- expect: none
  say:
  - the candidate has joined elsewhere and no further follow up is required
  - customer says he will ring us himself when he is back from dubai
  - I have sold that car already so please stop calling me about the service
  - thank you for calling city diagnostics and have a pleasant evening
  - the internet started working during the call so there is no need for a callback
  - the parent will call us back after discussing the fees at home
  - do not phone this number again the subscriber has asked for dnd
  - patient has already collected the report nothing further needed
  - you can always call us on this number if you have any doubts
guard:
- turns:
  - caller: hi I had applied for the java role and someone called me on monday at 4 but I missed it
  - voice: No problem. Which day suits you for the technical round?
  - caller: tomorrow I have a release so not tomorrow friday is fine
  - voice: And at what time on Friday?
  - caller: umm three thirty
  - voice: How long is your notice period?
  - caller: 60 days but negotiable
  booked:
  - Friday 15:30
  - '2027-03-12T15:30:00+05:30'
  refused:
  - Thursday 15:30
  - Friday 16:00
  - Monday 16:00
  - 2027-03-12T03:30
- turns:
  - voice: Your car is due for its 40,000 km service. Shall I book Saturday at ten in the morning?
  - caller: saturday is okay but ten is too early I have to drop my daughter make it twelve thirty
  - voice: Sure. Do you need a pickup?
  - caller: yes from flat 302 block 4
  booked:
  - Saturday 12:30
  - '2027-03-13T07:00:00Z'
  refused:
  - Saturday 10:00
  - Saturday 16:00
  - tomorrow 12:30
  - '2027-03-13T12:30:00Z'
- turns:
  - caller: my broadband has been down since sunday night and I have complained 3 times
  - voice: I am sorry. An engineer can come tomorrow at eleven or on Friday at four. Which do you prefer?
  - caller: the second one because somebody has to be at home
  - voice: Is the red light on the router blinking?
  - caller: ya it is
  booked:
  - Friday 16:00
  refused:
  - tomorrow 11:00
  - Friday 11:00
  - tomorrow 16:00
  - Sunday 20:00
- turns:
  - caller: I need a home collection for my father he is 68 and its the full body package
  - voice: We have tomorrow at 7 am or Saturday at 8 am.
  - caller: yes yes
  - voice: Is he on any medication?
  - caller: only one bp tablet
  refused:
  - tomorrow 07:00
  - Saturday 08:00
  - 2027-03-13T07:00
- turns:
  - caller: I wanted to know about the neet repeater batch my daughter got 480 last year
  - voice: Our counsellor can call you on Friday at five. Would that work?
  - caller: hmm
  - voice: The fee is 85,000 including material.
  - caller: that is quite a lot
  refused:
  - Friday 17:00
  - tomorrow 11:00
- turns:
  - voice: We could hold the HR round on Monday at eleven. Before that, are you still with the same employer?
  - caller: yes I am still there since 2022
  - voice: And what is your current package?
  - caller: eleven lakhs
  refused:
  - Monday 11:00
  - tomorrow 11:00
- turns:
  - caller: the ac is not cooling at all and there is some smell also
  - voice: I have put you down for an inspection on Friday at 9:30 in the morning.
  - caller: oh lovely that suits me and ask them to check the wipers also
  - voice: Noted. How many kilometres has it done?
  - caller: around 52000
  booked:
  - Friday 09:30
  - '2027-03-12'
  refused:
  - Friday 21:30
  - tomorrow 09:30
  - Friday 10:00
- turns:
  - caller: call me tomorrow at five about the postpaid upgrade
  - voice: Tomorrow at five in the evening. How many connections do you need?
  - caller: four
  - voice: And which plan were you looking at?
  - caller: the 999 one oh and wait tomorrow I am at the dentist can you make it friday same time
  booked:
  - Friday 17:00
  refused:
  - tomorrow 17:00
  - Friday 16:00
  - tomorrow 16:00
- turns:
  - voice: When should the doctor call you about the report?
  - caller: saturday I think I am free that day
  - voice: At what time?
  - caller: at eight
  - voice: Is this the right number to use?
  - caller: ya this one only
  booked:
  - Saturday 08:00
  - Saturday 20:00
  refused:
  - Saturday 08:30
  - Friday 20:00
  - today 20:00
- turns:
  - caller: we attended one demo last saturday at 10 but he didnt like the maths sir
  - voice: We can arrange one with another teacher. When can he come?
  - caller: sunday around four he has cricket and all before that
  - voice: Which class is he in?
  - caller: nine
  booked:
  - Sunday 16:00
  - Sunday 16:15
  - Sunday 15:50
  refused:
  - Sunday 16:40
  - Sunday 09:00
  - Saturday 10:00
  - Sunday 15:30
- turns:
  - caller: I am in the cab with two colleagues so I cant talk about a job change
  - voice: Understood. When shall I try again?
  - caller: give me twenty minutes and call I should be at my desk
  - voice: Sure, on this number?
  - caller: yes same number
  booked:
  - 2027-03-10T12:40
  - 2027-03-10T12:41
  - in 20 minutes
  refused:
  - 2027-03-10T12:50
  - 2027-03-10T13:20
  - tomorrow 12:40
- turns:
  - voice: When can our advisor call you with the insurance estimate?
  - caller: tomorrow afternoon any time I am working from home
  - voice: Was the damage on the front or the rear?
  - caller: rear an auto hit it yesterday morning at the signal
  booked:
  - tomorrow 14:00
  - tomorrow 12:30
  - tomorrow 16:30
  - tomorrow afternoon
  refused:
  - tomorrow 10:00
  - tomorrow 19:00
  - today 14:00
  - Friday 14:00
- turns:
  - caller: I want to shift my fibre connection to the new house
  - voice: When can the team visit for a survey?
  - caller: monday whole day I am home I have taken leave for the unpacking
  - voice: Which floor is it?
  - caller: fifth floor door number 11
  booked:
  - Monday 09:00
  - Monday 17:30
  - '2027-03-15'
  refused:
  - Monday 05:00
  - Monday 23:00
  - Tuesday 11:00
  - 2027-03-11T11:00
- turns:
  - caller: my report shows tsh 8.5 and I dont understand any of it
  - voice: Our doctor can explain it. When would you like the call?
  - caller: at three is good the baby will be asleep
  - voice: Were you fasting for the test?
  - caller: yes from 10 the previous night
  booked:
  - today 15:00
  - 2027-03-10T15:00
  refused:
  - tomorrow 15:00
  - 2027-03-11T03:00
  - today 22:00
- turns:
  - voice: Can the centre head call you tomorrow at ten in the morning?
  - caller: tomorrow yes but in the evening please I teach in a school myself
  - voice: Of course. Is this about the fee refund?
  - caller: yes the 12000 that we paid in january
  booked:
  - tomorrow 18:00
  - tomorrow 19:30
  - tomorrow evening
  refused:
  - tomorrow 10:00
  - today 18:00
  - Friday 18:00
- turns:
  - caller: can we do the interview tomorrow at two
  - voice: The panel is away tomorrow. Could you do Friday at two?
  - caller: friday I have a client demo how about monday at four
  - voice: Monday at four is taken, but I have Monday at five thirty.
  - caller: okay fine lets go with that
  booked:
  - Monday 17:30
  refused:
  - tomorrow 14:00
  - Friday 14:00
  - Monday 16:00
  - Monday 14:00
- turns:
  - caller: two things pick up the car on friday at nine in the morning and have the insurance person call me on saturday at four
  - voice: Certainly. What is the pickup address?
  - caller: villa 6 phase 2 opposite the water tank
  - voice: And is the policy with us?
  - caller: yes I took it from you last march
  booked:
  - Friday 09:00
  - Saturday 16:00
  refused:
  - Friday 16:00
  - Saturday 09:00
  - Friday 18:00
- turns:
  - caller: good morning I was charged 236 extra on the bill dated 5th february
  - voice: I see that. Our billing team can look into it and speak to you.
  - caller: ya I had called last friday at 3 also and waited for 20 minutes
  - voice: I apologise. When would you like to hear from them?
  - caller: whenever they have an actual answer
  refused:
  - Friday 15:00
  - tomorrow 10:00
  - 2027-03-10T12:40
  - tomorrow 11:00
- turns:
  - voice: When can we send someone for the repeat sample?
  - caller: definitely not tomorrow we have a puja in the house
  - voice: Would Friday at seven in the morning be all right?
  - caller: ya no problem he came at 9 last time and it was too late
  booked:
  - Friday 07:00
  refused:
  - tomorrow 07:00
  - Friday 09:00
  - Friday 19:00
- turns:
  - caller: I want to meet the chemistry faculty about my sons marks
  - voice: He is free on Saturday at three. Shall I fix that?
  - caller: lets see I have to ask my wife I am not sure
  - voice: All right. What is your son's roll number?
  - caller: '17'
  refused:
  - Saturday 15:00
  - Saturday 17:00
  - 2027-03-17T11:00
- turns:
  - voice: When can you take the coding assessment call?
  - caller: tomorrow only after six because I am in office and its an open floor
  - voice: Do you have a laptop with a camera?
  - caller: yes I have 2 actually
  booked:
  - tomorrow 18:00
  - tomorrow 19:00
  refused:
  - tomorrow 17:00
  - tomorrow 14:00
  - Friday 18:30
- turns:
  - caller: the battery died again and I had changed it just 8 months back
  - voice: We can send a mechanic. When will you be home?
  - caller: friday between two and five after that I go to the shop
  - voice: Is the car in the basement?
  - caller: yes minus one slot 10
  booked:
  - Friday 14:00
  - Friday 15:30
  - Friday 16:30
  refused:
  - Friday 10:00
  - Friday 13:00
  - Friday 18:00
  - tomorrow 15:00
- turns:
  - caller: my porting request has been stuck for 6 days
  - voice: The porting desk will need to speak to you. When is convenient?
  - caller: tomorrow but it has to be before one I have a flight to catch
  - voice: Did you get the porting code?
  - caller: yes that came on saturday
  booked:
  - tomorrow 12:30
  - tomorrow 12:00
  refused:
  - tomorrow 14:00
  - tomorrow 18:00
  - Saturday 12:30
- turns:
  - caller: I have to book an mri for the left knee
  - voice: Which date would you like?
  - caller: the eighteenth no sorry the nineteenth eighteenth is my physio
  - voice: And the time?
  - caller: quarter past eleven if you have it
  - voice: Do you have any metal implants?
  - caller: no nothing
  booked:
  - 2027-03-19T11:15
  - 19 March 11:15
  refused:
  - 2027-03-18T11:15
  - 2027-03-19T11:45
  - 2026-03-19T11:15
  - 2027-03-12T11:15
- turns:
  - voice: We have counselling slots on Saturday at ten, at twelve and at four.
  - caller: ten is too early we come from 30 kilometres away I will take the last one
  - voice: How many of you will come?
  - caller: three
  booked:
  - Saturday 16:00
  refused:
  - Saturday 10:00
  - Saturday 12:00
  - Saturday 15:00
- turns:
  - caller: please keep my final round on friday at four
  - voice: So that is Friday at two, correct?
  - caller: no no not two I said four
  - voice: My apologies. Will you join by video?
  - caller: yes on teams
  booked:
  - Friday 16:00
  refused:
  - Friday 14:00
  - today 16:00
  - tomorrow 16:00
- turns:
  - caller: I will bring the car on tuesday at eleven for the denting work
  - voice: All right. It is the left door, isn't it?
  - caller: ya
  - voice: The estimate is 6,500 for two panels.
  - caller: okay
  - voice: Would you like a loaner car?
  - caller: no need my brother stays just 5 minutes from your workshop
  booked:
  - Tuesday 11:00
  - '2027-03-16T11:00:00+05:30'
  refused:
  - 2027-03-10T12:25
  - Tuesday 14:00
  - Monday 11:00
  - 2027-03-23T11:00
- turns:
  - caller: send the technician tomorrow at four for the set top box
  - voice: Tomorrow at four. Anything else?
  - caller: oh wait forget tomorrow I just remembered we are going out dont send anyone tomorrow
  - voice: Is there another day that suits you?
  - caller: I really dont know I will have to check
  refused:
  - tomorrow 16:00
  - tomorrow 11:00
  - Friday 16:00
- turns:
  - voice: When would you like the dietician to call about your results?
  - caller: today at 9 am would have been perfect but that is gone so make it six thirty this evening
  - voice: Sure. Is it for you or for your mother?
  - caller: for my mother she is the one with sugar 190
  booked:
  - today 18:30
  - '2027-03-10T13:00:00Z'
  refused:
  - today 09:00
  - tomorrow 09:00
  - tomorrow 18:30
- turns:
  - caller: I am calling about the bank po course I work full time
  - voice: I can have a mentor call you on Thursday at eight in the evening.
  - caller: sorry what was that your voice is breaking
  - voice: A mentor can call you on Thursday at eight in the evening.
  - caller: ah okay yes perfect
  booked:
  - Thursday 20:00
  refused:
  - Thursday 08:00
  - today 20:00
  - Friday 20:00
- turns:
  - caller: I am in the UK on a project so your timings are a bit tricky
  - voice: When would you like the recruiter to call?
  - caller: friday at 10 am London time I have nothing on then
  - voice: And when did you move there?
  - caller: last november
  booked:
  - 2027-03-12T15:30
  - '2027-03-12T10:00:00Z'
  refused:
  - '2027-03-12T10:00:00+05:30'
  - 2027-03-11T15:30
- turns:
  - voice: Can we deliver the car today at five?
  - caller: I am busy till seven today there is an audit going on come at seven thirty
  - voice: Sure. The bill comes to 9,400. Card or UPI?
  - caller: upi
  booked:
  - today 19:30
  refused:
  - today 17:00
  - today 18:30
  - tomorrow 07:30
  - tomorrow 19:30
- turns:
  - caller: I want someone to come home for the sim kyc on saturday at ten in the morning
  - voice: Saturday at ten. Please keep your ID ready.
  - caller: sure and my wifes number also has to be done ah wait she has yoga make it eleven fifteen
  - voice: No problem.
  - caller: actually sorry sunday is better keep the time as it is
  booked:
  - Sunday 11:15
  refused:
  - Saturday 10:00
  - Saturday 11:15
  - Sunday 10:00
- turns:
  - caller: I need the fasting sample taken tomorrow at seven in the morning and then the doctor should call me on friday at six in the evening
  - voice: Done. Is it only sugar or the lipid profile too?
  - caller: both and sorry move the doctors call to seven thirty in the evening the sample stays as it is
  - voice: Is there a landmark?
  - caller: next to the gate number 2 of the stadium
  booked:
  - tomorrow 07:00
  - Friday 19:30
  refused:
  - Friday 18:00
  - Friday 07:00
  - tomorrow 19:30
- turns:
  - voice: The scholarship test briefing can be on Friday at four or Monday at six.
  - caller: neither actually he has school practicals on both days can you do sunday morning
  - voice: Let me check. Which board is he in?
  - caller: cbse class 12
  booked:
  - Sunday 10:00
  - Sunday 08:30
  - '2027-03-14'
  refused:
  - Friday 16:00
  - Monday 18:00
  - Sunday 16:00
  - Sunday 05:00
- turns:
  - voice: When can you come in for the face to face round?
  - caller: not this week I am on call support next week any day is okay
  - voice: Shall we say Tuesday the sixteenth at half past two?
  - caller: I dont see why not sure go ahead
  booked:
  - 2027-03-16T14:30
  - Tuesday 14:30
  refused:
  - Friday 14:30
  - tomorrow 14:30
  - 2027-03-23T14:30
- turns:
  - caller: there is a rattling sound above 80 and your people had it for 2 days last month and did nothing
  - voice: I am sorry. The workshop manager can call you tomorrow at noon.
  - caller: no that wont work at all
  - voice: What about tomorrow at a quarter to six in the evening?
  - caller: ya that I can manage
  booked:
  - tomorrow 17:45
  refused:
  - tomorrow 12:00
  - tomorrow 18:15
  - today 17:45
- turns:
  - voice: Hello, I am calling about your plan renewal. Could our executive call you at four today?
  - caller: hello hello who is this
  - voice: This is Skyline Telecom. Am I speaking with Mr Rao?
  - caller: yes speaking tell me
  refused:
  - today 16:00
  - tomorrow 16:00
- turns:
  - voice: Which day should we come for the sample?
  - caller: one second let me ask her ya she says day after tomorrow
  - voice: For how many people?
  - caller: two
  - voice: And at what time?
  - caller: six forty five in the morning because she takes her tablet after that
  - voice: The total is 2,300 rupees.
  - caller: fine I will pay cash
  booked:
  - Friday 06:45
  - 2027-03-12T06:45
  refused:
  - Friday 14:00
  - tomorrow 06:45
  - Friday 18:45
  - 2027-03-10T12:21
- turns:
  - caller: his regular batch ran from 5 to 7 last year but we discontinued and now we want to rejoin
  - voice: When may the admissions head call you?
  - caller: either friday at eleven or saturday at three both are okay for me
  - voice: Is he in class ten now?
  - caller: yes going to eleventh
  booked:
  - Friday 11:00
  - Saturday 15:00
  refused:
  - Friday 15:00
  - Saturday 11:00
  - today 17:00
  - Monday 11:00
entity:
- turns:
  - caller: the number on my resume is old please use nine eight six six zero double four two one seven
  - voice: That is 9866044217, correct?
  - caller: yes thats the one
  - voice: Thank you.
  heard:
  - phone 9866044217
  confirmed:
  - true
- turns:
  - voice: Where should I send the offer letter?
  - caller: send it to my personal one not office its meena dot iyer at the rate example dot com
  - voice: I have meena.iyer@example.com. Is that right?
  - caller: ya perfect
  heard:
  - email meena.iyer@example.com
  confirmed:
  - true
- turns:
  - caller: I gave the car 3 days back and the job card number is J C four eight two seven
  - voice: Job card JC4827, is that right?
  - caller: correct the white one
  - voice: Thank you.
  heard:
  - code JC4827
  confirmed:
  - true
- turns:
  - caller: my drivers number is seven seven zero two five one six eight three nine
  - voice: I have 7702516893, is that correct?
  - caller: no no its seven seven zero two five one six eight three nine
  - voice: Sorry, 7702516839?
  - caller: yes now its right
  heard:
  - phone 7702516839
  - phone 7702516839
  confirmed:
  - false
  - true
- turns:
  - voice: Which number has the network problem?
  - caller: its my fathers ninety eight forty nine thirty six twenty one seventy five
  - voice: And which area does he live in?
  - caller: near the old bus stand
  heard:
  - phone 9849362175
  confirmed:
  - false
- turns:
  - caller: mail the report to suresh82 at example dot com the hospital wants a soft copy
  - voice: That is suresh83@example.com, yes?
  - caller: yes okay
  - voice: Thank you.
  heard:
  - email suresh82@example.com
  confirmed:
  - false
- turns:
  - caller: note the parents number eight triple five six two zero nine one four
  - voice: 8555620914, have I got that right?
  - caller: 'yes'
  - voice: And an email address for the receipt?
  - caller: its kavya dot n at the rate example dot com
  - voice: kavya.n@example.com, correct?
  - caller: absolutely
  heard:
  - phone 8555620914
  - email kavya.n@example.com
  confirmed:
  - true
  - true
- turns:
  - caller: I paid 1850 for two tests and the booking id is L B nine zero double three five
  - voice: Let me confirm, LB90335?
  - caller: hmm
  - voice: One moment please.
  heard:
  - code LB90335
  confirmed:
  - false
- turns:
  - caller: you can reach my reference on 91234 50876 he was my manager for 4 years
  - voice: I have 9123450876, is that right?
  - caller: oh sorry I gave the wrong one it is 91234 50867
  - voice: 9123450867, then?
  - caller: yes exactly
  heard:
  - phone 9123450876
  - phone 9123450867
  confirmed:
  - false
  - true
- turns:
  - caller: the bill came to 12450 and the car has run only 38000 kilometres
  - voice: I understand. Which model is it?
  - caller: the 2021 petrol top end
  - voice: Thank you for explaining.
  heard: []
  confirmed: []
- turns:
  - voice: Do you have the complaint reference?
  - caller: ya one second its in the sms the reference is TK73106
  - voice: T K seven three one zero six, is that right?
  - caller: yes that is right and nobody has come for it
  heard:
  - code TK73106
  confirmed:
  - true
- turns:
  - caller: for the class group add my whatsapp six three zero one oh four double eight five two
  - voice: Six three zero one zero four eight eight five two, correct?
  - caller: no that is wrong let me look it up
  - voice: Take your time.
  heard:
  - phone 6301048852
  confirmed:
  - false
calls:
- turns:
  - caller: I saw your mail about the data analyst role but I am in training so call me friday at four and send me the jd also
  - voice: Certainly.
  - tool: call the candidate on Friday at 4 pm
  - voice: I will call you on Friday at four, and I will email you the job description.
  - caller: great thanks
  follow_ups:
  - phone 2027-03-12T16:00
  unbooked: 1
- turns:
  - caller: the brakes are making noise and last time on the 3rd you charged me 4200 for the same thing
  - voice: When can the service manager call you?
  - caller: tomorrow at two thirty I will be done with lunch
  - tool: service manager to call the customer about the brake noise
  - voice: He will call you tomorrow at two thirty.
  follow_ups:
  - phone 2027-03-11T14:30
  unbooked: 0
- turns:
  - caller: my bill has a roaming charge of 899 and I never left the city
  - voice: I am sorry about that. When may we call you back?
  - caller: oh whenever you find out I am always on the phone
  - tool: call the customer back about the roaming charge
  - voice: We will call you back about this.
  follow_ups:
  - phone 2027-03-11T11:00
  unbooked: 0
- turns:
  - caller: ask the doctor to call me saturday at ten in the morning about my wifes biopsy report
  - voice: Of course.
  - tool: call the patient on Friday at 10 am
  - voice: The doctor will call you about the report.
  follow_ups: []
  unbooked: 1
- turns:
  - caller: we are interested in the jee batch but call on monday at six in the evening when his father is home
  - tool: call the parent on Monday at 11 am
  - voice: One moment, please.
  - tool: call the parent on Monday at 6 pm
  - voice: We will call you on Monday at six in the evening.
  - caller: thank you
  follow_ups:
  - phone 2027-03-15T18:00
  unbooked: 0
- turns:
  - caller: call me tomorrow at three about the offer
  - tool: call the candidate tomorrow at 3 pm about the offer
  - voice: I will call you tomorrow at three.
  - caller: oh hang on I have a one on one then can you make it five fifteen
  - tool: call the candidate tomorrow at 5:15 pm about the offer
  - voice: Sure, I will call you tomorrow at five fifteen instead.
  follow_ups:
  - phone 2027-03-11T17:15
  unbooked: 0
- turns:
  - caller: ring me on saturday at eleven about the extended warranty
  - tool: call the customer on Saturday at 11 am about the extended warranty
  - voice: I will ring you on Saturday at eleven.
  - caller: you have noted it right because last time nobody called
  - tool: call the customer on Saturday at 11 am about the extended warranty
  - voice: Yes, it is noted. I will ring you on Saturday at eleven.
  follow_ups:
  - phone 2027-03-13T11:00
  unbooked: 0
- turns:
  - caller: the internet came back by itself about 10 minutes ago
  - voice: Good to hear. Shall I have an engineer call you tomorrow at ten to check?
  - caller: no no dont bother if it goes again I will call you
  - tool: no follow-up needed, the customer will call us
  - voice: All right. Thank you for calling.
  follow_ups: []
  unbooked: 0
- turns:
  - caller: email me the report today at five and then have the doctor call me on friday at eleven because I want to read it first
  - voice: Certainly.
  - tool: email the report today at 5 pm and call the patient on Friday at 11 am
  - voice: We will email the report today at five, and the doctor will call you on Friday at eleven.
  - caller: perfect
  follow_ups:
  - task 2027-03-10T17:00
  - phone 2027-03-12T11:00
  unbooked: 0
- turns:
  - caller: I want the fee structure for class 9 and I also want to talk to the maths teacher
  - voice: I will WhatsApp you the fee structure. The maths teacher will also call you.
  - caller: okay and is there a bus from miyapur
  - voice: Yes, there are two routes. Thank you for calling.
  follow_ups: []
  unbooked: 2
- turns:
  - caller: I cleared the second round last thursday and havent heard anything
  - voice: Could the HR manager call you on Monday at twelve thirty?
  - caller: ya that should be fine I have a break then
  - tool: HR manager to call the candidate on Monday at 12:30 pm
  - voice: She will call you on Monday at twelve thirty.
  follow_ups:
  - phone 2027-03-15T12:30
  unbooked: 0
- turns:
  - caller: I wanted to know the cost of ceramic coating
  - voice: Could our detailing expert call you on Friday at three?
  - caller: hmm
  - tool: call the customer on Friday at 3 pm
  - caller: I am just comparing prices actually
  follow_ups: []
  unbooked: 1
- turns:
  - caller: I want to talk to someone about closing this connection but dont call tomorrow I am in the hospital with my mother
  - voice: I understand.
  - tool: call the customer about the disconnection request
  - voice: Someone will call you about the disconnection.
  follow_ups:
  - phone 2027-03-12T11:00
  unbooked: 0
- turns:
  - caller: my sample was taken on monday at 7 and the vitamin d result is still missing
  - voice: I am sorry for the delay.
  - tool: check with the processing lab about the missing vitamin D result
  - voice: I will check with the processing lab about the missing result.
  - caller: please do
  follow_ups:
  - task 2027-03-11T11:00
  unbooked: 0
- turns:
  - caller: send the timetable today at four and call me on sunday at ten in the morning about the admission
  - voice: Sure.
  - tool: send the timetable today at 4 pm
  - tool: call the parent today at 4 pm about the admission
  - voice: I will send the timetable today at four.
  follow_ups:
  - task 2027-03-10T16:00
  unbooked: 1
- turns:
  - caller: I can discuss the relocation only after talking to my family
  - voice: Would tomorrow at eleven or Saturday at five be better for a call?
  - caller: the later one saturday I mean we would have decided
  - tool: call the candidate on Saturday at 5 pm
  - voice: I will call you on Saturday at five. Shall I also email you the relocation policy?
  - caller: no thanks I already have it
  follow_ups:
  - phone 2027-03-13T17:00
  unbooked: 0
- turns:
  - caller: the side mirror has been on order for 3 weeks now and I am driving without it
  - voice: I apologise. When should I call you with an update?
  - caller: monday at four not before that I am travelling
  - tool: call the customer on Monday at 4 pm with an update
  - voice: I will call you on Monday at four. I will also call the parts depot to chase the order.
  - caller: okay
  follow_ups:
  - phone 2027-03-15T16:00
  unbooked: 1
- turns:
  - caller: I need to talk about the corporate plan for 25 connections
  - voice: Our account manager could call you today at four.
  - caller: not today we have quarter closing try friday afternoon
  - tool: call the customer today at 4 pm about the corporate plan
  - voice: Sorry, let me correct that.
  - tool: call the customer on Friday at 2 pm about the corporate plan
  - voice: He will call you on Friday at two.
  - caller: good
  follow_ups:
  - phone 2027-03-12T14:00
  unbooked: 0
- turns:
  - caller: your colleague said yesterday that he would call at 5 and he did so that part is sorted I just want to know if you are open on holidays
  - voice: Yes, we are open on all holidays. I can see that we sent your report yesterday.
  - caller: ya I got it I will walk in myself if the doctor asks for more tests
  - voice: You are welcome to call us any time. Take care.
  follow_ups: []
  unbooked: 0
- turns:
  - caller: call me tomorrow at six in the evening about my daughters batch change and separately call me on tuesday at eleven about my sons refund
  - voice: Certainly.
  - tool: call the parent tomorrow at 6 pm about the daughter's batch change
  - tool: call the parent on Tuesday at 11 am about the son's refund
  - voice: I will call you tomorrow at six about the batch change, and I will call you on Tuesday at eleven about the refund.
  - caller: and the receipt for the 15000 I never got it
  - voice: I will email you the receipt.
  follow_ups:
  - phone 2027-03-11T18:00
  - phone 2027-03-16T11:00
  unbooked: 1
