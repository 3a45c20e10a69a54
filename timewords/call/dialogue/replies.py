"""Whether a caller's turn accepts what the voice said."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import takewhile

from timewords.call.turns import Turn
from timewords.grammar.notation import LATENT
from timewords.lexicon.tokens import Token, kinds_in

_NEGATIVE = frozenset({"not_X", "X_not"})
_REQUEST = frozenset({"want_X", "X_want"})
_SAYS_MORE = _REQUEST | {"subject"}
_NEAR = 2


class Reply(Enum):
    YES = auto()
    NO = auto()  # To the time itself, or to everything.
    NO_BUT = auto()  # A no that goes on about something else, such as the party size.
    NEITHER = auto()


def reply_of(turn: Turn, offered: str | None = None) -> Reply:
    """`offered` is the act that the voice put forward."""
    tokens = _outside_times(turn)
    if "condition" in turn.kinds:  # `In case we cannot make it` declines nothing.
        tokens = tokens[:1] + list(takewhile(lambda token: "condition" not in token.kinds, tokens[1:]))
    first = _first_answer(tokens)
    kinds = kinds_in(first)
    rest = tokens[len(first) :]
    if "maybe" in kinds or (
        first and "wait" in first[-1].kinds and "X_want" not in first[-1].kinds and "no" not in kinds
    ):
        return Reply.NEITHER
    if _likes_the_time(first):
        return Reply.YES
    if "another" in kinds or _wants_another(rest) or _is_busy(first) or _takes_back(rest):
        return Reply.NO
    if any("no" in token.kinds and "yes" not in token.kinds for token in first) or _is_negated(first):
        about_else = any(token.kinds & {"word", "number"} for token in tokens)
        about_time = _is_busy(tokens) or turn.kinds & {"same", "time_word", "settled"}
        return Reply.NO_BUT if about_else and not about_time else Reply.NO
    if "yes" in kinds:
        only_listens = any(token.kinds & {"listening"} and not token.kinds & {"filler", "yes"} for token in first[-1:])
        return Reply.NEITHER if (only_listens and not kinds & _SAYS_MORE) or _asks_back(first) else Reply.YES
    # `Please do` takes the offer up. `Please repeat` and `send a message` ask for something else.
    acts = {token.senses["act"] for token in first if "act" in token.kinds}
    is_bare = not kinds & {"question_mark", "ask", "number", "settled", "article"} and not (
        offered == "call" and "send" in acts
    )
    is_bare = is_bare and sum("word" in token.kinds for token in first) <= ("confirm" in kinds)
    requests = any(token.kinds & _REQUEST and "listening" not in token.kinds for token in first)
    echoes = bool(first) and offered is not None and first[0].act == offered != "call"
    return Reply.YES if requests and (is_bare or echoes) else Reply.NEITHER


def _outside_times(turn: Turn) -> list[Token]:
    """The tokens that are no part of a time. `Right now` holds no yes."""
    tokens = turn.parsed.tokens
    times = [one for one in turn.parsed.expressions if one.doubt is not LATENT]
    inside = {at for one in times for at in range(one.start, one.stop)}
    return [token for at, token in enumerate(tokens) if at not in inside] if inside else tokens


def _first_answer(tokens: Sequence[Token]) -> Sequence[Token]:
    """The sentences up to the first that answers. What follows is mostly a new question, or a story."""
    answered = is_plain_yes = False
    for at, token in enumerate(tokens):
        if is_plain_yes and token.kinds & {"did_X", "X_did"}:
            return tokens[:at]  # Yes, last time he came too late.
        is_contrast = token.kinds & {"break", "change", "no", "maybe"} and "comma" not in token.kinds
        is_plain_yes = not is_contrast and (is_plain_yes or (not answered and "yes" in token.kinds))
        answered = answered or bool(token.kinds & {"yes", "no", "maybe"})
        if answered and "stop" in token.kinds:
            return tokens[: at + 1]
    return tokens


def _likes_the_time(tokens: Sequence[Token]) -> bool:
    """`The time is fine, but not that doctor.`"""
    words = [token.kinds for token in tokens if "filler" not in token.kinds or "yes" in token.kinds]
    return any(
        "time_word" in one and "yes" in other and "break" in last
        for one, other, last in zip(words, words[1:], words[2:], strict=False)
    )


def _wants_another(tokens: Sequence[Token]) -> bool:
    kinds = kinds_in(tokens)
    return "another" in kinds and not kinds & {"no", "not_X", "X_not", "also"}


def _is_busy(tokens: Sequence[Token]) -> bool:
    kinds = kinds_in(tokens)
    return "busy" in kinds and not kinds & _NEGATIVE


def _is_negated(tokens: Sequence[Token]) -> bool:
    """`Yes, don't be late` accepts; `yes, but I can't` and `not so good` do not."""
    yeses = [at for at, token in enumerate(tokens) if "yes" in token.kinds]
    for at, token in enumerate(tokens):
        if token.kinds & _NEGATIVE and "yes" not in token.kinds:
            contrasted = any(one.kinds & {"break", "change"} and "comma" not in one.kinds for one in tokens[:at])
            if not yeses or at < yeses[0] or contrasted or at - yeses[-1] <= _NEAR:
                return True
    return False


def _takes_back(tokens: Sequence[Token]) -> bool:
    """`Yes. Sorry, no.`"""
    kinds = kinds_in(tokens)
    turns_round = "change" in kinds or (tokens and "break" in tokens[0].kinds)
    return bool(turns_round and kinds & {"no", "busy"})


def _asks_back(tokens: Sequence[Token]) -> bool:
    """`Haan?` and `haan kaun bol raha hai` want to hear more."""
    words = [token for token in tokens if "filler" not in token.kinds]
    return len(words) == 2 and "question_mark" in words[1].kinds
