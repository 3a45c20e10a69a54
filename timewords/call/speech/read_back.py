"""Words a time as a question that a speech engine can say, with the lexicon's wording."""

from datetime import date, datetime, timedelta

from timewords.call.speech.languages import Voice
from timewords.lexicon import Lexicon
from timewords.lexicon.meanings import VALUED

_DAWN = 4
_PARTS = ((20, "night"), (16, "evening"), (12, "afternoon"), (_DAWN, "morning"), (0, "night"))
_NAMES = {kind: {value: name for name, value in VALUED[kind].items()} for kind in ("day", "weekday", "month")}
_NEAR_DAYS = 300  # Beyond this a date needs its year.


def read_back(at: datetime, now: datetime, voice: Voice, lexicon: Lexicon) -> str:
    speaker = _Speaker(voice, lexicon)
    # The small hours belong to the night before.
    day = max(at.date() - timedelta(days=at.hour < _DAWN), now.date())
    part = next(name for hour, name in _PARTS if at.hour >= hour)
    wording = speaker.wording
    question = wording["question"].format(
        day=speaker.day(day, now.date()), part=wording[f"parts.{part}"], clock=speaker.clock(at.hour, at.minute)
    )
    return question[0].upper() + question[1:]


class _Speaker:
    def __init__(self, voice: Voice, lexicon: Lexicon) -> None:
        self.wording = lexicon._index["languages"][voice.language]["speech"][voice.column]
        self._standard = lexicon._index["standard"]
        self._column, self._weak = f"{voice.language} {voice.column}", f"{voice.language} weak-{voice.column}"

    def word(self, meaning: str) -> str:
        return self._standard.get(f"{self._column} {meaning}") or self._standard.get(f"{self._weak} {meaning}", "")

    def number(self, number: int) -> str:
        """A number with no word of its own is its tens and its units; failing that, digits."""
        if word := self.word(f"number.{number}"):
            return word
        tens, units = self.word(f"number.{number - number % 10}"), self.word(f"number.{number % 10}")
        return f"{tens} {units}" if tens and units and number > 20 else str(number)

    def day(self, day: date, today: date) -> str:
        ahead = (day - today).days
        if ahead < 2 and (word := self.word(f"day.{_NAMES['day'][ahead]}")):
            return word
        if 0 < ahead < 7 and (word := self.word(f"weekday.{_NAMES['weekday'][day.weekday()]}")):
            return word
        if not (month := self.word(f"month.{_NAMES['month'][day.month]}")):
            return day.isoformat()
        text = self.wording["date"].format(date=day.day, month=month)
        return text if ahead < _NEAR_DAYS else self.wording["year"].format(date=text, year=day.year)

    def clock(self, hour: int, minute: int) -> str:
        hour = hour % 12 or 12
        keys = self.wording
        wording = keys.get(f"clock.{hour}:{minute:02}") or keys.get(f"clock.:{minute:02}") or keys["clock.other"]
        return wording.format(hour=self.number(hour), next=self.number(hour % 12 + 1), minute=self.number(minute))
