"""What ten times the input costs, for real lines and for the texts that are hardest to get through."""

import gc
import random
import tracemalloc
from collections.abc import Callable, Iterator, Sequence
from statistics import fmean
from string import digits
from time import process_time

from benchmarks.cases.case import DEFAULT_NOW
from benchmarks.speed.latency import conversation
from benchmarks.speed.lines import Lines
from benchmarks.speed.targets import Row, ratio
from timewords import due_at, find
from timewords.lexicon import loader, store

_CHARACTERS = 10_000
_CALL_LINES = 200
_MOST = 12
_MARKS = "\u0301\u093e\u0902\u094d\u0c3f\u0c4d"
_TIME_KINDS = ("day.", "weekday.", "month.", "part.", "unit.", "meridiem.", "oclock")

Work = Callable[[], object]
Maker = Callable[[int], Work]  # Makes new input, at one or ten times the size.


def rows(lines: Lines, rounds: int) -> Iterator[Row]:
    chance = random.Random(0)
    real = [case.text for case in (*lines.every_timed, *lines.quiet, *lines.warm_up)]
    words = [entry for entry in loader.load([store.BUNDLED]).entries if not entry.spelling.startswith("-")]
    pieces = {
        "real lines": [f"{text} " for text in real],
        "digits": list(digits),
        "spaced digits": [f"{number} " for number in range(100)],
        "number words": [f"{entry.spelling} " for entry in words if entry.meaning.startswith("number.")],
        "time words": [f"{entry.spelling} " for entry in words if entry.meaning.startswith(_TIME_KINDS)],
        "combining marks": list(_MARKS),
    }
    makers = {f"text of {name}": _text(stock, chance) for name, stock in pieces.items()} | {"call": _call(real, chance)}
    for name, make in makers.items():
        make(10)()  # Fills the word cache, which would otherwise count against whichever size went first.
        small, large = map(min, zip(*(_round(make) for _ in range(rounds)), strict=True))
        yield ratio(f"10× the {name}: time", large, small, "at most", _MOST)
        # A run in which a full table happens to be rebuilt has a fixed cost that says nothing of scaling.
        small, large = (min(_kilobytes(make(times)) for _ in range(min(rounds, 3))) for times in (1, 10))
        yield Row(f"10× the {name}: memory", large / small, "at most", _MOST, f"{large:,.0f} kB / {small:,.0f} kB")


def _text(stock: Sequence[str], chance: random.Random) -> Maker:
    def make(times: int) -> Work:
        size = _CHARACTERS * times
        text = "".join(chance.choices(stock, k=size))[:size]
        return lambda: (due_at(text, now=DEFAULT_NOW), find(text))

    return make


def _call(stock: Sequence[str], chance: random.Random) -> Maker:
    def make(times: int) -> Work:
        texts = chance.choices(stock, k=_CALL_LINES * times)

        def work() -> object:
            call = conversation(texts)
            return call.check(DEFAULT_NOW.date()), call.notes, call.review()

        return work

    return make


def _round(make: Maker) -> tuple[float, float]:
    """The best of single small inputs would be the luckiest one, so a round takes the mean of ten."""
    return fmean(_seconds(make(1)) for _ in range(10)), _seconds(make(10))


def _seconds(work: Work) -> float:
    gc.collect()
    start = process_time()  # A long run is more often interrupted than a short one, which a wall clock would count.
    work()
    return process_time() - start


def _kilobytes(work: Work) -> float:
    gc.collect()  # Also empties the interpreter's free lists, which would serve a small input untraced.
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1] / 1000
    finally:
        tracemalloc.stop()
