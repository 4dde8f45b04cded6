"""What the cards need from Wikidata. The sources build their SPARQL from it and know nothing else of cards."""

from dataclasses import dataclass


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
