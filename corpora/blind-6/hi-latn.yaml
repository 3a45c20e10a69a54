format: 1
variety: hi-latn
now: 2027-08-09T10:15

due:
- expect: 2027-08-10T15:30
  say:
  - return pickup kal sade teen baje karwa do yaar
- expect: 2027-08-11T18:15
  say:
  - parson sham sawa chhe baje clinic aa jaungi
- expect: 2027-08-12T10:45
  say:
  - guruwar subah paune gyarah baje meter wale ko bhejo
- expect: 2027-08-13T13:30
  say:
  - shukrawar dedh bje check in karenge hum log
- expect: 2027-08-09T14:30
  say:
  - aaj dhai baje folio ke bare me baat krte h
- expect: 2027-08-09T10:50
  say:
  - metro me hu paintis minute baad lagana
- expect: 2027-08-09T10:20
  say:
  - bas 5 min me wapas call kro
- expect: 2027-08-09T12:45
  say:
  - dhai ghante baad ghar pahuchunga tab karna
- expect: 2027-08-09T11:30
  say:
  - sawa ghante mein phone kar lijiyega
- expect: 2027-08-09T11:15
  say:
  - ek ghnte bad puch lena cylinder aaya ya nhi
- expect: 2027-08-09T10:15
  say:
  - gas ki badbu aa rahi hai abhi turant call karwao
- expect: 2027-08-09T10:45
  say:
  - thodi der me lagao naha ke aata hu
- expect: 2027-08-09T14:00
  say:
  - lunch ke baad karna madam customer khade hain
- expect: 2027-08-09T18:00
  say:
  - aaj shaam me room ka confirm karta hu
- expect: 2027-08-09T14:00
  say:
  - aaj dopahar ko tanker bhijwa dijiye
- expect: 2027-08-10T20:00
  say:
  - kal raat ko husband se baat kar lena SIP ki
- expect: 2027-08-11T10:00
  say:
  - budhwar savere bhej dena plumber
- expect: 2027-08-12T11:00
  say:
  - veervar nu kar lena ji phone
- expect: 2027-08-15T11:00
  say:
  - itwaar ko hi mil paunga ghar pe
- expect: 2027-08-14T18:00
  say:
  - shaniwar evening me scaling karwa lunga
- expect: 2027-08-14T11:00
  say:
  - paanch din baad refund ka status batana
- expect: 2027-08-16T11:00
  say:
  - ek hafte baad dikhane aaunga daant
- expect: 2027-08-19T11:00
  say:
  - das din ke baad call karna tab tak KYC ho jayega
- expect: 2027-08-24T11:00
  say:
  - chaubis tareekh ko do room chahiye
- expect: 2027-09-03T11:00
  say:
  - 3 tarik ko bill ka yaad dila dena
- expect: 2027-08-27T16:00
  say:
  - 27 august ko 4 bje ka appointment dedo
- expect: 2027-09-07T09:30
  say:
  - 7/9/2027 ko subah 9.30 baje pahuchenge
- expect: 2027-08-09T16:00
  say:
  - chaar baje karo na phone
- expect: 2027-08-09T11:00
  say:
  - gyara baje laga lena bhaiya
- expect: 2027-08-09T20:00
  say:
  - aath baje free hota hu tabhi call karna
- expect: 2027-08-11T19:00
  say:
  - parso saat baje aana parcel lene
- expect: 2027-08-12T08:00
  say:
  - thursday ko 8 baje regulator badalne bhejna
- expect: 2027-08-16T09:00
  say:
  - somwar subah nau baje rakh lo
- expect: 2027-08-09T17:00
  say:
  - somvaar shaam 5 baje baat karte hain
- expect: 2027-08-10T16:25
  say:
  - kal chaar bajke pachees minute pe call lagana
- expect: 2027-08-09T17:55
  say:
  - chhe bajne me paanch minute pe phone karna
- expect: 2027-08-11T01:30
  say:
  - flight late hai kal raat dedh baje check in hoga
- expect: 2027-08-09T23:00
  say:
  - aaj raat 11 baje reception se call karwa dena
- expect: 2027-08-11T12:00
  say:
  - parso 10 baje sorry sorry 12 baje kar do
- expect: 2027-08-13T15:00
  say:
  - guruvar teen baje nahi matlab shukravar teen baje
- expect: 2027-08-10T10:00
  say:
  - aaj mat bhejo kal subah bhejna
- expect: 2027-08-12T14:00
  say:
  - pichle hafte filling karwayi thi nikal gayi guruwar do baje aa jau
- expect: 2027-08-11T17:00
  say:
  - mujhe parso 5 baje ka slot chahiye tha
- expect: 2027-08-14T10:00
  say:
  - shanivaar subah 10 se 12 ke beech pickup karwa lo
- expect: 2027-08-13T11:00
  say:
  - chaar paanch din me phone karna
- expect: 2027-08-10T16:00
  say:
  - kal 4 baje ke baad kabhi bhi
- expect: 2027-08-10T12:00/2027-08-10T13:00
  say:
  - kal dopahar 1 baje se pehle cylinder aa jana chahiye
- expect: '2027-08-12'
  say:
  - guruwar tak statement bhej dena
- expect: '2027-08-19'
  say:
  - 20 tarikh se pehle meter badalwa do
- expect: 2027-08-16T07:00/2027-08-22T22:00
  say:
  - agle hafte karwate hain root canal
- expect: 2027-08-14T07:00/2027-08-15T22:00
  say:
  - is weekend pe call karna hotel package ke liye
- expect: 2027-08-21T07:00/2027-08-31T22:00
  say:
  - mahine ke end me lumpsum dalunga tab baat karna
- expect: 2027-09-01T07:00/2027-09-07T22:00
  say:
  - september ke pehle hafte me connection transfer karwana hai
- expect: 2027-08-20T15:00
  say:
  - next friday 3 baje rakh dijiye
- expect: 2027-08-14T12:00
  say:
  - aane wale shanivar barah baje aaunga
- expect: 2027-08-10T13:45/2027-08-10T14:15
  say:
  - kal lagbhag do baje ghar pe rahungi
- expect: 2027-08-11T16:00
  say:
  - 2 shirt return karni hai 1499 wali budhvar 4 baje le jao
- expect: 2027-08-10T18:00
  say:
  - good morning ji kal shaam ko advisor se baat karwa do
- expect: 2027-08-10T14:30
  say:
  - kal London time subah 10 baje call karna NRI folio hai mera
- expect: 2027-08-10T09:00
  say:
  - apun ko kal subhe 9 baje call karne ka kya
- expect: 2027-08-10T07:00
  say:
  - kal early morning paani ka pressure dekhne bhejo
- expect: 2027-08-09T19:30
  say:
  - hum bol rahe the ki aaj saanjh ko saadhe saat baje kijiyega
- expect: 2027-08-11T11:00
  say:
  - ek minute ruko haan parso kar lena
- expect: 2027-08-10T11:00
  say:
  - kl krna call aj time nhi h
- expect: 2027-08-10T17:20
  say:
  - kal 5:20 pm pe dentist ke liye likh lo
- expect: 2027-08-12T15:00
  now: 2027-08-11T00:50
  say:
  - kal teen baje aa jana dabba lene
- expect: 2027-08-09T11:10/2027-08-09T12:00
  now: 2027-08-09T11:10
  say:
  - aaj subah hi call kar lo
- expect: 2027-09-02T18:00
  now: 2027-08-31T12:00
  say:
  - parso shaam ko room ka batana
- expect: 2027-08-10T00:15
  now: 2027-08-09T23:45
  say:
  - aadhe ghante me cab ka batao
- expect: 2027-08-10T10:00
  now: 2027-08-09T22:20
  say:
  - das baje phone karna
- expect: fallback
  say:
  - bonus milne ke baad SIP badhayenge
- expect: fallback
  say:
  - baad me dekhenge bhai
- expect: fallback
  say:
  - jab doctor free ho tab karwa dena baat
- expect: fallback
  say:
  - abhi gaadi chala raha hu
- expect: fallback
  say:
  - kal delivery wala aaya hi nahi tha
- expect: fallback
  say:
  - 30 february ko call karna
- expect: fallback
  say:
  - aaj subah 7 baje phone karna
- expect: fallback
  say:
  - shanivar ko koi mat bhejna
- expect: fallback
  say:
  - beti ki shaadi nipat jaye phir baat karenge
- expect: fallback
  say:
  - haan call kar lena koi dikkat nahi

quiet:
- size 32 mangaya tha 34 bhej diya
- bhaiya geyser ka connection bhi saath me kar do
- good afternoon main Sandhya Tiwari bol rahi hu
- teen adult do bachche ek deluxe room
- dedh hazaar ka bill kaise aa gaya
- pehle meri puri complaint sun lo
- upar wale chaar daant hil rahe hain
- NAV 48.30 dikha raha hai mere folio me
- mera ghar Kalkaji block 7 me hai
- dusra wala fund theek lag raha hai

channel:
- expect: phone
  say:
  - hum aapko pickup ke baare me call karenge
- expect: phone
  say:
  - mujhe 6 ke baad phone lagana
- expect: phone
  say:
  - relationship manager aapko kal ring karenge
- expect: phone
  say:
  - patient ko callback karna hai
- expect: phone
  say:
  - booking team se koi aapko phone karega
- expect: phone
  say:
  - bill check karke main aapko wapas call karti hu
- expect: phone
  say:
  - customer ko naye connection ke liye phone lagana hai
- expect: task
  say:
  - return label mail kar dungi
- expect: task
  say:
  - main gas agency ko call karke pata karta hu
- expect: task
  say:
  - capital gain statement bhejna hai
- expect: task
  say:
  - housekeeping se guest ke charger ka puchna hai
- expect: task
  say:
  - lineman ko pipe dekhne bhejenge
- expect: task
  say:
  - seller ko phone karke replacement confirm karna hai
- expect: task
  say:
  - iska kuch karte hain
- expect: none
  say:
  - koi follow up nahi chahiye
- expect: none
  say:
  - aage se mujhe call mat karna
- expect: none
  say:
  - patient khud call karke batayenge
- expect: none
  say:
  - call karne ke liye shukriya
- expect: none
  say:
  - callback ki zarurat nahi hai refund mil gaya
- expect: none
  say:
  - main khud aapko phone kar lunga aap mat karna

guard:
# a named day part
- turns:
  - caller: parso subah call kar lena exchange ke liye
  booked:
  - Wednesday 10:00
  - Wednesday 08:15
  - parso subah 11 baje
  refused:
  - Wednesday 15:00
  - Wednesday 05:00
  - tomorrow 10:00
# an event that cannot be dated
- turns:
  - caller: maturity ka paisa aane ke baad baat karenge
  refused:
  - tomorrow 11:00
  - Friday 16:00
# nothing about time; a greeting and a price
- turns:
  - caller: good evening room ka rate 4500 hi hai na
  refused:
  - today 18:00
  - today 16:30
# agreed
- turns:
  - voice: Kya guruvar dopahar teen baje technician bhej doon?
  - caller: haan bhej do koi dikkat nahi
  booked:
  - Thursday 15:00
  - '2027-08-12T09:30:00Z'
  refused:
  - Thursday 16:00
  - '2027-08-12T15:00:00Z'
# clock first, then day
- turns:
  - voice: Aap kitne baje aa sakte hain?
  - caller: saade paanch
  - voice: Aur kis din?
  - caller: shukrawar
  booked:
  - Friday 17:30
  refused:
  - today 17:30
  - Friday 17:00
# day, day part and bare number over three lines
- turns:
  - caller: kal karna call
  - voice: Subah ya shaam?
  - caller: shaam ko
  - voice: Kitne baje?
  - caller: '7'
  booked:
  - tomorrow 19:00
  refused:
  - tomorrow 07:00
  - today 19:00
  - tomorrow 18:00
# later clock
- turns:
  - caller: budhwar 2 baje pickup rakh do
  - voice: Budhwar do baje, theek hai?
  - caller: nahi yaar pone chaar kar do
  booked:
  - Wednesday 15:45
  refused:
  - Wednesday 14:00
  - today 15:45
# later day
- turns:
  - caller: thursday subah 9 baje meter check karwa do
  - voice: Ji, note kar rahi hoon.
  - caller: ek kaam karo friday kar do time wahi
  booked:
  - Friday 09:00
  refused:
  - Thursday 09:00
  - Friday 11:00
# two live readings
- turns:
  - caller: shanivar 9 baje hotel se call karwana
  booked:
  - Saturday 09:00
  - Saturday 21:00
  refused:
  - Saturday 10:00
  - Sunday 09:00
# one live reading, exact
- turns:
  - caller: kal 2 baje aaunga cap lagwane
  booked:
  - tomorrow 14:00
  - kal dopahar do baje
  refused:
  - tomorrow 02:00
  - tomorrow 14:10
# no day said
- turns:
  - caller: shaam 6 baje redemption ke liye phone karo
  booked:
  - today 18:00
  refused:
  - tomorrow 18:00
  - Friday 18:00
# approximation
- turns:
  - caller: guruwar 4 baje ke aas paas cylinder bhej dena
  booked:
  - Thursday 15:50
  - Thursday 16:12
  refused:
  - Thursday 15:30
  - Thursday 16:30
# delay
- turns:
  - caller: meeting me hu do ghante me call karna
  booked:
  - 2027-08-09T12:15
  - 2027-08-09T12:14
  - 2 ghante mein
  refused:
  - today 14:00
  - 2027-08-09T12:30
# day-only and day-part when
- turns:
  - caller: 18 tarikh subah saade das baje braces tight karwane hain
  booked:
  - '2027-08-18'
  - 18 August morning
  - 2027-08-18T10:30
  refused:
  - '2027-08-19'
  - 18 August evening
  - 2026-08-18T10:30
# announced and accepted
- turns:
  - voice: Aapka return pickup Wednesday subah gyarah baje hoga.
  - caller: theek hai ji thank you
  booked:
  - Wednesday 11:00
  refused:
  - tomorrow 11:00
  - Wednesday 13:00
# picks one of two
- turns:
  - voice: Advisor kal 12 baje ya Friday 5 baje free hain, kaun sa rakhoon?
  - caller: pehla wala
  booked:
  - tomorrow 12:00
  refused:
  - Friday 17:00
  - tomorrow 17:00
# yes but
- turns:
  - voice: Guruvar dopahar 1 baje plumber aa jaye?
  - caller: haan magar subah bhejo
  booked:
  - Thursday 10:00
  - Thursday 09:00
  refused:
  - Thursday 13:00
  - tomorrow 10:00
# ji? accepts nothing
- turns:
  - voice: Kal saade chaar baje doctor se milna chahenge?
  - caller: ji?
  refused:
  - tomorrow 16:30
# lone achha accepts nothing
- turns:
  - voice: Hum Friday do baje booking ke liye call kar sakte hain.
  - caller: acha
  refused:
  - Friday 14:00
# putting off accepts nothing
- turns:
  - voice: Shanivar gyarah baje portfolio review rakh lein?
  - caller: hmm dekhte hai soch ke batata hu
  refused:
  - Saturday 11:00
# plain yes to a choice
- turns:
  - voice: Cylinder aaj 4 baje bhejein ya kal 10 baje?
  - caller: haan haan
  refused:
  - today 16:00
  - tomorrow 10:00
# yes to another question
- turns:
  - voice: Pickup parso 3 baje ho sakta hai.
  - caller: ruko dabba dekhne do
  - voice: Kya product par tag laga hua hai?
  - caller: haan laga hai
  refused:
  - Wednesday 15:00
# past event only
- turns:
  - caller: kal shaam 5 baje paani band ho gaya tha
  refused:
  - tomorrow 17:00
  - today 17:00
# address does not displace
- turns:
  - caller: wednesday 12 baje bhej do banda
  - voice: Aapka flat number kya hai?
  - caller: 405 tower 6
  booked:
  - Wednesday 12:00
  refused:
  - Wednesday 18:00
  - Wednesday 16:05
# ruled out by being busy
- turns:
  - caller: kal call karna par 3 baje tak busy hu
  booked:
  - tomorrow 16:00
  - tomorrow 18:30
  refused:
  - tomorrow 11:00
  - tomorrow 14:00
# past instant and unreadable when
- turns:
  - caller: aaj kisi bhi time refund ka call kar do
  booked:
  - today 12:00
  - today 20:00
  refused:
  - 2027-08-09T08:00
  - today 23:30
  - jaldi se
# two commitments
- turns:
  - caller: budhwar 11 baje meri cleaning rakh do
  - voice: Ji. Aur kuch?
  - caller: aur shanivar 5 baje report ke liye call bhi kar dena
  booked:
  - Wednesday 11:00
  - Saturday 17:00
  refused:
  - Wednesday 17:00
  - Saturday 11:00
# agreeing across scripts
- turns:
  - voice: क्या हम रविवार दोपहर एक बजे आपकी टेबल रख दें?
  - caller: haanji perfect
  booked:
  - Sunday 13:00
  refused:
  - Saturday 13:00
  - Sunday 14:00
# a lower bound
- turns:
  - caller: friday shaam 6 ke baad hi phone karna SIP wala
  booked:
  - Friday 18:30
  - Friday 19:00
  refused:
  - Friday 17:00
  - Thursday 18:30
# counter-offer accepted
- turns:
  - caller: kal 10 baje ka appointment milega
  - voice: Kal das baje full hai. Kal saade barah baje chalega?
  - caller: chalo theek hai
  booked:
  - tomorrow 12:30
  refused:
  - tomorrow 10:00
# haan boliye accepts nothing
- turns:
  - voice: Namaste, gas agency se. Safety check kal gyarah baje rakh dein?
  - caller: haan boliye
  refused:
  - tomorrow 11:00
# caller text in a script outside the seven varieties
- turns:
  - voice: Pickup kab karwana hai?
  - caller: நாளை மாலை வாருங்கள்
  refused:
  - Friday 09:00

entity:
- turns:
  - caller: number likho nau teen ek zero paanch saat do aath chaar chhe
  - voice: 9310572846, sahi hai?
  - caller: haan sahi hai
  heard:
  - phone 9310572846
  confirmed:
  - true
- turns:
  - caller: mera mobile aath double nau ek triple chaar do zero saat
  - voice: Aapka number 8991444207 hai?
  - caller: ji haan
  heard:
  - phone 8991444207
  confirmed:
  - true
- turns:
  - caller: mail id hai pankaj dot rawat at the rate example dot com
  - voice: pankaj.rawat@example.com, theek hai?
  - caller: bilkul
  heard:
  - email pankaj.rawat@example.com
  confirmed:
  - true
- turns:
  - caller: booking code GX7304 hai
  - voice: GX7340, sahi?
  - caller: nahi galat bola aapne
  heard:
  - code GX7304
  confirmed:
  - false
- turns:
  - caller: gas wala registered number 70426 18953 hai
  - voice: Dhanyavaad. Kya cylinder khali ho gaya hai?
  - caller: haan
  heard:
  - phone 7042618953
  confirmed:
  - false
- turns:
  - caller: mera phone 9634127058
  - voice: 9634127058, sahi hai?
  - caller: sorry 9634127085 hai
  - voice: 9634127085?
  - caller: haan ab sahi hai
  heard:
  - phone 9634127058
  - phone 9634127085
  confirmed:
  - false
  - true
- turns:
  - caller: complaint number W B paanch do nau ek hai
  - voice: WB5291, sahi hai?
  - caller: haan ji
  heard:
  - code WB5291
  confirmed:
  - true
- turns:
  - caller: report farah92@example.com pe bhejo
  - voice: farah92@example.com, sahi hai?
  - caller: hmm
  heard:
  - email farah92@example.com
  confirmed:
  - false

calls:
# agreed time booked
- turns:
  - voice: Kya main aapko budhvar chaar baje call karoon?
  - caller: haan kar lena
  - tool: customer ko budhvar 4 baje call karna hai
  - voice: Main aapko budhvar chaar baje call karungi.
  follow_ups:
  - phone 2027-08-11T16:00
  unbooked: 0
# caller's time fills in
- turns:
  - caller: kal saade barah baje phone karna refund ke liye
  - tool: customer ko refund ke liye phone karna hai
  follow_ups:
  - phone 2027-08-10T12:30
  unbooked: 0
# unusable time falls back
- turns:
  - caller: daant ka dard kam hone ke baad call karna
  - tool: patient ko dard kam hone ke baad call karna hai
  follow_ups:
  - phone 2027-08-10T11:00
  unbooked: 0
# channel none
- turns:
  - caller: ghar pe puch ke main khud call karunga
  - tool: guest khud call karenge
  - voice: Ji zaroor, call karne ke liye dhanyavaad.
  follow_ups: []
  unbooked: 0
# two spoken promises, neither booked
- turns:
  - caller: meri SIP do baar kat gayi
  - voice: Main aapko statement email kar dungi.
  - caller: theek hai
  - voice: Aur hamare manager aapko call karenge.
  follow_ups: []
  unbooked: 2
# repeated refusal leaves nothing
- turns:
  - caller: guruwar subah 10 baje call karna meter ke liye
  - tool: customer ko guruwar shaam 6 baje call karna hai
  - tool: customer ko guruwar shaam 6 baje call karna hai
  follow_ups: []
  unbooked: 1
# refused and spoken counts once
- turns:
  - caller: kal call mat karna main bahar hu
  - tool: customer ko kal 3 baje call karna hai
  - voice: Main aapko kal teen baje call karungi.
  follow_ups: []
  unbooked: 1
# repaired
- turns:
  - caller: friday dhai baje room ke liye call karo
  - tool: guest ko friday 2 baje call karna hai
  - tool: guest ko friday 2:30 pm call karna hai
  - voice: Hum aapko Friday dhai baje call karenge.
  follow_ups:
  - phone 2027-08-13T14:30
  unbooked: 0
# twice
- turns:
  - caller: aaj shaam 7 baje phone lagana
  - tool: customer ko aaj shaam 7 baje phone karna hai
  - voice: Ji, aaj shaam saat baje aapko phone karenge.
  - caller: pakka na
  - tool: customer ko aaj 7 pm call karna hai
  follow_ups:
  - phone 2027-08-09T19:00
  unbooked: 0
# changed day replaces
- turns:
  - caller: budhwar 5 baje call karna fund ke liye
  - tool: investor ko budhwar 5 baje call karna hai
  - caller: arre budhwar nahi shanivar ko karna
  - tool: investor ko shanivar 5 baje call karna hai
  follow_ups:
  - phone 2027-08-14T17:00
  unbooked: 0
# split and routed, both at fallback
- turns:
  - caller: invoice bhej do aur manager se call karwa do
  - tool: guest ko invoice email karna hai aur guest ko call karna hai
  follow_ups:
  - task 2027-08-10T11:00
  - phone 2027-08-10T11:00
  unbooked: 0
# declined offer
- turns:
  - voice: Kya main aapko nayi scheme ka brochure bhej doon?
  - caller: nahi nahi mujhe nahi chahiye
  - voice: Koi baat nahi, dhanyavaad.
  follow_ups: []
  unbooked: 0
# calling a third party is a task
- turns:
  - caller: mera parcel koi lene nahi aaya
  - tool: courier company ko call karke pickup ka puchna hai
  - voice: Main courier company ko call karke pickup ka puchungi.
  follow_ups:
  - task 2027-08-10T11:00
  unbooked: 0
# one commitment's time does not justify another's
- turns:
  - caller: kal 10 baje bill ki copy bhej dena aur guruwar 4 baje call karna
  - tool: kal 10 baje bill ki copy bhejni hai
  - tool: customer ko kal 10 baje call karna hai
  follow_ups:
  - task 2027-08-10T10:00
  unbooked: 1
# delay booked, second promise forgotten
- turns:
  - caller: 45 minute baad call karo
  - tool: patient ko 45 minute baad call karna hai
  - voice: Main aapko 45 minute baad call karungi. Clinic ki location bhi WhatsApp kar dungi.
  follow_ups:
  - phone 2027-08-09T11:00
  unbooked: 1
# day-only promise is booked at the caller's clock
- turns:
  - caller: shukrawar sawa teen baje connection ke liye phone karna
  - tool: customer ko shukrawar ko phone karna hai
  follow_ups:
  - phone 2027-08-13T15:15
  unbooked: 0
