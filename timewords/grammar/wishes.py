"""What a line asks for, once its corrections are applied."""

from collections.abc import Iterable, Sequence

from timewords.grammar import stance
from timewords.grammar.merging import corrected
from timewords.grammar.parser import Expression
from timewords.grammar.readings import Day, Reading
from timewords.grammar.rules import Doubt
from timewords.grammar.stance import Stance
from timewords.lexicon.tokens import Token, kinds_in

Option = tuple[Reading, ...]  # One time that was put forward, in each of its readings.
MOST_OPTIONS = 12


def is_dated(expression: Expression) -> bool:
    return expression.doubt is not Doubt.LATENT and expression.readings[0].is_datable


def settle(expressions: Sequence[Expression], tokens: Sequence[Token]) -> list[Option]:
    """The wanted times that still stand at the end of the line: one, or a choice."""
    options: list[Option] = []
    context = Reading()  # The day of `not tomorrow morning` carries over to a following `at three`.
    previous: Expression | None = None
    asked = False
    for expression in filter(is_dated, expressions):
        option = tuple(reading for reading in expression.readings if reading.is_datable)
        first = option[0]
        if expression.stance is Stance.EXCLUDED:
            if first.day and (first.clock or first.part) and not first.day.until:
                is_point = first.clock and not first.clock.bound and not first.clock.until
                context = Reading(first.day._replace(bound=None), first.part if is_point else None)
            options = [kept for kept in (without(one, first) for one in options) if kept]
        if expression.stance is not Stance.WANTED:
            continue
        if not options:
            options = [applied(context, option) if context.day and not first.day else option]
        elif previous and is_choice(tokens[previous.stop : expression.start]):
            options = with_option(options, option)
        elif (
            not asked
            and first.day
            and not expression.is_remark
            and options[0][0].day != first.day
            and previous
            and previous.predicate & stance.STATE
            and (options[0][0].day or previous.readings[0].same)
        ):
            options = [option]  # What was only remarked on, of another day, lends nothing.
        elif expression.is_now and not kinds_in(tokens[previous.stop if previous else 0 : expression.start]) & {
            "change",
            "no",
        }:
            continue  # Friday at five, and book it now.
        elif asked and (expression.is_remark or _is_aside(previous, expression, tokens)):
            options = [_filled(one, first) for one in options]
        else:
            options = list(dict.fromkeys(applied(one[0], option) for one in options))
        previous, asked = expression, asked or not expression.is_remark
    return options


def _is_aside(previous: Expression | None, expression: Expression, tokens: Sequence[Token]) -> bool:
    """After `call at one`, `at ten I will be in the bank` only explains."""
    if not previous or not previous.predicate & stance.WANT or expression.predicate & ~stance.STATE != stance.WILL:
        return False
    return not kinds_in(tokens[previous.stop : expression.start]) & {"change", "no"}


def is_choice(gap: Sequence[Token]) -> bool:
    kinds = kinds_in(gap[:8])
    return len(gap) <= 8 and "or" in kinds and "change" not in kinds


def applied(old: Reading, option: Iterable[Reading]) -> Option:
    return tuple(dict.fromkeys(corrected(old, reading) for reading in option))


def with_option(options: list[Option], option: Option) -> list[Option]:
    """Options share what one of them leaves out: `tomorrow at 10 or 4`, `Monday or Tuesday at 5`."""
    new, last = option[0], options[-1][0]
    if new.day and (new.clock or new.part) and not last.delay:
        options = [_filled(one, new) for one in options]
    if not new.day and not new.delay:
        option = applied(last._replace(clock=None) if new.part else last, option)
    return [*options, option][:MOST_OPTIONS]


def _filled(option: Option, other: Reading) -> Option:
    def fill(reading: Reading) -> Reading:
        if reading.delay:
            return reading
        timed = reading if reading.clock or reading.part else other
        return Reading(reading.day or other.day, timed.part, timed.clock, zone=reading.zone or other.zone)

    return tuple(map(fill, option))


def without(option: Option, unwanted: Reading) -> Option:
    """An option, less the slots that the speaker has just taken back."""
    reading = option[0]
    if unwanted.day and unwanted.day != reading.day:
        return option
    if unwanted.clock or unwanted.part:
        same = unwanted.clock == reading.clock if unwanted.clock else unwanted.part == reading.part
        reading = reading._replace(clock=None, part=reading.part if unwanted.clock else None) if same else reading
    elif unwanted.day:
        reading = reading._replace(day=None)
    if reading is option[0]:
        return option
    return (reading,) if reading.is_datable else ()


def exclusions(expressions: Sequence[Expression], week: int | None = None) -> list[Reading]:
    """The times that the line rules out. One with no day of its own is on the day that was just wanted."""
    found, day = [], None
    for expression in expressions:
        if expression.stance is Stance.WANTED and (run := expression.readings[0].day) and run.weekday is None:
            week = week if run.weeks is None else run.weeks
    for expression in filter(is_dated, expressions):
        reading = expression.readings[0]
        if expression.stance is Stance.EXCLUDED:
            if week and reading.day and reading.day == Day(weekday=reading.day.weekday):
                reading = reading._replace(day=reading.day._replace(weeks=week))  # Next week, but not Tuesday.
            found.append(reading if reading.day or reading.delay else reading._replace(day=day))
        elif expression.stance is Stance.WANTED:
            day = reading.day or day
    return found[-MOST_OPTIONS:]
