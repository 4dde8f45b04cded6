"""The rule on a place that is smaller than its country, or cuts across it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from verifier.cards.clues import Case, Clue
from verifier.cards.patterns import any_of, compiled
from verifier.cards.proof import filed_under
from verifier.cards.rules.places import TIES, PlaceRule, tie
from verifier.language import as_written, message, term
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
                yield tie("for", record, predicate, value)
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
