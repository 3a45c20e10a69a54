"""Puts the figures into docs/accuracy.md, with people's data apart from the project's own cases."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from benchmarks import command
from benchmarks.cases import ROOT
from benchmarks.cases.case import OWN
from benchmarks.figures import ALL, OVERALL, Figure
from benchmarks.systems import NAME

PAGE = ROOT / "docs" / "accuracy.md"
CHART = PAGE.with_suffix(".svg")
_SECTIONS = {
    "finding": ("recall", "false alarms"),
    "dating": ("right due", "right fallback"),
    "guard": ("false refusals", "false bookings"),
}


def write(found: Sequence[Figure], page: Path) -> None:
    public = [figure for figure in found if figure.source != OWN and figure.variety != ALL]
    for section, measures in _SECTIONS.items():
        command.fill(page, section, _beside_peers([figure for figure in public if figure.measure in measures]))
    command.fill(page, OWN, _by_variety([figure for figure in found if (figure.source, figure.system) == (OWN, NAME)]))


def _beside_peers(found: Sequence[Figure]) -> str:
    groups: dict[tuple[str, str, str, str], list[Figure]] = defaultdict(list)
    for figure in found:
        groups[figure.measure, figure.source, figure.variety, f"{figure.total:,}"].append(figure)
    names = dict.fromkeys(figure.system for figure in found)
    rows = [[*key, *map(str, group)] for key, group in groups.items()]
    return command.table(["Measure", "Source", "Variety", "Cases", *names], rows)


def _by_variety(found: Sequence[Figure]) -> str:
    groups: dict[str, dict[str, str]] = defaultdict(dict)
    for figure in found:
        count = f"{figure.part}/{figure.total}"
        groups[figure.measure][figure.variety] = f"{count}, {figure}" if figure.variety == ALL else count
    varieties = list(groups[OVERALL])
    rows = [[measure, *(group.get(variety, "") for variety in varieties)] for measure, group in groups.items()]
    return command.table(["Measure", *varieties], rows)
