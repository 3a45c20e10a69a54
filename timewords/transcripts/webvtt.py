"""WebVTT captions, with speakers as `<v Name>` tags or as `Name:` prefixes."""

import html
import re
from collections.abc import Iterator

from timewords.errors import TimewordsError
from timewords.transcripts.fields import brief
from timewords.transcripts.model import Speech, Stamp, Transcript
from timewords.transcripts.stamps import stamp

_TIMING = re.compile(r"\s*([\d:.,]+)\s*-->\s*([\d:.,]+)")
_VOICE = re.compile(r"<v(?:\.[^\s<>]*)?\s([^<>]*)>", re.IGNORECASE)
_PREFIX = re.compile(r"([^\W\d][^:<>]{0,40}):\s")
_TAG = re.compile(r"<[^<>]*>")


def read(text: str) -> Transcript:
    lines: list[Speech] = []
    cues, speaker = list(_cues(text)), ""
    names = _VOICE if _VOICE.search(text) else None
    for start, _, cue in cues:
        prefix = None if names else _PREFIX.match(cue)
        pieces = ["", prefix[1], cue[prefix.end() :]] if prefix else _VOICE.split(cue)
        # Words before any name go on from the last speaker.
        for name, tagged in zip([speaker, *pieces[1::2]], pieces[::2], strict=True):
            speaker, words = html.unescape(name).strip(), html.unescape(_TAG.sub("", tagged)).strip()
            if words and not speaker:
                raise TimewordsError(f"the cue {brief(words)} has no speaker. Start it with <v caller> or <v voice>.")
            if words:
                lines.append(Speech(speaker, words, start))
    return Transcript(lines, ended_at=cues[-1][1] if cues else None)


def _cues(text: str) -> Iterator[tuple[Stamp, Stamp, str]]:
    timing, payload = None, list[str]()
    for line in (*text.split("\n"), ""):
        following = _TIMING.match(line)
        if timing and (following or not line.strip()):
            yield stamp(timing[1]), stamp(timing[2]), " ".join(payload)
            timing = None
        if following:
            timing, payload = following, []
        elif timing:
            payload.append(line.strip())
