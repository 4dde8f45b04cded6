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


@pytest.mark.parametrize(
    "slip", ["lettr=Z", "Fact=x", "game=abc", "gmae=abc", "player=Bob", "dry_run=1", "cards[letter]=Z"]
)
def test_a_slip_in_the_query_is_refused_on_both_methods(client, slip):
    expect(client.get(f"/check?name=Twain&letter=M&{slip}"), 422)
    expect(client.post(f"/check?{slip}", json={"name": "Twain", "cards": M}), 422)


def test_a_card_outside_cards_is_refused_however_it_is_spelt(client):
    assert "cards" in expect(client.post("/check", json={"name": "Twain", "cards": M, "lettr": "Z"}), 422)["detail"]
    assert "body" in expect(client.post("/check?letter=Z", json={"name": "Twain", "cards": M}), 422)["detail"]


def test_other_fields_in_the_query_are_ignored(client):
    expect(client.get("/check?name=Twain&letter=M&_=17&utm_source=chat&chat_id=7"), 200)
    expect(client.post("/check?chat_id=7", json={"name": "Twain", "cards": M}), 200)


def test_cards_can_be_read_before_anybody_is_judged(client):
    cards = expect(client.get("/check/cards?activity=Writer, Poet&country=zzqx"), 200)["cards"]
    assert [(card["custom"], card["understood"]) for card in cards.values()] == [(False, True), (True, False)]
