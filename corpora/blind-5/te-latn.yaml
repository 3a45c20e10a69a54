format: 1
variety: te-latn
now: 2027-08-05T14:35
due:
- expect: 2027-08-06T11:30
  say:
  - anna ninna 2 times call chesaru nenu class lo unna repu 11.30 ki cheyandi free ga unta
- expect: 2027-08-07T08:00
  say:
  - amma ki fbs ppbs rendu cheyinchali elundi podduna enimidintiki boy ni pampandi
- expect: 2027-08-09T18:00
  say:
  - somavaram 4ki ledu ledu 6ki pettandi office nunchi ravali
- expect: 2027-08-11T14:30
  say:
  - mangalavaram madhyanam rendunnaraki ah sorry mangalavaram kadu budhavaram
- expect: 2027-08-05T14:50
  say:
  - lift lo unna bro signal pothundi padihenu nimishallo chey
- expect: 2027-08-05T15:05
  say:
  - oka araganta agi cheyandi resume update chesi pedtha
- expect: 2027-08-05T15:35
  say:
  - car inka ramp meede undi kada ganta tarvata cheppandi status
- expect: 2027-08-05T16:05
  say:
  - exam rastunna gantannara lo cheyyandi madam
- expect: 2027-08-05T14:40
  say:
  - otp raledu andi malli try chesta 5 nimshalu aagi call cheyandi
- expect: 2027-08-05T18:35
  say:
  - train lo unna nalugu gantala tarvatha cheyandi
- expect: 2027-08-07T16:00
  say:
  - ellundi nalugu gantala tarvatha ithe intlo untam router techi pettandi
- expect: 2027-08-05T14:35
  say:
  - ee number lo balance ledu na inko number ki ippude call cheyandi
- expect: 2027-08-05T15:05
  say:
  - customer unnadu shop lo kaasepatlo cheyandi
- expect: 2027-08-05T14:00
  now: 2027-08-05T10:15
  say:
  - standup lo unna andi lunch tarvata cheyandi package gurinchi matladadam
- expect: 2027-08-05T20:00
  say:
  - daddy duty ki vellaru fees vishayam ivala ratri matladandi
- expect: 2027-08-06T10:00
  say:
  - bandi start aithaledu anna repu poddugala mechanic ni pampu
- expect: 2027-08-08T18:00
  say:
  - aadivaaram sayantram cheyandi ma pedda abbai untadu vaadike telusu
- expect: 2027-08-10T11:00
  say:
  - current ctc 6 lakhs expected 9 andi migatadi mangalvaram matladdam
- expect: 2027-08-09T11:00
  say:
  - tablets start chesa nalugu rojula tarvata cheyandi retest gurinchi
- expect: 2027-08-12T11:00
  say:
  - kotha plan vaadi chusta oka vaaram tarvata cheyandi
- expect: 2027-08-08T11:00
  say:
  - intlo adagali andi moodu nalugu rojullo cheyandi
- expect: 2027-08-06T15:00
  say:
  - repu 3 nunchi 5 madyalo pettandi interview half day leave pedta
- expect: 2027-08-05T19:00
  say:
  - ivvala 7 tarvatha cheyandi appativaraku site lo unta
- expect: 2027-08-06T12:00/2027-08-06T13:00
  say:
  - doctor ki chupinchali repu madhyanam okati lopu report kavali
- expect: '2027-08-10'
  say:
  - already 3 complaints pettanu mangalavaram kalla line set avvali
- expect: 2027-08-09T07:00/2027-08-15T22:00
  say:
  - ee varam full tight andi vache varam cheyandi
- expect: 2027-09-01T07:00/2027-09-30T22:00
  say:
  - recharge inka undi vachhe nela cheyandi
- expect: 2027-10-01T07:00/2027-10-07T22:00
  say:
  - bond aipovali andi october modati varam lo cheyandi
- expect: 2027-08-21T07:00/2027-08-31T22:00
  say:
  - second installment gurinchi nelakharuna cheyandi
- expect: 2027-08-07T07:00/2027-08-08T22:00
  say:
  - car ee weekend lo teskosta ac kuda chudali
- expect: 2027-08-17T16:00
  say:
  - 17va tariku sayantram 4 ki final round pettandi
- expect: 2027-09-02T11:00
  say:
  - rendo tareekhu cheyandi bill 1299 appudu kadta
- expect: 2027-08-25T09:30
  say:
  - 25/08/2027 podduna 9:30 ki mri slot kavali
- expect: 2028-02-14T11:00
  say:
  - next free service kosam feb 14 na gurthu cheyandi
- expect: 2027-08-09T17:00
  say:
  - vache somavaram aidintiki demo pettandi poyina sari miss ayyam
- expect: 2027-08-14T10:00
  say:
  - next saturday podduna padiki ostha ee sari pakka
- expect: 2027-08-05T17:00
  say:
  - guruvaram 5 pm ki cheyandi
- expect: 2027-08-12T10:30
  say:
  - guruvaram udayam padinnaraki test rayadaniki vastadu ma vaadu
- expect: 2027-08-05T20:30
  say:
  - enimidinnaraki cheyandi gym nunchi vachesta
- expect: 2027-08-06T09:00
  now: 2027-08-05T21:40
  say:
  - chala late aindi bro tommidiki chey
- expect: 2027-08-07T12:00
  say:
  - yellundi pannendintiki vastam iddaram
- expect: 2027-08-06T13:00
  say:
  - repu ontigantaki cheyandi lunch break lo matladta
- expect: 2027-08-06T16:15
  say:
  - repu nalugumbavuki ostanu bandi ready pettandi
- expect: 2027-08-07T10:45
  say:
  - sanivaram pavu takkuva padakondu ki vastanu
- expect: 2027-08-09T18:20
  say:
  - monday sayantram aaru iravai ki cheyandi metro digaka
- expect: 2027-08-07T02:00
  say:
  - us shift andi naadi repu ratri 2 ki cheyandi
- expect: 2027-08-06T00:00
  say:
  - ee roju ratri 12 ki pack activate cheyandi
- expect: 2027-08-07T16:00
  now: 2027-08-06T02:10
  say:
  - nidra vastundi bro repu 4 ki chey
- expect: 2027-08-06T13:30
  say:
  - nenu gulf lo unna repu dubai time madhyanam 12 ki cheyandi
- expect: 2027-08-05T20:25/2027-08-05T23:59
  now: 2027-08-05T20:25
  say:
  - eeroju ratri cheyandi parledu melukune unta
- expect: 2027-08-09T11:00
  say:
  - repu oddu ellundi kuda oddu somavaram chey anna
- expect: 2027-08-07T14:00
  say:
  - ellundi podduna kudaradhu madhyanam randi
- expect: 2027-08-06T17:00
  say:
  - demo repe kadha 5 ki vachestam
- expect: 2027-08-08T06:30
  say:
  - last time 9 ki vacharu nanna aakali tho ibbandi paddaru ee sari adivaram podduna aarunnaraki pampandi
- expect: 2027-08-06T19:30
  say:
  - okka nimisham andi calendar chusta aa repu evng 7.30 ki ok
- expect: 2027-08-07T15:00
  say:
  - flat 402 block 6 andi shanivaram 3 ki rammanandi
- expect: 2027-08-06T07:00
  say:
  - repu early morning pampandi fasting lo unta
- expect: 2027-08-06T12:30
  say:
  - repu morning 12:30 ki vasta token 8 icharu
- expect: 2027-08-09T14:45/2027-08-09T15:15
  say:
  - somavaram daadapu moodintiki vasta atu itu ga
- expect: 2027-08-06T10:00
  say:
  - rpu mrng 10ki cl chyndi plz
- expect: 2027-08-20T11:00
  say:
  - oorlo lenu padihenu rojula tarvata cheyandi
- expect: 2027-08-05T15:20
  say:
  - 20 mins lo cheyandi kadu kadu 45 mins lo cheyandi traffic undi
- expect: 2027-08-08T20:00
  say:
  - sunday podduna 8 ki kadu andi ratri 8 ki
- expect: 2027-08-19T15:00
  say:
  - 16th na 3 ki pettandi sorry 16th kadu 19th
- expect: 2027-08-06T16:00
  say:
  - gud mrng sir java opening gurinchi repu 4 gantlaki matladacha
- expect: 2027-08-10T09:00
  say:
  - mangalavaram 9 ki slot kavalsi undindi andi general service ki
- expect: 2027-08-05T18:30
  say:
  - monna 11 ki technician vachi wire marchadu malli poindi iyyala aarunnaraki pampundri
- expect: 2027-09-01T10:00
  say:
  - september okato tedi udayam 10 ki join avtanu
- expect: 2027-08-06T17:30
  say:
  - aay repu sayantram aidunnaraki seyyandi polam nunchi vachettanandi
- expect: 2027-08-07T19:00
  say:
  - 2 subjects ki 8000 annaru kada adi ellundi edintiki ma ayanatho matladandi
- expect: fallback
  say:
  - ippudu kudaradu andi tarvata eppudaina cheyandi
- expect: fallback
  say:
  - offer letter vachaka cheppta appudu cheyandi
- expect: fallback
  say:
  - ma chelli pelli ayyaka chuddam service sangathi
- expect: fallback
  say:
  - ninna podduna 7 ki sample ichanu monna kuda okati ichanu
- expect: fallback
  say:
  - repu call cheyoddu bro oorlo undanu
- expect: fallback
  say:
  - september 31 na pettandi
- expect: fallback
  say:
  - ivala podduna 10 ki cheyandi
- expect: fallback
  say:
  - mee istam andi veelu chuskoni cheyandi
- expect: fallback
  say:
  - okka second
- expect: fallback
  say:
  - somavaram assalu veelu kadu andi 3 exams unnai
quiet:
- good evening andi madi amalapuram branch annavaram lo unda
- tsh 5.30 vachindi b12 210 undi
- aa pani meere chudandi na valla kadu
- rendo option better 599 plan
- na peru ratna ma friend peru sandhya
- car lo aiduguru padataru mileage 18 istundi
- 10th lo 9.2 gpa inter lo 940 marks
- number 90102 33456 ki link pampandi
- padi mandi candidates lo mugguru select ayyaru
- 5g ravatledu 4g matrame chupistundi
channel:
- expect: phone
  say:
  - mee profile shortlist aindi ma recruiter meeku repu call chestaru
  - bandi ready avvagane meeku phone chestam sir
  - driving lo unna 6 tarvata naku cal chey anna
  - student father ki callback ivvali vaare adigaru
  - meeru wait cheyakkarledu nene meeku malli call chestha
  - mail chesina report gurinchi doctor meeku phone chestaru
  - whatsapp oddu direct ga naku call cheyandi
  - bill issue meeda ma team nunchi evaro okaru meeku call chestaru
  - repu oddu ellundi naku phone kottu
  - customer ki sayantram malli ring cheyali
- expect: task
  say:
  - jd mariyu location mee mail ki pampistanu
  - clutch plate kosam dealer ki call chesi adugutanu
  - sample ekkadundo main lab ki phone chesi kanukkunta
  - mee area tower gurinchi ticket raise chestanu
  - aa call recording okasari check chestam
  - call oddu andi timetable whatsapp cheyandi chalu
  - extra ga cut aina 299 refund chestam
  - mee phone ki payment link sms chestanu
  - edo okati chestam lendi
  - ma driver vachi car pickup cheskuntadu
  - discount gurinchi principal ni adigi chustanu
- expect: none
  say:
  - interest ledu inkosari naku call cheyakandi
  - candidate ye alochinchi manaki call chestadanta
  - call chesinanduku chala thanks andi
  - problem solve aindi followup avasaram ledu
  - vere institute lo join ayyam malli phone cheyoddu
  - emaina doubt unte meere maaku call cheyandi
  - callback em akkarledu report andindi
  - customer tane tirigi call chestanannaru
  - sare andi untanu thank you
guard:
- turns:
  - caller: hi andi naukri lo chusi monna apply chesa testing role ki
  - voice: Technical round ki e roju veelu avtundi?
  - caller: somavaram aithe better
  - voice: Time cheppandi?
  - caller: naalugu
  - voice: Experience entha?
  - caller: aidu
  booked:
  - 2027-08-09T16:00
  - Monday 16:00
  - '2027-08-09T10:30:00Z'
  refused:
  - 2027-08-09T17:00
  - 2027-08-05T16:00
  - '2027-08-09T16:00:00Z'
- turns:
  - voice: Mee car ki ellundi podduna 9 ki pickup pettana?
  - caller: 9 ante too early anna 11 ki pettu
  - voice: Sare. Address ade na?
  - caller: aa ade plot 7 road no 2
  booked:
  - 2027-08-07T11:00
  - ellundi 11 ki
  refused:
  - 2027-08-07T09:00
  - 2027-08-06T11:00
  - 2027-08-07T14:00
- turns:
  - caller: lipid profile cheyinchali home collection unda
  - voice: Undi andi. Repu podduna 7 ki leda adivaram podduna 8:30 ki, edi kavali?
  - caller: modatide pettandi
  - voice: 650 avtundi.
  - caller: ok gpay chesta
  booked:
  - 2027-08-06T07:00
  refused:
  - 2027-08-08T08:30
  - 2027-08-06T08:30
  - 2027-08-06T19:00
- turns:
  - caller: bank exams batch gurinchi adugudamani
  - voice: Demo sanivaram 10 ki undi, somavaram 6 ki kuda undi. Edi pettanu?
  - caller: haa ok
  - voice: Mee peru?
  - caller: naveen
  refused:
  - 2027-08-07T10:00
  - 2027-08-09T18:00
- turns:
  - voice: Fiber installation ki repu madhyanam 2 ki ravachha?
  - caller: chuddam le owner ni adagali
  - voice: Meeru rent ki untunnara?
  - caller: avunu andi
  refused:
  - 2027-08-06T14:00
  - tomorrow 14:00
- turns:
  - caller: status emaindi sir 3 rounds aipoyayi
  - voice: Mee HR round mangalavaram udayam 11:30 ki fix chesam.
  - caller: super sir thank you
  - voice: 2 payslips teesukurandi.
  - caller: testanu
  booked:
  - 2027-08-10T11:30
  refused:
  - 2027-08-10T14:00
  - 2027-08-09T11:30
- turns:
  - caller: repu sayantram 5 ki chey anna plan upgrade gurinchi
  - voice: Repu 5 ki, ok na?
  - caller: ledu ledu 5.45 chey bus digesariki aa time aitadi
  - voice: Sare andi.
  booked:
  - 2027-08-06T17:45
  refused:
  - 2027-08-06T17:00
  - 2027-08-05T17:45
- turns:
  - caller: sanivaram padinnaraki ecg ki vastanu
  - voice: Sanivaram 10:30 ki rasanu.
  - caller: aagandi sanivaram kadu adivaram cheyandi same time
  - voice: Patient age?
  - caller: '58'
  booked:
  - 2027-08-08T10:30
  - adivaram udayam padinnaraki
  refused:
  - 2027-08-07T10:30
  - 2027-08-08T11:00
- turns:
  - voice: Maths sir meetho eppudu matladali?
  - caller: somavaram 9 ki cheyamanandi
  - voice: Papa e class?
  - caller: 7th andi last exam lo 40 ye vachayi
  booked:
  - 2027-08-09T09:00
  - 2027-08-09T21:00
  refused:
  - 2027-08-09T19:00
  - 2027-08-06T09:00
- turns:
  - voice: Bandi eppudu teesukeltaru?
  - caller: ellundi sumaru 6 ki vasta andi
  - voice: Total 4500 aindi.
  - caller: mundu 3 velu annaru kada sarle
  booked:
  - 2027-08-07T18:00
  - 2027-08-07T18:15
  - 2027-08-07T17:50
  refused:
  - 2027-08-07T18:30
  - 2027-08-07T15:00
  - 2027-08-07T06:00
- turns:
  - voice: Good afternoon, sales opening gurinchi call chesanu.
  - caller: good afternoon madam ippudu field lo unna repu podduna cheyandi
  - voice: Sure. Bike unda?
  - caller: undi madam
  booked:
  - 2027-08-06T10:00
  - 2027-08-06T08:30
  - 2027-08-06T11:30
  - '2027-08-06'
  refused:
  - 2027-08-06T14:00
  - 2027-08-06T05:00
  - 2027-08-07T10:00
- turns:
  - voice: Report explain cheyamantara?
  - caller: auto lo unna vinapadatledu oka araganta lo cheyandi
  - voice: Ee number ke na?
  - caller: ha deenike
  booked:
  - 2027-08-05T15:05
  - 2027-08-05T15:06
  - in 30 minutes
  refused:
  - 2027-08-05T15:35
  - 2027-08-05T14:45
  - 2027-08-06T15:05
- turns:
  - caller: ninna ratri 9 nunchi data panicheyaledu monna 4 ki kuda ilage aindi
  - voice: Sorry andi. Enni sims unnayi mee peru meeda?
  - caller: moodu
  - voice: Complaint note chesanu.
  - caller: tondaraga chudandi
  refused:
  - 2027-08-05T21:00
  - 2027-08-05T16:00
  - 2027-08-06T15:00
- turns:
  - voice: Sanivaram 10 ki service slot ivvana?
  - caller: sanivaram kudaradu
  - voice: Adivaram 10 ki?
  - caller: adivaram oorelthunna
  - voice: Somavaram 12 ki aithe?
  - caller: aa adi ok
  booked:
  - 2027-08-09T12:00
  refused:
  - 2027-08-07T10:00
  - 2027-08-08T10:00
  - 2027-08-09T10:00
- turns:
  - voice: Repu sayantram 6 ki counselling ki vastara?
  - caller: ha kani madhyanam aithe baguntundi
  - voice: Sare. Student peru?
  - caller: harsha
  booked:
  - 2027-08-06T14:00
  - 2027-08-06T13:00
  refused:
  - 2027-08-06T18:00
  - 2027-08-07T14:00
- turns:
  - voice: Hello, Kiran garena?
  - caller: avunu
  - voice: Mee interview repu 3 ki pettacha?
  - caller: ha cheppandi
  refused:
  - 2027-08-06T15:00
  - Friday 15:00
- turns:
  - caller: repu 9 am ki car pickup cheyandi alage somavaram 4 ki insurance gurinchi naku call cheyandi
  - voice: Rendu note chesanu. Car e color?
  - caller: white swift 2018 model
  - voice: Thanks andi.
  booked:
  - 2027-08-06T09:00
  - 2027-08-09T16:00
  refused:
  - 2027-08-06T16:00
  - 2027-08-09T09:00
- turns:
  - voice: Sample boy eppudu ravali?
  - caller: adivaram podduna 7 nunchi 9 lopala eppudaina
  - voice: Entha mandi?
  - caller: nalugurum andi 10 tests daka untai
  booked:
  - 2027-08-08T07:00
  - 2027-08-08T08:15
  refused:
  - 2027-08-08T10:00
  - 2027-08-08T16:00
  - 2027-08-07T08:00
- turns:
  - voice: Ivala eppudu call cheyochu?
  - caller: 5 varaku busy andi 5 tarvata cheyandi
  - voice: Bill gurinche kada?
  - caller: avunu 200 extra padindi
  booked:
  - 2027-08-05T17:30
  - 2027-08-05T19:00
  refused:
  - 2027-08-05T16:00
  - 2027-08-05T15:00
- turns:
  - caller: somavaram kalla naku offer letter pampali andi vere company vallu adugutunnaru
  - voice: Try chestam. Valla offer entha?
  - caller: 12 lakhs
  - voice: Note chesanu.
  booked:
  - 2027-08-09T11:00
  - 2027-08-09T16:00
  refused:
  - 2027-08-10T11:00
  - 2027-08-12T12:00
- turns:
  - voice: Advisor enni gantalaki call cheyali?
  - caller: aaru
  - voice: Idi enno service?
  - caller: moododi
  booked:
  - 2027-08-05T18:00
  refused:
  - 2027-08-06T18:00
  - 2027-08-06T06:00
  - 2027-08-05T15:00
- turns:
  - voice: Admission test e date ki pettali?
  - caller: 14th na pettandi
  - voice: Time?
  - caller: '2.30'
  - voice: Inter lo marks enni?
  - caller: 9.15 gpa vachindi
  booked:
  - 2027-08-14T14:30
  - 14 August 2:30 pm
  refused:
  - 2027-08-14T09:15
  - 2027-08-07T14:30
  - 2026-08-14T14:30
- turns:
  - caller: ultrasound ki slot kavali
  - voice: శనివారం సాయంత్రం నాలుగున్నరకి పెట్టమంటారా?
  - caller: alage andi pettandi
  - voice: నీళ్ళు బాగా తాగి రండి.
  - caller: sare
  booked:
  - 2027-08-07T16:30
  refused:
  - 2027-08-07T16:00
  - 2027-08-06T16:30
- turns:
  - voice: Sim delivery repu 12 ki chestam.
  - caller: hmm
  - voice: Aadhaar card mee daggara unda?
  - caller: ha undi
  refused:
  - 2027-08-06T12:00
- turns:
  - caller: repu ellundi rendu rojulu cheyakandi pelli undi intlo
  - voice: Sare, mari eppudu?
  - caller: mangalavaram cheyandi time edaina ok
  - voice: Alage andi.
  booked:
  - 2027-08-10T11:00
  - 2027-08-10T19:00
  - Tuesday
  refused:
  - 2027-08-06T11:00
  - 2027-08-07T11:00
  - 2027-08-10T23:30
- turns:
  - caller: next friday 3 ki panel interview pettandi
  - voice: Online aa office aa?
  - caller: online ye better 40 km ravali lekapothe
  - voice: Sare andi.
  booked:
  - 2027-08-13T15:00
  - 2027-08-06T15:00
  refused:
  - 2027-08-20T15:00
  - 2027-08-13T03:00
  - 2027-08-13T16:00
- turns:
  - voice: Engineer eppudu ravali?
  - caller: repu rendu gantala tarvata rammanandi
  - voice: Landmark emaina?
  - caller: sai baba gudi pakkana 3rd house
  booked:
  - 2027-08-06T14:00
  - 2027-08-06T14:30
  refused:
  - 2027-08-05T16:35
  - 2027-08-06T11:00
- turns:
  - caller: ivala 4 ki bandi teskellacha
  - voice: Paint inka aaraledu sir. Repu 12:30 ki istam, parleda?
  - caller: sarle em chestam ala ne kanivvandi
  - voice: Thanks sir.
  booked:
  - 2027-08-06T12:30
  refused:
  - 2027-08-05T16:00
  - 2027-08-06T16:00
- turns:
  - voice: Repu 11 ki gani 3 ki gani slot undi.
  - caller: repu assalu kudaradu bro budhavaram 5 ki pettagalara
  - voice: Chustanu. Candidate ID?
  - caller: gurthu ledu
  booked:
  - 2027-08-11T17:00
  refused:
  - 2027-08-06T11:00
  - 2027-08-06T15:00
  - 2027-08-11T15:00
  - 2027-08-06T17:00
- turns:
  - voice: Mee abroad coaching gurinchi eppudu matladali?
  - caller: nenu uk lo unna repu london time podduna 10 ki cheyandi
  - voice: IELTS score entha?
  - caller: 6.5 vachindi
  booked:
  - 2027-08-06T14:30
  - '2027-08-06T09:00:00Z'
  refused:
  - 2027-08-06T10:00
  - 2027-08-06T15:30
- turns:
  - caller: ivala 12 ki call chestam annaru evaru cheyaledu
  - voice: Sorry andi. Sayantram 7 ki doctor tho call pettana?
  - caller: ha pettandi ee sari miss avvakudadu
  - voice: Pakka andi.
  booked:
  - 2027-08-05T19:00
  refused:
  - 2027-08-05T12:00
  - 2027-08-06T12:00
  - 2027-08-06T19:00
- turns:
  - voice: Somavaram 5 ki demo fix cheyana?
  - caller: ok andi
  - voice: Link pampistanu.
  - caller: ayyo somavaram vaddandi vaadiki unit test undi marchipoya
  - voice: Vere roju cheptara?
  - caller: adigi cheptha
  refused:
  - 2027-08-09T17:00
  - 2027-08-10T17:00
- turns:
  - voice: Router marchadaniki eppudu ravali?
  - caller: ellundi
  - voice: Podduna na sayantrama?
  - caller: sayantram
  - voice: Enni gantalaki?
  - caller: okka nimisham
  - voice: Sare andi.
  - caller: edu
  booked:
  - 2027-08-07T19:00
  refused:
  - 2027-08-07T07:00
  - 2027-08-07T18:00
  - 2027-08-05T19:00
- turns:
  - caller: mangalavaram 10 ki service ki vasta
  - voice: 10 ki full andi, 2 ki vastara?
  - caller: 2 ki kudaradu 11.30 ki chudandi pls
  - voice: 11:30 ki undi.
  - caller: aithe adhe
  booked:
  - 2027-08-10T11:30
  refused:
  - 2027-08-10T10:00
  - 2027-08-10T14:00
  - 2027-08-06T11:30
- turns:
  - caller: repu 3 ki ah kadu 4 ki aagandi 4 kuda kadu nalugunnaraki pettandi interview
  - voice: Sare. Enni companies lo pani chesaru?
  - caller: rendu andi last di march lo manesa
  - voice: Ok, note chesanu.
  booked:
  - 2027-08-06T16:30
  refused:
  - 2027-08-06T15:00
  - 2027-08-06T16:00
  - 2027-08-06T14:00
- turns:
  - voice: Repu podduna 8 ki sample collection pettana?
  - caller: parledu andi pettandi
  - voice: Tea coffee emi taagakandi.
  - caller: sare sare
  booked:
  - 2027-08-06T08:00
  refused:
  - 2027-08-06T20:00
  - 2027-08-07T08:00
entity:
- turns:
  - caller: na number raskondi tommidi sunna okati rendu aidu aaru edu moodu nalugu enimidi
  - voice: 9012567348, correct aa?
  - caller: ha correct
  heard:
  - phone 9012567348
  confirmed:
  - true
- turns:
  - caller: driver di anna eight triple seven two zero double four one nine
  - voice: 8777204419 na?
  - caller: avunu anna ade
  heard:
  - phone 8777204419
  confirmed:
  - true
- turns:
  - caller: jd pampandi mail sravan dot p at the rate example dot com
  - voice: sravan.p@example.com, anthe kada?
  - caller: anthe andi
  heard:
  - email sravan.p@example.com
  confirmed:
  - true
- turns:
  - caller: report ki mail id lavanya underscore 91 at example dot com
  - voice: lavanya_19@example.com correct aa?
  - caller: kadu andi tappu
  heard:
  - email lavanya_91@example.com
  confirmed:
  - false
- turns:
  - caller: 70934 18862 idi ma nanna number fees gurinchi ayanake cheppandi
  - voice: Sare andi, note chesanu.
  - caller: ok
  heard:
  - phone 7093418862
  confirmed:
  - false
- turns:
  - caller: alternate number 9346120785
  - voice: 9346120795 na?
  - caller: kadu kadu 9346120785
  - voice: 9346120785, ippudu correct aa?
  - caller: ha avunu
  heard:
  - phone 9346120785
  - phone 9346120785
  confirmed:
  - false
  - true
- turns:
  - caller: job card number J C five two eight one andi ninna icharu
  - voice: JC5281, avuna?
  - caller: avunu
  heard:
  - code JC5281
  confirmed:
  - true
- turns:
  - caller: number tombhai aaru yabhai rendu muppai nalugu padakondu enabhai edu
  - voice: 9652341187 kada?
  - caller: avunandi
  heard:
  - phone 9652341187
  confirmed:
  - true
- turns:
  - caller: port cheyalsina number 6281450937
  - voice: 6281450973, sarena?
  - caller: sare
  heard:
  - phone 6281450937
  confirmed:
  - false
- turns:
  - caller: booking id LB70452
  - voice: LB70452 aa andi?
  - caller: ha ade
  - voice: Mobile number cheppandi.
  - caller: 8919 204 635
  - voice: 8919204635, correct?
  - caller: hmm
  heard:
  - code LB70452
  - phone 8919204635
  confirmed:
  - true
  - false
calls:
- turns:
  - caller: ninna interview ichanu feedback kosam somavaram 12 ki call cheyandi
  - tool: candidate ki somavaram 12 ki call cheyali
  - voice: Somavaram 12 ki meeku call chestanu. Assignment link kuda mail chestanu.
  - caller: ok madam
  follow_ups:
  - phone 2027-08-09T12:00
  unbooked: 1
- turns:
  - voice: Service gurinchi eppudu call cheyamantaru?
  - caller: meeku veelainappudu cheyandi
  - tool: call the customer Saturday at 3 pm
  - voice: Sanivaram 3 ki meeku call chestanu.
  follow_ups: []
  unbooked: 1
- turns:
  - caller: repu ratri 8 ki cheyandi nanna intiki vastaru
  - tool: call the parent tomorrow at 8 am
  - voice: Okka nimisham andi.
  - tool: call the parent tomorrow at 8 pm
  - voice: Repu ratri 8 ki meeku call chestanu.
  follow_ups:
  - phone 2027-08-06T20:00
  unbooked: 0
- turns:
  - caller: sanivaram 11 ki call chey anna connection gurinchi
  - tool: customer ki sanivaram 11 ki call cheyali
  - voice: Sanivaram 11 ki meeku call chestanu.
  - caller: arre sanivaram kadu adivaram chey ade time
  - tool: customer ki adivaram 11 ki call cheyali
  - voice: Sare, adivaram 11 ki meeku call chestanu.
  follow_ups:
  - phone 2027-08-08T11:00
  unbooked: 0
- turns:
  - caller: report lo na age tappu padindi 34 ki badulu 43 ani vesaru
  - voice: Sorry andi, report correct chestanu.
  - tool: report lo age correct cheyali
  - caller: thanks andi
  follow_ups:
  - task 2027-08-06T11:00
  unbooked: 0
- turns:
  - caller: ippudu meeting lo unna ellundi madhyanam 1.30 ki cheyandi
  - voice: Alage. Mee experience entha?
  - caller: aaru andi
  - tool: candidate ki malli call cheyali
  - voice: Ellundi 1:30 ki meeku call chestanu.
  follow_ups:
  - phone 2027-08-07T13:30
  unbooked: 0
- turns:
  - voice: Repu sayantram meeku call cheyana?
  - caller: oddu andi intlo matladi nene meeku chesta
  - tool: customer will call us back
  - voice: Sare andi, call chesinanduku thanks.
  follow_ups: []
  unbooked: 0
- turns:
  - caller: repu matram cheyakandi journey lo unta
  - voice: Sare andi.
  - tool: call the customer back about the upgrade
  - voice: Memu meeku malli call chestam.
  - caller: ok
  follow_ups:
  - phone 2027-08-07T11:00
  unbooked: 0
- turns:
  - caller: repu 10 ki estimate whatsapp cheyandi tarvata mangalavaram 5 ki naku call cheyandi decide chesi cheptha
  - tool: send the estimate tomorrow at 10 am and call the customer on Tuesday at 5 pm
  - voice: Repu 10 ki estimate pampistanu, mangalavaram 5 ki meeku call chestanu.
  - caller: sare
  follow_ups:
  - task 2027-08-06T10:00
  - phone 2027-08-10T17:00
  unbooked: 0
- turns:
  - caller: ma vaadiki material andaledu 5000 kattam
  - voice: Material courier chestanu andi.
  - caller: receipt kuda raledu
  - voice: Receipt mail chestanu. Ma coordinator repu meeku call chestaru.
  - caller: sare
  follow_ups: []
  unbooked: 3
- turns:
  - voice: Ma doctor ivala 6:30 ki meeku call cheste ok na?
  - caller: ha ok andi
  - tool: patient ki ivala 6:30 pm ki call cheyali
  - voice: Ivala 6:30 ki doctor meeku call chestaru.
  - caller: marchipokandi ivala aarunnaraki
  - tool: call the patient today at 6:30 pm
  follow_ups:
  - phone 2027-08-05T18:30
  unbooked: 0
- turns:
  - caller: claim sangathi emaindi anna vaaram aindi bandi ichi
  - voice: Surveyor ki call chesi kanukkuntanu.
  - tool: surveyor ki call chesi claim status kanukkovali
  - caller: sare kanukko
  follow_ups:
  - task 2027-08-06T11:00
  unbooked: 0
- turns:
  - voice: Repu 10 ki cheyana leka 4 ki cheyana?
  - caller: ha sare
  - tool: call the candidate tomorrow at 10 am
  - voice: Rendintlo edi andi?
  - caller: naalugu ki cheyandi
  - tool: call the candidate tomorrow at 4 pm
  - voice: Repu 4 ki meeku call chestanu.
  follow_ups:
  - phone 2027-08-06T16:00
  unbooked: 0
- turns:
  - caller: results vachaka cheyandi appudu long term aa kada decide chestam
  - tool: results vachaka customer ki call cheyali
  - voice: Tappakunda meeku call chestam andi.
  - caller: sare
  follow_ups:
  - phone 2027-08-06T11:00
  unbooked: 0
- turns:
  - caller: ivala 5 ki bill copy mail cheyandi somavaram 11 ki naku call cheyandi
  - tool: email the bill copy on Monday at 11 am
  - tool: call the customer on Monday at 11 am
  - voice: Ivala 5 ki bill copy mail chestanu. Somavaram 11 ki meeku call chestanu.
  - caller: ok
  follow_ups:
  - phone 2027-08-09T11:00
  unbooked: 1
- turns:
  - voice: Health package brochure pampana?
  - caller: avasaram ledu andi budhavaram podduna call cheyandi chalu
  - tool: customer ki budhavaram podduna call cheyali
  - voice: Budhavaram podduna meeku call chestanu.
  - caller: manchidi
  follow_ups:
  - phone 2027-08-11T10:00
  unbooked: 0
