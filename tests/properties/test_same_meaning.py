"""Ways of writing a line that must not change what it means."""

import re
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.properties.strategies import meanings, moments, sentences, wordings
from tests.support import due
from timewords import find, follow_up_channel


def digits_from(zero):
    return lambda text: re.sub(r"\d", lambda digit: chr(ord(zero) + int(digit[0])), text)


def joined_by(joiner):
    """A joiner after each virama, and between a digit and its ending."""
    return lambda text: re.sub(r"(?<=[\u094d\u0c4d])|(?<=\d)(?=కి|వ)", joiner, text)


REWRITES = {
    "upper case": str.upper,
    "lower case": str.lower,
    "title case": str.title,
    **{form: lambda text, form=form: unicodedata.normalize(form, text) for form in ("NFC", "NFD", "NFKD")},
    "precomposed nukta": lambda text: text.replace("\u0922\u093c", "\u095d").replace("\u092b\u093c", "\u095e"),
    "non-joiners": joined_by("\u200c"),
    "joiners": joined_by("\u200d"),
    "Latin digits": digits_from("0"),
    "Devanagari digits": digits_from("०"),
    "Telugu digits": digits_from("౦"),
    "extra spaces": lambda text: f"  {text} ".replace(" ", " \t\u00a0"),
}


def meaning(text):
    return [(one.stance, one.readings) for one in find(text)], due(text), follow_up_channel(text)


@given(sentences)
@pytest.mark.parametrize("rewrite", REWRITES.values(), ids=REWRITES)
def test_spelling_does_not_change_the_result(rewrite, text):
    assert meaning(rewrite(text)) == meaning(text)


@given(meanings.flatmap(lambda rows: st.tuples(wordings(rows), wordings(rows))), moments)
def test_swapping_words_for_their_translations_keeps_the_reading(pair, now):
    one, other = (due(text, now) for text in pair)
    assert (one.at, one.window, one.fallback) == (other.at, other.window, other.fallback)
