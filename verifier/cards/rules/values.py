"""Rules on a statement's values: has one under a class, is the object of one, has so many."""

import re
from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from verifier.cards.clues import Case, Clue, link_url
from verifier.cards.patterns import Pattern, search
from verifier.cards.proof import shown, told
from verifier.cards.rules.base import BaseRule, Item, Predicate
from verifier.knowledge import properties
from verifier.language import ENGLISH, Wording, all_of, as_written, catalog, message, term
from verifier.people.record import Record, Value
from verifier.plan import Branch, Plan

_NUMBER = re.compile(r"\+?(\d{1,4})(\+?)")
_KINSHIP = "P1039"


class ValueRule(BaseRule):
    """A value counts if it is under one of `classes` or has `words` in its label. With neither, any value does."""

    kind: Literal["value"] = "value"
    predicates: tuple[Predicate, ...] = Field(min_length=1)
    classes: dict[Item, str] = Field(default_factory=dict)
    steps: int = 4
    """How far below a class a value may lie. Far down Wikidata's tree, anything is anything."""
    words: Pattern | None = None
    class_words: Pattern | None = None
    """Like `words`, for the labels of the value's own classes."""
    qualified: dict[Predicate, dict[Item, str]] = Field(default_factory=dict)
    """A qualifier with one of these values counts too."""
    unless: Pattern | None = None
    unless_classes: dict[Item, str] = Field(default_factory=dict)
    doubtful: Pattern | None = None
    doubtful_qualifiers: dict[Item, str] = Field(default_factory=dict)
    article: bool = False
    """The value must have a Wikipedia article."""
    stance: Literal["for", "against", "borderline"] = "for"
    veto: bool = False

    def clues(self, case: Case) -> Iterator[Clue]:
        for record, predicate, value in case.values(*self.predicates):
            if self._takes(value):
                text, gist = told(predicate, value)
                stance = "borderline" if self._doubts(value) else self.stance
                yield Clue(stance, text, record, veto=self.veto, url=link_url(predicate, value), gist=gist)

    def _takes(self, value: Value) -> bool:
        if self.article and not value.article:
            return False
        if search(self.unless, value.text) or self._is_under(value, self.unless_classes):
            return False
        if not (self.classes or self.words or self.class_words or self.qualified):
            # What is ruled out by its class cannot be let in before its classes are known.
            return not (self.unless_classes and value.item and not (value.classes or value.text))
        return (
            self._is_under(value, self.classes)
            or bool(search(self.words, value.text))
            or any(search(self.class_words, label) for label in value.broader)
            or any(item in items for key, items in self.qualified.items() for item in value.qualifiers.get(key, ()))
        )

    def _doubts(self, value: Value) -> bool:
        marks = (item for items in value.qualifiers.values() for item in items)
        return (
            value.borderline
            or bool(search(self.doubtful, value.text))
            or any(item in self.doubtful_qualifiers for item in marks)
        )

    def _is_under(self, value: Value, classes: dict[str, str]) -> bool:
        return value.item in classes or any(value.classes.get(item, self.steps + 1) <= self.steps for item in classes)

    @property
    def plan(self) -> Plan:
        own = frozenset(name for name in self.predicates if name.startswith("P"))
        wanted = frozenset(() if self.words or self.class_words else self.classes)
        return Plan(
            labelled=own,
            classed=own if self.classes or self.unless_classes or self.class_words else frozenset(),
            related=own if self.article else frozenset(),
            branches=tuple(Branch(name, properties.path(name), wanted) for name in self.predicates if name[0] == "^"),
        )

    @property
    def named_classes(self) -> dict[str, str]:
        return self.classes if self.stance == "for" else {}


class CountRule(BaseRule):
    """So many different values of `listed`, or a `stated` number."""

    kind: Literal["count"] = "count"
    listed: Predicate
    stated: Predicate
    at_least: int
    noun: str
    not_kin: dict[Item, str] = Field(default_factory=dict)
    """Kinships that do not count, such as a stepson."""

    def clues(self, case: Case) -> Iterator[Clue]:
        for record in case.records:
            names = self._listed(record)
            if len(names) >= self.at_least:
                count = self._count(len(names))
                yield Clue("for", message("proof.detail", fact=count, detail=all_of(names[:6])), record, gist=count)
            else:
                yield from self._stated(record)

    def _count(self, count: int, *, at_least: bool = False) -> Wording:
        code = f"stated.{'at_least' if at_least else 'count'}_{self.listed.lower()}"
        if catalog(ENGLISH, "stated").text(code):
            return message(code, count=count)
        noun = term("label", self.noun, as_written(self.noun))
        return message("proof.at_least" if at_least else "proof.count", noun=noun, count=count)

    def _listed(self, record: Record) -> list[Wording]:
        # The same spouse from another start time is another marriage.
        distinct = {
            (value.item or value.text, value.qualifiers.get("P580")): shown(value)
            for value in record.values(self.listed)
            if not value.borderline and self.not_kin.keys().isdisjoint(value.qualifiers.get(_KINSHIP, ()))
        }
        dated = {who for who, start in distinct if start}
        return [name for (who, start), name in distinct.items() if start or who not in dated]

    def _stated(self, record: Record) -> Iterator[Clue]:
        numbers = [(match, value) for value in record.values(self.stated) if (match := _NUMBER.fullmatch(value.text))]
        if not numbers:
            return
        # Numbers from different years only grow.
        match, value = max(numbers, key=lambda number: int(number[0][1]))
        text = self._count(int(match[1]), at_least=bool(match[2]))
        if value.borderline:
            yield Clue("borderline", text, record)
        elif int(match[1]) >= self.at_least:
            yield Clue("for", text, record)
        else:
            yield Clue("context" if match[2] else "against", text, record)

    @property
    def plan(self) -> Plan:
        return Plan(labelled=frozenset(filter(properties.is_property, (self.listed, self.stated))))
