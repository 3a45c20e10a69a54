"""Builds the peers' virtual environment, and runs a benchmark again inside it. They pin old shared packages."""

import argparse
import os
import subprocess
import sys
import tomllib
import venv
from collections.abc import Sequence
from pathlib import Path

from benchmarks.cases import ROOT
from timewords import TimewordsError

_PINS = Path(__file__).with_name("requirements.txt")


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--peers", action="store_true", help="measure other parsers too, installing them if need be")
    about = "the peers' environment (default: .venv-peers)"
    parser.add_argument("--env", type=Path, default=ROOT / ".venv-peers", metavar="DIR", help=about)


def is_current(folder: Path) -> bool:
    return Path(sys.prefix).resolve() == folder.resolve()


def run(folder: Path, module: str, arguments: Sequence[str] | None) -> int:
    python = _prepared(folder)
    again = [python, "-m", module, *(sys.argv[1:] if arguments is None else arguments)]
    return subprocess.call(again, env=os.environ | {"PYTHONPATH": str(ROOT)})


def _prepared(folder: Path) -> str:
    python, installed = folder.absolute() / "bin" / "python", folder / "installed.txt"
    own = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    # spaCy is large, and no benchmark imports it.
    wanted = _PINS.read_text(encoding="utf-8") + "".join(f"{one}\n" for one in own if not one.startswith("spacy"))
    if not installed.exists() or installed.read_text(encoding="utf-8") != wanted:
        print(f"Installing the peers in {folder}", file=sys.stderr)
        if not python.exists():
            venv.create(folder, with_pip=True, symlinks=True)
        draft = installed.with_name("wanted.txt")
        draft.write_text(wanted, encoding="utf-8")
        if subprocess.call([python, "-m", "pip", "install", "--quiet", "--requirement", draft]):
            raise TimewordsError("pip could not install the peers. They are known to work on Linux with Python 3.11.")
        draft.replace(installed)
    return str(python)
