format: 1
variety: te-latn
now: 2026-09-16T14:20  # Wednesday

due:
- kind: bound
  expect: 2026-09-17T07:00/2026-09-17T12:00
  say:
  - repu 12 gantala lopala delivery cheseyandi
- kind: bound
  expect: 2026-09-17T19:00
  say:
  - repu sayantram edu daatina taruvatha call cheyandi
- kind: clock
  now: 2026-09-16T23:30
  expect: 2026-09-17T07:00
  say:
  - udayam 7 gantalaki phone cheyandi lechi untanu
- kind: clock
  expect: 2026-09-17T13:00
  say:
  - repu onti gantaki lunch break untadi appudu cheyandi
- kind: clock
  expect: 2026-09-17T13:30
  say:
  - nenu UK lo untanu andi repu London time udayam 9 ki cheyyandi
- kind: clock
  expect: 2026-09-18T16:45
  say:
  - ellundi 4.45 ki slot unte adi ivvandi
- kind: correction
  expect: 2026-09-17T15:00/2026-09-17T21:00
  say:
  - repu podduna cheyyandi, ledu ledu sayantram cheyyandi
- kind: correction
  expect: 2026-09-23T07:00/2026-09-23T22:00
  say:
  - 21va tedi pettandi aagandi 23va tedi pettandi
- kind: date
  expect: 2026-09-28T11:30
  say:
  - 28/09 na 11:30 ki scan ki vasthanu
- kind: date
  now: 2026-12-30T11:10
  expect: 2027-01-04T11:00
  say:
  - january 4 na udayam 11 gantalaki pettandi meeting
- kind: day
  expect: 2026-09-17T07:00/2026-09-17T22:00
  say:
  - AC asalu pani cheyyatledu sir repe technician ni pampinchandi
- kind: day
  now: 2026-09-18T09:15
  expect: 2026-09-18T09:16/2026-09-18T22:00
  say:
  - iyyala intlane unta anna parcel theeskoni randri
- kind: day
  now: 2026-12-30T11:10
  expect: 2027-01-01T07:00/2027-01-01T22:00
  say:
  - aa ellundiki book cheseyandi madam slot
- kind: delay
  now: 2026-09-16T23:30
  expect: 2026-09-17T00:15
  say:
  - oka nalabhai aidu nimishala tarvata cheyyandi train diguthanu
- kind: delay
  expect: 2026-09-23T07:00/2026-09-23T22:00
  say:
  - vaaram rojula taruvata call cheyyandi appudu cheptha
- kind: delay
  now: 2026-09-30T16:00
  expect: 2026-10-03T07:00/2026-10-03T22:00
  say:
  - moodu rojula tarvatha cheyyandi amount sardutha
- kind: fraction
  expect: 2026-09-16T16:30
  say:
  - naalugunnaraki call cheyyandi class aipothundi
- kind: fraction
  expect: 2026-09-18T13:30
  say:
  - ellundi ontigantannaraki randi office daggariki
- kind: mixed
  expect: 2026-09-17T10:30
  say:
  - repu morning 10:30 ki call cheyyandi
- kind: mixed
  expect: 2026-09-21T18:00
  say:
  - monday sayantram six ki aithe best andi
- kind: negation
  expect: 2026-09-18T07:00/2026-09-18T22:00
  say:
  - repu kudaradu andi ellundi chudandi
- kind: negation
  expect: 2026-09-19T07:00/2026-09-19T22:00
  say:
  - ivala cheyyakandi sanivaram cheyyandi
- kind: no time
  expect: fallback
  say:
  - babu okate edusthunnadu gattiga cheppandi
  - naaku refund ivvali meeru adi cheppandi
  - EMI moodu vela aidu vandalu kada andi
  - maadi Mylavaram andi Gannavaram kaadu
- kind: part
  expect: 2026-09-16T19:00/2026-09-17T04:00
  say:
  - ee roju raatriki cheyyandi maa vaaru untaru
- kind: part
  now: 2026-09-16T23:30
  expect: 2026-09-17T04:00/2026-09-17T12:00
  say:
  - repu udayam matladukundam andi
- kind: part
  expect: 2026-09-18T15:00/2026-09-18T21:00
  say:
  - ellundi sayankalam veelu avuthundi andi naaku
- kind: past only
  now: 2026-09-20T12:30
  expect: fallback
  say:
  - rendu rojula kritham message vachindi naaku
- kind: past only
  expect: fallback
  say:
  - poyina sukravaram order pettanu sir
- kind: past then future
  expect: 2026-09-17T07:00/2026-09-17T22:00
  say:
  - ninna kuda rendu saarlu chesaru meeru, repu cheyyandi kadathanu
- kind: past then future
  expect: 2026-09-19T07:00/2026-09-19T22:00
  say:
  - monna somavaram vachanu doctor leru malli sanivaram vasthanu
- kind: period
  expect: 2026-09-21T07:00/2026-09-27T22:00
  say:
  - vache vaaram cheyyandi andi appudu decide chestham
- kind: period
  now: 2026-12-30T11:10
  expect: 2027-01-01T07:00/2027-01-31T22:00
  say:
  - policy gurinchi vache nelalo matladudam
- kind: range
  expect: 2026-09-16T18:00
  say:
  - sayantram aaru edu madhyalo delivery ivvandi
- kind: spelling
  expect: 2026-09-18T09:00
  say:
  - elundi podhuna 9 gantlaki osta
- kind: spelling
  now: 2026-12-30T11:10
  expect: 2026-12-31T15:00
  say:
  - reepu madyanam muudu gantalaki cheyandi
- kind: vague
  expect: fallback
  say:
  - dasara ayyaka chuddam lendi
  - thondarlone clear chestha madam
  - panta dabbulu vachina ventane kattestham ayya
- kind: weekday
  expect: 2026-09-19T07:00/2026-09-19T22:00
  say:
  - ee sanivaram site chudadaniki family tho vastham
- kind: weekday
  expect: 2026-09-20T10:00
  say:
  - aadivaram podduna 10 ki randi andaram intlone untam
- kind: weekday
  expect: 2026-09-22T07:00/2026-09-22T22:00
  say:
  - vache mangalavaram branch ki vachi kadathanu

channel:
- expect: none
  say:
  - Vaalle aalochinchukoni manaki phone chestham annaru
  - naaku inkosari phone cheyyoddu
  - Sare andi untanu, namaskaram
  - Inka meeku call cheyyamu sir, kshaminchandi
- expect: phone
  say:
  - Meeru cheyyakkarledu andi, meme meeku call chestham
  - Bill gurinchi maa team nunchi meeku call vasthundi
  - Oka ganta tarvata nene meeku chesthanu phone
  - Repu mimmalni phone lo sampradistamu
  - Maa manager garu meeku sayantram phone chestharu
  - Quotation gurinchi matladadaniki sukravaram meeku call chestanu
- expect: task
  say:
  - statement pampistha anna fikar cheyyaku
  - Mee complaint ni senior team ki forward chesthanu
  - Brochure meeku WhatsApp lo pampisthanu
  - Stock undo ledo godown lo kanukkuntanu
  - Mee phone number records lo marusthanu
  - Repatiki invoice mail chestham sir

guard:
- kind: across turns
  turns:
  - voice: "Ye time ayithe meeku veelu?"
  - caller: sayantram 5 ki
  - voice: "Ye roju andi?"
  - caller: somavaram
  booked: [Monday 5 pm]
- kind: across turns
  turns:
  - voice: "Ye roju vastharu andi?"
  - caller: sukravaram
  - voice: "Udayama, sayantrama?"
  - caller: udayam
  - voice: Time cheppandi
  - caller: padinnara
  booked: [2026-09-18T10:30:00]
- kind: across turns
  now: 2026-09-16T23:30
  turns:
  - caller: hello aa repu
  - caller: podduna
  - caller: tommidiki cheyyandi
  booked: [repu udayam 9 ki]
- kind: agreed
  turns:
  - voice: "Repu sayantram edintiki phone cheyyochha?"
  - caller: sarle atlane cheyyundri
  booked: [repu sayantram 7 gantalaki]
- kind: agreed
  now: 2026-12-30T11:10
  turns:
  - voice: "January 2 na udayam 11 ki matladudama andi?"
  - caller: tappakunda andi
  booked: [2027-01-02T05:30:00Z]
- kind: agreed
  turns:
  - voice: "Ellundi madhyahnam moodintiki maa executive vaste parleda?"
  - caller: aa sare rammanandi
  booked: [ellundi madhyahnam 3 ki]
- kind: backchannel
  turns:
  - voice: "Sanivaram udayam 10 ki site visit pettana?"
  - caller: chuddam lendi
  refused: [2026-09-19T10:00:00]
- kind: backchannel
  turns:
  - voice: "Repu 4 ki call cheyyamantara?"
  - caller: hmm
  refused: [tomorrow 4 pm]
- kind: corrected
  now: 2026-09-30T16:00
  turns:
  - caller: repu madhyanam 2 ki pampandi
  - voice: Alage sir
  - caller: sorry andi ellundiki marchandi time ade
  booked: [2026-10-02T08:30:00Z]
- kind: corrected
  turns:
  - caller: sayantram 6 ki cheyyandi
  - caller: aagandi 6 ki gym lo unta raatri 8 ki cheyyandi
  booked: [today 8 pm]
- kind: counter offer
  now: 2026-09-20T12:30
  turns:
  - voice: "Ivala sayantram delivery cheyyamantara?"
  - caller: ivala undamu andi ellundi podduna 9 ki thendi
  booked: [2026-09-22T09:00:00+05:30]
- kind: counter offer
  turns:
  - voice: "Repu 4 ki call cheyyamantara?"
  - caller: repu oddu ellundi 4 ki chey
  booked: [ellundi 4 gantalaki]
- kind: declined
  turns:
  - voice: "Repu sayantram 6 ki malli call cheyyana?"
  - caller: avasaram ledu naaku interest ledu
  refused: [repu sayantram 6 ki]
- kind: excluded
  now: 2026-12-30T11:10
  turns:
  - caller: repu cheyyandi kaani podduna vaddu
  refused: [2026-12-31T09:00:00+05:30]
- kind: excluded
  turns:
  - caller: 6 varaku busy andi meetings unnayi
  refused: [2026-09-16T16:00:00]
- kind: invented day
  turns:
  - caller: sanivaram 4 ki vasthamu site ki
  refused: [Sunday 4 pm]
- kind: invented day
  turns:
  - voice: "Ye date ki kadatharu?"
  - caller: iravai moodo tareeku
  refused: [2026-09-26T11:00:00+05:30]
- kind: invented time
  turns:
  - caller: oka iravai nimishalu aagi cheyyandi
  refused: [in 2 hours]
- kind: invented time
  turns:
  - caller: ellundi sayantram 6 tarvate cheyyandi
  refused: [ellundi udayam 11 ki]
- kind: named
  turns:
  - voice: "Namaskaram andi, loan gurinchi matladacha?"
  - caller: pani lo unna ellundi udayam cheyyandi
  booked: [2026-09-18T10:00:00]
- kind: named
  turns:
  - voice: "Delivery eppudu kavali sir?"
  - caller: repu afternoon 2 ki theesukurandi
  booked: [repu madhyahnam 2 gantalaki]
- kind: named
  now: 2026-12-30T11:10
  turns:
  - caller: ellundi podduna pavu thakkuva padiki vasthanu
  booked: [2027-01-01T09:45:00+05:30]
- kind: no time
  turns:
  - voice: "Entha kattagalaru sir?"
  - caller: aidu velu kadatha
  refused: [2026-09-16T17:00:00+05:30]
- kind: no time
  turns:
  - voice: "Eppudu call cheyyamantaru?"
  - caller: meeku kudirinappudu cheyyandi
  refused: [tomorrow 11:00]
- kind: past mention
  turns:
  - voice: "Payment chesara sir?"
  - caller: podduna tommidike kattesina
  refused: [tomorrow 9 am]
- kind: past mention
  turns:
  - caller: ninna sayantram 5 ki call chesanu meeku
  refused: [tomorrow 5 pm]
- kind: second option
  turns:
  - voice: "Somavaram 11 ki leda mangalavaram 3 ki, edi better andi?"
  - caller: modatide better
  booked: [2026-09-21T11:00:00]
- kind: superseded
  turns:
  - voice: "Somavaram udayam 9 ki ok na andi?"
  - caller: roju ok kaani madhyahnam pettandi
  refused: [Monday 9 am]
- kind: superseded
  turns:
  - caller: ivala sayantram 6 ki thendi ledu ledu repu udayam thendi
  refused: [2026-09-16T18:00:00+05:30]
- kind: with distractor
  now: 2026-09-18T09:15
  turns:
  - caller: somavaram moodintiki cheyyandi
  - voice: "Mee order number cheppagalara?"
  - caller: oka nimisham
  - caller: 58214 andi
  booked: [Monday 3 pm]
- kind: with distractor
  now: 2026-09-18T09:15
  turns:
  - caller: good morning sir ninnane documents pampanu, ivala sayantram 6 ki cheyyandi
  booked: [today 6 pm]
- kind: wrong zone or year
  turns:
  - caller: sukravaram sayantram naalugintiki vasthanu
  refused: [2025-09-18T16:00:00+05:30]

entity:
- kind: code
  turns:
  - caller: loan reference number LN56032 sir
  - voice: Thanks andi, check chesthunnanu
  - caller: sare
  heard: [code LN56032]
  confirmed: [false]
- kind: email
  turns:
  - caller: mail id naresh naalugu edu at example dot com ki pampandi
  - voice: "naresh47 at example dot com, antena sir?"
  - caller: avunu sir
  heard: [email naresh47@example.com]
  confirmed: [true]
- kind: misheard
  turns:
  - caller: ticket number B D three one six four
  - voice: "PD3164 aa andi?"
  - caller: kaadu kaadu B D moodu okati aaru naalugu
  - voice: "BD3164, avuna?"
  - caller: avunu ade
  heard: [code BD3164, code BD3164]
  confirmed: [false, true]
- kind: none
  turns:
  - voice: "Entha kadatharu sir?"
  - caller: 12500 kadatha migathadi tarvata
  - voice: "12500 rupayalu, antena?"
  - caller: avunu
  heard: []
  confirmed: []
- kind: none
  turns:
  - voice: "Enni kavali andi?"
  - caller: iravai aidu bastalu cement, rendu vandala yabhai itukalu
  - voice: "25 bastalu, 250 itukalu, antena?"
  - caller: anthe andi
  heard: []
  confirmed: []
- kind: phone
  turns:
  - caller: number raasko anna thombai moodu yabhai rendu nalabhai edu paddenimidi aravai
  - voice: "9352471860 kada andi?"
  - caller: avnu anna
  heard: [phone 9352471860]
  confirmed: [true]

calls:
- kind: declined offer
  turns:
  - voice: Personal loan offer undi andi meeku
  - caller: naaku avasaram ledu
  - voice: "Pony vache somavaram okasari call cheyyamantara?"
  - caller: vaddandi asalu cheyyoddu
  - voice: Sare andi, mee samayaniki dhanyavadalu
  follow_ups: []
  unbooked: 0
- kind: nothing promised
  turns:
  - voice: Mee EMI pending ani chupisthondi sir
  - caller: ninna raatre kattesanu chudandi
  - voice: Avunu sir, payment vachindi. Ibbandi pettinanduku sorry
  - caller: parledu malli cheyyakandi
  - tool: follow up avasaram ledu
  - voice: Sare sir, inka call cheyyamu
  follow_ups: []
  unbooked: 0
- kind: one
  turns:
  - voice: Namaskaram andi, Godavari Finance nunchi matladuthunnanu
  - caller: polam lo unna andi repu sayantram aidu gantalaki cheyyandi
  - tool: repu sayantram 5 ki customer ki call chesthanu
  - voice: Alage andi, repu sayantram 5 ki meeku call chesthanu
  - caller: manchidi
  follow_ups: [phone 2026-09-17T17:00]
  unbooked: 0
- kind: promised without tool
  turns:
  - voice: "Course details gurinchi eppudu matladudam andi?"
  - caller: sanivaram sayantram 5 ki cheyyandi
  - tool: sanivaram sayantram 5 ki call chesthanu
  - voice: Sanivaram sayantram 5 ki meeku call chesthanu
  - caller: fees entha untundi
  - voice: Fee structure meeku WhatsApp lo pampisthanu
  - caller: sare madam
  follow_ups: [phone 2026-09-19T17:00]
  unbooked: 1
- kind: refused and forgotten
  turns:
  - voice: Mee order gurinchi matladali andi
  - caller: repu cheyyakandi hospital lo untanu
  - tool: call the customer tomorrow at 11 am
  - voice: Repu udayam 11 ki meeku phone chesthanu
  - caller: hello hello vinipisthunda
  follow_ups: []
  unbooked: 1
- kind: two commitments
  turns:
  - voice: "2BHK gurinchi inkemaina kavala sir?"
  - caller: price list ivala sayantram pampandi, sanivaram 11 ki naaku call cheyyandi
  - tool: ivala sayantram price list pampisthanu, sanivaram 11 ki meeku call chesthanu
  - voice: Ivala sayantram price list pampisthanu, sanivaram 11 ki meeku call chesthanu
  - caller: sare andi
  follow_ups: [task 2026-09-16T15:00/2026-09-16T21:00, phone 2026-09-19T11:00]
  unbooked: 0
