"""What the earlier parts of a turn lend a later one."""

from timewords.call.dialogue.parts import Part
from timewords.call.dialogue.state import State, Wish
from timewords.call.turns import Turn
from timewords.grammar import wishes
from timewords.grammar.merging import corrected
from timewords.grammar.readings import Day, Reading
from timewords.grammar.stance import EXCLUDED
from timewords.grammar.wishes import Option
from timewords.lexicon import cues
from timewords.lexicon.tokens import kinds_in


def asked_for(said: list[Option], base: Wish | None, state: State, part: Part, turn: Turn) -> list[Option]:
    """What the part asks for, given what its own words said and the commitment that they go on with."""
    made = state.made_in(turn)
    if base and made == [base]:
        return _as_one_commitment(said, base, part, turn)
    if part.earlier[-1].stance is EXCLUDED:  # Don't call tomorrow morning, call at 7 pm.
        said = wishes.settle([part.earlier[-1], *part.expressions], turn.parsed.tokens)
    if base or not made:
        return said
    other = made[-1].options[0][0]
    is_likelier = _covers(other.day, part, turn)
    return [_with_loan(other, one, is_likelier) for one in said]


def _as_one_commitment(said: list[Option], base: Wish, part: Part, turn: Turn) -> list[Option]:
    tokens = turn.parsed.tokens
    whole = wishes.settle([*part.earlier, *part.expressions], tokens)
    if whole == [wishes.applied(base.options[0][0], one) for one in said]:
        return said  # This leaves the earlier words among the evidence.
    if whole != wishes.settle(part.earlier, tokens):
        return whole
    # The part changed nothing, so it is an aside. A `now` may still be meant: kal call karna, abhi call kar lo.
    return [*whole, *said] if part.expressions[0].is_now else []


def _covers(day: Day | None, part: Part, turn: Turn) -> bool:
    """Whether a day opens the turn and goes on to this part: `tomorrow send it at 10 and call me at 5`."""
    tokens, own = turn.parsed.tokens, part.expressions[0]
    opener = next((one for one in turn.parsed.expressions if one.readings[0].day == day), None)
    if not day or day.bound or not opener or any(token.act for token in tokens[: opener.start]):
        return False
    # `On the 15th I will pay, call me in the evening` turns from a plan to a request.
    is_in_step = not opener.predicate & ~own.predicate & (cues.WILL | cues.STATE)
    return is_in_step or "thereafter" in kinds_in(tokens[max(own.start - 2, 0) : own.start])


def _with_loan(other: Reading, option: Option, is_likelier: bool) -> Option:
    """In `send it on Friday at 10 GMT and call me at 5`, that day and zone give the call a second reading."""
    lent = [one._replace(day=one.day or other.day, zone=one.zone or other.zone) for one in option if not one.delay]
    if is_likelier and not option[0].day and not option[0].delay:
        return tuple(dict.fromkeys((corrected(Reading(part=other.part), lent[0]), *lent, *option)))
    return tuple(dict.fromkeys((*option, *lent)))
