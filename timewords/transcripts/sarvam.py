"""Sarvam's diarised speech-to-text response."""

from timewords.transcripts.fields import get, rows, text
from timewords.transcripts.model import Speech, Transcript
from timewords.transcripts.stamps import stamp

MARKS = ("diarized_transcript.entries",)


def read(response: object) -> Transcript:
    entries = rows(response, *MARKS)
    lines = [
        Speech(text(entry, "speaker_id"), words, stamp(get(entry, "start_time_seconds")))
        for entry in entries
        if (words := text(entry, "transcript"))
    ]
    ended_at = stamp(get(entries[-1], "end_time_seconds")) if entries else None
    return Transcript(lines, text(response, "request_id") or None, ended_at=ended_at)
