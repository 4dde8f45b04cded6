"""The resolver on the whole built-in pack. Each floor lies just under the measured figure."""

import random
from contextlib import closing

import pytest

from benchmarks.names import left_out, misspelt, taken_for_others
from cache.index import PeopleIndex
from cache.packs import built_in_pack
from verifier.finding import Finding
from verifier.names import resolve


@pytest.fixture(scope="module")
def index(pack_data_dir):
    with closing(PeopleIndex(pack_data_dir() / "index", [built_in_pack()], list)) as opened:
        yield opened


@pytest.fixture(scope="module")
def sample():
    return left_out(list(built_in_pack().profiles()), seed=1)


def outcomes(texts, index):
    """The texts that pick somebody else, and those that pick nobody."""
    picks = [(text, resolve(text, index).profile, profile) for text, profile in texts]
    wrong = [text for text, pick, meant in picks if pick and pick.person.id != meant.person.id]
    return wrong, [text for text, pick, _ in picks if not pick]


def test_an_articles_title_picks_its_person(index, sample):
    wrong, passed = outcomes([(each.person.wikipedia, each) for each in sample if each.person.wikipedia], index)
    assert wrong == []
    assert len(passed) <= 2, passed


def test_a_name_with_one_wrong_letter_picks_its_person(index, sample):
    chance = random.Random(1)
    wrong, passed = outcomes([(misspelt(each.person.name, chance), each) for each in sample[:300]], index)
    assert len(wrong) <= 1, wrong
    assert len(passed) <= 50, passed


def test_few_people_who_are_left_out_are_taken_for_somebody_else(index, sample):
    taken, _ = taken_for_others(sample, index)
    assert len(taken) <= 7, taken


@pytest.mark.parametrize(
    "typed",
    ["the beatles", "the who", "abba", "metallica", "Brazil", "google", "the pope", "Франция", "Битлз", "i dont know"],
)
def test_a_band_a_country_or_an_office_is_nobody(index, typed):
    assert resolve(typed, index) == Finding()


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Ryan Adams", "Ryan Adams"),
        ("Paul Reubens", "Paul Reubens"),
        ("mick schumacher", "Mick Schumacher"),
        ("Mário de Andrade", "Mário de Andrade"),
        ("Генри Ройс", "Henry Royce"),
    ],
)
def test_the_lesser_known_are_found_by_full_name_and_not_taken_for_a_star(index, typed, name):
    assert resolve(typed, index).profile.person.name == name


@pytest.mark.parametrize(
    ("typed", "years"),
    [("Ronaldo", {1985, 1976}), ("brian cox", {1946, 1968}), ("Marie and Pierre Curie", {1867, 1859})],
)
def test_two_who_are_famous_make_a_question(index, typed, years):
    assert {person.born for person in resolve(typed, index).candidates[:2]} == years


@pytest.mark.parametrize("typed", ["david", "Mr Thatcher", "Tolstaya", "царь Александр", "Юрий Иванович Гагарин"])
def test_what_could_be_somebody_else_is_asked_about(index, typed):
    finding = resolve(typed, index)
    assert (finding.profile, bool(finding.candidates)) == (None, True)


@pytest.mark.parametrize("typed", ["test", "lumiere", "Dr Foster", "Марья Ивановна", "Валентина Терехова"])
def test_a_word_or_a_stranger_picks_nobody(index, typed):
    assert resolve(typed, index).profile is None


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("remark", "Erich Maria Remarque"),
        ("trump", "Donald Trump"),
        ("gandhi", "Mahatma Gandhi"),
        ("luther", "Martin Luther"),
        ("luther king", "Martin Luther King Jr."),
        ("kennedy", "John F. Kennedy"),
        ("van gog", "Vincent van Gogh"),
        ("quisling", "Vidkun Quisling"),
        ("the weekend", "The Weeknd"),
        ("the iron lady", "Margaret Thatcher"),
        ("the red baron", "Manfred von Richthofen"),
        ("baltimore bullet", "Michael Phelps"),
        ("Mrs Obama", "Michelle Obama"),
        ("Charles, Prince of Wales", "Charles III"),
        ("prince william", "William, Prince of Wales"),
        ("Aubrey Graham", "Drake"),
        ("Lady Godiva", "Lady Godiva"),
        ("рубенс", "Peter Paul Rubens"),
        ("цой", "Viktor Tsoi"),
        ("месси", "Lionel Messi"),
        ("андерсен", "Hans Christian Andersen"),
        ("Эйнштейна", "Albert Einstein"),
        ("geirby", "Alexander Pushkin"),
        ("[heotd", "Nikita Khrushchev"),
        ("про Чехова", "Anton Chekhov"),
    ],
)
def test_what_a_table_says_needs_no_question(index, typed, name):
    assert resolve(typed, index).profile.person.name == name


@pytest.mark.parametrize(("typed", "born"), [("Francis Bacon", 1561), ("Francis Bacon the painter", 1909)])
def test_a_namesake_is_chosen_by_fame_or_by_the_words_about_them(index, typed, born):
    assert resolve(typed, index).profile.person.born == born


def test_a_pick_lists_the_other_bearers(index):
    finding = resolve("curie", index)
    assert (finding.profile.person.name, finding.others[0].name) == ("Marie Curie", "Pierre Curie")


@pytest.mark.parametrize(
    ("character", "person"), [("Harry Potter", "Beatrix Potter"), ("Sherlock Holmes", "Katie Holmes")]
)
def test_a_famous_character_is_not_taken_for_a_real_person(index, character, person):
    assert [resolve(name, index).profile.fictional for name in (character, person)] == [True, False]


def test_a_rulers_family_name_after_the_number_finds_him(index):
    assert "Sigismund III Vasa" in [person.name for person in resolve("vasa", index).candidates]
