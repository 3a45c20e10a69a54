format: 1
variety: mixed
now: 2026-09-16T14:20  # Wednesday

spans:
- payment <कल evening> कर दिया था
- technician <last శుక్రవారం> వచ్చాడు
- <हर Sunday> shop बंद रहती है
- net <2 hours నుంచి> down ఉంది
- EMI <5th तारीख को> कटती है
- I am out of station <సోమవారం వరకు>
- flight <रात 11:30 pm> की है
- <next నెల> plan change చేస్తాను
- <today> नहीं <परसों morning> भेजो
- site visit <weekend లో> పెట్టండి
- <१० minutes में> पहुँच रहा हूँ
- call <సాయంత్రం ౬ గంటలకు> వచ్చింది
- renewal <January में> है
- 4 members కి <Saturday రాత్రి> table కావాలి
- salary <month end पे> आती है
- <repu subah> delivery hogi kya
- <after पाँच बजे> I am free
- policy <పోయిన year> తీసుకున్నాను
- report <ఎల్లుండి afternoon> ready అవుతుంది
- meeting <agle Tuesday 3 pm> shift ho gayi

quiet:
- good evening जी बताइए
- good morning అండి చెప్పండి
- second वाला option दे दो
- 500 రూపాయలు extra charge చేశారు
- one minute रुकिए
- 3 BHK కావాలి second floor లో
- डेढ़ GB data मिलता है
- room number ౧౨ కి పంపండి
- I may जाऊँ या नहीं पता नहीं
- ten percent छूट चाहिए
- order ID 1130 है
- రెండు tickets cancel చేయండి
- साढ़े चार lakh का package है
- gate no 5 దగ్గర ఉన్నాను
- मेरे saath two लोग हैं

due:
- {expect: 2026-09-17T19:00/2026-09-17T22:00, say: [कल late evening call करना, రేపు late evening call చేయండి]}
- {expect: 2026-09-21T11:00, say: [तीन working days में call करना, మూడు working days లో call చేయండి]}
- {expect: 2026-09-16T20:00/2026-09-16T22:00, say: [dinner తర్వాత call చేయండి]}
- {expect: 2026-12-24T18:00, say: [Christmas Eve को शाम छह बजे]}
- {expect: 2026-09-18T11:00, say: [శుక్రవారం 11 am IST కి]}
- {expect: 2026-09-18T12:30, say: [शुक्रवार शाम 5 बजे Sydney time]}
