"""Finds a word in the index: as listed, then inflected, then folded, and only then by edit distance."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import OSA

from timewords import normaliser
from timewords.lexicon import figures
from timewords.lexicon.index import Entry, Index, Tables
from timewords.lexicon.meanings import ANCHORS, NUMBER_ENDINGS, VERB_ENDINGS, senses
from timewords.lexicon.tokens import UNKNOWN, Match, Token, Word

_REMEMBERED_WORDS = 16_384
_LONGEST_WORD = 60
_MOST_ENDINGS = 3
_SHORT = 4  # The fold takes ordinary words for time words mostly at this length and below.
_FUZZY_LETTERS = 7
_FUZZY_SOUNDS = 11  # An Indic key spells out every vowel, so it is longer for the same word.

Chain = tuple[tuple[Entry, ...], ...]  # Endings in a row, each with every entry that spells it.
Found = tuple[tuple[Token, ...], tuple[Token, ...]]  # The tokens of a stem, and of its endings.


def _kind(entry: Entry) -> str:
    return senses(entry.meaning)[0][0]


class Lookup:
    def __init__(self, index: Index, files: Sequence[str]) -> None:
        self._index = index
        self._files = files
        self._settled = frozenset(index["settled"])
        self._phrase_ends = frozenset(index["phrase_ends"])
        self._time_phrase_words = frozenset(index["time_phrase_words"])
        self.word = lru_cache(_REMEMBERED_WORDS)(self._word)
        self.phrase = lru_cache(None)(self._phrase)
        self.entry = lru_cache(None)(self._entry)

    def _entry(self, place: int) -> Entry:
        meaning, spelling, language, column, file, line = self._index["entries"][place]
        return Entry(meaning, spelling, language, column, self._files[file], line)

    def _phrase(self, *places: int) -> tuple[Token, ...]:
        return _tokens([self.entry(place) for place in places], "listed")

    def _word(self, text: str) -> Word:
        if text in figures.PUNCTUATION:
            return Word((figures.PUNCTUATION[text],), False, None, text)
        if digits := text[0].isdecimal() and normaliser.FIGURE.match(text):
            return self._figure(digits[0], text[digits.end() :])
        key = normaliser.key(text) if len(text) <= _LONGEST_WORD else "?"
        if not key:
            return Word((), False, None, "")
        folded = normaliser.fold(key)
        stem_tokens, endings = self._find(key, folded)
        stem: str = ""
        tail: tuple[Token, ...] = ()
        if endings or stem_tokens == (UNKNOWN,):
            stem, tail = self._phrase_end(key) or self._phrase_end(folded) or ("", ())
        if key in self._settled:
            folded = key
        tokens = stem_tokens + endings
        timely = any(token.kinds & ANCHORS for token in tokens) or not self._time_phrase_words.isdisjoint(
            (folded, stem)
        )
        return Word(tokens, timely, self._index["phrases"].get(folded), folded, stem, tail)

    def _figure(self, digits: str, suffix: str) -> Word:
        number, key = figures.figure(digits), normaliser.key(suffix[:_LONGEST_WORD])
        following = self.word(suffix) if key else None
        chain = next(self._chains(key, self._index["exact"]), None)
        if chain and (key not in self._index["exact"]["words"] or any(_kind(one) == "X_th" for one in chain[0])):
            return Word((number, *_ending_tokens(chain, "inflected")), True, None, number.senses["figure"])
        if following:  # 5p.m. goes on into a phrase.
            return Word((number, *following.tokens), True, following.phrases, "", "", (number,))
        return Word((number,), True, self._index["phrases"].get(digits), number.senses["figure"])

    def _find(self, key: str, folded: str) -> Found:
        exact, loose = self._index["exact"], self._index["folded"]
        if key in exact["words"]:
            return self._phrase(*exact["words"][key]), ()
        if found := self._inflected(key, exact, "inflected"):
            # చేయమనండి is a request with one long ending, and not the negative చేయం with two particles.
            is_cue = found[0][0].kinds & VERB_ENDINGS and len(found[1]) > 1
            return (verb, ()) if is_cue and (verb := self._verb(key, exact, 1)) else found
        # Some write a long e as ee, where most mean a long i.
        for level in dict.fromkeys((folded, normaliser.fold(key.replace("ee", "e").replace("oo", "o")))):
            if tokens := self._folded(level):
                return tokens, ()
            if found := self._inflected(level, loose, "folded"):
                return found
        verb = (
            self._verb(key, exact, 1) or self._verb(key, exact, 2) or (key.isascii() and self._verb(folded, loose, 1))
        )
        return self._fuzzy(folded) or verb or (UNKNOWN,), ()

    def _folded(self, folded: str) -> tuple[Token, ...]:
        entries = [self.entry(place) for place in self._index["folded"]["words"].get(folded, ())]
        if len(folded) < _SHORT:
            entries = [entry for entry in entries if _kind(entry) in ANCHORS and len(folded) > 2]
        return _tokens(entries, "folded", weak=len(folded) <= _SHORT)

    def _inflected(self, key: str, tables: Tables, how: str) -> Found | None:
        for cut in range(len(key) - 1, _SHORT - 1 if how == "folded" else 1, -1):
            stem, rest = key[:cut], key[cut:]
            whole = tables["words"].get(stem, ())
            clipped = tables["clipped"].get(stem, ()) if rest[0] in normaliser.VOWELS else ()
            chains = self._chains(rest, tables, _MOST_ENDINGS - (how == "folded")) if whole or clipped else ()
            for chain, places in product(chains, (whole, clipped)):
                stems = [entry for entry in map(self.entry, places) if self._takes(entry, chain, stem, rest)]
                if stems:
                    usable = tuple(self._usable(stems, ending) for ending in chain)
                    settled = len(rest) > 1 and stems[0].language == chain[0][0].language and how != "folded"
                    return _tokens(stems, how, weak=False if settled else None), _ending_tokens(usable, how)
        return None

    def _takes(self, entry: Entry, chain: Chain, stem: str, rest: str) -> bool:
        if entry.meaning == "ordinary" and len(rest) < 2:
            return False
        if entry.column == "weak" and (
            len(rest) < 3 and entry.language != chain[0][0].language or _kind(entry) not in ANCHORS
        ):
            return False
        for ending in chain:
            languages = {one.language for one in self._usable([entry], ending)}
            borrowers = (self._index["languages"][language].get("borrows", ()) for language in languages)
            borrowed = any(entry.language in lenders for lenders in borrowers)
            # A borrowed word keeps its own spelling, and a short one with a short ending is most likely another word.
            whole = borrowed and stem.startswith(entry.spelling.lower()) and len(stem) + 2 * len(rest) > 6
            if entry.language not in languages and not whole:
                return False
        return True

    @staticmethod
    def _usable(stems: list[Entry], ending: tuple[Entry, ...]) -> tuple[Entry, ...]:
        """The senses that an ending can have on these stems."""
        kinds = {kind for entry in stems for kind, _ in senses(entry.meaning)}
        barred = set() if kinds & {"number", "unit", "oclock", "mixed", "scale"} else set(NUMBER_ENDINGS)
        barred |= set() if "act" in kinds else VERB_ENDINGS
        usable = tuple(entry for entry in ending if _kind(entry) not in barred)
        ordinal = tuple(entry for entry in usable if _kind(entry) == "X_th")
        return usable if "number" in kinds else tuple(entry for entry in usable if entry not in ordinal)

    def _chains(self, rest: str, tables: Tables, room: int = _MOST_ENDINGS) -> Iterator[Chain]:
        """Each way to read these letters as endings, longest first."""
        if rest in tables["endings"]:
            yield (tuple(map(self.entry, tables["endings"][rest])),)
        for cut in range(len(rest) - 1, 0, -1) if room > 1 else ():
            places = tables["endings"].get(rest[:cut])
            if rest[cut] in normaliser.VOWELS:
                places = places or tables["clipped_endings"].get(rest[:cut])
            if places:
                first = tuple(map(self.entry, places))
                yield from ((first, *chain) for chain in self._chains(rest[cut:], tables, room - 1))

    def _verb(self, key: str, tables: Tables, room: int) -> tuple[Token, ...]:
        """An unlisted verb still shows its tense and mood."""
        for cut in range(2, len(key) - 2):
            for first, *others in self._chains(key[cut:], tables, room):
                verb = [entry for entry in first if _kind(entry) in VERB_ENDINGS]
                # A past form that has lost its last vowel is too like the end of many a noun.
                if (
                    others
                    and not key[cut:].startswith(normaliser.key(first[0].spelling[1:]))
                    and _kind(first[0]) == "X_did"
                ):
                    continue
                if verb and all(any(entry.meaning == "filler" for entry in other) for other in others):
                    return _tokens(verb, "inflected")
        return ()

    def _fuzzy(self, folded: str) -> tuple[Token, ...]:
        is_long = len(folded) >= (_FUZZY_LETTERS if folded.isascii() else _FUZZY_SOUNDS)
        known = self._index["long_words"].get(folded[0], {}) if is_long else {}
        near = process.extract(folded, known.keys(), scorer=OSA.distance, score_cutoff=1, limit=None) if known else []
        nearest = [[self.entry(place) for place in known[word]] for word, gap, _ in near if gap == near[0][1]]
        if len({frozenset(entry.meaning for entry in entries) for entries in nearest}) != 1:
            return ()
        return _tokens(nearest[0], "fuzzy")

    def _phrase_end(self, folded: str) -> tuple[str, tuple[Token, ...]] | None:
        for cut in range(len(folded) - 1, 0, -1):
            if folded[:cut] in self._phrase_ends:
                for tables in (self._index["exact"], self._index["folded"]):
                    for chain in self._chains(folded[cut:], tables, 2):
                        return folded[:cut], _ending_tokens(chain, "inflected")
        return None


def _ending_tokens(chain: Chain, how: str) -> tuple[Token, ...]:
    return tuple(token for ending in chain for token in _tokens(ending, how))


def _tokens(entries: Sequence[Entry], how: str, weak: bool | None = None) -> tuple[Token, ...]:
    """One token for each place in the entries' meanings. `weak` overrides the entries' own marks, unless it is None."""
    meant = [entry for entry in entries if entry.meaning != "ordinary"]
    if entries and not meant:
        return (Token(UNKNOWN.senses, matches=(Match(entries[0], how),)),)
    rows: list[dict[str, Any]] = []
    for entry in meant:
        for place, (kind, value) in enumerate(senses(entry.meaning)):
            if place == len(rows):
                rows.append({})
            rows[place].setdefault("word" if kind == "ordinary" else kind, value)
    timely = [entry for entry in meant if _kind(entry) in ANCHORS] or meant
    marked = all(entry.column == "weak" for entry in timely) or len(meant) < len(entries)
    weak = marked if weak is None else weak or (marked and how == "folded")
    matches = tuple(Match(entry, how) for entry in meant)
    return tuple(Token(row, weak, matches) for row in rows)
