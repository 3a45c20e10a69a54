format: 1
variety: hi-latn
now: 2026-09-16T14:20  # Wednesday

due:
- kind: bound
  expect: 2026-09-16T19:00
  say:
  - saat baje ke baad hi karna mera phone locker me rehta hai
- kind: bound
  expect: 2026-09-17T07:00/2026-09-17T12:00
  say:
  - cylinder kal barah baje se pehle bhej dena
- kind: clock
  expect: 2026-09-16T21:00
  say:
  - raat nau baje phone kijiye dukaan badha ke aata hoon
- kind: clock
  expect: 2026-09-17T11:00
  say:
  - kal gyarah baje ka number laga do doctor sahab ke paas
- kind: clock
  expect: 2026-09-18T02:00
  say:
  - main BPO me hu mere ko kal raat 2 baje call karna tabhi break milega
- kind: correction
  expect: 2026-09-17T17:00
  say:
  - kal chaar baje karna nahi nahi paanch baje karna
- kind: correction
  expect: 2026-09-22T07:00/2026-09-22T22:00
  say:
  - somvar ko aa jao sorry mangalvar ko aa jao
- kind: date
  expect: 2026-10-01T07:00/2026-10-01T22:00
  say:
  - agle mahine ki pehli tareekh ko call kijiyega beta
- kind: date
  expect: 2026-10-03T12:00
  say:
  - 3 october ko dopahar 12 baje ka slot de dijiye
- kind: date
  expect: 2026-10-07T07:00/2026-10-07T22:00
  say:
  - mam mera follow up 7/10/2026 ko rakh dijiye
- kind: day
  expect: 2026-09-16T14:21/2026-09-16T22:00
  say:
  - mujhe aaj hi kisi senior se call karwao
- kind: day
  now: 2026-09-30T16:05
  expect: 2026-10-01T07:00/2026-10-01T22:00
  say:
  - theek hai sir kal laga lijiyega hum dukaan pe hi milenge
- kind: delay
  expect: 2026-09-16T14:50
  say:
  - aadhe ghante me call karna khana kha raha hu
- kind: delay
  now: 2026-09-16T23:30
  expect: 2026-09-17T00:15
  say:
  - bhai 45 min baad karna truck khali ho raha hai
- kind: delay
  now: 2026-09-30T16:05
  expect: 2026-10-07T07:00/2026-10-07T22:00
  say:
  - ek hafte baad puchh lena main partner se baat kar leta hu
- kind: fraction
  expect: 2026-09-18T12:45
  say:
  - parso paune ek baje bhej do ladke ko cash lene
- kind: fraction
  expect: 2026-09-19T18:30
  say:
  - shanivaar shaam sade 6 baje flat dikha dena
- kind: fraction
  now: 2026-09-20T12:10
  expect: 2026-09-20T20:30
  say:
  - aaj raat saade aath pe call kar lijiye aap
- kind: mixed
  expect: 2026-09-17T18:00
  say:
  - tomorrow shaam ko 6 baje connect karte hain
- kind: mixed
  expect: 2026-09-25T15:00
  say:
  - next Friday ko teen baje ka slot block kar dijiye
- kind: negation
  now: 2026-09-18T09:40
  expect: 2026-09-18T18:30
  say:
  - paanch baje tak main busy hoon saade chhe baje lagana
- kind: negation
  expect: 2026-09-21T07:00/2026-09-21T22:00
  say:
  - somvar ko karna kal to bilkul time nahi hai
- kind: no time
  expect: fallback
  say:
  - dhai kilo besan aur sawa kilo ghee likh lo
  - pehle meri poori baat sun to lo phir bolna
  - main apni wife ke saath joint account kholna chahta hu
- kind: no time
  now: 2026-09-18T09:40
  expect: fallback
  say:
  - flat number 1130 hai tower 5 sector baarah
- kind: no time
  now: 2026-09-16T23:30
  expect: fallback
  say:
  - achha ji rakhta hoon shubh ratri
- kind: part
  expect: 2026-09-16T19:00/2026-09-17T04:00
  say:
  - aaj raat ko baat karte hain mere husband bhi ghar pe honge
- kind: part
  now: 2026-09-16T23:30
  expect: 2026-09-17T04:00/2026-09-17T12:00
  say:
  - bhai sab so gaye hain ghar me subah karna
- kind: past only
  now: 2026-09-30T16:05
  expect: fallback
  say:
  - 12 tarikh ko paisa kat gaya tha mere khaate se
- kind: past only
  expect: fallback
  say:
  - do ghante pehle hi aapke colleague se baat hui thi
  - pichhle hafte complaint daali thi kuch nahi hua
- kind: past then future
  expect: 2026-09-17T07:00/2026-09-17T22:00
  say:
  - kal bank band tha isliye reh gaya kal pakka jama kara dunga
- kind: period
  expect: 2026-09-21T07:00/2026-09-30T22:00
  say:
  - is mahine ke aakhir me phone karna poora clear kar dunga
- kind: period
  now: 2026-12-30T11:15
  expect: 2027-01-04T07:00/2027-01-10T22:00
  say:
  - sir out of station hain aap agle saptah sampark kijiye
- kind: range
  expect: 2026-09-16T14:30
  say:
  - das pandrah minute baad kar lo na counter pe customer khada hai
- kind: range
  now: 2026-09-18T09:40
  expect: 2026-09-18T18:00
  say:
  - aaj shaam 6-7 baje ke beech technician bhej dijiye
- kind: spelling
  expect: 2026-09-16T14:50
  say:
  - adhe ghnte bad kro abi bike pe hu
- kind: spelling
  now: 2026-12-30T11:15
  expect: 2026-12-31T15:00
  say:
  - kal dophar 3bje bat krte h
- kind: vague
  expect: fallback
  say:
  - jab aapko time mile tab kar lijiyega
  - yaar dimaag mat khao baad me karna
- kind: weekday
  now: 2026-09-18T09:40
  expect: 2026-09-18T16:00
  say:
  - shukravar ko chaar baje kar lijiye baat
- kind: weekday
  expect: 2026-09-20T07:00/2026-09-20T22:00
  say:
  - hum itwaar ko ghar pe rahenge tabhi bhejiye mistri ko
- kind: weekday
  expect: 2026-09-22T07:00/2026-09-22T22:00
  say:
  - agle mangalwar ko cheque ready milega aapko

channel:
- expect: none
  say:
  - koi follow up nahi chahiye issue solve ho gaya
  - party interested nahi hai aage koi action nahi
  - Jab bhi mann bane aap hamein isi number pe call kar lijiyega.
  - galat number tha call back mat karna
  - Call karne ke liye shukriya Verma ji.
- expect: phone
  say:
  - patient ko report ke baare me callback dena hai
  - grahak ne bola lunch ke baad phone karo
  - Aap call mat kijiye, hum khud aapko phone kar lenge.
  - Koi baat nahi, aap drive kijiye, main thodi der mein laga leti hoon phone.
  - sham ko ek ghanti maarta hu aapko bhai
- expect: task
  say:
  - Main godown se stock check karwa leta hoon.
  - lab se report mangwa ke doctor ko dikhani hai
  - Payment link aapko SMS kar diya jayega.
  - customer ka address system me update karna hai
  - Aapki complaint technical team ko forward kar dungi.
  - Main courier wale ko phone karke parcel ka pata karti hoon.

guard:
- kind: across turns
  turns:
  - voice: "Test drive ke liye kaunsa din theek hai?"
  - caller: Sunday
  - voice: Time bata dijiye.
  - caller: dopahar me dedh baje
  booked: [2026-09-20T08:00:00Z]
- kind: across turns
  turns:
  - caller: parso bhej do order
  - voice: "Ji, kitne baje tak ghar pe koi milega?"
  - caller: saade gyarah baje bhejo
  booked: [2026-09-18T11:30:00]
- kind: across turns
  turns:
  - voice: "Aap kis tareekh ko jama karenge?"
  - caller: attharah tareekh ko
  - voice: "Amount kitna rahega?"
  - caller: chaar hazaar do sau
  - voice: "Reminder call kitne baje karein?"
  - caller: subah das baje
  booked: [18 September 10:00 AM]
- kind: agreed
  turns:
  - voice: "Kya main aapko kal subah saade das baje call kar loon?"
  - caller: haan ji kar lijiye
  booked: [tomorrow 10:30]
- kind: agreed
  turns:
  - voice: "Hamara executive somvar ko do baje aa jaye?"
  - caller: theek hai bhej do
  booked: [Monday at 2pm]
- kind: backchannel
  turns:
  - voice: Main aapko kal teen baje call kar sakti hoon.
  - caller: hmm
  refused: [tomorrow 3 pm]
- kind: backchannel
  turns:
  - voice: Shukravar ko baarah baje ek slot khali hai.
  - caller: acha
  refused: [2026-09-18T12:00:00]
- kind: corrected
  turns:
  - caller: shukravar subah das baje aaunga
  - voice: Theek hai, likh liya.
  - caller: sorry shukravar nahi shanivar
  booked: [2026-09-19T10:00:00]
- kind: corrected
  turns:
  - caller: aaj saat baje phone karo nahi nahi saade saat baje karo
  booked: [today 7:30 pm]
- kind: counter offer
  turns:
  - voice: "Shukravar subah technician bhej dein?"
  - caller: din to theek hai par dopahar ke time bhejna
  booked: [2026-09-18T14:00:00]
- kind: counter offer
  turns:
  - voice: "Kya aap 20 tareekh ko payment kar denge?"
  - caller: itni jaldi kaha se launga 27 tareekh ko karunga
  booked: [2026-09-27]
- kind: declined
  turns:
  - voice: "Parso teen baje ka slot de doon?"
  - caller: na ho payega bhaiya koi aur time batao
  refused: [parso 3 baje]
- kind: declined
  turns:
  - voice: "Kal baarah baje call kar loon?"
  - caller: ji nahi
  refused: [tomorrow 12:00]
- kind: excluded
  turns:
  - caller: kal phone mat karna ghar me pooja hai
  refused: [tomorrow 11am]
- kind: invented day
  now: 2026-09-18T09:40
  turns:
  - caller: mangalvar ko saade das baje aaungi checkup ke liye
  refused: [2026-09-21T10:30:00+05:30]
- kind: invented day
  turns:
  - caller: kal shaam chaar baje phone kijiye
  refused: [Friday 4pm]
- kind: invented time
  now: 2026-09-20T12:10
  turns:
  - caller: somvar ko call karo
  - voice: "Kis samay?"
  - caller: chaar baje
  refused: [2026-09-21T04:00:00+05:30]
- kind: invented time
  turns:
  - caller: shanivar ko dhai baje bhej dena carpenter
  refused: [Saturday 1:30 pm]
- kind: named
  now: 2026-12-30T11:15
  turns:
  - voice: "Renewal ke liye kab baat kar sakte hain?"
  - caller: do january ko barah baje karo
  booked: [2027-01-02T12:00:00]
- kind: named
  turns:
  - caller: kl sham 4 bje k bad kbhi b kr lena
  booked: [tomorrow at 5:30 PM]
- kind: named
  turns:
  - caller: agle hafte kisi bhi din call kar lo main Delhi me hi hoon
  booked: [agle hafte mangalvar 11 baje]
- kind: named
  turns:
  - caller: bees minute baad lagana bachche ko school se la rahi hoon
  booked: [in 20 minutes]
- kind: no time
  now: 2026-09-18T18:30
  turns:
  - caller: good evening ji mera plan upgrade kar do
  refused: [today 7pm]
- kind: no time
  turns:
  - voice: "Aapko kab phone karein?"
  - caller: jab aapka mann kare
  refused: [Friday 2pm]
- kind: past mention
  turns:
  - voice: Aapki kisht pending dikh rahi hai.
  - caller: maine somvar ko hi bhar di thi
  refused: [2026-09-21T11:00:00]
- kind: past mention
  turns:
  - caller: parso gyarah baje engineer aaya tha par net theek nahi hua
  refused: [day after tomorrow at 11 AM]
- kind: second option
  turns:
  - voice: Do slot hain, kal das baje ya parso chaar baje.
  - caller: dusra wala theek rahega
  booked: [2026-09-18T16:00:00]
- kind: superseded
  turns:
  - voice: "Somvar gyarah baje theek hai?"
  - caller: haan theek hai
  - voice: Main note kar rahi hoon.
  - caller: oh sorry madam saade baarah kar dijiye
  refused: [Monday 11:00]
- kind: superseded
  turns:
  - caller: kal das baje kar lena
  - voice: Ji, kal das baje.
  - caller: nahi ek baje karna das baje main bank me rahunga
  refused: [tomorrow 10am]
- kind: with distractor
  turns:
  - caller: pichhli baar 2 tarikh ko dikhaya tha ab 23 tarikh ko sawa das baje ka number de do
  - voice: "Bachche ki umar?"
  - caller: paanch saal
  booked: [23 September at 10:15]
- kind: with distractor
  turns:
  - caller: kal raat aath baje table chahiye
  - voice: "Kitne log honge?"
  - caller: chhe
  booked: [tomorrow 8pm]
- kind: wrong zone or year
  now: 2026-12-30T11:15
  turns:
  - caller: paanch january ko das baje phone kijiye naya order dena hai
  refused: [2026-01-05T10:00:00]

entity:
- kind: code
  turns:
  - voice: Booking code boliye.
  - caller: R T paanch do nau saat
  - voice: "R T 5 2 9 7, theek?"
  - caller: haan theek hai
  heard: [code RT5297]
  confirmed: [true]
- kind: email
  turns:
  - caller: meri mail id hai imran.q82@example.com
  - voice: "imran dot q 8 2 at the rate example dot com, theek hai?"
  - caller: ji haan
  heard: [email imran.q82@example.com]
  confirmed: [true]
- kind: misheard
  turns:
  - voice: "Aapka contact number?"
  - caller: aath do nau chhe ek saat zero chaar teen paanch
  - voice: "8296160435, theek hai?"
  - caller: haan haan theek hai
  heard: [phone 8296170435]
  confirmed: [false]
- kind: none
  turns:
  - caller: do sau pachaas bori cement aur 40 bundle sariya chahiye
  - voice: "250 bori aur 40 bundle, theek?"
  - caller: haan bhej do
  heard: []
  confirmed: []
- kind: none
  turns:
  - voice: "Kitna jama karenge?"
  - caller: baarah hazaar paanch sau de dunga
  - voice: "12500 rupaye, sahi?"
  - caller: haan
  heard: []
  confirmed: []
- kind: phone
  turns:
  - voice: "Kis number pe call karein?"
  - caller: ninyanve bayalis pachpan atharah tees
  - voice: Main dohra deti hoon, 99 42 55 18 30.
  - caller: barobar hai
  heard: [phone 9942551830]
  confirmed: [true]

calls:
- kind: declined offer
  turns:
  - voice: Namaste, aapke liye ek pre-approved credit card hai.
  - caller: nahi chahiye bhai
  - voice: "Kya main aapko kal gyarah baje call karke detail samjha doon?"
  - caller: nahi bilkul nahi dobara phone mat karna
  - voice: Ji theek hai, aapke samay ke liye dhanyavaad.
  follow_ups: []
  unbooked: 0
- kind: fallback
  now: 2026-09-30T16:05
  turns:
  - caller: mujhe kal jo parcel mila usme ek item kam tha
  - voice: "Kaunsa item nahi mila?"
  - caller: charger nahi tha dabbe me
  - tool: check with the warehouse about the missing charger
  - voice: Main warehouse se check karwati hoon.
  - caller: ji karwa dijiye
  follow_ups: [task 2026-10-01T11:00]
  unbooked: 0
- kind: one
  turns:
  - voice: "Namaste, main Sahyog Finance se Ritu bol rahi hoon. Kya Manoj ji se baat ho rahi hai?"
  - caller: haan bol raha hu par main bus me hu
  - voice: "Aapke liye kaunsa samay theek rahega?"
  - caller: kal shaam saade chhe baje kar lena
  - tool: customer ko kal shaam saade chhe baje call karna hai
  - voice: Ji, main aapko kal shaam saade chhe baje call karungi.
  - caller: theek hai
  follow_ups: [phone 2026-09-17T18:30]
  unbooked: 0
- kind: promised without tool
  turns:
  - caller: sofa ka catalogue chahiye tha
  - voice: Main aapko catalogue WhatsApp pe bhej dungi.
  - caller: aur shukravar ko paanch baje call kar lena
  - tool: call the customer on Friday at 5 pm
  - voice: Ji, shukravar paanch baje aapko call karungi.
  - caller: ok bye
  follow_ups: [phone 2026-09-18T17:00]
  unbooked: 1
- kind: refused and forgotten
  now: 2026-09-20T12:10
  turns:
  - caller: mera broadband baar baar band ho raha hai
  - voice: Asuvidha ke liye khed hai.
  - caller: kisi engineer se baat karwao par kal mat karna main travel karunga
  - tool: engineer kal 2 baje customer ko call karega
  - voice: Hamare engineer aapko phone karenge.
  - caller: dekho bhai bhoolna mat
  follow_ups: []
  unbooked: 1
- kind: two commitments
  turns:
  - voice: Good afternoon, Suraksha Insurance se Aman bol raha hoon.
  - caller: haan policy ka brochure aaj paanch baje mail kar do
  - voice: "Ji. Aur baat kab kar sakte hain?"
  - caller: call shanivar ko baarah baje karna
  - tool: aaj 5 baje brochure email karna hai aur shanivar 12 baje customer ko call karna hai
  - voice: Main aaj paanch baje brochure mail kar dunga aur shanivar baarah baje aapko call karunga.
  - caller: badhiya
  follow_ups: [task 2026-09-16T17:00, phone 2026-09-19T12:00]
  unbooked: 0
