"""The shape of a reply to `action=query`, from either wiki."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field, model_validator

from verifier.model import Frozen
from verifier.sources.terms import is_item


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
    query: _Query = _Query()
    more: dict[str, str | int] = Field(default_factory=dict, alias="continue")

    @model_validator(mode="before")
    @classmethod
    def _is_a_reply(cls, data: Any) -> Any:
        # A search without hits may have no `query`, but then it says that it is complete.
        if isinstance(data, dict) and data.keys().isdisjoint({"batchcomplete", "continue"}):
            raise ValueError("neither complete nor continued")
        return data
