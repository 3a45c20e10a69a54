format: 1
variety: hi-hybrid
now: 2026-09-16T14:20  # Wednesday

due:
- kind: bound
  expect: 2026-09-16T14:21/2026-09-21T22:00
  say:
  - आई विल क्लियर द ड्यूज़ बाय मंडे
- kind: clock
  now: 2026-09-16T23:30
  expect: 2026-09-17T09:45
  say:
  - कॉल मी एट नाइन फोर्टी फाइव इन द मॉर्निंग
- kind: clock
  expect: 2026-09-17T18:30
  say:
  - टुमॉरो टू पीएम लंदन टाइम पे रख लो कॉल
- kind: correction
  expect: 2026-09-22T07:00/2026-09-22T22:00
  say:
  - कॉल मी ऑन मंडे नो वेट मेक इट ट्यूसडे
- kind: date
  expect: 2026-10-02T10:00
  say:
  - बुक इट फॉर अक्टूबर सेकंड एट टेन एएम
- kind: day
  now: 2026-09-18T09:40
  expect: 2026-09-18T09:41/2026-09-18T22:00
  say:
  - आई नीड द डिलीवरी टुडे इटसेल्फ
- kind: delay
  now: 2026-12-30T10:15
  expect: 2027-01-02T07:00/2027-01-02T22:00
  say:
  - आफ्टर थ्री डेज़ फोन कीजिए फंड आ जाएगा
- kind: fraction
  expect: 2026-09-21T10:15
  say:
  - मंडे क्वार्टर पास्ट टेन पे आ जाऊंगा क्लिनिक
- kind: mixed
  expect: 2026-09-17T18:00
  say:
  - कल इवनिंग में सिक्स बजे बात करते हैं
- kind: mixed
  expect: 2026-09-18T16:30
  say:
  - परसों अराउंड फोर थर्टी कॉल कर लेना
- kind: negation
  expect: 2026-09-21T15:00/2026-09-21T21:00
  say:
  - मंडे इवनिंग में फोन करना मॉर्निंग में मत करना
- kind: no time
  expect: fallback
  say:
  - जस्ट वन सेकंड होल्ड करना
  - आई वांट द सेकंड प्लान विद टू कनेक्शंस
- kind: part
  now: 2026-09-16T18:45
  expect: 2026-09-20T04:00/2026-09-20T12:00
  say:
  - गुड इवनिंग जी आप संडे मॉर्निंग में फोन कीजिए
- kind: past only
  expect: fallback
  say:
  - टुडे मॉर्निंग टेन थर्टी पे आपका मैसेज आया था
- kind: past then future
  expect: 2026-09-22T07:00/2026-09-22T22:00
  say:
  - आई पेड हाफ लास्ट फ्राइडे रेस्ट आई विल पे ऑन ट्यूज़डे
- kind: period
  expect: 2026-09-19T07:00/2026-09-20T22:00
  say:
  - दिस वीकेंड साइट विज़िट करवा दो
- kind: range
  expect: 2026-09-17T15:00
  say:
  - टुमारो बिटवीन थ्री एंड फाइव पीएम कभी भी कर लेना
- kind: spelling
  expect: 2026-09-16T14:40
  say:
  - ट्वंटी मिनिट्स बाद कोल करना
- kind: vague
  expect: fallback
  say:
  - कॉल मी लेटर आई एम लिटिल बिज़ी
- kind: vague
  now: 2026-09-18T09:40
  expect: fallback
  say:
  - आई विल पे आफ्टर माय सैलरी कम्स
- kind: weekday
  expect: 2026-09-19T11:00
  say:
  - सैटरडे इलेवन एएम का अपॉइंटमेंट मिल जाएगा क्या

channel:
- expect: none
  say:
  - नॉट इंटरेस्टेड, डू नॉट कॉल
  - थैंक यू फॉर योर टाइम हैव अ नाइस डे
- expect: phone
  say:
  - नेक्स्ट वीक हमारी सेल्स टीम से आपको कॉल आएगा
  - समवन फ्रॉम द क्लिनिक विल फोन यू ऑन सैटरडे
  - आई विल कॉल यू बैक टुमॉरो इवनिंग
- expect: task
  say:
  - रिव्यू द कॉल रिकॉर्डिंग एंड रेज़ अ टिकट
  - मंडे को ब्रांच मैनेजर को कॉल करके अप्रूवल ले लूँगा
  - आई विल कॉल द कूरियर कंपनी एंड ट्रेस द पार्सल

guard:
- kind: across turns
  turns:
  - voice: "किस दिन कॉल करूँ?"
  - caller: फ्राइडे
  - voice: "कितने बजे?"
  - caller: फोर
  booked: [2026-09-18T16:00:00]
- kind: agreed
  turns:
  - caller: मुझे डेमो देखना है
  - voice: "सैटरडे टू पीएम चलेगा आपको?"
  - caller: ओके डन
  booked: [Saturday 2 PM]
- kind: agreed
  turns:
  - voice: "क्या मैं आपको टुमॉरो ट्वेल्व थर्टी पर कॉल कर लूँ?"
  - caller: यस दैट्स फाइन
  booked: [tomorrow 12:30]
- kind: corrected
  turns:
  - caller: ट्यूज़डे फोर पीएम बुक कर दो
  - voice: जी, ट्यूज़डे फोर पीएम
  - caller: एक्चुअली मेक इट फाइव थर्टी
  booked: [Tuesday 5:30 pm]
- kind: counter offer
  turns:
  - voice: "संडे इलेवन ओ क्लॉक विज़िट रख दें?"
  - caller: इलेवन जल्दी हो जाएगा वन पीएम कर दो
  booked: [संडे वन पीएम]
- kind: declined
  turns:
  - voice: "संडे ट्वेल्व ओ क्लॉक आ जाएँ?"
  - caller: संडे पॉसिबल नहीं है यार
  refused: [संडे ट्वेल्व पीएम]
- kind: excluded
  now: 2026-09-30T16:05
  turns:
  - caller: टुमारो कर लेना बस आफ्टरनून में नहीं
  refused: [टुमारो टू पीएम]
- kind: invented day
  turns:
  - caller: ट्यूसडे इलेवन एएम पे आऊंगी मैं
  refused: [2026-09-17T11:00:00]
- kind: invented time
  turns:
  - caller: टुमारो क्वार्टर टू फाइव पे फोन करना
  refused: [2026-09-17T17:15:00+05:30]
- kind: named
  turns:
  - caller: मीटिंग में हूं आफ्टर ट्वेंटी मिनट्स करना
  booked: [in 20 minutes]
- kind: named
  now: 2026-09-30T16:05
  turns:
  - caller: डे आफ्टर टुमारो इलेवन थर्टी का स्लॉट दे दो
  booked: [2026-10-02T06:00:00Z]
- kind: no time
  turns:
  - voice: "व्हेन शुड वी कॉल?"
  - caller: व्हेनएवर यू आर फ्री
  refused: [2026-09-17T11:00:00+05:30]
- kind: past mention
  turns:
  - caller: यस्टरडे फोर पीएम पे आपका बंदा आया था
  refused: [tomorrow 4 pm]
- kind: second option
  turns:
  - voice: "वी हैव टुमॉरो इलेवन एएम ऑर फ्राइडे फोर पीएम। व्हिच वन?"
  - caller: सेकंड वन प्लीज़
  booked: [Friday 4 pm]
- kind: superseded
  turns:
  - voice: "इज़ मंडे इलेवन एएम ओके?"
  - caller: यस
  - voice: ग्रेट
  - caller: ओह सॉरी प्लीज़ चेंज इट टू ट्यूज़डे
  refused: [2026-09-21T11:00:00+05:30]
- kind: with distractor
  turns:
  - caller: गुड आफ्टरनून टुमारो मॉर्निंग भेज दीजिए पार्सल
  - voice: फ्लैट नंबर बताइए
  - caller: वन सेकंड
  - caller: फोर जीरो फाइव
  booked: [टुमॉरो मॉर्निंग 10 बजे]

entity:
- kind: code
  turns:
  - caller: बुकिंग आईडी है आर क्यू सेवन थ्री डबल फाइव
  - voice: "RQ7355, सही है?"
  - caller: हां राइट
  heard: [code RQ7355]
  confirmed: [true]
- kind: misheard
  turns:
  - caller: टिकट नंबर इज़ एच डी सिक्स वन नाइन फोर
  - voice: "एच डी सिक्स वन फाइव फोर, करेक्ट?"
  - caller: नो दैट्स रॉन्ग
  heard: [code HD6194]
  confirmed: [false]
- kind: phone
  turns:
  - voice: आपका नंबर बताइए
  - caller: नाइन सेवन थ्री वन फाइव जीरो टू एट सिक्स फोर
  - voice: "9731502864, करेक्ट?"
  - caller: यस करेक्ट
  heard: [phone 9731502864]
  confirmed: [true]

calls:
- kind: declined offer
  turns:
  - voice: सर, आपके कार्ड पर अपग्रेड ऑफर है।
  - caller: नॉट इंटरेस्टेड
  - voice: "कैन आवर मैनेजर कॉल यू टुमॉरो एट इलेवन?"
  - caller: नो प्लीज़ डोंट कॉल
  - voice: ओके सर, सॉरी फॉर द ट्रबल।
  follow_ups: []
  unbooked: 0
- kind: one
  now: 2026-12-30T10:15
  turns:
  - voice: आपकी टेस्ट ड्राइव के बारे में बात करनी थी।
  - caller: सैटरडे आफ्टरनून में फोन कर लेना
  - voice: जी ज़रूर, मैं आपको फोन कर लूँगा।
  - tool: कस्टमर को कॉल बैक करना है
  - caller: ओके डन
  - voice: थैंक यू।
  follow_ups: [phone 2027-01-02T12:00/2027-01-02T17:00]
  unbooked: 0
- kind: refused and forgotten
  turns:
  - voice: "सर, पेमेंट के बारे में कब बात करें?"
  - caller: डे आफ्टर टुमारो इवनिंग में
  - tool: टुमॉरो सिक्स पीएम कस्टमर को कॉल करना
  - voice: ओके सर, हम आपको कॉल करेंगे।
  - caller: ओके बाय
  - voice: थैंक यू सर।
  follow_ups: []
  unbooked: 1
