"""Reloads, lost connections, slow look-ups and double taps lose nothing and repeat nothing."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.referee import CENTRE, Referee, in_a_game, wait_until

SAMPLES = Path(__file__).parents[1] / "formats"


@pytest.fixture
def referee(phone):
    return in_a_game(phone)


def store(phone, items):
    phone.goto("/cards")
    phone.evaluate(
        "(items) => Object.entries(items).forEach(([k, v]) => localStorage.setItem(k, JSON.stringify(v)))", items
    )


def test_a_reload_keeps_the_turn_and_a_half_typed_answer(referee):
    referee.tap("Bob")
    referee.page.keyboard.type("Isaac New")
    referee.page.reload()
    expect(referee.field).to_have_value("Isaac New")
    referee.field.press("End")
    referee.page.keyboard.type("ton\n")
    referee.sees_verdict("Yes · Bob", "Isaac Newton")


def test_an_answer_given_with_no_connection_is_sent_when_it_is_back(referee, assert_accessible):
    referee.page.context.set_offline(True)
    referee.say("Isaac Newton", "Bob")
    referee.sees("Lost the server")
    referee.sees("Waiting for the server")
    assert_accessible(referee.page)
    referee.page.context.set_offline(False)
    referee.sees_verdict("Yes · Bob", "Isaac Newton")
    expect(referee.page.get_by_text("Lost the server")).to_be_hidden()
    assert len(referee.logged("answer")) == 1


def test_an_answer_whose_reply_was_lost_is_not_repeated_after_a_reload(referee):
    referee.say_slowly("Mark Twain", "Bob").fetch()
    referee.page.reload()
    referee.sees_verdict("No · Bob", "Mark Twain")
    assert len(referee.logged("answer")) == 1


def test_the_game_goes_on_after_the_server_was_killed(referee, server):
    server.stop()
    try:
        referee.say("Isaac Newton", "Bob")
        referee.sees("Lost the server")
    finally:
        server.start()
    referee.sees_verdict("Yes · Bob", "Isaac Newton")


def test_an_answer_that_waited_is_not_counted_for_other_cards(referee):
    route = referee.say_slowly("Isaac Newton", "Bob")
    referee.api("/moves", {"type": "time_up"})
    referee.api("/moves", {"type": "open", "deck": "letter", "card": "I"})
    route.continue_()
    referee.sees("Too late")
    assert referee.logged("answer") == []


def test_a_locked_phone_catches_up_when_it_wakes(new_phone):
    phone = new_phone(hurried=False)
    phone.clock.install()
    referee = in_a_game(phone)
    lock = """(hidden) => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    referee.page.evaluate(lock, True)
    phone.clock.fast_forward(2000)
    referee.api("/moves", {"type": "award", "player": "Cat"})
    referee.page.evaluate(lock, False)
    referee.sees("Cat turns a card")


def test_a_double_tap_undoes_one_move(referee):
    referee.say("Isaac Newton", "Bob")
    referee.turn("Fact", "Owned a parrot")
    referee.page.mouse.dblclick(*referee.button("Undo").evaluate(CENTRE), delay=60)
    referee.sees("Bob turns a card")
    referee.turn("Activity", "Scientist")
    assert len(referee.logged("undo")) == 1


def test_the_table_accepts_during_a_slow_look_up(referee, assert_accessible):
    route = referee.say_slowly("Mark Twain", "Bob")
    assert_accessible(referee.page)
    referee.tap("Accept")
    referee.sees_verdict("Yes · Bob", "Mark Twain")
    assert route.fetch().json()["standing"] == "accepted"
    assert [person["name"] for person in referee.api()["used"]] == ["Mark Twain"]


def test_a_refusal_during_a_slow_look_up_outlasts_a_late_yes(referee):
    route = referee.say_slowly("Isaac Newton", "Bob")
    referee.tap("Refuse")
    referee.sees_verdict("No", "Isaac Newton")
    referee.say("Nelson Mandela", "Cat")
    route.continue_()
    referee.sees_verdict("Yes · Cat", "Nelson Mandela")
    assert [person["name"] for person in referee.api()["used"]] == ["Nelson Mandela"]


def test_a_name_that_the_server_could_not_store_returns_to_the_field(referee):
    referee.say_slowly("Isaac Newton", "Bob").fulfill(status=503, json={"detail": "The disk is full."})
    referee.sees("The disk is full.")
    expect(referee.field).to_have_value("Isaac Newton")


def test_an_offline_server_reads_as_a_way_to_play(phone):
    Referee(phone).sees("Playing from the built-in pack.")


def test_the_page_says_that_the_server_is_slowed_for_lack_of_a_contact(phone):
    health = phone.request.get("/health").json() | {"offline": False}
    phone.route("**/health", lambda route: route.fulfill(json=health))
    Referee(phone).sees("Look-ups are slowed.")


def test_what_the_first_version_stored_is_opened_even_if_its_game_is_gone(phone):
    store(phone, json.loads((SAMPLES / "phone-storage-1.json").read_text()))
    referee = Referee(phone)
    referee.sees("Scientist")
    referee.tap("Game")
    referee.tap("Start a new game")
    expect(phone.get_by_role("radio", name="Bob")).to_be_checked()


@pytest.mark.parametrize(
    ("sample", "standings"),
    [
        ("phone-storage-1-waiting.json", ["refused", "refused", "accepted"]),
        ("phone-storage-1-entries.json", ["undecided", "accepted"]),
    ],
)
def test_stored_answers_and_refusals_that_were_still_waiting_are_sent(referee, new_phone, sample, standings):
    game = referee.game
    referee.say("Zorp Quibblewick", "Ann")
    referee.sees_verdict("Unsure", "Zorp")
    stored = (SAMPLES / sample).read_text().replace("GAME", game["id"]).replace("TOKEN", game["token"])
    answer = referee.api()["last_answer"]["id"]
    store(phone := new_phone(), json.loads(stored.replace("ANSWER", answer)))
    Referee(phone)
    wait_until(phone, lambda: referee.standings == standings)


def test_what_a_newer_version_stored_is_reported_and_kept(phone):
    newer = {"format": 2, "value": "anything"}
    store(phone, {"celebrity-referee/quick": newer})
    referee = Referee(phone)
    referee.sees(re.compile("newer version"))
    referee.turn("Letter", "N")
    assert phone.evaluate("JSON.parse(localStorage.getItem('celebrity-referee/quick'))") == newer
