import os
import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.server import serving

MARKUP = '<img src=x onerror="document.title=1"><b>'
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        (pytest.fail if "CI" in os.environ else pytest.skip)("the browser tests need chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser, port):
    """The playground at a phone's width, in a browser far from the line's zone. It must ask no other host."""
    page = browser.new_page(viewport={"width": 340, "height": 700}, timezone_id="America/Los_Angeles")
    errors, hosts = [], set()
    page.on("pageerror", lambda error: errors.append(error))
    page.on("request", lambda request: hosts.update(re.findall(r"^https?://([^/:]+)", request.url)))
    page.goto(f"http://127.0.0.1:{port}/")
    page.fill("#now", "2026-09-16T14:20")
    expect(page.locator("#due")).to_contain_text(re.compile("Fri 18 Sept? 2026, 18:00"))
    yield page
    page.close()
    assert (errors, hosts) == ([], {"127.0.0.1"})


def test_a_line_shows_its_phrases_trace_window_and_channel(page):
    page.fill("#text", "😀 రేపు సాయంత్రం, call me")
    expect(page.locator("#phrases mark")).to_have_text(["రేపు సాయంత్రం"])
    expect(page.locator("#due")).to_contain_text("Thu 17")
    expect(page.locator("#channel")).to_contain_text("phone")
    expect(page.locator("#words")).to_contain_text("part.evening")
    expect(page.locator("#trace")).to_contain_text("day(offset=1)")
    whole, window = (page.locator(one).bounding_box() for one in ("#timeline", "#timeline .window"))
    assert (window["x"] - whole["x"]) / whole["width"] == pytest.approx((24 + 15) / 48, abs=0.01)


def test_each_variety_has_an_example_that_is_dated(page):
    varieties = page.locator("#line-examples button").all()[:-1]
    assert len(varieties) == 7
    for example in varieties:
        example.click()
        expect(page.locator("#phrases")).to_have_text(page.input_value("#text"))
        assert "fallback" not in page.inner_text("#due")
        assert page.evaluate("document.documentElement.scrollWidth") <= 340


def test_each_example_call_gives_the_verdict_that_it_is_named_for(page):
    for name, outcome in {
        "Invented": "nothing_said",
        "Named": "when_named",
        "Agreed": "when_agreed",
        "Ruled out": "ruled_out",
        "Wrong time": "different_time",
    }.items():
        page.get_by_role("button", name=name, exact=True).click()
        expect(page.locator("#verdict")).to_contain_text(outcome)
    expect(page.locator("#evidence mark")).to_have_text(["రేపు", "evening 5ki"])


def test_by_keyboard_an_unknown_word_offers_its_lexicon_line(page):
    page.focus("#text")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#words .unknown")).to_contain_text("dupahriya")
    for key in ("Tab", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#suggestion pre")).to_contain_text("part.afternoon:")


def test_text_stays_text(page):
    page.fill("#text", f"{MARKUP} kal")
    page.fill("#call", f"caller: {MARKUP} kal")
    page.fill("#when", MARKUP)
    for place in ("#phrases", "#evidence"):
        expect(page.locator(place)).to_contain_text(MARKUP)
    expect(page.locator("main img")).to_have_count(0)


def test_mistakes_are_explained(page):
    page.fill("#call", "caller: kal\nparso")
    expect(page.locator("#call-error")).to_contain_text("line 2")
    page.fill("#tz", "Mars")
    expect(page.locator("#line-error")).to_contain_text("tz: unknown timezone")
    expect(page.locator("#line-result")).to_be_hidden()


def test_it_asks_for_the_token(browser):
    with serving(env={**os.environ, "TIMEWORDS_TOKEN": "sesame"}) as server:
        page = browser.new_page()
        page.goto(f"http://127.0.0.1:{server.port}/")
        expect(page.locator("#line-error")).to_contain_text("token")
        page.get_by_label("Token").fill("sesame")
        expect(page.locator("#channel")).to_contain_text("phone")
        page.close()
