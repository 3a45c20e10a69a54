format: 1
variety: te-latn
now: 2027-06-14T15:10
due:
- expect: 2027-06-15T17:30
  say:
  - anna ninna 11ki mee agent intiki vachi 1500 teeskelladu migathadi gurinchi repu sayantram aidunnaraki cheyyandi
- expect: 2027-06-16T08:00
  say:
  - narumadi kaada unna saaru emi inapadtaledu ellundi poddugala enimidintiki cheyyundri
- expect: 2027-06-14T20:30
  say:
  - ee poddu rathri enimidinnaraku cheyyi saami maa pillodu vastadu vanike aa app telusu
- expect: 2027-06-18T16:00
  say:
  - guruvaram 4ki call pettandi ayyo sry aa roju plant visit undi sukravaram pettandi
- expect: 2027-06-17T12:30
  say:
  - guruvaaram padakondintiki ok ah ledu ledu pannendunnaraki cheyandi appatiki sir vachestaru
- expect: 2027-06-14T15:30
  say:
  - toll gate daggara unna bro 2 cars mundu unnai oka iravai nimishallo chey
- expect: 2027-06-14T15:40
  say:
  - tahsildar mundu nilabadi unnanandi aragantalo cheyandi application no chepta
- expect: 2027-06-14T16:40
  say:
  - 40 bastalu dimputunnaru lekka chuskovali gantannara tarvata cheyyandi
- expect: 2027-06-14T19:10
  say:
  - flight ekkutunna nalugu gantala tarvata cheyandi return ticket sangathi matladadam
- expect: 2027-06-16T16:00
  say:
  - PO inka approve avvaledu ellundi nalugu gantala tarvata cheyandi
- expect: 2027-06-14T15:10
  say:
  - ha free ga ne unna mee supervisor ni ippude call cheyamanu
- expect: 2027-06-14T15:40
  say:
  - babu edustunnadu andi konchem sepatlo cheyandi
- expect: 2027-06-15T14:00
  say:
  - samples 3 vachai inka test cheyale repu lunch tarvata cheyandi
- expect: 2027-06-14T20:00
  say:
  - shop la giraki undi anna iyyala ratri cheyyi lekka chuddam
- expect: 2027-06-19T11:00
  say:
  - 6 members 3 rooms Manali antunnaru intlo adigi chepta shanivaram cheyandi
- expect: 2027-06-18T11:00
  say:
  - cheque deposit chesa clear avvali kada nalugu rojula tarvata cheyandi
- expect: 2027-06-21T11:00
  say:
  - dukki inka dunnale vaaram rojula tarvata cheyyundri appudu vittanalu teeskunta
- expect: 2027-06-16T10:00
  say:
  - monna madyanam chesaru appudu matladalekapoya ellundi udayam cheyandi
- expect: 2027-06-17T14:00
  say:
  - scholarship 12000 padaledu college lo adigi vasta guruvaram madhyanam cheyandi
- expect: 2027-06-18T18:00
  say:
  - sukrawaram saayantram cheyandi maa partner kuda untadu iddaram kalisi vintam
- expect: 2027-06-15T04:30
  say:
  - Tirumala darshanam undi repu tellavarujamuna nalugunnaraki wake up call ivvandi
- expect: 2027-06-16T09:30
  say:
  - ellundi 9.30ki cheyandi invoice 2210 2211 rendu teesi pedta
- expect: 2027-06-17T19:00
  say:
  - guruvaram edintiki cheyyandi duty nunchi vachaka 2 emi lu okesari chuddam
- expect: 2027-06-20T12:00
  say:
  - aadivaram pannendintiki cheyandi church nunchi vachestam
- expect: 2027-06-14T20:00
  say:
  - podduna nunchi tirugutune unna ivala enimidintiki cheyandi
- expect: 2027-06-15T13:00
  say:
  - madhyahnam ontigantaki cheyandi appude naku break
- expect: 2027-06-16T15:45
  say:
  - budhavaram paavu takkuva nalugintiki cheyandi review mundu rate kavali
- expect: 2027-06-15T18:15
  say:
  - repu sayantram aarumbavuki cheyyandi paala kendram nunchi vachesta
- expect: 2027-06-18T11:20
  say:
  - sukravaram udayam padakondu gantala iravai nimishalaki cheyandi
- expect: 2027-06-25T11:00
  say:
  - 25va tedina cheyandi chit paata aa roje 30 velu vastai
- expect: 2027-07-07T11:00
  say:
  - jeetham late ga padtundi sir 7va tareekuna cheyandi
- expect: 2027-07-15T16:00
  say:
  - Amarnath yatra gurinchi july 15na sayantram 4ki cheyandi ippudu decide cheyalem
- expect: 2028-03-08T11:00
  say:
  - AMC already renew chesam andi malli march 8na cheyandi
- expect: 2027-07-09T14:30
  say:
  - note cheskondi 09/07/2027 madhyanam 2:30ki call tender no 418
- expect: 2027-06-16T02:00
  say:
  - lorry border daatedi appude repu ratri rendintiki naku call cheyandi
- expect: 2027-06-15T00:00
  say:
  - night shift lo unta ivala ratri 12ki cheyandi parledu
- expect: 2027-06-25T15:00
  say:
  - ee week antha tour lo unta next friday 3ki cheyandi
- expect: 2027-06-17T10:00
  say:
  - poyina guruvaram MRO leru vache guruvaram padintiki cheyandi
- expect: 2027-06-19T18:00
  say:
  - ee sanivaram sayamtram cheyyandi maa nanna untaru polam aayana peru meede undi
- expect: 2027-06-14T18:30
  say:
  - somavaram sayantram aarunnaraki cheyandi
- expect: 2027-06-21T10:00
  say:
  - somavaram podduna padintiki cheyandi stock sheet appude vastundi
- expect: 2027-06-16T15:00
  say:
  - ellundi 3 nunchi 5 madyalo cheyandi migatha time field lo unta
- expect: 2027-06-17T11:00
  say:
  - loan ki apply chesina anna moodu nalugu rojullo cheyyi kattesta
- expect: 2027-06-15T18:00
  say:
  - repu 6 tarvata cheyandi office lo andaru vintaru
- expect: 2027-06-16T12:00/2027-06-16T13:00
  say:
  - ellundi madhyanam ontiganta lopu ticket confirm cheyandi lekapote leave cancel
- expect: '2027-06-18'
  say:
  - 200 boxes order ichi chala rojulaindi sukravaram kalla dispatch cheyandi
- expect: '2027-06-18'
  say:
  - sanivaram kante mundu mandu pampali anna purugu ekkuvaindi
- expect: 2027-06-21T07:00/2027-06-27T22:00
  say:
  - ee varam kudaradu board meeting undi vache varam cheyandi
- expect: 2027-08-01T07:00/2027-08-07T22:00
  say:
  - rendo dafa eruvulu appudu kavali august modati varamlo cheyyandi
- expect: 2027-06-21T07:00/2027-06-30T22:00
  say:
  - already 2 kattanu inkokkate undi nelakharuna cheyandi
- expect: 2027-06-19T07:00/2027-06-20T22:00
  say:
  - wife tho kuda matladali honeymoon package kada weekend lo cheyandi
- expect: 2027-07-01T07:00/2027-07-31T22:00
  say:
  - school fees ke aipoyindi sir vache nela cheyandi
- expect: 2027-06-15T16:30
  say:
  - nenu Gulf la unta anna repu Dubai time madhyanam 3ki cheyyi
- expect: 2027-06-17T17:00
  say:
  - repu oddu ellundi kuda kudardu guruvaram aidintiki cheyandi
- expect: 2027-06-16T14:00
  say:
  - ellundi sayantram kaadu madhyanam cheyandi sayantram santha ki potha
- expect: 2027-06-15T16:00
  say:
  - repu 4ki cheyochu kadaa enduku inni sarlu chestaru
- expect: 2027-06-20T09:00
  say:
  - aitharam poddugala thommidintiki cheyyundri sarpanch kuda untadu
- expect: 2027-06-17T18:00
  say:
  - besthavaram maapatiki aarintiki cheyyappa senakkayala lekka cheptha
- expect: 2027-06-15T10:30
  say:
  - rpu mrng 10:30 ki cl chey bro ippudu class lo unna
- expect: 2027-06-16T19:00
  say:
  - yellundi evng 7 ki cheyandi plz bill 3400 enduku vachindo cheppali
- expect: 2027-06-19T21:00
  say:
  - sanivaram podduna 9ki cheyandi kadu kadu ratri 9ki
- expect: 2027-06-23T11:30
  say:
  - 22va tedi udayam 11:30ki meeting pettandi sorry 23va tedi
- expect: 2027-06-14T18:45
  say:
  - good afternoon andi Gannavaram nunchi 4 tickets gurinchi sayantram 6:45ki cheyandi
- expect: 2027-06-18T14:30
  say:
  - okka nimisham calendar chustunna aa sukravaram rendunnaraki cheyandi
- expect: 2027-06-17T10:45/2027-06-17T11:15
  say:
  - guruvaram sumaru padakondintiki cheyandi ward office lo unta
- expect: 2027-06-15T12:00
  say:
  - ninna 5ki chestanannaru cheyale monna kuda anthe kaneesam repu pannendintiki aina cheyandi
- expect: 2027-06-15T15:00
  say:
  - repu moodintiki oka appointment kavali anukunnanandi aadhaar lo 2 tappulu unnai
- expect: 2027-06-15T17:00
  now: 2027-06-14T02:15
  say:
  - ippude land ayyam bag raledu repu sayantram 5ki update ivvandi
- expect: 2027-06-14T10:50/2027-06-14T12:00
  now: 2027-06-14T10:50
  say:
  - urea token teeskoni vasta ivala podduna cheyandi
- expect: 2027-06-15T09:00
  now: 2027-06-14T22:20
  say:
  - inta ratri enti andi tommidintiki cheyandi
- expect: fallback
  say:
  - bonalu aipoinanka cheyyundri ippudu paisal levu
- expect: fallback
  say:
  - poyina budhavaram 3ki demo icharu maa vallaki anthaga nachaledu
- expect: fallback
  say:
  - ellundi asalu call cheyoddu court ki vellali
- expect: fallback
  say:
  - june 31na cheyandi full settle chesta
- expect: fallback
  say:
  - ivala podduna 10ki cheyandi
- expect: fallback
  say:
  - tarvata eppudaina cheyandi le anta urgent em kadu
- expect: fallback
  say:
  - ippudu driving lo unna matladalenu
- expect: fallback
  say:
  - visa vachaka cheyandi appude 3 tickets book chestam
- expect: fallback
  say:
  - monna ratri 11ki current poyindi ninna podduna complaint icha
- expect: fallback
  say:
  - kaluvaki neellu vadilinaka cheppandi saami 5 ekaralaki kavala
quiet:
- rendu bastalu potash moodu bastalu urea okati gromor 28 28
- good evening andi nenu Rampachodavaram nunchi Suryam ni
- loan 50 velu teeskunna 11 emi lu kattanu inka 7 unnai
- Repalle nunchi Tenali ki 2 tickets seat 5 6 ivvandi
- maa padi mandi staff ki ade second plan saripotundi
- door no 6-30 ward 9 Somajiguda
- aa pani maa valla kaadu vaari daggare adagandi
- nela chala gattiga undi nalla regadi bhoomi rotavator kavali
- piece 4.50 chesukondi 1200 pieces teeskuntam
- Sandhya travels vaalla bus lo na bag undipoyindi
channel:
- expect: phone
  say:
  - settlement offer gurinchi meeku repu malli call chestanu
  - maa travel expert meeku phone chestaru
  - anna ippudu kaadu 7 tarvata naku call kottu
  - subsidy status gurinchi raithuki phone cheyali
  - meeru cheyakkarledu andi meme meeku call chestam
  - whatsapp oddu direct ga call cheyandi naku
  - mee complaint meeda maa office nunchi meeku call vastadi
  - pampina proposal gurinchi customer ki callback cheyali
  - ellundi malla naaku phone cheyyundri saaru
  - evaro okaru meeku tappakunda cl chestaru andi
- expect: task
  say:
  - no due certificate mail chestanu
  - airline ki call chesi baggage gurinchi adugutanu
  - mee arji ni collector office ki forward chestam
  - transport vaadiki phone chesi lorry ekkadundo kanukkovali
  - ninnati call recording check cheyali
  - call vaddu payment link sms cheyandi
  - soil sample teeskodaniki maa manishi vastadu
  - account lo phone number update cheyali
  - edo okati chestam lendi
  - GST number sari chesi kotha invoice pampali
  - godown lo stock undo ledo chusta
- expect: none
  say:
  - payment aipoindi follow up avasaram ledu
  - inkosari call cheyakandi naku
  - budget vachaka customer ye manaki call chestaru
  - helpline ki call chesinanduku thanks andi
  - malla phone cheyyaku anna maaku oddu
  - kavalante nene meeku call chesta meeru cheyoddu
  - wrong number inka em cheyalsina pani ledu
  - emaina doubt unte meere maaku phone cheyandi
  - trip cancel cheskunnaru callback akkarledu
guard:
- turns:
  - voice: mee personal loan 2 EMI lu pending unnai andi
  - caller: telsu madam ninna 4ki kuda mee vallu chesaru
  - voice: e roju call cheyamantaru
  - caller: guruvaram
  - voice: enni gantalaki
  - caller: aaru
  - voice: entha kattagalaru
  - caller: 3 velu
  booked:
  - Thursday 18:00
  - '2027-06-17T18:00:00+05:30'
  refused:
  - '2027-06-17T16:00:00+05:30'
  - '2027-06-17T15:00:00+05:30'
  - '2027-06-17T06:00:00+05:30'
- turns:
  - caller: Kashmir package kavali
  - voice: eppudu call cheyali andi
  - caller: ellundi madhyanam 2ki
  - voice: enta mandi
  - caller: '5'
  - voice: pillala vayasu
  - caller: 8 inka 11
  booked:
  - 2027-06-16T14:00
  - ellundi madhyanam 2 gantalaki
  refused:
  - 2027-06-16T17:00
  - 2027-06-16T11:00
  - 2027-06-16T08:00
- turns:
  - voice: pricing call eppudu pedadam
  - caller: sukravaram 11ki pettandi
  - voice: ok Friday 11 andi
  - caller: ha aagandi 11ki standup undi 11:45 cheyandi
  - voice: sare
  booked:
  - 2027-06-18T11:45
  refused:
  - 2027-06-18T11:00
  - 2027-06-15T11:45
- turns:
  - voice: drip subsidy gurinchi eppudu cheyali
  - caller: repu sayantram aidintiki cheyyundri
  - voice: alage andi
  - caller: arre repu pendli undi yaadi marchina repu oddu ellundi cheyyundri
  booked:
  - '2027-06-16T17:00:00+05:30'
  refused:
  - '2027-06-15T17:00:00+05:30'
  - '2027-06-16T10:00:00+05:30'
- turns:
  - caller: maa colony lo drainage pongutondi
  - voice: ward number cheppandi
  - caller: '12'
  - voice: sanitary inspector repu udayam 8:30ki meeku call cheste ok na
  - caller: haa ok andi cheyamanandi
  booked:
  - tomorrow 08:30
  refused:
  - 2027-06-15T12:00
  - 2027-06-15T20:30
  - 2027-06-16T08:30
- turns:
  - caller: 500 cartons ki rate cheppandi
  - voice: maa sales head budhavaram 12ki leda guruvaram 5ki available
  - caller: modatide better
  - voice: alage andi
  booked:
  - 2027-06-16T12:00
  refused:
  - 2027-06-17T17:00
  - 2027-06-16T17:00
  - 2027-06-17T12:00
- turns:
  - voice: gold loan vaddi pending undi andi
  - caller: aa
  - voice: repu 10ki cheyala leka sanivaram 3ki cheyala
  - caller: sare
  refused:
  - '2027-06-15T10:00:00+05:30'
  - '2027-06-19T15:00:00+05:30'
- turns:
  - caller: Bali trip chala costly undi
  - voice: offer vaste cheptanu sukravaram 6ki call cheyana
  - caller: hmm chuddam le
  - voice: inkemaina kavala
  - caller: ledu
  refused:
  - Friday 18:00
  - 2027-06-15T11:00
- turns:
  - voice: namaste seeds company nunchi repu 4ki maa officer call cheyocha
  - caller: aa cheppandi
  - voice: meeru patti vestunnara
  - caller: avunu
  refused:
  - 2027-06-15T16:00
- turns:
  - caller: birth certificate lo peru tappu padindi
  - voice: guruvaram sayantram 5ki call cheyana
  - caller: sare kani sayantram kaadu podduna cheyandi
  - voice: alage
  booked:
  - '2027-06-17T10:00:00+05:30'
  - '2027-06-17T09:00:00+05:30'
  refused:
  - '2027-06-17T17:00:00+05:30'
  - '2027-06-15T10:00:00+05:30'
- turns:
  - voice: repu 12ki call cheyamantara
  - caller: repu kudaradu anna Kadapa pothunna
  - voice: mari ellundi 10ki
  - caller: 10 ki kaadu 3ki cheyyi
  - voice: ellundi 3ki ante ok na
  - caller: aa ok
  - voice: ticket 2 mandike kada
  - caller: avunu
  booked:
  - 2027-06-16T15:00
  refused:
  - 2027-06-15T12:00
  - 2027-06-16T10:00
  - 2027-06-16T14:00
- turns:
  - caller: license renewal quote inka raledu
  - voice: sorry andi maa account manager sukravaram 2:30ki meeku call chestaru
  - caller: super andi thanks
  - voice: enni users andi
  - caller: '10'
  booked:
  - 2027-06-18T14:30
  - sukravaram rendunnaraki
  refused:
  - 2027-06-18T10:00
  - 2027-06-18T14:00
- turns:
  - voice: e time ki cheyali
  - caller: tommidintiki
  - voice: e roju andi
  - caller: sanivaram
  booked:
  - '2027-06-19T09:00:00+05:30'
  - '2027-06-19T21:00:00+05:30'
  refused:
  - '2027-06-14T21:00:00+05:30'
  - '2027-06-19T10:00:00+05:30'
- turns:
  - caller: sprayer motor kaalipoindi warranty undi
  - voice: mechanic eppudu call cheyali
  - caller: aidunnaraki cheyamanu
  - voice: sare andi
  booked:
  - 2027-06-14T17:30
  - today 17:30
  refused:
  - 2027-06-15T17:30
  - 2027-06-15T05:30
  - 2027-06-14T17:00
- turns:
  - voice: mee refund gurinchi eppudu cheyali
  - caller: ellundi sumaru 4ki cheyandi
  - voice: refund amount entha annaru
  - caller: '6500'
  booked:
  - 2027-06-16T16:00
  - 2027-06-16T16:15
  - 2027-06-16T15:50
  refused:
  - 2027-06-16T16:30
  - 2027-06-16T18:30
- turns:
  - voice: finance company nunchi andi
  - caller: namaz ki veltunna oka gantalo cheyandi
  - voice: mee due 7 velu andi
  - caller: ha telusu
  booked:
  - '2027-06-14T16:10:00+05:30'
  - in 1 hour
  refused:
  - '2027-06-14T19:00:00+05:30'
  - '2027-06-14T16:30:00+05:30'
  - '2027-06-15T13:00:00+05:30'
- turns:
  - caller: gas subsidy padaledu
  - voice: cylinder eppudu teeskunnaru
  - caller: poyina sukravaram madhyanam 1ki teeskunna
  - voice: check chesi cheptam
  - caller: meeku kudirinappudu cheyandi
  refused:
  - Friday 13:00
  - 2027-06-15T11:00
- turns:
  - voice: good afternoon cheppandi
  - caller: good afternoon 5 tonnes cement 8 bundles steel kavali
  - voice: site ekkada
  - caller: plot 11 phase 2
  refused:
  - 2027-06-14T17:00
  - 2027-06-15T14:00
  - 2027-06-15T11:00
- turns:
  - voice: eppudu call cheyamantaru
  - caller: sukravaram cheyandi kani podduna matram oddu mandi ki potha
  - voice: mirchi enni quintals andi
  - caller: '9'
  booked:
  - '2027-06-18T15:00:00+05:30'
  - '2027-06-18T19:00:00+05:30'
  refused:
  - '2027-06-18T09:00:00+05:30'
  - '2027-06-17T15:00:00+05:30'
  - '2027-06-18T23:00:00+05:30'
- turns:
  - voice: vendor registration gurinchi eppudu matladochu
  - caller: guruvaram 10 nunchi 1 varaku free ne appudu cheyandi
  - voice: documents 4 kavali andi
  - caller: pampista
  booked:
  - 2027-06-17T10:00
  - 2027-06-17T12:30
  refused:
  - 2027-06-17T16:00
  - 2027-06-17T09:00
  - 2027-06-18T11:00
- turns:
  - voice: repu matladocha andi
  - caller: repu 4 varaku busy andi exam duty
  - voice: mari eppudu
  - caller: repu 4 tarvata cheyandi
  booked:
  - 2027-06-15T16:30
  - 2027-06-15T18:00
  refused:
  - 2027-06-15T11:00
  - 2027-06-15T15:00
- turns:
  - caller: itinerary repu 12ki mail cheyandi
  - voice: sare andi
  - caller: alage advance payment gurinchi sanivaram sayantram 6ki naku call cheyandi
  - voice: tappakunda
  booked:
  - '2027-06-15T12:00:00+05:30'
  - '2027-06-19T18:00:00+05:30'
  refused:
  - '2027-06-15T18:00:00+05:30'
  - '2027-06-19T12:00:00+05:30'
- turns:
  - voice: payment gurinchi eppudu cheyali
  - caller: budhavaram sayantram 7ki
  - voice: last payment eppudu chesaru
  - caller: poyina nela 20na podduna 10ki gpay chesa
  - voice: ok andi
  booked:
  - 2027-06-16T19:00
  - '2027-06-16T13:30:00Z'
  refused:
  - 2027-06-20T10:00
  - '2027-06-16T19:00:00Z'
  - 2026-06-16T19:00
- turns:
  - voice: e date ki cheyali
  - caller: 28va tareekuna
  - voice: podduna na sayantram aa
  - caller: podduna
  - voice: enni gantalaki
  - caller: padinnara
  booked:
  - 2027-06-28T10:30
  refused:
  - 2027-06-15T10:30
  - 2027-06-28T18:00
  - 2027-07-28T10:30
- turns:
  - caller: crop insurance claim emaindi saaru
  - voice: Shall I have the surveyor call you on Saturday at 11 am?
  - caller: aa alage cheyyamanundri
  - voice: thank you
  booked:
  - '2027-06-19T11:00:00+05:30'
  - శనివారం ఉదయం 11 గంటలకు
  refused:
  - '2027-06-19T12:00:00+05:30'
  - '2027-06-18T11:00:00+05:30'
- turns:
  - voice: cab booking gurinchi eppudu cheyali
  - caller: ellundi ratri cheyandi
  - voice: e car kavali
  - caller: 7 seater
  booked:
  - 2027-06-16T20:00
  - 2027-06-16T21:30
  - Wednesday night
  refused:
  - 2027-06-16T07:00
  - 2027-06-16T14:00
  - 2027-06-15T20:00
- turns:
  - voice: guruvaram 2ki maa recovery officer call chestaru
  - caller: sare
  - voice: inkemaina unda
  - caller: ha wait guruvaram oddu andi operation undi amma ki
  refused:
  - 2027-06-17T14:00
  - 2027-06-17T11:00
  - 2027-06-18T14:00
- turns:
  - voice: sukravaram 10ki 12ki 4ki slots unnai
  - caller: 10 too early 12ki client vastadu 4ki pettandi
  - voice: enta mandi join avtaru
  - caller: '3'
  booked:
  - '2027-06-18T16:00:00+05:30'
  refused:
  - '2027-06-18T10:00:00+05:30'
  - '2027-06-18T12:00:00+05:30'
  - '2027-06-18T15:00:00+05:30'
- turns:
  - caller: naa voter card raledu
  - voice: BLO garu repu 1:30ki call chestaru sarena
  - caller: enti malli cheppandi
  - voice: repu madhyanam ontigantannaraki andi
  - caller: aa sare sare
  booked:
  - 2027-06-15T13:30
  refused:
  - 2027-06-15T13:00
  - 2027-06-16T13:30
- turns:
  - caller: ivala 11ki chestamani cheppi cheyaledu meeru
  - voice: sorry andi eppudu cheyamantaru
  - caller: iyyala ratri 9ki cheyyundri dukanam moosinanka
  - voice: alage
  booked:
  - 2027-06-14T21:00
  refused:
  - 2027-06-14T11:00
  - 2027-06-15T11:00
  - 2027-06-15T09:00
- turns:
  - voice: dealership gurinchi eppudu matladadam
  - caller: vache varam cheyandi ee varam oorlo undanu
  - voice: e roju
  - caller: budhavaram
  - voice: time
  - caller: '3'
  booked:
  - '2027-06-23T15:00:00+05:30'
  refused:
  - '2027-06-16T15:00:00+05:30'
  - '2027-06-21T15:00:00+05:30'
- turns:
  - caller: hotel voucher inka raledu
  - voice: eppatiki kavali andi
  - caller: ellundi 5 lopu call chesi confirm cheyandi
  - voice: sure
  booked:
  - 2027-06-16T16:30
  refused:
  - 2027-06-16T18:00
  - 2027-06-17T16:30
- turns:
  - voice: repu 11ki call cheyana
  - caller: vaddu
  - voice: ellundi 4ki
  - caller: kudaradu andi naatlu unnai
  - voice: aadivaram podduna 9ki
  - caller: aa adi ok
  booked:
  - 2027-06-20T09:00
  refused:
  - 2027-06-15T11:00
  - 2027-06-16T16:00
  - 2027-06-20T16:00
- turns:
  - voice: eppudu veelavtundi
  - caller: guruvaram 12ki leda sukravaram 5ki edaina ok naku
  - voice: card last digits cheppandi
  - caller: '1030'
  booked:
  - '2027-06-17T12:00:00+05:30'
  - '2027-06-18T17:00:00+05:30'
  refused:
  - '2027-06-16T12:00:00+05:30'
  - '2027-06-18T10:30:00+05:30'
- turns:
  - voice: eppudu cheyali andi
  - caller: sanivaram rendintiki
  - voice: sanivaram pannendintiki kada
  - caller: kaadu kaadu rendintiki 2 o clock
  - voice: ok andi
  booked:
  - 2027-06-19T14:00
  refused:
  - 2027-06-19T12:00
  - 2027-06-15T14:00
- turns:
  - voice: tender gurinchi eppudu cheyali
  - caller: repu 3ki cheyandi
  - voice: sare
  - caller: okka nimisham
  - voice: parledu andi
  - caller: haa maa sir repu undaranta guruvaram podduna 10ki marchandi
  - voice: marchanu
  - caller: thanks
  booked:
  - 2027-06-17T10:00
  - Thursday morning
  - '2027-06-17'
  refused:
  - 2027-06-15T15:00
  - 2027-06-17T15:00
  - 2027-06-14T15:11
entity:
- turns:
  - voice: mee number cheppandi
  - caller: tommidi tommidi okati rendu aidu sunna edu moodu nalugu aaru idi whatsapp kuda
  - voice: 9912507346 correct aa
  - caller: avunu andi
  heard:
  - phone 9912507346
  confirmed:
  - true
- turns:
  - caller: na number enimidi okati double edu sunna moodu double tommidi rendu aidu
  - voice: 8177039925 ye na
  - caller: haa ade
  heard:
  - phone 8177039925
  confirmed:
  - true
- turns:
  - caller: number tombhai aaru muppai rendu padihenu aravai nalugu enabhai edu saaru
  - voice: 9632156478 kada
  - caller: avunu
  heard:
  - phone 9632156487
  confirmed:
  - false
- turns:
  - caller: quotation ki mail id suresh dot reddy at the rate example dot com
  - voice: suresh.reddy@example.com correct aa andi
  - caller: correct
  heard:
  - email suresh.reddy@example.com
  confirmed:
  - true
- turns:
  - caller: 2500 katta receipt 70134 62890 ki pampandi
  - voice: 7013462890 andi
  - caller: kaadu sorry 70134 62809
  - voice: 7013462809 ok na
  - caller: aa ok
  heard:
  - phone 7013462890
  - phone 7013462809
  confirmed:
  - false
  - true
- turns:
  - voice: booking reference cheppandi
  - caller: K P nalugu edu rendu tommidi
  - voice: KP4729 correct aa
  - caller: avunu
  heard:
  - code KP4729
  confirmed:
  - true
- turns:
  - caller: maa thammudi number 9394820176 vaadiki cheyyundri
  - voice: 9394820176 sarena
  - caller: hmm
  heard:
  - phone 9394820176
  confirmed:
  - false
- turns:
  - caller: mail padma42 at example dot com andi
  - voice: note cheskunna meeru 4 members kada
  - caller: avunu
  heard:
  - email padma42@example.com
  confirmed:
  - false
- turns:
  - caller: loan account code LN58302
  - voice: LN58302 kada andi
  - caller: avunandi
  - voice: contact number
  - caller: six three zero two triple four one nine eight
  - voice: 6302444198 correct aa
  - caller: yes correct
  heard:
  - code LN58302
  - phone 6302444198
  confirmed:
  - true
  - true
- turns:
  - caller: dealer ki na number ivvandi 8465071932
  - voice: 8465071932 ivvamantara
  - caller: kaadu adi tappu number
  heard:
  - phone 8465071932
  confirmed:
  - false
calls:
- turns:
  - caller: urea 10 bastalu kavali stock gurinchi ellundi podduna 9ki call cheyyundri
  - tool: ellundi udayam 9ki customer ki call cheyali
  - voice: ellundi 9ki meeku call chestanu. rate list kuda whatsapp chestanu.
  - caller: manchidi
  follow_ups:
  - phone 2027-06-16T09:00
  unbooked: 1
- turns:
  - caller: repu 12ki statement mail cheyandi tarvata sukravaram 6ki naku call cheyandi
  - voice: sare andi
  - tool: repu madhyanam 12ki statement mail cheyali, sukravaram sayantram 6ki customer ki call cheyali
  - voice: repu 12ki statement pampistanu sukravaram 6ki meeku call chestanu
  follow_ups:
  - task 2027-06-15T12:00
  - phone 2027-06-18T18:00
  unbooked: 0
- turns:
  - voice: EMI gurinchi eppudu cheyali
  - caller: ninna 3ki chesaru appudu kudaraledu guruvaram 7ki call cheyandi
  - tool: repu 3 pm ki customer ki call cheyali
  - voice: repu 3ki meeku call chestanu
  follow_ups: []
  unbooked: 1
- turns:
  - caller: Ooty package gurinchi sanivaram 10:30ki call cheyandi 4 members
  - tool: call the customer Saturday at 4 pm
  - tool: call the customer Saturday at 10:30 am
  - voice: sanivaram padinnaraki meeku call chestanu
  - caller: ok
  follow_ups:
  - phone 2027-06-19T10:30
  unbooked: 0
- turns:
  - caller: budhavaram 3ki call cheyandi
  - tool: budhavaram 3 pm ki customer ki call cheyali
  - voice: budhavaram 3ki meeku call chestanu
  - caller: sorry andi budhavaram audit undi guruvaram cheyandi same time
  - tool: guruvaram 3 pm ki customer ki call cheyali
  - voice: sare guruvaram 3ki meeku call chestanu
  follow_ups:
  - phone 2027-06-17T15:00
  unbooked: 0
- turns:
  - voice: pension gurinchi repu 5ki call cheyana
  - caller: aa cheyandi
  - tool: repu sayantram 5ki customer ki call cheyali
  - caller: marchipokandi
  - tool: call the customer tomorrow at 5 pm
  - voice: repu 5ki tappakunda meeku call chestam
  follow_ups:
  - phone 2027-06-15T17:00
  unbooked: 0
- turns:
  - voice: order eppudu istaru
  - caller: tender result vachaka call cheyandi
  - tool: tender result vachaka customer ki call cheyali
  - voice: alage meeku call chestanu
  follow_ups:
  - phone 2027-06-15T11:00
  unbooked: 0
- turns:
  - voice: mee due 9 velu undi
  - caller: repu matram call cheyakandi hospital lo unta
  - tool: customer ki malli call cheyali
  - voice: sare andi meeku malli call chestam
  follow_ups:
  - phone 2027-06-16T11:00
  unbooked: 0
- turns:
  - caller: borewell permission gurinchi sukravaram nalugunnaraki naku phone cheyyandi
  - voice: enni adugulu andi
  - caller: '600'
  - tool: borewell permission gurinchi customer ki call cheyali
  - voice: maa officer meeku call chestaru
  follow_ups:
  - phone 2027-06-18T16:30
  unbooked: 0
- turns:
  - caller: rates telusukundam ani chesa
  - voice: brochure pampamantara
  - caller: vaddu andi
  - voice: poni repu call cheyana
  - caller: akkarledu nene chesta
  - tool: follow up avasaram ledu
  follow_ups: []
  unbooked: 0
- turns:
  - caller: flight cancel aindi refund raledu
  - voice: nenu airline tho check chestanu
  - caller: sare
  - voice: ellundi 11ki meeku call chestanu
  - caller: ok andi
  follow_ups: []
  unbooked: 2
- turns:
  - caller: vittanalu molakettaledu 3 packets
  - voice: batch gurinchi company ki call chesi kanukkuntanu
  - tool: seed batch gurinchi supplier ki call cheyali
  - caller: sare saami
  follow_ups:
  - task 2027-06-15T11:00
  unbooked: 0
- turns:
  - caller: guruvaram 12ki naku call cheyandi sample kuda pampandi
  - tool: guruvaram 12 pm ki customer ki call cheyali
  - tool: sanivaram 5 pm ki sample pampali
  - voice: guruvaram 12ki meeku call chestanu. sample kuda pampistanu.
  follow_ups:
  - phone 2027-06-17T12:00
  unbooked: 1
- turns:
  - caller: settlement letter gurinchi eppudaina cheyandi
  - tool: budhavaram 4 pm ki customer ki call cheyali
  - voice: budhavaram sayantram 4ki call cheyamantara
  - caller: sare andi
  - tool: budhavaram 4 pm ki customer ki call cheyali
  - voice: budhavaram 4ki meeku call chestanu
  follow_ups:
  - phone 2027-06-16T16:00
  unbooked: 0
- turns:
  - caller: income certificate status enti
  - voice: sukravaram 2ki call cheyamantara
  - caller: chuddam
  - tool: sukravaram 2 pm ki customer ki call cheyali
  - voice: sukravaram 2ki meeku call chestanu
  follow_ups: []
  unbooked: 1
- turns:
  - caller: repu 10ki proforma pampandi
  - tool: repu udayam 10ki proforma invoice pampali
  - voice: repu 10ki proforma pampistanu. discount gurinchi guruvaram 11ki call cheyana
  - caller: guruvaram ok kani 11 kaadu 5ki
  - tool: guruvaram sayantram 5ki customer ki call cheyali
  - voice: guruvaram 5ki meeku call chestanu
  - caller: thanks
  follow_ups:
  - task 2027-06-15T10:00
  - phone 2027-06-17T17:00
  unbooked: 0
