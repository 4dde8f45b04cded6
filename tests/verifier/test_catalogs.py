"""Every message has its words in every language."""

import ast
import re
from pathlib import Path
from typing import get_args

import pytest

from verifier.cards.catalog import built_in_cards
from verifier.knowledge.trades import trades
from verifier.language import (
    ENGLISH,
    all_of,
    aloud,
    as_written,
    catalog,
    country,
    day,
    labelled,
    languages,
    say,
    spoken,
)
from verifier.language.catalogs import FOLDER
from verifier.language.speaking import _VALUES
from verifier.people.record import NameKind, Subject

ROOT = Path(__file__).resolve().parents[2]
NAMES = sorted(path.stem for path in (FOLDER / ENGLISH).glob("*.po"))
CODE = re.compile(rf"(?:{'|'.join(NAMES)})\.[a-z0-9_]*[a-z0-9]")
OTHERS = [language for language in languages() if language != ENGLISH]


def fields(texts):
    return {field for text in texts for field in re.findall(r"{(\w+)}", text)}


@pytest.mark.parametrize("language", OTHERS)
@pytest.mark.parametrize("name", NAMES)
def test_every_message_is_translated_with_no_unknown_value(name, language):
    english, other = catalog(ENGLISH, name).forms, catalog(language, name).forms
    assert {key for key, context in other if context is None} == {key for key, _ in english}
    assert [
        key for (key, _), texts in other.items() if not fields(texts) <= fields(english[key, None]) | {"count"}
    ] == []


def test_every_code_in_the_source_is_in_a_catalog():
    files = [path for room in ("verifier", "cache", "api") for path in (ROOT / room).rglob("*.py")]
    nodes = (node for path in files for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
    used = {node.value for node in nodes if isinstance(node, ast.Constant) and CODE.fullmatch(str(node.value))}
    assert "verdict.fits" in used
    assert {code for code in used - _VALUES.keys() if not catalog(ENGLISH, code.partition(".")[0]).text(code)} == set()


@pytest.mark.parametrize("language", OTHERS)
def test_every_card_and_trade_is_translated(language):
    texts = {text for card in built_in_cards() for text in (card.text, card.counts) if len(text) > 1}
    assert {text for text in texts if not catalog(language, "card").text(text)} == set()
    assert {trade for trade in trades().words.values() if not catalog(language, "trade").text(trade)} == set()


def test_every_subject_and_kind_of_name_has_its_words():
    assert all(catalog(ENGLISH, "silence").text(f"silence.{subject}") for subject in get_args(Subject))
    assert all(catalog(ENGLISH, "stated").text(f"stated.name_{kind}") for kind in get_args(NameKind))


@pytest.mark.parametrize(
    ("wording", "english", "russian"),
    [
        (day(1879, 3, 14), "14 March 1879", "14 марта 1879 г."),
        (day(1879, 3), "March 1879", "март 1879 г."),
        (day(-44, 3, 15), "15 March 44 BCE", "15 марта 44 г. до н. э."),
        (all_of(["a", "b", "c"]), "a, b and c", "a, b и c"),
        (country("DE", "Germany"), "Germany", "Германия"),
        (labelled("Paris", {"ru": "Париж"}), "Paris", "Париж"),
        (labelled("Ulm", {"de": "Ulm"}), "Ulm", "Ulm"),
        (aloud(as_written("a {quotation}"), "-"), "a {quotation}", "-"),
    ],
)
def test_values_are_said_in_the_readers_way(wording, english, russian):
    assert (say(wording), say(wording, "ru")) == (english, russian)


@pytest.mark.parametrize(
    ("wish", "language"), [("ru-RU", "ru"), ("RU", "ru"), ("tlh", "en"), ("../ru", "en"), (None, "en")]
)
def test_a_language_that_we_lack_is_english(wish, language):
    assert spoken(wish) == language
