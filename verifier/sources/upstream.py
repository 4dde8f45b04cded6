"""All the clients of one host, behind one budget."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from importlib.metadata import version
from typing import TYPE_CHECKING

from verifier.plan import Plan
from verifier.sources.action import ActionApi
from verifier.sources.crawl import Crawler
from verifier.sources.enrich import Enricher, ItemCache
from verifier.sources.gate import Budget, Gate
from verifier.sources.replies import Limits
from verifier.sources.sparql import QueryService
from verifier.sources.wikidata import Wikidata
from verifier.sources.wikipedia.pages import Wikipedia

if TYPE_CHECKING:
    from verifier.sources.articles import Articles


@dataclass(frozen=True)
class Endpoints:
    sparql: Sequence[str]
    wikidata: str
    wikipedia: str
    contact: str | None = None
    limits: Limits = field(default_factory=Limits)

    @property
    def user_agent(self) -> str:
        return f"celebrity-referee/{version('celebrity-referee')}" + (f" ({self.contact})" if self.contact else "")


class Upstream:
    """`patience` is how many seconds a request may wait for the budget or a `Retry-After`, for unattended jobs."""

    def __init__(self, endpoints: Endpoints, budget: Budget, items: ItemCache, plan: Plan, patience: float = 0) -> None:
        agent, limits = endpoints.user_agent, endpoints.limits
        self.budget, self.plan = budget, plan
        self._wikipedia_api, self._wikidata_api = (
            ActionApi(Gate(name, url, budget, patience), agent, limits, unattended=patience > 0)
            for name, url in (("Wikipedia", endpoints.wikipedia), ("Wikidata", endpoints.wikidata))
        )
        gates = [Gate(f"Query service {n}", url, budget, patience) for n, url in enumerate(endpoints.sparql, 1)]
        self.query_service = QueryService(gates, agent, limits)
        self.wikipedia = Wikipedia(self._wikipedia_api)
        self.wikidata = Wikidata(self._wikidata_api)
        self.enricher = Enricher(self.query_service, Crawler(self.wikidata, budget), items, plan)

    @cached_property
    def articles(self) -> "Articles":
        # httpx is slow to load, and neither a known person nor a pack needs it.
        from verifier.sources.articles import Articles

        return Articles(self._wikipedia_api)

    @property
    def gates(self) -> tuple[Gate, ...]:
        return self._wikipedia_api.gate, self._wikidata_api.gate, *self.query_service.gates

    def close(self) -> None:
        self._wikipedia_api.close()
        self._wikidata_api.close()
