import pytest

from tests.verifier.cards.records import CATALOG, LIVING, judged, notes, place, record, verdict, wikidata, wikipedia
from verifier.cards.reading.facts import Facts
from verifier.cards.reading.further_facts import further_facts
from verifier.cards.reading.places import Places
from verifier.knowledge.trades import trades
from verifier.people.record import Value


def working(*work):
    return notes(P106=list(work), complete=("work",))


@pytest.mark.parametrize(
    ("card", "work", "expected"),
    [
        ("Astronaut", "cosmonaut", "yes"),
        ("Astronaut", "pilot", "no"),
        ("Chef", "cook", "yes"),
        ("Chef", "physicist", "no"),
        ("Footballer", "goalkeeper", "yes"),
        ("Footballer", "tennis player", "no"),
        ("Goalkeeper", "athlete", "unsure"),
        ("Goalkeeper", "footballer", "unsure"),
        ("Goalkeeper", "tennis player", "no"),
        ("Guitarist", "singer", "unsure"),
        ("Guitarist", "physicist", "no"),
        ("Soldier", "general", "yes"),
        ("Actor, Singer", "soprano", "yes"),
        ("Actor, Singer", "physicist", "no"),
        ("Tennis or chess player", "tennis player", "yes"),
        ("First lady", "first lady", "yes"),
        ("Waiter", "physicist", "unsure"),
        ("Beekeepers", "beekeeper", "yes"),
        ("Beekeeper", "physicist", "unsure"),
        ("French painter", "painter", "unsure"),
        ("French baker or brewer", "brewer", "unsure"),
        ("Female pilot", "pilot", "unsure"),
        ("Not a writer", "writer", "unsure"),
        ("Science or music teacher", "scientist", "unsure"),
        ("Artist (sculptor)", "painter", "unsure"),
        (".*", "painter", "unsure"),
    ],
)
def test_occupations_are_judged_on_their_own_meaning(card, work, expected):
    assert verdict("activity", card, working(work)) == expected


@pytest.mark.parametrize(
    ("card", "town", "code", "expected"),
    [
        ("Austria", "Graz", "AT", "yes"),
        ("Austria", "Bern", "CH", "no"),
        ("Australia", "Graz", "AT", "no"),
        ("Latin America", "Lima", "PE", "yes"),
        ("Latin America", "Kingston", "JM", "no"),
        ("Scandinavia", "Oslo", "NO", "yes"),
        ("Scandinavia", "Turku", "FI", "unsure"),
        ("Former USSR", "Riga", "LV", "yes"),
        ("Europe", "Moscow", "RU", "yes"),
        ("Europe", "Vladivostok", "RU", "unsure"),
        ("Europe", "Lima", "PE", "no"),
        ("England", "London", "GB", "yes"),
        ("England", "United Kingdom", "GB", "unsure"),
        ("England", "London", "CA", "no"),
        ("Paris, France", "Lyon", "FR", "unsure"),
        ("Bosnia and Herzegovina or Chad", "Mostar", "BA", "yes"),
        ("North and South America", "Ottawa", "CA", "yes"),
        ("French Canada", "Lyon", "FR", "unsure"),
        ("Roman Empire", "Alexandria", "EG", "unsure"),
        ("Ulm", "Ulm", "DE", "yes"),
        ("Born in Italy", "Pisa", "IT", "yes"),
        ("Born in England or Spain", "Madrid", "ES", "yes"),
        ("Born in England or Spain", "Pisa", "IT", "no"),
        ("Died in Italy", "Pisa", "IT", "unsure"),
        ("Born or died in Italy", "Pisa", "IT", "yes"),
        ("Born and died in Italy", "Pisa", "IT", "unsure"),
        ("Lived in Italy and Spain", "Pisa", "IT", "no"),
    ],
)
def test_places_are_judged_on_their_own_meaning(card, town, code, expected):
    assert verdict("country", card, notes(P19=place(town, code), complete=("places",))) == expected


def test_a_category_can_show_the_part_of_a_country():
    assert verdict("country", "Scotland", wikipedia(categories=("18th-century Scottish poets",))) == "yes"
    assert verdict("country", "England", wikipedia(categories=("English-language poets",))) == "unsure"


@pytest.mark.parametrize(
    ("card", "award", "expected"),
    [
        ("Won an Oscar", "Academy Award for Best Actor", "yes"),
        ("Won an Oscar", "Grammy Award", "no"),
        ("Won an Oscar", "Chess Oscar", "no"),
        ("Won an Oscar twice", "Academy Award for Best Actor", "unsure"),
        ("Won an Oscar for Best Actor", "Academy Award for Best Actor", "yes"),
        ("Won an Oscar for Best Actor", "Academy Award for Best Director", "unsure"),
        ("Won an Oscar and a Grammy", "Grammy Award", "no"),
        ("Won an Oscar or a Grammy", "Grammy Award", "yes"),
        ("Nobel Peace Prize winner", "Nobel Peace Prize", "yes"),
        ("Won the Nobel Prize in Physics or Chemistry", "Nobel Prize in Chemistry", "yes"),
        ("Won the Nobel Prize in Physics", "Nobel Prize in Chemistry", "no"),
        ("Never won a Nobel Prize", "Nobel Peace Prize", "no"),
        ("Won an Olympic medal", "Olympic silver medal", "yes"),
        ("Won Olympic gold", "Olympic silver medal", "no"),
        ("Won a Pulitzer", "Pulitzer Prize for Drama", "yes"),
        ("Won a Pulitzer", "Grammy Award", "unsure"),
        ("Won the Georg Buchner Prize", "Georg Büchner Prize", "yes"),
        ("Won the Lenin Prize", "Lenin Peace Prize", "unsure"),
    ],
)
def test_a_complete_note_rules_out_only_the_awards_that_it_is_complete_on(card, award, expected):
    assert verdict("fact", card, notes(P166=award, complete=("awards",))) == expected


@pytest.mark.parametrize(
    ("card", "born", "died", "expected"),
    [
        ("Born in the 18th century", "1756", "1791", "yes"),
        ("Born in the 18th century", "1800", "1850", "unsure"),
        ("Born in the XVIII century", "1801", "1850", "no"),
        ("Born in the 1880s", "1889", "1950", "yes"),
        ("Born in the 1880s", "1890", "1950", "no"),
        ("Born after 1900", "1900", "1950", "no"),
        ("Born in 1900 or later", "1900", "1950", "yes"),
        ("Born before 300 BCE", "-0384", "-0322", "yes"),
        ("Born after 300 BC", "-0384", "-0322", "no"),
        ("Died in the 4th century BC", "-0384", "-0322", "yes"),
        ("Born before Christ", "0037", "0068", "no"),
        ("Lived in the 19th century", "1770", "1827", "yes"),
        ("Lived in the 19th century", "1756", "1791", "no"),
        ("Alive in 1950", "1940", None, "yes"),
        ("Alive in 1950", "1951", None, "no"),
        ("Died after 40", "1900", "1950", "yes"),
        ("Died after 40", "1900", "1930", "no"),
        ("Died after 40", "1960", None, "no"),
        ("Died at 27", "1943-12-08", "1971-07-03", "yes"),
        ("Died at 27", "1943-01-08", "1971-07-03", "no"),
        ("Died in her thirties", "1900", "1935", "yes"),
        ("Lived to 100", "1900", "1990", "no"),
        ("Is dead", "1900", "1990", "yes"),
        ("Is dead", "1990", None, "no"),
    ],
)
def test_years_and_ages_are_judged_on_their_own_meaning(card, born, died, expected):
    assert verdict("fact", card, wikidata(P569=born, P570=died or LIVING)) == expected


@pytest.mark.parametrize(
    ("card", "number", "expected"),
    [
        ("Never married", "0", "yes"),
        ("Never married", "1", "no"),
        ("Married only once", "2", "no"),
        ("Married twice", "2", "yes"),
        ("Married twice", "3", "unsure"),
        ("Married twice", "1", "no"),
        ("Had no children", "0", "yes"),
        ("Had 5+ children", "5", "yes"),
        ("Had 5+ children", "3+", "unsure"),
        ("Had more than five children", "5", "no"),
        ("Had fewer than three children", "2", "yes"),
    ],
)
def test_marriages_and_children_are_counted(card, number, expected):
    assert verdict("fact", card, notes(marriages=number, P1971=number)) == expected


@pytest.mark.parametrize(
    ("card", "known", "expected"),
    [
        ("Was exiled", notes(P2632="exile: Elba"), "yes"),
        ("Was imprisoned", notes(P2632="exile: Elba", complete=("detention",)), "unsure"),
        ("Was exiled", notes(complete=("detention",)), "no"),
        ("Was assassinated", wikipedia("She was assassinated in Rome."), "yes"),
        ("Was assassinated", notes(P1196="murder"), "unsure"),
        ("Was assassinated", notes(P1196="suicide"), "no"),
        ("Has murdered", notes(P1196="murder"), "unsure"),
        ("Has a famous spouse", wikidata(P26=Value(text="Bo", article=True)), "yes"),
        ("Has a famous spouse", notes(marriages="1", complete=("relatives",)), "unsure"),
        ("Has a famous spouse", notes(marriages="0"), "no"),
        ("Never married", wikidata(P106="poet"), "unsure"),
        ("Fought in World War I", notes(P607="World War II"), "unsure"),
        ("Fought in WWII", notes(P607="World War II"), "yes"),
    ],
)
def test_half_of_our_card_needs_proof_of_that_half(card, known, expected):
    assert verdict("fact", card, known) == expected


def test_a_card_that_is_not_understood_shows_the_passages_that_bear_on_it():
    article = wikipedia("She liked cats. She began to knit in 1950.", categories=("British knitters", "Poets"))
    said = judged("fact", "Was fond of knit goods", article)
    assert (said.verdict, said.custom) == ("unsure", True)
    assert "did not understand" in said.why
    assert {(proof.text, proof.stance) for proof in said.evidence} == {
        ("listed under “British knitters”", "context"),
        ("“She began to knit in 1950.”", "context"),
    }


def test_offline_the_passages_are_statements():
    said = judged("fact", "Fought in Spain's civil war", record("wordnet", P607="Spanish Civil War", P106="poet"))
    assert [proof.text for proof in said.evidence] == ["took part in the Spanish Civil War"]


def test_a_failed_look_up_is_never_a_no():
    thin = wikidata(P106="physicist", breadth=12)
    assert verdict("activity", "Chef", thin) == "no"
    assert verdict("activity", "Chef", thin, missing={"statements"}) == "unsure"


def predicates(plan):
    needs = {(need, name) for need in ("labelled", "classed", "placed", "related") for name in getattr(plan, need)}
    return needs | {branch.predicate for branch in plan.branches}


def test_custom_cards_read_nothing_that_is_not_fetched_anyway():
    ours = {card.id: card for deck in ("fact", "country") for card in CATALOG.deck(deck)}
    facts = Facts(ours, Places(ours))
    cards = [facts.card_of(name) for name in further_facts()]
    texts = ("Won the Goethe Prize", "Born in Wales", "French", "Married four times", "Had no children", "Was a baker")
    for card in (*cards, *(CATALOG.read("fact", text) for text in texts)):
        assert predicates(card.plan) <= predicates(CATALOG.plan), card.rules


def test_every_trade_of_the_tree_is_understood():
    assert [word for word in trades().words if not CATALOG.read("activity", word.upper()).understood] == []
