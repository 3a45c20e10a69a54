format: 1
variety: mixed
now: 2026-09-16T14:20  # Wednesday

due:
- kind: reported
  expect: 2026-09-16T15:40
  say:
  - एक घंटा बीस मिनट बाद
- kind: reported
  expect: 2026-09-16T16:00/2026-09-16T17:00
  say:
  - aaj 5 baje se pehle
- kind: reported
  expect: 2026-09-16T18:00
  say:
  - shaam 6 baje
- kind: reported
  expect: 2026-09-17T04:00/2026-09-17T12:00
  say:
  - कल सुबह सुबह कॉल करना
- kind: reported
  expect: 2026-09-17T07:00/2026-09-17T22:00
  say:
  - मैंने परसों पैसे भेजे थे, आप कल फ़ोन कीजिए
- kind: reported
  expect: 2026-09-17T14:00
  say:
  - कल दिन में दो बजे
  - kal 2 se 4 ke beech
- kind: reported
  expect: 2026-09-17T14:30
  say:
  - कल दोपहर ढाई बजे
- kind: reported
  expect: 2026-09-17T15:00
  say:
  - kal 3 baje
- kind: reported
  expect: 2026-09-17T17:30
  say:
  - repu evening 5.30 ki
- kind: reported
  expect: 2026-09-18T07:00/2026-09-18T22:00
  say:
  - ring me the day after tomorrow please
  - repu vaddu, ellundi cheyyandi
- kind: reported
  now: 2026-09-17T00:40
  expect: 2026-09-18T10:00
  say:
  - call tomorrow at 10 am
- kind: reported
  expect: 2026-09-21T07:00/2026-09-21T22:00
  say:
  - Monday works for me
- kind: reported
  expect: 2026-09-25T11:00
  say:
  - next Friday at 11
- kind: reported
  expect: [2026-09-30, 2026-10-01]
  say:
  - एक पखवाड़े बाद बात करते हैं
- kind: reported
  expect: fallback
  say:
  - haan do, main dekh leta hoon
  - I may be driving then
  - good evening madam, who is this
  - today at 9 am

guard:
- kind: across turns
  now: 2026-09-30T16:05
  turns:
  - caller: parso aa jaunga clinic
  - voice: "What time, sir?"
  - caller: सुबह दस बजे
  - voice: "And the patient's name?"
  - caller: Ramesh Yadav
  booked: [2026-10-02T04:30:00Z]
- kind: across turns
  turns:
  - caller: you call tomorrow
  - voice: "जी, कल कितने बजे?"
  - caller: साढ़े चार
  booked: [2026-09-17T16:30:00]
- kind: agreed
  turns:
  - voice: "क्या मैं सोमवार सुबह ग्यारह बजे कॉल कर लूँ?"
  - caller: sare andi alage cheyyandi
  booked: [2026-09-21T11:00:00+05:30]
- kind: backchannel
  turns:
  - voice: "Shall I book Saturday at 10:30 am?"
  - caller: chuddam lendi
  refused: [2026-09-19T10:30:00+05:30]
- kind: corrected
  turns:
  - caller: call me tomorrow at 3
  - voice: "Tomorrow at 3 pm, sir?"
  - caller: नहीं नहीं पाँच बजे कर दो
  booked: [2026-09-17T17:00:00+05:30]
- kind: counter offer
  turns:
  - voice: "कल सुबह दस बजे कॉल करूँ?"
  - caller: రేపు కుదరదండి ఎల్లుండి ఉదయం పదకొండింటికి చేయండి
  booked: [Friday 11 am]
- kind: declined
  turns:
  - voice: "Can I call you tomorrow at 5 pm?"
  - caller: వద్దండి ఆ టైంలో కుదరదు
  refused: [tomorrow 17:00]
- kind: excluded
  turns:
  - voice: "Which day is convenient, sir?"
  - caller: रविवार छोड़कर किसी भी दिन कर लो
  refused: [Sunday 11:00]
- kind: invented day
  turns:
  - caller: मंगलवार को आऊँगा
  - voice: "At what time, sir?"
  - caller: eleven thirty morning
  refused: [2026-09-21T11:30:00+05:30]
- kind: invented time
  turns:
  - voice: "What time tomorrow, madam?"
  - caller: कल शाम पौने छह बजे
  refused: [tomorrow 6:45 PM]
- kind: named
  now: 2026-09-18T09:40
  turns:
  - caller: hello ya tell me
  - voice: "This is about your card payment. When can we talk?"
  - caller: ippudu bus lo unna oka aragantalo cheyyandi
  booked: [in 30 minutes]
- kind: no time
  turns:
  - voice: "नमस्ते, मैं क्या मदद कर सकती हूँ?"
  - caller: good evening, నా ఆర్డర్ లో రెండు ఐటమ్స్ రాలేదు
  refused: [2026-09-16T18:00:00]
- kind: past mention
  turns:
  - voice: "आपकी क्या शिकायत है?"
  - caller: poyina sanivaram padakondu gantalaki technician vachadu but still it is not working
  refused: [Saturday 11 am]
- kind: reported
  turns:
  - caller: kal 2 se 4 ke beech
  refused: [2026-09-17T16:30]
- kind: reported
  turns:
  - caller: 22 September at 4 pm
  refused: [2024-09-22T16:00]
- kind: reported
  now: 2026-09-17T05:15
  turns:
  - caller: today at 11 am
  refused: [2026-09-16T11:00+05:30]
- kind: reported
  turns:
  - caller: ji kaun
  refused: [2026-09-17T15:00+05:30]
- kind: reported
  turns:
  - voice: "when shall I call?"
  refused: [tomorrow 16:00]
- kind: second option
  now: 2026-09-18T09:40
  turns:
  - voice: "Somvar dopahar do baje ya mangalvar shaam chaar baje?"
  - caller: ట్యూస్డే పెట్టండి మేడం
  booked: [Tuesday 16:00]
- kind: superseded
  now: 2026-09-16T23:30
  turns:
  - voice: "Shall I call tomorrow at 10 am?"
  - caller: yes okay
  - caller: ruko ruko das nahi baarah baje karna
  refused: [tomorrow 10 am]
- kind: with distractor
  turns:
  - caller: शनिवार सुबह साढ़े नौ बजे भेज देना
  - voice: "May I have the flat number?"
  - caller: one minute ya flat 1130 sector 5
  booked: [shanivar subah 9:30 baje]

calls:
- kind: declined offer
  turns:
  - voice: Good afternoon, madam. We have an offer on health insurance.
  - caller: मेरे पास पहले से पॉलिसी है
  - voice: "क्या मैं कल दोपहर बारह बजे कॉल करके पूरी जानकारी दे दूँ?"
  - caller: no need, mujhe nahi chahiye call mat karna
  - voice: Okay madam, we won't call again. Thank you.
  follow_ups: []
  unbooked: 0
- kind: one
  turns:
  - voice: Good afternoon, I am calling from Lotus Finance about your loan.
  - caller: हिंदी में बोलिए मैडम
  - voice: "जी ज़रूर। आपसे कब बात हो सकती है?"
  - caller: kal dopahar dedh baje kar lena
  - tool: Call the customer tomorrow at 1:30 pm
  - voice: ठीक है, मैं आपको कल दोपहर डेढ़ बजे कॉल करूँगी।
  - caller: ok thank you
  follow_ups: [phone 2026-09-17T13:30]
  unbooked: 0
- kind: promised without tool
  turns:
  - voice: Hello, this is Swift Parcel about your delivery.
  - caller: भैया मैं बाहर हूँ शाम को सात बजे फ़ोन करना
  - voice: Theek hai sir, main aapko shaam saat baje call karunga.
  - caller: okay fine
  - voice: Thank you, sir.
  follow_ups: []
  unbooked: 1
- kind: refused then agreed
  now: 2026-09-20T11:15
  turns:
  - voice: नमस्ते, आपकी किस्त के बारे में बात करनी थी।
  - caller: I am travelling you call parso shaam ko
  - tool: Call about the instalment tomorrow at 6 pm
  - voice: "Sorry sir, shall I call day after tomorrow at 6 pm?"
  - caller: हाँ वही ठीक रहेगा
  - tool: Call about the instalment day after tomorrow at 6 pm
  - voice: Ji, main aapko parso shaam chhe baje call karungi.
  follow_ups: [phone 2026-09-22T18:00]
  unbooked: 0
