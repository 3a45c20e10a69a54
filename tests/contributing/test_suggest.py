import pytest

from tests.lexicon.folders import found, write
from timewords import Lexicon
from timewords.contributing.check import check
from timewords.contributing.suggest import suggest, suggest_word


@pytest.mark.parametrize(
    ("line", "word", "meaning", "language", "column"),
    [
        ("call me on wensdy please", "wensdy", "weekday.wednesday", "en", "native"),
        ("kal dupheir ko call karna", "dupheir", "part.afternoon", "hi", "roman"),
        ("repu saayntrom cheyyandi", "saayntrom", "part.evening", "te", "roman"),
        ("कल दुपैर को फ़ोन करना", "दुपैर", "part.afternoon", "hi", "native"),
        ("రేపు సైంత్రం చేయండి", "సైంత్రం", "part.evening", "te", "native"),
    ],
)
def test_a_missed_spelling_is_placed(line, word, meaning, language, column):
    (one,) = suggest([line])
    assert (one.word, one.meaning, one.language, one.column, one.example) == (word, meaning, language, column, line)


def test_the_yaml_passes_the_check_and_mends_the_miss(tmp_path):
    line = "call me on wensdy"
    (one,) = suggest([line])
    write(tmp_path, {f"{one.language}/words.yaml": one.yaml})
    assert check(tmp_path).faults == []
    assert found("wensdy", Lexicon(tmp_path)) == ["wensdy"]
    assert suggest([line], lexicon=Lexicon(tmp_path)) == []


def test_ordinary_talk_brings_nothing():
    lines = ["My brother bought the wrong printer", "mera naam Ramesh hai, bijli ka bill galat aaya", "kal 5 baje", ""]
    assert suggest(lines) == []


def test_a_neighbour_raises_the_score():
    assert suggest_word("dupheir", "kal dupheir").score > suggest_word("dupheir").score


def test_the_likeliest_comes_first_with_its_count():
    found = suggest(["kal dupheir", "on wensdy", "on Wensdy"])
    assert [(one.word, one.count) for one in found] == [("wensdy", 2), ("dupheir", 1)]


@pytest.mark.parametrize("word", ["", "two words", "12345", "xqzxqzxqz", "a" * 500, "你好"])
def test_nothing_is_near(word):
    assert suggest_word(word) is None


def test_a_word_that_is_seldom_beside_a_time_scores_less():
    (always,), (seldom,) = suggest(["on wensdy"] * 5), suggest(["on wensdy", *["my wensdy"] * 4])
    assert always.count == seldom.count and always.score > seldom.score
