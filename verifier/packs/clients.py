"""The two wikis' clients, made patient and given a memory.

Whatever was asked in a batch is answered from memory afterwards. So the look-up's code for one person costs no request.
"""

from collections.abc import Callable, Iterable, Mapping
from copy import copy
from typing import Generic, TypeVar

from verifier.model import Frozen
from verifier.packs.patience import Patience
from verifier.packs.progress import REPLY, Progress
from verifier.sources.entities import Entity
from verifier.sources.gate import Gate
from verifier.sources.upstream import Upstream
from verifier.sources.wikidata import IDS_IN_A_REQUEST, PEOPLE_IN_A_REQUEST, Wikidata
from verifier.sources.wikipedia.pages import LEADS_IN_A_REPLY, Page, Wikipedia

T = TypeVar("T")


class _Reply(Frozen, Generic[T]):
    answer: T | None = None
    """None where upstream said that there is nothing."""


class _Memory:
    def __init__(self, gate: Gate, progress: Progress, patience: Patience) -> None:
        self._gate, self._progress, self._patience = gate, progress, patience

    def answers(
        self, kind: str, shape: type[_Reply[T]], ask: Callable[[list[str]], Mapping[str, T]], size: int, *asked: str
    ) -> dict[str, T]:
        replies = {key: self._progress.read(f"{REPLY}{kind}:{key}", shape) for key in asked}

        def fetch(batch: list[str]) -> None:
            found = ask(batch)
            fresh = {key: shape(answer=found.get(key)) for key in batch}
            self._progress.write({f"{REPLY}{kind}:{key}": reply for key, reply in fresh.items()})
            replies.update(fresh)

        self._patience.in_batches([self._gate], [key for key, reply in replies.items() if not reply], size, fetch)
        return {key: reply.answer for key, reply in replies.items() if reply and reply.answer is not None}


class _Wikipedia(Wikipedia):
    def __init__(self, live: Wikipedia, memory: _Memory) -> None:
        self._live, self._memory = live, memory

    def search(self, text: str) -> tuple[list[Page], str]:
        def ask(_: list[str]) -> dict[str, tuple[list[Page], str]]:
            return {text: self._live.search(text)}

        return self._memory.answers("pages", _Reply[tuple[list[Page], str]], ask, 1, text)[text]

    def by_titles(self, titles: Iterable[str]) -> dict[str, Page]:
        return self._memory.answers("title", _Reply[Page], self._live.by_titles, LEADS_IN_A_REPLY, *titles)

    def by_ids(self, page_ids: Iterable[int]) -> list[Page]:
        # One at a time, since a redirect's target comes under another id. Titles find nearly everybody first.
        def ask(batch: list[str]) -> dict[str, Page]:
            return dict(zip(batch, self._live.by_ids(map(int, batch)), strict=False))

        return list(self._memory.answers("page", _Reply[Page], ask, 1, *map(str, page_ids)).values())


class _Wikidata(Wikidata):
    def __init__(self, live: Wikidata, memory: _Memory) -> None:
        self._live, self._memory = live, memory

    def people(self, ids: Iterable[str]) -> dict[str, Entity]:
        return self._memory.answers("entity", _Reply[Entity], self._live.people, PEOPLE_IN_A_REQUEST, *ids)

    def search(self, text: str) -> dict[str, int]:
        def ask(_: list[str]) -> dict[str, dict[str, int]]:
            return {text: self._live.search(text)}

        return self._memory.answers("items", _Reply[dict[str, int]], ask, 1, text)[text]

    def sitelink_counts(self, ids: Iterable[str]) -> dict[str, int]:
        return self._memory.answers("count", _Reply[int], self._live.sitelink_counts, IDS_IN_A_REQUEST, *ids)


def remembering(live: Upstream, progress: Progress, patience: Patience) -> Upstream:
    upstream = copy(live)
    wikipedia_gate, wikidata_gate, *_ = live.gates
    upstream.wikipedia = _Wikipedia(live.wikipedia, _Memory(wikipedia_gate, progress, patience))
    upstream.wikidata = _Wikidata(live.wikidata, _Memory(wikidata_gate, progress, patience))
    return upstream
