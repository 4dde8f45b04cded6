"""Where an answer stands, and what the table can do about it."""

import pytest

from tests.fakes import WRITER, profile
from tests.party import M, Party, on_the_table
from verifier.finding import Finding

NOBODY = "Mira Much"


def standings(party):
    return [entry["now"]["standing"] for entry in party.log if "now" in entry]


@pytest.mark.parametrize(
    ("name", "standing"),
    [("Twain", "accepted"), ("Einstein", "wrong"), (NOBODY, "undecided"), ("Ronaldo", "undecided")],
)
def test_a_new_answer_stands_as_it_was_judged(asked, name, standing):
    reply = asked.say("Bob", name)
    last = reply["state"]["last_answer"]
    assert (reply["standing"], last["standing"], last["message"]) == (standing, standing, last["check"]["message"])


@pytest.mark.parametrize("name", [NOBODY, "Ronaldo", "Twain"])
def test_an_answer_that_is_voted_down_is_rejected_for_good(asked, name):
    ruling = asked.rule(asked.say("Bob", name), False)
    last = asked.state["last_answer"]
    assert (last["standing"], last["can_refuse"], last["can_replace"]) == ("rejected", False, False)
    assert ruling["message"] == last["message"]
    assert "rejected" in last["message"] in asked.state["message"]
    asked.say("Cat", "Mann")
    assert standings(asked) == ["rejected", "accepted"]


def test_a_stranger_who_is_used_or_ruled_against_is_wrong(asked):
    asked.rule(asked.say("Bob", NOBODY), False)
    assert asked.say("Cat", NOBODY)["standing"] == "wrong"
    asked.move("award", player="Bob", name="Mona Much")
    asked.open("fact")
    assert asked.say("Cat", "mona much")["standing"] == "wrong"


def test_a_refusal_is_stored_once_and_can_be_undone(asked):
    reply = asked.say("Bob", NOBODY)
    state = asked.move("refuse", answer=reply["answer"])
    assert (state["last_answer"]["standing"], state["undoes"]) == (
        "refused",
        "Undo takes back the refusal of “Mira Much”.",
    )
    assert asked.move("refuse", answer=reply["answer"])["version"] == state["version"]
    assert asked.move("undo")["last_answer"]["standing"] == "undecided"


def test_refusing_an_accepted_answer_takes_it_back_while_a_dispute_could(asked):
    before, reply = asked.state, asked.say("Bob", "Twain")
    assert on_the_table(asked.move("refuse", answer=reply["answer"])) == on_the_table(before)
    reply = asked.say("Bob", "Mann")
    asked.fail("fact")
    asked.open()
    assert "too late" in asked.move("refuse", 409, answer=reply["answer"])["detail"]


def test_undo_says_what_it_takes_back_before_and_after(asked):
    awarded = asked.move("award", answer=asked.say("Bob", NOBODY)["answer"])
    assert awarded["undoes"] == "Undo takes back the answer “Mira Much” (Bob)."
    state = asked.move("undo")
    assert (state["news"], standings(asked)) == (["Taken back: the answer “Mira Much” (Bob)."], ["undone"])
    assert asked.move("pause")["news"] == state["news"]


def test_an_answer_lapses_when_its_card_ends_unsettled(asked):
    reply = asked.say("Bob", NOBODY)
    assert asked.move("time_up")["last_answer"]["standing"] == "lapsed"
    asked.move("award", 409, answer=reply["answer"])


@pytest.mark.parametrize("way", ["award", "vote"])
def test_an_unsettled_answer_keeps_its_place_ahead_of_a_later_one(asked, way):
    first = asked.say("Bob", NOBODY)
    asked.say("Cat", "Twain")
    before = asked.open("fact")
    [waiting] = before["earlier_answers"]
    assert (waiting["standing"], waiting["can_award"]) == ("undecided", True)
    assert "Mark Twain (Cat) and 1 card turned since" in waiting["at_stake"]
    state = asked.move("award", answer=first["answer"]) if way == "award" else asked.rule(first, True)["state"]
    assert (state["leader"], list(state["open"]), asked.used) == ("Bob", ["letter"], [NOBODY])
    assert standings(asked) == ["accepted", "undone"]
    assert on_the_table(asked.move("undo")) == on_the_table(before)


def test_a_later_unsettled_answer_does_not_overtake_an_earlier_one(asked):
    first, second = asked.say("Bob", NOBODY), asked.say("Cat", "Mona Much")
    asked.move("award", answer=first["answer"])
    asked.move("award", 409, answer=second["answer"])
    assert standings(asked) == ["accepted", "lapsed"]


def test_choosing_a_candidate_keeps_the_player_the_tie_and_the_place(party):
    party.move("open", deck="letter", card="N")
    first = party.say("Bob", "Ronaldo", tied_with=["Cat"])
    party.move("award", player="Cat", name="Twain")
    reply = party.say(None, None, instead_of=first["answer"], person=first["candidates"][1]["id"])
    last = reply["state"]["last_answer"]
    assert (last["player"], last["tied_with"], last["name"], party.used) == (
        "Bob",
        ["Cat"],
        "Ronaldo",
        ["Ronaldo Nazário"],
    )
    assert [person["name"] for person in reply["others"]] == ["Cristiano Ronaldo"]
    assert standings(party) == ["replaced", "undone", "accepted"]
    party.say(None, "Mann", 409, instead_of=first["answer"])


def test_the_wrong_namesake_is_freed_when_somebody_else_was_meant(asked, finder):
    twain, other = finder.people[0], profile("Shania Twain", WRITER)
    finder.people.append(other)
    finder.by_name = lambda *_: Finding(profile=twain, others=(other.person,))
    first = asked.say("Bob", "Twain")
    reply = asked.say(None, None, instead_of=first["answer"], person=first["others"][0]["id"])
    assert (reply["person"]["name"], reply["standing"], asked.used) == ("Shania Twain", "undecided", [])
    assert reply["state"]["phase"] == "answering"
    asked.move("undo")
    assert standings(asked) == ["accepted", "lapsed"]


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("name", "table_says", "standing"),
    [
        ("Twain", "accept", "accepted"),
        ("Einstein", "accept", "accepted"),
        (NOBODY, "accept", "accepted"),
        ("Ronaldo", "accept", "undecided"),
        ("Twain", "refuse", "refused"),
        (NOBODY, "refuse", "refused"),
    ],
)
def test_an_entry_and_the_tables_word_on_it_are_one_answer_in_either_order(asked, order, name, table_says, standing):
    entry = {"entry_key": "k", "quest": asked.state["quest"]}
    replies = [asked.say("Bob", name, **entry, table_says=word) for word in [None, table_says][::order]]
    assert (replies[0]["answer"], replies[1]["standing"], standings(asked)) == (
        replies[1]["answer"],
        standing,
        [standing],
    )


def test_the_tables_word_may_overtake_the_look_up(asked, finder):
    finder.meanwhile = lambda: asked.say("Bob", "Einstein", entry_key="k", table_says="accept")
    assert asked.say("Bob", "Einstein", entry_key="k")["standing"] == "accepted"
    assert (finder.efforts, standings(asked)) == (["usual", "local"], ["accepted"])


def test_accepting_an_entry_uses_nobody_twice(client):
    memory = Party(client)
    memory.say(None, "Twain", cards=M)
    reply = memory.say(None, "Samuel Clemens", cards=M, entry_key="k", table_says="accept")
    assert (reply["reason"], reply["standing"], memory.used) == ("already_used", "wrong", ["Mark Twain"])


def test_an_entry_is_in_time_when_its_cards_are_back(asked):
    quest = asked.state["quest"]
    asked.move("refuse", answer=asked.say("Bob", "Twain")["answer"])
    asked.say("Cat", "Mann", 409, quest=quest)
    assert asked.say("Cat", "Mann", quest=quest, entry_key="k")["standing"] == "accepted"
    asked.open("activity")
    asked.say("Ann", "Melville", 409, quest=quest, entry_key="l")


@pytest.mark.parametrize(("name", "used"), [("Einstein", []), ("Miss Marple", []), (NOBODY, [NOBODY])])
def test_a_vote_on_fame_mends_no_card_that_failed(asked, name, used):
    ruling = asked.rule(asked.say("Bob", name), True, kind="fame")
    assert (ruling["status"], ruling["binding"], asked.used) == ("accepted", bool(used), used)
    assert ("wins no card" in ruling["message"]) == (not used)


def test_a_dispute_shows_its_own_cards_and_what_a_rejection_would_undo(asked):
    first = asked.say("Bob", "Twain")
    asked.open("activity")
    asked.say("Cat", "Mann")
    dispute = asked.dispute(first)["state"]["dispute"]
    assert list(dispute["answer_cards"]) == ["letter"]
    assert "Thomas Mann (Cat) and 1 card turned since" in dispute["at_stake"]
