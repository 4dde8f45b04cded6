import pytest

from tests.verifier.cards.records import CATALOG, TODAY, judged, notes, record, verdict, wikidata, wikipedia
from verifier.people.record import Value
from verifier.verdicts import DECKS

EVERY_CARD = [(deck, card.id) for deck in DECKS for card in CATALOG.deck(deck)]


@pytest.mark.parametrize("deck", DECKS)
def test_each_deck_has_24_cards_that_name_their_predicates(deck):
    cards = CATALOG.deck(deck)
    assert len({card.id for card in cards}) == 24
    assert all(card.paths for card in cards)


def test_an_empty_record_settles_no_card():
    assert {verdict(deck, card, wikidata()) for deck, card in EVERY_CARD} == {"unsure"}


def test_a_failed_fetch_never_turns_silence_into_no():
    thin = record("pantheon", names={"usual": "Ada Quill"}, P106="footballer")
    assert verdict("activity", "doctor", thin) == "no"
    missing = ["statements", "details", "links", "categories", "text"]
    assert "no" not in {verdict(deck, card, thin, missing=missing) for deck, card in EVERY_CARD}


def test_failed_links_do_not_hold_up_what_the_statements_settle():
    assert verdict("fact", "nobel", wikidata(P106="footballer"), missing=["links"]) == "no"


def test_silence_means_no_for_a_nobel_prize_but_not_for_an_exile():
    full = wikidata(P106="physicist", breadth=80)
    assert [verdict("fact", card, full) for card in ("nobel", "imprisoned")] == ["no", "unsure"]


def test_a_thin_record_cannot_rule_out_a_prize_in_the_persons_field():
    assert verdict("fact", "nobel", wikidata(P106="physicist")) == "unsure"
    assert verdict("fact", "nobel", wikidata(P106="physicist", P570="1870")) == "no"


def test_a_mention_in_the_article_breaks_the_silence_and_is_shown():
    card = judged("fact", "nobel", wikidata(breadth=80), wikipedia("The Nobel committee wrote to her."))
    assert card.verdict == "unsure"
    assert "Nobel committee" in card.evidence[0].text


def test_one_occupation_rules_out_an_unrelated_career_but_no_related_one_and_no_side_job():
    actor = record("pantheon", P106="actor")
    assert [verdict("activity", card, actor) for card in ("monarch", "musician", "teacher")] == [
        "no",
        "unsure",
        "unsure",
    ]


def test_real_sources_in_conflict_are_unsure_and_both_are_shown():
    card = judged("fact", "born-1800s", wikidata(P569="1899"), record("pantheon", P569="1901"))
    assert card.verdict == "unsure"
    assert [(proof.source, proof.stance) for proof in card.evidence] == [("wikidata", "for"), ("pantheon", "against")]


def test_notes_decide_only_where_the_others_are_silent():
    note = notes(P569="1901", P2632="prison: Leeds")
    real = judged("fact", "born-1800s", wikidata(P569="1899"), note)
    assert (real.verdict, real.provisional) == ("yes", False)
    noted = judged("fact", "imprisoned", wikidata(P569="1899"), note)
    assert (noted.verdict, noted.provisional) == ("yes", True)
    assert "model-written" in noted.why
    assert (noted.evidence[0].url, noted.evidence[0].as_of) == ("https://example.org/", TODAY)


def test_only_a_complete_subject_of_a_note_gives_a_no():
    note = notes(complete=("wars",))
    card = judged("fact", "war", note)
    assert (card.verdict, card.provisional) == ("no", True)
    assert verdict("fact", "imprisoned", note) == "unsure"


def test_a_hobby_that_wikidata_lists_is_left_to_the_table():
    hobby = notes(P106=Value(text="painter", borderline=True))
    assert verdict("activity", "artist", wikidata(P106=["politician", "painter"]), hobby) == "unsure"
    assert verdict("activity", "artist", record("pantheon", P106="painter"), hobby) == "yes"


def test_a_loosely_given_occupation_counts_only_when_it_is_the_only_one():
    assert verdict("activity", "politician", wikidata(P106=["physician", "politician"])) == "unsure"
    assert verdict("activity", "politician", wikidata(P106="politician")) == "yes"


def test_a_complete_note_casts_doubt_on_a_side_job_but_not_on_a_prize():
    note = notes(P106="composer", complete=("work", "awards"))
    item = wikidata(P106=["composer", "choreographer"], P166="Grammy Award")
    assert [verdict(*card, item, note) for card in (("activity", "dancer"), ("fact", "show-award"))] == [
        "unsure",
        "yes",
    ]


def test_a_prize_is_ruled_out_by_what_the_person_is_known_for():
    side_jobs = wikidata(P106=["actor", "screenwriter"])
    assert verdict("fact", "nobel", side_jobs, record("pantheon", P106="actor")) == "no"
    assert verdict("fact", "nobel", side_jobs, record("pantheon", P106="economist")) == "unsure"


@pytest.mark.parametrize(
    ("description", "expected"),
    [("6th President of Latvia", "yes"), ("Vice President of Peru", "unsure"), ("wife of the King of Spain", "unsure")],
)
def test_a_short_description_is_proof_unless_it_is_about_another(description, expected):
    assert verdict("fact", "led-country", wikidata(description=description)) == expected
