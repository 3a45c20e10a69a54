"""Bad arguments give one clear message."""

from datetime import date, datetime

import pytest

from tests.support import LINE, NOW, talk
from timewords import Call, Lexicon, LexiconError, TimewordsError, due_at, find, follow_up_channel, resolve

TAKES_A_MOMENT = {
    "due_at": lambda moment: due_at("tomorrow", now=moment),
    "due_at with no time": lambda moment: due_at("hello", now=moment),
    "resolve": lambda moment: resolve(find("tomorrow")[0], now=moment),
    "Call": lambda moment: Call(LINE, started_at=moment),
    "caller": lambda moment: talk().caller("hello", at=moment),
    "voice": lambda moment: talk().voice("hello", at=moment),
    "end": lambda moment: talk().end(moment),
}
TAKES_TEXT = {
    "find": find,
    "due_at": due_at,
    "follow_up_channel": follow_up_channel,
    "caller": lambda text: talk("hello").caller(text),
    "voice": lambda text: talk("> hello").voice(text),
    "schedule_follow_up": lambda text: talk().schedule_follow_up(text),
}
TAKES_A_LINE = {
    "due_at": lambda line: due_at("tomorrow", now=NOW, line=line),
    "resolve": lambda line: resolve(find("tomorrow")[0], now=NOW, line=line),
    "Call": Call,
}


@pytest.mark.parametrize("use", TAKES_A_MOMENT.values(), ids=TAKES_A_MOMENT)
@pytest.mark.parametrize(
    ("moment", "named"),
    [(datetime(2026, 9, 16, 14, 20), "no timezone: 2026-09-16T14:20"), ("noon", "'noon'"), (date(2026, 9, 16), "2026")],
    ids=["naive", "text", "date"],
)
def test_a_bad_moment_is_named(use, moment, named):
    with pytest.raises(TimewordsError, match=named):
        use(moment)


@pytest.mark.parametrize("use", TAKES_TEXT.values(), ids=TAKES_TEXT)
@pytest.mark.parametrize("text", [None, b"kal", 5], ids=repr)
def test_text_must_be_a_string(use, text):
    with pytest.raises(TimewordsError, match=type(text).__name__):
        use(text)


@pytest.mark.parametrize("use", TAKES_A_LINE.values(), ids=TAKES_A_LINE)
def test_a_zone_given_in_place_of_a_line_is_named(use):
    with pytest.raises(TimewordsError, match="Europe/London"):
        use("Europe/London")


def test_an_unknown_language_is_named():
    with pytest.raises(TimewordsError, match="'tlh'"):
        Call(LINE, language="tlh")


def test_a_rejected_line_leaves_the_call_as_it_was():
    call = talk("call me tomorrow at 5")
    before = call.to_json()
    with pytest.raises(TimewordsError):
        call.caller(None)
    assert call.to_json() == before


def test_a_missing_lexicon_is_named(tmp_path):
    with pytest.raises(LexiconError, match="nowhere"):
        Lexicon(tmp_path / "nowhere")
