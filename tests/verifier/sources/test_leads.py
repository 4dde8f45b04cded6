"""The people and sentences here are made up."""

import gzip
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from verifier.people.dates import year_of
from verifier.sources.wikipedia.leads import read_lead


def shown(lead, predicate):
    values = lead.statements.get(predicate, ())
    return "; ".join("?" * v.borderline + (v.text or v.snak) + (f"~{v.slack}" if v.slack else "") for v in values)


def described(predicate, bracket="1900–1980"):
    return read_lead("Ann Lee", f"Ann Lee ({bracket}) was {predicate}. Her son was a painter.")


@pytest.mark.parametrize(
    ("bracket", "born", "died"),
    [
        ("/liː/; 4 May 1901 – June 5, 1980", "1901-05-04", "1980-06-05"),
        ("7 November\xa0[O.S. 26 October]\xa01879 – 1940", "1879-11-07", "1940"),
        ("c. 254 – 184 BC", "-0254~10", "-0184"),
        ("63 BC – AD 14", "-0063", "0014"),
        ("1342/43 – 15 or 16 May 1400", "1342~1", "1400"),
        ("baptised 17 December 1770 – 1827", "1770", "1827"),
        ("1 May 1901 in Leeds – 2 May 1980 in York", "1901-05-01", "1980-05-02"),
        ("died 3 May 1099", "", "1099-05-03"),
        ("born 4 May 1929", "1929-05-04", ""),
        ("r. 1509–1547", "", ""),
        ("fl. 1400–1450", "", ""),
        ("died c. 806–816", "", ""),
        ("1980–1901", "", ""),
        ("May 25, 13041368", "", ""),
    ],
)
def test_life_dates(bracket, born, died):
    lead = described("a poet", bracket)
    assert (shown(lead, "P569"), shown(lead, "P570")) == (born, died)


@pytest.mark.parametrize(
    ("text", "description", "death"),
    [
        ("Ann Lee (born 4 May 1950) is a poet.", "", "novalue"),
        ("Ann Lee is a poet.", "Irish poet (born 1950)", "novalue"),
        ("Ann Lee was a poet.", "Irish poet (born 1950)", ""),
        ("Ann Lee (born 1450) is a saint.", "", ""),
        ("Ann Lee was a poet.", "Irish poet (1901–1950)", "1950"),
        ("Ann Lee was a politician.", "Prime Minister of Canada (1968–1990)", ""),
        ("Ann Lee was Queen of Sweden from 1604 until her death in 1611.", "", "1611"),
        ("Ann Lee was Queen of Sweden from 1604 until her abdication in 1611.", "", ""),
        ("Ann Lee, daughter of Tom Lee (1700–1750), was a poet.", "", ""),
    ],
)
def test_living_or_dead(text, description, death):
    assert shown(read_lead("Ann Lee", text, description), "P570") == death


@pytest.mark.parametrize(
    ("predicate", "work"),
    [
        ("an American singer, songwriter and film producer", "singer; songwriter; film producer"),
        ("a celebrated jazz pianist who married a sculptor", "jazz pianist"),
        ("a military and political leader", "military leader; political leader"),
        ("Queen of France from 1500 to 1510", "Queen of France"),
        ("a lawyer who served as the 44th president of the United States", "lawyer; president of the United States"),
        ("the president of Acme", "?president of Acme"),
        ("a banker and amateur painter", "banker; ?amateur painter"),
        ("the daughter of a farmer and a teacher", ""),
        ("the wife of Tom Lee, who was King of Spain", ""),
        ("a biographer of poets and painters", "biographer"),
        ("a nun and Doctor of the Church", "nun; Doctor of the Church"),
        ("the architect of the reforms", "?architect"),
        ("a singer known as the Queen of Soul", "singer"),
        ("not a physician", ""),
    ],
)
def test_work(predicate, work):
    assert shown(described(predicate), "P106") == work


@pytest.mark.parametrize(
    ("predicate", "bracket", "citizenship"),
    [
        ("a Scottish poet", "1900–1980", "United Kingdom"),
        ("a Polish-born French poet", "1900–1980", "France"),
        ("an Irish-American poet", "1900–1980", "?Ireland; United States"),
        ("an Italian poet", "1265–1321", "?Italy"),
        ("a Soviet poet", "1900–1980", "?Soviet Union"),
        ("a Latin American poet", "1900–1980", ""),
        ("an English-language poet", "1900–1980", ""),
        ("a Roman Catholic nun", "1900–1980", ""),
        ("a translator of French poets", "1900–1980", ""),
    ],
)
def test_nationality(predicate, bracket, citizenship):
    assert shown(described(predicate, bracket), "P27") == citizenship


@pytest.mark.parametrize(
    ("subject", "names"),
    [
        ('Dame Annabel Mary "Ann" Lee FRS', {"full": ("Annabel Mary Lee",), "nickname": ("Ann",)}),
        ("ANNABEL DE LEE (1900–1980)", {"full": ("Annabel de Lee",)}),
        ("Mary Stone, known by her pen name Ann Lee,", {"full": ("Mary Stone",), "pseudonym": ("Ann Lee",)}),
        ("Mary Stone, known professionally as Ann Lee,", {"full": ("Mary Stone",), "pseudonym": ("Ann Lee",)}),
        ("Ann Mary Lee, known professionally as Ann Lee,", {"full": ("Ann Mary Lee",)}),
        ("Ann Lee (born Anna Levin; 1900–1980)", {"birth": ("Anna Levin",)}),
        ("Ann Lee (born May 4, 1900)", {}),
        ("Ann Lee (born in Leeds)", {}),
        ("Ann Lee (née Stone)", {"birth": ("Ann Stone",)}),
        ("Ann Lee (Russian: А́нна Ли, IPA: [ˈanːə lʲi])", {"foreign": ("Анна Ли",)}),
    ],
)
def test_names(subject, names):
    assert read_lead("Ann Lee (poet)", f"{subject} was a poet.").names == names


@pytest.mark.parametrize("text", ["Lee's father was a painter.", "Tom Stone (1900–1980) was a painter.", ""])
def test_an_opening_about_somebody_else_says_nothing(text):
    assert read_lead("Ann Lee", text).statements == {}


@pytest.mark.parametrize(
    ("title", "rest", "group"),
    [
        ("Lee", "is a German electronic band", True),
        ("Lee and Stone", "was a team of songwriters", True),
        ("Lee", "is a German band leader", False),
        ("Lee VI and I", "was King of Scotland", False),
    ],
)
def test_groups(title, rest, group):
    assert read_lead(title, f"{title} {rest}.").group is group


PIECES = [
    "(",
    ")",
    ",",
    ";",
    '"',
    "–",
    "/",
    "was",
    "is",
    "a",
    "of",
    "and",
    "born",
    "née",
    "1900",
    "0",
    "BC",
    "May",
    "King",
]


@given(st.lists(st.sampled_from([*PIECES, "poet", "Ann", "French"]) | st.text(max_size=4), max_size=25).map(" ".join))
def test_any_text_gives_clean_values(text):
    lead = read_lead("Ann Lee", f"Ann Lee {text}", text)
    assert all(name.strip() for names in lead.names.values() for name in names)
    assert all(value.text or value.snak == "novalue" for values in lead.statements.values() for value in values)


def test_years_in_real_openings_agree_with_wikidata(shared):
    years = {}
    with gzip.open(shared / "data" / "statements.tsv.gz", "rt", encoding="utf-8") as file:
        for subject, predicate, value, _ in (
            line.split("\t") for line in file if "\tP569\t" in line or "\tP570\t" in line
        ):
            years.setdefault((subject, predicate), []).append(int(value.rsplit("-", 2)[0]))
    with gzip.open(shared / "data" / "extracts.jsonl.gz", "rt", encoding="utf-8") as file:
        leads = {row["id"]: read_lead(row["title"], row["text"]) for row in map(json.loads, file)}
    agreed = [
        any(abs(year - year_of(value)) <= value.slack for year in years[item, predicate])
        for item, lead in leads.items()
        for predicate, values in lead.statements.items()
        for value in values
        if (item, predicate) in years and value.text
    ]
    assert len(agreed) > 2000
    assert sum(agreed) / len(agreed) > 0.98
