"""`due_at`, row by row. Unless a row says otherwise, it is Wednesday 16 September 2026, 14:20."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.support import LINE, NOW, at, due
from timewords import Line, due_at


def rows(table):
    return [(text, expected) for expected, texts in table.items() for text in texts.split("; ")]


DELAYS = {
    "Wed 14:30": "in 10 minutes; das minute mein; పది నిమిషాల్లో; दस मिनट बाद; padi nimishallo; आफ्टर टेन मिनट्स",
    "Wed 14:20": "call me now; abhi call karo; ఇప్పుడే ఫోన్ చేయండి",
    "Wed 14:50": "in a little while; thodi der mein; కాసేపట్లో; in half an hour; आधे घंटे में; అరగంటలో",
    "Wed 15:05": "पौन घंटे में",
    "Wed 15:50": "डेढ़ घंटे बाद; గంటన్నరలో; in an hour and a half",
    "Wed 16:20": "రెండు గంటల తర్వాత; రెండు గంటల్లో",
}
DAYS = {
    "Thu 11:00": "tomorrow 11am; tomorrow; कल; kal; రేపు; repu; టుమారో; tommorow; kal appointment chahiye tha",
    "Fri 11:00": "परसों; ఎల్లుండి; day after tomorrow; in two days; Friday; coming Friday; this Friday; agle shukravar",
    "Fri 15:00": "Friday 3pm; వచ్చే శుక్రవారం మూడు గంటలకు",
    "Sat 11:00": "19 tarikh; on the 19th; ఆవలెల్లుండి; तरसों",
    "09-25 11:00": "next Friday; 25వ తేదీ",
    "09-21 11:00": "next Monday; Monday",
    "09-30 11:00": "in two weeks; do hafte baad; రెండు వారాల తర్వాత",
    "10-05 11:00": "5 tarikh; on 5/10; 5 October; October 5th; 05/10/2026",
    "2027-03-03 11:00": "3 March",
}
PARTS = {
    "Wed 18:00": "today evening; aaj shaam; ఈ రోజు సాయంత్రం",
    "Thu 07:00": "tomorrow early morning; kal subah subah",
    "Thu 10:00": "tomorrow morning; कल सुबह; రేపు ఉదయం; రేపొద్దున",
    "Thu 14:00": "tomorrow afternoon; कल दोपहर; రేపు మధ్యాహ్నం; tomorrow after lunch; రేపు రెండు గంటల తర్వాత",
    "Thu 18:00": "tomorrow evening; कल शाम; రేపు సాయంత్రం",
    "Thu 20:00": "tomorrow night; कल रात; రేపు రాత్రి",
    "Thu 22:00": "tomorrow evening at 10",
    "Fri 01:00": "kal raat 1 baje; రేపు రాత్రి ఒంటి గంటకు",
    "Thu 00:00": "tonight at 12",
}
CLOCKS = {
    "Thu 17:30": "tomorrow 5.30; tomorrow five thirty; tomorrow half past five; कल ५:३० बजे; రేపు ౫:౩౦కి",
    "Thu 16:15": "कल सवा चार बजे; tomorrow quarter past four; రేపు నాలుగుంపావుకి",
    "Thu 15:45": "कल पौने चार बजे; tomorrow quarter to four; రేపు పావు తక్కువ నాలుగుకి",
    "Thu 13:30": "कल डेढ़ बजे; రేపు ఒంటిగంటన్నరకు",
    "Thu 14:30": "kal dhai baje; repu rendunnaraki",
    "Thu 16:10": "कल चार बजकर दस मिनट पर; tomorrow ten past four",
    "Thu 15:50": "कल चार बजने में दस मिनट; tomorrow ten to four",
    "Wed 17:00": "at 5; today at 5; 5 pm; around 5",
    "Wed 20:00": "at 8; aaj 8 baje",
    "Thu 11:00": "at 11",
    "Thu 09:00": "9 am",
    "Thu 14:00": "at 2",
}
RANGES = {
    "Thu 14:00": "kal 2 se 4; tomorrow between 2 and 4; రేపు 2 నుంచి 4 వరకు",
    "Fri 11:00": "do-teen din mein; in two or three days",
    "Wed 18:00": "after 6; 6 baje ke baad; ఆరు దాటాక",
}
ZONES = {"Wed 21:30": "5 pm London time", "Wed 19:30": "10 am New York time", "12-01 20:30": "1 December 10 am EST"}
CORRECTIONS = {
    "Thu 16:30": "tomorrow at 4, no, make it 4:30; kal 4 baje, nahi nahi saade chaar baje",
    "Fri 16:00": "tomorrow at 4 pm, sorry, Friday; రేపు నాలుగు గంటలకు, కాదు కాదు ఎల్లుండి",
    "Fri 11:00": "kal nahi, parson; I called yesterday, ring me on Friday",
}


@pytest.mark.parametrize(
    ("text", "expected"),
    [row for table in (DELAYS, DAYS, PARTS, CLOCKS, RANGES, ZONES, CORRECTIONS) for row in rows(table)],
)
def test_due_time(text, expected):
    found = due(text)
    assert (found.at.isoformat(), found.fallback) == (at(expected).isoformat(), False)
    assert found.window.start <= found.at <= found.window.end


@pytest.mark.parametrize(
    ("now", "text", "expected"),
    [
        ("Wed 10:00", "after lunch", "Wed 14:00"),
        ("Fri 14:20", "Friday 3pm", "Fri 15:00"),
        ("Fri 15:20", "Friday 3pm", "09-25 15:00"),
        ("Wed 07:30", "at 8", "Wed 08:00"),
        ("Wed 01:00", "at 3", "Wed 15:00"),
        ("Wed 21:00", "at 8", "Thu 08:00"),
        ("Wed 02:00", "tomorrow 10 am", "Thu 10:00"),
        ("Sun 12:00", "next Friday", "09-25 11:00"),
        ("Mon 12:00", "next Friday", "09-25 11:00"),
    ],
)
def test_the_same_words_at_another_moment(now, text, expected):
    assert due(text, at(now)).at == at(expected)


@pytest.mark.parametrize(("said", "hour"), list(enumerate([13, 14, 15, 16, 17, 18, 19, 8, 9, 10, 11, 12], 1)))
def test_an_hour_with_no_am_or_pm_on_a_later_day(said, hour):
    assert due(f"tomorrow at {said}").at == at(f"Thu {hour:02}:00")


@pytest.mark.parametrize(
    ("now", "text", "first", "last"),
    [
        ("Wed 19:00", "today evening", "Wed 19:00", "Wed 21:00"),
        ("Wed 10:40", "this morning, please call", "Wed 10:40", "Wed 12:00"),
        ("Wed 14:20", "today", "Wed 14:20", "Wed 22:00"),
        ("Wed 14:20", "before 5", "Wed 16:00", "Wed 16:59"),
        ("Wed 14:20", "day after tomorrow by 4", "Fri 15:00", "Fri 16:00"),
        ("Wed 14:20", "by Friday", "Fri 07:00", "Fri 22:00"),
        ("Wed 14:20", "before Friday", "Thu 07:00", "Thu 22:00"),
        ("Wed 14:20", "shanivar tak", "Sat 07:00", "Sat 22:00"),
        ("Wed 14:20", "శనివారం కల్లా", "Sat 07:00", "Sat 22:00"),
        ("Wed 14:20", "next week", "09-21 07:00", "09-27 22:00"),
        ("Wed 14:20", "अगले महीने", "10-01 07:00", "10-31 22:00"),
        ("Wed 14:20", "the first week of October", "10-01 07:00", "10-07 22:00"),
        ("Wed 14:20", "the weekend", "Sat 07:00", "Sun 22:00"),
        ("Wed 14:20", "month end", "09-21 07:00", "09-30 22:00"),
        ("Wed 14:20", "నెలాఖరుకు", "09-21 07:00", "09-30 22:00"),
    ],
)
def test_a_stretch_of_time_is_due_at_a_waking_hour_inside_it(now, text, first, last):
    found = due(text, at(now))
    assert at(first) <= found.at <= at(last)
    assert 7 <= found.at.hour <= 22
    assert not found.fallback


@pytest.mark.parametrize(
    ("text", "expected"),
    rows(
        {
            "Thu 11:00": "; thank you; today at 9 am; kal call kiya tha; yesterday; 31 February; in 99999999999 days; "
            "baad mein; when you can; salary aane ke baad; pandaga tarvata; Abhi busy hoon; not on Friday",
            "Fri 11:00": "kal mat karna; రేపు వద్దు; don't call tomorrow; call tomorrow at 4 pm. don't call tomorrow",
            "Sat 11:00": "not tomorrow, and not on Friday",
        }
    ),
)
def test_nothing_usable_falls_back_and_says_why(text, expected):
    found = due(text)
    assert (found.at, found.fallback) == (at(expected), True)
    assert found.assumptions and all(one.why for one in found.assumptions)


def test_the_causes_of_a_fallback_are_told_apart():
    texts = ("thank you", "kal call kiya tha", "kal mat karna", "31 February")
    assert len({due(text).assumptions for text in texts}) == len(texts)


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("call tomorrow, but not in the morning", "Thu 12:00", "Thu 22:00"),
        ("call today, I'm busy till 5", "Wed 17:00", "Wed 22:00"),
        ("next week, but not Monday", "09-22 07:00", "09-27 22:00"),
    ],
)
def test_a_default_avoids_what_was_ruled_out(text, first, last):
    assert at(first) <= due(text).at <= at(last)


@pytest.mark.parametrize(
    ("text", "supplied"),
    [("tomorrow 11am", set()), ("in 10 minutes", set()), ("tomorrow", {"clock"}), ("5 pm", {"day"})],
)
def test_assumptions_list_only_what_was_supplied(text, supplied):
    assert {one.field for one in due(text).assumptions} == supplied


def test_guessing_am_or_pm_is_an_assumption():
    assert len(due("tomorrow at 5").assumptions) == 1


def test_dating_is_in_the_zone_of_the_line_and_not_of_now():
    now = datetime(2026, 9, 16, 23, 30, tzinfo=UTC)  # Already Thursday in India.
    assert due("tomorrow 11am", now).at.isoformat() == "2026-09-18T11:00:00+05:30"
    assert due("tomorrow 11am", now, Line("America/New_York")).at.isoformat() == "2026-09-17T11:00:00-04:00"


def test_now_defaults_to_the_present():
    before = datetime.now(UTC)
    found = due_at("in 10 minutes", line=LINE).at - timedelta(minutes=10)
    assert before - timedelta(seconds=1) <= found <= datetime.now(UTC) + timedelta(seconds=1)


def test_the_default_line_is_in_india():
    assert due_at("tomorrow 11am", now=NOW.astimezone(UTC)).at.isoformat() == "2026-09-17T11:00:00+05:30"


@pytest.mark.parametrize(
    ("text", "expected", "fallback"),
    [
        ("I am busy this afternoon, call in an hour", "Wed 15:20", False),
        ("call after an hour, I am in a meeting till 3", "Wed 15:20", False),
        ("in an hour, no wait, I'm out till Friday", "Sat 11:00", True),
    ],
)
def test_a_delay_yields_only_to_what_is_ruled_out_after_it(text, expected, fallback):
    found = due(text)
    assert (found.at, found.fallback) == (at(expected), fallback)


def test_a_long_hesitation_does_not_part_a_marker_from_its_time():
    assert due_at(f"call in {'um ' * 30}ten minutes", now=NOW).at == at("Wed 14:30")


@pytest.mark.parametrize("closed_days", [(), ["friday"]])
def test_a_skipped_time_is_past_once_the_clocks_have_changed(closed_days):
    line, now = Line("America/New_York", closed_days=closed_days), datetime(2027, 3, 14, 7, 10, tzinfo=UTC)
    assert due_at("today at 2:15 am", now=now, line=line).fallback


@pytest.mark.parametrize(("text", "later"), [("today at 2:20 pm", "Thu 11:00"), ("at 2:20 pm", "Thu 14:20")])
def test_an_exact_time_stands_until_it_has_begun(text, later):
    assert due(text).at == NOW
    assert due(text, NOW + timedelta(seconds=1)).at == at(later)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("call me next week at 5 pm, not Monday", "09-22 17:00"),
        ("call me next month, no the 20th", "10-20 11:00"),
        ("call me in November, the 20th", "11-20 11:00"),
        ("next month, the 20th, at 4 pm", "10-20 16:00"),
        ("call me in February, the 31st", "Thu 11:00"),
        ("not this month, the 20th of November", "11-20 11:00"),
        ("in November, the 2nd floor will be ready", "11-01 11:00"),
    ],
)
def test_a_period_is_narrowed_by_what_follows(text, expected):
    assert due(text).at == at(expected)
