"""Words and their meanings: YAML, validated and compiled into one immutable index."""

import os
from functools import cache
from pathlib import Path
from typing import Any

from timewords.errors import TimewordsError
from timewords.lexicon import store
from timewords.lexicon.index import language_files
from timewords.lexicon.lookup import Lookup
from timewords.lexicon.words import Words


class Lexicon:
    """The bundled words, changed by each folder in turn. It never changes afterwards, and threads may share it."""

    def __init__(self, *folders: str | os.PathLike[str]) -> None:
        self.folders = tuple(Path(folder).absolute() for folder in folders)
        every = [store.BUNDLED, *self.folders]
        self._index = store.index_of(every)
        self._lookup = Lookup(self._index, [str(path) for folder in every for path in language_files(folder)])
        self._words = Words(self._index, self._lookup)

    def __repr__(self) -> str:
        return f"Lexicon({', '.join(repr(str(folder)) for folder in self.folders)})"

    def __reduce__(self) -> tuple[Any, ...]:
        return shared, self.folders


def or_bundled(lexicon: Lexicon | None) -> Lexicon:
    if lexicon is None:
        return shared()
    if not isinstance(lexicon, Lexicon):
        raise TimewordsError(f"lexicon must be a Lexicon, such as Lexicon('my-words'), not {lexicon!r}")
    return lexicon


@cache
def shared(*folders: str | os.PathLike[str]) -> Lexicon:
    """The process's one lexicon for these folders; with none, the bundled one."""
    return Lexicon(*folders)
