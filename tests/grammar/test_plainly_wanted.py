"""`due_at` skips the search for verbs where it could change nothing."""

from benchmarks import cases
from timewords.grammar import parser, wishes
from timewords.grammar.expressions import is_plainly_wanted
from timewords.mentions import read


def test_a_plainly_wanted_phrase_is_what_its_line_settles_on():
    plain = 0
    for text in cases.texts(cases.load()):
        line = read(text)
        phrases = parser.phrases(line.tokens)
        if len(phrases) == 1 and is_plainly_wanted(line.tokens, phrases[0]):
            plain += 1
            assert wishes.settle(line.expressions, line.tokens) == [phrases[0][0]], text
    assert plain > 1000
