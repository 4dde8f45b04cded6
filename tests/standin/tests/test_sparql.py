"""The query service and the RDF behind it."""

import pytest
import requests
from SPARQLWrapper import JSON, POST, SPARQLWrapper

from .. import sparql
from .client import AGENT, PROLOGUE


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        ("wd:Q937 wdt:P106 ?x", {"Q19350898"}),
        ("wd:Q937 p:P106 [ps:P106 ?x; wikibase:rank wikibase:DeprecatedRank]", {"Q170790"}),
        ("wd:Q937 p:P106 [ps:P106 ?x; a wikibase:BestRank]", {"Q19350898"}),
        ("wd:Q937 wdt:P106/wdt:P279+ ?x", {"Q169470", "Q901"}),
        ("wd:Q9312 wdt:P19/wdt:P17/wdt:P297 ?x", {"RU"}),
        ("wd:Q1189 p:P1344/pq:P166 ?x", {"Q15243387"}),
        ("wd:Q1048 wdt:P570 ?x", {"-0043-03-13T00:00:00Z"}),
        ("wd:Q1394 wdt:P569 ?x", {"1870-04-22T00:00:00Z"}),
        ("wd:Q999000001 wdt:P569 ?x", {"1402-01-01T00:00:00Z"}),
        ("wd:Q999000001 p:P569/psv:P569/wikibase:timePrecision ?x", {"9"}),
        ("wd:Q1048 rdfs:label ?l BIND(LANG(?l) AS ?x)", {"mul"}),
        ("?x a wdno:P40; wdt:P31 wd:Q5", {"Q9312"}),
        ("wd:Q9312 wdt:P26 ?x", set()),
        ('?x wdt:P570 ?v FILTER CONTAINS(STR(?v), "/.well-known/genid/")', {"Q41370"}),
        ("[] schema:about wd:Q7245; schema:isPartOf <https://en.wikipedia.org/>; schema:name ?x", {"Mark Twain"}),
        ('?x skos:altLabel "Samuel Clemens"@en; wikibase:sitelinks 200', {"Q7245"}),
        ("wd:Q999000900 owl:sameAs ?x", {"Q7245"}),
        ("?x wikibase:directClaim wdt:P19", {"P19"}),
        ('BIND("SERVICE hint:x" AS ?service) BIND(?service AS ?x) # SERVICE a:b\n', {"SERVICE hint:x"}),
    ],
)
def test_rdf_is_as_wikibase_writes_it(client, pattern, expected):
    assert client.select(pattern) == expected


@pytest.mark.parametrize(
    "query",
    [
        "SELECT * { SERVICE <URL> { ?a ?b ?c } }",
        "SELECT * { ?a wdt:P31 wd:Q5.service<URL>{ ?a ?b ?c } }",
        'PREFIX hint: <urn:hint:> SELECT * { hint:Query hint:optimizer "None" }',
        "PREFIX wd: <http://www.wikidata.org/entity/> ASK {}",
        "ASK { ?a bd:x ?c }",
        "SELECT (SAMPLE(?x) AS ?x) { ?a wdt:P19 ?x } GROUP BY ?a",
        "SELECT * { ?a wdt:P19 ?b LATERAL { ?b wdt:P17 ?c } }",
        "INSERT DATA { wd:Q1 wdt:P31 wd:Q5 }",
        "SELECT {",
    ],
)
def test_refuses_what_is_not_portable(client, query):
    assert client.sparql(query.replace("URL", client.standin.sparql_url)).status_code == 400
    assert client.standin.count == 1


def test_sparqlwrapper_can_post(client):
    wrapper = SPARQLWrapper(client.standin.sparql_url, agent=AGENT, returnFormat=JSON)
    wrapper.setMethod(POST)
    wrapper.setQuery(PROLOGUE + "ASK { wd:Q937 wdt:P31 wd:Q5 }")
    assert wrapper.queryAndConvert()["boolean"] is True


def test_results_are_xml_unless_json_is_asked_for(client):
    reply = requests.get(client.standin.sparql_url, {"query": "ASK {}"}, headers={"User-Agent": AGENT}, timeout=30)
    assert reply.text.startswith("<?xml")


def test_a_long_url_is_refused(client):
    assert client.sparql("ASK {} #" + "x" * 9000).status_code == 414


def test_a_query_over_its_time_is_a_500(client, monkeypatch):
    monkeypatch.setattr(sparql, "TIME_LIMIT", -1)
    reply = client.sparql("SELECT * { ?a ?b ?c }")
    assert reply.status_code == 500
    assert "TimeoutException" in reply.text
