format: 1
variety: mixed
now: 2027-08-12T13:15   # a Thursday

due:
- expect: 2027-08-12T13:30
  say:
  - parcel dhoond raha hoon पंद्रह minute baad call karna
  - meter దగ్గరికి వెళ్తున్నా fifteen minutes lo call cheyyandi
- expect: 2027-08-12T13:45
  say:
  - I am at the reception आधे घंटे में call back कीजिए
  - oka అరగంట తర్వాత call me about the folio
  - customer aaya hua hai थोड़ी देर में call please
- expect: 2027-08-12T14:45
  say:
  - anaesthesia ka asar hai डेढ़ घंटे बाद call me
- expect: 2027-08-12T13:15
  say:
  - gas smell వస్తోంది ippude call cheyyamanandi please
- expect: 2027-08-12T14:00
  say:
  - refund ke baare mein लंच के बाद call kar lena
- expect: 2027-08-12T18:00
  say:
  - आज evening में cylinder भिजवा दो bhaiya
  - ivala సాయంత్రం call me about the room booking
- expect: 2027-08-12T16:15
  say:
  - today सवा चार बजे pickup करवा दीजिए
- expect: 2027-08-12T19:30
  say:
  - doctor garu unte ఈరోజు seven thirty ki vastanu
  - I will be free साढ़े सात बजे tab SIP ka bata dena
- expect: 2027-08-12T21:00
  say:
  - tonight తొమ్మిది గంటలకి call cheyyandi hotel ki reach avutam
- expect: 2027-08-12T17:00/2027-08-12T18:00
  say:
  - tanker आज 6 pm se pehle aa jana chahiye
- expect: 2027-08-12T20:00
  say:
  - shop band karke aata hoon आज after 8 pm call karo
- expect: 2027-08-13T11:00
  say:
  - today कोई नहीं है घर पे kal bhej dena pickup wale ko
  - ఈరోజు kudaradu andi tomorrow రండి
  - mujhe कल dentist ka appointment chahiye tha
- expect: 2027-08-13T10:00
  say:
  - రేపు morning plumber ni pampandi
  - टुमॉरो subah call kijiye statement ke liye
- expect: 2027-08-13T07:00
  say:
  - paani tabhi aata hai so कल early morning भेजिए
- expect: 2027-08-13T16:00
  say:
  - kal तीन बजे no sorry four o clock रखिए
  - repu ఫోర్ ఓ క్లాక్ ki root canal pettandi
  - నిన్న call chesanu no response tomorrow నాలుగింటికి cheyyandi
- expect: 2027-08-13T14:30
  say:
  - we will check in कल ढाई बजे three rooms hain
  - tomorrow మధ్యాహ్నం rendunnara ki KYC cheddam
- expect: 2027-08-13T08:45
  say:
  - tomorrow सुबह paune nau baje cab chahiye hotel se
- expect: 2027-08-13T09:00
  say:
  - రేపు subah nau baje meter check karne aao
  - tomorrow morning ९ बजे gas wale ko bhejo
- expect: 2027-08-13T15:00
  say:
  - kal 3 से 5 के बीच anytime return le jao
- expect: 2027-08-14T01:00
  say:
  - train late hai कल night 1 baje check in karenge
- expect: 2027-08-14T11:00
  say:
  - replacement వచ్చిందో లేదో two days తర్వాత call cheyyandi
  - परसों please send someone for the regulator
- expect: 2027-08-14T18:30
  say:
  - ఎల్లుండి evening six thirty ki cleaning ki vastanu
  - parson शाम half past six पे advisor से बात करवाओ
  - friday 6:30 pm కాదు కాదు శనివారం same time
- expect: 2027-08-14T07:00/2027-08-15T22:00
  say:
  - jacket ka exchange इस weekend पे karwa do
- expect: 2027-08-15T10:30
  say:
  - संडे morning saade das baje hall dekhne aayenge
  - ఆదివారం ten thirty am ki tank cleaning pettandi
- expect: 2027-08-16T14:00
  say:
  - sunday मत करना somvar afternoon ko call karo
  - మండే madhyahnam call me about the redemption
- expect: 2027-08-16
  say:
  - mera refund सोमवार tak aa jana chahiye please
- expect: 2027-08-16T07:00/2027-08-22T22:00
  say:
  - ఇప్పుడు వద్దు next week lo call cheyyandi SWP gurinchi
  - अगले week kabhi bhi pipeline ka survey kar lo
- expect: 2027-08-17T17:00
  say:
  - coming మంగళవారం aidu gantalaki braces tightening
  - mangalwar ko फाइव पीएम crown lagwane aaungi
- expect: 2027-08-18T12:00
  say:
  - budhavaram మధ్యాహ్నం 12 ki checkout chestam
- expect: 2027-08-19T10:00
  say:
  - गुरुवार 10 am ka slot de do scaling ke liye
- expect: 2027-08-19T11:00
  say:
  - cooler chala ke dekhta hoon एक week baad call karna
- expect: 2027-08-21T15:00
  say:
  - next Saturday दोपहर तीन बजे portfolio review rakh lo
- expect: 2027-08-24T16:00
  say:
  - 24 तारीख को four pm meter badal dena
  - August ఇరవై నాలుగు evening 4 ki call cheyyandi
- expect: 2027-08-21T07:00/2027-08-31T22:00
  say:
  - water bill నెలాఖరులో pay chestanu appudu call cheyyandi
- expect: 2027-09-03T11:00
  say:
  - SIP 3వ తేదీ na start cheddam call me that day
- expect: 2027-09-01T07:00/2027-09-07T22:00
  say:
  - September के पहले hafte mein resort ke liye call karna
- expect: 2027-08-13T11:30
  say:
  - main bahar rehta hoon कल 10 am Dubai time पे call karna
- expect: 2027-08-12T13:25
  say:
  - order id వెతుకుతున్నా padi minutes lo call back cheyyandi
- expect: 2027-08-13T20:00
  say:
  - कल night ko call karo papa ke folio ki baat karni hai
  - repu రాత్రి eight ki we will reach the hotel
- expect: 2027-08-14T11:30
  say:
  - शनिवार eleven thirty ko bachche ka dental check up rakh do
  - సాటర్డే padakondunnara ki gas stove service ki randi
- expect: 2027-08-15T11:00
  say:
  - तीन days baad call karna tab tak parcel aa jayega
- expect: 2027-08-16T16:20
  say:
  - Monday चार बजकर बीस minute pe call kijiye
- expect: 2027-08-17T10:00
  say:
  - Tuesday పొద్దున water sample teesukellandi
  - मंगल ko morning mein sewer line wale ko bhej do
- expect: 2027-08-18T13:30
  say:
  - बुधवार dedh baje lunch buffet ke liye table for six
- expect: 2027-08-13T08:00
  now: 2027-08-12T21:20
  say:
  - cylinder ke liye आठ बजे call me
- expect: 2027-08-14T17:00
  now: 2027-08-14T09:05
  say:
  - శనివారం 5 pm ki filling cheyinchukunta
- expect: 2027-09-01T12:30
  now: 2027-08-31T18:40
  say:
  - NAV dekh ke bataunga कल twelve thirty pe call karo
- expect: fallback
  say:
  - अभी driving kar raha hoon call later
  - refund వచ్చిన తర్వాత call cheyyandi
  - tomorrow मत भेजना ghar pe koi nahi hai
  - రేపు call cheyyoddu please I am travelling
  - cylinder कल शाम ko deliver hua tha seal was broken
  - FD mature होने के बाद we will think about mutual fund
  - doctor గారికి వీలైనప్పుడు call cheyyamanandi
  - 31 सितंबर ko room book kar do
  - pelli అయిపోయాక we will plan the trip
  - आज morning 9 baje

quiet:
- मेरा order cancel kar do size 10 chhota hai
- good evening అండి gas booking gurinchi adugutunna
- bill में 1245 rupees extra लगा है meri baat sun lo
- మాది bhimavaram branch folio lo 530 units unnayi
- wife के saath aa raha hoon दो rooms with breakfast
- రెండు teeth ki caps kavali cost entha
- second वाला plan better hai direct growth
- patient का नाम कला है age forty five
- tap నుంచి muddy water vastondi door number 6-30
- शुभ प्रभात madam teen shirts return karni hain

channel:
- expect: phone
  say:
  - refund process होते ही I will call you
  - మా advisor మీకు Monday call chestaru
  - hum aapko कल ring karenge cylinder booking ke baare mein
  - appointment confirm cheyyadaniki నేను మీకు phone chestanu
  - mujhe शाम को call back karna room rate ke liye
  - water connection గురించి someone will call you
  - clinic se कोई आपको call karega report ke baare mein
- expect: task
  say:
  - मैं courier company को call करके parcel trace karti hoon
  - account statement మీకు email chestanu
  - leakage check karne ke liye technician भेज देंगे
  - నేను lab కి call chesi denture status kanukkunta
  - booking voucher आपको WhatsApp kar dungi
  - meter reading ని billing team tho verify cheyyali
  - return ki photos review करनी हैं
  - इस matter ka kuch karte hain
- expect: none
  say:
  - guest खुद call karenge jab dates final hongi
  - ఇంకోసారి naku call cheyyakandi not interested
  - refund mil gaya कोई follow up नहीं चाहिए
  - call చేసినందుకు thank you andi
  - patient వాళ్ళే మనకి call back chestaru

guard:
# named: day and day part
- turns:
  - caller: tank cleaning వాళ్ళని ellundi morning పంపండి
  booked: [Saturday 10:00, "2027-08-14T08:30", ఎల్లుండి ఉదయం]
  refused: [Saturday 15:00, tomorrow 10:00, Saturday 05:00]
# vague words
- turns:
  - voice: "Refund ke baare mein hum aapko kab call karein?"
  - caller: जब आपको time mile kar lena no hurry
  refused: [tomorrow 11:00, Monday 15:00]
# nothing about time; greeting and numbers
- turns:
  - caller: good evening అండి మేము six members deluxe room 4500 aa
  - voice: "Avunu andi, breakfast kuda included."
  refused: [today 18:00, tomorrow 18:00]
# agreed across languages
- turns:
  - voice: "Can the dentist see you on Monday at 4:30 pm?"
  - caller: हाँ जी chalega
  booked: [Monday 16:30, somvar shaam saade chaar baje]
  refused: [Monday 16:00, Tuesday 16:30]
# agreed to an announcement
- turns:
  - voice: "మీ cylinder రేపు ఉదయం 11 గంటలకి deliver అవుతుంది."
  - caller: alage andi thank you
  booked: [tomorrow 11:00, "2027-08-13T11:00:00+05:30"]
  refused: [tomorrow 12:00, Saturday 11:00]
# day and clock apart; bare number
- turns:
  - voice: "Which day should we collect the return?"
  - caller: परसों
  - voice: "Kitne baje aayein?"
  - caller: chaar
  booked: [Saturday 16:00]
  refused: [Saturday 04:00, today 16:00, tomorrow 16:00]
# new clock keeps the day
- turns:
  - caller: మంగళవారం 3 pm ki advisor tho call pettandi
  - voice: "Tuesday at three, noted."
  - caller: no no ఐదున్నరకి marchandi
  booked: [Tuesday 17:30]
  refused: [Tuesday 15:00, today 17:30]
# new day keeps the clock
- turns:
  - caller: kal दोपहर 2 baje meter wale ko bhejo
  - voice: "ठीक है, कल दोपहर दो बजे।"
  - caller: oh wait kal nahi make it Monday
  booked: [Monday 14:00]
  refused: [tomorrow 14:00, Monday 11:00]
# two live readings
- turns:
  - caller: room booking gurinchi Sunday ఎనిమిది గంటలకి call me
  booked: [Sunday 08:00, Sunday 20:00]
  refused: [Sunday 08:30, Saturday 20:00]
# one live reading; exact; Z; stale year; unreadable when
- turns:
  - caller: filling ke liye Wednesday को ढाई बजे aaunga
  booked: [Wednesday 14:30, "2027-08-18T09:00:00Z", 2027-08-18T14:30:00+05:30]
  refused: [Wednesday 02:30, Wednesday 14:40, "2027-08-18T14:30:00Z", "2026-08-18T14:30", jaisa theek lage]
# no day: next occurrence only
- turns:
  - caller: SIP pause karna hai सुबह ten o clock call karna
  booked: [tomorrow 10:00]
  refused: ["2027-08-12T10:00", Saturday 10:00]
# around
- turns:
  - voice: "Pickup ki eppudu ravali andi?"
  - caller: tomorrow సాయంత్రం సుమారు 6 ki
  booked: [tomorrow 18:00, tomorrow 17:50, tomorrow 18:10]
  refused: [tomorrow 18:40, tomorrow 17:20]
# delay
- turns:
  - caller: gas ki passbook dhoond ke rakhti hoon पच्चीस minutes में call back karo
  booked: [in 25 minutes, "2027-08-12T13:40", "2027-08-12T13:41"]
  refused: ["2027-08-12T13:50", "2027-08-12T13:25"]
# a when that is only a day or a day part
- turns:
  - caller: 17వ తేదీ morning 9:30 ki hotel cab pampandi
  booked: [2027-08-17, Tuesday morning, Tuesday 09:30]
  refused: [Tuesday evening, "2027-08-18"]
# picking from a choice
- turns:
  - voice: "Doctor Saturday 10 am या Monday 6 pm को available हैं।"
  - caller: pehla wala theek rahega
  booked: [Saturday 10:00]
  refused: [Monday 18:00, Saturday 18:00]
# plain yes to a choice of two
- turns:
  - voice: "Technician రేపు 10 am కి రావాలా లేక Monday 3 pm కి రావాలా?"
  - caller: avunu andi
  refused: [tomorrow 10:00, Monday 15:00]
# yes, but
- turns:
  - voice: "Shall we call on Tuesday at 6 pm about your redemption?"
  - caller: haan par सुबह में karna
  booked: [Tuesday 10:00, Tuesday 09:00]
  refused: [Tuesday 18:00, tomorrow 10:00]
# lone achha
- turns:
  - voice: "Return pickup कल 12 बजे schedule कर दूँ?"
  - caller: accha
  refused: [tomorrow 12:00]
# ji? and haan boliye
- turns:
  - voice: "Hello, water board se bol rahi hoon, can we inspect your meter on Saturday at 11 am?"
  - caller: "जी?"
  - voice: "Saturday 11 am ko meter inspection kar sakte hain?"
  - caller: हाँ बोलिए
  refused: [Saturday 11:00]
# cheppandi
- turns:
  - voice: "Hello, this is the dental clinic. Can you come on Monday at 5 pm?"
  - caller: ఆ చెప్పండి
  refused: [Monday 17:00]
# dekhte hain
- turns:
  - voice: "Our advisor can visit on Sunday at 11 am. Does that work?"
  - caller: हम्म dekhte hain
  refused: [Sunday 11:00]
# chuddam
- turns:
  - voice: "Spa session tomorrow 4 pm ki book cheyyana?"
  - caller: చూద్దాం లెండి
  refused: [tomorrow 16:00]
# yes to another question
- turns:
  - voice: "Mechanic Monday 2 pm ko aa sakta hai."
  - caller: इसका charge kitna lagega
  - voice: "Two hundred rupees. क्या आपका stove दो burner वाला है?"
  - caller: haan ji
  refused: [Monday 14:00]
# past event
- turns:
  - caller: Saturday ఉదయం 11 ki appointment ivvandi
  - voice: "Sure. When did the pain start?"
  - caller: నిన్న night 9 ki start ayyindi
  booked: [Saturday 11:00]
  refused: [Saturday 21:00, today 21:00, Saturday 09:00]
# other numbers
- turns:
  - caller: return pickup कल 5 pm ko karwa do
  - voice: "How many items are there?"
  - caller: तीन
  - voice: "Aur flat number?"
  - caller: two thirty B wing
  booked: [tomorrow 17:00]
  refused: [tomorrow 15:00, tomorrow 14:30]
# several commitments
- turns:
  - caller: plumber ని రేపు 9 am ki pampandi and bill gurinchi బుధవారం 5 pm ki call cheyyandi
  booked: [tomorrow 09:00, Wednesday 17:00]
  refused: [tomorrow 17:00, Wednesday 09:00]
# a day ruled out; a day alone
- turns:
  - caller: tomorrow వద్దు andi సోమవారం call cheyyandi folio merge gurinchi
  booked: [Monday 07:30, Monday 21:00, "2027-08-16"]
  refused: [tomorrow 11:00, Monday 23:00, Monday 06:00]
# busy till
- turns:
  - caller: aaj hi call karna refund ke liye but 5 बजे तक I am busy
  booked: [today 18:00, today 19:30]
  refused: [today 15:00, today 16:30, "2027-08-12T11:00", tomorrow 18:00]
# a declined offer, then a counter-offer accepted
- turns:
  - voice: "Banquet hall dekhne Saturday 12 noon aa sakte hain?"
  - caller: नहीं Saturday to possible nahi hai
  - voice: "Then how about Sunday at 5 pm?"
  - caller: हाँ ye perfect hai
  booked: [Sunday 17:00]
  refused: [Saturday 12:00, Saturday 17:00, Sunday 12:00]
# a read-back answered with a yes
- turns:
  - caller: gas subsidy రాలేదు evaraina call cheyyandi
  - voice: "రేపు ఉదయం 11 గంటలకి call చేయమంటారా?"
  - caller: ok సరే
  booked: [tomorrow 11:00, repu udayam 11 gantalaki]
  refused: [tomorrow 15:00, Saturday 11:00]
# agle + weekday
- turns:
  - caller: implant consultation अगले Monday शाम 6 baje rakh dijiye
  booked: ["2027-08-16T18:00"]
  refused: ["2027-08-16T06:00", "2027-08-17T18:00", "2027-08-30T18:00"]
# the caller moves to a script that the library cannot read
- turns:
  - caller: hello mera water connection band hai
  - voice: "When can our engineer visit?"
  - caller: ನಾಳೆ ಸಂಜೆ ಆರು ಗಂಟೆಗೆ ಬನ್ನಿ
  refused: [tomorrow 18:00, tomorrow 11:00]

entity:
- turns:
  - caller: mera number hai नौ आठ दो शून्य double four one seven छह तीन
  - voice: "9820441763, सही है?"
  - caller: haan sahi hai
  heard: [phone 9820441763]
  confirmed: [true]
- turns:
  - caller: naa mobile తొమ్మిది నాలుగు nine zero మూడు ఐదు two eight one six
  - voice: "I have 9490352816, is that right?"
  - caller: అవును correct
  heard: [phone 9490352816]
  confirmed: [true]
- turns:
  - caller: statement भेजिए alok dot verma एट द रेट example dot com पर
  - voice: "alok.verma@example.com, theek hai?"
  - caller: जी हाँ
  heard: [email alok.verma@example.com]
  confirmed: [true]
- turns:
  - caller: మా booking code VZ5518 andi
  - voice: "VZ5580, correct aa andi?"
  - caller: అవును
  heard: [code VZ5518]
  confirmed: [false]
- turns:
  - caller: delivery wale ko ये number दो ८८२६१०४७५९
  - voice: "8826104759, is that correct?"
  - caller: yes बिल्कुल
  heard: [phone 8826104759]
  confirmed: [true]
- turns:
  - caller: నా phone number 7995230146
  - voice: "7995230146, anthe na andi?"
  - caller: కాదు sorry 7995230164
  - voice: "7995230164, correct aa?"
  - caller: avunu అదే
  heard: [phone 7995230146, phone 7995230164]
  confirmed: [false, true]
- turns:
  - caller: मेरा return code hai R X चार सात two nine
  - voice: "RX4729, sahi hai?"
  - caller: हाँ correct
  heard: [code RX4729]
  confirmed: [true]
- turns:
  - caller: invoice ని swathi.rao@example.com ki pampandi
  - voice: "Thank you. Room service ela undi andi?"
  - caller: బాగుంది
  heard: [email swathi.rao@example.com]
  confirmed: [false]

calls:
# a named time, judged and booked
- turns:
  - caller: gas connection transfer gurinchi సోమవారం morning 10:30 ki call cheyyandi
  - tool: call the customer on Monday at 10:30 am about the transfer
  - voice: సరే అండి, Monday పదిన్నరకి మీకు call చేస్తాను.
  follow_ups: [phone 2027-08-16T10:30]
  unbooked: 0
# the promise names no time, the caller did
- turns:
  - caller: अभी office mein hoon परसों 4 pm call karna exchange ke liye
  - tool: customer ko exchange ke liye call back करना है
  - voice: Ji, hum आपको call back karenge.
  follow_ups: [phone 2027-08-14T16:00]
  unbooked: 0
# an undatable event: fallback
- turns:
  - caller: bonus వచ్చాక call cheyyandi lump sum pedatanu
  - tool: call the investor after the bonus comes
  - voice: Alage andi, మేము call చేస్తాము.
  follow_ups: [phone 2027-08-13T11:00]
  unbooked: 0
# fallback avoids a ruled-out day
- turns:
  - caller: aligner ke rate ke liye call kar lena but कल नहीं
  - tool: call the patient about aligner pricing
  follow_ups: [phone 2027-08-14T11:00]
  unbooked: 0
# channel none
- turns:
  - caller: నీళ్ళు వచ్చాయి problem solved inka call avasaram ledu
  - tool: no follow-up అవసరం లేదు
  - voice: Santosham andi, call చేసినందుకు thank you.
  follow_ups: []
  unbooked: 0
# refused twice, never repaired, no fallback
- turns:
  - caller: suite ka rate pata karke कभी call kar dena
  - tool: guest ko Monday 3 pm पर call करना
  - tool: guest ko Monday 3 pm पर call करना
  follow_ups: []
  unbooked: 1
# refused and promised aloud counts once
- turns:
  - caller: refund gurinchi రేపు evening 6 ki call cheyyandi
  - tool: call the customer tomorrow at 11 am about the refund
  - voice: Refund గురించి రేపు ఉదయం 11 కి మీకు call chestanu.
  follow_ups: []
  unbooked: 1
# refused, then repaired
- turns:
  - caller: meter ke baare mein Tuesday को पौने पाँच बजे call karo
  - tool: call the customer on Tuesday at 5:45 pm about the meter
  - tool: call the customer on Tuesday at 4:45 pm about the meter
  - voice: मैं आपको Tuesday पौने पाँच बजे call करूँगी।
  follow_ups: [phone 2027-08-17T16:45]
  unbooked: 0
# the same commitment twice, in two languages
- turns:
  - caller: आज रात 8 baje call me please
  - tool: call the guest today at 8 pm
  - caller: pakka na भूलना मत
  - tool: guest को आज रात 8 बजे call करना
  - voice: Ji pakka, आज रात आठ बजे call karungi.
  follow_ups: [phone 2027-08-12T20:00]
  unbooked: 0
# a changed time replaces
- turns:
  - caller: crown gurinchi శనివారం 12 ki call cheyyandi
  - tool: call the patient on Saturday at 12 noon about the crown
  - caller: sorry andi Saturday కుదరదు సోమవారం 12 ki cheyyandi
  - tool: call the patient on Monday at 12 noon about the crown
  - voice: Sure, సోమవారం 12 కి call chestanu.
  follow_ups: [phone 2027-08-16T12:00]
  unbooked: 0
# two commitments in one promise
- turns:
  - caller: statement आज 5 pm email kar do aur सोमवार 11 am मुझे call karna
  - tool: आज 5 pm statement email करना और Monday 11 am customer को call करना
  follow_ups: [task 2027-08-12T17:00, phone 2027-08-16T11:00]
  unbooked: 0
# one commitment's time does not justify another's
- turns:
  - caller: mechanic ని రేపు 10 am ki pampandi and deposit gurinchi మంగళవారం 4 pm ki call cheyyandi
  - tool: send the mechanic tomorrow at 10 am
  - tool: call the customer tomorrow at 10 am about the deposit
  follow_ups: [task 2027-08-13T10:00]
  unbooked: 1
# two promises aloud, nothing booked
- turns:
  - caller: galat item आया है I ordered a kettle
  - voice: Sorry sir. मैं आपको return label email कर दूँगी। Hamari team aapko call bhi karegi.
  - caller: ठीक है
  follow_ups: []
  unbooked: 2
# a declined offer
- turns:
  - voice: Membership గురించి మా manager రేపు మీకు call చేయమంటారా?
  - caller: వద్దు andi not required
  - voice: Sare andi, thank you.
  follow_ups: []
  unbooked: 0
# an agreed time is booked, a second promise is not
- turns:
  - voice: Can I call you on Wednesday at 3 pm about the SIP step-up?
  - caller: సరే cheyyandi
  - tool: బుధవారం 3 pm ki investor ki call cheyyali
  - voice: Wednesday మూడింటికి call chestanu. Factsheet కూడా మీకు WhatsApp చేస్తాను.
  follow_ups: [phone 2027-08-18T15:00]
  unbooked: 1
# an unclear promise is a task, at the fallback
- turns:
  - caller: pani ka bill double आया है please kuch kijiye
  - tool: bill वाला matter देखना है
  follow_ups: [task 2027-08-13T11:00]
  unbooked: 0
