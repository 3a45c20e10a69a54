"""`That day`, `the same time` and `this time tomorrow`: what the dialogue or the present fills in."""

from timewords.grammar.notation import Rules
from timewords.grammar.readings import NOW, Reading

RULES = Rules()
rule = RULES.rule


@rule("phrase", "same-now")
def the_same(which: str) -> Reading:
    return Reading(same=which)


@rule("phrase", "phrase X_on? now")
def at_the_same_time(reading: Reading) -> Reading | None:
    """`Isi waqt` is the same time after a later day, and else it is now."""
    day = reading.day
    is_one_day = day and reading == Reading(day) and (day.offset or day.weekday is not None or day.date)
    return reading._replace(same="time") if is_one_day else None


@rule("phrase", "now")
def this_instant() -> Reading:
    return NOW


@rule("phrase", "phrase at_X|X_on? shift time_word")
def day_at_this_time(reading: Reading, shift: str) -> Reading | None:
    return at_the_same_time(reading) if shift == "this" else None


@rule("phrase", "shift time_word phrase")
def this_time_tomorrow(shift: str, reading: Reading) -> Reading | None:
    """Before a weekday or a date, `this time` is `on this occasion`."""
    return day_at_this_time(reading, shift) if reading.day and reading.day.offset else None
