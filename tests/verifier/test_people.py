from datetime import date

from verifier.people import Person, Profile, name_key
from verifier.people.record import Record


def test_a_shared_key_makes_the_same_person():
    offline = Person(id="p1", name="Mark Twain", keys=(name_key("Mark Twain", 1835),))
    online = Person(id="p2", name="Mark Twain", wikidata="Q7245", keys=(name_key("Mark Twain (writer)", 1835),))
    assert offline.is_same(online)
    assert not offline.is_same(Person(id="p3", name="Mark Twain", keys=(name_key("Mark Twain", 1935),)))


def test_namesakes_born_in_one_year_differ_by_their_items():
    key = (name_key("Kim Min-jae", 1996),)
    one, other = (Person(id=item, name="Kim Min-jae", wikidata=item, keys=key) for item in ("Q1", "Q2"))
    assert not one.is_same(other)


def test_joining_keeps_the_id_and_of_two_fetches_the_fuller():
    whole = Record(source="wikidata", as_of=date(2026, 1, 1), coverage={"statements": "whole", "links": "whole"})
    failed = Record(source="wikidata", as_of=date(2026, 6, 1), coverage={"statements": "whole", "links": "failed"})
    pack = Profile(person=Person(id="p1", name="Old"), records=(whole,))
    joined = pack.joined(Profile(person=Person(id="Q1", name="New"), records=(failed,)))
    assert (joined.person.id, joined.person.name, joined.person.keys) == ("p1", "New", ("Q1",))
    assert joined.records == (whole,)
