"""Cuts a line into runs: the stretches around its time words in which some rule might join each two neighbours."""

from collections.abc import Sequence

from timewords.grammar.gists import END, Gist, note_gist
from timewords.lexicon.tokens import Token

_LONG, _LONGEST = 24, 48  # Rules look at a whole run, so cutting long ones keeps the work in step with the text.
_ROW = 6  # So many numbers in a row are no time.
_LINE_END = Token({"break": None})

Run = tuple[frozenset[str], *tuple[Gist, ...]]  # The kinds of what follows the tokens, and the tokens.


def runs(tokens: Sequence[Token]) -> list[tuple[Run, int]]:
    """Each run, and where it starts."""
    found: list[tuple[Run, int]] = []
    chain: list[Gist] = []  # The run so far, and any tokens after it that need more to follow.
    followers, start, size, is_anchored = END, 0, 0, False
    following: Gist | None = None
    at = -1
    for token in (*tokens, _LINE_END):
        at += 1
        gist = token.gist or note_gist(token)
        if chain:
            if gist.is_filler:
                chain.append(gist)
                continue
            following = following or gist
            joins = not followers.isdisjoint(gist.kinds) and token is not _LINE_END
            if joins and (at - start < _LONG or not _is_cut(tokens, start, at)):
                chain.append(gist)
                followers = gist.followers
                if gist.may_end:
                    size, following, is_anchored = len(chain), None, is_anchored or gist.is_anchor
                continue
            if is_anchored:
                looks_on = chain[size - 1].is_watchful and not joins  # A rule might take the token beyond a cut.
                found.append(((following.ahead if looks_on else END, *chain[:size]), start))
            chain = []
        if gist.may_start:
            chain, followers, following = [gist], gist.followers, None
            start, size, is_anchored = at, 1, gist.is_anchor
    return found


def _is_cut(tokens: Sequence[Token], start: int, at: int) -> bool:
    """A long run is cut amid a row of numbers if it has one, so that a time after the row stays whole."""
    return at - start >= _LONGEST or sum("number" in one.kinds for one in tokens[at - _ROW : at + _ROW]) == 2 * _ROW
