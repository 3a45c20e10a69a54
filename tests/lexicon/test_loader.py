import unicodedata

import pytest

from tests.lexicon.folders import write
from timewords import Lexicon, LexiconError
from timewords.lexicon import loader, store

SETTINGS = {"hi/language.yaml": "script: Devanagari"}


def load(folder, content, name="hi/words.yaml"):
    return loader.load([write(folder, SETTINGS | {name: content})])


def test_an_entry_knows_its_meaning_column_file_and_line(tmp_path):
    source = load(tmp_path, "# Days\nday.today  +  part.night:\n  native: आज रात\n  roman: [a,\n    b]\n")
    file, meaning = str(tmp_path / "hi" / "words.yaml"), "day.today + part.night"
    assert source.entries == [
        (meaning, "आज रात", "hi", "native", file, 3),
        (meaning, "a", "hi", "roman", file, 4),
        (meaning, "b", "hi", "roman", file, 5),
    ]


def test_every_value_is_text(tmp_path):
    source = load(tmp_path, "no:\n  roman: [no, on, null, 10:30, 007]\nyes:\n  roman:\n  - yes\n")
    assert [entry.spelling for entry in source.entries] == ["no", "on", "null", "10:30", "007", "yes"]
    assert {entry.meaning for entry in source.entries} == {"no", "yes"}


@pytest.mark.parametrize(
    "saved",
    [
        pytest.param(lambda text: text.encode("utf-8-sig"), id="BOM"),
        pytest.param(lambda text: text.encode("utf-16"), id="UTF-16"),
        pytest.param(lambda text: text.replace("\n", "\r\n"), id="CRLF"),
        pytest.param(lambda text: unicodedata.normalize("NFD", text), id="decomposed"),
        pytest.param(lambda text: text.replace("\u0922\u093c", "\u095d"), id="composed"),
    ],
)
def test_how_a_file_was_saved_does_not_matter(tmp_path, saved):
    text = "plus_X.half:\n  native: [सा\u0922\u093cे]\n  roman: [s\u0101de]\n"
    plain, other = load(tmp_path, text), load(tmp_path, saved(text))
    assert len(plain.entries) == 2
    assert other == plain


@pytest.mark.parametrize("content", ["", "# Nothing yet\n", "now:\n", "now:\n  roman: []\n", "now:\n  roman:\n"])
def test_an_empty_file_or_list_is_no_fault(tmp_path, content):
    source = load(tmp_path, content)
    assert source.entries == source.faults == []


@pytest.mark.parametrize(
    ("content", "line", "problem", "advice"),
    [
        ("now:\nday.tomorow:\n  roman: [x]", 2, "unknown meaning 'day.tomorow'", "'day.tomorrow'?"),
        ("day.today + part.nite:\n  roman: [x]", 1, "unknown meaning 'part.nite'", "'part.night'?"),
        ("zone.Asia/Kolkatta:\n  roman: [x]", 1, "unknown meaning", "'zone.Asia/Kolkata'?"),
        ("zone.../../etc:\n  roman: [x]", 1, "unknown meaning", ""),
        ("holiday.13-01:\n  roman: [x]", 1, "unknown meaning", ""),
        ("now:\n  romen: [x]", 2, "unknown key 'romen'", "'roman'?"),
        ("now:\n  roman: [x]\nnow:\n  roman: [y]", 3, "duplicate key 'now'", "line 1"),
        ("now:\n  roman: x, y", 2, "several spellings", "[one, two]"),
        ("now:\n  roman: ['...']", 2, "holds no word", "Remove"),
        ("now:\n  roman: [[x]]", 2, "expected text", "quotes"),
        ("now: [x]", 1, "expected `key: value`", "layout"),
        ("now:\n  roman: [x\nsoon:\n  roman: [y]", 2, "not YAML", "bracket"),
        ("now:\n\troman: [x]", 2, "not YAML", "tabs"),
        (b"now:\n  roman: [caf\xe9]", 2, "not text", "UTF-8"),
    ],
)
def test_a_fault_has_its_line_and_advice(tmp_path, content, line, problem, advice):
    (fault,) = load(tmp_path, content).faults
    assert (fault.file, fault.line) == (str(tmp_path / "hi" / "words.yaml"), line)
    assert problem in fault.problem and advice in fault.advice


@pytest.mark.parametrize(
    ("settings", "problem"),
    [
        ("format: 2", "format '2' is not 1"),
        ("borows: [en]", "unknown key 'borows'"),
        ("speech: {native: {question: '{day}'}}", "lacks clock.other, date"),
        ("speech: {native: {question: '{day.__class__}'}}", "unknown place"),
        ("speech: {native: {question: '{day'}}", "unknown place"),
        ("speech: {native: {clock: {'13:00': x}}}", "unknown key '13:00'"),
    ],
)
def test_a_fault_in_the_settings(tmp_path, settings, problem):
    assert problem in load(tmp_path, f"script: Latin\n{settings}", "xx/language.yaml").faults[0].problem


def test_a_tag_builds_no_object(tmp_path):
    source = load(tmp_path, "now:\n  roman: !!python/name:os.getcwd text")
    assert [entry.spelling for entry in source.entries] == ["text"]


def test_hidden_files_and_other_kinds_are_not_read(tmp_path):
    write(tmp_path, dict.fromkeys(["hi/._a.yaml", ".github/ci.yaml", "hi/notes.txt", "hi/a.YML"], ""))
    assert store.files_of(tmp_path) == [tmp_path / "hi" / "a.YML"]


def test_a_broken_folder_is_refused_with_all_its_faults(tmp_path):
    write(tmp_path, {"hi/a.yaml": "nou:\n  roman: [x]", "hii/b.yaml": "now:\n  roman: [x]", "c.yaml": ""})
    with pytest.raises(LexiconError) as raised:
        Lexicon(tmp_path)
    stray, meaning, language = str(raised.value).split("\n")
    assert "c.yaml:1: the file is in no language's folder" in stray
    assert "a.yaml:1: unknown meaning" in meaning
    assert "b.yaml:1: language 'hii' has no script" in language and "Did you mean 'hi'?" in language


@pytest.mark.parametrize(("name", "cause"), [("gone", "does not exist"), ("a.txt", "not a folder"), ("", "no YAML")])
def test_a_path_that_holds_no_lexicon(tmp_path, name, cause):
    with pytest.raises(LexiconError, match=cause):
        Lexicon(write(tmp_path, {"a.txt": ""}) / name)
