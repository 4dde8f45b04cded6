from typing import ClassVar

import pytest

from tests.upstream import find, packed, record_of
from verifier.lookup.identity import is_same_person
from verifier.people import Person, Profile, name_key
from verifier.people.record import PARTS, Record
from verifier.sources.source import Hit, Supply

TEN = [
    "Albert Einstein", "Samuel Clemens", "Kant", "Marie Curie", "Julius Caesar", "Lenin", "Nelson Mandela",
    "Meryl Streep", "Usain Bolt", "Walt Disney",
]  # fmt: skip
CARDS = {"activity": "scientist", "fact": "nobel", "letter": "M", "country": "usa"}


def by_id(lookup, person_id):
    return lookup.by_id(person_id, "usual", lambda *_: PARTS)


def test_a_new_person_costs_at_most_five_requests_and_a_known_one_none_and_offline_is_the_same(host, standin):
    referee = host.referee()
    first = [referee.check(name, CARDS) for name in TEN]
    assert all(check.person for check in first)
    assert standin.count <= 5 * len(TEN)
    standin.reset()
    for again in (referee, host.referee(), host.referee(offline=True)):
        assert [again.check(name, CARDS) for name in TEN] == first
        assert [again.check(cards=CARDS, person=check.person.id) for check in first] == first
    assert standin.count == 0


def test_another_full_name_and_every_key_lead_to_the_same_object_for_free(host, standin):
    lookup = host.open()
    twain = find(lookup, "Samuel Clemens").profile
    standin.reset()
    assert find(lookup, "Mark Twain").profile is twain
    assert find(lookup, "Samuel Langhorne Clemens").profile is twain
    host.clock.now += 3600
    assert all(by_id(lookup, key).profile is twain for key in ("p154450", "Q7245", "n-mark-twain-1835"))
    assert standin.count == 0


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Mark Twaine", "Mark Twaine"),
        ("Nelson Mandella", "Nelson Mandela"),
        ("Walt Disney", "Walt Disney"),
        ("Henry VII", "Henry VII of England"),
        ("King David", "David"),
        ("The Walt Disney Company", None),
        ("Sonny & Cher", None),
        ("incategory:Physicists", None),
    ],
)
def test_who_is_found(host, typed, meant):
    finding = find(host.open(), typed)
    assert (finding.profile and finding.profile.person.name) == meant
    assert not finding.search_failed


def test_characters_are_fictional_and_legends_are_not(host):
    lookup = host.open()
    assert [find(lookup, name).profile.fictional for name in ("Sherlock Holmes", "King Arthur")] == [True, False]


def test_a_candidates_id_works_online_and_offline(host):
    finding = find(host.open(), "Clinton")
    assert {person.name for person in finding.candidates} == {"Bill Clinton", "Hillary Clinton"}
    for lookup in (host.open(offline=True), host.open()):
        assert [by_id(lookup, each.id).profile.person.name for each in finding.candidates] == [
            each.name for each in finding.candidates
        ]


def test_an_id_from_another_host_is_looked_up_once(host, standin):
    lookup = host.open()
    assert by_id(lookup, "p736").profile.person.name == "Albert Einstein"
    assert by_id(lookup, "Q999000900").profile.person.wikidata == "Q7245"
    assert by_id(lookup, "Q7414").profile is None
    standin.reset()
    assert [by_id(lookup, key).search_failed for key in ("Q7414", "nonsense")] == [False, False]
    assert standin.count == 0


def test_nobody_found_lasts_ten_minutes(host, standin):
    lookup = host.open()
    find(lookup, "Zork Blimp")
    standin.reset()
    host.clock.now += 590
    assert (find(lookup, "zork blimp").profile, standin.count) == (None, 0)
    host.clock.now += 20
    find(lookup, "Zork Blimp")
    assert standin.count > 0


def test_local_effort_sends_nothing(host, standin):
    lookup = host.open(people=[packed("p736", "Albert Einstein", 1879)])
    assert find(lookup, "Albert Einstein", "local").profile.person.id == "p736"
    assert find(lookup, "Mark Twain", "local").offline
    assert standin.count == 0


@pytest.mark.parametrize(
    ("person", "item"),
    [
        (packed("p736", "Albert Einstein", 1897), "Q937"),
        (packed("p1", "Albert Einstein", 1880), "Q937"),
        (packed("p1", "Napoleon Bonaparte", 1769), "Q517"),
        (packed("p736", "Berti Onestone", 1879), "Q937"),
        (packed("p1", "Usain Bolt (sprinter)", 1986), "Q1189"),
        (packed("p1", "Albert Einstein", 1947), None),
        (packed("p736", "Zork Blimp", 1950), None),
        (packed("p1", "Sonny & Cher", 1946), None),
    ],
)
def test_a_packs_person_keeps_their_id_and_gets_only_their_own_records(host, standin, person, item):
    lookup = host.open(people=[person])
    finding = by_id(lookup, person.person.id)
    assert (finding.profile.person.id, finding.profile.person.wikidata) == (person.person.id, item)
    assert record_of(finding.profile, "pantheon")
    assert not finding.missing
    standin.reset()
    assert by_id(host.open(people=[person]), person.person.id).profile == finding.profile
    assert standin.count == 0


def test_a_hit_does_not_compete_with_its_own_entry_in_the_pack(host):
    lookup = host.open(people=[packed("p1", "Pierre Curie", 1860, fame=20)])
    person = find(lookup, "Pierre Curie").profile.person
    assert (person.id, person.wikidata) == ("p1", "Q37463")


def test_a_page_id_that_the_pack_gives_to_another_is_not_taken(host):
    lookup = host.open(people=[packed("p736", "Zork Blimp", 1950)])
    assert find(lookup, "Albert Einstein").profile.person.id == "Q937"
    assert by_id(lookup, "p736").profile.person.name == "Zork Blimp"


def test_an_id_outlasts_the_coming_and_going_of_a_pack(host, standin):
    before = find(host.open(), "Albert Einstein").profile.person
    with_pack = by_id(host.open(people=[packed("p1", "Albert Einstein", 1879)]), before.id).profile
    assert with_pack.person.id == "p1"
    assert with_pack.person.is_same(before)
    assert record_of(with_pack, "wikidata").has_whole("links")


@pytest.mark.parametrize(("name", "born", "item"), [("Usain Bolt", 1986, "Q1189"), ("Usain Bolt", 1950, None)])
def test_somebody_with_only_a_name_and_a_year_is_located(host, name, born, item):
    listed = Record(source="wikipedia", as_of="2024-05-10", names={"usual": (name,)})
    person = Profile(person=Person(id=name_key(name, born), name=name, born=born), records=(listed,))
    finding = by_id(host.open(people=[person]), person.person.id)
    assert (finding.profile.person.id, finding.profile.person.wikidata) == (person.person.id, item)
    assert listed in finding.profile.records
    assert (finding.profile.record_of("wikipedia") is not None, finding.missing) == (item is not None, set())


@pytest.mark.parametrize("typed", ["Фёкла Пробная", "феклуша пробная", "Фёклой Пробной"])
def test_somebody_with_only_a_russian_article_is_found_among_russian_names(host, standin, typed):
    finding = find(host.open(), typed)
    assert (finding.profile.person.id, finding.missing) == ("Q999000005", set())
    assert (standin.log[0].service, standin.log[0].params["uselang"]) == ("wikidata", "ru")
    assert find(host.open(offline=True), "фёкла пробная").profile == finding.profile


def test_further_bearers_of_the_name_are_passed_on_and_kept(host):
    people = [packed("p20408", "Marie Curie", 1867), packed("p1", "Pierre Curie", 1859, fame=20)]
    for lookup in [host.open(people=people, offline=True), host.open(people=people)] * 2:
        finding = find(lookup, "curie")
        assert (finding.profile.person.id, [other.id for other in finding.others]) == ("p20408", ["p1"])


class RussianWikipedia:
    id, language, trust, gates = "wikipedia:ru", "ru", 0, ()
    parts: ClassVar = {"categories": Supply(20, ())}

    def knows_by(self, person):
        return False

    def fetch(self, part, people):
        record = Record(source="wikipedia", language="ru", as_of="2026-01-01", coverage={"categories": "whole"})
        return [Hit(Profile(person=each.person, records=(record,)), frozenset({part})) for each in people]


def test_a_further_source_is_one_more_object_and_its_record_replaces_no_other(host):
    profile = find(host.open(more=[RussianWikipedia()]), "Albert Einstein").profile
    assert [record.origin for record in profile.records] == ["wikidata", "wikipedia", "wikipedia:ru"]
    assert find(host.open(offline=True), "Albert Einstein").profile == profile


def test_a_father_is_not_his_son_of_the_same_name():
    assert not is_same_person(packed("p1", "John Adams", 1735), packed("p2", "John Adams", 1767))
    assert is_same_person(packed("p1", "Laozi", -604), packed("p2", "Laozi", -571))
