import pytest

from tests.fakes import WRITER, profile
from tests.party import PLAYERS, M, Party
from verifier.finding import Finding


@pytest.fixture
def memory(client):
    """A game without players."""
    return Party(client)


def test_a_person_is_used_once_under_any_name_even_within_a_turn(asked):
    asked.say("Bob", "Mark Twain")
    asked.open("activity")
    assert asked.say("Cat", "Samuel Clemens")["reason"] == "already_used"
    assert asked.move("award", 409, player="Cat", name="twain")["detail"] == "Mark Twain was already used in this game."
    assert asked.say("Cat", "Mann")["reason"] == "fits"


def test_only_an_accepted_answer_uses_a_person_up(memory):
    assert memory.say(None, "Einstein", cards=M)["verdict"] == "no"
    assert memory.say(None, "Einstein", cards={"letter": "E"})["verdict"] == "yes"
    assert memory.say(None, "Einstein", cards=M)["reason"] == "already_used"


def test_a_person_stays_used_when_found_under_other_keys(memory, finder):
    finder.people = [profile("Mark Twain", WRITER, id="Q7245", wikidata="Q7245", keys=("p1",))]
    memory.say(None, "Mark Twain", cards=M)
    finder.people = [profile("M. Clemens", WRITER, id="p1"), profile("Mark Twain", WRITER, id="Q2", wikidata="Q2")]
    assert memory.say(None, "M. Clemens", cards=M)["reason"] == "already_used"
    assert memory.say(None, "Mark Twain", cards=M)["reason"] == "fits"


def test_a_long_game_remembers_everyone_and_frees_only_the_rejected(memory):
    replies = [memory.say(None, f"Model {number}", cards=M) for number in range(70)]
    memory.rule(replies[3], False, voters=["Ann"])
    assert memory.used == [f"Model {number}" for number in range(70) if number != 3]
    reasons = [memory.say(None, f"Model {number}", cards={"activity": "writer"})["reason"] for number in (3, 4, 40, 69)]
    assert reasons == ["fits", "already_used", "already_used", "already_used"]


def test_a_dry_run_changes_nothing_but_knows_who_is_used(memory):
    before = memory.state
    reply = memory.say(None, "Twain", cards=M, dry_run=True)
    assert (reply["verdict"], reply["answer"], reply["state"], memory.state) == ("yes", None, before, before)
    memory.say(None, "Twain", cards=M)
    assert memory.say(None, "Twain", cards=M, dry_run=True)["reason"] == "already_used"


@pytest.mark.parametrize(("agreed", "reason"), [(False, "fictional"), (True, "fits")])
def test_fictional_characters_count_only_if_agreed_beforehand(client, agreed, reason):
    party = Party(client, players=PLAYERS, printed=True, fictional=agreed)
    party.open()
    assert party.say("Bob", "Miss Marple", fictional=not agreed)["reason"] == reason


def test_no_verdict_is_shown_on_cards_that_are_not_open(asked):
    cards = asked.say("Bob", "Einstein", cards={"letter": "E", "activity": "writer"})["cards"]
    assert [card["text"] for card in cards.values()] == ["M"]


def test_an_answer_needs_one_of_the_players_however_typed(asked):
    asked.say(None, "Twain", 422)
    assert "Ann, Bob and Cat" in asked.say("Bo", "Twain", 422)["detail"]
    assert asked.say(" bob\u200b", "Twain")["state"]["leader"] == "Bob"


def test_an_answer_to_a_quest_that_has_passed_is_refused(asked):
    quest = asked.state["quest"]
    asked.move("time_up")
    now = asked.open()["quest"]
    assert "has passed" in asked.say("Bob", "Twain", 409, quest=quest)["detail"]
    asked.move("time_up", 409, quest=quest)
    assert asked.say("Bob", "Twain", quest=now)["verdict"] == "yes"


@pytest.mark.parametrize("dry_run", [False, True])
def test_a_check_whose_quest_ended_during_the_look_up_is_refused(asked, finder, dry_run):
    finder.meanwhile = lambda: (asked.move("time_up"), asked.open())
    asked.say("Bob", "Twain", 409, dry_run=dry_run)
    assert asked.used == []


def test_a_person_used_during_the_look_up_is_already_used(memory, finder):
    finder.meanwhile = lambda: memory.move("award", name="Samuel Clemens")
    assert memory.say(None, "Twain", cards=M)["reason"] == "already_used"


def test_an_award_does_not_wait_for_the_network(asked, finder):
    state = asked.move("award", player="Bob", name="einstein")
    assert (finder.efforts, asked.used) == (["local"], ["Albert Einstein"])
    assert state["last_answer"]["check"]["cards"]["letter"]["evidence"][0]["source"] == "table"


def test_an_award_takes_a_person_from_an_earlier_reply(asked):
    candidate = asked.say("Bob", "Ronaldo")["candidates"][1]
    asked.move("award", 422, player="Bob", person="nobody")
    asked.move("award", player="Bob", person=candidate["id"])
    assert asked.used == ["Ronaldo Nazário"]


def test_an_award_takes_a_refused_answer_once_and_only_for_its_own_cards(asked):
    first, second = asked.say("Bob", "Einstein"), asked.say("Cat", "Tolstoy")
    assert second["state"]["last_answer"]["can_award"]
    state = asked.move("award", answer=second["answer"])
    assert (state["leader"], state["last_answer"]["accepted"], asked.used) == ("Cat", True, ["Leo Tolstoy"])
    asked.open("fact")
    assert "already been accepted" in asked.move("award", 409, answer=second["answer"])["detail"]
    assert "no longer the open ones" in asked.move("award", 409, answer=first["answer"])["detail"]


def test_an_awarded_name_that_finds_nobody_is_used_up_by_its_text(memory, finder):
    memory.move("award", name="Märta Måås")
    memory.move("award", 409, name="marta  MAAS!")
    memory.move("award", name="Marta Mass")
    assert not memory.say(None, "Marta Maas", cards=M)["state"]["last_answer"]["can_award"]
    finder.people.append(profile("Märta Måås", WRITER))
    assert memory.say(None, "Marta Maas", cards=M)["reason"] == "already_used"


def test_a_game_without_players_takes_only_award_and_undo(memory):
    for move in ("time_up", "give_up", "pause", "resume", "finish"):
        assert "only the moves award and undo" in memory.move(move, 409)["detail"]
    memory.open(status=409)
    memory.move("award", 422, name="Twain", player="Ann")
    memory.move("award", 422)
    memory.say(None, "Twain", 422)
    assert len(memory.move("award", name="Twain")["used"]) == 1
    assert memory.move("undo")["used"] == []


def test_the_last_answer_is_current_until_the_cards_change(asked):
    assert asked.say("Bob", "Twain")["state"]["last_answer"]["is_current"]
    assert not asked.open("activity")["last_answer"]["is_current"]
    asked.say("Cat", "Einstein")
    assert asked.move("pause")["last_answer"]["is_current"]
    assert not asked.move("time_up")["last_answer"]["is_current"]


def test_an_awarded_name_that_finds_its_person_later_uses_them_up_under_any_name(memory, finder):
    memory.move("award", name="Mehr")
    finder.people += [profile("Mira Much", WRITER, "Mehr"), profile("Mona Much", WRITER)]
    reply = memory.say(None, "Mira Much", cards=M)
    assert (reply["reason"], reply["state"]["last_answer"]["can_award"]) == ("already_used", False)
    memory.move("award", 409, name="Mira Much")
    assert not memory.rule(reply, True, voters=["Ann"])["binding"]
    assert memory.say(None, "Mona Much", cards=M)["reason"] == "fits"


def test_the_id_of_an_awarded_name_that_found_nobody_stands_for_that_name(memory):
    [used] = memory.move("award", name="Mira Much")["used"]
    memory.move("award", 409, person=used["id"])
    reply = memory.say(None, None, person=used["id"], cards=M)
    assert (reply["reason"], reply["message"]) == ("unknown_person", "“mira much” was already used in this game.")


def test_an_awarded_name_is_already_used_when_its_search_fails(memory, finder):
    finder.by_name = lambda *_: Finding(search_failed=True)
    memory.move("award", name="Mira Much")
    reasons = [memory.say(None, name, cards=M)["reason"] for name in ("Mira Much", "Mona Much")]
    assert reasons == ["already_used", "source_unavailable"]
