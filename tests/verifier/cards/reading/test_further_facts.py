import csv
from pathlib import Path

import pytest

from tests.verifier.cards.records import CATALOG, LIVING, judged, notes, place, verdict, wikidata, wikipedia
from verifier.people.record import Value

NOT_UNDERSTOOD = "?"
LONG = "She liked cats. " * 1300


def test_model_written_wordings_have_their_meaning_or_none():
    with Path(__file__).with_name("meanings.tsv").open(encoding="utf-8", newline="") as lines:
        rows = list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))

    def is_right(row):
        card = CATALOG.read("fact", row["typed"])
        if row["means"] == NOT_UNDERSTOOD:
            return not card.understood
        return card.means_the_same(CATALOG.read("fact", row["means"]))

    assert [row["typed"] for row in rows if not is_right(row)] == []


def life(born, died, birthplace, *homes):
    return notes(P569=born, P570=died, P19=birthplace, P20=birthplace, P551=list(homes), complete=("places", "work"))


@pytest.mark.parametrize(
    ("deck", "card", "known", "expected"),
    [
        ("fact", "Lived before the Common Era", wikidata(P569="-0100", P570="-0044"), "yes"),
        ("fact", "Жил(а) до нашей эры", wikidata(P569="0037", P570="0068"), "no"),
        ("country", "Paris, Texas", life("1915", "1963", place("Paris", "FR")), "no"),
        ("country", "USSR", life("1878", "1953", place("Gori", "GE")), "yes"),
        ("country", "СССР", life("1799", "1837", place("Moscow", "RU")), "no"),
        ("activity", "Traveler, Discoverer, Pioneer", notes(P106="navigator"), "yes"),
        ("fact", "Is our contemporary", wikidata(P569="1989", P570=LIVING), "yes"),
        ("fact", "Наш современник", wikidata(P569="1769", P570="1821"), "no"),
        ("fact", "Is younger than 40", wikidata(P569="2001", P570=LIVING), "yes"),
        ("fact", "Моложе 40 лет", wikidata(P569="1950", P570=LIVING), "no"),
        ("fact", "Is older than 70", wikidata(P569="1940", P570=LIVING), "yes"),
        ("fact", "Is older than 70", wikidata(P569="1800", P570="1890"), "unsure"),
        ("fact", "Died of old age", wikidata(P569="1930", P570=LIVING), "no"),
        ("fact", "Never went to university", notes(complete=("studies",)), "yes"),
        ("fact", "Never went to university", notes(P69=Value(text="Yale", classes={"Q3918": 1})), "no"),
        ("fact", "Never went to university", wikidata(P106="poet"), "unsure"),
        ("fact", "Не служил в армии", notes(P106="soldier"), "no"),
        ("fact", "Dropped out of college", wikidata(P512="Doctor of Philosophy"), "no"),
        ("fact", "Dropped out of college", wikipedia("She dropped out of Harvard. She earned her PhD."), "yes"),
        ("fact", "Was deaf", notes(description="American deaf actress"), "yes"),
        ("fact", "Was blind", notes(description="inventor of a script for the blind"), "unsure"),
        ("fact", "Had a disability", wikipedia(LONG), "no"),
        ("fact", "Had a disability", wikipedia(f"{LONG}Polio struck early."), "unsure"),
        ("fact", "Served in the army", wikipedia("She was inducted into the Jazz Hall of Fame."), "unsure"),
        ("fact", "Has an element named after them", wikipedia("An elementary school is named after her."), "unsure"),
        ("fact", "Was left-handed", wikipedia(LONG), "unsure"),
        ("fact", "Lived abroad", notes(P19=place("Ulm", "DE"), P551=place("", "US")), "yes"),
        ("fact", "Lived abroad", notes(P19=place("Ulm", "DE"), P551=place("", "US"), P607="a war"), "unsure"),
        ("fact", "Lived abroad", notes(P19=place("Gori", "GE"), P551=place("", "RU")), "unsure"),
        ("fact", "Lived abroad", life("1900", "1980", place("Ulm", "DE")), "no"),
        ("fact", "Moved to Japan", life("1900", "1980", place("Ulm", "DE"), place("", "JP")), "yes"),
        ("fact", "Moved to Japan", life("1900", "1980", place("Kobe", "JP")), "no"),
        ("activity", "Animator", notes(P106="emperor", complete=("work",)), "no"),
        ("activity", "Animator", notes(P106="painter", complete=("work",)), "unsure"),
    ],
)
def test_printed_cards_are_judged_on_their_own_meaning(deck, card, known, expected):
    assert verdict(deck, card, known) == expected


def test_a_denial_that_rests_on_a_complete_note_says_so():
    said = judged("fact", "Never won a Nobel Prize", notes(complete=("awards",)))
    assert (said.verdict, said.provisional, said.why) == ("yes", True, "Won no such prize.")
