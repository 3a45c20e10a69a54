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


def run(main: Callable[[], int]) -> None:
    """Exits with the command's status, or with 2 for input that cannot be used."""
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
