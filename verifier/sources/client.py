"""How this host calls out: as the client that Wikimedia's robot policy asks for."""

from dataclasses import dataclass
from importlib.metadata import version
from urllib.parse import urlsplit

from verifier.sources.gate import Budget, Gate
from verifier.sources.timings import Timings

MOST_PACED = 300
"""Requests a minute. Wikimedia allows nobody more, so a larger budget is meant for a mirror."""

_WIKIMEDIA = (".wikidata.org", ".wikimedia.org", ".wikipedia.org")


@dataclass(frozen=True)
class Client:
    budget: Budget
    contact: str | None
    timings: Timings

    @property
    def user_agent(self) -> str:
        return f"celebrity-referee/{version('celebrity-referee')}" + (f" ({self.contact})" if self.contact else "")

    def action_gate(self, name: str, url: str) -> Gate:
        is_wikimedia = f".{urlsplit(url).hostname}".rstrip(".").endswith(_WIKIMEDIA)
        return Gate(name, url, self.budget, self.timings, paced=is_wikimedia or self.budget.per_minute <= MOST_PACED)
