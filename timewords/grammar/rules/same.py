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
    """`Isi waqt` is the same time after some other day."""
    day = reading.day
    is_other_day = day and reading == Reading(day) and (day.offset or day.weekday is not None or day.date)
    return reading._replace(same="time") if is_other_day else None


@rule("phrase", "now")
def this_instant() -> Reading:
    """Anywhere else it is now. A word that can only be `now` has been taken before."""
    return NOW


@rule("phrase", "phrase at_X shift time_word", "phrase X_on? shift time_word X_at")
def at_this_time(reading: Reading, shift: str) -> Reading | None:
    return at_the_same_time(reading) if shift == "this" else None


@rule("phrase", "shift time_word phrase", "phrase shift time_word")
def this_time_tomorrow(first: Reading | str, second: Reading | str) -> Reading | None:
    """With no marker, `this time` beside a weekday or a date is `on this occasion`."""
    reading, shift = (first, second) if isinstance(first, Reading) else (second, first)
    assert isinstance(reading, Reading) and isinstance(shift, str)
    return at_this_time(reading, shift) if reading.day and reading.day.offset else None
