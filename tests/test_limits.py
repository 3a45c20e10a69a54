"""Long input works, and input past a limit is refused by name."""

import pytest

from tests.support import at, due, talk
from timewords import Lexicon, LexiconError, LimitError, find, follow_up_channel, limits


@pytest.mark.parametrize(
    "filling",
    [
        "hello ",
        "7",
        "7 ",
        "7:",
        "five ",
        "tomorrow ",
        "kal nahi ",
        "after ",
        "in 5 minutes ",
        "\u093e",
        "\u0301",
        "ఐదు",
        " ",
        "a.",
    ],
    ids=ascii,
)
def test_a_line_of_100_000_characters_works(filling):
    text = filling * (100_000 // len(filling)) + ". Call me on Friday at 5 pm"
    assert find(text)[-1].end == len(text)
    assert due(text).at == at("Fri 17:00")
    assert follow_up_channel(text) == "phone"
    call = talk(text)
    assert call.check("Friday 17:00").booked
    assert call.review() == []


def test_a_long_call_keeps_its_time():
    call = talk("call me on Friday at 5 pm" + " | > Tell me more. | the bill is wrong" * 1000)
    assert call.record_event("Friday 17:00").follow_up.origin.line == 1


@pytest.mark.parametrize("use", [find, due, follow_up_channel, talk, lambda text: talk().voice(text)])
def test_a_line_past_the_limit(use):
    with pytest.raises(LimitError, match=f"characters in a line.*{limits.LINE_CHARACTERS:,}"):
        use("a" * (limits.LINE_CHARACTERS + 1))


def test_a_promise_past_the_limit():
    assert len(talk().schedule_follow_up("a" * limits.PROMISE_CHARACTERS)) == 1
    with pytest.raises(LimitError, match=f"characters in a promise.*{limits.PROMISE_CHARACTERS:,}"):
        talk().schedule_follow_up("a" * (limits.PROMISE_CHARACTERS + 1))
    assert f"limit of {limits.PROMISE_CHARACTERS:,}" in talk().check("a" * (limits.PROMISE_CHARACTERS + 1)).message


def test_a_call_past_its_limit_of_lines_can_still_be_booked(monkeypatch):
    monkeypatch.setattr(limits, "CALL_LINES", 2)
    call = talk("call me tomorrow | > Sure.")
    with pytest.raises(LimitError, match="lines in a call"):
        call.caller("no, Friday")
    assert call.record_event("tomorrow 11:00").booked


def test_a_call_past_its_limit_of_bookings():
    call = talk()
    for _ in range(limits.CALL_COMMITMENTS):
        call.record_event(None)
    with pytest.raises(LimitError, match="bookings in a call"):
        call.record_event(None)


@pytest.mark.parametrize(
    ("content", "error", "cause"),
    [
        pytest.param("#" * (limits.LEXICON_BYTES + 1), LimitError, "too many bytes", id="size"),
        pytest.param("now: " + "[" * 9 + "]" * 9, LexiconError, r"words.yaml:1: nested more than 8", id="nesting"),
        # Some releases of libyaml stop this deep by themselves, in their own words.
        pytest.param("now: " + "[" * 50_000 + "]" * 50_000, LexiconError, r"words.yaml:1: .*nest", id="deep nesting"),
        pytest.param("now: {roman: " + "a" * 101 + "}", LexiconError, r"words.yaml:1: .*over 100", id="spelling"),
        pytest.param("now: {roman: [" + "[]," * 2000 + "]}", LexiconError, "Stopped after 1,000 faults", id="faults"),
        pytest.param("now: &a {roman: [x]}\nsoon: *a", LexiconError, r"words.yaml:2: aliases", id="aliases"),
    ],
)
def test_a_lexicon_past_a_limit(tmp_path, content, error, cause):
    (tmp_path / "hi").mkdir()
    (tmp_path / "hi" / "words.yaml").write_text(content)
    with pytest.raises(error, match=cause):
        Lexicon(tmp_path)
