format: 1
variety: mixed
now: 2027-02-25T13:10   # a Thursday

due:
- expect: 2027-02-26T17:30
  say:
  - policy के papers घर पर हैं tomorrow शाम साढ़े पाँच बजे call कीजिए
  - రేపు evening five thirty కి technician ని పంపండి
  - aaj nahi sir कल 5:30 pm pe baat karte hain
  - repu సాయంత్రం ఐదున్నరకి call cheyyandi flat gurinchi
  - tomorrow at five नहीं नहीं साढ़े पाँच कर दीजिए
- expect: 2027-02-27T09:00
  say:
  - परसों morning nine o'clock mummy का scan रख दीजिए
  - ఎల్లుండి morning 9 ki blood test పెట్టండి
  - Saturday सुबह ९ बजे surveyor को भेज दो
  - శనివారం ౯ am కి site visit okay andi
- expect: 2027-02-25T13:35
  say:
  - billing counter पे हूँ twenty five minutes में call करना
  - router restart చేస్తున్నా 25 minutes లో call చేయండి
- expect: 2027-02-25T14:40
  say:
  - doctor rounds पर हैं डेढ़ घंटे बाद please call back
  - I am in the hospital గంటన్నర తర్వాత call చేయండి
- expect: 2027-02-25T13:10
  say:
  - claims team ని ఇప్పుడే call చేయమనండి
- expect: 2027-02-25T13:40
  say:
  - I am driving थोड़ी देर में call कीजिए
  - half an hour లో చేయండి policy number వెతుకుతా
- expect: 2027-02-25T14:00
  say:
  - lunch के बाद call करो premium की बात करेंगे
- expect: 2027-02-25T15:10
  say:
  - meeting lo unna రెండు గంటల తర్వాత call me
- expect: 2027-02-25T18:00
  say:
  - आज evening में call करना owner घर पर होंगे
  - ఈరోజు evening call cheyyandi net వచ్చిందో లేదో చెప్తా
  - premium 18400 है ना ठीक है six बजे call कर लेना
- expect: 2027-02-25T21:00
  say:
  - tonight नौ बजे call कीजिए duty से आ जाऊँगा
  - nine o'clock కి ఫోన్ చేయండి madam
- expect: 2027-03-01T11:00
  say:
  - Monday को call करना registry के बारे में
  - రేపు వద్దు Monday call cheyyandi
  - चार दिन बाद call me discharge summary मिल जाएगी
  - March ఒకటో తేదీన call చేయండి rent కడతాను
- expect: 2027-02-26T10:00
  say:
  - कल morning में fibre वाले को भेज दीजिए please
  - tomorrow పొద్దున call చేయండి mediclaim గురించి
- expect: 2027-02-28T07:00
  say:
  - fasting sample के लिए संडे early morning आ जाइए
- expect: 2027-03-02T15:45
  say:
  - Tuesday दोपहर पौने चार बजे ortho का appointment चाहिए
  - మంగళవారం three forty five కి agreement sign చేద్దాం
  - मंडे three forty five pm sorry sorry Monday नहीं Tuesday
- expect: 2027-03-05T16:00
  say:
  - next Friday शाम चार बजे flat दिखा दीजिए
  - నెక్స్ట్ ఫ్రైడే 4 pm ki review pettandi
- expect: 2027-03-10T11:00
  say:
  - 10 तारीख को call me I will pay the premium
  - 10వ తేదీ call cheyyandi broadband bill కడతా
- expect: 2027-03-11T11:00
  say:
  - possession अभी मिला नहीं two weeks बाद call करना
  - రెండు weeks తర్వాత call చేయండి renewal చూద్దాం
- expect: 2027-02-26T14:00
  say:
  - installation के लिए tomorrow दो से चार के बीच आइए
  - రేపు 2 to 4 మధ్యలో engineer ni pampandi
- expect: 2027-02-27T01:00
  say:
  - night shift है मेरी कल रात one o'clock call करना
- expect: 2027-02-26T19:30
  say:
  - owner बाहर रहते हैं कल 2 pm London time पे call कीजिए
  - మా అబ్బాయికి రేపు 9 am EST కి call చేయండి
- expect: 2027-03-04T10:15
  say:
  - Thursday सुबह सवा दस बजे dialysis रख दीजिए
- expect: 2027-02-26T15:00
  say:
  - kal 3 baje ka appointment चाहिए था for my father
  - నిన్న technician రాలేదు tomorrow మూడు గంటలకి పంపండి
  - टुमॉरो afternoon మూడింటికి call చేయండి
- expect: 2027-02-27T11:00
  say:
  - family से पूछ के बताता हूँ do teen din में call करो
- expect: 2027-02-25T16:00/2027-02-25T17:00
  say:
  - cashless approval आज 5 pm से पहले चाहिए
  - ఈరోజు 5 pm లోపు connection restore చేయండి
- expect: 2027-03-02T07:00/2027-03-02T22:00
  say:
  - rent agreement का draft Tuesday तक भेज दीजिए
- expect: 2027-03-01T07:00/2027-03-07T22:00
  say:
  - term plan के लिए next week call कीजिएगा
  - March మొదటి వారంలో surgery plan చేద్దాం
- expect: 2027-02-27T07:00/2027-02-28T22:00
  say:
  - weekend లో model flat చూడటానికి వస్తాం
- expect: 2027-03-01T07:00/2027-03-31T22:00
  say:
  - अगले month call करना new connection के लिए
- expect: 2027-01-21T07:00/2027-01-31T22:00
  now: 2027-01-08T12:00
  say:
  - maintenance bill కోసం month end లో గుర్తు చేయండి
- expect: 2027-02-01T12:00
  now: 2027-01-31T18:20
  say:
  - चाबी लेने tomorrow बारह बजे आ जाइए
- expect: 2027-03-17T11:30
  now: 2027-03-16T02:10
  say:
  - patient ఇప్పుడు stable రేపు 11:30 am కి call చేయండి
- expect: 2027-02-25T18:40/2027-02-25T21:00
  now: 2027-02-25T18:40
  say:
  - claim status के लिए आज evening ही call करना
- expect: 2027-03-03T19:00
  say:
  - coming बुधवार seven बजे pension plan समझा दीजिए
  - వచ్చే Wednesday సాయంత్రం seven కి call చేయండి
  - वेडनसडे evening saat baje आ जाइए flat देखने
  - వెడ్నెస్డే evening ఏడు గంటలకి doctor appointment కావాలి
- expect: 2027-02-28T20:00
  say:
  - nominee मेरा बेटा है Sunday रात को call कीजिए
  - ఆదివారం night call cheyyandi owner ఇంట్లో ఉంటారు
- expect: 2027-02-26T08:30
  say:
  - kal सुबह eight thirty पे sample लेने आ जाना
  - repu morning ఎనిమిదిన్నరకి lineman ని పంపండి
- expect: 2027-02-25T13:55
  say:
  - X-ray चल रहा है पैंतालीस minutes बाद call back please
  - forty five నిమిషాల్లో call చేయండి surveyor తో ఉన్నా
- expect: fallback
  say:
  - biopsy report आने के बाद call me
  - home loan sanction అయ్యాక call చేయండి
  - अभी busy हूँ sir
  - తర్వాత చూద్దాం madam not interested in the upgrade
  - whenever you are free तब कर लेना
  - technician कल आया था at 4 pm
  - నిన్న evening surveyor వచ్చి వెళ్ళాడు
  - registry 31 April को रख दीजिए
  - आज morning 9 am पे call करो
  - నా plan 300 mbps bill 1199 rupees

quiet:
- good evening जी मैं insurance company से बोल रही हूँ
- శుభోదయం sir welcome to our hospital
- premium बारह हज़ार है and cover is five lakh
- router को restart kar do please
- wife के saath joint ownership में लेना है
- మా plot bhimavaram లో ఉంది 200 square yards
- second option బాగుంది andi
- मेरा alternate number 9912045678 है
- మూడు bedrooms and two bathrooms కావాలి
- meri baat sun lo मुझे refund चाहिए

channel:
- expect: phone
  say:
  - हमारी claims team आपको कल call करेगी
  - report రాగానే మీకు call చేస్తాను
  - मुझे evening में call back कीजिए
  - site visit gurinchi మా executive మీకు phone చేస్తారు
  - I will call you back जी renewal के बारे में
  - నాకు after six call cheyyandi
  - outage के बारे में someone will ring you
- expect: task
  say:
  - मैं आपको policy copy email कर दूँगी
  - floor plan మీకు WhatsApp లో పంపిస్తాను
  - मैं TPA को call करके approval check करती हूँ
  - router మార్చడానికి technician ని పంపాలి
  - నేను builder కి call చేసి కనుక్కుంటాను
  - billing team से refund check करना है
  - discharge summary review చేయాలి
- expect: none
  say:
  - मुझे दोबारा call मत करना not interested
  - నాకు మళ్ళీ call చేయొద్దు please
  - customer खुद हमें call करेंगे
  - net వచ్చేసింది follow up అవసరం లేదు
  - call करने के लिए धन्यवाद have a nice day
  - patient వాళ్ళే మనకి call చేస్తారు

guard:
- turns:
  - voice: "Which day can the surveyor visit?"
  - caller: सोमवार को भेज दीजिए
  - voice: "कितने बजे?"
  - caller: four
  booked: [Monday 16:00, सोमवार शाम चार बजे]
  refused: [2027-02-26T16:00, Monday 11:00]
- turns:
  - caller: installation కోసం మీ వాళ్ళని
  - caller: Saturday పంపండి
  - caller: ఉదయం ten thirty కి
  booked: [2027-02-27T10:30, ఎల్లుండి ఉదయం పదిన్నరకి]
  refused: [Saturday 10:00, tomorrow 10:30]
- turns:
  - caller: heart वाले doctor का कल 5 pm कर दीजिए
  - voice: Tomorrow at five, noted.
  - caller: नहीं नहीं make it साढ़े छह
  booked: [kal shaam 6:30 baje]
  refused: [2027-02-26T17:00, 2027-02-25T18:30]
- turns:
  - caller: flat చూడటానికి Saturday 11 am కి వస్తాం
  - voice: సరే, శనివారం పదకొండు గంటలకి.
  - caller: sorry Saturday కాదు ఆదివారం
  booked: [2027-02-28T11:00:00+05:30]
  refused: [Saturday 11:00, Sunday 16:00]
- turns:
  - voice: "Can our advisor call you tomorrow at noon?"
  - caller: कल तो operation है मंगलवार शाम छह बजे करो
  booked: [Tuesday 18:00]
  refused: [tomorrow 12:00, 2027-03-02T12:00]
- turns:
  - voice: "MRI కి Monday ఉదయం 9 కి లేదా Tuesday మధ్యాహ్నం 2 కి slot ఉంది. ఏది కావాలి?"
  - caller: the first one please
  booked: [2027-03-01T09:00]
  refused: [Tuesday 14:00, Monday 14:00]
- turns:
  - voice: "Engineer कल दस बजे आए या Saturday तीन बजे?"
  - caller: yes हाँ
  refused: [tomorrow 10:00, Saturday 15:00]
- turns:
  - voice: The physiotherapist is free on Monday at 4:30 pm.
  - caller: same time पर बुधवार को कर दीजिए
  booked: [Wednesday 16:30]
  refused: [2027-03-01T16:30, Wednesday 11:00]
- turns:
  - caller: March 8 న నేను free గా ఉంటాను
  - voice: "When should the valuer come?"
  - caller: ఆ రోజే afternoon 3 కి
  booked: [2027-03-08T15:00]
  refused: [2027-02-25T15:00, 2027-03-08T11:00]
- turns:
  - voice: I will put your medical test on Monday at 8:30 am.
  - caller: అలాగే అండి
  booked: [somavaram udayam 8:30 ki, 2027-03-01T03:00:00Z]
  refused: [2027-03-01T08:30:00Z, 2026-03-01T08:30]
- turns:
  - voice: "Would Sunday at eleven work for the site visit?"
  - caller: रविवार को तो मैं out of station हूँ
  refused: [Sunday 11:00, Saturday 11:00]
- turns:
  - voice: Our renewal team can call you tomorrow at four.
  - caller: చూద్దాం
  refused: [రేపు సాయంత్రం నాలుగు గంటలకి, 2027-02-26T16:00]
- turns:
  - caller: technician को tomorrow दोपहर दो बजे भेजो
  - voice: "Sure. Is the address still in Sector 9?"
  - caller: नहीं अब Sector 12 है flat number 5
  booked: [2027-02-26T14:00]
  refused: [tomorrow 12:00, tomorrow 17:00]
- turns:
  - caller: reimbursement గురించి Monday సాయంత్రం 6 కి call చేయండి
  - voice: "Certainly. When was the patient discharged?"
  - caller: నిన్న morning 11 కి discharge అయ్యారు bill 62000 అయింది
  booked: [Monday 18:00]
  refused: [Monday 11:00, tomorrow 11:00]
- turns:
  - voice: "Good afternoon, how can I help?"
  - caller: नमस्ते मुझे 4 members के लिए 10 lakh का health cover चाहिए
  refused: [kal subah 10 baje, 2027-02-25T16:00]
- turns:
  - caller: broker को बोलो Saturday शाम करीब six बजे आ जाए
  booked: [Saturday 18:00, 2027-02-27T17:50]
  refused: [2027-02-27T18:45, tomorrow 18:00]
- turns:
  - voice: "When may we call about the plan upgrade?"
  - caller: రేపు afternoon ఎప్పుడైనా okay
  booked: [कल दोपहर एक बजे, 2027-02-26T16:15]
  refused: [tomorrow 09:30, Saturday 14:00]
- turns:
  - caller: maturity amount के लिए Tuesday आठ बजे call करना
  booked: [Tuesday 08:00, 2027-03-02T20:00]
  refused: [Tuesday 20:30, Monday 08:00]
- turns:
  - caller: ICU దగ్గర ఉన్నా forty minutes తర్వాత call చేయండి
  booked: [2027-02-25T13:50, chalis minute mein]
  refused: [2027-02-25T14:20, tomorrow 13:50]
- turns:
  - voice: "Can the fibre team come on Monday at ten in the morning?"
  - caller: అవును కానీ evening రమ్మనండి
  booked: [Monday 18:00]
  refused: [Monday 10:00, Tuesday 18:00]
- turns:
  - voice: Hello, this is about a skin specialist slot tomorrow at three.
  - caller: हाँ बोलिए
  refused: [tomorrow 15:00]
- turns:
  - caller: Monday call कर लेना but 1 से 3 के बीच नहीं
  booked: [Monday 11:00, 2027-03-01T17:00]
  refused: [Monday 14:00, tomorrow 11:00]
- turns:
  - voice: "What time shall I call about the token advance?"
  - caller: నాలుగింటికి
  booked: [2027-02-25T16:00, aaj shaam chaar baje]
  refused: [2027-02-26T16:00]
- turns:
  - voice: "क्या कल ग्यारह बजे key handover रख दें?"
  - caller: that will be difficult
  - voice: "How about Wednesday at five in the evening?"
  - caller: चलेगा जी
  booked: [budhvaar shaam 5 baje, 2027-03-03]
  refused: [tomorrow 11:00, Wednesday 11:00]

entity:
- turns:
  - caller: मेरा mobile है nine nine एक दो zero चार पाँच six seven आठ
  - voice: "That is 9912045678, correct?"
  - caller: हाँ जी सही है
  heard: [phone 9912045678]
  confirmed: [true]
- turns:
  - caller: నా number తొమ్మిది ఏడు double zero ఐదు ఆరు three two ఒకటి నాలుగు
  - voice: "9700563214, కరెక్టేనా?"
  - caller: yes అవును
  heard: [phone 9700563214]
  confirmed: [true]
- turns:
  - caller: policy copy भेज दो email है anil डॉट verma एट द रेट example डॉट com
  - voice: "anil.verma@example.com, is that right?"
  - caller: बिल्कुल सही
  heard: [email anil.verma@example.com]
  confirmed: [true]
- turns:
  - caller: నా complaint reference number B B ఐదు రెండు eight one ఏడు
  - voice: "BB52817, is that correct?"
  - caller: అవునండి
  heard: [code BB52817]
  confirmed: [true]
- turns:
  - caller: owner का phone number ८८२६० ४१७३५ है
  - voice: "That is 8826041753, correct?"
  - caller: haan
  heard: [phone 8826041735]
  confirmed: [false]
- turns:
  - caller: నా mail id padma dot reddy at the rate example dot com అండి
  - voice: "Thank you. Which doctor did you consult?"
  - caller: Doctor Srinivas గారు
  heard: [email padma.reddy@example.com]
  confirmed: [false]
- turns:
  - caller: attendant का number लिखिए 7303156824
  - voice: "7303156824, is that correct?"
  - caller: नहीं sorry 7303156842 है
  - voice: "7303156842, सही है?"
  - caller: yes अब ठीक है
  heard: [phone 7303156824, phone 7303156842]
  confirmed: [false, true]
- turns:
  - caller: claim code है HC60459
  - voice: "I have HC60459, is that right?"
  - caller: नहीं नहीं that is wrong
  heard: [code HC60459]
  confirmed: [false]

calls:
- turns:
  - voice: "Your motor policy is due for renewal. Can we discuss it?"
  - caller: गाड़ी चला रहा हूँ कल शाम पाँच बजे call करो
  - tool: call the customer tomorrow at 5 pm about the renewal
  - voice: ठीक है, मैं आपको कल शाम पाँच बजे call करूँगी।
  follow_ups: [phone 2027-02-26T17:00]
  unbooked: 0
- turns:
  - caller: flat గురించి Monday పొద్దున call చేయండి
  - tool: call the customer Monday at 10 am
  - voice: Monday ఉదయం పది గంటలకి మీకు call చేస్తాను. Brochure కూడా WhatsApp లో పంపిస్తాను.
  follow_ups: [phone 2027-03-01T10:00]
  unbooked: 1
- turns:
  - caller: report के लिए Saturday चार बजे phone करना
  - tool: call the patient tomorrow at 11 am
  - voice: मैं आपको कल 11 am पर call करूँगी।
  follow_ups: []
  unbooked: 1
- turns:
  - caller: net పదే పదే పోతోంది వీలైనప్పుడు call చేయండి
  - tool: call the customer back about the dropping connection
  - voice: మా team మీకు call చేస్తారు.
  follow_ups: [phone 2027-02-26T11:00]
  unbooked: 0
- turns:
  - caller: రేపు 3 pm కి call చేయండి
  - tool: call the customer tomorrow at 3 pm
  - caller: sorry మూడుకి కాదు సాయంత్రం 6 కి చేయండి
  - tool: customer కి రేపు సాయంత్రం 6 కి call చేయాలి
  - voice: Done, I will call you tomorrow at six.
  follow_ups: [phone 2027-02-26T18:00]
  unbooked: 0
- turns:
  - voice: "Shall I call you on Saturday about the new tower?"
  - caller: नहीं जी हमने flat ले लिया है call मत कीजिए
  - tool: कोई follow up नहीं चाहिए
  - voice: ठीक है, thank you for your time.
  follow_ups: []
  unbooked: 0
- turns:
  - caller: claim form आज 4 pm पे email कर दो और Monday दोपहर बारह बजे मुझे call करना
  - tool: email the claim form today at 4 pm and call the customer on Monday at 12 noon
  - voice: मैं आज चार बजे claim form email कर दूँगी और Monday बारह बजे आपको call करूँगी।
  follow_ups: [task 2027-02-25T16:00, phone 2027-03-01T12:00]
  unbooked: 0
- turns:
  - caller: lease గురించి Tuesday మధ్యాహ్నం రెండున్నరకి call చేయండి
  - tool: call the tenant back about the lease
  - voice: We will call you on Tuesday at two thirty.
  follow_ups: [phone 2027-03-02T14:30]
  unbooked: 0
- turns:
  - caller: doctor के पास हूँ fifteen minutes बाद call करो
  - tool: customer ko 15 minute mein call karna hai
  - tool: customer ko 15 minute mein call karna hai
  - voice: I will ring you in fifteen minutes.
  follow_ups: [phone 2027-02-25T13:25]
  unbooked: 0
- turns:
  - caller: router కి double charge వేశారు
  - voice: Sorry అండి. నేను billing team తో check చేస్తాను.
  - caller: okay సరే
  - voice: Thank you for calling.
  follow_ups: []
  unbooked: 1
