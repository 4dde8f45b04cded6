import pytest

from tests.verifier.cards.records import record
from verifier.lookup.identity import is_same_person
from verifier.people import Person, Profile


@pytest.mark.parametrize(("years", "same"), [("1924-2007", True), ("1874-1932", False)])
def test_a_birth_year_in_the_description_joins_an_undated_item(years, same):
    known = Profile(
        person=Person(id="p1", name="Ada Quill", born=1924), records=(record("pantheon", P106="economist"),)
    )
    hit = Profile(person=Person(id="Q1", name="Ada Quill", wikidata="Q1", description=f"French politician ({years})"))
    assert is_same_person(known, hit) == same
