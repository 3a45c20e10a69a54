format: 1
variety: te-latn
now: 2027-06-14T12:15
due:
- expect: 2027-06-15T14:30
  say:
  - repu rendunnaraki cheyandi sir EMI gurinchi matladadam
- expect: 2027-06-15T09:00
  say:
  - repu poddunne tommidintiki technician ni pampandi
- expect: 2027-06-15T18:00
  say:
  - repu sayantram aithe intlo untanu parcel appudu teesukurandi
- expect: 2027-06-15T11:00
  say:
  - haa repu cheyyandi madam ma varini adigi cheptha
- expect: 2027-06-15T20:30
  say:
  - repu ratri enimidinnaraki call cheyandi
- expect: 2027-06-15T13:00
  say:
  - repu madhyanam onti gantaki school ki vastam
- expect: 2027-06-15T10:45
  say:
  - repu morning 10:45 ki branch lo kalustanu
- expect: 2027-06-15T19:00
  say:
  - repu 7 ki cheyandi bro
- expect: 2027-06-15T08:00
  say:
  - rep podduna 8 gantlaki pickup pettandi
- expect: 2027-06-15T16:15
  say:
  - repu nalugumbavuki phone cheyyandi
- expect: 2027-06-16T14:00
  say:
  - ellundi madhyahnam fridge chudadaniki randi
- expect: 2027-06-16T17:00
  say:
  - yellundi aidintiki delivery ivvagalara
- expect: 2027-06-16T11:00
  say:
  - ellundi padakondu gantalaku documents testanu
- expect: 2027-06-16T20:00
  say:
  - ellundi night cheyandi shift aipotundi
- expect: 2027-06-14T18:00
  say:
  - ivala sayantram oka sari call cheyandi
- expect: 2027-06-14T16:00
  say:
  - eeroju naalugu gantalaki vachi cooler chudandi
- expect: 2027-06-14T19:30
  say:
  - iyyala ratri edunnaraki cheyyi anna
- expect: 2027-06-14T15:00
  say:
  - moodintiki cheyandi meeting lo unna
- expect: 2027-06-14T21:00
  say:
  - tommidi gantalaki cheyandi parledu
- expect: 2027-06-14T17:40
  say:
  - ee roju evening 5.40ki call cheyyandi
- expect: 2027-06-14T14:00
  say:
  - lunch tarvata cheyandi sir
- expect: 2027-06-14T12:30
  say:
  - padihenu nimishallo cheyandi bus digutunna
- expect: 2027-06-14T12:45
  say:
  - oka araganta tarwata cheyyandi
- expect: 2027-06-14T13:15
  say:
  - gantalo call cheyandi PAN card vetiki pedta
- expect: 2027-06-14T15:15
  say:
  - moodu gantallo malli cheyandi
- expect: 2027-06-14T12:40
  say:
  - 25 nimishalu aagi cheyandi
- expect: 2027-06-14T12:20
  say:
  - oka aidu nimshalalo chey anna gate daggariki vasta
- expect: 2027-06-14T12:45
  say:
  - konchem sepu aagi cheyandi
- expect: 2027-06-14T12:15
  say:
  - ippude call cheyamanandi delivery boy ni
- expect: 2027-06-18T11:00
  say:
  - nalugu rojula tarvata cheyandi amount ready chesta
- expect: 2027-06-21T11:00
  say:
  - oka vaaram tarvatha call cheyandi
- expect: 2027-06-29T11:00
  say:
  - 15 rojullo kattestanu appudu cheyandi
- expect: 2027-06-17T10:00
  say:
  - guruvaram udayam babu ni interview ki teesukostam
- expect: 2027-06-18T15:30
  say:
  - sukravaram moodunnaraki AC service pettandi
- expect: 2027-06-19T11:00
  say:
  - shanivaram pampandi naku selavu
- expect: 2027-06-20T12:00
  say:
  - aadivaram pannendintiki ravochu
- expect: 2027-06-16T18:30
  say:
  - budhavaram sayankalam aarunnara ki
- expect: 2027-06-21T10:00
  say:
  - somavaram podduna padi gantalaki randi
- expect: 2027-06-17T16:00
  say:
  - ee Thursday 4 ki loan officer ni kalavali
- expect: 2027-06-18T11:00
  say:
  - vache shukravaram cheyandi
- expect: 2027-06-22T15:00
  say:
  - vache vaaram mangalavaram 3 gantalaki slot ivvandi
- expect: 2027-06-24T11:00
  say:
  - next Thursday cheyandi memu oorlo untam
- expect: 2027-06-23T11:00
  say:
  - 23 va tariku cheyandi fees kadatam
- expect: 2027-07-01T11:00
  say:
  - okato tareekhu na call cheyandi
- expect: 2027-07-05T09:30
  say:
  - July 5 na udayam 9:30 ki admission test ki vastadu
- expect: 2027-07-10T18:00
  say:
  - vache nela 10 va tedi sayantram cheyandi
- expect: 2027-06-21T07:00/2027-06-27T22:00
  say:
  - vacche varam eppudaina pampandi
- expect: 2027-06-21T07:00/2027-06-30T22:00
  say:
  - ee nela chivarlo cheyandi loan close chesta
- expect: 2027-06-19T07:00/2027-06-20T22:00
  say:
  - weekend lo chimney cleaning ki randi
- expect: 2027-07-01T07:00/2027-07-31T22:00
  say:
  - vache nelalo call cheyandi top up gurinchi
- expect: 2027-08-01T07:00/2027-08-08T22:00
  say:
  - August modati varam lo cheyandi
- expect: 2027-06-16T10:00
  say:
  - ellundi 10 nundi 12 madhyalo parcel teesukellandi
- expect: 2027-06-14T18:00
  say:
  - ivala 6 tarvata cheyandi office lo phone ettalenu
- expect: 2027-06-15T11:00/2027-06-15T12:00
  say:
  - repu pannendu lopu cheque book andali
- expect: '2027-06-17'
  say:
  - guruvaram kalla oven repair aipovali
- expect: 2027-06-15T16:45/2027-06-15T17:15
  say:
  - repu sumaru aidu gantalaki ala randi
- expect: 2027-06-17T11:00
  say:
  - mudu nalugu rojullo cheyandi
- expect: 2027-06-16T16:00
  say:
  - ellundi 3 ki kaadu kaadu 4 ki pettandi
- expect: 2027-06-18T17:00
  say:
  - guruvaram 5 ki randi sorry sorry sukravaram
- expect: 2027-06-15T14:00
  say:
  - ivala kudaradu repu madyanam cheyandi
- expect: 2027-06-19T10:00
  say:
  - sukravaram vaddu sanivaram podduna pampinchandi
- expect: 2027-06-16T11:00
  say:
  - ninna kuda cheppanu kada ellundi kadatanu ani ellundi cheyandi
- expect: 2027-06-15T15:00
  say:
  - monna 2 parcels vachayi moododi repu 3 gantalaki pampandi
- expect: 2027-06-15T10:30
  say:
  - 4500 due undi kada repu padinnaraki kattesta
- expect: 2027-06-15T18:00
  say:
  - good morning andi repu evening call cheyagalara
- expect: 2027-06-15T11:30
  say:
  - repu Dubai time 10 am ki cheyandi NRI account gurinchi
- expect: 2027-06-15T00:00
  say:
  - ee ratri 12 ki cheyandi night duty lo unta
- expect: 2027-06-15T08:30
  now: 2027-06-14T21:10
  say:
  - enimidinnaraki cheyandi
- expect: 2027-06-14T19:40/2027-06-14T21:00
  now: 2027-06-14T19:40
  say:
  - ivala sayantrame cheyandi
- expect: 2027-06-19T16:00
  now: 2027-06-19T09:00
  say:
  - sanivaram sayantram nalugintiki randi
- expect: fallback
  say:
  - eppudaina cheyandi mee ishtam
- expect: fallback
  say:
  - tarvata cheyandi driving lo unna
- expect: fallback
  say:
  - jeetham padda taruvata kadatanu
- expect: fallback
  say:
  - ma abbayi hostel nunchi vachaka cheptam
- expect: fallback
  say:
  - ninna ratri geyser paadaipoyindi
- expect: fallback
  say:
  - repu asalu call cheyoddu
- expect: fallback
  say:
  - June 31 na cheyandi
- expect: fallback
  say:
  - ivala podduna 9 ki cheyandi
- expect: fallback
  say:
  - poyina guruvaram application ichamu
- expect: fallback
  say:
  - ippudu busy ga unnanu andi
quiet:
- good afternoon andi courier office ena
- EMI moodu vela aidu vandalu kada
- ma babu ki rendo class lo admission kavali
- washing machine repair ki entha avutundi
- madi Gannavaram daggara pin code 521101
- naa peru Uday Kumar andi
- rendu packets lo okati damage ayyindi
- aa padi rupayala note chellatledu
- 1.5 ton AC andi 5 star model
- sare sare vaaru cheppindi correct ye
channel:
- expect: phone
  say:
  - meeku repu call chestanu andi
- expect: phone
  say:
  - ma loan officer meeku phone chestaru
- expect: phone
  say:
  - naku 6 tarvata call cheyandi
- expect: phone
  say:
  - seat confirm ayyaka meeku call chestam
- expect: phone
  say:
  - customer ki ellundi malli phone cheyali
- expect: phone
  say:
  - delivery boy meeku call chestadu
- expect: phone
  say:
  - repair estimate gurinchi meeku tirigi phone chesta
- expect: task
  say:
  - sanction letter mail chestanu
- expect: task
  say:
  - tracking link SMS lo pampistam
- expect: task
  say:
  - nenu hub ki call chesi adugutanu
- expect: task
  say:
  - spare part stock undo ledo check cheyali
- expect: task
  say:
  - prospectus courier lo pampali
- expect: task
  say:
  - mee address system lo update chestanu
- expect: task
  say:
  - service center vallaki phone chestanu
- expect: task
  say:
  - refund process cheyali
- expect: none
  say:
  - inka naku call cheyakandi
- expect: none
  say:
  - customer ye malli manaki call chestaru
- expect: none
  say:
  - follow up avasaram ledu
- expect: none
  say:
  - call chesinanduku thanks andi
- expect: none
  say:
  - malli phone cheyyalsina pani ledu
guard:
- turns:
  - caller: ellundi padakondunnaraki call cheyandi
  booked:
  - 2027-06-16T11:30
  - Wednesday 11:30
  refused:
  - 2027-06-16T11:00
  - 2027-06-15T11:30
- turns:
  - voice: Parcel eppudu pampamantaru?
  - caller: repu
  - voice: Enni gantalaki andi?
  - caller: aaru
  booked:
  - 2027-06-15T18:00
  - repu sayantram 6 ki
  refused:
  - 2027-06-14T18:00
  - 2027-06-15T06:00
- turns:
  - voice: Ye time ki ravali?
  - caller: podduna 9 ki
  - voice: Ye roju andi?
  - caller: sukravaram
  booked:
  - 2027-06-18T09:00
  refused:
  - 2027-06-18T21:00
  - 2027-06-15T09:00
- turns:
  - voice: Guruvaram madhyahnam 2 gantalaki counselling pettana?
  - caller: ha sare pettandi
  booked:
  - Thursday 14:00
  refused:
  - Thursday 16:00
  - 2027-06-18T14:00
- turns:
  - voice: Repu 4 ki call cheyocha?
  - caller: hmm
  refused:
  - 2027-06-15T16:00
- turns:
  - voice: Sanivaram 11 ki branch ki vastara?
  - caller: chuddam andi
  refused:
  - 2027-06-19T11:00
- turns:
  - caller: fridge cooling ravatledu 250 litres di
  - voice: Complaint register chesanu.
  refused:
  - tomorrow 10:00
  - 2027-06-14T14:50
- turns:
  - caller: meeku kudirinappudu call cheyandi
  refused:
  - 2027-06-15T11:00
  - Wednesday 17:00
- turns:
  - caller: repu 3 ki randi
  - voice: Repu moodintiki, sare.
  - caller: ledu ledu 5:30 ki marchandi
  booked:
  - 2027-06-15T17:30
  refused:
  - 2027-06-15T15:00
  - 2027-06-14T17:30
- turns:
  - caller: guruvaram padintiki vastam
  - voice: Alage andi.
  - caller: sorry guruvaram kaadu sanivaram
  booked:
  - 2027-06-19T10:00
  refused:
  - 2027-06-17T10:00
  - 2027-06-19T15:00
- turns:
  - voice: Ellundi udayam 10 ki delivery ok na?
  - caller: ok kani madhyanam pampandi
  booked:
  - 2027-06-16T14:00
  - 2027-06-16T15:30
  refused:
  - 2027-06-16T10:00
  - 2027-06-15T14:00
- turns:
  - voice: Repu 12 ki leda guruvaram 5 ki slots unnayi.
  - caller: modatidi pettandi
  booked:
  - 2027-06-15T12:00
  refused:
  - 2027-06-17T17:00
- turns:
  - voice: Sukravaram 10 ka, sanivaram 2 ka?
  - caller: avunu
  refused:
  - 2027-06-18T10:00
  - 2027-06-19T14:00
- turns:
  - caller: aadivaram eppudaina randi intlone untam
  booked:
  - 2027-06-20T10:00
  - Sunday 17:00
  refused:
  - 2027-06-19T10:00
  - 2027-06-20T03:00
- turns:
  - caller: nalugintiki cheyandi
  booked:
  - 2027-06-14T16:00
  - today 16:00
  refused:
  - 2027-06-15T16:00
  - 2027-06-14T16:30
- turns:
  - caller: iravai nimishallo cheyandi
  booked:
  - 2027-06-14T12:35
  refused:
  - 2027-06-14T13:15
  - 2027-06-15T12:35
- turns:
  - caller: ninna 5 ki mee vallu call chesaru
  - voice: Avunandi, EMI gurinchi.
  - caller: repu 11 ki cheyandi
  booked:
  - 2027-06-15T11:00
  refused:
  - 2027-06-15T17:00
  - 2027-06-14T17:00
- turns:
  - caller: ellundi 12 ki pickup pettandi
  - voice: Enni boxes unnayi?
  - caller: moodu
  booked:
  - 2027-06-16T12:00
  refused:
  - 2027-06-16T15:00
- turns:
  - caller: repu podduna vaddu sayantram cheyandi
  booked:
  - 2027-06-15T18:00
  - tomorrow evening
  refused:
  - 2027-06-15T10:00
- turns:
  - voice: I will call you on Friday at 5 pm.
  - caller: alage andi
  booked:
  - 2027-06-18T17:00
  refused:
  - 2027-06-18T11:00
  - 2027-06-17T17:00
- turns:
  - caller: 28 va tariku madhyahnam 3 ki fees kattadaniki vasta
  booked:
  - '2027-06-28T15:00:00+05:30'
  - 28 June 15:00
  refused:
  - 2026-06-28T15:00
  - '2027-06-28T15:00:00Z'
- turns:
  - caller: repu sayantram 5 tarvata eppudaina cheyandi
  booked:
  - 2027-06-15T17:00
  - 2027-06-15T18:30
  refused:
  - 2027-06-15T15:00
  - 2027-06-16T18:30
- turns:
  - voice: Ivala 6 ki technician vastadu, parledha?
  - caller: kudaradu andi
  - voice: Mari ellundi 4 ki?
  - caller: adi ok
  booked:
  - 2027-06-16T16:00
  refused:
  - 2027-06-14T18:00
  - 2027-06-16T18:00
- turns:
  - caller: vache sukravaram 3 ki randi
  booked:
  - 2027-06-18T15:00
  - 2027-06-25T15:00
  refused:
  - 2027-06-17T15:00
  - 2027-06-18T11:00
entity:
- turns:
  - caller: na number tommidi aaru okati enimidi moodu sunna aidu edu rendu nalugu
  - voice: 9618305724, correct ena?
  - caller: avunu correct
  heard:
  - phone 9618305724
  confirmed:
  - true
- turns:
  - caller: rasukondi seven nine double eight one five zero three six two
  - voice: 7988150362 kada andi?
  - caller: ha avunandi
  heard:
  - phone 7988150362
  confirmed:
  - true
- turns:
  - caller: ma nanna number 83319 46027
  - voice: 8331946072, anthena?
  - caller: kaadu andi
  heard:
  - phone 8331946027
  confirmed:
  - false
- turns:
  - caller: mail id srinu dot b at the rate example dot com andi
  - voice: srinu.b@example.com, sarena?
  - caller: avunu
  heard:
  - email srinu.b@example.com
  confirmed:
  - true
- turns:
  - caller: complaint number WM73041 andi
  - voice: WM73041 kada?
  - caller: avunu ade
  heard:
  - code WM73041
  confirmed:
  - true
- turns:
  - caller: application id AD20958
  - voice: Thanks andi. Papa peru cheppandi.
  - caller: Harshitha
  heard:
  - code AD20958
  confirmed:
  - false
- turns:
  - caller: number 9177420653
  - voice: 9177420658 aa?
  - caller: kaadu 9177420653
  - voice: 9177420653, ippudu correct aa?
  - caller: avunu
  heard:
  - phone 9177420653
  - phone 9177420653
  confirmed:
  - false
  - true
- turns:
  - caller: lavanya27@example.com ki pampandi
  - voice: lavanya72@example.com, correct aa?
  - caller: avunu
  heard:
  - email lavanya27@example.com
  confirmed:
  - false
calls:
- turns:
  - caller: car loan gurinchi guruvaram 5 ki call cheyandi
  - tool: customer ki guruvaram 5 pm ki call cheyali
  - voice: Guruvaram aidintiki meeku call chestanu.
  follow_ups:
  - phone 2027-06-17T17:00
  unbooked: 0
- turns:
  - caller: parcel inka raledu
  - voice: Sorry andi, nenu hub tho check chestanu.
  follow_ups: []
  unbooked: 1
- turns:
  - caller: repu podduna call cheyandi
  - tool: call the customer tomorrow at 9:30 am
  - voice: Repu 9:30 ki meeku call chestanu. Admission form kuda mail chestanu.
  follow_ups:
  - phone 2027-06-15T09:30
  unbooked: 1
- turns:
  - caller: tarvata eppudaina cheyandi
  - tool: customer ki malli call cheyali
  - voice: Sare, meeku malli call chestam.
  follow_ups:
  - phone 2027-06-15T11:00
  unbooked: 0
- turns:
  - caller: sanivaram 12 ki phone cheyandi
  - tool: customer ki sukravaram 12 ki call cheyali
  - tool: customer ki sanivaram 12 ki call cheyali
  - voice: Sanivaram 12 ki meeku phone chestanu.
  follow_ups:
  - phone 2027-06-19T12:00
  unbooked: 0
- turns:
  - caller: naku call cheyandi EMI bounce gurinchi
  - tool: customer ki repu 4 pm ki call cheyali
  - voice: Repu 4 ki meeku call chestanu.
  follow_ups: []
  unbooked: 1
- turns:
  - voice: Ellundi 3 ki meeku call cheyamantara?
  - caller: sare cheyandi
  - tool: customer ki ellundi 3 pm ki call cheyali
  - tool: customer ki ellundi 3 pm ki call cheyali
  - voice: Ellundi 3 ki call chestanu.
  follow_ups:
  - phone 2027-06-16T15:00
  unbooked: 0
- turns:
  - voice: AMC plan details pampamantara?
  - caller: vaddu andi avasaram ledu
  - voice: Sare andi, thank you.
  follow_ups: []
  unbooked: 0
- turns:
  - caller: repair bill repu 2 ki whatsapp cheyandi
  - tool: repair bill repu 2 pm ki whatsapp lo pampali
  - voice: Repu rendintiki bill pampistanu.
  follow_ups:
  - task 2027-06-15T14:00
  unbooked: 0
- turns:
  - caller: ivala sayantram edintiki call cheyandi bus route gurinchi
  - tool: bus route gurinchi customer ki call cheyali
  - voice: Ivala edintiki meeku call chestanu.
  follow_ups:
  - phone 2027-06-14T19:00
  unbooked: 0
