import pytest

from tests.party import PLAYERS, Party, on_the_table
from verifier.verdicts import DECKS


def test_there_are_four_decks_of_24_and_the_first_player_leads(client):
    state = Party(client, players=PLAYERS).state
    assert (state["left"], state["leader"], state["phase"]) == (dict.fromkeys(DECKS, 24), "Ann", "opening")


def test_the_simple_game_leaves_countries_out(client):
    party = Party(client, players=PLAYERS, decks=3)
    assert "without the country deck" in party.open("country", 409)["detail"]
    assert party.win("Bob", "activity", "fact", "letter")["players"][1]["score"] == 1


def test_the_seed_decides_the_deal_and_no_card_comes_twice(client):
    def facts(seed):
        party = Party(client, players=PLAYERS, seed=seed)
        party.fail("fact", 24)
        return [entry["card"]["id"] for entry in party.log if entry["type"] == "open"]

    dealt = facts(1)
    assert dealt == facts(1) != facts(2)
    assert len(set(dealt)) == 24


def test_the_leader_turns_a_card_of_a_deck_with_none_open(party):
    assert party.win("Bob", "letter")["can_open"] == ["activity", "fact", "country"]
    assert "already open" in party.open("letter", 409)["detail"]
    assert "Only the leader, Bob" in party.move("open", 409, deck="fact", card="x", player="Ann")["detail"]
    assert party.open("fact")["left"]["fact"] == 23


def test_no_card_is_turned_while_one_waits_for_an_answer(asked):
    assert "waiting" in asked.open("fact", 409)["detail"]


@pytest.mark.parametrize("move", ["time_up", "give_up", "pause", "resume"])
def test_nothing_happens_before_a_card_is_turned(party, move):
    assert party.move(move, 409)["detail"] == party.say("Bob", "Twain", 409)["detail"] == "Ann must turn a card first."


def test_only_a_printed_game_names_its_cards(client, party):
    party.move("open", 422, deck="fact")
    assert party.open("fact")["open"]["fact"]["custom"]
    Party(client, players=PLAYERS).move("open", 409, deck="letter", card="M")


def test_an_answer_must_fit_all_open_cards(party):
    party.win("Ann", "letter")
    party.open("activity")
    half_right = party.say("Bob", "Tolstoy")
    assert (half_right["cards"]["activity"]["verdict"], party.used) == ("yes", [])
    assert party.say("Bob", "Twain")["verdict"] == "yes"


def test_the_first_right_answer_makes_the_leader_who_may_answer_again(asked):
    assert asked.say("Bob", "Twain")["state"]["leader"] == "Bob"
    asked.say("Cat", "Mann", 409)
    asked.open("activity")
    assert asked.say("Bob", "Mann")["state"]["phase"] == "opening"


def test_a_wrong_answer_costs_nothing(asked):
    before = asked.state
    after = asked.say("Bob", "Einstein")["state"]
    assert (on_the_table(after), after["quest"]) == (on_the_table(before), before["quest"])
    assert asked.say("Bob", "Twain")["verdict"] == "yes"


def test_whoever_answers_with_every_deck_open_takes_all_and_leads(party):
    party.win("Bob", "activity", "fact", "letter")
    assert party.hands["Bob"] == 0
    state = party.win("Cat", "country")
    assert (party.hands, state["open"], state["leader"]) == ({"Ann": 0, "Bob": 0, "Cat": 4}, {}, "Cat")


@pytest.mark.parametrize("ending", ["time_up", "give_up"])
def test_a_failed_card_is_discarded_and_the_last_right_answer_takes_the_others(party, ending):
    party.win("Cat", "country")
    party.win("Bob", "letter")
    party.open("activity")
    state = party.move(ending)
    assert state["players"][1]["cards"] == {"activity": 0, "fact": 0, "letter": 1, "country": 1}
    assert (state["leader"], state["discarded"], state["open"]) == ("Bob", 1, {})


def test_if_the_first_card_fails_nobody_takes_and_the_same_leader_starts_again(party):
    state = party.fail("fact")
    assert (state["leader"], state["phase"], sum(party.hands.values())) == ("Ann", "opening", 0)


def test_a_card_fails_only_when_everyone_has_given_up(asked):
    for player in ("Bob", "Ann", "Bob"):
        state = asked.move("give_up", player=player)
    assert (state["phase"], state["gave_up"]) == ("answering", ["Ann", "Bob"])
    assert asked.move("give_up", player="Cat")["discarded"] == 1


def test_giving_up_lasts_for_one_card(asked):
    asked.move("give_up", player="Ann")
    asked.say("Bob", "Twain")
    assert asked.open("fact")["gave_up"] == []


def test_answering_withdraws_giving_up(asked):
    asked.move("give_up", player="Ann")
    asked.move("give_up", player="Bob")
    assert asked.say("Ann", "Einstein", dry_run=True)["state"]["gave_up"] == ["Ann", "Bob"]
    assert asked.say("Ann", "Einstein")["state"]["gave_up"] == ["Bob"]


def test_a_tie_goes_to_whoever_most_recently_turned_a_card(party):
    party.win("Cat", "fact")
    party.win("Bob", "country")
    party.open()
    assert party.move("award", player="Ann", tied_with=["Cat"])["leader"] == "Cat"


def test_a_tie_among_those_who_never_turned_goes_by_seat_after_the_leader(client):
    party = Party(client, players=["Ann", "Bob", "Cat", "Dan"], printed=True)
    party.win("Cat", "fact")
    party.move("open", deck="letter", card="M")
    assert party.move("award", player="Bob", tied_with=["Dan"])["leader"] == "Dan"


def test_the_leader_wins_a_tied_check(asked):
    assert asked.say("Bob", "Twain", tied_with=["Ann"])["state"]["last_answer"]["player"] == "Ann"
