"""Resident memory over a long stream of distinct lines."""

import json
import subprocess
import sys
from collections.abc import Iterator

from benchmarks.cases import ROOT
from benchmarks.speed.lines import Lines
from benchmarks.speed.targets import Row
from timewords import Lexicon


def rows(lines: Lines, count: int) -> Iterator[Row]:
    Lexicon()  # An install comes with its index, so compiling one is no part of this.
    texts = [case.text for case in (*lines.every_timed, *lines.quiet, *lines.warm_up)]
    probe = [sys.executable, "-m", "benchmarks.speed.memory_probe", str(count)]
    sizes = json.loads(subprocess.check_output(probe, input=json.dumps(texts).encode(), cwd=ROOT))
    first, half, last = sizes[0], sizes[len(sizes) // 2], sizes[-1]
    yield Row(f"peak memory over {count:,} lines", last, "under", 60, f"{first:.1f} MB after one line", " MB")
    yield Row("the same, at the end / halfway", last / half, "at most", 1.02, f"{last:.1f} MB / {half:.1f} MB")
