format: 1
variety: hi-latn
now: 2027-02-04T15:10   # Thursday

due:
- expect: 2027-02-05T11:30
  say:
  - bhaiya router wale ko kal saade gyarah baje bhej dena
  - kal subah 11.30 pe call karo na
  - shukravar ko sadhe gyara bje theek rahega
  - kal subah saade das nahi saade gyarah baje
- expect: 2027-02-06T18:15
  say:
  - parson shaam sawa chhe baje flat dikha do
  - shanivaar ko sava 6 baje aa jaunga site pe
  - saturday evening chhe bajkar pandrah minute pe
  - 6 tareekh ko sham 6:15 pe rakh lijiye
- expect: 2027-02-04T15:25
  say:
  - billing counter pe hu pandrah minute baad lagana
  - 15 min me call karo yaar
  - pandrah bees minute mein phone kar lena
- expect: 2027-02-04T17:40
  say:
  - dhai ghante baad karna abhi OT ke bahar hoon
  - aaj paanch bajke chalis minute par
- expect: 2027-02-04T15:40
  say:
  - thodi der mein call kijiye gaadi chala raha hu
  - aadhe ghante me puch lena light green hui ya nahi
- expect: 2027-02-04T15:10
  say:
  - haan to abhi call karwao apne senior se
- expect: 2027-02-04T20:00
  say:
  - aaj raat ko baat karte hain wife se puch lunga
  - aath baje karna madam
- expect: 2027-02-04T21:30
  say:
  - aaj saade nau baje phone lagao
  - raat ko 9:30 baje free hota hu tab karna
- expect: 2027-02-05T00:00
  say:
  - aaj raat barah baje call karna tabhi shift khatam hogi
- expect: 2027-02-05T14:00
  say:
  - kal dopahar mein TPA wale se baat karwa dena
  - kal lunch ke baad try karo
  - kal do se paanch ke beech ghar pe rahunga tab bhejo
- expect: 2027-02-05T10:00
  say:
  - kal savere phone kar dijiyega
  - aaj mat karo kal subah karna
  - subah das baje call karna ji
- expect: 2027-02-07T11:00
  say:
  - itwaar ko aa jaiye agreement leke
  - teen din baad call karna
  - is sunday ko baat kar lenge
- expect: 2027-02-08T15:45
  say:
  - somvar paune chaar baje MRI ka slot de do
  - monday ko teen bajkar paintalis minute pe
  - aath february ko dopahar paune char baje
  - mangalvar paune chaar baje sorry mangalvar nahi somvar
- expect: 2027-02-09T18:00
  say:
  - mangalwar shaam ko renewal ki baat karte hai
  - pichle hafte bhi bola tha ab tuesday ko 6 baje call karna
- expect: 2027-02-11T12:00
  say:
  - guruvar ko barah baje aaunga checkup ke liye
  - gyarah tarikh dopahar 12 baje
  - veervar ko 12 baje kar lo ji
- expect: 2027-02-12T16:00
  say:
  - next friday chaar baje token amount ki baat karenge
  - agle hafte shukrawar ko shaam 4 baje
- expect: 2027-03-02T11:00
  say:
  - do tarikh ko call karna premium tab bharunga
  - 2 march ko yaad dila dena
- expect: 2027-02-14T11:00
  say:
  - das din baad phone karna gaon ja raha hu
  - chaudah farvari ko baat karte hain
- expect: 2027-02-25T11:00
  say:
  - teen hafte baad call kijiye possession ke liye
- expect: 2027-02-05T11:00
  say:
  - mujhe kal skin wale doctor ka appointment chahiye tha
  - kal kar lena na bhai
- expect: 2027-02-06T11:00
  say:
  - kal nahi parso
- expect: 2027-02-06T02:00
  say:
  - kal raat do baje call karna night duty pe rahunga
- expect: 2027-02-05T19:00
  say:
  - kal saat baje ke baad ghar pe milunga
  - 3 bhk dekhna hai 80 lakh tak kal shaam saat baje call karo
  - kal saat baje mummy ke saath aaunga
- expect: 2027-02-04T18:00/2027-02-04T19:00
  say:
  - aaj shaam saat baje se pehle net chalu karwao
  - aaj 7 baje tak approval bata dena
- expect: 2027-02-09T07:00/2027-02-09T22:00
  say:
  - mangalvar tak claim ka status bata dijiye
  - budhwar se pehle call kar dena
- expect: 2027-02-06T07:00/2027-02-07T22:00
  say:
  - weekend pe call karna society dekhne chalenge
- expect: 2027-02-08T07:00/2027-02-14T22:00
  say:
  - agle hafte kabhi bhi phone kar lo
- expect: 2027-02-21T07:00/2027-02-28T22:00
  say:
  - mahine ke aakhir mein call karna recharge tab karunga
- expect: 2027-04-01T07:00/2027-04-07T22:00
  say:
  - april ke pehle hafte mein policy ki baat karna
- expect: 2027-02-05T16:30
  say:
  - kal dubai time dopahar teen baje call karna
- expect: 2027-02-04T19:10/2027-02-04T21:00
  now: 2027-02-04T19:10
  say:
  - aaj shaam ko hi call kar lena
- expect: 2027-02-10T08:30
  say:
  - budhwar subah saadhe aath baje sugar test ke liye aaunga
  - umm wednesday morning 8:30 bje rakh do ji
  - das february ko savere sade aath baje
- expect: 2027-02-05T13:30
  say:
  - kal dedh baje chabi lene aa jaunga
  - kl dopahar 1:30 bje call kr dena
  - aaj to nahi ho payega kal derh baje karo
- expect: fallback
  say:
  - kal call mat karna shaadi mein hu
  - baad me karna yaar
  - jab time mile tab call kar lena
  - registry hone ke baad baat karenge
  - biopsy ki report aane ke baad phone karna
  - kal technician aaya tha kuch nahi kiya usne
  - 31 april ko call karna
  - aaj subah das baje call karo
  - abhi meeting mein busy hu
  - speed sirf 20 mbps aa rahi hai
  - sunday ko call mat karna

quiet:
- good afternoon sir main hospital se bol rahi hu
- mera plan upgrade kar do
- sum insured saade saat lakh hai
- do bedroom ek hall ka flat hai
- bete ke saath joint policy hai
- mera number 9312570846 hai
- kalyan wali branch mein file hai
- pehla wala option sahi hai
- arey meri dikkat to sun lo
- paanch sau ninyanve wala pack chahiye

channel:
- expect: phone
  say:
  - main aapko somvar ko call karti hu
  - hamari claims team aapko phone karegi
  - mujhe raat aath baje ke baad call karna
  - site visit ke liye aapko call aa jayega
  - customer ko kal callback karna hai
  - doctor sahab aapko khud phone karenge
  - bill ke baare mein koi aapko call karega
- expect: task
  say:
  - discharge summary mail kar denge
  - main builder ko call karke rate puchta hu
  - router badalne ke liye engineer bhejna hai
  - refund process karwa dungi
  - TPA se approval check karna hai
  - main garage ko phone karunga estimate ke liye
  - iska kuch karte hain
- expect: none
  say:
  - aage se mujhe call mat karna
  - customer khud call karega hume
  - koi follow up nahi chahiye
  - call karne ke liye shukriya
  - net chal gaya hai callback ki zarurat nahi
  - dobara phone mat kijiye policy nahi leni

guard:
- turns:
  - voice: installation kitne baje karwana hai
  - caller: saade teen
  - voice: aur kis din
  - caller: somvar
  booked: [Monday 15:30, somvar dopahar saade teen baje]
  refused: [2027-02-04T15:30, 2027-02-08T15:00]
- turns:
  - caller: haan to aap aisa karo
  - caller: mangalvar ko
  - caller: matlab shaam mein
  - caller: saat baje call kar lo
  booked: [2027-02-09T19:00]
  refused: [2027-02-09T07:00, aaj shaam saat baje]
- turns:
  - caller: kal das baje ultrasound rakh do
  - voice: ji kal das baje
  - caller: nahi nahi paune gyarah kar do
  booked: ["2027-02-05T10:45:00+05:30"]
  refused: [kal subah 10 baje, 2027-02-05T11:15]
- turns:
  - voice: "sir sunday gyarah baje site visit rakh du?"
  - caller: done pakka
  booked: [2027-02-07T11:00]
  refused: [Saturday 11:00]
- turns:
  - voice: "kal chaar baje advisor call kar le?"
  - caller: chaar baje to meri meeting hai
  refused: [2027-02-05T16:00]
- turns:
  - voice: "shanivar subah nau baje engineer aa jaye?"
  - caller: nau baje jaldi hai barah baje bhejo
  booked: [शनिवार दोपहर बारह बजे]
  refused: [2027-02-06T09:00, 2027-02-05T12:00]
- turns:
  - voice: "do slot hain, kal do baje ya somvar paanch baje?"
  - caller: pehla wala de do
  booked: [tomorrow 14:00]
  refused: [2027-02-08T17:00, 2027-02-05T17:00]
- turns:
  - voice: "mangalvar das baje aayenge ya budhvar teen baje?"
  - caller: budhvar wala theek hai
  booked: [2027-02-10T15:00]
  refused: [2027-02-09T10:00, Wednesday 10:00]
- turns:
  - voice: "call kal gyarah baje karu ya parso chaar baje?"
  - caller: haan haan
  refused: [2027-02-05T11:00, parso shaam 4 baje]
- turns:
  - caller: kal shaam saade chhe baje owner se milwa do
  - voice: kal owner shehar mein nahi hain
  - caller: to parso same time rakh lo
  booked: [2027-02-06T18:30]
  refused: [2027-02-05T18:30, 2027-02-06T11:00]
- turns:
  - caller: 15 tarikh ko meri chhutti hai tab rakh lo medical
  - voice: time bata dijiye
  - caller: us din subah aath baje
  booked: [15 February 08:00]
  refused: [2027-02-05T08:00, 2027-02-15T20:00]
- turns:
  - voice: aapki physiotherapy budhvar shaam paanch baje rakh rahi hu
  - caller: ji theek hai
  booked: ["2027-02-10T17:00:00+05:30"]
  refused: ["2027-02-10T17:00:00Z"]
- turns:
  - voice: "main kal barah baje call karu?"
  - caller: achha
  refused: [2027-02-05T12:00]
- turns:
  - voice: "namaste, somvar gyarah baje renewal ki baat kar sakte hain?"
  - caller: haan boliye kaun
  refused: [Monday 11:00]
- turns:
  - voice: "kal teen baje ka slot khali hai. Pehle ye bataiye, aap Rakesh ji bol rahe hain?"
  - caller: haan main Rakesh bol raha hu
  refused: [2027-02-05T15:00]
- turns:
  - caller: sunday chaar baje flat dekhne aaunga
  - voice: "ji, 2 BHK na?"
  - caller: nahi 3 BHK
  booked: [ravivar shaam chaar baje]
  refused: [2027-02-07T15:00, 2027-02-07T14:00]
- turns:
  - caller: gaadi ka accident parso shaam chhe baje hua tha
  - voice: ji claim number mil gaya hai
  - caller: haan mil gaya
  refused: [2027-02-06T18:00, aaj shaam 6 baje]
- turns:
  - caller: shanivar ek baje technician bhejna
  - voice: address bata dijiye
  - caller: makaan number 5 gali number 3 shastri nagar
  booked: [2027-02-06T13:00]
  refused: [2027-02-06T17:00, 2027-02-06T15:00]
- turns:
  - caller: cashless ka kya scene hai batao
  - voice: main pata karke batati hu
  - caller: jab ho sake call kar dena
  refused: [tomorrow 11:00, 2027-02-04T18:00]
- turns:
  - caller: somvar subah call karna
  booked: [2027-02-08T09:00, Monday 10:30]
  refused: [2027-02-08T15:00, 2027-02-08T05:00]
- turns:
  - caller: kal call karo lekin do se chaar ke beech mat karna
  booked: [2027-02-05T11:00, kal shaam 6 baje]
  refused: [2027-02-05T15:00]
- turns:
  - caller: chhe baje ke aas paas phone kar lena
  booked: [2027-02-04T18:00, 2027-02-04T17:50]
  refused: [2027-02-04T18:40, 2027-02-05T18:00]
- turns:
  - caller: router restart kar raha hu chalis minute baad call karo
  booked: [2027-02-04T15:50]
  refused: [2027-02-04T15:20, 2027-02-05T15:50]
- turns:
  - voice: "mangalvar dedh baje doctor se mil lenge?"
  - caller: time theek hai bas din budhvar kar do
  booked: [Wednesday 13:30]
  refused: [2027-02-09T13:30]

entity:
- turns:
  - caller: number note karo nau teen ek do paanch saat shunya aath chaar chhe
  - voice: "9312570846, sahi hai?"
  - caller: haan sahi hai
  heard: [phone 9312570846]
  confirmed: [true]
- turns:
  - caller: mera mobile saat double nau do triple chaar ek zero teen hai
  - voice: saat nau nau do chaar chaar chaar ek zero teen theek hai
  - caller: ji bilkul
  heard: [phone 7992444103]
  confirmed: [true]
- turns:
  - caller: email hai manoj dot tiwari at the rate example dot com
  - voice: "manoj.tiwari@example.com, sahi?"
  - caller: haan ji
  heard: [email manoj.tiwari@example.com]
  confirmed: [true]
- turns:
  - caller: meri mail id farheen at the rate example dot com hai
  - voice: "farhan@example.com, theek hai?"
  - caller: nahi galat hai
  heard: [email farheen@example.com]
  confirmed: [false]
- turns:
  - caller: claim number hai C M saat teen aath ek paanch
  - voice: "CM73815, yahi na?"
  - caller: haan yahi
  heard: [code CM73815]
  confirmed: [true]
- turns:
  - caller: broker ka number 88265 90317 hai
  - voice: ji note kar liya aur kuch
  - caller: nahi bas
  heard: [phone 8826590317]
  confirmed: [false]
- turns:
  - caller: attendant ka number 9654120873 hai
  - voice: "9654120837, sahi hai?"
  - caller: nahi 9654120873
  - voice: "sorry, 9654120873?"
  - caller: haan ab theek hai
  heard: [phone 9654120873, phone 9654120873]
  confirmed: [false, true]
- turns:
  - caller: phone number likho nabbe gyarah battis pachpan chaubis
  - voice: "9011325524, correct?"
  - caller: haan correct
  heard: [phone 9011325524]
  confirmed: [true]

calls:
- turns:
  - caller: net baar baar ja raha hai aaj raat nau baje call karna
  - tool: customer ko aaj raat 9 baje call karna hai
  - voice: ji main aapko aaj raat nau baje call karunga
  follow_ups: [phone 2027-02-04T21:00]
  unbooked: 0
- turns:
  - caller: somvar do baje phone karna
  - tool: customer ko kal 2 baje call karna hai
  - tool: customer ko somvar 2 baje call karna hai
  - voice: main aapko somvar do baje call karungi
  follow_ups: [phone 2027-02-08T14:00]
  unbooked: 0
- turns:
  - caller: jab aapko theek lage call kar lena
  - tool: customer ko wapas call karna hai
  - voice: ji hum aapko call karenge
  follow_ups: [phone 2027-02-05T11:00]
  unbooked: 0
- turns:
  - caller: kal call mat karna dialysis hai
  - tool: patient ko kal subah 11 baje call karna hai
  - voice: main aapko kal subah gyarah baje call karungi
  follow_ups: []
  unbooked: 1
- turns:
  - caller: project ke baare mein sunday shaam paanch baje call karo
  - voice: main aapko sunday paanch baje call karunga. Brochure bhi WhatsApp kar dunga.
  - caller: theek hai
  follow_ups: []
  unbooked: 2
- turns:
  - caller: premium ki receipt kal barah baje bhej dena
  - tool: kal dopahar 12 baje premium ki receipt bhejni hai
  - voice: ji main kal barah baje receipt bhej dungi
  follow_ups: [task 2027-02-05T12:00]
  unbooked: 0
- turns:
  - voice: "kya main aapko shanivar ko call kar lu?"
  - caller: nahi rehne do main khud call kar lunga
  - tool: customer khud hume call karega
  - voice: theek hai sir dhanyavaad
  follow_ups: []
  unbooked: 0
- turns:
  - caller: agle hafte call karna tab soch ke bataunga
  - tool: customer ko call back karna hai
  - voice: ji main aapko agle hafte call karti hu
  follow_ups: [phone 2027-02-08T07:00/2027-02-14T22:00]
  unbooked: 0
- turns:
  - voice: "mangalvar saade chaar baje call karu?"
  - caller: haan ji chalega
  - tool: call the customer on Tuesday at 4:30 pm
  - voice: main aapko mangalvar saade chaar baje call karungi. Main lab se report bhi check kar lungi.
  follow_ups: [phone 2027-02-09T16:30]
  unbooked: 1
- turns:
  - caller: parso gyarah baje call karna
  - tool: customer ko parso 11 baje call karna hai
  - caller: ek kaam karo parso nahi somvar ko gyarah baje karna
  - tool: customer ko somvar 11 baje call karna hai
  - voice: ji somvar gyarah baje aapko call karunga
  follow_ups: [phone 2027-02-08T11:00]
  unbooked: 0
