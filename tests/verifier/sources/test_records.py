import re
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter

from verifier.cards import load_catalog
from verifier.plan import Branch, Plan
from verifier.sources.beings import beings
from verifier.sources.details import Wanted
from verifier.sources.entities import Entity, Snak
from verifier.sources.graph import Edge, Graph, Node
from verifier.sources.queries import MOST_ROWS, build_query
from verifier.sources.records import wikidata_record
from verifier.sources.rows import Answer

TODAY = date(2026, 1, 1)
ENTITY = "http://www.wikidata.org/entity/"


def snak(value, **more):
    return {"snaktype": "value", "datavalue": {"type": "any", "value": value}, **more}


def claim(item, rank="normal", **qualifiers):
    return {"mainsnak": snak({"id": item}), "rank": rank, "qualifiers": qualifiers}


def entity(description="", **claims):
    return Entity.model_validate({"id": "Q1", "claims": claims, "descriptions": {"en": {"value": description}}})


def fetched(host, *items):
    upstream = host.upstream()
    return upstream, {
        item: wikidata_record(found, upstream.plan, TODAY) for item, found in upstream.wikidata.people(items).items()
    }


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


@given(st.dictionaries(st.sampled_from(["id", "text", "amount", "time", "precision"]), st.text() | st.integers()))
def test_any_value_is_read_or_left_out(value):
    read = TypeAdapter(Snak).validate_python(snak(value)).read()
    assert read is None or read.item is None or read.item[1:].isdecimal()


def test_all_standing_ranks_count_but_a_birthplace_has_one_truth():
    ranked = [claim("Q2", "preferred", P580=[snak("1900")]), claim("Q3"), claim("Q4", "deprecated")]
    external = [{"mainsnak": snak("123", datatype="external-id")}]
    record = wikidata_record(entity(P26=ranked, P19=ranked, P214=external), load_catalog().plan, TODAY)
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
    assert beings().kind_of(entity(description, P31=list(map(claim, classes)), P21=sex)) == kind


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

    graph = graph_of(A=node(P31="B"), B=node(P31="X", P361="C"), C=node(P361="Y", P279="D"), D=node(P279="B"))
    assert graph.classes("A") == {"B": 1, "C": 2, "D": 3}


def test_one_query_brings_details_and_links_for_several_people(host, standin):
    upstream, records = fetched(host, "Q9312", "Q91", "Q6294", "Q1048")
    whole = {item: record for item, record, _ in upstream.enricher.by_query(records)}
    assert standin.count == 2
    assert all(record.has_whole("statements", "details", "links") for record in whole.values())
    assert [(value.text, value.countries) for value in whole["Q9312"].values("P19")] == [("Königsberg", ("RU",))]
    assert [value.countries for value in whole["Q6294"].values("P19")] == [("US",)]
    assert whole["Q1048"].names["usual"] == ("Julius Caesar",)
    assert [(value.item, value.classes["Q11424"]) for value in whole["Q91"].values("^P453")] == [("Q32433", 1)]
    assert not any(whole["Q9312"].values("^P453"))


def test_a_branch_that_reaches_its_limit_is_cut(host, monkeypatch):
    for module in ("queries", "rows"):
        monkeypatch.setattr(f"verifier.sources.{module}.MOST_LINKS", 0)
    upstream, records = fetched(host, "Q91", "Q999000001")
    assert [record.coverage["links"] for _, record, _ in upstream.enricher.by_query(records)] == ["cut", "whole"]


def test_a_branch_with_more_items_than_are_scanned_is_cut_though_none_of_them_fits(host, monkeypatch):
    plan = Plan(branches=(Branch("^P453", "^pq:P453/^p:P161", frozenset({"Q179700"})),))
    upstream, records = host.upstream(plan=plan), fetched(host, "Q91")[1]
    for most, coverage in ((1, "whole"), (0, "cut")):
        for module in ("queries", "rows"):
            monkeypatch.setattr(f"verifier.sources.{module}.MOST_SCANNED", most)
        [(_, record, _)] = upstream.enricher.by_query(records)
        assert (list(record.values("^P453")), record.coverage["links"]) == ([], coverage)


def test_a_query_is_cut_when_one_of_its_parts_is_full_and_not_when_several_add_up():
    def rows(kind, count):
        return [{"k": kind, "s": f"{ENTITY}Q{n}", "o": f"{ENTITY}Q1"} for n in range(2, count + 2)]

    answer = Answer([{"k": "end"}, *rows("P279 classes", MOST_ROWS - 1), *rows("P279 links", MOST_ROWS - 1)])
    assert (answer.is_cut, answer.graph.classes("Q2")) == (False, {"Q1": 1})
    assert Answer([{"k": "end"}, *rows("P279 links", MOST_ROWS)]).is_cut
    query = build_query(Wanted({"Q1"}, {"Q1"}, {"Q1"}), ["Q2", "Q3"], load_catalog().plan.branches)
    kinds = re.findall(r'BIND\("(.*?)" AS', query)
    assert len(kinds) == len(set(kinds)) > 30


def test_details_are_shared_between_people(host, standin):
    upstream, records = fetched(host, "Q7186", "Q37463")
    list(upstream.enricher.by_query({"Q7186": records["Q7186"]}))
    [(_, pierre, _)] = upstream.enricher.by_query({"Q37463": records["Q37463"]})
    assert "wd:Q169470 " not in standin.log[-1].params["query"]
    assert next(value for value in pierre.values("P106") if value.item == "Q169470").classes["Q901"] == 1


@pytest.mark.parametrize("item", ["Q937", "Q9312", "Q7186", "Q6294", "Q1048", "Q38370"])
def test_entities_give_the_same_details_as_the_query(host, item):
    upstream, records = fetched(host, item)
    *_, crawled = upstream.enricher.by_entities(records[item])
    host.clock.now += 31 * 86_400
    [(_, queried, _)] = upstream.enricher.by_query(records, links=False)
    assert crawled == queried
