"""Bodies as other programs send them."""

import pytest

from tests.party import PLAYERS, M, Party, expect


def test_null_means_left_out_except_that_it_turns_the_clock_off(client):
    party = Party(client, **dict.fromkeys(["players", "decks", "fictional", "printed", "seconds", "seed"]))
    assert party.state["options"] == {"decks": 4, "fictional": False, "printed": False, "seconds": None}
    reply = party.say(None, "Twain", cards=M | {"fact": None}, dry_run=None, fictional=None)
    assert (party.used, party.dispute(reply, kind=None, voters=["Ann"])["kind"]) == (["Mark Twain"], "facts")


def test_a_vote_of_null_is_no_vote(asked):
    asked.vote(asked.dispute(asked.say("Bob", "Twain")), "Ann", None, 422)


def test_a_whole_number_may_be_written_as_a_decimal(client):
    assert Party(client, seconds=30.0).state["options"]["seconds"] == 30
    expect(client.post("/games", json={"seconds": 30.5}), 422)


def test_a_seed_may_be_text(client):
    def first_cards(seed):
        return Party(client, players=PLAYERS, seed=seed).win("Ann", "activity", "fact", "letter")["open"]

    assert first_cards("friday") == first_cards("friday") != first_cards("monday")


def test_a_programs_own_fields_are_ignored(asked):
    assert asked.say("Bob", "Twain", chat_id=7, client={"name": "bot"})["verdict"] == "yes"


@pytest.mark.parametrize(
    ("slip", "hint"),
    [({"dryRun": True}, "dry_run"), ({"Quest": 1}, "quest"), ({"fact": "x"}, "cards"), ({"cards": {"x": "y"}}, "x")],
)
def test_a_misspelt_or_misplaced_field_is_refused(asked, slip, hint):
    assert hint in asked.say("Bob", "Twain", 422, **slip)["detail"]


def test_a_move_meant_as_a_dry_run_is_refused_and_not_made(asked):
    asked.move("time_up", 422, dry_run=True)
    assert asked.state["phase"] == "answering"


def test_any_move_may_say_who_sent_it(asked):
    assert asked.move("time_up", player="Bob")["phase"] == "opening"


def test_in_a_game_with_players_the_voters_sent_along_are_not_read(asked):
    assert asked.dispute(asked.say("Bob", "Twain"), voters=["Dan"])["voters"] == ["Ann", "Cat"]


def test_an_award_without_players_may_bring_the_cards_for_a_later_dispute(client):
    party = Party(client)
    answer = party.move("award", name="Einstein", cards=M)["last_answer"]["id"]
    assert party.dispute({"answer": answer}, voters=["Ann"])["cards"]["letter"]["verdict"] == "no"


def test_fields_left_blank_in_a_form_are_left_out(client):
    assert list(expect(client.get("/check?name=Twain&person=&fact=&letter=M"), 200)["cards"]) == ["letter"]
    expect(client.get("/check?name=Twain&fact="), 422)
