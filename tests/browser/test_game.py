import math

import pytest
from playwright.sync_api import expect

from tests.browser.referee import Referee, hold, in_a_game, wait_until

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


def test_an_answer_is_a_tap_the_name_and_enter(phone):
    referee = in_a_game(phone)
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


def test_the_player_may_be_tapped_after_the_name(phone):
    referee = in_a_game(phone)
    referee.say("Isaac Newton")
    referee.sees("Now tap who said it.")
    referee.tap("Bob")
    referee.sees_verdict("Yes · Bob", "Isaac Newton")


def test_the_server_settles_a_tie_between_speakers(phone):
    referee = in_a_game(phone)
    for name in ("Tie", "Cat", "Ann"):
        referee.tap(name)
    referee.page.reload()
    referee.say("Isaac Newton", "Bob")
    referee.sees_verdict("Yes · Ann", "Isaac Newton")
    expect(referee.verdict).to_contain_text("Ann wins the tie with Cat and Bob.")


def test_the_clock_stands_still_while_the_referee_types(phone):
    referee = in_a_game(phone)
    referee.tap("Bob")
    referee.sees("Start the clock")
    referee.say("Mark Twain")
    referee.sees_verdict("No", "Mark Twain")
    referee.sees("Stop the clock")
    assert [entry["type"] for entry in referee.logged("pause", "resume")] == ["pause", "resume"]


def test_a_clock_that_was_stopped_by_hand_stays_stopped(phone):
    referee = in_a_game(phone)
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
    referee.say("<b>Zorp Quibblewick", MARKUP)
    referee.sees_verdict(f"Unsure · {MARKUP[:10]}", "<b>Zorp Quibblewick")
    expect(referee.page.get_by_role("rowheader").first).to_have_text(MARKUP)
    assert_accessible(referee.page)
    referee.tap("Dispute")
    referee.sheet.get_by_role("button", name="On fame").tap()
    wait_until(referee.page, lambda: referee.api()["dispute"])
    referee.sees(f"{MARKUP}'s answer")
    expect(referee.page.locator("img, b")).to_have_count(0)


def test_a_name_that_is_left_half_typed_does_not_stop_the_next_clock(phone):
    referee = in_a_game(phone)
    referee.tap("Bob")
    referee.page.keyboard.type("Isaac")
    wait_until(referee.page, lambda: referee.logged("pause"))
    referee.api("/moves", {"type": "time_up"})
    referee.sees("Ann turns a card")
    referee.turn("Letter", "M")
    referee.sees("Stop the clock")
    referee.field.press("x")
    referee.sees("Start the clock")


def test_the_clock_stands_still_for_an_answer_that_waits_offline(phone):
    phone.clock.install()
    referee = in_a_game(phone)
    timer, context = referee.page.get_by_role("timer"), referee.page.context
    context.set_offline(True)
    referee.say("Mark Twain", "Bob")
    referee.sees("Waiting for the server")
    stopped_at = timer.text_content()
    phone.clock.run_for(3000)
    assert timer.text_content() == stopped_at
    held = hold(referee.page, "/check")
    context.set_offline(False)
    wait_until(referee.page, lambda: held)
    left = math.ceil(referee.api()["clock"]["seconds_left"])
    assert f"{left // 60}:{left % 60:02}" == stopped_at


def test_the_end_screen_names_the_tie_break(referee):
    referee.start(players=("Ann", "Bob"), options=("No countries",))
    for _ in range(24):
        referee.api("/moves", {"type": "open", "deck": "letter"})
        referee.api("/moves", {"type": "time_up"})
    referee.sees("Tie-break: Ann and Bob")
    for deck in ("letter", "fact", "activity"):
        referee.api("/moves", {"type": "open", "deck": deck})
        referee.api("/moves", {"type": "award", "player": "Bob"})
    referee.sees("the tie-break decided it")


def test_long_names_and_large_text_are_not_cut_off(referee):
    players = ("Alexandra Konstantinova senior", "Alexandra Konstantinova junior")
    referee.start(players=players).turn("Letter", "N")
    referee.page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert referee.page.evaluate("document.documentElement.scrollWidth") == 360
    cut = "(all) => all.filter((part) => part.scrollWidth > part.clientWidth + 1).length"
    assert referee.page.locator(".speakers .button, .speakers span, .marquee, .scoreboard").evaluate_all(cut) == 0
    referee.say("Mark Twain", players[0])
    referee.sees_verdict("No", "Mark Twain")
    expect(referee.verdict.get_by_role("heading")).to_be_in_viewport()


def test_a_long_game_is_listed_a_page_at_a_time(phone):
    referee = in_a_game(phone)
    referee.say("Mark Twain", "Bob")
    referee.sees_verdict("No", "Mark Twain")
    for move in ("pause", "resume") * 35:
        referee.api("/moves", {"type": move})
    referee.api("/moves", {"type": "finish"})
    referee.sees("Game over")
    referee.tap("Answers")
    expect(referee.button("Earlier answers")).to_be_visible()
    expect(referee.sheet.get_by_role("listitem")).to_have_count(0)
    referee.tap("Earlier answers")
    expect(referee.sheet.get_by_role("listitem")).to_contain_text(["Mark Twain"])
