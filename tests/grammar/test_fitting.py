"""The quick ways of finding which rules apply, against the plain ones."""

from hypothesis import given

from tests.properties.strategies import jumbles, sentences
from timewords.grammar.fitting import Fitter
from timewords.grammar.gists import END, note_gist
from timewords.grammar.notation import Rules, ways_of
from timewords.grammar.reach import Reach
from timewords.grammar.rules import GRAMMAR
from timewords.mentions import read


def rows_of(rules):
    return [one for order, rule in enumerate(rules) for one in ways_of(rule, order)]


ROWS = rows_of(GRAMMAR.rules)
FITTER = Fitter(ROWS)


def fits(row, way, shape):
    takes = len(shape) >= len(row) and all(kind in kinds for kind, kinds in zip(row, shape, strict=False))
    return takes and not any(kind in shape[at] for at, kind in way.barred)


@given(sentences | jumbles)
def test_all_rules_at_once_fit_as_they_do_one_by_one(text):
    shape = (*[note_gist(token).kinds for token in read(text).tokens[:12]], END)
    plain = [
        (way.order, start, way.rank, way)
        for start, kinds in enumerate(shape)
        for row, way in ROWS
        if row[0] in kinds and fits(row, way, shape[start:])
    ]
    assert list(FITTER.steps[shape]) == sorted(plain)


def test_reach_follows_a_kind_into_what_rules_make_of_it():
    rules = Rules()
    rules.rule("phrase", "month number")(max)
    rules.rule("phrase", "phrase to phrase >end")(max)
    reach = Reach(rows_of(rules))
    assert reach.followers["month"] == {"number"}
    assert reach.followers["number"] == {"to", "end"}
    assert reach.followers["to"] == {"phrase", "month"}
    assert (reach.watchful, reach.watched) == ({"phrase", "number"}, {"end"})
