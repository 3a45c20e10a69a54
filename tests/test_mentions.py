"""`find`: what is a time expression, and its stance."""

import pytest

from tests.support import LINE, NOW, at, due, talk
from timewords import find, resolve


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("day after tomorrow at 4", "Fri 16:00"),
        ("today evening", "Wed 18:00"),
        ("after 10 minutes", "Wed 14:30"),
        ("कल शाम साढ़े पाँच बजे", "Thu 17:30"),
        ("parso subah saade das baje", "Fri 10:30"),
        ("kal evening 5 bje", "Thu 17:00"),
        ("टुमॉरो मॉर्निंग टेन ओ क्लॉक", "Thu 10:00"),
        ("రేపు సాయంత్రం ఐదున్నరకి", "Thu 17:30"),
        ("శుక్రవారమైతే సాయంత్రం ఆరుకి", "Fri 18:00"),
        ("ellundi podduna padintiki", "Fri 10:00"),
        ("repu evening 5ki", "Thu 17:00"),
        ("ఫ్రైడే ఈవెనింగ్ సిక్స్ కి", "Fri 18:00"),
        ("రేపు shaam ५ o'clock", "Thu 17:00"),
    ],
)
def test_a_phrase_in_any_mix_of_varieties_is_one_mention(phrase, expected):
    (mention,) = find(phrase)
    assert resolve(mention, now=NOW, line=LINE)[0].start <= at(expected) == due(phrase).at


@pytest.mark.parametrize(
    "phrase",
    """
    tomorrow; yesterday; day after tomorrow by 4; परसों; నిన్న; Friday; सोमवार; శనివారం; 19 tarikh; 25వ తేదీ; 3 October
    25/12/2026; October; अक्टूबर; next year; in 2027; next week; अगले हफ्ते; వచ్చే వారం; this weekend; month end; నెలాఖరు
    evening; सुबह; సాయంత్రం; 5 pm; ५ बजे; ౫ గంటలకు; उनसठ मिनट में; in ninety minutes; सवा चार बजे; ten past five
    quarter to six; at 5.30; at five thirty; in 10 minutes; for two hours; 2 se 4 baje; between 2 and 4 pm
    before 5 pm; after 6 pm; by Friday; around 5 pm; 10 am EST; 5 pm London time; every Monday; har somvar; ప్రతి రోజు
    """.strip()
    .replace("\n    ", "; ")
    .split("; "),
)
def test_each_kind_of_expression_is_found(phrase):
    (mention,) = find(f"Madhuri, {phrase}, Madhuri")
    assert phrase in (mention.text, f"at {mention.text}", f"in {mention.text}", f"for {mention.text}")


@pytest.mark.parametrize("name", ["Ravi", "Mangal", "Guru"])
def test_a_name_before_a_time_is_no_weekday(name):
    assert [mention.text for mention in find(f"Thanks {name}, 5 pm")] == ["5 pm"]


@pytest.mark.parametrize(
    "text",
    [
        *("", "good evening", "good morning sir", "శుభోదయం", "शुभ रात्रि"),
        *("it costs 500 rupees", "Rs 5.30", "ढाई सौ रुपये", "డెబ్బై రూపాయలు", "saade teen hazaar"),
        *("two kilos of rice", "डेढ़ किलो", "a table for 4 people", "my number is 98480 22338"),
        *("I may", "the second option", "kar do", "baat sun lo", "saath", "कला", "bhimavaram"),
    ],
)
def test_look_alikes_are_left_alone(text):
    assert find(text) == []


@pytest.mark.parametrize(
    ("before", "phrase"),
    [("🙂🙂  ", "tomorrow"), ("प\u095dाई, ", "कल"), ("पढ\u093cाई, ", "कल"), ("İİ ﬁ ", "Friday"), ("ఫోన్\u200cలో ", "రేపు")],
)
def test_offsets_index_the_text_as_given(before, phrase):
    (mention,) = find(f"{before}{phrase}!")
    assert (mention.text, mention.start, mention.end) == (phrase, len(before), len(before + phrase))


@pytest.mark.parametrize(
    ("text", "stances"),
    [
        ("call me tomorrow", "wanted"),
        ("kal nahi", "excluded"),
        ("రేపు వద్దు", "excluded"),
        ("I'm busy till 5", "excluded"),
        ("कल मत करना", "excluded"),
        ("repu call cheyakandi", "excluded"),
        ("kal call kiya tha", "past"),
        ("I paid on Monday", "past"),
        ("నిన్న ఫోన్ చేశాను", "past"),
        ("kal karo na", "wanted"),
        ("repu kadaa", "wanted"),
        ("kal appointment chahiye tha", "wanted"),
        ("kal nahi, parson", "excluded wanted"),
        ("I called yesterday, don't ring today, try Friday", "past excluded wanted"),
        ("kal call kiya tha, parso karna", "past wanted"),
        ("రేపు కుదరదు, ఎల్లుండి చేయండి", "excluded wanted"),
    ],
)
def test_stance_is_decided_clause_by_clause(text, stances):
    assert [mention.stance for mention in find(text)] == stances.split()


@pytest.mark.parametrize("text", ["ek minute", "one second", "एक मिनट", "ఒక్క నిమిషం"])
def test_a_moment_said_alone_means_hold_on(text):
    assert due(text).fallback
    assert talk(f"call me tomorrow at 5 pm | > Sure. | {text}").check("tomorrow 17:00").booked


@pytest.mark.parametrize("figure", ["೫'ಗೆ", "৫'টা", "௫’a"])
def test_a_digit_of_another_script_may_carry_an_apostrophe(figure):
    assert [one.text for one in find(f"{figure}, call tomorrow")] == ["tomorrow"]


@pytest.mark.parametrize("phrase", ["after 5", "tomorrow at 8 pm", "in 2 hours", "on 27 November at 9 pm"])
def test_a_time_stays_whole_after_a_row_of_digits_of_any_length(phrase):
    digits = "9848022338" * 8
    assert {due(f"{' '.join(digits[:count])} {phrase}").at for count in range(6, 80)} == {due(phrase).at}


@pytest.mark.parametrize("figures", range(20, 30))
@pytest.mark.parametrize("last", ["5", "uh 5", "pm"])
def test_a_row_of_figures_may_be_cut_anywhere(figures, last):
    assert find(f"{'5 ' * figures}{last}, call tomorrow")[-1].text == "tomorrow"
