format: 1
variety: hi-deva
now: 2027-03-10T12:20

due:
- expect: 2027-03-11T16:30
  say:
  - सिलेंडर वाले को कल शाम साढ़े चार बजे भेज दीजिएगा
- expect: 2027-03-12T09:15
  say:
  - दांत दिखाने परसों सुबह सवा नौ बजे आ जाऊंगी
- expect: 2027-03-13T14:45
  say:
  - शनिवार को पौने तीन बजे पार्सल उठवा लीजिए
- expect: 2027-03-11T13:30
  say:
  - हां तो कल डेढ़ बजे लगा लेना फोन
- expect: 2027-03-15T14:30
  say:
  - सोमवार दोपहर ढाई बजे फंड वाले सर से बात करा दो
- expect: 2027-03-10T12:45
  say:
  - गाड़ी चला रहा हूं पच्चीस मिनट बाद लगाइए
- expect: 2027-03-10T12:50
  say:
  - आधे घंटे में करो भैया तब बिल निकाल के रखूंगा
- expect: 2027-03-10T13:50
  say:
  - डेढ़ घंटे बाद हम होटल पहुंच जाएंगे
- expect: 2027-03-10T12:35
  say:
  - अरे बस १५ मिनट में दोबारा मिला लेना
- expect: 2027-03-10T15:20
  say:
  - तीन घंटे के बाद पूछ लेना पानी आया कि नहीं
- expect: 2027-03-10T12:20
  say:
  - मैनेजर से बोलो मुझे अभी फोन करें
- expect: 2027-03-10T12:50
  say:
  - आटा गूंध रही हूं थोड़ी देर में करना
- expect: 2027-03-10T14:00
  say:
  - लंच के बाद बात कर लेते हैं रिफंड की
- expect: 2027-03-10T18:00
  say:
  - आज शाम को कर लीजिए बेटा घर पे रहेगा
- expect: 2027-03-10T20:00
  say:
  - कमरे का आज रात को बताता हूं
- expect: 2027-03-11T10:00
  say:
  - मीटर देखने कल सवेरे आ जाओ
- expect: 2027-03-12T14:00
  say:
  - जुम्मे के दिन दोपहर में फोन कीजिएगा
- expect: 2027-03-14T11:00
  say:
  - इतवार को भेज दो लड़के को
- expect: 2027-03-16T11:00
  say:
  - मंगल के दिन करवा लेंगे दांतों की सफाई
- expect: 2027-03-11T18:00
  say:
  - बृहस्पतिवार शाम को फुर्सत रहेगी
- expect: 2027-03-12T11:00
  say:
  - जूते पैक करके रख दूंगा परसो ले जाना
- expect: 2027-03-14T11:00
  say:
  - चार दिन बाद टांके कटवाने आऊंगा
- expect: 2027-03-24T11:00
  say:
  - एसआईपी के लिए दो हफ्ते बाद पूछना
- expect: 2027-03-18T11:00
  say:
  - अठारह तारीख को कमरा चाहिए हमको
- expect: 2027-04-05T11:00
  say:
  - पांच तारीख को किस्त के लिए याद दिला देना
- expect: 2027-03-25T15:00
  say:
  - २५ मार्च को दोपहर ३ बजे का नंबर लगा दो
- expect: 2027-04-02T10:30
  say:
  - दो अप्रैल सुबह साढ़े दस बजे चेक इन करेंगे
- expect: 2027-03-10T17:00
  say:
  - पाँच बजे कर लेना जी
- expect: 2027-03-10T21:00
  say:
  - दुकान बढ़ा के नौ बजे बात करूंगा
- expect: 2027-03-11T09:00
  say:
  - टैंकर कल नौ बजे भिजवा देना
- expect: 2027-03-13T18:00
  say:
  - सनिवार को छै बजे आएंगे हम
- expect: 2027-03-12T12:00
  say:
  - शुक्रवार बारह बजे का टाइम दे दो मैडम
- expect: 2027-03-17T10:00
  say:
  - बुधवार सुबह दस बजे रख लीजिए
- expect: 2027-03-10T16:00
  say:
  - बुधवार को चार बजे कॉल कीजिए
- expect: 2027-03-11T11:20
  say:
  - कल ग्यारह बजकर बीस मिनट पर फोन लगाना
- expect: 2027-03-10T15:50
  say:
  - आज चार बजने में दस मिनट पर कर लेना
- expect: 2027-03-11T17:40
  say:
  - कल शाम 5:40 पे डॉक्टर साहब से मिलवा दो
- expect: 2027-03-12T02:00
  say:
  - ट्रेन लेट चलती है कल रात दो बजे होटल पहुंचूंगा
- expect: 2027-03-11T00:00
  say:
  - आज रात बारह बजे गाड़ी भेज देना स्टेशन
- expect: 2027-03-11T17:00
  say:
  - कल तीन बजे नहीं नहीं पांच बजे आना
- expect: 2027-03-13T10:00
  say:
  - शुक्रवार सुबह दस बजे अरे माफ करना शनिवार को
- expect: 2027-03-12T18:00
  say:
  - कल तो नहीं हो पाएगा परसों शाम को भेजो
- expect: 2027-03-15T11:00
  say:
  - कल आपका आदमी आया था पर रेगुलेटर नहीं लाया सोमवार को भेजिए
- expect: 2027-03-11T16:00
  say:
  - जी मुझे कल चार बजे डॉक्टर को दिखाना था मिल जाएंगे क्या
- expect: 2027-03-11T15:00
  say:
  - कल दोपहर तीन से पांच के बीच घर पे रहूंगी
- expect: 2027-03-13T11:00
  say:
  - तीन चार दिन में फोन कर लेना कागज आ जाएंगे
- expect: 2027-03-10T19:00
  say:
  - शाम सात बजे के बाद ही फोन करना
- expect: 2027-03-10T15:00/2027-03-10T16:00
  say:
  - आज चार बजे से पहले गैस पहुंचा दो
- expect: '2027-03-15'
  say:
  - सोमवार तक मेरा पैसा वापस भेज दीजिए
- expect: '2027-03-12'
  say:
  - शनिवार से पहले पाइप ठीक करवा दो
- expect: 2027-03-15T07:00/2027-03-21T22:00
  say:
  - फंड बदलने की बात अगले हफ़्ते करेंगे
- expect: 2027-04-01T07:00/2027-04-30T22:00
  say:
  - नई एसआईपी का अगले महीने पूछिएगा
- expect: 2027-03-21T07:00/2027-03-31T22:00
  say:
  - महीने के आखिर में बिल भर दूंगा
- expect: 2027-05-01T07:00/2027-05-07T22:00
  say:
  - मई के पहले हफ्ते में तार कसवाने आएंगे
- expect: 2027-03-16T16:00
  say:
  - अगले मंगलवार चार बजे कैप लगवा लूंगा
- expect: 2027-03-13T10:00
  say:
  - इसी शनिवार सुबह कुर्ती वापस ले जाइए
- expect: 2027-03-11T07:00
  say:
  - कल सुबह सात बजे जगाने के लिए फोन कर देना कमरा दो सौ तीन
- expect: 2027-03-11T17:45/2027-03-11T18:15
  say:
  - कल यही कोई छह बजे के आसपास
- expect: 2027-03-12T19:00
  say:
  - नमस्ते जी हम छह लोग हैं परसों शाम सात बजे आएंगे
- expect: 2027-03-11T14:00
  say:
  - बारह सौ का बिल आया है कल दो बजे समझा देना मुझे
- expect: 2027-03-11T10:00
  say:
  - कल सुबह करो ना भैया
- expect: 2027-03-11T14:30
  say:
  - मैं दुबई में हूं कल दुबई टाइम दोपहर एक बजे फोन कीजिए
- expect: 2027-03-11T20:30
  say:
  - हम कह रहे हैं कि कल रात साढ़े आठ बजे फोनवा कीजिएगा
- expect: 2027-03-10T13:05
  say:
  - पौन घंटे में मिलाइए खाता नंबर ढूंढ लूं
- expect: 2027-03-11T08:00
  say:
  - सुबह आठ बजे पानी वाले को भेजना
- expect: 2027-03-13T16:00
  now: 2027-03-12T02:15
  say:
  - कल चार बजे मिस्त्री को भेज देना
- expect: 2027-03-10T19:10/2027-03-10T21:00
  now: 2027-03-10T19:10
  say:
  - आज शाम में ही बात करा दीजिए
- expect: 2027-04-01T11:00
  now: 2027-03-31T17:00
  say:
  - वापसी वाला डिब्बा कल ले जाना
- expect: 2027-03-11T09:30
  now: 2027-03-10T22:30
  say:
  - साढ़े नौ बजे लगाइएगा
- expect: 2027-03-20T17:15
  say:
  - बीस तारीख शनिवार शाम सवा पांच बजे बच्चे को लेकर आऊंगी
- expect: fallback
  say:
  - रिफंड खाते में आ जाए उसके बाद बात करना
- expect: fallback
  say:
  - जब आपको सहूलियत हो लगा लेना
- expect: fallback
  say:
  - अभी मरीज के साथ हूं
- expect: fallback
  say:
  - परसों ही तो सिलेंडर बुक किया था मैंने
- expect: fallback
  say:
  - आज सुबह आठ बजे फोन करना
- expect: fallback
  say:
  - इकतीस अप्रैल को कमरा रख दीजिए
- expect: fallback
  say:
  - सूजन उतर जाए फिर देखेंगे
- expect: fallback
  say:
  - बाजार संभलने के बाद पूछना
- expect: fallback
  say:
  - रविवार को फोन मत कीजिएगा
- expect: fallback
  say:
  - फिर कभी बात करते हैं भाई

quiet:
- नीचे वाली दो दाढ़ों में कीड़ा लगा है
- चौदह किलो वाला सिलेंडर नौ सौ तीस का है क्या
- कमरा नंबर तीन सौ दस का नल टपक रहा है
- शुभ प्रभात मैं कलावती बोल रही हूं
- सात नंबर का जूता मंगाया था आठ नंबर निकला
- मेरे पास ढाई सौ यूनिट हैं इस फंड की
- कनेक्शन श्यामलाल सोमानी के नाम पर है
- डिब्बे के साथ बिल भी वापस कर दो
- सवा लाख रुपये दूसरी स्कीम में डालने हैं
- मंगलसूत्र की चेन टूटी हुई निकली

channel:
- expect: phone
  say:
  - रिफंड के बारे में हम आपको कल फोन करेंगे
- expect: phone
  say:
  - डॉक्टर साहिबा खुद आपको कॉल करेंगी
- expect: phone
  say:
  - मुझे शाम को दोबारा फोन लगाना
- expect: phone
  say:
  - गैस एजेंसी से कोई आपको फोन कर लेगा
- expect: phone
  say:
  - ग्राहक को एसआईपी के सिलसिले में कॉल करना है
- expect: phone
  say:
  - कमरा खाली होते ही मैं आपको फोन करके बताऊंगी
- expect: phone
  say:
  - पानी के बिल पर हमारे अधिकारी आपको वापस कॉल करेंगे
- expect: task
  say:
  - खाते का स्टेटमेंट ग्राहक को ईमेल करना है
- expect: task
  say:
  - मैं कूरियर वाले को फोन करके पूछती हूं
- expect: task
  say:
  - लीकेज देखने के लिए मिस्त्री भेजा जाएगा
- expect: task
  say:
  - लैब से पता करना है कैप बनी या नहीं
- expect: task
  say:
  - होटल की रसीद व्हाट्सऐप पर भेज देंगे
- expect: task
  say:
  - मीटर रीडिंग वाली कॉल की रिकॉर्डिंग सुननी है
- expect: task
  say:
  - इस मामले को देख लेंगे
- expect: none
  say:
  - शिकायत सुलझ गई आगे कुछ करने की जरूरत नहीं
- expect: none
  say:
  - मुझे दोबारा फोन मत कीजिए
- expect: none
  say:
  - मेहमान खुद हमें फोन करेंगे
- expect: none
  say:
  - क्लिनिक में कॉल करने के लिए धन्यवाद
- expect: none
  say:
  - किसी फॉलो अप की आवश्यकता नहीं है
- expect: none
  say:
  - निवेशक ने कॉल करने से मना किया है

guard:
# a named day part allows its waking hours
- turns:
  - caller: गैस की पासबुक के लिए कल दोपहर में फोन कर लीजिए
  booked:
  - tomorrow 14:00
  - 2027-03-11T12:30
  - कल दोपहर तीन बजे
  refused:
  - tomorrow 09:00
  - 2027-03-12T14:00
# vague words name nothing
- turns:
  - caller: जब भी टाइम मिले रिफंड का बता देना
  refused:
  - Friday 15:00
  - tomorrow 11:00
# nothing about time, only other numbers
- turns:
  - voice: बताइए क्या परेशानी है
  - caller: वार्ड चार गली नंबर ग्यारह में गंदा पानी आ रहा है
  refused:
  - today 16:00
  - tomorrow 11:00
# agreeing to a question
- turns:
  - voice: सफाई के लिए शनिवार सुबह साढ़े दस बजे आ पाएंगे?
  - caller: जी बिल्कुल आ जाऊंगा
  booked:
  - Saturday 10:30
  - '2027-03-13T10:30:00+05:30'
  refused:
  - Saturday 10:00
  - Sunday 10:30
# day and clock apart; bare number answers
- turns:
  - voice: पार्सल किस दिन उठवाएं?
  - caller: परसों
  - voice: कितने बजे?
  - caller: साढ़े तीन
  booked:
  - Friday 15:30
  - परसों दोपहर साढ़े तीन बजे
  refused:
  - today 15:30
  - Friday 03:30
  - Friday 11:00
# later clock keeps the day
- turns:
  - caller: सोमवार ग्यारह बजे मीटर बदलने आ जाओ
  - voice: सोमवार ग्यारह बजे लिख लूं?
  - caller: नहीं रुको सवा बारह कर दो
  booked:
  - Monday 12:15
  refused:
  - Monday 11:00
  - tomorrow 12:15
# later day keeps the clock
- turns:
  - caller: कल शाम छह बजे फंड के बारे में बात करेंगे
  - voice: जी ठीक है
  - caller: अरे कल नहीं शनिवार रख लो
  booked:
  - Saturday 18:00
  refused:
  - tomorrow 18:00
  - Saturday 11:00
# both live readings of eight
- turns:
  - caller: होटल की गाड़ी शुक्रवार आठ बजे भेजना
  booked:
  - Friday 08:00
  - Friday 20:00
  refused:
  - Friday 09:00
  - Saturday 08:00
# no day means next occurrence; one live reading
- turns:
  - caller: तीन बजे फोन कर लेना सिलेंडर के लिए
  booked:
  - today 15:00
  - '2027-03-10T09:30:00Z'
  refused:
  - tomorrow 15:00
  - tomorrow 03:00
  - '2027-03-10T15:00:00Z'
# a day alone allows waking hours
- turns:
  - caller: मैं इतवार को घर पे ही हूं उसी दिन मिक्सी ले जाना
  booked:
  - Sunday 09:00
  - Sunday 19:30
  - '2027-03-14'
  refused:
  - Sunday 05:00
  - Sunday 23:30
  - Monday 11:00
# exact clock; stale year; unreadable when
- turns:
  - caller: सोलह मार्च शाम सवा चार बजे दाढ़ निकलवाने आऊंगी
  booked:
  - 2027-03-16T16:15
  refused:
  - 2027-03-16T16:30
  - 2026-03-16T16:15
  - जब ठीक लगे
# approximation
- turns:
  - caller: कल करीब छह बजे शाम को पहुंचेंगे होटल
  booked:
  - tomorrow 17:50
  - tomorrow 18:00
  - tomorrow 18:10
  refused:
  - tomorrow 17:30
  - tomorrow 18:40
# delay
- turns:
  - caller: बैंक में खड़ा हूं चालीस मिनट बाद लगाओ
  booked:
  - 2027-03-10T13:00
  - 2027-03-10T13:01
  - in 40 minutes
  refused:
  - 2027-03-10T12:40
  - 2027-03-10T13:15
# a when that is only a day or day part
- turns:
  - caller: शनिवार शाम सात बजे केवाईसी के लिए फोन करना
  booked:
  - Saturday
  - शनिवार शाम
  - Saturday 19:00
  refused:
  - Saturday morning
  - Sunday
# an announced time, accepted
- turns:
  - voice: हमारा मिस्त्री कल दोपहर दो बजे चूल्हा देखने आएगा।
  - caller: बहुत बढ़िया
  booked:
  - tomorrow 14:00
  refused:
  - tomorrow 16:00
  - today 14:00
# picks one of two
- turns:
  - voice: डॉक्टर शुक्रवार ग्यारह बजे या सोमवार चार बजे मिल सकते हैं।
  - caller: दूसरा वाला रख दीजिए
  booked:
  - Monday 16:00
  refused:
  - Friday 11:00
  - Monday 11:00
# yes but
- turns:
  - voice: क्या शनिवार सुबह दस बजे पिकअप रख दूं?
  - caller: हां पर दोपहर में भेजना
  booked:
  - Saturday 14:00
  refused:
  - Saturday 10:00
  - tomorrow 14:00
# hmm accepts nothing
- turns:
  - voice: सलाहकार कल बारह बजे फोन कर लें?
  - caller: हम्म
  refused:
  - tomorrow 12:00
# lone achha accepts nothing
- turns:
  - voice: टैंकर शुक्रवार सुबह नौ बजे भेज सकते हैं।
  - caller: अच्छा
  refused:
  - Friday 09:00
# go-ahead words accept nothing
- turns:
  - voice: होटल सरोवर से बोल रही हूं, कल चार बजे बुकिंग पर बात हो सकती है?
  - caller: हां जी बोलिए कौन
  refused:
  - tomorrow 16:00
# putting off accepts nothing
- turns:
  - voice: मंगलवार पांच बजे जांच के लिए आ जाइए?
  - caller: देखते हैं मैडम
  refused:
  - Tuesday 17:00
# plain yes to a choice
- turns:
  - voice: पिकअप कल दस बजे रखूं या परसों तीन बजे?
  - caller: हां जी
  refused:
  - tomorrow 10:00
  - Friday 15:00
# yes to another question
- turns:
  - voice: कल चार बजे डिलीवरी रख दूं?
  - caller: पहले मेरा कनेक्शन तो देख लो
  - voice: क्या कनेक्शन सुनीता देवी के नाम पर है?
  - caller: हां
  refused:
  - tomorrow 16:00
# past event does not support or displace
- turns:
  - caller: शुक्रवार पांच बजे का नंबर लगा दीजिए
  - voice: दर्द कब शुरू हुआ था?
  - caller: कल रात नौ बजे शुरू हुआ था
  booked:
  - Friday 17:00
  refused:
  - tomorrow 21:00
  - Friday 21:00
# party size does not displace
- turns:
  - caller: खाने की मेज शनिवार शाम सात बजे चाहिए
  - voice: कितने लोग होंगे?
  - caller: आठ
  booked:
  - Saturday 19:00
  refused:
  - Saturday 20:00
  - Saturday 08:00
# greeting supports nothing
- turns:
  - caller: शुभ संध्या जी मुझे अपने फोलियो का बैलेंस जानना है
  refused:
  - today 18:00
  - tomorrow 18:00
# ruled out
- turns:
  - caller: कल बिल्कुल मत आना घर बंद रहेगा शुक्रवार को आना
  booked:
  - Friday 11:00
  - Friday 16:00
  refused:
  - tomorrow 11:00
  - tomorrow 16:00
# only the future
- turns:
  - caller: पानी की लाइन आज ही ठीक करवाइए
  booked:
  - today 15:00
  - today 18:30
  refused:
  - 2027-03-10T09:00
  - tomorrow 11:00
# two commitments
- turns:
  - caller: कल दस बजे कूलर उठवा लेना और सोमवार चार बजे रिफंड के लिए फोन करना
  booked:
  - tomorrow 10:00
  - Monday 16:00
  refused:
  - tomorrow 16:00
  - Monday 10:00
# agreeing across languages
- turns:
  - voice: Shall I book your check-up for Monday at 6 pm?
  - caller: हां जी चलेगा
  booked:
  - Monday 18:00
  - सोमवार शाम छह बजे
  refused:
  - Tuesday 18:00
  - Monday 17:00
# a range
- turns:
  - caller: कल दो से चार के बीच रीडिंग लेने आ जाना
  booked:
  - tomorrow 14:00
  - tomorrow 15:15
  refused:
  - tomorrow 12:00
  - tomorrow 17:00
# an offer declined
- turns:
  - voice: यूनिट बेचने के बारे में कल ग्यारह बजे बात करें?
  - caller: नहीं उस वक्त दफ्तर में रहता हूं
  refused:
  - tomorrow 11:00

entity:
- turns:
  - caller: मेरा नंबर है नौ आठ दो छह शून्य चार एक सात तीन पांच
  - voice: 9826041735, सही है?
  - caller: जी सही है
  heard:
  - phone 9826041735
  confirmed:
  - true
- turns:
  - caller: बुकिंग ९४१५२७३०८६ वाले मोबाइल से हुई है
  - voice: आपका नंबर 9415273068 है?
  - caller: नहीं गलत है
  heard:
  - phone 9415273086
  confirmed:
  - false
- turns:
  - caller: मोबाइल लिखिए सत्तानवे बावन छत्तीस चौदह अस्सी
  - voice: नौ सात पांच दो तीन छह एक चार आठ शून्य, ठीक?
  - caller: हां ठीक
  heard:
  - phone 9752361480
  confirmed:
  - true
- turns:
  - caller: स्टेटमेंट meena.joshi@example.com पर भेजना
  - voice: meena.joshi@example.com, यही है न?
  - caller: हां यही है
  heard:
  - email meena.joshi@example.com
  confirmed:
  - true
- turns:
  - caller: रिटर्न का कोड RT4827 है
  - voice: RT4827, सही सुना मैंने?
  - caller: बिल्कुल सही
  heard:
  - code RT4827
  confirmed:
  - true
- turns:
  - caller: फोन नंबर आठ डबल सात शून्य तीन नौ दो छह एक चार
  - voice: धन्यवाद, क्या आप पहली बार क्लिनिक आ रहे हैं?
  - caller: हां
  heard:
  - phone 8770392614
  confirmed:
  - false
- turns:
  - caller: नंबर 7354018296 है
  - voice: 7354018296, सही?
  - caller: नहीं नहीं 7354018269
  - voice: 7354018269, अब सही है?
  - caller: जी हां
  heard:
  - phone 7354018296
  - phone 7354018269
  confirmed:
  - false
  - true
- turns:
  - caller: होटल की बुकिंग आईडी HB90351 है
  - voice: HB90315, ठीक है?
  - caller: हां
  heard:
  - code HB90351
  confirmed:
  - false

calls:
# named and booked
- turns:
  - caller: कल शाम पांच बजे रिफंड के लिए फोन करना
  - tool: ग्राहक को कल शाम पांच बजे फोन करना है
  - voice: मैं आपको कल शाम पांच बजे फोन करूंगी।
  follow_ups:
  - phone 2027-03-11T17:00
  unbooked: 0
# no time in the promise, caller gave one
- turns:
  - caller: एसआईपी के बारे में शनिवार दोपहर तीन बजे कॉल कीजिए
  - tool: ग्राहक को एसआईपी के बारे में कॉल करना है
  follow_ups:
  - phone 2027-03-13T15:00
  unbooked: 0
# fallback
- turns:
  - caller: होटल का पक्का बिल ईमेल कर दीजिए
  - tool: मेहमान को बिल ईमेल करना है
  - voice: जी, मैं बिल ईमेल कर दूंगी।
  follow_ups:
  - task 2027-03-11T11:00
  unbooked: 0
# channel none
- turns:
  - caller: सिलेंडर मिल गया है और कुछ नहीं चाहिए
  - tool: किसी फॉलो अप की जरूरत नहीं
  - voice: फोन करने के लिए धन्यवाद।
  follow_ups: []
  unbooked: 0
# promised aloud, never booked
- turns:
  - caller: पानी का बिल बहुत ज्यादा आया है
  - voice: मैं आपको मीटर रीडिंग की फोटो भेज दूंगी।
  follow_ups: []
  unbooked: 1
# refused, never a fallback
- turns:
  - caller: दांत के बारे में शुक्रवार चार बजे फोन कीजिए
  - tool: मरीज को सोमवार सुबह दस बजे फोन करना है
  follow_ups: []
  unbooked: 1
# refused and promised aloud counts once
- turns:
  - caller: फंड वाले सर से कहना जब फुर्सत हो फोन कर लें
  - tool: ग्राहक को शुक्रवार तीन बजे फोन करना है
  - voice: हम आपको शुक्रवार तीन बजे फोन करेंगे।
  follow_ups: []
  unbooked: 1
# refusal repaired
- turns:
  - caller: परसों सुबह नौ बजे कनेक्शन के लिए फोन करना
  - tool: ग्राहक को कल सुबह नौ बजे फोन करना है
  - tool: ग्राहक को परसों सुबह नौ बजे फोन करना है
  - voice: हम आपको परसों सुबह नौ बजे फोन करेंगे।
  follow_ups:
  - phone 2027-03-12T09:00
  unbooked: 0
# same commitment twice
- turns:
  - caller: सोमवार बारह बजे कमरे के लिए कॉल कर लेना
  - tool: मेहमान को सोमवार बारह बजे कॉल करना है
  - tool: मेहमान को सोमवार बारह बजे कॉल करना है
  follow_ups:
  - phone 2027-03-15T12:00
  unbooked: 0
# changed time replaces
- turns:
  - caller: कल दो बजे फोन करना
  - tool: ग्राहक को कल दो बजे फोन करना है
  - caller: सुनिए दो बजे नहीं साढ़े चार बजे कर लेना
  - tool: ग्राहक को कल साढ़े चार बजे फोन करना है
  - voice: ठीक है, कल साढ़े चार बजे आपको फोन करूंगी।
  follow_ups:
  - phone 2027-03-11T16:30
  unbooked: 0
# two commitments in one promise
- turns:
  - caller: आज शाम छह बजे स्टेटमेंट भेज देना और शनिवार ग्यारह बजे फोन करना
  - tool: आज शाम छह बजे स्टेटमेंट भेजना है और शनिवार ग्यारह बजे ग्राहक को फोन करना है
  follow_ups:
  - task 2027-03-10T18:00
  - phone 2027-03-13T11:00
  unbooked: 0
# declined offer
- turns:
  - voice: क्या मैं आपको कल सुबह बदली के लिए फोन करूं?
  - caller: नहीं रहने दीजिए मैं खुद कर लूंगा
  - voice: जी ठीक है, धन्यवाद।
  follow_ups: []
  unbooked: 0
# one booked, one forgotten
- turns:
  - caller: शुक्रवार शाम को इलाज के बारे में फोन करना
  - tool: मरीज को शुक्रवार शाम फोन करना है
  - voice: मैं आपको शुक्रवार शाम फोन करूंगी। एक्सरे की रिपोर्ट भी ईमेल कर दूंगी।
  follow_ups:
  - phone 2027-03-12T18:00
  unbooked: 1
# fallback avoids a ruled-out day
- turns:
  - caller: फोन कर लेना पर कल मत करना
  - tool: ग्राहक को वापस फोन करना है
  follow_ups:
  - phone 2027-03-12T11:00
  unbooked: 0
# read-back accepted after a refusal
- turns:
  - caller: गैस की सब्सिडी के बारे में मुझे फोन कर देना
  - tool: ग्राहक को शनिवार चार बजे फोन करना है
  - voice: क्या शनिवार शाम चार बजे फोन करना ठीक रहेगा?
  - caller: हां ठीक रहेगा
  - tool: ग्राहक को शनिवार चार बजे फोन करना है
  follow_ups:
  - phone 2027-03-13T16:00
  unbooked: 0
# delay
- turns:
  - caller: बीस मिनट बाद फोन करो ऑर्डर नंबर ढूंढ लूं
  - tool: ग्राहक को बीस मिनट बाद फोन करना है
  - voice: जी, मैं बीस मिनट बाद आपको फोन करती हूं।
  follow_ups:
  - phone 2027-03-10T12:40
  unbooked: 0
