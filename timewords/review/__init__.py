"""Replays recorded calls through the guard."""

from timewords.review.replay import Review, replay
from timewords.transcripts.reading import read_transcript, read_transcripts
from timewords.transcripts.tools import Tools

__all__ = ["Review", "Tools", "read_transcript", "read_transcripts", "replay"]
