"""What a house learns from its table, and what it makes of that in later games."""

from datetime import date

import pytest

from tests.fakes import WRITER, profile
from tests.party import PLAYERS, House, M, Party
from verifier.people import Profile
from verifier.people.record import Record, Value

ETHEL = "Ethel Mertz"
PARROT, ALIVE = {"fact": "Owned a parrot"}, {"fact": "alive"}


@pytest.fixture
def house(client):
    return House(client)


@pytest.fixture
def asked(house):
    party = house.game(players=PLAYERS, printed=True)
    party.open()
    return party


def said(house):
    return [ruling["message"].partition(": ")[2] for ruling in house.rulings]


def test_an_accepted_name_fits_those_cards_in_that_house_until_it_is_forgotten(client, house):
    house.accept(ETHEL)
    reply = house.check(ETHEL)
    proof = reply["cards"]["letter"]["evidence"][0]
    assert (reply["verdict"], reply["person"]["name"]) == ("yes", ETHEL)
    assert (proof["source"], proof["as_of"]) == ("table", date.today().isoformat())
    assert reply["message"].endswith("Your table decided this.")
    assert house.check(ETHEL, language="ru")["message"].endswith("Так решила ваша компания.")
    assert house.check(ETHEL, {"letter": "E"})["reason"] == house.check(ETHEL, M | PARROT)["reason"] == "unproven"
    elsewhere = [House(client).check(ETHEL), Party(client).say(None, ETHEL, cards=M)]
    elsewhere += [client.post("/check", json={"name": ETHEL, "cards": M}).json]
    elsewhere += [House(client).check(None, person=reply["person"]["id"])]
    assert {check["reason"] for check in elsewhere} == {"unknown_person"}
    house.forget(*house.rulings)
    assert (house.check(ETHEL)["reason"], house.rulings) == ("unknown_person", [])


@pytest.mark.parametrize(
    ("name", "meant", "not_meant"),
    [
        (ETHEL, ["ethel mertz", "Ethel Metrz", "Ethl Mertz", "Ethel Merts", "EthelMertz", "Mertz Ethel"], ["Ethel"]),
        ("Jon Smitherson", ["John Smitherson", "Jon Smithersonn", "Jon Dmitherson"], ["Tom Smitherson", "Jon Smith"]),
        ("Пётр Кузякин", ["петр кузякин", "Пётр Кузяикн", "Petr Kuzyakin"], ["Пётр Козлов", "Иван Кузякин"]),
        ("Agent 47", ["agnet 47"], ["Agent 48", "Agent 4"]),
        ("A. R. Gurney", ["ar gurney", "A. T. Gurney"], ["B. T. Gurney"]),
        ("Bob", ["BOB"], ["Rob", "Bib"]),
    ],
)
def test_a_person_of_the_house_is_found_through_typos(house, name, meant, not_meant):
    house.accept(name)
    found = {typed: house.check(typed)["verdict"] for typed in meant + not_meant}
    assert found == dict.fromkeys(meant, "yes") | dict.fromkeys(not_meant, "unsure")


def test_a_person_of_the_house_is_used_up_like_any_other(house):
    first, second = house.accept(ETHEL), house.game()
    person = second.say(None, "Ethel Metrz", cards=M)["person"]["id"]
    for game in (first, second):
        assert game.used == [ETHEL]
        assert game.say(None, "Ethl Mertz", cards=PARROT)["reason"] == "already_used"
        assert game.say(None, None, person=person, cards=M)["reason"] == "already_used"
        game.move("award", 409, name="Ethl Mertz")


@pytest.mark.parametrize("typed", ["Ethal Merkz", "mertz"])
def test_two_slips_or_a_surname_alone_make_a_question(house, typed):
    house.accept(ETHEL)
    reply = house.check(typed)
    assert (reply["reason"], [person["name"] for person in reply["candidates"]]) == ("ambiguous", [ETHEL])


def test_a_typo_between_two_people_of_the_house_is_a_question(house):
    for name in ("Carla Bonzarek", "Carla Bolzasek"):
        house.accept(name)
    candidates = house.check("Carla Bonzasek")["candidates"]
    assert {person["name"] for person in candidates} == {"Carla Bonzarek", "Carla Bolzasek"}


def test_a_real_namesake_is_still_found_and_owes_nothing_to_the_ruling(house, finder):
    house.accept(ETHEL, PARROT)
    finder.people.append(profile(ETHEL, WRITER, id="real"))
    reply = house.check(ETHEL, PARROT)
    assert (reply["person"]["id"], reply["verdict"]) == ("real", "unsure")
    assert house.check(None, PARROT, person=reply["others"][0]["id"])["verdict"] == "yes"
    finder.people.append(profile(ETHEL, WRITER, id="another"))
    assert [person["id"] for person in house.check(ETHEL)["candidates"]] == [
        reply["others"][0]["id"],
        "real",
        "another",
    ]


def test_the_table_chooses_between_a_guess_at_a_real_person_and_a_slip_in_a_name_of_the_house(house):
    house.accept("Samuel Clemons")
    assert [person["name"] for person in house.check("Samuel Clemens")["candidates"]] == [
        "Samuel Clemons",
        "Mark Twain",
    ]
    assert house.check("Mark Twain")["verdict"] == "yes"


@pytest.mark.parametrize("by_vote", [False, True])
def test_a_full_name_that_is_accepted_over_unlike_candidates_is_a_new_person(house, finder, by_vote):
    finder.people += [
        profile(name, WRITER, "Sarah Miller", "Glenn Miler") for name in ("Glenn Miller", "Sarah Mills-Roy")
    ]
    for name in ("Glenn Miler", "Sarah Miller"):
        house.vote(name, True) if by_vote else house.accept(name)
    reply = house.check("Sarah Miller")
    assert (reply["verdict"], len(reply["others"]), said(house)) == ("yes", 2, ["Sarah Miller fits “M”."])


def test_a_ruling_on_a_real_person_holds_under_any_name_on_the_cards_that_were_in_doubt(house):
    house.accept("Twain", PARROT | {"activity": "writer"})
    assert said(house) == ["Mark Twain fits “Owned a parrot”."]
    assert house.check("Samuel Clemens", PARROT | {"letter": "T"})["verdict"] == "yes"
    assert house.check("Mann", PARROT)["verdict"] == "unsure"


@pytest.mark.parametrize(
    "accept",
    [
        lambda party: party.move("award", player="Bob", name=ETHEL),
        lambda party: party.move("award", answer=party.say("Bob", ETHEL)["answer"]),
        lambda party: party.say("Bob", ETHEL, entry_key="k", table_says="accept"),
        lambda party: [party.say("Bob", ETHEL, entry_key="k", table_says=word) for word in (None, "accept")],
        lambda party: party.rule(party.say("Bob", ETHEL), True),
        lambda party: party.rule(party.say("Bob", ETHEL), True, kind="fame"),
    ],
)
def test_every_way_to_accept_is_learnt_and_undone(house, asked, accept):
    accept(asked)
    assert house.check(ETHEL)["verdict"] == "yes"
    asked.move("undo")
    assert (house.check(ETHEL)["verdict"], house.rulings) == ("unsure", [])


@pytest.mark.parametrize("name", [ETHEL, "Einstein"])
def test_an_award_that_is_taken_back_leaves_no_ruling_until_that_is_undone(house, asked, name):
    reply = asked.say("Bob", name)
    asked.move("award", answer=reply["answer"])
    for take_back in (lambda: asked.move("refuse", answer=reply["answer"]), lambda: asked.rule(reply, False)):
        take_back()
        assert house.rulings == []
        asked.move("undo")
        assert len(house.rulings) == 1


def test_an_award_goes_with_the_earlier_answer_that_it_followed(house, asked):
    first = asked.say("Bob", "Twain")
    asked.open("fact")
    asked.move("award", player="Cat", name=ETHEL)
    asked.move("refuse", answer=first["answer"])
    assert house.rulings == []


@pytest.mark.parametrize(
    "decide",
    [
        lambda party: party.move("award", player="Bob"),
        lambda party: party.move("award", player="Bob", name="Twain"),
        lambda party: party.move("award", player="Bob", name="Ronaldo"),
        lambda party: party.move("refuse", answer=party.say("Bob", "Twain")["answer"]),
        lambda party: party.rule(party.say("Bob", "Twain"), True),
        lambda party: party.rule(party.say("Bob", "Einstein"), False),
        lambda party: party.rule(party.say("Bob", "Einstein"), True, kind="fame"),
        lambda party: party.rule(party.say("Bob", ETHEL), False),
        lambda party: party.close(party.dispute(party.say("Bob", ETHEL))),
    ],
)
def test_what_overrules_nothing_teaches_nothing(house, asked, decide):
    decide(asked)
    assert house.rulings == []


def test_an_overturned_verdict_stays_overturned_until_the_table_decides_again(house):
    house.vote("Einstein", True)
    house.vote("Twain", False)
    assert said(house) == ["Mark Twain does not fit “M”.", "Albert Einstein fits “M”."]
    assert [house.check(name)["verdict"] for name in ("Einstein", "Twain")] == ["yes", "no"]
    assert house.check("Twain", {"letter": "T"})["verdict"] == "yes"
    house.accept("Twain")
    assert house.check("Twain")["verdict"] == "yes"


def test_a_vote_on_fame_holds_on_every_card_until_another_lifts_it(house):
    house.vote("Twain", False, kind="fame")
    assert house.check("Twain", {"letter": "T"})["message"].endswith("Mark Twain is not famous enough.")
    assert house.vote("Twain", True, kind="fame").used == ["Mark Twain"]
    assert [house.check("Twain", {"letter": letter})["verdict"] for letter in "TZ"] == ["yes", "unsure"]


def test_an_undone_rejection_leaves_no_ruling(house):
    house.vote("Twain", False).move("undo")
    assert house.rulings == []


def died(finder, year):
    twain = finder.people[0]
    record = Record(
        source="wikidata", as_of=date(2026, 1, 1), statements={"P570": (Value(text=str(year), date=str(year)),)}
    )
    finder.people[0] = Profile(
        person=twain.person.model_copy(update={"died": year}), records=(twain.records[0], record)
    )


def test_being_alive_gives_way_to_news_of_a_death_but_not_to_what_the_table_knew(house, finder):
    house.accept("Twain", ALIVE | {"letter": "Z"})
    assert house.check("Twain", ALIVE)["verdict"] == "yes"
    died(finder, 1897)
    assert [house.check("Twain", cards)["verdict"] for cards in (ALIVE, {"letter": "Z"})] == ["no", "yes"]
    house.accept("Twain", ALIVE)
    assert house.check("Twain", ALIVE)["verdict"] == "yes"
    died(finder, 1910)
    assert house.check("Twain", ALIVE)["verdict"] == "no"


def test_a_name_that_is_accepted_on_no_cards_is_known_but_fits_none(house):
    house.game().move("award", name=ETHEL)
    assert (house.check("Ethel Metrz")["reason"], said(house)) == ("unproven", ["Ethel Mertz is famous."])
