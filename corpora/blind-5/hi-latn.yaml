format: 1
variety: hi-latn
now: 2027-08-23T14:10
due:
- expect: 2027-08-24T18:30
  say:
  - dekho maine 3 baar complaint ki thi last week bhi koi nhi aaya ab kl shaam saade 6 bje call krna tabhi ghar pe hounga
- expect: 2027-08-25T16:00
  say:
  - parso 3 bje rakh lo interview ya ruko 3 nhi 4 bje kr do lunch late hota h mera
- expect: 2027-08-27T10:30
  say:
  - thursday subah 10.30 pe gaadi le jana arre sorry thursday to office jana h friday ko le jana
- expect: 2027-08-24T07:15
  say:
  - mummy ka fasting sugar aur lipid dono h to kal subeh sawa saat baje bhej dena ladke ko
- expect: 2027-08-23T16:45
  say:
  - abhi to bachhe ko lene nikli hu aap aaj paune paanch baje lagao
- expect: 2027-08-26T13:30
  say:
  - veervar nu dedh baje kar lena ji main dukaan te hi milunga
- expect: 2027-08-28T14:30
  say:
  - apun ko shaniwar dopahar dhai baje ka slot mangta hai 2 gaadi hai dono ka wash
- expect: 2027-08-23T14:25
  say:
  - bhai signal pe khada hu 15 min me kr
- expect: 2027-08-23T16:40
  say:
  - mock test chal rha h 90 questions ka dhaai ghante baad call kijiye
- expect: 2027-08-23T14:40
  say:
  - otp wala phone ghar pe h aadhe ghnte me krna tab pahuch jaunga
- expect: 2027-08-23T14:10
  say:
  - haan free hu main HR ko bolo abhi call kar le
- expect: 2027-08-23T14:40
  say:
  - doctor ke cabin k bahar hu token 12 h mera thodi der me krna
- expect: 2027-08-24T14:00
  say:
  - aaj to audit chal rha h sir kal lunch ke baad baat krte h
- expect: 2027-08-23T20:00
  say:
  - subah 9 baje aapka msg aaya tha dekha nhi maine aaj raat ko call kr lena
- expect: 2027-08-25T11:00
  say:
  - parso hi to recharge kiya tha 349 ka khair ab parso call karke batana kya hua
- expect: 2027-08-28T11:00
  say:
  - do offer aur hai mere paas to 5 din baad puch lena
- expect: 2027-08-30T11:00
  say:
  - gaadi bhai leke gaya hua h jaipur ek hafte baad phone karo
- expect: 2027-08-26T10:00
  say:
  - guruwar savere baat karwa do maths wale sir se 2 chapter bilkul samajh nahi aaye
- expect: 2027-08-29T14:00
  say:
  - hum log itwaar dopeher ko hi ghar pe milte hain tabhi bhejna wifi wale ko
- expect: 2027-08-24T07:00
  say:
  - 12 ghante ki fasting bol rhe the na to kal early morning bhej do
- expect: 2027-08-30T11:00
  say:
  - somwar 11 baje rakh lijiye joining ki baat documents sab ready h
- expect: 2027-08-23T17:00
  say:
  - monday 5 bje chalega mujhe 2 mahine pehle bhi isi time aaya tha
- expect: 2027-08-25T19:00
  say:
  - budhwar 7 baje call krna papa tabhi aate h fees wahi bharenge
- expect: 2027-08-27T08:00
  say:
  - shukrawar ko 8 baje chhod dunga gaadi 40000 wali service h
- expect: 2027-08-23T21:00
  say:
  - shift chal rhi h yaar 9 baje krna
- expect: 2027-08-24T10:00
  now: 2027-08-23T20:15
  say:
  - khana kha rhe h sab log 10.00 am pe lagana
- expect: 2027-08-24T13:00
  say:
  - report lene main khud aaunga 1 baje ka likh lo
- expect: 2027-08-28T11:00
  say:
  - 28 tarik ko call krna 15 ko to paise diye hi the maine
- expect: 2027-09-10T11:00
  say:
  - dusri installment 18000 ki h na uske liye das tareekh ko phone karna
- expect: 2027-09-06T15:00
  say:
  - notice 60 days ka tha khatam hone ko h 6 sept ko 3 baje baat kr lete h
- expect: 2027-09-04T11:00
  say:
  - 04/09/2027 ko rakh do service AC bhi check kar lena
- expect: 2028-02-10T11:00
  say:
  - abhi 10th me h wo crash course ke liye 10 february ko call karna
- expect: 2027-08-24T12:00
  say:
  - ji kal 12 baje ka appointment lena tha xray ke liye ghutne ka h
- expect: 2027-08-25T18:00
  say:
  - parson shaam ko technician chahiye tha router dusre kamre me lagwana h
- expect: 2027-08-25T02:00
  say:
  - US process me hu to kal raat 2 baje call kar lena break hota h
- expect: 2027-08-24T00:30
  say:
  - data khatam h mera aaj raat saade 12 baje pack laga dena
- expect: 2027-09-02T16:00
  say:
  - next thursday 4 baje rakhiye final round manager bhi aa jayenge
- expect: 2027-08-28T10:00
  say:
  - agle shanivaar subah le aaunga bumper ka kaam bhi dekh lena
- expect: 2027-08-27T17:30
  say:
  - is friday saade paanch pe demo rakh do dono bhai behen aayenge
- expect: 2027-08-25T16:00
  now: 2027-08-24T00:40
  say:
  - itni raat ko net gaya h hadd h kal 4 baje senior se call karwana
- expect: 2027-08-25T11:00
  say:
  - parso 11 se 1 ke beech bhej dena flat 304 h bell kharab h
- expect: 2027-08-26T11:00
  say:
  - soch ke batata hu package thoda kam lag rha h teen char din me call kr lo
- expect: 2027-08-24T17:00
  say:
  - kal 5 ke baad krna pehle lecture hote h back to back
- expect: 2027-08-23T18:00/2027-08-23T19:00
  say:
  - aaj sham 7 baje se pehle gaadi ka status bata dena mujhe nikalna h
- expect: '2027-08-26'
  say:
  - biopsy ki report guruvar tak chahiye hi chahiye 10 din ho gaye
- expect: '2027-08-27'
  say:
  - offer letter saturday se pehle bhej dena warna dusri jagah haan bol dunga
- expect: 2027-08-30T07:00/2027-09-05T22:00
  say:
  - pichle hafte bukhar tha is hafte test h to agle hafte call kro
- expect: 2027-09-01T07:00/2027-09-30T22:00
  say:
  - abhi 84 din wala plan chal rha h postpaid ka agle mahine puchna
- expect: 2027-10-01T07:00/2027-10-10T22:00
  say:
  - gaadi kam chalti h meri october ke pehle hafte me yaad dilana
- expect: 2027-08-28T07:00/2027-08-29T22:00
  say:
  - weekdays me nhi ho payega yaar weekend pe rakho counselling
- expect: 2027-08-21T07:00/2027-08-31T22:00
  now: 2027-08-10T12:00
  say:
  - fees ka intezam kar rha hu mahine ke end me call kr lena
- expect: 2027-08-24T14:30
  say:
  - main onsite hu filhal kal 10 am london time pe call kijiye
- expect: 2027-08-25T16:20
  say:
  - parso shaam chaar bajke bees minute pe karna train tabhi pahuchti h
- expect: 2027-08-24T10:55
  say:
  - kal subah gyarah bajne me paanch minute pe laga dena link
- expect: 2027-08-26T11:00
  say:
  - kal nhi parso bhi nhi dono din bahar hu thursday ko kro
- expect: 2027-08-24T18:00
  say:
  - arey kal shaam ko kar lo na yaar kyu pareshan kr rhe ho
- expect: 2027-08-25T20:00
  say:
  - parso subah 8 baje nahi mera matlab raat 8 baje
- expect: 2027-08-23T18:15
  say:
  - ek sec haan bolo nhi abhi nhi sawa 6 pe krna
- expect: 2027-08-24T09:30
  say:
  - good afternoon mam 2 logo ka cbc karana h 450 wala kal 9:30 pe aa jaye koi
- expect: 2027-08-24T15:00
  say:
  - kal maine 2 ghante wait kiya tha service centre pe ab kal 3 baje aaunga aur turant gaadi chahiye
- expect: 2027-08-23T16:00
  say:
  - 4 baje tak meeting me hu to 4 baje ke baad hi lagana
- expect: 2027-08-23T15:41/2027-08-23T17:00
  now: 2027-08-23T15:40
  say:
  - aaj dopahar me hi call karwa do report ka kuch samajh nhi aa rha
- expect: 2027-08-26T11:45/2027-08-26T12:15
  say:
  - thursday kareeb 12 baje aa jaunga resume ki 2 copy leke
- expect: 2027-08-24T16:00
  say:
  - hum bol rahe hain ki kal sanjhe 4 baje phone kijiyega abhi khet me hain
- expect: 2027-08-23T14:15
  say:
  - bas 5-10 mint me kro sim nikal ke dubara daal rha hu
- expect: 2027-08-31T18:00
  say:
  - 30 ko nhi 31 august ko shaam 6 bje parents meeting rakh lo
- expect: 2027-08-24T05:30
  say:
  - flight h meri isliye kal subah saadhe paanch baje hi sample le jao
- expect: 2028-01-01T11:00
  now: 2027-12-31T17:00
  say:
  - aaj party me hu boss kal call krna
- expect: 2027-08-29T12:45
  say:
  - ravivar ko paune ek baje call kariye saath me wife bhi rahegi baat sun legi
- expect: 2027-08-23T15:25
  say:
  - engine thanda hone do pehle sawa ghante baad phone karna
- expect: fallback
  say:
  - kal 11 bje interview diya tha maine 3 round hue the
- expect: fallback
  say:
  - abhi drive kr rha hu baad me krna
- expect: fallback
  say:
  - rakhi ke baad dekhenge admission ka abhi ghar me sab busy h
- expect: fallback
  say:
  - 31 september ko bhej dena technician ko
- expect: fallback
  say:
  - parso call mat krna main hospital me rahunga
- expect: fallback
  say:
  - aaj subah 10 baje ka slot de do
- expect: fallback
  say:
  - jab part aa jaye tab bata dena koi jaldi nhi h
- expect: fallback
  say:
  - kabhi fursat me baat karenge madam 2 bachhe ro rhe h
- expect: fallback
  say:
  - pichle mangalwar ko blood diya tha aur 1200 bhi pay kiye the
- expect: fallback
  say:
  - ek minute ek minute
quiet:
- oil change kar do aur saath me 2 filter bhi daal do
- good evening sir meri baat to sun lo pehle
- mera ctc saade 6 lakh h aur expected sawa 8
- tsh 5.30 aaya h aur hb 11.5
- main Sandhya bol rhi hu Mangal Pandey road se
- 299 wale me 2 gb aur 100 sms milte h kya
- second wala batch sahi h roll no 1130 h
- kaala rang h gaadi ka aur horn nhi bajta
- mobile 98110 45237 h sector 12 me rehta hu
- sat sri akal ji fees me thoda kam kar do
channel:
- expect: phone
  say:
  - aapka profile shortlist hote hi hum aapko call karenge
  - service advisor aapko estimate ke bare me ring karega
  - mujhe 8 k baad call krna tab free hota hu
  - koi baat nhi mam main thodi der me dobara try karti hu aapka number
  - customer ko callback dena h refund ke regarding
  - pathologist aapse phone pe baat kar lenge report ko leke
  - msg nahi karenge seedha aapko call hi karenge
  - aapko hamare counsellor ka phone aayega scholarship ke liye
  - candidate ko kl fir se phone lagana h aaj uthaya nhi
  - jo quotation bheja tha uspe aapko parso call karti hu
  - network team se koi na koi aapko call kar lega sir tension mat lo
- expect: task
  say:
  - JD aur office ki location whatsapp kr dungi
  - main spare parts wale dealer ko call karke pata karta hu
  - customer ki call details nikal ke mail karni h
  - phlebotomist ko phone karke address samjhana h
  - call nhi karungi bas sms pe link bhej dungi
  - aapka batch morning se evening me shift karwa denge
  - tower team ke saath ticket escalate karna h
  - candidate ke reference ko call karke verify karna hai
  - driver aapke ghar se gaadi pick kar lega
  - aapke number pe caller tune band karwa deta hu
  - chaliye dekhta hu kya ho sakta h
- expect: none
  say:
  - issue solve ho gya h koi followup nhi chahiye
  - bhai baar baar call mat kiya karo mujhe nhi lena koi plan
  - candidate interested hoga to khud call back karega
  - call karne ke liye shukriya aapka din accha rahe
  - student ne kahin aur admission le liya ab call karne ki zarurat nhi
  - patient bole wo khud hi lab ko phone kar lenge
  - theek h sir hum aapko dubara call nahi karenge
  - kuch pending nahi hai kuch nahi karna
guard:
- turns:
  - voice: Aapka technical round kis din rakhein?
  - caller: kl to nhi ho payega release h hamari parso rakh lo
  - voice: Kitne baje?
  - caller: '4'
  - voice: Aur total experience kitna hai?
  - caller: '6'
  booked:
  - Wednesday 16:00
  - parso shaam 4 baje
  refused:
  - tomorrow 16:00
  - Wednesday 18:00
  - Wednesday 04:00
- turns:
  - caller: bhaiya gaadi me se khat khat awaz aa rhi h 2 hafte pehle hi service hui thi
  - voice: Friday subah 9 baje le aaiye, check kar lenge.
  - caller: 9 thoda jaldi h saade 10 kr do na
  - voice: Ji. Gaadi ka model?
  - caller: i20 h 2021 ki
  booked:
  - Friday 10:30
  - '2027-08-27T05:00:00Z'
  refused:
  - Friday 09:00
  - tomorrow 10:30
  - '2027-08-27T10:30:00Z'
- turns:
  - caller: thyroid aur hba1c karwana h ghar se
  - voice: Kal subah 7 baje, kal subah 9 baje ya parso subah 8 baje, teen slot hain.
  - caller: last wala de do
  - voice: Kitne log hain?
  - caller: 2 log h main aur wife
  booked:
  - Wednesday 08:00
  refused:
  - tomorrow 07:00
  - tomorrow 09:00
  - tomorrow 08:00
- turns:
  - caller: neet wale batch ka demo dekhna tha
  - voice: Thursday 5 baje aayenge ya Saturday 11 baje?
  - caller: haan theek h
  - voice: Student ka naam bataiye.
  - caller: Ishita
  refused:
  - Thursday 17:00
  - Saturday 11:00
- turns:
  - caller: mera wifi kal raat 10 baje se band pada tha subah chala fir gaya
  - voice: Engineer kal dopahar 12 baje aa jayega.
  - caller: chalega chalega bas aa jaye is baar
  - voice: Router pe kitni lights jal rahi hain?
  - caller: teen
  booked:
  - tomorrow 12:00
  - kal dopahar 12 baje
  refused:
  - tomorrow 22:00
  - tomorrow 15:00
  - today 22:00
- turns:
  - voice: Sir aapki car ki free service due hai.
  - caller: haan pata h
  - voice: Saturday 10 baje ka slot rakh doon?
  - caller: achha
  - voice: Aap abhi bhi Indore mein hi rehte hain?
  - caller: haan ji
  refused:
  - Saturday 10:00
  - '2027-08-28'
- turns:
  - caller: sales wali job ke liye baat karni thi
  - voice: Wednesday 3 baje manager se call rakh doon?
  - caller: time to sahi h par din thursday kr do wednesday ko field pe hu
  - voice: Theek hai. Bike hai aapke paas?
  - caller: haan h
  booked:
  - Thursday 15:00
  refused:
  - Wednesday 15:00
  - Thursday 11:00
- turns:
  - caller: report me kuch high aaya h samajh nhi aa rha
  - voice: Doctor se kab baat karwaun?
  - caller: aaj hi lagbhag 7 baje shaam ko
  - voice: Kaunsi value high hai?
  - caller: uric acid 8.30 likha h
  booked:
  - today 19:00
  - today 19:15
  - today 18:50
  refused:
  - today 20:30
  - today 19:30
  - tomorrow 19:00
- turns:
  - voice: Postpaid ke verification ke liye kab call karein?
  - caller: kal 9 bje kr lena
  - voice: Ji. Ghar mein kitne connection hain?
  - caller: 4 h sab isi company ke
  booked:
  - tomorrow 09:00
  - tomorrow 21:00
  refused:
  - tomorrow 16:00
  - today 21:00
  - tomorrow 09:20
- turns:
  - voice: Fees ke baare mein do minute baat ho sakti hai?
  - caller: abhi busy hu yaar
  - voice: Kab call karun?
  - caller: 11 baje subah
  - voice: Ji theek.
  booked:
  - tomorrow 11:00
  - 2027-08-24T11:00
  refused:
  - today 11:00
  - Wednesday 11:00
  - today 23:00
- turns:
  - caller: claim ke papers dhoondh rha hu mil nhi rhe
  - voice: Koi baat nahi, aaram se dekh lijiye.
  - caller: ek kaam kro 45 min baad call kro tab bata dunga policy number
  - voice: Ji, gaadi Creta hai na?
  - caller: haan
  booked:
  - 2027-08-23T14:55
  - 2027-08-23T14:56
  - 45 minute baad
  refused:
  - 2027-08-23T14:45
  - 2027-08-23T15:10
  - tomorrow 14:55
- turns:
  - caller: good evening mam maine friday ko 4 baje interview diya tha
  - voice: Ji, result abhi aaya nahi hai.
  - caller: accha jab bhi aaye bata dena main wait kr lunga
  - voice: Zaroor.
  refused:
  - Friday 16:00
  - today 18:00
  - tomorrow 11:00
- turns:
  - caller: sim delivery kal karwa do
  - voice: Kis time?
  - caller: 1 se 3 mat bhejna tab main bahar rahungi baaki kabhi bhi
  - voice: Pin code bataiye.
  - caller: '452010'
  booked:
  - tomorrow 11:00
  - tomorrow 17:00
  refused:
  - tomorrow 14:00
  - tomorrow 13:30
  - Wednesday 11:00
  - tomorrow 23:30
- turns:
  - caller: mri ka slot friday 2 baje chahiye tha
  - voice: Friday ko machine band hai. Saturday 2 baje ya Sunday 10 baje mil sakta hai.
  - caller: sunday ko to church jaate h saturday wala hi de do
  - voice: 6500 lagenge.
  - caller: thik h
  booked:
  - Saturday 14:00
  refused:
  - Sunday 10:00
  - Friday 14:00
  - Saturday 10:00
- turns:
  - caller: sir se doubt puchna h kal 5 baje call karwa do
  - voice: Ji kal 5 baje.
  - caller: nhi nhi 6 kr do
  - voice: Kal 6 baje, theek.
  - caller: arey yaar 6 pe to tuition h sorry saade 7 shaam ko final
  - voice: Kaunsa chapter hai?
  - caller: chapter 8 integration
  booked:
  - tomorrow 19:30
  refused:
  - tomorrow 17:00
  - tomorrow 18:00
  - tomorrow 20:00
  - today 19:30
- turns:
  - voice: Hum next Wednesday walk-in rakh rahe hain. Aap kab aa sakte hain?
  - caller: next wednesday 11 baje aa jaungi
  - voice: Aapne graduation kab kiya tha?
  - caller: 2024 me kiya tha june me
  booked:
  - 2027-09-01T11:00
  - 1 September 11 am
  refused:
  - 2027-09-01T15:00
  - 2027-09-02T11:00
  - 2026-09-01T11:00
- turns:
  - caller: denting ka estimate chahiye
  - voice: Can our advisor call you on Thursday at 12:30?
  - caller: haanji bilkul koi problem nhi
  - voice: How many panels are damaged?
  - caller: do
  booked:
  - Thursday 12:30
  - guruwar saade barah baje
  refused:
  - Thursday 14:00
  - Thursday 12:00
- turns:
  - voice: Namaste, main lab se bol rahi hoon, kal subah 8 baje sample lene aa jayein?
  - caller: haan boliye kaun
  - voice: Main lab se bol rahi hoon, aapke annual checkup ke liye.
  - caller: dekhte h abhi kuch keh nhi sakta
  refused:
  - tomorrow 08:00
  - kal subah
- turns:
  - caller: port out ki request daali thi maine
  - voice: Hamare senior aapse baat karna chahenge. Kab theek rahega?
  - caller: wednesday 3 se 6 free hu usme kabhi bhi
  - voice: Aap kitne saal se hamare saath hain?
  - caller: 7 saal ho gye
  booked:
  - Wednesday 15:00
  - Wednesday 17:15
  refused:
  - Wednesday 19:00
  - Wednesday 14:00
  - tomorrow 16:00
- turns:
  - voice: Admission ke liye papa se kab baat ho payegi?
  - caller: wo 7 baje tak duty pe rehte h aaj 8 baje ke baad krna raat ko
  - voice: Theek hai. Aap kaunsi class mein ho?
  - caller: 11 me
  booked:
  - today 20:15
  - today 21:00
  refused:
  - today 18:00
  - today 19:30
  - tomorrow 11:00
- turns:
  - caller: offer letter abhi tak nhi aaya 10 din ho gye
  - voice: Sorry sir, kab tak chahiye aapko?
  - caller: thursday tak bhej do kisi bhi haal me
  - voice: Ji, samajh gayi.
  booked:
  - Thursday 11:00
  - 2027-08-26T15:00
  refused:
  - Friday 11:00
  - 2027-08-30T11:00
- turns:
  - caller: gaadi ki delivery ka bata dena
  - voice: Kab call karun?
  - caller: friday se pehle kr dena friday ko main nikal jaunga
  - voice: Ji, bill 7400 ka bana hai.
  - caller: ok
  booked:
  - Thursday 12:00
  - Thursday 16:00
  refused:
  - Friday 12:00
  - Saturday 11:00
- turns:
  - caller: papa ka ecg karwana h
  - voice: Kaunsa din?
  - caller: parso
  - voice: Subah ya shaam?
  - caller: shaam ko hi ho payega subah unki dialysis hoti h
  - voice: Umar kitni hai?
  - caller: '70'
  booked:
  - Wednesday 17:00
  - Wednesday 18:30
  - parso shaam
  refused:
  - Wednesday 10:00
  - tomorrow 18:00
  - parso subah
- turns:
  - caller: set top box aur wifi dono shift karwane h naye ghar me
  - voice: Kis tareekh ko?
  - caller: 2 tarikh ko bhejo 1 ko nhi us din saman shift hoga
  - voice: Time?
  - caller: sawa teen
  - voice: Naya address?
  - caller: plot 5 sector 11
  booked:
  - 2027-09-02T15:15
  - '2027-09-02'
  refused:
  - 2027-09-01T15:15
  - 2027-09-02T15:00
  - 2027-09-05T11:00
- turns:
  - caller: ssc wale course ki jankari chahiye thi
  - voice: Kal 11 baje counsellor call kar lein?
  - caller: na ji kal to mera paper h
  - voice: Parso 11 baje?
  - caller: 11 pe library me hota hu 2 baje karwa do
  - voice: Parso 2 baje, pakka?
  - caller: done
  booked:
  - Wednesday 14:00
  - '2027-08-25T14:00:00+05:30'
  refused:
  - tomorrow 11:00
  - Wednesday 11:00
  - tomorrow 14:00
- turns:
  - voice: Aapka interview Thursday 10 baje fix kar rahi hoon.
  - caller: ek min
  - voice: Ji.
  - caller: nhi mam thursday nhi ho payega bhai ki engagement h
  - voice: Koi baat nahi.
  refused:
  - Thursday 10:00
  - Thursday 15:00
  - Friday 10:00
- turns:
  - caller: battery down ho gyi h basement me khadi h gaadi
  - voice: Mechanic aaj 5 baje pahunch sakta hai, theek hai?
  - caller: haan bhej do na yaar kal bhi 11 baje dhakka lagana pada tha
  - voice: Parking number?
  - caller: B 7
  booked:
  - today 17:00
  - aaj shaam 5 baje
  refused:
  - tomorrow 11:00
  - today 19:00
  - tomorrow 17:00
- turns:
  - caller: mujhe 699 wala plan samajhna h
  - voice: Usme 3 connection aur 75 GB milta hai.
  - caller: aur 999 me
  - voice: Usme 4 connection hain. Details SMS kar doon?
  - caller: haan kr do
  refused:
  - tomorrow 11:00
  - today 15:00
  - today 16:00
- turns:
  - caller: main dubai me hu abhi india shift hona h
  - voice: Hiring manager se kab baat karwayein?
  - caller: kal 4 pm dubai time pe karwa do
  - voice: Ji. Notice period?
  - caller: 1 mahina
  booked:
  - 2027-08-24T17:30
  - '2027-08-24T12:00:00Z'
  refused:
  - 2027-08-24T16:00
  - 2027-08-24T14:30
- turns:
  - caller: culture report ka kya hua
  - voice: Usme time lagta hai. Aapko update kab doon?
  - caller: kal krna ya rehne do kal to main travel kr rha hu thursday ko krna
  - voice: Koi khaas time?
  - caller: nhi koi bhi
  booked:
  - Thursday 11:00
  - Thursday 16:30
  - '2027-08-26'
  refused:
  - tomorrow 11:00
  - Thursday 05:00
  - Thursday 23:00
- turns:
  - caller: beti ka scholarship test dilwana h
  - voice: Sunday subah 9 baje test hai, naam likh doon?
  - caller: likh dijiye ji badhiya h
  - voice: Test 2 ghante ka hoga aur 100 sawal honge.
  - caller: hmm
  - voice: Centre Gali number 4 mein hai.
  - caller: achha achha
  booked:
  - Sunday 09:00
  - ravivar subah 9 baje
  refused:
  - Sunday 14:00
  - Sunday 16:00
  - today 16:10
- turns:
  - caller: tyre badalwane aana h
  - voice: Kal 4 baje aa jaiye?
  - caller: mere bhai ne bola tha sunday ko aana par sunday mujhe nhi jamega kal 4 baje hi sahi h
  - voice: Kitne tyre?
  - caller: chaaro
  booked:
  - tomorrow 16:00
  refused:
  - Sunday 16:00
  - today 16:00
- turns:
  - caller: roaming pack chalu karwana h thailand ja rha hu
  - voice: Kab se chalu karna hai?
  - caller: aaj raat 12 baje kr dena
  - voice: 7 din wala pack 899 ka hai.
  - caller: haan wahi
  booked:
  - 2027-08-24T00:00
  refused:
  - 2027-08-24T12:00
  - 2027-08-23T00:00
  - 2027-08-25T00:00
- turns:
  - voice: Documents verify karne kab aayenge?
  - caller: shukarvaar nu aa jaanga ji
  - voice: Subah 10 baje theek hai?
  - caller: haan par dopahar baad rakho 3 baje pind se aana hota h
  - voice: Ji. Kitna door hai?
  - caller: 40 km
  booked:
  - Friday 15:00
  refused:
  - Friday 10:00
  - today 15:00
  - Saturday 15:00
- turns:
  - caller: kal subah 8 baje sample ke liye bhej do
  - voice: Ji. Waise hamara Sunday 7 baje wala camp bhi hai, usme aana chahenge?
  - caller: nhi nhi camp wamp nhi jo bola wahi rakho
  - voice: Theek hai. Fasting rakhiyega.
  - caller: haan pata h
  booked:
  - tomorrow 08:00
  refused:
  - Sunday 07:00
  - Sunday 08:00
  - tomorrow 07:00
- turns:
  - caller: batch change ke liye coordinator se baat karni h
  - voice: Aaj 6 baje karwa doon?
  - caller: 6 baje? us time to class hoti h meri nhi ho payega
  - voice: Toh aap bataiye kitne baje.
  - caller: paune 9 raat me
  - voice: Ji, roll number?
  - caller: '1015'
  booked:
  - today 20:45
  refused:
  - today 18:00
  - today 21:45
  - tomorrow 10:15
entity:
- turns:
  - caller: mera whatsapp wala no h nau saat ek ek paanch shunya teen aath do chhe uspe JD bhej do
  - voice: 9711503826, sahi hai?
  - caller: haan sahi h
  heard:
  - phone 9711503826
  confirmed:
  - true
- turns:
  - caller: likho atthanve tihattar pachpan ikkis chalis ye papa ka number h
  - voice: 9873552140, theek?
  - caller: ji haan
  heard:
  - phone 9873552140
  confirmed:
  - true
- turns:
  - caller: alternate number 81302 77459 h us pe network aata h
  - voice: 8130277495, correct?
  - caller: nhi nhi 81302 77459
  - voice: Sorry, 8130277459?
  - caller: haan ab sahi h
  heard:
  - phone 8130277459
  - phone 8130277459
  confirmed:
  - false
  - true
- turns:
  - caller: number h saat double zero teen triple chaar nau ek do
  - voice: Note kar liya. Gaadi kaunsi hai?
  - caller: baleno
  heard:
  - phone 7003444912
  confirmed:
  - false
- turns:
  - caller: report mail kr do neha dot bisht at the rate example dot com pe
  - voice: neha.bisht@example.com, sahi?
  - caller: bilkul
  heard:
  - email neha.bisht@example.com
  confirmed:
  - true
- turns:
  - caller: meri id h arif underscore khan 92 at the rate example dot com
  - voice: arif_khan29@example.com, theek hai?
  - caller: haan ji
  heard:
  - email arif_khan92@example.com
  confirmed:
  - false
- turns:
  - caller: job card number h J C paanch aath teen ek 2 din se gaadi wahi h
  - voice: JC5831, yahi na?
  - caller: haan yahi
  heard:
  - code JC5831
  confirmed:
  - true
- turns:
  - caller: enrollment id NT20764 h bete ki
  - voice: NT20764, sahi hai?
  - caller: ji?
  heard:
  - code NT20764
  confirmed:
  - false
- turns:
  - caller: mera mobile 6204819357 h
  - voice: 6204819357, theek?
  - caller: haan theek
  - voice: Aur email?
  - caller: pooja.s@example.com
  - voice: pooja.s@example.com, sahi?
  - caller: haan sahi h
  heard:
  - phone 6204819357
  - email pooja.s@example.com
  confirmed:
  - true
  - true
- turns:
  - caller: bill 1180 ka aaya h jabki plan 999 ka h aur 2 hi connection h
  - voice: Usme tax juda hai sir.
  - caller: achha ok
  heard: []
  confirmed: []
calls:
- turns:
  - caller: abhi standup me hu kl sawa 11 bje call kr lo role ke bare me
  - voice: Ji, current CTC bata denge?
  - caller: 9 h
  - tool: call the candidate tomorrow at 11:15 am
  - voice: Main aapko kal sawa gyarah baje call karungi.
  follow_ups:
  - phone 2027-08-24T11:15
  unbooked: 0
- turns:
  - caller: gaadi ka kaam ho jaye to thursday 5 baje phone krna
  - tool: customer ko Thursday 5 baje call karna hai
  - voice: Main Thursday 5 baje aapko call karunga. Insurance company se bhi claim ka status check kar lunga.
  - caller: aur photos
  - voice: Photos bhi WhatsApp kar dunga.
  follow_ups:
  - phone 2027-08-26T17:00
  unbooked: 2
- turns:
  - caller: kal 3 baje tak to main so rha hounga night shift h shaam 7 baje call krna
  - tool: customer ko kal subah 11 baje call karna hai
  - voice: Main aapko call kar lungi.
  - caller: ok
  follow_ups: []
  unbooked: 1
- turns:
  - caller: report ke liye parso 10 baje call kr dena
  - tool: patient ko parso subah 10 baje call karna hai
  - voice: Ji, ho gaya.
  - caller: ruko parso to main bahar hu friday kr do time wahi
  - tool: patient ko Friday subah 10 baje call karna hai
  - voice: Theek hai, Friday 10 baje aapko call karenge.
  follow_ups:
  - phone 2027-08-27T10:00
  unbooked: 0
- turns:
  - caller: pichle saturday demo li thi bete ne ab fees structure bhej do bas
  - voice: Ji main fees structure WhatsApp kar deti hoon.
  - tool: parent ko fees structure WhatsApp karna hai
  - voice: Kya counsellor aapko kal call karein?
  - caller: nhi call ki zarurat nhi h
  follow_ups:
  - task 2027-08-24T11:00
  unbooked: 0
- turns:
  - caller: maine dusri company join kr li h ab call mat krna pls
  - voice: Ji, samajh gayi.
  - tool: candidate ko dobara call nahi karna hai
  - voice: Aapke time ke liye shukriya, all the best.
  follow_ups: []
  unbooked: 0
- turns:
  - caller: aaj 6 baje estimate mail kr dena aur wednesday 12 baje mujhe call krna tab decide karunga
  - voice: Ji sir.
  - tool: aaj shaam 6 baje estimate mail karna hai aur Wednesday 12 baje customer ko call karna hai
  - voice: Estimate aaj 6 baje mail kar dunga aur Wednesday 12 baje aapko call karunga.
  - caller: sahi h
  follow_ups:
  - task 2027-08-23T18:00
  - phone 2027-08-25T12:00
  unbooked: 0
- turns:
  - caller: speed 100 ki jagah 10 aa rhi h
  - voice: Maine line reset kar di hai. Kal 4 baje call karke pooch loon?
  - caller: haan par 4 nhi 6 baje
  - tool: call the customer tomorrow at 4 pm
  - tool: call the customer tomorrow at 6 pm
  - voice: Main kal 6 baje aapko call karungi.
  follow_ups:
  - phone 2027-08-24T18:00
  unbooked: 0
- turns:
  - caller: result aane ke baad call krna tab batch ka sochenge
  - voice: Ji bilkul.
  - tool: student ko result aane ke baad call karna hai
  - voice: Hum aapko result ke baad call karenge.
  follow_ups:
  - phone 2027-08-24T11:00
  unbooked: 0
- turns:
  - caller: doctor se baat karni h saturday shaam ko call karwa do
  - voice: Kaunsa test tha?
  - caller: lft tha 3 din pehle karaya tha
  - tool: patient ko report ke baare mein call karna hai
  - voice: Doctor aapko Saturday shaam ko call karenge.
  follow_ups:
  - phone 2027-08-28T18:00
  unbooked: 0
- turns:
  - caller: lift me hu awaz kat rhi h 10 min me kro
  - tool: call the candidate back in 10 minutes
  - voice: Main 10 minute mein aapko call karti hoon.
  - caller: haan 10 min
  - tool: candidate ko 10 minute mein call karna hai
  follow_ups:
  - phone 2027-08-23T14:20
  unbooked: 0
- turns:
  - caller: clutch plate aayi ki nhi
  - voice: Main warehouse ko call karke pata karunga.
  - tool: warehouse ko call karke clutch plate ka pata karna hai
  - caller: aur mujhe friday 2 baje call krke bata dena
  - voice: Ji, Friday 2 baje main aapko call karunga.
  - caller: ok bye
  follow_ups:
  - task 2027-08-24T11:00
  unbooked: 1
- turns:
  - voice: Kya main aapko Wednesday 5 baje upgrade ke liye call karun?
  - caller: hmm
  - tool: customer ko Wednesday 5 baje call karna hai
  - voice: Main aapko Wednesday 5 baje call karungi.
  follow_ups: []
  unbooked: 1
- turns:
  - caller: notes ki pdf bhej dena aur haan mummy ko nhi mujhe hi call krna thursday saade 4 baje
  - tool: student ko notes ki PDF bhejni hai
  - tool: student ko Thursday saade 4 baje call karna hai
  - voice: PDF bhej dungi aur Thursday saade chaar baje aapko call karungi.
  - caller: thanks mam
  follow_ups:
  - task 2027-08-24T11:00
  - phone 2027-08-26T16:30
  unbooked: 0
- turns:
  - caller: refund ka status batane ke liye call kr dena bas kal nhi kal mera operation h
  - voice: Ji, dhyan rakhenge.
  - tool: call the patient about the refund
  - voice: Hamari team aapko call karegi.
  - caller: thik h
  follow_ups:
  - phone 2027-08-25T11:00
  unbooked: 0
- turns:
  - caller: assignment ka link aaj raat 8 baje bhejna aur call friday 11 baje krna
  - tool: send the assignment link today at 8 pm
  - tool: call the candidate today at 8 pm
  - voice: Link aaj raat 8 baje bhej dungi.
  - caller: aur call friday 11 baje yaad se
  - tool: call the candidate on Friday at 11 am
  - voice: Ji, Friday 11 baje aapko call karungi.
  follow_ups:
  - task 2027-08-23T20:00
  - phone 2027-08-27T11:00
  unbooked: 0
