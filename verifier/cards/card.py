"""A card: its text, and the rules that say what fits it."""

from functools import cached_property, reduce
from operator import or_
from typing import Annotated

from pydantic import BeforeValidator

from verifier.cards.patterns import Pattern
from verifier.cards.rules import Rule
from verifier.cards.rules.base import CardData
from verifier.cards.rules.places import PlaceRule
from verifier.cards.rules.work import Trade
from verifier.cards.silence import Fullness, presets
from verifier.people.record import Part, Subject
from verifier.plan import Plan
from verifier.verdicts import Deck


def _preset(silence: object) -> object:
    if not isinstance(silence, str):
        return silence
    if silence not in presets():
        raise ValueError(f"{silence!r} is none of {', '.join(presets())}")
    return presets()[silence]


class Card(CardData):
    deck: Deck
    id: str
    text: str
    counts: str = ""
    """What a fair table accepts."""
    custom: bool = False
    understood: bool = True
    """False if the text could not be read. The verdict then says so."""
    rules: tuple[Rule, ...] = ()
    subject: Subject | None = None
    """A note that is complete on this subject, and shows nothing, gives a no."""
    silence: Annotated[tuple[Fullness, ...], BeforeValidator(_preset)] = ()
    """When real sources that show nothing give a no. With none they never do."""
    related: tuple[Trade, ...] = ()
    """Trades whose people often fit without the sources saying so."""
    hints: Pattern | None = None
    """Where the sources use these words of the person, they are not silent."""

    def means_the_same(self, other: "Card") -> bool:
        return self.understood and other.understood and self.rules == other.rules

    @cached_property
    def plan(self) -> Plan:
        stated = frozenset(predicate for way in self.silence for predicate in way.stated)
        return reduce(or_, (rule.plan for rule in self.rules), Plan(labelled=stated))

    @cached_property
    def parts(self) -> frozenset[Part]:
        return frozenset(part for rule in self.rules for part in rule.parts)

    @property
    def paths(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(path for rule in self.rules for path in rule.paths))

    @property
    def classes(self) -> dict[str, str]:
        return {item: label for rule in self.rules for item, label in rule.named_classes.items()}

    @property
    def countries(self) -> tuple[str, ...]:
        return tuple(code for rule in self.rules if isinstance(rule, PlaceRule) for code in rule.countries)

    @property
    def all_hints(self) -> list[str]:
        places = [rule.mention for rule in self.rules if isinstance(rule, PlaceRule)]
        return [self.hints, *places] if self.hints else places
