"""Every phone shows where an answer stands, and each thing entered ends in one visible result."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.referee import Referee, hold, in_a_game, wait_until

NOBODY = "Zorp Quibblewick"


@pytest.fixture
def referee(phone):
    return in_a_game(phone)


@pytest.fixture
def quick(phone):
    return Referee(phone)


def test_an_unsure_answer_that_is_voted_down_is_rejected_everywhere_and_for_good(referee, new_phone):
    cat = referee.guest(new_phone(), "Cat")
    referee.say(NOBODY, "Bob")
    referee.dispute()
    cat.vote("Cat", "No")
    referee.sees_verdict("Rejected · Bob", NOBODY)
    referee.page.reload()
    for phone in (referee, cat):
        phone.sees_verdict("Rejected · Bob", NOBODY)
        expect(phone.verdict).to_contain_text("The vote rejected")
        expect(phone.button("Accept")).to_have_count(0)


def test_a_refusal_shows_on_every_phone_and_in_the_list(referee, new_phone):
    cat = referee.guest(new_phone(), "Cat")
    referee.say(NOBODY, "Bob")
    referee.sees_verdict("Unsure", NOBODY)
    referee.tap("Refuse")
    cat.sees_verdict("No · Bob", NOBODY)
    cat.tap("Answers")
    expect(cat.sheet.get_by_role("listitem")).to_contain_text(["The table refused"])


@pytest.mark.parametrize(
    ("name", "card_ends", "word", "why"),
    [
        (NOBODY, False, "Yes", "The table accepted"),
        (NOBODY, True, "Not counted", "Too late"),
        ("Isaac Newton", False, "No", "already used"),
    ],
)
def test_an_answer_accepted_with_no_connection_waits_and_then_counts_or_says_why_not(
    referee, name, card_ends, word, why
):
    referee.say("Isaac Newton", "Ann")
    referee.turn("Activity", "Scientist")
    referee.page.route("**/check", lambda route: route.abort())
    referee.say(name, "Bob")
    referee.tap("Accept")
    expect(referee.verdict).to_contain_text(re.compile(f"{name}.*It counts once the server has agreed"))
    if card_ends:
        referee.api("/moves", {"type": "time_up"})
    referee.page.unroute("**/check")
    referee.sees_verdict(f"{word} · Bob", name)
    referee.page.reload()
    expect(referee.verdict).to_contain_text(why)


def test_accepting_after_a_lost_reply_lists_the_answer_once(referee):
    referee.page.route("**/games/*?*", lambda route: route.abort())
    referee.say_slowly("Mark Twain", "Bob").fetch()
    referee.tap("Accept")
    referee.sees_verdict("Yes · Bob", "Mark Twain")
    referee.tap("Game menu")
    referee.tap("Answers so far")
    expect(referee.sheet.get_by_role("listitem")).to_contain_text(["Mark Twain"])
    assert referee.standings == ["accepted"]


def test_a_second_name_during_a_look_up_hides_neither_verdict(quick):
    quick.turn("Letter", "N")
    route = quick.say_slowly("Isaac Newton")
    quick.say("Mark Twain")
    expect(quick.verdict).to_contain_text(["Isaac Newton", "Mark Twain"])
    route.continue_()
    expect(quick.row("Isaac Newton")).to_contain_text("fits")
    quick.sees_verdict("No", "Mark Twain")
    quick.tap("Answers")
    expect(quick.sheet.get_by_role("listitem")).to_contain_text(["Mark Twain", "Isaac Newton"])


def test_where_there_are_candidates_accepting_means_choosing_one(quick):
    quick.turn("Letter", "R")
    quick.say_slowly("roosevelt")
    quick.tap("Accept")
    for verdict in ("Yes", "No"):
        quick.sees("Which one?")
        expect(quick.button("Accept")).to_have_count(0)
        quick.tap(re.compile("^Theodore Roosevelt"))
        quick.sees_verdict(verdict, "Theodore Roosevelt")
        quick.sees("1 name used")
        expect(quick.button("Accept anyway")).to_have_count(0)
        quick.say("roosevelt")


def test_the_one_candidate_for_another_spelling_does_not_count_twice(quick):
    quick.turn("Letter", "S")
    quick.say("streltsov")
    quick.sees_verdict("Yes", "Eduard Streltsov")
    quick.say("strelcov")
    quick.tap(re.compile("^Eduard Streltsov"))
    quick.sees_verdict("No", "Eduard Streltsov")
    quick.sees("1 name used")


@pytest.mark.parametrize(("name", "choice"), [(NOBODY, "Accept"), ("Roosevelt", re.compile("^Theodore Roosevelt"))])
def test_an_unsettled_answer_can_still_be_given_the_card_in_one_step(phone, assert_accessible, name, choice):
    referee = in_a_game(phone, "T")
    referee.say(name, "Bob")
    referee.say("Mark Twain", "Cat")
    referee.sees("Cat turns a card")
    expect(referee.row(name)).to_contain_text("this is taken back: the answer Mark Twain (Cat)")
    assert_accessible(phone)
    referee.tap(choice, referee.row(name))
    referee.sees("Bob turns a card")
    expect(referee.row("Mark Twain").get_by_role("img", name="Taken back")).to_be_visible()


def test_somebody_else_takes_the_place_of_the_wrong_namesake(quick):
    quick.turn("Letter", "T")
    quick.say("tolstoy")
    quick.sees_verdict("Yes", "Leo Tolstoy")
    expect(quick.verdict).to_contain_text("Typed: “tolstoy”")
    quick.tap("Somebody else")
    quick.tap(re.compile("^Aleksey Konstantinovich"))
    quick.sees_verdict("Yes", "Aleksey Konstantinovich Tolstoy")
    quick.tap("Somebody else")
    quick.sheet.get_by_role("textbox").fill("Mark Twain")
    quick.page.keyboard.press("Enter")
    quick.sees_verdict("Yes", "Mark Twain")
    quick.sees("1 name used")


def test_a_vote_on_fame_wins_no_card_that_failed(referee):
    referee.say("Mark Twain", "Bob")
    referee.dispute("On fame")
    referee.sees("This vote cannot win the card.")
    for voter in ("Ann", "Cat"):
        referee.vote(voter, "Yes")
    referee.sees("famous, but that wins no card")
    referee.sees_verdict("No · Bob", "Mark Twain")


def test_the_error_of_a_second_dispute_goes_with_the_first_dispute(referee, new_phone):
    cat = referee.guest(new_phone(), "Cat")
    referee.say("Mark Twain", "Bob")
    held = hold(referee.page, "/disputes")
    referee.dispute()
    cat.dispute()
    wait_until(referee.page, lambda: held and referee.api()["dispute"])
    held[0].continue_()
    referee.sees("Another dispute is open")
    referee.tap("Close the vote now")
    referee.sees_verdict("Rejected", "Mark Twain")
    expect(referee.page.get_by_text("Another dispute is open")).to_have_count(0)


def test_a_vote_that_comes_too_late_says_so(referee, new_phone):
    cat = referee.guest(new_phone(), "Cat")
    referee.say("Mark Twain", "Bob")
    referee.dispute()
    held = hold(referee.page, "/votes")
    referee.vote("Ann", "Yes")
    wait_until(referee.page, lambda: held)
    cat.tap("No")
    cat.sees_verdict("Rejected", "Mark Twain")
    held[0].continue_()
    referee.sees_verdict("Rejected", "Mark Twain")
    expect(referee.page.get_by_role("alert").filter(has_text="dispute")).to_be_visible()


def test_a_dispute_of_an_earlier_answer_shows_its_cards_and_what_a_rejection_undoes(referee):
    referee.say("Isaac Newton", "Bob")
    referee.turn("Activity", "Scientist")
    referee.say("Niels Bohr", "Cat")
    referee.sees_verdict("Yes", "Niels Bohr")
    referee.tap("Game menu")
    referee.tap("Answers so far")
    referee.tap("Dispute", referee.sheet.get_by_role("listitem").last)
    at_stake = "the answer Niels Bohr (Cat) and 1 card turned since"
    expect(referee.sheet).to_contain_text(at_stake)
    referee.tap(re.compile("^On the facts"))
    expect(referee.page.get_by_role("region", name="Dispute")).to_contain_text(at_stake)
    expect(referee.cards).to_have_text("LetterN")


def test_undo_says_what_it_takes_back_before_and_after(referee):
    referee.say("Isaac Newton", "Bob")
    expect(referee.button("Undo")).to_have_accessible_description("Undo takes back the answer Isaac Newton (Bob).")
    referee.tap("Undo")
    referee.sees("Taken back: the answer Isaac Newton (Bob).")
    expect(referee.row("Isaac Newton").get_by_role("img", name="Taken back")).to_be_visible()


def test_a_changed_card_does_not_show_the_old_cards_verdict(quick):
    quick.turn("Letter", "N")
    route = quick.say_slowly("Isaac Newton")
    quick.turn("Letter", "Z")
    route.continue_()
    expect(quick.row("Isaac Newton")).to_contain_text("fits")
    expect(quick.verdict).to_have_count(0)


def test_a_used_name_outside_the_pack_is_red(quick):
    quick.turn("Letter", "Z")
    quick.say(NOBODY)
    quick.tap("Accept")
    quick.sees_verdict("Yes", NOBODY)
    quick.say(NOBODY)
    quick.sees_verdict("No", NOBODY)
    expect(quick.verdict).to_contain_text("already used")
