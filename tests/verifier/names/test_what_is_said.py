"""Words beside a name: titles, descriptions and conjunctions, and texts that name no person at all."""

import pytest

from tests.verifier.names.people import index_of, outcome, someone
from verifier.names import resolve

PHILOSOPHER, PAINTER = "Francis Bacon", "Francis Bacon (artist)"
ACTOR, PHYSICIST = "Brian Cox (actor)", "Brian Cox (physicist)"
CURIES = {"Marie Curie", "Pierre Curie"}
PEOPLE = [
    someone("Barack Obama", 150, gender="male"),
    someone("Michelle Obama", 70, gender="female"),
    someone("Margaret Thatcher", 110, gender="female"),
    someone("Abraham Lincoln", 130, gender="male"),
    someone("Abbey Lincoln", 30, gender="female"),
    someone("Leo Tolstoy", 120, gender="male"),
    someone("Maria Sharapova", 80, gender="female"),
    someone("Marie Curie", 130, gender="female", work="physicist"),
    someone("Pierre Curie", 60, gender="male", work="physicist"),
    someone(PHILOSOPHER, 90, work="philosopher", land="GB", born=1561),
    someone(PAINTER, 45, work="painter", land="IE", born=1909),
    someone(ACTOR, 55, work="actor"),
    someone(PHYSICIST, 12, work="physicist"),
    someone("Usher (entertainer)", 70, work="singer"),
    someone("Bryan Adams", 90, work="singer"),
    someone("Neil Armstrong", 110, work="astronaut"),
    someone("Louis Armstrong", 100, work="jazz trumpeter"),
    someone("Enrico Fermi", 80, nickname="the Pope"),
    someone("Pope Francis", 120, foreign="Francia; Franciscus"),
    someone("Elvis Presley", 130, nickname="the King"),
    someone("Prince (musician)", 80),
    someone("Simone Biles", 90),
    someone("Anatole France", 60),
    someone("Michael Jordan", 110),
    someone("Ted Kennedy", 90),
    someone("Orville Wright", 60),
    someone("Wilbur Wright", 60),
    someone("Auguste Lumière", 45),
    someone("Louis Lumière", 45),
    someone("Kendrick Lamar", 120, foreign="Kendriks Lumer"),
    someone("Vincent van Gogh", 130),
    someone("Lady Gaga", 170),
    someone("Li Bai", 100, foreign="Li Ba; Ubbo"),
]


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    with index_of(PEOPLE, tmp_path_factory.mktemp("names")) as opened:
        yield opened


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Mrs Obama", "Michelle Obama"),
        ("Mr Obama", "Barack Obama"),
        ("Mrs Thatcher", "Margaret Thatcher"),
        ("Monsieur Curie", "Pierre Curie"),
        ("Mr Thatcher", set()),
        ("Mrs Lincoln", {"Abbey Lincoln"}),
        ("Tolstaya", set()),
        ("Sharapov", set()),
        ("Maria Sharapov", "Maria Sharapova"),
    ],
)
def test_a_title_or_an_ending_allows_one_gender(index, typed, meant):
    assert outcome(typed, index) == meant


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Francis Bacon", PHILOSOPHER),
        ("Francis Bacon the painter", PAINTER),
        ("painter francis bacon", PAINTER),
        ("francis bacon, Irish painter", PAINTER),
        ("Francis Bacon from Ireland", PAINTER),
        ("Francis Bacon (born 1909)", PAINTER),
        ("Francis Bacon the footballer", {PHILOSOPHER, PAINTER}),
        ("brian cox", {ACTOR, PHYSICIST}),
        ("brian cox the scientist", PHYSICIST),
        ("Armstrong the musician", "Louis Armstrong"),
        ("astronaut armstrong", "Neil Armstrong"),
        ("Usher (musician)", "Usher (entertainer)"),
        ("Usher (R&B)", "Usher (entertainer)"),
        ("Bryan Singer", set()),
    ],
)
def test_words_about_the_person_choose_among_namesakes(index, typed, meant):
    assert outcome(typed, index) == meant


@pytest.mark.parametrize(
    ("typed", "titles"),
    [
        ("Marie and Pierre Curie", CURIES),
        ("Pierre & Marie Curie", CURIES),
        ("Marie Curie, Pierre Curie", CURIES),
        ("Tolstoy or Thatcher", {"Leo Tolstoy", "Margaret Thatcher"}),
        ("the Wright brothers", {"Orville Wright", "Wilbur Wright"}),
        ("the Kennedys", {"Ted Kennedy"}),
    ],
)
def test_several_people_are_asked_about(index, typed, titles):
    assert outcome(typed, index) == titles


@pytest.mark.parametrize(
    "typed", ["the pope", "the King", "pope", "King of France", "the French president", "the beatles", "France"]
)
def test_an_office_a_band_or_a_country_is_nobody(index, typed):
    assert outcome(typed, index) == set()


def test_a_title_or_a_country_may_still_be_a_name(index):
    assert (outcome("prince", index), outcome("jordan", index)) == ("Prince (musician)", {"Michael Jordan"})


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("lumiere", {"Auguste Lumière", "Louis Lumière"}), ("van gog", "Vincent van Gogh"), ("abba", set())],
)
def test_nobody_is_offered_for_a_sound_alone(index, typed, meant):
    assert outcome(typed, index) == meant


@pytest.mark.parametrize(
    ("typed", "others"),
    [
        ("curie", ["Pierre Curie"]),
        ("Marie Curie", []),
        ("Francis Bacon", [PAINTER]),
        ("Francis Bacon the painter", [PHILOSOPHER]),
        ("linkoln", ["Abbey Lincoln"]),
    ],
)
def test_a_pick_lists_the_other_bearers(index, typed, others):
    finding = resolve(typed, index)
    assert finding.profile
    assert [person.wikipedia for person in finding.others] == others
