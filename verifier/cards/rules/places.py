"""Rules on places, by today's borders."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from verifier.cards.clues import Case, Clue, is_real
from verifier.cards.patterns import any_of
from verifier.cards.proof import countries_shown, people_shown, place_shown, stated
from verifier.cards.rules.base import BaseRule, CardData, Predicate
from verifier.cards.rules.wording import TextRule
from verifier.knowledge.countries import atlas
from verifier.knowledge.files import data_file
from verifier.language import all_of
from verifier.people.record import Part, Record, Value
from verifier.plan import Plan
from verifier.verdicts import Stance

BIRTHPLACE, DEATHPLACE, CITIZENSHIP, RESIDENCE = "P19", "P20", "P27", "P551"


class _Ties(CardData):
    predicates: tuple[Predicate, ...]
    loose: tuple[Predicate, ...]
    whereabouts: tuple[Predicate, ...]
    did: str
    phrases: str
    categories: str
    unless: str
    unclear_names: frozenset[str]


TIES = _Ties.model_validate(data_file("verifier.cards", "ties"))


def _known(code: str) -> str:
    if code not in atlas().countries:
        raise ValueError(f"{code!r} is not a country's ISO 3166 code")
    return code


class PlaceRule(BaseRule):
    """Was born, lived, studied, worked, ruled, fought or died in one of `countries`, or was its citizen."""

    kind: Literal["place"] = "place"
    countries: tuple[Annotated[str, AfterValidator(_known)], ...] = Field(min_length=1)
    predicates: tuple[Predicate, ...] = TIES.predicates
    """Fewer make a narrower card, such as "Born in Italy"; the article's text is then not read."""

    def clues(self, case: Case) -> Iterator[Clue]:
        any_tie = self.predicates == TIES.predicates
        for record, predicate, value in case.values(*self.predicates, *(TIES.loose if any_tie else ())):
            if stance := self._stance(predicate, value, case):
                yield tie(stance, record, predicate, value)
        if any_tie:
            yield from self._text_rule.clues(case)

    def _stance(self, predicate: str, value: Value, case: Case) -> Stance | None:
        codes = atlas().counted(value.countries)
        if codes.isdisjoint(self.countries):
            only_one = self.predicates in ((BIRTHPLACE,), (DEATHPLACE,))
            return "against" if only_one and codes and not value.former_state and not value.borderline else None
        if value.former_state and (places := whereabouts(case)):
            # Known places win over a state that is gone: they are clues of their own if they lie in its heartland.
            state = atlas().former_state(value.item or value.text)
            return None if state and state.empire and places.isdisjoint(codes) else "borderline"
        if value.borderline or predicate in TIES.loose or (predicate == CITIZENSHIP and _is_colony(value)):
            return "borderline"
        return "for" if codes.issubset(self.countries) else "borderline"

    @cached_property
    def mention(self) -> str:
        """A pattern for any word that points at these countries."""
        lands = [atlas().countries[code] for code in self.countries]
        return f"(?-i:{any_of({word for land in lands for word in (*land.names, *land.people, *land.places)})})"

    @cached_property
    def _text_rule(self) -> TextRule:
        lands = [atlas().countries[code] for code in self.countries]
        names = {name for land in lands for name in (*land.names, *land.places)} - TIES.unclear_names
        there = f"(?-i:{any_of(names)})" if names else "(?!)"
        return TextRule(
            did=TIES.did.replace("{there}", there),
            phrases=TIES.phrases.replace("{there}", there),
            categories=TIES.categories.replace("{there}", there),
            unless=TIES.unless.replace("{there}", there),
        )

    @property
    def plan(self) -> Plan:
        read = frozenset((*self.predicates, *TIES.loose))
        return Plan(labelled=read, placed=read)

    @property
    def parts(self) -> frozenset[Part]:
        return super().parts | {"categories", "text"}


class AbroadRule(BaseRule):
    """Died outside the country of birth."""

    kind: Literal["abroad"] = "abroad"

    def clues(self, case: Case) -> Iterator[Clue]:
        births, deaths = _places(case, BIRTHPLACE), _places(case, DEATHPLACE)
        for birth_record, birth in births:
            for death_record, death in deaths:
                born, died = atlas().counted(birth.countries), atlas().counted(death.countries)
                certain = not any(place.former_state or place.borderline for place in (birth, death))
                at_home = len(born | died) == 1 or (birth.item is not None and birth.item == death.item)
                stance: Stance = "against" if at_home else "for" if born.isdisjoint(died) else "context"
                record = death_record if is_real(birth_record) else birth_record
                ends = (tie(stance, record, BIRTHPLACE, birth), tie(stance, record, DEATHPLACE, death))
                text, gist = all_of([end.text for end in ends]), all_of([end.gist or "" for end in ends])
                yield Clue(stance if certain else "context", text, record, gist=gist)

    @property
    def plan(self) -> Plan:
        both = frozenset({BIRTHPLACE, DEATHPLACE})
        return Plan(labelled=both, placed=both)


def whereabouts(case: Case) -> frozenset[str]:
    """The countries of the places at which the person is known to have been."""
    places = (value for _, _, value in case.values(*TIES.whereabouts) if not value.former_state)
    return atlas().counted(code for place in places for code in place.countries)


def tie(stance: Stance, record: Record, predicate: str, place: Value) -> Clue:
    phrase, what = predicate, place_shown(place)
    if predicate == RESIDENCE and not is_real(record):
        phrase = "noted_tie"  # A note gives every tie but birth, death and citizenship as a residence.
    elif predicate == CITIZENSHIP and record.source in ("wikipedia", "wordnet"):
        # They say "a Swiss writer", which need not mean a passport.
        people = people_shown(place)
        phrase, what = ("nationality", people) if people else ("any_tie", what)
    in_short = phrase if predicate in (BIRTHPLACE, DEATHPLACE) else "any_tie"
    return Clue(stance, stated(phrase, what), record, gist=stated(in_short, countries_shown(place)))


def _is_colony(state: Value) -> bool:
    """Not a state in its own right, so its country is that of whoever held it."""
    return bool(state.item) and not (state.former_state or any(map(atlas().code_of, (state.item or "", state.text))))


def _places(case: Case, predicate: str) -> list[tuple[Record, Value]]:
    return [(record, value) for record, _, value in case.values(predicate) if value.countries]
