"""The resolver on the whole built-in pack."""

import random
from contextlib import closing

import pytest

from cache.index import PeopleIndex
from cache.packs import built_in_pack
from verifier.names import resolve


@pytest.fixture(scope="module")
def index(pack_data_dir):
    with closing(PeopleIndex(pack_data_dir() / "index", [built_in_pack()], list)) as opened:
        yield opened


def test_ronaldo_is_one_of_the_footballers(index):
    resolution = resolve("Ronaldo", index)
    assert "Ronaldo" in (resolution.profile.person if resolution.profile else resolution.candidates[0]).name


def test_an_articles_title_leads_to_its_person(index):
    people = [profile.person for profile in index.top(3000) if profile.person.wikipedia]
    for person in random.Random(1).sample(people, 500):
        resolution = resolve(person.wikipedia, index)
        assert person in ([resolution.profile.person] if resolution.profile else resolution.candidates)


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
    assert resolve(typed, index).profile.person.name == name


@pytest.mark.parametrize(("character", "person"), [("Harry Potter", "Beatrix Potter"), ("Jon Snow", "John Snow")])
def test_a_famous_character_is_not_taken_for_a_real_person(index, character, person):
    assert [resolve(name, index).profile.fictional for name in (character, person)] == [True, False]
