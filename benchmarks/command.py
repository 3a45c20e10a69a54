"""What the benchmark commands share: their options, exit status and tables."""

import argparse
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from timewords import TimewordsError


def parser(name: str, description: str | None) -> argparse.ArgumentParser:
    made = argparse.ArgumentParser(prog=f"python -m benchmarks.{name}", description=description)
    about = "folders or files of cases, as YAML or JSON Lines (default: corpora)"
    made.add_argument("places", nargs="*", type=Path, metavar="FOLDER", help=about)
    return made


def count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def run(main: Callable[[], int]) -> None:
    """Exits with the command's status, or with 2 for input that cannot be used."""
    sys.stdout.reconfigure(encoding="utf-8")  # A pipe on Windows could not take Hindi or Telugu.
    try:
        sys.exit(main())
    except (TimewordsError, OSError) as error:
        print(error, file=sys.stderr)
        sys.exit(2)


def table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """Markdown, padded so that it reads in a terminal too."""
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    lines = [header, ["-" * width for width in widths], *rows]
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)


def fill(page: Path, name: str, content: str) -> None:
    """Replaces what stands between `<!-- name -->` and `<!-- /name -->`."""
    place = re.compile(f"(?<=<!-- {name} -->).*?(?=<!-- /{name} -->)", re.DOTALL)
    text, found = place.subn(lambda _: f"\n\n{content}\n\n", page.read_text(encoding="utf-8"))
    if not found:
        raise TimewordsError(f"{page} has no <!-- {name} --> section")
    page.write_text(text, encoding="utf-8")
