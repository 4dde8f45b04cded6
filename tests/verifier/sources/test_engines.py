"""Our SPARQL on Blazegraph and on the stand-in's engine, over the same small sample."""

import os
import shutil

import pytest
import requests

from tests.blazegraph import blazegraph
from tests.fakes import fake_app
from verifier.lookup.search import keyed
from verifier.people import Profile

PEOPLE = ["Q937", "Q9312", "Q91", "Q6294", "Q1048", "Q7186", "Q1189", "Q8704", "Q999000003", "Q999000005"]


def rows(url, query):
    headers = {"User-Agent": "referee-tests/1.0", "Accept": "application/sparql-results+json"}
    reply = requests.post(url, {"query": query}, headers=headers, timeout=120)
    reply.raise_for_status()
    found = reply.json()["results"]["bindings"]
    return {tuple(sorted((name, term["value"].rpartition("/")[2]) for name, term in row.items())) for row in found}


def card_queries(folder):
    decks = fake_app(folder).test_client().get("/cards").json
    return {card["id"]: card["query"] for cards in decks.values() for card in cards}


def test_each_card_has_a_query_that_shows_what_it_reads(standin, tmp_path):
    found = {query: rows(standin.sparql_url, query) for query in set(card_queries(tmp_path).values())}
    reached = {
        card: {dict(row).get("reaches") for row in found[query]} for card, query in card_queries(tmp_path).items()
    }
    assert ("Q901" in reached["scientist"], "DE" in reached["germany"], reached["china"]) == (True, True, {None})
    assert (("property", "name"), ("value", "Albert Einstein")) in found[card_queries(tmp_path)["E"]]


def test_both_engines_give_the_same_records_and_rows(shared, host, standin, tmp_path):
    if not (shutil.which("javac") or os.environ.get("CI")):
        pytest.skip("Blazegraph needs a JDK")
    standin.dump(tmp_path / "sample.nt")
    with blazegraph(shared, tmp_path / "sample.nt", seconds=120) as url:
        records = []
        for sparql in ([], [url]):
            host.clock.now += 31 * 86_400  # So that no details are recalled.
            wikidata = host.upstream(sparql=sparql, reply=120).wikidata
            people = [hit.profile for hit in wikidata.fetch("statements", [Profile(person=keyed(q)) for q in PEOPLE])]
            hits = wikidata.fetch("links", people)
            records.append([hit.profile.records[0].model_dump(exclude={"as_of"}) for hit in hits])
        assert standin.sparql_count == 1
        assert records[0] == records[1]
        queries = card_queries(tmp_path)
        for card in ("scientist", "portrayed", "germany", "E"):
            assert rows(url, queries[card]) == rows(standin.sparql_url, queries[card]), card
