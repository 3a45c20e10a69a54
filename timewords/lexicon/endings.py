"""Reads the end of a word as endings."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from timewords import normaliser
from timewords.lexicon.index import Entry, Table, Tables
from timewords.lexicon.meanings import VERB_ENDINGS, kind_of

Ending = tuple[Entry, ...]  # Every entry that spells it.
Chain = tuple[Ending, ...]

_REMEMBERED_TAILS = 4096
_SHORTEST_STEM = 2
_SHORTEST_VERB_ENDING = 3


class Endings:
    def __init__(self, tables: Tables, entry: Callable[[int], Entry]) -> None:
        def entries(table: Table) -> dict[str, Ending]:
            return {key: tuple(map(entry, places)) for key, places in table.items()}

        self._whole = entries(tables["endings"])
        self._before_vowel = entries(tables["clipped_endings"]) | self._whole
        self._verbs = _of_verbs(self._whole)
        self._verbs_before_vowel = _of_verbs(self._before_vowel)
        fillers = (key for key, ending in self._whole.items() if any(one.meaning == "filler" for one in ending))
        self._particles = tuple(sorted(fillers, key=len))
        self.chains = lru_cache(_REMEMBERED_TAILS)(self._chains)

    def _chains(self, tail: str, room: int) -> Sequence[Chain]:
        """Each way to read these letters as up to `room` endings, longest first."""
        found: list[Chain] = [(self._whole[tail],)] if tail in self._whole else []
        for cut in range(len(tail) - 1, 0, -1) if room > 1 else ():
            if tail[:cut] in self._before_vowel:
                endings = self._before_vowel if tail[cut] in normaliser.VOWELS else self._whole
                if first := endings.get(tail[:cut]):
                    rest = self.chains(tail[cut:], room - 1)
                    found += [(first, *chain) for chain in rest if _may_follow(first, chain[0])]
        return found

    def verb(self, key: str) -> Ending:
        """The ending by which an unlisted verb still shows its tense and mood."""
        for cut in range(_SHORTEST_STEM, len(key) - _SHORTEST_VERB_ENDING + 1):
            if key[cut:] in self._verbs:
                return self._verbs[key[cut:]]
        return ()

    def verb_before_particle(self, key: str) -> Ending:
        particles = [one for one in self._particles if key.endswith(one)] if key.endswith(self._particles) else []
        for particle in particles:
            verbs = self._verbs_before_vowel if particle[0] in normaliser.VOWELS else self._verbs
            for cut in range(_SHORTEST_STEM, len(key) - _SHORTEST_VERB_ENDING + 1):
                ending = verbs.get(spelt := key[cut : -len(particle)])
                # A past form that has lost its last vowel is too like the end of many a noun.
                if ending and (spelt in self._verbs or kind_of(ending[0].meaning) != "X_did"):
                    return ending
        return ()


def _may_follow(ending: Ending, following: Ending) -> bool:
    """A finite verb takes particles, and no case ending."""
    is_verb = all(kind_of(one.meaning) in VERB_ENDINGS for one in ending)
    return not is_verb or any(one.meaning in ("filler", "question") for one in following)


def _of_verbs(endings: dict[str, Ending]) -> dict[str, Ending]:
    verbs = {
        key: tuple(one for one in ending if kind_of(one.meaning) in VERB_ENDINGS) for key, ending in endings.items()
    }
    return {key: ending for key, ending in verbs.items() if ending}
