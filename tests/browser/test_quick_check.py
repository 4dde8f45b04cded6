import re

import pytest
from playwright.sync_api import expect

from tests.browser.referee import KEYBOARD_UP, Referee

NOBODY = "Zorp Quibblewick"


@pytest.fixture
def referee(phone):
    return Referee(phone)


def test_a_quick_check_needs_a_card_and_a_name(referee, assert_accessible):
    referee.say("albert einstein")
    referee.sees("Set at least one card first.")
    assert_accessible(referee.page)
    referee.tap(re.compile("^Activity"))
    expect(referee.button("Scientist")).to_be_visible()
    assert_accessible(referee.page)
    referee.tap("Scientist")
    referee.turn("Letter", "E")
    referee.field.press("Enter")
    referee.sees_verdict("Yes", "Albert Einstein")
    expect(referee.verdict.get_by_role("listitem").get_by_role("img", name="Yes")).to_have_count(2)
    expect(referee.verdict.get_by_role("listitem")).to_contain_text(["physicist", "Einstein"])
    expect(referee.field).to_be_focused()
    expect(referee.field).to_be_empty()
    assert_accessible(referee.page)
    referee.tap("Proof")
    expect(referee.sheet.get_by_role("link").first).to_have_attribute("href", re.compile("^https://"))
    assert_accessible(referee.page)


def test_the_name_field_neither_corrects_nor_suggests(referee):
    for attribute, value in {"autocomplete": "off", "autocorrect": "off", "spellcheck": "false"}.items():
        expect(referee.field).to_have_attribute(attribute, value)
    requests = []
    referee.page.on("request", lambda request: requests.append(f"{request.url} {request.post_data}"))
    referee.field.press_sequentially("Einst")
    assert not [request for request in requests if "Ein" in request]


def test_names_stay_used_across_a_reload_until_the_referee_starts_afresh(referee, assert_accessible):
    referee.turn("Letter", "M")
    referee.say("Mark Twain")
    referee.sees_verdict("Yes", "Mark Twain")
    referee.page.reload()
    referee.say("Samuel Clemens")
    referee.sees("Mark Twain was already used")
    referee.tap("1 name used")
    assert_accessible(referee.page)
    referee.tap("Start afresh")
    referee.sees("0 names used")
    referee.turn("Letter", "M")
    referee.say("Mark Twain")
    referee.sees_verdict("Yes", "Mark Twain")


def test_an_ambiguous_name_is_settled_by_one_tap(referee, assert_accessible):
    referee.turn("Letter", "T")
    referee.say("Roosevelt")
    referee.sees("Which one?")
    assert_accessible(referee.page)
    referee.tap(re.compile("^Theodore Roosevelt"))
    referee.sees_verdict("Yes", "Theodore Roosevelt")


def test_the_table_settles_what_the_referee_cannot(referee, assert_accessible):
    referee.turn("Fact", "Owned a parrot")
    referee.say("Isaac Newton")
    referee.sees_verdict("Unsure", "Isaac Newton")
    assert_accessible(referee.page)
    referee.tap("Refuse")
    referee.sees_verdict("No", "Isaac Newton")
    referee.say(NOBODY)
    referee.sees_verdict("Unsure", NOBODY)
    referee.tap("Accept")
    referee.sees_verdict("Yes", NOBODY)
    referee.sees("1 name used")
    referee.tap("Take back")
    referee.sees("0 names used")


def test_a_verdict_from_model_written_notes_is_marked(referee):
    referee.turn("Letter", "N")
    referee.say("Isaac Newton")
    referee.sees_verdict("Yes", "Isaac Newton")
    expect(referee.verdict).not_to_contain_text("Provisional")
    referee.turn("Fact", "Married more than once")
    referee.say("Napoleon Bonaparte")
    expect(referee.verdict).to_contain_text("Provisional")
    referee.tap("Proof")
    expect(referee.sheet).to_contain_text("Model-written notes")
    expect(referee.sheet.get_by_role("link", name=re.compile("Model-written|Pantheon"))).to_have_count(0)


def test_the_verdict_and_its_buttons_fit_above_the_keyboard(referee, assert_accessible):
    referee.start()
    referee.turn("Fact", "Owned a parrot")
    referee.page.set_viewport_size(KEYBOARD_UP)
    referee.say("Isaac Newton", "Bob")
    for part in (referee.cards, referee.button("Ann"), referee.field, referee.button("Accept")):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert_accessible(referee.page)


def test_a_check_works_by_keyboard_alone(referee):
    keys = referee.page.keyboard
    referee.button(re.compile("^Letter")).focus()
    keys.press("Enter")
    keys.press("Tab")
    keys.press("Tab")
    keys.type("N\n")
    keys.type("Isaac Newton\n")
    expect(referee.page.get_by_role("status").filter(has_text="Isaac Newton fits")).to_be_attached()


def test_the_page_links_to_the_second_game(referee):
    referee.page.get_by_role("link", name="Picture Perfect").tap()
    expect(referee.page).to_have_title(re.compile("Picture Perfect"))


def test_a_year_of_birth_alone_does_not_pass_for_being_alive(referee):
    describe = """async (person) => {
        const { describe } = await import("/static/celebrity/parts/wording.js");
        return (await import("/static/shared/dom.js")).el("p", {}, describe(person)).textContent;
    }"""
    referee.sees("Which cards are open?")
    assert referee.page.evaluate(describe, {"description": "actor", "born": 1925}) == "actor, year of birth: 1925"
    assert referee.page.evaluate(describe, {"born": -100, "died": -44}) == "100 BCE–44 BCE"
