"""Wikidata's Action API: entities, search, and counts of sitelinks."""

from collections.abc import Iterable

from pydantic import Field

from verifier.errors import SourceUnavailableError
from verifier.knowledge.properties import is_property
from verifier.model import Frozen
from verifier.sources.action import ActionApi
from verifier.sources.beings import beings
from verifier.sources.entities import ENGLISH, Entity
from verifier.sources.terms import batches, is_item, search_words
from verifier.sources.wikipedia.pages import QueryReply

HITS = 5
IDS_IN_A_REQUEST = 50
PEOPLE_IN_A_REQUEST = 10  # A famous person takes half a megabyte, and a reply may take 8.

_SITELINK_COUNTS: dict[str, str | int] = {
    "action": "query",
    "formatversion": 2,
    "prop": "pageprops",
    "ppprop": "wb-sitelinks",
}
_IN_ENGLISH = {"languages": "|".join(ENGLISH), "sitefilter": "enwiki"}


class EntitiesReply(Frozen):
    entities: dict[str, Entity] = Field(min_length=1)


class Wikidata:
    """Entities come under the id that was asked for; that of a merged one differs. Missing ones are left out."""

    def __init__(self, api: ActionApi) -> None:
        self._api = api

    def people(self, ids: Iterable[str]) -> dict[str, Entity]:
        """Whole entities, with their names in all languages."""
        return self._entities(ids, PEOPLE_IN_A_REQUEST, {"props": "labels|descriptions|aliases|claims|sitelinks"})

    def things(self, ids: Iterable[str]) -> dict[str, Entity]:
        """Statements, and the English label and article."""
        return self._entities(ids, IDS_IN_A_REQUEST, {"props": "labels|claims|sitelinks", **_IN_ENGLISH})

    def labels(self, ids: Iterable[str]) -> dict[str, Entity]:
        """The English label and article alone."""
        return self._entities(ids, IDS_IN_A_REQUEST, {"props": "labels|sitelinks", **_IN_ENGLISH})

    def search(self, text: str) -> dict[str, int]:
        """The people and characters with these words, in order of rank, each with its count of sitelinks."""
        if not (words := search_words(text)):
            return {}
        kinds = "|".join(f"P31={item}" for item in beings().searched)
        return self._counts({"generator": "search", "gsrsearch": f"{words} haswbstatement:{kinds}", "gsrlimit": HITS})

    def sitelink_counts(self, ids: Iterable[str]) -> dict[str, int]:
        counts: dict[str, int] = {}
        for batch in batches(filter(is_item, ids), IDS_IN_A_REQUEST):
            counts |= self._counts({"titles": "|".join(batch)})
        return counts

    def _counts(self, which: dict[str, str | int]) -> dict[str, int]:
        pages = sorted(self._api.get(QueryReply, _SITELINK_COUNTS | which).query.pages, key=lambda page: page.index)
        counts = {page.title: page.pageprops.get("wb-sitelinks", "")[:6] for page in pages if is_item(page.title)}
        return {item: int(count) if count.isdecimal() else 0 for item, count in counts.items()}

    def _entities(self, ids: Iterable[str], size: int, params: dict[str, str]) -> dict[str, Entity]:
        found = {}
        for batch in batches(filter(_is_entity, ids), size):
            reply = self._api.get(EntitiesReply, {"action": "wbgetentities", "ids": "|".join(batch), **params})
            for asked in batch:
                entity = reply.entities.get(asked)
                if entity is None or not _is_entity(entity.id):
                    raise SourceUnavailableError("The reply lacks an entity that was asked for.")
                if entity.missing is None:
                    found[asked] = entity
        return found


def _is_entity(text: str) -> bool:
    return is_item(text) or (text.startswith("P") and text.isascii() and is_property(text))
