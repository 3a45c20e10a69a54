"""Which language, in which script, the caller speaks."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from timewords import normaliser
from timewords.call.turns import CALLER, Turn
from timewords.errors import TimewordsError
from timewords.lexicon import Lexicon

_TURNS_HEARD = 60
_LATIN = "Latin"
_ROMANISED = "latn"


class Voice(NamedTuple):
    language: str
    column: str  # native or roman


def named(tag: str, lexicon: Lexicon) -> Voice:
    """The voice for a tag such as `hi`, `hi-latn` or `te-IN`."""
    code, *details = str(tag).lower().replace("_", "-").split("-")
    languages = lexicon._index["languages"]
    if not languages.get(code, {}).get("speech"):
        known = ", ".join(code for code, language in sorted(languages.items()) if language.get("speech"))
        raise TimewordsError(f"unknown language {tag!r}. Use one of {known}, with -latn for Latin letters.")
    return Voice(code, "roman" if _ROMANISED in details and "roman" in languages[code]["speech"] else "native")


def followed(turns: Sequence[Turn], given: Voice | None, lexicon: Lexicon) -> Voice:
    """The caller's latest language; failing that the given one, and then the voice's own."""
    recent = turns[: -_TURNS_HEARD - 1 : -1]
    callers = [turn for turn in recent if turn.speaker == CALLER]
    return _latest(callers, lexicon) or given or _latest(recent, lexicon) or Voice("en", "native")


def _latest(turns: Iterable[Turn], lexicon: Lexicon) -> Voice | None:
    """Two words show a language. Everyone borrows from English, so it needs three and no rival."""
    languages = lexicon._index["languages"]
    lenders = {code for language in languages.values() for code in language.get("borrows", ())}
    counts: Counter[Voice] = Counter()
    for turn in turns:
        own = Counter(
            voice for voice in _voices(turn, lexicon) if voice.column in languages[voice.language].get("speech", ())
        )
        borrowers = Counter({voice: count for voice, count in own.items() if voice.language not in lenders})
        counts.update(borrowers if borrowers and own.total() - borrowers.total() < 4 * borrowers.total() else own)
        for voice, count in counts.most_common():
            if count >= (3 if voice.language in lenders else 2):
                return voice
    return None


def _voices(turn: Turn, lexicon: Lexicon) -> Iterator[Voice]:
    languages = lexicon._index["languages"]
    by_script = {language["script"]: code for code, language in languages.items()}
    for word in turn.parsed.words:
        script = normaliser.script(word.folded)
        if script != _LATIN and script in by_script:
            yield Voice(by_script[script], "native")
        elif word.tokens and not word.tokens[-1].weak:
            codes = {match.entry.language for match in word.tokens[-1].matches}
            if len(codes) == 1 and (code := codes.pop()):
                yield Voice(code, "native" if languages[code]["script"] == _LATIN else "roman")


def last_unreadable(turns: Sequence[Turn], since: Turn | None, lexicon: Lexicon) -> Turn | None:
    """The caller's latest turn, after the one given, that is mostly in a script that no lexicon has."""
    for turn in turns[: -_TURNS_HEARD - 1 : -1]:
        if turn is since:
            break
        if turn.speaker == CALLER and not turn.parsed.text.isascii():
            scripts = {_LATIN, "", *(language["script"] for language in lexicon._index["languages"].values())}
            words = turn.parsed.words[:_TURNS_HEARD]
            if 3 * sum(normaliser.script(word.folded) not in scripts for word in words) > len(words):
                return turn
    return None
