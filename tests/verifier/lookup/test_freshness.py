import json
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from cache.store import Store
from tests.upstream import PATIENT, fetches_end, find, record_of
from verifier.cards import load_catalog
from verifier.lookup.dossier import DAY, Dossier
from verifier.lookup.store import LookupStore
from verifier.people.record import Value
from verifier.plan import Branch, Plan
from verifier.referee import Referee
from verifier.sources.timings import Timings

FORMATS = Path(__file__).parents[2] / "formats"


def requests_for(lookup, standin, name, effort="usual"):
    standin.reset()
    find(lookup, name, effort)
    fetches_end()
    return [request.service for request in standin.log]


def test_the_living_are_asked_after_daily_and_the_dead_monthly(host, standin):
    lookup = host.open(sign_of_life=PATIENT)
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
    news = Dossier(profile=profile.model_copy(update={"records": (new,)}))
    dossier = lookup.people.dossier(profile.person.id).updated(news)
    renewed = record_of(dossier.profile, "wikidata")
    assert [value.classes for value in renewed.values("P106")] == [value.classes for value in old.values("P106")]
    assert renewed.coverage == {"statements": "whole", "details": "cut", "links": "whole"}
    assert dossier.unanswered == {"details"}


@pytest.mark.parametrize(
    ("more", "cut"),
    [
        (Plan(labelled=frozenset({"P99999"})), {"statements", "details"}),
        (Plan(classed=frozenset({"P19"})), {"details"}),
        (Plan(branches=(Branch("^P99999", "^wdt:P99999", frozenset()),)), {"links"}),
        (Plan(branches=(Branch("^P138", "^wdt:P138", frozenset({"Q5"})),)), set()),
    ],
)
def test_a_record_from_a_narrower_plan_is_fetched_again(host, more, cut):
    def unasked(lookup):
        record = record_of(find(lookup, "Albert Einstein").profile, "wikidata")
        assert record.has_whole("statements", "details", "links")
        return wider.unasked(record)

    plan = load_catalog().plan
    wider = replace(plan | more, branches=(*plan.branches, *more.branches))
    assert unasked(host.open()) == unasked(host.open(plan=wider, offline=True)) == cut
    assert unasked(host.open(plan=wider)) == set()


def test_an_old_record_still_gives_a_no_on_the_cards_that_it_was_fetched_for(host):
    catalog, cards = load_catalog(), [{"activity": "athlete"}, {"fact": "nobel"}]
    narrow = replace(catalog.plan, labelled=catalog.plan.labelled - {"P166"}, classed=catalog.plan.classed - {"P166"})
    find(host.open(plan=narrow), "Albert Einstein")
    offline = Referee(catalog, host.open(offline=True))
    assert offline.check("Albert Einstein", cards[0]).verdict == "no"
    assert offline.check("Albert Einstein", cards[1]).verdict != "no"


def test_a_packs_fetched_records_count_as_known(host, standin, tmp_path):
    profile = find(host.open(), "Albert Einstein").profile
    host.folder = tmp_path / "other"
    host.folder.mkdir()
    assert requests_for(host.open(people=[profile]), standin, "Albert Einstein") == []


@pytest.mark.parametrize("sample", ["cache-1.json", "cache-1-by-source.json"])
def test_the_stored_samples_open(tmp_path, sample):
    texts = Store(tmp_path)
    texts.put({key: json.dumps(value) for key, value in json.loads((FORMATS / sample).read_text("utf-8")).items()})
    store = LookupStore(texts, Timings(clock=lambda: 1_800_000_000))
    dossier = store.dossier(store.outcome("Testwright").person)
    assert [value.countries for value in record_of(dossier.profile, "wikidata").values("P19")] == [("DE",)]
    assert dossier.answered == {"wikidata": {"statements": 1_800_000_000, "details": 1_800_000_000}}
    assert (list(store.profiles()), store.count()) == ([dossier.profile], 1)
    assert store.details("Q64").label == "Berlin"


def test_an_entry_that_cannot_be_read_is_absent(host):
    find(host.open(), "Albert Einstein")
    store = host.store()
    assert store.dossier("Q937")
    store.texts.put({"person:p736": '{"profile": 3'})
    assert (store.dossier("Q937"), list(store.profiles())) == (None, [])
