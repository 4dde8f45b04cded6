"""The real look-up on the stand-in's small set, with a clock that a test can move."""

import threading
import time
from contextlib import ExitStack, closing

import pytest

from cache.budget import SharedBudget
from cache.index import PeopleIndex
from cache.packs import write_pack
from cache.store import Store
from tests.standin import StandIn
from verifier.cards import load_catalog
from verifier.lookup import Library, Lookup, Shelf
from verifier.lookup.freshness import PARTS
from verifier.lookup.online import Online
from verifier.people import Person, Profile, bare_title, name_key
from verifier.people.record import Record
from verifier.referee import Referee
from verifier.sources.replies import Limits
from verifier.sources.upstream import Endpoints, Upstream

PATIENT = 60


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
    for thread in threading.enumerate():
        if thread.name == "fetch":
            thread.join(PATIENT)


class Host:
    """One data folder. Each `open` is like another process on it."""

    def __init__(self, standin, folder, stack):
        self.standin, self.folder, self.clock, self._stack = standin, folder, Clock(), stack

    def upstream(self, shelf=None, *, plan=None, per_minute=1000, sparql=(), limits=None):
        standin = self.standin
        urls = ([*sparql, standin.sparql_url], standin.wikidata_api, standin.wikipedia_api)
        endpoints = Endpoints(*urls, "host@example.org", limits or Limits())
        budget = SharedBudget(self.folder, per_minute, self.clock)
        upstream = Upstream(endpoints, budget, shelf or self._shelf(), plan or load_catalog().plan)
        return self._stack.enter_context(closing(upstream))

    def open(self, *, people=(), offline=False, wait=PATIENT, plan=None, **upstream):
        plan, shelf = plan or load_catalog().plan, self._shelf()
        packs = [write_pack(self.folder / "test.jsonl", "test", people)] if people else []
        index = self._stack.enter_context(closing(PeopleIndex(self.folder / "index", packs, shelf.profiles)))
        library = Library(index, shelf, plan)
        online = None if offline else Online(library, self.upstream(shelf, plan=plan, **upstream), retry_pause=0)
        return self._stack.enter_context(closing(Lookup(library, online, wait)))

    def referee(self, **options):
        return Referee(load_catalog(), self.open(**options))

    def _shelf(self):
        return Shelf(self._stack.enter_context(closing(Store(self.folder / "cache"))), self.clock)


def find(lookup, name, effort="usual", needs=PARTS):
    return lookup.by_name(name, effort, lambda *_: needs)


@pytest.fixture
def standin():
    with StandIn() as running:
        yield running


@pytest.fixture
def host(standin, tmp_path, monkeypatch):
    # On a busy machine a healthy request can take long enough to count as stalled.
    monkeypatch.setattr("verifier.sources.gate.STALL_SECONDS", PATIENT)
    monkeypatch.setattr("verifier.lookup.online.LONGEST_WAIT", PATIENT)
    monkeypatch.setattr("verifier.lookup.online.WHEN_SETTLED", PATIENT)
    with ExitStack() as stack:
        yield Host(standin, tmp_path, stack)
    standin.clear()
    fetches_end()
