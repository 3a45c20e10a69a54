"""Read-backs of a time."""

import unicodedata
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import NOW, at, carry_on, talk

YES = {"en": "yes", "hi": "हाँ", "hi-latn": "haan", "te": "సరే", "te-latn": "sare"}
HALF_PAST_FIVE = {
    "en": "tomorrow at half past five",
    "hi": "कल शाम साढ़े पाँच बजे",
    "hi-latn": "kal shaam saade paanch baje",
    "te": "రేపు సాయంత్రం ఐదున్నర",
    "te-latn": "repu sayantram",
}


def is_in(language, read_back):
    return HALF_PAST_FIVE[language] in unicodedata.normalize("NFC", read_back).lower()


def books_once_read_back(instant, now, language):
    call = talk(language=language, now=now)
    read_back = call.record_event(instant).read_back
    carry_on(call, f"> {read_back} | {YES[language]}")
    assert not call.check(instant + timedelta(hours=12)).booked, read_back
    verdict = call.record_event(instant)
    assert verdict.code == "when_agreed", read_back
    assert verdict.follow_up.due_at == instant, read_back


@pytest.mark.parametrize("language", YES)
@given(
    start=st.integers(0, 4 * 366 * 1440),
    ahead=st.one_of(st.integers(1, 2 * 1440), st.integers(1, 15 * 1440), st.integers(1, 800 * 1440)),
)
def test_any_instant_read_back_and_accepted_is_booked(language, start, ahead):
    now = NOW + timedelta(minutes=start)
    books_once_read_back(now + timedelta(minutes=ahead), now, language)


@pytest.mark.parametrize("language", YES)
def test_every_quarter_hour_and_every_minute_of_an_hour(language):
    for minutes in (*range(0, 1440, 15), *range(13 * 60, 14 * 60)):
        books_once_read_back(at("Thu 00:00") + timedelta(minutes=minutes), NOW, language)


@pytest.mark.parametrize("language", YES)
def test_it_is_a_short_question_that_a_speech_engine_can_say(language):
    read_back = talk(language=language).check("tomorrow 17:30").read_back
    assert is_in(language, read_back)
    assert read_back.endswith("?") and len(read_back.split()) < 16
    assert not any(sign.isdigit() or sign in ":{}" for sign in read_back)


@pytest.mark.parametrize(
    ("given_", "script", "expected"),
    [
        (None, "", "en"),
        ("en", "मेरा बिल गलत है", "hi"),
        ("en", "mujhe call karna hai", "hi-latn"),
        ("hi", "నా బిల్లు తప్పుగా ఉంది", "te"),
        ("en", "naaku call cheyandi", "te-latn"),
        ("te", "could you please call me back", "en"),
        ("hi", "ok", "hi"),
        ("en", "haan", "en"),
        ("en", "> मैं आपकी क्या मदद करूँ?", "en"),
        (None, "मेरा बिल गलत है | > Ji. | నా బిల్లు తప్పుగా ఉంది", "te"),
    ],
)
def test_it_follows_the_callers_language(given_, script, expected):
    assert is_in(expected, talk(script, language=given_).check("tomorrow 17:30").read_back)


def test_a_fallback_is_read_back_and_a_yes_makes_it_the_callers():
    call = talk("call me when you can")
    (verdict,) = call.schedule_follow_up("I will call you back")
    assert (
        carry_on(call, f"> {verdict.read_back} | yes").record_event("tomorrow 11:00", "call back").code == "when_agreed"
    )
    assert [one.fallback for one in call.follow_ups] == [False]


def test_a_no_leaves_the_time_refused():
    call = talk("call me when you can")
    read_back = call.record_event("Friday 15:00").read_back
    assert not carry_on(call, f"> {read_back} | no").check("Friday 15:00").booked


def test_a_caller_who_gave_a_time_is_asked_only_when_the_model_repeats_its_own():
    call = talk("call me tomorrow at 5")
    assert call.record_event("Friday 15:00").read_back is None
    assert call.record_event("Saturday 15:00").read_back is None
    read_back = call.record_event("Friday 15:00").read_back
    assert carry_on(call, f"> {read_back} | yes").record_event("Friday 15:00").code == "when_agreed"


@pytest.mark.parametrize("script", ["call me tomorrow at 5", "> Tomorrow at 5? | yes"])
def test_a_named_or_agreed_time_is_not_read_back(script):
    verdict = talk(script).record_event("tomorrow 17:00")
    assert (verdict.booked, verdict.read_back) == (True, None)


@pytest.mark.parametrize("script", ["hello", "call me tomorrow at 5"])
@pytest.mark.parametrize("when", ["2024-09-17T17:00", "yesterday 5 pm", "banana"])
def test_a_past_or_unreadable_when_is_never_read_back(script, when):
    call = talk(script)
    assert [call.record_event(when).read_back for _ in range(3)] == [None] * 3
