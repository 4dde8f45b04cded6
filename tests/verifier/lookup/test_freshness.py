import json
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from cache.store import Store
from tests.upstream import PATIENT, fetches_end, find, record_of
from verifier.cards import load_catalog
from verifier.lookup.freshness import DAY
from verifier.lookup.hits import Hit
from verifier.lookup.renewal import with_hit
from verifier.lookup.shelf import Dossier, Shelf
from verifier.people.record import Value
from verifier.plan import Branch, Plan

SAMPLE = Path(__file__).parents[2] / "formats" / "cache-1.json"


def requests_for(lookup, standin, name, effort="usual"):
    standin.reset()
    find(lookup, name, effort)
    fetches_end()
    return [request.service for request in standin.log]


def test_the_living_are_asked_after_daily_and_the_dead_monthly(host, standin, monkeypatch):
    monkeypatch.setattr("verifier.lookup.online.FOR_A_SIGN_OF_LIFE", PATIENT)
    lookup = host.open()
    before = record_of(find(lookup, "Meryl Streep").profile, "wikidata")
    find(lookup, "Albert Einstein")
    host.clock.now += 1.1 * DAY
    assert requests_for(lookup, standin, "Albert Einstein") == []
    assert requests_for(lookup, standin, "Meryl Streep") == ["wikidata"]
    after = record_of(find(lookup, "Meryl Streep").profile, "wikidata")
    assert after == before.model_copy(update={"as_of": date.fromtimestamp(host.clock.now)})
    host.clock.now += 30 * DAY
    assert set(requests_for(lookup, standin, "Albert Einstein")) == {"wikidata", "wikipedia", "sparql"}
    fetches_end()
    assert requests_for(lookup, standin, "Albert Einstein") == []


def test_asking_again_fetches_afresh_and_a_failure_loses_nothing(host, standin):
    lookup = host.open()
    before = find(lookup, "Albert Einstein").profile
    assert len(requests_for(lookup, standin, "Albert Einstein", "again")) == 4
    standin.fail("all", "html")
    finding = find(lookup, "Albert Einstein", "again")
    assert finding.profile is before
    assert not finding.missing


def test_a_new_value_leaves_the_old_details_and_makes_the_details_due(host):
    lookup = host.open()
    profile = find(lookup, "Meryl Streep").profile
    old = record_of(profile, "wikidata")
    bare = {"P106": tuple(Value(item=value.item) for value in old.values("P106")), "P20": (Value(item="Q64"),)}
    new = old.model_copy(update={"statements": bare, "coverage": {"statements": "whole"}})
    hit = Hit(profile.model_copy(update={"records": (new,)}), frozenset({"statements"}))
    dossier = with_hit(lookup.library.known(profile.person.id).dossier, hit, host.clock.now)
    renewed = record_of(dossier.profile, "wikidata")
    assert [value.classes for value in renewed.values("P106")] == [value.classes for value in old.values("P106")]
    assert renewed.coverage == {"statements": "whole", "details": "cut", "links": "whole"}
    assert "details" not in dossier.fetched


@pytest.mark.parametrize(
    ("more", "cut"),
    [
        (Plan(labelled=frozenset({"P21"})), {"statements", "details"}),
        (Plan(classed=frozenset({"P19"})), {"details"}),
        (Plan(branches=(Branch("^P57", "^wdt:P57", frozenset()),)), {"links"}),
        (Plan(branches=(Branch("^P138", "^wdt:P138", frozenset({"Q5"})),)), set()),
    ],
)
def test_a_record_from_a_narrower_plan_is_not_whole_until_fetched_again(host, more, cut):
    def cut_parts(lookup):
        coverage = record_of(find(lookup, "Albert Einstein").profile, "wikidata").coverage
        return {part for part, got in coverage.items() if got != "whole"}

    plan = load_catalog().plan
    assert cut_parts(host.open()) == set()
    wider = replace(plan | more, branches=(*plan.branches, *more.branches))
    assert cut_parts(host.open(plan=wider, offline=True)) == cut
    assert cut_parts(host.open(plan=wider)) == set()


def test_a_packs_fetched_records_count_as_known(host, standin, tmp_path):
    profile = find(host.open(), "Albert Einstein").profile
    host.folder = tmp_path / "other"
    host.folder.mkdir()
    assert requests_for(host.open(people=[profile]), standin, "Albert Einstein") == []


def test_the_stored_sample_of_format_1_opens(tmp_path):
    store = Store(tmp_path)
    store.put({key: json.dumps(value) for key, value in json.loads(SAMPLE.read_text(encoding="utf-8")).items()})
    shelf = Shelf(store, clock=lambda: 1_800_000_000)
    dossier = shelf.dossier(shelf.searched("Testwright").person)
    assert [value.countries for value in record_of(dossier.profile, "wikidata").values("P19")] == [("DE",)]
    assert list(shelf.profiles()) == [dossier.profile]
    assert shelf.recall("Q64").label == "Berlin"


def test_an_entry_that_cannot_be_read_is_absent(host, tmp_path):
    store = Store(tmp_path / "shelf")
    shelf = Shelf(store)
    shelf.save(Dossier(profile=find(host.open(), "Albert Einstein").profile))
    assert shelf.dossier("Q937")
    store.put({"person:p736": '{"profile": 3'})
    assert (shelf.dossier("Q937"), list(shelf.profiles())) == (None, [])
