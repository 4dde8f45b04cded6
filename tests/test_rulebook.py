"""The rulebook's own examples are accepted offline, from the built-in pack alone."""

import pytest

from api.settings import Settings
from api.wiring import open_services

SAINTLY = {"activity": "Religious Figure", "fact": "Commemorated in monuments"}
REMARQUE = {
    "activity": "Writer, Poet",
    "fact": "Used a pseudonym",
    "letter": "E",
    "country": "Austria, Hungary, and Switzerland",
}


@pytest.fixture(scope="module")
def referee(pack_data_dir):
    with open_services(Settings(data_dir=pack_data_dir(), offline=True)) as services:
        yield services.referee


@pytest.mark.parametrize(
    ("name", "cards"),
    [
        ("Jesus Christ", SAINTLY),
        ("Martin Luther King", SAINTLY),
        ("Erich Maria Remarque", REMARQUE),
        ("Peter Tchaikovsky", {"activity": "Musician, Composer, Performer"}),
        ("Michael Jackson", {"activity": "Musician, Composer, Performer"}),
        ("Vladimir Lenin", {"fact": "Was imprisoned or exiled"}),
        ("Al Capone", {"fact": "Was imprisoned or exiled"}),
        ("Richard Wagner", {"letter": "R"}),
        ("Ronaldo", {"letter": "R"}),
        ("Peter the Great", {"letter": "R"}),
        ("Tamerlane", {"country": "South and Southeast Asia"}),
        ("Ferdinand Magellan", {"country": "South and Southeast Asia"}),
        ("Eduard Streltsov", {"activity": "Athlete", "letter": "S"}),
    ],
)
def test_the_rulebooks_answers_are_right(referee, name, cards):
    check = referee.check(name, cards)
    if name == "Ronaldo" and check.candidates:
        check = referee.check(cards=cards, person=check.candidates[0].id)
    assert check.reason == "fits"


@pytest.mark.parametrize(
    ("name", "deck", "card", "expected"),
    [
        ("Immanuel Kant", "country", "russia", "yes"),
        ("Immanuel Kant", "country", "germany", "unsure"),
        ("Marie Curie", "country", "poland-czechia-slovakia", "yes"),
        ("Marie Curie", "country", "russia", "no"),
        ("Winston Churchill", "activity", "artist", "unsure"),
        ("Paul McCartney", "letter", "P", "yes"),
        ("Peter the Great", "letter", "G", "yes"),
        ("Peter Tchaikovsky", "letter", "C", "yes"),
    ],
)
def test_what_counts_for_a_card(referee, name, deck, card, expected):
    assert referee.check(name, {deck: card}).cards[deck].verdict == expected
