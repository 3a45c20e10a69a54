"""Every form of `when`."""

from datetime import UTC, date, datetime

import pendulum
import pytest

from tests.support import at, talk


@pytest.mark.parametrize(
    "when",
    [
        *("tomorrow 17:00", "Thursday 5 pm", "17 September 2026, 5:00 PM", "कल शाम पाँच बजे", "repu 5ki"),
        *("2026-09-17T17:00", "2026-09-17 17:00:00", " 2026-09-17T17:00:00.000\n", "2026-09-17T17:00:00+05:30"),
        *("2026-09-17T11:30:00Z", "2026-09-17T07:30-04:00", "2026-09-17T17:00:00+0530"),
        datetime(2026, 9, 17, 17),
        datetime(2026, 9, 17, 11, 30, tzinfo=UTC),
        pendulum.datetime(2026, 9, 17, 12, 30, tz="Europe/London"),
        # A day or a day part is booked where it overlaps the caller's time.
        *("tomorrow", "tomorrow evening", "2026-09-17", date(2026, 9, 17)),
    ],
    ids=repr,
)
def test_each_form_books_the_same_instant(when):
    due_at = talk("call me tomorrow at 5 pm").record_event(when).follow_up.due_at
    assert (type(due_at), due_at.isoformat()) == (datetime, "2026-09-17T17:00:00+05:30")


@pytest.mark.parametrize("when", ["Friday", "tomorrow morning", "2026-09-18", date(2026, 9, 18)], ids=repr)
def test_a_day_or_day_part_that_does_not_overlap_is_refused(when):
    assert talk("call me tomorrow at 5 pm").check(when).reason == "different_time"


@pytest.mark.parametrize("when", ["2026-09-17  9:30", "2026-09-17T 9:30", "Sept-17-26 09:30", "  17-09-26 09:30"])
def test_text_that_only_looks_like_iso_is_read_as_words(when):
    assert talk("call me tomorrow at 9:30 am").check(when).at == at("Thu 09:30")


def test_a_day_is_booked_inside_the_callers_day_part():
    due_at = talk("call me tomorrow evening").record_event("tomorrow").follow_up.due_at
    assert at("Thu 15:00") <= due_at <= at("Thu 21:00")


@pytest.mark.parametrize("script", ["", "call me tomorrow"])
@pytest.mark.parametrize(
    "when",
    [
        *("", "   ", "banana", "whenever", "null", "\0", "\ud800", "{{when}}"),
        *("31 February", "2027-02-31", "2026-13-01T10:00", "2026-09-17T25:00", "tomorrow 25:00", "tomorrow 10:75"),
        *(
            "2026-09-17T10:00+99:00",
            "YYYY-MM-DDTHH:MM",
            "0001-01-01T00:00",
            "in 99999999999 days",
            "tomorrow " * 200_000,
        ),
        *(None, 17, 1.5, True, b"tomorrow", ["tomorrow"], {"when": "tomorrow"}, datetime.max),
    ],
    ids=lambda when: ascii(when)[:30],
)
def test_a_bad_when_is_a_refusal_and_never_a_fallback(script, when):
    call = talk(script)
    for verdict in (call.check(when), call.record_event(when), call.record_event(when, "I will call you")):
        assert (verdict.booked, verdict.code, verdict.reason) == (False, "when_mismatch", "unreadable")
        assert verdict.read_back is None
        assert len(verdict.message.encode()) < 1000
    assert call.follow_ups == []
