import pytest
from hypothesis import given
from hypothesis import strategies as st

from verifier.errors import InvalidInputError
from verifier.text import checked_text, fold, tidy


@pytest.mark.parametrize(
    ("typed", "tidied"),
    [
        ("  Sinéad  O’Connor\n", "Sinéad O'Connor"),
        ("Cher 🎤👍🏽", "Cher"),
        ("Ｍｅｓｓｉ", "Messi"),
        ("Zeta\u2011Jones\u200b", "Zeta-Jones"),
        ("Pele\u0301\u00a0", "Pelé"),
    ],
)
def test_what_keyboards_add_is_undone(typed, tidied):
    assert tidy(typed) == tidied


@pytest.mark.parametrize(
    ("text", "cause"),
    [("a" * 201, "limit is 200"), ("語" * 150, "spelt out"), ("a\0", "NUL"), ("\ud800", "surrogate"), (" 🎤", "empty")],
)
def test_unusable_text_is_refused_with_its_cause(text, cause):
    with pytest.raises(InvalidInputError, match=cause):
        checked_text(text, "The name")


def test_200_characters_are_allowed():
    assert len(checked_text("é" * 200, "The name")) == 200


@given(st.text(max_size=40))
def test_folding_twice_changes_nothing(text):
    assert fold(fold(text)) == fold(text)
