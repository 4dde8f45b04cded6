"""The checks' sender: those that arrive together share their requests."""

import threading
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import TypeVar

from verifier.errors import SourceUnavailableError
from verifier.lookup.pipeline import first_part
from verifier.people import Profile
from verifier.people.record import Part
from verifier.sources.source import Hit, Source
from verifier.sources.timings import Timings

_POLL = 0.25

T = TypeVar("T")


@dataclass
class _Order:
    person: Profile
    hit: Hit | None = None


class SharingSender:
    """One request for a part is under way at a time. Whoever sends the next takes along all who have come meanwhile.

    The gate has logged a failure, and the part stays due.
    """

    def __init__(self, timings: Timings) -> None:
        self._timings = timings
        self._changed = threading.Condition()
        self._waiting: defaultdict[tuple[str, Part], list[_Order]] = defaultdict(list)
        self._sending: Counter[tuple[str, Part]] = Counter()
        self._finding = 0
        """How many threads wait to learn who somebody is."""

    def ask(self, source: Source, request: Callable[[], T]) -> T | None:
        with self._counted(1), suppress(SourceUnavailableError):
            return request()
        return None

    def fetch(self, source: Source, part: Part, people: Sequence[Profile]) -> list[Hit]:
        orders, is_first = [_Order(person) for person in people], part == first_part(source)
        with self._changed:
            self._waiting[source.id, part] += orders
        with self._counted(is_first):
            if is_first and people and any(gate.paced for gate in source.parts[part].gates):
                self._timings.sleep(self._timings.gather)
            while batch := self._next_batch(source, part, orders):
                self._send(source, part, batch)
        return [order.hit or Hit() for order in orders]

    def _next_batch(self, source: Source, part: Part, orders: list[_Order]) -> list[_Order]:
        """Empty once our own orders are served."""
        key, (size, gates) = (source.id, part), source.parts[part]
        give_way_until = time.monotonic() + self._timings.check
        with self._changed:
            while not all(order.hit for order in orders):
                # What takes a request per person would use up the pace that others need to be found at all.
                gives_way = size == 1 and gates[0].paced and self._finding and time.monotonic() < give_way_until
                # Behind a request that hangs, the gate refuses at once.
                is_free = not self._sending[key] or all(gate.is_shut for gate in gates)
                if self._waiting[key] and is_free and not gives_way:
                    batch, self._waiting[key] = self._waiting[key][:size], self._waiting[key][size:]
                    self._sending[key] += 1
                    return batch
                self._changed.wait(_POLL)
        return []

    def _send(self, source: Source, part: Part, batch: list[_Order]) -> None:
        hits = [Hit()] * len(batch)
        try:
            with suppress(SourceUnavailableError):
                hits = source.fetch(part, [order.person for order in batch])
        finally:
            with self._changed:
                for order, hit in zip(batch, hits, strict=True):
                    order.hit = hit
                self._sending[source.id, part] -= 1
                self._changed.notify_all()

    @contextmanager
    def _counted(self, finding: int) -> Iterator[None]:
        with self._changed:
            self._finding += finding
        try:
            yield
        finally:
            with self._changed:
                self._finding -= finding
                self._changed.notify_all()
