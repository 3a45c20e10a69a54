"""Fuzzes with atheris, one target at a time, and exits 1 if an invariant failed. First run `pip install atheris`."""

import argparse
import subprocess
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from benchmarks import cases, command
from benchmarks.fuzz import TARGETS, finds
from timewords import TimewordsError

_HANG_SECONDS = 20


def main(arguments: Sequence[str] | None = None) -> int:
    options = _options(arguments)
    if not find_spec("atheris"):
        raise TimewordsError("the fuzzer is not installed. Run `pip install atheris`.")
    clean = [fuzz(name, options.seconds, options.folder.absolute() / name) for name in options.targets or TARGETS]
    return int(not all(clean))


def _options(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.fuzz", description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=f"{', '.join(TARGETS)} (default: all)")
    parser.add_argument("--seconds", type=command.count, default=600, metavar="N", help="a target (default: 600)")
    about = "where inputs, finds and logs are kept (default: .fuzz_cache)"
    parser.add_argument("--folder", type=Path, default=cases.ROOT / ".fuzz_cache", metavar="DIR", help=about)
    options = parser.parse_args(arguments)
    if unknown := [name for name in options.targets if name not in TARGETS]:
        parser.error(f"unknown target {unknown[0]!r}. Choose from {', '.join(TARGETS)}.")
    return options


def fuzz(name: str, seconds: int, folder: Path) -> bool:
    """Whether the run was clean. It has a process of its own, because libFuzzer ends the one that it runs in."""
    target = import_module(f"benchmarks.fuzz.{name}")
    inputs, found, log = folder / "inputs", folder / "finds", folder / "log.txt"
    for place in (inputs, found):
        place.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(target.seeds()):
        (inputs / f"seed-{number}").write_bytes(seed.encode())
    finds.replay(target.check, found)  # A mended find must not hold the place of a new one.
    flags = [f"-max_total_time={seconds}", f"-timeout={_HANG_SECONDS}", f"-artifact_prefix={folder}/"]
    with log.open("wb") as output:
        engine = [sys.executable, "-m", "benchmarks.fuzz.engine", name, str(found), str(inputs), *flags]
        status = subprocess.call(engine, cwd=cases.ROOT, stdout=output, stderr=output)
    failures = finds.replay(target.check, found)
    ending = f"The fuzzer stopped early: see {log}" if status else log.read_text("utf-8", "replace").splitlines()[-1]
    print(f"{name}: {ending}. Finds: {len(failures)}.", *failures, sep="\n", flush=True)
    return not (status or failures)


if __name__ == "__main__":
    command.run(main)
