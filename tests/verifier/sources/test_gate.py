from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, suppress

import pytest

from cache.budget import SharedBudget
from tests.upstream import Clock
from verifier.errors import SourceUnavailableError
from verifier.sources.gate import MOST_AT_ONCE, Client, Gate, NotSentError, TooSlowError
from verifier.sources.timings import Timings


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def gate(tmp_path, clock):
    return Gate("Wikidata", "url", SharedBudget(tmp_path, 100, clock), Timings(monotonic=clock))


def is_sent(gate, error=None):
    with suppress(NotSentError):
        with suppress(TooSlowError), gate.request():
            if error:
                raise error
        return True
    return False


def fail(gate):
    with pytest.raises(SourceUnavailableError, match="rubbish"):
        is_sent(gate, SourceUnavailableError("rubbish"))


def test_three_failures_in_a_row_make_a_break_but_two_do_not(gate, clock):
    for _ in range(2):
        fail(gate)
    assert is_sent(gate)
    for _ in range(3):
        fail(gate)
    assert not is_sent(gate)
    clock.now += 2.1
    assert is_sent(gate)


def test_one_time_out_makes_a_break(gate):
    assert is_sent(gate, TooSlowError())
    assert not is_sent(gate)


def test_nothing_more_is_sent_behind_a_request_that_hangs(gate, clock):
    with gate.request():
        clock.now += 3.1
        assert not is_sent(gate)
        assert gate.last_seen.state == "failing"
    assert is_sent(gate)


def test_one_slow_request_among_answered_ones_stops_nothing(gate, clock):
    with gate.request():
        assert is_sent(gate)
        clock.now += 3.1
        assert is_sent(gate)


@pytest.mark.parametrize("hangs", [False, True])
def test_a_fifth_request_waits_for_one_of_four_to_end_unless_they_hang(gate, clock, hangs):
    with ThreadPoolExecutor(1) as pool, ExitStack() as sent:
        for _ in range(MOST_AT_ONCE):
            sent.enter_context(gate.request())
        fifth = pool.submit(is_sent, gate)
        assert not wait([fifth], timeout=0.3).done
        if hangs:
            clock.now += 3.1
        else:
            sent.close()
        assert fifth.result(timeout=60) is not hangs


def asleep(clock, **timings):
    return Timings(monotonic=clock, sleep=lambda seconds: setattr(clock, "now", clock.now + seconds), **timings)


def test_a_patient_gate_waits_for_the_budget(tmp_path, clock):
    budget = SharedBudget(tmp_path, 1, clock)
    assert is_sent(Gate("Wikidata", "url", budget, asleep(clock)))
    assert not is_sent(Gate("Wikidata", "url", budget, asleep(clock)))
    assert is_sent(Gate("Wikidata", "url", budget, asleep(clock, queue=120)))


def test_paced_gates_of_all_processes_send_under_five_a_second_together(tmp_path, clock):
    gates = [Gate(url, url, SharedBudget(tmp_path, 100, clock), asleep(clock), paced=True) for url in "abc"]
    times = [clock.now for gate in gates * 4 if is_sent(gate)]
    assert all(1 < fifth - first < 1.5 for first, fifth in zip(times, times[4:], strict=False))
    assert len(times) == 12


@pytest.mark.parametrize("processes", [1, 2])
def test_a_paced_service_gets_one_request_at_a_time(tmp_path, clock, processes):
    timings = asleep(clock, reply=60)
    gates = [Gate("Wikidata", "url", SharedBudget(tmp_path, 9, clock), timings, paced=True) for _ in range(processes)]
    with ThreadPoolExecutor(1) as pool:
        with gates[0].request():
            second = pool.submit(is_sent, gates[-1])
            assert not wait([second], timeout=0.3).done
        assert second.result(timeout=60)


@pytest.mark.parametrize(
    ("url", "per_minute", "paced"),
    [
        ("http://mirror.test/w/api.php", 300, True),
        ("http://mirror.test/w/api.php", 301, False),
        ("http://notwikipedia.org.test/w/api.php", 301, False),
        ("https://www.wikidata.org/w/api.php", 9999, True),
        ("https://EN.Wikipedia.org.:443/w/api.php", 9999, True),
    ],
)
def test_a_large_budget_lifts_the_pace_for_a_mirror_alone(tmp_path, url, per_minute, paced):
    assert Client(SharedBudget(tmp_path, per_minute), None, Timings()).action_gate("wiki", url).paced is paced
