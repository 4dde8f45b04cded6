import re

import pytest
from playwright.sync_api import expect

from tests.browser.referee import Referee


@pytest.fixture
def referee(phone):
    return Referee(phone)


def type_card(referee, deck, text):
    referee.tap(re.compile(f"^{deck}"), referee.cards)
    referee.sheet.get_by_role("textbox").fill(text)


def test_enter_takes_the_one_match_and_the_typed_text_stays_a_tap_away(referee):
    type_card(referee, "Country", "germ")
    referee.page.keyboard.press("Enter")
    expect(referee.cards).to_contain_text("Germany")
    type_card(referee, "Activity", "Poet")
    referee.tap("Use “Poet” as typed")
    expect(referee.cards.locator("[data-deck=activity] .card-text")).to_have_text("Poet")


@pytest.mark.parametrize("in_a_game", [False, True])
def test_an_unread_card_is_flagged_when_it_is_set_and_corrected_by_a_tap(referee, assert_accessible, in_a_game):
    if in_a_game:
        referee.start()
    referee.turn("Country", "Zzqx")
    expect(referee.cards).to_contain_text("Not understood")
    assert_accessible(referee.page)
    referee.turn("Country", "France")
    expect(referee.cards).not_to_contain_text("Not understood")


def test_the_letter_picker_takes_one_letter(referee):
    type_card(referee, "Letter", "Sch")
    referee.page.keyboard.press("Enter")
    expect(referee.sheet).to_contain_text("A letter card is a single letter.")
    expect(referee.cards.locator(".face")).to_have_count(0)
