"""The real look-up on the stand-in's small set, with a clock that a test can move."""

import threading
import time
from contextlib import ExitStack, closing
from dataclasses import replace
from types import SimpleNamespace

import pytest

from cache.budget import SharedBudget
from cache.index import PeopleIndex
from cache.packs import write_pack
from cache.store import Store
from tests.standin import StandIn
from verifier.cards import load_catalog
from verifier.lookup.background import Background
from verifier.lookup.finder import Finder
from verifier.lookup.known_people import KnownPeople
from verifier.lookup.store import LookupStore
from verifier.people import Person, Profile, bare_title, name_key
from verifier.people.record import PARTS, Record
from verifier.referee import Referee
from verifier.sources.gate import Client
from verifier.sources.timings import Timings
from verifier.sources.wikidata.source import Wikidata
from verifier.sources.wikipedia.source import Wikipedia

PATIENT = 60
# On a busy machine a healthy request can take long enough to count as stalled.
TIMINGS = Timings(check=PATIENT, settled=PATIENT, stall=PATIENT, retry=0, pace=0, gather=0)


class Clock:
    def __init__(self):
        self.now = time.time()

    def __call__(self):
        return self.now


def packed(person_id, title, born, fame=150):
    """Somebody as Pantheon knows them."""
    name = bare_title(title)
    person = Person(id=person_id, name=name, wikipedia=title, born=born, keys=(name_key(name, born),))
    return Profile(
        person=person, fame=fame, records=(Record(source="pantheon", as_of="2013-05-01", names={"usual": (name,)}),)
    )


def record_of(profile, source):
    return next(record for record in profile.records if record.source == source)


def fetches_end():
    while threads := [thread for thread in threading.enumerate() if thread.name == "fetch" and thread.is_alive()]:
        threads[0].join(PATIENT)
        assert not threads[0].is_alive()


class Host:
    """One data folder. Each `open` is like another process on it."""

    def __init__(self, standin, folder, stack):
        self.standin, self.folder, self.clock, self._stack = standin, folder, Clock(), stack

    def upstream(self, store=None, *, plan=None, per_minute=1000, sparql=(), **timings):
        standin, plan = self.standin, plan or load_catalog().plan
        budget = SharedBudget(self.folder, per_minute, self.clock)
        client = Client(budget, "host@example.org", self._timings(**timings))
        wikipedia = Wikipedia(client, standin.wikipedia_api)
        wikidata = Wikidata(client, standin.wikidata_api, [*sparql, standin.sparql_url], plan, store or self.store())
        for source in (wikipedia, wikidata):
            self._stack.callback(source.close)
        return SimpleNamespace(client=client, wikipedia=wikipedia, wikidata=wikidata, plan=plan)

    def open(self, *, people=(), offline=False, plan=None, per_minute=1000, sparql=(), more=(), **timings):
        plan, store, background = plan or load_catalog().plan, self.store(), None
        packs = [write_pack(self.folder / "test.jsonl", "test", people)] if people else []
        index = self._stack.enter_context(closing(PeopleIndex(self.folder / "index", packs, store.profiles)))
        known = KnownPeople(index, store, plan, self._timings())
        if not offline:
            up = self.upstream(store, plan=plan, per_minute=per_minute, sparql=sparql, **timings)
            background = Background(known, [up.wikipedia, up.wikidata, *more], up.client)
            self._stack.callback(background.close)
        return Finder(known, background, self._timings(**timings))

    def referee(self, **options):
        return Referee(load_catalog(), self.open(**options))

    def store(self):
        return LookupStore(self._stack.enter_context(closing(Store(self.folder / "cache"))), self._timings())

    def _timings(self, **timings):
        return replace(TIMINGS, clock=self.clock, **timings)


def find(lookup, name, effort="usual", needs=PARTS):
    return lookup.by_name(name, effort, lambda *_: needs)


@pytest.fixture
def standin():
    with StandIn() as running:
        yield running


@pytest.fixture
def host(standin, tmp_path):
    with ExitStack() as stack:
        yield Host(standin, tmp_path, stack)
    standin.clear()
    fetches_end()
