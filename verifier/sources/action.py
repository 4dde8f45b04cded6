"""The Action API of a wiki, through requests, and the shape of its replies to `action=query`."""

import re
import threading
import time
from collections.abc import Mapping
from typing import Annotated, Any

import requests
import urllib3
from pydantic import AliasPath, BeforeValidator, Field, model_validator

from verifier.errors import SourceUnavailableError
from verifier.model import Frozen
from verifier.sources.gate import Client, ThrottledError
from verifier.sources.replies import Shape, connection_error, parse_json, pause_seconds, read_body, refusal, shaped
from verifier.sources.terms import is_item

Params = Mapping[str, str | int]

_ONE_AT_A_TIME = threading.Lock()
"""Parsed, a reply takes several times its size, and threads would parse no faster side by side."""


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
    categories: tuple[dict[str, str | int], ...] = ()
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
        return tuple(str(category.get("title", "")).removeprefix("Category:") for category in self.categories)


class _Step(Frozen):
    source: str = Field(alias="from")
    to: str


# The API's older format keys the pages by id.
_Pages = Annotated[tuple[Page, ...], BeforeValidator(lambda pages: [*pages.values()] if type(pages) is dict else pages)]


class QueryReply(Frozen):
    pages: _Pages = Field((), validation_alias=AliasPath("query", "pages"))
    normalized: tuple[_Step, ...] = Field((), validation_alias=AliasPath("query", "normalized"))
    redirects: tuple[_Step, ...] = Field((), validation_alias=AliasPath("query", "redirects"))
    suggestion: str = Field("", validation_alias=AliasPath("query", "searchinfo", "suggestion"))
    more: dict[str, str | int] = Field(default_factory=dict, alias="continue")

    @model_validator(mode="before")
    @classmethod
    def _is_a_reply(cls, data: Any) -> Any:
        # A search without hits may have no `query`, but then it says that it is complete.
        if data.keys().isdisjoint({"batchcomplete", "continue"}) or not isinstance(data.get("query", {}), dict):
            raise ValueError("neither complete nor continued")
        return data


class ActionApi:
    """It sends no `maxlag`: that is for those who write, and Wikidata may refuse reads for hours on its account."""

    def __init__(self, client: Client, name: str, url: str) -> None:
        self.gate, self.user_agent = client.action_gate(name, url), client.user_agent
        self._seconds = client.timings.reply
        self._session = requests.Session()
        self._session.headers.update({"User-Agent": self.user_agent, "Accept-Encoding": "gzip"})

    def get(self, shape: type[Shape], params: Params) -> Shape:
        with self.gate.request():
            body, retry_after = self._send({"format": "json", **params})
            with _ONE_AT_A_TIME:
                if "error" in (data := parse_json(body)):
                    raise _api_error(data["error"], retry_after)
                return shaped(data, shape)

    def close(self) -> None:
        self._session.close()

    def _send(self, params: Params) -> tuple[bytes, str | None]:
        deadline = time.monotonic() + self._seconds
        try:
            with self._session.get(self.gate.url, params=params, timeout=self._seconds, stream=True) as response:
                retry_after = response.headers.get("Retry-After")
                if response.status_code != 200:
                    raise refusal(response.status_code, retry_after)
                return read_body(response.raw, deadline), retry_after
        except (OSError, ValueError, urllib3.exceptions.HTTPError) as error:
            cause = TimeoutError() if isinstance(error, requests.Timeout) else error
            raise connection_error(cause, self._seconds) from error


def _api_error(error: Any, retry_after: str | None) -> SourceUnavailableError:
    code = re.sub(r"[^\w-]", "", str(error.get("code", "")) if isinstance(error, dict) else "", flags=re.ASCII)[:60]
    message = f"The API reports the error “{code}”."
    if code == "ratelimited":
        return ThrottledError(message, pause_seconds(retry_after))
    return SourceUnavailableError(message)
