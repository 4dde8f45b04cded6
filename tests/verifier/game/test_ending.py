import pytest

from tests.party import PLAYERS, Party, on_the_table
from verifier.verdicts import DECKS


def take(party, player, *decks):
    party.win(player, *decks)
    return party.fail("activity")


def run_out(party):
    return party.fail("fact", party.state["left"]["fact"])


@pytest.fixture
def tied(client):
    """Ann and Bob are level. Cat, who is behind, took cards last."""
    party = Party(client, players=PLAYERS, seed=1)
    party.open()
    party.move("award", player="Ann", name="Twain")
    take(party, "Ann", "country")
    take(party, "Bob", "letter", "country")
    take(party, "Cat", "letter")
    run_out(party)
    return party


def test_the_last_card_of_any_deck_makes_the_last_turn_which_is_played_out(party):
    assert not party.fail("fact", 23)["last_turn"]
    assert party.open("fact")["last_turn"]
    party.move("award", player="Bob")
    assert party.win("Bob", "letter", "country")["phase"] == "opening"
    state = party.win("Cat", "activity")
    assert (state["phase"], state["winner"]) == ("over", "Cat")


def test_a_full_set_scores_a_point_and_beats_more_cards(party):
    party.win("Cat", *DECKS)
    for _ in range(2):
        take(party, "Bob", "fact", "letter", "country")
    state = run_out(party)
    assert ([player["score"] for player in state["players"]], state["winner"]) == ([0, 0, 1], "Cat")


def test_on_equal_points_more_cards_win(party):
    party.win("Ann", *DECKS)
    party.win("Bob", *DECKS)
    take(party, "Bob", "letter")
    assert run_out(party)["winner"] == "Bob"


def test_a_full_tie_reshuffles_all_cards_and_only_the_tied_play_on(tied):
    state = tied.state
    assert (state["tiebreak"], state["winner"], state["leader"]) == (True, None, "Ann")
    assert state["left"] == dict.fromkeys(DECKS, 24)
    tied.open()
    assert tied.say("Cat", "Mann", 409)["detail"] == "Only Ann and Bob play the tie-break."
    tied.move("give_up", player="Ann")
    assert tied.move("give_up", player="Bob")["phase"] == "opening"


def test_the_first_to_take_cards_wins_the_tie_break_and_scores_stay(tied):
    players = tied.state["players"]
    assert tied.win("Ann", "fact")["winner"] is None
    state = take(tied, "Bob", "letter")
    assert (state["phase"], state["winner"], state["players"]) == ("over", "Bob", players)


def test_used_names_stay_used_in_the_tie_break(tied):
    tied.open()
    assert tied.say("Bob", "Twain")["reason"] == "already_used"


def test_a_deck_that_runs_out_in_the_tie_break_is_reshuffled(tied):
    assert run_out(tied)["left"]["fact"] == 24
    facts = [entry["card"]["id"] for entry in tied.log if entry.get("deck") == "fact"]
    assert facts[:24] != facts[24:]
    assert sorted(facts[:24]) == sorted(facts[24:])


def test_finishing_early_scores_the_game_as_it_stands(party):
    take(party, "Bob", "letter")
    party.win("Cat", "letter", "fact")
    assert party.move("finish")["winner"] == "Bob"
    for refusal in (party.open(status=409), party.say("Bob", "Twain", 409), party.move("finish", 409)):
        assert refusal["detail"] == "The game is over."


def test_finishing_early_in_a_tie_names_all_the_winners(tied):
    state = tied.move("finish")
    assert (state["phase"], state["winner"], state["winners"]) == ("over", None, ["Ann", "Bob"])


def test_undo_goes_back_move_by_move_with_new_versions_and_quests(party):
    states = [party.state, party.open(), party.say("Bob", "Twain")["state"], party.open("fact"), party.move("time_up")]
    newest = party.move("finish")
    for earlier in reversed(states):
        state = party.move("undo")
        assert on_the_table(state) == on_the_table(earlier)
        assert (state["version"], state["quest"]) == (newest["version"] + 1, newest["quest"] + 1)
        newest = state
    assert not newest["can_undo"]
    party.move("undo", 409)


def test_undo_passes_over_pauses_and_wrong_answers(asked):
    asked.move("give_up", player="Ann")
    asked.move("pause")
    asked.say("Bob", "Einstein")
    asked.move("resume")
    state = asked.move("undo")
    assert (state["gave_up"], state["phase"]) == ([], "answering")
