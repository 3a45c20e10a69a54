"""Deepgram's response for a recording."""

from datetime import timedelta

from timewords.errors import TimewordsError
from timewords.transcripts.fields import get, rows, text
from timewords.transcripts.model import Speech, Transcript
from timewords.transcripts.stamps import moment, stamp

MARKS = ("results.utterances", "results.channels")


def read(response: object) -> Transcript:
    if get(response, "results.utterances") is None:
        raise TimewordsError("this Deepgram response has no utterances. Ask Deepgram for utterances=true.")
    utterances = [one for one in rows(response, "results.utterances") if text(one, "transcript")]
    # Speakers are numbered anew in each channel, so with several channels it is the channel that tells them apart.
    side = "channel" if len({text(one, "channel") for one in utterances}) > 1 else "speaker"
    if not all(text(one, side) for one in utterances):
        raise TimewordsError("this Deepgram response has no speakers. Ask for diarize=true or multichannel=true.")
    lines = [Speech(text(one, side), text(one, "transcript"), stamp(get(one, "start"))) for one in utterances]
    return Transcript(
        sorted(lines, key=lambda line: line.at if isinstance(line.at, timedelta) else timedelta()),
        text(response, "metadata.request_id") or None,
        ended_at=stamp(get(response, "metadata.duration")),
        transcribed_at=moment(get(response, "metadata.created")),
    )
