"""Whether a time is wanted, excluded or past, from the verbs around it.

Transcripts seldom have punctuation, so clauses are found from the cues themselves. A leading cue (`don't`) stands
before its time, and a closing cue (`mat karna`) after it.
"""

from collections.abc import Sequence
from enum import StrEnum
from functools import cache

from timewords.lexicon.tokens import Token


class Stance(StrEnum):
    WANTED = "wanted"
    EXCLUDED = "excluded"
    PAST = "past"


# A predicate is the set of these that its cues hold.
WANT, WILL, DID, NOT, BUSY, STATE, ACT, WAIT, MOVE = (1 << bit for bit in range(9))
LEADING, CLOSING, SUBJECT, BREAK, REPLY, JOIN, NOUN, NUMBER, QUIET = (1 << bit for bit in range(9, 18))
_MOOD = LEADING - 1
_NEGATIVE = NOT | BUSY | DID
_FLAGS = {
    **{f"{name}_X": flag | LEADING for name, flag in dict(want=WANT, will=WILL, did=DID, state=STATE).items()},
    **{f"X_{name}": flag | CLOSING for name, flag in dict(want=WANT, will=WILL, did=DID, state=STATE).items()},
    **{"not_X": NOT | LEADING, "X_not": NOT | CLOSING, "busy": BUSY | LEADING, "act": ACT | LEADING},
    **{"wait": WAIT | LEADING, "move": MOVE | LEADING, "subject": SUBJECT, "no": REPLY, "number": NUMBER},
    **dict.fromkeys(("break", "change", "also"), BREAK),
    **dict.fromkeys(("and", "or"), JOIN),
    **dict.fromkeys(("the", "article"), NOUN),
    "filler": QUIET,
}
_REACH = 8  # Tokens beyond this belong to some other clause.


@cache
def flags(kinds: frozenset[str]) -> int:
    total = 0
    for kind in kinds:
        total |= _FLAGS.get(kind, 0)
    return total & ~_MOOD & ~CLOSING & ~LEADING if total & BREAK else total


def predicates(tokens: Sequence[Token], spans: Sequence[tuple[int, int, bool]]) -> list[int]:
    """The predicate of each span of tokens. A span is its start, its stop, and whether it is today or now."""
    if not spans:
        return []
    edges = [0, *(edge for span in spans for edge in span[:2]), len(tokens)]
    gaps = [[flags(token.kinds) for token in tokens[edges[at] : edges[at + 1]]] for at in range(0, len(edges), 2)]
    leading = [_leading(gap) for gap in gaps[:-1]]
    closing = [_closing(gap, bool(own & _MOOD & ~STATE)) for gap, own in zip(gaps[1:], leading, strict=True)]
    found = []
    for at, after in enumerate(closing):
        before = leading[at]
        gap, is_last = gaps[at + 1], at + 1 == len(spans)
        if (
            after & _NEGATIVE
            and before & (WANT | ACT | WILL)
            and after & LEADING
            and not is_last
            and not closing[at + 1]
        ):
            after = 0  # call tomorrow, not possible today
        if before and at and before & CLOSING and _is_one_predicate(gaps[at]) and found[-1] & before & _NEGATIVE:
            before = 0  # The time before has taken it.
        if not before & ~STATE and not after & _MOOD:
            shared = not is_last and _is_one_predicate(gap) and not closing[at + 1] & _MOOD
            # `Monday I am away, Tuesday ...` is about Monday, but `Monday, I am busy today` is not.
            is_about_this = shared and leading[at + 1] & BUSY and not spans[at + 1][2]
            after = 0 if shared and leading[at + 1] and not is_about_this else _trailing(gap)
            if is_about_this:
                leading[at + 1] = 0
            before = before or (0 if after or (at and found[-1]) else _stranded(gaps[at]))
        found.append(_combined(before & _MOOD, after & _MOOD))
    return _shared_by_lists(found, gaps)


def _leading(gap: list[int]) -> int:
    """The verbs that lead up to the end of the gap, back to the start of their clause."""
    found, verb_at = 0, 0
    for distance, cue in enumerate(reversed(gap[-_REACH - 4 :])):
        if cue & BREAK or (cue & CLOSING and not cue & LEADING):
            break
        is_noun = cue & _MOOD == ACT and distance + 1 < len(gap) and gap[-distance - 2] & NOUN
        if cue & LEADING and not is_noun:
            if found & (WANT | ACT | WILL) and cue & (BUSY | DID) and (distance - verb_at > 1 or cue & BUSY):
                break  # I am driving call tomorrow
            if found and cue & NOT and distance - verb_at > 3 or found & NOT and cue & DID:
                break
            if found & ACT and cue & ACT and distance - verb_at > 1:
                break  # it has not come yet call tomorrow
            if cue & NOT and not found and distance > 4:
                break
            found, verb_at = found | cue, distance
        if cue & SUBJECT or (cue & JOIN and found) or (cue & NUMBER and found & WANT):
            break
    return found


def _closing(gap: list[int], has_verb: bool) -> int:
    """The first cluster of verbs that ends a clause."""
    found = spare = 0
    for distance, cue in enumerate(gap):
        if cue & BREAK or (cue & SUBJECT and (has_verb or found)) or (distance > _REACH and not found):
            break
        if found & NOT and cue & BUSY:
            break  # A reason follows, and undoes nothing: kal nahi, busy hoon
        if cue & CLOSING:
            if found & (WANT | WILL) and spare:
                break
            found, spare = found | cue, 0
        elif (
            found & CLOSING
            and found & _MOOD & ~NOT & ~BUSY
            and not cue & QUIET
            or found & CLOSING
            and (spare := spare + 1) > 2
        ):
            break
        elif cue & _MOOD == BUSY or cue & WAIT:
            found |= cue & _MOOD
        elif cue & LEADING and not cue & ACT and has_verb:
            break
    if not found & CLOSING:
        return found & WAIT
    return found


def _trailing(gap: list[int]) -> int:
    """Leading verbs that follow a time with none of its own: `on the 10th I paid`."""
    found = 0
    for cue in gap[:_REACH]:
        if cue & BREAK or (found and (cue & SUBJECT or (found & (BUSY | DID | ACT) and cue & LEADING))):
            break
        found |= cue if cue & LEADING else 0
    return found


def _stranded(gap: list[int]) -> int:
    """Closing verbs just before a time that ends the sentence: `mat karna kal`."""
    found = 0
    for cue in reversed(gap):
        if not cue & (CLOSING | QUIET) and not cue & BUSY or cue & (BREAK | REPLY) and not found:
            break
        found |= cue
    return found & ~DID


def _is_one_predicate(gap: list[int]) -> bool:
    """Whether the gap's verbs are one group, which either neighbour might claim."""
    groups = sum(bool(cue & SUBJECT) for cue in gap[1:]) + sum(bool(cue & BREAK) for cue in gap)
    verbs = [cue & _MOOD for cue in gap if cue & _MOOD & ~STATE]
    return not groups and not any(
        one & (BUSY | DID) and other & (WANT | ACT) for one, other in zip(verbs, verbs[1:], strict=False)
    )


def _combined(before: int, after: int) -> int:
    if before & NOT and after & NOT:
        return before | after
    if before & BUSY and after & WANT and not after & BUSY:
        return after  # I was busy tomorrow is fine
    if before & (NOT | DID) and after & (WANT | WILL) and not after & _NEGATIVE and before & DID:
        return after
    return before | after


def _shared_by_lists(found: list[int], gaps: list[list[int]]) -> list[int]:
    """In `not today or tomorrow`, one predicate serves both."""
    joined = [at for at in range(1, len(found)) if len(gaps[at]) == 1 and gaps[at][0] & JOIN]
    for at in joined:
        found[at] = found[at] or found[at - 1]
    for at in reversed(joined):
        found[at - 1] = found[at - 1] or found[at]
    return found


def stance_of(predicate: int) -> Stance:
    if predicate & DID and not predicate & (WILL | WANT):
        return Stance.PAST
    return Stance.EXCLUDED if bool(predicate & NOT) != bool(predicate & BUSY) else Stance.WANTED
