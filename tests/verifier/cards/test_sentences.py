import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.verifier.cards.records import judged, verdict, wikipedia
from verifier.cards.sentences import sentences_of


@pytest.mark.parametrize(
    "text",
    [
        "She was imprisoned in 1931.",
        "In May 1931, Quill was arrested and imprisoned.",
        "Ada Quill, a printer by then, was later exiled to Siberia.",
        "She joined the strike and was jailed for two years.",
        "During her exile she kept bees.",
        "Her father kept bees. Quill went into exile in 1931.",
        "After the war she spent six years in prison.",
    ],
)
def test_a_sentence_about_the_person_is_proof(text):
    card = judged("fact", "imprisoned", wikipedia(text))
    assert card.verdict == "yes"
    assert card.evidence[0].text.strip("“”") in text


@pytest.mark.parametrize(
    "text",
    [
        "Her father was imprisoned in 1931.",
        "Quill's brother was exiled.",
        "Her mother kept bees. She was imprisoned in 1931.",
        "Berta Quill was imprisoned in 1931.",
        "She met Tom Hale, who was imprisoned in 1931.",
        "She wrote to Tom Hale while he was imprisoned.",
        "Mary Hale joined the strike. She was imprisoned in 1931.",
        "A printer who worked with Quill was imprisoned.",
        "She left the firm and her partner was jailed.",
        "She left the firm and Tom Hale was jailed.",
        "She was never imprisoned.",
        "She denied that she was imprisoned.",
        "It was rumoured that she was imprisoned.",
        "She planned to go into exile.",
        "If she was imprisoned, nobody noticed.",
        "She played a thief and was imprisoned in the last act.",
        "She was jailed overnight.",
        "She went into self-imposed exile.",
    ],
)
def test_somebody_else_a_denial_a_plan_or_a_story_is_no_proof(text):
    assert verdict("fact", "imprisoned", wikipedia(text)) == "unsure"


@pytest.mark.parametrize(
    ("card", "proof", "near_miss"),
    [
        ("monuments", "A statue of Quill stands in Leeds.", "A statue of Quill was proposed in 1990."),
        ("monuments", "A monument to her was unveiled.", "She unveiled a monument to her father."),
        ("namesake", "A crater is named after her.", "She was named after her aunt."),
        ("namesake", "A street was named in her honour.", "A street was named after her teacher."),
        ("pseudonym", "She wrote under the pen name Ink.", "Her sister wrote under the pen name Ink."),
        ("nobel", "She won the 1950 Nobel Prize in Physics.", "She was nominated for the Nobel Prize."),
        ("show-award", "She won an Academy Award.", "She received three Academy Award nominations."),
        ("war", "She fought in the Spanish Civil War.", "She reported on the Spanish Civil War."),
        ("violent-death", "She was assassinated in Leeds.", "Her husband was assassinated in Leeds."),
        ("remarried", "Quill and her second husband kept bees.", "She was the second wife of Tom Hale."),
        ("three-children", "She had four children.", "She was one of four children."),
        ("university", "She studied law at the University of Leeds.", "She taught at the University of Leeds."),
        ("founder", "She founded the Leeds Bee Company.", "She joined the Leeds Bee Company."),
        ("led-country", "She served as Prime Minister of Norway from 1950.", "She served as Vice President of Peru."),
        ("portrayed", "Quill was portrayed by Mary Hale in the film Ink.", "She portrayed Mary Hale in the film Ink."),
        ("olympian", "She competed at the 1924 Summer Olympics.", "She sang at the 1924 Summer Olympics."),
    ],
)
def test_each_card_tells_proof_from_a_near_miss(card, proof, near_miss):
    assert verdict("fact", card, wikipedia(proof)) == "yes"
    assert verdict("fact", card, wikipedia(near_miss)) != "yes"


def test_a_category_is_proof():
    assert verdict("fact", "imprisoned", wikipedia(categories=("Soviet prisoners and detainees",))) == "yes"
    assert verdict("fact", "imprisoned", wikipedia(categories=("Prison reformers",))) == "unsure"


def test_initials_and_abbreviations_end_no_sentence():
    found = sentences_of("Dr. J. Quill met Mr. Hale in St. Ives. They kept bees.", "Ada Quill")
    assert [sentence.text for sentence in found] == ["Dr. J. Quill met Mr. Hale in St. Ives.", "They kept bees."]


@given(st.text(max_size=200), st.text(max_size=20))
def test_any_text_splits_into_sentences_that_it_holds(text, name):
    assert all(sentence.text.split()[0] in text for sentence in sentences_of(text, name))


@pytest.mark.parametrize(
    "text",
    [
        "Johanna van Quill was imprisoned in 1931.",
        "Her mother, Lady Quill, was imprisoned in 1931.",
        "The elder Quill was imprisoned in 1931.",
        "Her father, Tom Quill, was a printer. Quill was imprisoned in 1899.",
        "Quill was raised by Edna Quill, and saw much of her during her exile.",
        "Her aunt kept bees. After Quill's trial, she was imprisoned too.",
        "Quill allowed Santa Anna to return from her exile.",
    ],
)
def test_a_sentence_about_somebody_else_with_the_same_surname_is_no_proof(text):
    assert verdict("fact", "imprisoned", wikipedia(text)) == "unsure"
