"""What a verdict tells the model."""

import json
from collections.abc import Sequence
from datetime import datetime

from timewords.call.guard import Guard, Ruling
from timewords.call.results import Evidence, Reason
from timewords.call.when import When
from timewords.lexicon.meanings import VALUED

_LONGEST_QUOTATION = 80
_WEEKDAYS = [name.title() for name in VALUED["weekday"]]  # `strftime` would follow the process's locale.
_ASK = "Ask the caller when suits them, and book only after they answer."
_STOP = "Do not call this tool again until the caller has spoken."


def quoted(value: object) -> str:
    """Words as one short line in quotation marks, which nothing inside them can close."""
    text = " ".join(value[: 4 * _LONGEST_QUOTATION].split()) if isinstance(value, str) else f"<{type(value).__name__}>"
    text = "".join(sign for sign in text if sign.isprintable() or sign in "\u200c\u200d")
    return json.dumps(text if len(text) <= _LONGEST_QUOTATION else text[:_LONGEST_QUOTATION] + "…", ensure_ascii=False)


def shown(at: datetime) -> str:
    return f"{_WEEKDAYS[at.weekday()]} {at.isoformat(' ', 'minutes')[:16]}"


def booked(at: datetime, zone: str, suggestion: datetime | None, recorded: bool) -> str:
    message = f"{'Recorded for' if recorded else 'The caller gave this time:'} {shown(at)} ({zone})."
    if suggestion:
        message += f" The line is closed then; the nearest open time is {shown(suggestion)}. Offer that to the caller."
    return message


def fell_back(at: datetime, zone: str, read_back: str | None) -> str:
    message = f"Recorded for {shown(at)} ({zone}), a default: the caller gave no usable time."
    return f"{message} To confirm it, ask: {read_back}" if read_back else message


def refused(
    ruling: Ruling,
    given: object,
    when: When,
    guard: Guard,
    heard: Sequence[Evidence],
    read_back: str | None,
    tries: int,
) -> str:
    """`tries` counts the earlier refusals of this commitment."""
    own = guard.callers_time()
    sentences = ["NOT recorded: nothing was booked.", _why(ruling, given, heard, guard), _slip(when, guard)]
    if own and own.at:
        sentences.append(f"The caller's time is {shown(own.at)} ({guard.line.zone}).")
    if tries > 1:
        sentences.append(f"This is refusal {tries + 1}. {_STOP} Tell them that nothing is booked yet.")
        sentences.append(f"Ask: {read_back}" if read_back else _ASK)
    elif read_back and tries:
        sentences.append(f"Sending it again will not help. Say this, and book only after a yes: {read_back}")
    elif tries:
        sentences.append(f"This was refused before. {'Use that time exactly, or ask the caller.' if own else _ASK}")
    elif own:
        sentences.append("Book that time instead, without asking again.")
    elif read_back and ruling.reason is not Reason.RULED_OUT:
        sentences.append(f"Ask the caller when suits them, or offer this time and wait for a yes: {read_back}")
    else:
        sentences.append(_ASK)
    return " ".join(filter(None, sentences))


def _why(ruling: Ruling, given: object, heard: Sequence[Evidence], guard: Guard) -> str:
    asked = shown(ruling.at) if ruling.at else ""
    words = ", then ".join(f"the {one.speaker} said {quoted(one.words)}" for one in heard[-3:])
    record = f" Quoted from the call: {words}." if words else " No time was heard from the caller."
    return {
        Reason.NOTHING_SAID: f"The caller has not named or agreed to a time for this, so {asked} is not theirs.",
        Reason.DIFFERENT_TIME: f"{asked} is not the time that the caller gave.{record}",
        Reason.RULED_OUT: f"The caller ruled out {asked}.{record}",
        Reason.PAST: f"{asked} is in the past; it is now {shown(guard.now)}.{record}",
        Reason.UNREADABLE: f"{quoted(given)} is not one real date or time. Write it as YYYY-MM-DDTHH:MM.{record}",
        Reason.UNREADABLE_SCRIPT: f"The caller's words are in a script that cannot be read, so {asked} is unconfirmed.",
        None: "",
    }[ruling.reason]


def _slip(when: When, guard: Guard) -> str:
    """Names a model's two usual slips."""
    if when.as_written and guard.judge(When([when.as_written])).reason is None:
        return f"It ends in Z or another offset, but looks like a local time: leave that out, for {guard.line.zone}."
    years = [at.year for at in when.instants] or [next(span.windows(guard.line._tz)).end.year for span in when.spans]
    if years and years[0] < guard.now.year:
        return f"The year {years[0]} is stale: this year is {guard.now.year}."
    if when.instants and (at := when.instants[0]).year == guard.now.year and at < guard.now and at.day != 29:
        if guard.judge(When([at.replace(year=at.year + 1)])).reason is None:
            return f"The year {at.year} is stale: the caller means {at.year + 1}."
    return ""
