"""The rule on a place that is smaller than its country, or cuts across it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from verifier.cards.clues import Case, Clue
from verifier.cards.patterns import any_of, search
from verifier.cards.rules.places import TIES, PlaceRule, place_text
from verifier.knowledge import properties
from verifier.text import fold


class AreaRule(PlaceRule):
    """Covers only a part of `countries`, so a country's code can rule a person out but never in."""

    kind: Literal["area"] = "area"  # type: ignore[assignment]
    name: str
    places: tuple[str, ...] = ()
    """Places that are known to lie in it."""
    people: tuple[str, ...] = ()
    """The words for its people, as they open Wikipedia's categories."""

    def clues(self, case: Case) -> Iterator[Clue]:
        inside = {fold(place) for place in (self.name, *self.places)}
        for record, predicate, value in case.values(*self.predicates):
            is_there = not set(value.countries).isdisjoint(self.countries) and not value.borderline
            if is_there and any(fold(part) in inside for part in value.text.split(",")):
                yield Clue("for", f"{properties.label(predicate)}: {place_text(value)}", record)
        if self.people and self.predicates == TIES.predicates:
            opening = rf"^(?:\d+\w\w-century )?(?-i:(?:{any_of(set(self.people))}) (?!language|Gaelic)[a-z]+)"
            for record in case.records:
                yield from (Clue("for", f"category: {c}", record) for c in record.categories if search(opening, c))
        for clue in super().clues(case):
            if clue.stance == "for":
                yield replace(clue, stance="borderline", text=f"{clue.text}, which may or may not be in {self.name}")
            else:
                yield clue
