"""Lexicon folders for tests."""

from textwrap import dedent

from tests.support import NOW
from timewords import due_at, find

TOMORROW = "day.tomorrow:\n  roman: [zorblat]\n"  # No language has this word, or one near it.


def write(folder, files):
    """Writes each file, as text or bytes. Text alone goes in `hi/words.yaml`."""
    for name, content in (files if isinstance(files, dict) else {"hi/words.yaml": files}).items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
    return folder


def found(text, lexicon):
    return [mention.text for mention in find(text, lexicon=lexicon)]


def dated(text, lexicon):
    due = due_at(text, now=NOW, lexicon=lexicon)
    return None if due.fallback else due.at
