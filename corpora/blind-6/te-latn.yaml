format: 1
variety: te-latn
now: 2027-06-14T13:15   # a Monday

due:
- expect: 2027-06-14T13:20
  say:
  - lift lo unna oka aidu nimishallo cheyandi
  - 5 nimshalu aagi call chey bro
- expect: 2027-06-14T13:45
  say:
  - aragantalo cheyyandi order id vetiki pedta
  - konchem sepu aagi cheyandi madam
  - muppai nimishala tarvatha try cheyandi
- expect: 2027-06-14T14:15
  say:
  - doctor daggara unnanu inko gantalo cheyandi
  - oka ganta aagi cheyyi anna
- expect: 2027-06-14T15:45
  say:
  - rendunnara gantallo hotel ki vastham appudu cheyandi
- expect: 2027-06-14T13:15
  say:
  - regulator leak avtundi ippude call cheyinchandi
- expect: 2027-06-14T14:00
  say:
  - lunch ayyaka cheyandi sir
- expect: 2027-06-14T18:00
  say:
  - ivala sayantram cheyandi refund gurinchi
  - eeroju evening call cheyyandi
- expect: 2027-06-14T20:00
  say:
  - ee roju ratri cheyandi office nunchi vachestha
  - enimidintiki cheyandi
- expect: 2027-06-14T16:30
  say:
  - nalugunnaraki tanker pampandi
  - ivvala 4.30 ki clinic ki vasta
- expect: 2027-06-14T17:00
  say:
  - sayantram aidu tarvata cheyandi
  - 5 nunchi 7 madhyalo intlone unta
- expect: 2027-06-14T17:00/2027-06-14T18:00
  say:
  - ivala sayantram 6 lopu cylinder ravali
- expect: 2027-06-14T21:15
  say:
  - ratri tommidimbavuki cheyandi
- expect: 2027-06-15T11:00
  say:
  - repu pickup pettandi shoes pack chesi unchuta
  - ivala vaddu andi repu cheyandi
  - ninna call chesa evaru ettaledu repu meere cheyandi
  - repu padakondintiki cheyyandi
- expect: 2027-06-15T10:00
  say:
  - repu poddunna meter reading ki randi
  - repu morning cheyandi na
- expect: 2027-06-15T09:45
  say:
  - repu udayam pavu takkuva padiki cheyandi
  - repu 9:45 ki scaling ki vastanu
- expect: 2027-06-15T14:00
  say:
  - repu madyanam cheyyundri
  - repu rendu gantala tarvata cheyandi
- expect: 2027-06-15T18:00
  say:
  - repu aidintiki ledu ledu aarintiki pettandi
  - 3 rooms kavali repu sayankalam call cheyandi
- expect: 2027-06-15T07:00
  say:
  - repu early morning water vadilinappudu cheyandi
- expect: 2027-06-16T02:00
  say:
  - repu ratri rendintiki flight digutanu appudu cab pampandi
- expect: 2027-06-16T11:00
  say:
  - yellundi cheyandi folio number teesi pedata
  - rendu moodu rojullo cheyandi
  - budhavaram raagalara
- expect: 2027-06-16T15:30
  say:
  - ellundi moodunnaraki filling ki vasta
  - repu 3:30 ki sorry repu kaadu ellundi
- expect: 2027-06-17T19:00
  say:
  - guruvaram edintiki appointment ivvandi
  - thursday sayantram 7ki cheyandi
- expect: 2027-06-17
  say:
  - guruvaram kalla replacement pampandi
- expect: 2027-06-18T12:00
  say:
  - sukravaram pannendu gantalaki check in chestham
- expect: 2027-06-18T10:20
  say:
  - ee shukravaram podduna padi iravai ki cheyandi
- expect: 2027-06-18T11:00
  say:
  - nalugu rojula taruvatha cheyandi
  - vache sukravaram pipe line check cheyandi
- expect: 2027-06-19T13:00
  say:
  - sanivaram ontigantaki randi
- expect: 2027-06-19T07:00/2027-06-20T22:00
  say:
  - weekend lo cheyandi maa husband kuda untaru
- expect: 2027-06-20T20:00
  say:
  - aadivaram raatri maatladadam
- expect: 2027-06-21T10:00
  say:
  - somavaram udayam padi gantalaku braces check ki vasta
- expect: 2027-06-21T11:00
  say:
  - oka vaaram tarvata cheyandi NAV chusi chepta
- expect: 2027-06-21T07:00/2027-06-27T22:00
  say:
  - vache varam lo eppudaina cheyandi
- expect: 2027-06-24T16:00
  say:
  - next thursday nalugintiki pettandi
  - 24 va tareekhu sayantram 4 ki
- expect: 2027-06-21T07:00/2027-06-30T22:00
  say:
  - ee nela chivarlo cheyandi lumpsum vestanu
- expect: 2027-07-10T11:00
  say:
  - pado tarikhu na cheyandi
  - july 10 na hall booking gurinchi cheyandi
- expect: 2027-07-01T07:00/2027-07-07T22:00
  say:
  - july modati varam lo SIP start cheddam
- expect: 2027-06-15T16:30
  say:
  - repu dubai time madhyanam 3 ki cheyandi
- expect: 2027-06-15T09:00
  now: 2027-06-14T21:40
  say:
  - tommidintiki cheyandi
- expect: 2027-06-18T17:00
  now: 2027-06-18T09:30
  say:
  - sukravaram aidu gantalaki vastanu
- expect: 2027-06-14T13:55
  say:
  - nalabhai nimishallo intiki cherukunta appudu cheyandi
- expect: 2027-06-14T17:15
  say:
  - naalugu gantallo cheyandi parcel appatiki vastadi
- expect: 2027-06-14T14:30
  say:
  - ivala madhyahnam rendunnaraku cheyyandi
- expect: 2027-06-15T12:30
  say:
  - repu pannendunnaraki room vacate chestham
- expect: 2027-06-16T08:00
  say:
  - ellundi poddugala enmidi gantlaku randi
- expect: 2027-06-19T18:00
  say:
  - shanivaram saayantram nominee form teeskelladaniki randi
- expect: 2027-06-22T11:00
  say:
  - mangalavaram 22na cheyandi
- expect: 2027-06-29T11:00
  say:
  - padihenu rojula tarvata checkup ki gurthu cheyandi
- expect: 2027-07-03T17:30
  say:
  - july 3rd sayantram aidunnaraki pettandi
- expect: fallback
  say:
  - meeku veelunnappudu cheyandi
  - bonus vachaka chuddam
  - tarvata cheyandi ippudu kudaradu
  - ninna ratri neellu raaledu
  - repu asalu call cheyakandi
  - june 31 na randi
  - ivala podduna 9 ki cheyandi
  - parcel warehouse ki cherina tarvata cheppandi
  - monna guruvaram return pettanu
  - eppudo okappudu cheyandi le

quiet:
- good afternoon andi naa parcel damage ayyindi
- maadi annavaram pakkana palletooru
- rendu pallu puchipoyayi
- room rent moodu vela aidu vandalu aa
- flat number 402 nalugo floor
- naa peru ganta srinivas
- rendo option ee bagundi large cap di
- 14 kg cylinder kavali 5 kg di kaadu
- nela meeda antha neelle pipe pagilindi
- vaari daggara naa folio details unnayi

channel:
- expect: phone
  say:
  - meeku ellundi call chestanu
  - maa manager meeku phone chestaru booking gurinchi
  - naaku 7 tarvata call cheyandi
  - customer ki callback cheyali
  - report raagane meeku phone chestham
  - maa billing team nunchi meeku call vastundi
  - patient ki call chesi appointment gurthu cheyali
- expect: task
  say:
  - capital gains statement mail chestanu
  - seller ki call chesi adugutanu
  - refund process cheyali
  - lab vallatho matladi denture status kanukkunta
  - location whatsapp lo pampistam
  - meter marchadaniki technician ni pampali
  - adi memu chusukuntam
- expect: none
  say:
  - malli naaku call cheyyoddu
  - follow up em avasaram ledu
  - customer ye manaki call chestaru
  - call chesinanduku thanks andi
  - kavalante nene meeku chesta meeru cheyakandi
  - callback akkarledu issue solve ayyindi

guard:
- turns:
  - caller: ellundi podduna cheyandi gas subsidy gurinchi adagali
  booked: [Wednesday 10:00, 2027-06-16T08:30, ellundi udayam]
  refused: [Wednesday 15:00, tomorrow 10:00, 2027-06-16T05:00]
- turns:
  - caller: mee istam andi eppudu kudirithe appudu cheyandi
  refused: [tomorrow 11:00, Thursday 16:00]
- turns:
  - caller: 2 shirts return cheyali okkoti 1130 rupayalu
  - voice: Karanam cheppagalara?
  - caller: size 40 adigithe 42 vachindi
  refused: [today 14:00, tomorrow 11:30]
- turns:
  - voice: Guruvaram padakondunnaraki cleaning pettamantara?
  - caller: ha sare pettandi
  booked: [Thursday 11:30, "2027-06-17T06:00:00Z"]
  refused: [Thursday 11:00, Wednesday 11:30]
- turns:
  - caller: sanivaram pampandi plumber ni
  - voice: Mee area edi?
  - caller: kukatpally road number 3
  - voice: Enni gantalaki pampali?
  - caller: aidu
  booked: [Saturday 17:00]
  refused: [Saturday 15:00, today 17:00]
- turns:
  - caller: budhavaram 4 ki vasta
  - voice: Budhavaram nalugu gantalaki, correct aa?
  - caller: ledu 4:45 cheyandi
  booked: [Wednesday 16:45]
  refused: [Wednesday 16:00, today 16:45]
- turns:
  - caller: repu sayantram aarunnaraki call cheyandi
  - voice: Alage andi.
  - caller: oh repu kaadu sukravaram ade time ki
  booked: [Friday 18:30]
  refused: [tomorrow 18:30, Friday 11:00]
- turns:
  - caller: guruvaram 9 ki cheyandi
  booked: [Thursday 09:00, Thursday 21:00]
  refused: [Thursday 09:30, Friday 09:00]
- turns:
  - caller: repu moodintiki pickup ki randi
  booked: [tomorrow 15:00, repu madhyanam 3 ki]
  refused: [2027-06-15T03:00, tomorrow 15:15, today 15:00]
- turns:
  - caller: podduna padinnaraki cheyandi
  booked: [tomorrow 10:30]
  refused: [2027-06-14T10:30, Wednesday 10:30, 2027-06-15T22:30]
- turns:
  - caller: sukravaram rojantha khali ne eppudaina cheyandi
  booked: [Friday 08:00, Friday 20:30, Friday afternoon]
  refused: [2027-06-18T04:30, Thursday 12:00]
- turns:
  - caller: ellundi daadapu nalugu gantalaki check in avtham
  booked: [Wednesday 16:00, Wednesday 16:15, Wednesday 15:50]
  refused: [Wednesday 16:45, Wednesday 15:00]
- turns:
  - caller: oka pavu gantalo cheyandi signal ledu ikkada
  booked: [2027-06-14T13:30, 2027-06-14T13:29, in 15 minutes]
  refused: [2027-06-14T13:45, 2027-06-14T14:15]
- turns:
  - caller: aadivaram ratri 8:15 ki cheyandi
  booked: [2027-06-20, Sunday night, Sunday 20:15]
  refused: [Sunday morning, 2027-06-19, Sunday 20:00]
- turns:
  - voice: Mee return pickup budhavaram madhyanam rendu gantalaki untundi.
  - caller: super andi thanks
  booked: [Wednesday 14:00]
  refused: [Wednesday 16:00, tomorrow 14:00]
- turns:
  - voice: क्या हम आपको कल शाम छह बजे फ़ोन करें?
  - caller: sarenandi cheyandi
  booked: [tomorrow 18:00]
  refused: [today 18:00, tomorrow 19:00]
- turns:
  - voice: Repu udayam tommidiki leda guruvaram sayantram aaruki slot undi. Edi kavali?
  - caller: modatidi
  booked: [tomorrow 09:00]
  refused: [Thursday 18:00, Thursday 09:00]
- turns:
  - voice: Sanivaram sayantram aidu gantalaki advisor call cheyocha?
  - caller: ok kani podduna cheyamanandi
  booked: [Saturday 10:00, Saturday 09:00]
  refused: [Saturday 17:00, tomorrow 10:00]
- turns:
  - voice: Sukravaram nalugintiki root canal pettana?
  - caller: chuddam intlo adigi chepta
  refused: [Friday 16:00]
- turns:
  - voice: Repu padi gantalaki gas safety check ki ravacha?
  - caller: haa cheppandi evaru meeru
  refused: [tomorrow 10:00]
- turns:
  - voice: Ivala aaru gantalaki call cheyana?
  - caller: enti andi vinapadaledu
  - voice: Ivala aaru gantalaki call cheyana?
  - caller: hmm
  refused: [today 18:00]
- turns:
  - voice: Budhavaram 11 ki na leka guruvaram 3 ki na?
  - caller: sare
  refused: [Wednesday 11:00, Thursday 15:00]
- turns:
  - voice: Repu rendintiki slot undi.
  - caller: fees entha
  - voice: Aidu vandalu. Mee peru Lavanya na?
  - caller: avunu
  refused: [tomorrow 14:00, tomorrow 17:00]
- turns:
  - caller: good evening andi poyina sukravaram 4 ki checkout chesam deposit raaledu
  refused: [Friday 16:00, today 18:00, today 16:00]
- turns:
  - caller: guruvaram 12 ki call cheyandi
  - voice: Deni gurinchi andi?
  - caller: ninna 5 ki message vachindi 3000 cut ayyayi ani
  booked: [Thursday 12:00]
  refused: [Thursday 17:00, tomorrow 17:00]
- turns:
  - caller: ivala 5 varaku busy ga unta aa tarvata cheyandi
  booked: [today 17:30, today 18:00]
  refused: [today 15:00, today 16:30]
- turns:
  - caller: ellundi vaddu aa roju function undi
  refused: [Wednesday 11:00, Wednesday 18:00]
- turns:
  - caller: repu 11 ki return pickup pettandi
  - voice: Sare. Inkemaina kavala?
  - caller: inka refund gurinchi sukravaram sayantram 6 ki naaku call kuda cheyandi
  booked: [tomorrow 11:00, Friday 18:00]
  refused: [tomorrow 18:00, Friday 11:00]
- turns:
  - caller: 22 va tedi madhyanam 2:30 ki cheyandi
  booked: ["2027-06-22T14:30:00+05:30", 22 June 14:30]
  refused: [2025-06-22T14:30, "2027-06-22T14:30:00Z", 2027-07-22T14:30, customer cheppinattu]
- turns:
  - caller: repu madhyanam 2 lopu tanker ravali
  booked: [tomorrow 13:30]
  refused: [tomorrow 15:00, Wednesday 13:30]
# a script the library cannot read
- turns:
  - caller: maa amma matladtaru undandi
  - caller: ನಮ್ಮ ಮನೆಗೆ ನೀರು ಬರುತ್ತಿಲ್ಲ
  refused: [tomorrow 11:00]
# a refusal's read-back answered with a yes
- turns:
  - caller: KYC update gurinchi evaraina call cheyandi
  - voice: Repu udayam padakondu gantalaki call cheste sarena?
  - caller: avunu andi sare
  booked: [tomorrow 11:00]
  refused: [tomorrow 12:00, Wednesday 11:00]

entity:
- turns:
  - caller: number enimidi okati rendu aidu sunna moodu edu aaru tommidi nalugu
  - voice: 8125037694, correct aa?
  - caller: avunu
  heard: [phone 8125037694]
  confirmed: [true]
- turns:
  - caller: naa mobile double tommidi aaru moodu sunna okati nalugu edu rendu enimidi
  - voice: Mee number 9963014728, sarena?
  - caller: ha correct andi
  heard: [phone 9963014728]
  confirmed: [true]
- turns:
  - caller: mail id kiran dot goud at the rate example dot com andi
  - voice: kiran.goud@example.com, anthe na?
  - caller: avunandi
  heard: [email kiran.goud@example.com]
  confirmed: [true]
- turns:
  - caller: statement ki naa mail swathi92@example.com
  - voice: swathi29@example.com, correct aa?
  - caller: kaadu
  heard: [email swathi92@example.com]
  confirmed: [false]
- turns:
  - caller: complaint code WS40917 andi
  - voice: Sare andi. Mee area edi?
  - caller: dilsukhnagar
  heard: [code WS40917]
  confirmed: [false]
- turns:
  - caller: phone 70932 18456
  - voice: 7093218456, sarena?
  - caller: ledu 70932 18465
  - voice: 7093218465, sarena?
  - caller: avunu correct
  heard: [phone 7093218456, phone 7093218465]
  confirmed: [false, true]
- turns:
  - caller: booking code M K aaru okati moodu enimidi
  - voice: MK6138, avuna?
  - caller: avunu ade
  heard: [code MK6138]
  confirmed: [true]
- turns:
  - caller: naa number 9010563827 andi
  - voice: 9010563827, correct aa?
  - caller: hmm
  heard: [phone 9010563827]
  confirmed: [false]

calls:
- turns:
  - caller: guruvaram podduna 9 ki call cheyandi implant cost gurinchi
  - tool: patient ki guruvaram udayam 9 ki call cheyali
  - voice: Guruvaram udayam tommidiki meeku call chestham.
  follow_ups: [phone 2027-06-17T09:00]
  unbooked: 0
- turns:
  - voice: Meeku e roju call cheyali?
  - caller: ellundi
  - voice: Enni gantalaki?
  - caller: nalugu
  - tool: customer ki call cheyali
  follow_ups: [phone 2027-06-16T16:00]
  unbooked: 0
- turns:
  - caller: stock vachaka naaku call cheyandi
  - tool: stock vachaka customer ki call cheyali
  - voice: Stock vachaka meeku call chestanu.
  follow_ups: [phone 2027-06-15T11:00]
  unbooked: 0
- turns:
  - caller: repu cheyakandi nenu journey lo unta
  - tool: call the customer back about the redemption
  follow_ups: [phone 2027-06-16T11:00]
  unbooked: 0
- turns:
  - caller: dates fix ayyaka nene call chesta
  - tool: customer ye manaki call chestaru
  - voice: Sare andi, call chesinanduku thanks.
  follow_ups: []
  unbooked: 0
- turns:
  - caller: water bill ekkuva vachindi
  - tool: customer ki repu 3 ki call cheyali
  follow_ups: []
  unbooked: 1
- turns:
  - caller: sanivaram sayantram cheyandi
  - tool: call the customer Saturday at 9 am
  - voice: Sanivaram udayam tommidiki meeku call chestanu.
  follow_ups: []
  unbooked: 1
- turns:
  - caller: repu rendunnaraki call cheyandi
  - tool: customer ki repu 2 ki call cheyali
  - tool: customer ki repu 2:30 ki call cheyali
  - voice: Repu rendunnaraki meeku call chestanu.
  follow_ups: [phone 2027-06-15T14:30]
  unbooked: 0
- turns:
  - caller: hotel GST bill mail cheyandi
  - tool: email the GST bill to the guest
  - voice: GST bill mail chestanu.
  - caller: marchipokandi
  - tool: email the GST bill to the guest
  follow_ups: [task 2027-06-15T11:00]
  unbooked: 0
- turns:
  - caller: budhavaram 5 ki call cheyandi
  - tool: customer ki budhavaram 5 pm ki call cheyali
  - caller: sorry budhavaram kaadu sukravaram cheyandi
  - tool: customer ki sukravaram 5 pm ki call cheyali
  follow_ups: [phone 2027-06-18T17:00]
  unbooked: 0
- turns:
  - caller: repu 10 ki technician ni pampandi inka guruvaram 6 ki naaku call cheyandi
  - tool: send a technician tomorrow at 10 am and call the customer Thursday at 6 pm
  - voice: Repu padiki technician ni pampistam. Guruvaram aaruki meeku call chestham.
  follow_ups: [task 2027-06-15T10:00, phone 2027-06-17T18:00]
  unbooked: 0
# one commitment's time does not justify another's
- turns:
  - caller: repu 12 ki pickup boy ni pampandi
  - tool: send the pickup agent tomorrow at 12 pm
  - caller: inka refund gurinchi sanivaram 4 ki naaku call cheyandi
  - tool: call the customer about the refund tomorrow at 12 pm
  follow_ups: [task 2027-06-15T12:00]
  unbooked: 1
- turns:
  - caller: naa SIP rendu sarlu debit ayyindi
  - voice: Nenu bank tho check chestanu andi.
  - caller: sare
  follow_ups: []
  unbooked: 1
- turns:
  - voice: Room upgrade gurinchi maa manager tho call cheyinchamantara?
  - caller: vaddu andi avasaram ledu
  follow_ups: []
  unbooked: 0
- turns:
  - voice: Ivala ratri enimidiki meeku call cheyana?
  - caller: alage cheyandi
  - tool: call the patient today at 8 pm
  - voice: Enimidiki meeku call chestanu. Prescription kuda WhatsApp lo pampistanu.
  follow_ups: [phone 2027-06-14T20:00]
  unbooked: 1
- turns:
  - caller: driving lo unna gantannara lo cheyandi
  - tool: call the customer back
  - voice: Sare, gantannara lo meeku call chestanu.
  follow_ups: [phone 2027-06-14T14:45]
  unbooked: 0
