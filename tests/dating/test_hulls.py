"""A hull lets the guard skip spans, so it must hold all that they do."""

from datetime import UTC, datetime, timedelta
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import pytest

from timewords import Line, find
from timewords.dating import resolver
from timewords.dating.barriers import Barrier, barring
from timewords.dating.hulls import around, fixed_hull_of, hull_of, meets_any

EVES = {  # Of a change of the clocks.
    "America/New_York": datetime(2027, 3, 13, 21, 50),
    "Europe/London": datetime(2026, 10, 24, 23, 20),
    "Australia/Lord_Howe": datetime(2026, 10, 3, 14, 20),
    "America/Nuuk": datetime(2027, 3, 27, 9, 0),
}
TIMES = (
    *("tomorrow at 2:15 am", "today at 11:30 pm", "tonight", "tomorrow from 10 pm to 9 am", "tomorrow", "at 9"),
    *("tomorrow around midnight", "by 2:30 am tomorrow", "tomorrow at 5 pm IST", "in 20 minutes", "within 5 hours"),
)


def spans(text, zone="Asia/Kolkata", now=datetime(2026, 9, 16, 14, 20)):
    (mention,) = find(text)
    return resolver.spans(mention.readings[0], now.replace(tzinfo=ZoneInfo(zone)), Line(zone))


def boxed(text, make=hull_of):
    return SimpleNamespace(hull=make(spans(text), ZoneInfo("Asia/Kolkata")))


@pytest.mark.parametrize("zone", EVES)
@pytest.mark.parametrize("text", TIMES)
def test_a_hull_holds_every_moment_of_its_spans(text, zone):
    tz, own = ZoneInfo(zone), spans(text, zone, EVES[zone])
    start = EVES[zone].replace(tzinfo=tz).astimezone(UTC)
    moments = [(start + timedelta(minutes=step)).astimezone(tz) for step in range(0, 3 * 24 * 60, 5)]
    held = [moment for moment in moments if any(span.holds(moment) for span in own)]
    boxes = [SimpleNamespace(hull=make(own, tz)) for make in (hull_of, fixed_hull_of)]
    assert held
    assert [moment for moment in held if around(moment, boxes) != boxes] == []
    assert [moment for moment in moments if barring(moment, [Barrier(own, fixed_hull_of(own, tz))])] == held


@pytest.mark.parametrize(
    ("one", "other", "meet"),
    [
        ("tomorrow at 5 pm", "tomorrow evening", True),
        ("tomorrow at 5 pm", "tomorrow morning", False),
        ("tomorrow at 5 pm", "Friday evening", False),
        ("tomorrow at 2 am", "tonight", True),
    ],
)
def test_hulls_meet_only_on_a_shared_day_and_hour(one, other, meet):
    assert meets_any(boxed(one).hull, [boxed(other)]) is meet


def test_a_wanted_delay_may_move_on_and_a_fixed_one_stays():
    later = datetime(2026, 9, 16, 16, 0, tzinfo=ZoneInfo("Asia/Kolkata"))
    wanted, fixed = boxed("in 10 minutes"), boxed("in 10 minutes", fixed_hull_of)
    assert around(later, [wanted, fixed]) == [wanted]
