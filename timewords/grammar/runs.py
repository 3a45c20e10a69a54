"""Finds a line's runs: the stretches around its time words in which some rule might join each two neighbours."""

from collections.abc import Sequence

from timewords.grammar.gists import END, Gist, note_gist
from timewords.lexicon.tokens import Token

_LONG, _LONGEST = 24, 48  # Rules look at a whole run, so cutting long ones keeps the work in step with the text.
_ROW = 6  # So many numbers in a row are no time.
_LINE_END = note_gist(Token({"break": None}))

Run = tuple[frozenset[str], *tuple[Gist, ...]]  # The kinds of what follows the tokens, and the tokens.


def run_around(tokens: Sequence[Token], anchor: int, floor: int) -> tuple[Run, int, int]:
    """The run of a time word, where it starts, and where to seek the next. It reaches back no further than `floor`."""
    last = leftmost = tokens[anchor].gist or note_gist(tokens[anchor])
    backwards, start, back, room = [last], anchor, anchor, _LONG
    while back > floor and room:
        back -= 1
        gist = tokens[back].gist or note_gist(tokens[back])
        if not gist.is_filler:
            if gist.followers.isdisjoint(leftmost.kinds):
                break
            leftmost, room = gist, room - 1
            if gist.may_start:
                start = back
        backwards.append(gist)

    chain = backwards[anchor - start :: -1]  # From `start` on. Those after `stop` need more to follow.
    followers, at = last.followers, anchor + 1
    stop, following = at, None
    while at < len(tokens):
        gist = tokens[at].gist or note_gist(tokens[at])
        if not gist.is_filler:
            following = following or gist
            if followers.isdisjoint(gist.kinds):
                break
            if at - start >= _LONG and _is_cut(tokens, start, at):
                return (END, *chain[: stop - start]), start, at  # A rule might take the token beyond a cut.
            followers = gist.followers
            if gist.may_end:
                last, stop, following = gist, at + 1, None
        chain.append(gist)
        at += 1
    ahead = (following or _LINE_END).ahead if last.is_watchful else END
    return (ahead, *chain[: stop - start]), start, at


def _is_cut(tokens: Sequence[Token], start: int, at: int) -> bool:
    """A long run is cut amid a row of numbers if it has one, so that a time after the row stays whole."""
    return at - start >= _LONGEST or sum("number" in one.kinds for one in tokens[at - _ROW : at + _ROW]) == 2 * _ROW
