import pytest

from tests.verifier.cards.records import judged, notes, place, record, verdict, wikidata, wikipedia

RUSSIAN_EMPIRE = place("Russian Empire", "RU", former_state=True)
PRUSSIA = place("Kingdom of Prussia", "DE", former_state=True)


def test_a_place_counts_by_todays_borders_and_a_former_state_is_then_in_doubt():
    philosopher = wikidata(P19=place("Königsberg", "RU"), P27=PRUSSIA)
    assert [verdict("country", card, philosopher) for card in ("russia", "germany")] == ["yes", "unsure"]


def test_a_former_state_counts_for_its_heartland_when_no_place_is_known():
    assert verdict("country", "germany", wikidata(P27=PRUSSIA)) == "yes"


def test_an_empire_says_nothing_of_a_subject_from_elsewhere():
    subject = wikidata(P19=place("Warsaw", "PL"), P27=RUSSIAN_EMPIRE)
    assert verdict("country", "russia", subject, notes(complete=("places",))) == "no"


def test_a_place_that_two_cards_claim_is_unsure_for_both():
    born = wikidata(P19=place("Simferopol", "UA", "RU"))
    assert {verdict("country", card, born) for card in ("russia", "ukraine-baltics")} == {"unsure"}
    assert verdict("country", "iberia", wikidata(P19=place("Olivenza", "ES", "PT"))) == "yes"


@pytest.mark.parametrize(
    ("code", "card"), [("PF", "oceania"), ("MQ", "central-america"), ("SH", "britain"), ("RE", "france")]
)
def test_territories_count_for_their_region_or_their_state(code, card):
    assert verdict("country", card, wikidata(P20=place("an island", code))) == "yes"


def test_an_employer_or_a_grave_abroad_is_not_enough():
    assert verdict("country", "usa", wikidata(P108=place("IBM", "US"), P119=place("Arlington", "US"))) == "unsure"


def test_a_whole_life_in_one_place_rules_out_a_far_country_but_not_a_near_one():
    life = {"P19": place("Lyon", "FR"), "P20": place("Paris", "FR"), "P27": place("France", "FR")}
    assert verdict("country", "oceania", wikidata(**life)) == "no"
    assert verdict("country", "italy", wikidata(**life)) == "unsure"
    assert verdict("country", "oceania", wikidata(**life, P106="diplomat")) == "unsure"
    assert verdict("country", "oceania", wikidata(**life), wikipedia("She loved Tahiti.")) == "unsure"


def test_a_birth_place_alone_rules_out_nothing():
    assert verdict("country", "oceania", record("pantheon", P19=place("Lyon", "FR"))) == "unsure"


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("In 1930 she moved to Mexico.", "yes"),
        ("She lived in Coyoacán, Mexico, for ten years.", "yes"),
        ("She visited Mexico.", "unsure"),
        ("She moved to New Mexico.", "unsure"),
        ("Her brother moved to Mexico.", "unsure"),
        ("She never lived in Mexico.", "unsure"),
    ],
)
def test_a_sentence_ties_a_person_to_a_country(sentence, expected):
    assert verdict("country", "central-america", wikipedia(sentence)) == expected


@pytest.mark.parametrize(
    ("born", "died", "expected"),
    [
        (place("Ulm", "DE"), place("Princeton", "US"), "yes"),
        (place("Ulm", "DE"), place("Bonn", "DE"), "no"),
        (place("Hamburg", "DE", "FR"), place("Paris", "FR"), "unsure"),
        (place("Königsberg", "DE", "RU", item="Q1"), place("Königsberg", "DE", "RU", item="Q1"), "no"),
        (RUSSIAN_EMPIRE, place("Kyiv", "UA"), "unsure"),
    ],
)
def test_died_abroad(born, died, expected):
    assert verdict("fact", "died-abroad", wikidata(P19=born, P20=died)) == expected


def test_a_citizen_of_a_colony_is_not_surely_one_of_its_ruler():
    assert verdict("country", "benelux", wikidata(P27=place("Dutch East Indies", "NL", item="Q188161"))) == "unsure"
    assert verdict("country", "benelux", wikidata(P27=place("Netherlands", "NL", item="Q55"))) == "yes"


@pytest.mark.parametrize(
    ("source", "said"), [("wikidata", "A citizen of France."), ("wikipedia", "Described as French.")]
)
def test_only_a_statement_of_citizenship_is_told_as_one(source, said):
    assert judged("country", "france", record(source, P27=place("France", "FR"))).why == said


def test_a_proof_of_several_facts_gives_each_once_and_is_said_in_russian():
    pilot = record("pantheon", P19=place("Klushino", "RU"), P569="1934", P570="1968")
    assert [judged("country", "USSR", pilot, language=code).why for code in ("en", "ru")] == [
        "Born in Klushino (Russia), born in 1934 and died in 1968.",
        "Место рождения — Россия, родился в 1934 г. и умер в 1968 г.",
    ]
