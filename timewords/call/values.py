"""Phone numbers, email addresses and codes, written or spoken."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from timewords import normaliser
from timewords.call.turns import Turn
from timewords.grammar.engine import SURE
from timewords.lexicon.tokens import UNKNOWN, Token

_PHONE_DIGITS = 10
_SHORTEST_PHONE, _LONGEST_PHONE = 7, 13
_SHORTEST_CODE, _LONGEST_CODE = 4, 24
_COUNTRY = "91"
_LONGEST_ADDRESS = 24  # Atoms on either side of the @.


class Value(NamedTuple):
    entity: str
    text: str

    def is_repeated_by(self, other: "Value") -> bool:
        if self.entity == "email":
            return self.text == other.text
        return self.text.removeprefix("0") == other.text.removeprefix("0")


class _Atom(NamedTuple):
    """What one word, or one token of it, would be in a value."""

    sort: str  # digits, letters, symbol, word, pause or other
    text: str
    token: Token
    touches: bool  # Whether no space parts it from the atom before.


def values_in(turn: Turn, cue: str | None) -> list[Value]:
    """The turn's values, in order. `cue` is the entity that was asked for."""
    if not turn.kinds & {"figure", "number", "symbol"}:
        return []
    atoms = _spoken(list(_atoms(turn)))
    found = dict(_emails(atoms))
    taken = {at for place in found for at in place}
    at = 0
    for is_value, group in groupby(enumerate(atoms), lambda one: one[0] not in taken and _may_join(one[1])):
        run = [atom for _, atom in group]
        cue = next((atom.token.senses["entity"] for atom in reversed(run) if "entity" in atom.token.kinds), cue)
        before, after = atoms[at - 1] if at else None, atoms[at + len(run) : at + len(run) + 1]
        is_amount = bool(after and after[0].token.kinds & {"counted", "scale", "unit"})
        if is_value and (value := _number_or_code(run, cue, before, is_amount)):
            found[range(at, at + len(run))] = value
        at += len(run)
    return [found[place] for place in sorted(found, key=lambda place: place.start)]


def _may_join(atom: _Atom) -> bool:
    return atom.sort in ("digits", "letters", "pause") or atom.text == "-"


def _atoms(turn: Turn) -> Iterator[_Atom]:
    line, spans, end = turn.parsed, turn.spans(), -1
    timed = {
        at
        for one in line.expressions
        if one.doubt is SURE and _is_marked(turn, one.start, one.stop)
        for at in range(one.start, one.stop)
    }
    for (start, stop), group in groupby(enumerate(line.tokens), lambda one: spans[one[0]]):
        at, token = next(group)
        text, gap = line.text[start:stop], line.text[max(end, 0) : start]
        if gap in ("_", "-", "+"):
            yield _Atom("symbol", gap, UNKNOWN, True)
        touches, end = start == end or gap in ("_", "-"), stop
        follows = line.text[stop : stop + 1]
        if "figure" in token.kinds:
            digits = normaliser.FIGURE.match(text)
            suffix = text[digits.end() :] if digits else ""
            is_value = at not in timed and not re.search(r"[:,]|^\d+\.\d\d?$", token.senses["figure"])
            yield _Atom("digits" if is_value else "other", re.sub(r"\D", "", token.senses["figure"]), token, touches)
            if suffix.isascii() and suffix:
                yield _Atom("letters" if suffix.isupper() or follows.isdigit() else "word", suffix, UNKNOWN, True)
        elif " " in text and (digits_said := _hidden_digits(turn, at)):
            yield from (_Atom("digits", digit, UNKNOWN, False) for digit in digits_said)
        elif text.isascii() and text.isalpha() and _is_letters(text, token, follows):
            yield _Atom("letters", text, token, touches)
        else:
            yield _Atom(*_sort(token, text, follows, at in timed), token, touches)


def _hidden_digits(turn: Turn, at: int) -> list[str]:
    """Digits that a listed phrase took for something else: `ek saat` is also `together`."""
    first, last = turn.parsed.places[at]
    numbers = [
        word.tokens[0].senses.get("number") if word.tokens else None for word in turn.parsed.words[first : last + 1]
    ]
    return [] if None in numbers else list(map(str, numbers))


def _is_marked(turn: Turn, start: int, stop: int) -> bool:
    """Digits in a row can look like a time, but not when they run on."""
    return sum(
        bool(token.kinds & {"number", "figure"}) for token in turn.parsed.tokens[max(start - 1, 0) : stop + 1]
    ) < 3 and not any(
        "number" in token.kinds and token.senses["number"] > 2100 for token in turn.parsed.tokens[start:stop]
    )


def _is_letters(text: str, token: Token, follows: str) -> bool:
    if token.kinds & {"entity", "label"} and not (follows.isdigit() and text.isupper() and "entity" not in token.kinds):
        return False
    return (
        follows.isdigit()
        or (len(text) == 1 and token.senses.get("number") != 0)
        or (text.isupper() and len(text) <= 5 and not token.kinds & {"yes", "number"})
    )


def _sort(token: Token, text: str, follows: str, is_timed: bool) -> tuple[str, str]:
    senses = token.senses
    if text == "." and follows.isalnum():
        return "symbol", "."
    if ("symbol" in senses and "number" not in senses) or "dash" in senses:
        return "symbol", senses.get("symbol", "-")
    if "repeat" in senses:
        return "repeat", ""
    if "latin" in senses:
        return "word", senses["latin"]
    if "number" in senses and not is_timed and not ("letter" in senses and senses["number"]):
        return "digits", str(senses["number"])
    if "letter" in senses:
        return "letters", senses["letter"]
    return ("pause", "") if "comma" in senses else ("word", text) if text[0].isalpha() else ("other", text)


def _spoken(atoms: list[_Atom]) -> list[_Atom]:
    """Applies `double`, and joins tens to their units where the language says them apart."""
    joined: list[_Atom] = []
    for atom in atoms:
        last = joined[-1] if joined else None
        if last and last.sort == "repeat" and atom.sort in ("digits", "letters"):
            joined[-1] = atom._replace(text=atom.text[0] * last.token.senses["repeat"] + atom.text[1:], token=UNKNOWN)
        elif last and _is_tens(last) and _is_unit(atom):
            joined[-1] = last._replace(text=last.text[0] + atom.text)
        else:
            joined.append(atom)
    return joined


def _is_tens(atom: _Atom) -> bool:
    return atom.sort == "digits" and "figure" not in atom.token.kinds and bool(re.fullmatch("[2-9]0", atom.text))


def _is_unit(atom: _Atom) -> bool:
    return atom.sort == "digits" and "figure" not in atom.token.kinds and bool(re.fullmatch("[1-9]", atom.text))


def _number_or_code(run: list[_Atom], cue: str | None, before: _Atom | None, is_amount: bool) -> Value | None:
    run = [atom for atom in run if atom.sort in ("digits", "letters")]
    # `I`, `a` and जी are letters only beside other letters, or joined to digits.
    while len(run) > 1 and _is_stray(run[0], run[1], run[1].touches):
        run = run[1:]
    while len(run) > 1 and _is_stray(run[-1], run[-2], run[-1].touches, True):
        run = run[:-1]
    text = _joined(run)
    for edge in (0, -1):
        if (
            len(text) == _PHONE_DIGITS + 1
            and run[edge].token.weak
            and run[edge].text != "0"
            and len(run[edge].text) == 1
        ):
            text = _joined(run := run[1:] if edge == 0 else run[:-1])
    digits = sum(map(str.isdigit, text))
    if digits < len(text):
        is_code = (
            digits >= 2
            and _SHORTEST_CODE <= len(text) <= _LONGEST_CODE
            and (cue == "code" or run[0].sort == "letters" and not is_amount)
        )
        return Value("code", text) if is_code else None
    if len(text) == _PHONE_DIGITS + len(_COUNTRY) and cue != "code":
        text = text.removeprefix(_COUNTRY)
    if is_amount and len(text) < _PHONE_DIGITS or (before and before.text.lower() in ("₹", "$")):
        return None
    if cue == "code":
        return Value("code", text) if _SHORTEST_CODE <= len(text) <= _LONGEST_CODE else None
    shortest = _SHORTEST_PHONE if cue == "phone" or len(run) >= _SHORTEST_PHONE else _PHONE_DIGITS
    if shortest <= len(text) <= _LONGEST_PHONE:
        return Value("phone", text)
    is_spelled = len(run) >= _SHORTEST_CODE and all(len(set(atom.text)) == 1 for atom in run)
    return Value("code", text) if is_spelled and cue != "phone" and len(text) <= _LONGEST_CODE else None


def _joined(run: list[_Atom]) -> str:
    return "".join(atom.text for atom in run).upper()


def _is_stray(atom: _Atom, neighbour: _Atom, touches: bool, is_last: bool = False) -> bool:
    is_word = atom.token.kinds - {"letter", "word"} and not (atom.text.isupper() and len(atom.text) > 1)
    if atom.sort != "letters" or touches or not is_word:
        return False
    return neighbour.sort != "letters" and atom.text != "A" or is_last


def _emails(atoms: list[_Atom]) -> Iterator[tuple[range, Value]]:
    for at, atom in enumerate(atoms):
        if atom.token.senses.get("symbol") == "@":
            name = _side(atoms[max(at - _LONGEST_ADDRESS, 0) : at][::-1], True)[::-1]
            host = _side(atoms[at + 1 : at + _LONGEST_ADDRESS], False)
            address = "@".join("".join(_in_latin(one.text) for one in side) for side in (name, host)).lower()
            if re.fullmatch(r"[a-z0-9][a-z0-9._+-]*@[a-z0-9-]+(\.[a-z0-9-]+)*\.[a-z]{2,}", address):
                yield range(at - len(name), at + 1 + len(host)), Value("email", address)


def _side(atoms: list[_Atom], backwards: bool) -> list[_Atom]:
    """The atoms of a name or a host, going away from the @."""
    side: list[_Atom] = []
    spare_words = 1  # `ravi kumar at ...`
    for atom in atoms:
        last = side[-1] if side else None
        if (
            atom.sort in ("pause", "repeat")
            or atom.text == "@"
            or not (atom.text[0].isalnum() or atom.sort == "symbol")
        ):
            break
        touches = last is not None and (last.touches if backwards else atom.touches)
        is_written = last is not None and last.touches and (backwards or last.sort != "symbol")
        if last is None or last.sort == "symbol" or touches:
            pass
        elif (
            not backwards
            and (is_written or any(one.text == "." for one in side))
            and atom.sort != "symbol"
            or backwards
            and len(side) > 0
            and any(one.touches for one in side)
        ):
            break
        elif atom.sort == "word":
            is_name = (
                atom.token.kinds <= {"word", "latin", "weekday", "month", "part"}
                and atom.text.isascii() == last.text.isascii()
            )
            spare_words -= any(one.sort == "word" for one in side[-1:])
            if not is_name or spare_words < 0:
                break
        side.append(atom)
    while side and side[-1].sort == "symbol":
        side.pop()
    return side


def _in_latin(text: str) -> str:
    if text.isascii():
        return text
    from timewords.lexicon import twins  # Slow to import, and seldom needed.

    return twins.typed(text)
