"""Text and moments to test with."""

from datetime import UTC, datetime

from hypothesis import strategies as st

from timewords import Line

# Each row is one meaning: English, Hindi twice and Telugu twice, then English in each of their scripts.
DAYS = [
    ("tomorrow", "कल", "kal", "రేపు", "repu", "टुमॉरो", "టుమారో"),
    ("day after tomorrow", "परसों", "parso", "ఎల్లుండి", "ellundi"),
    ("today", "आज", "aaj", "ఈరోజు", "eeroju", "टुडे", "టుడే"),
    ("Monday", "सोमवार", "somvar", "సోమవారం", "somavaram", "मंडे", "మండే"),
    ("Friday", "शुक्रवार", "shukravar", "శుక్రవారం", "sukravaram", "फ्राइडे", "ఫ్రైడే"),
    ("25 October", "२५ अक्टूबर", "pachchis October", "౨౫ అక్టోబర్"),
]
PARTS = [
    ("morning", "सुबह", "subah", "ఉదయం", "udayam", "मॉर्निंग", "మార్నింగ్"),
    ("afternoon", "दोपहर", "dopahar", "మధ్యాహ్నం", "madhyahnam", "आफ्टरनून", "ఆఫ్టర్నూన్"),
    ("evening", "शाम", "shaam", "సాయంత్రం", "sayantram", "ईवनिंग", "ఈవెనింగ్"),
    ("night", "रात", "raat", "రాత్రి", "ratri", "नाइट", "నైట్"),
]
CLOCKS = [
    ("5 o'clock", "पाँच बजे", "paanch baje", "ఐదు గంటలకు", "aidintiki", "फाइव ओ क्लॉक", "ఫైవ్ ఓ క్లాక్"),
    ("at ten", "दस बजे", "das baje", "పదింటికి", "padi gantalaku", "10 बजे", "10కి"),
    ("half past two", "ढाई बजे", "dhai baje", "రెండున్నరకి", "rendunnaraki", "at 2:30"),
    ("quarter to eight", "पौने आठ बजे", "paune aath baje", "పావు తక్కువ ఎనిమిదికి", "7:45 ki"),
]
OTHER_TIMES = (
    "in 10 minutes; डेढ़ घंटे में; పది నిమిషాల్లో; in 3 days; do-teen din mein; next week; अगले महीने; month end;"
    " the weekend; before 5; after 6; by Friday; shanivar tak; next Friday; 19 tarikh; 25వ తేదీ; around 5; kal 2 "
    "se 4; 5 pm London time; now; in a little while; after lunch; tonight at 12; రెండు గంటల తర్వాత; 9 am; 17:45; "
    "every Monday; 31 February"
).split("; ")
FRAMES = (
    "{}; call me {}; {} call karna; {} ఫోన్ చేయండి; I paid yesterday, please ring {}; not tomorrow, make it {}; "
    "{} mat karna; I'm busy till 5, call {}; {}, but not in the morning"
).split("; ")
OTHER_FRAMES = "send the bill {}; {} invoice bhejna; I have a visit {}; {} payment chestanu; don't come {}".split("; ")
LOOSE_WORDS = (
    "at in by to from till before after next last this not no or and half quarter past am pm hour days weeks "
    "month year hundred lakh 0 1 12 24 31 60 2026 99999999999 5:30 24:00 1/2 31/12/9999 2026-02-30 1st EST UTC "
    "+5:30 se tak baad saade paune baje tarikh nahi tha వద్దు తర్వాత గంటల yes same time call send will I you "
    "double dot @ - , . ? ² ½ \u200c \u093e"
).split(" ")


def _said(row):
    return st.sampled_from(row)


def _maybe(rows):
    return st.sampled_from([("",), *rows])


meanings = st.tuples(_maybe(DAYS), _maybe(PARTS), _maybe(CLOCKS)).filter(lambda rows: any(map(any, rows)))


def wordings(rows):
    return st.tuples(*map(_said, rows)).map(lambda words: " ".join(filter(None, words)))


phrases = meanings.flatmap(wordings) | st.sampled_from(OTHER_TIMES)
sentences = st.builds(str.format, st.sampled_from(FRAMES), phrases)
_others = st.builds(str.format, st.sampled_from(OTHER_FRAMES), phrases)
turns = st.builds(
    str.join, st.sampled_from([" ", ", ", " and "]), st.lists(sentences | _others, min_size=2, max_size=4)
)
jumbles = st.lists(st.sampled_from(LOOSE_WORDS) | phrases, max_size=8).map(" ".join)
_any_character = (
    st.characters() | st.characters(min_codepoint=0x900, max_codepoint=0xC7F) | st.characters(categories=["N", "Cs"])
)
texts = st.lists(st.text(_any_character, max_size=12) | jumbles, max_size=4).map("".join)

moments = st.datetimes(datetime(2026, 1, 1), datetime(2029, 1, 1), timezones=st.just(UTC))
lines = st.sampled_from(
    [
        *map(Line, ("Asia/Kolkata", "America/New_York", "Europe/London", "Australia/Lord_Howe")),
        Line(calling_hours=("12:00", "17:00"), closed_days=["saturday", "sunday"]),
    ]
)
