"""What the cards need from Wikidata. The sources build their SPARQL from it and know nothing else of cards."""

from dataclasses import dataclass
from functools import cached_property

from verifier.people.record import Part, Record


@dataclass(frozen=True)
class Branch:
    """Items that point at the person."""

    predicate: str
    """The key in the record's statements, such as "^P547"."""
    path: str
    """The SPARQL property path from the person to the item, such as "^wdt:P547"."""
    classes: frozenset[str]
    """Only instances of these classes or their subclasses matter. Empty: any item does."""


@dataclass(frozen=True)
class Plan:
    labelled: frozenset[str] = frozenset()
    """Every property of the person that a card reads. Its values need labels."""
    classed: frozenset[str] = frozenset()
    """Properties whose values need `classes` and `broader`."""
    placed: frozenset[str] = frozenset()
    """Properties whose values need `countries`."""
    related: frozenset[str] = frozenset()
    """Properties whose values need `article`."""
    branches: tuple[Branch, ...] = ()

    @cached_property
    def terms(self) -> tuple[str, ...]:
        """All that the plan asks for, as short words that a record can keep: "P19", "placed:P19", "^P50:Q571"."""
        details = {"classed": self.classed, "placed": self.placed, "related": self.related}
        words = [f"{what}:{name}" for what, names in details.items() for name in names]
        words += [f"{branch.predicate}:{item}" for branch in self.branches for item in branch.classes or ("*",)]
        return tuple(sorted((*self.labelled, *words)))

    def unasked(self, record: Record) -> frozenset[Part]:
        """The parts in which this plan wants more than the record was fetched for."""
        parts: set[Part] = set()
        for term in set(self.terms).difference(record.asked) if record.asked not in ((), self.terms) else ():
            if not term.startswith("^"):
                parts |= {"details"} if ":" in term else {"statements", "details"}
            elif f"{term.partition(':')[0]}:*" not in record.asked:
                parts.add("links")
        return frozenset(parts)

    def __or__(self, other: "Plan") -> "Plan":
        branches = {branch.predicate: branch for branch in self.branches}
        for branch in other.branches:
            known = branches.get(branch.predicate, branch).classes
            classes = known | branch.classes if known and branch.classes else frozenset()
            branches[branch.predicate] = Branch(branch.predicate, branch.path, classes)
        return Plan(
            self.labelled | other.labelled,
            self.classed | other.classed,
            self.placed | other.placed,
            self.related | other.related,
            tuple(branches.values()),
        )
