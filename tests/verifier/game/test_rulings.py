import pytest

from cache.games import SqlGameStore
from tests.fakes import WRITER, profile
from tests.party import M, Party

WRITER_M = {"activity": "writer", "letter": "M"}


@pytest.fixture
def memory(client):
    return Party(client)


def vote_on(memory, name, cards, accept, kind="facts"):
    return memory.rule(memory.say(None, name, cards=cards), accept, kind=kind, voters=["Ann"])


def tried(memory, name, cards):
    return memory.say(None, name, cards=cards, dry_run=True)


def sources(reply, deck):
    return [proof["source"] for proof in reply["cards"][deck]["evidence"]]


def test_a_card_rejected_on_the_facts_fails_that_person_under_any_name(asked):
    asked.rule(asked.say("Bob", "Twain"), False)
    again = asked.say("Cat", "Samuel Clemens")
    assert (again["verdict"], again["reason"], asked.used) == ("no", "card_fails", [])
    assert again["message"] == "The table ruled that Mark Twain does not fit “M”."
    assert sources(again, "letter")[:2] == ["table", "wikidata"]
    assert asked.say("Cat", "Mann")["verdict"] == "yes"


def test_a_person_rejected_on_the_facts_is_free_for_other_cards(memory):
    vote_on(memory, "Twain", M, False)
    assert memory.say(None, "Twain", cards={"letter": "T"})["verdict"] == "yes"


def test_a_rejection_falls_on_the_cards_that_the_referee_doubted(memory):
    vote_on(memory, "Twain", M | {"fact": "Owned a parrot"}, False)
    assert tried(memory, "Twain", {"fact": "owned a PARROT"})["reason"] == "card_fails"
    assert tried(memory, "Twain", M)["reason"] == "fits"


def test_a_rejection_of_several_fitting_cards_holds_only_for_all_of_them_together(memory):
    vote_on(memory, "Twain", WRITER_M, False)
    assert tried(memory, "Twain", WRITER_M | {"fact": "Owned a parrot"})["reason"] == "card_fails"
    assert [tried(memory, "Twain", {deck: card})["reason"] for deck, card in WRITER_M.items()] == ["fits", "fits"]


def test_a_card_accepted_too_late_to_score_fits_the_next_time(asked):
    reply = asked.say("Bob", "Einstein")
    asked.say("Cat", "Twain")
    assert not asked.rule(reply, True)["binding"]
    asked.open("fact")
    again = asked.say("Bob", "Einstein")
    assert (again["reason"], again["cards"]["letter"]["verdict"]) == ("unproven", "yes")
    assert sources(again, "letter")[0] == "table"


def test_someone_found_not_famous_is_freed_but_fits_no_card(memory):
    vote_on(memory, "Twain", M, False, "fame")
    again = memory.say(None, "Samuel Clemens", cards={"activity": "writer"})
    assert (again["reason"], sources(again, "activity")[0], memory.used) == ("card_fails", "table", [])
    assert "not famous" in again["message"]


def test_being_found_famous_settles_no_card(memory):
    vote_on(memory, "Einstein", M, True, "fame")
    assert tried(memory, "Einstein", M)["cards"]["letter"]["verdict"] == "no"


@pytest.mark.parametrize("kind", ["facts", "fame"])
def test_the_table_may_overrule_itself(memory, kind):
    vote_on(memory, "Twain", M, False, kind)
    memory.move("award", name="Twain")
    memory.move("undo")
    assert vote_on(memory, "Twain", M, True, kind)["verdict"] == "no"
    assert (memory.used, tried(memory, "Twain", M)["cards"]["letter"]["verdict"]) == (["Mark Twain"], "yes")


def test_a_dispute_without_votes_rules_nothing(memory):
    cards = {"fact": "Owned a parrot"}
    memory.close(memory.dispute(memory.say(None, "Twain", cards=cards), voters=["Ann"]))
    assert tried(memory, "Twain", cards)["reason"] == "unproven"


def test_upholding_already_used_says_nothing_on_the_cards(memory):
    first = memory.say(None, "Twain", cards={"letter": "T"})
    vote_on(memory, "Twain", M, False)
    memory.rule(first, False, voters=["Ann"])
    assert tried(memory, "Twain", M)["reason"] == "fits"


def test_no_ruling_admits_a_fictional_character_to_later_checks(memory):
    vote_on(memory, "Miss Marple", M, True)
    assert tried(memory, "Miss Marple", M)["reason"] == "fictional"


def test_a_ruling_on_a_name_that_found_nobody_follows_its_spelling(memory, finder):
    vote_on(memory, "Mira Much", M, False, "fame")
    assert "not famous" in tried(memory, "mira much", M)["message"]
    finder.people.append(profile("Mira Much", WRITER))
    assert tried(memory, "Mira Much", M)["reason"] == "card_fails"


def test_undo_takes_back_one_ruling_at_a_time(memory):
    cards = {"fact": "Owned a parrot"}
    for name in ("Twain", "Mann"):
        vote_on(memory, name, cards, False)
    memory.move("undo")
    assert [tried(memory, name, cards)["reason"] for name in ("Twain", "Mann")] == ["card_fails", "unproven"]


def test_taking_an_answer_back_keeps_the_rulings_made_since_and_a_replay_has_them(asked, services):
    first = asked.say("Bob", "Twain")
    asked.open("activity")
    asked.rule(asked.say("Cat", "Mann"), False, kind="fame")
    asked.rule(first, False)
    assert asked.say("Cat", "Mann")["reason"] == "card_fails"
    store, version = services.games.store, asked.state["version"]
    assert SqlGameStore(store.database).load(asked.id, version) == store.load(asked.id, version)


def test_a_ruling_reaches_no_other_game(client, memory):
    vote_on(memory, "Twain", M, False, "fame")
    assert client.get("/check?name=Twain&letter=M").json["verdict"] == "yes"
    assert Party(client).say(None, "Twain", cards=M)["verdict"] == "yes"
