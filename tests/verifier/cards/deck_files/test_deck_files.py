import re
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.verifier.cards.records import CATALOG, TODAY, wikipedia
from verifier.cards import Case, load_catalog, weigh
from verifier.cards.rules import Rule
from verifier.cards.silence import Fullness
from verifier.errors import InvalidInputError
from verifier.people import Person, Profile

ROOT = Path(__file__).resolve().parents[4]
SAMPLES = ROOT / "tests" / "formats"
MANUAL = (ROOT / "docs" / "custom-cards.md").read_text(encoding="utf-8")


@pytest.fixture
def load(tmp_path):
    def load(content, name="deck.csv"):
        file = tmp_path / name
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_catalog(file)

    return load


def ids(catalog, deck):
    return [card.id for card in catalog.deck(deck)]


def test_the_stored_toml_sample_opens_and_its_own_rules_judge():
    catalog = load_catalog(SAMPLES / "deck-1.toml")
    assert ids(catalog, "activity") == ["chef", "writer"]
    assert ids(catalog, "letter") == ["А", "Б", "R"]
    profile = Profile(person=Person(id="p1", name="Ada Quill"), records=(wikipedia("She became a vegan."),))
    said = weigh(catalog.read("fact", "was a VEGETARIAN"), Case(profile, TODAY), frozenset())
    assert (said.id, said.verdict, said.custom) == ("vegetarian", "yes", False)


def test_the_stored_csv_sample_opens():
    assert ids(load_catalog(SAMPLES / "deck-1.csv"), "fact") == ["oscar", "won-a-cesar-award", "born-1800s"]


def test_a_deck_in_the_file_replaces_ours_and_ours_can_still_be_named(load):
    catalog = load("deck,text\nactivity,Chef\nactivity,Doctor\nactivity,Author or poet\n")
    assert ids(catalog, "activity") == ["chef", "own-doctor", "writer"]
    assert catalog.deck("fact") == CATALOG.deck("fact")
    assert catalog.read("activity", "doctor").text == "Doctor, Nurse"
    assert catalog.read("activity", "Nurse or doctor").id == "doctor"
    assert catalog.read("activity", "cooks").id == "chef"
    assert catalog.read("activity", "Writers").text == "Author or poet"


def test_only_rules_of_ones_own_add_to_what_is_fetched(load):
    assert load("fact\nHas a statue\n").plan == CATALOG.plan
    own = 'fact = [{ text = "Had a pet cat", rules = [{ kind = "value", predicates = ["P1429"], words = "cats?" }] }]'
    assert load(own, "deck.toml").plan.labelled - CATALOG.plan.labelled == {"P1429"}


@pytest.mark.parametrize(
    "content",
    [
        'deck,text\nactivity,"Chef, Spy"\ncountry,Curaçao\n',
        "My cards;;\r\n;;\r\nText;DECK;Remarks\r\nChef, Spy;Activities;new\r\n;;\r\nCuraçao;Country;\r\n".encode(
            "cp1252"
        ),
        "\ufeffsep=;\ndeck;text\nactivity;Chef, Spy\ncountry;Curaçao",
        "deck\ttext\nactivity\tChef, Spy\ncountry\tCuraçao\n".encode("utf-16"),
        "deck | text\nactivity | Chef, Spy\ndeck | text\ncountry | Curaçao\n",
        'Facts\nNo.,Activities,Countries\n1,"Chef, Spy",\n2,,Curaçao\n',
        '```toml\nactivity = ["Chef, Spy"]\n[[country]]\ntext =\xa0"Curaçao"\n```\n',
    ],
)
def test_a_file_is_read_as_people_and_spreadsheets_save_it(load, content):
    catalog = load(content, "deck.txt")
    assert [card.text for deck in ("activity", "country") for card in catalog.deck(deck)] == ["Chef, Spy", "Curaçao"]
    assert len(catalog.deck("fact")) == 24


def test_every_fault_is_named_at_once_with_its_row(load):
    rows = ["deck,id,text", "hobby,,Chef", "", "fact,,", "letter,,AB", "activity,,Chef", "activity,,Cooks"]
    rows += ["activity,chef,Spy", "activity,,Writer, Poet", "fact,a b,Is dead", "fact,,#NAME?", 'fact,,"Open']
    with pytest.raises(InvalidInputError) as refusal:
        load("\n".join(rows) + "\n")
    causes = {
        2: "is not a deck", 4: "no text", 5: "single letter", 7: "same card as row 6", 8: "same id",
        9: "more cells", 10: "the id", 11: "spreadsheet's error", 12: "not closed",
    }  # fmt: skip
    lines = str(refusal.value).splitlines()[1:]
    for line, (row, cause) in zip(lines, causes.items(), strict=True):
        assert line.startswith(f"  row {row}: ")
        assert cause in line


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "holds no cards"),
        ("activity,Chef\nfact,Is dead\n", "no row is a header"),
        ("deck,colour\nactivity,Chef\n", "row 1 has no column"),
        ("deck,text,text\nactivity,Chef,Spy\n", "row 1: the column .text. is there twice"),
        ("activity,fact,cuntry\nChef,Is dead,Peru\n", "row 1: the column .cuntry. is not a deck"),
        ("Activity\nChef\nFact\nIs dead\n", "row 3: .Fact. is a deck's name"),
        ("deck,text\nfact," + "x" * 201, "row 2: the card's text has 201 characters"),
        ("deck,text\n" + "x,y\n" * 50, "row 21: .*\n  and more, from row 22 on.$"),
        ("deck,text\n" + "".join(f"fact,Born in {year}\n" for year in range(1, 600)), "row 502: .* limit of 500"),
        ("x" * 1_000_001, "limit of 1 MB"),
        (b"PK\x03\x04\x14\x00\x00\x00", "is not text"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "bytes",
)
def test_a_faulty_sheet_is_refused_with_the_cause(load, content, cause):
    with pytest.raises(InvalidInputError, match=cause):
        load(content)


SECOND_CARD = '[[fact]]\ntext = "Is dead"\n\n[[fact]]\ntext = "Mine"\n'


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("fact = [\n“Is dead”]", "line 2.*straight quotation marks"),
        ('format = 2\nfact = ["Is dead"]', "format 2 needs a newer"),
        ('\nhobby = ["Chef"]', "line 2: .hobby. is not a deck"),
        ('[fact]\ntext = "Is dead"', r"line 1: a deck is a list"),
        ("fact = []", "has no cards"),
        ('letter = [\n"A",\n"B",\n"a",\n]', r"letter card 3 \(line 4\): .A. is the same card as letter card 1"),
        ("fact = " + "[" * 5000, "not TOML"),
        (SECOND_CARD + "colour = 1", r"fact card 2 \(line 4\): the field .colour. is unknown"),
        (SECOND_CARD + 'rules = [{ kind = "magic" }]', r"card 2 \(line 4\): in `rules`, number 1: .*'magic'"),
        (SECOND_CARD + 'rules = [{ kind = "work", trades = ["wizzard"] }]', "'wizzard' is not a known occupation"),
        (SECOND_CARD + 'rules = [{ kind = "text", did = "(" }]', "is not a regular expression"),
        (SECOND_CARD + 'rules = [{ kind = "age", years = 3 }]', "`fits`: it is missing"),
        (SECOND_CARD + 'silence = "always"', "'always' is none of career"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_faulty_toml_file_is_refused_with_the_card_line_and_cause(load, content, cause):
    with pytest.raises(InvalidInputError, match=cause):
        load(content, "deck.toml")


@pytest.mark.parametrize(
    "pattern",
    [
        "(?:(?:a{1000}){1000}){100}",
        "(?:(?:a{1000,}?){1000}+){100}",
        "(?:(?:a{1000})(?#x){1000})(?#x){100}",
        "(?x:(?:(?:a{1 000}) {1000}) {100})",
        "(?:(?=(?:a{1000}){1000})){100}",
        "(" * 26 + "a" + ")+" * 26,
        "(?:" * 26 + "a" + "){1,2}" * 26,
        "(?:" * 300 + "a" + ")" * 300,
        "(" * 100 + "a" + ")" * 100,
        "{state}{190}",
    ],
    ids=range(10),
)
def test_a_pattern_that_would_exhaust_the_engine_is_refused_when_the_deck_loads(load, pattern):
    with pytest.raises(InvalidInputError, match=r"repeats too much|nested too deeply"):
        load(SECOND_CARD + f"rules = [{{ kind = 'text', did = '{pattern}' }}]", "deck.toml")


PIECES = ["deck", "text", "id", "fact", "letter", "Chef", "R", ",", ";", "\t", "\n", '"', "[", "]", "=", " ", "sep="]


@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join), st.sampled_from(["", "deck,text\n", "fact\n"]))
def test_any_file_is_loaded_or_refused_with_a_cause(tmp_path_factory, body, header):
    file = tmp_path_factory.getbasetemp() / "any-deck.txt"
    file.write_text(header + body, encoding="utf-8")
    try:
        outcome = load_catalog(file).deck("fact")[0].deck
    except InvalidInputError as error:
        outcome = str(error)
    assert outcome == "fact" or outcome.startswith(f"The deck file {file} cannot be used:")


@pytest.mark.parametrize(("suffix", "example"), re.findall(r"```(toml|csv)\n(.*?)```", MANUAL, re.DOTALL))
def test_the_manuals_examples_load_and_are_understood(load, suffix, example):
    catalog = load(example, f"deck.{suffix}")
    assert catalog.deck("fact") != CATALOG.deck("fact")
    assert all(card.understood for deck in ("activity", "fact", "country") for card in catalog.deck(deck))


@pytest.mark.parametrize("kind", get_args(get_args(Rule)[0]), ids=lambda kind: kind.__name__)
def test_the_manual_names_every_kind_of_rule_with_its_fields(kind):
    row = re.search(rf"^\| `{kind.model_fields['kind'].default}` \|.*", MANUAL.partition("### Rules")[2], re.MULTILINE)
    assert [field for field in kind.model_fields if field != "kind" and f"`{field}`" not in row[0]] == []


def test_the_manual_names_every_condition_of_silence():
    assert [field for field in Fullness.model_fields if f"`{field}`" not in MANUAL] == []
