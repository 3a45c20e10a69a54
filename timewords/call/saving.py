"""A call as JSON.

Lines are saved as they were spoken and heard again on loading. Bookings and refusals are saved as they were made, so
a later release that reads a line differently changes no follow-up.
"""

import json
from dataclasses import replace
from datetime import datetime
from typing import Any, NamedTuple

from timewords.call.ledger import Booking, Claim, Refusal
from timewords.call.results import FollowUp, Reason
from timewords.call.turns import CALLER, VOICE, Spoken
from timewords.dating.line import Line
from timewords.errors import TimewordsError
from timewords.plain import to_plain
from timewords.routing.channel import Channel
from timewords.routing.commitments import Topic

FORMAT = 1


class Saved(NamedTuple):
    id: str
    line: Line
    language: str | None
    started_at: datetime
    is_live: bool
    ended_at: datetime | None
    lines: list[Spoken]
    bookings: list[Booking]
    refusals: list[Refusal]


def dumps(saved: Saved) -> str:
    return json.dumps({"format": FORMAT, **to_plain(saved)})


def loads(text: str | bytes) -> Saved:
    try:
        data = json.loads(text)
        if data["format"] != FORMAT:
            raise TimewordsError(f"the call was saved in format {data['format']!r}. Upgrade timewords to read it.")
        return _saved(data)
    except TimewordsError:
        raise
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
        problem = f"it has no {error}" if isinstance(error, KeyError) else error
        raise TimewordsError(f"not a saved call: {problem}") from None


def _saved(data: dict[str, Any]) -> Saved:
    line = Line(**data["line"])

    def moment(text: str) -> datetime:
        return line._local(datetime.fromisoformat(text), "a saved time")

    speakers = {CALLER: CALLER, VOICE: VOICE}
    lines = [
        Spoken(speakers[one["speaker"]], one["text"], moment(one["at"]), one["interrupted"]) for one in data["lines"]
    ]
    bookings = [
        Booking(
            _claim(one["claim"]), _local(FollowUp.from_dict(one["follow_up"]), line), one.get("delay"), int(one["line"])
        )
        for one in data["bookings"]
    ]
    refusals = [
        Refusal(
            _claim(one["claim"]),
            one["words"],
            Reason(one["reason"]),
            moment(one["at"]) if "at" in one else None,
            int(one["line"]),
            one["was_read_back"],
        )
        for one in data["refusals"]
    ]
    ended_at = moment(data["ended_at"]) if "ended_at" in data else None
    return Saved(
        data["id"],
        line,
        data.get("language"),
        moment(data["started_at"]),
        data["is_live"],
        ended_at,
        lines,
        bookings,
        refusals,
    )


def _claim(data: dict[str, Any]) -> Claim:
    return Claim(
        Channel(data["channel"]), Topic(data["topic"].get("act"), frozenset(data["topic"]["words"])), data.get("wish")
    )


def _local(follow_up: FollowUp, line: Line) -> FollowUp:
    suggestion = follow_up.suggestion and line._local(follow_up.suggestion)
    return replace(follow_up, due_at=line._local(follow_up.due_at), suggestion=suggestion)
