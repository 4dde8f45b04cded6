"""The `prop=` modules but for extracts. Each fills in the pages and returns what continues it, if anything."""

import html
import json

from ..reply import Json
from ..text import normal_title, url_title
from .pageset import PageSet
from .params import ApiError, Params, bad_continue
from .wiki import REVISION, TIMESTAMP, Wiki

_INPROP = (
    *("protection", "talkid", "watched", "watchers", "visitingwatchers", "notificationtimestamp", "subjectid"),
    *("associatedpage", "url", "readable", "preload", "displaytitle", "varianttitles", "linkclasses"),
)
Listed = tuple[int, str, Json, Json]  # page id, sort key, the page's entry, the item


def pageprops(wiki: Wiki, params: Params, pages: PageSet) -> Json:
    wanted = params.values("ppprop")
    for page, entry in pages:
        if props := {name: value for name, value in json.loads(page["props"]).items() if not wanted or name in wanted}:
            entry["pageprops"] = props
    return {}


def description(wiki: Wiki, params: Params, pages: PageSet) -> Json:
    params.choice("descprefersource", ("local", "central"))
    for page, entry in pages:
        if page["description"]:
            source = "local" if wiki.name == "wikipedia" else "central"
            entry.update(description=page["description"], descriptionsource=source)
    return {}


def info(wiki: Wiki, params: Params, pages: PageSet) -> Json:
    wanted = params.choices("info", "inprop", _INPROP)
    for page, entry in pages:
        model = "wikitext" if wiki.name == "wikipedia" else "wikibase-item"
        entry.update(contentmodel=model, pagelanguage="en", pagelanguagehtmlcode="en", pagelanguagedir="ltr")
        entry.update(touched=TIMESTAMP, lastrevid=REVISION, length=page["length"])
        if page["target"]:
            entry["redirect"] = params.true
        if "url" in wanted:
            title = url_title(page["title"])
            url, edit = f"https://{wiki.host}/wiki/{title}", f"https://{wiki.host}/w/index.php?title={title}"
            entry.update(fullurl=url, editurl=f"{edit}&action=edit", canonicalurl=url)
        if "displaytitle" in wanted:
            entry["displaytitle"] = html.escape(page["title"], quote=False)
    return {}


def categories(wiki: Wiki, params: Params, pages: PageSet) -> Json:
    show = params.choices("categories", "clshow", ("hidden", "!hidden"))
    if len(show) == 2:
        raise ApiError("show", "Incorrect parameter - mutually exclusive values may not be supplied.")
    wanted = params.choices("categories", "clprop", ("sortkey", "timestamp", "hidden"))
    only = [normal_title(title) for title in params.values("clcategories")]
    listed: list[Listed] = []
    for page, entry in pages if wiki.name == "wikipedia" else ():
        for name, hidden in wiki.rows("SELECT name, hidden FROM category WHERE pageid = ?", page["pageid"]):
            item = {"ns": 14, "title": f"Category:{name}"}
            if (not show or bool(hidden) == (show == ["hidden"])) and (not only or item["title"] in only):
                item |= params.flags(hidden=bool(hidden)) if "hidden" in wanted else {}
                listed.append((page["pageid"], name.replace(" ", "_"), entry, item))
    return _paged(params, "categories", "cl", listed)


def redirects(wiki: Wiki, params: Params, pages: PageSet) -> Json:
    wanted = params.choices("redirects", "rdprop", ("pageid", "title", "fragment"), "pageid|title")
    in_scope = {"0", "*"} & set(params.values("rdnamespace", "0"))
    show = params.choices("redirects", "rdshow", ("fragment", "!fragment"))
    listed: list[Listed] = []
    for page, entry in pages if in_scope else ():
        for source in wiki.rows("SELECT * FROM {wiki}_page WHERE target = ?", page["title"]):
            if not show or bool(source["fragment"]) == (show == ["fragment"]):
                item = {name: source[name] for name in wanted if source[name]}
                item |= {"ns": 0} if "title" in wanted else {}
                listed.append((page["pageid"], str(source["pageid"]), entry, item))
    return _paged(params, "redirects", "rd", listed)


def _paged(params: Params, module: str, prefix: str, listed: list[Listed]) -> Json:
    """Hand out items up to a limit that counts across all pages of the reply."""
    limit = params.limit(module, f"{prefix}limit", 10, 500)
    pageid, bar, key = params.text(f"{prefix}continue", "0|").partition("|")
    if not (bar and pageid.isdecimal()):
        raise bad_continue()
    rest = sorted((each for each in listed if each[:2] >= (int(pageid), key)), key=lambda each: each[:2])
    for _, _, entry, item in rest[:limit]:
        entry.setdefault(module, []).append(item)
    return {f"{prefix}continue": f"{rest[limit][0]}|{rest[limit][1]}"} if len(rest) > limit else {}
