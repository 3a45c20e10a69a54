"""A service's own folder, on top of the bundled words."""

import pickle

from tests.lexicon.folders import TOMORROW, dated, found, write
from tests.support import at, talk
from timewords import Lexicon

WITHOUT_PARSO = "day.after_tomorrow:\n  remove: [parso]\npast_day.before_yesterday:\n  remove: [parso]\n"


def test_an_added_spelling_is_folded_inflected_and_guarded_like_any_other(tmp_path):
    lexicon = Lexicon(write(tmp_path, {"te/words.yaml": TOMORROW}))
    for word in ("zorblat", "Jorblaat", "zorblatki"):
        assert dated(f"{word} 5 pm", lexicon) == at("Thu 17:00")
    call = talk("zorblat 5 pm", lexicon=lexicon)
    assert call.check("tomorrow 17:00").booked and not call.check("today 17:00").booked


def test_a_removed_spelling_does_not_come_back_through_the_fold(tmp_path):
    lexicon = Lexicon(write(tmp_path, WITHOUT_PARSO))
    assert found("parso", None) == ["parso"]
    assert found("parso", lexicon) == []
    assert found("parson", lexicon) == ["parson"]


def test_a_spelling_can_move_to_another_meaning(tmp_path):
    lexicon = Lexicon(write(tmp_path, WITHOUT_PARSO + "day.in_three:\n  roman: [parso]"))
    assert dated("parso", lexicon) == at("Sat 11:00")


def test_a_later_folder_overrules_an_earlier_one(tmp_path):
    first, second = write(tmp_path / "a", WITHOUT_PARSO), write(tmp_path / "b", "day.in_three:\n  roman: [parso]")
    assert dated("parso", Lexicon(first, second)) == at("Sat 11:00")


def test_removing_what_a_release_has_dropped_is_no_error(tmp_path):
    assert found("kal", Lexicon(write(tmp_path, "now:\n  remove: [zorblat]"))) == ["kal"]


def test_two_lexicons_work_side_by_side(tmp_path):
    one = Lexicon(write(tmp_path / "a", TOMORROW))
    other = Lexicon(write(tmp_path / "b", "weekday.saturday:\n  roman: [zorblat]"))
    dates = [dated("zorblat", lexicon) for lexicon in (one, other, None, one)]
    assert dates == [at("Thu 11:00"), at("Sat 11:00"), None, at("Thu 11:00")]


def test_a_lexicon_can_be_sent_to_another_process(tmp_path):
    lexicon = Lexicon(write(tmp_path, TOMORROW))
    assert found("zorblat", pickle.loads(pickle.dumps(lexicon))) == ["zorblat"]


def test_a_phrase_may_hold_a_sign(tmp_path):
    lexicon = Lexicon(write(tmp_path, {"en/words.yaml": 'holiday.03-05:\n  native: ["you & me"]'}))
    assert found("call on you & me", lexicon) == ["on you & me"]
