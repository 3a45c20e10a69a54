"""`resolve` and `due_at`: dates what a text says."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache

from timewords import matcher
from timewords.dating import picking, resolver
from timewords.dating.line import DEFAULT_LINE, Line, checked
from timewords.dating.spans import Assumption, Span, Window
from timewords.errors import TimewordsError
from timewords.grammar import wishes
from timewords.grammar.expressions import Expression
from timewords.grammar.notation import LATENT
from timewords.grammar.parser import parse
from timewords.grammar.stance import EXCLUDED, PAST, WANTED
from timewords.lexicon import Lexicon, or_bundled
from timewords.mentions import Mention
from timewords.plain import Result
from timewords.records import maker

_NOTHING = "no time was said"


@dataclass(frozen=True, slots=True)
class Due(Result):
    """When a promise falls due. `suggestion` is the nearest open time, if `at` is outside the line's hours."""

    at: datetime
    window: Window
    fallback: bool
    assumptions: tuple[Assumption, ...]
    suggestion: datetime | None = None


_due = maker(Due)


def resolve(mention: Mention, *, now: datetime | None = None, line: Line = DEFAULT_LINE) -> list[Window]:
    """The windows that a mention may mean, likeliest first. A duration or an impossible date has none."""
    if not isinstance(mention, Mention):
        raise TimewordsError(f"resolve needs a Mention from find(), not {mention!r}")
    now, past = checked(line)._local(now), mention.stance is PAST
    datable = (reading for reading in mention.readings if reading.is_datable)
    spans = [span for reading in datable for span in resolver.spans(reading, now, line, past)]
    return [window for span in spans for window in span.windows(line._tz)]


def due_at(text: str, *, now: datetime | None = None, line: Line = DEFAULT_LINE, lexicon: Lexicon | None = None) -> Due:
    """The time that the text asks for or, with `fallback` set, the line's default time tomorrow."""
    now = checked(line)._local(now)
    lexicon = or_bundled(lexicon)
    words = matcher.look_up(text, lexicon)
    if not matcher.may_hold_time(words):
        return _fallback(_NOTHING, now, line, ())
    tokens = matcher.match(words, lexicon)
    if not (expressions := parse(tokens)):
        return _fallback(_NOTHING, now, line, ())
    excluded = _ruled_out(expressions, now, line)
    options = wishes.settle(expressions, tokens)
    for option in options:
        if excluded and wishes.has_lost_its_day(option, expressions):
            continue
        for reading in option:
            # A delay overrules what was ruled out before it, and yields to what is ruled out after it.
            binding = _ruled_out(_from_last_wanted(expressions), now, line) if excluded and reading.delay else excluded
            for span in resolver.spans(reading, now, line):
                if found := picking.pick(span, now, line, binding):
                    window, suggestion = span.window(found.day, line._tz), picking.nearest_open(found.at, now, line)
                    return _due(found.at, window, False, found.supplied, suggestion)
    cause = "the time is past, impossible or ruled out" if options else _why_unusable(expressions)
    return _fallback(cause, now, line, excluded)


def _ruled_out(expressions: Sequence[Expression], now: datetime, line: Line) -> list[Span]:
    for expression in expressions:
        if expression.stance is EXCLUDED:
            return [span for one in wishes.exclusions(expressions) for span in resolver.ruled_out(one, now, line)]
    return []


def _from_last_wanted(expressions: Sequence[Expression]) -> Sequence[Expression]:
    return expressions[max(place for place, one in enumerate(expressions) if wishes.wants_a_time([one])) :]


def _why_unusable(expressions: Sequence[Expression]) -> str:
    stances = {expression.stance for expression in expressions if expression.doubt is not LATENT}
    if WANTED in stances:
        return "the time cannot be dated"
    return f"only {' or '.join(sorted(stances))} times were said" if stances else _NOTHING


def _fallback(cause: str, now: datetime, line: Line, excluded: Sequence[Span]) -> Due:
    window = picking.fallback(now, line, excluded)
    return _due(window.start, window, True, _fallback_assumptions(cause))


@cache
def _fallback_assumptions(cause: str) -> tuple[Assumption, ...]:
    return (
        Assumption("day", f"{cause}, so it is the next day that is open and not ruled out"),
        Assumption("clock", f"{cause}, so it is the line's default time"),
    )
