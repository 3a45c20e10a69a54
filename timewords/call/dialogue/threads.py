"""Keeps a call's commitments apart: which one some words go on with, and what they make of its time."""

from collections.abc import Sequence
from datetime import datetime
from itertools import pairwise
from typing import NamedTuple

from timewords.call.dialogue.state import MOST_QUOTES, Wish
from timewords.call.turns import Quote, Turn
from timewords.dating import picking, resolver
from timewords.dating.line import Line
from timewords.dating.spans import Span
from timewords.grammar import stance, wishes
from timewords.grammar.expressions import Expression
from timewords.grammar.merging import merged
from timewords.grammar.readings import Reading
from timewords.grammar.wishes import Option
from timewords.lexicon.tokens import Token, kinds_in
from timewords.routing import clauses
from timewords.routing.clauses import Clause
from timewords.routing.commitments import Topic, topic_of

_MOST_WORDS = 40
_SUBJECT_REACH = 6
_CORRECTING = frozenset({"change", "no", "move"})


class Part(NamedTuple):
    """The stretch of a turn that is about one commitment."""

    clause: Clause
    topic: Topic
    expressions: list[Expression]
    corrects: bool
    is_further: bool  # Whether it was brought in with `also`.
    place: int = 0  # Among the turn's parts.
    is_remark: bool = False


def parts(turn: Turn, expressions: list[Expression]) -> list[Part]:
    line = turn.parsed
    corrects = not turn.kinds.isdisjoint(_CORRECTING)
    whole = Clause(0, len(line.tokens))
    is_choice = "or" in turn.kinds and any(
        wishes.is_choice(line.tokens[one.stop : other.start]) for one, other in pairwise(expressions)
    )
    if "act" not in turn.kinds or is_choice or sum("act" in token.kinds for token in line.tokens) == 1:
        topic = topic_of(line, whole)
        is_further = ("also" in turn.kinds and _adds(line.tokens)) or _adds_another(turn, topic, expressions[0])
        is_remark = "whose" in turn.kinds and _is_remark(turn, topic, expressions)
        return [Part(whole, topic, expressions, corrects, is_further, 0, is_remark)]
    acting = [(clause, topic) for clause in clauses.split(line) if (topic := topic_of(line, clause)).act]
    stops = [clause.stop for clause, _ in acting[:-1]] + [whole.stop]
    found: list[Part] = []
    for (_, topic), start, stop in zip(acting, [0, *stops], stops, strict=False):
        kinds = [token.kinds for token in line.tokens[start:stop]]
        corrects = any(one & _CORRECTING for one in kinds)
        is_further = _adds(line.tokens[start:stop]) or (start > 0 and "and" in kinds[0] and not corrects)
        own = [one for one in expressions if start <= one.start < stop]
        found.append(Part(Clause(start, stop), topic, own, corrects, is_further, len(found)))
    return found


def _adds(tokens: Sequence[Token]) -> bool:
    return any("also" in token.kinds and ("yes" not in token.kinds or at) for at, token in enumerate(tokens))


def _adds_another(turn: Turn, topic: Topic, expression: Expression) -> bool:
    """`And my wife on Friday at 11.`"""
    reading = expression.readings[0]
    return "and" in turn.parsed.tokens[0].kinds and bool(topic.words and reading.day and reading.clock)


def _is_remark(turn: Turn, topic: Topic, expressions: Sequence[Expression]) -> bool:
    """`My flight is on Friday` tells of something that has a time of its own."""
    if turn.kinds & {"confirm", "time_word", "question_mark", "question", "yes", "no", "change"} or not topic.words:
        return False
    start = expressions[0].start
    subject = kinds_in(turn.parsed.tokens[max(start - _SUBJECT_REACH, 0) : start])
    return "whose" in subject and not any(one.predicate & ~stance.STATE for one in expressions)


def thread_for(known: Sequence[Wish], part: Part, act: str | None, said: Reading) -> Wish | None:
    """The commitment that the words go on with, or None if they start another."""
    if act == "call":
        known = [wish for wish in known if not wish.is_remark]
    if not known or (part.is_remark and known[-1].topic.act == "call"):
        return None
    current = known[-1]
    same_act = [wish for wish in known if wish.topic.act == act] if act else []
    if (
        part.is_further
        and not part.corrects
        and (act or (part.topic.words and (current.topic.act == "call" or (said.day and said.clock))))
    ):
        return current if current.topic.act in (act or current.topic.act, None) and _fills_gap(current, said) else None
    if not act or (act == "work" and not same_act and (part.corrects or current.topic.act != "call")):
        return _likest(known, part.topic)
    if same_act:
        return _likest(same_act, part.topic)
    if current.topic.act in (None, "work") or (not part.topic.act and _fills_gap(current, said)):
        return current
    is_call = "call" in (act, current.topic.act)
    return current if not is_call and (part.corrects or _fills_gap(current, said)) else None


def _fills_gap(wish: Wish, said: Reading) -> bool:
    return merged(wish.options[0][0], said) is not None


def _likest(known: Sequence[Wish], topic: Topic) -> Wish:
    """The latest that is about the same thing, or else the latest."""
    for wish in reversed(known) if len(known) > 1 else ():
        if wish.topic.is_like(topic):
            return wish
    return known[-1]


def continued(
    base: Wish | None, said: Sequence[Option], topic: Topic, part: Part, quotes: Sequence[Quote], line: Line
) -> Wish:
    """A commitment with these words applied, or a new one."""
    turn = quotes[0].turn
    if base is None:
        topic = Topic(None, topic.words) if part.is_remark and topic.act == "call" else topic
        name = f"{turn.first}.{part.place}"
        return Wish(name, topic, tuple(said), turn.at, tuple(quotes[-MOST_QUOTES:]), is_remark=part.is_remark)
    options = tuple(dict.fromkeys([one for option in said for one in _applied(base, option, turn.at, line)]))
    first, new = options[0][0], said[0][0]
    kept_day = first.day is not None and new.day is None
    kept_time = (first.clock or first.part) and not (new.clock or new.part)
    keeps = kept_day or kept_time or len(base.options) > 1
    words = base.topic.words | topic.words if len(base.topic.words) < _MOST_WORDS else base.topic.words
    return Wish(
        base.id,
        Topic(topic.act if topic.act not in (None, "work") else base.topic.act or topic.act, words),
        options[: wishes.MOST_OPTIONS],
        base.said_at if kept_day else turn.at,
        (*(base.quotes if keeps else ()), *quotes)[-MOST_QUOTES:],
        is_remark=base.is_remark and part.is_remark,
    )


def _applied(base: Wish, said: Option, now: datetime, line: Line) -> list[Option]:
    if len(base.options) == 1:
        return [wishes.applied(base.options[0][0], said)]
    # `The evening one` picks from a choice. Anything else keeps only what all the options share.
    tried = [(old, wishes.applied(old[0], said)) for old in base.options]
    if picked := [new for old, new in tried if overlap(spans_of([old], base.said_at, line), new, now, line)]:
        return picked
    firsts = [option[0] for option in base.options]
    shared = Reading._make(slots[0] if len(set(slots)) == 1 else None for slots in zip(*firsts, strict=True))
    return [wishes.applied(shared, said)]


def spans_of(options: Sequence[Option], said_at: datetime, line: Line) -> list[Span]:
    return [span for option in options for reading in option for span in resolver.spans(reading, said_at, line)]


def overlap(spans: Sequence[Span], option: Option, now: datetime, line: Line) -> bool:
    """Whether the option would fall due inside the spans."""
    picks = (picking.pick(span, now, line) for span in spans_of([option], now, line))
    return any(span.holds(pick.at) for pick in picks if pick for span in spans)
