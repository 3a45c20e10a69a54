format: 1
variety: te-hybrid
now: 2026-09-16T14:20  # Wednesday

due:
- kind: bound
  expect: 2026-09-16T14:21/2026-09-19T22:00
  say:
  - ఐ విల్ పే బై సాటర్డే ఫర్ ష్యూర్
- kind: clock
  expect: 2026-09-17T11:30
  say:
  - టుమారో లెవెన్ థర్టీకి క్లినిక్ కి వస్తాను
- kind: clock
  now: 2026-09-18T09:10
  expect: 2026-09-18T20:45
  say:
  - నైట్ ఎయిట్ ఫార్టీ ఫైవ్ కి చేయండి డ్యూటీ దిగుతాను
- kind: correction
  expect: 2026-09-22T07:00/2026-09-22T22:00
  say:
  - బుక్ ఇట్ ఫర్ మండే నో వెయిట్ మేక్ ఇట్ ట్యూస్డే
- kind: date
  expect: 2026-09-25T07:00/2026-09-25T22:00
  say:
  - ట్వెంటీ ఫిఫ్త్ న ఈఎంఐ క్లియర్ చేస్తానండి
- kind: day
  expect: 2026-09-17T07:00/2026-09-17T22:00
  say:
  - ఆఫీస్ లో ఉన్నానండి టుమారో కాల్ చేయండి
- kind: delay
  expect: 2026-09-16T14:45
  say:
  - ట్వెంటీ ఫైవ్ మినిట్స్ తర్వాత చెయ్ బ్రో
- kind: delay
  now: 2026-12-30T11:45
  expect: 2027-01-02T07:00/2027-01-02T22:00
  say:
  - త్రీ డేస్ తర్వాత ఫాలో అప్ చేయండి
- kind: fraction
  expect: 2026-09-16T17:45
  say:
  - ప్లీజ్ రింగ్ మీ అట్ క్వార్టర్ టు సిక్స్
- kind: mixed
  now: 2026-09-20T12:30
  expect: 2026-09-24T09:00
  say:
  - థర్స్డే పొద్దున నైన్ కి బ్లడ్ శాంపిల్ తీసుకోండి
- kind: negation
  now: 2026-09-18T09:10
  expect: 2026-09-21T04:00/2026-09-21T12:00
  say:
  - డోంట్ కాల్ టుడే కాల్ మీ ఆన్ మండే మార్నింగ్
- kind: no time
  expect: fallback
  say:
  - మే ఐ నో హూ ఈజ్ కాలింగ్
  - నాకు సెకండ్ హ్యాండ్ టూ వీలర్ కి లోన్ కావాలి
- kind: part
  expect: 2026-09-16T15:00/2026-09-16T21:00
  say:
  - క్లాస్ లో ఉన్నా ఈవినింగ్ చేయండి
- kind: past only
  expect: fallback
  say:
  - ఐ రైజ్డ్ ద కంప్లైంట్ టూ డేస్ బ్యాక్
  - యెస్టర్డే ఈవినింగే అమౌంట్ ట్రాన్స్ఫర్ చేశాను
- kind: past then future
  expect: 2026-09-21T07:00/2026-09-21T22:00
  say:
  - ఐ పెయిడ్ హాఫ్ లాస్ట్ వీక్ బ్యాలెన్స్ ఐ విల్ పే ఆన్ మండే
- kind: period
  expect: 2026-09-19T07:00/2026-09-20T22:00
  say:
  - ఈ వీకెండ్ ఫ్యామిలీతో వచ్చి విల్లా చూస్తాం
- kind: spelling
  expect: 2026-09-17T19:00
  say:
  - టుమోరో ఈవ్నింగ్ సెవన్ కి చెయ్యండి
- kind: vague
  expect: fallback
  say:
  - ఐ యామ్ లిటిల్ బిజీ కాల్ మీ లేటర్
- kind: vague
  now: 2026-09-20T12:30
  expect: fallback
  say:
  - సమ్ అదర్ టైం మాట్లాడదాం బాస్
- kind: weekday
  now: 2026-09-20T12:30
  expect: 2026-09-22T07:00/2026-09-22T22:00
  say:
  - ఐ విల్ కమ్ టు ద బ్రాంచ్ ఆన్ ట్యూస్డే

channel:
- expect: none
  say:
  - టుమారో కస్టమరే మనకి కాల్ చేస్తారు
  - నో కాల్ బ్యాక్ రిక్వైర్డ్
- expect: phone
  say:
  - అవర్ ఎగ్జిక్యూటివ్ విల్ రింగ్ యూ రిగార్డింగ్ ద రిఫండ్
  - ఐ విల్ కాల్ యూ బ్యాక్ టుమారో ఆఫ్టర్నూన్
  - యూ విల్ గెట్ ఎ కాల్ ఫ్రమ్ అస్ బై ఈవినింగ్
- expect: task
  say:
  - టూ డేస్ లో రీప్లేస్మెంట్ డిస్పాచ్ చేస్తాము
  - వి విల్ వెరిఫై యువర్ కేవైసీ డాక్యుమెంట్స్
  - ఐ విల్ సెండ్ ద బ్రోచర్ ఆన్ వాట్సాప్

guard:
- kind: across turns
  now: 2026-09-18T09:10
  turns:
  - caller: నైన్ ఏఎం కి అయితే ఓకే
  - voice: "ఏ రోజు మేడం?"
  - caller: సండే
  booked: [2026-09-20T03:30:00Z]
- kind: agreed
  turns:
  - voice: "టుడే ఈవెనింగ్ సిక్స్ థర్టీకి డెలివరీ ఇవ్వొచ్చా?"
  - caller: ష్యూర్ నో ప్రాబ్లం
  booked: [టుడే ఈవెనింగ్ 6:30]
- kind: agreed
  turns:
  - voice: "షల్ ఐ బుక్ మండే ఫైవ్ పీఎం ఫర్ యూ?"
  - caller: యెస్ ప్లీజ్ దట్స్ ఫైన్
  booked: [2026-09-21T17:00:00+05:30]
- kind: backchannel
  turns:
  - voice: "మండే టెన్ ఏఎం ఆర్ ట్యూస్డే ఫోర్ పీఎం?"
  - caller: యెస్
  refused: [2026-09-21T10:00]
- kind: corrected
  now: 2026-09-16T23:30
  turns:
  - caller: టుమారో మార్నింగ్ ఎయిట్ కి కాదు కాదు నైన్ కి చెయ్యండి
  booked: [టుమారో మార్నింగ్ నైన్]
- kind: counter offer
  turns:
  - voice: "కెన్ వి డూ సాటర్డే అట్ లెవెన్?"
  - caller: నాట్ లెవెన్ మేక్ ఇట్ వన్ పీఎం
  booked: [2026-09-19T13:00:00]
- kind: declined
  turns:
  - voice: "మండే లెవెన్ ఏఎం కి కాల్ చేయనా?"
  - caller: నో నో వద్దండి
  refused: [Monday 11:00]
- kind: excluded
  now: 2026-12-30T11:45
  turns:
  - caller: టుమారో కుదరదు అవుట్ ఆఫ్ స్టేషన్ వెళ్తున్నా
  refused: [tomorrow afternoon]
- kind: invented day
  turns:
  - caller: ఐ విల్ పే ఆన్ ట్వెంటీ ఎయిత్ కాల్ మీ దెన్
  refused: [September 20]
- kind: invented time
  turns:
  - caller: టుమారో ఈవ్నింగ్ కాల్ చేయండి ప్లీజ్
  refused: [టుమారో మార్నింగ్ 10]
- kind: named
  turns:
  - caller: సాటర్డే ఈవినింగ్ సెవెన్ కి స్లాట్ కావాలండి
  booked: [సాటర్డే 7 పీఎం]
- kind: no time
  now: 2026-09-30T16:05
  turns:
  - caller: గుడ్ ఈవినింగ్ అండి నా ఆర్డర్ స్టేటస్ చెప్తారా
  refused: [2026-09-30T18:00:00+05:30]
- kind: past mention
  turns:
  - caller: యువర్ ఏజెంట్ కేమ్ లాస్ట్ సాటర్డే మార్నింగ్
  refused: [2026-09-19T10:00:00]
- kind: second option
  turns:
  - voice: "సాటర్డే మార్నింగ్ నైన్ కా, ఈవినింగ్ ఫోర్ కా?"
  - caller: సెకండ్ ఆప్షన్ తీసుకుంటా
  booked: [2026-09-19T16:00]
- kind: superseded
  turns:
  - caller: కాల్ మీ టుమారో అట్ ట్వెల్వ్
  - voice: ష్యూర్.
  - caller: నో సారీ మేక్ ఇట్ సాటర్డే
  refused: [2026-09-17T12:00:00]
- kind: with distractor
  turns:
  - caller: ప్లీజ్ సెండ్ ద టెక్నీషియన్ ఆన్ మండే అట్ టూ
  - voice: ష్యూర్ మేడం.
  - caller: లాస్ట్ ఫ్రైడే ఆల్సో నోబడీ కేమ్
  booked: [Monday 2 pm]

entity:
- kind: code
  turns:
  - voice: "యువర్ బుకింగ్ రిఫరెన్స్ ప్లీజ్?"
  - caller: హెచ్ డి డబుల్ త్రీ నైన్ జీరో
  - voice: "హెచ్ డి త్రీ త్రీ నైన్ జీరో, కరెక్ట్?"
  - caller: యెస్
  heard: [code HD3390]
  confirmed: [true]
- kind: misheard
  turns:
  - caller: నా నంబర్ సిక్స్ త్రీ జీరో టూ ఎయిట్ వన్ ఫైవ్ నైన్ ఫోర్ సెవెన్
  - voice: "6302819947 అండీ?"
  - caller: నో నో సిక్స్ త్రీ జీరో టూ ఎయిట్ వన్ ఫైవ్ నైన్ ఫోర్ సెవెన్
  - voice: "సారీ, 6302815947, రైట్?"
  - caller: యెస్ రైట్
  heard: [phone 6302815947, phone 6302815947]
  confirmed: [false, true]
- kind: phone
  turns:
  - caller: మా వైఫ్ నంబర్ సెవెంటీ త్రీ ఎయిటీ టూ ఫార్టీ వన్ నైంటీ సిక్స్ ట్వెంటీ ఫైవ్
  - voice: "థాంక్యూ సార్. ఆవిడ పేరు చెప్తారా?"
  - caller: స్వప్న
  heard: [phone 7382419625]
  confirmed: [false]

calls:
- kind: declined offer
  turns:
  - voice: హలో సర్, వి హావ్ ఎ ప్రీ అప్రూవ్డ్ లోన్ ఫర్ యూ.
  - caller: నాట్ ఇంట్రెస్టెడ్
  - voice: "షల్ ఐ కాల్ యూ నెక్స్ట్ మండే అట్ లెవెన్?"
  - caller: నో ప్లీజ్ డోంట్ కాల్
  - voice: ఓకే సర్, సారీ ఫర్ ద డిస్టర్బెన్స్.
  follow_ups: []
  unbooked: 0
- kind: one
  now: 2026-09-18T09:10
  turns:
  - voice: గుడ్ మార్నింగ్, దిస్ ఈజ్ అనిత ఫ్రమ్ లోటస్ డెంటల్.
  - caller: సారీ ఐ యామ్ డ్రైవింగ్
  - voice: "కెన్ ఐ కాల్ యూ టుడే అట్ త్రీ పీఎం?"
  - caller: యెస్ దట్స్ ఫైన్
  - tool: Call the patient back today at 3 pm
  - voice: ఐ విల్ కాల్ యూ అట్ త్రీ పీఎం. థాంక్యూ.
  follow_ups: [phone 2026-09-18T15:00]
  unbooked: 0
- kind: refused and forgotten
  turns:
  - voice: హలో మేడం, మీ కార్డ్ అప్లికేషన్ గురించి కాల్ చేశాను.
  - caller: ట్యూస్డే ఈవినింగ్ చేయండి
  - voice: వన్ మొమెంట్ మేడం.
  - tool: టుమారో మార్నింగ్ 10 కి కస్టమర్ కి కాల్ చేయాలి
  - voice: మేము మీకు కాల్ బ్యాక్ చేస్తాం మేడం.
  - caller: బై
  follow_ups: []
  unbooked: 1
