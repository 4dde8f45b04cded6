"""Wikipedia's pages: found by search, title or id, each with its item, lead and categories."""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from verifier.model import Frozen
from verifier.sources.action import ActionApi
from verifier.sources.terms import batches, is_item, search_words

HITS = 10
LEADS_IN_A_REPLY = 20
MOST_CONTINUATIONS = 10

_ABOUT_PAGES: dict[str, str | int] = {
    "action": "query",
    "formatversion": 2,
    "redirects": 1,
    "prop": "pageprops|description|categories|extracts",
    "ppprop": "wikibase_item|disambiguation",
    "clshow": "!hidden",
    "cllimit": "max",
    "exintro": 1,
    "explaintext": 1,
    "exlimit": "max",
}
_POSSIBLE_TITLE = re.compile(r"[^|#<>\[\]{}\x00-\x1f]{1,255}")


class _Category(Frozen):
    title: str


class Page(Frozen):
    pageid: int = 0
    title: str = ""
    missing: bool | str = False
    index: int = 0
    """The rank in a search."""
    redirecttitle: str = ""
    """A redirect to the page that matched the search."""
    description: str = ""
    extract: str = ""
    pageprops: dict[str, str] = Field(default_factory=dict)
    categories: tuple[_Category, ...] = ()
    more_categories: bool = False
    """The reply broke off before this page's last category."""

    @property
    def is_article(self) -> bool:
        return self.pageid > 0 and bool(self.title) and self.missing is False and "disambiguation" not in self.pageprops

    @property
    def item(self) -> str | None:
        item = self.pageprops.get("wikibase_item", "")
        return item if is_item(item) else None

    @property
    def category_names(self) -> tuple[str, ...]:
        return tuple(category.title.removeprefix("Category:") for category in self.categories)


class _Step(Frozen):
    source: str = Field(alias="from")
    to: str


class _SearchInfo(Frozen):
    suggestion: str = ""


def _as_list(pages: object) -> object:
    return list(pages.values()) if isinstance(pages, dict) else pages  # The API's older format keys them by id.


class _Query(Frozen):
    pages: Annotated[tuple[Page, ...], BeforeValidator(_as_list)] = ()
    normalized: tuple[_Step, ...] = ()
    redirects: tuple[_Step, ...] = ()
    searchinfo: _SearchInfo = _SearchInfo()


class QueryReply(Frozen):
    """A reply to `action=query`, from either wiki."""

    query: _Query = _Query()
    more: dict[str, str | int] = Field(default_factory=dict, alias="continue")

    @model_validator(mode="before")
    @classmethod
    def _is_a_reply(cls, data: Any) -> Any:
        # A search without hits may have no `query`, but then it says that it is complete.
        if isinstance(data, dict) and data.keys().isdisjoint({"batchcomplete", "continue"}):
            raise ValueError("neither complete nor continued")
        return data


class _PagesReply(QueryReply):
    @model_validator(mode="after")
    def _has_pages(self) -> Self:
        if not self.query.pages:
            raise ValueError("even a missing page is listed")
        return self


class Wikipedia:
    def __init__(self, api: ActionApi) -> None:
        self._api = api

    def search(self, text: str) -> tuple[list[Page], str]:
        """The articles in order of rank, and the search engine's guess at another spelling, in one request."""
        if not (words := search_words(text)):
            return [], ""
        search: dict[str, str | int] = {
            "generator": "search",
            "gsrsearch": words,
            "gsrnamespace": 0,
            "gsrlimit": HITS,
            "gsrinfo": "totalhits|suggestion",
            "gsrprop": "redirecttitle",
        }
        reply = self._api.get(QueryReply, _ABOUT_PAGES | search)
        pages = sorted(_marked(reply.query.pages, reply.more), key=lambda page: page.index)
        return [page for page in pages if page.is_article], reply.query.searchinfo.suggestion

    def by_titles(self, titles: Iterable[str]) -> dict[str, Page]:
        """The article that each title leads to, if any."""
        found = {}
        for batch in batches(filter(_POSSIBLE_TITLE.fullmatch, titles), LEADS_IN_A_REPLY):
            pages, steps = self._pages({"titles": "|".join(batch)})
            for title in batch:
                target = title
                for _ in steps:
                    target = steps.get(target, target)
                if target in pages:
                    found[title] = pages[target]
        return found

    def by_ids(self, page_ids: Iterable[int]) -> list[Page]:
        asked = ("|".join(map(str, batch)) for batch in batches(page_ids, LEADS_IN_A_REPLY))
        return [page for ids in asked for page in self._pages({"pageids": ids})[0].values()]

    def _pages(self, which: dict[str, str]) -> tuple[dict[str, Page], dict[str, str]]:
        pages: dict[str, Page] = {}
        steps: dict[str, str] = {}
        more: dict[str, str | int] = {}
        for _ in range(MOST_CONTINUATIONS):
            reply = self._api.get(_PagesReply, {**_ABOUT_PAGES, **which, **more})
            steps |= {step.source: step.to for step in (*reply.query.normalized, *reply.query.redirects)}
            for page in reply.query.pages:
                pages[page.title] = _continued(pages[page.title], page) if page.title in pages else page
            if not (more := reply.more):
                break
        return {page.title: page for page in _marked(pages.values(), more) if page.is_article}, steps


def _continued(page: Page, rest: Page) -> Page:
    given = {name: getattr(rest, name) for name in rest.model_fields_set}
    return page.model_copy(update=given | {"categories": page.categories + rest.categories})


def _marked(pages: Iterable[Page], more: Mapping[str, str | int]) -> list[Page]:
    """Categories come in order of page id, so the token tells which pages have all of theirs."""
    if "clcontinue" not in more:
        return list(pages)
    token = re.match(r"\d{1,18}", str(more["clcontinue"]))
    first_cut = int(token[0]) if token else 0
    return [page.model_copy(update={"more_categories": page.pageid >= first_cut}) for page in pages]
