"""An article's whole text, through wikipedia-api."""

import httpx
import wikipediaapi
from pydantic import AliasPath, Field

from verifier.errors import SourceUnavailableError
from verifier.model import Frozen
from verifier.sources.action import ActionApi


class _Extract(Frozen):
    pageid: int = -1
    title: str = ""
    extract: str | None = None
    missing: str | None = None


class _Reply(Frozen):
    pages: dict[str, _Extract] = Field(min_length=1, validation_alias=AliasPath("query", "pages"))


class _Transport(httpx.BaseTransport):
    """Our client sends the requests: the library fixes the host, adds to the User-Agent and misses errors in a 200."""

    def __init__(self, api: ActionApi) -> None:
        self._api = api

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        reply = self._api.get(_Reply, dict(request.url.params))
        if any(page.extract is None and page.missing is None for page in reply.pages.values()):
            raise SourceUnavailableError("The reply lacks the article's text.")
        return httpx.Response(200, json={"query": reply.model_dump(exclude_none=True)})


class Articles:
    def __init__(self, api: ActionApi) -> None:
        self._wiki = wikipediaapi.Wikipedia(api.user_agent, "en", max_retries=0, transport=_Transport(api))

    def text(self, title: str) -> str:
        """Plain text with each heading on a line of its own, marked as in wikitext. Empty if there is no article."""
        page = self._wiki.page(title)
        if not (lead := page.summary):
            return ""
        if not page.sections or lead.startswith("=="):  # Without a lead, the library gives it all as the summary.
            return str(lead)
        return "\n".join([lead, *(_section_text(section) for section in page.sections)])


def _section_text(section: wikipediaapi.WikipediaPageSection) -> str:
    marks = "=" * (section.level + 1)
    lines = [f"{marks} {section.title} {marks}", section.text.strip(), *map(_section_text, section.sections)]
    return "\n".join(filter(None, lines))
