"""Wikidata's Action API."""

import pytest


def test_entities_by_id(client):
    entities = client.wikidata("wbgetentities", ids="Q937|Q999000900|Q123456789")["entities"]
    assert {s["rank"] for s in entities["Q937"]["claims"]["P106"]} == {"preferred", "normal", "deprecated"}
    assert entities["Q937"]["claims"]["P19"][0]["mainsnak"]["datavalue"]["value"]["id"] == "Q3012"
    assert entities["Q999000900"]["id"] == "Q7245"
    assert entities["Q999000900"]["redirects"] == {"from": "Q999000900", "to": "Q7245"}
    assert entities["Q123456789"] == {"id": "Q123456789", "missing": ""}


@pytest.mark.parametrize(
    ("ids", "code"),
    [
        ("Q937|Q0", "no-such-entity"),
        ("Q937|Q2147483648", "no-such-entity"),
        ("Q937|Einstein", "no-such-entity"),
        ("|".join(f"Q{n}" for n in range(1, 52)), "toomanyvalues"),
        ("", "param-missing"),
    ],
)
def test_a_bad_batch_fails_whole(client, ids, code):
    assert client.wikidata("wbgetentities", ids=ids)["error"]["code"] == code


def test_languages_and_fallback(client):
    def labels(**params):
        return client.wikidata("wbgetentities", ids="Q1048", props="labels", **params)["entities"]["Q1048"]["labels"]

    assert labels(languages="en") == {}
    assert list(labels(languages="en|mul")) == ["mul"]
    assert labels(languages="en", languagefallback=1)["en"]["language"] == "mul"


def test_titles_follow_redirects_only_when_normalised(client):
    ask = {"sites": "enwiki", "titles": "Samuel Clemens", "props": "sitelinks", "sitefilter": "dewiki"}
    assert "missing" in client.wikidata("wbgetentities", **ask)["entities"]["-1"]
    found = client.wikidata("wbgetentities", **ask, normalize=1)["entities"]
    assert found == {"Q7245": {"type": "item", "id": "Q7245", "sitelinks": {}}}


@pytest.mark.parametrize(
    ("text", "ids"),
    [("clinton", ["Q1124", "Q6294", "Q999000111"]), ("julius c", ["Q1048"]), ("osnabru", ["Q2916"]), ("bolt", [])],
)
def test_entity_search_matches_the_start_of_a_name(client, text, ids):
    assert [hit["id"] for hit in client.wikidata("wbsearchentities", search=text, language="en")["search"]] == ids


def test_entity_search_needs_a_language(client):
    assert client.wikidata("wbsearchentities", search="Cher")["error"]["code"] == "missingparam"


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("disney haswbstatement:P31=Q5", ["Q8704"]),
        ("disney haswbstatement:P31=Q5|P31=Q4830453", ["Q7414", "Q8704"]),
        ("disney -haswbstatement:P31=Q5", ["Q7414"]),
        ("haswbstatement:P31=Q5 haswbstatement:P106=Q170790", ["Q937"]),
        ("einstein haswbstatement:P106=Q901", []),
    ],
)
def test_search_by_statement(client, text, ids):
    assert [hit["title"] for hit in client.wikidata("query", list="search", srsearch=text)["query"]["search"]] == ids
