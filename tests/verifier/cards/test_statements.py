import pytest

from tests.verifier.cards.records import judged, notes, verdict, wikidata, wikipedia
from verifier.people.record import Value


def item(text, *classes, **fields):
    return Value(text=text, item="Q9999999", classes=dict.fromkeys(classes, 1), **fields)


@pytest.mark.parametrize(
    ("card", "proof", "near_miss"),
    [
        ("nobel", {"P166": "Nobel Prize in Physics"}, {"P166": "Ig Nobel Prize", "P1411": "Nobel Prize in Physics"}),
        ("show-award", {"P166": item("Best Sound", "Q19020")}, {"P166": "Japan Academy Award"}),
        ("show-award", {"P166": "Academy Honorary Award"}, {"P166": "Emmy Noether Lecture"}),
        ("olympian", {"P1344": "1924 Summer Olympics"}, {"P1344": "13th Chess Olympiad"}),
        ("olympian", {"P1344": item("a final", qualifiers={"P166": ("Q15243387",)})}, {"P1344": item("a final")}),
        ("monuments", {"to_P180": item("Quill", "Q179700")}, {"to_P180": item("Quill", "Q3305213")}),
        ("namesake", {"to_P138": item("quillium", "Q11344")}, {"to_P138": item("Quill", "Q11424")}),
        ("university", {"P69": item("Sorbonne", "Q3918")}, {"P69": "University High School"}),
        ("led-country", {"P39": "Prime Minister of Italy"}, {"P39": item("Governor of Texas", "Q2285706")}),
        ("led-country", {"P39": "King of Prussia"}, {"P39": "Vice President of the United States"}),
        (
            "led-country",
            {"P39": "President of Peru"},
            {"P39": item("President of Peru", qualifiers={"P2868": ("Q4676846",)})},
        ),
        ("noble", {"P166": "Knight Bachelor"}, {"P166": "Knight of the Legion of Honour"}),
        ("famous-relative", {"P22": item("Tom", article=True)}, {"P22": item("Tom"), "P26": item("Al", article=True)}),
        ("remarried", {"P26": ["Tom", "Al"]}, {"P26": "Tom", "P451": "Al"}),
        ("three-children", {"P1971": "3"}, {"P40": ["A", "B", item("C", qualifiers={"P1039": ("Q4346792",)})]}),
        ("violent-death", {"P1196": "homicide"}, {"P1196": "accident", "P509": "drug overdose"}),
        ("violent-death", {"P509": "traffic collision"}, {"P509": "cerebrovascular accident"}),
        ("imprisoned", {"P2632": "Robben Island"}, {"P1399": "gross indecency"}),
    ],
)
def test_each_fact_tells_proof_from_a_near_miss(card, proof, near_miss):
    assert verdict("fact", card, wikidata(**proof)) == "yes"
    assert verdict("fact", card, wikidata(**near_miss)) != "yes"


def test_marrying_one_person_twice_is_two_marriages():
    twice = [item("Tom", qualifiers={"P580": (year,)}) for year in ("1930", "1940")]
    assert verdict("fact", "remarried", wikidata(P26=twice)) == "yes"


def test_a_stated_number_of_children_can_say_no_but_a_short_list_cannot():
    assert verdict("fact", "three-children", wikidata(P1971="2")) == "no"
    assert verdict("fact", "three-children", wikidata(P40=["A", "B"])) == "unsure"


@pytest.mark.parametrize(
    ("card", "trade", "near_miss"),
    [
        ("musician", "jazz pianist", "music critic"),
        ("writer", "science fiction writer", "journalist"),
        ("athlete", "association football player", "association football manager"),
        ("military", "naval officer", "chief executive officer"),
        ("military", "general", "attorney general"),
        ("director", "film producer", "record producer"),
        ("artist", "comics artist", "make-up artist"),
        ("pilot", "cosmonaut", "riverboat pilot"),
        ("inventor", "civil engineer", "audio engineer"),
        ("politician", "ambassador", "goodwill ambassador"),
        ("doctor", "psychiatrist", "doctor of the church"),
    ],
)
def test_each_activity_tells_its_trades_from_a_near_miss(card, trade, near_miss):
    assert verdict("activity", card, wikidata(P106=trade)) == "yes"
    assert verdict("activity", card, wikidata(P106=near_miss)) != "yes"


def test_wikidatas_tree_decides_only_for_trades_that_ours_lacks():
    assert verdict("activity", "scientist", wikidata(P106=item("bryologist", "Q864503"))) == "yes"
    assert verdict("activity", "writer", wikidata(P106=item("journalist", "Q36180"))) == "unsure"


def test_a_category_names_a_trade_only_as_the_persons_own():
    assert verdict("activity", "monarch", wikipedia(categories=("Kings of France",))) == "yes"
    assert verdict("activity", "monarch", wikipedia(categories=("Mistresses of French kings",))) == "unsure"


@pytest.mark.parametrize(
    ("card", "note", "english", "russian"),
    [
        ("imprisoned", {"P2632": "prison: Omsk"}, "Was in prison (Omsk).", "Сидел в тюрьме."),
        (
            "imprisoned",
            {"P2632": "galleys: Toulon"},
            "Was held or exiled (galleys: Toulon).",
            "Был в заключении или в изгнании.",
        ),
        ("namesake", {"to_P138": "a street"}, "Gave the name to a street.", "Его именем что-то названо."),
    ],
)
def test_a_notes_free_text_is_said_in_english_and_in_short_in_russian(card, note, english, russian):
    assert [judged("fact", card, notes(**note), language=code).why for code in ("en", "ru")] == [english, russian]
