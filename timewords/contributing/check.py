"""Finds every fault in a lexicon: what stops it from loading, and what would make it misread a call."""

import os
import unicodedata
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from timewords import normaliser
from timewords.contributing import ordinary
from timewords.lexicon import compiler, loader, meanings, store
from timewords.lexicon.document import Document, Fault, did_you_mean
from timewords.lexicon.index import Entry
from timewords.lexicon.loader import Source, sounds


class Report(NamedTuple):
    faults: list[Fault]
    files: int
    spellings: int


def check(folder: str | os.PathLike[str] | None = None) -> Report:
    """The faults of a folder of languages, or of one language's folder, beside the bundled words."""
    root = Path(store.BUNDLED if folder is None else folder).resolve()
    files, bundled = store.files_of(root), store.files_of(store.BUNDLED.resolve())
    strays = [] if _is_one_language(root, files, bundled) else [path for path in files if path.parent == root]
    own = [path for path in files if path not in strays]
    copied = _copied_languages(own, bundled)
    source = loader.load_layers([[path for path in bundled if path.parent.name not in copied], own])
    # Of two entries that disagree the later is blamed, and this folder's come last.
    rules = (_settings, _idle_removals, _wrong_scripts, _duplicates, _clashes, ordinary.unmarked)
    faults = [
        *(loader.stray(path) for path in strays),
        *source.faults,
        *(one for rule in rules for one in rule(source)),
    ]
    names = set(map(str, files))
    spellings = sum(entry.file in names for entry in source.entries)
    return Report(sorted({fault for fault in faults if fault.file in names}), len(files), spellings)


def _is_one_language(root: Path, files: list[Path], bundled: list[Path]) -> bool:
    named = root.name in {path.parent.name for path in bundled} or any(map(loader.is_settings, files))
    return named and all(path.parent == root for path in files)


def _copied_languages(own: list[Path], bundled: list[Path]) -> set[str]:
    """The languages that a folder holds whole, as a checkout does. They stand in for the bundled ones."""
    codes = {path.parent.name for path in own if loader.is_settings(path)}

    def spellings(files: list[Path]) -> set[tuple[str, str]]:
        entries = loader.load_layers([[path for path in files if path.parent.name in codes]]).entries
        return {(entry.language, entry.spelling) for entry in entries}

    if set(own) <= set(bundled):
        return codes
    theirs = spellings(bundled)
    whole, repeated = (Counter(code for code, _ in found) for found in (theirs, theirs & spellings(own)))
    return {code for code in repeated if 2 * repeated[code] > whole[code]}


def _script(sign: str) -> str:
    """Vowel signs have a script too, and one from a neighbouring script is easy to miss."""
    script = unicodedata.name(sign, "Unnamed").split()[0].title()
    return script if unicodedata.category(sign)[0] in "LM" and script != "Combining" else ""


def _settings(source: Source) -> Iterator[Fault]:
    for path in source.settings_files:
        document = Document(path, [])
        for name, node in document.pairs(document.root):
            for item in document.texts(node) if name.value in ("script", "borrows") else ():
                known = _scripts() if name.value == "script" else source.languages.keys()
                if (item.value.title() if name.value == "script" else item.value) not in known:
                    problem = f"unknown {'script' if name.value == 'script' else 'language'} {item.value!r}"
                    yield Fault(str(path), item.start_mark.line + 1, problem, did_you_mean(item.value, known))


def _scripts() -> set[str]:
    return {_script(chr(code)) for code in range(0xAC01)} - {""}


def _idle_removals(source: Source) -> Iterator[Fault]:
    for entry in source.idle_removals:
        listed = [one for one in source.entries if one.column != "remove"]
        advice = did_you_mean(entry.spelling, (one.spelling for one in listed if one.meaning == entry.meaning), "")
        if other := next((one for one in listed if one.spelling.lower() == entry.spelling.lower()), None):
            advice = f"It is under {other.meaning} in {other.language}."
        problem = f"cannot remove {entry.spelling!r}, which is not under {entry.meaning} in {entry.language}"
        yield Fault(entry.file, entry.line, problem, advice or "Delete it.")


def _wrong_scripts(source: Source) -> Iterator[Fault]:
    scripts = _scripts()
    for entry in source.entries:
        home = source.languages.get(entry.language, {}).get("script", "")
        found = Counter(filter(None, map(_script, entry.spelling)))
        if home not in scripts or not found or entry.column == "remove":
            continue
        latin = entry.column == "roman" or (entry.column == "weak" and found["Latin"] > found[home])
        wanted = "Latin" if latin else home
        if sign := next((sign for sign in entry.spelling if _script(sign) not in ("", wanted)), None):
            advice = f"Type it again in {wanted} letters."
            if len(found) == 1:
                column = {"Latin": "`roman`", home: "`native` or `hybrid`"}.get(_script(sign))
                advice = f"Move it to {column or 'the folder of its own language'}."
            problem = f"{entry.spelling!r} has {unicodedata.name(sign, 'a letter')}, from the wrong script"
            yield Fault(entry.file, entry.line, problem, advice)


def _groups(entries: Iterable[Entry], key: Callable[[Entry], Hashable]) -> list[list[Entry]]:
    groups: dict[Hashable, list[Entry]] = {}
    for entry in entries:
        groups.setdefault(key(entry), []).append(entry)
    return [group for group in groups.values() if len(group) > 1]


def _duplicates(source: Source) -> Iterator[Fault]:
    for first, *others in _groups(source.entries, lambda one: (one.language, one.meaning, sounds(one.spelling))):
        for entry in others:
            advice = "Delete one."
            if (entry.column == "weak") != (first.column == "weak"):
                advice = "Delete one, or list a bundled spelling under `remove` too."
            problem = f"{entry.spelling!r} is a duplicate of {first.spelling!r} ({ordinary.place(first)})"
            yield Fault(entry.file, entry.line, problem, advice)


def _clashes(source: Source) -> Iterator[Fault]:
    def folded(entry: Entry) -> tuple[str, ...]:
        return tuple(map(normaliser.fold, sounds(entry.spelling)))

    def is_folded(entry: Entry) -> bool:
        language = source.languages.get(entry.language, {})
        return "script" in language and entry.column != "weak" and compiler.is_folded(entry, language)

    for group in _groups(source.entries, folded):
        spelt = {entry: sounds(entry.spelling) for entry in group}
        leads: dict[tuple[str, ...], set[meanings.Sense]] = {}
        for entry in group:
            leads.setdefault(spelt[entry], set()).add(meanings.senses(entry.meaning)[0])
        # One entry stands for each spelling of each meaning, so that a long list of duplicates stays quick.
        distinct = {(spelt[entry], entry.meaning, is_folded(entry)): entry for entry in group}.values()
        blamed = set()
        for first, entry in combinations(distinct, 2):
            if spelt[first] == spelt[entry]:
                clash, how, advice = _two_values(first, entry), "", "A spelling has one value of a kind: delete one."
            else:
                apart = compiler.is_time(first) and compiler.is_time(entry)
                apart = apart and leads[spelt[first]].isdisjoint(leads[spelt[entry]])
                clash = is_folded(first) and is_folded(entry) and (apart or _two_values(first, entry))
                how, advice = " after folding", "Delete one or, if both are right, move the rarer to `weak`."
            if clash and entry not in blamed:
                blamed.add(entry)
                other = f"{first.spelling!r} ({first.meaning}, {ordinary.place(first)})"
                problem = f"{entry.spelling!r} ({entry.meaning}) clashes{how} with {other}"
                yield Fault(entry.file, entry.line, problem, advice)


def _two_values(first: Entry, second: Entry) -> bool:
    pairs = zip(meanings.senses(first.meaning), meanings.senses(second.meaning), strict=False)
    return any(kind == other_kind and value != other for (kind, value), (other_kind, other) in pairs)
