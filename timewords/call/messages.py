"""What a verdict tells the model."""

import json
from collections.abc import Iterator, Sequence
from datetime import datetime

from timewords.call.guard import Guard, Ruling
from timewords.call.results import Evidence, Reason
from timewords.call.when import When
from timewords.lexicon.meanings import VALUED

_LONGEST_QUOTATION = 80
_in_quotes = json.JSONEncoder(ensure_ascii=False).encode
_WEEKDAYS = [name.title() for name in VALUED["weekday"]]  # `strftime` would follow the process's locale.
_ASK = "Ask the caller when suits them, and book only after they answer."
_STOP = "Do not call this tool again until the caller has spoken."


def quoted(value: object) -> str:
    """Words as one short line in quotation marks, which nothing inside them can close."""
    text = " ".join(value[: 4 * _LONGEST_QUOTATION].split()) if isinstance(value, str) else f"<{type(value).__name__}>"
    if not text.isprintable():
        text = "".join(sign for sign in text if sign.isprintable() or sign in "\u200c\u200d")
    return _in_quotes(text if len(text) <= _LONGEST_QUOTATION else text[:_LONGEST_QUOTATION] + "…")


def shown(at: datetime) -> str:
    return f"{_WEEKDAYS[at.weekday()]} {at.date()} {at.time().isoformat('minutes')}"


def booked(at: datetime, zone: str, suggestion: datetime | None, recorded: bool) -> str:
    message = f"{'Recorded for' if recorded else 'The caller gave this time:'} {shown(at)} ({zone})."
    if suggestion:
        message += f" The line is closed then; the nearest open time is {shown(suggestion)}. Offer that to the caller."
    return message


def fell_back(at: datetime, zone: str, read_back: str | None) -> str:
    message = f"Recorded for {shown(at)} ({zone}), a default: the caller gave no usable time."
    return f"{message} To confirm it, ask: {read_back}" if read_back else message


def refused(*sentences: str) -> str:
    return " ".join(filter(None, ("NOT recorded: nothing was booked.", *sentences)))


def advice(ruling: Ruling, own: Ruling | None, zone: str, read_back: str | None, tries: int) -> Iterator[str]:
    """What to do next. `own` is the caller's time, and `tries` counts the earlier refusals of this commitment."""
    if own and own.at:
        yield f"The caller's time is {shown(own.at)} ({zone})."
    if ruling.reason is Reason.RULED_OUT and not own:
        read_back = None  # The caller has answered that already.
    if tries > 1:
        yield f"This is refusal {tries + 1}. {_STOP} Tell them that nothing is booked yet."
        yield f"Ask: {read_back}" if read_back else _ASK
    elif read_back and tries:
        yield f"Sending it again will not help. Say this, and book only after a yes: {read_back}"
    elif tries:
        yield f"This was refused before. {'Use that time exactly, or ask the caller.' if own else _ASK}"
    elif own:
        yield "Book that time instead, without asking again."
    elif read_back:
        yield f"Ask the caller when suits them, or offer this time and wait for a yes: {read_back}"
    else:
        yield _ASK


def why(ruling: Ruling, given: object, heard: Sequence[Evidence], now: datetime) -> str:
    asked = shown(ruling.at) if ruling.at else ""
    words = ", then ".join(f"the {one.speaker} said {quoted(one.words)}" for one in heard[-3:])
    record = f" Quoted from the call: {words}." if words else " No time was heard from the caller."
    match ruling.reason:
        case Reason.NOTHING_SAID:
            return f"The caller has not named or agreed to a time for this, so {asked} is not theirs."
        case Reason.DIFFERENT_TIME:
            return f"{asked} is not the time that the caller gave.{record}"
        case Reason.RULED_OUT:
            return f"The caller ruled out {asked}.{record}"
        case Reason.PAST:
            return f"{asked} is in the past; it is now {shown(now)}.{record}"
        case Reason.UNREADABLE_SCRIPT:
            return f"The caller's words are in a script that cannot be read, so {asked} is unconfirmed."
    return f"{quoted(given)} is not one real date or time. Write it as YYYY-MM-DDTHH:MM.{record}"


def slip(when: When, guard: Guard) -> str:
    """Names a model's two usual slips."""
    if when.as_written and guard.judge(When([when.as_written])).reason is None:
        return f"It ends in Z or another offset, but looks like a local time: leave that out, for {guard.line.zone}."
    years = [at.year for at in when.instants] or [next(span.windows(guard.line._tz)).end.year for span in when.spans]
    if years and years[0] < guard.now.year:
        return f"The year {years[0]} is stale: this year is {guard.now.year}."
    at = when.instants[0] if when.instants else guard.now
    is_gone = at < guard.now and (at.month, at.day) != (2, 29)
    if is_gone and guard.judge(When([at.replace(year=at.year + 1)])).reason is None:
        return f"The year {at.year} is stale: the caller means {at.year + 1}."
    return ""
