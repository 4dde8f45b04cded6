"""A pack's person, and an item of the same name that has no birth date."""

import pytest

from tests.upstream import packed
from verifier.lookup.identity import is_same_person
from verifier.people import Person, Profile
from verifier.people.record import Record, Value

FRANCE, GERMANY, WRITER = "Q142", "Q183", "Q36180"


def in_pack(name, trade=None, born_in=None):
    profile = packed("p1", name, 1950)
    statements = {"P106": (Value(text=trade),)} if trade else {}
    statements |= {"P19": (Value(countries=(born_in,)),)} if born_in else {}
    return profile.model_copy(update={"records": (profile.records[0].model_copy(update={"statements": statements}),)})


def undated(name, description="", title=None, **items):
    statements = {prop: (Value(item=item),) for prop, item in items.items()}
    record = Record(source="wikidata", as_of="2026-01-01", names={"usual": (name,)}, statements=statements)
    person = Person(id="Q1", wikidata="Q1", name=name, description=description, wikipedia=title)
    return Profile(person=person, records=(record,))


@pytest.mark.parametrize(
    ("trade", "description", "same"),
    [
        ("footballer", "French footballer", True),
        ("writer", "French novelist", True),
        ("novelist", "French writer", True),
        ("footballer", "French tennis player", False),
        ("singer", "French conductor", False),
        ("footballer", "French writer", False),
    ],
)
def test_the_trade_must_be_the_same_or_a_kind_of_it_whatever_the_country(trade, description, same):
    known = in_pack("Jean Martin", trade, "FR")
    assert is_same_person(known, undated("Jean Martin", description, P27=FRANCE)) is same


@pytest.mark.parametrize(("trade", "same"), [("poet", True), ("actor", False)])
def test_an_occupation_counts_before_its_label_is_fetched(trade, same):
    assert is_same_person(in_pack("Jean Martin", trade), undated("Jean Martin", P106=WRITER)) is same


@pytest.mark.parametrize(("items", "same"), [({"P27": FRANCE}, True), ({"P27": GERMANY}, False), ({}, False)])
def test_with_no_trade_to_compare_the_country_must_be_shared(items, same):
    assert is_same_person(in_pack("Jean Martin", "actor", "FR"), undated("Jean Martin", **items)) is same


@pytest.mark.parametrize(("description", "same"), [("", True), ("English singer", False)])
def test_a_long_name_is_enough_unless_the_trades_differ(description, same):
    assert is_same_person(in_pack("John Paul Jones", "explorer"), undated("John Paul Jones", description)) is same


def test_a_shared_trade_and_country_do_not_make_up_for_another_name():
    assert not is_same_person(in_pack("Jean Martin", "writer", "FR"), undated("Jean Marin", "writer", P27=FRANCE))


@pytest.mark.parametrize(("title", "same"), [("Jean Martin", True), ("Jean Martin (painter)", False)])
def test_the_same_article_needs_nothing_more(title, same):
    assert is_same_person(in_pack("Jean Martin"), undated("Jean Martin", title=title)) is same


@pytest.mark.parametrize(("years", "same"), [("1950-2007", True), ("1874-1932", False)])
def test_a_birth_year_in_the_description_joins_an_undated_item(years, same):
    hit = undated("Ada Quill", f"French politician ({years})")
    assert is_same_person(in_pack("Ada Quill", "economist"), hit) is same
