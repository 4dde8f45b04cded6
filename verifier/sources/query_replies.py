"""The shape of a reply to `action=query`, from either wiki."""

from typing import Annotated, Any

from pydantic import AliasPath, BeforeValidator, Field, model_validator

from verifier.model import Frozen
from verifier.sources.terms import is_item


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
