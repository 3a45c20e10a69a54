format: 1
variety: hi-latn
now: 2026-11-12T15:10  # Thursday

due:
- expect: 2026-11-12T15:15
  say:
  - bhai signal pe khada hu paanch minat me lagana
  - 5 min baad karna plz
- expect: 2026-11-12T15:40
  say:
  - customer baitha hai thodi der baad call karo
  - aadhe ghante mein try kar lena sir
- expect: 2026-11-12T17:40
  say:
  - dhai ghante baad train se utrunga tab karna
- expect: 2026-11-12T16:25
  say:
  - sawa ghante mein phone kijiye
- expect: 2026-11-12T15:10
  say:
  - manager se bolo abhi ke abhi call kare
- expect: 2026-11-12T18:00
  say:
  - aaj shaam ko baat karte hain madam
  - abhi busy hu 6 baje ke baad karna
  - aaj sham chhe bje
- expect: 2026-11-12T21:00
  say:
  - nau baje karna dukaan badha ke baat karunga
  - aaj raat 9 baje husband aa jayenge tab kar lena
- expect: 2026-11-12T18:00/2026-11-12T19:00
  say:
  - aaj shaam saat baje se pehle dawai pahuncha dena
- expect: 2026-11-13T01:00
  say:
  - aaj raat ek baje cab bhej dena airport ke liye
- expect: 2026-11-13T11:00
  say:
  - yaar kal kar lo na call
  - ji mujhe kal ka slot chahiye tha dentist ka
  - gyarah baje phone kijiyega
- expect: 2026-11-13T14:00
  say:
  - kal dopahar mein bhej do plumber ko
  - kal lunch ke baad ring karna
  - kal do se teen ke beech ghar pe hi hu
- expect: 2026-11-13T20:00
  say:
  - kal raat ko phone kar lijiye
- expect: 2026-11-13T08:45
  say:
  - kal subah paune nau baje sample lene aa jana
  - kl subh 8.45 pe call krna
  - kal aath bajke paintalis minute pe
- expect: 2026-11-13T18:30
  say:
  - kal sadhe chhe baje office se nikalunga tabhi call karna
  - kal 5 baje nahi nahi sorry 6:30 kar do
  - subah nahi ho payega kal evening saade chah baje karo
- expect: 2026-11-14T11:00
  say:
  - parson kar lena bhaisahab
  - do teen din mein payment daal deta hu
  - shaniwar ko aata hu branch
- expect: 2026-11-14T10:00
  say:
  - parso savere baat karenge
  - kal to shaadi mein hu parso subah karna
- expect: 2026-11-15T13:30
  say:
  - itwar ko dedh baje test drive rakh do
  - is sunday dopahar 1:30 pe hum chaar log aayenge
- expect: 2026-11-16T16:15
  say:
  - somwar sawa chaar baje principal madam se milna hai
  - monday ko 4 bajkar 15 minute pe
  - shanivar sava char baje nahi ruko somvar kar do
- expect: 2026-11-17T12:00
  say:
  - agle mangalwar barah baje
  - maine kal bhi bataya tha ki mangalvar 12 baje call karo
- expect: 2026-11-20T15:00
  say:
  - next friday teen baje ka kar do
  - bees tareekh ko dopahar 3 baje
  - 20/11 ko 3 pm pe aa jaunga
- expect: 2026-11-12T17:00
  say:
  - guruvar shaam paanch baje call kar lijiye
- expect: 2026-11-19T10:00
  say:
  - guruwar subah das baje aana
- expect: 2026-11-26T11:00
  say:
  - do hafte baad puchh lena
  - chhabbis november ko call kariye
- expect: 2026-12-07T11:00
  say:
  - 7 tarik ko emi bhar dunga pakka
  - saat december ko phone karna ji
- expect: 2027-01-05T17:00
  say:
  - paanch janvari ko shaam 5 baje
- expect: 2026-11-18T00:00/2026-11-18T23:59
  say:
  - budhwar tak documents de dunga
- expect: 2026-11-16T00:00/2026-11-16T23:59
  say:
  - mangalwar se pehle geyser theek karwa do
- expect: 2026-11-14T07:00/2026-11-15T22:00
  say:
  - weekend pe call karo yaar
- expect: 2026-11-16T07:00/2026-11-22T22:00
  say:
  - agle hafte kisi din baat kar lete hai
- expect: 2026-11-21T07:00/2026-11-30T22:00
  say:
  - is mahine ke end mein karwa lunga renewal
- expect: 2026-12-01T07:00/2026-12-07T22:00
  say:
  - agle mahine ke pehle hafte mein phone karna
- expect: 2026-11-13T19:30
  say:
  - kal subah 9 baje EST pe call kar lena
- now: 2026-11-13T02:30
  expect: 2026-11-14T12:00
  say:
  - kal dopahar barah baje baat karwana
- now: 2026-11-13T07:20
  expect: 2026-11-13T09:30
  say:
  - saade nau baje lagao
- now: 2026-11-13T10:40
  expect: 2026-11-13T10:40/2026-11-13T12:00
  say:
  - aaj subah hi call karwa do
- expect: 2026-11-12T16:00
  say:
  - pachaas minute baad karna bhaiya
  - chaar baje kar lo abhi class chal rahi hai
- expect: 2026-11-14T07:00
  say:
  - parso subah tadke gaadi bhej dena
  - saturday subah saat baje
- expect: 2026-11-18T17:25
  say:
  - budhvaar shaam paanch bajkar pachchees minute pe
  - atharah tarikh ko 5:25 pe aa jaungi
- expect: 2026-11-15T18:00
  say:
  - dekho bhai 2500 ki kist hai mujhe pata hai tum ravivar shaam ko call karo
  - sunday karib chhe baje sham ko
- expect: 2026-11-22T11:00
  say:
  - das din baad call kijiyega
  - 22 nov ko aa jaunga ji
- expect: fallback
  say:
  - kal call mat kijiyega please
  - baad me dekhenge yaar
  - jab aapko time mile kar lena
  - bonus milne ke baad call karo
  - papa se baat hone ke baad batata hu
  - abhi drive kar raha hu
  - parso hi to payment kiya tha maine
  - 30 february ko call karna
  - aaj subah 10 baje kar lena
  - somvar ko nahi ho payega
  - ek second bhaiya

quiet:
- good afternoon sir ji kaise ho
- mummy ke saath aaunga
- mera address update kar do bhai
- pehle meri poori baat sun lo
- dhai lakh ka loan chahiye
- teen plate idli aur do chai
- 8826401957 pe whatsapp hai mera
- kalyan branch se shyam bol raha hu
- kala wala cover saade paanch sau ka hai
- teesra option samjha dijiye

channel:
- expect: phone
  say:
  - main aapko somvar ko call back karti hu
  - hamare senior aapko phone karenge refund ke baare mein
  - mujhe 7 ke baad ring kar dena
  - customer ko parso dobara call karna hai
  - doctor sahab khud aapko call kar lenge
  - theek hai sir thodi der mein aapko phone lagata hu
  - admission team ki taraf se aapko call aayega
- expect: task
  say:
  - aapko payment link sms kar deta hu
  - main bank ko call karke status check karungi
  - refund ki request daalni hai
  - fees structure mail kar denge
  - delivery boy ko phone karunga main
  - stock ka store se pata karna hai
  - iska kuch karte hain sir
- expect: none
  say:
  - ab dubara call mat karna mujhe
  - customer khud call karega hume
  - koi follow up nahi chahiye
  - call karne ke liye shukriya
  - callback ki zarurat nahi hai
  - mujhe phir kabhi phone nahi karna

guard:
- turns:
  - voice: "Kitne baje ka slot chahiye?"
  - caller: saade gyarah baje
  - voice: "Aur kis din?"
  - caller: mangalwar
  booked: [Tuesday 11:30]
  refused: [2026-11-13T11:30, 2026-11-17T11:00]
- turns:
  - caller: haan to aisa karo
  - caller: parso
  - caller: matlab shaam ko
  - caller: saat baje aa jao
  booked: [2026-11-14T19:00, परसों शाम सात बजे]
  refused: [2026-11-14T07:00, aaj shaam 7 baje]
- turns:
  - caller: somvar ko bhej do technician
  - voice: "Somvar ko kis time?"
  - caller: 2
  - voice: Theek hai, do baje.
  - caller: sorry do nahi dhai kar do
  booked: ["2026-11-16T14:30:00+05:30"]
  refused: [Monday 14:00, 2026-11-13T14:30]
- turns:
  - caller: kal 5 baje tak busy hu uske baad kabhi bhi kar lena
  booked: [2026-11-13T18:00]
  refused: [kal 3 baje, 2026-11-13T11:00]
- turns:
  - caller: itwar ko mat karna call
  - voice: "Ji, to kab karu?"
  - caller: somwar subah kar lena
  booked: [Monday 10:00, 2026-11-16T09:00]
  refused: [2026-11-15T10:00, 2026-11-16T05:00]
- turns:
  - voice: "Kal 11 baje pickup karwa du?"
  - caller: 11 baje to college mein rahungi 4 baje ho sakta hai kya
  - voice: Ji ho jayega.
  booked: [kal shaam 4 baje]
  refused: [2026-11-13T11:00, 2026-11-12T16:00]
- turns:
  - voice: "Shanivar 10 baje ya somvar 6 baje, kaunsa theek rahega?"
  - caller: pehla wala
  booked: [2026-11-14T10:00]
  refused: [Monday 18:00, 2026-11-14T18:00]
- turns:
  - voice: "Mangalvar 12 baje khali hai aur budhvar 3 baje. Kaunsa rakhu?"
  - caller: budhvar wala rakh do
  booked: [Wednesday 15:00]
  refused: [2026-11-17T12:00, 2026-11-17T15:00]
- turns:
  - voice: "Aap kal 1 baje aayenge ya 5 baje?"
  - caller: haan haan
  refused: [2026-11-13T13:00, tomorrow 17:00]
- turns:
  - caller: shanivar ko 3 baje demo rakh lo
  - voice: Maaf kijiye, shanivar full hai.
  - caller: to fir ravivar ko same time
  booked: [Sunday 15:00]
  refused: [2026-11-14T15:00, 2026-11-15T03:00]
- turns:
  - voice: Aapki gaadi 19 November ko ready hogi.
  - caller: theek hai usi din shaam 6 baje lene aaunga
  booked: [2026-11-19T18:00, 19 November 6 pm]
  refused: [2026-11-12T18:00, 2025-11-19T18:00]
- turns:
  - voice: Counsellor aapko somvar saade paanch baje call karenge.
  - caller: ekdum perfect
  booked: [somvar shaam 5:30, "2026-11-16T12:00:00Z"]
  refused: ["2026-11-16T17:30:00Z", 2026-11-16T17:00]
- turns:
  - voice: "Kal subah 9 baje engineer bhej du?"
  - caller: arre us time to main duty pe hota hu
  refused: [2026-11-13T09:00]
- turns:
  - voice: Parso 12 baje ka appointment mil raha hai.
  - caller: achha
  refused: [parso 12 baje]
- turns:
  - voice: Namaste, kal 4 baje ki site visit ke liye call kiya hai.
  - caller: haan boliye
  refused: [2026-11-13T16:00]
- turns:
  - caller: mangalwar 1 baje delivery karwa do
  - voice: "Mangalwar 1 baje, ghar ke address pe?"
  - caller: nahi ghar pe nahi office pe bhejna
  booked: [2026-11-17T13:00]
  refused: [2026-11-13T13:00, Tuesday 11:00]
- turns:
  - caller: pichhle somvar 10 baje aaya tha branch mein 5 hazaar jama kiye the
  - voice: Ji, entry dikh rahi hai.
  - caller: bas wahi puchna tha
  refused: [Monday 10:00, 2026-11-13T17:00]
- turns:
  - caller: ravivar subah 7 baje taxi chahiye
  - voice: "Kitne log hain?"
  - caller: paanch
  booked: ["2026-11-15T07:00:00+05:30"]
  refused: [2026-11-15T17:00, 2026-11-15T05:00]
- turns:
  - caller: good morning ji mera recharge fail ho gaya
  - voice: Main dekh leti hu.
  - caller: jab ho sake call kar dena
  refused: [kal subah 10 baje, 2026-11-13T11:00]
- turns:
  - caller: budhwar ko 4 baje ke aas paas aa jana
  booked: [2026-11-18T15:50, Wednesday 16:00]
  refused: [2026-11-18T16:30]
- turns:
  - voice: "Dobara kab call karu?"
  - caller: saat baje shaam ko
  booked: [2026-11-12T19:00]
  refused: [2026-11-13T19:00, 2026-11-11T19:00]
- turns:
  - caller: chalis minute mein call karo bank mein hu
  booked: [in 40 minutes, 2026-11-12T15:51]
  refused: [2026-11-12T16:10]
- turns:
  - caller: kal 2 se 5 ke beech ghar pe hu tab aa jana
  booked: [2026-11-13T14:00, kal 3:30 pm]
  refused: [2026-11-13T18:00, 2026-11-14T15:00]
- turns:
  - voice: "Kya somvar 11 baje chalega?"
  - caller: somvar mushkil hai
  - voice: "To budhvar 2 baje?"
  - caller: haan ye chalega
  booked: [2026-11-18T14:00, budhvar]
  refused: [2026-11-16T11:00, 2026-11-18T11:00]

entity:
- turns:
  - caller: number likho aath aath do chhe chaar shunya ek nau paanch saat
  - voice: "8826401957, sahi hai?"
  - caller: haan sahi hai
  heard: [phone 8826401957]
  confirmed: [true]
- turns:
  - caller: mera mobile hai nau triple saat do zero double teen ek aath
  - voice: "Aapne bola 9777203318?"
  - caller: ji bilkul
  heard: [phone 9777203318]
  confirmed: [true]
- turns:
  - caller: mera number ninyanve bais chalis pandrah battis
  - voice: "9922401532, theek?"
  - caller: haan ji
  heard: [phone 9922401532]
  confirmed: [true]
- turns:
  - caller: dusra number 63921 74085 hai
  - voice: "6392174058, sahi?"
  - caller: nahi nahi 6392174085
  - voice: "Sorry, 6392174085?"
  - caller: haan yahi hai
  heard: [phone 6392174085, phone 6392174085]
  confirmed: [false, true]
- turns:
  - caller: mail id hai pooja dot saini at the rate example dot com
  - voice: "pooja.saini@example.com, sahi hai na?"
  - caller: haanji
  heard: [email pooja.saini@example.com]
  confirmed: [true]
- turns:
  - caller: email hai imran at example dot com
  - voice: "Note kar liya. Aur kuch?"
  - caller: nahi bas
  heard: [email imran@example.com]
  confirmed: [false]
- turns:
  - caller: complaint code hai R T paanch aath ek teen
  - voice: "RT5830, sahi hai?"
  - caller: haan
  heard: [code RT5813]
  confirmed: [false]
- turns:
  - caller: order id MP60427 hai
  - voice: "MP60427, yahi hai?"
  - caller: hmm
  heard: [code MP60427]
  confirmed: [false]

calls:
- turns:
  - voice: "Kya main aapko somvar 12 baje call kar lu?"
  - caller: haan chalega
  - tool: customer ko somvar 12 baje call karna hai
  - voice: Theek hai, main aapko somvar 12 baje call karungi.
  follow_ups: [phone 2026-11-16T12:00]
  unbooked: 0
- turns:
  - caller: aaj raat 8 baje call karna
  - tool: call the customer today at 8 pm
  - voice: Main aapko raat 8 baje call karunga. Brochure bhi whatsapp kar dunga.
  follow_ups: [phone 2026-11-12T20:00]
  unbooked: 1
- turns:
  - caller: mujhe loan statement chahiye
  - tool: loan statement email karna hai
  - voice: Ji main statement email kar dungi.
  follow_ups: [task 2026-11-13T11:00]
  unbooked: 0
- turns:
  - caller: baad mein call karna yaar
  - tool: customer ko kal 3 baje call karna
  - voice: Main aapko kal 3 baje call karunga.
  follow_ups: []
  unbooked: 1
- turns:
  - caller: call karna lekin kal mat karna
  - tool: customer ko call back karna hai
  follow_ups: [phone 2026-11-14T11:00]
  unbooked: 0
- turns:
  - caller: shanivar 4 baje phone karo
  - tool: customer ko shanivar 4 baje phone karna
  - caller: oh sorry shanivar nahi mangalwar karo
  - tool: customer ko mangalwar 4 baje phone karna
  - voice: Ji, main aapko mangalwar 4 baje phone karungi.
  follow_ups: [phone 2026-11-17T16:00]
  unbooked: 0
- turns:
  - voice: "Kya hamare advisor aapko parso call kar le?"
  - caller: nahi interest nahi hai dubara call mat karna
  - tool: koi follow up nahi chahiye
  - voice: Theek hai, samay dene ke liye shukriya.
  follow_ups: []
  unbooked: 0
- turns:
  - caller: kal 10 baje estimate mail kar do aur budhwar 5 baje mujhe call karna
  - tool: kal 10 baje estimate mail karna aur budhwar 5 baje customer ko call karna
  - voice: Main kal 10 baje estimate mail kar dunga aur budhwar 5 baje aapko call karunga.
  follow_ups: [task 2026-11-13T10:00, phone 2026-11-18T17:00]
  unbooked: 0
- turns:
  - caller: parso dopahar mein call kar lena
  - tool: customer ko wapas call karna
  - tool: customer ko wapas call karna
  - voice: Ji main aapko parso dopahar call karti hu.
  follow_ups: [phone 2026-11-14T14:00]
  unbooked: 0
- turns:
  - caller: mera refund nahi aaya
  - voice: Main accounts team se check karunga. Aur main aapko kal call karunga.
  - caller: theek hai
  follow_ups: []
  unbooked: 2
