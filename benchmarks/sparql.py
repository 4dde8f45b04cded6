"""Our query on Blazegraph: the whole sample, against a tenth of it that holds the same people."""

import json
import random
import re
import statistics
import tempfile
import time
from collections.abc import Iterable, Iterator
from datetime import date
from pathlib import Path

import requests
from pyoxigraph import NamedNode, RdfFormat, Store, Triple, serialize

from api.settings import Settings
from api.wiring import open_services
from benchmarks import Result
from benchmarks.sample import DATA, SHARED, well_known
from tests.blazegraph import blazegraph
from tests.standin import StandIn
from tests.standin.load.cache import prepare
from verifier.cards import load_catalog
from verifier.sources.timings import Timings
from verifier.sources.wikidata.details import wanted_for
from verifier.sources.wikidata.entities import Entity
from verifier.sources.wikidata.queries import PREFIXES, build_query
from verifier.sources.wikidata.records import entity_record
from verifier.verdicts import DECKS, Verdict

PEOPLE = 60
_HEADERS = {"User-Agent": "referee-bench/1.0", "Accept": "application/sparql-results+json"}
_ITEM = re.compile(r"(?:wd:|/entity/)(Q\d+)\b")
_ABOUT = NamedNode(f"{PREFIXES['schema']}about")

Rows = frozenset[frozenset[tuple[str, str]]]


def run() -> list[Result]:
    if not DATA.is_dir():
        return []
    with StandIn(DATA) as standin, tempfile.TemporaryDirectory() as scratch:
        queries = [_query(standin, item) for item, _ in well_known(PEOPLE)]
        expected = [_ask(standin.sparql_url, query)[0] for query in queries]
        whole, tenth = Path(scratch, "full.nt"), Path(scratch, "tenth.nt")
        standin.dump(whole)
        serialize(_tenth(_ITEM.findall(f"{queries} {expected}")), tenth, RdfFormat.N_TRIPLES)
        with blazegraph(SHARED, whole) as large, blazegraph(SHARED, tenth) as small:
            replies = [(_ask(large, query), _ask(small, query)) for query in queries]
            verdicts = _verdicts(standin, large), _verdicts(standin, standin.sparql_url)
    differing = sum(ours != theirs for ours, theirs in zip(*verdicts, strict=True))
    faults = sum(not rows == big[0] == little[0] for rows, (big, little) in zip(expected, replies, strict=True))
    ratio = statistics.median(big[1] / little[1] for big, little in replies)
    return [
        (f"queries for {PEOPLE} people that fail on Blazegraph, or give other rows", faults, "none", not faults),
        ("people with another verdict on any card than on the stand-in", differing, "none", not differing),
        ("the queries' time with the whole sample, against a tenth", ratio, "at most 2", ratio <= 2),
        (
            "their median time with the whole sample, in s",
            statistics.median(big[1] for big, _ in replies),
            "reported",
            True,
        ),
    ]


def _query(standin: StandIn, item: str) -> str:
    """As for an empty cache."""
    params, plan = {"action": "wbgetentities", "ids": item, "format": "json"}, load_catalog().plan
    entity = Entity.model_validate(
        requests.get(standin.wikidata_api, params, headers=_HEADERS).json()["entities"][item]
    )
    return build_query(wanted_for([entity_record(entity, plan, date.today())], plan), [item], plan.branches)


def _verdicts(standin: StandIn, sparql_url: str) -> list[list[Verdict]]:
    """Of each person on every card, with no pack and no haste."""
    urls = {"sparql_url": sparql_url, "wikidata_api": standin.wikidata_api, "wikipedia_api": standin.wikipedia_api}
    with tempfile.TemporaryDirectory() as folder:
        own = {"data_dir": folder, "offline": False, "starter_pack": False, "upstream_per_minute": 100_000}
        with open_services(Settings.model_validate(urls | own), Timings(check=60, settled=60, stall=60)) as services:
            referee, verdicts = services.referee, []
            cards = [(deck, card) for deck in DECKS for card in referee.catalog.deck(deck)]
            for _, title in well_known(PEOPLE):
                referee.judge(title, effort="again")  # Waits for every part.
                verdicts.append([referee.judge(title, {deck: card}).verdict for deck, card in cards])
            assert any("yes" in some for some in verdicts)
            return verdicts


def _ask(url: str, query: str) -> tuple[Rows | None, float]:
    start = time.perf_counter()
    reply = requests.post(url, {"query": query}, headers=_HEADERS)
    seconds = time.perf_counter() - start
    if not reply.ok:
        return None, seconds
    rows = json.loads(reply.content)["results"]["bindings"]
    return frozenset(
        frozenset((name, _as_read(name, term["value"])) for name, term in row.items()) for row in rows
    ), seconds


def _as_read(name: str, value: str) -> str:
    """The engines differ in how they write dates and marks of direction, and we read neither."""
    return "" if name == "end" else value.strip("\u200e\u200f")


def _tenth(needed: Iterable[str]) -> Iterator[Triple]:
    """All about the needed items, and about so many others by chance that it makes a tenth of the triples."""
    store = Store.read_only(str(prepare(DATA) / "rdf"))
    counted = store.quads_for_pattern(None, NamedNode(f"{PREFIXES['wikibase']}sitelinks"), None)
    others = sorted(item for quad in counted for item in _ITEM.findall(str(quad.subject)))
    random.Random(0).shuffle(others)
    first, left = sorted(set(needed)), len(store) // 10
    for place, item in enumerate(dict.fromkeys([*first, *others])):
        if left <= 0 and place >= len(first):
            return
        entity = NamedNode(PREFIXES["wd"] + item)
        own = list(store.quads_for_pattern(entity, None, None))
        nodes = [
            quad.object for quad in own if isinstance(quad.object, NamedNode) and "/statement/" in quad.object.value
        ]
        articles = [quad.subject for quad in store.quads_for_pattern(None, _ABOUT, entity)]
        own += [quad for node in (*nodes, *articles) for quad in store.quads_for_pattern(node, None, None)]
        left -= len(own)
        yield from (quad.triple for quad in own)
