from types import SimpleNamespace

import pytest

from verifier.errors import SourceUnavailableError
from verifier.packs.patience import LONGEST_WAIT, GaveUpError, Patience
from verifier.sources.gate import Sighting, ThrottledError


class Service:
    def __init__(self, fault):
        self.gates, self.fault = [SimpleNamespace(name="Wikidata", last_seen=Sighting(name="Wikidata"))], fault
        self.asked, self.told, self.slept = [], [], []

    def ask(self, batch):
        self.asked.append(batch)
        if error := self.fault(batch, len(self.asked)):
            raise error

    def run(self, things, size, ask_less=None):
        Patience(self.told.append, self.slept.append).in_batches(self.gates, things, size, self.ask, ask_less)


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


def test_only_what_fails_alone_is_asked_for_less():
    service, less = Service(lambda batch, _: 2 in batch and SourceUnavailableError("too slow")), []
    service.run([1, 2, 3], 3, less.append)
    assert less == [[2]]
    assert service.asked[-1] == [3]


def test_a_service_that_is_down_is_given_up_with_the_cause():
    service = Service(lambda *_: SourceUnavailableError("HTTP 502."))
    with pytest.raises(GaveUpError, match=r"Wikidata failed 5 times in a row\. HTTP 502"):
        service.run(range(100), 20)
    assert len(service.asked) == 5
