import html
import re

from timewords.review import replay, report
from timewords.review.batch import review_all
from timewords.review.sources import Source
from timewords.review.totals import Totals

CLEAN = "caller: రేపు వద్దు, परसों सुबह call karna\ntool: call the day after tomorrow at 10 am"
FLAGGED = "voice: I will send the quotation tomorrow."


def page(*named):
    totals, made = Totals("Asia/Kolkata"), report.Report()
    for outcome in review_all((Source(name, text.encode()) for name, text in named), replay):
        totals.add(outcome)
        made.add(outcome)
    return made.html(totals)


def test_findings_come_first_and_time_phrases_are_marked():
    text = page(("clean", CLEAN), ("flagged", FLAGGED))
    assert text.index("send the quotation") < text.index("<h3>flagged") < text.index("<h3>clean")
    assert re.search(r'<mark class="excluded"[^>]*>రేపు', text)
    assert re.search(r'<mark class="wanted"[^>]*>परसों सुबह', text)
    assert set(re.findall(r'href="#([^"]+)"', text)) <= set(re.findall(r'id="([^"]+)"', text))
    assert not re.search(r'src=|<link|<script|url\(|href="[^#]', text)


def test_text_stays_text():
    odd = "<blink>{{ 7 * 7 }} {text} &amp;</blink>"
    call = f"caller: {odd} kal {odd}\ntool: call {odd} on 3 March at 4 pm\nvoice: I will send {odd}"
    text = page((odd, call), (odd, f'{{"{odd}": 1}}'))
    assert "<blink" not in text
    assert html.unescape(text).count(odd) >= 6


def test_the_page_is_bounded_and_says_so(monkeypatch):
    monkeypatch.setattr(report, "MOST_CLEAN", 1)
    text = page(("a", CLEAN), ("b", CLEAN), ("c", FLAGGED))
    assert re.findall("<h3>(.)</h3>", text) == ["c", "a"]
    assert "3 calls" in text
    assert "shows 2 of the calls" in text
