"""Runs `due_at` on distinct lines and prints its peak memory after each tenth. It imports only the library."""

import json
import random
import sys
from pathlib import Path
from string import ascii_lowercase, digits

from timewords import due_at

_AS_LETTERS = str.maketrans(digits, ascii_lowercase[:10])


def peak_megabytes() -> float:
    """`getrusage` would count the parent's memory too."""
    status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
    return int(status["VmHWM"].split()[0]) * 1024 / 1e6


def main(texts: list[str], count: int) -> list[float]:
    """Each line joins halves of two real ones, and adds a word and a number that no earlier line had."""
    chance, sizes = random.Random(0), []
    for number in range(count + 1):
        one, other = chance.choice(texts).split(), chance.choice(texts).split()
        name = str(number).translate(_AS_LETTERS)
        due_at(" ".join([name, *one[: len(one) // 2], *other[len(other) // 2 :], str(number)]))
        if number % max(count // 10, 1) == 0:
            sizes.append(peak_megabytes())
    return sizes


if __name__ == "__main__":
    print(json.dumps(main(json.load(sys.stdin), int(sys.argv[1]))))
