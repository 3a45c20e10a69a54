format: 1
variety: mixed
now: 2027-08-12T13:15
due:
- expect: 2027-08-13T16:30
  say:
  - dekho maine 5 tarikh ko already 3000 pay kiya tha, for the balance kal saade chaar baje call karo
- expect: 2027-08-14T15:00
  say:
  - Saturday ko 11 baje nahi nahi sorry 11 baje to bank jana hai make it तीन बजे
- expect: 2027-08-17T17:00
  say:
  - Monday evening 5 ki pettandi, ayyo Monday kudaradu, మంగళవారం పెట్టండి
- expect: 2027-08-15T18:00
  say:
  - कल नहीं और परसों भी नहीं I'm on tour, Sunday evening try karna
- expect: 2027-08-12T13:40
  say:
  - main counter 6 pe line mein hoon token 42 hai just call me पच्चीस मिनट में
- expect: 2027-08-12T14:45
  say:
  - flight subah 9 baje thi and we are still sitting here, dedh ghante baad call karo
- expect: 2027-08-12T13:25
  say:
  - నేను driving లో ఉన్నా sir, padi nimishallo call cheyyandi
- expect: 2027-08-12T13:45
  say:
  - manager bayataki vellaru, అరగంట తర్వాత call back please
- expect: 2027-08-12T13:15
  say:
  - morning aapka call miss ho gaya tha, I'm free, अभी call कर लो
- expect: 2027-08-12T13:45
  say:
  - counter pe customer hai madam, थोड़ी देर में call me
- expect: 2027-08-12T14:00
  say:
  - 2 lakh se upar ka purchase head dekhte hain so lunch ke baad call kijiye
- expect: 2027-08-12T15:15
  say:
  - meeting lo unnanu, రెండు గంటల తర్వాత call me please
- expect: 2027-08-13T14:00
  say:
  - repu రెండు గంటల తర్వాత call cheyyandi, I'll be at the shop
- expect: 2027-08-14T11:00
  say:
  - memu 4 adults 2 kids, budget around 60 thousand, ఎల్లుండి call చేయండి
- expect: 2027-08-15T11:00
  say:
  - cheque clearing mein hai sir, तीन दिन बाद call me
- expect: 2027-08-26T11:00
  say:
  - we just renewed 12 seats with another vendor, do hafte baad baat karte hain
- expect: 2027-08-12T18:00
  say:
  - good afternoon andi, beard trim kavali ఈరోజు evening
- expect: 2027-08-13T07:00
  say:
  - pehle main 6 pm batch mein aata tha but shift badal gayi so कल early morning
- expect: 2027-08-13T20:00
  say:
  - loan maa husband chustaru, he is in the train, రేపు night మాట్లాడండి
- expect: 2027-08-16T14:00
  say:
  - application number ke last mein 1130 hai, I can come सोमवार दोपहर को
- expect: 2027-08-17T10:00
  say:
  - ninna antha office lo wait chesanu nobody came, ఇక ట్యూస్డే మార్నింగ్ వస్తాను
- expect: 2027-08-12T16:00
  say:
  - haan 3 EMI pending hai I know, चार बजे call karo then I'll tell you
- expect: 2027-08-13T09:00
  say:
  - ek haircut aur ek head massage टुमॉरो नाइन ओ क्लॉक same stylist ke saath
- expect: 2027-08-14T19:00
  say:
  - ఇద్దరికి facial, Saturday edu gantalaki kudurutunda
- expect: 2027-08-16T12:00
  say:
  - demo मंडे को barah baje rakh lo, IT se five people honge
- expect: 2027-08-13T10:00
  say:
  - ration card ke liye please call me सुबह दस बजे
- expect: 2027-08-12T21:00
  say:
  - cab duty lo unna sir, తొమ్మిదింటికి call me
- expect: 2027-08-12T17:00
  say:
  - pricing call ke liye गुरुवार 5 pm is okay
- expect: 2027-08-19T10:00
  say:
  - trainer ni guruvaram morning 10 కి book చేయండి
- expect: 2027-08-20T16:00
  say:
  - CFO Pune gaye hain so नेक्स्ट फ्राइडे chaar baje rakhte hain
- expect: 2027-08-16T11:30
  say:
  - వచ్చే Monday padakondunnaraki vastanu with 2 photos and originals
- expect: 2027-08-14T10:15
  say:
  - agle Saturday सवा दस बजे morning keratin ke liye
- expect: 2027-08-13T16:45
  say:
  - tomorrow पौने पाँच बजे because tab tak bete ki van aa jaati hai
- expect: 2027-08-14T14:30
  say:
  - parso afternoon ढाई बजे is best for the site visit
- expect: 2027-08-13T13:30
  say:
  - कल dedh baje call me, lunch break rehta hai
- expect: 2027-08-13T00:00
  say:
  - I'm on the US shift yaar, आज रात 12 baje call karna
- expect: 2027-08-14T01:00
  say:
  - airport cab chahiye for terminal 2, कल raat 1 baje
- expect: 2027-08-13T14:00
  say:
  - tomorrow दो से चार के बीच anytime, stock taking ho jayegi
- expect: 2027-08-12T18:00
  say:
  - factory lo phones allow cheyyaru, సాయంత్రం 6 తర్వాత call me
- expect: '2027-08-14'
  say:
  - I am arranging from my jija, दो तीन दिन में de dunga
- expect: 2027-08-13T16:00/2027-08-13T17:00
  say:
  - fare sirf hold pe hai so tomorrow शाम 5 बजे से पहले call karna
- expect: '2027-08-16'
  say:
  - poora 18500 I will clear सोमवार तक pakka
- expect: '2027-08-17'
  say:
  - visa letter मंगलवार tak chahiye otherwise no use
- expect: '2027-08-15'
  say:
  - I need the invoice Monday से पहले, accounts wale peeche pade hain
- expect: 2027-08-16T07:00/2027-08-22T22:00
  say:
  - ee week GST filing tho busy, వచ్చే వారం call me
- expect: 2027-09-01T07:00/2027-09-30T22:00
  say:
  - budget April mein freeze ho gaya tha so try अगले महीने
- expect: 2027-10-01T07:00/2027-10-07T22:00
  say:
  - October के first week में baat karte hain about the new rollout
- expect: 2027-08-14T07:00/2027-08-15T22:00
  say:
  - gym chudadaniki వీకెండ్ లో vastanu, is the fee still 4500
- expect: 2027-08-21T07:00/2027-08-31T22:00
  say:
  - Monday ko bhi madam ko bola tha, I'll pay महीने के आखिर में
- expect: 2027-08-13T20:30
  say:
  - hamara procurement lead UK mein hai so कल 4 pm London time
- expect: 2027-08-16T12:30
  say:
  - nenu Gulf lo untanu, సోమవారం 11 am Dubai time ki call cheyyandi
- expect: 2027-09-05T11:00
  say:
  - pension tabhi aati hai so call me पाँच तारीख को
- expect: 2027-08-25T15:30
  say:
  - life certificate kosam 25వ తేదీ afternoon 3.30 ki vastanu
- expect: 2027-09-03T16:00
  say:
  - follow up 03/09/2027 को shaam 4 baje daal do
- expect: '2028-03-08'
  say:
  - membership poore saal ki paid hai, renewal ke liye call me 8 मार्च को
- expect: 2027-08-13T18:30
  say:
  - repu morning ఆరున్నరకి, sorry sorry morning kaadu, evening ఆరున్నరకి
- expect: 2027-08-18T14:00
  say:
  - 16 tarikh ko 2 pm, no wait galat dekh liya, १८ तारीख
- expect: 2027-08-12T13:35
  say:
  - das minute mein call karo, no make it बीस मिनट, parking karni hai
- expect: 2027-08-16T17:00
  say:
  - you people ne कल 10 बजे call किया था when I was driving, ab Monday 5 baje karna
- expect: 2027-08-13T15:00
  say:
  - ek minute ek minute, ya tell me, ठीक है कल three o'clock
- expect: 2027-08-13T11:00
  say:
  - ఈరోజు వద్దు I'm at a function, repu cheyyandi
- expect: 2027-08-13T11:00
  say:
  - mujhe कल 11 बजे का appointment chahiye tha for pedicure
- expect: 2027-08-13T16:00
  say:
  - arre कल 4 बजे call करो ना, I'll have the PO number
- expect: 2027-08-13T17:00
  say:
  - appointment repu kadaa, సాయంత్రం ౫ గంటలకు, flat number 302
- expect: 2027-08-14T18:00
  say:
  - I am 74 years old, pension మూడు నెలలుగా రాలేదు, officer ni శాటర్డే ఈవెనింగ్ సిక్స్ కి call cheyyamanandi
- expect: 2027-08-14T11:00
  now: 2027-08-13T01:30
  say:
  - abhi land hua hoon and bag nahi aaya, call me tomorrow सुबह 11 बजे
- expect: 2027-08-13T08:00
  now: 2027-08-12T22:40
  say:
  - itni raat ko loan ki baat nahi, call me आठ बजे
- expect: 2027-08-12T19:10/2027-08-12T21:00
  now: 2027-08-12T19:10
  say:
  - inka shop lone unna but ఈరోజు evening call cheyyandi
- expect: 2028-01-03T10:30
  now: 2027-12-30T16:00
  say:
  - sab log holiday pe hain so Monday साढ़े दस बजे
- expect: 2027-09-01T00:10
  now: 2027-08-31T23:40
  say:
  - portal pe error 504 aa raha hai, call back आधे घंटे में
- expect: fallback
  say:
  - I'll pay सैलरी आने के बाद, aur kya bolun
- expect: fallback
  say:
  - Monday 10 ki call chesanu, నిన్న evening కూడా చేశాను, nobody picked up
- expect: fallback
  say:
  - कल call मत करना I'm at the hospital with papa
- expect: fallback
  say:
  - 31 सितंबर ko rakh do please
- expect: fallback
  say:
  - आज morning 9 baje call karo
- expect: fallback
  say:
  - meeku వీలైనప్పుడు call cheyyandi no hurry
- expect: fallback
  say:
  - పండగ తర్వాత chuddam, business is very dull
- expect: fallback
  say:
  - abhi busy hoon yaar, बाद में call me, 20 cartons unload karne hain
- expect: fallback
  say:
  - repu వద్దు and Saturday kuda kudaradu
- expect: fallback
  say:
  - मैंने कल ही 7500 pay kar diya tha at your branch
quiet:
- good evening जी, loan account 4471 ka outstanding 12,300 dikha raha hai
- I may take दूसरा option, 2 adults ke saath ek bachcha
- శుభోదయం sir, seat number 14 and 15 coach S 5
- mera number है nine eight double four शून्य एक दो teen one five
- haircut 450 aa, with wash ఆరు వందల ముప్పై aa
- please meri baat sun lo aur 15 licences का quote bhej do
- maa branch bhimavaram lo undi, we need పది machines
- कला ma'am se hi facial karwana hai she is very good
- das se pandrah percent discount कर दो on the second unit
- door number 5-30, రెండో lane, opposite post office
channel:
- expect: phone
  say:
  - main aapko Friday ko call karungi once the 4000 reflects
  - settlement team से कोई आपको call करेगा about the waiver
  - Goa package gurinchi రేపు మీకు call చేస్తాను
  - our senior trainer aapko शाम को phone karenge
  - grievance officer మీకు ఇదే number కి phone chestaru
  - factory mein utha nahi sakta, मुझे 6 के बाद call करना
  - borrower ko 5 tarikh को ring करना है for EMI reminder
  - office ki రావాల్సిన అవసరం లేదు, we will call you on Monday
  - customer driving lo unnaru, ఇరవై నిమిషాల్లో callback ivvali
  - aapne jo email bheja tha उसके बारे में I'll call you back
  - tension मत लीजिए sir, main khud aapko call karunga
- expect: task
  say:
  - main airline को call करके refund ka status pata karti hoon
  - 40 seats ka revised quotation purchase head को email करना है
  - payment link మీకు WhatsApp lo pampistanu
  - Monday ki call recording सुनकर check करना है what the agent said
  - Munnar hotel కి call చేసి early check in adugutanu
  - aapki complaint तहसीलदार office को forward kar dungi
  - membership ni రెండు నెలలు freeze cheyyali
  - customer को call नहीं चाहिए, statement email se bhej do
  - loan record lo customer phone number అప్డేట్ చేయాలి
  - हम देखते हैं what can be done
  - stock ke liye I'll phone हमारे warehouse को
- expect: none
  say:
  - partner se baat karke customer खुद हमें call करेंगे
  - loan close ayipoyindi, ఇంకెప్పుడూ నాకు call చేయకండి
  - ticket reissue ho gaya, कोई follow up नहीं चाहिए
  - pension helpline ki call chesinanduku ధన్యవాదాలు
  - join karna hoga to मैं खुद आपको call कर लूँगा, you don't call
  - callback అవసరం లేదు, doubt clear ayindi
  - not interested, दोबारा phone mat karna
  - customer Friday వాళ్ళే మనకు call చేస్తారు, nothing from our side
guard:
- turns:
  - voice: Your EMI of 6,200 is overdue. When can we call about it?
  - caller: dekho pichle mahine 3 tarikh ko diya tha phir bhi aapne सुबह 8 बजे call किया
  - voice: माफ़ कीजिए। किस दिन call करें?
  - caller: Monday
  - voice: कितने बजे?
  - caller: chaar
  booked:
  - Monday 16:00
  - '2027-08-16T16:00:00+05:30'
  - सोमवार शाम 4 बजे
  refused:
  - Monday 08:00
  - Friday 16:00
  - 2027-08-23T16:00
  - '2027-08-16T16:00:00Z'
  - 2026-08-16T16:00
- turns:
  - caller: hair colour kavali రేపు 3 కి
  - voice: Tomorrow at three is full. Five thirty undi.
  - caller: hmm
  - voice: ఐదున్నరకి పెట్టనా?
  - caller: vaddu too late, Saturday మూడింటికి pettandi
  booked:
  - Saturday 15:00
  refused:
  - Friday 15:00
  - Friday 17:30
  - Saturday 17:30
- turns:
  - voice: I can set up the demo on Monday at 11 or Tuesday at 4.
  - caller: kitni der chalega
  - voice: करीब चालीस मिनट। Monday 11 बजे या Tuesday 4 बजे?
  - caller: दूसरा वाला, Monday ko hamara review hai
  booked:
  - Tuesday 16:00
  refused:
  - Monday 11:00
  - Monday 16:00
  - Tuesday 11:00
- turns:
  - caller: naa passport file police verification దగ్గర ఆగిపోయింది
  - voice: An officer can call tomorrow at 10 or Monday at 2. Which one?
  - caller: అవును
  - voice: Sorry, ఏది కావాలి?
  - caller: aa sare sare
  refused:
  - Friday 10:00
  - Monday 14:00
- turns:
  - caller: Kerala package के बारे में poochna tha
  - voice: Our holiday expert could call you on Saturday at 3.
  - caller: achha
  - voice: क्या यही आपका registered number है?
  - caller: haan ji
  refused:
  - Saturday 15:00
  - Friday 11:00
- turns:
  - caller: starting lo 25 licences కావాలి
  - voice: Good. Our engineer will ring you on Monday at half past two.
  - caller: అలాగే, memu version 11 vadutunnam ani cheppandi
  - voice: Sure. Anything else?
  - caller: ledu anthe
  booked:
  - Monday 14:30
  - '2027-08-16T09:00:00Z'
  - somavaram madhyahnam 2:30
  refused:
  - Monday 11:00
  - Monday 14:00
  - Tuesday 14:30
- turns:
  - caller: trial workout के लिए aana hai
  - voice: How about Saturday at 10 in the morning?
  - caller: हाँ लेकिन evening में, subah beti ko chhodna hota hai
  - voice: Sure, noted.
  booked:
  - Saturday 18:00
  - Saturday 19:30
  refused:
  - Saturday 10:00
  - Friday 18:00
- turns:
  - voice: Overdue amount ke liye kab call karein?
  - caller: कल करीब 5 बजे, I'll be back from the site
  - voice: And how much can you pay?
  - caller: teen ya chaar hazaar
  booked:
  - Friday 17:00
  - Friday 17:10
  - Friday 16:50
  refused:
  - Friday 17:40
  - Friday 15:00
  - Friday 16:00
  - Saturday 17:00
- turns:
  - caller: Dubai trip gurinchi శనివారం evening 6 కి call cheyyandi
  - voice: Certainly. ఎంత మంది travel చేస్తున్నారు?
  - caller: five
  - voice: Pillala age entha?
  - caller: ఏడు, పదకొండు
  booked:
  - Saturday 18:00
  refused:
  - Saturday 17:00
  - Saturday 19:00
  - Saturday 11:00
  - Saturday 18:10
- turns:
  - voice: Good afternoon, bijli helpline.
  - caller: good afternoon, lineman कल 4 बजे आया था and meter theek kiye bina chala gaya
  - voice: I am sorry. When can we call with an update?
  - caller: जब आपको ठीक लगे, I'm retired ghar pe hi hoon
  refused:
  - Friday 16:00
  - 2027-08-12T16:00
  - 2027-08-12T14:00
  - Friday 11:00
- turns:
  - caller: petrol bunk lo unna, పదిహేను నిమిషాల్లో call me
  - voice: Sure. Is this about the loan ending 2210?
  - caller: avunu two wheeler loan
  - voice: Thank you.
  booked:
  - 2027-08-12T13:30
  - 2027-08-12T13:31
  - 15 minute mein
  refused:
  - 2027-08-12T14:05
  - 2027-08-13T13:30
  - 2027-08-12T13:20
- turns:
  - voice: What time shall I call about the annual contract?
  - caller: आठ बजे
  - voice: Okay. Sign aap hi karenge?
  - caller: main aur ek director
  booked:
  - 2027-08-12T20:00
  refused:
  - 2027-08-12T08:00
  - 2027-08-14T20:00
  - 2027-08-12T18:00
- turns:
  - caller: threading and cleanup శనివారం కావాలి
  - voice: What time on Saturday?
  - caller: enimidi
  - voice: Okay, మీ పేరు?
  - caller: Lavanya
  booked:
  - Saturday 08:00
  - Saturday 20:00
  refused:
  - Friday 20:00
  - Saturday 11:00
- turns:
  - caller: PNR mil nahi raha, call me तीन बजे
  - voice: Alright. App se book kiya tha?
  - caller: haan do ticket पिछले Sunday को book ki thi
  - voice: Got it.
  booked:
  - 2027-08-12T15:00
  refused:
  - 2027-08-13T03:00
  - 2027-08-13T15:00
  - Sunday 15:00
- turns:
  - caller: review call ट्यूज़डे फोर ओ क्लॉक rakh do
  - voice: Tuesday at four, done.
  - caller: nahi साढ़े चार कर दो, standup always overruns
  - voice: No problem.
  booked:
  - Tuesday 16:30
  refused:
  - Tuesday 16:00
  - 2027-08-12T16:30
- turns:
  - caller: RTO ki Monday పదకొండున్నరకి vastanu
  - voice: Monday at eleven thirty. Old licence teesukurandi.
  - caller: ayyo Monday కుదరదు babu ki exam undi, మంగళవారం pettandi
  - voice: Let me note that.
  booked:
  - Tuesday 11:30
  refused:
  - Monday 11:30
  - Tuesday 15:00
- turns:
  - voice: Can I call you tomorrow at 11 about the settlement?
  - caller: nahi nahi कल नहीं, I'm in court
  - voice: तो Saturday 11 बजे?
  - caller: dekhte hain
  refused:
  - Friday 11:00
  - Saturday 11:00
  - Friday 16:00
- turns:
  - voice: Europe tour ke liye advisor kab call karein?
  - caller: कल, but 5 बजे तक busy हूँ
  - voice: Understood. Which countries?
  - caller: Swiss aur Paris
  booked:
  - Friday 18:00
  - Friday 19:00
  refused:
  - Friday 11:00
  - Friday 15:00
  - Saturday 18:00
- turns:
  - caller: mee sales head ni Monday రెండు నుంచి నాలుగు మధ్యలో call cheyyamanandi
  - voice: Sure. How many branches do you have?
  - caller: aaru
  - voice: Noted.
  booked:
  - Monday 14:00
  - Monday 15:30
  refused:
  - Monday 18:00
  - Monday 13:00
  - Friday 15:00
- turns:
  - voice: When shall we call to confirm the transfer?
  - caller: kal शाम 6 के बाद, they take our phones at the gate
  - voice: ठीक है। Amount 9,400 है।
  - caller: pata hai pata hai
  booked:
  - Friday 18:30
  - Friday 20:00
  refused:
  - Friday 17:00
  - Friday 09:40
  - Saturday 18:30
- turns:
  - caller: scholarship portal close avutundi, రేపు మధ్యాహ్నం ఒంటి గంట లోపు please call
  - voice: I understand. What is the error?
  - caller: Aadhaar mismatch ani, నిన్న రాత్రి 3 times try chesanu
  - voice: Thank you.
  booked:
  - Friday 12:30
  refused:
  - Friday 15:00
  - Friday 20:00
  - Saturday 12:30
- turns:
  - caller: do kaam hain, quote ke liye कल 12 बजे call karna
  - voice: Sure. And the second?
  - caller: aur alag se site survey, that should be सोमवार 3 बजे
  - voice: Dono note kar liye.
  booked:
  - Friday 12:00
  - Monday 15:00
  refused:
  - Friday 15:00
  - Monday 12:00
- turns:
  - caller: personal training slot కావాలి
  - voice: I have tomorrow at 7 in the evening.
  - caller: kudaradu, శనివారం సాయంత్రం 6 కి unda
  - voice: Saturday six is taken. శనివారం సాయంత్రం ఏడున్నరకి okay నా?
  - caller: aa sare book cheyyandi
  - voice: Thank you.
  booked:
  - Saturday 19:30
  refused:
  - Friday 19:00
  - Saturday 18:00
  - Friday 19:30
- turns:
  - voice: Shall I book the visa consultation for Monday at 2?
  - caller: जी?
  - voice: Visa consultation, Monday दो बजे।
  - caller: haan boliye
  refused:
  - Monday 14:00
- turns:
  - voice: Payment कब कर पाएँगे?
  - caller: 20 tarikh ko, last time 18 को किया था but this time rent late hai
  - voice: Shall we call you on the 20th at 11 in the morning?
  - caller: chalega
  booked:
  - 2027-08-20T11:00
  - 20 अगस्त सुबह 11 बजे
  refused:
  - 2027-08-18T11:00
  - 2027-09-20T11:00
  - 2027-08-20T16:00
- turns:
  - caller: bulk order gurinchi రేపు afternoon call cheyyandi
  - voice: Will do. What quantity?
  - caller: 500 pieces, పోయిన శనివారం evening vachina lot lo half damage ayyayi
  - voice: I am sorry about that.
  booked:
  - Friday 14:00
  - Friday 16:00
  - kal dopahar
  - '2027-08-13'
  refused:
  - Saturday 18:00
  - Friday 10:00
  - Friday 19:00
  - '2027-08-14'
- turns:
  - caller: hair spa chahiye संडे को sava paanch baje
  - voice: Sure. Which branch?
  - caller: sector 7 wali, gate number चार
  - voice: Okay.
  booked:
  - Sunday 17:15
  - Sunday evening
  - '2027-08-15'
  refused:
  - Sunday 17:00
  - Sunday 19:00
  - Sunday 16:00
  - Sunday morning
- turns:
  - voice: Which day can the inspector visit for the water connection?
  - caller: సోమవారం any time, leave pettanu
  - voice: Mee door number?
  - caller: పది
  booked:
  - Monday 09:00
  - Monday 15:00
  refused:
  - Monday 03:00
  - Monday 23:30
  - Tuesday 10:00
- turns:
  - caller: contract call नेक्स्ट ट्यूज़डे subah 11 baje karte hain
  - voice: Sure. Who will join?
  - caller: main aur legal wale, woh pichle Friday छुट्टी पर थे
  - voice: Noted.
  booked:
  - 2027-08-17T11:00
  refused:
  - 2027-08-31T11:00
  - Friday 11:00
  - 2027-08-17T15:00
- turns:
  - caller: nenu UK lo unnanu, రేపు 10 am London time ki call cheyyandi
  - voice: Certainly. Return flight గురించా?
  - caller: avunu 2 stops unnadi
  - voice: Alright.
  booked:
  - 2027-08-13T14:30
  - '2027-08-13T09:00:00Z'
  refused:
  - '2027-08-13T10:00:00+05:30'
  - 2027-08-13T15:30
- turns:
  - voice: Would Saturday at 4 work for the callback?
  - caller: ek minute
  - caller: हाँ sorry diary dekh raha tha, chalega
  - voice: Great.
  booked:
  - Saturday 16:00
  refused:
  - Friday 16:00
  - 2027-08-12T13:16
- turns:
  - caller: top up loan ke liye कल 2 बजे call karo
  - voice: Tomorrow at two.
  - caller: actually rehne do, कल call मत करना I'll be travelling
  - voice: ठीक है।
  refused:
  - Friday 14:00
  - Friday 18:00
- turns:
  - caller: facial శనివారం 11 కి
  - voice: So that is Sunday at 11, correct?
  - caller: kaadu kaadu, Saturday andi
  - voice: Sorry about that.
  booked:
  - Saturday 11:00
  refused:
  - Sunday 11:00
- turns:
  - voice: Biometric update के लिए Monday को 10 am, 1 pm और 4:30 pm खाली है।
  - caller: last wala de do, 40 kilometre door se aana hai
  - voice: Please carry an address proof.
  - caller: ठीक है
  booked:
  - Monday 16:30
  refused:
  - Monday 10:00
  - Monday 13:00
  - Tuesday 16:30
- turns:
  - caller: ye week packed hai, अगले हफ़्ते try karo
  - voice: Any particular day?
  - caller: गुरुवार
  - voice: Morning or afternoon?
  - caller: dopahar mein
  - voice: Would 3 suit you?
  - caller: saade teen kar lo
  - voice: Done.
  booked:
  - 2027-08-19T15:30
  refused:
  - 2027-08-12T15:30
  - 2027-08-19T15:00
  - 2027-08-19T10:00
- turns:
  - voice: This is about your card dues of 21,000.
  - caller: May lo job poyindi, ముందే చెప్పాను కదా
  - voice: I understand. May I call you on Monday at noon to discuss a plan?
  - caller: సరే no problem
  - voice: Mee address inka 4, Lake Road ena?
  - caller: ledu shift ayyanu
  - voice: Okay, I will note that.
  - caller: hmm
  booked:
  - Monday 12:00
  refused:
  - Monday 16:00
  - Tuesday 12:00
- turns:
  - voice: Our advisor can call you tomorrow at 4 about the gym renewal.
  - caller: చెప్పండి
  - voice: రేపు నాలుగింటికి call చేయమంటారా?
  - caller: chuddam, I have to ask at home
  refused:
  - Friday 16:00
  - Friday 11:00
- turns:
  - voice: Our gym is open from 6 am to 10 pm every day.
  - caller: achha
  - voice: Tour ke liye kab aana chahenge?
  - caller: परसों evening paune chhe baje, yesterday I came at 5 and it was packed
  booked:
  - Saturday 17:45
  refused:
  - Saturday 18:45
  - Saturday 17:00
  - Saturday 06:00
  - Friday 17:45
- turns:
  - voice: Renewal के लिए Monday 3 बजे call करूँ?
  - caller: Monday is fine lekin 3 baje nahi
  - voice: फिर कितने बजे?
  - caller: gyarah, no sorry बारह
  - voice: Thank you.
  - caller: thanks, good day
  booked:
  - Monday 12:00
  refused:
  - Monday 15:00
  - Monday 11:00
  - Friday 12:00
  - jaldi hi
- turns:
  - caller: airport pickup రేపు రాత్రి ఒంటి గంటకి kavali
  - voice: Noted. Which flight?
  - caller: 6E 530 Kolkata nunchi
  - voice: And how many bags?
  - caller: moodu
  booked:
  - 2027-08-14T01:00
  refused:
  - 2027-08-13T01:00
  - 2027-08-13T13:00
  - 2027-08-13T17:30
  - 2027-08-13T15:00
entity:
- turns:
  - caller: 4500 de diya hai, naya number है nau aath double four शून्य एक दो three six seven
  - voice: I have 9844012367, is that right?
  - caller: हाँ जी सही है
  heard:
  - phone 9844012367
  confirmed:
  - true
- turns:
  - caller: itinerary ni sravani dot p at the rate example dot com కి పంపండి
  - voice: That is sravani.p@example.com?
  - caller: అవును correct
  heard:
  - email sravani.p@example.com
  confirmed:
  - true
- turns:
  - caller: booking reference है MZ7316, teen logon ka hai
  - voice: MZ7316, सही है?
  - caller: yes bilkul
  heard:
  - code MZ7316
  confirmed:
  - true
- turns:
  - caller: office mobile ౯౧౨౩౪౦౮౭౬౫ ki call cheyyandi
  - voice: I have 9123408756, is that right?
  - caller: avunu
  heard:
  - phone 9123408765
  confirmed:
  - false
- turns:
  - caller: mera mobile ९०३०५ ११८४२ hai
  - voice: 9030511842, correct?
  - caller: नहीं sorry 9030511843 hai
  - voice: 9030511843?
  - caller: haan ab theek hai
  heard:
  - phone 9030511842
  - phone 9030511843
  confirmed:
  - false
  - true
- turns:
  - caller: number likho अट्ठानवे छिहत्तर fifty four इक्कीस thirty five
  - voice: Nine eight seven six five four two one three five, is that correct?
  - caller: haan ji
  heard:
  - phone 9876542135
  confirmed:
  - true
- turns:
  - caller: quote भेज दीजिए accounts एट द रेट example डॉट com पर
  - voice: Sure, and how many units do you need?
  - caller: haan kareeb chalis
  heard:
  - email accounts@example.com
  confirmed:
  - false
- turns:
  - caller: complaint number G R ఐదు ఐదు two one ఎనిమిది
  - voice: GR55218, correct aa?
  - caller: hmm
  heard:
  - code GR55218
  confirmed:
  - false
- turns:
  - caller: naa number ఎయిట్ ట్రిపుల్ జీరో nalugu aidu aaru one two nine
  - voice: 8000456129, yes?
  - caller: అవును
  - voice: And your email?
  - caller: kiran dot m at the rate example dot com andi
  - voice: kiran.m@example.com?
  - caller: కాదు that's wrong
  heard:
  - phone 8000456129
  - email kiran.m@example.com
  confirmed:
  - true
  - false
- turns:
  - caller: meri membership ID है FT2071
  - voice: FT2017, is that right?
  - caller: nahi FT2071
  - voice: माफ़ कीजिए, FT2071.
  - caller: हाँ now it's right
  heard:
  - code FT2071
  - code FT2071
  confirmed:
  - false
  - true
- turns:
  - caller: outstanding 125000 hai aur maine 3 अगस्त को 15000 pay kiya
  - voice: So 15000 was paid, correct?
  - caller: haan
  heard: []
  confirmed: []
- turns:
  - caller: do baje wale slot ke liye number है सेवन ज़ीरो वन डबल थ्री nine eight two four five
  - voice: Let me repeat that, 70133 98245.
  - caller: sahi hai, किसी और को मत देना
  heard:
  - phone 7013398245
  confirmed:
  - true
calls:
- turns:
  - caller: 3000 pichle Friday de diya tha, for the rest सोमवार 4 बजे call karo
  - tool: call the customer on Monday at 4 pm about the balance
  - voice: मैं आपको Monday चार बजे call करूँगी।
  - caller: theek hai
  follow_ups:
  - phone 2027-08-16T16:00
  unbooked: 0
- turns:
  - caller: Manali package gurinchi రేపు 5 కి call cheyyandi
  - tool: call the customer tomorrow at 11 am
  - voice: Repu 11 ki మీకు call చేస్తాను.
  - caller: hmm
  follow_ups: []
  unbooked: 1
- turns:
  - caller: renewal ke liye परसों 2 बजे ring me
  - tool: call the customer Saturday at 10 am
  - tool: customer ko Saturday dopahar 2 baje call karna hai
  - voice: I will ring you on Saturday at two.
  - caller: shukriya
  follow_ups:
  - phone 2027-08-14T14:00
  unbooked: 0
- turns:
  - caller: membership ke liye कल 3 बजे call karna
  - tool: call the customer tomorrow at 3 pm about the membership
  - voice: Main aapko kal teen baje call karungi.
  - caller: arre ruko tab dentist hai, make it छह बजे
  - tool: call the customer tomorrow at 6 pm about the membership
  - voice: ठीक है, I will call you tomorrow at six instead.
  follow_ups:
  - phone 2027-08-13T18:00
  unbooked: 0
- turns:
  - caller: bridal package gurinchi శనివారం 11 కి call cheyyandi
  - tool: call the customer Saturday at 11 am about the bridal package
  - voice: Saturday 11 కి మీకు call చేస్తాము.
  - caller: note chesara, last time ఎవరూ చేయలేదు
  - tool: call the customer Saturday at 11 am about the bridal package
  - voice: Yes, it is noted.
  follow_ups:
  - phone 2027-08-14T11:00
  unbooked: 0
- turns:
  - caller: meri pension जनवरी से बंद है, I went to the office twice
  - voice: माफ़ कीजिए। Main treasury office se check karungi.
  - tool: check with the treasury office about the stopped pension
  - caller: ji please
  follow_ups:
  - task 2027-08-13T11:00
  unbooked: 0
- turns:
  - caller: boarding avutunna, శనివారం evening call cheyyandi
  - voice: Certainly, Saturday సాయంత్రం మీకు call చేస్తాను.
  - tool: call the customer back about the upgrade
  - caller: sare bye
  follow_ups:
  - phone 2027-08-14T18:00
  unbooked: 0
- turns:
  - caller: proposal कल सुबह 10 बजे email karo and then Monday teen baje call me
  - tool: email the proposal tomorrow at 10 am and call the customer Monday at 3 pm
  - voice: Main kal das baje proposal email karungi और Monday तीन बजे आपको call करूँगी।
  - caller: badhiya
  follow_ups:
  - task 2027-08-13T10:00
  - phone 2027-08-16T15:00
  unbooked: 0
- turns:
  - caller: foreclosure gurinchi repu నాలుగింటికి call me
  - tool: call the customer tomorrow at 4 pm
  - voice: రేపు నాలుగింటికి మీకు call చేస్తాను. Loan statement kuda email chestanu.
  - caller: sare
  follow_ups:
  - phone 2027-08-13T16:00
  unbooked: 1
- turns:
  - voice: क्या trainer आपको कल 6 बजे call करें?
  - caller: no thanks, mann hoga to khud aa jaunga
  - voice: कोई बात नहीं। Thanks for calling.
  - tool: no follow-up needed
  follow_ups: []
  unbooked: 0
- turns:
  - caller: partners tho matladi Monday నేనే మీకు call చేస్తాను
  - tool: the customer will call us on Monday
  - voice: Sure andi, thank you.
  - caller: sare
  follow_ups: []
  unbooked: 0
- turns:
  - caller: hotel ne do baar charge kiya, 8200 each time
  - voice: मैं hotel को call करके double charge ke baare mein poochungi.
  - caller: okay aur mera invoice
  - voice: I will email you the corrected invoice.
  - caller: ठीक है
  follow_ups: []
  unbooked: 2
- turns:
  - voice: Can our officer call you on Monday at 10:30 about the ration card?
  - caller: అలాగే, rendu documents ready ga pedatanu
  - tool: సోమవారం ఉదయం 10:30 కి customer కి call చేయాలి
  - voice: Officer Monday పదిన్నరకి మీకు call చేస్తారు.
  follow_ups:
  - phone 2027-08-16T10:30
  unbooked: 0
- turns:
  - caller: कल call मत करना, it's my daughter's engagement
  - voice: Samajh gayi, hum aapko baad mein call karenge.
  - tool: call the customer back about the overdue EMI
  - caller: hmm
  follow_ups:
  - phone 2027-08-14T11:00
  unbooked: 0
- turns:
  - caller: జీతం వచ్చాక call cheyyandi, I can't say when
  - tool: call the customer after his salary is credited
  - voice: Sare, మీకు call చేస్తాము.
  - caller: okay
  follow_ups:
  - phone 2027-08-13T11:00
  unbooked: 0
- turns:
  - caller: जब time मिले call kar lena, I'm in and out of meetings
  - tool: call the prospect on Monday at 3 pm
  - voice: Main aapko Monday तीन बजे call करूँगी।
  - caller: achha
  follow_ups: []
  unbooked: 1
- turns:
  - caller: group fare के बारे में kisi se baat karni hai
  - tool: call the customer Saturday at 12 noon about the group fare
  - voice: क्या Saturday दोपहर बारह बजे call ठीक रहेगा?
  - caller: yes chalega
  - tool: call the customer Saturday at 12 noon about the group fare
  - voice: Good, we will call you on Saturday at noon.
  follow_ups:
  - phone 2027-08-14T12:00
  unbooked: 0
- turns:
  - caller: price list రేపు 12 కి pampandi, and call me మంగళవారం 5 కి
  - tool: send the price list tomorrow at 12 noon
  - tool: call the customer tomorrow at 12 noon
  - voice: I will send the price list tomorrow at noon. రేపు 12 కి మీకు call కూడా చేస్తాను.
  - caller: hmm
  follow_ups:
  - task 2027-08-13T12:00
  unbooked: 1
- turns:
  - caller: treadmill pe hoon, बीस मिनट में call me
  - tool: member ko 20 minute mein call karna hai
  - voice: Sure, I will call you in twenty minutes.
  - caller: haan
  follow_ups:
  - phone 2027-08-12T13:35
  unbooked: 0
- turns:
  - voice: हमने आपको Monday को call किया था and we sent a notice last week.
  - caller: haan hospital mein tha, 18 तारीख को saade chaar baje call karo, 10000 ready rakhunga
  - tool: call the borrower on 18 August at 4:30 pm
  - voice: I will ring you on the 18th at four thirty. क्या payment link भी भेज दूँ?
  - caller: nahi rehne do I'll pay cash
  - voice: ठीक है। Thank you for your time.
  follow_ups:
  - phone 2027-08-18T16:30
  unbooked: 0
