"""Reads lexicon folders into entries, and refuses what the schema does not allow."""

import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from string import Formatter
from typing import Any, NamedTuple

from timewords import limits, normaliser
from timewords.lexicon import meanings
from timewords.lexicon.document import Document, Fault, did_you_mean
from timewords.lexicon.index import Entry, Language, language_files

FORMAT = "1"
COLUMNS = ("native", "roman", "hybrid", "weak", "remove")
_PLACES = {
    "question": {"day", "part", "clock"},
    "date": {"date", "month"},
    "year": {"date", "year"},
    "parts": set[str](),
    "clock": {"hour", "next", "minute"},
}
_PARTS = ("morning", "afternoon", "evening", "night")


class Source(NamedTuple):
    entries: list[Entry]
    languages: dict[str, Language]
    faults: list[Fault]


def load(folders: Sequence[Path]) -> Source:
    """The entries of all the folders. A later folder adds to, and removes from, the earlier ones."""
    source = Source([], {}, [])
    for folder in folders:
        for path in language_files(folder):
            document, code = Document(path, source.faults), path.parent.name
            if path.parent == folder:
                advice = f"Move it into one, such as {folder / 'hi'}."
                source.faults.append(Fault(str(path), 1, "the file is in no language's folder", advice))
            elif path.stem == "language":
                source.languages[code] = source.languages.get(code, Language()) | _language(document)
            else:
                source.entries.extend(_entries(document, code))
    unnamed = {
        entry.language: entry for entry in source.entries if "script" not in source.languages.get(entry.language, {})
    }
    for code, entry in unnamed.items():
        advice = f"Add {code}/language.yaml with `script:`. {did_you_mean(code, source.languages)}"
        source.faults.append(Fault(entry.file, entry.line, f"language {code!r} has no script", advice))
    return source._replace(entries=_without_removed(source))


def _entries(document: Document, language: str) -> Iterator[Entry]:
    for name, columns in document.pairs(document.root):
        try:
            meanings.senses(name.value)
        except KeyError as error:
            document.fault(name, f"unknown meaning {error.args[0]!r}", did_you_mean(error.args[0], meanings.names()))
            continue
        meaning = " + ".join(meanings.parts(name.value))
        for column, spellings in document.pairs(columns, COLUMNS):
            for node in document.texts(spellings):
                spelling = unicodedata.normalize("NFC", node.value)
                if len(spelling) > limits.SPELLING_CHARACTERS:
                    document.fault(node, f"a spelling is over {limits.SPELLING_CHARACTERS} characters", "Add commas.")
                elif "," in spelling:
                    document.fault(node, f"{spelling!r} holds a comma", "Put a list in brackets: [one, two].")
                elif not any(map(normaliser.key, normaliser.split(spelling))):
                    document.fault(node, f"{spelling!r} holds no word", "Remove it.")
                else:
                    yield Entry(meaning, spelling, language, column.value, document.file, node.start_mark.line + 1)


def _without_removed(source: Source) -> list[Entry]:
    def identity(entry: Entry) -> tuple[str, str, str]:
        return entry.language, entry.meaning, normaliser.key(entry.spelling)

    removals = {identity(entry): entry for entry in source.entries if entry.column == "remove"}
    listed = [entry for entry in source.entries if entry.column != "remove"]
    if not removals:
        return listed
    for missing in sorted(removals.keys() - set(map(identity, listed))):
        entry = removals[missing]
        advice = did_you_mean(entry.spelling, (other.spelling for other in listed if other.meaning == entry.meaning))
        source.faults.append(Fault(entry.file, entry.line, f"{entry.spelling!r} is not under {entry.meaning}", advice))
    return [entry for entry in listed if identity(entry) not in removals]


def _language(document: Document) -> Language:
    language = Language()
    for name, node in document.pairs(document.root, ("format", "script", "borrows", "drops", "speech")):
        if name.value == "format" and document.text(node) != FORMAT:
            document.fault(node, f"format {document.text(node)!r} is not {FORMAT}", "Upgrade timewords to read it.")
        elif name.value == "script":
            language["script"] = document.text(node).title()
        elif name.value == "borrows":
            language["borrows"] = [item.value for item in document.texts(node)]
        elif name.value == "drops":
            language["drops"] = [item.value for item in document.texts(node)]
        elif name.value == "speech":
            columns = document.pairs(node, ("native", "roman"))
            language["speech"] = {column.value: _speech(document, wording) for column, wording in columns}
    return language


def _speech(document: Document, node: Any) -> dict[str, str]:
    """The wording, flat: `question`, `parts.night`, `clock.:30`."""
    speech = {}
    for name, value in document.pairs(node, _PLACES):
        nested = name.value in ("parts", "clock")
        lines = [(f"{name.value}.{key.value}", line) for key, line in document.pairs(value)] if nested else []
        for key, line in lines or [(name.value, value)]:
            speech[key] = document.text(line)
            if not _has_only(_PLACES[name.value], speech[key]):
                document.fault(line, f"{speech[key]!r} has an unknown place", f"Use {sorted(_PLACES[name.value])}.")
    needed = {"question", "date", "year", "clock.other", *(f"parts.{part}" for part in _PARTS)}
    if missing := sorted(needed - speech.keys()):
        document.fault(node, f"the wording lacks {', '.join(missing)}", "Add each.")
    return speech


def _has_only(places: set[str], wording: str) -> bool:
    try:
        fields = list(Formatter().parse(wording))
    except ValueError:
        return False
    return all(place is None or (place in places and not spec and not cast) for _, place, spec, cast in fields)
