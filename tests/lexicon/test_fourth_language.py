"""A little Kannada, from a folder alone."""

import pytest

from tests.lexicon.folders import dated, write
from tests.support import at, talk
from timewords import Lexicon
from timewords.contributing.check import check
from timewords.contributing.coverage import coverage

KANNADA = {
    "kn/language.yaml": """
        format: 1
        script: Kannada
        borrows: [en]
        speech:
          native:
            question: "{day} {part} {clock} ಆಗುತ್ತಾ?"
            date: "{month} {date}"
            year: "{date} {year}"
            parts: {morning: ಬೆಳಿಗ್ಗೆ, afternoon: ಮಧ್ಯಾಹ್ನ, evening: ಸಂಜೆ, night: ರಾತ್ರಿ}
            clock:
              other: "{hour} ಗಂಟೆ {minute} ನಿಮಿಷಕ್ಕೆ"
              ":00": "{hour} ಗಂಟೆಗೆ"
        """,
    "kn/words.yaml": """
        day.tomorrow: {native: [ನಾಳೆ], roman: [naale]}
        weekday.friday: {native: [ಶುಕ್ರವಾರ]}
        part.evening: {native: [ಸಂಜೆ]}
        number.5: {native: [ಐದು]}
        oclock: {native: [ಗಂಟೆ]}
        X_at: {native: [-ಗೆ], roman: [-ge]}
        X_not: {native: [ಬೇಡ]}
        X_want: {native: [ಮಾಡಿ]}
        act.call: {native: [ಕರೆ]}
        yes: {native: [ಹೌದು]}
        """,
}


@pytest.fixture(scope="module")
def kannada(tmp_path_factory):
    return Lexicon(write(tmp_path_factory.mktemp("lexicon"), KANNADA))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ನಾಳೆ ಸಂಜೆ ಐದು ಗಂಟೆಗೆ ಕರೆ ಮಾಡಿ", "Thu 17:00"),
        ("ನಾಳೆ ಬೇಡ, ಶುಕ್ರವಾರ ಸಂಜೆ", "Fri 18:00"),
        ("ನಾಳೆ ೪ಗೆ", "Thu 16:00"),
        ("naale evening 6ge", "Thu 18:00"),
    ],
)
def test_it_is_dated(kannada, text, expected):
    assert dated(text, kannada) == at(expected)
    assert dated(text, None) != at(expected)


def test_the_guard_holds_across_languages(kannada):
    call = talk("ನಾಳೆ ಸಂಜೆ ಐದು ಗಂಟೆಗೆ ಕರೆ ಮಾಡಿ", lexicon=kannada)
    assert call.check("kal shaam 5 baje").code == "when_named"
    assert call.check("Friday 17:00").code == "when_mismatch"


def test_an_invented_time_is_read_back_and_a_yes_books_it(kannada):
    call = talk("ಕರೆ ಮಾಡಿ", lexicon=kannada)
    refusal = call.record_event("Friday 17:00")
    assert (refusal.booked, refusal.read_back) == (False, "ಶುಕ್ರವಾರ ಸಂಜೆ ಐದು ಗಂಟೆಗೆ ಆಗುತ್ತಾ?")
    call.voice(refusal.read_back)
    call.caller("ಹೌದು")
    assert call.record_event("Friday 17:00").code == "when_agreed"
    assert [one.due_at for one in call.follow_ups] == [at("Fri 17:00")]


def test_the_contributors_tools_know_it(kannada):
    assert check(*kannada.folders).faults == []
    friday = next(row for row in coverage(kannada) if row.meaning == "weekday.friday")
    assert (friday.counts["kn-kann"], friday.holes) == (1, ["kn-latn", "kn-hybrid"])
