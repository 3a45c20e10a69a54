format: 1
variety: hi-latn
now: 2027-06-14T10:15

due:
- expect: 2027-06-15T12:30
  say:
  - "bhaiya parcel kal saadhe barah baje le aana"
- expect: 2027-06-15T18:00
  say:
  - "kal shaam ko lagana phone ghar pe hi rahunga"
- expect: 2027-06-15T08:15
  say:
  - "kal subah sawa aath baje school aa jayenge hum"
- expect: 2027-06-15T15:00
  say:
  - "haan to kl 3 bje bhej do AC wale ko"
- expect: 2027-06-15T11:00
  say:
  - "cheque kal jama karwa dunga sir"
- expect: 2027-06-15T14:00
  say:
  - "aap na kal dopeher me try karna"
- expect: 2027-06-15T21:00
  say:
  - "mister se baat karni hai to kal raat nau baje kijiye"
- expect: 2027-06-15T16:45
  say:
  - "kal paune paanch baje branch me milta hu"
- expect: 2027-06-16T11:00
  say:
  - "parson karwa dijiye pickup"
- expect: 2027-06-16T19:30
  say:
  - "parso sham sade saat baje free rahungi"
- expect: 2027-06-16T13:00
  say:
  - "umm parsu ek baje rakh lo"
- expect: 2027-06-14T14:30
  say:
  - "aaj dhaai baje bhej dijiye delivery wale ko"
- expect: 2027-06-14T13:30
  say:
  - "dedh baje call kar lena lunch break hota hai mera"
- expect: 2027-06-14T20:00
  say:
  - "aj raat ko baat karte hai loan ki"
- expect: 2027-06-14T11:00
  say:
  - "gyarah baje lagao na madam"
- expect: 2027-06-14T16:00
  say:
  - "aaj hi 4 baje bhejo fridge me sab kharab ho raha hai"
- expect: 2027-06-14T10:20
  say:
  - "paanch minat me karo main neeche aa raha hu"
- expect: 2027-06-14T10:55
  say:
  - "chalis minute baad phone kijiyega"
- expect: 2027-06-14T11:15
  say:
  - "ek ghante ke baad karna abhi class le rahi hu"
- expect: 2027-06-14T12:45
  say:
  - "dhai ghante baad ghar pe milunga"
- expect: 2027-06-14T10:45
  say:
  - "aadhe ghante me dobara try karo network nahi hai"
- expect: 2027-06-14T10:45
  say:
  - "thodi der me lagana bhai"
- expect: 2027-06-14T10:15
  say:
  - "abhi turant call karwao card block karana hai"
- expect: 2027-06-14T10:30
  say:
  - "pandrah bees minute me call kar lo"
- expect: 2027-06-17T11:00
  say:
  - "guruvar ko aa jaunga documents leke"
- expect: 2027-06-17T17:00
  say:
  - "veervar ko paanch baje bhej dena ji"
- expect: 2027-06-18T10:00
  say:
  - "shukrawar subah interview rakh dijiye bacche ka"
- expect: 2027-06-19T14:15
  say:
  - "shaniwar sawa do baje chalega"
- expect: 2027-06-20T09:00
  say:
  - "itwar ko 9 baje aa jao chhutti rehti hai"
- expect: 2027-06-16T18:00
  say:
  - "budhwar sham me call karna"
- expect: 2027-06-21T09:00
  say:
  - "somvar ko subah nau baje kar lijiye"
- expect: 2027-06-14T17:00
  say:
  - "somwar shaam 5 baje theek rahega"
- expect: 2027-06-18T15:30
  say:
  - "is friday ko 3.30 baje RO ki service karwa do"
- expect: 2027-06-23T12:00
  say:
  - "agle hafte budhvar ko barah baje"
- expect: 2027-06-25T11:00
  say:
  - "next friday ko call karna EMI ke liye"
- expect: 2027-06-26T11:00
  say:
  - "chhabbis tareekh ko paisa daal dunga"
- expect: 2027-07-07T11:00
  say:
  - "7 tarik ko phone karna pagar tabhi aati hai"
- expect: 2027-07-01T08:30
  say:
  - "ek july ko subah sadhe aath baje TC leke aayenge"
- expect: 2027-06-22T16:00
  say:
  - "22 june sham char baje ka slot de do"
- expect: 2027-06-19T11:00
  say:
  - "paanch din baad deliver karna hum bahar gaye hue hai"
- expect: 2027-06-21T11:00
  say:
  - "ek hafte baad puchna"
- expect: 2027-06-17T11:00
  say:
  - "teen char din me call kar lena"
- expect: 2027-06-15T10:00
  say:
  - "kal 10 se 12 ke beech me koi bhi aa jaye"
- expect: 2027-06-16T16:00
  say:
  - "parso chaar baje ke baad hi milenge ghar pe"
- expect: 2027-06-14T17:00/2027-06-14T18:00
  say:
  - "aaj 6 baje se pehle courier pahuncha do"
- expect: 2027-06-17
  say:
  - "guruwar tak mera loan ka status bata dena"
- expect: 2027-06-21T07:00/2027-06-27T22:00
  say:
  - "agle hafte kabhi bhi kar lena"
- expect: 2027-06-21T07:00/2027-06-30T22:00
  say:
  - "mahine ke aakhir me baat karna"
- expect: 2027-07-01T07:00/2027-07-07T22:00
  say:
  - "july ke pehle hafte me admission karayenge"
- expect: 2027-06-19T07:00/2027-06-20T22:00
  say:
  - "weekend pe bhejna chimney saaf karne"
- expect: 2027-06-15T12:00
  say:
  - "kal gyarah baje sorry sorry barah baje"
- expect: 2027-06-18T14:00
  say:
  - "guruvar do baje kar do nahi nahi shukravar"
- expect: 2027-06-15T18:00
  say:
  - "aaj rehne do kal shaam ko aana"
- expect: 2027-06-16T10:00
  say:
  - "shanivar ko bola tha koi nahi aaya ab parso das baje pakka bhejo"
- expect: 2027-06-15T17:00
  say:
  - "2 parcel hai 350 rupay COD kal 5 baje le aana"
- expect: 2027-06-15T11:10
  say:
  - "kal gyarah bajke das minute pe"
- expect: 2027-06-17T14:45/2027-06-17T15:15
  say:
  - "thursday ko lagbhag teen baje"
- expect: 2027-06-16T11:00
  say:
  - "ji parso ka appointment chahiye tha locker ke liye"
- expect: 2027-06-15T16:00
  say:
  - "kal chaar baje aa jao na yaar"
- expect: 2027-06-15T09:00
  say:
  - "subeh 9 baje phone karna mereko"
- expect: 2027-06-15T01:00
  say:
  - "night shift hai aaj raat ek baje call karna"
- expect: 2027-06-15T18:30
  say:
  - "mai dubai se bol raha hu kal sham 5 baje dubai time pe karna"
- expect: 2027-06-15T18:15
  say:
  - "apun ko kal evening me 6:15 pe call karneka"
- expect: 2027-06-16T15:00
  say:
  - "hum bol rahe the ki parso teen baje aaiyega motor dekhne"
- expect: 2027-06-14T14:00
  say:
  - "lunch ke baad karna call"
- expect: 2027-06-20T16:00
  now: 2027-06-19T19:25
  say:
  - "kal 4 baje washing machine dekh jana"
- expect: 2027-06-15T09:30
  now: 2027-06-14T21:45
  say:
  - "saade nau baje call karna"
- expect: 2028-01-02T11:00
  now: 2027-12-29T15:00
  say:
  - "2 january ko phone karna fees ke liye"
- expect: 2027-06-14T15:10/2027-06-14T17:00
  now: 2027-06-14T15:10
  say:
  - "aaj dopahar me hi bhej do"
- expect: 2027-06-19T00:30
  now: 2027-06-18T22:30
  say:
  - "do ghante me update dena mujhe"
- expect: fallback
  say:
  - "baadme karna yaar"
- expect: fallback
  say:
  - "loan pass ho jaye tab phone karna"
- expect: fallback
  say:
  - "abhi main drive kar raha hu"
- expect: fallback
  say:
  - "kal delivery boy aaya tha par gate se hi laut gaya"
- expect: fallback
  say:
  - "kabhi fursat me baat karenge"
- expect: fallback
  say:
  - "30 february ko rakh do"
- expect: fallback
  say:
  - "kal bilkul call mat karna"
- expect: fallback
  say:
  - "bete ki shaadi nipat jaye uske baad dekhte hai"
- expect: fallback
  say:
  - "pichle hafte complaint likhwayi thi maine"
- expect: fallback
  say:
  - "pehle ghar me puch lu phir batati hu"

quiet:
- "mera address update kar do please"
- "do bacche hai dono ka admission karana hai"
- "sawa lakh ka gold loan chal raha hai"
- "main Kalpana bol rahi hu Shyam Nagar se"
- "remote ke saath battery nahi aayi"
- "pehle meri puri baat to sun lijiye"
- "saat kilo wali machine hai front load"
- "byaj saadhe nau percent bataya tha aapne"
- "good morning madam tracking nahi dikh raha"
- "flat 405 teesri manzil Ravi Kumar ke naam se"

channel:
- expect: phone
  say:
  - "main aapko parso call karti hu"
- expect: phone
  say:
  - "branch manager aapse phone pe baat karenge"
- expect: phone
  say:
  - "customer ko 4 baje callback karna hai"
- expect: phone
  say:
  - "mujhe shaam ko ring kar dena"
- expect: phone
  say:
  - "admission team ki taraf se aapko call aayega"
- expect: phone
  say:
  - "part ka rate pata karke aapko phone karunga"
- expect: phone
  say:
  - "hum aapko EMI ke baare me dobara call karenge"
- expect: task
  say:
  - "NOC customer ke address pe bhejna hai"
- expect: task
  say:
  - "main service centre ko call karke puchta hu"
- expect: task
  say:
  - "tracking link SMS kar dungi"
- expect: task
  say:
  - "class 3 me seat hai ya nahi check karna hai"
- expect: task
  say:
  - "refund process karwa denge"
- expect: task
  say:
  - "delivery boy ko phone karke location samjhani hai"
- expect: task
  say:
  - "microwave ki repair ka estimate mail kar do"
- expect: none
  say:
  - "koi follow up nahi chahiye"
- expect: none
  say:
  - "aage se mujhe call mat kijiye"
- expect: none
  say:
  - "customer khud call back karega"
- expect: none
  say:
  - "call karne ke liye shukriya aapka din shubh ho"
- expect: none
  say:
  - "parcel mil gaya hai callback ki zarurat nahi"
- expect: none
  say:
  - "parent bole wo khud hi phone kar lenge"

guard:
- turns:
  - voice: "delivery kab karwa du"
  - caller: "parso"
  - voice: "kis time"
  - caller: "gyarah"
  booked: ["Wednesday 11:00", "2027-06-16T11:00:00+05:30"]
  refused: ["2027-06-15T11:00", "Wednesday 15:00"]
- turns:
  - caller: "shukravar shaam ko phone karna fees ke baare me"
  booked: ["Friday 18:00", "2027-06-18T19:00"]
  refused: ["Friday 10:00", "Thursday 18:00"]
- turns:
  - caller: "jab aapko time mile kar lena call"
  refused: ["tomorrow 11:00", "2027-06-14T16:00"]
- turns:
  - voice: "engineer kal saadhe teen baje aa jaye"
  - caller: "haan bhej do"
  booked: ["tomorrow 15:30", "kal saadhe teen baje"]
  refused: ["tomorrow 15:00", "2027-06-16T15:30"]
- turns:
  - voice: "guruvar 12 baje branch aa sakte hai"
  - caller: "achha"
  refused: ["Thursday 12:00"]
- turns:
  - voice: "kya main kal 4 baje call kar lu"
  - caller: "ji?"
  refused: ["tomorrow 16:00"]
- turns:
  - caller: "shanivar das baje aayenge"
  - voice: "theek hai shanivar das baje"
  - caller: "das nahi gyarah kar dijiye"
  booked: ["Saturday 11:00"]
  refused: ["Saturday 10:00", "2027-06-15T11:00"]
- turns:
  - voice: "do slot hai budhvar 2 baje aur guruvar 5 baje"
  - caller: "pehla wala de do"
  booked: ["2027-06-16T14:00"]
  refused: ["2027-06-17T17:00", "2027-06-16T17:00"]
- turns:
  - voice: "pickup kal 11 baje rakhu ya parso 3 baje"
  - caller: "haan haan"
  refused: ["2027-06-15T11:00", "2027-06-16T15:00"]
- turns:
  - voice: "kal dopahar 2 baje verification wale aa jaye"
  - caller: "time theek hai lekin parso bhejo"
  booked: ["2027-06-16T14:00"]
  refused: ["2027-06-15T14:00"]
- turns:
  - caller: "aaj mat bhejna ghar pe koi nahi hai"
  refused: ["2027-06-14T15:00", "today 18:00"]
- turns:
  - caller: "dedh ghante baad call karo"
  booked: ["2027-06-14T11:45"]
  refused: ["2027-06-14T11:15", "2027-06-14T13:30"]
- turns:
  - caller: "kal 6 baje ke aas paas aana"
  booked: ["2027-06-15T18:00", "2027-06-15T17:50"]
  refused: ["2027-06-15T19:00", "2027-06-15T06:00"]
- turns:
  - caller: "teen baje phone karna"
  booked: ["2027-06-14T15:00", "today 15:00"]
  refused: ["2027-06-15T15:00", "2027-06-14T15:30"]
- turns:
  - caller: "kal sawa chaar baje call karna"
  - voice: "loan kitne ka chahiye"
  - caller: "paanch lakh"
  booked: ["2027-06-15T16:15"]
  refused: ["2027-06-15T17:00", "2027-06-15T16:00"]
- turns:
  - caller: "form maine 10 tarikh ko bhara tha"
  - voice: "ji mil gaya test ke liye kab aayenge"
  - caller: "24 tarikh ko subah 9 baje"
  booked: ["2027-06-24T09:00"]
  refused: ["2027-07-10T09:00", "2026-06-24T09:00", "2027-06-24T21:00"]
- turns:
  - voice: "technician ravivar subah 10 baje pahunch jayega"
  - caller: "thik hai ji"
  booked: ["Sunday 10:00"]
  refused: ["Saturday 10:00", "Sunday 16:00"]
- turns:
  - voice: "namaste kal 5 baje ki delivery ke liye call kiya hai"
  - caller: "haan boliye"
  refused: ["2027-06-15T17:00"]
- turns:
  - caller: "guruvar ko kisi bhi time aa jao"
  booked: ["2027-06-17T10:00", "Thursday 17:30"]
  refused: ["2027-06-18T10:00", "2027-06-17T03:00"]
- turns:
  - caller: "kal 1 baje se pehle parcel de jana"
  booked: ["2027-06-15T12:00", "2027-06-15T10:30"]
  refused: ["2027-06-15T15:00", "2027-06-16T12:00"]
- turns:
  - caller: "parso 9 baje baat karte hai"
  - voice: "subah ya raat"
  - caller: "raat ko"
  booked: ["2027-06-16T21:00"]
  refused: ["2027-06-16T09:00", "2027-06-15T21:00"]
- turns:
  - caller: "main aaj 4 baje tak busy hu"
  - voice: "to aaj 5 baje kar lu"
  - caller: "haan chalega"
  booked: ["2027-06-14T17:00"]
  refused: ["2027-06-14T15:00", "2027-06-15T17:00"]
- turns:
  - voice: "Can the counsellor call you on Friday at 2:30 pm?"
  - caller: "bilkul kar lijiye"
  booked: ["Friday 14:30", "2027-06-18T09:00:00Z"]
  refused: ["Friday 14:00", "2027-06-18T14:30:00Z"]
- turns:
  - voice: "kal 10 baje mechanic bhej du"
  - caller: "nahi kal nahi shanivar ko 4 baje"
  booked: ["2027-06-19T16:00", "shanivar shaam 4 baje"]
  refused: ["2027-06-15T10:00", "2027-06-15T16:00", "2027-06-19T10:00"]

entity:
- turns:
  - caller: "number likho nau teen ek ek paanch saat do aath chaar chhe"
  - voice: "9311572846 sahi hai"
  - caller: "haan sahi hai"
  heard: ["phone 9311572846"]
  confirmed: [true]
- turns:
  - caller: "mera mobile aath double saat zero teen nau ek paanch do chaar"
  - voice: "aapka number 8770391524"
  - caller: "ji haan"
  heard: ["phone 8770391524"]
  confirmed: [true]
- turns:
  - caller: "99107 36482 pe call karna"
  - voice: "9910736428 theek hai"
  - caller: "haan"
  heard: ["phone 9910736482"]
  confirmed: [false]
- turns:
  - caller: "mail id hai pooja dot negi at the rate example dot com"
  - voice: "pooja.negi@example.com sahi hai na"
  - caller: "bilkul sahi"
  heard: ["email pooja.negi@example.com"]
  confirmed: [true]
- turns:
  - caller: "tracking number hai DK739104"
  - voice: "DK739104 yahi hai"
  - caller: "haan yahi"
  heard: ["code DK739104"]
  confirmed: [true]
- turns:
  - caller: "application number S A paanch do nau ek hai"
  - voice: "SA5291 correct hai"
  - caller: "ji correct"
  heard: ["code SA5291"]
  confirmed: [true]
- turns:
  - caller: "email imran82 at example dot com"
  - voice: "dhanyavad aur koi madad chahiye"
  - caller: "nahi bas"
  heard: ["email imran82@example.com"]
  confirmed: [false]
- turns:
  - caller: "papa ka number 7891204653 hai"
  - voice: "7891204658"
  - caller: "nahi 7891204653"
  - voice: "maaf kijiye 7891204653"
  - caller: "haan ab theek hai"
  heard: ["phone 7891204653", "phone 7891204653"]
  confirmed: [false, true]

calls:
- turns:
  - caller: "parso 12 baje call karna credit card ke liye"
  - tool: "customer ko parso 12 baje call karna hai"
  - voice: "ji main aapko parso 12 baje call karungi"
  follow_ups: ["phone 2027-06-16T12:00"]
  unbooked: 0
- turns:
  - caller: "prospectus mil sakta hai kya"
  - voice: "ji main aapko prospectus email kar dungi"
  follow_ups: []
  unbooked: 1
- turns:
  - caller: "baad me baat karo abhi time nahi hai"
  - tool: "customer ko dobara call karna hai"
  - voice: "theek hai main aapko dobara call karungi"
  follow_ups: ["phone 2027-06-15T11:00"]
  unbooked: 0
- turns:
  - caller: "bees minute baad call karna"
  - tool: "customer ko 20 minute baad call karna hai"
  - voice: "main bees minute baad aapko call karti hu"
  follow_ups: ["phone 2027-06-14T10:35"]
  unbooked: 0
- turns:
  - caller: "mixer ka motor jal gaya hai"
  - tool: "customer ko guruvar 3 baje call karna hai"
  - voice: "hum aapko guruvar 3 baje call karenge"
  follow_ups: []
  unbooked: 1
- turns:
  - caller: "shukravar 5 baje phone karna aur estimate bhi chahiye"
  - tool: "customer ko shukravar 5 baje phone karna hai"
  - voice: "main aapko shukravar 5 baje phone karunga. Estimate bhi WhatsApp kar dunga."
  follow_ups: ["phone 2027-06-18T17:00"]
  unbooked: 1
- turns:
  - voice: "kya hamare advisor aapko kal call kar le"
  - caller: "nahi mujhe loan nahi chahiye"
  - tool: "koi follow up nahi chahiye"
  follow_ups: []
  unbooked: 0
- turns:
  - caller: "kal saade das baje call karna"
  - tool: "customer ko kal 10:30 baje call karna hai"
  - voice: "aur kuch"
  - caller: "nahi bas"
  - tool: "customer ko kal 10:30 baje call karna hai"
  follow_ups: ["phone 2027-06-15T10:30"]
  unbooked: 0
- turns:
  - caller: "parcel teen din se hub me pada hai"
  - tool: "hub se parcel ka status check karna hai"
  - voice: "main hub se parcel ka status check karwati hu"
  follow_ups: ["task 2027-06-15T11:00"]
  unbooked: 0
- turns:
  - caller: "kal 2 baje receipt email kar dena aur shanivar 4 baje mujhe call karna"
  - tool: "kal 2 baje receipt email karni hai aur shanivar 4 baje customer ko call karna hai"
  follow_ups: ["task 2027-06-15T14:00", "phone 2027-06-19T16:00"]
  unbooked: 0
