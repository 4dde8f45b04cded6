"""Wikipedia's pages: found by search, title or id, each with its item, lead and categories."""

import re
from collections.abc import Iterable, Mapping

from verifier.errors import SourceUnavailableError
from verifier.sources.action import ActionApi, Page, QueryReply
from verifier.sources.terms import batches, search_words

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


class Pages:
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
        pages = sorted(_marked(reply.pages, reply.more), key=lambda page: page.index)
        return [page for page in pages if page.is_article], reply.suggestion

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

    def by_id(self, page_id: int) -> Page | None:
        """One at a time, since a redirect's target comes under another id. Titles find nearly everybody first."""
        return next(iter(self._pages({"pageids": str(page_id)})[0].values()), None)

    def _pages(self, which: dict[str, str]) -> tuple[dict[str, Page], dict[str, str]]:
        pages: dict[str, Page] = {}
        steps: dict[str, str] = {}
        more: dict[str, str | int] = {}
        for _ in range(MOST_CONTINUATIONS):
            reply = self._api.get(QueryReply, {**_ABOUT_PAGES, **which, **more})
            if not reply.pages:
                raise SourceUnavailableError("The reply lists no page, though even a missing one has an entry.")
            steps |= {step.source: step.to for step in (*reply.normalized, *reply.redirects)}
            for page in reply.pages:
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
