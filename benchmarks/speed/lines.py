"""Chooses the lines to time. No line is timed twice in a process, so a cache of lines or results gains nothing."""

import random
from collections.abc import Iterable
from typing import NamedTuple

from benchmarks.cases.case import Case
from timewords import TimewordsError

LANGUAGES = {"en": "English", "hi": "Hindi", "te": "Telugu"}
_FEWEST = 20
_WARM_UP = 20  # Times the lines that are timed in a language.


class Lines(NamedTuple):
    warm_up: list[Case]
    timed: dict[str, list[Case]]  # Lines that hold a time, by language.
    quiet: list[Case]

    @property
    def every_timed(self) -> list[Case]:
        return [case for group in self.timed.values() for case in group]

    def __str__(self) -> str:
        counts = ", ".join(f"{len(group):,} {LANGUAGES[code]}" for code, group in self.timed.items())
        return f"{counts} lines with a time, {len(self.quiet):,} with none, and {len(self.warm_up):,} to warm up"


def choose(cases: Iterable[Case], most: int) -> Lines:
    """Up to `most` lines of each sort. All the others, and at least a third of the phrases, are for warming up."""
    cases = [case for case in cases if case.language in LANGUAGES]
    phrases = [case for case in cases if case.task == "spans" or (case.task == "due" and case.expect)]
    phrases = _distinct(phrases)
    kept, rest = phrases[: len(phrases) // 3], phrases[len(phrases) // 3 :]
    timed = {code: [case for case in rest if case.expect and case.language == code][:most] for code in LANGUAGES}
    quiet = [case for case in rest if not case.expect][:most]
    if len(timed["en"]) < _FEWEST:
        raise TimewordsError(f"too few English lines that hold a time: {len(timed['en'])}, and {_FEWEST} are needed")
    taken = {case.text for group in (*timed.values(), quiet) for case in group}
    spoken = [case._replace(text=text, turns=()) for case in cases for _, text in case.turns]
    others = _distinct([case for case in kept + rest + spoken if case.text not in taken])
    return Lines(others[: _WARM_UP * most], timed, quiet)


def _distinct(cases: list[Case]) -> list[Case]:
    found = list({case.text: case for case in cases}.values())
    random.Random(0).shuffle(found)
    return found
