format: 1
variety: en
now: 2026-09-16T14:20  # Wednesday

spans:
- the courier came <yesterday evening> and nobody was home
- I paid the premium <three days ago>
- we are open <from 9 to 6> on <weekdays>
- remind me <every Monday> about the rent
- the policy was taken <in 2019>
- the power was off <for two hours>
- she gets back <on the 23rd of October>
- the plumber said <quarter past four> but came <at six>
- I am travelling <till Sunday>
- you can try <between 2 and 4 pm>
- the bill is due <by the end of the month>
- we shifted here <last year>
- the doctor sits <daily> in the new block
- I was charged twice <on 3/9/2026>
- my flight lands <at 11:45 pm IST>
- keep it <sometime next week>
- it stopped working <the day before yesterday>
- the warranty runs out <in March>
- I have been waiting <since this morning>
- let us do <around half past five>
- the shop is shut <over the weekend>
- give me <twenty minutes> to find the papers
- <tonight> is no good but <Saturday noon> is
- the technician visits <every other week>
- I rang you <last Friday> also
- my address is flat 302 and I am home <after 7 pm>
- we need a table for 6 <tomorrow at 8>
- the results come out <in the first week of November>
- the installation takes <an hour and a half>
- I take the tablets <every evening>

quiet:
- good night and thank you for the help
- it may be a problem with the router
- we had to march up to the manager's cabin
- April is the name on the account
- I will take the second one with the blue cover
- the EMI comes to 4500 rupees
- send it to flat 1205 on the twelfth floor
- we are a party of eight
- one second let me find the card
- I need half a kilo of sugar and a quarter of ghee
- the order number is 20260916
- he is a hundred percent sure
- that is a minute detail
- my son is in the tenth standard
- the rate is 8.50 percent
- we sell second hand cars
- the office is at 221 Baker Street
- it is a two bedroom flat with one balcony
- please press 1 for English
- I gave it four stars out of five
- the sun roof does not close
- we need 2 to 3 boxes
- the app is on version 5.30
- take the third left after the temple
- I am from Chicago originally
- we buy milk from 4 villages
- I have sent around 5 reminders

due:
- {expect: 2026-09-17T14:20, say: [try me this time tomorrow]}
- {expect: fallback, say: [just cut the call now]}
- {expect: 2026-09-17T00:00, say: [call me at midnight when my shift ends, tonight at 12 midnight is fine]}
- {expect: 2026-09-16T14:36, say: [the bus reaches in sixteen minutes call then]}
- {expect: 2026-09-16T14:37, say: [ring me in seventeen minutes]}
- {expect: 2026-09-16T16:00, say: [call me in a hundred minutes]}
- {expect: 2026-09-16T15:50, say: [try me in an hour and a half]}
- {expect: 2026-09-16T16:35, say: [call back in two hours and a quarter]}
- {expect: 2026-09-16T16:05, say: [call in one and three quarters hours]}
- {expect: 2026-09-17T15:00, say: [please call tomorrow at 1500 hours, tomorrow at 15 hrs]}
- {expect: 2026-09-17T16:05, say: [tomorrow at 4 05 pm, tomorrow at four oh five]}
- {expect: 2026-09-17T11:45, say: [tomorrow at 15 to noon, tomorrow at a quarter to twelve]}
- {expect: 2026-09-17T16:40, say: [make it twenty to five tomorrow]}
- {expect: 2026-09-17T17:00, say: ["tomorrow, 5 pm", "make it tomorrow five, please"]}
- {expect: 2026-09-17T16:00, say: [tomorrow an hour before 5 pm]}
- {expect: 2026-09-17T01:00, say: [my shift ends at one a.m. so call then]}
- {expect: 2026-09-16T17:00, say: [you can call after 5 sir, I am free after five most probably]}
- {expect: 2026-09-16T16:00/2026-09-16T17:00, say: [call by 5 positively]}
- {expect: 2026-09-16T16:45/2026-09-16T17:15, say: [call me around 5 sir]}
- {expect: 2026-09-17T16:00, say: [tomorrow I am free from 4, tomorrow I am free from 4 onwards]}
- {expect: 2026-09-17T10:00/2026-09-17T11:59, say: [call tomorrow late morning]}
- {expect: 2026-09-17T15:00/2026-09-17T18:00, say: [tomorrow late afternoon suits me]}
- {expect: 2026-09-17T19:00/2026-09-17T22:00, say: [try late evening tomorrow]}
- {expect: 2026-09-17T21:00/2026-09-18T01:00, say: [I am only free tomorrow late night]}
- {expect: 2026-09-16T16:00/2026-09-16T19:00, say: [get back to me by end of day]}
- {expect: 2026-09-17T08:00/2026-09-17T11:00, say: [call tomorrow after breakfast]}
- {expect: 2026-09-17T07:00/2026-09-17T13:00, say: [call tomorrow before lunch]}
- {expect: 2026-09-17T11:00/2026-09-17T14:00, say: [I need an answer tomorrow by lunch]}
- {expect: 2026-09-17T12:00/2026-09-17T14:00, say: [catch me tomorrow at lunch, tomorrow I am free from lunch onwards]}
- {expect: 2026-09-16T20:00/2026-09-16T22:00, say: [ring me after dinner]}
- {expect: 2026-09-21T11:00, say: [call me in three working days]}
- {expect: 2026-10-12T11:00, say: [the twelfth of October]}
- {expect: 2026-10-13T11:00, say: [book it for October thirteenth]}
- {expect: 2027-06-04T11:00, say: [the lease ends so call on 4th June]}
- {expect: 2027-07-09T11:00, say: [July 9 is the renewal call me then]}
- {expect: 2027-08-02T11:00, say: [on the second of August twenty twenty seven]}
- {expect: 2026-09-25T11:00, say: [Friday the 25th, "Friday, 25 September", can you put me down for the 25th]}
- {expect: 2026-10-02T11:00, say: [please book it for the second, call on Gandhi Jayanti]}
- {expect: 2026-10-05T11:00, say: [the first Monday of October, the fifth day of October, next month the fifth]}
- {expect: 2026-10-05T11:00, say: [the Monday after 2nd October, three days after 2nd October]}
- {expect: 2026-10-31T11:00, say: [the last day of October, deliver it on Halloween]}
- {expect: 2026-10-01T11:00, say: [call me on the first day next month]}
- {expect: 2026-10-15T11:00, say: [please call on 15-10]}
- {expect: 2026-12-01T07:00/2026-12-31T22:00, say: [we move in this December so call then]}
- {expect: 2026-09-27T11:00, say: [two Sundays from now]}
- {expect: 2026-09-28T07:00/2026-10-04T22:00, say: [the week after next, call next to next week]}
- {expect: [2026-09-25T11:00, 2026-10-02T11:00], say: [the Friday after next]}
- {expect: 2028-03-01T07:00/2028-03-31T22:00, say: [the plan matures the March after next so call then]}
- {expect: 2026-09-21T07:00/2026-09-30T22:00, say: [call at the end of the month]}
- {expect: 2026-10-21T07:00/2026-10-31T22:00, say: [try at the end of October]}
- {expect: 2027-01-01T07:00/2027-12-31T22:00, say: [I will buy only in 2027 call me then]}
- {expect: 2026-09-16T14:20/2026-09-18T22:00, say: [get back to me in the next two days]}
- {expect: [2026-09-25, 2026-09-26], say: [call after the 25th]}
- {expect: 2026-09-24, say: [it has to be before the 25th]}
- {expect: 2026-09-25, say: [send someone by the 25th, I am available from the 25th]}
- {expect: 2027-01-01T11:00, say: [call me on New Year's Day]}
- {expect: 2027-01-26T11:00, say: [I am home on Republic Day]}
- {expect: 2027-02-14T19:00, say: [a table on Valentine's Day at 7 pm]}
- {expect: 2027-03-17T18:00, say: [book us in on St Patrick's Day at 6 pm]}
- {expect: 2027-05-01T11:00, say: [the factory is shut so come on May Day]}
- {expect: 2027-06-19T11:00, say: [schedule it on Juneteenth]}
- {expect: 2026-11-05T20:00, say: [we want the hall on Bonfire Night at 8 pm]}
- {expect: 2026-11-11T11:00, say: [I can come in on Veterans Day]}
- {expect: 2026-12-24T16:00, say: [deliver the cake on Christmas Eve at 4 pm]}
- {expect: 2026-12-26T11:00, say: [ring me on Boxing Day]}
- {expect: 2026-12-31T21:00, say: [a table on New Year's Eve at 9 pm]}
# Each is the speaker's wall time, converted with the IANA database.
- {expect: 2026-09-18T11:30, say: [call me on Friday at 9 am Cairo time]}
- {expect: 2026-09-21T17:30, say: [Monday 2 pm Johannesburg time works for me]}
- {expect: 2026-09-22T15:00, say: ["can we do 10:30 am Lagos time on Tuesday"]}
- {expect: 2026-09-19T19:30, say: [I am abroad so make it Saturday at 5 pm Nairobi time]}
- {expect: 2026-09-19T01:30, say: [set up the demo for Friday noon Anchorage time]}
- {expect: 2026-09-21T19:30, say: [my son can talk on Monday at 9 am Chicago time]}
- {expect: 2026-09-23T01:30, say: [try Tuesday at 2 pm Denver time please]}
- {expect: 2026-09-19T22:00, say: ["call me on Saturday at 10:30 am Mexico City time"]}
- {expect: 2026-09-19T05:30, say: [Friday 5 pm Phoenix time works for me]}
- {expect: 2026-09-21T20:30, say: [can we do noon Sao Paulo time on Monday]}
- {expect: 2026-09-22T18:30, say: [I am abroad so make it Tuesday at 9 am Toronto time]}
- {expect: 2026-09-20T02:30, say: [set up the demo for Saturday 2 pm Vancouver time]}
- {expect: 2026-09-18T13:00, say: ["my son can talk on Friday at 10:30 am Bahrain time"]}
- {expect: 2026-09-21T15:30, say: [try Monday at 5 pm Bangkok time please]}
- {expect: 2026-09-22T12:00, say: [call me on Tuesday at noon Colombo time]}
- {expect: 2026-09-19T08:30, say: [Saturday 9 am Dhaka time works for me]}
- {expect: 2026-09-18T11:30, say: [can we do 2 pm Hong Kong time on Friday]}
- {expect: 2026-09-21T09:00, say: ["I am abroad so make it Monday at 10:30 am Jakarta time"]}
- {expect: 2026-09-22T19:30, say: [set up the demo for Tuesday 5 pm Jerusalem time]}
- {expect: 2026-09-19T12:30, say: [my son can talk on Saturday at noon Karachi time]}
- {expect: 2026-09-18T08:45, say: [try Friday at 9 am Kathmandu time please]}
- {expect: 2026-09-21T11:30, say: [call me on Monday at 2 pm Kuala Lumpur time]}
- {expect: 2026-09-22T13:00, say: ["Tuesday 10:30 am Kuwait time works for me"]}
- {expect: 2026-09-19T14:30, say: [can we do 5 pm Manila time on Saturday]}
- {expect: 2026-09-18T13:30, say: [I am abroad so make it Friday at noon Muscat time]}
- {expect: 2026-09-21T11:30, say: [set up the demo for Monday 9 am Qatar time]}
- {expect: 2026-09-22T16:30, say: [my son can talk on Tuesday at 2 pm Riyadh time]}
- {expect: 2026-09-19T07:00, say: ["try Saturday at 10:30 am Seoul time please"]}
- {expect: 2026-09-18T14:30, say: [call me on Friday at 5 pm Shanghai time]}
- {expect: 2026-09-21T08:30, say: [Monday noon Tokyo time works for me]}
- {expect: 2026-09-22T05:00, say: [can we do 9 am Adelaide time on Tuesday]}
- {expect: 2026-09-19T09:30, say: [I am abroad so make it Saturday at 2 pm Brisbane time]}
- {expect: 2026-09-18T08:00, say: ["set up the demo for Friday 10:30 am Perth time"]}
- {expect: 2026-09-21T12:30, say: [my son can talk on Monday at 5 pm Sydney time]}
- {expect: 2026-09-22T15:30, say: [try Tuesday at noon Amsterdam time please]}
- {expect: 2026-09-19T11:30, say: [call me on Saturday at 9 am Athens time]}
- {expect: 2026-09-18T17:30, say: [Friday 2 pm Berlin time works for me]}
- {expect: 2026-09-21T15:00, say: ["can we do 10:30 am Dublin time on Monday"]}
- {expect: 2026-09-22T19:30, say: [I am abroad so make it Tuesday at 5 pm Istanbul time]}
- {expect: 2026-09-19T16:30, say: [set up the demo for Saturday noon Lisbon time]}
- {expect: 2026-09-18T12:30, say: [my son can talk on Friday at 9 am Madrid time]}
- {expect: 2026-09-21T16:30, say: [try Monday at 2 pm Moscow time please]}
- {expect: 2026-09-22T14:00, say: ["call me on Tuesday at 10:30 am Paris time"]}
- {expect: 2026-09-19T20:30, say: [Saturday 5 pm Rome time works for me]}
- {expect: 2026-09-18T15:30, say: [can we do noon Stockholm time on Friday]}
- {expect: 2026-09-21T12:30, say: [I am abroad so make it Monday at 9 am Warsaw time]}
- {expect: 2026-09-22T17:30, say: [set up the demo for Tuesday 2 pm Zurich time]}
- {expect: 2026-09-19T04:00, say: ["my son can talk on Saturday at 10:30 am Auckland time"]}
- {expect: 2026-09-19T08:30, say: [try Friday at 5 pm Honolulu time please]}
- {expect: 2026-09-21T15:30, say: [call me on Monday at noon SAST]}
- {expect: 2026-09-22T22:30, say: [Tuesday 9 am AKDT works for me]}
- {expect: 2026-09-20T00:30, say: [can we do 2 pm CDT on Saturday]}
- {expect: 2026-09-18T22:00, say: ["I am abroad so make it Friday at 10:30 am Mountain Time"]}
- {expect: 2026-09-22T01:30, say: [set up the demo for Monday 5 pm Atlantic Time]}
- {expect: 2026-09-23T00:30, say: [my son can talk on Tuesday at noon PDT]}
- {expect: 2026-09-19T10:30, say: [try Saturday at 9 am Gulf Standard Time please]}
- {expect: 2026-09-18T11:30, say: [call me on Friday at 2 pm HKT]}
- {expect: 2026-09-21T11:00, say: ["Monday 10:30 am Pakistan Standard Time works for me"]}
- {expect: 2026-09-22T17:00, say: [can we do 5 pm IST on Tuesday]}
- {expect: 2026-09-19T08:30, say: [I am abroad so make it Saturday at noon KST]}
- {expect: 2026-09-18T06:30, say: [set up the demo for Friday 9 am China Standard Time]}
- {expect: 2026-09-21T11:30, say: [my son can talk on Monday at 2 pm SGT]}
- {expect: 2026-09-22T07:00, say: ["try Tuesday at 10:30 am Japan Standard Time please"]}
- {expect: 2026-09-19T13:00, say: [call me on Saturday at 5 pm ACST]}
- {expect: 2026-09-18T09:30, say: [Friday noon AWST works for me]}
- {expect: 2026-09-21T04:30, say: [can we do 9 am AEST on Monday]}
- {expect: 2026-09-22T16:30, say: [I am abroad so make it Tuesday at 2 pm EEST]}
- {expect: 2026-09-19T15:00, say: ["set up the demo for Saturday 10:30 am BST"]}
- {expect: 2026-09-18T19:30, say: [my son can talk on Friday at 5 pm MSK]}
- {expect: 2026-09-21T15:30, say: [try Monday at noon CEST please]}
- {expect: 2026-09-22T02:30, say: [call me on Tuesday at 9 am NZST]}
- {expect: 2026-09-20T05:30, say: [Saturday 2 pm HST works for me]}
- {expect: 2026-09-18T16:00, say: ["can we do 10:30 am UTC on Friday"]}

guard:
- turns:
  - voice: I have Friday at 10 am or Friday at 4 pm. Which would you like?
  - caller: the earlier one
  booked: [Friday 10:00]
  refused: [Friday 16:00]
- turns:
  - caller: I need the meeting room tomorrow at 2 pm
  - voice: And until when?
  - caller: four
  booked: [tomorrow 14:00]
  refused: [tomorrow 16:00]
- turns:
  - caller: call next week, but only on weekdays
  booked: [2026-09-22T11:00]
  refused: [2026-09-26T11:00]
- turns:
  - caller: send the electrician tomorrow at 4 pm
  - voice: Where should he come?
  - caller: we are at 45 Lake Road
  booked: [tomorrow 16:00]
  refused: [Friday 16:00]

entity:
- turns:
  - caller: my email is ravi dash kumar at example dot com
  - voice: That is ravi-kumar@example.com, correct?
  - caller: yes
  heard: [email ravi-kumar@example.com]
  confirmed: [true]
