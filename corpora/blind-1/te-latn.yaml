format: 1
variety: te-latn
now: 2026-11-05T15:10   # Thursday

due:
- expect: 2026-11-05T15:15
  say:
  - signal daggara unna aidu nimishallo cheyyandi
  - oka 5 mins aagi call chey bro
- expect: 2026-11-05T15:25
  say:
  - pavu gantalo malli cheyandi
  - padihenu nimishala tarvata call cheyyandi madam
- expect: 2026-11-05T15:40
  say:
  - oka araganta aagi cheyyandi sir
  - kasepatlo call cheyyandi
- expect: 2026-11-05T16:10
  say:
  - inko ganta tharuvatha cheyyi anna
  - oka gantalo technician ni pampandi
- expect: 2026-11-05T17:10
  say:
  - meeting lo unna rendu gantala tarvata try cheyyandi
- expect: 2026-11-05T15:10
  say:
  - ventane ippude call cheyyandi naaku
- expect: 2026-11-05T18:00
  say:
  - ivvala sayantram matladukundam
  - eeroju evening call cheyyandi andi
  - aarintiki cheyyandi
- expect: 2026-11-05T21:00
  say:
  - tommidintiki call cheyyandi
  - ee roju ratri 9 ki cheyandi shop moosesi vastanu
- expect: 2026-11-05T19:00
  say:
  - guruvaram sayantram edu gantalaki pettandi
  - 7 datina tarvata call cheyyandi
- expect: 2026-11-06T00:00
  say:
  - ee ratri pannendu gantalaki cab kavali
- expect: 2026-11-06T11:00
  say:
  - repu okasari call cheyyandi
  - ivala vaddu repu delivery ivvandi
  - repu padakondintiki vastanandi
- expect: 2026-11-06T14:00
  say:
  - repu madhyanam cheyyandi sir
  - repu lunch tarvata randi
  - repu rendu nunchi nalugu madhyalo intlone unta appudu randi
- expect: 2026-11-06T08:30
  say:
  - repu podduna enimidinnaraki sample teesukellandi
  - repu 8:30 ki auto pampandi
  - repu udayam 8.30ki school daggara kalustanu
- expect: 2026-11-06T07:00
  say:
  - repu early morning cheyyandi
  - repu poddunne yedintiki randi
- expect: 2026-11-07T15:00
  say:
  - ellundi moodintiki showroom ki vastam
  - sanivaram madhyahnam 3 gantalaki rendu slots kavali
  - repu moodintiki cheyyandi kaadu kaadu ellundi cheyyandi
  - monna kuda ilage annaru ellundi 3ki pakka pampandi
- expect: 2026-11-07T20:00
  say:
  - ellundi ratri call cheyyandi nanna untaru
  - shanivaram night cheyyandi
- expect: 2026-11-08T11:00
  say:
  - aadivaram vachi chustanu
  - moodu rojula tarvata phone cheyyandi
  - moodu nalugu rojullo kattestanu
- expect: 2026-11-09T16:20
  say:
  - somavaram sayantram nalugu gantala iravai nimishalaki pettandi
  - vache somavaram 4:20 ki slot ivvandi
- expect: 2026-11-10T10:00
  say:
  - mangalavaram udayam bank ki vastanu
  - somavaram kudaradu mangalavaram podduna cheyyandi
  - mangalavaram 9 ki kaadu 10 ki pettandi
- expect: 2026-11-12T10:30
  say:
  - guruvaram udayam padinnaraki kavali
- expect: 2026-11-13T17:00
  say:
  - next sukravaram aidintiki cheyyandi
  - 13va tedi sayantram 5 ki randi
- expect: 2026-11-19T11:00
  say:
  - rendu varala tarvata call cheyyandi
  - 19 tareekuna EMI 4500 kadatanu
- expect: 2026-12-02T11:00
  say:
  - rendo tariku cheyyandi sir
  - december 2na admission ki vastam
- expect: 2027-01-12T11:00
  say:
  - january 12 na malli adagandi
- expect: 2026-11-06T12:00/2026-11-06T13:00
  say:
  - repu onti ganta lopu cylinder pampandi
- expect: 2026-11-10T00:00/2026-11-10T23:59
  say:
  - mangalavaram kalla report ivvandi
  - budhavaram kante munde pampandi
- expect: 2026-11-07T07:00/2026-11-08T22:00
  say:
  - ee weekend lo call cheyyandi
- expect: 2026-12-01T07:00/2026-12-31T22:00
  say:
  - vache nela cheyyandi andi
- expect: 2026-11-21T07:00/2026-11-30T22:00
  say:
  - nelakharuki kadatanu sir
- expect: 2026-11-06T19:30
  say:
  - repu udayam 9 gantalaki EST lo call cheyyandi
- expect: 2026-11-06T10:40/2026-11-06T12:00
  now: 2026-11-06T10:40
  say:
  - ee roju udayam call cheyyandi
- expect: 2026-11-07T16:00
  now: 2026-11-06T02:15
  say:
  - repu sayantram nalugintiki cheyyandi
- expect: 2026-11-05T16:40
  say:
  - gantannara tarvata cheyyandi class lo unna
  - ivala 4:40 ki cheyyandi
- expect: 2026-11-06T18:00
  say:
  - repu sayantram cheddam kadaa
  - repu saayantram aaru gantala tarvata cheyyandi
  - anna nenu ippudu site meeda unna repu evening chesthe anni details cheptha
- expect: 2026-11-07T02:00
  say:
  - repu ratri rendintiki station ki cab pampandi
- expect: 2026-11-11T12:30
  say:
  - budhavaram pannendunnaraki vastanu
  - 11/11/2026 madhyahnam 12:30 ki pettandi
- expect: 2026-11-08T16:15
  say:
  - adivaram nalugumbavuki randi
  - aadivaaram sumaru 4:15 ki vastam
- expect: fallback
  say:
  - tarvata cheyyandi
  - eppudaina parledu mee ishtam
  - loan sanction ayyaka matladadam
  - ammayi pelli ayipoyaka cheyyandi
  - ninna ratri payment chesanu
  - ippudu driving lo unnanu
  - ivala udayam padintiki cheyyandi
  - february 30 na randi
  - aadivaram call cheyyoddu
  - rate konchem ekkuva undi andi

quiet:
- good morning andi cheppandi
- maadi gannavaram daggara
- aaru vandala yabhai rupayalu ichanu
- moodu packetlu paalu kavali
- naa number 9989124076 andi
- rendo option bagundi
- naa peru sandhya andi
- ee pani meere cheyyali
- door number 4-12 gandhi nagar
- nenu vaari abbayini matladutunna

channel:
- expect: phone
  say:
  - nenu meeku ellundi call chestanu
  - maa team nunchi okaru meeku phone chestaru
  - naaku 7 tarvata call cheyyandi
  - customer ki somavaram call back cheyyali
  - report gurinchi doctor garu meeku call chestaru
  - kasepatlo malli meeku chesta call
  - renewal kosam vache varam meeku phone chestamu andi
- expect: task
  say:
  - invoice mee mail ki pampistanu
  - courier vallaki call chesi adugutanu
  - stock undo ledo check cheyyali
  - mee address system lo update chestam
  - payment link SMS chestanu
  - complaint ni supervisor ki forward cheyyali
  - edo okati chestanu lendi
- expect: none
  say:
  - malli naaku call cheyyakandi
  - follow up avasaram ledu
  - customer valle manaki call chestaru
  - call chesinanduku thanks andi
  - ee number ki inka phone cheyyoddu
  - call back akkarledu

guard:
- turns:
  - voice: "Service ki enni gantalaki teesukostaru?"
  - caller: padi
  - voice: "Ye roju andi?"
  - caller: somavaram
  booked: [2026-11-09T10:00]
  refused: [2026-11-06T10:00, Monday 11:00]
- turns:
  - caller: naaku call cheyyandi
  - caller: ante ellundi
  - caller: sayantram
  - caller: aarunnaraki
  booked: [ellundi sayantram 6:30 ki]
  refused: [2026-11-05T18:30, Saturday 18:00]
- turns:
  - caller: mangalavaram 2 ki demo pettandi
  - caller: sorry sorry 2 kaadu 4 ki
  booked: ["2026-11-10T16:00+05:30"]
  refused: [Tuesday 14:00]
- turns:
  - voice: "Repu madhyahnam pannendu gantalaki delivery ivvocha?"
  - caller: repu vaddandi ellundi ade time ki ivvandi
  booked: [Saturday 12:00]
  refused: [tomorrow 12:00, Saturday 15:00]
- turns:
  - voice: "Budhavaram sayantram aidu gantalaki counselling pettamantara?"
  - caller: super andi pettesseyandi
  booked: [Wednesday 17:00, budhavaram 5 ki]
  refused: [2026-11-11T18:00]
- turns:
  - voice: "Would Monday at two suit you?"
  - caller: sare andi alage
  booked: [2026-11-09T14:00]
  refused: [2026-11-16T14:00, "2026-11-09T14:00:00Z"]
- turns:
  - voice: "Repu 11 ki undi, leda repu 4 ki undi. Edi kavali?"
  - caller: modatidi ivvandi
  booked: [tomorrow 11:00]
  refused: [tomorrow 16:00]
- turns:
  - voice: "Sanivaram 10 ki na leka aadivaram 3 ki na?"
  - caller: aadivarame better andi
  booked: [Sunday 15:00]
  refused: [Saturday 10:00, Saturday 15:00]
- turns:
  - voice: "Somavaram 12 ki vastara leda mangalavaram 5 ki vastara?"
  - caller: haa avunu
  booked: []
  refused: [Monday 12:00, Tuesday 17:00]
- turns:
  - caller: repu 3 ki appointment dorukutunda
  - voice: "Moodintiki khali ledandi. Repu aidunnaraki ok na?"
  - caller: sare ade ivvandi
  booked: [2026-11-06T17:30]
  refused: [2026-11-06T15:00]
- turns:
  - voice: "Sanivaram podduna tommidiki plumber ni pampala?"
  - caller: sanivaram memu oorikeltunnam intlo evaru undaru
  booked: []
  refused: [2026-11-07T09:00]
- turns:
  - voice: "Repu sayantram 4 ki mee policy gurinchi matladocha?"
  - caller: hello aa cheppandi
  booked: []
  refused: [tomorrow 16:00]
- turns:
  - voice: "Mangalavaram 11 ki test drive pettana?"
  - caller: chuddam andi intlo adagali
  booked: []
  refused: [2026-11-10T11:00]
- turns:
  - caller: repu podduna 9 ki pickup pettandi
  - voice: "Payment cash aa andi?"
  - caller: ledu ledu UPI chestanu
  booked: [repu udayam tommidi gantalaki]
  refused: [tomorrow 21:00]
- turns:
  - caller: poyina somavaram 11 ki vachanu doctor leru
  - voice: "Kshaminchandi. Malli eppudu vastaru?"
  - caller: budhavaram 6 ki vastanu
  booked: [Wednesday 18:00]
  refused: [Monday 11:00, Wednesday 11:00]
- turns:
  - caller: ellundi onti gantaki parcel teesukurandi
  - voice: Mee flat number cheppandi.
  - caller: 405 andi nalugo floor
  booked: [2026-11-07T13:00]
  refused: [2026-11-07T16:05, 2026-11-07T16:00]
- turns:
  - caller: good evening andi gold loan vaddi entha
  - voice: Tommidi shatam andi.
  - caller: ok thanks
  booked: []
  refused: [2026-11-05T18:00, tomorrow 09:00]
- turns:
  - caller: repu sayantram 5 varaku busy andi repu 5 tarvata cheyyandi
  booked: [tomorrow 18:00]
  refused: [tomorrow 15:00, 2026-11-06T11:00]
- turns:
  - caller: somavaram 2 nunchi 5 madhyalo eppudaina randi
  booked: [Monday 14:30, 2026-11-09T16:00]
  refused: [Monday 18:00, Tuesday 15:00]
- turns:
  - caller: 18va tedi naaku veelu avutundi
  - voice: Time cheppandi.
  - caller: aa roju udayam padakondunnaraki pettandi
  booked: [2026-11-18T11:30]
  refused: [2025-11-18T11:30, tomorrow 11:30]
- turns:
  - caller: 6 ki cheyyandi call
  booked: [2026-11-05T18:00]
  refused: [2026-11-06T18:00]
- turns:
  - caller: iravai aidu nimishallo call cheyyandi
  booked: [2026-11-05T15:35, in 25 minutes]
  refused: [2026-11-05T15:30]
- turns:
  - caller: aadivaram madhyahnam moodintiki site ki vastanu
  booked: [2026-11-08, Sunday afternoon]
  refused: [2026-11-07, Sunday morning]
- turns:
  - caller: repu daadapu 4 ki vastanu
  - voice: Sare andi, reports teesukurandi.
  - caller: hmm
  booked: [tomorrow 16:10]
  refused: [tomorrow 16:45]

entity:
- turns:
  - caller: naa number tommidi tommidi enimidi tommidi okati rendu nalugu sunna edu aaru
  - voice: "9989124076, correct aa andi?"
  - caller: avunandi
  heard: [phone 9989124076]
  confirmed: [true]
- turns:
  - caller: mobile aaru moodu double sunna aidu nalugu double edu okati enimidi
  - voice: "Mee number 6300547718 kada?"
  - caller: haa correct
  heard: [phone 6300547718]
  confirmed: [true]
- turns:
  - caller: 91770 48352 ki cheyyandi
  - voice: "9177048325 ena andi?"
  - caller: kaadu tappu chepparu
  heard: [phone 9177048352]
  confirmed: [false]
- turns:
  - caller: mail id kiran dot m at the rate example dot com andi
  - voice: "kiran.m@example.com, anthe na?"
  - caller: avunu anthe
  heard: [email kiran.m@example.com]
  confirmed: [true]
- turns:
  - caller: naa email padma at example dot com
  - voice: "Sare andi. Inkemaina kavala?"
  - caller: ledu
  heard: [email padma@example.com]
  confirmed: [false]
- turns:
  - caller: complaint code R S aidu rendu tommidi moodu
  - voice: "RS5293, avuna?"
  - caller: avunu sir
  heard: [code RS5293]
  confirmed: [true]
- turns:
  - caller: naa phone number 7995163402
  - voice: "7995163420 aa andi?"
  - caller: kaadandi 7995163402
  - voice: "7995163402, ippudu correct aa?"
  - caller: avunu
  heard: [phone 7995163402, phone 7995163402]
  confirmed: [false, true]
- turns:
  - caller: order code HD7741 andi
  - voice: "HD7714, correct aa?"
  - caller: avunu
  heard: [code HD7741]
  confirmed: [false]

calls:
- turns:
  - caller: somavaram podduna call cheyyandi
  - tool: somavaram udayam 10 ki customer ki call cheyyali
  - voice: Somavaram padintiki meeku call chestanu. Brochure kuda WhatsApp lo pampistanu.
  follow_ups: [phone 2026-11-09T10:00]
  unbooked: 1
- turns:
  - caller: counter lo unna padi nimishallo call cheyyandi
  - tool: padi nimishallo customer ki call cheyyali
  - voice: Sare, padi nimishallo meeku call chestanu.
  follow_ups: [phone 2026-11-05T15:20]
  unbooked: 0
- turns:
  - caller: naaku loan statement kavali
  - tool: customer ki loan statement pampali
  - voice: Loan statement meeku pampistanu andi.
  follow_ups: [task 2026-11-06T11:00]
  unbooked: 0
- turns:
  - caller: ellundi 4 ki call cheyyandi
  - tool: repu 4 ki customer ki call cheyyali
  - tool: ellundi 4 ki customer ki call cheyyali
  - voice: Ellundi nalugintiki meeku call chestamu.
  follow_ups: [phone 2026-11-07T16:00]
  unbooked: 0
- turns:
  - caller: meeku time unnappudu call cheyyandi
  - tool: mangalavaram 3 ki customer ki call cheyyali
  follow_ups: []
  unbooked: 1
- turns:
  - caller: avasaram aithe nene call chestanu
  - tool: customer valle manaki call chestaru
  - voice: Sare andi, call chesinanduku dhanyavadalu.
  follow_ups: []
  unbooked: 0
- turns:
  - caller: naaku call cheyyandi repu
  - voice: "Enni gantalaki andi?"
  - caller: aidu
  - tool: customer ki call back cheyyali
  - voice: Repu aidintiki meeku call chestanu.
  follow_ups: [phone 2026-11-06T17:00]
  unbooked: 0
- turns:
  - caller: refund inka raledu andi
  - voice: Mee refund status check chestanu. Maa manager meeku call chestaru.
  - caller: sare
  follow_ups: []
  unbooked: 2
- turns:
  - caller: repu 12 ki quotation pampandi tarvata mangalavaram 6 ki naaku call cheyyandi
  - tool: repu 12 ki quotation pampali mariyu mangalavaram 6 ki customer ki call cheyyali
  follow_ups: [task 2026-11-06T12:00, phone 2026-11-10T18:00]
  unbooked: 0
- turns:
  - caller: sanivaram 11 ki call cheyyandi
  - tool: sanivaram 11 ki customer ki call cheyyali
  - caller: aagandi sanivaram kudaradu aadivaram 11 ki cheyyandi
  - tool: aadivaram 11 ki customer ki call cheyyali
  - voice: Aadivaram padakondintiki meeku call chestanu.
  follow_ups: [phone 2026-11-08T11:00]
  unbooked: 0
