"""When a text is believed to mean somebody in the index, and when a stranger or plain words."""

import pytest

from tests.verifier.names.people import index_of, someone
from verifier.finding import Finding
from verifier.names import resolve

FIRST_NAMES = ("Anna", "Carl", "Dora", "Emil", "Fay", "Gus", "Hugo", "Ida")
SURNAMES = ("Abbot", "Birch", "Crane", "Drury", "Ewing", "Frayn", "Gaunt", "Hurst")
PEOPLE = [
    someone("Erich Maria Remarque", 60),
    someone("Kevin Kline", 60),
    someone("George Handel", 60),
    someone("Gideon Porter", 90, full="(John) Gideon Porter"),
    someone("Otto Plaque", 20),
    someone("Will Champion", 20),
    someone("Vidkun Quisling", 35),
    someone("Taylor Swift", 90),
    someone("Hello Kitty", 60, fictional=True),
    someone("Karl Marx", 150, pseudonym="A. Williams", nickname="Moor"),
    someone("Serena Williams", 60),
    someone("Jan Balkenende", 45, nickname="Harry Porter; Old Fox"),
    someone("Cole Porter", 40),
    someone("Margaret Thatcher", 110, nickname="Iron Lady"),
    someone("Golda Meir", 55, nickname="Iron Lady"),
    someone("Michael Schumacher", 90, nickname="Schumi; ?Red Baron"),
    someone("Donald Trump", 50, renown=5),
    someone("Ivanka Trump", 50),
    someone("John Lennon", 50),
    someone("Annie Lennox", 40),
    someone("John Smith (explorer)", 10),
    someone("Harry Smith", 10),
    someone("Gregor Mendel", 75),
    someone("Nelson Mandela", 130),
    someone("Roberto Firpone", 20),
    someone("Leonardo Dicaprio", 110),
    someone("Steve Jobs", 130),
    someone("Marc Jacobs", 20),
    someone("Nigella Hurst", 90),
    *(someone(f"Nigel {last}", 20) for last in SURNAMES[:3]),
    someone("Amaziah of Judah", 30),
    someone("Milorad Pavić", 90),
    someone("Stefan Savić", 20),
    someone("Frederick William I of Prussia", 60, about="king"),
    someone("Nicholas II of Russia", 90, about="emperor"),
    someone("Bernie Smith", 120, about="senator"),
    someone("Isaac Bashevis Birch", 45),
    someone("Howard Hughes", 70),
    someone("Virginia Woolf", 70),
    someone("Rafael Nadal", 90, nickname="Rafa"),
    someone("Justinian II", 45, about="emperor"),
    someone("Mohammed VI of Morocco", 45, about="king"),
    someone("Philip V of Spain", 50, about="king", land="FR"),
    someone("John Kerry", 60, work="ruler"),
    someone("George Martin", 50),
    *(someone(f"{first} {last}", 20) for first in ("Howard", "Virginia") for last in SURNAMES[:5]),
    *(someone(f"{first} Smith", 20) for first in FIRST_NAMES),
    *(someone(f"{first} {last}", 20) for first in ("John", "Harry") for last in SURNAMES),
]


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    with index_of(PEOPLE, tmp_path_factory.mktemp("names")) as opened:
        yield opened


def picked(typed, index):
    match = resolve(typed, index).profile
    return match and match.person.name


@pytest.mark.parametrize(
    ("typed", "name", "near_miss"),
    [
        pytest.param("remark", "Erich Maria Remarque", "clean", id="a word by ear must begin like the surname"),
        pytest.param("handle", "George Handel", "plack", id="only the famous are spelt by ear"),
        pytest.param("swift", "Taylor Swift", "champion", id="only the famous own an everyday word"),
        pytest.param("quisling", "Vidkun Quisling", "plaque", id="a word that is one known person's surname"),
        pytest.param("the iron lady", "Margaret Thatcher", "old fox", id="only the famous own a phrase"),
        pytest.param("schumi", "Michael Schumacher", "red baron", id="a borderline nickname is not enough"),
        pytest.param("balkenende", "Jan Balkenende", "Harry Porter", id="a nickname that is a plain name"),
        pytest.param("john lennoc", "John Lennon", "john lennox", id="a plain name that sounds different"),
        pytest.param("John Smith (explorer)", "John Smith", "John Smith", id="a common name of somebody obscure"),
        pytest.param("Harry Smith", "Harry Smith", "Harry Quincy Smith", id="a middle name between common names"),
        pytest.param("John Gideon Porter", "Gideon Porter", "John Porter", id="pieces of a full name"),
        pytest.param("steve jibs", "Steve Jobs", "Steve Jacobs", id="a real surname that sounds unlike"),
        pytest.param("nigela hurst", "Nigella Hurst", "Nigel Hurst", id="another first name with a shared surname"),
        pytest.param("amazia of judah", "Amaziah of Judah", "Ahaziah of Judah", id="a realm is no evidence"),
        pytest.param("milorad savic", "Milorad Pavić", "Milorad Savić", id="accents show care"),
        pytest.param("Gregor Johann Mendel", "Gregor Mendel", "Hugo Gregor Mendel", id="a further first name"),
        pytest.param("N. Mandela", "Nelson Mandela", "Nelson B. Mandela", id="an unknown initial"),
        pytest.param("Frederick William I", "Frederick William I of Prussia", "Frederick I", id="a king's second name"),
        pytest.param("Tsar Nicholas II", "Nicholas II of Russia", "Pope Nicholas II", id="another rank"),
        pytest.param("Senator Smith", "Bernie Smith", "Colonel Smith", id="another calling"),
        pytest.param("Isaac B. Birch", "Isaac Bashevis Birch", "Isaac Birch", id="a name that is cut short"),
        pytest.param("howard huges", "Howard Hughes", "Howard Hawks", id="a word that is many letters away"),
        pytest.param("virginia wolf", "Virginia Woolf", "virginia wharf", id="a word that is one letter away"),
        pytest.param("rafa nadal", "Rafael Nadal", "Ida Nadal", id="a first name as its bearer clips it"),
        pytest.param("i think justinian ii", "Justinian II", "Justinian I", id="a last I is no chatter"),
        pytest.param("Mohamed VI", "Mohammed VI of Morocco", "Mehmed VI", id="a number is no evidence"),
        pytest.param("Philip V", "Philip V of Spain", "Philip V of France", id="a realm is no birthplace"),
        pytest.param("kerry", "John Kerry", "Kerry King", id="a surname is no description"),
        pytest.param("George Martin", "George Martin", "George R. R. Martin", id="two unknown initials"),
        pytest.param("leonard dicapro", "Leonardo Dicaprio", "rupert firpo", id="two changes need fame"),
    ],
)
def test_a_guess_needs_enough_evidence(index, typed, name, near_miss):
    assert (picked(typed, index), picked(near_miss, index)) == (name, None)


@pytest.mark.parametrize("typed", ["hello", "giraffe", "next card"])
def test_what_is_said_at_a_table_finds_nobody(index, typed):
    assert resolve(typed, index) == Finding()


def test_a_part_of_a_pseudonym_lacks_its_bearers_fame(index):
    assert (picked("Williams", index), picked("A. Williams", index)) == ("Serena Williams", "Karl Marx")


def test_renown_tells_todays_star_from_a_relative(index):
    assert picked("trump", index) == "Donald Trump"


def test_a_known_surname_is_no_typo_for_a_more_famous_one(index):
    assert (picked("mendel", index), picked("mandella", index)) == ("Gregor Mendel", "Nelson Mandela")


@pytest.mark.parametrize(("typed", "look_alike"), [("Carl Marx", True), ("karl marks", False), ("Karl Marx", False)])
def test_a_pick_says_whether_the_text_is_a_good_name_as_it_stands(index, typed, look_alike):
    finding = resolve(typed, index)
    assert (finding.profile.person.name, finding.look_alike) == ("Karl Marx", look_alike)
