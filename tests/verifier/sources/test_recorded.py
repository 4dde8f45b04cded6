"""The parsers on replies that the real services gave."""

import json
from datetime import date

import pytest
import responses

from verifier.cards import load_catalog
from verifier.errors import SourceUnavailableError
from verifier.sources.gate import ThrottledError
from verifier.sources.wikidata.query_service import parse_rows
from verifier.sources.wikidata.records import entity_profile


@pytest.fixture
def recorded(shared):
    def read(name):
        reply = json.loads((shared / "data" / "replies" / f"{name}.json").read_text(encoding="utf-8"))
        return reply.get("status", 200), (reply.get("body_text") or json.dumps(reply["body"])).encode()

    return read


@pytest.fixture
def replaying(recorded, host, standin):
    with responses.RequestsMock(assert_all_requests_are_fired=False) as mock:

        def upstream(name):
            status, body = recorded(name)
            mock.reset()
            for url in (standin.wikidata_api, standin.wikipedia_api):
                mock.get(url, body, status=status)
            return host.upstream()

        yield upstream


def test_a_person(replaying):
    entity = replaying("wbgetentities-person").wikidata.items.people(["Q11857954"])["Q11857954"]
    profile = entity_profile(entity, load_catalog().plan, date(2026, 1, 1))
    assert (profile.person.name, profile.person.born, profile.fictional) == ("Enn Eesmaa", 1946, False)


def test_a_merged_town_is_nobody(replaying):
    entity = replaying("wbgetentities-redirected-id").wikidata.items.people(["Q32063953"])["Q32063953"]
    assert (entity.id, entity.label) == ("Q1040", "Karlsruhe")
    assert entity_profile(entity, load_catalog().plan, date(2026, 1, 1)) is None


def test_what_is_missing_or_ambiguous_is_left_out(replaying):
    assert replaying("wbgetentities-missing-id").wikidata.items.people(["Q21974469"]) == {}
    assert replaying("wikipedia-disambiguation-john-smith").wikipedia.pages.by_titles(["John Smith"]) == {}
    assert replaying("wikipedia-missing-pageid").wikipedia.pages.by_id(1) is None


def test_searches(replaying):
    assert replaying("wikipedia-list-search-empty").wikipedia.pages.search("gobbilygook") == ([], "")
    assert replaying("wikipedia-list-search-suggestion").wikipedia.pages.search("chest set")[1] == "chess set"


def test_pages(replaying):
    pages = replaying("wikipedia-redirect-extract-pageprops").wikipedia.pages.by_titles(["Adams, Douglas"])
    assert pages["Adams, Douglas"].item == "Q42"
    assert "1952 births" in replaying("wikipedia-categories").wikipedia.pages.search("Adams")[0][0].category_names
    assert replaying("wikipedia-extract-plaintext").wikipedia.articles.text("Chess").startswith("Chess is a two-player")


@pytest.mark.parametrize(
    ("name", "error"),
    [
        ("error-429-api", ThrottledError),
        ("error-maxlag", SourceUnavailableError),
        ("error-missing-parameter", SourceUnavailableError),
        ("wbgetentities-invalid-id", SourceUnavailableError),
        ("wbgetentities-no-such-entity", SourceUnavailableError),
    ],
)
def test_errors(replaying, name, error):
    with pytest.raises(error):
        replaying(name).wikidata.items.people(["Q42"])


def test_query_results(recorded):
    assert parse_rows(recorded("sparql-select")[1])[1] == {"item": "http://www.wikidata.org/entity/Q1371619"}
    assert parse_rows(recorded("sparql-select-empty")[1]) == []
    for name in ("error-sparql-timeout-midstream", "error-429-sparql"):
        with pytest.raises(SourceUnavailableError):
            parse_rows(recorded(name)[1])
