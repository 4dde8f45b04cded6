"""The rule on a place that is smaller than its country, or cuts across it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from verifier.cards.clues import Case, Clue, is_real
from verifier.cards.patterns import any_of, compiled
from verifier.cards.proof import filed_under
from verifier.cards.rules.places import BIRTHPLACE, DEATHPLACE, TIES, PlaceRule, tie
from verifier.language import as_written, message, term
from verifier.people.record import Record, Value
from verifier.text import fold


class AreaRule(PlaceRule):
    """Covers only a part of `countries`, so a country's code can rule a person out but never in."""

    kind: Literal["area"] = "area"  # type: ignore[assignment]
    name: str
    places: tuple[str, ...] = ()
    """Places that are known to lie in it."""
    people: tuple[str, ...] = ()
    """The words for its people, as they open Wikipedia's categories."""
    other_towns: tuple[str, ...] | None = None
    """Given for a town. A birth or death in one of these, or in any other town that a note names, is not in it."""
    around: tuple[str, ...] = ()
    """Wider places and outskirts, which may or may not mean the town."""

    def clues(self, case: Case) -> Iterator[Clue]:
        inside = {fold(place) for place in (self.name, *self.places)}
        for record, predicate, value in case.values(*self.predicates):
            is_there = not set(value.countries).isdisjoint(self.countries) and not value.borderline
            if is_there and any(fold(part) in inside for part in value.text.split(",")):
                yield tie("for", record, predicate, value)
            elif is_there and self._is_another_town(record, value):
                yield tie("against", record, predicate, value)
        if self.people and self.predicates == TIES.predicates:
            opening = rf"^(?:\d+\w\w-century )?(?-i:(?:{any_of(set(self.people))}) (?!language|Gaelic)[a-z]+)"
            for record in case.records:
                for category in filter(compiled(opening).search, record.categories):
                    yield Clue("for", filed_under(category, record), record)
        for clue in super().clues(case):
            if clue.stance == "for":
                area = term("label", self.name, as_written(self.name))
                yield replace(clue, stance="borderline", text=message("proof.maybe_inside", fact=clue.text, area=area))
            else:
                yield clue

    def _is_another_town(self, record: Record, place: Value) -> bool:
        if self.other_towns is None or self.predicates not in ((BIRTHPLACE,), (DEATHPLACE,)) or place.former_state:
            return False
        parts = [fold(part) for part in place.text.split(",")]
        if parts[0] in map(fold, self.other_towns):
            return True
        # A real source may name a hospital or a street, and a note says so in words: "near Moscow".
        is_vague = re.search(r"\b(?:near|off|at|in|outside|oblast|governorate|region|province|county)\b", parts[0])
        names_it = any(fold(name) in fold(place.text) for name in (self.name, *self.places))
        is_around = not set(map(fold, self.around)).isdisjoint(parts)
        return not (is_real(record) or is_vague or names_it or is_around or not parts[0])
