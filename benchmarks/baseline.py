"""The committed record of which cases go wrong, so that any other miss is a loss.

It also counts each file's cases, or deleting one would be a way to pass.
"""

import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from benchmarks.cases.case import stamp
from benchmarks.scoring import Outcome
from timewords import TimewordsError

COMMITTED = Path(__file__).with_name("baseline.json")


class Change(NamedTuple):
    lost: list[Outcome]
    shrunk: list[str]
    gained: int

    @property
    def is_drop(self) -> bool:
        return bool(self.lost or self.shrunk)


def write(outcomes: Sequence[Outcome], path: Path) -> None:
    record = {"sizes": _sizes(outcomes), "misses": sorted({_name(one) for one in outcomes if one.mistake})}
    path.write_text(json.dumps(record, ensure_ascii=False, indent=1, sort_keys=True) + "\n", encoding="utf-8")


def compare(outcomes: Sequence[Outcome], path: Path) -> Change:
    try:
        record = json.loads(path.read_bytes())
        known, before = set(record["misses"]), dict(record["sizes"])
    except (ValueError, KeyError, TypeError) as error:
        raise TimewordsError(f"{path} is not a baseline: {error!r}. Write it again with --update.") from None
    sizes = _sizes(outcomes)
    return Change(
        lost=[one for one in outcomes if one.mistake and _name(one) not in known],
        shrunk=[
            f"{file} has {sizes[file]} cases and had {size}" for file, size in before.items() if sizes[file] < size
        ],
        gained=len(known & {_name(one) for one in outcomes if not one.mistake}),
    )


def _file(outcome: Outcome) -> str:
    return f"{outcome.case.collection}/{outcome.case.variety}"


def _name(outcome: Outcome) -> str:
    """By content, so that moving a case within its file changes nothing."""
    return f"{_file(outcome)} {stamp(outcome.case.now)} {outcome.case.words} => {outcome.wanted}"


def _sizes(outcomes: Sequence[Outcome]) -> Counter[str]:
    return Counter(map(_file, outcomes))
