"""Corrected cards, late players, held-up pauses and rematches."""

from tests.party import PLAYERS, Party, expect


def test_an_unread_card_is_flagged_and_can_be_corrected(party):
    state = party.move("open", deck="country", card="zzqx")
    assert (state["open"]["country"]["understood"], party.log[-1]["card"]["understood"]) == (False, False)
    assert "cannot read" in state["message"]
    party.move("correct", 409, deck="fact", card="Owned a parrot")
    corrected = party.move("correct", deck="country", card="France")
    assert (corrected["open"]["country"]["understood"], corrected["left"]) == (True, state["left"])
    assert corrected["quest"] > state["quest"]
    assert party.move("undo")["open"] == state["open"]


def test_a_dealt_card_cannot_be_corrected(client):
    party = Party(client, players=PLAYERS)
    assert party.open()["can_correct"] == []
    party.move("correct", 409, deck="letter", card="M")


def test_a_player_joins_a_game_that_has_begun_and_no_undo_sends_them_away(asked):
    reply = asked.say("Bob", "Twain")
    state = asked.move("join", player="Dan")
    assert (state["news"], asked.move("join", player="dan")["version"]) == (["Dan joins the game."], state["version"])
    assert asked.rule(reply, False)["voters"] == ["Ann", "Cat", "Dan"]
    assert asked.say("Dan", "Mann")["state"]["leader"] == "Dan"
    for _ in range(3):
        asked.move("undo")
    assert list(asked.hands) == [*PLAYERS, "Dan"]


def test_nobody_joins_a_full_or_finished_game(client, party):
    Party(client, players=list(range(20))).move("join", 422, player=20)
    party.move("finish")
    party.move("join", 409, player="Dan")


def test_players_may_be_a_chats_numeric_ids(client):
    party = Party(client, players=[101, 102, 0], printed=True)
    party.open()
    reply = party.say(0, "Twain", tied_with=[102])
    assert (reply["state"]["leader"], reply["state"]["last_answer"]["tied_with"]) == ("102", ["0"])
    assert party.vote(party.dispute(reply), 101, True)["votes"] == {"101": True}


def test_a_pause_that_was_held_up_stops_the_clock_when_it_was_made(asked):
    turned_at = asked.log[-1]["at"]
    assert asked.move("pause", paused_at=turned_at)["clock"]["seconds_left"] == 60
    asked.move("resume")
    assert asked.move("pause", paused_at=turned_at + 3600)["clock"]["seconds_left"] > 0


def test_every_move_has_a_message_to_read_aloud(party):
    said = [
        party.open()["message"],
        party.say("Bob", "Twain", tied_with=["Cat"])["state"]["message"],
        party.open("activity")["message"],
        party.move("give_up", player="Cat")["message"],
        party.move("time_up")["message"],
        party.move("finish")["message"],
    ]
    assert said[0] == "Ann turns “M”. Who fits “M”?"
    assert said[1].endswith("Bob wins the tie with Cat. Bob turns a card.")
    assert said[3].startswith("Cat gives up.")
    assert said[4:] == ["Time is up. Bob takes 1 card. Bob turns a card.", "The game ends early. Bob wins!"]


def test_a_rematch_is_announced_and_opens_with_the_same_token(client, party):
    last = {"game": party.id, "token": party.token}
    expect(client.post("/games", json={"rematch_of": last | {"token": "wrong"}}), 403)
    rematch = Party(client, players=PLAYERS, rematch_of=last)
    Party(client, players=PLAYERS, rematch_of=last)
    assert (party.state["rematch"], rematch.token, rematch.state["rematch"]) == (rematch.id, party.token, None)
