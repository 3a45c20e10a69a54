"""Whole phrases: neighbours merged, ranges, and what markers do to them."""

from collections.abc import Callable

from timewords.grammar.clocks import HOUR, Hour, at, clock_of
from timewords.grammar.days import on
from timewords.grammar.lengths import counted_from_now
from timewords.grammar.merging import merged, merged_days
from timewords.grammar.readings import Bound, Clock, Day, Length, Part, Reading, fits, within
from timewords.grammar.rules import Doubt, Rule, Rules

RULES = Rules()
rule = RULES.rule
_END = f"{HOUR}|ordinal|phrase"


@rule("phrase", "phrase after_X|from_X|X_after phrase")
def length_after(length: Reading, anchor: Reading) -> Reading | None:
    return _counted_from(anchor, length, 1)


@rule("phrase", "phrase before_X phrase")
def length_before(length: Reading, anchor: Reading) -> Reading | None:
    return _counted_from(anchor, length, -1)


def _counted_from(anchor: Reading, length: Reading, sign: int) -> Reading | None:
    if not length.length or length.clock or length.undated:
        return None
    amount = length.length[0].times(sign)
    if anchor.clock and amount.minutes:
        return anchor._replace(clock=anchor.clock._replace(minutes=(anchor.clock.minutes + int(amount.minutes)) % 1440))
    if anchor.day and not amount.minutes and not anchor.day.plus:
        return anchor._replace(day=anchor.day._replace(plus=amount))
    return anchor if anchor.undated == "event" else None


@rule("phrase", "phrase after_X the? phrase")
def weekday_after_date(nth: Reading, anchor: Reading) -> Reading | None:
    """The first Monday after 15 August."""
    day, start = nth.day, anchor.day
    if not day or not start or not start.date or day.weekday is None or day._replace(weekday=None, nth=None) != Day():
        return None
    return anchor._replace(day=start._replace(plus=Length(days=7 * ((day.nth or 1) - 1) + 1), onto=day.weekday))


@rule("phrase", "the? shift phrase")
def next_length(shift: str, reading: Reading) -> Reading | None:
    """The next two days; the last hour."""
    return counted_from_now(reading, -1 if shift == "last" else 1, "by") if shift != "this" else None


@rule("phrase", "every phrase")
def every_phrase(reading: Reading) -> Reading:
    return reading._replace(undated="recurrence")


@rule("phrase", "phrase of? the? phrase", "phrase in_X the? phrase")
def neighbours(first: Reading, second: Reading) -> Reading | None:
    return merged(first, second)


@rule("phrase", "phrase of? the? ordinal", "the? ordinal|number of phrase")
def date_in_month(first: Reading | int, second: Reading | int) -> Reading | None:
    reading, date = (first, second) if isinstance(first, Reading) else (second, first)
    assert isinstance(reading, Reading) and isinstance(date, int)
    in_month = reading.day and (reading.day.months is not None or reading.day.month)
    return merged(reading, dated) if in_month and (dated := on(date)) else None


@rule("phrase", f"between_X {_END} and|to {_END}", f"{_END} and|to? {_END} X_between")
def between(first: Hour | Reading, last: Hour | Reading) -> Reading | None:
    return _range(first, last)


@rule(
    "phrase",
    f"from_X? {_END} to phrase X_by|X_between?",
    f"from_X? phrase to {HOUR}|ordinal X_by|X_between?",
    f"from_X {HOUR}|ordinal to {HOUR}|ordinal",
    f"{HOUR} to {HOUR} X_by",
)
def from_to(first: Hour | Reading, last: Hour | Reading) -> Reading | None:
    return _range(first, last)


@rule("phrase", f"{HOUR} to {HOUR}", doubt=Doubt.LATENT)
def bare_range(first: Hour, last: Hour) -> Reading | None:
    start, end = clock_of(first), clock_of(last)
    return at(start._replace(until=end)) if start and end else None


@rule("phrase", "number-at_X phrase")
def rough_range(first: int, last: Reading) -> Reading | None:
    """`chaar paanch baje`: two hours in a row, with no word between."""
    if last.clock and not last.day and not last.part and 0 < (last.clock.minutes - first * 60) % 720 <= 120:
        return _range(first, last)
    return _range(first, last) if last.day and last.day.date and not last.day.month and 0 < last.day.date - first <= 2 else None


def _range(first: Hour | Reading, last: Hour | Reading) -> Reading | None:
    start, end = _like(first, last), _like(last, first)
    if not start or not end or start.undated or end.undated:
        return None
    if start.length and end.length and not (start.day or start.part or end.day or end.part):
        both = start.clock and end.clock and start.clock._replace(until=end.clock)
        return Reading(clock=both, length=(start.length[0], end.length[0]))
    if start.day and end.day and start.day != end.day:
        if start.day.until or start.clock or start.part:
            return None
        if end.day.plus and not end.day.bound and start.day.offset is not None and not start.day.plus:
            return start._replace(day=start.day._replace(plus=end.day.plus))  # kal se do din baad
        shared = Day(month=end.day.month, months=end.day.months, year=end.day.year)
        day = (merged_days(start.day, shared) if start.day.date else None) or start.day
        return end._replace(day=day._replace(until=end.day._replace(bound=None), bound=None))
    whole = Reading(start.day or end.day, zone=start.zone or end.zone)
    if start.clock and end.clock and not start.clock.until:
        until = Clock(within(end.clock, end.part.name), True) if end.part else end.clock
        return whole._replace(part=start.part, clock=start.clock._replace(until=until, bound=None))
    if start.part and end.part and not start.clock and not end.clock:
        return whole._replace(part=Part(start.part.name, until=end.part.name))
    if start.part and end.clock and not start.clock:
        return whole._replace(part=end.part, clock=end.clock._replace(bound="by"))
    return None


def _like(end: Hour | Reading, other: Hour | Reading) -> Reading | None:
    """A bare end of a range is the same sort of thing as the other end."""
    if isinstance(end, Reading):
        return end
    if isinstance(other, Reading) and not other.clock:
        return on(end) if other.day and other.day.date and not isinstance(end, Clock) else None
    if not isinstance(end, Clock) and not isinstance(other, Reading | Clock) and max(end, other) > 12:
        return on(end)
    reading = at(clock_of(end))
    if reading and isinstance(other, Reading) and other.length and not isinstance(end, Clock):
        return reading._replace(length=(other.length[0]._replace(minutes=end * 60), None))
    return reading


@rule("phrase", "at_X|on_X the? phrase", "phrase X_at|X_on")
def at_phrase(reading: Reading) -> Reading | None:
    if reading.undated == "event":
        return None
    return reading._replace(length=None) if reading.clock and reading.length else reading


@rule("phrase", "phrase X_ago")
def ago(reading: Reading) -> Reading | None:
    return None if reading.clock and (reading.day or reading.part) else counted_from_now(reading, -1)


@rule("phrase", "within_X the? phrase", "phrase X_within")
def within_length(reading: Reading) -> Reading | None:
    delay = counted_from_now(reading, bound="by")
    return delay if delay and not reading.clock else _or_delay(bounded(reading, "by"), delay)


@rule("phrase", "in_X around_X? phrase", "phrase X_in")
def in_length(reading: Reading) -> Reading | None:
    return None if reading.day or reading.part or reading.undated else counted_from_now(reading)


@rule("phrase", "after_X the? phrase", "phrase X_after")
def after_phrase(reading: Reading) -> Reading | None:
    delay = counted_from_now(reading)
    return delay if delay and not reading.clock else _or_delay(bounded(reading, "after"), delay)


def _or_delay(clock: Reading | None, delay: Reading | None) -> Reading | None:
    return clock._replace(delay=delay.delay) if clock and delay else clock


@rule("phrase", "before_X the? phrase", "phrase X_before")
def before_phrase(reading: Reading) -> Reading | None:
    return bounded(reading, "before") or counted_from_now(reading, bound="by")


@rule("phrase", "by_X the? phrase", "phrase X_by")
def by_phrase(reading: Reading) -> Reading | None:
    return bounded(reading, "by") or counted_from_now(reading, bound="by")


@rule("phrase", "from_X the? phrase", "phrase X_from")
def from_phrase(reading: Reading) -> Reading | None:
    if reading.undated == "event":
        return None
    return bounded(reading, "from") or (reading._replace(undated="duration") if reading.length else None)


def bounded(reading: Reading | None, bound: Bound) -> Reading | None:
    """The bound falls on the finest slot. `By` takes in the days before, too."""
    if not reading:
        return None
    day = reading.day
    if day and not day.until and (bound == "by" or not (reading.clock or reading.part)):
        day = day if day.plus and bound == "after" else day._replace(bound=bound)
    if reading.clock:
        clock = reading.clock if reading.clock.until else reading.clock._replace(bound=bound)
        return reading._replace(day=day, clock=clock, length=None)
    if reading.part:
        return reading._replace(day=day, part=reading.part._replace(bound=bound))
    return reading._replace(day=day) if day or reading.delay or reading.undated == "event" else None


@rule("phrase", "around_X phrase", "phrase X_around")
def around(reading: Reading) -> Reading:
    clock, delay = reading.clock, reading.delay
    return reading._replace(clock=clock and clock._replace(around=True), delay=delay and delay._replace(around=True))


@rule("phrase", "for_X the? phrase", "phrase X_for", supports=False)
def for_phrase(reading: Reading) -> Reading:
    """A length that something lasts is no delay."""
    if reading.length and not (reading.clock and (reading.day or reading.part)):
        return reading._replace(undated="duration", clock=None)
    return reading


@rule("phrase", "in_X the? phrase")
def in_phrase(reading: Reading) -> Reading | None:
    """A marker vouches for a weak word, but not for an event: `in May`."""
    return None if reading.undated else reading


@rule("phrase", "phrase X_in", "phrase time_word", supports=False)
def phrase_in(reading: Reading) -> Reading:
    return reading


@rule("phrase", "phrase comma phrase")
def across_comma(first: Reading, second: Reading) -> Reading | None:
    named_twice = first.day and second.day and first.day.weekday is not None and second.day.date
    named_twice = named_twice or first.day and second.day and second.day.weeks is not None
    return merged(first, second) if named_twice or second.clock and not second.day and not second.part else None


BARE_RULES = Rules()
rule = BARE_RULES.rule


@rule("labelled", "at_X number >word")
def street_number(number: int) -> bool | None:
    return True if number > 24 else None


@rule("phrase", f"at_X {HOUR} >word", doubt=Doubt.TENTATIVE, supports=False)
def at_number_then_word(hour: Hour) -> Reading | None:
    return at(clock_of(hour))


@rule("phrase", f"at_X around_X? {HOUR}")
def at_number(hour: Hour) -> Reading | None:
    return at(clock_of(hour, compact=True))


@rule("phrase", f"{HOUR} X_at!", supports=False)
def number_at(hour: Hour) -> Reading | None:
    clock = clock_of(hour)
    return (
        at(clock)
        if clock and (not clock.fixed or isinstance(hour, Clock))
        else on(hour)
        if isinstance(hour, int)
        else None
    )


@rule("phrase", "on_X the? ordinal", "ordinal X_on|X_at")
def on_ordinal(date: int) -> Reading | None:
    return on(date)


@rule("phrase", "on_X the? number >end", "number X_on", supports=False)
def on_number(date: int) -> Reading | None:
    return on(date)


def _bare_bound(bound: Bound) -> list[Rule]:
    def hour(number: Hour) -> Reading | None:
        clock = clock_of(number)
        is_date = isinstance(number, int) and number > 12
        return bounded(on(number) if is_date and isinstance(number, int) else at(clock), bound)

    def date(number: int) -> Reading | None:
        return bounded(on(number), bound)

    def meal(name: str) -> Reading | None:
        return bounded(Reading(None, Part(name)), bound)

    def named(what: str, build: Callable[..., Reading | None], doubt: Doubt, *patterns: str) -> Rule:
        return Rule(f"{bound}_{what}", "phrase", patterns, build, doubt, True)

    first, last = f"{bound}_X", f"X_{bound}"
    unsure = Doubt.LATENT if bound == "from" else Doubt.NONE
    return [
        named("number_then_word", hour, max(unsure, Doubt.TENTATIVE), f"{first} {HOUR} >word")._replace(supports=False),
        named("number", hour, unsure, f"{first} {HOUR}", f"{HOUR} {last}"),
        named("ordinal", date, Doubt.NONE, f"{first} the? ordinal", f"ordinal {last}"),
        named("meal", meal, Doubt.NONE, f"{first} meal", f"meal {last}"),
    ]


BARE_RULES.extend(_bare_bound("after") + _bare_bound("before") + _bare_bound("by") + _bare_bound("from"))


@rule("phrase", f"around_X {HOUR} >word", doubt=Doubt.LATENT)
def around_number_then_word(hour: Hour) -> Reading | None:
    return _around(hour)


@rule("phrase", f"around_X {HOUR}", f"{HOUR} X_around", doubt=Doubt.TENTATIVE, supports=False)
def around_number(hour: Hour) -> Reading | None:
    return _around(hour)


def _around(hour: Hour) -> Reading | None:
    clock = clock_of(hour, compact=isinstance(hour, int) and hour % 100 in (15, 30, 45))
    return at(clock._replace(around=True)) if clock and (not clock.fixed or isinstance(hour, Clock)) else None


@rule("phrase", "at_X|around_X meal", "meal X_around")
def at_meal(name: str) -> Reading:
    return Reading(None, Part(name))


@rule("phrase", f"phrase of? {HOUR}")
def part_then_number(reading: Reading, hour: Hour) -> Reading | None:
    return _in_part(reading, hour)


@rule("phrase", f"{HOUR} phrase")
def number_then_part(hour: Hour, reading: Reading) -> Reading | None:
    return _in_part(reading, hour)


def _in_part(reading: Reading, hour: Hour) -> Reading | None:
    clock = clock_of(hour, compact=True)
    if not clock or reading.clock:
        return None
    if reading.part and not reading.part.bound:
        spelled_out = isinstance(hour, Clock) or hour % 1
        return reading._replace(clock=clock) if spelled_out or fits(clock, reading.part.name, 60) else None
    return reading._replace(clock=clock) if (reading.day and isinstance(hour, Clock)) or reading.zone else None


@rule("phrase", f"phrase {HOUR} >end|or|comma")
def day_then_number(reading: Reading, hour: Hour) -> Reading | None:
    day = reading.day
    if day and day.months is not None and not day.date and isinstance(hour, int):
        return (dated := on(hour)) and merged(reading, dated)
    clock = clock_of(hour)
    return reading._replace(clock=clock) if day and clock and not clock.fixed and not reading.clock else None


@rule("phrase", "hm >end|comma|or|and", doubt=Doubt.TENTATIVE)
def hour_and_minute_alone(clock: Clock) -> Reading | None:
    return at(clock) if clock.minutes % 5 == 0 and not clock.fixed else None


@rule("phrase", "the ordinal >end|comma|or|and|phrase|for_X|in_X|at_X|to|from_X", doubt=Doubt.TENTATIVE)
def the_ordinal(date: int) -> Reading | None:
    """`The first` and `the second` more often pick one of several."""
    return on(date) if date > 2 else None


@rule(
    "phrase",
    "for_X the ordinal >end|comma|and|phrase|for_X|in_X|at_X|to|from_X",
    "the ordinal >from_X|at_X",
    doubt=Doubt.TENTATIVE,
)
def for_the_ordinal(date: int) -> Reading | None:
    return on(date)


@rule("phrase", "ordinal >phrase", doubt=Doubt.LATENT)
def ordinal_then_time(date: int) -> Reading | None:
    return on(date)



