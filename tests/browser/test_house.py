"""The referee's phone remembers what its table decided, with no set-up."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.referee import Referee
from tests.browser.test_mishaps import SAMPLES, store
from verifier.language import catalog

ZORP = "Zorp Quibblewick"


@pytest.mark.parametrize(
    ("language", "card", "name", "misspelt", "decided"),
    [
        ("en", "Writer, Poet", ZORP, "zorp quibblewik", "Your table decided this"),
        ("ru", "Писатель, поэт", "Зюзя Пупырчатый", "зюзя пупырчатй", "Так решила ваша компания"),
    ],
)
def test_quick_check_remembers_and_forgets(new_phone, assert_accessible, language, card, name, misspelt, decided):
    referee, word = Referee(new_phone(locale=language)), catalog(language, "page").text
    page, verdict = referee.page, referee.page.get_by_role("article")

    def check(typed, expected):
        referee.tap(re.compile(f"^{word('page.activity')}"))
        referee.tap(re.compile(f"^{card}"), referee.sheet)
        page.get_by_role("main").get_by_role("textbox").fill(typed)
        page.keyboard.press("Enter")
        expect(verdict.locator(".verdict-banner")).to_have_attribute("data-verdict", expected)

    def start_afresh():
        referee.tap(re.compile(r"\b1 "))
        referee.tap(word("page.start_afresh"))
        referee.sees(word("page.which_cards"))

    check(name, "unsure")
    referee.tap(word("page.accept"))
    start_afresh()
    page.reload()
    check(misspelt, "yes")
    expect(verdict).to_contain_text(decided)
    referee.tap(word("page.rulings"))
    expect(referee.sheet.get_by_role("listitem")).to_have_text(re.compile(f"^{name}{decided}.*{card}"))
    assert_accessible(page)
    referee.tap(word("page.forget"))
    referee.sees(word("page.no_rulings"))
    referee.tap(word("page.close"))
    start_afresh()
    check(name, "unsure")


def test_a_game_teaches_quick_check_and_gives_a_guest_no_key_to_the_house(phone, new_phone):
    referee = Referee(phone).start()
    referee.turn("Letter", "Z")
    referee.say(ZORP, "Bob")
    referee.sees_verdict("Unsure", ZORP)
    referee.tap("Accept")
    referee.sees_verdict("Yes", ZORP)
    guest = referee.guest(new_phone(), "Cat")
    guest.tap("Game menu")
    expect(guest.button("Answers so far")).to_be_visible()
    expect(guest.button("Rulings")).to_have_count(0)
    assert guest.page.evaluate("localStorage.getItem('celebrity-referee/house')") is None
    for name in ("Game menu", "Rulings"):
        referee.tap(name)
    expect(referee.sheet.get_by_role("listitem")).to_contain_text(f"{ZORP} fits “Z”.")
    for name in ("Close", "Quick check"):
        referee.tap(name)
    referee.turn("Letter", "Z")
    referee.say(ZORP)
    referee.sees_verdict("Yes", ZORP)


@pytest.mark.parametrize("is_known", [True, False])
def test_a_stored_house_is_played_in_unless_the_server_has_lost_it(phone, is_known):
    house = phone.request.post("/houses").json() if is_known else {"id": "0" * 16, "token": "lost"}
    sample = (SAMPLES / "phone-storage-1-house.json").read_text()
    store(phone, json.loads(sample.replace("HOUSE", house["id"]).replace("TOKEN", house["token"])))
    played_in = Referee(phone).start().api()["house"]
    assert played_in is not None
    assert (played_in == house["id"]) == is_known
