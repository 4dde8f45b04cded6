from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter

from verifier.cards import load_catalog
from verifier.errors import SourceUnavailableError
from verifier.lookup.search import keyed
from verifier.people import Profile, article_url
from verifier.plan import Branch, Plan
from verifier.sources.wikidata.entities import Entity, Snak
from verifier.sources.wikidata.graph import Edge, Graph, Node
from verifier.sources.wikidata.person_classes import person_classes
from verifier.sources.wikidata.queries import MOST_SUBJECTS
from verifier.sources.wikidata.records import entity_profile, entity_record
from verifier.sources.wikidata.rows import Rows
from verifier.sources.wikipedia.leads import read_lead

TODAY = date(2026, 1, 1)
ENTITY = "http://www.wikidata.org/entity/"


def snak(value, **more):
    return {"snaktype": "value", "datavalue": {"type": "any", "value": value}, **more}


def claim(item, rank="normal", **qualifiers):
    return {"mainsnak": snak({"id": item}), "rank": rank, "qualifiers": qualifiers}


def entity(description="", **claims):
    return Entity.model_validate(
        {
            "id": "Q1",
            "claims": claims,
            "descriptions": {"en": {"value": description}},
            "labels": {"en": {"value": "Ada"}},
        }
    )


def fetched(host, *items, **options):
    wikidata = host.upstream(**options).wikidata
    hits = wikidata.fetch("statements", [Profile(person=keyed(item)) for item in items])
    return wikidata, [hit.profile for hit in hits]


def with_part(wikidata, part, people):
    return [hit.profile.records[0] for hit in wikidata.fetch(part, people)]


@pytest.mark.parametrize(
    ("time", "precision", "text", "slack"),
    [
        ("+1879-03-14", 11, "1879-03-14", 0),
        ("+00000001879-03-14", 10, "1879-03", 0),
        ("+1564-01-01", 9, "1564", 0),
        ("+1564-00-00", 11, "1564", 0),
        ("-0044-03-15", 11, "-0044-03-15", 0),
        ("+1870-00-00", 8, "1875", 5),
        ("+1900-00-00", 7, "1850", 50),
        ("+1901-00-00", 7, "1950", 50),
        ("-0600-00-00", 7, "-0550", 50),
        ("-2000-00-00", 6, "-1500", 500),
        ("-3200000-00-00", 4, "", 0),
    ],
)
def test_a_date_keeps_its_precision(time, precision, text, slack):
    value = TypeAdapter(Snak).validate_python(snak({"time": f"{time}T00:00:00Z", "precision": precision})).read()
    assert (value.text, value.slack) == (text, slack)


def dated(time, precision, **qualifiers):
    when = snak({"time": f"{time}T00:00:00Z", "precision": precision})
    human = entity(P31=[claim("Q5")], P569=[{"mainsnak": when, "qualifiers": qualifiers}])
    return entity_profile(human, load_catalog().plan, TODAY)


CIRCA = [snak({"id": "Q5727902"})]


@pytest.mark.parametrize(
    ("profile", "text", "slack", "born"),
    [
        (dated("+1451-00-00", 9, P1480=CIRCA), "1451", 5, 1451),
        (dated("-0570-00-00", 9, P1480=CIRCA), "-0570", 10, -570),
        (dated("+1799-12-30", 11, P1480=CIRCA), "1799", 1, 1799),
        (dated("+1340-00-00", 9, P1326=[snak({"time": "+1352-00-00T00:00:00Z", "precision": 9})]), "1340", 12, 1340),
        (dated("+1400-00-00", 7, P1480=CIRCA), "1350", 50, None),
        (dated("+1799-12-30", 11), "1799-12-30", 0, 1799),
    ],
)
def test_circa_makes_a_date_rough_and_a_century_is_no_year(profile, text, slack, born):
    [value] = profile.records[0].values("P569")
    assert (value.text, value.slack, profile.person.born) == (text, slack, born)


def test_a_nickname_is_no_pseudonym():
    nicknamed = entity(P1449=[{"mainsnak": snak({"text": "The Sultan of Swing", "language": "en"})}])
    names = entity_record(nicknamed, load_catalog().plan, TODAY).names
    assert (names["nickname"], "pseudonym" in names) == (("The Sultan of Swing",), False)
    for cue in ("known as", "dubbed", "nicknamed", "often called"):
        lead = read_lead("Ada Quill", f'Ada Quill (born 1950), {cue} the "Queen of Swing", is an English singer.')
        assert "pseudonym" not in lead.names


def test_names_keep_their_language_and_kind(host):
    wikidata, [profile] = fetched(host, "Q999000005")
    [record], person = with_part(wikidata, "links", [profile]), profile.person
    assert record.local_names == {
        "ru": {
            "usual": ("Фёкла Пробная", "Фёкла Ивановна Пробная"),
            "alias": ("Феклуша Пробная",),
            "birth": ("Фёкла Ивановна Образцова",),
            "pseudonym": ("Жанна Черновик",),
        },
        "uk": {"usual": ("Текля Пробна",)},
    }
    assert record.local_urls == {"ru": article_url("Пробная, Фёкла Ивановна", "ru")}
    assert [value.local_texts for value in record.values("P106")] == [{"ru": "писатель"}]
    assert (person.name, person.gender, person.work) == ("Фёкла Пробная", "female", ("writer",))
    assert (person.local_names, person.local_descriptions) == ({"ru": "Фёкла Пробная"}, {"ru": "русская писательница"})


@given(st.dictionaries(st.sampled_from(["id", "text", "amount", "time", "precision"]), st.text() | st.integers()))
def test_any_value_is_read_or_left_out(value):
    read = TypeAdapter(Snak).validate_python(snak(value)).read()
    assert read is None or read.item is None or read.item[1:].isdecimal()


def test_all_standing_ranks_count_but_a_birthplace_has_one_truth():
    ranked = [claim("Q2", "preferred", P580=[snak("1900")]), claim("Q3"), claim("Q4", "deprecated")]
    external = [{"mainsnak": snak("123", datatype="external-id")}]
    record = entity_record(entity(P26=ranked, P19=ranked, P214=external), load_catalog().plan, TODAY)
    assert [(value.item, value.qualifiers) for value in record.values("P26")] == [
        ("Q2", {"P580": ("1900",)}),
        ("Q3", {}),
    ]
    assert [value.item for value in record.values("P19")] == ["Q2"]
    assert record.breadth == 2


@pytest.mark.parametrize(
    ("classes", "has_sex", "description", "kind"),
    [
        (["Q5"], True, "character actor", "real"),
        (["Q20643955"], False, "", "real"),
        (["Q22988604", "Q15632617"], True, "", "real"),
        (["Q77"], True, "legendary king of Rome", "real"),
        (["Q15632617"], True, "", "fictional"),
        (["Q77"], True, "fictional hobbit", "fictional"),
        (["Q77"], False, "fictional country", None),
        (["Q77"], True, "racehorse", None),
        (["Q215380"], False, "legendary duo", None),
        ([], False, "", None),
    ],
)
def test_who_is_somebody(classes, has_sex, description, kind):
    sex = [claim("Q6581097")] * has_sex
    assert person_classes().kind_of(entity(description, P31=list(map(claim, classes)), P21=sex)) == kind


FRANCE, GERMANY, PRUSSIA = "Q142", "Q183", "Q38872"


def graph_of(**nodes):
    graph = Graph()
    graph.nodes.update(nodes)
    return graph


def place(*countries, inside=None, **more):
    edges = {"P17": [each if isinstance(each, Edge) else Edge(each) for each in countries]}
    return Node(edges=edges | ({"P131": [Edge(inside)]} if inside else {}), **more)


@pytest.mark.parametrize(
    ("nodes", "countries"),
    [
        ({"A": place(FRANCE, inside="B"), "B": place(FRANCE, code="PF")}, ("PF",)),
        ({"A": place(inside="B"), "B": place(FRANCE, inside="A")}, ("FR",)),
        ({"A": place(Edge(GERMANY, ended=True), FRANCE)}, ("FR",)),
        ({"A": place(Edge(GERMANY, preferred=True), FRANCE)}, ("DE",)),
        ({"A": place(GERMANY, FRANCE)}, ("DE", "FR")),
        ({"A": place(GERMANY, FRANCE, inside=GERMANY)}, ("DE",)),
        ({"A": place(FRANCE, inside=GERMANY)}, ("DE", "FR")),
        ({"A": place(PRUSSIA)}, ()),
        ({"A": place("B"), "B": place(code="SU", dissolved=True)}, ()),
    ],
)
def test_a_place_lies_in_todays_country(nodes, countries):
    assert graph_of(**nodes).countries("A") == countries


def test_only_the_state_itself_is_a_former_state():
    graph = graph_of(A=place(PRUSSIA))
    assert graph.former_state(PRUSSIA).heartland == ("DE",)
    assert graph.former_state("A") is None
    assert graph.former_state(GERMANY) is None


def test_classes_go_by_instance_at_the_first_step_only_and_by_part_at_the_first_two():
    def node(**edges):
        return Node(edges={prop: [Edge(to)] for prop, to in edges.items()})

    graph = graph_of(A=node(P31="B"), B=node(P31="X", P361="C", P279="D"), D=node(P361="Y", P279="E"), E=node(P279="B"))
    assert graph.classes("A") == {"B": 1, "C": 2, "D": 2, "E": 3}


def test_one_query_brings_details_and_links_for_several_people(host, standin):
    wikidata, people = fetched(host, "Q9312", "Q91", "Q6294", "Q1048")
    kant, lincoln, clinton, caesar = records = with_part(wikidata, "links", people)
    assert standin.sparql_count == 1
    assert all(record.has_whole("statements", "details", "links") for record in records)
    assert [(value.text, value.countries) for value in kant.values("P19")] == [("Königsberg", ("RU",))]
    assert [value.countries for value in clinton.values("P19")] == [("US",)]
    assert caesar.names["usual"] == ("Julius Caesar",)
    assert [(value.item, value.classes["Q11424"]) for value in lincoln.values("^P453")] == [("Q32433", 1)]
    assert not any(kant.values("^P453"))
    assert (with_part(wikidata, "links", people), standin.sparql_count) == (records, 2)


def test_a_film_with_the_person_in_its_cast_is_a_borderline_portrayal(host):
    wikidata, people = fetched(host, "Q999000003")
    [record] = with_part(wikidata, "links", people)
    films = {value.text: value.borderline for value in record.values("^P674")}
    assert films == {"Fablemann Drops By": True, "The Fablemann Story": False}


def test_a_branch_that_reaches_its_limit_is_cut(host, monkeypatch):
    monkeypatch.setattr("verifier.sources.wikidata.queries.MOST_LINKS", 0)
    wikidata, people = fetched(host, "Q91", "Q999000001")
    assert [record.coverage["links"] for record in with_part(wikidata, "links", people)] == ["cut", "whole"]


def test_a_branch_with_more_items_than_are_scanned_is_cut_though_none_of_them_fits(host, monkeypatch):
    plan = Plan(branches=(Branch("^P453", "^pq:P453/^p:P161", frozenset({"Q179700"})),))
    wikidata, people = fetched(host, "Q91", plan=plan)
    for most, coverage in ((1, "whole"), (0, "cut")):
        monkeypatch.setattr("verifier.sources.wikidata.queries.MOST_SCANNED", most)
        [record] = with_part(wikidata, "links", people)
        assert (list(record.values("^P453")), record.coverage["links"]) == ([], coverage)


def test_a_query_is_cut_when_one_of_its_branches_is_full_and_not_when_several_add_up():
    def rows(kind, count):
        return [{"k": kind, "s": f"{ENTITY}Q{n}", "o": f"{ENTITY}Q1"} for n in range(2, count + 2)]

    read = Rows([{"k": "end"}, *rows("P279", MOST_SUBJECTS - 1), *rows("P31", MOST_SUBJECTS - 1)])
    assert (read.is_cut, read.graph.classes("Q2")) == (False, {"Q1": 1})
    assert Rows([{"k": "end"}, *rows("P279", MOST_SUBJECTS)]).is_cut


def test_details_are_shared_between_people(host, standin):
    wikidata, [marie, pierre] = fetched(host, "Q7186", "Q37463")
    with_part(wikidata, "links", [marie])
    standin.reset()
    [record] = with_part(wikidata, "links", [pierre])
    assert "wd:Q169470 " not in standin.log[0].params["query"]
    assert next(value for value in record.values("P106") if value.item == "Q169470").classes["Q901"] == 1


@pytest.mark.parametrize("item", ["Q937", "Q9312", "Q7186", "Q6294", "Q1048", "Q38370", "Q999000005"])
def test_entities_give_the_same_details_as_the_query(host, standin, item):
    wikidata, people = fetched(host, item)
    queried = with_part(wikidata, "details", people)
    host.clock.now += 31 * 86_400
    standin.fail("sparql", "500")
    with pytest.raises(SourceUnavailableError):
        wikidata.fetch("links", people)
    crawled = next(hit for _ in range(8) if (hit := wikidata.fetch("details", people)[0]).answered)
    assert list(crawled.profile.records) == queried
