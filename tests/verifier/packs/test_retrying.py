from types import SimpleNamespace

import pytest

from verifier.errors import SourceUnavailableError
from verifier.packs.retrying import LONGEST_WAIT, GaveUpError, RetryingSender
from verifier.sources.gate import Sighting, ThrottledError
from verifier.sources.source import Hit, Supply
from verifier.sources.timings import Timings


class Service:
    def __init__(self, fault):
        self.gates, self.fault = [SimpleNamespace(name="Wikidata", last_seen=Sighting(name="Wikidata"))], fault
        self.asked, self.told, self.slept = [], [], []

    def fetch(self, _, batch):
        self.asked.append(batch)
        if error := self.fault(batch, len(self.asked)):
            raise error
        return [Hit(answered=frozenset({"links"}))] * len(batch)

    def probe(self, _):
        self.fetch("links", [])

    def run(self, things, size):
        self.parts = {"links": Supply(size, self.gates)}
        hits = RetryingSender(self.told.append, Timings(sleep=self.slept.append)).fetch(self, "links", things)
        return [bool(hit.answered) for hit in hits]


def test_a_pause_is_waited_out_and_the_batch_stays_whole():
    service = Service(lambda _, count: count <= 6 and ThrottledError("429", 200))
    service.run([1, 2], 2)
    assert service.slept == [200] * 6
    assert service.asked == [[1, 2]] * 7
    assert "Waiting 200 s" in service.told[0]


def test_pauses_without_end_stop_the_build():
    service = Service(lambda *_: ThrottledError("429", 1000))
    with pytest.raises(GaveUpError, match="over an hour"):
        service.run([1], 1)
    assert 0 < sum(service.slept) <= LONGEST_WAIT


def test_one_endpoints_refusal_is_borne_while_another_pauses():
    service = Service(lambda _, count: count <= 10 and SourceUnavailableError("HTTP 403"))
    service.gates[0].last_seen = Sighting(name="Wikidata", state="throttled")
    service.run([1], 1)
    assert len(service.asked) == 11


def test_a_batch_that_is_too_large_is_halved():
    service = Service(lambda batch, _: len(batch) > 2 and SourceUnavailableError("too large"))
    service.run([1, 2, 3, 4], 4)
    assert service.asked[2:] == [[1, 2], [3, 4]]


def test_only_what_fails_alone_is_left_out():
    service = Service(lambda batch, _: 2 in batch and SourceUnavailableError("too slow"))
    assert service.run([1, 2, 3], 3) == [True, False, True]


def test_a_service_that_is_down_is_given_up_with_the_cause():
    service = Service(lambda *_: SourceUnavailableError("HTTP 502."))
    with pytest.raises(GaveUpError, match=r"Wikidata failed 5 times in a row\. HTTP 502"):
        service.run(range(100), 20)
    assert len(service.asked) == 5
