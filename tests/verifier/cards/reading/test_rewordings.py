import csv
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.verifier.cards.records import CATALOG, judged, notes, wikipedia
from verifier.errors import InvalidInputError

WORDED = [card for deck in ("activity", "fact", "country") for card in CATALOG.deck(deck)]


def outcomes(file):
    with file.open(encoding="utf-8", newline="") as lines:
        for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE):
            card = CATALOG.read(row["deck"], row["typed"])
            got = "-" if card.custom else card.id
            yield "right" if got == row["expected"] else "passed" if card.custom else f"{row['typed']} is not {got}"


def assert_near_all_right_and_none_wrong(file):
    counts = Counter(outcomes(file))
    assert set(counts) <= {"right", "passed"}
    assert counts["right"] >= 0.97 * counts.total()


@pytest.mark.parametrize("name", ["wordings.tsv", "wordings-ru.tsv"])
def test_model_written_wordings_find_their_card_and_never_another(name):
    assert_near_all_right_and_none_wrong(Path(__file__).with_name(name))


@pytest.mark.parametrize("name", ["wordings.tsv", "ru-wordings.tsv"])
def test_shared_wordings_find_their_card_and_never_another(shared, name):
    assert_near_all_right_and_none_wrong(shared / "cases" / name)


@pytest.mark.parametrize("card", WORDED, ids=lambda card: card.id)
def test_every_card_is_found_by_its_id_and_by_its_text_as_lists_print_it(card):
    for text in (card.id, card.text, f"12. {card.text.upper()}.", f"• {card.text.lower()} 🎉", f"“{card.text}”"):
        assert CATALOG.read(card.deck, text) is card


@pytest.mark.parametrize(
    ("deck", "card_id", "word"),
    [("activity", "pilot", "Pilot"), ("activity", "doctor", "Doctor"), ("country", "britain", "Britain")],
)
def test_an_id_is_our_card_but_the_ordinary_word_is_narrower(deck, card_id, word):
    assert CATALOG.read(deck, card_id).id == card_id
    assert CATALOG.read(deck, word).custom


@pytest.mark.parametrize(
    ("deck", "slip", "real_word", "card_id"),
    [
        ("fact", "Foundd an organization", "Funded an organization", "founder"),
        ("activity", "Bankr or entrepreneur", "Baker or entrepreneur", "entrepreneur"),
        ("country", "Rusia", "Prussia", "russia"),
        ("country", "Austira, Hungary, Switzerland", "Australia, Hungary, Switzerland", "austria-hungary-switzerland"),
    ],
)
def test_a_slip_is_mended_but_a_real_word_stays(deck, slip, real_word, card_id):
    assert CATALOG.read(deck, slip).id == card_id
    assert CATALOG.read(deck, real_word).custom


def test_a_custom_id_is_the_same_for_the_same_words_only():
    def card_id(text):
        return CATALOG.read("fact", text).id

    assert card_id("3. WON AN OSCAR!") == card_id("Won an Oscar") == "custom:won-an-oscar"
    assert card_id("Died < 30") != card_id("Died > 30")
    assert card_id("是") != card_id("事")


def test_our_card_on_another_deck_is_a_custom_card_with_its_rules():
    card = CATALOG.read("fact", "Was a philosopher")
    assert (card.deck, card.custom, card.rules) == ("fact", True, CATALOG.read("activity", "philosopher").rules)


@pytest.mark.parametrize(
    ("text", "letter", "custom"),
    [
        *(
            (text, "R", False)
            for text in ("r", "Letter R", "R.", "Rr", "R/r", "the letter “r”", "7. R", "Starts with R")
        ),
        ("É", "E", False),
        ("E\u0301", "E", False),
        ("Q", "Q", True),
        ("ё", "Е", True),
        ("й", "Й", True),
        ("Буква Ж", "Ж", True),
        ("Σσ", "Σ", True),
        ("ά", "Α", True),
    ],
)
def test_a_letter_of_any_script_is_a_card(text, letter, custom):
    card = CATALOG.read("letter", text)
    assert (card.id, card.custom) == (letter, custom)


@pytest.mark.parametrize("text", ["AB", "Ch", "RR", "R or S", "7", "?", "Letter", "Writer"])
def test_anything_else_on_the_letter_deck_is_refused(text):
    with pytest.raises(InvalidInputError, match="single letter"):
        CATALOG.read("letter", text)


PIECES = [
    "won",
    "born",
    "died",
    "in",
    "or",
    "and",
    "not",
    "before",
    "0",
    "40",
    "1800s",
    "BC",
    "a",
    "prize",
    "poet",
    ",",
]
PIECES += ["France", "England", "children", "married", "times", "(", ")", "[", "\\", "*", "{state}", "(?i)", "Ж"]
PIECES += ["родился(-ась)", "умер", "не", "в", "или", "до", "XIX", "веке", "лет", "Москве", "детей", "он", "СССР"]


@given(
    st.sampled_from(["activity", "fact", "country"]),
    st.one_of(st.text(max_size=40), st.lists(st.sampled_from(PIECES), max_size=7).map(" ".join)),
)
def test_any_text_is_judged_or_refused_with_a_cause(deck, text):
    try:
        said = judged(deck, text, notes(P106="poet", P166="Nobel Prize", P569="1900"), wikipedia("She won a prize."))
    except InvalidInputError as error:
        said = str(error)
    assert said.startswith(f"The {deck} card ") if isinstance(said, str) else said.why
