"""`action=wbsearchentities`: the start of a label or alias, with no typo forgiven."""

from ..reply import Json
from ..text import name_key
from .get_entities import LANGUAGE, best_term, page_title
from .params import Params
from .wiki import Row, Wiki

_TYPES = {"item": "Q", "property": "P", "lexeme": "L", "form": "L", "sense": "L"}
# One row per entity, with its best term. A whole name counts four times as much as the start of one.
_MATCHES = """
SELECT entity, kind, language, text, max(
    (sitelinks + 1) * iif(key = ?1, 4, 1) + (kind = 'label') * 0.2 + (language = ?2) * 0.1
) AS score
FROM term WHERE key >= ?1 AND key < ?1 || char(1114111) AND language IN (?2, ?3, ?4) AND substr(entity, 1, 1) = ?5
GROUP BY entity ORDER BY score DESC, place LIMIT ?6 OFFSET ?7
"""


def search_entities(wiki: Wiki, params: Params) -> Json:
    text = params.required("search")
    language = params.choice("language", list(filter(LANGUAGE.fullmatch, [params.required("language")])))
    others = (language, language) if params.flag("strictlanguage") else ("mul", "en")
    letter = _TYPES[params.choice("type", _TYPES, "item")]
    limit = params.limit("wbsearchentities", "limit", 7, 50, least=0)
    offset = params.limit("wbsearchentities", "continue", 0, 10_000, least=0)
    urls = params.choices("wbsearchentities", "props", ["url"], "url")
    params.accept("profile")
    key, entity_id = name_key(text), text.strip().upper()
    matches: list[Row | Json] = []
    if entity_id.startswith(letter) and wiki.value("SELECT 1 FROM entity WHERE id = ?", entity_id):
        matches = [{"entity": entity_id, "kind": "entityId", "language": None, "text": entity_id}][offset:]
    elif key:
        matches += wiki.rows(_MATCHES, key, language, *others, letter, limit + 1, offset)
    hits = [_hit(wiki, match, params.text("uselang", "en"), bool(urls)) for match in matches[:limit]]
    more = {"search-continue": offset + limit} if len(matches) > limit else {}
    return {"searchinfo": {"search": text}, "search": hits, **more, "success": 1}


def _hit(wiki: Wiki, match: Row | Json, language: str, with_url: bool) -> Json:
    """Hits are shown in `uselang`, whatever language was searched."""
    entity = wiki.entity(match["entity"])
    assert entity is not None
    terms = {part: term for part in ("label", "description") if (term := best_term(entity[f"{part}s"], language))}
    hit = {
        "id": entity["id"],
        "title": page_title(entity),
        "pageid": entity["pageid"],
        "concepturi": f"http://www.wikidata.org/entity/{entity['id']}",
        "repository": "wikidata",
        **({"url": f"//www.wikidata.org/wiki/{page_title(entity)}"} if with_url else {}),
        "display": terms,
        **{part: term["value"] for part, term in terms.items()},
        "match": {"type": match["kind"], "language": match["language"], "text": match["text"]},
    }
    if match["language"] is None:
        del hit["match"]["language"]
    if match["text"] != hit.get("label"):
        hit["aliases"] = [match["text"]]
    return hit
