format: 1
variety: hi-latn
now: 2027-08-09T15:10
due:
- expect: 2027-08-10T11:30
  say:
  - dekho bhai 2 emi bounce hui h maanta hu par abhi site pe hu kl subah sade gyarah bje call krna
- expect: 2027-08-11T16:15
  say:
  - hmare purchase head aaj chutti pe h aap parso sawa char baje try kr lijiye wo mil jayenge
- expect: 2027-08-12T12:45
  say:
  - guruwar ko paune ek baje lagana tab tak patwari se 7/12 ki nakal le aaunga
- expect: 2027-08-13T17:30
  say:
  - friday ko 5 bje krlo nhi nhi ruko 5.30 krlo 5 bje to school van aati h
- expect: 2027-08-14T10:00
  say:
  - shukrawar subah 10 baje sorry sorry shukrawar nahi shanivar ko
- expect: 2027-08-10T14:30
  say:
  - 4 adult 2 bacche hain manali ka dekh rahe the kal dhai baje baat kar lete hain wife bhi rahegi
- expect: 2027-08-12T13:30
  say:
  - veervar nu dedh baje kar lena ji main aadhat te hi milunga
- expect: 2027-08-10T09:00
  say:
  - apun abhi local me hai kuch sunai nai de rela kal subah 9 baje phone karneka
- expect: 2027-08-11T18:00
  say:
  - parson sanjha ko phone kariyega hum dhaan ropai me lage hain
- expect: 2027-08-09T15:25
  say:
  - otp aa nhi rha h network nhi h idhar chhat pe jata hu 15 min me call kro
- expect: 2027-08-09T15:45
  say:
  - client baitha hai saamne paintees minute baad lagaiye please
- expect: 2027-08-09T17:40
  say:
  - flight me baith gaya hu 6E wali dhai ghante baad call karna
- expect: 2027-08-09T16:25
  say:
  - mandi me tulai chal rhi h 32 quintal ki sawa ghante me lagao
- expect: 2027-08-09T15:40
  say:
  - aadhar card dhundna padega beta thodi der me phone karna
- expect: 2027-08-09T15:10
  say:
  - hotel wale check in nahi de rahe reception pe khada hu mujhe abhi call karo
- expect: 2027-08-10T14:00
  say:
  - subah to dispatch ka rush rehta hai kal lunch ke baad call kijiye
- expect: 2027-08-09T20:00
  say:
  - papa k naam pe loan h wo dukan se late aate h aaj raat ko call kr lena
- expect: 2027-08-10T18:00
  say:
  - kal aapne 3 baar call kiya tha mai hospital me tha ab kal shaam ko kijiye
- expect: 2027-08-13T10:00
  say:
  - jumme ko subah kar lijiyega janab passport ki copy taiyar rakhunga
- expect: 2027-08-10T07:00
  say:
  - spray karne nikal jata hu isliye kal ekdum early morning call karna
- expect: 2027-08-15T11:00
  say:
  - mere ko itwaar ko phone karo miyan baaki din shop pe rehtu main
- expect: 2027-08-14T11:00
  say:
  - party ka 80 hazar fasa hua h wo aate hi de dunga 5 din baad call kro
- expect: 2027-08-30T11:00
  say:
  - trial chal raha hai 20 users pe teen hafte baad feedback ke liye call karna
- expect: 2027-08-13T11:00
  say:
  - zameen ke kagaz nikalwa raha hu char paanch din me phone kar lena
- expect: 2027-08-11T11:00
  say:
  - budhwar ko 11 se 1 ke beech kabhi bhi laga lo counter pe bheed kam hoti h
- expect: 2027-08-10T16:00
  say:
  - kal 4 bje k baad krna usse pehle factory me phone allowed nhi h
- expect: 2027-08-09T17:00/2027-08-09T18:00
  say:
  - fare badh jayega yaar aaj 6 baje se pehle call karke confirm karo
- expect: '2027-08-12'
  say:
  - PO release karna hai mujhe 150 piece ka to thursday tak call kar dena
- expect: '2027-08-12'
  say:
  - hum log teerth pe nikal rahe hain isliye shukravar se pehle phone kar lijiye
- expect: 2027-08-16T07:00/2027-08-22T22:00
  say:
  - pichle hafte hi to baat hui thi abhi kuch naya nhi h agle hfte call kro
- expect: 2027-09-01T07:00/2027-09-30T22:00
  say:
  - sarson ka beej abhi nahi chahiye agle mahine phone karna tab dekhenge
- expect: 2027-08-14T07:00/2027-08-15T22:00
  say:
  - office me ye sab baat nhi kr skta weekend pe call kr lena
- expect: 2027-08-21T07:00/2027-08-31T22:00
  say:
  - haath tang h madam 1500 hi pade h account me mahine ke end me call karna
- expect: 2027-11-01T07:00/2027-11-07T22:00
  say:
  - naya plant chalu hoga tab compressor lagega november ke pehle hafte me call kijiye
- expect: 2027-09-05T11:00
  say:
  - is baar to nikal gayi date aap 5 tarik ko call krna pakka bhar dunga
- expect: 2027-08-23T16:00
  say:
  - 28 july ko apply kiya tha ab 23 august ko 4 baje call karke status batana
- expect: 2027-08-17T10:30
  say:
  - satrah tareekh ko subah saade dus baje phone lagaiye pradhan ji bhi rahenge
- expect: 2028-03-03T11:00
  say:
  - contract abhi renew ho chuka hai aap 3 march ko call karna
- expect: 2027-09-02T15:00
  say:
  - likh lo 02/09/2027 dopahar 3 baje tabhi director milenge
- expect: 2027-08-16T12:00
  say:
  - somvar ko 12 baje kar lena block office me hi baitha rahunga
- expect: 2027-08-09T18:30
  say:
  - monday shaam 6:30 theek h mere liye gym se pehle baat kr lenge
- expect: 2027-08-19T15:00
  say:
  - next thursday 3 baje rakh lo demo hamari IT team 4 log join karegi
- expect: 2027-08-11T10:00
  say:
  - agle budhwar 10 baje phone kijiye khasra number nikal ke rakhunga
- expect: 2027-08-14T19:00
  say:
  - is shanivaar 7 baje kar lena saath me bhaiya bhi honge
- expect: 2027-08-11T02:00
  say:
  - train late chal rahi hai pickup wale ko bolo kal raat 2 baje call kare
- expect: 2027-08-10T00:00
  say:
  - meri night shift h break me hi bol paunga aaj raat 12 bje krna
- expect: 2027-08-09T20:30
  say:
  - ghar pahuch jau pehle saade aath baje lagana statement dekh ke batata hu
- expect: 2027-08-10T13:00
  say:
  - 1 baje call karna lunch break me hi phone milta hai humko
- expect: 2027-08-10T18:00
  say:
  - kal 6 bje kr lena 6 bori wala bill bhi nikal k rkhunga
- expect: 2027-08-10T15:55
  say:
  - kal char bajne me paanch minute pe call karna shift badalne se pehle
- expect: 2027-08-11T10:40
  say:
  - parso das bajkar chalis minute pe lagaiye period khali hota hai mera
- expect: 2027-08-10T12:30
  say:
  - hamare buyer gulf me baithte hain unko kal 11 am dubai time pe call kijiye
- expect: 2027-08-11T11:00
  say:
  - ji mujhe parso ek callback chahiye tha ayushman card ke baare me
- expect: 2027-08-12T14:00
  say:
  - kal nhi parso bhi nhi dono din bahar hu guruvar dopahar ko krna
- expect: 2027-08-10T12:00
  say:
  - arre to kal 12 baje kar lo na itna kyu pareshan kar rahe ho
- expect: 2027-08-11T20:00
  say:
  - parso subah 8 baje nahi yaar raat ko 8 baje bol raha hu
- expect: 2027-08-13T15:00
  say:
  - pichle shukravar 11 baje aapka banda aaya tha sample dene ab is shukravar 3 baje call kar lo
- expect: 2027-08-09T15:15
  say:
  - paanch das minute me kar lo bas tractor side me laga du
- expect: 2027-08-10T10:45/2027-08-10T11:15
  say:
  - kal lagbhag 11 baje kar lena 2 ticket cancel karwani hai
- expect: 2027-08-10T09:30
  say:
  - good afternoon madam mai ward 14 gali no 3 se bol rha hu kal sube 9.30 pe call krwa do
- expect: 2027-08-12T17:00
  say:
  - ek second haan calendar khul gaya thursday 5 baje free hu
- expect: 2027-08-10T16:00
  say:
  - paisa dene se mana nahi kar raha hu kal 4 baje call karo baith ke hisab karte hain
- expect: 2027-08-11T15:00
  say:
  - kal 3 baje karo acha nahi kal to bank jana h parso karo same time
- expect: 2027-08-09T19:00
  say:
  - 6 baje tak to meeting me hu aap 7 baje call kar lijiye
- expect: 2027-08-26T11:00
  say:
  - 25 tarikh ko call karna nahi ek kaam karo 26 tarikh ko karna
- expect: 2027-08-10T10:00
  now: 2027-08-09T02:15
  say:
  - night duty pe hu abhi msg dekha aapka kal 10 bje subah call krna
- expect: 2027-08-09T10:51/2027-08-09T12:00
  now: 2027-08-09T10:50
  say:
  - bank jaane wala hu aaj subah hi call kar lo
- expect: 2028-01-01T16:00
  now: 2027-12-31T19:30
  say:
  - party me hu bhai kuch sunai nahi de raha kal 4 baje karna
- expect: 2027-08-10T00:10
  now: 2027-08-09T23:30
  say:
  - bus abhi tak aayi nahi hai 40 min baad call karke batao kaha hai
- expect: 2027-08-16T17:00
  now: 2027-08-15T13:00
  say:
  - aaj to chutti hai sab band hai next monday 5 baje call kijiye
- expect: fallback
  say:
  - committee khulne ke baad call karna 20 hazar ek saath de dunga
- expect: fallback
  say:
  - parso 4 baje hi to baat hui thi aapke senior se unko sab bata diya tha
- expect: fallback
  say:
  - kal call mt krna pls mummy ka operation h
- expect: fallback
  say:
  - abhi drive kr rha hu baad me krna
- expect: fallback
  say:
  - 31 september ko call kar lena tab order final hoga
- expect: fallback
  say:
  - aaj dopahar 1 baje call kar lo
- expect: fallback
  say:
  - barish ho jaye tab phone karna tabhi khaad uthayenge
- expect: fallback
  say:
  - jab bhi visa ka kuch pata chale ghuma dena phone
- expect: fallback
  say:
  - ek sec
- expect: fallback
  say:
  - shaam ko to bilkul mat karna ghar pe sab hote hain
quiet:
- bhaiya 2 bori dap aur saath me 5 kilo sulphur bhi kar do
- good morning sir mai shyam traders se bol rha hu
- sade char lakh ka loan tha usme se dedh lakh bhar diya
- mera naam sandhya hai aur pati ka naam ravi
- pehla option theek h 3 star wala 4 log h hum
- kala wala pipe chahiye sawa inch ka 200 foot
- mai bol rha hu na ki late fee hata do
- gate no 7 pe khada hu pnr wala msg nhi mila
- aap meri baat sun lo form me gaon ka naam galat chadha hai
- rate 11.30 per piece se kam nahi hoga kya 5000 piece pe
channel:
- expect: phone
  say:
  - settlement offer samjhane ke liye hamare manager aapko kal call karenge
- expect: phone
  say:
  - koi baat nhi aap drive kr lo mai thodi der me aapko wapas lagati hu
- expect: phone
  say:
  - cust ko visa docs k bare me callback krna h
- expect: phone
  say:
  - mereko 7 ke baad ring karna tab ghar pe rehta hu
- expect: phone
  say:
  - aapki shikayat pe nagar nigam se koi aapko phone karega
- expect: phone
  say:
  - jo sample bheja tha uske feedback ke liye client ko friday call karna hai
- expect: phone
  say:
  - krishi doctor aapko phone karke dawai ki matra batayenge
- expect: phone
  say:
  - aap mat lagaiye balance katega hum aapko call karte hain
- expect: phone
  say:
  - mail se samajh nahi aata mujhe call hi kar lena
- expect: phone
  say:
  - hamari taraf se aapko parso ek reminder call aayega
- expect: phone
  say:
  - borrower ko dobara phone lagana hai payment ka puchne
- expect: task
  say:
  - payment link sms pe bhej dungi aapko
- expect: task
  say:
  - mai airline ko call karke baggage ka pata karta hu
- expect: task
  say:
  - dealer se puchna h ki hybrid makka ka stock h ya nhi
- expect: task
  say:
  - call recording nikal ke check karni hai ki agent ne kya bola tha
- expect: task
  say:
  - aapki file tehsildar ko forward kar di jayegi
- expect: task
  say:
  - call ki zarurat nahi hai bas proforma invoice mail kar do
- expect: task
  say:
  - crm me customer ka naya mobile number update krna h
- expect: task
  say:
  - field officer ghar aakar cheque collect karega
- expect: task
  say:
  - courier wale ko phone lagake parcel trace karna hai
- expect: task
  say:
  - iska dekhte hain kya ho sakta hai
- expect: task
  say:
  - late fee waive karne ki request daal deta hu
- expect: none
  say:
  - issue solve ho gya koi followup nhi chahiye
- expect: none
  say:
  - wrong number hai bhai aage se idhar call mat karna
- expect: none
  say:
  - client bole budget pass hoga to wo khud call karenge
- expect: none
  say:
  - helpline pe call karne ke liye shukriya aapka din shubh ho
- expect: none
  say:
  - callback ki koi zarurat nahi hai ticket mil gaya
- expect: none
  say:
  - kuch bhi dikkat ho to aap hume call kar lena
- expect: none
  say:
  - hum aapko ab call nahi karenge
- expect: none
  say:
  - rehne do mai khud hi phone kar lunga aap logo ko
guard:
- turns:
  - voice: sir aapka 12600 overdue hai kab baat kar sakte hain
  - caller: yaar 3 tarikh ko maine 4000 dale the wo to dikh nahi rahe aapko chalo budhwar ko karo
  - voice: budhwar ko kis time
  - caller: '5'
  - voice: aur kitni emi pending dikh rahi hai aapke app me
  - caller: '3'
  booked:
  - Wednesday 17:00
  - '2027-08-11T17:00:00+05:30'
  - budhwar shaam 5 baje
  refused:
  - Wednesday 15:00
  - 2027-09-03T17:00
  - 2027-08-10T17:00
- turns:
  - caller: andaman ka honeymoon package dekhna tha
  - voice: hamare expert aapko thursday shaam saade chhe baje call kar lein
  - caller: hn chlega
  - voice: budget kitna soch rahe hain
  - caller: 1.20 tak dono ka mila ke
  booked:
  - Thursday 18:30
  - '2027-08-12T13:00:00Z'
  refused:
  - Thursday 13:20
  - '2027-08-12T18:30:00Z'
  - 2026-08-12T18:30
- turns:
  - voice: kya kal shaam 5 baje agronomist se baat karwa du
  - caller: haan par subah karwao shaam ko to chara lene jata hu
  - voice: ji dikkat kya aa rahi hai
  - caller: kapas me gulabi sundi lag gayi 3 kille me
  booked:
  - tomorrow 10:00
  - 2027-08-10T08:00
  refused:
  - tomorrow 17:00
  - 2027-08-11T10:00
  - tomorrow 15:00
- turns:
  - voice: pricing call ke liye teen slot hain mangalwar 12 baje budhwar 3 baje ya shukrawar 11 baje
  - caller: last wala kar do tab tak CFO bhi aa jayenge
  - voice: theek hai kitne licence dekh rahe hain
  - caller: 40 ke aas paas
  booked:
  - Friday 11:00
  refused:
  - Tuesday 12:00
  - Wednesday 15:00
  - Friday 15:00
- turns:
  - caller: mera e shram card download nhi ho rha
  - voice: aapko kal 11 baje call karein ya parso 4 baje
  - caller: haan theek hai
  - voice: aap kis rajya se hain
  - caller: jharkhand
  refused:
  - tomorrow 11:00
  - 2027-08-11T16:00
- turns:
  - voice: madam gold loan ka byaj baaki hai
  - caller: pata hai mujhe
  - voice: branch manager aapko parso 12 baje call karenge
  - caller: achha
  - voice: aur kuch puchna hai
  - caller: nahi
  refused:
  - 2027-08-11T12:00
  - tomorrow 11:00
- turns:
  - caller: solar pump ki dealership leni thi hume
  - voice: hamare area manager aapko shanivar subah sawa das baje phone karenge
  - caller: ji bilkul
  - voice: aapki dukan kaha hai
  - caller: bus stand ke saamne shop no 8
  booked:
  - Saturday 10:15
  refused:
  - Saturday 10:00
  - Saturday 08:00
  - Friday 10:15
- turns:
  - caller: refund k liye parso 3 bje call krna
  - voice: ji parso 3 baje
  - caller: ek min 3 nhi 4.45 krdo 3 bje meri class h
  - voice: ok update kar diya
  - caller: thnx
  booked:
  - 2027-08-11T16:45
  refused:
  - 2027-08-11T15:00
  - 2027-08-09T16:45
  - 2027-08-09T15:11
- turns:
  - voice: rate contract pe baat kab karein
  - caller: wednesday saade gyarah rakh lo
  - voice: done wednesday 11:30
  - caller: oho wednesday ko to plant visit hai nahi ho payega friday kar do
  - voice: ji
  - caller: haan aur wo 2 mm sheet ka rate bhi ready rakhna
  booked:
  - Friday 11:30
  refused:
  - Wednesday 11:30
  - Friday 14:00
- turns:
  - voice: kis din phone karein aapko
  - caller: brihaspativar ko
  - voice: aur samay
  - caller: nau baje
  - voice: parivar me kitne sadasya hain
  - caller: chhe
  booked:
  - Thursday 09:00
  - Thursday 21:00
  refused:
  - Thursday 18:00
  - tomorrow 09:00
- turns:
  - caller: bike ki kist ka baat karna hai par abhi delivery pe hu
  - voice: kab call karu
  - caller: aaj hi kar lo 7 baje ke kareeb
  - voice: theek hai gaadi aapke paas hi hai
  - caller: haan mere paas hi hai
  booked:
  - 2027-08-09T19:00
  - 2027-08-09T19:15
  - 2027-08-09T18:50
  refused:
  - 2027-08-09T19:30
  - 2027-08-09T18:30
  - 2027-08-10T19:00
- turns:
  - voice: sir aapki cab booking confirm karni thi
  - caller: security check me hu terminal 3 pe aadhe ghante me karo
  - voice: ji zaroor flight kaun si hai
  - caller: AI wali dilli se pune
  booked:
  - 2027-08-09T15:40
  - 2027-08-09T15:42
  - in 30 minutes
  refused:
  - 2027-08-09T15:50
  - 2027-08-09T16:10
  - tomorrow 15:00
- turns:
  - caller: fasal bima ka claim 12 june ko dala tha kuch nahi hua
  - voice: surveyor aapko call karega kab theek rahega
  - caller: jab marji kar le bas kar le
  - voice: ji main note kar rahi hu
  refused:
  - tomorrow 11:00
  - 2027-08-12T12:00
  - 2028-06-12T11:00
- turns:
  - caller: good evening mujhe 9 seater tempo traveller ka rate chahiye
  - voice: kitne log hain
  - caller: '8'
  - voice: pickup kaha se hoga
  - caller: sector 11 house no 430
  refused:
  - 2027-08-09T18:00
  - 2027-08-09T20:00
  - tomorrow 11:00
  - 2027-08-09T16:30
- turns:
  - voice: kya aaj shaam 6 baje call kar sakte hain
  - caller: aaj nhi yaar kal 1 bje kro
  - voice: kal 1 baje senior available nahi hain dhai baje chalega
  - caller: chalo thik h
  - voice: dhanyavad
  booked:
  - tomorrow 14:30
  refused:
  - 2027-08-09T18:00
  - 2027-08-11T14:30
  - tomorrow 18:00
- turns:
  - caller: thresher ke part ke liye shanivar ko phone karna
  - voice: koi time
  - caller: shaam ko mat karna bas baki jab marzi
  - voice: theek hai kaun sa model hai
  - caller: 7 fan wala
  booked:
  - Saturday 10:00
  - Saturday 13:00
  refused:
  - Saturday 18:00
  - Saturday 19:00
  - Friday 10:00
- turns:
  - voice: accounts team se kab baat ho payegi
  - caller: parso 10 se 12 ke beech laga lena
  - voice: pichla invoice kab clear hua tha
  - caller: wo to 2 august ko hi ho gaya tha 4 baje neft kiya tha maine khud
  booked:
  - 2027-08-11T10:00
  - 2027-08-11T11:30
  refused:
  - 2027-08-11T16:00
  - 2027-08-11T13:00
  - 2027-09-02T16:00
- turns:
  - voice: licence renewal ke liye kab call karein
  - caller: kal karo lekin 3 baje ke baad hi pehle mai school bus chalata hu
  - voice: ji licence kab bana tha
  - caller: 2007 me bana tha
  booked:
  - tomorrow 15:30
  - tomorrow 17:00
  refused:
  - tomorrow 11:00
  - tomorrow 14:30
  - 2027-08-11T16:00
- turns:
  - voice: kya mai aapko kal 10 baje call kar lu
  - caller: hello hello awaz nahi aa rahi
  - voice: sir ab awaz aa rahi hai
  - caller: haan ab aa rahi hai
  refused:
  - tomorrow 10:00
  - '2027-08-10'
- turns:
  - voice: namaste hum aapse budhwar 2 baje nayi scheme pe baat karna chahte the
  - caller: haan bataiye
  - voice: scheme me 50 bori pe 2 bori free hai
  - caller: hmm sochke batata hu
  refused:
  - Wednesday 14:00
  - tomorrow 14:00
- turns:
  - caller: flight wale ke liye mujhe aaj raat 9 baje call karna
  - voice: ji aur kuch
  - caller: haan aur visa ke liye ek alag call thursday dopahar 1 baje wo dusra matter hai
  - voice: dono note kar liye
  booked:
  - 2027-08-09T21:00
  - Thursday 13:00
  refused:
  - Thursday 21:00
  - tomorrow 13:00
- turns:
  - voice: payment ka status puchne kab call karu
  - caller: subah 11 baje karna
  - voice: ji aap upi se karenge ya cash
  - caller: upi se 2 part me
  booked:
  - tomorrow 11:00
  refused:
  - 2027-08-09T11:00
  - 2027-08-11T11:00
  - 2027-08-09T23:00
- turns:
  - caller: parso dopahar me phone karwa dijiye bijli connection ke liye
  - voice: ji aavedan kab kiya tha
  - caller: pichle mangalwar ko subah 10 baje gaya tha daftar 1800 ki rasid bhi kati thi
  - voice: theek hai mil gaya record
  booked:
  - 2027-08-11T14:00
  - 2027-08-11T12:30
  - parso
  refused:
  - tomorrow 10:00
  - 2027-08-11T10:00
  - 2027-08-11T19:00
- turns:
  - voice: agli call kis tarikh ko rakhein
  - caller: 24 ko
  - voice: 24 august ko kitne baje
  - caller: paune paanch
  - voice: kitne log judenge
  - caller: do
  booked:
  - 2027-08-24T16:45
  - 24 August 4:45 pm
  refused:
  - 2027-08-24T17:15
  - 2027-08-24T17:45
  - 2027-08-24T14:00
- turns:
  - caller: english me bolo chalega mujhe
  - voice: Okay. Our collections officer will call you on Friday at noon.
  - caller: theek hai ji kar lena
  - voice: Thank you.
  booked:
  - Friday 12:00
  - shukrawar dopahar 12 baje
  refused:
  - Thursday 12:00
  - Friday 14:00
- turns:
  - voice: kal subah 9 baje call karu
  - caller: nahi
  - voice: kal 2 baje
  - caller: nhi yr kal pura din nhi ho payega
  - voice: to guruwar 2 baje
  - caller: haan ye ho jayega
  - voice: shukriya
  booked:
  - Thursday 14:00
  refused:
  - tomorrow 09:00
  - tomorrow 14:00
  - Thursday 09:00
- turns:
  - voice: beej ki booking ke liye budhwar 11 baje call kar du
  - caller: haan kar dena
  - voice: ji theek hai
  - caller: arre nahi nahi budhwar ko mat karna us din to tehsil jana hai
  - voice: to kab karein
  - caller: dekhta hu
  refused:
  - Wednesday 11:00
  - Wednesday 16:00
- turns:
  - caller: mai london me rehta hu mummy ki ticket karwani hai
  - voice: aapko kab call karein
  - caller: kal subah 10 baje london time
  - voice: ji isi whatsapp number pe
  - caller: haan
  booked:
  - 2027-08-10T14:30
  - '2027-08-10T09:00:00Z'
  refused:
  - 2027-08-10T10:00
  - 2027-08-10T15:30
- turns:
  - voice: proposal pe kab connect karein
  - caller: next wednesday karte hain abhi team offsite pe hai
  - voice: kitne baje
  - caller: 4 baje theek rahega
  booked:
  - 2027-08-18T16:00
  refused:
  - 2027-08-18T11:00
  - 2027-08-17T16:00
  - 2027-08-25T16:00
- turns:
  - caller: mera birth certificate admission ke liye chahiye
  - voice: adhikari aapko call karenge
  - caller: shukrawar se pehle karwa dena please shukrawar ko to bahut der ho jayegi
  - voice: ji koshish rahegi
  booked:
  - Thursday 11:00
  - Thursday 16:00
  refused:
  - Friday 11:00
  - Saturday 11:00
- turns:
  - voice: recovery officer se baat mangalwar 4 baje ho sakti hai ya guruwar 10 baje
  - caller: dono nahi jamega shanivar 1 baje karo half day hota hai
  - voice: theek hai
  - caller: aur ghar pe kisi ko mat bhejna
  booked:
  - Saturday 13:00
  refused:
  - Tuesday 16:00
  - Thursday 10:00
  - Saturday 10:00
- turns:
  - caller: pashu aahar ka order dena h par bhaiya se puchna pdega
  - voice: kab call karu
  - caller: 3 din baad krna
  - voice: ji kitne pashu hain
  - caller: 5 bhains 2 gaay
  booked:
  - 2027-08-12T11:00
  - '2027-08-12'
  refused:
  - tomorrow 11:00
  - 2027-08-14T11:00
  - 2027-08-11T11:00
- turns:
  - voice: kya kal 12 baje call theek rahega
  - caller: 12 to nahi 2 baje ho sakta hai kya
  - voice: ji ho jayega
  - caller: bas to wahi rakho
  - voice: aapka order 6 pallet ka hai na
  - caller: haan
  booked:
  - tomorrow 14:00
  refused:
  - tomorrow 12:00
  - tomorrow 18:00
- turns:
  - caller: kal raat 11 baje meri bus thi wo aayi hi nahi
  - voice: maafi chahte hain sir
  - caller: maine aaj subah 8 baje bhi complaint ki thi 1450 ka ticket tha
  - voice: main dekh rahi hu
  refused:
  - tomorrow 23:00
  - tomorrow 08:00
  - 2027-08-09T20:00
- turns:
  - voice: to mai aapko parso shaam 4 baje call karti hu
  - caller: haan haan koi dikkat nahi
  - voice: aapka naam kagaz pe kya hai
  - caller: ramesh kumar yadav
  - voice: gaon
  - caller: barwa tola ward 6
  - voice: aur kuch
  - caller: nahi ji bas
  booked:
  - 2027-08-11T16:00
  - parso shaam
  refused:
  - 2027-08-11T18:00
  - tomorrow 16:00
  - parso subah
- turns:
  - caller: mujhe kal ek call chahiye tha settlement ke baare me
  - voice: ji subah ya shaam
  - caller: shaam
  - voice: kitne baje
  - caller: saat nahi saade saat
  - voice: theek hai
  booked:
  - tomorrow 19:30
  refused:
  - tomorrow 19:00
  - tomorrow 07:30
  - 2027-08-09T19:30
entity:
- turns:
  - voice: alternate number de dijiye
  - caller: haan likho nau teen ek zero chaar saat do aath paanch chhe ye wife ka h
  - voice: 9310472856 sahi hai
  - caller: hn sahi h
  heard:
  - phone 9310472856
  confirmed:
  - true
- turns:
  - caller: mera no h 81302 47765 ispe ticket bhej dena 2 log ki
  - voice: aath ek teen shunya do chaar double saat chhe paanch theek hai
  - caller: ji bilkul
  heard:
  - phone 8130247765
  confirmed:
  - true
- turns:
  - caller: number hai ninyanve battis chaalis pachpan atharah
  - voice: 9932405580 sahi hai
  - caller: haan
  heard:
  - phone 9932405518
  confirmed:
  - false
- turns:
  - caller: likhiye saat aath double nau ek do zero teen chaar chhe
  - voice: 7899120346 correct
  - caller: nahi nahi saat aath double nau ek do zero teen chhe chaar
  - voice: '7899120364'
  - caller: haan ab sahi hai
  heard:
  - phone 7899120346
  - phone 7899120364
  confirmed:
  - false
  - true
- turns:
  - voice: PO kis id se aayega
  - caller: meri mail id hai vikas dot bansal at the rate example dot com usi se aayega
  - voice: vikas.bansal@example.com theek hai
  - caller: haanji wahi
  heard:
  - email vikas.bansal@example.com
  confirmed:
  - true
- turns:
  - voice: loan ka reference number batayenge
  - caller: msg me likha h reference number L N paanch aath double do saat
  - voice: LN58227 sahi hai
  - caller: yes sahi hai
  heard:
  - code LN58227
  confirmed:
  - true
- turns:
  - caller: itinerary bhej do neha underscore trips at the rate example dot com pe
  - voice: zaroor aap veg khana lenge
  - caller: haan
  heard:
  - email neha_trips@example.com
  confirmed:
  - false
- turns:
  - caller: mera complaint number hai PG30716
  - voice: PG30716 yahi hai na
  - caller: ji?
  heard:
  - code PG30716
  confirmed:
  - false
- turns:
  - caller: dukan ka mobile 9 7 2 1 6 0 3 3 8 4 hai
  - voice: 9721603384 theek
  - caller: haan theek
  - voice: order id bhi bata dijiye
  - caller: order id hai KS9041
  - voice: KS9041 sahi hai
  - caller: bilkul sahi
  heard:
  - phone 9721603384
  - code KS9041
  confirmed:
  - true
  - true
- turns:
  - caller: driver ko ye number dena 6205918473
  - voice: ji aapka pickup point kya hai
  - caller: station ke bahar
  - voice: number ek baar fir boliye
  - caller: '6205918473'
  - voice: 6205918473 sahi hai
  - caller: haan
  heard:
  - phone 6205918473
  - phone 6205918473
  confirmed:
  - false
  - true
calls:
- turns:
  - voice: sir 2 emi pending hain
  - caller: haan pata h 1 tarikh ko salary aadhi hi aayi thi thursday 6 bje call kro kuch krta hu
  - tool: customer ko thursday shaam 6 baje call karna hai
  - voice: theek hai mai aapko thursday 6 baje call karungi aur payment link bhi sms kar dungi
  - caller: ok
  follow_ups:
  - phone 2027-08-12T18:00
  unbooked: 1
- turns:
  - caller: kashmir trip ka parso saade gyarah baje baat karte hain
  - voice: ji kitne log
  - caller: '4'
  - tool: customer ko parso 4 baje call karna hai
  - voice: mai aapko parso 4 baje call karti hu
  follow_ups: []
  unbooked: 1
- turns:
  - caller: ujjwala wali subsidy nahi aayi kal dedh baje phone karna
  - tool: caller ko kal 2:30 pm call karna hai
  - tool: caller ko kal 1:30 pm call karna hai
  - voice: ji hum aapko kal dedh baje phone karenge
  - caller: theek hai
  follow_ups:
  - phone 2027-08-10T13:30
  unbooked: 0
- turns:
  - voice: nano urea ke baare me kab baat karein
  - caller: shukrawar tadke nahi shukrawar shaam ko saat baje karna
  - tool: kisan ko callback karna hai
  - voice: ji aapko shukrawar shaam saat baje call karenge
  follow_ups:
  - phone 2027-08-13T19:00
  unbooked: 0
- turns:
  - caller: board approval aane ke baad hi kuch bol paunga tab call karna
  - voice: ji samajh gaya
  - tool: board approval ke baad client ko call karna hai
  - voice: mai aapko approval ke baad call karunga
  follow_ups:
  - phone 2027-08-10T11:00
  unbooked: 0
- turns:
  - caller: emi ke liye budhwar 12 baje call krna
  - tool: customer ko emi ke liye budhwar 12 baje call karna hai
  - voice: mai aapko budhwar 12 baje call karungi
  - caller: sorry budhwar nhi shanivar krdo time wahi
  - tool: customer ko emi ke liye shanivar 12 baje call karna hai
  - voice: theek hai ab mai aapko shanivar 12 baje call karungi
  follow_ups:
  - phone 2027-08-14T12:00
  unbooked: 0
- turns:
  - caller: aaj raat 8 baje call karna hotel final karna hai
  - tool: customer ko aaj raat 8 baje hotel ke liye call karna hai
  - caller: pakka na pichli baar nahi aaya tha
  - tool: call the customer today at 8 pm about the hotel
  - voice: ji pakka mai aapko aaj raat 8 baje call karungi
  follow_ups:
  - phone 2027-08-09T20:00
  unbooked: 0
- turns:
  - voice: kya mai aapko catalogue bhej du
  - caller: nahi rehne do
  - voice: to kya agle hafte ek call kar lu
  - caller: nahi bhai hume nahi chahiye dobara call mat karna
  - tool: customer ko dobara call nahi karna hai
  - voice: theek hai dhanyavad
  follow_ups: []
  unbooked: 0
- turns:
  - caller: kal subah 10 baje statement mail kar dena aur friday 5 baje mujhe call karna
  - voice: ji
  - tool: kal subah 10 baje statement mail karna hai aur friday 5 baje customer ko call karna hai
  - voice: kal 10 baje statement mail kar dungi aur friday 5 baje aapko call karungi
  - caller: thik h
  follow_ups:
  - task 2027-08-10T10:00
  - phone 2027-08-13T17:00
  unbooked: 0
- turns:
  - caller: 10 bori ka paisa diya tha 8 hi aayi
  - voice: sorry ji mai godown se check karwaungi
  - caller: aur bill bhi nahi mila
  - voice: bill mai aapko whatsapp kar dungi
  - caller: theek hai
  follow_ups: []
  unbooked: 2
- turns:
  - caller: kal to call karna hi mat kal court me hu
  - voice: ji theek hai
  - tool: customer ko callback karna hai
  - voice: hum aapko wapas call karenge
  follow_ups:
  - phone 2027-08-11T11:00
  unbooked: 0
- turns:
  - caller: abhi token number aane wala hai mera dedh ghante baad call karo
  - voice: ji zaroor
  - tool: aavedak ko dedh ghante baad call karna hai
  - voice: mai aapko dedh ghante baad call karti hu
  - caller: haan
  follow_ups:
  - phone 2027-08-09T16:40
  unbooked: 0
- turns:
  - caller: mera bag lucknow me utra hi nahi kal raat ki flight thi
  - voice: mai airline ko call karke pata karungi
  - tool: airline ko call karke bag ka pata karna hai
  - caller: jaldi karna usme dawai hai
  follow_ups:
  - task 2027-08-10T11:00
  unbooked: 0
- turns:
  - voice: kya technical team aapko guruwar 3 baje call kar le
  - caller: haan lekin 4 baje
  - voice: ji team aapko guruwar 4 baje call karegi
  - tool: client ko guruwar 4 baje call karna hai
  - caller: badhiya
  follow_ups:
  - phone 2027-08-12T16:00
  unbooked: 0
- turns:
  - caller: mera naam voter list me galat hai
  - voice: kya aapko kal 12 baje call kar sakte hain
  - caller: dekhte hain
  - tool: caller ko kal 12 baje call karna hai
  - voice: hum aapko kal 12 baje call karenge
  follow_ups: []
  unbooked: 1
- turns:
  - caller: beej ke liye kal 9 baje subah call karna aur tractor loan ke liye alag se shanivar 3 baje call karna
  - tool: kisan ko beej ke liye kal subah 9 baje call karna hai
  - voice: beej ke liye mai aapko kal subah 9 baje call karungi
  - caller: aur loan wala
  - voice: tractor loan ke liye hamari finance team aapko shanivar 3 baje call karegi
  - caller: theek
  follow_ups:
  - phone 2027-08-10T09:00
  unbooked: 1
