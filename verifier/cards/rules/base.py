"""What every kind of rule can do."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import Annotated

from pydantic import AfterValidator, ConfigDict, StringConstraints

from verifier.cards.clues import Case, Clue
from verifier.knowledge import properties
from verifier.model import Frozen
from verifier.people.record import Part
from verifier.plan import Plan


def _known(predicate: str) -> str:
    if not properties.is_predicate(predicate):
        raise ValueError(f"{predicate!r} is not a Wikidata property such as P106 or ^P138")
    return predicate


Predicate = Annotated[str, AfterValidator(_known)]
Item = Annotated[str, StringConstraints(pattern=r"^Q[1-9][0-9]{0,8}$")]


class CardData(Frozen):
    model_config = ConfigDict(extra="forbid")


class BaseRule(CardData):
    @abstractmethod
    def clues(self, case: Case) -> Iterable[Clue]: ...

    @property
    def plan(self) -> Plan:
        """What the rule needs from Wikidata."""
        return Plan()

    @property
    def parts(self) -> frozenset[Part]:
        """The parts of a record that it reads."""
        own: frozenset[Part] = frozenset({"statements", "details"})
        return own | {"links"} if self.plan.branches else own

    @property
    def paths(self) -> tuple[str, ...]:
        """Its SPARQL property paths, from the person."""
        plan = self.plan
        own = [properties.path(name) + _onward(name, plan) for name in sorted(plan.labelled)]
        return (*own, *(branch.path for branch in plan.branches))

    @property
    def named_classes(self) -> dict[str, str]:
        return {}


def _onward(predicate: str, plan: Plan) -> str:
    if predicate in plan.placed:
        return "/wdt:P131*/wdt:P17?/wdt:P297"
    return "/(wdt:P31|wdt:P361)?/wdt:P279*" if predicate in plan.classed else ""
