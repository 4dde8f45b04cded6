"""Choosing among namesakes by the words beside the name: "Francis Bacon the painter", «поэт Некрасов», «Дюма-сын»."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache

from babel import Locale

from verifier.finding import Finding
from verifier.knowledge.countries import atlas
from verifier.knowledge.trades import trades
from verifier.language import catalog
from verifier.names import word_forms
from verifier.names.choosing import ask, choose, other_bearers, worth_asking
from verifier.names.gathering import Attempt, Pool
from verifier.names.kinds import Kind
from verifier.names.languages import Language, languages
from verifier.names.likeness import NEVER, misspelling
from verifier.names.non_persons import without_non_persons
from verifier.names.typed import Typed
from verifier.names.vocabulary import vocabulary
from verifier.names.weighing import Reading
from verifier.people import Profile
from verifier.text import fold

_IN_BRACKETS = re.compile(r"(.+?)\s*\(([^()]+)\)?")
_LONGEST_TERM = 3
_DESCRIBED, _MOST_DESCRIBED = 3.0, 30
_YEAR = re.compile(r"\d{4}")
_A_GENERATION = range(16, 56)
_FAR_BEHIND, _LOOKED_AT = 2.0, 4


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


def by_description(whole: Typed, pool: Pool) -> Finding | None:
    """The bearer of the name of whom the words are true. None if they may be no description after all."""
    if not (description := _described(whole)):
        return None
    typed, readings = without_non_persons(pool.read(description.name), pool.index)
    if len(typed.words) == 1:
        # Bryan Singer is no singer called Bryan, and Louis the German no German called Louis.
        readings = [each for each in readings if each.is_own_name or _is_by_surname(typed, each)]
    if not all(each.is_a_guess for each in readings):
        readings = [each for each in readings if not each.fit.misspelt]
    profiles = [(each, profile) for each in readings[:_MOST_DESCRIBED] if (profile := pool.profile(each))]
    # Rebel Wilson is no Wilson who was something like a rebel.
    for loosely in (False, True) if description.is_set_apart or typed.language or len(typed.core) > 1 else (False,):
        if fitting := [_believed(each) for each, profile in profiles if description.fits(profile, loosely)]:
            finding = choose(Attempt(typed, fitting), pool)
            others = other_bearers(fitting[0], readings, pool) if finding.profile else ()
            return replace(finding, others=others, exact=False, sure=False)
    is_a_description = description.is_set_apart or any(each.fit.whole and len(typed.core) > 1 for each in readings)
    return ask(worth_asking(readings), pool) if is_a_description else None


def _is_by_surname(typed: Typed, reading: Reading) -> bool:
    return any(misspelling(typed.words[0], word) < NEVER for word in reading.entry.words[1:]) or reading.fit.transcribed


def _believed(reading: Reading) -> Reading:
    return reading if reading.is_a_guess else reading._replace(belief=reading.belief + _DESCRIBED)


def _described(typed: Typed) -> Description | None:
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


def by_generation(typed: Typed, pool: Pool) -> Profile | None:
    """The elder or the younger, if the two best-known bearers have one first name and were born a generation apart."""
    generation = vocabulary().generations.get(typed.words[-1])
    words = typed.language.tokens(typed.text) if typed.language else typed.words
    name = " ".join(word for word in words[:-1] if word != "the")
    if generation is None or not name:
        return None
    readings = [each for each in pool.read(name).readings if not each.is_a_guess and each.entry.kind <= Kind.ALIAS]
    if not readings:
        return None
    leader = readings[0]
    pair = [each for each in readings[:_LOOKED_AT] if each.entry.words[0] == leader.entry.words[0]]
    pair = pair[:2] if all(each.score < pair[1].score - _FAR_BEHIND for each in pair[2:]) else []
    by_birth = {each.person.born: each for each in map(pool.profile, pair) if each and each.person.born is not None}
    if max(by_birth, default=0) - min(by_birth, default=0) not in _A_GENERATION:
        return None
    return by_birth[min(by_birth) if generation == "i" else max(by_birth)]
