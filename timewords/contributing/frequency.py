"""How common a word is, from wordfreq. It is an optional extra, and without it no word counts as common."""

from collections.abc import Mapping
from functools import cache
from importlib.util import find_spec

from timewords import normaliser
from timewords.lexicon.index import Language

COMMON = 4  # On the Zipf scale: ten times in a million words.


@cache
def counted_languages() -> frozenset[str]:
    if not find_spec("wordfreq"):
        return frozenset()
    from wordfreq import available_languages

    return frozenset(available_languages())


def zipf(word: str, code: str) -> float:
    if code not in counted_languages():
        return 0
    from wordfreq import zipf_frequency

    return float(zipf_frequency(word, code))


def common_in(word: str, languages: Mapping[str, Language]) -> list[str]:
    """The languages, of those at home in the word's script, that use it often."""
    return [code for code in _at_home(word, languages) if zipf(word, code) >= COMMON]


def highest(word: str, languages: Mapping[str, Language]) -> float:
    return max((zipf(word, code) for code in _at_home(word, languages)), default=0)


def _at_home(word: str, languages: Mapping[str, Language]) -> list[str]:
    script = normaliser.script(word)
    return [code for code, language in languages.items() if language.get("script") == script]
