"""Writes results, warnings and errors in the format that was asked for."""

import html
import json

from ..reply import HTML, Json, Reply, json_reply
from .params import ApiError, Params

HOSTS = {"wikidata": "www.wikidata.org", "wikipedia": "en.wikipedia.org", "sparql": "www.wikidata.org"}


def _classic(params: Params) -> bool:
    return params.given.get("errorformat", "bc") == "bc"


def warning_block(warnings: dict[str, list[str]], params: Params) -> Json | list[Json]:
    if _classic(params):
        return {module: {"warnings" if params.modern else "*": "\n".join(texts)} for module, texts in warnings.items()}
    key = "text" if params.modern else "*"
    return [{"code": "warning", key: text, "module": module} for module, texts in warnings.items() for text in texts]


def result_reply(result: Json, params: Params, headers: dict[str, str] | None = None) -> Reply:
    if params.warnings:
        result = {"warnings": warning_block(params.warnings, params), **result}
    if params.given.get("format") == "json" or "query" in params.given:  # the latter is a fault shown on SPARQL
        return json_reply(result, headers=headers)
    page = f"<!DOCTYPE html>\n<title>MediaWiki API result</title><pre>{html.escape(json.dumps(result, indent=4))}</pre>"
    return Reply(200, page.encode(), HTML, headers or {})


def error_reply(error: ApiError, params: Params, service: str) -> Reply:
    usage = {"docref" if params.modern else "*": f"See https://{HOSTS[service]}/w/api.php for API usage."}
    if _classic(params):
        result = {"error": {"code": error.code, "info": error.info, **error.details, **usage}}
    else:
        entry = {"code": error.code, "text" if params.modern else "*": error.info, "data": error.details}
        result = {"errors": [{**entry, "module": "main"}], **usage}
    return result_reply({**result, "servedby": "standin"}, params, {"MediaWiki-API-Error": error.code})
