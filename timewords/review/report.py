"""One self-contained HTML page."""

from collections.abc import Iterator
from importlib.resources import files
from itertools import groupby
from typing import Any

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup
from spacy import displacy

from timewords.lexicon import Lexicon
from timewords.mentions import find
from timewords.review import wording
from timewords.review.batch import Outcome
from timewords.review.totals import Totals

# These keep the page small enough to open, and memory flat.
MOST_FLAGGED, MOST_CLEAN, MOST_ERRORS = 500, 100, 500
_MARK = '<mark class="{label}" title="{label}">{text}</mark>'


class Report:
    def __init__(self, lexicon: Lexicon | None = None) -> None:
        self._lexicon = lexicon
        self._flagged: list[Outcome] = []
        self._clean: list[Outcome] = []
        self._errors: list[Outcome] = []

    def add(self, outcome: Outcome) -> None:
        kept, most = (self._flagged, MOST_FLAGGED) if outcome.needs_attention else (self._clean, MOST_CLEAN)
        if outcome.review is None:
            kept, most = self._errors, MOST_ERRORS
        if len(kept) < most:
            kept.append(outcome)

    def html(self, totals: Totals) -> str:
        pages = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
        pages.filters.update(why=wording.why, codes=wording.codes, asked=wording.asked, moment=wording.moment)
        pages.filters.update(stretches=self._stretches)
        folder = files(__package__)
        page = pages.from_string(folder.joinpath("report.html.jinja").read_text("utf-8"))
        style = Markup(folder.joinpath("report.css").read_text("utf-8"))
        calls = [*self._flagged, *self._clean]
        return page.render(totals=totals.to_dict(), calls=calls, errors=self._errors, style=style)

    def _stretches(self, call: dict[str, Any]) -> Iterator[tuple[list[dict[str, Any]], list[dict[str, Any]]]]:
        """Runs of lines, each with the verdicts that came at its end."""
        evidence = [one for verdict in call["verdicts"] for one in verdict["evidence"]]
        lines = [{**line, "html": self._highlighted(line, evidence)} for line in call["lines"]]
        done = 0
        for last, verdicts in groupby(call["verdicts"], lambda verdict: verdict["line"]):
            yield lines[done:last], list(verdicts)
            done = last
        if lines[done:]:
            yield lines[done:], []

    def _highlighted(self, line: dict[str, Any], evidence: list[dict[str, Any]]) -> Markup:
        spans = [(one.start, one.end, one.stance.value) for one in find(line["text"], lexicon=self._lexicon)]
        # A yes, or a bare number, is evidence without being a time phrase.
        for one in evidence:
            if one["line"] == line["line"] and all(one["end"] <= at or end <= one["start"] for at, end, _ in spans):
                spans.append((one["start"], one["end"], "evidence"))
        marks = [{"start": start, "end": end, "label": label} for start, end, label in sorted(spans)]
        marked = {"text": line["text"], "ents": marks}
        # displaCy escapes the text, and the labels are ours.
        return Markup(displacy.render(marked, "ent", manual=True, jupyter=False, options={"template": _MARK}))
