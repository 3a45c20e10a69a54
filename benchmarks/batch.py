"""Runs `timewords review` on ever more calls, and prints its speed and peak memory. Unix only.

python -m benchmarks.batch --calls 1000 100000 --jobs 2
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import cycle, islice, product
from pathlib import Path

DAYS = {"kal": "tomorrow", "परसों": "the day after tomorrow", "రేపు": "tomorrow", "Friday": "Friday"}


def calls() -> Iterator[dict[str, object]]:
    """Five spoken lines and a booking each. One in ten is invented, and no two calls have the same text."""
    for number, (day, hour) in enumerate(cycle(product(DAYS, range(1, 8)))):
        promise = f"call the customer {DAYS[day]} at {hour + (number % 10 == 0)} pm"
        lines = [
            ("voice", f"Hello, this is about ticket T{number}."),
            ("caller", "abhi busy hoon"),
            ("voice", "When shall I call you?"),
            ("caller", f"{day} {hour} pm"),
            ("tool", promise),
            ("voice", f"I will {promise.replace('the customer', 'you')}."),
        ]
        turns = [{"speaker": speaker, "text": text} for speaker, text in lines]
        yield {"id": f"call-{number}", "started_at": "2026-09-16T14:20", "turns": turns}


def measure(count: int, jobs: int) -> tuple[float, float]:
    """Seconds, and the peak megabytes of the largest process."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "calls.jsonl")
        with path.open("w") as file:
            file.writelines(json.dumps(call) + "\n" for call in islice(calls(), count))
        command = [sys.executable, "-m", "timewords", "review", str(path), "--quiet", "--json", f"--jobs={jobs}"]
        start = time.perf_counter()
        with Path(folder, "totals.json").open("w+") as output:
            _, _, usage = os.wait4(subprocess.Popen(command, stdout=output).pid, 0)
            seconds = time.perf_counter() - start
            output.seek(0)
            totals = json.load(output)["totals"]
    if totals["calls"] != count:
        raise SystemExit(f"reviewed {totals['calls']:,} of {count:,} calls")
    return seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, nargs="+", default=[1_000, 10_000, 100_000])
    parser.add_argument("--jobs", type=int, default=1)
    given = parser.parse_args()
    measure(1, 1)  # The first run may compile the lexicon index.
    print("| Calls | Seconds | Calls a second | Peak MB of the largest process |\n|---|---|---|---|")
    for count in given.calls:
        seconds, megabytes = measure(count, given.jobs)
        print(f"| {count:,} | {seconds:.1f} | {count / seconds:,.0f} | {megabytes:.1f} |", flush=True)


if __name__ == "__main__":
    main()
