format: 1
variety: mixed
now: 2027-08-09T15:10
due:
- expect: 2027-08-10T16:00
  say:
  - abhi bank mein hoon please call me कल चार बजे
- expect: 2027-08-10T16:00
  say:
  - parcel రేపు four o clock కి పంపండి
- expect: 2027-08-10T16:00
  say:
  - kal 11 baje sorry sorry make it शाम चार बजे
- expect: 2027-08-10T10:00
  say:
  - fridge ठंडा नहीं हो रहा technician को tomorrow सुबह भेज दो
- expect: 2027-08-10T10:00
  say:
  - admission gurinchi రేపు morning call cheyyandi
- expect: 2027-08-10T18:00
  say:
  - EMI के बारे में kal evening बात करते हैं
- expect: 2027-08-10T18:00
  say:
  - i am in office andi repu సాయంత్రం call me
- expect: 2027-08-10T11:00
  say:
  - आज possible नहीं है you call tomorrow
- expect: 2027-08-10T11:00
  say:
  - ఈరోజు వద్దు please deliver it tomorrow
- expect: 2027-08-10T10:30
  say:
  - tomorrow subah साढ़े दस बजे courier bhej dena
- expect: 2027-08-10T17:30
  say:
  - రేపు evening ఐదున్నరకి AC service పెట్టండి
- expect: 2027-08-10T14:00
  say:
  - टुमॉरो dopahar ko call kijiye documents ready rahenge
- expect: 2027-08-10T20:00
  say:
  - my husband will be home repu రాత్రి call cheyandi
- expect: 2027-08-10T09:15
  say:
  - school आ जाएंगे tomorrow morning sawa nau baje
- expect: 2027-08-10T13:30
  say:
  - pickup के लिए tomorrow डेढ़ बजे ठीक रहेगा
- expect: 2027-08-10T15:00
  say:
  - kal 3 से 5 के बीच delivery karwa do
- expect: 2027-08-10T12:00/2027-08-10T13:00
  say:
  - cheque book రేపు before 1 pm పంపించండి
- expect: 2027-08-11T11:00
  say:
  - hum out of station hain परसों call karna
- expect: 2027-08-11T11:00
  say:
  - we are not in town ఎల్లుండి రండి
- expect: 2027-08-11T17:00
  say:
  - parso evening ५ बजे washing machine dekhne aa jao
- expect: 2027-08-11T09:00
  say:
  - ellundi morning తొమ్మిది గంటలకు school ki vastam
- expect: 2027-08-11T14:30
  say:
  - Wednesday को ढाई बजे branch आऊंगा
- expect: 2027-08-11T15:00
  say:
  - repu 3 ki కాదు కాదు Wednesday 3 ki
- expect: 2027-08-12T16:45
  say:
  - Thursday shaam पौने पांच बजे is fine
- expect: 2027-08-12T11:30
  say:
  - గురువారం eleven thirty ki loan officer ni pampandi
- expect: 2027-08-12T11:00
  say:
  - salary slip arrange करनी है teen din baad call me
- expect: 2027-08-12T14:00
  say:
  - kal aapka ladka aaya tha but I was not home now send him गुरुवार 2 pm
- expect: 2027-08-13T18:00
  say:
  - ఫ్రైడే sayantram six ki call చేయండి
- expect: 2027-08-13T10:00
  say:
  - शुक्रवार morning में geyser वाला भेजिए
- expect: 2027-08-13T12:00
  say:
  - fees 45000 है ना ok Friday बारह बजे call करो
- expect: '2027-08-13'
  say:
  - sanction letter मुझे Friday tak chahiye
- expect: 2027-08-13T16:00
  say:
  - నిన్న call చేశారు but I was busy శుక్రవారం 4 pm ki cheyyandi
- expect: 2027-08-14T11:00
  say:
  - Friday नहीं हो पाएगा shanivar ko aaiye
- expect: 2027-08-14T15:00
  say:
  - శనివారం afternoon moodu gantalaki campus visit ki vastham
- expect: 2027-08-14T19:00
  say:
  - सैटरडे shaam 7 baje I will be at home
- expect: 2027-08-15T10:00
  say:
  - ఆదివారం morning ten ki technician ni రమ్మనండి
- expect: 2027-08-16T11:00
  say:
  - सोमवार को 11 am interview rakh dijiye
- expect: 2027-08-20T16:00
  say:
  - next Friday को chaar baje KYC करवा लेंगे
- expect: 2027-08-17T11:00
  say:
  - అది next week మంగళవారం pettandi
- expect: 2027-08-16T11:00
  say:
  - machine chala ke dekhta hoon call after एक हफ्ता
- expect: 2027-08-19T11:00
  say:
  - down payment ready అవ్వాలి ten days తర్వాత call చేయండి
- expect: 2027-08-24T17:00
  say:
  - 24 तारीख को evening five o clock call karna
- expect: 2027-08-26T10:00
  say:
  - August 26వ తేదీ morning 10 ki counselling పెట్టండి
- expect: 2027-09-03T11:00
  say:
  - my salary comes late teen तारीख को call कीजिए
- expect: 2027-09-06T15:00
  say:
  - 6 सितंबर ko 3 pm entrance test ke liye
- expect: 2027-08-09T15:20
  say:
  - I am driving दस minute बाद call karo
- expect: 2027-08-09T15:30
  say:
  - bank lo unnanu twenty నిమిషాల్లో call cheyyandi
- expect: 2027-08-09T15:40
  say:
  - meeting चल रही है aadhe ghante mein call me back
- expect: 2027-08-09T15:40
  say:
  - current లేదు half an hour తర్వాత చేయండి
- expect: 2027-08-09T15:40
  say:
  - baby is crying थोड़ी देर में call karna
- expect: 2027-08-09T16:10
  say:
  - delivery boy ni ఒక గంటలో రమ్మనండి I will be home
- expect: 2027-08-09T16:40
  say:
  - डेढ़ घंटे baad try kijiye I am in class
- expect: 2027-08-09T15:10
  say:
  - yes I am free manager se bolo अभी call करें
- expect: 2027-08-09T18:00
  say:
  - good afternoon जी parcel aaj शाम को deliver कर दो
- expect: 2027-08-09T19:30
  say:
  - ivala evening ఏడున్నరకి call me
- expect: 2027-08-09T21:00
  say:
  - today रात नौ बजे papa ghar pe honge
- expect: 2027-08-09T17:00
  say:
  - school అయిపోయాక 5 o clock ki call cheyandi
- expect: 2027-08-09T18:00
  say:
  - office में हूं call me aaj 6 baje ke baad
- expect: 2027-08-09T18:00/2027-08-09T19:00
  say:
  - courier today शाम 7 बजे से पहले aa jana chahiye
- expect: 2027-08-09T19:45/2027-08-09T20:15
  say:
  - ఈరోజు night around 8 ki ఫోన్ చేయండి
- expect: 2027-08-14T07:00/2027-08-15T22:00
  say:
  - chimney की cleaning weekend pe करवा दो
- expect: 2027-08-16T07:00/2027-08-22T22:00
  say:
  - exams జరుగుతున్నాయి vache వారం call me
- expect: 2027-08-21T07:00/2027-08-31T22:00
  say:
  - paise नहीं हैं month end में call करना
- expect: 2027-09-01T07:00/2027-09-07T22:00
  say:
  - admission ke liye सितंबर के first week में phone karna
- expect: 2027-09-01T07:00/2027-09-30T22:00
  say:
  - gold loan renewal వచ్చే నెల చూద్దాం please call then
- expect: 2027-08-10T11:00
  say:
  - mujhe tomorrow ग्यारह बजे ka appointment chahiye tha
- expect: 2027-08-10T17:00
  say:
  - repu sayantram पांच बजे call karo bhaiya fridge gurinchi
- expect: 2027-08-11T01:00
  say:
  - night shift है मेरी kal raat 1 बजे call me
- expect: 2027-08-10T09:00
  now: 2027-08-09T21:15
  say:
  - loan statement gurinchi తొమ్మిదింటికి morning call cheyyandi
- expect: 2027-08-15T16:00
  now: 2027-08-14T10:25
  say:
  - कल at four pm mixer ले जाना repair ke liye
- expect: fallback
  say:
  - abhi busy हूं call me बाद में
- expect: fallback
  say:
  - loan approve అయ్యాక call me andi
- expect: fallback
  say:
  - result आने के बाद we will decide admission ka
- expect: fallback
  say:
  - technician నిన్న evening వచ్చాడు but not fixed
- expect: fallback
  say:
  - please कल delivery mat bhejna
- expect: fallback
  say:
  - రేపు call చేయొద్దు I am travelling
- expect: fallback
  say:
  - जब time मिले tab call kar lena
- expect: fallback
  say:
  - EMI तो maine last Friday ko भर दी थी
- expect: fallback
  say:
  - 31 सितंबर ko book kar do please
- expect: fallback
  say:
  - meeku వీలైనప్పుడు call cheyyandi no hurry
quiet:
- good evening जी मुझे personal loan ke baare mein poochna hai
- EMI పన్నెండు వేలు undi interest 9.5 percent
- मेरी बेटी ka admission class 5 में कर दो
- నమస్కారం I am calling from bhimavaram about my parcel
- AC डेढ़ ton का है five star wala
- parcel ke saath दो bill भी हैं
- మా బాబుకి second class lo seat కావాలి
- meri baat सुन लो fridge का door टूटा है
- flat number 304 మూడో floor lift pakkana
- she likes कला and music uske liye section hai kya
channel:
- expect: phone
  say:
  - मैं आपको loan status के बारे में kal call karungi
  - మా counsellor మీకు Monday call chestaru
  - customer ko शाम को ring करना है about the EMI
  - parcel గురించి we will call you back andi
  - service centre se कोई आपको phone karega
  - naaku evening ఫోన్ చేయండి about the admission
  - estimate ready होते ही I will call you
- expect: task
  say:
  - customer को loan statement email kar dena
  - fee structure మీకు WhatsApp lo pampistanu
  - मैं hub को call karke parcel trace karwati hoon
  - fridge repair కి technician ni పంపాలి
  - late fee reverse करने की request raise karni hai
  - seat ఉందో లేదో principal tho check chestanu
  - నేను branch manager కి call chesi kanukkuntanu
  - नया compressor order karna hai
- expect: none
  say:
  - parcel मिल गया no follow up needed
  - mujhe dobara call मत करना not interested
  - parent వాళ్ళే మనకి call chestaru
  - call करने के लिए dhanyavaad have a nice day
  - AC బాగానే ఉంది callback avasaram ledu
guard:
- turns:
  - voice: Which day should the technician come?
  - caller: गुरुवार को भेज दो
  - voice: Kitne baje?
  - caller: four
  booked:
  - Thursday 16:00
  - '2027-08-12T16:00:00+05:30'
  refused:
  - Thursday 11:00
  - tomorrow 16:00
- turns:
  - voice: Parcel ఏ రోజు deliver చేయాలి?
  - caller: ellundi
  - voice: At what time?
  - caller: పదకొండు గంటలకి
  booked:
  - Wednesday 11:00
  - ఎల్లుండి 11 am
  refused:
  - tomorrow 11:00
  - Wednesday 14:00
- turns:
  - caller: home loan के लिए kal evening call करना
  booked:
  - tomorrow 18:00
  - कल शाम 7 बजे
  refused:
  - tomorrow 10:00
  - today 18:00
- turns:
  - voice: Can we redeliver on Friday at 2 pm?
  - caller: हां जी chalega
  booked:
  - Friday 14:00
  - '2027-08-13T08:30:00Z'
  refused:
  - Friday 17:00
  - '2027-08-13T14:00:00Z'
- turns:
  - voice: శనివారం ఉదయం పది గంటలకు campus visit పెట్టనా?
  - caller: yes that is perfect
  booked:
  - Saturday 10:00
  refused:
  - Saturday 12:00
  - Friday 10:00
- turns:
  - caller: class 3 की fees kitni hai
  - voice: It is 36000. Shall I ask the counsellor to call?
  - caller: ठीक है call karwa do
  refused:
  - tomorrow 11:00
  - today 17:00
- turns:
  - caller: Wednesday ko तीन बजे आना
  - voice: Wednesday at three, noted.
  - caller: नहीं नहीं make it five thirty
  booked:
  - Wednesday 17:30
  refused:
  - Wednesday 15:00
  - today 17:30
- turns:
  - caller: రేపు 12 o clock కి branch కి వస్తాను
  - caller: sorry repu kudaradu make it Friday
  booked:
  - Friday 12:00
  refused:
  - tomorrow 12:00
  - Thursday 12:00
- turns:
  - voice: I have Thursday at 10 am or Friday at 3 pm for the interview.
  - caller: दूसरा वाला theek hai
  booked:
  - Friday 15:00
  refused:
  - Thursday 10:00
  - Friday 10:00
- turns:
  - voice: Pickup రేపు 11 కి కావాలా or Thursday 4 కి కావాలా?
  - caller: avunu
  refused:
  - tomorrow 11:00
  - Thursday 16:00
- turns:
  - voice: The engineer can come on Saturday at 4 pm.
  - caller: अच्छा dekhte hain
  refused:
  - Saturday 16:00
- turns:
  - voice: Can I call you tomorrow at 5 pm about the gold loan?
  - caller: ఆ చెప్పండి
  refused:
  - tomorrow 17:00
- turns:
  - voice: Shall I call you on Thursday at 10 in the morning?
  - caller: हां but shaam ko karna
  booked:
  - Thursday 18:00
  - Thursday 19:00
  refused:
  - Thursday 10:00
  - Friday 18:00
- turns:
  - caller: bike మీద ఉన్నా fifteen minutes lo call చేయండి
  booked:
  - 2027-08-09T15:25
  - in 15 minutes
  refused:
  - 2027-08-09T16:15
  - tomorrow 15:25
- turns:
  - caller: courier kal करीब 4 बजे le aana please
  booked:
  - tomorrow 16:00
  - tomorrow 16:10
  refused:
  - tomorrow 17:00
  - Wednesday 16:00
- turns:
  - caller: శుక్రవారం 8 ki call me
  booked:
  - Friday 08:00
  - Friday 20:00
  refused:
  - Friday 09:00
  - Thursday 08:00
- turns:
  - caller: mechanic कल 5 बजे आया था but still leaking
  - voice: I am sorry about that. I will raise a complaint.
  refused:
  - tomorrow 17:00
  - today 17:00
- turns:
  - caller: రేపు వద్దు house locked untundi Saturday పొద్దున రండి
  booked:
  - Saturday 10:00
  - 2027-08-14T09:00
  refused:
  - tomorrow 10:00
  - Saturday 17:00
- turns:
  - caller: car loan के लिए Friday chaar baje call karna
  - voice: Sure. How many applicants are there?
  - caller: दो
  booked:
  - Friday 16:00
  refused:
  - Friday 14:00
  - tomorrow 14:00
- turns:
  - caller: 18 अगस्त ko morning साढ़े नौ बजे school aayenge
  booked:
  - 2027-08-18T09:30
  - 18 August 9:30 am
  refused:
  - 2026-08-18T09:30
  - 2027-08-18T09:00
  - 2027-08-19T09:30
- turns:
  - caller: repu మధ్యాహ్నం 2 నుంచి 4 మధ్యలో deliver cheyyandi
  booked:
  - tomorrow 14:00
  - tomorrow 15:00
  refused:
  - tomorrow 17:00
  - Wednesday 15:00
- turns:
  - voice: हमारे officer बुधवार को सुबह साढ़े ग्यारह बजे verification के लिए आएंगे।
  - caller: okay great thank you
  booked:
  - Wednesday 11:30
  refused:
  - Wednesday 11:00
  - Thursday 11:30
- turns:
  - voice: Can I book the service for tomorrow at 3 pm?
  - caller: లేదండి kudaradu
  - voice: ఆదివారం ఉదయం 10 గంటలకు okay నా?
  - caller: sare alage
  booked:
  - Sunday 10:00
  refused:
  - tomorrow 15:00
  - Sunday 15:00
- turns:
  - caller: I need a call about my debit card
  - voice: When should we call?
  - caller: आज ही shaam saade chhe baje
  booked:
  - today 18:30
  - '2027-08-09T18:30:00+05:30'
  refused:
  - tomorrow 18:30
  - today 18:00
entity:
- turns:
  - caller: मेरा number है nine eight two six शून्य चार सात double three one
  - voice: That is 9826047331, correct?
  - caller: हां सही है
  heard:
  - phone 9826047331
  confirmed:
  - true
- turns:
  - caller: naa number తొమ్మిది నాలుగు నాలుగు ఒకటి six two zero eight five seven
  - voice: 9441620857, కరెక్టేనా?
  - caller: avunu correct
  heard:
  - phone 9441620857
  confirmed:
  - true
- turns:
  - caller: delivery वाले को ये number दो 88260 53174
  - voice: I have 8826053147, is that right?
  - caller: नहीं galat hai
  heard:
  - phone 8826053174
  confirmed:
  - false
- turns:
  - caller: prospectus इस mail पे भेजो anita dot jain at the rate example dot com
  - voice: anita.jain@example.com, सही है?
  - caller: ji haan
  heard:
  - email anita.jain@example.com
  confirmed:
  - true
- turns:
  - caller: tracking number వచ్చేసి BD730492 andi
  - voice: BD730492, is that correct?
  - caller: అవును
  heard:
  - code BD730492
  confirmed:
  - true
- turns:
  - caller: papa का mobile hai saat nau eight two teen paanch one zero chaar chhe
  - voice: Thank you. Admission किस class में चाहिए?
  - caller: fourth class में
  heard:
  - phone 7982351046
  confirmed:
  - false
- turns:
  - caller: నా mobile 9032718465
  - voice: 9032718465, is that right?
  - caller: కాదు sorry it is 9032718456
  - voice: 9032718456, కరెక్టేనా?
  - caller: yes అవును
  heard:
  - phone 9032718465
  - phone 9032718456
  confirmed:
  - false
  - true
- turns:
  - caller: complaint number है SR58120 check karo
  - voice: I have SR58210, is that right?
  - caller: haan ji
  heard:
  - code SR58120
  confirmed:
  - false
calls:
- turns:
  - caller: education loan के बारे में kal 4 baje call करना
  - tool: call the customer tomorrow at 4 pm about the education loan
  - voice: मैं आपको कल चार बजे call करूंगी।
  follow_ups:
  - phone 2027-08-10T16:00
  unbooked: 0
- turns:
  - caller: parcel రాలేదు Friday morning call cheyyandi
  - voice: సరే, Friday morning మీకు call చేస్తాను.
  follow_ups: []
  unbooked: 1
- turns:
  - caller: spare part के बारे में jab ho sake call kar dena
  - tool: call the customer about the spare part
  - voice: We will call you about the spare part.
  follow_ups:
  - phone 2027-08-10T11:00
  unbooked: 0
- turns:
  - caller: admission గురించి శనివారం 11 ki call me
  - tool: call the parent Thursday at 11 am
  - voice: I will call you on Thursday at eleven.
  follow_ups: []
  unbooked: 1
- turns:
  - caller: foreclosure के लिए Wednesday paanch baje call kijiye
  - tool: customer ko Wednesday शाम 5 बजे call karna hai
  - voice: Main aapko Wednesday paanch baje call karungi. I will also email you the foreclosure letter.
  follow_ups:
  - phone 2027-08-11T17:00
  unbooked: 1
- turns:
  - caller: washing machine గురించి repu 10 ki call చేయండి
  - tool: call the customer tomorrow at 10 am
  - caller: actually మధ్యాహ్నం 2 ki cheyyandi
  - tool: call the customer tomorrow at 2 pm
  - voice: సరే, రేపు మధ్యాహ్నం రెండు గంటలకు call చేస్తాను.
  follow_ups:
  - phone 2027-08-10T14:00
  unbooked: 0
- turns:
  - voice: Would you like me to call you tomorrow about the credit card offer?
  - caller: नहीं चाहिए not interested
  - tool: no follow-up needed
  - voice: ठीक है, thank you for your time.
  follow_ups: []
  unbooked: 0
- turns:
  - caller: fee structure నాకు mail cheyyandi please
  - tool: email the fee structure to the parent
  - voice: Fee structure మీకు email చేస్తాను.
  follow_ups:
  - task 2027-08-10T11:00
  unbooked: 0
- turns:
  - caller: damaged box के बारे में aaj evening साढ़े सात बजे call me
  - tool: call the customer back about the damaged box
  - voice: I will call you at seven thirty this evening.
  follow_ups:
  - phone 2027-08-09T19:30
  unbooked: 0
- turns:
  - voice: Can our service team call you on Friday at 3 pm?
  - caller: సరే andi
  - tool: call the customer Friday at 4 pm
  - tool: call the customer Friday at 3 pm
  - voice: మా service team మీకు Friday మూడు గంటలకు call చేస్తారు.
  follow_ups:
  - phone 2027-08-13T15:00
  unbooked: 0
