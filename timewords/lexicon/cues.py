"""What a token tells of its clause, as flags."""

from functools import cache

# A predicate is the set of these that its cues hold.
WANT, WILL, DID, NOT, BUSY, STATE, ACT, WAIT, MOVE = (1 << bit for bit in range(9))
LEADING, CLOSING, SUBJECT, BREAK, REPLY, JOIN, NOUN, NUMBER, QUIET, ALSO, TELL = (1 << bit for bit in range(9, 20))
MOOD = LEADING - 1
TURNING = DID | NOT | BUSY | MOVE  # These alone can change whether a day or an hour is wanted, or which.
_VERBS = {"want": WANT, "will": WILL, "did": DID, "state": STATE}
_FLAGS = {
    **{f"{name}_X": flag | LEADING for name, flag in _VERBS.items()},
    **{f"X_{name}": flag | CLOSING for name, flag in _VERBS.items()},
    **{"not_X": NOT | LEADING, "X_not": NOT | CLOSING, "busy": BUSY | LEADING, "act": ACT | LEADING},
    **{"wait": WAIT | LEADING, "move": MOVE | LEADING, "subject": SUBJECT, "no": REPLY, "number": NUMBER},
    **{"break": BREAK, "thereafter": BREAK, "change": BREAK, "also": BREAK | ALSO, "listening": TELL},
    **dict.fromkeys(("and", "or"), JOIN),
    **dict.fromkeys(("the", "article", "whose"), NOUN),
    "filler": QUIET,
}


@cache
def cue_of(kinds: frozenset[str]) -> int:
    total = 0
    for kind in kinds:
        total |= _FLAGS.get(kind, 0)
    return total & ~MOOD & ~CLOSING & ~LEADING if total & BREAK else total
