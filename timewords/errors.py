"""What the library raises."""


class TimewordsError(ValueError):
    """A value that the library cannot use. The message names it."""


class LexiconError(TimewordsError):
    """A broken lexicon. The message has one line per fault, with its file and line."""


class LimitError(TimewordsError):
    """Input past one of the limits in `timewords.limits`."""
