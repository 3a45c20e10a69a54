"""Keeps the shortest input for each line that fails, so that a run goes on past its first find."""

from collections.abc import Callable
from pathlib import Path
from traceback import extract_tb

Check = Callable[[str], None]


def keep(check: Check, folder: Path, data: bytes) -> None:
    if error := _failure(check, data):
        frame = extract_tb(error.__traceback__)[-1]
        path = folder / f"{Path(frame.filename).stem}-{frame.lineno}.txt"
        if not path.exists() or len(data) < path.stat().st_size:
            path.write_bytes(data)


def replay(check: Check, folder: Path) -> list[str]:
    """Describes each find that still fails, and deletes the others."""
    failures = []
    for path in sorted(folder.iterdir()):
        data = path.read_bytes()
        if error := _failure(check, data):
            failures.append(f"{path}: {_text(data)!r}\n    {error!r}")
        else:
            path.unlink()
    return failures


def _failure(check: Check, data: bytes) -> Exception | None:
    try:
        check(_text(data))
    except Exception as error:
        return error
    return None


def _text(data: bytes) -> str:
    """Broken UTF-8 becomes lone surrogates, which a Python string may hold too."""
    return data.decode(errors="surrogateescape")
