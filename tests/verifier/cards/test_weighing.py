import pytest

from tests.verifier.cards.records import CATALOG, TODAY, judged, notes, record, verdict, wikidata, wikipedia
from verifier.cards.rules.wording import TextRule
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
    thin = wikidata(names={"usual": "Ada Quill"}, P106="footballer", breadth=12)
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


@pytest.mark.parametrize("card", [("fact", "led-country"), ("activity", "politician"), ("activity", "doctor")])
def test_one_line_about_somebody_rules_out_no_second_career(card):
    line = record("wikipedia", P106="footballer", text="Ada Quill is a footballer.", coverage={"text": "cut"})
    assert verdict(*card, record("pantheon", P106="footballer"), line, wikidata(P106="footballer")) == "unsure"


@pytest.mark.parametrize(
    ("lead", "categories", "expected"),
    [
        ("She is best known as a swimmer.", (), "unsure"),
        ("She met an actor's daughter.", (), "unsure"),
        ("She was also a stage actress and singer.", (), "yes"),
        ("She is best known as a swimmer.", ("English film actresses",), "yes"),
    ],
)
def test_one_of_many_occupations_needs_the_article_to_bear_it_out(lead, categories, expected):
    assert verdict("activity", "actor", wikidata(P106=["swimmer", "actor"]), wikipedia(lead, categories)) == expected


def test_an_overdose_in_the_article_outweighs_natural_causes():
    article = wikipedia("In 1980, Quill died from cardiac arrest, caused by a propofol overdose.")
    assert verdict("fact", "violent-death", wikidata(P1196="natural causes"), article) == "unsure"


@pytest.mark.parametrize(("name", "expected"), [("The Queen of Ink", "unsure"), ("Inky Jones", "yes")])
def test_an_epithet_proves_no_pseudonym(name, expected):
    assert verdict("fact", "pseudonym", wikidata(P742=name, names={"pseudonym": name})) == expected


@pytest.mark.parametrize(("pseudonym", "said"), [("Nora Dobbs", "Нора Доббс"), ("Josh", "Josh")])
def test_a_pseudonym_is_said_in_its_russian_form_if_one_is_on_record(pseudonym, said):
    note = notes(
        names={"pseudonym": pseudonym}, local_names={"ru": {"usual": ("Ада Квилл",), "alias": ("Нора Доббс",)}}
    )
    assert judged("fact", "pseudonym", note, language="ru").why == f"Псевдоним — {said}."


@pytest.mark.parametrize(
    ("school", "expected"),
    [
        ("Leeds Polytechnic", "yes"),
        ("Harvard Law School", "yes"),
        ("Royal Military Academy", "unsure"),
        ("Oakham School", "unsure"),
    ],
)
def test_a_school_or_a_military_academy_is_no_university(school, expected):
    assert verdict("fact", "university", wikidata(P69=Value(text=school, classes={"Q3918": 2}))) == expected


@pytest.mark.parametrize(
    "category", ["Alumni of St John's College, Cambridge", "University of Wisconsin–Madison alumni"]
)
def test_a_university_may_have_an_apostrophe_or_a_dash(category):
    assert verdict("fact", "university", wikipedia(categories=(category,))) == "yes"


def test_a_century_is_not_shown_as_a_year():
    card = judged("fact", "born-before-1500", wikidata(P569=Value(text="1150", slack=50)))
    assert card.why == "Born between 1100 and 1200."


def test_free_text_stays_out_of_a_russian_sentence_and_in_its_proof():
    note = notes(P2632="exile: Leeds, 1931")
    assert judged("fact", "imprisoned", note).why == "Was in exile (Leeds, 1931)."
    russian = judged("fact", "imprisoned", note, language="ru")
    assert (russian.text, russian.why) == ("Был в заключении или ссылке", "Был в ссылке или изгнании.")
    assert russian.evidence[0].text == "был в ссылке или изгнании (Leeds, 1931)"


@pytest.mark.parametrize("pattern", ["(?:(?:a{1000}){1000}){100}", "(?:(?:(?:{state}){9}){9}){9}"])
def test_a_pattern_that_would_exhaust_memory_is_refused(pattern):
    with pytest.raises(ValueError, match="repeats too much"):
        TextRule(did=pattern)


def test_a_fuller_record_rules_out_an_unrelated_career_but_no_related_one_and_no_side_job():
    actor = wikidata(P106="actor", breadth=12)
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
    assert noted.evidence[0].source == "model-written"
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


def test_two_proofs_that_a_language_says_alike_are_shown_once():
    item = wikidata(P106=["physicist", "mathematical physicist"])
    assert [len(judged("activity", "scientist", item, language=code).evidence) for code in ("en", "ru")] == [2, 1]
