"""The resolver on the whole built-in pack."""

import random
from contextlib import closing

import pytest

from cache.index import PeopleIndex
from cache.packs import built_in_pack
from tests.verifier.names.people import Without
from verifier.finding import Finding
from verifier.names import resolve


@pytest.fixture(scope="module")
def index(pack_data_dir):
    with closing(PeopleIndex(pack_data_dir() / "index", [built_in_pack()], list)) as opened:
        yield opened


@pytest.fixture(scope="module")
def sample():
    """A thousand people with a name of several words."""
    people = [profile for profile in built_in_pack().profiles() if " " in profile.person.name]
    return random.Random(1).sample(sorted(people, key=lambda profile: profile.person.id), 1000)


def test_an_articles_title_picks_its_person(index, sample):
    people = [profile.person for profile in sample if profile.person.wikipedia]
    picks = [(resolve(person.wikipedia, index).profile, person) for person in people]
    assert [person.wikipedia for pick, person in picks if pick and pick.person.id != person.id] == []
    assert sum(pick is None for pick, _ in picks) <= 0.01 * len(people)


def test_few_people_who_are_left_out_are_taken_for_somebody_else(index, sample):
    """Whoever really bears the name, as a namesake or as an alias, is no mistake of the resolver's."""
    rest = Without(index, sample)
    findings = {profile.person.name: resolve(profile.person.name, rest) for profile in sample}
    taken = {name: each.profile.person.name for name, each in findings.items() if each.profile and not each.exact}
    assert len(taken) <= 7, taken


@pytest.mark.parametrize(
    "typed", ["the beatles", "the who", "abba", "metallica", "Brazil", "google", "the pope", "Франция", "Битлз"]
)
def test_a_band_a_country_or_an_office_is_nobody(index, typed):
    assert resolve(typed, index) == Finding()


@pytest.mark.parametrize(
    ("typed", "name"),
    [("Ryan Adams", "Ryan Adams"), ("Mário de Andrade", "Mário de Andrade"), ("Генри Ройс", "Henry Royce")],
)
def test_the_long_tail_is_found_by_full_name_and_not_taken_for_a_star(index, typed, name):
    assert resolve(typed, index).profile.person.name == name


def test_ronaldo_is_a_question_between_the_footballers(index):
    assert {person.born for person in resolve("Ronaldo", index).candidates[:2]} == {1985, 1976}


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
        ("quisling", "Vidkun Quisling"),
        ("рубенс", "Peter Paul Rubens"),
        ("Lady Godiva", "Lady Godiva"),
    ],
)
def test_people_are_found_by_todays_fame_and_shown_under_todays_name(index, typed, name):
    assert resolve(typed, index).profile.person.name == name


@pytest.mark.parametrize(
    ("character", "person"), [("Harry Potter", "Beatrix Potter"), ("Sherlock Holmes", "Katie Holmes")]
)
def test_a_famous_character_is_not_taken_for_a_real_person(index, character, person):
    assert [resolve(name, index).profile.fictional for name in (character, person)] == [True, False]
