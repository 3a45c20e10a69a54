"""An input for each kind of fault that the fuzzer found."""

from importlib import import_module

import pytest

FINDS = [
    ("grammar", "today 19:00paune ek baje"),
    ("grammar", "tonight, wednesday is no good"),
    ("grammar", "visiting is tomorrow 2 to 4 so come isi waqt that slot"),
    ("grammar", "thodi der baad main छः shukravar tak bahar hoon"),
    ("grammar", "repu 13 ki pihkup boy ni pampandi midnight receive a call back"),
    ("grammar", "don't call in May afternoon, call at 7 pm"),
    ("grammar", "platform raat ko baat karte hain wife వంటి గంట puch lunga"),
    ("grammar", "kal subah 10 bt mail kar dena e mufriday 5 baje mujhe call karna"),
    ("normaliser", 'we\'"ll we"ll o"clock'),
    ("normaliser", "o\"we'll"),
]


@pytest.mark.parametrize(("target", "text"), FINDS)
def test_a_find_keeps_its_targets_invariants(target, text):
    import_module(f"benchmarks.fuzz.{target}").check(text)  # The assertions are the target's own.
