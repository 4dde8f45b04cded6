import pytest

from tests.fakes import WRITER, profile
from tests.party import PLAYERS, M, Party, expect, on_the_table


def disputed_among(client, voters, name="Twain"):
    party = Party(client, players=[f"P{seat}" for seat in range(voters + 1)], printed=True)
    party.open()
    return party, party.dispute(party.say("P0", name))


def test_a_dispute_looks_again_and_its_own_answer_does_not_make_it_used(asked, finder):
    dispute = asked.dispute(asked.say("Bob", "Twain"))
    assert (dispute["status"], dispute["reason"], finder.efforts) == ("open", "fits", ["usual", "again"])
    assert dispute["cards"]["letter"]["evidence"]


def test_an_answer_is_disputed_on_the_cards_that_it_was_given_for(asked):
    reply = asked.say("Bob", "Twain")
    asked.open("fact")
    assert list(asked.dispute(reply)["cards"]) == ["letter"]


def test_a_majority_may_find_someone_not_famous_though_every_card_fits(asked):
    ruling = asked.rule(asked.say("Bob", "Twain"), False, kind="fame")
    assert (ruling["kind"], ruling["verdict"], ruling["status"], asked.used) == ("fame", "yes", "rejected", [])


def test_everyone_but_the_answerer_votes(asked):
    dispute = asked.dispute(asked.say("Bob", "Twain"))
    assert dispute["voters"] == ["Ann", "Cat"]
    asked.vote(dispute, "Bob", True, 409)
    asked.vote(dispute, "Dan", True, 422)


def test_a_vote_may_change_while_the_dispute_is_open(client):
    party, dispute = disputed_among(client, 3)
    party.vote(dispute, "P1", False)
    assert party.vote(dispute, "P1", True)["votes"] == {"P1": True}
    assert party.vote(dispute, "P2", True)["status"] == "accepted"
    party.vote(dispute, "P1", False, 409)
    party.close(dispute, 409)


@pytest.mark.parametrize(("voters", "ayes", "noes"), [(1, 1, 1), (2, 2, 1), (3, 2, 2), (4, 3, 2), (5, 3, 3)])
def test_more_than_half_accept_and_half_reject(client, voters, ayes, noes):
    for accept, votes, outcome in ((True, ayes, "accepted"), (False, noes, "rejected")):
        party, dispute = disputed_among(client, voters)
        statuses = [party.vote(dispute, f"P{seat + 1}", accept)["status"] for seat in range(votes)]
        assert (dispute["needed"], statuses) == (ayes, ["open"] * (votes - 1) + [outcome])


@pytest.mark.parametrize(
    ("name", "votes", "status"),
    [
        ("Einstein", [True], "accepted"),
        ("Twain", [True, False], "rejected"),
        ("Twain", [], "accepted"),
        ("Einstein", [], "rejected"),
        ("Nobody Much", [], "rejected"),
    ],
)
def test_closing_early_counts_the_votes_cast_and_with_none_the_verdict_stands(client, name, votes, status):
    party, dispute = disputed_among(client, 5, name)
    for seat, accept in enumerate(votes, 1):
        party.vote(dispute, f"P{seat}", accept)
    assert party.close(dispute)["status"] == status
    assert len(party.used) == (status == "accepted")


def test_accepting_a_refused_answer_awards_it(asked):
    state = asked.rule(asked.say("Bob", "Einstein"), True)["state"]
    assert (state["leader"], state["phase"], asked.used) == ("Bob", "opening", ["Albert Einstein"])


def test_a_refused_answer_is_not_awarded_once_its_cards_are_gone(asked):
    reply = asked.say("Bob", "Einstein")
    asked.say("Cat", "Twain")
    before = asked.open("fact")
    ruling = asked.rule(reply, True)
    assert (ruling["binding"], on_the_table(ruling["state"])) == (False, on_the_table(before))


def test_no_vote_accepts_a_person_twice(asked):
    asked.say("Cat", "Twain")
    asked.open("activity")
    ruling = asked.rule(asked.say("Bob", "Twain"), True)
    assert (ruling["reason"], ruling["binding"], asked.used) == ("already_used", False, ["Mark Twain"])


def test_rejecting_takes_the_game_back_to_just_before_and_frees_the_person(asked):
    before = asked.state
    reply = asked.say("Bob", "Twain")
    asked.open("activity")
    asked.say("Cat", "Mann")
    state = asked.rule(reply, False)["state"]
    assert on_the_table(state) == on_the_table(before)
    assert state["quest"] > reply["state"]["quest"]


def test_an_answer_can_be_taken_back_until_the_next_turns_first_card(asked):
    reply = asked.say("Bob", "Twain")
    assert asked.fail("fact")["last_answer"]["can_dispute"]
    assert not asked.open()["last_answer"]["can_dispute"]
    assert "too late" in asked.dispute(reply, 409)["detail"]
    asked.move("undo")
    asked.rule(reply, False)
    assert asked.hands["Bob"] == 0


def test_the_answer_that_won_the_game_can_be_taken_back(party):
    party.fail("fact", 23)
    state = party.win("Bob", "fact", "country", "activity", "letter")
    assert state["winner"] == "Bob"
    state = party.rule({"answer": state["last_answer"]["id"]}, False)["state"]
    assert (state["phase"], state["winner"]) == ("answering", None)


def test_one_dispute_is_open_at_a_time_and_play_waits(asked):
    reply = asked.say("Bob", "Einstein")
    dispute = asked.dispute(reply)
    asked.dispute(reply, 409)
    asked.say("Cat", "Twain", 409)
    for move in ("time_up", "give_up", "undo", "finish"):
        assert "play waits" in asked.move(move, 409)["detail"]
    assert asked.state["dispute"]["id"] == dispute["id"]
    assert asked.close(dispute)["state"]["dispute"] is None
    assert asked.say("Cat", "Twain")["verdict"] == "yes"


def test_a_ruling_can_be_undone(asked):
    reply = asked.say("Bob", "Twain")
    asked.rule(reply, False)
    assert on_the_table(asked.move("undo")) == on_the_table(reply["state"])


def test_a_ruling_holds_for_that_game_only(client, asked):
    asked.rule(asked.say("Bob", "Einstein"), True)
    assert client.get("/check?name=Einstein&letter=M").json["verdict"] == "no"
    assert Party(client).say(None, "Einstein", cards=M)["reason"] == "card_fails"


def test_an_earlier_dispute_stays_readable_and_takes_no_votes(asked):
    first = asked.rule(asked.say("Bob", "Einstein"), False)
    asked.dispute(asked.say("Bob", "Tolstoy"))
    again = asked.get(f"/disputes/{first['id']}")
    assert again | {"state": None} == first | {"state": None}
    asked.vote(first, "Cat", True, 409)


def test_the_log_has_every_answer_vote_and_ruling_in_order(asked):
    asked.rule(asked.say("Bob", "Twain"), False)
    assert [entry["type"] for entry in asked.log] == ["start", "open", "answer", "dispute", "vote", "ruling"]
    assert (asked.log[2]["check"]["verdict"], asked.log[2]["accepted"]) == ("yes", False)


def test_a_game_without_players_names_its_voters(client):
    party = Party(client)
    reply = party.say("Bob", "Einstein", cards=M)
    party.dispute(reply, 422)
    assert party.rule(reply, True, voters=PLAYERS)["voters"] == ["Ann", "Cat"]
    assert party.used == ["Albert Einstein"]


def test_a_dispute_with_no_game_has_a_token_of_its_own(client):
    body = {"name": "Einstein", "cards": M, "voters": ["Ann"]}
    expect(client.post("/disputes", json=body | {"voters": []}), 422)
    dispute = expect(client.post("/disputes", json=body), 201)
    assert (dispute["verdict"], dispute["needed"], dispute["state"]) == ("no", 1, None)
    path, vote = f"/disputes/{dispute['id']}/votes", {"player": "Ann", "accept": True}
    expect(client.post(path, json=vote, headers=Party(client).headers), 403)
    voted = expect(client.post(path, json=vote, headers={"Authorization": f"Bearer {dispute['token']}"}), 200)
    assert (voted["status"], "token" in voted) == ("accepted", False)


def test_with_no_votes_a_yes_from_the_second_look_stands(asked, finder):
    reply = asked.say("Bob", "Mira Much")
    finder.people.append(profile("Mira Much", WRITER))
    closed = asked.close(asked.dispute(reply))
    assert (reply["verdict"], closed["verdict"], closed["status"]) == ("unsure", "yes", "accepted")
    assert asked.used == ["Mira Much"]
