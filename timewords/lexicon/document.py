"""Reads YAML as text, lists and mappings that know their line. `no` stays "no" and `10:30` stays "10:30"."""

import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from rapidfuzz import fuzz, process

from timewords import limits
from timewords.errors import LexiconError

_MOST_FAULTS = 1_000


class Fault(NamedTuple):
    file: str
    line: int
    problem: str
    advice: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.problem}. {self.advice}"


def did_you_mean(name: str, known: Iterable[str], otherwise: str = "See the lexicon reference.") -> str:
    nearest = process.extractOne(name[:100], sorted(known), scorer=fuzz.ratio, processor=str.lower, score_cutoff=50)
    return f"Did you mean {nearest[0]!r}?" if nearest else otherwise


class Document:
    """One file. Whatever has the wrong shape is skipped and added to `faults`, so that one run reports them all."""

    def __init__(self, path: Path, faults: list[Fault]) -> None:
        self.file = str(path)
        self.faults = faults
        self.root: yaml.Node | None = None
        try:
            content = path.read_bytes()
            if self._is_flat(content):
                self.root = yaml.compose(content, yaml.CBaseLoader)
        except OSError as error:
            self.faults.append(Fault(self.file, 1, f"cannot be read: {error.strerror}", "Check its permissions."))
        except yaml.MarkedYAMLError as error:
            line = (error.context_mark or error.problem_mark or yaml.Mark("", 0, 0, 0, None, 0)).line + 1
            advice = "Close each bracket and quote, indent with spaces and not tabs, and quote what starts with a sign."
            self.faults.append(Fault(self.file, line, f"not YAML: {error.problem}", advice))
        except yaml.reader.ReaderError as error:
            line = content[: error.position].count(b"\n") + 1
            self.faults.append(Fault(self.file, line, f"not text: {error.reason}", "Save the file as UTF-8."))

    def _is_flat(self, content: bytes) -> bool:
        depth = 0
        for event in yaml.parse(content, yaml.CBaseLoader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if isinstance(event, yaml.AliasEvent):
                self.fault(event, "aliases are not allowed", "Write the value out.")
                return False
            if depth > limits.YAML_DEPTH:
                self.fault(event, f"nested more than {limits.YAML_DEPTH} deep", "Check brackets and indents.")
                return False
        return True

    def fault(self, node: Any, problem: str, advice: str) -> None:
        self.faults.append(Fault(self.file, node.start_mark.line + 1, problem, advice))
        if len(self.faults) > _MOST_FAULTS:
            raise LexiconError(f"{self.faults[0]}\nStopped after {_MOST_FAULTS:,} faults. Is this a lexicon?")

    def pairs(self, node: Any, known: Iterable[str] | None = None) -> Iterator[tuple[yaml.ScalarNode, Any]]:
        if node is None or node.value == "":
            return
        if not isinstance(node, yaml.MappingNode):
            self.fault(node, "expected `key: value` lines", "See the lexicon reference for the layout.")
            return
        seen: dict[str, int] = {}
        for name, value in node.value:
            if not isinstance(name, yaml.ScalarNode):
                self.fault(name, "a key must be text", "Remove its brackets.")
            elif known is not None and name.value not in known:
                advice = did_you_mean(name.value, known, f"Use one of: {', '.join(known)}.")
                self.fault(name, f"unknown key {name.value!r}", advice)
            else:
                if first := seen.get(name.value):
                    self.fault(name, f"duplicate key {name.value!r}", f"Merge it with the one on line {first}.")
                seen.setdefault(name.value, name.start_mark.line + 1)
                yield name, value

    def texts(self, node: Any) -> Iterator[yaml.ScalarNode]:
        """The items of a list. One value needs no brackets."""
        for item in node.value if isinstance(node, yaml.SequenceNode) else [node]:
            if not isinstance(item, yaml.ScalarNode):
                self.fault(item, "expected text", "Put the value in quotes.")
            elif item.value:
                yield item

    def text(self, node: Any) -> str:
        return unicodedata.normalize("NFC", " ".join(item.value for item in self.texts(node)))
