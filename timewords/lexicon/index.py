"""The compiled lexicon, as plain data."""

from pathlib import Path
from typing import Any, NamedTuple, TypedDict


class Entry(NamedTuple):
    """One spelling of one meaning."""

    meaning: str
    spelling: str
    language: str
    column: str
    file: str
    line: int


class Language(TypedDict, total=False):
    script: str
    borrows: list[str]
    drops: list[str]
    speech: dict[str, dict[str, str]]


Table = dict[str, list[int]]  # From a key to places in `entries`.
Trie = dict[str, Any]  # From a folded word to the next node. Under "" are the entries of the phrase that ends here.


class Tables(TypedDict):
    words: Table
    clipped: Table  # Stems without the final sound that an ending's vowel replaces.
    endings: Table
    clipped_endings: Table


class Index(TypedDict):
    entries: list[tuple[str, str, str, str, int, int]]  # As `Entry`, with the file as a place in `language_files`.
    languages: dict[str, Language]
    exact: Tables
    folded: Tables
    long_words: dict[str, Table]  # What a fuzzy match may find, by first letter.
    phrases: Trie
    settled: list[str]  # Keys that are not folded even in a phrase, or `and then` would match `and ten`.
    phrase_ends: list[str]
    time_phrase_words: list[str]  # One word of each time phrase that has no time word in it.
    standard: dict[str, str]  # From "language column meaning" to its first spelling.


def language_files(folder: Path) -> list[Path]:
    found = [*folder.glob("*"), *folder.glob("*/*")]
    return sorted(
        path
        for path in found
        if path.suffix.lower() in (".yaml", ".yml")
        and path.is_file()
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    )
