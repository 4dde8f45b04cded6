from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cache.index import PeopleIndex
from tests.verifier.names.people import index_of, someone
from verifier.finding import Finding
from verifier.names import resolve

SMITHS = ("Adam", "Will", "Maggie", "Patti", "Zadie", "Joseph", "Bessie")
PEOPLE = [
    someone("Albert Einstein", 160, about="physicist", keys=("p736",), foreign="Альберт Эйнштейн; 阿尔伯特·爱因斯坦"),
    someone("Wolfgang Amadeus Mozart", 150),
    someone("Leopold Mozart", 25),
    someone("Friedrich Nietzsche", 110),
    someone("Henry VIII", 90, about="King of England"),
    someone("Henry VII of England", 60, about="king"),
    someone("Henry IV of France", 60, about="king"),
    someone("Henry IV of England", 58, about="king"),
    someone("Peter the Great", 95, about="tsar of Russia", foreign="Peter I; Pierre Ier; Пётр I"),
    someone("Martin Luther King Jr.", 120),
    someone("Martin Luther", 120),
    someone("George W. Bush", 120, born=1946, full="George (Walker) Bush"),
    someone("George H. W. Bush", 110, born=1924, full="George (Herbert Walker) Bush"),
    someone("Mark Twain", 110, birth="Samuel (Langhorne) Clemens"),
    someone("J. K. Rowling", 90),
    someone("Bill Clinton", 110),
    someone("Clint Eastwood", 80),
    someone("Jimmy Carter", 90),
    someone("Jodie Foster", 80),
    someone("Ray Charles", 80),
    someone("Stephen King", 80),
    someone("Nicholas II of Russia", 80),
    someone("Saint George", 70),
    someone("Bryan Adams", 60, about="singer"),
    someone("Kim Jong-un", 60),
    someone("Barack Obama", 110, nickname="Barry"),
    someone("Elizabeth II", 130, about="Queen of the United Kingdom"),
    someone("O. J. Simpson", 60),
    someone("Bob Dylan", 90, alias="Robert Milkwood Thomas"),
    someone("George II of Great Britain", 60),
    someone("Eminem", 100, nickname="M&M"),
    someone("Cher", 70),
    someone("Pelé", 90, nickname="King of Football"),
    someone("Sting (musician)", 60),
    someone("Clark Gable", 80),
    someone("Shaquille O'Neal", 50),
    someone("Xi Jinping", 80),
    someone("Michael Collins (astronaut)", 50),
    someone("Michael Collins (Irish leader)", 45),
    someone("Sherlock Holmes", 100, fictional=True),
    someone("Katie Holmes", 35),
    someone("Woodrow Wilson", 80, alias="Wilson"),
    someone("Owen Wilson", 75),
    *(someone(f"{first} Smith", 60) for first in SMITHS),
]


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    with index_of(PEOPLE, tmp_path_factory.mktemp("names")) as opened:
        yield opened


def picked(typed, index, *found):
    match = resolve(typed, index, found).profile
    return match and match.person.wikipedia


def asked(typed, index):
    return [person.wikipedia for person in resolve(typed, index).candidates]


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("ALBERT EINSTEIN", "Albert Einstein"),
        ("einstein", "Albert Einstein"),
        ("Einstein, Albert", "Albert Einstein"),
        ("albert einstien", "Albert Einstein"),
        ("alberteinstien", "Albert Einstein"),
        ("albert ein stein", "Albert Einstein"),
        ("Professor Einstein", "Albert Einstein"),
        ("A. Einstein", "Albert Einstein"),
        ("albert einstein physicist", "Albert Einstein"),
        ("Albert Hermann Einstein", "Albert Einstein"),
        ("Эйнштейн", "Albert Einstein"),
        ("阿尔伯特爱因斯坦", "Albert Einstein"),
        ("motzart", "Wolfgang Amadeus Mozart"),
        ("fredrick neechee", "Friedrich Nietzsche"),
        ("henry 8", "Henry VIII"),
        ("King Henry the Eighth", "Henry VIII"),
        ("henry the 7th", "Henry VII of England"),
        ("henry viii of england", "Henry VIII"),
        ("elizabeth ii of england", "Elizabeth II"),
        ("peter 1 of russia", "Peter the Great"),
        ("Martin Luther King", "Martin Luther King Jr."),
        ("martin luthor", "Martin Luther"),
        ("george bush senior", "George H. W. Bush"),
        ("george bush jr", "George W. Bush"),
        ("george walker bush", "George W. Bush"),
        ("Samuel Clemens", "Mark Twain"),
        ("jk rolling", "J. K. Rowling"),
        ("William Clinton", "Bill Clinton"),
        ("stephen kng", "Stephen King"),
        ("M and M", "Eminem"),
        ("pele", "Pelé"),
        ("the king of football", "Pelé"),
        ("Сher", "Cher"),
        ("“Shaquille O’Neal” 🏀", "Shaquille O'Neal"),
        ("Jinping Xi", "Xi Jinping"),
        ("sting", "Sting (musician)"),
        ("Michael Collins (Irish leader)", "Michael Collins (Irish leader)"),
        ("umm, is it einstein?", "Albert Einstein"),
        ("Holmes", "Sherlock Holmes"),
    ],
)
def test_a_name_is_understood_as_people_type_it(index, typed, title):
    assert picked(typed, index) == title


@pytest.mark.parametrize(
    "typed",
    [
        "Henry VI", "Henry VIII of France", "Peter II", "Martin Luther King Sr", "Clint Eastwood Jr", "Scott Eastwood",
        "Eduard Einstein", "B. Einstein", "Ben Foster", "Jimmy Castor", "King Charles", "Mrs Einstein",
        "Nicholas I of Russia", "George Sand", "Bryan Singer", "Kim Jong-il", "Madame du Barry",
        "Jessica Simpson", "Dylan Thomas", "George II of Greece",
    ],
)  # fmt: skip
def test_a_stranger_is_not_taken_for_a_neighbour_or_relative(index, typed):
    assert picked(typed, index) is None


@pytest.mark.parametrize(
    "typed", ["hello", "table", "teacher", "football", "musician", "England", "the", "", "?!", "8"]
)
def test_everyday_words_find_nobody(index, typed):
    assert resolve(typed, index) == Finding()


@pytest.mark.parametrize(
    ("typed", "titles"),
    [
        ("Henry IV", {"Henry IV of France", "Henry IV of England"}),
        ("George Bush", {"George W. Bush", "George H. W. Bush"}),
        ("Michael Collins", {"Michael Collins (astronaut)", "Michael Collins (Irish leader)"}),
        ("Wilson", {"Woodrow Wilson", "Owen Wilson"}),
    ],
)
def test_it_asks_when_nobody_clearly_leads(index, typed, titles):
    assert set(asked(typed, index)) == titles


def test_it_asks_about_five_people_at_most(index):
    assert len(asked("smith", index)) == 5


def test_an_exact_hit_upstream_beats_a_misspelt_star(index):
    assert picked("Albert Epstein", index, someone("Albert Epstein", 2)) == "Albert Epstein"
    assert picked("Jimmy Carver", index, someone("James Lee Carver", 2, alias="Jimmy Carver")) == "James Lee Carver"
    assert picked("Jimmy Carver", index) == "Jimmy Carter"


def test_an_obscure_namesake_upstream_does_not_beat_a_famous_surname(index):
    assert picked("Einstein", index, someone("Einstein (rapper)", 2)) == "Albert Einstein"


def test_a_hit_does_not_compete_with_its_own_entry_in_the_index(index):
    hit = someone("Albert Einstein", 200, key="Q937", item="Q937", keys=("p736",))
    person = resolve("einstein", index, [hit, hit]).profile.person
    assert (person.id, person.wikidata) == ("p-albert-einstein", "Q937")


@pytest.mark.parametrize(
    ("typed", "exact", "sure"),
    [("albert einstein", True, True), ("Leopold Mozart", True, False), ("albert einstien", False, False)],
)
def test_only_the_exact_name_of_somebody_famous_is_sure(index, typed, exact, sure):
    resolution = resolve(typed, index)
    assert (resolution.exact, resolution.sure) == (exact, sure)


def test_the_full_name_of_somebody_fetched_is_sure(tmp_path):
    with closing(PeopleIndex(tmp_path, [], list)) as index:
        index.remember(someone("Ottoline Brackwater", 3))
        assert resolve("ottoline brackwater", index).sure
        assert not resolve("brackwater", index).sure


def test_an_alias_that_many_could_bear_is_asked_about(tmp_path):
    crowd = [someone(name) for first in (*SMITHS, "Glenn") for name in (f"{first} Miller", f"John {first}son")]
    with closing(PeopleIndex(tmp_path, [], lambda: [someone("Ada Quill", 150, alias="John Miller"), *crowd])) as index:
        assert "Ada Quill" in asked("John Miller", index)


@given(
    st.text()
    | st.lists(
        st.sampled_from(
            [
                "henry",
                "viii",
                "of",
                "the",
                "king",
                "jr",
                "j",
                "van",
                "'",
                '"*',
                "and",
                ",",
                "(",
                ")",
                "poet",
                "mrs",
                "brothers",
                "1909",
            ]
        )
    ).map(" ".join)
)
def test_any_text_gives_a_match_or_a_few_candidates_but_never_both(index, text):
    resolution = resolve(text, index)
    assert len(resolution.candidates) <= (0 if resolution.profile else 5)
