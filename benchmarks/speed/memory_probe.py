"""Runs `due_at` on each line of its input, and prints its peak memory at intervals. It holds only the library."""

import sys
from pathlib import Path

from timewords import due_at


def peak_megabytes() -> float:
    """`getrusage` would count the parent's memory too."""
    status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
    return int(status["VmHWM"].split()[0]) * 1024 / 1e6


if __name__ == "__main__":
    for number, line in enumerate(sys.stdin.buffer):
        due_at(line.decode())
        if number % int(sys.argv[1]) == 0:
            print(peak_megabytes())
