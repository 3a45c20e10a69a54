format: 1
variety: te-latn
now: 2027-02-04T15:10   # Thursday

due:
- expect: 2027-02-04T15:15
  say:
  - router restart chesi chusta aidu nimishallo cheyyandi
  - lift lo unna anna 5 nimishalu aagi call chey
- expect: 2027-02-04T15:55
  say:
  - nalabhai aidu nimushala tarvata cheyandi madam
  - muppavu gantalo call cheyyandi ward nunchi bayataki vasta
- expect: 2027-02-04T16:10
  say:
  - bandi meeda unna oka gantalo cheyyi bro
- expect: 2027-02-04T15:40
  say:
  - konchem sepatlo cheyyandi sir
  - araganta tharvatha call cheyandi TPA desk daggara unna
- expect: 2027-02-04T15:10
  say:
  - cashless approval kavali ippude call cheyyamanandi
- expect: 2027-02-04T19:10
  say:
  - nalugu gantala tarvata cheyyandi train lo unnanu
- expect: 2027-02-04T17:30
  say:
  - aidunnaraki cheyyandi office aipotundi
  - ivala 5.30 ki lineman ni pampandi
- expect: 2027-02-04T21:00
  say:
  - tommidintiki call cheyyandi maa varu vastaru
  - eeroju rathri 9 ki matladudam rent gurinchi
- expect: 2027-02-04T20:00
  say:
  - ee ratriki cheyyandi nannatho matladi chepta
- expect: 2027-02-05T00:00
  say:
  - ivala ratri pannendu gantalaki cheyyandi shift appude aipotundi
- expect: 2027-02-05T11:00
  say:
  - repu cheyyandi sir RC copy ready chesta
  - monna call chesaru kada repu malli cheyyandi
  - repu padakondintiki OP raayandi
- expect: 2027-02-05T14:00
  say:
  - repu madhyanam fiber vallani rammanandi
  - repu lunch tarvata call cheyyandi
  - repu rendu gantala tarvata intlo untanu appudu randi
- expect: 2027-02-05T18:00
  say:
  - ivvala vaddu repu sayantram cheyyandi
  - repu saayankalam free ga unta appudu policy explain cheyyandi
  - repu aarintiki cheyyundri anna
- expect: 2027-02-05T13:30
  say:
  - repu ontigantannaraki sample ivvadaniki vasta
  - repu 1:30 ki pettandi
- expect: 2027-02-05T07:00
  say:
  - repu poddunne edu gantalaki sugar test ki randi
  - repu early morning cheyyandi polam ki vellipota
- expect: 2027-02-05T10:40
  say:
  - repu udayam padi nalabhai ki slot ivvandi
- expect: 2027-02-06T11:00
  say:
  - ellundi cheyyandi owner oorlo untaru
  - shanivaram call cheyyandi andi
  - rendu rojula tarvata cheyyandi
- expect: 2027-02-06T16:15
  say:
  - ellundi nalugumbavuki vastam
  - sanivaram sayantram 4 15 ki dental appointment kavali
- expect: 2027-02-07T15:00
  say:
  - aadivaram moodintiki model flat chupinchandi
  - adivaram 3 nunchi 6 varaku khali ne
  - shanivaram 3 ki ledu ledu aadivaram pettandi
- expect: 2027-02-08T10:00
  say:
  - somavaram poddunna claim file gurinchi cheyyandi
  - vache somavaram udayam padi gantalaku randi
  - somavaram tommidiki sorry padintiki cheyyandi
- expect: 2027-02-09T19:00
  say:
  - mangalavaram yedintiki cheyyandi
  - 200 mbps plan 799 rupayalu kada mangalavaram sayantram 7 ki vachi pettandi
- expect: 2027-02-12T11:00
  say:
  - next sukravaram registration pettukundam
  - pannendo tareekhu cheyyandi
- expect: 2027-02-11T09:00
  say:
  - guruvaram podduna tommidi gantalaki ortho doctor daggara raayandi
- expect: 2027-02-04T18:45
  say:
  - guruvaram sayantram aaru nalabhai aiduki cheyyandi
- expect: 2027-02-18T11:00
  say:
  - rendu vaarala tarvata review ki vastanu
  - Feb 18na cheyyandi policy appude expire avtundi
- expect: 2027-03-02T11:00
  say:
  - rendo tarikhuna cheyyandi rent kattesta
  - March 2va tedi call cheyyandi
- expect: 2027-02-05T12:00/2027-02-05T13:00
  say:
  - repu madhyahnam onti ganta lopu discharge papers pampandi
- expect: 2027-02-09T07:00/2027-02-09T22:00
  say:
  - mangalavaram kalla connection shift cheyyali
- expect: 2027-02-08T07:00/2027-02-14T22:00
  say:
  - vache vaaram cheyyandi ippudu oorlo lenu
  - next week lo eppudaina site ki teesukellandi
- expect: 2027-02-06T07:00/2027-02-07T22:00
  say:
  - ee weekend lo illu chudataniki vastam
- expect: 2027-02-21T07:00/2027-02-28T22:00
  say:
  - ee nela aakharlo cheyyandi renewal chesta
- expect: 2027-03-01T07:00/2027-03-31T22:00
  say:
  - vachche nela call cheyyandi plan upgrade chuddam
- expect: 2027-04-01T07:00/2027-04-07T22:00
  say:
  - April modati varamlo cheyyandi
- expect: 2027-02-05T17:30
  say:
  - nenu gulf lo unta repu Dubai time sayantram 4 ki cheyyandi
- expect: 2027-02-06T18:00
  now: 2027-02-05T02:10
  say:
  - repu sayantram call cheyyandi
- expect: 2027-03-01T16:00
  now: 2027-02-27T10:00
  say:
  - ellundi nalugintiki surveyor ni pampandi
- expect: 2027-02-04T10:20/2027-02-04T12:00
  now: 2027-02-04T10:20
  say:
  - ivala udayame call cheyyamanandi
- expect: 2027-02-10T12:00
  say:
  - budhavaram pannendintiki stitches teeyinchukovali
  - budhvaram madhyanam 12 gantalaki cheyandi saar
- expect: 2027-02-05T16:50
  say:
  - repu sayantram padi nimishalu takkuva aiduki call cheyyandi
- expect: 2027-02-06T02:00
  say:
  - repu ratri rendintiki cheyyandi night duty lo break appude
- expect: 2027-02-14T11:00
  say:
  - padi rojullo cheyyandi EC vachestundi
  - 14/02/2027 na cheyyandi
- expect: 2027-02-06T20:00
  say:
  - repu kaadu ellundi ratri cheyyandi nominee details ista
- expect: 2027-02-05T08:30
  say:
  - ninna 6 ki vastanannaru raaledu repu podduna enimidinnaraki pampandi
- expect: fallback
  say:
  - meeku kudirinappudu cheyyandi
  - tarvata cheyyandi le
  - loan sanction ayyaka call cheyyandi
  - operation aipoyina tarvata matladata
  - ninna ratri 10 ki net poyindi
  - April 31 na cheyyandi
  - ivala podduna padintiki cheyyandi
  - ippudu matladalenu andi
  - ee roju kudaradu sir
  - maa wifi password marchipoyanu

quiet:
- good afternoon andi hospital nunchi matladutunna
- sum insured aidu lakshalu premium tommidi vela aaru vandalu
- maadi Rampachodavaram andi
- rendo plan ye baagundi
- flat number 402 moodu bedroomlu rendu bathroomlu
- padi meterla wire saripotunda
- naa number 9701538264 andi
- maa abbayi peru Uday Kiran
- nela meeda tiles pagilipoyayi
- rendu bottles raktham kavali annaru

channel:
- expect: phone
  say:
  - approval ragane meeku call chestanu
  - maa sales manager repu meeku phone chestaru
  - naaku 7 tarvata call cheyyandi
  - customer ki somavaram callback cheyyali
  - nurse meeku phone chesi tablets gurinchi cheptaru
  - memu malli meeku ring chestam andi
  - bill vishayam lo maa team nunchi meeku call vastundi
- expect: task
  say:
  - brochure mee mail ki pampistanu
  - garage vallaki call chesi estimate adugutanu
  - cable marchadaniki engineer ni pampistam
  - claim documents verify cheyyali
  - pharmacy lo stock undo ledo check chestanu
  - payment link SMS chestam
  - edo okati chestanu lendi
- expect: none
  say:
  - naaku inka calls cheyyoddu
  - patient ye tirigi manaki call chestaru
  - call chesinanduku thanks andi
  - net vachesindi follow up em akkarledu
  - flat konesam malli phone cheyyakandi
  - callback avasaram ledu

guard:
- turns:
  - voice: installation ki e time anukulam andi
  - caller: sayantram aidunnara
  - voice: e roju
  - caller: somavaram
  booked: [Monday 17:30]
  refused: [2027-02-04T17:30, 2027-02-08T11:00]
- turns:
  - caller: aa ante
  - caller: ellundi
  - voice: cheppandi
  - caller: madhyanam
  - caller: rendintiki ravochu
  booked: [2027-02-06T14:00]
  refused: [repu madhyanam 2 ki, 2027-02-06T15:00]
- turns:
  - caller: mangalavaram padintiki MRI pettandi
  - voice: mangalavaram udayam padi ki pedutunna
  - caller: aagandi mangalavaram kaadu budhavaram
  booked: [budhavaram udayam 10 ki]
  refused: [2027-02-09T10:00, 2027-02-10T16:00]
- turns:
  - voice: Shall I book the vehicle inspection for Saturday at 4 pm
  - caller: aa sare andi pettandi
  booked: ["2027-02-06T16:00:00+05:30"]
  refused: [Sunday 16:00, 2026-02-06T16:00]
- turns:
  - voice: repu pannendintiki broker mimmalni flat daggara kalustaru
  - caller: super akkade unta
  booked: [tomorrow 12:00]
  refused: [2027-02-06T12:00]
- turns:
  - voice: somavaram udayam enimidiki health checkup pettana
  - caller: ammo appudu pillalni school lo dimpali kashtam
  refused: [2027-02-08T08:00]
- turns:
  - voice: repu 11 ki okati 3 ki okati slots unnayi
  - caller: modatidi ivvandi
  booked: [2027-02-05T11:00]
  refused: [2027-02-05T15:00]
- turns:
  - voice: shanivaram 10 ki vastara leka aadivaram 4 ki vastara
  - caller: haa avunu
  refused: [Saturday 10:00, Sunday 16:00]
- turns:
  - voice: repu sayantram aaruki maa advisor call cheyyocha
  - caller: hmm
  refused: [2027-02-05T18:00]
- turns:
  - voice: ivala sayantram 5 ki technician ni pampana
  - caller: 5 ki evaru undaru 7 ki pampandi
  booked: [2027-02-04T19:00]
  refused: [2027-02-04T17:00, 2027-02-05T19:00]
- turns:
  - caller: repu moodunnaraki call cheyyandi
  - voice: repu doctor leave lo unnaru andi
  - caller: aithe somavaram ade time ki
  booked: [2027-02-08T15:30]
  refused: [2027-02-05T15:30, Monday 11:00]
- turns:
  - caller: Feb 15 na naaku selavu
  - caller: aa roju podduna 9 ki plot chupinchandi
  booked: [15 February 09:00]
  refused: [2027-02-05T09:00, 2027-02-15T21:00]
- turns:
  - caller: poyina budhavaram padakondintiki admit ayyaru
  - voice: room number cheppandi
  - caller: aaru
  refused: [Wednesday 11:00, 2027-02-04T18:00]
- turns:
  - caller: repu nalugintiki connection ki randi
  - voice: enno floor andi
  - caller: moodu
  - voice: plan 599 di kada
  - caller: avunu
  booked: [repu sayantram 4 ki]
  refused: [2027-02-05T15:00]
- turns:
  - voice: eppudu call cheyyamantaru
  - caller: mee ishtam veelu chusukoni cheyyandi
  refused: [tomorrow 11:00, 2027-02-08T15:00]
- turns:
  - voice: shanivaram 11 ki Dr Prasad garitho appointment ok na
  - caller: time ok kani Prasad garu vaddu lady doctor kavali
  booked: [2027-02-06T11:00]
  refused: [2027-02-05T11:00]
- turns:
  - caller: aarunnaraki call cheyyi anna
  booked: [2027-02-04T18:30, "2027-02-04T13:00:00Z"]
  refused: [2027-02-05T18:30, "2027-02-04T18:30:00Z"]
- turns:
  - caller: aadivaram 4 aa prantam lo vastam villa chudataniki
  booked: [Sunday 16:00, 2027-02-07T15:50]
  refused: [2027-02-07T17:00]
- turns:
  - caller: repu 2 varaku busy ga unta
  - caller: 2 tarvata eppudaina cheyyandi
  booked: [2027-02-05T15:00]
  refused: [2027-02-05T11:00, 2027-02-05T13:00]
- turns:
  - caller: iravai aidu nimishallo cheyyandi policy number vetiki pedata
  booked: [2027-02-04T15:35]
  refused: [2027-02-04T15:15, 2027-02-04T16:10]
- turns:
  - voice: repu 10 ki call cheyyana
  - caller: chuddam andi
  - voice: mee car Swift ye kada
  - caller: avunandi
  refused: [2027-02-05T10:00]
- turns:
  - caller: repu vaddu shanivaram kuda kudaradu
  - voice: mari aadivaram sayantram
  - caller: adi ok
  booked: [2027-02-07T18:00, aadivaram sayantram]
  refused: [2027-02-05T18:00, Saturday 18:00]
- turns:
  - caller: somavaram 10 nunchi 12 madhyalo modem teesukellandi
  booked: [2027-02-08T10:00, Monday 11:30]
  refused: [2027-02-08T13:00, 2027-02-09T11:00]
- turns:
  - voice: agreement signing repu aidintiki kada andi
  - caller: avunu repu aidintike kadaa cheppanu
  booked: [कल शाम पाँच बजे, 2027-02-05T17:00]
  refused: [2027-02-05T05:00]

entity:
- turns:
  - caller: number raasukondi edu tommidi enimidi tommidi rendu aidu sunna nalugu aaru okati
  - voice: 7989250461 correct aa
  - caller: correct andi
  heard: [phone 7989250461]
  confirmed: [true]
- turns:
  - caller: naa mobile nine double six three one eight triple four two
  - voice: 9663184442 kada sir
  - caller: avunu
  heard: [phone 9663184442]
  confirmed: [true]
- turns:
  - caller: mail id vamsi dot p at the rate example dot com
  - voice: vamsi.p@example.com ena andi
  - caller: haa ade
  heard: [email vamsi.p@example.com]
  confirmed: [true]
- turns:
  - caller: reports haritha82@example.com ki pampandi
  - voice: haritha28@example.com kada
  - caller: kaadu tappu chepparu
  heard: [email haritha82@example.com]
  confirmed: [false]
- turns:
  - caller: claim number MC70935 andi
  - voice: MC70935 avuna
  - caller: avunandi
  heard: [code MC70935]
  confirmed: [true]
- turns:
  - caller: tenant number 63021 47859
  - voice: note chesukunna andi
  - caller: sare
  heard: [phone 6302147859]
  confirmed: [false]
- turns:
  - caller: registered number 9550361728
  - voice: 9550361778 aa andi
  - caller: kaadu 9550361728
  - voice: sorry 9550361728 kada
  - caller: aa avunu
  heard: [phone 9550361728, phone 9550361728]
  confirmed: [false, true]
- turns:
  - caller: booking code T K aaru rendu tommidi aidu
  - voice: TK6295 kada
  - caller: kaadu andi aagandi malli chusta
  heard: [code TK6295]
  confirmed: [false]

calls:
- turns:
  - caller: ivala ratri enimidinnaraki call cheyyandi speed appude taggutundi
  - tool: call the customer today at 8:30 pm
  - voice: sare andi ivala ratri enimidinnaraki meeku call chestam
  follow_ups: [phone 2027-02-04T20:30]
  unbooked: 0
- turns:
  - caller: somavaram madhyanam 3 ki phone cheyyandi
  - tool: mangalavaram madhyanam 3 ki customer ki call cheyyali
  - tool: somavaram madhyanam 3 ki customer ki call cheyyali
  - voice: somavaram 3 ki meeku call chestanu
  follow_ups: [phone 2027-02-08T15:00]
  unbooked: 0
- turns:
  - caller: bike insurance quote gurinchi evaraina call cheyyandi
  - tool: repu sayantram 4 ki customer ki call cheyyali
  - voice: repu sayantram 4 ki meeku call chestam
  follow_ups: []
  unbooked: 1
- turns:
  - caller: jeetham paddaka call cheyyandi premium kadata
  - tool: premium gurinchi customer ki call cheyyali
  - voice: alage meeku malli call chestanu
  follow_ups: [phone 2027-02-05T11:00]
  unbooked: 0
- turns:
  - caller: ellundi udayam 9 ki floor plan mail cheyyandi
  - tool: floor plan mail cheyyali
  - voice: floor plan mail chestanu. maa manager kuda meeku call chestaru.
  follow_ups: [task 2027-02-06T09:00]
  unbooked: 1
- turns:
  - caller: visiting hours lo entha mandi ravochu
  - voice: iddaru ravochu andi
  - caller: sare thanks
  - voice: call chesinanduku dhanyavadalu
  follow_ups: []
  unbooked: 0
- turns:
  - caller: doctor rounds ki vacharu iravai nimishallo call cheyyandi
  - tool: 20 nimishallo customer ki call cheyyali
  - voice: iravai nimishallo meeku call chestanu
  follow_ups: [phone 2027-02-04T15:28/2027-02-04T15:35]
  unbooked: 0
- turns:
  - voice: repu 12 ki meeku call cheyyana
  - caller: aa cheyyandi
  - tool: repu madhyanam 12 ki customer ki call cheyyali
  - caller: ayyo repu kudaradu shanivaram ade time ki cheyyandi
  - tool: shanivaram madhyanam 12 ki customer ki call cheyyali
  follow_ups: [phone 2027-02-06T12:00]
  unbooked: 0
- turns:
  - voice: kotha venture details meeku WhatsApp cheyyamantara
  - caller: vaddu interest ledu malli call cheyyakandi
  - tool: customer ki malli call cheyyoddu
  follow_ups: []
  unbooked: 0
- turns:
  - caller: repu 10 ki technician ni pampandi repu sayantram 6 ki naaku call cheyyandi
  - tool: repu udayam 10 ki technician ni pampali
  - tool: repu sayantram 6 ki customer ki call cheyyali
  - voice: repu 10 ki technician ni pampistanu. repu sayantram 6 ki meeku call chestanu.
  follow_ups: [task 2027-02-05T10:00, phone 2027-02-05T18:00]
  unbooked: 0
