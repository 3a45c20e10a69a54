"""Which bookings stand. It is Wednesday 16 September 2026, 14:20."""

from itertools import product

import pytest

from tests.support import VARIETIES, at, in_each_variety, talk

TOMORROW_MORNING = in_each_variety(
    "call me tomorrow morning",
    "मुझे कल सुबह फ़ोन करना",
    "kal subah call karna",
    "कॉल मी टुमॉरो मॉर्निंग",
    "రేపు ఉదయం ఫోన్ చేయండి",
    "repu podduna call cheyandi",
    "కాల్ మీ టుమారో మార్నింగ్",
)
TOMORROW_AT_TEN = in_each_variety(
    "tomorrow 10:00",
    "कल सुबह दस बजे",
    "kal subah 10 baje",
    "टुमॉरो टेन ए एम",
    "రేపు ఉదయం పది గంటలకు",
    "repu podduna padintiki",
    "టుమారో టెన్ ఏఎం",
)
WHEN_YOU_CAN = in_each_variety(
    "call me when you can",
    "जब हो सके फ़ोन करना",
    "jab ho sake call karna",
    "कॉल मी व्हेन यू कैन",
    "వీలైనప్పుడు ఫోన్ చేయండి",
    "veelainappudu call cheyandi",
    "కాల్ మీ వెన్ యూ కెన్",
)
NO_TIME = in_each_variety(
    "my bill is wrong",
    "मेरा बिल गलत है",
    "mera bill galat hai",
    "माय बिल इज़ रॉन्ग",
    "నా బిల్లు తప్పు",
    "naa bill tappu",
    "మై బిల్ ఈజ్ రాంగ్",
)
FRIDAY_AT_THREE = in_each_variety(
    "Friday at three?",
    "शुक्रवार तीन बजे?",
    "shukravar teen baje?",
    "फ्राइडे थ्री ओ क्लॉक?",
    "శుక్రవారం మూడు గంటలకు?",
    "sukravaram moodintiki?",
    "ఫ్రైడే త్రీ ఓ క్లాక్?",
)
THAT_WORKS = in_each_variety(
    "yes, that works", "हाँ, ठीक है", "haan, chalega", "यस, ओके", "అవును, సరే", "sare, alage", "యస్, ఓకే"
)


def outcome(verdict):
    return verdict.booked, verdict.code


@pytest.mark.parametrize("variety", VARIETIES)
class TestTheFourRows:
    def test_a_named_time_is_booked(self, variety):
        for when in TOMORROW_AT_TEN.values():
            verdict = talk(TOMORROW_MORNING[variety]).record_event(when)
            assert outcome(verdict) == (True, "when_named"), when
            assert verdict.follow_up.due_at == at("Thu 10:00")

    def test_when_you_can_is_no_time(self, variety):
        assert outcome(talk(WHEN_YOU_CAN[variety]).record_event("Thursday 15:00")) == (False, "when_mismatch")

    def test_nothing_about_time_allows_no_time(self, variety):
        for when in ("Thursday 15:00", "tomorrow 11:00", "tomorrow", "in 10 minutes"):
            assert outcome(talk(NO_TIME[variety]).record_event(when)) == (False, "when_mismatch")

    def test_an_agreed_time_is_booked(self, variety):
        for offer in FRIDAY_AT_THREE.values():
            call = talk(f"> {offer} | {THAT_WORKS[variety]}")
            assert outcome(call.record_event("Friday 15:00")) == (True, "when_agreed"), offer


# The script, the times that stand, and the times that do not.
DIALOGUES = {
    "one half is not enough": ("call me Friday at 3 pm", "Fri 15:00", "Fri 16:00, Thu 15:00, 09-25 15:00"),
    "halves in two lines": ("kal | > kitne baje? | paanch", "Thu 17:00", "Thu 11:00, Wed 17:00"),
    "halves in Telugu": ("రేపు | > ఎన్ని గంటలకు? | ఐదు", "Thu 17:00", "Thu 11:00, Wed 17:00"),
    "the clock first": ("at 4 pm | > Which day? | Friday", "Fri 16:00", "Wed 16:00, Fri 11:00"),
    "a number that answers something else": ("> How many people? | five", "", "Wed 17:00"),
    "a new clock": ("tomorrow at 4 | > Tomorrow at 4? | No, make it 4:30", "Thu 16:30", "Thu 16:00, Wed 16:30"),
    "a new day": ("tomorrow at 4 | > Noted. | actually Friday", "Fri 16:00", "Thu 16:00, Fri 11:00"),
    "a new language": ("tomorrow at 4 | > Noted. | nahi, parso karna | > Ji. | ఐదింటికి", "Fri 17:00", "Thu 16:00"),
    "both halves of the day": ("tomorrow at 8", "Thu 08:00, Thu 20:00", "Thu 09:00"),
    "the waking half only": ("tomorrow at 3", "Thu 15:00", "Thu 03:00"),
    "both Fridays": ("next Friday at 3", "09-25 15:00, Fri 15:00", "10-02 15:00"),
    "either of two": ("kal nahi to parson", "Thu 11:00, Fri 11:00", "Sat 11:00"),
    "a day alone": ("call me tomorrow", "Thu 07:00, Thu 13:37, Thu 21:59", "Thu 06:00, Thu 23:00, Fri 11:00"),
    "a day part": ("tomorrow morning", "Thu 07:00, Thu 11:59", "Thu 05:00, Thu 13:00"),
    "no day": ("call me at 5 pm", "Wed 17:00", "Thu 17:00"),
    "no day, and today's has passed": ("call me at 9 am", "Thu 09:00", "Wed 09:00, Fri 09:00"),
    "an exact clock": ("tomorrow at 5", "Thu 17:00", "Thu 16:59, Thu 17:01"),
    "around": ("tomorrow around 5", "Thu 16:45, Thu 17:15", "Thu 16:44, Thu 17:16"),
    "a range": ("kal 2 se 4 ke beech", "Thu 14:00, Thu 15:30", "Thu 13:30, Thu 16:30"),
    "after": ("tomorrow after 6", "Thu 18:00, Thu 20:30", "Thu 17:30"),
    "by": ("call me by Friday", "Thu 11:00, Fri 11:00", "Sat 11:00"),
    "before": ("call me before Friday", "Thu 11:00", "Fri 11:00"),
    "a delay": ("in 10 minutes", "Wed 14:28, Wed 14:30, Wed 14:32", "Wed 14:27, Wed 14:33"),
    "a zone": ("tomorrow 5 pm London time", "Thu 21:30", "Thu 17:00"),
    "a day ruled out": ("next week, but not Monday", "09-22 11:00", "09-21 11:00"),
    "hours ruled out": ("call today | > When? | I'm busy till 5", "Wed 18:00", "Wed 16:00"),
    "only ruled out": ("kal mat karna", "", "Thu 11:00"),
    "a counter-offer": ("> Kal subah 10 baje? | Haan, lekin shaam ko", "Thu 18:00", "Thu 10:00, Wed 18:00"),
    "the voice's counter-offer": ("Friday at 3 | > 3 is taken. Is 4 pm okay? | yes", "Fri 16:00", "Fri 15:00"),
    "an announcement": ("> I will call you on Friday at 3 pm. | fantastic", "Fri 15:00", "Fri 16:00"),
    "an offer with no reply": ("> Friday at three?", "", "Fri 15:00"),
    "an offer declined": ("> Friday at three? | no | > Okay. | yes", "", "Fri 15:00"),
    "a choice": ("> Friday at 3 or Saturday at 11? | the second one", "Sat 11:00", "Fri 15:00, Sat 15:00"),
    "a choice by its day": ("> Friday at 3 or Saturday at 11? | Friday", "Fri 15:00", "Sat 11:00, Fri 11:00"),
    "a yes to a choice": ("> Friday at 3 or Saturday at 11? | yes", "", "Fri 15:00, Sat 11:00"),
    "a yes to another question": ("> We have Friday at 3. Is this your own number? | yes", "", "Fri 15:00"),
    "a yes to a later question": ("> Friday at 3? | hmm | > Am I speaking to Ravi? | yes", "", "Fri 15:00"),
    "the same time": ("tomorrow at 4 | > We are shut tomorrow. | Friday, same time", "Fri 16:00", "Thu 16:00"),
    "that day": ("> The doctor is in on Friday. | call me that day at 5", "Fri 17:00", "Wed 17:00"),
    "a past event": ("I paid on Monday at 3", "", "09-21 15:00"),
    "a past event later": ("Friday at 3 | > Okay. | I called yesterday at 5", "Fri 15:00", "Fri 17:00, Thu 17:00"),
    "a greeting": ("good evening", "", "Wed 18:00"),
    "a greeting later": ("tomorrow morning | > Okay. | good night", "Thu 10:00", "Thu 20:00"),
    "a party size": ("tomorrow at 7 pm | > For two? | no, for 4 people", "Thu 19:00", "Thu 16:00"),
    "a no to something else": ("Friday at 7 | > Friday at 7 for two people? | no, 4 people", "Fri 19:00", "Fri 16:00"),
    "a price and an address": ("kal 5 baje | > Ji. | 600 rupaye, flat number 4", "Thu 17:00", "Thu 16:00, Thu 18:00"),
    "a split sentence": ("call me tomorrow at five | thirty", "Thu 17:30", "Thu 17:00"),
    "a split negation": ("kal | mat karna", "", "Thu 11:00"),
}


@pytest.mark.parametrize(("script", "right", "wrong"), DIALOGUES.values(), ids=DIALOGUES)
def test_dialogue(script, right, wrong):
    call = talk(script)
    expected = {when: times is right for times in (right, wrong) for when in times.split(", ") if when}
    assert {when: call.check(at(when)).booked for when in expected} == expected


OFFERS = ("Shall I call on Friday at 3 pm?", "मैं शुक्रवार दोपहर तीन बजे कॉल करूँगी।")


@pytest.mark.parametrize(
    ("offer", "reply"), list(product(OFFERS, "yes, fantastic, haan ji, chalega, సరే, అలాగే".split(", ")))
)
def test_these_accept(offer, reply):
    assert talk(f"> {offer} | {reply}").check("Friday 15:00").code == "when_agreed"


@pytest.mark.parametrize(
    ("offer", "reply"), list(product(OFFERS, "hmm, achha, ji?, haan boliye, చెప్పండి, dekhte hain, చూద్దాం, no".split(", ")))
)
def test_these_accept_nothing(offer, reply):
    assert not talk(f"> {offer} | {reply}").check("Friday 15:00").booked


def test_an_interrupted_offer_cannot_be_accepted():
    call = talk()
    call.voice("Friday at three?", interrupted=True)
    call.caller("yes")
    assert not call.check("Friday 15:00").booked


@pytest.mark.parametrize(("when", "stands"), [("14:27", False), ("14:28", True), ("14:37", True), ("14:38", False)])
def test_a_delay_counts_from_any_moment_up_to_the_booking(when, stands):
    call = talk("call me in 10 minutes")
    call.voice("Let me note that.", at=at("Wed 14:25"))
    assert call.check(at(f"Wed {when}")).booked is stands


def test_a_relative_day_is_pinned_when_it_is_spoken():
    call = talk("call me tomorrow at 5 pm", now=at("Wed 23:58"))
    call.voice("One moment.", at=at("Thu 00:03"))
    assert call.check(at("Thu 17:00")).booked
    assert not call.check(at("Fri 17:00")).booked


def test_a_time_that_has_passed_since_it_was_said_is_refused():
    call = talk("call me today at 2:30 pm")
    call.voice("Sorry to keep you.", at=at("Wed 14:40"))
    assert call.check(at("Wed 14:30")).reason == "past"


def test_evidence_is_the_line_the_span_and_the_words():
    lines = ["hello", "When shall I call?", "achha, kal karna", "kitne baje?", "paanch"]
    verdict = talk("{} | > {} | {} | > {} | {}".format(*lines)).check("tomorrow 17:00")
    assert [(one.line, one.speaker, one.words) for one in verdict.evidence] == [
        (3, "caller", "kal"),
        (5, "caller", "paanch"),
    ]
    assert all(lines[one.line - 1][one.start : one.end] == one.words for one in verdict.evidence)


@pytest.mark.parametrize(("word", "fuzzy"), [("tomorrow", False), ("tomorrpw", True)])
def test_evidence_marks_a_match_by_edit_distance(word, fuzzy):
    assert [one.fuzzy for one in talk(f"call me {word}").check("tomorrow 11:00").evidence] == [fuzzy]
