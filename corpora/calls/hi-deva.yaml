format: 1
variety: hi-deva
now: 2026-09-16T14:20  # Wednesday

due:
- kind: bound
  now: 2026-09-18T09:40
  expect: 2026-09-18T09:41/2026-09-18T18:00
  say:
  - आज शाम छह बजे तक मुझे जवाब चाहिए
- kind: bound
  expect: 2026-09-18T20:00
  say:
  - परसों रात आठ बजे के बाद कॉल कीजिएगा
- kind: clock
  expect: 2026-09-16T16:00
  say:
  - चार बजे कॉल करना यार क्लास चल रही है
- kind: clock
  now: 2026-09-16T23:30
  expect: 2026-09-17T10:00
  say:
  - दस बजे करिएगा फोन घर में सब सो रहे हैं
- kind: clock
  expect: 2026-09-17T11:00
  say:
  - कल ग्यारह बजे आ जाइए ऑफिस में ही मिलूंगा
- kind: clock
  expect: 2026-09-17T13:30
  say:
  - मैं बाहर रहती हूं तो कल सुबह नौ बजे लंदन टाइम पे फोन कीजिएगा
- kind: correction
  expect: 2026-09-17T17:00
  say:
  - कल चार बजे करना नहीं नहीं पांच बजे करना
- kind: correction
  expect: 2026-09-22T07:00/2026-09-22T22:00
  say:
  - सोमवार को आ जाऊंगा ओह सॉरी मंगलवार को
- kind: date
  expect: 2026-09-25T07:00/2026-09-25T22:00
  say:
  - पच्चीस तारीख को पेमेंट हो जाएगी सर पक्का
- kind: date
  expect: 2026-10-07T07:00/2026-10-07T22:00
  say:
  - तनख्वाह आने के बाद ही दे पाऊंगा आप सात तारीख को फोन कर लेना
- kind: day
  expect: 2026-09-17T07:00/2026-09-17T22:00
  say:
  - अरे तो कल कर लो ना कॉल मैं कहां भागा जा रहा हूं
  - भैया दुकान पे ग्राहक खड़े हैं आप कल फोन लगा लेना
- kind: day
  expect: 2026-09-18T07:00/2026-09-18T22:00
  say:
  - जी परसों बात करते हैं मेरे हस्बैंड भी घर पे होंगे
- kind: delay
  expect: 2026-09-16T14:50
  say:
  - सर आधे घंटे में कॉल बैक कर सकते हो क्या
- kind: delay
  expect: 2026-09-16T15:50
  say:
  - अस्पताल में हूं डेढ़ घंटे बाद लगाइए
- kind: delay
  now: 2026-09-16T23:30
  expect: 2026-09-17T00:10
  say:
  - मैं स्टेशन पे हूं चालीस मिनट बाद लगाओ जगा ही रहूंगा
- kind: fraction
  expect: 2026-09-17T11:30
  say:
  - कल साढ़े ग्यारह बजे ठीक रहेगा मेरे लिए
- kind: fraction
  expect: 2026-09-18T13:30
  say:
  - परसों डेढ़ बजे फोन मिला लेना जी
- kind: fraction
  expect: 2026-09-19T13:15
  say:
  - शनिवार को दोपहर सवा बजे लड़के को भेज देना
- kind: mixed
  now: 2026-12-30T10:15
  expect: 2026-12-31T13:00
  say:
  - tomorrow दोपहर एक बजे भेज देना courier वाले को
- kind: negation
  expect: 2026-09-17T15:00/2026-09-17T21:00
  say:
  - कल सुबह नहीं कल शाम को भेजना बंदे को
- kind: negation
  expect: 2026-09-18T12:00
  say:
  - परसों बारह बजे फोन करो कल तो बिल्कुल टाइम नहीं है
- kind: no time
  expect: fallback
  say:
  - पापा के साथ जॉइंट खाता है उनसे बात कर लो
  - ब्याज 10.30 परसेंट क्यों लगा रहे हो आप लोग
  - शुभ संध्या जी मैं सुनीता बोल रही हूं
  - डेढ़ किलो पनीर और सवा किलो लड्डू का ऑर्डर है मेरा
- kind: part
  expect: 2026-09-16T15:00/2026-09-16T21:00
  say:
  - शाम को लगाना भाई गाड़ी चला रहा हूं
- kind: part
  expect: 2026-09-16T19:00/2026-09-17T04:00
  say:
  - आज रात को बात करें क्या आराम से
- kind: part
  now: 2026-09-20T12:10
  expect: 2026-09-21T15:00/2026-09-21T21:00
  say:
  - कल शाम के टाइम फ्री रहूंगी तभी समझा देना पूरा प्लान
- kind: past only
  now: 2026-09-18T09:40
  expect: fallback
  say:
  - पिछले हफ्ते कंप्लेंट डाली थी कोई सुनवाई नहीं हुई
- kind: past only
  now: 2026-09-30T16:05
  expect: fallback
  say:
  - किस्त तो पांच तारीख को कट चुकी है मेरे खाते से
- kind: past then future
  expect: 2026-09-18T07:00/2026-09-18T22:00
  say:
  - कल भी आपका फोन आया था मैं उठा नहीं पाया अब परसों कर लेना
- kind: past then future
  expect: 2026-09-28T07:00/2026-09-28T22:00
  say:
  - पिछली किस्त पांच तारीख को भरी थी ये वाली अट्ठाईस तारीख को भरूंगा
- kind: period
  expect: 2026-09-21T07:00/2026-09-27T22:00
  say:
  - अगले हफ्ते बात करते हैं घर में शादी चल रही है
- kind: range
  expect: 2026-09-17T15:00
  say:
  - कल तीन से पांच बजे के बीच कभी भी कर लीजिए
- kind: range
  expect: 2026-09-18T07:00/2026-09-19T22:00
  say:
  - दो तीन दिन बाद फोन कर लेना साहब कुछ जुगाड़ करता हूं
- kind: spelling
  expect: 2026-09-16T14:35
  say:
  - पन्द्रह मिनिट बाद मे फोन करो
- kind: spelling
  expect: 2026-09-24T10:30
  say:
  - चौबिस तारिख को सुबह साढ़े दस बजे आ जाएँगे
- kind: vague
  expect: fallback
  say:
  - कभी भी कर लो मैं तो घर पे ही रहती हूं
  - पगार होने दो फिर भरता है मैं
- kind: vague
  now: 2026-09-20T12:10
  expect: fallback
  say:
  - फिर कभी बात करते हैं मैडम
- kind: weekday
  expect: 2026-09-19T11:00
  say:
  - डॉक्टर साहब के पास शनिवार सुबह ग्यारह बजे का नंबर लगा दो
- kind: weekday
  expect: 2026-09-19T15:00/2026-09-19T21:00
  say:
  - इस शनिवार शाम को मिस्त्री भेज देना मशीन पानी छोड़ रही है
- kind: weekday
  now: 2026-09-18T09:40
  expect: 2026-09-25T08:00
  say:
  - शुक्रवार को सुबह आठ बजे ही बात हो पाएगी मेरी

channel:
- expect: none
  say:
  - ठीक है, अब आपको हमारी तरफ़ से कोई कॉल नहीं आएगी
  - भुगतान हो चुका है, कोई कार्रवाई नहीं चाहिए
  - आगे किसी फॉलो अप की ज़रूरत नहीं है
  - गलत नंबर है, कॉल बैक नहीं करना है
  - कस्टमर ने दोबारा फोन करने से मना किया है
- expect: phone
  say:
  - मरीज़ को शनिवार सुबह फोन करें
  - मैं आपको कल call करके status बता दूँगी
  - मैं आपको कल शाम को फोन करती हूँ
  - आप चिंता मत कीजिए हम खुद आपको कॉल कर लेंगे
  - बिल के बारे में हमारे सीनियर आपको फोन करेंगे
- expect: task
  say:
  - आपका नया फोन नंबर रिकॉर्ड में अपडेट करवा दूँगी
  - एनओसी डाक से आपके पते पर भिजवा दी जाएगी।
  - आपका रिफंड तीन दिन में प्रोसेस करवा देंगे
  - मैं आपको रेट लिस्ट व्हाट्सऐप पर भेज देती हूँ
  - लेट फीस माफ़ कराने के लिए मैनेजर से मंज़ूरी लेनी है

guard:
- kind: across turns
  turns:
  - caller: हां तो ऐसा करो कल।
  - caller: दोपहर में।
  - caller: डेढ़ बजे कर लेना।
  booked: [2026-09-17T13:30:00+05:30]
- kind: across turns
  turns:
  - voice: "आपके लिए कौन सा समय ठीक रहेगा?"
  - caller: ग्यारह बजे
  - voice: "किस दिन?"
  - caller: सोमवार को
  booked: [Monday at 11 am]
- kind: across turns
  turns:
  - caller: मेरे को कल फोन करो
  - voice: "ज़रूर, कितने बजे?"
  - caller: 12
  booked: [कल दोपहर 12 बजे]
- kind: agreed
  turns:
  - caller: बाद में करना
  - voice: "आज शाम साढ़े सात बजे कर लूँ?"
  - caller: हां हां कोई दिक्कत नहीं
  booked: [2026-09-16T19:30:00+05:30]
- kind: agreed
  turns:
  - caller: दांत में दर्द है दिखाना है
  - voice: "शुक्रवार शाम पाँच बजे डॉक्टर खाली हैं, रख दूँ?"
  - caller: चलेगा
  booked: [2026-09-18T17:00:00]
- kind: backchannel
  turns:
  - voice: "शनिवार चार बजे साइट विज़िट रख दूँ?"
  - caller: देखते हैं घर पे पूछ के बताता हूं
  refused: [Saturday 4pm]
- kind: backchannel
  turns:
  - voice: "कल दस बजे ठीक रहेगा या परसों दो बजे?"
  - caller: हां जी
  refused: [2026-09-17T10:00:00+05:30]
- kind: corrected
  turns:
  - caller: परसों सुबह नौ बजे आ जाना नहीं रुको दस बजे आना
  booked: [परसों सुबह 10 बजे]
- kind: corrected
  turns:
  - caller: कल तीन बजे रख दीजिए
  - voice: जी, कल तीन बजे
  - caller: अरे नहीं साढ़े तीन कर दो
  booked: [tomorrow 3:30 PM]
- kind: counter offer
  turns:
  - voice: "दस मिनट में दोबारा कॉल करूँ?"
  - caller: नहीं नहीं दो घंटे बाद करिए
  booked: [after 2 hours]
- kind: counter offer
  turns:
  - voice: "कल सुबह दस बजे फोन करूँ?"
  - caller: हां पर दोपहर में करना
  booked: [tomorrow 2 pm]
- kind: declined
  turns:
  - voice: "शनिवार बारह बजे का स्लॉट बुक कर दूँ?"
  - caller: नहीं उस टाइम तो मैं दुकान पे होता हूं
  refused: [2026-09-19T12:00:00]
- kind: declined
  turns:
  - voice: "हमारे एडवाइज़र आज शाम छह बजे आपसे बात कर लें?"
  - caller: रहने दो भाई मुझे नहीं लेना कुछ
  refused: [today 18:00]
- kind: excluded
  turns:
  - caller: शनिवार को कभी भी आ जाना बस एक से तीन बजे के बीच मत आना
  refused: [2026-09-19T08:30:00Z]
- kind: invented day
  turns:
  - caller: मंगलवार सुबह दस बजे का टाइम दे दो
  refused: [Monday 10 AM]
- kind: invented day
  now: 2026-09-18T09:40
  turns:
  - voice: "किस दिन आएँगे?"
  - caller: कल
  - voice: "कितने बजे?"
  - caller: पांच बजे
  refused: [today 5 pm]
- kind: invented time
  turns:
  - caller: कल ढाई बजे फोन लगाना
  refused: [tomorrow 1:30 PM]
- kind: invented time
  turns:
  - caller: परसों तीन बजे भिजवा दीजिए सामान
  refused: [2026-09-18T03:00:00]
- kind: named
  turns:
  - caller: इतवार को दिन में एक बजे आइए फ्लैट दिखाने
  booked: [रविवार दोपहर 1 बजे]
- kind: named
  turns:
  - caller: मैं खाली छह बजे के बाद ही होता हूं तभी लगाना आज
  booked: [आज शाम 7 बजे]
- kind: named
  turns:
  - voice: "किस्त के बारे में कब बात कर सकते हैं?"
  - caller: परसों सुबह कर लेना
  booked: [2026-09-18T10:00:00]
- kind: named
  turns:
  - caller: कल आठ बजे मिला लेना फोन
  booked: [tomorrow 8 PM]
- kind: no time
  turns:
  - caller: साढ़े चार हज़ार का बिल कैसे आ गया किसी से बात कराओ मेरी
  refused: [today 4:30 pm]
- kind: no time
  turns:
  - voice: "आपको कब कॉल करें?"
  - caller: जब मन करे कर लेना
  refused: [2026-09-17T15:00:00+05:30]
- kind: past mention
  turns:
  - caller: परसों ग्यारह बजे गई थी क्लिनिक पर डॉक्टर मिले ही नहीं
  refused: [परसों 11 बजे]
- kind: past mention
  now: 2026-12-30T10:15
  turns:
  - caller: पिछली बार तीन बजे आया था आपका आदमी
  - voice: "इस बार कब भेजें?"
  - caller: कल छह बजे
  refused: [2026-12-31T15:00:00+05:30]
- kind: second option
  turns:
  - voice: शनिवार को दो स्लॉट हैं, सुबह दस बजे और शाम छह बजे।
  - caller: शाम वाला दे दो
  booked: [Saturday 18:00]
- kind: superseded
  turns:
  - caller: शुक्रवार चार बजे आती हूं
  - voice: जी
  - caller: अरे सॉरी शुक्रवार नहीं शनिवार कर दीजिए
  refused: [2026-09-18T16:00:00+05:30]
- kind: superseded
  turns:
  - voice: "कल दोपहर बारह बजे कॉल करूँ?"
  - caller: हां ठीक है
  - voice: धन्यवाद
  - caller: अच्छा सुनो कल रहने दो सोमवार को करना
  refused: [tomorrow 12:00]
- kind: with distractor
  turns:
  - caller: कल रात आठ बजे टेबल चाहिए
  - voice: "कितने लोग होंगे?"
  - caller: छह
  booked: [tomorrow 8:00 pm]
- kind: with distractor
  turns:
  - caller: शनिवार ग्यारह बजे फोन करना
  - voice: "जी, कितनी रकम जमा करेंगे?"
  - caller: साढ़े पांच हज़ार
  booked: [2026-09-19T11:00:00]
- kind: wrong zone or year
  now: 2026-12-30T10:15
  turns:
  - caller: पांच जनवरी को ग्यारह बजे कॉल कीजिए
  refused: [2026-01-05T11:00:00+05:30]

entity:
- kind: code
  turns:
  - caller: मेरा कंप्लेंट नंबर है टी एक्स पांच आठ तीन नौ
  - voice: "टी एक्स पाँच आठ तीन नौ, सही है?"
  - caller: जी सही
  heard: [code TX5839]
  confirmed: [true]
- kind: email
  turns:
  - voice: "आपकी मेल आईडी?"
  - caller: आर के एस सात दो एट द रेट example डॉट कॉम
  - voice: "जी नोट कर लिया, और कुछ?"
  - caller: नहीं बस
  heard: [email rks72@example.com]
  confirmed: [false]
- kind: misheard
  turns:
  - caller: पॉलिसी नंबर PL60927 है
  - voice: "PL60972, सही है?"
  - caller: नहीं नहीं गलत लिखा आपने
  heard: [code PL60927]
  confirmed: [false]
- kind: none
  turns:
  - voice: "आपका बजट कितना है?"
  - caller: यही कोई पैंतालीस पचास लाख दो बीएचके के लिए
  - voice: जी, समझ गई
  - caller: हां उससे ऊपर नहीं
  heard: []
  confirmed: []
- kind: none
  turns:
  - voice: "कब आना चाहेंगे?"
  - caller: 24/09/2026 को 11:30 बजे
  - voice: "चौबीस सितंबर साढ़े ग्यारह बजे, ठीक?"
  - caller: हां
  heard: []
  confirmed: []
- kind: phone
  turns:
  - voice: "कोई दूसरा नंबर है आपका?"
  - caller: हां ७०४२६ १८३९५ पे कर लेना
  - voice: "7042618395, सही लिखा मैंने?"
  - caller: हम्म
  heard: [phone 7042618395]
  confirmed: [false]

calls:
- kind: declined offer
  turns:
  - caller: मेरा रिचार्ज हुआ कि नहीं
  - voice: "जी, हो गया है। क्या मैं रसीद आपको ईमेल कर दूँ?"
  - caller: नहीं रहने दीजिए
  - voice: "ठीक है। और कोई मदद?"
  - caller: बस इतना ही
  - voice: आपका दिन शुभ हो।
  follow_ups: []
  unbooked: 0
- kind: fallback
  turns:
  - voice: नमस्ते, आपके लोन की किस्त के बारे में बात करनी थी।
  - caller: भैया बाद में करना काम पे हूं
  - voice: कोई बात नहीं, मैं आपको बाद में कॉल करती हूँ।
  - tool: ग्राहक को बाद में कॉल करना
  - caller: हां ठीक है
  - voice: नमस्ते।
  follow_ups: [phone 2026-09-17T11:00]
  unbooked: 0
- kind: one
  turns:
  - caller: मुझे डॉक्टर साहब से फोन पे बात करनी है
  - voice: "किस दिन ठीक रहेगा?"
  - caller: शनिवार
  - voice: "कितने बजे?"
  - caller: साढ़े दस
  - voice: ठीक है, डॉक्टर साहब आपको शनिवार साढ़े दस बजे फोन करेंगे।
  - tool: Call the patient on Saturday at 10:30 am
  - caller: धन्यवाद बेटा
  follow_ups: [phone 2026-09-19T10:30]
  unbooked: 0
- kind: promised without tool
  turns:
  - voice: नमस्ते, मैं आरोग्य लैब से बोल रही हूँ।
  - caller: बहन जी आज रात आठ बजे फोन करना
  - voice: जी ज़रूर, मैं आपको आज रात आठ बजे फोन करूँगी।
  - caller: अच्छा ठीक है
  - voice: नमस्ते।
  follow_ups: []
  unbooked: 1
- kind: refused and forgotten
  turns:
  - voice: नमस्ते, क्रेडिट कार्ड के बिल के बारे में फोन किया है।
  - caller: कल मत करना मैं अस्पताल में रहूंगा
  - tool: कल सुबह 11 बजे ग्राहक को कॉल करना
  - voice: जी, मैं आपको कॉल करूँगी।
  - caller: हां ठीक है
  - voice: आपका दिन शुभ हो।
  follow_ups: []
  unbooked: 1
- kind: two commitments
  turns:
  - caller: कोर्स का ब्रोशर व्हाट्सएप कर दो मुझे
  - voice: जी, मैं ब्रोशर भेज दूँगी।
  - tool: Send the brochure on WhatsApp
  - voice: "आपसे आगे बात कब हो सकती है?"
  - caller: इतवार को बारह बजे फोन करना
  - voice: ठीक है, रविवार बारह बजे आपको फोन करूँगी।
  - tool: Call the customer on Sunday at 12 noon
  - caller: ओके
  follow_ups: [task 2026-09-17T11:00, phone 2026-09-20T12:00]
  unbooked: 0
