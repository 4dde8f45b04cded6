import pytest
from playwright.sync_api import expect

from tests.browser.referee import Referee, wait_until

MARKUP = "<img src=x onerror=alert(1)><b>Bob</b>"


@pytest.fixture
def referee(phone):
    return Referee(phone)


def test_a_dealt_game_is_played_to_its_winner(referee, assert_accessible):
    referee.set_up(options=("No countries", "Bob"))
    assert_accessible(referee.page)
    referee.tap("Start the game")
    referee.sees("Bob turns a card")
    assert_accessible(referee.page)
    for deck, name in {"Activity": "Zorp Quibblewick", "Fact": "Vlim Oxtrabble", "Letter": "Quonk Yzzlefar"}.items():
        referee.turn(deck)
        referee.say(name, "Cat")
        referee.sees_verdict("Unsure", name)
        referee.tap("Accept")
        referee.sees_verdict("Yes", name)
    referee.sees("Cat takes 3 cards")
    expect(referee.page.get_by_role("row", name="Cat").get_by_role("cell")).to_have_text(["1", "1", "1", "1"])

    while referee.api()["left"]["letter"] > 1:
        referee.api("/moves", {"type": "open", "deck": "letter"})
        referee.api("/moves", {"type": "time_up"})
    expect(referee.cards).to_contain_text("Letter1 leftTurn")
    referee.turn("Letter")
    referee.sees("Last turn!")
    assert_accessible(referee.page)
    referee.tap("Give up")
    assert_accessible(referee.page)
    referee.tap("Everyone")
    referee.sees("Cat wins!")
    assert_accessible(referee.page)
    referee.tap("Answers")
    expect(referee.sheet.get_by_role("listitem")).to_contain_text(["Quonk", "Vlim", "Zorp"])
    assert_accessible(referee.page)
    referee.tap("Close")
    referee.tap("New game")
    expect(referee.button("Remove Cat")).to_be_visible()


def test_an_answer_is_a_tap_the_name_and_enter(referee):
    referee.start().turn("Letter", "N")
    referee.tap("Bob")
    referee.page.keyboard.type("Mark Twain\n")
    referee.sees_verdict("No · Bob", "Mark Twain")
    referee.tap("Cat")
    referee.page.keyboard.type("Isaac Newton\n")
    referee.sees_verdict("Yes · Cat", "Isaac Newton")
    expect(referee.field).to_be_focused()
    referee.turn("Activity", "Scientist")
    referee.tap("Ann")
    referee.page.keyboard.type("Niels Bohr\n")
    referee.sees_verdict("Yes · Ann", "Niels Bohr")
    referee.tap("Undo")
    referee.sees("Who fits?")
    assert [person["name"] for person in referee.api()["used"]] == ["Isaac Newton"]


def test_the_player_may_be_tapped_after_the_name(referee):
    referee.start().turn("Letter", "N")
    referee.say("Isaac Newton")
    referee.sees("Now tap who said it.")
    referee.tap("Bob")
    referee.sees_verdict("Yes · Bob", "Isaac Newton")


def test_the_server_settles_a_tie_between_speakers(referee):
    referee.start().turn("Letter", "N")
    for name in ("Tie", "Cat", "Ann", "Bob"):
        referee.tap(name)
    referee.say("Isaac Newton")
    referee.sees_verdict("Yes · Ann", "Isaac Newton")


def test_the_clock_stands_still_while_the_referee_types(referee):
    referee.start().turn("Letter", "N")
    referee.tap("Bob")
    referee.sees("Start the clock")
    referee.say("Mark Twain")
    referee.sees_verdict("No", "Mark Twain")
    referee.sees("Stop the clock")
    assert [entry["type"] for entry in referee.logged("pause", "resume")] == ["pause", "resume"]


def test_a_clock_that_was_stopped_by_hand_stays_stopped(referee):
    referee.start().turn("Letter", "N")
    referee.page.locator(".clock button").tap()
    referee.sees("Start the clock")
    referee.say("Mark Twain", "Bob")
    referee.sees_verdict("No", "Mark Twain")
    referee.tap("Give up")
    referee.tap("Ann", referee.sheet)
    referee.sees("Ann gave up")
    assert referee.logged("resume") == []


def test_the_clock_rings_by_the_servers_time_and_ends_nothing(phone, assert_accessible):
    phone.clock.set_system_time("2020-01-01")
    game = phone.request.post("/games", data={"players": ["Ann", "Bob"], "seconds": 1}).json()
    referee = Referee(phone, "/#game={id}&token={token}".format(**game))
    referee.tap("The referee")
    referee.turn("Letter")
    referee.sees("Time!")
    assert referee.api()["phase"] == "answering"
    assert_accessible(phone)
    referee.tap("Time! End card")
    referee.sees("Ann turns a card")


def test_finishing_early_asks_first(referee, assert_accessible):
    referee.start(players=("Ann", "Bob"), options=("Off", "Fictional"))
    assert referee.api()["options"] == {"decks": 4, "printed": False, "seconds": None, "fictional": True}
    referee.tap("Game menu")
    assert_accessible(referee.page)
    referee.tap("Finish early")
    assert_accessible(referee.page)
    assert referee.api()["phase"] == "opening"
    referee.tap("Finish")
    referee.sees("Ann and Bob share the win!")


def test_the_set_up_says_what_is_wrong(referee):
    referee.set_up(players=())
    referee.tap("Start the game")
    referee.sees("Add the players first.")
    referee.set_up(players=("Ann", "ANN"))
    referee.tap("Start the game")
    referee.sees("Two players are called Ann")


def test_markup_in_names_and_cards_is_shown_as_text(referee, assert_accessible):
    referee.start(players=(MARKUP, "Ann")).turn("Fact", "<b>bold</b>")
    referee.say("<b>Zorp</b>", MARKUP)
    referee.sees_verdict(f"Unsure · {MARKUP[:10]}", "<b>Zorp</b>")
    expect(referee.page.get_by_role("rowheader").first).to_have_text(MARKUP)
    assert_accessible(referee.page)
    referee.tap("Dispute")
    referee.sheet.get_by_role("button", name="On fame").tap()
    wait_until(referee.page, lambda: referee.api()["dispute"])
    referee.sees(f"{MARKUP}'s answer")
    expect(referee.page.locator("img, b")).to_have_count(0)
