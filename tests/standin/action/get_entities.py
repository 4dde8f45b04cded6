"""`action=wbgetentities`."""

import re

from ..reply import Json
from ..text import normal_title, site_address, url_title
from .params import ApiError, Params
from .wiki import REVISION, TIMESTAMP, Wiki

LANGUAGE = re.compile(r"[a-z]{2,3}(-[a-z]+)*|simple")
_DEFAULT_PROPS = "info|sitelinks|aliases|labels|descriptions|claims|datatype"
_MODULE = "wbgetentities"


def get_entities(wiki: Wiki, params: Params) -> Json:
    props = params.choices(_MODULE, "props", [*_DEFAULT_PROPS.split("|"), "sitelinks/urls"], _DEFAULT_PROPS)
    languages = params.choices(_MODULE, "languages", list(filter(LANGUAGE.fullmatch, params.values("languages"))))
    fallback, sites = params.flag("languagefallback"), _sites(params, "sitefilter")
    follow = params.choice("redirects", ("yes", "no"), "yes") == "yes"
    result: Json = {}
    entities: Json = {}
    for asked in [*map(_checked, params.values("ids")), *_by_title(wiki, params, result, entities)]:
        target = follow and wiki.value("SELECT target FROM merged WHERE id = ?", asked)
        if entity := wiki.entity(target or asked):
            entities[asked] = {
                **(_info(entity) if "info" in props else {}),
                **({"redirects": {"from": asked, "to": target}} if target else {}),
                **_parts(entity, props, languages, fallback, sites),
            }
        else:
            entities[asked] = {"id": asked, "missing": ""}
    return {**result, "entities": entities, "success": 1}


def _sites(params: Params, name: str) -> list[str]:
    return params.choices(_MODULE, name, [site for site in params.values(name) if re.search("wik[it]", site)])


def _checked(text: str) -> str:
    if not re.fullmatch(r"[QPLqpl][1-9][0-9]{0,9}", text) or int(text[1:]) > 2**31 - 1:
        info = f'Could not find an entity with the ID "{text}".'
        message = {"name": "wikibase-api-no-such-entity", "parameters": [text], "html": {"*": info}}
        raise ApiError("no-such-entity", info, id=text, messages=[message])
    return text.upper()


def _by_title(wiki: Wiki, params: Params, result: Json, entities: Json) -> list[str]:
    """The ids for `sites` and `titles`. Titles without an item go straight into `entities`."""
    sites, titles, normalize = _sites(params, "sites"), params.values("titles"), params.flag("normalize")
    if not (sites and titles):
        if params.values("ids"):
            return []
        raise ApiError("param-missing", 'Either provide the Item "ids" or pairs of "sites" and "titles".')
    if normalize and len(sites) * len(titles) > 1:
        raise ApiError("params-illegal", "Normalize is only allowed if exactly one site and one page have been given")
    if len(sites) != len(titles) and len(sites) > 1 and len(titles) > 1:
        raise ApiError("params-illegal", "Must request one site, one title, or an equal number of sites and titles")
    found = []
    for place in range(max(len(sites), len(titles))):
        site, given = sites[place % len(sites)], titles[place % len(titles)]
        title = given.replace("_", " ").strip()
        if normalize:
            title = normal_title(title)
            if site == "enwiki":
                title = wiki.value("SELECT target FROM wikipedia_page WHERE title = ?", title) or title
            if title != given:
                result["normalized"] = {"n": {"from": given, "to": title}}
        if entity_id := wiki.value("SELECT entity FROM sitelink WHERE site = ? AND title = ?", site, title):
            found.append(entity_id)
        else:
            entities[str(-1 - len(entities))] = {"site": site, "title": given, "missing": ""}
    return found


def page_title(entity: Json) -> str:
    return entity["id"] if entity["type"] == "item" else f"Property:{entity['id']}"


def _info(entity: Json) -> Json:
    return {
        "pageid": entity["pageid"],
        "ns": 0 if entity["type"] == "item" else 120,
        "title": page_title(entity),
        "lastrevid": entity.get("lastrevid", REVISION),
        "modified": entity.get("modified", TIMESTAMP),
    }


def _parts(entity: Json, props: list[str], languages: list[str], fallback: bool, sites: list[str]) -> Json:
    parts = {key: entity[key] for key in ("type", "datatype", "id") if key in entity}
    for part in ("labels", "descriptions", "aliases"):
        if part in props:
            parts[part] = _terms(entity[part], languages, fallback and part != "aliases")
    if "claims" in props:
        parts["claims"] = entity["claims"]
    if entity["type"] == "item" and {"sitelinks", "sitelinks/urls"} & set(props):
        parts["sitelinks"] = {site: link for site, link in entity["sitelinks"].items() if not sites or site in sites}
        for site, link in parts["sitelinks"].items():
            link.pop("url", None)
            if "sitelinks/urls" in props:
                link["url"] = f"https://{site_address(site)[0]}/wiki/{url_title(link['title'])}"
    return parts


def best_term(terms: Json, language: str) -> Json | None:
    return next((terms[code] for code in (language, "mul", "en") if code in terms), None)


def _terms(terms: Json, languages: list[str], fallback: bool) -> Json:
    if not languages:
        return terms
    chosen = {}
    for language in languages:
        if language in terms:
            chosen[language] = terms[language]
        elif fallback and (term := best_term(terms, language)):
            chosen[language] = {**term, "for-language": language}
    return chosen
