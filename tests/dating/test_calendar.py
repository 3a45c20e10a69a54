"""Leap years, month ends and daylight saving."""

from datetime import UTC, date, datetime, timedelta

import pytest

from tests.support import at, due, talk
from timewords import Line

LEAP_YEAR = [at("2028-01-01 14:20") + timedelta(days=day) for day in range(366)]
MONTHS = "January February March April May June July August September October November December".split()


@pytest.mark.parametrize(
    ("text", "days_ahead"),
    [
        ("tomorrow", lambda now: 1),
        ("परसों", lambda now: 2),
        ("మూడు రోజుల్లో", lambda now: 3),
        ("in two weeks", lambda now: 14),
        ("Friday 3pm", lambda now: (4 - now.weekday()) % 7),
        ("Friday 9am", lambda now: (4 - now.weekday()) % 7 or 7),
        ("next Friday", lambda now: 11 - now.weekday()),
    ],
)
def test_said_on_every_day_of_a_leap_year(text, days_ahead):
    for now in LEAP_YEAR:
        assert due(text, now).at.date() == now.date() + timedelta(days=days_ahead(now))


def test_every_day_of_a_leap_year_can_be_named():
    for day in LEAP_YEAR:
        now = day - timedelta(days=200)
        for text in (f"{day.day} {MONTHS[day.month - 1]}", f"{day:%d/%m/%Y}"):
            assert due(text, now).at == day.replace(hour=11, minute=0), text


def test_month_end_and_next_month_on_every_day_of_a_leap_year():
    for now in LEAP_YEAR:
        end, following = due("month end", now).at, due("next month", now).at
        assert (end.month, end.day >= 21, end >= now) == (now.month, True, True)
        assert (following.year, following.month) == (2028 + now.month // 12, now.month % 12 + 1)


@pytest.mark.parametrize(
    ("today", "text", "expected"),
    [
        ("2026-12-31", "tomorrow", "2027-01-01"),
        ("2026-12-31", "2 January", "2027-01-02"),
        ("2026-12-31", "next Monday", "2027-01-04"),
        ("2027-01-31", "in a month", "2027-02-28"),
        ("2028-01-31", "in a month", "2028-02-29"),
        ("2028-02-29", "in a year", "2029-02-28"),
        ("2027-01-31", "30 tarikh", "2027-03-30"),
        ("2026-09-16", "31 tarikh", "2026-10-31"),
        ("2026-09-16", "29 February", "2028-02-29"),
    ],
)
def test_month_and_year_ends(today, text, expected):
    assert due(text, at(f"{today} 14:20")).at.date() == date.fromisoformat(expected)


@pytest.mark.parametrize(
    "text",
    [
        *(f"in 99999999999 {unit}" for unit in ("minutes", "hours", "days", "weeks", "months", "years")),
        *("31 February", "31 April", "29 February 2027", "32 tarikh", "31/02/2027", f"in {'9' * 5000} days"),
    ],
    ids=lambda text: text[:30],
)
def test_an_impossible_date_falls_back(text):
    assert (due(text).at, due(text).fallback) == (at("Thu 11:00"), True)


# A skipped time moves on by the gap, and a repeated one is its first occurrence.
CHANGES = [
    ("America/New_York", "2027-03-13", "2:30", "2027-03-14T03:30:00-04:00"),
    ("America/New_York", "2026-10-31", "1:30", "2026-11-01T01:30:00-04:00"),
    ("Europe/London", "2027-03-27", "1:30", "2027-03-28T02:30:00+01:00"),
    ("Europe/London", "2026-10-24", "1:30", "2026-10-25T01:30:00+01:00"),
    ("Australia/Lord_Howe", "2026-10-03", "2:15", "2026-10-04T02:45:00+11:00"),
    ("Australia/Lord_Howe", "2027-04-03", "1:45", "2027-04-04T01:45:00+11:00"),
]


@pytest.mark.parametrize(("zone", "eve", "clock", "expected"), CHANGES)
def test_gaps_and_repeats(zone, eve, clock, expected):
    now, line, text = at(f"{eve} 12:00", zone), Line(zone), f"call me tomorrow at {clock} am"
    assert due(text, now, line).at.isoformat() == expected
    for when in (f"tomorrow {clock} am", f"{expected[:10]}T0{clock}", expected):
        assert talk(text, line=line, now=now).record_event(when).follow_up.due_at.isoformat() == expected


@pytest.mark.parametrize(("zone", "change"), [(zone, change) for zone, _, _, change in CHANGES])
def test_across_a_change_minutes_are_elapsed_time_and_days_are_wall_time(zone, change):
    line, change = Line(zone), datetime.fromisoformat(change).astimezone(UTC)
    for now in (change + timedelta(minutes=minutes) for minutes in range(-120, 121, 15)):
        assert due("in 45 minutes", now, line).at.astimezone(UTC) == now + timedelta(minutes=45)
    assert due("in two days", change - timedelta(days=1), line).at.hour == 11


@pytest.mark.parametrize(
    ("text", "expected"),
    [("at 1:05 am", "11-02 01:05"), ("at 1:30 am", "11-02 01:30"), ("at 2:30 am", "11-01 02:30")],
)
def test_a_time_is_over_once_its_first_occurrence_is(text, expected):
    line, now = Line("America/New_York"), datetime(2026, 11, 1, 6, 10, tzinfo=UTC)  # The second 01:10.
    assert due(text, now, line).at == at(expected, line.zone)


def test_a_time_in_a_named_zones_repeated_hour_is_not_due_in_the_past():
    now, said = at("11-01 12:00"), "call me at 1:45 am New York time"  # There it is 01:30, for the second time.
    assert due(said, now).at > now
    (verdict,) = talk(said, now=now).schedule_follow_up("I will call you")
    assert verdict.at > now


def test_a_present_that_the_clocks_skip_moves_on_by_the_gap():
    line, now = Line("America/New_York"), at("03-08 02:30", "America/New_York")
    assert due("today at 3:10 am", now, line).fallback
    assert talk("call me today at 3:10 am", line=line, now=now).check("2026-03-08T03:10").reason == "past"


def test_a_delay_is_ruled_out_across_an_hour_that_is_repeated_in_the_evening():
    line, now = Line("Pacific/Easter"), datetime(2027, 4, 4, 2, 50, tzinfo=UTC)  # The first 21:50.
    call = talk("call me tonight, but not within 30 minutes", line=line, now=now)
    assert call.check("2027-04-03 21:55").reason == "ruled_out"


def test_a_date_beyond_the_last_year_that_can_be_booked_falls_back():
    assert due("call me in 7000 years").fallback
    far = due("call me in 6000 years")
    assert far.at.year == 8026
    assert talk("call me in 6000 years").check(far.at).booked
