import re

import pytest
import segno
from playwright.sync_api import expect

from tests.browser.referee import Referee, in_a_game


@pytest.fixture
def referee(phone):
    return in_a_game(phone)


def test_a_dispute_is_decided_across_two_phones(referee, new_phone, server, assert_accessible):
    page, urls = new_phone(hurried=False), []
    page.on("request", lambda request: urls.append(request.url.partition("#")[0]))
    cat = Referee(page, referee.invitation)
    cat.sees("Who holds this phone?")
    assert_accessible(page)
    cat.tap("Cat", cat.sheet)
    referee.say("Isaac Newton", "Bob")
    cat.sees_verdict("Yes · Bob", "Isaac Newton")
    expect(cat.field).to_be_hidden()
    assert_accessible(page)

    cat.tap("Dispute")
    assert_accessible(page)
    cat.tap(re.compile("^On fame"))
    cat.vote("Cat", "Yes")
    expect(cat.button("No")).to_have_count(1)
    referee.sees("needs 2 votes, and has 1")
    assert_accessible(page)
    assert_accessible(referee.page)
    cat.vote("Cat", "No")
    for phone in (referee, cat):
        phone.sees("The vote rejected Isaac Newton")
        phone.sees("Who fits?")
    assert referee.api()["used"] == []
    assert referee.game["token"] not in " ".join([*urls, page.url, server.log.read_text()])


def test_with_one_phone_the_referee_enters_the_show_of_hands(referee):
    referee.say("Mark Twain", "Bob")
    referee.sees_verdict("No", "Mark Twain")
    referee.tap("Dispute")
    referee.tap(re.compile("^On the facts"))
    referee.sees("The referee says: Mark Twain does not fit")
    referee.vote("Ann", "Yes")
    referee.vote("Cat", "Yes")
    referee.sees_verdict("Yes · Bob", "Mark Twain")
    referee.sees("Bob turns a card")


def test_an_earlier_answer_is_disputed_from_the_list_of_answers(referee):
    referee.say("Isaac Newton", "Bob")
    referee.turn("Fact", "Owned a parrot")
    referee.tap("Game menu")
    referee.tap("Answers so far")
    referee.tap("Dispute", referee.sheet)
    referee.tap(re.compile("^On the facts"))
    referee.tap("Close the vote now")
    referee.sees("The vote accepted Isaac Newton")


def test_a_server_on_loopback_says_how_to_let_phones_in(referee):
    referee.tap("Invite")
    expect(referee.sheet).to_contain_text("--lan")


def test_the_invitation_shows_its_code_and_link(referee, assert_accessible):
    # A test's server never listens on the network, so this reply is made here; tests/api/test_page.py has the real one.
    link = f"http://192.168.1.20:8000{referee.invitation}"
    invitation = {"link": link, "qr": segno.make_qr(link).svg_data_uri()}
    referee.page.route("**/invitations", lambda route: route.fulfill(json=invitation))
    referee.tap("Invite")
    expect(referee.sheet.get_by_role("textbox")).to_have_value(link)
    expect(referee.sheet.get_by_role("img", name="QR code")).not_to_have_js_property("naturalWidth", 0)
    assert_accessible(referee.page)


def test_a_link_to_another_game_asks_before_this_one_is_forgotten(referee, new_phone):
    own, other = referee.game["id"], Referee(new_phone()).start(players=("Dan", "Eve"))
    referee.page.goto(other.invitation)
    referee.sees("Join another game?")
    assert referee.game["id"] == own
    referee.tap("Join")
    referee.tap("Dan", referee.sheet)
    referee.sees("Turn a card!")


def test_a_link_to_no_game_says_so(phone, assert_accessible):
    lost = Referee(phone, "/#game=nothing&token=wrong")
    expect(phone.get_by_role("alert").filter(has_text="game")).to_be_visible()
    assert_accessible(phone)
    lost.tap("Start a new game")
    lost.sees("Who is playing?")


def test_a_guest_who_reloads_before_choosing_is_asked_again_and_may_be_a_new_player(referee, new_phone):
    guest = Referee(new_phone(), referee.invitation)
    expect(guest.sheet).to_contain_text("Who holds this phone?")
    guest.page.reload()
    expect(guest.sheet).to_contain_text("Who holds this phone?")
    guest.tap("Close")
    expect(guest.field).to_be_hidden()
    guest.tap("Who holds this phone?")
    guest.tap("A new player")
    guest.page.keyboard.type("Dan\n")
    expect(referee.button("Dan")).to_be_visible()
    expect(guest.button("Give up")).to_be_enabled()


def test_joined_phones_follow_the_rematch(phone, new_phone):
    referee = Referee(phone).start()
    ann = referee.guest(new_phone(), "Ann")
    referee.api("/moves", {"type": "finish"})
    ann.sees("Game over")
    referee.tap("New game")
    referee.tap("Start the game")
    ann.sees("Turn a card!")
    assert ann.game["id"] == referee.game["id"]


def test_a_second_tab_follows_the_new_game_and_loses_nothing(phone):
    referee = Referee(phone).start()
    referee.turn("Letter", "N")
    other = Referee(referee.page.context.new_page())
    other.sees("Who fits?")
    for name in ("Game menu", "Leave, or start a new game", "Leave", "Start the game"):
        referee.tap(name)
    referee.sees("Ann turns a card")
    new = referee.game["id"]
    other.sees("Ann turns a card")
    other.tap("Bob")
    referee.page.reload()
    referee.sees("Ann turns a card")
    assert referee.game["id"] == new
