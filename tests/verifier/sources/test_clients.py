import gzip
import json
import re

import pytest
import responses
from hypothesis import given
from hypothesis import strategies as st

from tests.standin.faults import FAULTS
from verifier.errors import SourceUnavailableError
from verifier.people import Person, Profile
from verifier.people.record import Record, Value
from verifier.sources.gate import NotSentError, ThrottledError, TooSlowError
from verifier.sources.replies import LARGEST_REPLY, parse_json, pause_seconds
from verifier.sources.terms import is_item, search_words
from verifier.sources.wikidata.details import Wanted
from verifier.sources.wikidata.queries import build_query

WHOLE = {"statements": "whole"}


def by_query(upstream):
    record = Record(source="wikidata", as_of="2026-01-01", statements={"P26": (Value(item="Q937"),)}, coverage=WHOLE)
    [hit] = upstream.wikidata.fetch(
        "links", [Profile(person=Person(id="Q2", name="", wikidata="Q2"), records=(record,))]
    )
    return next(hit.profile.records[0].values("P26")).text


CALLS = {
    "search": ("wikipedia", lambda upstream: upstream.wikipedia.pages.search("Einstein")[0][0].title),
    "titles": ("wikipedia", lambda upstream: upstream.wikipedia.pages.by_titles(["Einstein"])["Einstein"].title),
    "text": ("wikipedia", lambda upstream: upstream.wikipedia.articles.text("Albert Einstein")[:15]),
    "entities": ("wikidata", lambda upstream: upstream.wikidata.items.people(["Q937"])["Q937"].label),
    "query": ("sparql", by_query),
}
SLOW = ("hang", "trickle")
HARMLESS = ("warnings", "rate-limit", "maxlag")


@pytest.mark.parametrize("call", CALLS)
def test_every_fault_is_an_unavailable_source_and_the_client_recovers(host, standin, call):
    service, ask = CALLS[call]
    for fault in sorted(set(FAULTS) - {*SLOW, *HARMLESS}):
        standin.fail(service, fault, times=1)
        upstream = host.upstream()
        with pytest.raises(SourceUnavailableError):
            ask(upstream)
        host.clock.now += 1001
        assert ask(upstream) == "Albert Einstein", fault


@pytest.mark.parametrize("fault", SLOW)
@pytest.mark.parametrize("call", ["entities", "query"])
def test_the_time_limit_holds_for_the_whole_reply(host, standin, call, fault):
    service, ask = CALLS[call]
    standin.fail(service, fault)
    with pytest.raises(TooSlowError):
        ask(host.upstream(reply=0.5))


@pytest.mark.parametrize("call", ["search", "text", "entities"])
def test_warnings_beside_the_data_do_no_harm(host, standin, call):
    service, ask = CALLS[call]
    standin.fail(service, "warnings")
    assert ask(host.upstream()) == "Albert Einstein"


@pytest.mark.parametrize("call", CALLS)
def test_each_call_is_one_request_with_our_user_agent_alone_that_accepts_gzip(host, standin, call):
    CALLS[call][1](host.upstream())
    [request] = standin.log
    assert re.fullmatch(r"celebrity-referee/[\d.]+ \(host@example\.org\)", request.user_agent)
    assert (request.accept_encoding, "maxlag" in request.params) == ("gzip", False)


def test_retry_after_holds_for_other_processes_and_for_that_service_alone(host, standin):
    standin.fail("sparql", "outage", times=1)
    with pytest.raises(ThrottledError):
        by_query(host.upstream())
    host.clock.now += 999
    with pytest.raises(NotSentError):
        by_query(host.upstream())
    assert standin.count == 1
    assert host.upstream().wikidata.items.people(["Q937"])


def test_the_next_endpoint_answers_when_one_fails(host, standin):
    upstream = host.upstream(sparql=[f"{standin.url}/nowhere"])
    assert CALLS["query"][1](upstream) == "Albert Einstein"
    assert [gate.last_seen.state for gate in upstream.wikidata.gates[1:]] == ["failing", "ok"]


def test_a_bad_id_does_not_fail_the_batch_and_a_merged_one_leads_on(host):
    found = host.upstream().wikidata.items.people(["Q0", "Q2147483648", "x|y", "Q999000900", "Q888888888"])
    assert {asked: entity.id for asked, entity in found.items()} == {"Q999000900": "Q7245"}


def test_titles_follow_redirects_and_skip_disambiguations(host):
    pages = host.upstream().wikipedia.pages.by_titles(["samuel Clemens", "Clinton", "Nobody Here", "Cher|Kant"])
    assert {title: page.item for title, page in pages.items()} == {"samuel Clemens": "Q7245"}


def test_an_article_keeps_its_sections_and_a_missing_one_is_empty(host):
    articles = host.upstream().wikipedia.articles
    assert "\n== Life ==\nEinstein was born" in articles.text("Einstein")
    assert articles.text("Nobody Here") == ""


def category_page(page_id, *names):
    return {"pageid": page_id, "title": f"Page {page_id}", "categories": [{"title": f"Category:{n}"} for n in names]}


@responses.activate
def test_categories_are_read_to_their_last_page(host, standin):
    more = {"clcontinue": "1|B", "continue": "||pageprops"}
    first = category_page(1, "A") | {"extract": "Lead."}
    responses.get(standin.wikipedia_api, json={"continue": more, "query": {"pages": [first]}})
    responses.get(standin.wikipedia_api, json={"batchcomplete": True, "query": {"pages": [category_page(1, "B")]}})
    page = host.upstream().wikipedia.pages.by_titles(["Page 1"])["Page 1"]
    assert (page.category_names, page.extract, page.more_categories) == (("A", "B"), "Lead.", False)
    assert responses.calls[1].request.params["clcontinue"] == "1|B"


@responses.activate
def test_a_search_tells_which_hits_lack_categories(host, standin):
    pages = [category_page(1, "A"), category_page(2, "A"), category_page(3)]
    responses.get(standin.wikipedia_api, json={"continue": {"clcontinue": "2|B"}, "query": {"pages": pages}})
    assert [page.more_categories for page in host.upstream().wikipedia.pages.search("page")[0]] == [False, True, True]


@responses.activate
def test_the_size_limit_holds_after_unpacking(host, standin):
    body = json.dumps({"batchcomplete": True}).encode()
    for padding in (0, LARGEST_REPLY):
        responses.get(standin.wikipedia_api, gzip.compress(body + b" " * padding), headers={"Content-Encoding": "gzip"})
    wikipedia = host.upstream().wikipedia
    assert wikipedia.pages.search("x") == ([], "")
    with pytest.raises(SourceUnavailableError, match="larger"):
        wikipedia.pages.search("x")


@responses.activate
@pytest.mark.parametrize("body", ["{}", "[]", "null", '{"query": {}}', '{"entities": {"Q1": {"id": "Q1"}}}'])
def test_json_that_answers_nothing_is_not_an_empty_answer(host, standin, body):
    responses.get(standin.wikipedia_api, body)
    responses.get(standin.wikidata_api, body)
    for call in ("search", "titles", "text", "entities"):
        with pytest.raises(SourceUnavailableError):
            CALLS[call][1](host.upstream())


@pytest.mark.parametrize("body", [b"[" * 100_000, b'{"a": "\\ud800"}', b"\xff", b'{"a": ' + b"1" * 5000 + b"}"])
def test_json_that_could_not_be_stored_is_refused(body):
    with pytest.raises(SourceUnavailableError):
        parse_json(body)


@pytest.mark.parametrize(
    ("header", "seconds"),
    [("9", 9), (None, 10), ("soon", 10), ("0", 1), ("9" * 400, 86_400), ("Wed, 21 Oct 2015 07:28:00 GMT", 1)],
)
def test_retry_after_is_read_within_bounds(header, seconds):
    assert pause_seconds(header) == seconds


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ('insource:/x/ -Cher OR "Bach"~ *?', "insource x cher or bach"),
        ("Conan O'Brien", "conan o'brien"),
        ("Лев Толстой", "лев толстой"),
        ("?!", ""),
    ],
)
def test_search_text_is_words_alone(typed, sent):
    assert search_words(typed) == sent


@given(st.text())
def test_no_text_becomes_search_syntax_or_an_id(text):
    words = search_words(text)
    assert set(words).isdisjoint('":~*?!|&\\/()-<>#')
    assert {"OR", "AND", "NOT"}.isdisjoint(words.split())
    assert not is_item(f"Q1 {text}")


def test_a_query_takes_nothing_but_ids():
    with pytest.raises(ValueError, match="not an item"):
        build_query(Wanted(set, classes={"Q1 } ?s ?p ?o"}))
