"""The page of cards to print, and the PDF that Chromium makes of it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_russian import SHOWN
from tests.processes import serving

OVERFLOWING = """() => [...document.querySelectorAll(".printed-card")]
    .filter((card) => card.scrollWidth > card.clientWidth + 2 || card.offsetHeight > card.offsetWidth + 1
        || card.scrollHeight > card.clientHeight + 2)
    .map((card) => card.textContent)"""


def pages(page):
    """How many the PDF has on A4 and on Letter, once every card is seen to hold its text."""
    page.emulate_media(media="print")
    page.evaluate("document.fonts.ready")
    assert page.evaluate(OVERFLOWING) == []
    return [len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) for paper in ("A4", "Letter")]


@pytest.mark.parametrize(("language", "rules"), [("en", "the rules in brief"), ("ru", "краткие правила")])
def test_every_card_and_the_rules_fill_nine_pages(new_phone, assert_accessible, language, rules):
    phone = new_phone(locale=language)
    phone.goto("/")
    phone.locator("a[href='/print']").tap()
    decks = phone.request.get(f"/cards?language={language}").json()
    for deck, cards in decks.items():
        expect(phone.locator(f".paper[data-deck={deck}] .printed-text")).to_have_text([card["text"] for card in cards])
    expect(phone.locator(".rules h2")).to_contain_text(rules)
    expect(phone.locator(".cutting-marks")).to_have_count(8)
    assert bool(re.search("[A-Za-z]", phone.evaluate(SHOWN))) == (language == "en")
    assert pages(phone) == [9, 9]
    phone.emulate_media(media="screen")
    for deck in ("fact", "letter", "country"):
        phone.locator(f"[name={deck}]").uncheck()
    phone.locator("[name=backs]").check()
    assert_accessible(phone)
    assert pages(phone) == [5, 5]


def test_a_deck_file_is_printed_as_written_however_long_its_cards(phone, tmp_path):
    facts = ["<b>Owned a parrot</b>", "W" * 200, "Щедро шумел " * 11 + "вот", "MAMMOTH WOMAN WHO WOWED MOM"]
    deck = tmp_path / "deck.csv"
    deck.write_text("deck,text\n" + "".join(f"fact,{fact}\n" for fact in facts), encoding="utf-8")
    with serving(offline=1, starter_pack=0, data_dir=tmp_path, deck=deck) as other:
        phone.route("**/cards?*", lambda route: route.fulfill(response=route.fetch(url=f"{other.url}/cards")))
        phone.goto("/print")
        expect(phone.locator("[data-deck=fact] .printed-text")).to_have_text(facts)
    expect(phone.get_by_text("counts 24 to a deck")).to_be_visible()
    assert pages(phone) == [8, 8]
