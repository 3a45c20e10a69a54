"""A progress bar, drawn on standard error when that is a terminal."""

import time
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Self

from rich.console import Console
from rich.progress import Progress

from timewords.review.sources import Source, files_in

_REDRAW_SECONDS = 0.1


class Bar:
    """It counts bytes, because the number of calls in a file is not known until it has been read."""

    def __init__(self, paths: Sequence[Path]) -> None:
        console = Console(stderr=True)
        self._is_shown = bool(paths) and console.is_interactive and console.file.isatty()
        # No drawing thread: workers may be forked from this process.
        self._progress = Progress(
            console=console, auto_refresh=False, transient=True, redirect_stdout=False, redirect_stderr=False
        )
        total = sum(path.stat().st_size for path in files_in(paths) if path.is_file()) if self._is_shown else 0
        self._task = self._progress.add_task("reviewing", total=total or None)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()

    def track(self, sources: Iterable[Source]) -> Iterator[Source]:
        done, due = 0, 0.0
        for source in sources:
            done += len(source.content)
            if self._is_shown and time.monotonic() >= due:
                due = time.monotonic() + _REDRAW_SECONDS
                self._progress.start()
                self._progress.update(self._task, completed=done, refresh=True)
            yield source

    def clear(self) -> None:
        """Makes way for other output. The bar comes back by itself."""
        if self._progress.live.is_started:
            self._progress.stop()
