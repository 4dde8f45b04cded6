"""Full-text search with the syntax and the habits of CirrusSearch, on FTS5."""

import re
from dataclasses import dataclass, field

from rapidfuzz import process
from rapidfuzz.distance import OSA

from ..text import name_key, normal_title, tag, words
from .params import ApiError, unsupported
from .wiki import Wiki

MAX_LENGTH = 300
NAMES, OPENING, TEXT = "{title redirect}", "{title redirect lead}", "{title redirect lead body}"
_CLAUSE = re.compile(r'(?P<not>[-!](?=\S))?(?:(?P<keyword>[a-z]+):)?(?:"(?P<phrase>[^"]*)"\S*|(?P<term>\S+))')
_KEYWORDS = {"wikidata": ("haswbstatement", "inlabel"), "wikipedia": ("intitle", "incategory")}
_NOT_IMPLEMENTED = ("hastemplate", "insource", "deepcat", "morelike", "linksto", "prefix", "articletopic", "haslabel")


@dataclass
class Query:
    """FTS5 expressions, all of which must hold."""

    terms: list[str] = field(default_factory=list)
    filters: list[str] = field(default_factory=list)
    excluded: list[str] = field(default_factory=list)

    def within(self, columns: str) -> str:
        wanted = " AND ".join([*(f"{columns}: ({term})" for term in self.terms), *self.filters])
        return " NOT ".join(f"({part})" for part in (wanted, *self.excluded))


def search(wiki: Wiki, text: str) -> list[int]:
    """The places of all hits: the very name first, then matches in names, leads and text, each by popularity."""
    if len(text) > MAX_LENGTH:
        info = f"Search request is longer than the maximum allowed length. (Actual: {len(text)}; allowed: {MAX_LENGTH})"
        raise ApiError("cirrussearch-query-too-long", info)
    query = _parse(wiki, text)
    if not query.terms and not query.filters:
        return []
    places = near_matches(wiki, text)
    for columns in (NAMES, OPENING, TEXT) if query.terms else (TEXT,):
        places += matches(wiki, query.within(columns))
    return list(dict.fromkeys(places))


def near_matches(wiki: Wiki, text: str) -> list[int]:
    """Articles with this title or redirect, but for case and accents."""
    sql = "SELECT place FROM near WHERE key = ? ORDER BY title != ?, place"
    return [row[0] for row in wiki.rows(sql, name_key(text), normal_title(text))] if wiki.name == "wikipedia" else []


def matches(wiki: Wiki, expression: str, limit: int = -1) -> list[int]:
    sql = "SELECT rowid FROM {wiki}_text WHERE {wiki}_text MATCH ? ORDER BY rowid LIMIT ?"
    return [row[0] for row in wiki.rows(sql, expression, limit)]


def similar(wiki: Wiki, word: str, edits: int, in_titles: bool = False) -> list[str]:
    """Indexed words within so many edits, nearest and commonest first. The first two letters must be right."""
    sql = """SELECT word FROM {wiki}_word WHERE word >= ?1 AND word < ?1 || char(1114111)
        AND abs(length(word) - ?2) <= ?3 AND titles >= ?4 ORDER BY titles DESC, pages DESC"""
    known = [row[0] for row in wiki.rows(sql, word[:2], len(word), edits, in_titles)]
    return [found for found, _, _ in process.extract(word, known, scorer=OSA.distance, score_cutoff=edits, limit=50)]


def _parse(wiki: Wiki, text: str) -> Query:
    query, operator = Query(), ""
    for clause in _CLAUSE.finditer(text.replace("?", " ")):
        if clause[0] in ("OR", "AND", "NOT"):
            operator = clause[0]
            continue
        keyword, value = clause["keyword"], clause["phrase"] or clause["term"] or ""
        if keyword in _NOT_IMPLEMENTED:
            raise unsupported(f"the search keyword {keyword}")
        if keyword and keyword not in _KEYWORDS[wiki.name]:
            keyword, value = None, f"{keyword} {value}"
        if keyword in ("haswbstatement", "incategory"):
            expression = "tags: (" + _any([tag(normal_title(each)) for each in value.split("|")]) + ")"
        else:
            value = value.partition("@")[0] if keyword == "inlabel" else value
            expression = _term(wiki, value) if clause["term"] else f'"{" ".join(words(value))}"'
            if not words(value):
                continue
            if keyword:
                expression = f"{NAMES}: ({expression})"
        if clause["not"] or operator == "NOT":
            query.excluded.append(expression if keyword else f"{TEXT}: ({expression})")
        elif keyword:
            query.filters.append(expression)
        elif operator == "OR" and query.terms:
            query.terms[-1] += f" OR ({expression})"
        else:
            query.terms.append(expression)
        operator = ""
    return query


def _term(wiki: Wiki, term: str) -> str:
    fuzzy = re.fullmatch(r"(.+)~([012]?)", term)
    parts = words(fuzzy[1] if fuzzy else term)
    if not parts:
        return '""'
    # Plurals stand in for stemming.
    choices = [_any([part, part.removesuffix("s"), part + "s"] if len(part) > 3 else [part]) for part in parts]
    last = parts[-1]
    if fuzzy:
        edits = int(fuzzy[2]) if fuzzy[2] else 0 if len(last) < 3 else 1 if len(last) < 6 else 2
        choices[-1] = _any([last, *similar(wiki, last, edits)])
    elif term.endswith("*"):
        choices[-1] = f'"{last}"*'
    return "(" + " AND ".join(f"({choice})" for choice in choices) + ")"


def _any(tokens: list[str]) -> str:
    return " OR ".join(f'"{token}"' for token in dict.fromkeys(tokens))
