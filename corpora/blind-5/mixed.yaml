format: 1
variety: mixed
now: 2027-08-09T10:35
due:
- expect: 2027-08-10T16:30
  say:
  - actually aapke HR ne friday ko call kiya tha but I was in a meeting तो कल शाम साढ़े चार बजे try kar lijiye
- expect: 2027-08-11T10:00
  say:
  - gaadi 30000 chal chuki hai and the service light is on परसों सुबह pickup karwa do
- expect: 2027-08-10T17:30
  say:
  - మా అబ్బాయి inter first year andi fees gurinchi his father will talk రేపు evening ఐదున్నరకి call cheyyandi
- expect: 2027-08-12T16:00
  say:
  - technician ko thursday teen baje bhej do no wait bachche school se aate hain चार बजे कर दो
- expect: 2027-08-14T08:00
  say:
  - blood test శుక్రవారం morning eight ki pettandi sorry sorry aa roju పూజ ఉంది make it saturday
- expect: 2027-08-09T10:55
  say:
  - bhaiya I am on the bike signal pe khada hoon बीस मिनट में call karo
- expect: 2027-08-09T10:50
  say:
  - nenu ippudu bank lo unnanu there is a big queue పదిహేను నిమిషాల్లో malli cheyyandi
- expect: 2027-08-09T12:05
  say:
  - class chal rahi hai and sir is very strict डेढ़ घंटे बाद call karna please
- expect: 2027-08-09T13:05
  say:
  - I am going into the scan room phone locker mein rahega ढाई घंटे बाद try kijiye
- expect: 2027-08-09T11:05
  say:
  - manager saamne baithe hain I cant talk about the offer थोड़ी देर में call kijiye
- expect: 2027-08-09T10:35
  say:
  - haan I have the old bill with me now अभी call करवा दीजिए senior se
- expect: 2027-08-09T14:00
  say:
  - ikkada customers chala mandi unnaru so please లంచ్ తర్వాత call cheyyandi
- expect: 2027-08-09T18:00
  say:
  - good morning ji 599 wala plan samajhna hai आज evening mein phone kar lena
- expect: 2027-08-11T11:00
  say:
  - estimate 18000 antunnaru that is too much nenu alochistanu ఎల్లుండి call cheyyandi
- expect: 2027-08-13T11:00
  say:
  - doosri company ne 9 lakh offer kiya hai let me think चार दिन बाद baat karte hain
- expect: 2027-08-23T11:00
  say:
  - ippude new battery veyinchanu so feedback kosam రెండు వారాల తర్వాత call me
- expect: 2027-08-10T07:00
  say:
  - papa 75 ke hain and he cant fast for long so कल early morning sample le lijiye
- expect: 2027-08-12T14:00
  say:
  - mornings lo naaku college untundi so గురువారం afternoon demo pettandi
- expect: 2027-08-10T20:00
  say:
  - factory mein phone allowed nahi hai so better you call कल रात को
- expect: 2027-08-13T18:00
  say:
  - పోయిన వారం మీ technician రాలేదు at least ఈసారి ఫ్రైడే ఈవెనింగ్ పంపండి please
- expect: 2027-08-10T06:15
  say:
  - thyroid aur sugar dono hain flat number 708 send him कल सुबह सवा छह बजे
- expect: 2027-08-11T19:00
  say:
  - office nunchi vachesariki late avtundi so ఎల్లుండి seven ki call me
- expect: 2027-08-14T09:00
  say:
  - its a 2018 model డీజిల్ బండి శనివారం tommidintiki teesukostanu
- expect: 2027-08-12T12:00
  say:
  - mera notice 90 days ka hai but we can discuss गुरुवार को twelve o clock
- expect: 2027-08-09T15:00
  say:
  - bill mein 340 extra laga hai I want an explanation तीन बजे call karo
- expect: 2027-08-10T09:00
  say:
  - వద్దు అనట్లేదు andi I am interested ఉదయం nine ki call cheyyandi
- expect: 2027-08-11T02:00
  say:
  - meri night shift hai and I get just one break कल रात two o clock call karna
- expect: 2027-08-10T00:00
  say:
  - data balance sarigga reset avvatledu so call me ఈరోజు రాత్రి twelve ki nenu melukune untanu
- expect: 2027-08-19T11:00
  say:
  - abhi handover chal raha hai so final round नेक्स्ट थर्सडे ko rakhiye
- expect: 2027-08-20T15:30
  say:
  - papa ki exams unnayi andi so next friday మూడున్నరకి counselling pettandi
- expect: 2027-08-14T11:00
  say:
  - wife bhi faculty se milna chahti hai so we will come इस शनिवार gyarah baje
- expect: 2027-08-11T16:00
  say:
  - bumper paint work undi kada so వచ్చే బుధవారం at 4 pm car teesukostanu
- expect: 2027-08-09T17:00
  say:
  - haan toh service manager se boliye मंडे five pm ko call kare
- expect: 2027-08-16T09:00
  say:
  - naaku weekly off aa okka roje so installation సోమవారం 9 am ki pettandi
- expect: 2027-08-10T14:00
  say:
  - yahan light jaati rehti hai so engineer should come कल दो से चार ke beech
- expect: 2027-08-12T18:00
  say:
  - office lo personal calls kudaravu so గురువారం after six cheyyandi
- expect: 2027-08-10T15:00/2027-08-10T16:00
  say:
  - doctor ko report dikhani hai so I need the call कल चार बजे से पहले
- expect: '2027-08-13'
  say:
  - hum 5 log shirdi ja rahe hain so whatever it takes gaadi शुक्रवार तक ready chahiye
- expect: '2027-08-11'
  say:
  - vere company ki answer cheppali so please get back to me before గురువారం
- expect: 2027-08-16T07:00/2027-08-22T22:00
  say:
  - beti ke unit tests chal rahe hain two papers are left अगले हफ्ते call kijiye
- expect: 2027-09-01T07:00/2027-09-30T22:00
  say:
  - already 349 recharge chesanu so postpaid gurinchi వచ్చే నెల call me
- expect: 2027-09-01T07:00/2027-09-07T22:00
  say:
  - do instalment de chuka hoon for the third one सितंबर के first week mein call karna
- expect: 2027-08-14T07:00/2027-08-15T22:00
  say:
  - car lekunda office ki vellalenu so servicing ఈ వీకెండ్ lo pettandi
- expect: 2027-08-21T07:00/2027-08-31T22:00
  say:
  - budget thoda tight hai so for the full body package महीने के end mein call karo
- expect: 2027-08-10T18:30
  say:
  - hiring manager UK mein baithti hai so interview कल 2 pm London time pe rakhna
- expect: 2027-08-11T15:30
  say:
  - nenu ippudu gulf lo job chestunnanu so ఎల్లుండి 2 pm Dubai time ki call cheyyandi
- expect: 2027-08-24T11:00
  say:
  - warranty 5 saal ki hai na so book the checkup on चौबीस तारीख
- expect: 2027-09-03T11:00
  say:
  - memu ooriki veltunnam so repeat test gurinchi 3వ తేదీ call cheyyandi
- expect: 2027-09-06T15:00
  say:
  - mail mein building 2 likha hai so documents verification 06/09/2027 को दोपहर three pm rakhiye
- expect: 2027-08-18T10:30
  say:
  - amma age 64 andi scan ఆగస్టు 18న morning పదిన్నరకి book cheyyandi
- expect: 2027-08-10T16:45
  say:
  - batch ke beech mein gap milta hai so tomorrow पौने पाँच बजे is best
- expect: 2027-08-12T13:30
  say:
  - lunch break mein hi baat ho payegi so thursday डेढ़ बजे call me
- expect: 2027-08-13T11:20
  say:
  - రెండు interviews మధ్యలో gap ఉంది friday ఎలెవన్ ట్వంటీ కి call cheyyandi
- expect: 2027-08-11T17:00
  say:
  - कल नहीं कल तो I am travelling the whole day parso paanch baje karo
- expect: 2027-08-12T10:00
  say:
  - రేపు వద్దు andi I have an audit గురువారం పొద్దున cheyyandi
- expect: 2027-08-14T15:00
  say:
  - कल आपका बंदा 11 बजे आया था but he had no cable ab saturday teen baje bhejo
- expect: 2027-08-10T18:30
  say:
  - repu evening six ki kaadu kaadu ఆరున్నరకి call me traffic lo untanu
- expect: 2027-08-12T15:00
  say:
  - wednesday teen baje rakh lo hmm actually us din PTM hai गुरुवार same time
- expect: 2027-08-10T20:00
  say:
  - kal aath baje call karna I mean रात को subah toh bachchon ko chhodna hota hai
- expect: 2027-08-09T10:45
  say:
  - ek second haan sorry courier wala tha कॉल मी आफ्टर टेन मिनट्स
- expect: 2027-08-09T12:35
  say:
  - car inka ramp meede undi I cant hear anything రెండు గంటల తర్వాత call cheyyandi
- expect: 2027-08-10T14:00
  say:
  - maa sir meeting lo untaru so tomorrow మధ్యాహ్నం రెండు గంటల తర్వాత try cheyyandi
- expect: 2027-08-11T11:00
  say:
  - sim नया नया चालू हुआ है so network ka feedback दो तीन दिन में le lena
- expect: 2027-08-10T16:00
  say:
  - arre yaar offer letter padhne toh do कल चार बजे call karo na please
- expect: 2027-08-10T11:30
  say:
  - mujhe actually कल साढ़े ग्यारह का slot chahiye tha for the ultrasound
- expect: 2027-08-10T15:00
  say:
  - demo class రేపు కదా so three o clock ki oka reminder call cheyyandi
- expect: 2027-08-10T11:00
  now: 2027-08-09T02:10
  say:
  - sorry itni raat ko disturb kiya the wifi just died कल ग्यारह बजे call karwa dena
- expect: 2027-08-10T08:00
  now: 2027-08-09T21:20
  say:
  - intlo andaru unnaru I cant talk about the job ఎనిమిదింటికి call cheyyandi
- expect: 2027-08-12T17:15
  say:
  - नंबर वही है 2 सिम वाला फोन है please call on thursday शाम ५:१५ बजे
- expect: 2027-09-01T09:30
  now: 2027-08-31T16:00
  say:
  - office lo closing work undi so car pickup టుమారో మార్నింగ్ nine thirty ki pettandi
- expect: fallback
  say:
  - maine कल सुबह 8 बजे sample diya tha and I still have not got anything
- expect: fallback
  say:
  - relieving letter వచ్చిన తర్వాత call cheyyandi until then I cant commit
- expect: fallback
  say:
  - haan 719 wala plan theek lag raha hai but बाद में call karna I am driving
- expect: fallback
  say:
  - गुरुवार को call mat karna we have 40 guests at home
- expect: fallback
  say:
  - next service సెప్టెంబర్ 31న pettandi by then 20000 kilometres avtundi
- expect: fallback
  say:
  - mujhe fasting test ke liye आज सुबह 7 बजे ka slot do please
- expect: fallback
  say:
  - bete ka result आने के बाद dekhenge then you can call about the dropper batch
- expect: fallback
  say:
  - శుభోదయం andi recruiter ki వీలైనప్పుడు call cheyyamani cheppandi no hurry
- expect: fallback
  say:
  - एक मिनट hold on job card dhoondh raha hoon
- expect: fallback
  say:
  - నిన్న సాయంత్రం five ki mee vallu call chesaru but the line got cut
quiet:
- mera current package साढ़े छह लाख hai and I am expecting nine
- bhaiya AC ka filter change कर दो and also check all चार tyres
- naa plan 299 andi but ఇంట్లో only ఒక్క bar signal vastundi
- sugar 145 aaya hai and HbA1c सात point दो hai is that high
- మా పాప tenth class lo 560 marks techukundi and she wants bipc
- శుభోదయం sir I am calling from bhimavaram about the second option
- meri बात सुन लो resume ke saath I have attached दो certificates
- she is from कला संकाय but wants to join the banking batch
- door number 5-30 రెండో floor opposite the water tank andi
- good evening ji brake pads ke ढाई हज़ार is too much
channel:
- expect: phone
  say:
  - panel ka feedback aate hi हमारी recruiter आपको call करेंगी
  - estimate ready అవ్వగానే our service advisor meeku phone chestaru
  - customer drive kar rahe the so शाम को दोबारा call करना है
  - మీ porting request గురించి someone from our team will call you back
  - report samjhane ke liye doctor साहब आपको ring करेंगे
  - scholarship result gurinchi parent కి రేపు call చేయాలి
  - message mat bhejo I dont read them मुझे सीधा phone करो
  - parvaledu sir meeting అయ్యాక మేమే మీకు callback chestam
  - candidate ko joining date ke baare mein फ्राइडे को कॉल बैक karna hai
  - bill lo extra charge gurinchi నాకు మళ్ళీ call cheyyandi please
- expect: task
  say:
  - JD aur salary breakup मैं आपको email कर दूँगी
  - main आपकी पिछली company को call करके dates verify kar lunga
  - headlamp stock undo ledo నేను spare parts dealer కి call చేసి kanukkuntanu
  - brake pads photos మీకు whatsapp lo pampistam
  - call drop ki problem ke liye network team को ticket raise करना है
  - పాత call recording విని agent em cheppado check cheyyali
  - culture report kyun atki hai मैं main lab को phone करके पूछती हूँ
  - customer ko call नहीं चाहिए just SMS the payment link
  - physics material ని student ఇంటికి courier cheyyandi
  - late fee ke 100 rupees अगले bill में adjust kar denge
  - batch change విషయం I will see what can be done andi
- expect: none
  say:
  - candidate ne kahin aur join kar liya है so कोई follow up नहीं चाहिए
  - customer ఊరి నుంచి వచ్చాక ఆయనే మనకి call chestaru
  - gaadi bech di hai so please मुझे दोबारा call मत करना
  - city lab కి call చేసినందుకు thank you andi have a nice day
  - net chalu ho gaya hai so callback की ज़रूरत नहीं है
  - parent ghar pe discuss karke खुद हमें call करेंगे
  - naaku interest ledu ఇంకోసారి call చేయకండి please
  - patient report teesukunnaru so follow up అవసరం లేదు
  - call करने के लिए धन्यवाद sir have a good day
guard:
- turns:
  - caller: maine accountant wali post ke liye apply kiya tha and friday ko 5 baje aapka missed call tha
  - voice: No problem. Which day suits you for the interview?
  - caller: कल तो नहीं हो पाएगा closing hai परसों ठीक है
  - voice: परसों कितने बजे?
  - caller: saade teen
  - voice: And your total experience?
  - caller: छह साल
  booked:
  - Wednesday 15:30
  - '2027-08-11T15:30:00+05:30'
  refused:
  - tomorrow 15:30
  - Friday 17:00
  - Wednesday 18:00
  - 2027-08-11T03:30
- turns:
  - voice: మీ car service due ఉంది. Saturday morning ten కి book చేయనా?
  - caller: saturday okay andi kaani ten ki kudaradu పాపని drop చేయాలి పన్నెండున్నరకి pettandi
  - voice: Sure. Do you need a pickup?
  - caller: అవును flat 204 block 3
  booked:
  - Saturday 12:30
  - '2027-08-14T07:00:00Z'
  refused:
  - Saturday 10:00
  - Saturday 15:00
  - tomorrow 12:30
  - '2027-08-14T12:30:00Z'
- turns:
  - caller: net शनिवार रात से बंद है and I have complained do baar
  - voice: Engineer kal gyarah baje aa sakta hai ya Thursday chaar baje. Kaun sa theek rahega?
  - caller: दूसरा वाला because ghar pe koi hona chahiye
  - voice: Is the router showing a red light?
  - caller: haan laal hai
  booked:
  - Thursday 16:00
  refused:
  - tomorrow 11:00
  - Thursday 11:00
  - tomorrow 16:00
  - Saturday 20:00
- turns:
  - caller: maa nanna ki home collection kavali he is 70 ఫుల్ బాడీ package
  - voice: రేపు ఉదయం ఏడు గంటలకి లేదా Thursday ఉదయం ఎనిమిదికి, ఏది కావాలి?
  - caller: avunu avunu
  - voice: Is he taking any medicines?
  - caller: ఒక్క bp tablet అంతే
  refused:
  - tomorrow 07:00
  - Thursday 08:00
- turns:
  - caller: beti ke liye NEET batch ka poochna tha she scored 450 पिछले साल
  - voice: Our counsellor can call you on Wednesday at five. Chalega?
  - caller: अच्छा
  - voice: The fee is 90,000 with the test series.
  - caller: बाप रे that is too much
  refused:
  - Wednesday 17:00
  - tomorrow 11:00
- turns:
  - voice: HR round Thursday eleven ki pettochu. Daaniki mundu, meeru inka ade company lo unnara?
  - caller: అవును అక్కడే ఉన్నాను since 2023
  - voice: And your current package?
  - caller: ఎనిమిది lakhs
  refused:
  - Thursday 11:00
  - Thursday 08:00
- turns:
  - caller: AC bilkul thanda nahi kar raha and there is a weird smell
  - voice: I have put you down for an inspection on Friday at 9:30 in the morning.
  - caller: हाँ जी बढ़िया aur wiper bhi dekh lena
  - voice: Gaadi kitni chali hai?
  - caller: करीब 45000
  booked:
  - Friday 09:30
  - शुक्रवार सुबह साढ़े नौ बजे
  - '2027-08-13'
  refused:
  - Friday 21:30
  - tomorrow 09:30
  - Friday 10:00
- turns:
  - caller: postpaid gurinchi రేపు five ki call cheyyandi
  - voice: Sure. How many connections do you need?
  - caller: మూడు
  - voice: ఏ plan చూస్తున్నారు?
  - caller: 699 di ayyo agandi repu dentist undi గురువారం same time ki marchandi
  booked:
  - Thursday 17:00
  refused:
  - tomorrow 17:00
  - Thursday 15:00
  - tomorrow 15:00
- turns:
  - voice: Doctor aapko report ke baare mein kis din call karein?
  - caller: I think शनिवार us din chhutti hai
  - voice: At what time?
  - caller: नौ बजे
  - voice: Isi number par?
  - caller: yes yahi number
  booked:
  - Saturday 09:00
  - Saturday 21:00
  refused:
  - Saturday 09:30
  - Friday 09:00
  - today 21:00
- turns:
  - caller: పోయిన ఆదివారం ten ki oka demo chusam but he didnt like the teacher
  - voice: We can arrange another one. Eppudu vastaru?
  - caller: శనివారం around five aa mundu cricket untundi
  - voice: Which class is he in?
  - caller: ఎనిమిది
  booked:
  - Saturday 17:00
  - Saturday 17:15
  - Saturday 16:50
  refused:
  - Saturday 17:40
  - Saturday 08:00
  - Sunday 10:00
  - Saturday 16:30
- turns:
  - caller: main lift mein hoon with my team so job ki baat nahi kar sakta
  - voice: Understood. When shall I try again?
  - caller: आधे घंटे में kar lijiye I will be outside
  - voice: इसी नंबर पर?
  - caller: haan same number
  booked:
  - 2027-08-09T11:05
  - 2027-08-09T11:06
  - in 30 minutes
  refused:
  - 2027-08-09T11:15
  - 2027-08-09T11:35
  - tomorrow 11:05
- turns:
  - voice: Insurance estimate gurinchi advisor eppudu call cheyyali?
  - caller: రేపు మధ్యాహ్నం any time I am at home only
  - voice: Was the damage at the front?
  - caller: kaadu venaka నిన్న పొద్దున oka auto guddindi
  booked:
  - tomorrow 14:00
  - tomorrow 12:30
  - repu madhyahnam 4ki
  - tomorrow afternoon
  refused:
  - tomorrow 10:00
  - tomorrow 19:00
  - today 14:00
  - Wednesday 14:00
- turns:
  - caller: connection naye ghar mein shift karwana hai we moved last week
  - voice: When can the team come for a survey?
  - caller: गुरुवार को कभी भी I have taken leave
  - voice: कौन सी मंज़िल है?
  - caller: fourth floor makaan number दस
  booked:
  - Thursday 09:00
  - Thursday 17:30
  - '2027-08-12'
  refused:
  - Thursday 05:00
  - Thursday 23:00
  - Friday 11:00
  - tomorrow 10:00
- turns:
  - caller: report lo creatinine 1.8 ani undi I am not understanding anything
  - voice: Our doctor can explain. ఎన్ని గంటలకి call చేయమంటారు?
  - caller: నాలుగింటికి cheyyandi baby will be sleeping
  - voice: Is the report for you?
  - caller: కాదు maa amma di she is 66
  booked:
  - today 16:00
  - 2027-08-09T16:00
  refused:
  - tomorrow 16:00
  - 2027-08-10T04:00
  - today 18:00
- turns:
  - voice: Can the centre head call you on Wednesday at ten in the morning?
  - caller: haan लेकिन दोपहर में subah main khud padhati hoon
  - voice: ज़रूर। क्या यह refund के बारे में है?
  - caller: yes wahi 8000 jo june mein diye the
  booked:
  - Wednesday 14:00
  - Wednesday 15:30
  - बुधवार दोपहर
  refused:
  - Wednesday 10:00
  - today 14:00
  - tomorrow 14:00
- turns:
  - caller: interview రేపు two ki pettagalara
  - voice: The panel is away tomorrow. Could you do Wednesday at two?
  - caller: బుధవారం కుదరదు client demo undi how about friday నాలుగింటికి
  - voice: Friday four is taken. శుక్రవారం ఐదున్నరకి ఉంది.
  - caller: సరే అలాగే lets do that
  booked:
  - Friday 17:30
  refused:
  - tomorrow 14:00
  - Wednesday 14:00
  - Friday 16:00
  - Friday 14:00
- turns:
  - caller: do kaam hain gaadi बुधवार सुबह नौ बजे pick karwa lo and ask the insurance guy to call me on friday चार बजे
  - voice: Certainly. Pickup ka address kya hai?
  - caller: house 12 sector 6 मंदिर के सामने
  - voice: Is the policy with us?
  - caller: haan pichhle saal aapse hi li thi
  booked:
  - Wednesday 09:00
  - Friday 16:00
  refused:
  - Wednesday 16:00
  - Friday 09:00
  - Wednesday 12:00
- turns:
  - caller: good morning andi bill lo 180 extra వేశారు
  - voice: I see that. Our billing team can speak to you.
  - caller: పోయిన గురువారం three ki kuda call chesanu and I waited for 20 minutes
  - voice: క్షమించండి. వాళ్ళు ఎప్పుడు call చేయాలి?
  - caller: వాళ్ళకి వీలైనప్పుడు whenever they have an answer
  refused:
  - Thursday 15:00
  - tomorrow 10:00
  - 2027-08-09T10:55
  - tomorrow 11:00
- turns:
  - voice: Repeat sample ke liye kab aayein?
  - caller: कल बिल्कुल नहीं we have a havan at home
  - voice: Would Wednesday at seven in the morning be all right?
  - caller: chalega पिछली बार 9 बजे आया था and that was too late
  booked:
  - Wednesday 07:00
  - parso subah saat baje
  refused:
  - tomorrow 07:00
  - Wednesday 09:00
  - Wednesday 19:00
- turns:
  - caller: abbayi marks gurinchi I want to meet the chemistry sir
  - voice: He is free on Saturday at three. Fix cheyyana?
  - caller: చూద్దాం andi I have to ask my wife
  - voice: సరే. Roll number ఎంత?
  - caller: పదిహేడు
  refused:
  - Saturday 15:00
  - Saturday 17:00
  - 2027-08-17T11:00
- turns:
  - voice: When can you take the assessment call?
  - caller: कल छह बजे के बाद only because office mein sab sunte hain
  - voice: Aapke paas laptop hai?
  - caller: हाँ दो हैं
  booked:
  - tomorrow 18:00
  - tomorrow 19:00
  refused:
  - tomorrow 17:00
  - tomorrow 14:00
  - Wednesday 18:30
- turns:
  - caller: battery malli down ayindi I changed it just ఆరు నెలల క్రితం
  - voice: We can send a mechanic. Meeru eppudu intlo untaru?
  - caller: గురువారం two nunchi five madhyalo after that shop ki velta
  - voice: Is the car in the cellar?
  - caller: అవును slot number 11
  booked:
  - Thursday 14:00
  - Thursday 15:30
  - Thursday 16:30
  refused:
  - Thursday 11:00
  - Thursday 13:00
  - Thursday 18:00
  - tomorrow 15:00
- turns:
  - caller: mera port request atka hua hai and nobody is telling me why
  - voice: Porting desk aapse kab baat kare?
  - caller: tomorrow but दो बजे से पहले uske baad meri train hai
  - voice: Did you get the porting code?
  - caller: हाँ वो शनिवार को आया था
  booked:
  - tomorrow 13:30
  - tomorrow 13:00
  refused:
  - tomorrow 15:00
  - tomorrow 18:00
  - Saturday 13:30
- turns:
  - caller: మోకాలికి MRI book cheyyali doctor wrote it
  - voice: Which date would you like?
  - caller: 17వ తేదీ kaadu kaadu sorry 18వ తేదీ seventeenth I have physio
  - voice: ఎన్ని గంటలకి?
  - caller: morning పదకొండున్నరకి
  - voice: Any metal implants?
  - caller: లేవు andi
  booked:
  - 2027-08-18T11:30
  - 18 August 11:30
  refused:
  - 2027-08-17T11:30
  - 2027-08-18T11:00
  - 2026-08-18T11:30
  - 2027-08-11T11:30
- turns:
  - voice: Saturday ko counselling ke teen slot hain, das baje, baarah baje aur chaar baje.
  - caller: दस तो बहुत जल्दी है we come from 25 kilometres away last wala de do
  - voice: How many people will come?
  - caller: तीन
  booked:
  - Saturday 16:00
  refused:
  - Saturday 10:00
  - Saturday 12:00
  - Saturday 15:00
- turns:
  - caller: naa final round ఫ్రైడే ఫోర్ కి pettandi
  - voice: So that is Friday at two, correct?
  - caller: కాదు కాదు two kaadu నాలుగింటికి annanu
  - voice: Sorry about that. Will you join by video?
  - caller: avunu laptop nunchi
  booked:
  - Friday 16:00
  - శుక్రవారం సాయంత్రం నాలుగు గంటలకి
  refused:
  - Friday 14:00
  - today 16:00
  - tomorrow 16:00
- turns:
  - caller: denting ke liye I will bring the car थर्सडे मॉर्निंग इलेवन ओ क्लॉक
  - voice: Theek hai. Left door hai na?
  - caller: हाँ
  - voice: The estimate is 7,200 for two panels.
  - caller: hmm
  - voice: Kya aapko loaner car chahiye?
  - caller: नहीं मेरा office is just 5 minutes from the workshop
  booked:
  - Thursday 11:00
  - '2027-08-12T11:00:00+05:30'
  refused:
  - 2027-08-09T10:40
  - Thursday 14:00
  - Wednesday 11:00
  - 2027-08-19T11:00
- turns:
  - caller: set top box kosam technician ni రేపు four ki pampandi
  - voice: Tomorrow at four. Anything else?
  - caller: ayyo marchipoyanu రేపు వద్దు we are going out
  - voice: వేరే రోజు చెప్తారా?
  - caller: teliyadu andi I have to check
  refused:
  - tomorrow 16:00
  - tomorrow 11:00
  - Friday 10:00
- turns:
  - voice: Dietician aapko kab call karein?
  - caller: aaj subah 8 baje unka call aaya tha but I missed it अब शाम साढ़े छह बजे karwa dijiye
  - voice: Sure. Is it for you or your mother?
  - caller: मम्मी के लिए unka sugar 220 hai
  booked:
  - today 18:30
  - '2027-08-09T13:00:00Z'
  refused:
  - today 08:00
  - tomorrow 08:00
  - tomorrow 18:30
- turns:
  - caller: groups coaching gurinchi adagali I am working full time
  - voice: A mentor can call you on Thursday at eight in the evening.
  - caller: ఏంటండీ voice break avtundi
  - voice: గురువారం రాత్రి ఎనిమిది గంటలకి mentor call చేస్తారు.
  - caller: ah okay yes perfect
  booked:
  - Thursday 20:00
  refused:
  - Thursday 08:00
  - today 20:00
  - Friday 20:00
- turns:
  - caller: main abhi project pe UK mein hoon so timing ka thoda issue hai
  - voice: When would you like the recruiter to call?
  - caller: शुक्रवार 10 am London time tab main free hoon
  - voice: Aap wahan kab gaye the?
  - caller: पिछले साल november mein
  booked:
  - 2027-08-13T14:30
  - '2027-08-13T09:00:00Z'
  refused:
  - '2027-08-13T10:00:00+05:30'
  - 2027-08-12T14:30
- turns:
  - voice: ఈరోజు five కి car deliver చేయమంటారా?
  - caller: ivala seven varaku I am busy audit nadustondi ఏడున్నరకి teesukurandi
  - voice: Sure. The bill is 8,600. Card or UPI?
  - caller: ఫోన్ పే chestanu
  booked:
  - today 19:30
  refused:
  - today 17:00
  - today 18:30
  - tomorrow 07:30
  - tomorrow 19:30
- turns:
  - caller: SIM ki KYC ke liye kisi ko saturday सुबह दस बजे bhej dijiye
  - voice: Saturday at ten. Please keep your ID ready.
  - caller: haan aur wife ka bhi karna hai oh wait uska yoga hota hai सवा ग्यारह kar do
  - voice: कोई बात नहीं।
  - caller: actually sorry रविवार better rahega time wahi rakho
  booked:
  - Sunday 11:15
  refused:
  - Saturday 10:00
  - Saturday 11:15
  - Sunday 10:00
- turns:
  - caller: fasting sample రేపు ఉదయం seven ki teesukondi and the doctor should call me గురువారం సాయంత్రం six ki
  - voice: Sure. Only sugar, or the lipid profile too?
  - caller: రెండూ andi and sorry doctor call ni evening ఏడున్నరకి marchandi sample alage unchandi
  - voice: Landmark ఏమైనా ఉందా?
  - caller: stadium gate number 3 పక్కన
  booked:
  - tomorrow 07:00
  - Thursday 19:30
  refused:
  - Thursday 18:00
  - Thursday 07:00
  - tomorrow 19:30
- turns:
  - voice: Scholarship briefing Wednesday chaar baje hai ya Friday chhe baje.
  - caller: दोनों नहीं हो पाएंगे he has practicals can you do इतवार सुबह
  - voice: Let me check. Kaun sa board hai?
  - caller: CBSE बारहवीं
  booked:
  - Sunday 10:00
  - Sunday 08:30
  - '2027-08-15'
  refused:
  - Wednesday 16:00
  - Friday 18:00
  - Sunday 16:00
  - Sunday 05:00
- turns:
  - voice: Can the recruiter call you tomorrow at noon about the joining date?
  - caller: dekhte hain अभी कुछ कह नहीं सकता
  - voice: Have you resigned from your current job?
  - caller: हाँ हाँ I have resigned
  refused:
  - tomorrow 12:00
  - tomorrow 11:00
- turns:
  - caller: 80 దాటితే sound vastundi and last month you kept it for 2 days and did nothing
  - voice: I am sorry. Can the workshop manager call you tomorrow at noon?
  - caller: లేదు అప్పుడు kudaradu
  - voice: कल शाम पौने छह बजे ठीक रहेगा?
  - caller: haan ji that is fine నాకు okay
  booked:
  - tomorrow 17:45
  refused:
  - tomorrow 12:00
  - tomorrow 18:15
  - today 17:45
- turns:
  - voice: Namaste, could our executive call you at four today about your renewal?
  - caller: जी?
  - voice: This is Skyline Telecom. क्या मेरी बात शर्मा जी से हो रही है?
  - caller: haan boliye this is sharma
  refused:
  - today 16:00
  - tomorrow 16:00
- turns:
  - voice: Sample kosam e roju ravali?
  - caller: one second amma ni adugutanu ఆ ఎల్లుండి antunnaru
  - voice: For how many people?
  - caller: ఇద్దరికి two members
  - voice: ఎన్ని గంటలకి?
  - caller: పొద్దున six forty five ki because she takes a tablet after that
  - voice: The total is 1,900 rupees.
  - caller: సరే cash istanu
  booked:
  - Wednesday 06:45
  - 2027-08-11T06:45
  refused:
  - Wednesday 14:00
  - tomorrow 06:45
  - Wednesday 18:45
- turns:
  - caller: pichhle saal uska batch 5 se 7 tha but we stopped अब फिर से join karwana hai
  - voice: When may the admissions head call you?
  - caller: ya toh बुधवार ग्यारह बजे or else saturday teen baje dono chalega
  - voice: Is he in class ten now?
  - caller: हाँ दसवीं में
  booked:
  - Wednesday 11:00
  - Saturday 15:00
  refused:
  - Wednesday 15:00
  - Saturday 11:00
  - today 17:00
  - Thursday 11:00
entity:
- turns:
  - caller: resume wala number band hai please use नौ आठ एक one zero double six चार दो सात
  - voice: That is 9810166427, correct?
  - caller: हाँ जी वही है
  - voice: Thank you.
  heard:
  - phone 9810166427
  confirmed:
  - true
- turns:
  - voice: Offer letter ఏ mail కి పంపాలి?
  - caller: office di vaddu personal ki pampandi swathi డాట్ rao ఎట్ ది రేట్ example డాట్ com
  - voice: I have swathi.rao@example.com. Is that right?
  - caller: అవును correct
  heard:
  - email swathi.rao@example.com
  confirmed:
  - true
- turns:
  - caller: gaadi 2 din pehle di thi and the job card number is R O पाँच तीन आठ एक
  - voice: Job card RO5381, sahi hai?
  - caller: बिल्कुल सही
  - voice: Dhanyavaad.
  heard:
  - code RO5381
  confirmed:
  - true
- turns:
  - caller: maa driver number తొమ్మిది ఏడు సున్నా ఒకటి three five eight two four six
  - voice: I have 9701358264, is that correct?
  - caller: కాదు కాదు nine seven zero one three five eight రెండు నాలుగు ఆరు
  - voice: Sorry, 9701358246?
  - caller: avunu ippudu correct
  heard:
  - phone 9701358246
  - phone 9701358246
  confirmed:
  - false
  - true
- turns:
  - voice: Kis number par network ki problem hai?
  - caller: papa ka hai अट्ठानवे बाईस forty five sixty one तिहत्तर
  - voice: And which area does he live in?
  - caller: पुराने bus stand ke paas
  heard:
  - phone 9822456173
  confirmed:
  - false
- turns:
  - caller: report मेल कर दीजिए on nitin47 at the rate example dot com hospital ko chahiye
  - voice: That is nitin74@example.com, yes?
  - caller: हाँ ठीक है
  - voice: Thank you.
  heard:
  - email nitin47@example.com
  confirmed:
  - false
- turns:
  - caller: parent number rasukondi ఎయిట్ ట్రిపుల్ ఫోర్ seven one zero three nine five
  - voice: 8444710395, కరెక్టేనా?
  - caller: yes andi
  - voice: And an email for the receipt?
  - caller: మెయిల్ ఐడి harsha dot v at the rate example dot com
  - voice: harsha.v@example.com, correct?
  - caller: అవునండి
  heard:
  - phone 8444710395
  - email harsha.v@example.com
  confirmed:
  - true
  - true
- turns:
  - caller: do test ke 1600 diye the and the booking id is D X सात double two नौ चार
  - voice: Let me confirm, DX72294?
  - caller: हम्म
  - voice: One moment please.
  heard:
  - code DX72294
  confirmed:
  - false
- turns:
  - caller: mere reference ka number है ९३११२ ४०७५८ he was my team lead
  - voice: I have 9311240758, is that right?
  - caller: ओह sorry galat bol diya it is 93112 40785
  - voice: 9311240785, अब सही है?
  - caller: yes bilkul
  heard:
  - phone 9311240758
  - phone 9311240785
  confirmed:
  - false
  - true
- turns:
  - caller: bill పద్నాలుగు వేలు ayindi but the car has run only 27000 kilometres
  - voice: I understand. ఏ model అండి?
  - caller: 2022 petrol టాప్ ఎండ్
  - voice: Thank you for explaining.
  heard: []
  confirmed: []
- turns:
  - voice: Complaint reference ఉందా అండి?
  - caller: ఆ ఉంది sms lo vachindi reference number SR60418
  - voice: S R six zero four one eight, is that right?
  - caller: అవును అదే but nobody came
  heard:
  - code SR60418
  confirmed:
  - true
- turns:
  - caller: class group mein mera whatsapp add karo सेवन ज़ीरो फोर टू double nine one three six eight
  - voice: सात शून्य चार दो नौ नौ एक तीन छह आठ, सही है?
  - caller: nahi nahi that is wrong ruko dekh ke batata hoon
  - voice: Take your time.
  heard:
  - phone 7042991368
  confirmed:
  - false
calls:
- turns:
  - caller: sales manager wali opening dekhi but I am in training गुरुवार चार बजे call kijiye
  - voice: ज़रूर।
  - tool: call the candidate on Thursday at 4 pm
  - voice: Main aapko Thursday chaar baje call karungi. मैं आपको job description भी email कर दूँगी।
  - caller: great shukriya
  follow_ups:
  - phone 2027-08-12T16:00
  unbooked: 1
- turns:
  - caller: brakes sound vastunnayi and last time 3800 కట్టాను for the same thing
  - voice: Service manager ఎప్పుడు call చేయాలి?
  - caller: రేపు two thirty ki cheyyamanandi
  - tool: service manager to call the customer about the brake noise
  - voice: ఆయన రేపు two thirty కి మీకు call చేస్తారు.
  follow_ups:
  - phone 2027-08-10T14:30
  unbooked: 0
- turns:
  - caller: bill mein roaming ke 650 lage hain and I never left दिल्ली
  - voice: I am sorry. हम आपको कब call करें?
  - caller: जब पता चल जाए tab kar lena any time
  - tool: customer ko roaming charge ke baare mein call karna hai
  - voice: हम आपको इस बारे में call back करेंगे।
  follow_ups:
  - phone 2027-08-10T11:00
  unbooked: 0
- turns:
  - caller: maa aavida report gurinchi doctor ni శనివారం ఉదయం ten ki call cheyyamanandi
  - voice: తప్పకుండా.
  - tool: call the patient on Friday at 10 am
  - voice: Report గురించి doctor మీకు call చేస్తారు.
  follow_ups: []
  unbooked: 1
- turns:
  - caller: JEE batch mein interest hai but बुधवार शाम सात बजे call karna when his father is home
  - tool: call the parent on Wednesday at 11 am
  - voice: One moment, please.
  - tool: parent ko बुधवार शाम 7 बजे call karna hai
  - voice: हम आपको Wednesday शाम सात बजे call करेंगे।
  - caller: thank you ji
  follow_ups:
  - phone 2027-08-11T19:00
  unbooked: 0
- turns:
  - caller: offer gurinchi రేపు three ki call cheyyandi
  - tool: call the candidate tomorrow at 3 pm about the offer
  - voice: రేపు three కి మీకు call చేస్తాను.
  - caller: ayyo agandi appudu I have a review ఐదున్నరకి marchandi
  - tool: call the candidate tomorrow at 5:30 pm about the offer
  - voice: Sure, I will call you tomorrow at five thirty instead.
  follow_ups:
  - phone 2027-08-10T17:30
  unbooked: 0
- turns:
  - caller: extended warranty ke liye शनिवार eleven o clock ring karna
  - tool: call the customer on Saturday at 11 am about the extended warranty
  - voice: Main aapko Saturday gyarah baje call karunga.
  - caller: note kar liya na because पिछली बार किसी ने नहीं किया
  - tool: customer ko शनिवार 11 बजे extended warranty ke liye call karna hai
  - voice: Yes, it is noted. I will call you on Saturday at eleven.
  follow_ups:
  - phone 2027-08-14T11:00
  unbooked: 0
- turns:
  - caller: net దానంతట అదే vachesindi its working fine
  - voice: Good to hear. రేపు ten కి engineer తో call చేయించమంటారా?
  - caller: వద్దండి avasaram ledu if it goes again nene call chestanu
  - tool: follow up అవసరం లేదు, the customer will call us
  - voice: సరే అండి. Thank you for calling.
  follow_ups: []
  unbooked: 0
- turns:
  - caller: report आज पाँच बजे email kar dena and ask the doctor to call me गुरुवार ग्यारह बजे pehle main padh loon
  - voice: Certainly.
  - tool: report aaj 5 baje email karni hai aur patient ko गुरुवार 11 बजे call karna hai
  - voice: हम आज पाँच बजे report email कर देंगे, and the doctor will call you on Thursday at eleven.
  - caller: बढ़िया
  follow_ups:
  - task 2027-08-09T17:00
  - phone 2027-08-12T11:00
  unbooked: 0
- turns:
  - caller: ninth class fee details కావాలి and I want to talk to the maths teacher
  - voice: Fee details మీకు WhatsApp లో పంపిస్తాను. The maths teacher will also call you.
  - caller: సరే and kukatpally nunchi bus unda
  - voice: అవును, there are two routes. Thank you for calling.
  follow_ups: []
  unbooked: 2
- turns:
  - caller: maine पिछले बुधवार second round clear kiya tha and there is no update
  - voice: Could the HR manager call you on Friday at twelve thirty?
  - caller: हाँ चलेगा tab mera break hota hai
  - tool: HR manager candidate ko Friday 12:30 pm par call karengi
  - voice: वो आपको Friday साढ़े बारह बजे call करेंगी।
  follow_ups:
  - phone 2027-08-13T12:30
  unbooked: 0
- turns:
  - caller: teflon coating ఎంత అవుతుంది just wanted to know
  - voice: మా expert Friday three కి call చేయొచ్చా?
  - caller: చూద్దాం andi
  - tool: call the customer on Friday at 3 pm
  - caller: I am only comparing ధరలు
  follow_ups: []
  unbooked: 1
- turns:
  - caller: connection band karwane ke baare mein baat karni hai but कल call मत करना I am in the hospital with papa
  - voice: मैं समझ सकती हूँ।
  - tool: call the customer about the disconnection request
  - voice: Disconnection ke baare mein हमारी team आपको call करेगी।
  follow_ups:
  - phone 2027-08-11T11:00
  unbooked: 0
- turns:
  - caller: శనివారం seven ki sample ichanu but the B12 result is still missing
  - voice: Delay కి క్షమించండి.
  - tool: missing B12 result గురించి main lab తో check చేయాలి
  - voice: నేను main lab తో ఆ result గురించి check చేస్తాను.
  - caller: please chudandi
  follow_ups:
  - task 2027-08-10T11:00
  unbooked: 0
- turns:
  - caller: timetable आज चार बजे bhej dena and call me about the admission रविवार सुबह दस बजे
  - voice: Sure.
  - tool: send the timetable today at 4 pm
  - tool: call the parent today at 4 pm about the admission
  - voice: मैं आज चार बजे timetable भेज दूँगी।
  follow_ups:
  - task 2027-08-09T16:00
  unbooked: 1
- turns:
  - caller: relocation gurinchi ఇంట్లో మాట్లాడాలి then only I can tell
  - voice: Would tomorrow at eleven or Saturday at five be better for a call?
  - caller: రెండోది andi by then we will decide
  - tool: candidate కి శనివారం 5 pm కి call చేయాలి
  - voice: Saturday five కి మీకు call చేస్తాను. Shall I also email you the relocation policy?
  - caller: వద్దు I already have it
  follow_ups:
  - phone 2027-08-14T17:00
  unbooked: 0
- turns:
  - caller: side mirror ka order दिए हुए 3 हफ्ते हो गए and I am driving without it
  - voice: I apologise. Update ke liye kab call karoon?
  - caller: शुक्रवार four o clock tab main wapas aa jaunga
  - tool: call the customer on Friday at 4 pm with an update
  - voice: मैं आपको Friday चार बजे call करूँगा। Main parts depot ko bhi phone karke order ka pata karunga.
  - caller: theek hai
  follow_ups:
  - phone 2027-08-13T16:00
  unbooked: 1
- turns:
  - caller: maa office ki 30 connections కావాలి corporate plan
  - voice: Our account manager could call you today at four.
  - caller: ఈరోజు వద్దు audit undi try గురువారం afternoon
  - tool: call the customer today at 4 pm about the corporate plan
  - voice: Sorry, let me correct that.
  - tool: call the customer on Thursday at 2 pm about the corporate plan
  - voice: ఆయన Thursday మధ్యాహ్నం రెండు గంటలకి మీకు call చేస్తారు.
  - caller: మంచిది
  follow_ups:
  - phone 2027-08-12T14:00
  unbooked: 0
- turns:
  - caller: aapke colleague ne कल 5 बजे call किया था so that is sorted bas poochna tha ki parking hai kya
  - voice: जी हाँ, parking है। Aapki report humne kal bhej di thi.
  - caller: haan mil gayi if the doctor asks for more tests मैं खुद आ जाऊँगा
  - voice: आप हमें कभी भी call कर सकते हैं। Take care.
  follow_ups: []
  unbooked: 0
- turns:
  - caller: papa batch change gurinchi రేపు సాయంత్రం six ki call cheyyandi and separately babu refund gurinchi call me on friday పదకొండింటికి
  - voice: తప్పకుండా.
  - tool: call the parent tomorrow at 6 pm about the daughter's batch change
  - tool: call the parent on Friday at 11 am about the son's refund
  - voice: Batch change గురించి రేపు six కి call చేస్తాను, and I will call you on Friday at eleven about the refund.
  - caller: inka 20000 కట్టిన receipt raledu
  - voice: Receipt మీకు email చేస్తాను.
  follow_ups:
  - phone 2027-08-10T18:00
  - phone 2027-08-13T11:00
  unbooked: 1
