letter.a:
  hybrid: [ए]
letter.b:
  hybrid: [बी]
letter.c:
  hybrid: [सी]
letter.d:
  hybrid: [डी]
letter.e:
  hybrid: [ई]
letter.f:
  hybrid: [एफ, ऐफ]
letter.g:
  hybrid: [जी]
letter.h:
  hybrid: [एच, ऐच]
letter.i:
  hybrid: [आई, आइ]
letter.j:
  hybrid: [जे]
letter.k:
  hybrid: [के]
letter.l:
  hybrid: [एल, ऐल]
letter.m:
  hybrid: [एम, ऐम]
letter.n:
  hybrid: [एन, ऐन]
letter.o:
  hybrid: [ओ]
letter.p:
  hybrid: [पी]
letter.q:
  hybrid: [क्यू]
letter.r:
  hybrid: [आर]
letter.s:
  hybrid: [एस, ऐस]
letter.t:
  hybrid: [टी]
letter.u:
  hybrid: [यू]
letter.v:
  hybrid: [वी]
letter.w:
  hybrid: [डब्ल्यू, डबल्यू, डब्लू, डबल यू]
letter.x:
  hybrid: [एक्स, ऐक्स]
letter.y:
  hybrid: [वाई, वाय]
letter.z:
  hybrid: [ज़ेड, ज़ैड]
repeat.2:
  roman: [dabal]
  hybrid: [डबल]
repeat.3:
  hybrid: [ट्रिपल, ट्रिप्पल, ट्रीपल]
symbol.at:
  hybrid: [एट द रेट, एट दी रेट, एट दि रेट, एट रेट, ऐट द रेट, ऐट दी रेट, ऐट दि रेट, ऐट रेट, एट द रेट ऑफ, ऐट द रेट ऑफ,
    एटदरेट, एट, ऐट]
symbol.dot:
  native: [बिंदु, बिंदी]
  roman: [bindu]
  hybrid: [डॉट, डाट, डोट, पॉइंट]
symbol.underscore:
  hybrid: [अंडरस्कोर, अंडर स्कोर, अन्डरस्कोर]
symbol.dash:
  hybrid: [डैश, डेश, हाइफन, हायफन]
latin.gmail:
  hybrid: [जीमेल, जी मेल, जिमेल]
latin.yahoo:
  hybrid: [याहू]
latin.hotmail:
  hybrid: [हॉटमेल, हॉट मेल]
latin.outlook:
  hybrid: [आउटलुक]
latin.rediffmail:
  hybrid: [रेडिफमेल, रेडिफ मेल]
latin.icloud:
  hybrid: [आईक्लाउड]
latin.example:
  hybrid: [एग्ज़ाम्पल, एग्ज़ैम्पल, एक्ज़ाम्पल]
latin.com:
  hybrid: [कॉम, कोम]
latin.in:
  hybrid: [इन]
latin.co:
  hybrid: [को]
latin.org:
  hybrid: [ऑर्ग, ओआरजी]
latin.net:
  hybrid: [नेट]
latin.info:
  hybrid: [इन्फो, इंफो]
latin.edu:
  hybrid: [एडू]
latin.gov:
  hybrid: [गव, जीओवी]
entity.phone:
  native: [दूरभाष, मेरा नंबर, दूसरा नंबर, नया नंबर]
  roman: [mera number, dusra number, naya number]
  hybrid: [मोबाइल नंबर, फ़ोन नंबर, कॉन्टैक्ट नंबर, कांटेक्ट नंबर, व्हाट्सएप नंबर, मोबाइल, माय नंबर]
entity.email:
  native: [ईमेल पता]
  roman: [email pata]
  hybrid: [ईमेल आईडी, ईमेल आई डी, ईमेल एड्रेस, इमेल आईडी, इमेल आई डी, इमेल एड्रेस, ई मेल आईडी, ई मेल आई डी,
    ई मेल एड्रेस, मेल आईडी, मेल आई डी, मेल एड्रेस, ईमेल, इमेल, ई मेल]
entity.code:
  native: [संदर्भ संख्या, संदर्भ नंबर, शिकायत संख्या, शिकायत नंबर, खाता संख्या, खाता नंबर]
  roman: [sandarbh sankhya, sandarbh number, shikayat sankhya, shikayat number, khata sankhya, khata number]
  hybrid: [ऑर्डर आईडी, ऑर्डर आई डी, ऑर्डर नंबर, आर्डर आईडी, आर्डर आई डी, आर्डर नंबर, बुकिंग आईडी, बुकिंग आई डी,
    बुकिंग नंबर, रेफरेंस आईडी, रेफरेंस आई डी, रेफरेंस नंबर, टिकट आईडी, टिकट आई डी, टिकट नंबर, कंप्लेंट आईडी,
    कंप्लेंट आई डी, कंप्लेंट नंबर, पॉलिसी आईडी, पॉलिसी आई डी, पॉलिसी नंबर, अकाउंट आईडी, अकाउंट आई डी, अकाउंट नंबर,
    ट्रैकिंग आईडी, ट्रैकिंग आई डी, ट्रैकिंग नंबर, कस्टमर आईडी, कस्टमर आई डी, कस्टमर नंबर, ट्रांज़ैक्शन आईडी,
    ट्रांज़ैक्शन आई डी, ट्रांज़ैक्शन नंबर, लोन आईडी, लोन आई डी, लोन नंबर, रेफरेंस, ओटीपी, ओ टी पी, कोड, पीएनआर, पिन कोड,
    पिनकोड]
symbol.dot + latin.com:
  hybrid: [डॉट कॉम]
