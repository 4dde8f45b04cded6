"""`prop=extracts`: one whole article a request, or up to 20 leads."""

import html
import re

from ..load.articles import Section
from ..reply import Json
from .pageset import PageSet
from .params import ApiError, Params, bad_continue
from .wiki import Wiki

_HEADINGS = {
    "wiki": "\n\n\n{marks} {heading} {marks}",
    "plain": "\n\n\n{heading}",
    "raw": "\n\n\x01\x02{level}\x02\x01{heading}",
}


def extracts(wiki: Wiki, params: Params, pages: PageSet) -> Json:
    intro, plain = params.flag("exintro"), params.flag("explaintext")
    style = params.choice("exsectionformat", _HEADINGS, "wiki")
    limit, start = params.limit("extracts", "exlimit", 20, 20), params.integer("excontinue")
    chars, sentences = params.limit("extracts", "exchars", 0, 1200), params.limit("extracts", "exsentences", 0, 10)
    if chars and sentences:
        raise ApiError("invalidparammix", 'The parameters "exchars" and "exsentences" can not be used together.')
    found = list(pages)
    if not 0 <= start <= len(found):
        raise bad_continue()
    if not intro and limit > 1 and len(found) > 1:
        params.warn("extracts", '"exlimit" was too large for a whole article extracts request, lowered to 1.')
        limit = 1
    for page, entry in found[start : start + limit]:
        sections = wiki.sections(page["pageid"])[: 1 if intro else None]
        text = _plain(sections, style) if plain else _html(sections)
        if sentences and (ends := [end.end() for end in re.finditer(r"(?<![A-Z])[.!?](?=\s|</p>|$)", text)]):
            text = text[: ends[:sentences][-1]]
        elif chars and len(text) > chars:
            text = text[:chars] + re.split(r"\W", text[chars:], maxsplit=1)[0] + "..."
        entry["extract"] = text
    return {"excontinue": start + limit} if len(found) > start + limit else {}


def _plain(sections: list[Section], style: str) -> str:
    return "".join(
        (_HEADINGS[style].format(marks="=" * level, level=level, heading=heading) + "\n" * bool(text) if level else "")
        + text
        for level, heading, text in sections
    )


def _html(sections: list[Section]) -> str:
    lines = []
    for level, heading, text in sections:
        if level:
            lines.append(f"<h{level}>{html.escape(heading, quote=False)}</h{level}>")
        lines += [f"<p>{html.escape(paragraph, quote=False)}</p>" for paragraph in text.split("\n") if paragraph]
    return "\n".join(lines)
