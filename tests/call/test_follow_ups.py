"""`schedule_follow_up`, several commitments in one call, and the hang-up."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.support import LINE, VARIETIES, at, carry_on, in_each_variety, talk
from timewords import Call

# The caller's request for tomorrow at 17:00; promises for that time, for Friday and for no time; and no promise.
WORDS = in_each_variety(
    "call me tomorrow at 5; I will call you tomorrow at 5; I will call you on Friday; I will call you back; "
    "no follow-up needed",
    "कल पाँच बजे फ़ोन करना; मैं कल पाँच बजे फ़ोन करूँगी; मैं शुक्रवार को फ़ोन करूँगी; मैं आपको फ़ोन करूँगी; दोबारा फ़ोन मत करना",
    "kal paanch baje call karna; kal 5 baje call karungi; shukravar ko call karungi; aapko call karungi; "
    "dobara call mat karna",
    "कॉल मी टुमॉरो एट फाइव; आई विल कॉल यू टुमॉरो एट फाइव; आई विल कॉल यू ऑन फ्राइडे; आई विल कॉल यू; डोंट कॉल मी अगेन",
    "రేపు ఐదింటికి ఫోన్ చేయండి; రేపు ఐదింటికి ఫోన్ చేస్తాను; శుక్రవారం ఫోన్ చేస్తాను; మీకు ఫోన్ చేస్తాను; మళ్ళీ ఫోన్ చేయకండి",
    "repu aidintiki call cheyandi; repu 5ki call chestanu; sukravaram call chestanu; meeku call chestanu; "
    "malli call cheyakandi",
    "కాల్ మీ టుమారో ఎట్ ఫైవ్; ఐ విల్ కాల్ యూ టుమారో ఎట్ ఫైవ్; ఐ విల్ కాల్ యూ ఆన్ ఫ్రైడే; ఐ విల్ కాల్ యూ; డోంట్ కాల్ మీ అగైన్",
)
TWO_REQUESTS = "call me tomorrow at 5 pm | > Sure. | and send the quotation on Friday at 10 am"


def booked(call):
    return [(one.channel, one.due_at, one.fallback) for one in call.follow_ups]


@pytest.mark.parametrize("variety", VARIETIES)
@pytest.mark.parametrize(
    ("asked", "promise", "codes", "follow_ups"),
    [
        pytest.param(True, 1, ["when_named"], [("phone", at("Thu 17:00"), False)], id="the caller's time"),
        pytest.param(True, 2, ["when_mismatch"], [], id="another time"),
        pytest.param(False, 1, ["when_mismatch"], [], id="an invented time"),
        pytest.param(True, 3, ["when_named"], [("phone", at("Thu 17:00"), False)], id="only the caller gave one"),
        pytest.param(False, 3, ["when_fallback"], [("phone", at("Thu 11:00"), True)], id="nobody gave one"),
        pytest.param(True, 4, [], [], id="no promise"),
    ],
)
def test_a_promise(variety, asked, promise, codes, follow_ups):
    words = WORDS[variety].split("; ")
    for request in (words[0], "call me tomorrow at 5"):
        call = talk(request if asked else "hello")
        assert [verdict.code for verdict in call.schedule_follow_up(words[promise])] == codes
        assert booked(call) == follow_ups


@pytest.mark.parametrize("promise", ["salary aane ke baad call karungi", "I will call you later"])
def test_a_fallback_keeps_its_words(promise):
    (verdict,) = talk("hello").schedule_follow_up(promise)
    assert (verdict.booked, verdict.code, verdict.follow_up.words) == (True, "when_fallback", promise)


def test_a_fallback_avoids_what_the_caller_ruled_out():
    (verdict,) = talk("kal mat karna").schedule_follow_up("I will call you back")
    assert verdict.follow_up.due_at == at("Fri 11:00")


@pytest.mark.parametrize("promise", ["I will call you on Friday at 3", "I will call you today at 9 am"])
def test_a_refused_time_never_turns_into_a_fallback(promise):
    call = talk("call me tomorrow at 5")
    assert [verdict.booked for _ in range(4) for verdict in call.schedule_follow_up(promise)] == [False] * 4
    assert call.follow_ups == []


def test_a_fallback_is_no_evidence():
    call = talk("hello")
    call.schedule_follow_up("I will call you back")
    assert not call.check("tomorrow 11:00").booked


@pytest.mark.parametrize(
    "promise",
    [
        "I will call you tomorrow at 5 pm and send the quotation on Friday at 10 am",
        "I will call you and send the quotation",
    ],
)
def test_each_commitment_is_routed_and_dated(promise):
    call = talk(TWO_REQUESTS)
    assert [verdict.follow_up for verdict in call.schedule_follow_up(promise)] == call.follow_ups
    assert booked(call) == [("phone", at("Thu 17:00"), False), ("task", at("Fri 10:00"), False)]
    assert len({one.id for one in call.follow_ups}) == 2


def test_one_commitments_time_does_not_justify_anothers():
    call = talk(TWO_REQUESTS)
    assert not call.record_event("Friday 10:00", "call the customer back").booked
    assert not call.record_event("tomorrow 17:00", "send the quotation").booked


def test_a_commitment_with_no_time_does_not_borrow_one():
    verdicts = talk("call me tomorrow at 5").schedule_follow_up("I will send the quotation and call you tomorrow at 5")
    assert [verdict.code for verdict in verdicts] == ["when_fallback", "when_named"]


def test_booking_twice_leaves_one_follow_up():
    call = talk("call me tomorrow at 5")
    first = call.record_event("tomorrow 17:00", "call back").follow_up
    call.record_event("2026-09-17T17:00")
    call.schedule_follow_up("I will ring you tomorrow at 5 pm")
    assert [(one.id, one.due_at) for one in call.follow_ups] == [(first.id, at("Thu 17:00"))]


@pytest.mark.parametrize("request_", ["call me tomorrow at 5", "call me whenever"])
def test_a_changed_time_replaces_the_follow_up_and_keeps_its_id(request_):
    call = talk(request_)
    (first,) = call.schedule_follow_up("I will call you")
    carry_on(call, "> Done. | actually, make it Friday at 4").schedule_follow_up("I will call you on Friday at 4")
    assert [(one.id, one.due_at, one.fallback) for one in call.follow_ups] == [
        (first.follow_up.id, at("Fri 16:00"), False)
    ]


def test_a_follow_up_carries_all_that_the_host_needs():
    script, promise = "> Hello. | call me tomorrow at 5 | > Sure.", "I will call you about the invoice"
    one, again, other = (talk(script, id=id).schedule_follow_up(promise)[0].follow_up for id in ("a", "a", None))
    assert (one.channel, one.reason, one.words, one.origin.call, one.origin.line) == ("phone", promise, promise, "a", 2)
    assert one.id == again.id != other.id


@pytest.mark.parametrize(
    ("request_", "promise", "expected"),
    [
        ("call me in 10 minutes", "I will call you in 10 minutes", "Wed 14:36"),
        ("das minute mein call karo", "I will call you back", "Wed 14:36"),
        ("call me at 2:30 pm", "I will call you at 2:30 pm", "Wed 14:30"),
        ("call me in two days", "I will call you back", "Fri 11:00"),
        ("hello", "I will call you back", "Thu 11:00"),
    ],
)
def test_the_hang_up_moves_a_delay_and_nothing_else(request_, promise, expected):
    call = talk(request_)
    (verdict,) = call.schedule_follow_up(promise)
    for _ in range(2):
        call.end(at("Wed 14:26"))
        assert [(one.id, one.due_at) for one in call.follow_ups] == [(verdict.follow_up.id, at(expected))]


def test_a_line_with_no_time_takes_that_of_the_line_before():
    call = talk()
    call.voice("When shall I call?", at=at("Wed 15:00"))
    call.caller("in 10 minutes")
    assert call.schedule_follow_up("I will call you")[0].follow_up.due_at == at("Wed 15:10")


def test_a_call_with_no_start_runs_on_the_present():
    before, call = datetime.now(UTC), Call(LINE)
    call.voice("When shall I call?", at=before - timedelta(hours=1))
    call.caller("in 10 minutes")
    said_at = call.schedule_follow_up("I will call you")[0].follow_up.due_at - timedelta(minutes=10)
    assert before - timedelta(minutes=1) <= said_at <= datetime.now(UTC) + timedelta(minutes=1)
