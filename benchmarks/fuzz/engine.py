"""Runs one target under atheris. Its arguments are the target, the folder for finds, and then libFuzzer's own."""

import sys
from functools import partial
from importlib import import_module
from pathlib import Path
from random import Random

import atheris

from benchmarks.fuzz import finds

with atheris.instrument_imports(include=["timewords"]):
    from timewords.lexicon import loader, store

    target = import_module(f"benchmarks.fuzz.{sys.argv[1]}")

_WORDS = [entry.spelling.encode() for entry in loader.load([store.BUNDLED]).entries]


def mutate(data: bytes, most: int, seed: int) -> bytes:
    """Random bytes seldom spell a word, least of all in UTF-8, so half of the changes bring one from the lexicons."""
    random = Random(seed)
    if random.random() < 0.5:
        return bytes(atheris.Mutate(data, most))
    words = data.split(b" ")
    at = random.randrange(len(words) + 1)
    words[at : at + random.randrange(2)] = [random.choice(_WORDS)]
    return b" ".join(words)[:most]


atheris.Setup([sys.argv[0], *sys.argv[3:]], partial(finds.keep, target.check, Path(sys.argv[2])), custom_mutator=mutate)
atheris.Fuzz()
