format: 1
variety: mixed
now: 2026-11-05T13:10  # Thursday

due:
- expect: 2026-11-05T13:25
  say:
  - भैया I am driving पंद्रह minutes में call करना
  - meeting లో ఉన్నా fifteen నిమిషాల్లో call చేయండి
  - pandrah मिनट baad call me please
- expect: 2026-11-05T14:40
  say:
  - डेढ़ ghante baad try कीजिए sir
  - గంటన్నర tarvata call cheyyandi madam
- expect: 2026-11-05T13:10
  say:
  - I am free ఇప్పుడే call చేయండి
- expect: 2026-11-05T13:40
  say:
  - थोड़ी देर में call me back please
  - sir కాసేపట్లో call cheyyandi
- expect: 2026-11-05T14:00
  say:
  - आप lunch के बाद phone कर लेना
  - lunch తర్వాత call me andi
- expect: 2026-11-05T15:10
  say:
  - రెండు గంటల తర్వాత please call me back
- expect: 2026-11-05T18:00
  say:
  - आज evening में technician भेज दीजिए
  - today సాయంత్రం delivery పంపండి
- expect: 2026-11-05T20:00
  say:
  - aaj रात को call me please
  - ఈరోజు night call cheyyandi
  - आठ o'clock पे call करना
- expect: 2026-11-05T16:45
  say:
  - today पौने पाँच बजे is fine
  - ఇవాళ four forty five కి రండి
- expect: 2026-11-06T11:00
  say:
  - आज नहीं please call tomorrow
  - ఈరోజు వద్దు call me tomorrow
  - good afternoon ji कल call करो ना
  - doctor का appointment कल चाहिए था please
- expect: 2026-11-06T10:00
  say:
  - tomorrow सुबह फोन कीजिए
  - రేపు morning call karo bhaiya
  - टुमॉरो subah call kar lena
- expect: 2026-11-06T17:30
  say:
  - कल evening साढ़े पाँच baje
  - tomorrow సాయంత్రం ఐదున్నరకి please
  - repu shaam ko five thirty
  - tomorrow चार बजे नहीं नहीं make it five thirty
  - టుమారో evening ౫:౩౦ కి call చేయండి
- expect: 2026-11-06T14:00
  say:
  - tomorrow రెండు గంటల తర్వాత call చేయండి
  - कल two se four के बीच I am at home
- expect: 2026-11-06T07:00
  say:
  - రేపు early morning sample కోసం రండి
- expect: 2026-11-07T01:00
  say:
  - night shift है मेरी कल रात one o'clock call करना
- expect: 2026-11-07T09:15
  say:
  - परसों morning सवा नौ बजे please
  - ఎల్లుండి morning nine fifteen కి వస్తాను
  - saturday सुबह ९:१५ पर slot दे दो
- expect: 2026-11-07T12:00
  say:
  - day after tomorrow बारह बजे
  - శనివారం twelve o'clock ki okay
- expect: 2026-11-08T11:00
  say:
  - तीन days के बाद call करना I am out of station
  - three రోజుల తర్వాత call me
- expect: 2026-11-09T16:00
  say:
  - सोमवार को four pm will be fine
  - వచ్చే monday నాలుగు గంటలకి appointment పెట్టండి
  - I paid 2000 yesterday बाकी monday चार बजे दूँगा
  - sunday కుదరదు monday ko chaar baje call karo
- expect: 2026-11-05T17:00
  say:
  - गुरुवार 5 pm is okay for me
- expect: 2026-11-12T10:00
  say:
  - గురువారం 10 am ki book cheyyandi
- expect: 2026-11-14T15:00
  say:
  - next saturday दोपहर तीन बजे
  - నెక్స్ట్ saturday మధ్యాహ్నం three కి
- expect: 2026-11-19T11:00
  say:
  - दो weeks बाद follow up कर लेना
  - emi 19వ తేదీ pay chestanu sir
- expect: 2026-12-03T18:00
  say:
  - 3 तारीख को evening six बजे call करना
  - డిసెంబర్ third సాయంత్రం 6 pm
- expect: 2026-11-06T15:30
  say:
  - कल 10 am london time पे call कीजिए
- expect: 2026-11-06T19:30
  say:
  - రేపు 9 am EST కి call చేయండి
- expect: 2026-11-06T16:00/2026-11-06T17:00
  say:
  - tomorrow पाँच बजे से पहले parcel भेज दो
  - రేపు 5 pm లోపు call చేయండి
- expect: 2026-11-10T07:00/2026-11-10T22:00
  say:
  - tuesday तक payment कर दूँगा for sure
- expect: 2026-11-09T07:00/2026-11-15T22:00
  say:
  - अगले week call me about the admission
  - next వారం call cheyyandi
- expect: 2026-11-07T07:00/2026-11-08T22:00
  say:
  - ఈ weekend site visit ki vastanu
- expect: 2026-11-21T07:00/2026-11-30T22:00
  say:
  - month end में call करना भाई
- expect: 2026-12-01T07:00/2026-12-07T22:00
  say:
  - december మొదటి వారంలో call me
- expect: 2026-11-06T16:00
  now: 2026-11-05T02:00
  say:
  - tomorrow शाम चार बजे call करना
- expect: 2026-11-05T13:40
  say:
  - आधे घंटे में call me back na
- expect: 2026-11-08T14:30
  say:
  - sunday दोपहर ढाई baje plumber bhej dena
  - ఆదివారం afternoon two thirty ki randi
  - संडे आफ्टरनून around 2.30 chalega
- expect: 2026-11-10T18:00
  say:
  - మంగళవారం evening call kar lena bhai
  - tuesday शाम को papa will be at home
- expect: fallback
  say:
  - अभी busy हूँ call me later
  - తర్వాత call cheyyandi I am driving
  - bonus आने के बाद I will pay
  - మా అబ్బాయి marriage అయ్యాక call me
  - tomorrow मत करना call please
  - రేపు వద్దు sir please
  - I told you na कल पाँच बजे call किया था
  - నిన్న evening already payment చేశాను
  - 30 फरवरी को book it please
  - आज morning 9 am

quiet:
- good evening जी बताइए
- శుభోదయం madam how are you
- total कितना हुआ five hundred रुपये
- నాకు two kilos rice కావాలి
- please मेरा address update कर दो
- second option ही ठीक है sir
- మాది bhimavaram near the bus stand
- मेरे saath my brother is also coming
- నా number 9701234568 andi
- बेटी को कला में interest है

channel:
- expect: phone
  say:
  - मैं आपको tomorrow call करूँगी
  - మా executive మీకు evening call చేస్తారు
  - sir हमारी team will ring you about the refund
  - నాకు after six call cheyyandi
  - report आने पर we will call you
  - repu నేను మీకు call back chestanu
  - please मुझे monday को phone karna
- expect: task
  say:
  - मैं invoice email कर दूँगी
  - మీకు brochure whatsapp లో పంపిస్తాను
  - I will call the godown और stock पूछ लूँगा
  - నేను courier office కి call చేసి కనుక్కుంటాను
  - refund का status accounts team से check करना है
  - complaint register చేస్తాను sir
  - इस call की recording review करनी है
- expect: none
  say:
  - मुझे दोबारा call मत करना please
  - ఇంకెప్పుడూ నాకు call చేయకండి please
  - customer खुद हमें call करेंगे
  - follow up ఏమీ అవసరం లేదు
  - call करने के लिए thank you
  - customer వాళ్ళే మనకి call చేస్తారు

guard:
- turns:
  - voice: Which day should we call you?
  - caller: सोमवार को
  - voice: At what time?
  - caller: paanch
  booked: [Monday 17:00, सोमवार शाम पाँच बजे]
  refused: [2026-11-05T17:00, Monday 11:00]
- turns:
  - caller: ఎల్లుండి
  - caller: uh in the morning
  - caller: padi gantalaki randi
  booked: [2026-11-07T10:00]
  refused: [tomorrow 10:00, Saturday 11:00]
- turns:
  - caller: call me tomorrow at four
  - voice: ठीक है, कल चार बजे।
  - caller: नहीं नहीं साढ़े छह कर दो
  booked: ["2026-11-06T18:30:00+05:30"]
  refused: [kal shaam 4 baje, "2026-11-06T18:30:00Z"]
- turns:
  - caller: monday 3 pm appointment కావాలి
  - caller: sorry సోమవారం కాదు మంగళవారం
  booked: [Tuesday 15:00]
  refused: [2026-11-09T15:00, Tuesday 11:00]
- turns:
  - caller: tomorrow कभी भी call करो but morning में नहीं
  booked: [tomorrow 15:00, 2026-11-06T19:00]
  refused: [कल सुबह दस बजे, Saturday 15:00]
- turns:
  - voice: Can the technician come tomorrow at eleven?
  - caller: రేపు కుదరదు saturday సాయంత్రం ఐదుకి పంపండి
  booked: [శనివారం సాయంత్రం 5 గంటలకి]
  refused: [tomorrow 11:00, 2026-11-06T17:00]
- turns:
  - voice: I have Saturday at ten in the morning or Monday at four. Which one?
  - caller: दूसरा वाला ठीक है
  booked: [2026-11-09T16:00]
  refused: [Saturday 10:00, Monday 10:00]
- turns:
  - voice: రేపు రెండు గంటలకా లేక ఎల్లుండి నాలుగు గంటలకా?
  - caller: yes
  refused: [tomorrow 14:00, 2026-11-07T16:00]
- turns:
  - voice: क्या कल दोपहर तीन बजे pickup रख दूँ?
  - caller: not tomorrow same time on monday
  booked: [Monday 15:00]
  refused: [2026-11-06T15:00, Monday 12:00]
- turns:
  - voice: The doctor is available on the 18th of November.
  - caller: సరే ఆ రోజు evening six కి పెట్టండి
  booked: [2026-11-18T18:00]
  refused: [today 18:00, 2025-11-18T18:00]
- turns:
  - voice: Shall we keep the demo on Tuesday at half past two?
  - caller: चलेगा
  booked: [mangalvar dopahar dhai baje, 2026-11-10T14:30]
  refused: [Tuesday 14:00]
- turns:
  - voice: మీకు సోమవారం ఉదయం పదకొండు గంటలకి కాల్ చేస్తాను.
  - caller: great thank you
  booked: [Monday 11 am]
  refused: [2026-11-16T11:00, tomorrow 11:00]
- turns:
  - voice: Could we deliver on Sunday at noon?
  - caller: sunday को तो मैं out of station रहूँगा
  refused: [Sunday 12:00, 2026-11-08]
- turns:
  - voice: We can arrange the visit tomorrow at five.
  - caller: చూద్దాం
  refused: [రేపు సాయంత్రం ఐదు గంటలకి]
- turns:
  - voice: Sir, I was calling about your service slot tomorrow at three.
  - caller: हाँ बोलिए
  refused: [2026-11-06T15:00]
- turns:
  - caller: शनिवार ग्यारह बजे delivery कर देना
  - voice: Saturday at eleven, to your office address?
  - caller: नहीं office नहीं घर पे
  booked: [Saturday 11:00]
  refused: [Sunday 11:00]
- turns:
  - caller: please call tomorrow at 4 pm
  - voice: Sure. Did anyone contact you before?
  - caller: నిన్న ఉదయం పది గంటలకి ఒకరు call చేశారు
  booked: [repu sayantram 4 ki]
  refused: [tomorrow 10:00, 2026-11-04T10:00]
- turns:
  - caller: sunday सुबह नौ बजे cab चाहिए
  - voice: How many passengers?
  - caller: सात
  booked: [2026-11-08T09:00]
  refused: [Sunday 07:00, Sunday 19:00]
- turns:
  - caller: good morning andi school fees ఎంత
  - voice: Which class is your child in?
  - caller: ఐదో class
  refused: [today 17:00, tomorrow 10:00]
- turns:
  - caller: कल around five बजे call कर लेना
  booked: [tomorrow 17:15, 2026-11-06T16:50]
  refused: [tomorrow 17:40, 2026-11-05T17:00]
- turns:
  - caller: I am in the bus అరగంట తర్వాత call చేయండి
  booked: [2026-11-05T13:40, aadhe ghante mein]
  refused: [2026-11-05T14:10]
- turns:
  - voice: Is Saturday at ten in the morning okay?
  - caller: हाँ but शाम को रखिए
  booked: [Saturday 18:00, शनिवार शाम]
  refused: [Saturday 10:00, today 18:00]
- turns:
  - caller: monday ఎనిమిది గంటలకి call me
  booked: [Monday 08:00, "2026-11-09T20:00:00+05:30"]
  refused: [Monday 08:30, Tuesday 20:00]
- turns:
  - voice: कल दो बजे का slot खाली है।
  - caller: hmm
  - voice: Also, is your name Suresh Reddy?
  - caller: అవును
  refused: [tomorrow 14:00]

entity:
- turns:
  - caller: मेरा number है nine eight सात छह double five चार तीन two one
  - voice: That is 9876554321, correct?
  - caller: हाँ जी
  heard: [phone 9876554321]
  confirmed: [true]
- turns:
  - caller: నా number తొమ్మిది నాలుగు four zero డబుల్ two ఏడు ఐదు one three
  - voice: మీ నంబర్ 9440227513, కరెక్టేనా?
  - caller: yes correct
  heard: [phone 9440227513]
  confirmed: [true]
- turns:
  - caller: please note my mobile ९८११० २३४५६
  - voice: 9811023465, सही है?
  - caller: yes
  heard: [phone 9811023456]
  confirmed: [false]
- turns:
  - caller: मेरी email है pooja डॉट jain एट द रेट example डॉट com
  - voice: pooja.jain@example.com, is that right?
  - caller: bilkul sahi
  heard: [email pooja.jain@example.com]
  confirmed: [true]
- turns:
  - caller: నా mail id kiran at the rate example డాట్ com
  - voice: Thank you. Which city are you in?
  - caller: విజయవాడ
  heard: [email kiran@example.com]
  confirmed: [false]
- turns:
  - caller: booking code है R P पाँच आठ three six
  - voice: RP5836, correct?
  - caller: जी हाँ
  heard: [code RP5836]
  confirmed: [true]
- turns:
  - caller: నా phone number 9959012348
  - voice: That is 9959012348, right?
  - caller: కాదు sorry 9959012384
  - voice: 9959012384, correct?
  - caller: అవును
  heard: [phone 9959012348, phone 9959012384]
  confirmed: [false, true]
- turns:
  - caller: number likhiye आठ शून्य seven six paanch chaar तीन दो one nine
  - voice: 8076543219, is that correct?
  - caller: नहीं गलत है
  heard: [phone 8076543219]
  confirmed: [false]

calls:
- turns:
  - caller: मुझे monday शाम पाँच बजे call करना
  - tool: call the customer on Monday at 5 pm
  - voice: जी, मैं आपको Monday शाम पाँच बजे call करूँगी।
  follow_ups: [phone 2026-11-09T17:00]
  unbooked: 0
- turns:
  - caller: ఎల్లుండి morning nine thirty కి call చేయండి
  - tool: call the customer back
  - voice: Sure, I will call you on Saturday at nine thirty.
  follow_ups: [phone 2026-11-07T09:30]
  unbooked: 0
- turns:
  - caller: I am busy बाद में call करना
  - tool: customer को call back करना है
  - voice: No problem, we will call you back.
  follow_ups: [phone 2026-11-06T11:00]
  unbooked: 0
- turns:
  - caller: saturday సాయంత్రం call చేయండి
  - tool: call the customer tomorrow at 10 am
  - voice: రేపు ఉదయం పది గంటలకి మీకు call చేస్తాను.
  follow_ups: []
  unbooked: 1
- turns:
  - caller: tomorrow साढ़े तीन बजे phone कीजिए
  - tool: call the customer tomorrow at 3 pm
  - tool: call the customer tomorrow at 3.30 pm
  - voice: Main aapko kal saade teen baje call karungi.
  follow_ups: [phone 2026-11-06T15:30]
  unbooked: 0
- turns:
  - caller: call me tomorrow at noon
  - tool: call the customer tomorrow at 12 pm
  - caller: వద్దు వద్దు సాయంత్రం ఆరు గంటలకి చేయండి
  - tool: call the customer tomorrow at 6 pm
  - voice: సరే, రేపు evening six కి మీకు call చేస్తాను.
  follow_ups: [phone 2026-11-06T18:00]
  unbooked: 0
- turns:
  - caller: quotation आज चार बजे email कर दो and call me on monday at 11 am
  - tool: email the quotation today at 4 pm and call the customer on Monday at 11 am
  - voice: Done, thank you ji.
  follow_ups: [task 2026-11-05T16:00, phone 2026-11-09T11:00]
  unbooked: 0
- turns:
  - voice: Shall I call you tomorrow at four?
  - caller: వద్దండి నేనే call చేస్తాను
  - tool: no follow-up needed
  - voice: సరే అండి, thank you.
  follow_ups: []
  unbooked: 0
- turns:
  - voice: Can I call you on Tuesday at two?
  - caller: అలాగే
  - tool: call the customer on Tuesday at 2 pm
  - tool: call the customer on Tuesday at 2 pm
  - voice: I will call you on Tuesday at two. మీకు price list కూడా WhatsApp లో పంపిస్తాను.
  follow_ups: [phone 2026-11-10T14:00]
  unbooked: 1
- turns:
  - caller: मेरा refund अभी तक नहीं आया please check
  - voice: मैं accounts team से check करूँगी।
  - caller: okay thanks
  follow_ups: []
  unbooked: 1
