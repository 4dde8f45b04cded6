"""Wikidata's Action API: entities, search, and counts of sitelinks."""

from collections.abc import Iterable

from pydantic import Field

from verifier.errors import SourceUnavailableError
from verifier.knowledge.properties import is_property
from verifier.model import Frozen
from verifier.sources.action import ActionApi, Params, QueryReply
from verifier.sources.terms import batches, is_item, search_words, written_in
from verifier.sources.wikidata.entities import Entity, label_languages
from verifier.sources.wikidata.person_classes import person_classes

HITS = 5
IDS_IN_A_REQUEST = 50
PEOPLE_IN_A_REQUEST = 10  # A famous person takes half a megabyte, and a reply may take 8.

_SITELINK_COUNTS: Params = {"action": "query", "formatversion": 2, "prop": "pageprops", "ppprop": "wb-sitelinks"}


class EntitiesReply(Frozen):
    entities: dict[str, Entity] = Field(min_length=1)


class Items:
    """Entities come under the id that was asked for; that of a merged one differs. Missing ones are left out."""

    def __init__(self, api: ActionApi) -> None:
        self._api = api
        self._ours = {"languages": "|".join(label_languages()), "sitefilter": "enwiki"}

    def people(self, ids: Iterable[str]) -> dict[str, Entity]:
        """Whole entities, with their names in all languages."""
        return self._entities(ids, PEOPLE_IN_A_REQUEST, {"props": "labels|descriptions|aliases|claims|sitelinks"})

    def things(self, ids: Iterable[str]) -> dict[str, Entity]:
        """Statements, our languages' labels, and the English article."""
        return self._entities(ids, IDS_IN_A_REQUEST, {"props": "labels|claims|sitelinks", **self._ours})

    def labels(self, ids: Iterable[str]) -> dict[str, Entity]:
        """As `things`, with aliases in place of statements."""
        return self._entities(ids, IDS_IN_A_REQUEST, {"props": "labels|aliases|sitelinks", **self._ours})

    def search(self, text: str) -> dict[str, int]:
        """The people and characters with these words, in order of rank, each with its count of sitelinks."""
        if not (words := search_words(text)):
            return {}
        kinds = "|".join(f"P31={item}" for item in person_classes().searched)
        search: Params = {"generator": "search", "gsrsearch": f"{words} haswbstatement:{kinds}", "gsrlimit": HITS}
        # The user's language picks the labels and aliases that are searched first.
        return self._counts({**search, "uselang": written_in(text)})

    def sitelink_counts(self, ids: Iterable[str]) -> dict[str, int]:
        """For the hits of one search, which fit into a request."""
        return self._counts({"titles": "|".join(list(filter(is_item, ids))[:IDS_IN_A_REQUEST])})

    def _counts(self, which: Params) -> dict[str, int]:
        pages = sorted(self._api.get(QueryReply, {**_SITELINK_COUNTS, **which}).pages, key=lambda page: page.index)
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
