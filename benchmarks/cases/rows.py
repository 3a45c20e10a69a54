"""Reads the JSON Lines format that docs/accuracy.md describes."""

import json
from collections.abc import Collection
from pathlib import Path
from typing import Any

from benchmarks.cases.case import CHANNELS, DEFAULT_NOW, ENTITIES, SPEAKERS, TASKS, Case, expected_time, local
from timewords.lexicon.document import Fault

_ADVICE = "See docs/accuracy.md for the fields."


def read(path: Path, faults: list[Fault]) -> list[Case]:
    names = path.stem.split(".")
    if len(names) != 3 or names[0] not in TASKS:
        advice = f"The tasks are {', '.join(TASKS)}."
        faults.append(Fault(str(path), 1, "the name is not TASK.SOURCE.VARIETY.jsonl", advice))
        return []
    task, source, variety = names
    cases = []
    for number, line in enumerate(path.read_bytes().splitlines(), 1):
        try:
            if text := line.decode("utf-8-sig").strip():
                case = _case(task, json.loads(text))
                cases.append(case._replace(source=source, collection=source, variety=variety, place=f"{path}:{number}"))
        except (UnicodeDecodeError, json.JSONDecodeError) as error:
            faults.append(Fault(str(path), number, f"not JSON: {error}", "Save one object a line, as UTF-8."))
            break
        except KeyError as error:
            faults.append(Fault(str(path), number, f"the row has no {error}", _ADVICE))
        except (ValueError, TypeError, AttributeError) as error:
            faults.append(Fault(str(path), number, f"cannot read the row: {error}", _ADVICE))
    return cases


def _case(task: str, row: dict[str, Any]) -> Case:
    now = local(row["now"]) if "now" in row or task in ("due", "guard", "calls") else DEFAULT_NOW
    is_phrase = task in ("spans", "due", "channel")
    text = _text(row["text"] if is_phrase else row["when"] if task == "guard" else "")
    turns = () if is_phrase else tuple(map(_turn, row["turns"]))
    return Case(task, _expect(task, row), text, turns, now, str(row.get("kind", "")))


def _turn(turn: dict[str, Any]) -> tuple[str, str]:
    return _one_of(SPEAKERS, turn["speaker"]), _text(turn["promise"] if "promise" in turn else turn["text"])


def _expect(task: str, row: dict[str, Any]) -> object:
    match task:
        case "spans":
            return tuple(_span(int(start), int(end), row["text"]) for start, end in row["spans"])
        case "due":
            return tuple(map(expected_time, [row["due"]] if isinstance(row["due"], str) else row["due"] or ()))
        case "guard":
            return _one_of(("booked", "refused"), row["expect"]) == "booked"
        case "channel":
            return _one_of(CHANNELS, row["channel"])
        case "entity":
            heard = [(_one_of(ENTITIES, one["entity"]), _text(one["value"])) for one in row["heard"]]
            return heard, list(row["confirmed"])
        case _:
            follow_ups = [(_one_of(CHANNELS, one["channel"]), expected_time(one["due"])) for one in row["follow_ups"]]
            return follow_ups, int(row["unbooked"])


def _span(start: int, end: int, text: str) -> tuple[int, int]:
    if not 0 <= start < end <= len(text):
        raise ValueError(f"the span [{start}, {end}] is outside the text")
    return start, end


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError(f"{value!r} is not text")
    return value


def _one_of(names: Collection[str], name: str) -> str:
    if name not in names:
        raise ValueError(f"{name!r} is not one of {', '.join(names)}")
    return name
