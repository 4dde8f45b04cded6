from datetime import timedelta

import pytest

from tests.verifier.cards.records import LIVING, TODAY, judged, notes, record, verdict, wikidata
from verifier.people.record import Value


@pytest.mark.parametrize(
    ("born", "died", "young", "old"),
    [
        ("1900-05-10", "1940-05-09", "yes", "no"),
        ("1900-05-10", "1940-05-10", "no", "no"),
        ("1900-05-10", "1980-05-09", "no", "no"),
        ("1900-05-10", "1980-05-10", "no", "yes"),
        ("1900", "1940", "unsure", "no"),
        ("-0020-01-01", "0020-06-01", "yes", "no"),
        ("-0470", "-0399", "no", "no"),
        (Value(text="1160", slack=5), "1238", "no", "unsure"),
        (["1900-01-01", "1903-01-01"], "1941-06-01", "unsure", "no"),
        ("1950-01-01", "1920-01-01", "unsure", "unsure"),
    ],
)
def test_age_at_death(born, died, young, old):
    life = wikidata(P569=born, P570=died)
    assert (verdict("fact", "died-young", life), verdict("fact", "long-life", life)) == (young, old)


@pytest.mark.parametrize(
    ("born", "expected"),
    [
        ("1799-12-31", "no"),
        ("1800", "yes"),
        ("1899-12-31", "yes"),
        ("1900", "no"),
        (Value(text="1900", slack=5), "unsure"),
    ],
)
def test_the_1800s_run_from_1800_to_1899(born, expected):
    assert verdict("fact", "born-1800s", wikidata(P569=born)) == expected


def test_a_birth_dated_after_the_death_settles_no_card_on_dates():
    muddle = wikidata(P569="1985", P570="1890")
    assert {verdict("fact", card, muddle) for card in ("born-1800s", "alive", "died-young", "long-life")} == {"unsure"}


def test_a_death_before_1500_means_a_birth_before_it():
    assert verdict("fact", "born-before-1500", wikidata(P570="1227")) == "yes"
    assert verdict("fact", "born-before-1500", wikidata(P570="1527")) == "unsure"


def test_somebody_from_centuries_ago_with_no_death_on_record_is_dead_at_an_unknown_age():
    old = wikidata(P569="1620")
    assert [verdict("fact", card, old) for card in ("alive", "long-life", "died-young")] == ["no", "unsure", "unsure"]


@pytest.mark.parametrize(
    ("born", "days_old", "expected"),
    [
        ("1970", 30, ("yes", False)),
        ("1970", 31, ("yes", True)),
        ("1970", 731, ("unsure", False)),
        ("1935", 0, ("yes", False)),
        ("1935", 31, ("unsure", False)),
    ],
)
def test_a_sign_of_life_ages(born, days_old, expected):
    card = judged("fact", "alive", record("wikipedia", TODAY - timedelta(days_old), P569=born, P570=LIVING))
    assert (card.verdict, card.provisional) == expected


def test_a_missing_death_shows_life_only_where_it_would_have_been_noticed():
    assert verdict("fact", "alive", wikidata(P569="1970")) == "yes"
    assert verdict("fact", "alive", wikidata(P569="1925")) == "unsure"
    assert verdict("fact", "alive", record("pantheon", P569="1970")) == "unsure"
    assert verdict("fact", "alive", wikidata(P569="1970", P119="Highgate Cemetery")) == "no"
    assert verdict("fact", "alive", wikidata(P569="1970", P570=Value(snak="somevalue"))) == "no"


def test_a_death_never_expires_and_outweighs_a_source_that_missed_it():
    assert verdict("fact", "alive", wikidata(as_of=TODAY - timedelta(5000), P570="2010")) == "no"
    card = judged("fact", "alive", wikidata(P569="1970"), notes(as_of=TODAY - timedelta(500), P570="2021"))
    assert (card.verdict, card.provisional) == ("no", True)


def test_the_living_who_are_80_lived_to_80_and_did_not_die_young():
    assert verdict("fact", "long-life", wikidata(P569="1946-12-25")) == "yes"
    assert verdict("fact", "long-life", wikidata(P569="1946-12-26")) == "no"
    assert verdict("fact", "died-young", wikidata(P569="2000-01-01")) == "no"


def test_the_living_died_neither_violently_nor_abroad():
    assert {verdict("fact", card, wikidata(P569="1970")) for card in ("violent-death", "died-abroad")} == {"no"}


def test_a_note_sharpens_a_year_but_makes_the_verdict_provisional():
    years = record("wordnet", P569="1900", P570="1940")
    card = judged("fact", "died-young", years, notes(P569="1900-09-01", P570="1940-02-01"))
    assert (card.verdict, card.provisional) == ("yes", True)


def test_the_rough_years_of_a_note_still_tell_a_short_life():
    pharaoh = notes(P569=Value(text="-1341", slack=50), P570=Value(text="-1323", slack=50))
    assert verdict("fact", "died-young", pharaoh) == "yes"
