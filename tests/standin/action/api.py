"""The entry point: the parameters that all actions share, and the choice of action."""

import sqlite3
from contextlib import closing
from pathlib import Path

from ..reply import Json, Reply, Request
from .entity_search import search_entities
from .get_entities import get_entities
from .params import ApiError, Params, unsupported
from .query import query
from .render import error_reply, result_reply
from .wiki import Wiki

_ACTIONS = {
    "wikidata": {"query": query, "wbgetentities": get_entities, "wbsearchentities": search_entities},
    "wikipedia": {"query": query},
}
_NOT_IMPLEMENTED = ("help", "opensearch", "parse", "paraminfo", "wbgetclaims", "wbformatvalue")


def answer(database: Path, request: Request) -> Reply:
    params = Params(request.params)
    with closing(sqlite3.connect(f"{database.absolute().as_uri()}?immutable=1", uri=True)) as db:
        db.row_factory = sqlite3.Row
        try:
            return result_reply(_run(Wiki(request.service, db), params), params)
        except ApiError as error:
            return error_reply(error, params, request.service)


def _run(wiki: Wiki, params: Params) -> Json:
    params.accept("utf8", "ascii", "uselang", "variant", "origin", "maxage", "smaxage", "errorlang", "requestid")
    params.choice("formatversion", ("1", "2", "latest"))
    params.choice("errorformat", ("bc", "plaintext", "wikitext", "html", "raw", "none"))
    params.integer("maxlag")
    if params.choice("format", ("json", "jsonfm", "xml", "php"), "jsonfm") in ("xml", "php"):
        raise unsupported("formats other than JSON")
    action = params.choice("action", (*_ACTIONS[wiki.name], *_NOT_IMPLEMENTED), "help")
    if action in _NOT_IMPLEMENTED:
        raise unsupported(f"action={action}")
    result = _ACTIONS[wiki.name][action](wiki, params)
    params.warn_of_unread()
    return result
