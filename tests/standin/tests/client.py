"""Short ways to call a stand-in."""

import requests

from .. import StandIn
from ..load.rdf import PREFIXES

AGENT = "standin-tests/1.0 (tests@example.org)"
PROLOGUE = "".join(f"PREFIX {prefix}: <{iri}>\n" for prefix, iri in PREFIXES.items())


class Client:
    def __init__(self, standin: StandIn) -> None:
        self.standin = standin

    def get(self, url: str, timeout: float = 30, **params: object) -> requests.Response:
        return requests.get(url, {"format": "json", **params}, headers={"User-Agent": AGENT}, timeout=timeout)

    def wikidata(self, action: str, **params: object) -> dict:
        return self.get(self.standin.wikidata_api, action=action, **params).json()

    def wikipedia(self, **params: object) -> dict:
        return self.get(self.standin.wikipedia_api, **{"action": "query", "formatversion": 2, **params}).json()

    def titles(self, text: str) -> list[str]:
        return [hit["title"] for hit in self.wikipedia(list="search", srsearch=text)["query"]["search"]]

    def sparql(self, query: str) -> requests.Response:
        return self.get(self.standin.sparql_url, query=PROLOGUE + query)

    def select(self, pattern: str) -> set[str]:
        """The values of ?x, with entities as bare ids."""
        rows = self.sparql(f"SELECT ?x {{ {pattern} }}").json()["results"]["bindings"]
        return {row["x"]["value"].removeprefix(PREFIXES["wd"]) for row in rows}
