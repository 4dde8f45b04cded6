"""Joining the names, dates, work and nationality of an opening sentence and a short description."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from verifier.knowledge.trades import trades
from verifier.people.record import BIRTH, DEATH, NameKind, Value
from verifier.sources.wikipedia.leads.life import Life, death_in_office, read_life
from verifier.sources.wikipedia.leads.names import read_names
from verifier.sources.wikipedia.leads.nationality import citizenships, nationality_words
from verifier.sources.wikipedia.leads.sentence import Opening, read_opening, without_brackets
from verifier.sources.wikipedia.leads.words import any_of, words
from verifier.sources.wikipedia.leads.work import is_group, read_work
from verifier.text import MAX_TEXT_LENGTH, tidy

LIVING = Value(snak="novalue")
EARLIEST_LIVING_BIRTH = 1900

_PAIR = re.compile(r"(?!.* of )[^(,]+ (?:and (?![IVX]+$)[^(,]+|brothers|sisters)")
_RECENT_YEAR = 2001  # Wikipedia's first.


@dataclass(frozen=True)
class Lead:
    names: dict[NameKind, tuple[str, ...]] = field(default_factory=dict)
    """Those beside the title."""
    statements: dict[str, tuple[Value, ...]] = field(default_factory=dict)
    nationality: tuple[str, ...] = ()
    """As it is worded: "Scottish"."""
    present_tense: bool = False
    """The person "is" something, as the living, the legendary and the fictional are."""
    group: bool = False
    """The article is about a band, a duo or a family."""


def read_lead(title: str, text: str, description: str = "") -> Lead:
    """`description` is the article's short one: "English novelist (1775-1817)". What is unclear is left out."""
    opening = read_opening(title, text)
    description = tidy(description[:MAX_TEXT_LENGTH])
    phrases = (opening.predicate, without_brackets(description))
    if opening.verb in ("were", "are") or any(map(is_group, phrases)) or _PAIR.fullmatch(title):
        return Lead(group=True)
    life = _life(opening, description)
    if not life.death and opening.verb != "is" and (death := death_in_office(opening.predicate)):
        life = Life(life.birth, death)
    born, died = life.years
    present_tense = opening.verb in ("is", "has served as")
    living = present_tense and life.open_ended and born is not None and born >= EARLIEST_LIVING_BIRTH
    nationality = nationality_words(phrases[0]) or nationality_words(phrases[1])
    statements = {
        BIRTH: (life.birth,) if life.birth else (),
        DEATH: (life.death,) if life.death else (LIVING,) if living else (),
        "P106": distinct_work(value for phrase in phrases for value in read_work(phrase)),
        "P27": citizenships(nationality, born, died or _year_alive(opening, description, present_tense)),
    }
    return Lead(
        names=read_names(title, opening),
        statements={predicate: values for predicate, values in statements.items() if values},
        nationality=tuple(word for word, _ in nationality),
        present_tense=present_tense,
    )


def distinct_work(values: Iterable[Value]) -> tuple[Value, ...]:
    """One value of each trade: the first firm one, or else the first."""
    kept: dict[str, Value] = {}
    for value in values:
        trade = trades().read(value.text) or value.text.lower()
        if trade not in kept or (kept[trade].borderline and not value.borderline):
            kept[trade] = value
    return tuple(kept.values())


def _life(opening: Opening, description: str) -> Life:
    for bracket in opening.brackets:
        if (life := read_life(bracket)) != Life():
            return life
    described = re.fullmatch(r"([^()]*)\((.*)\)", description)
    if not described:
        return Life()
    life = read_life(described[2])
    may_be_a_term = ";" in described[2] or re.search(any_of(words("offices")), described[1].lower())
    return Life() if may_be_a_term and not described[2].startswith(("born", "died")) else life


def _year_alive(opening: Opening, description: str, present_tense: bool) -> int | None:
    """A late year of the life, from "President of France from 1981 to 1995" or from the tense."""
    text = f"{opening.predicate} {description}"
    if years := re.findall(r"\b(?:from|to|until|since|between) (1[5-9]\d\d|20\d\d)\b(?! BC)", text):
        return max(map(int, years))
    return _RECENT_YEAR if present_tense and not re.search(r"legend|myth|fiction|ancient", text, re.I) else None
