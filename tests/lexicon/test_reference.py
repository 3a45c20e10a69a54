"""The reference page keeps up with the schema."""

import re

from tests.support import ROOT
from timewords.lexicon import loader, meanings

PAGE = (ROOT / "docs" / "lexicon.md").read_text("utf-8")


def listed():
    """The names in the first column of each table. `.half` goes on from the kind before it."""
    kind = ""
    for name in re.findall("`(.+?)`", " ".join(re.findall(r"^\| (.*?) \|", PAGE, re.MULTILINE))):
        kind = name.partition(".")[0] or kind
        yield from (kind, kind + name if name.startswith(".") else name)


def test_it_lists_every_kind_of_meaning_and_every_column():
    assert {*meanings.VALUED, *meanings.OPEN, *meanings.PLAIN, *loader.COLUMNS} - set(listed()) == set()


def test_it_lists_every_value_that_is_not_in_a_range():
    ranges = ("number.", "ordinal.", "letter.", "weekday.", "month.")
    assert {name for name in meanings.names() if not name.startswith(ranges)} - set(listed()) == set()
