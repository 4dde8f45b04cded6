"""Telling a name from the words that were typed about its bearer: "Francis Bacon the painter", «поэт Некрасов»."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

from babel import Locale

from verifier.knowledge.countries import atlas
from verifier.knowledge.trades import trades
from verifier.language import catalog
from verifier.names import word_forms
from verifier.names.languages import Language, languages
from verifier.names.typed import Typed
from verifier.names.vocabulary import vocabulary
from verifier.people import Profile
from verifier.text import fold

_IN_BRACKETS = re.compile(r"(.+?)\s*\(([^()]+)\)?")
_LONGEST_TERM = 3
_YEAR = re.compile(r"\d{4}")


@dataclass
class Description:
    """Each of its terms must be true of the person."""

    name: str
    is_set_apart: bool
    """Brackets, a comma or an article show that the words are no part of the name."""
    work: list[set[str]] = field(default_factory=list)
    """For each typed trade, the trades that the word can mean."""
    countries: list[str] = field(default_factory=list)
    years: list[int] = field(default_factory=list)

    def fits(self, profile: Profile, loosely: bool) -> bool:
        """`loosely` lets a wider or a kindred trade pass."""
        person, tree = profile.person, trades()
        stated = [value.text for record in profile.records for value in record.values("P106", "P39")]
        about = fold(person.description).split()
        own = {*map(tree.read, (*stated, *person.work)), *map(tree.named, about)}
        places = (place for record in profile.records for place in record.values("P19", "P27"))
        lands = {code for place in places for code in place.countries} | set(map(_countries().get, about))
        wider = tree.above(filter(None, own)) if loosely else frozenset()
        kindred = tree.near(filter(None, own | wider)) if loosely else frozenset()

        def has(work: set[str]) -> bool:
            return not own.isdisjoint(tree.under(work)) or (loosely and bool(own & tree.above(work) or work & kindred))

        return (
            all(map(has, self.work))
            and lands.issuperset(self.countries)
            and {person.born, person.died}.issuperset(self.years)
        )


def described(typed: Typed) -> Description | None:
    if brackets := _IN_BRACKETS.fullmatch(typed.text):
        description = Description(brackets[1], is_set_apart=True)
        words = _words(brackets[2], typed.language)
        while words:
            del words[-(_take(description, words, -1, typed.language) or 1) :]
        return description
    words = _words(typed.text, typed.language)
    description, count = Description("", is_set_apart=False), len(words)
    between = vocabulary().before_a_description | ({typed.language.origin} if typed.language else set())
    while len(words) > 1 and (taken := _take(description, words, -1, typed.language)):
        del words[-taken:]
        if "of" in words[-2:]:
            return None  # A realm belongs to the name: Philip V of Spain was born in France, but is not of France.
        description.is_set_apart = False
        while len(words) > 1 and words[-1] in between:
            words.pop()
            description.is_set_apart = True
    start = int(words[0] == "the") if words else 0
    while len(words) > start + 1 and (taken := _take(description, words[start:], 0, typed.language)):
        del words[: start + taken]
        description.is_set_apart |= start > 0
        start = 0
    description.name = " ".join(words)
    return description if len(words) < count else None


def _words(text: str, language: Language | None) -> list[str]:
    return re.findall(r"[^\s,]+|,", language.plain(text) if language else text.lower())


def _take(description: Description, words: list[str], end: int, language: Language | None) -> int:
    """Adds the longest term at one end of the words, and says how many words it has."""
    most = len(words) if description.name else len(words) - 1
    for length in range(min(_LONGEST_TERM, most), 0, -1):
        term = " ".join(words[-length:] if end else words[:length])
        is_a_title = fold(term) in vocabulary().titles or (language is not None and term in language.titles)
        is_a_surname = len(words) == 2 and not description.name  # As in "Kerry King".
        if "," in term or (is_a_title and (is_a_surname or not end)):
            continue
        if _YEAR.fullmatch(term):
            description.years.append(int(term))
        elif work := set(_trades(term, language)):
            description.work.append(work)
        elif code := _country(term, language):
            description.countries.append(code)
        else:
            continue
        return length
    return 0


def _trades(term: str, language: Language | None) -> Iterator[str]:
    english = _local_trades(language.code).get(term, ()) if language else [term]
    # "Williams the writers" is no way to speak, but Peter Sellers has a surname.
    return (trade for word in english if (trade := trades().named(word)) and (language or fold(word) in trades().words))


def _country(term: str, language: Language | None) -> str | None:
    if not language:
        return _countries().get(fold(term))
    lemmas = word_forms.lemmas(term, language.code) if " " not in term else []
    local = _local_countries(language.code)
    translated = (english for lemma in lemmas for english in language.meanings.get(lemma, "").split())
    return next(filter(None, (*map(local.get, lemmas), *map(_countries().get, translated))), None)


@cache
def _countries() -> dict[str, str]:
    countries = atlas().countries.items()
    return {fold(name): code for code, land in countries for name in (*land.names, *land.people)}


@cache
def _local_countries(code: str) -> dict[str, str]:
    return {languages()[code].plain(str(name)): iso for iso, name in Locale(code).territories.items() if iso.isalpha()}


@cache
def _local_trades(code: str) -> dict[str, list[str]]:
    """The catalog that words trades in the language, read backwards."""
    english: dict[str, list[str]] = {}
    for (trade, _), (text, *_) in catalog(code, "trade").forms.items():
        english.setdefault(languages()[code].plain(text), []).append(trade)
    return english
