"""`resolve`: a mention's windows, likeliest first."""

import pytest

from tests.support import LINE, NOW, at
from timewords import find, resolve


def windows(text, now=NOW):
    (mention,) = find(text)
    return resolve(mention, now=now, line=LINE)


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("tomorrow morning", "Thu 04:00", "Thu 12:00"),
        ("tomorrow afternoon", "Thu 12:00", "Thu 17:00"),
        ("tomorrow evening", "Thu 15:00", "Thu 21:00"),
        ("tomorrow night", "Thu 19:00", "Fri 04:00"),
        ("tomorrow 5 pm", "Thu 17:00", "Thu 17:00"),
        ("tomorrow around 5 pm", "Thu 16:45", "Thu 17:15"),
        ("kal 2 se 4 baje", "Thu 14:00", "Thu 16:00"),
    ],
)
def test_window(text, start, end):
    first = windows(text)[0]
    assert (first.start, first.end) == (at(start), at(end))


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("next week", "09-21", "09-27"),
        ("next month", "10-01", "10-31"),
        ("this weekend", "09-19", "09-20"),
        ("month end", "09-21", "09-30"),
        ("yesterday", "09-15", "09-15"),
        ("kal call kiya tha", "09-15", "09-15"),
        ("परसों आया था", "09-14", "09-14"),
        ("మొన్న", "09-14", "09-14"),
    ],
)
def test_days(text, first, last):
    window = windows(text)[0]
    assert (f"{window.start:%m-%d}", f"{window.end:%m-%d}") == (first, last)


@pytest.mark.parametrize(
    ("now", "text", "starts"),
    [
        ("Wed 14:20", "next Friday 3 pm", ["09-25 15:00", "Fri 15:00"]),
        ("Wed 14:20", "agle shukravar 3 pm", ["Fri 15:00", "09-25 15:00"]),
        ("Wed 14:20", "వచ్చే శుక్రవారం 3 pm", ["Fri 15:00", "09-25 15:00"]),
        ("Wed 14:20", "coming Friday 3 pm", ["Fri 15:00"]),
        ("Wed 14:20", "this Friday 3 pm", ["Fri 15:00"]),
        ("Wed 02:00", "tomorrow 10 am", ["Thu 10:00", "Wed 10:00"]),
        ("Wed 04:00", "tomorrow 10 am", ["Thu 10:00"]),
        ("Wed 10:00", "రెండు గంటల తర్వాత", ["Wed 12:00", "Wed 14:00"]),
        ("Wed 10:00", "రేపు రెండు గంటల తర్వాత", ["Thu 14:00"]),
        ("Wed 10:00", "మధ్యాహ్నం రెండు గంటల తర్వాత", ["Wed 14:00"]),
        ("Wed 14:20", "tomorrow at 8", ["Thu 08:00", "Thu 20:00"]),
        ("Wed 14:20", "31 February", []),
    ],
)
def test_readings_come_likeliest_first(now, text, starts):
    assert [window.start for window in windows(text, at(now))] == list(map(at, starts))
