"""Reads the YAML format that corpora/README.md describes."""

import re
from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import Any, TypeVar

import yaml

from benchmarks.cases.case import CHANNELS, DEFAULT_NOW, ENTITIES, SPEAKERS, Case, expected_time, local
from timewords.lexicon.document import Document, Fault, did_you_mean

FORMAT = "1"
_TIMES = "Write 2026-09-17T17:00, a date, a clock time, or two instants as a/b."

T = TypeVar("T")
Fields = dict[str, Any]
Found = Iterator[tuple[Any, Case]]  # Each case, with the node that gives it its line.


def read(path: Path, faults: list[Fault]) -> list[Case]:
    before = len(faults)
    file = _File(path, faults)
    if file.root is None:
        if len(faults) == before:
            faults.append(Fault(str(path), 1, "the file is empty", "Start it with `format: 1`."))
        return []
    sections = {
        "spans": file.spans,
        "quiet": file.spans,
        "due": file.due,
        "channel": file.channel,
        "guard": file.guard,
        "entity": file.entity,
        "calls": file.calls,
    }
    if not (top := file.fields(file.root, ("format", "variety"), ("now", *sections))):
        return []
    if file.text(top["format"]) != FORMAT:
        file.fault(top["format"], f"format {file.text(top['format'])!r} is not {FORMAT}", "Update the checkout.")
    file.now = file.moment(top)
    names: Fields = {"collection": path.absolute().parent.name, "variety": file.text(top["variety"])}
    cases = []
    for name, section in sections.items():
        for item in file.items(top.get(name)):
            for node, case in section(item):
                if case.task == "spans" and bool(case.expect) == (name == "quiet"):
                    file.fault(node, f"this does not belong under {name}", "Only `spans` marks times, as <kal>.")
                cases.append(case._replace(place=f"{path}:{node.start_mark.line + 1}", **names))
    return cases


class _File(Document):
    now = DEFAULT_NOW

    def spans(self, item: Any) -> Found:
        for node in self.texts(item):
            text, spans = "", []
            for at, piece in enumerate(re.split(r"<([^<>]+)>", node.value)):
                spans += [(len(text), len(text + piece))] if at % 2 else []
                text += piece
            if "<" in text or ">" in text:
                self.fault(node, "a < or > has no partner", "Mark each time as <kal>.")
            yield node, Case("spans", tuple(spans), text, now=self.now)

    def due(self, item: Any) -> Found:
        if fields := self.case_fields(item, "expect", "say"):
            is_fallback = self.text(fields["expect"]) == "fallback"
            times = [] if is_fallback else self.values(fields["expect"], expected_time, f"{_TIMES} Or write fallback.")
            if not self.text(fields["expect"]):
                self.fault(fields["expect"], "no time is expected", "Give one, or write fallback.")
            yield from self.phrases(self.case("due", tuple(times), fields), fields)

    def channel(self, item: Any) -> Found:
        if fields := self.case_fields(item, "expect", "say"):
            if (name := self.text(fields["expect"])) not in CHANNELS:
                self.fault(fields["expect"], f"unknown channel {name!r}", did_you_mean(name, CHANNELS))
            yield from self.phrases(self.case("channel", name, fields), fields)

    def guard(self, item: Any) -> Found:
        if fields := self.case_fields(item, "turns", optional=("booked", "refused")):
            case = self.case("guard", None, fields)
            whens = [(one, key) for key in ("booked", "refused") if key in fields for one in self.texts(fields[key])]
            if not whens:
                self.fault(item, "the dialogue tries no time", "Add `booked:` or `refused:`.")
            for node, key in whens:
                yield node, case._replace(text=node.value, expect=key == "booked")

    def entity(self, item: Any) -> Found:
        if fields := self.case_fields(item, "turns", "heard", "confirmed"):
            heard = self.values(fields["heard"], _named(ENTITIES, str), "Write phone, email or code, then the value.")
            confirmed = self.values(fields["confirmed"], _truth, "Write true or false.")
            yield item, self.case("entity", (heard, confirmed), fields)

    def calls(self, item: Any) -> Found:
        if fields := self.case_fields(item, "turns", "follow_ups", "unbooked"):
            advice = f"Start with phone or task. {_TIMES}"
            follow_ups = self.values(fields["follow_ups"], _named(CHANNELS, expected_time), advice)
            unbooked = sum(self.values(fields["unbooked"], int, "Write a whole number."))
            yield item, self.case("calls", (follow_ups, unbooked), fields)

    def phrases(self, case: Case, fields: Fields) -> Found:
        return ((node, case._replace(text=node.value)) for node in self.texts(fields["say"]))

    def case(self, task: str, expect: Any, fields: Fields) -> Case:
        turns = [turn for item in self.items(fields.get("turns")) for turn in self.turns(item)]
        kind = self.text(fields["kind"]) if "kind" in fields else ""
        return Case(task, expect, turns=tuple(turns), now=self.moment(fields), kind=kind)

    def turns(self, item: Any) -> Iterator[tuple[str, str]]:
        for speaker, words in self.pairs(item, SPEAKERS):
            if not isinstance(words, yaml.ScalarNode):
                self.fault(words, "a turn must be text", "Put it in quotes.")
            else:
                yield speaker.value, words.value

    def moment(self, fields: Fields) -> Any:
        given = self.values(fields["now"], local, "Write it as 2026-09-16T14:20.") if "now" in fields else []
        return given[0] if given else self.now

    def case_fields(self, item: Any, *required: str, optional: Collection[str] = ()) -> Fields:
        return self.fields(item, required, (*optional, "now", "kind"))

    def fields(self, node: Any, required: Collection[str], optional: Collection[str]) -> Fields:
        """A mapping's values, or none of them if one that is required is missing."""
        before = len(self.faults)
        fields = {key.value: value for key, value in self.pairs(node, [*required, *optional])}
        missing = [key for key in required if key not in fields or fields[key].value == ""]
        if missing and len(self.faults) == before:  # Otherwise it is most likely the misspelt key just reported.
            self.fault(node, f"no {' or '.join(missing)} is given", "See corpora/README.md for the layout.")
        return {} if missing else fields

    def items(self, node: Any) -> list[Any]:
        if isinstance(node, yaml.SequenceNode):
            return list(node.value)
        if node is not None and node.value != "":
            self.fault(node, "expected a list", "Start each item with `- `.")
        return []

    def values(self, node: Any, parse: Callable[[str], T], advice: str) -> list[T]:
        found = []
        for item in self.texts(node):
            try:
                found.append(parse(item.value))
            except ValueError:
                self.fault(item, f"cannot read {item.value!r}", advice)
        return found


def _named(names: Collection[str], parse: Callable[[str], str]) -> Callable[[str], tuple[str, str]]:
    """A reader of `NAME VALUE`."""

    def pair(text: str) -> tuple[str, str]:
        name, value = text.split(maxsplit=1)
        if name not in names:
            raise ValueError(name)
        return name, parse(value)

    return pair


def _truth(text: str) -> bool:
    return bool(("false", "true").index(text.lower()))
