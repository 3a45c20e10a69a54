"""The largest input that the library takes. Each is far above real use."""

from timewords.errors import LimitError

LINE_CHARACTERS = 1_000_000
PROMISE_CHARACTERS = 10_000
CALL_LINES = 100_000
CALL_COMMITMENTS = 1_000
TRANSCRIPT_BYTES = 50_000_000
LEXICON_BYTES = 5_000_000
SPELLING_CHARACTERS = 100
YAML_DEPTH = 8
YEARS = range(1900, 9001)


def enforce(size: int, limit: int, what: str) -> None:
    if size > limit:
        raise LimitError(f"too many {what}: {size:,}, and the limit is {limit:,}")
