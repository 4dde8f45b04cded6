import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.upstream import PATIENT, fetches_end, find, packed, record_of
from verifier.lookup.dossier import DAY, Dossier
from verifier.lookup.jobs import MOST_WAITING
from verifier.people.record import PARTS

EINSTEIN = packed("p736", "Albert Einstein", 1879)
CARDS = {"activity": "scientist", "fact": "nobel", "country": "germany"}


def verdicts(check):
    return {card.verdict for card in check.cards.values()}


@pytest.mark.parametrize("fault", ["429", "html", "wrong-shape", "cut-off", "api-error", "drop"])
@pytest.mark.parametrize("service", ["all", "wikipedia", "wikidata", "sparql"])
def test_a_fault_gives_no_false_no_and_nothing_bad_is_cached(host, standin, service, fault):
    standin.fail(service, fault)
    check = host.referee().check("Albert Einstein", CARDS)
    assert check.reason in ("fits", "source_unavailable")
    fetches_end()
    standin.clear()
    host.clock.now += 60
    finding = find(host.open(), "Albert Einstein")
    assert not finding.missing
    assert record_of(finding.profile, "wikidata").has_whole("statements", "details", "links")
    assert record_of(finding.profile, "wikipedia").has_whole("categories", "text")
    assert host.referee(offline=True).check("Albert Einstein", CARDS).reason == "fits"


def test_while_the_query_service_is_out_wikidata_still_settles_work_awards_and_birthplace(host, standin):
    standin.fail("sparql", "outage")
    referee = host.referee()
    check = referee.check("Albert Einstein", CARDS)
    assert verdicts(check) == {"yes"}
    assert all("wikidata" in {proof.source for proof in card.evidence} for card in check.cards.values())
    fetches_end()
    assert standin.sparql_count == 1
    standin.reset()
    assert find(host.open(), "Albert Einstein").missing == {"links"}
    assert find(host.open(offline=True), "Albert Einstein").missing == {"links"}
    assert standin.count == 0


def test_a_failed_search_falls_back_on_the_pack_and_is_not_nobody(host, standin):
    standin.fail("all", "503")
    lookup = host.open(people=[EINSTEIN])
    finding = find(lookup, "Albert Einstien")
    assert (finding.profile.person.id, finding.missing) == ("p736", PARTS)
    assert find(lookup, "Mark Twain").search_failed


@pytest.mark.parametrize(("fault", "per_minute"), [("503", 100), ("warnings", 1)])
@pytest.mark.parametrize(
    ("typed", "known"),
    [("Audie Murphy", "Eddie Murphy"), ("Ryan Adams", "Bryan Adams")],
)
def test_a_failed_search_gives_no_verdict_on_a_look_alike(host, standin, fault, per_minute, typed, known):
    standin.fail("all", fault)
    people = [packed("p1", known, 1961), packed("p2", "Ryan Gosling", 1980), packed("p3", "Audie Norris", 1960)]
    check = host.referee(people=people, per_minute=per_minute).check(typed, {"activity": "military"})
    assert (check.verdict, check.reason, check.person) == ("unsure", "source_unavailable", None)
    assert "Wikimedia" in check.message
    assert {each.name for each in check.candidates} <= {known}


def test_the_fetch_goes_on_behind_the_reply(host, standin):
    standin.fail("wikipedia", "trickle")
    assert find(host.open(check=0.05), "Albert Einstein").search_failed
    standin.clear()
    fetches_end()
    standin.reset()
    assert not find(host.open(), "Albert Einstein").missing
    assert standin.count == 0


def test_parts_arrive_while_another_service_hangs(host, standin):
    standin.fail("sparql", "hang")
    assert find(host.open(settled=0), "Albert Einstein", needs={"text"}).missing == {"details", "links"}


def test_stale_records_serve_when_all_fails_and_nobody_waits_for_them(host, standin):
    before = find(host.open(), "Albert Einstein").profile
    host.clock.now += 31 * DAY
    standin.fail("all", "hang")
    lookup = host.open()
    finding = find(lookup, "Albert Einstein")
    assert (finding.profile, finding.missing) == (before, set())
    assert any(thread.name == "fetch" for thread in threading.enumerate())
    standin.fail("all", "html")
    standin.clear()
    lookup.background.close()
    assert find(host.open(offline=True), "Albert Einstein").profile == before


def test_many_threads_and_two_processes_share_one_fetch(host, standin):
    lookups = [host.open(), host.open()] * 4
    with ThreadPoolExecutor(len(lookups)) as pool:
        findings = list(pool.map(lambda lookup: find(lookup, "Albert Einstein"), lookups))
    assert {(finding.profile.person.id, finding.missing) for finding in findings} == {("p736", frozenset())}
    assert standin.count == 4


def test_only_so_many_threads_wait_and_known_people_do_not(host, standin):
    lookup = host.open()
    known = find(lookup, "Albert Einstein").profile
    standin.fail("all", "hang")
    replied = threading.Semaphore(0)
    with ThreadPoolExecutor(MOST_WAITING + 3) as pool:
        futures = [pool.submit(find, lookup, "Mark Twain") for _ in range(MOST_WAITING + 3)]
        for future in futures:
            future.add_done_callback(lambda _: replied.release())
        assert all(replied.acquire(timeout=PATIENT) for _ in range(3))
        assert find(lookup, "Albert Einstein").profile is known
        assert sum(not future.done() for future in futures) == MOST_WAITING
        standin.clear()


@pytest.mark.parametrize(("needs", "missing"), [({"text"}, {"details", "links"}), ({"details"}, {"text"})])
def test_a_small_budget_goes_to_what_the_cards_need(host, standin, needs, missing):
    lookup = host.open(per_minute=3)
    find(lookup, "Albert Einstein", needs=needs)
    fetches_end()
    assert find(lookup, "Albert Einstein").missing == missing
    assert standin.count == 3


def test_a_small_budget_is_not_used_up_on_cards_that_the_pack_has_settled(host, standin):
    lookup = host.open(people=[EINSTEIN, packed("p20408", "Marie Curie", 1867)], per_minute=8)
    assert not find(lookup, "Albert Einstein", needs=()).missing
    assert find(lookup, "Marie Curie", needs=()).missing == PARTS
    assert standin.count == 4
    assert not find(lookup, "Marie Curie").missing


def test_details_that_the_budget_cut_short_are_finished_a_minute_later(host, standin):
    standin.fail("sparql", "outage")
    lookup = host.open(per_minute=8)
    assert find(lookup, "Albert Einstein").missing == {"details", "links"}
    for _ in range(2):
        host.clock.now += 62
        finding = find(lookup, "Albert Einstein")
    assert finding.missing == {"links"}


def test_everybody_in_a_crowd_of_new_names_is_fetched(host, standin):
    names = [
        "Albert Einstein", "Mark Twain", "Marie Curie", "Pierre Curie", "Immanuel Kant", "Julius Caesar",
        "Bill Clinton", "Vladimir Lenin", "Nelson Mandela", "Abraham Lincoln", "Meryl Streep", "Usain Bolt",
    ]  # fmt: skip
    lookup = host.open()
    with ThreadPoolExecutor(len(names)) as pool:
        list(pool.map(lambda name: find(lookup, name), names))
    fetches_end()
    findings = [find(lookup, name, "local") for name in names]
    assert [(each.profile.person.name, each.missing) for each in findings] == [(name, set()) for name in names]


def test_checks_that_arrive_together_share_requests(host, standin):
    names = ["Mark Twain", "Marie Curie", "Immanuel Kant", "Bill Clinton", "Nelson Mandela", "Meryl Streep"]
    lookup = host.open(per_minute=150)
    standin.fail("wikipedia", "trickle", times=1)
    with ThreadPoolExecutor(len(names)) as pool:
        findings = pool.map(lambda name: find(lookup, name), names)
        while lookup.background._pipeline.sender._finding < len(names):
            time.sleep(0.01)
        standin.clear()
        assert [each.profile.person.name for each in findings] == names
    assert sum("exintro" in request.params for request in standin.log) <= 2


@pytest.mark.parametrize(
    ("fault", "per_minute", "cause"),
    [("drop", 8, "cannot be reached"), ("429", 8, "asks for a pause"), ("warnings", 1, "are used up")],
)
def test_a_name_that_could_not_be_looked_up_says_why(host, standin, fault, per_minute, cause):
    standin.fail("wikipedia", fault)
    standin.fail("wikidata", fault)
    assert cause in host.referee(per_minute=per_minute).check("Zork Blimp", CARDS).message


def test_a_search_that_breaks_off_among_the_categories_keeps_those_that_are_known(host):
    lookup = host.open()
    known = lookup.people.dossier(find(lookup, "Albert Einstein").profile.person.id)
    before = record_of(known.profile, "wikipedia")

    def categories_after(coverage):
        record = before.model_copy(update={"categories": ("Pacifists",), "coverage": {"categories": coverage}})
        news = Dossier(profile=known.profile.model_copy(update={"records": (record,)}))
        after = record_of(known.updated(news).profile, "wikipedia")
        assert after.has_whole("categories", "text")
        return after.categories

    assert categories_after("cut") == before.categories != categories_after("whole")


def test_a_corrupt_cache_is_rebuilt(host):
    lookup = host.open()
    find(lookup, "Albert Einstein")
    lookup.background.close()
    for file in (host.folder / "cache").glob("cache.db*"):
        file.unlink()
    (host.folder / "cache" / "cache.db").write_bytes(b"rubbish" * 1000)
    assert verdicts(host.referee().check("Albert Einstein", CARDS)) == {"yes"}
    assert verdicts(host.referee(offline=True).check("Albert Einstein", CARDS)) == {"yes"}
