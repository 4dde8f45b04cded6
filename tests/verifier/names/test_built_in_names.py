"""The resolver on the whole built-in pack."""

import csv
import random
from collections import Counter
from contextlib import closing

import pytest

from cache.index import PeopleIndex
from cache.packs import built_in_pack
from verifier.names import resolve

RULEBOOK = [
    ("Jesus Christ", "Jesus"), ("Martin Luther King", "King"), ("Erich Maria Remarque", "Remarque"),
    ("Peter Tchaikovsky", "Pyotr"), ("Michael Jackson", "Jackson"), ("Vladimir Lenin", "Lenin"),
    ("Al Capone", "Capone"), ("Richard Wagner", "Wagner"), ("Peter the Great", "Peter the Great"),
    ("Tamerlane", "Timur"), ("Ferdinand Magellan", "Magellan"), ("Eduard Streltsov", "Streltsov"),
]  # fmt: skip


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    with closing(PeopleIndex(tmp_path_factory.mktemp("index"), [built_in_pack()], list)) as opened:
        yield opened


@pytest.mark.parametrize(("typed", "part"), RULEBOOK)
def test_the_rulebooks_names_resolve(index, typed, part):
    assert part in resolve(typed, index).match.person.name


def test_ronaldo_is_one_of_the_footballers(index):
    resolution = resolve("Ronaldo", index)
    assert "Ronaldo" in (resolution.match.person if resolution.match else resolution.candidates[0]).name


def test_an_articles_title_leads_to_its_person(index):
    people = [profile.person for profile in index.top(3000) if profile.person.wikipedia]
    for person in random.Random(1).sample(people, 500):
        resolution = resolve(person.wikipedia, index)
        assert person in ([resolution.match.person] if resolution.match else resolution.candidates)


def test_the_shared_cases_meet_their_bars(index, shared):
    outcomes = Counter()
    with (shared / "cases" / "names.tsv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            got, expected = resolve(row["typed"], index), row["expected"]
            if got.match:
                outcomes["right" if got.match == resolve(expected, index).match else "wrong"] += 1
            else:
                outcomes["right" if expected == "-" or (expected == "?" and got.candidates) else "passed"] += 1
    assert outcomes["right"] >= 0.9 * outcomes.total()
    assert outcomes["wrong"] <= 0.01 * outcomes.total()


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("remark", "Erich Maria Remarque"),
        ("trump", "Donald Trump"),
        ("gandhi", "Mahatma Gandhi"),
        ("the iron lady", "Margaret Thatcher"),
        ("Charles, Prince of Wales", "Charles III"),
        ("Aubrey Graham", "Drake"),
        ("Владимир Путин", "Vladimir Putin"),
        ("Lady Godiva", "Lady Godiva"),
    ],
)
def test_people_are_found_by_todays_fame_and_shown_under_todays_name(index, typed, name):
    assert resolve(typed, index).match.person.name == name


@pytest.mark.parametrize(("character", "person"), [("Harry Potter", "Beatrix Potter"), ("Jon Snow", "John Snow")])
def test_a_famous_character_is_not_taken_for_a_real_person(index, character, person):
    assert [resolve(name, index).match.fictional for name in (character, person)] == [True, False]
