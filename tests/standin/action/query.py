"""`action=query`: runs the modules, and keeps track of which of them a `continue` has finished."""

from ..reply import Json
from . import props, search
from .extracts import extracts
from .pageset import PageSet
from .params import ApiError, Params, bad_continue, parse_integer, unsupported
from .wiki import Wiki

_PROPS = {
    "pageprops": ("pp", props.pageprops),
    "categories": ("cl", props.categories),
    "extracts": ("ex", extracts),
    "info": ("in", props.info),
    "description": ("desc", props.description),
    "redirects": ("rd", props.redirects),
}
_LISTS = ("allpages", "backlinks", "categorymembers", "geosearch", "prefixsearch", "random")
_NOT_IMPLEMENTED = {
    "prop": (
        *("categoryinfo", "coordinates", "entityterms", "images", "langlinks", "langlinkscount", "links"),
        *("linkshere", "pageimages", "pageterms", "pageviews", "revisions", "templates"),
    ),
    "list": _LISTS,
    "meta": ("tokens", "userinfo", "wikibase"),
    "generator": (*_LISTS, "categories", "links", "redirects"),
}


def query(wiki: Wiki, params: Params) -> Json:
    for name, real in _NOT_IMPLEMENTED.items():
        for module in set(params.values(name)) & set(real):
            raise unsupported(f"{name}={module}")
    params.accept("converttitles", "indexpageids")
    pages_state, bars, done = (params.text("continue") or "||").partition("||")
    if not bars:
        raise bad_continue()
    finished = done.split("|") if done else []
    generator = params.choice("generator", ["search"])
    pages, result = PageSet(wiki, params), {}
    next_batch = _fill(wiki, params, pages, result, bool(generator), skip=pages_state == "-")

    more_props: Json = {}
    for module in params.choices("query", "prop", _PROPS):
        prefix, run = _PROPS[module]
        if module in finished:
            params.accept(*(name for name in params.given if name.startswith(prefix)))
        elif more := run(wiki, params, pages):
            more_props |= more
        elif not next_batch:
            finished.append(module)
    if more_props and next_batch:
        finished += [m for m in params.values("prop") if m in _PROPS and f"{_PROPS[m][0]}continue" not in more_props]
    elif next_batch:
        finished = [module for module in finished if module not in _PROPS]
    result |= pages.result()
    more_lists = _run_others(wiki, params, result, finished)

    # The generator moves on only when every prop module has finished its batch.
    same_batch = {"gsroffset": params.integer("gsroffset")} if generator and "gsroffset" in params.given else {}
    batch = same_batch if more_props else next_batch
    reply = {} if more_props else {"batchcomplete": params.true}
    if tokens := more_props | more_lists | batch:
        state = "|".join(batch) if more_props or batch else "-"
        reply["continue"] = {**tokens, "continue": f"{state}||{'|'.join(dict.fromkeys(finished))}"}
    return {**reply, "query": result} if result else reply


def _fill(wiki: Wiki, params: Params, pages: PageSet, result: Json, generator: bool, skip: bool) -> Json:
    """Find the pages, and return what brings the generator's next batch."""
    titles, pageids = params.values("titles"), params.values("pageids")
    if titles and pageids:
        raise ApiError("multisource", 'The "pageids" parameter cannot be used at the same time as "titles".')
    if skip:
        params.accept(*(name for name in params.given if name.startswith("gsr")))
    elif generator:
        found = search.run(wiki, params, "gsr")
        for index, (page, extra) in enumerate(found.hits, found.offset + 1):
            pages.add(page, {"index": index, **extra})
        if found.info:
            result["searchinfo"] = found.info
        return {"gsroffset": found.next_offset} if found.next_offset else {}
    else:
        for title in titles:
            pages.add_title(title)
        for pageid in pageids:
            pages.add_pageid(parse_integer("pageids", pageid))
    return {}


def _run_others(wiki: Wiki, params: Params, result: Json, finished: list[str]) -> Json:
    """Run `list=` and `meta=`, and return what continues them."""
    more = {}
    for module in params.choices("query", "list", ["search"]) + params.choices("query", "meta", ["siteinfo"]):
        if module in finished:
            params.accept(*(name for name in params.given if name.startswith("sr" if module == "search" else "si")))
        elif module == "siteinfo":
            result |= _siteinfo(wiki, params)
            finished.append(module)
        else:
            found = search.run(wiki, params, "sr")
            result |= {"searchinfo": found.info} if found.info else {}
            result["search"] = [{"ns": 0, "title": p["title"], "pageid": p["pageid"], **own} for p, own in found.hits]
            if found.next_offset:
                more["sroffset"] = found.next_offset
            else:
                finished.append(module)
    return more


def _siteinfo(wiki: Wiki, params: Params) -> Json:
    general = {
        "mainpage": "Main Page",
        "base": f"https://{wiki.host}/wiki/Main_Page",
        "sitename": wiki.name.title(),
        "generator": "MediaWiki (stand-in)",
        "case": "first-letter",
        "lang": "en",
        "server": f"//{wiki.host}",
        "servername": wiki.host,
        "articlepath": "/wiki/$1",
        "wikiid": "enwiki" if wiki.name == "wikipedia" else "wikidatawiki",
    }
    result = {}
    for part in params.values("siprop", "general"):
        if part == "general":
            result[part] = general
        elif part == "statistics":
            pages, articles = wiki.rows("SELECT count(*), count(place) FROM {wiki}_page")[0]
            result[part] = {"pages": pages, "articles": articles}
        else:
            raise unsupported(f"siprop={part}")
    return result
