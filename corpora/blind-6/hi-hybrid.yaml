format: 1
variety: hi-hybrid
now: 2027-11-18T13:10

due:
- expect: 2027-11-19T16:00
  say:
  - रिटर्न पिकअप टुमारो फोर पीएम करवा दीजिए
- expect: 2027-11-20T09:30
  say:
  - सैटरडे मॉर्निंग नाइन थर्टी का डेंटिस्ट स्लॉट चाहिए
- expect: 2027-11-22T14:15
  say:
  - मंडे आफ्टरनून टू फिफ्टीन पे कॉल कर लेना
- expect: 2027-11-23T18:45
  say:
  - ट्यूजडे ईवनिंग सिक्स फोर्टी फाइव
- expect: 2027-11-24T11:00
  say:
  - वेडनेसडे इलेवन ए एम मीटर चेक करवा लो
- expect: 2027-11-20T11:00
  say:
  - डे आफ्टर टुमॉरो सिलेंडर भेज देना
- expect: 2027-11-20T17:00
  say:
  - डे आफ्टर टुमारो फाइव ओ क्लॉक चेक इन करेंगे
- expect: 2027-11-18T13:30
  say:
  - ड्राइव कर रहा हूं ट्वेंटी मिनट्स में कॉल करो
- expect: 2027-11-18T13:25
  say:
  - प्लीज कॉल मी आफ्टर फिफ्टीन मिनट्स
- expect: 2027-11-18T13:40
  say:
  - हाफ एन आवर में फोलियो नंबर बताता हूं
- expect: 2027-11-18T15:10
  say:
  - इन टू आवर्स मैं होटल पहुंच जाऊंगी
- expect: 2027-11-18T14:10
  say:
  - वन आवर के बाद ट्राई करना
- expect: 2027-11-18T13:10
  say:
  - कॉल मी राइट नाउ गैस लीक हो रही है
- expect: 2027-11-18T14:00
  say:
  - आफ्टर लंच बात करते हैं एसआईपी की
- expect: 2027-11-18T18:00
  say:
  - टुडे इवनिंग रिफंड का अपडेट दे देना
- expect: 2027-11-18T20:00
  say:
  - टुनाइट कॉल कर लो रूम के लिए
- expect: 2027-11-18T21:30
  say:
  - टुनाइट नाइन थर्टी पे डिनर टेबल चाहिए
- expect: 2027-11-19T07:00
  say:
  - टुमॉरो अर्ली मॉर्निंग टैंकर भिजवा दो
- expect: 2027-11-19T14:00
  say:
  - टुमौरो आफ्टरनून घर पे ही हूं
- expect: 2027-11-21T11:00
  say:
  - संडे को पार्सल ले जाना
- expect: 2027-11-22T10:00
  say:
  - मन्डे मोर्निंग प्लंबर भेज दीजिए
- expect: 2027-11-20T20:00
  say:
  - सैटर्डे नाइट बात करेंगे
- expect: 2027-11-21T11:00
  say:
  - थ्री डेज के बाद स्वेलिंग का पूछ लेना
- expect: 2027-12-02T11:00
  say:
  - आफ्टर टू वीक्स ब्रेसेस के लिए आऊंगा
- expect: 2027-11-26T11:00
  say:
  - ट्वेंटी सिक्स्थ नवंबर को रूम चाहिए
- expect: 2027-12-03T15:00
  say:
  - थर्ड दिसंबर थ्री पीएम रख दो
- expect: 2027-12-10T11:00
  say:
  - डिसेंबर टेंथ को एसआईपी का याद दिलाना
- expect: 2028-01-05T11:00
  say:
  - फिफ्थ जनवरी को कॉल करना रिडेम्पशन के लिए
- expect: 2027-11-18T17:00
  say:
  - फाइव ओ क्लॉक पे कर लीजिए
- expect: 2027-11-18T21:00
  say:
  - नाइन ओ क्लॉक फ्री होती हूं तब करना
- expect: 2027-11-19T10:00
  say:
  - टेन ए एम पे कॉल कीजिए
- expect: 2027-11-22T15:00
  say:
  - मंडे थ्री बजे आ जाऊंगा
- expect: 2027-11-19T12:00
  say:
  - टुमॉरो ट्वेल्व नून चेक आउट करेंगे
- expect: 2027-11-25T09:00
  say:
  - थर्सडे नाइन ए एम रख लो
- expect: 2027-11-18T18:00
  say:
  - थर्सडे सिक्स पीएम कॉल करना
- expect: 2027-11-19T16:30
  say:
  - टुमारो हाफ पास्ट फोर
- expect: 2027-11-20T10:15
  say:
  - सैटरडे क्वार्टर पास्ट टेन पे फिलिंग करवा लूंगी
- expect: 2027-11-18T17:45
  say:
  - टुडे क्वार्टर टू सिक्स कॉल मी
- expect: 2027-11-22T15:20
  say:
  - मंडे ट्वेंटी पास्ट थ्री ठीक रहेगा
- expect: 2027-11-19T00:00
  say:
  - टुनाइट एट ट्वेल्व एयरपोर्ट कैब चाहिए
- expect: 2027-11-20T01:00
  say:
  - टुमॉरो नाइट वन ओ क्लॉक हम होटल पहुंचेंगे
- expect: 2027-11-19T18:00
  say:
  - टुमॉरो फाइव पीएम सॉरी सिक्स पीएम
- expect: 2027-11-23T10:00
  say:
  - मंडे टेन ए एम नहीं एक्चुअली ट्यूसडे टेन ए एम
- expect: 2027-11-21T18:00
  say:
  - सैटरडे नहीं संडे इवनिंग भेजो
- expect: 2027-11-22T11:00
  say:
  - यस्टरडे पिकअप वाला नहीं आया था अब मंडे भेजना
- expect: 2027-11-19T15:00
  say:
  - मुझे टुमॉरो थ्री पीएम की अपॉइंटमेंट चाहिए थी
- expect: 2027-11-19T14:00
  say:
  - टुमारो बिटवीन टू एंड फोर डिलीवरी करवा दो
- expect: 2027-11-18T19:00
  say:
  - आफ्टर सेवन पीएम ही कॉल करना
- expect: 2027-11-18T17:00/2027-11-18T18:00
  say:
  - टुडे बिफोर सिक्स पीएम पानी चालू करवाओ
- expect: '2027-11-23'
  say:
  - बाय ट्यूजडे रिफंड कर दीजिए
- expect: '2027-11-23'
  say:
  - बिफोर वेडनसडे स्टेटमेंट भेज देना
- expect: 2027-11-22T07:00/2027-11-28T22:00
  say:
  - नेक्स्ट वीक पोर्टफोलियो डिस्कस करते हैं
- expect: 2027-12-01T07:00/2027-12-31T22:00
  say:
  - नेक्स्ट मंथ क्राउन लगवाऊंगा
- expect: 2027-11-20T07:00/2027-11-21T22:00
  say:
  - दिस वीकेंड कॉल कर लेना
- expect: 2027-11-21T07:00/2027-11-30T22:00
  say:
  - मंथ एंड पे बिल के लिए फोन करना
- expect: 2027-12-01T07:00/2027-12-07T22:00
  say:
  - दिसंबर फर्स्ट वीक में कनेक्शन शिफ्ट करना है
- expect: 2027-11-27T16:00
  say:
  - नेक्स्ट सैटरडे फोर पीएम रख दीजिए
- expect: 2027-11-23T11:00
  say:
  - कमिंग ट्यूजडे को आ जाती हूं
- expect: 2027-11-19T18:00
  say:
  - दिस फ्राइडे ईवनिंग एडवाइजर से बात करा दो
- expect: 2027-11-19T10:45/2027-11-19T11:15
  say:
  - टुमॉरो अराउंड इलेवन आ जाना
- expect: 2027-11-21T19:00
  say:
  - फोर गेस्ट्स टू रूम्स संडे सेवन पीएम अराइवल है
- expect: 2027-11-19T10:00
  say:
  - गुड आफ्टरनून मैम टुमारो मॉर्निंग कॉल करवा दीजिए
- expect: 2027-11-19T16:30
  say:
  - टुमॉरो इलेवन ए एम लंदन टाइम कॉल कीजिए
- expect: 2027-11-19T19:30
  say:
  - कल इवनिंग सेवन थर्टी को करो ना
- expect: 2027-11-20T08:00
  say:
  - परसों मॉर्निंग एट ओ क्लॉक रेगुलेटर लेके आना
- expect: 2027-11-22T17:30
  say:
  - मंडे को 5.30 पीएम पर एक्सचेंज करवा दो
- expect: 2027-11-21T14:00
  now: 2027-11-20T01:20
  say:
  - टुमॉरो टू पीएम कॉल करना
- expect: 2027-11-18T18:50/2027-11-18T21:00
  now: 2027-11-18T18:50
  say:
  - दिस इवनिंग ही बता दीजिए
- expect: 2028-01-01T10:00
  now: 2027-12-31T16:00
  say:
  - टुमारो मॉर्निंग चेक आउट का बिल भेजना
- expect: 2027-11-19T00:20
  now: 2027-11-18T23:40
  say:
  - फोर्टी मिनट्स में कॉल बैक करो
- expect: fallback
  say:
  - कॉल मी लेटर प्लीज
- expect: fallback
  say:
  - व्हेनेवर यू आर फ्री कर लेना
- expect: fallback
  say:
  - आफ्टर द रिफंड कम्स बात करेंगे
- expect: fallback
  say:
  - राइट नाउ मैं बिजी हूं
- expect: fallback
  say:
  - लास्ट मंडे मैंने कंप्लेंट की थी
- expect: fallback
  say:
  - टुडे नाइन ए एम कॉल करना
- expect: fallback
  say:
  - थर्टी फर्स्ट नवंबर को बुक कर दो
- expect: fallback
  say:
  - संडे को कॉल मत करना
- expect: fallback
  say:
  - सम अदर टाइम बात करते हैं
- expect: fallback
  say:
  - यस्टरडे इवनिंग पानी नहीं आया था

quiet:
- गुड मॉर्निंग मुझे जैकेट रिटर्न करनी है
- रूम नंबर फोर ओ फाइव का एसी खराब है
- सेकंड ऑप्शन वाला फंड दिखाइए
- बिल सेवन फिफ्टी रुपीज का आया है
- टू अडल्ट्स वन चाइल्ड के लिए रेट क्या है
- मे आई टॉक टू द डेंटिस्ट
- साइज नाइन चाहिए था टेन भेज दिया
- ट्वेल्व परसेंट रिटर्न मिलेगा क्या
- सन फार्मा इस फंड में है क्या
- ओके थैंक यू गुड नाइट

channel:
- expect: phone
  say:
  - वी विल कॉल यू बैक टुमॉरो
- expect: phone
  say:
  - कस्टमर को मंडे कॉलबैक करना है
- expect: phone
  say:
  - कॉल मी आफ्टर सिक्स
- expect: phone
  say:
  - फ्रंट डेस्क से आपको इवनिंग में कॉल आएगा
- expect: phone
  say:
  - आई विल रिंग यू अबाउट द रिफंड
- expect: phone
  say:
  - हमारे एडवाइजर आपको फ्राइडे कॉल करेंगे
- expect: phone
  say:
  - पेशेंट को रिमाइंडर कॉल करना है
- expect: task
  say:
  - सेंड द अकाउंट स्टेटमेंट
- expect: task
  say:
  - आई विल कॉल द कूरियर कंपनी
- expect: task
  say:
  - टुमॉरो टेक्नीशियन विजिट अरेंज करनी है
- expect: task
  say:
  - ट्रीटमेंट एस्टिमेट ईमेल कर देंगे
- expect: task
  say:
  - चेक विद द बिलिंग टीम
- expect: task
  say:
  - डेंटल लैब को कॉल करके क्राउन का स्टेटस लेना है
- expect: task
  say:
  - केस एस्केलेट करना है
- expect: none
  say:
  - नो फॉलो अप रिक्वायर्ड
- expect: none
  say:
  - प्लीज डोंट कॉल मी अगेन
- expect: none
  say:
  - गेस्ट विल कॉल अस बैक
- expect: none
  say:
  - थैंक यू फॉर कॉलिंग
- expect: none
  say:
  - कॉलबैक की जरूरत नहीं इशू सॉल्व हो गया
- expect: none
  say:
  - कस्टमर खुद मंडे को कॉल करेंगे

guard:
# a named day part
- turns:
  - caller: सैटरडे इवनिंग कॉल कर लेना रूम अपग्रेड के लिए
  booked:
  - Saturday 18:00
  - Saturday 19:45
  - सैटरडे सिक्स पीएम
  refused:
  - Saturday 10:00
  - Sunday 18:00
# vague
- turns:
  - caller: व्हेनेवर पॉसिबल कॉल बैक कर देना
  refused:
  - tomorrow 11:00
  - Monday 15:00
# nothing about time; a price
- turns:
  - caller: मेरी एसआईपी फाइव थाउजेंड की है उसे बंद करना है
  refused:
  - today 17:00
  - tomorrow 17:00
# agreed
- turns:
  - voice: मंडे फोर थर्टी पीएम पर रूट कैनाल रख दूं?
  - caller: यस दैट्स फाइन
  booked:
  - Monday 16:30
  - '2027-11-22T16:30:00+05:30'
  refused:
  - Monday 16:00
  - Tuesday 16:30
# day then bare number
- turns:
  - voice: पिकअप किस दिन चाहिए?
  - caller: ट्यूजडे
  - voice: किस टाइम?
  - caller: टू
  booked:
  - Tuesday 14:00
  refused:
  - Tuesday 02:00
  - tomorrow 14:00
  - Tuesday 11:00
# later clock
- turns:
  - caller: टुमॉरो थ्री पीएम गैस वाले को भेजो
  - voice: टुमॉरो थ्री पीएम, कन्फर्म करूं?
  - caller: नो मेक इट फाइव फिफ्टीन
  booked:
  - tomorrow 17:15
  refused:
  - tomorrow 15:00
  - today 17:15
# later day
- turns:
  - caller: मंडे टेन ए एम मीटर इंस्पेक्शन रख दो
  - voice: जी नोट किया।
  - caller: सॉरी मंडे नहीं वेडनेसडे
  booked:
  - Wednesday 10:00
  refused:
  - Monday 10:00
  - Wednesday 14:00
# two live readings
- turns:
  - caller: संडे एट ओ क्लॉक कैब चाहिए होटल से
  booked:
  - Sunday 08:00
  - Sunday 20:00
  refused:
  - Sunday 18:00
  - Saturday 20:00
# no day said
- turns:
  - caller: फोर ओ क्लॉक कॉल करना रिप्लेसमेंट के लिए
  booked:
  - today 16:00
  refused:
  - tomorrow 16:00
  - tomorrow 04:00
# a day alone
- turns:
  - caller: वेडनसडे को कभी भी आ जाओ पाइप देखने
  booked:
  - Wednesday 08:00
  - Wednesday 20:30
  refused:
  - Wednesday 03:00
  - Tuesday 11:00
# exact; stale year; Z on a local time
- turns:
  - caller: सेकंड दिसंबर इलेवन थर्टी ए एम का स्लॉट दे दीजिए
  booked:
  - 2027-12-02T11:30
  - '2027-12-02T06:00:00Z'
  refused:
  - 2027-12-02T11:45
  - 2026-12-02T11:30
  - '2027-12-02T11:30:00Z'
# approximation
- turns:
  - caller: टुमारो अराउंड थ्री पीएम चेक इन होगा
  booked:
  - tomorrow 14:50
  - tomorrow 15:10
  refused:
  - tomorrow 14:30
  - tomorrow 15:45
# delay
- turns:
  - caller: थर्टी मिनट्स बाद कॉल करो पैन कार्ड ढूंढना है
  booked:
  - 2027-11-18T13:40
  - 2027-11-18T13:41
  - आधे घंटे में
  refused:
  - 2027-11-18T13:23
  - 2027-11-18T14:10
# day-only and day-part when; unreadable when
- turns:
  - caller: ट्यूजडे मॉर्निंग नाइन फिफ्टीन पे फोन करना
  booked:
  - Tuesday
  - ट्यूजडे मॉर्निंग
  - '2027-11-23'
  refused:
  - Tuesday evening
  - Monday
  - सम टाइम
# announced and accepted
- turns:
  - voice: आपका सिलेंडर सैटरडे ट्वेल्व थर्टी पीएम पर डिलीवर होगा।
  - caller: ओके ग्रेट
  booked:
  - Saturday 12:30
  refused:
  - Saturday 12:00
  - tomorrow 12:30
# picks one of two
- turns:
  - voice: दो स्लॉट हैं, टुमॉरो टेन ए एम या मंडे सिक्स पीएम।
  - caller: सेकंड वन
  booked:
  - Monday 18:00
  refused:
  - tomorrow 10:00
  - tomorrow 18:00
# yes but
- turns:
  - voice: संडे इलेवन ए एम पिकअप चलेगा?
  - caller: हां बट इवनिंग में
  booked:
  - Sunday 18:00
  refused:
  - Sunday 11:00
  - today 18:00
# hmm accepts nothing
- turns:
  - voice: फंड मैनेजर से ट्यूजडे थ्री पीएम बात करवा दूं?
  - caller: हम्म
  refused:
  - Tuesday 15:00
# ji? accepts nothing
- turns:
  - voice: टुमॉरो वन पीएम पर मीटर रीडर आ जाए?
  - caller: जी?
  refused:
  - tomorrow 13:00
# putting off accepts nothing
- turns:
  - voice: सैटरडे फाइव पीएम व्हाइटनिंग के लिए बुक कर दूं?
  - caller: अच्छा देखते हैं
  refused:
  - Saturday 17:00
# plain yes to a choice
- turns:
  - voice: कॉल टुडे सिक्स पीएम करें या टुमॉरो नाइन ए एम?
  - caller: यस
  refused:
  - today 18:00
  - tomorrow 09:00
# yes to another question
- turns:
  - voice: मंडे टू पीएम पर बैंक्वेट दिखा सकते हैं।
  - caller: उसमें पार्किंग है क्या
  - voice: जी है। क्या आप हमारे मेंबर हैं?
  - caller: यस
  refused:
  - Monday 14:00
# past event does not displace
- turns:
  - caller: सैटरडे फोर पीएम पिकअप करवा दो
  - voice: ऑर्डर कब मिला था?
  - caller: लास्ट मंडे इलेवन ए एम आया था
  booked:
  - Saturday 16:00
  refused:
  - Monday 11:00
  - Saturday 11:00
# party size does not displace
- turns:
  - caller: टुमॉरो सेवन थर्टी पीएम टेबल बुक कर दो
  - voice: कितने गेस्ट हैं?
  - caller: सिक्स
  booked:
  - tomorrow 19:30
  refused:
  - tomorrow 18:00
# greeting does not displace
- turns:
  - caller: मंडे आफ्टरनून कॉल करना स्विच के लिए
  - voice: जी, आपको सलाहकार से जोड़ रही हूं।
  - caller: हेलो गुड इवनिंग सर
  booked:
  - Monday 14:00
  refused:
  - Monday 19:00
  - today 18:00
# ruled-out day part
- turns:
  - caller: टुमॉरो आ जाना लेकिन मॉर्निंग में नहीं
  booked:
  - tomorrow 14:00
  - tomorrow 17:00
  refused:
  - tomorrow 09:00
  - tomorrow 10:30
# only the future
- turns:
  - caller: टुडे ही टैंकर भेजिए प्लीज
  booked:
  - today 15:30
  refused:
  - 2027-11-18T10:00
  - tomorrow 15:30
# two commitments
- turns:
  - caller: सैटरडे टेन ए एम चेकअप रख दो और ट्यूजडे फाइव पीएम रिपोर्ट के लिए कॉल करना
  booked:
  - Saturday 10:00
  - Tuesday 17:00
  refused:
  - Saturday 17:00
  - Tuesday 10:00
# agreeing across languages
- turns:
  - voice: Can our advisor call you on Wednesday at 12:15 pm?
  - caller: श्योर चलेगा
  booked:
  - Wednesday 12:15
  - वेडनेसडे ट्वेल्व फिफ्टीन पीएम
  refused:
  - Wednesday 12:00
  - Tuesday 12:15
# an upper bound
- turns:
  - caller: टुमारो बिफोर वन पीएम सिलेंडर पहुंचा देना
  booked:
  - tomorrow 12:30
  - tomorrow 10:00
  refused:
  - tomorrow 14:00
  - Saturday 12:30
# offer declined, own time given
- turns:
  - voice: रिफंड के लिए टुमॉरो इलेवन ए एम कॉल करूं?
  - caller: नो नो मंडे सिक्स थर्टी पीएम करना
  booked:
  - Monday 18:30
  refused:
  - tomorrow 11:00
  - Monday 11:00
# next weekday has two readings
- turns:
  - caller: नेक्स्ट सैटरडे टू पीएम स्पा बुक कर दीजिए
  booked:
  - 2027-11-27T14:00
  - 2027-11-20T14:00
  refused:
  - 2027-12-04T14:00
  - 2027-11-27T16:00

entity:
- turns:
  - caller: माय नंबर इज नाइन एट वन सेवन जीरो थ्री सिक्स टू फोर फाइव
  - voice: 9817036245, करेक्ट?
  - caller: यस करेक्ट
  heard:
  - phone 9817036245
  confirmed:
  - true
- turns:
  - caller: मोबाइल सेवन डबल एट टू नाइन डबल जीरो फोर वन सिक्स
  - voice: 7882900416, सही है?
  - caller: हां राइट
  heard:
  - phone 7882900416
  confirmed:
  - true
- turns:
  - caller: फोन नंबर नाइन ट्रिपल फाइव वन एट थ्री जीरो टू सेवन
  - voice: 9555183072, सही है?
  - caller: नो रॉन्ग है
  heard:
  - phone 9555183027
  confirmed:
  - false
- turns:
  - caller: ईमेल है nidhi डॉट arora एट द रेट example डॉट com
  - voice: nidhi.arora@example.com, सही है?
  - caller: यस
  heard:
  - email nidhi.arora@example.com
  confirmed:
  - true
- turns:
  - caller: बुकिंग कोड के एल सिक्स टू नाइन फोर
  - voice: KL6294, ठीक है?
  - caller: जी हां
  heard:
  - code KL6294
  confirmed:
  - true
- turns:
  - caller: कॉन्टैक्ट नंबर नाइंटी वन सिक्सटी फोर थर्टी सेवन ट्वेंटी एट फिफ्टी थ्री
  - voice: थैंक यू। क्या प्रोडक्ट डैमेज है?
  - caller: यस
  heard:
  - phone 9164372853
  confirmed:
  - false
- turns:
  - caller: नंबर है एट फोर जीरो सिक्स वन नाइन टू सेवन थ्री फाइव
  - voice: 8406192739, करेक्ट?
  - caller: नो एट फोर जीरो सिक्स वन नाइन टू सेवन थ्री फाइव
  - voice: 8406192735, अब ठीक?
  - caller: यस परफेक्ट
  heard:
  - phone 8406192735
  - phone 8406192735
  confirmed:
  - false
  - true
- turns:
  - caller: रेफरेंस कोड एम एफ थ्री जीरो सेवन वन है
  - voice: MF3017, राइट?
  - caller: यस
  heard:
  - code MF3071
  confirmed:
  - false

calls:
# named and booked
- turns:
  - caller: मंडे इलेवन थर्टी ए एम कॉल करना केवाईसी के लिए
  - tool: कस्टमर को मंडे इलेवन थर्टी ए एम कॉल करना है
  - voice: मैं आपको मंडे इलेवन थर्टी ए एम कॉल करूंगी।
  follow_ups:
  - phone 2027-11-22T11:30
  unbooked: 0
# caller's time fills in
- turns:
  - caller: टुमॉरो इवनिंग कॉल मी अबाउट द रूम
  - tool: कॉल द गेस्ट अबाउट द रूम
  follow_ups:
  - phone 2027-11-19T18:00
  unbooked: 0
# fallback
- turns:
  - caller: एक्सचेंज के लिए लेटर कॉल कर लेना
  - tool: कस्टमर को कॉल बैक करना है
  - voice: जी, हम आपको कॉल बैक करेंगे।
  follow_ups:
  - phone 2027-11-19T11:00
  unbooked: 0
# channel none
- turns:
  - caller: वॉटर सप्लाई आ गई है डोंट कॉल मी अगेन
  - tool: नो फॉलो अप नीडेड
  - voice: थैंक यू फॉर कॉलिंग।
  follow_ups: []
  unbooked: 0
# agreed and promised, never booked
- turns:
  - caller: सैटरडे फोर पीएम कॉल कीजिए क्राउन के बारे में
  - voice: श्योर, मैं आपको सैटरडे फोर पीएम कॉल करूंगी।
  follow_ups: []
  unbooked: 1
# an invented time is refused, not a fallback
- turns:
  - caller: गैस बिल के बारे में कॉलबैक चाहिए
  - tool: कस्टमर को ट्यूजडे टू पीएम कॉल करना है
  follow_ups: []
  unbooked: 1
# refused and spoken counts once
- turns:
  - caller: संडे मॉर्निंग कॉल करना
  - tool: गेस्ट को संडे सेवन पीएम कॉल करना है
  - voice: हम आपको संडे सेवन पीएम कॉल करेंगे।
  follow_ups: []
  unbooked: 1
# repaired after asking
- turns:
  - caller: रिडेम्पशन के लिए कॉल करवा दीजिए
  - tool: इन्वेस्टर को टुमॉरो टेन ए एम कॉल करना है
  - voice: आपको किस टाइम कॉल करें?
  - caller: वेडनेसडे थ्री पीएम
  - tool: इन्वेस्टर को वेडनेसडे थ्री पीएम कॉल करना है
  follow_ups:
  - phone 2027-11-24T15:00
  unbooked: 0
# twice, in two languages
- turns:
  - caller: टुडे सिक्स थर्टी पीएम कॉल कर लो
  - tool: कस्टमर को टुडे सिक्स थर्टी पीएम कॉल करना है
  - tool: call the customer today at 6:30 pm
  follow_ups:
  - phone 2027-11-18T18:30
  unbooked: 0
# changed time replaces
- turns:
  - caller: ट्यूजडे टेन ए एम कॉल करना
  - tool: पेशेंट को ट्यूजडे टेन ए एम कॉल करना है
  - caller: एक्चुअली मेक इट वन पीएम
  - tool: पेशेंट को ट्यूजडे वन पीएम कॉल करना है
  - voice: ओके, आपको ट्यूजडे वन पीएम कॉल करेंगे।
  follow_ups:
  - phone 2027-11-23T13:00
  unbooked: 0
# two commitments in one promise
- turns:
  - caller: टुमॉरो नाइन ए एम रिटर्न लेबल ईमेल करना और मंडे फाइव पीएम मुझे कॉल करना
  - tool: टुमॉरो नाइन ए एम रिटर्न लेबल ईमेल करना है और मंडे फाइव पीएम कस्टमर को कॉल करना है
  follow_ups:
  - task 2027-11-19T09:00
  - phone 2027-11-22T17:00
  unbooked: 0
# declined offer
- turns:
  - voice: क्या हम नेक्स्ट वीक मेंबरशिप के लिए आपको कॉल करें?
  - caller: नो थैंक्स नॉट इंटरेस्टेड
  - voice: ओके, हैव अ नाइस डे।
  follow_ups: []
  unbooked: 0
# task booked, call forgotten
- turns:
  - caller: टैक्स स्टेटमेंट चाहिए मुझे
  - tool: टैक्स स्टेटमेंट ईमेल करना है
  - voice: मैं टैक्स स्टेटमेंट ईमेल कर दूंगी। हमारे एडवाइजर आपको कॉल भी करेंगे।
  follow_ups:
  - task 2027-11-19T11:00
  unbooked: 1
# fallback avoids a ruled-out day
- turns:
  - caller: कॉल बैक कर देना बट टुमॉरो नहीं
  - tool: कस्टमर को कॉल बैक करना है
  follow_ups:
  - phone 2027-11-20T11:00
  unbooked: 0
# a past time is refused
- turns:
  - caller: मीटर के लिए टुडे कॉल कर लेना
  - tool: कस्टमर को टुडे नाइन ए एम कॉल करना है
  follow_ups: []
  unbooked: 1
# delay
- turns:
  - caller: टेन मिनट्स में कॉल बैक करो लिफ्ट में हूं
  - tool: गेस्ट को टेन मिनट्स में कॉल बैक करना है
  - voice: जी, टेन मिनट्स में आपको कॉल करती हूं।
  follow_ups:
  - phone 2027-11-18T13:20
  unbooked: 0
