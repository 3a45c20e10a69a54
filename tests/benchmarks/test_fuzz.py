"""The parts of the fuzzer that need no atheris, so that they keep up with the library."""

from importlib import import_module

import pytest

from benchmarks.fuzz import TARGETS, finds


@pytest.mark.parametrize("name", TARGETS)
def test_a_target_accepts_its_first_seeds(name, tmp_path):
    target = import_module(f"benchmarks.fuzz.{name}")
    seeds = target.seeds()[:20]
    for seed in seeds:
        finds.keep(target.check, tmp_path, seed.encode())
    assert seeds and finds.replay(target.check, tmp_path) == []


def test_the_shortest_find_is_kept_until_it_is_mended(tmp_path):
    def check(text):
        assert "x" not in text

    for data in (b"a long x", b"x\xff", b"fine", b"another x"):
        finds.keep(check, tmp_path, data)
    (failure,) = finds.replay(check, tmp_path)
    assert r"'x\udcff'" in failure
    assert finds.replay(lambda text: None, tmp_path) == list(tmp_path.iterdir()) == []
