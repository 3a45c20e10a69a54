format: 1
variety: te-latn
now: 2026-09-16T14:20  # Wednesday

spans:
- nenu <ninna ratri> payment chesanu
- <poyina nela> bill ekkuva vachindi
- <prati somavaram> shop undadu
- <moodu rojula nunchi> net ravatledu
- <padava tedina> jeetham vastundi
- nenu <sukravaram varaku> oorlo undanu
- <nalugunnaraki> pillalu vastaru
- bandi <2021 lo> konnanu
- <vache varam> chuddam
- <rendu gantala kritam> complaint ichanu
- <udayam 10 nunchi 12 madhyalo> pampandi
- <ivala> vaddu <ellundi> randi
- pelli <december lo> undi
- paalu <prati roju> late ga vastunnayi
- <araganta tarvata> free avutanu
- <sumaru 7 gantalaki> current poyindi
- <october 2 na> office undadu
- naluguriki <adivaram madhyanam> table kavali
- <nelakharuki> dabbulu vastayi
- <padi nimishallo> vastunna
- <sayantram> 500 pampistanu
- <ratri padakondu tarvata> phone cheyakandi
- <monna> mee vallu vacharu
- <repu poddunne> hospital ki vellali
- <iyyala> kudaradu andi

quiet:
- maadi bhimavaram andi
- rendu kilola biyyam kavali
- aidu vandalu cut ayyayi
- okka nimisham undandi
- rendo option bagundi
- nenu dabbulu ivvala
- ninne adugutunna cheppu
- part 2 ki link pampandi
- maa abbayi aaro class
- padi percent discount istara
- door number 12 lo untamu
- naa address marchi pampandi
- rendu moodu sarlu try chesanu
- naa number 9000112233
- subhodayam andi
- nela meeda neellu karutunnayi
- memu aaruguru unnamu
- Roja garitho matladali
- moodo floor lo lift ledu
- lakshannara loan kavali

due:
- {expect: 2026-09-16T14:37, say: [padihedu nimishallo call cheyandi]}
- {expect: 2026-09-16T15:50, say: [gantannara tarvata cheyandi]}
- {expect: 2026-09-17T19:20, say: [repu sayantram edu iravai gantalaki]}
- {expect: 2026-09-17T00:00, say: [ardharatri call cheyandi]}
- {expect: 2026-09-17T13:00, say: [repu oka pm ki call cheyandi]}
- {expect: 2026-09-19T11:00, say: [avalellundi randi]}
- {expect: 2026-09-23T11:00, say: [varam rojula tarvata call cheyandi]}
- {expect: 2026-09-17T08:00/2026-09-17T11:00, say: [repu tiffin tarvata call cheyandi]}
- {expect: 2026-10-12T11:00, say: [october pannendo tedina randi]}
- {expect: 2027-07-03T11:00, say: [july 3 na call cheyandi]}
- {expect: 2026-09-17T19:30, say: [repu morning 9 ki Chicago time lo call cheyandi]}
