format: 1
variety: hi-latn
now: 2026-09-16T14:20  # Wednesday

spans:
- maine <kal raat> payment kar diya tha
- <pichle mahine> bill zyada aaya tha
- <har somvar> ko dukaan band rehti hai
- net <teen din se> nahi chal raha
- <19 tarikh ko> salary aati hai
- main <shukravar tak> bahar hoon
- <sawa chaar baje> bachche school se aate hain
- gaadi <2021 me> li thi
- <agle hafte> dekh lenge
- <do ghante pehle> complaint ki thi
- <subah 10 se 12 ke beech> bhej dena
- <aaj> nahi <parso> aana
- shaadi <december me> hai
- doodh <roz> late aata hai
- <dhai ghante baad> free hounga
- <lagbhag 7 bje> light gayi thi
- <2 october ko> office band hai
- 4 log hain <itwar dopahar> ke liye
- <mahine ke end me> paisa aayega
- <aadhe ghante me> pahunch raha hoon
- <sham ko> 500 rupaye bhej dunga
- <raat 11 baje ke baad> phone mat karna
- <is weekend> ghar pe hi hoon
- <kal subha> doctor ke paas jana hai
- <das pandrah minute me> wapas lagao

quiet:
- mere saath meri wife bhi aayegi
- pehle meri baat sun lo
- ye order cancel kar do
- dedh lakh ka loan chahiye
- saade teen sau rupaye kat gaye
- ek second ruko
- doosra option better hai
- ghar ka number 14 hai sector 5
- sawa kilo paneer bhej do
- Shyam bhaiya se baat karao
- main to bas rate pooch raha tha
- teen char baar try kiya
- kala rang wala chahiye
- meri beti paanchvi class me hai
- sab mangal hai aap sunao
- das percent discount milega kya
- mujhe do ticket chahiye
- wo char dham yatra ka package tha
- mera number 9811122334 hai
- baja kharab ho gaya hai

due:
- {expect: 2026-09-16T14:55, say: [paintees minute baad call karna]}
- {expect: 2026-09-16T14:41, say: [ikkis minute me lagao]}
- {expect: 2026-09-18T14:20, say: [adtalis ghante baad check karke batana]}
- {expect: 2026-09-17T02:20, say: [barah ghante baad call karo]}
- {expect: 2026-09-19T11:00, say: [tarso call karna]}
- {expect: 2026-09-23T11:00, say: [teis tarikh ko aana]}
- {expect: 2026-09-27T11:00, say: [sattais september ko phone karna]}
- {expect: 2026-09-29T11:00, say: [untees tareekh ko baat karte hain]}
- {expect: 2026-09-20T11:00, say: [sunday ke din aa jao]}
- {expect: 2026-09-28T07:00/2026-10-04T22:00, say: [agle ke agle hafte call karna]}
- {expect: 2026-10-01T07:00/2026-10-31T22:00, say: [october mahine me call karna]}
- {expect: 2026-09-17T08:00/2026-09-17T11:00, say: [kal nashte ke baad phone karna]}
- {expect: 2026-09-17T21:00/2026-09-18T01:00, say: [kal der raat call karna]}
- {expect: 2026-09-17T00:00, say: [aaj aadhi raat ko call karna]}
- {expect: 2026-09-25, say: [25th tak bhej dena]}
- {expect: 2027-06-10T11:00, say: [das june ko call karna]}
- {expect: 2027-01-14T11:00, say: [makar sankranti pe aana]}
- {expect: 2026-09-17T18:30, say: [kal shaam 5 baje Dubai time pe call karna]}
- {expect: 2026-09-18T14:20, say: [parso isi waqt phone kar lena]}
- {expect: 2026-09-16T14:20, say: [isi waqt call karo]}
- {expect: 2026-09-17T14:20, say: [kal is time pe baat karte hain]}

entity:
- turns: [caller: mera number hai ikyanve baasath tirsath chausath painsath]
  heard: [phone 9162636465]
  confirmed: []
- turns: [caller: number likho pachasi ikyavan bavan chhappan sattavan]
  heard: [phone 8551525657]
  confirmed: []
