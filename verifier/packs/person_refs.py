"""A reference to somebody who is wanted in a pack, and reading one from a cell of a names file."""

import re
from dataclasses import dataclass
from typing import Literal
from urllib.parse import unquote

from verifier.text import tidy

_ITEM = re.compile(
    r"(?:wd:|(?:https?://)?(?:www\.|m\.)?wikidata\.org/(?:wiki|entity)/)?(Q[1-9][0-9]{0,9})(?:[/?#]\S*)?", re.IGNORECASE
)
_WIKIPEDIA = r"\b(?P<language>[a-z-]{2,12})\.(?:m\.)?wikipedia\.org/"
_PAGE_ID = re.compile(_WIKIPEDIA + r"\S{0,30}[?&]curid=(?P<id>[1-9][0-9]{0,9})", re.IGNORECASE)
_ARTICLE = re.compile(_WIKIPEDIA + r"(?:wiki/|w/index\.php\?title=)(?P<title>[^\s?#<>|\]]+)", re.IGNORECASE)
_YEARS = re.compile(r" ?[(\[](?:born |b\. ?|c\. ?)?[0-9]{3,4}[-0-9 ?]*[)\]]$")
_REMARK = re.compile(r" (?:#|//|- ).*")
_WRAPPERS = (('"', '"'), ("'", "'"), ("[[", "]]"), ("`", "`"))


@dataclass(frozen=True)
class PersonRef:
    kind: Literal["name", "title", "item", "page", "known"]
    """A name as typed, an English article's title, a Wikidata id, a page id, or a person's id in the index."""
    text: str
    line: int = 0

    @property
    def key(self) -> str:
        return f"{self.kind} {self.text.casefold() if self.kind == 'name' else self.text}"


def link_in(cell: str, line: int) -> PersonRef | None:
    """A Wikidata id, or a link to an item or an article."""
    if item := _ITEM.fullmatch(cell.strip("<> ")):
        return PersonRef("item", item[1].upper(), line)
    if (page := _PAGE_ID.search(cell)) and page["language"].lower() == "en":
        return PersonRef("page", page["id"], line)
    if not (article := _ARTICLE.search(cell)):
        return None
    path = article["title"].partition("&")[0] if "index.php" in article[0] else article["title"]
    path = path.rstrip(",;/")
    if path.count(")") > path.count("("):  # The end of a Markdown link.
        path = path[: path.rindex(")")]
    title = tidy(unquote(path).replace("_", " ")) if article["language"].lower() != "en" else _title(path)
    # Another language's title is no more than a name to the English Wikipedia.
    return PersonRef("title" if article["language"].lower() == "en" else "name", title, line) if title else None


def ref_in(cell: str, line: int) -> PersonRef | None:
    """None for a cell with no letter in it."""
    text = _unwrapped(tidy(cell))
    if reference := link_in(cell, line) or link_in(_REMARK.sub("", text), line):
        return reference
    text = _unwrapped(_YEARS.sub("", _REMARK.sub("", text)))
    name, *rest = (part.strip() for part in text.split(","))
    is_full = " " in name and name[0].isupper()
    # What follows a comma may be given names or "Jr.", but not a year, nor "physicist" after a full name.
    while rest and (not any(map(str.isalpha, rest[-1])) or (is_full and rest[-1].islower())):
        rest.pop()
    text = ", ".join([name, *rest])
    return PersonRef("name", text if " " in text else tidy(text.replace("_", " ")), line) if has_letter(text) else None


def has_letter(text: str) -> bool:
    return any(map(str.isalpha, text))


def _title(path: str) -> str:
    # Not tidied, since a title's dashes and apostrophes are part of it.
    return " ".join(unquote(path).replace("_", " ").split())


def _unwrapped(text: str) -> str:
    text = text.strip(",; ")
    for start, end in _WRAPPERS:
        inner = text[len(start) : -len(end)]
        if text.startswith(start) and text.endswith(end) and (start == "'" or start not in inner):
            text = inner.strip()
    return text
