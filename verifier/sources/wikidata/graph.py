"""The items around a person's values, and what follows from them: classes and today's country."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from verifier.knowledge.countries import FormerState, atlas
from verifier.sources.wikidata.entities import IN_ENGLISH

INSTANCE_OF, SUBCLASS_OF, PART_OF = "P31", "P279", "P361"
LOCATED_IN, COUNTRY, ISO_CODE, DISSOLVED = "P131", "P17", "P297", "P576"

UPWARD = (INSTANCE_OF, SUBCLASS_OF, PART_OF)
"""The first step up from a value. All further steps lead to superclasses, and the second also to a class's whole."""
MOST_STEPS = 6


@dataclass(frozen=True, slots=True)
class Edge:
    to: str
    preferred: bool = False
    ended: bool = False


@dataclass(slots=True)
class Node:
    labels: dict[str, str] = field(default_factory=dict)
    article: bool = False
    code: str | None = None
    dissolved: bool = False
    edges: dict[str, list[Edge]] = field(default_factory=dict)

    @property
    def label(self) -> str:
        """Without the marks of direction that some labels end in, and that only some engines pass on."""
        return next((self.labels[code] for code in IN_ENGLISH if code in self.labels), "").strip("\u200e\u200f")

    def current(self, *props: str) -> list[str]:
        """For each property: what has not ended, and of that the preferred."""
        found: list[str] = []
        for prop in props:
            lasting = [edge for edge in self.edges.get(prop, ()) if not edge.ended]
            found += sorted({edge.to for edge in [edge for edge in lasting if edge.preferred] or lasting})
        return found


class Graph:
    def __init__(self) -> None:
        self.nodes: defaultdict[str, Node] = defaultdict(Node)

    def classes(self, item: str) -> dict[str, int]:
        """What lies above a value, each with its distance."""
        found: dict[str, int] = {}
        level = first = self._above([item], *UPWARD)
        for distance in range(1, MOST_STEPS + 1):
            found |= dict.fromkeys(level, distance)
            level = [above for above in self._above(level, SUBCLASS_OF) if above not in found]
        found |= {whole: 2 for whole in self._above(first, PART_OF) if whole not in first}
        return {above: distance for above, distance in found.items() if above != item}

    def broader(self, item: str) -> tuple[str, ...]:
        labels = (self.nodes[above].label for above in self._above([item], *UPWARD))
        return tuple(dict.fromkeys(filter(None, labels)))

    def former_state(self, item: str) -> FormerState | None:
        if atlas().code_of(item):
            return None
        node = self.nodes[item]
        # A label can be a town's as well, so it counts only for a state whose id the atlas lacks.
        named = atlas().former_state(node.label) if node.label and LOCATED_IN not in node.edges else None
        return atlas().former_state(item) or (named if named and not named.item and not node.code else None)

    def countries(self, item: str) -> tuple[str, ...]:
        """Where the item lies today. A state that is gone lends no country to the places that were in it."""
        if code := self._code(item):
            return (code,)
        stated: set[str] = set()
        for level in self.chain(item):
            if territories := [place for place in level if self._code(place)]:
                codes = self._codes(territories)
                # Tahiti's country is France, and so is French Polynesia's. Any other mismatch is a real doubt.
                states = codes | self._codes(self._above(territories, COUNTRY))
                return tuple(sorted(codes | stated if states.isdisjoint(stated) else codes))
            stated = stated or self._codes(self._above(level, COUNTRY))
        return tuple(sorted(stated))

    def chain(self, item: str) -> list[list[str]]:
        """The item, the territories that it lies in, those that they lie in, and so on."""
        levels, seen = [[item]], {item}
        while level := [place for place in self._above(levels[-1], LOCATED_IN) if place not in seen]:
            levels.append(level)
            seen.update(level)
        return levels

    def _above(self, items: Iterable[str], *props: str) -> list[str]:
        return list(dict.fromkeys(above for item in items for above in self.nodes[item].current(*props)))

    def _codes(self, items: Iterable[str]) -> set[str]:
        return set(filter(None, map(self._code, items)))

    def _code(self, item: str) -> str | None:
        node = self.nodes[item]
        # The Soviet Union and East Germany keep their old codes.
        in_use = not node.dissolved and (node.code in atlas().countries or node.code in atlas().territories)
        return atlas().code_of(item) or (node.code if in_use else None)
