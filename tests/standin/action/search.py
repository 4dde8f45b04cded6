"""`list=search` and `generator=search`."""

import html
import re
from dataclasses import dataclass

from ..reply import Json
from ..text import fold, words
from . import cirrus
from .params import ApiError, Params, unsupported
from .spelling import suggest
from .wiki import TIMESTAMP, Row, Wiki

_PROPS = (
    *("size", "wordcount", "timestamp", "snippet", "titlesnippet", "redirecttitle", "redirectsnippet"),
    *("sectiontitle", "sectionsnippet", "isfilematch", "categorysnippet", "score", "hasrelated", "extensiondata"),
)
_INFO = "totalhits|suggestion|rewrittenquery"


@dataclass(frozen=True)
class Results:
    hits: list[tuple[Row, Json]]  # each page with the properties that were asked for
    info: Json
    offset: int
    next_offset: int | None


def run(wiki: Wiki, params: Params, prefix: str) -> Results:
    """Search with the parameters that start with `sr`, or with `gsr` for the generator."""
    as_list = prefix == "sr"
    text = params.required(f"{prefix}search")
    limit, offset = params.limit("search", f"{prefix}limit", 10, 500), max(params.integer(f"{prefix}offset"), 0)
    props = params.choices("search", f"{prefix}prop", _PROPS, "size|wordcount|timestamp|snippet" * as_list)
    wanted = params.choices("search", f"{prefix}info", _INFO.split("|"), _INFO * as_list)
    what = params.choice(f"{prefix}what", ("text", "title", "nearmatch"), "text")
    namespaces, rewrite = params.values(f"{prefix}namespace", "0"), params.flag(f"{prefix}enablerewrites")
    params.accept(f"{prefix}qiprofile", f"{prefix}interwiki")
    if params.text(f"{prefix}sort", "relevance") not in ("relevance", "incoming_links_desc"):
        raise unsupported("this sort order")
    if what == "title":
        raise ApiError("search-title-disabled", "title search is disabled.")
    if offset >= 10_000:
        raise ApiError("cirrussearch-offset-too-large", "Up to 10000 search results are supported.")
    places = cirrus.search(wiki, text) if what == "text" else cirrus.near_matches(wiki, text)[:1]
    info: Json = {}
    if what == "text" and not offset and ("suggestion" in wanted or rewrite) and (guess := suggest(wiki, text)):
        key = "rewrittenquery" if rewrite and not places else "suggestion"
        if key in wanted:
            marked = [word if word in words(text) else f"<em>{word}</em>" for word in guess.split()]
            info = {key: guess, f"{key}snippet": " ".join(marked)}
        if key == "rewrittenquery":
            text, places = guess, cirrus.search(wiki, guess)
    if not {"0", "*"} & set(namespaces):
        places = []
    if params.text(f"{prefix}sort") == "incoming_links_desc":
        places.sort()
    if "totalhits" in wanted:
        info = {"totalhits": len(places), **info}
    pages = [page for place in places[offset : offset + limit] if (page := wiki.page("place", place))]
    hits = [(page, _describe(wiki, page, set(words(text)), props)) for page in pages]
    return Results(hits, info, offset, offset + limit if len(places) > offset + limit else None)


def _describe(wiki: Wiki, page: Row, asked: set[str], props: list[str]) -> Json:
    on_wikidata = wiki.name == "wikidata"
    found = {"size": None if on_wikidata else page["length"], "wordcount": page["words"]}
    if "snippet" in props:
        lead = wiki.sections(page["pageid"])[0][2][:160]
        found["snippet"] = html.escape(page["description"]) if on_wikidata else _highlight(lead, asked)
    found |= {"timestamp": TIMESTAMP, "titlesnippet": _highlight(page["title"], asked)}
    if {"redirecttitle", "redirectsnippet"} & set(props):
        redirects = [row[0] for row in wiki.rows("SELECT title FROM {wiki}_page WHERE target = ?", page["title"])]
        best = max([page["title"], *redirects], key=lambda title: len(asked & set(words(title))))
        if best != page["title"]:
            found |= {"redirecttitle": best, "redirectsnippet": _highlight(best, asked)}
    return {name: value for name, value in found.items() if name in props}


def _highlight(text: str, asked: set[str]) -> str:
    return "".join(
        f'<span class="searchmatch">{piece}</span>' if fold(piece) in asked else html.escape(piece)
        for piece in re.split(r"(\w+)", text)
    )
