"""Today's countries, and the states that are gone."""

from collections.abc import Iterable
from functools import cache, cached_property

from verifier.knowledge.files import data_file
from verifier.model import Frozen
from verifier.text import fold


class Country(Frozen):
    names: tuple[str, ...]
    zone: str
    item: str | None = None
    people: tuple[str, ...] = ()
    places: tuple[str, ...] = ()


class FormerState(Frozen):
    heartland: tuple[str, ...]
    item: str | None = None
    empire: bool = False


class Atlas(Frozen):
    countries: dict[str, Country]
    territories: dict[str, str]
    neighbours: dict[str, tuple[str, ...]]
    former: dict[str, FormerState]

    def name(self, code: str) -> str:
        return self.countries[code].names[0] if code in self.countries else code

    def counted(self, codes: Iterable[str]) -> frozenset[str]:
        """The codes, with each territory replaced by the state that it counts for."""
        return frozenset(self.territories.get(code, code) for code in codes)

    def code_of(self, item_or_name: str) -> str | None:
        """The code of today's country with this Wikidata id or English name."""
        return self._codes.get(fold(item_or_name).removeprefix("the "))

    def former_state(self, item_or_name: str) -> FormerState | None:
        return self._former.get(fold(item_or_name).removeprefix("the "))

    def are_near(self, one: str, other: str) -> bool:
        if one not in self.countries or other not in self.countries:
            return True
        here, there = self.countries[one].zone, self.countries[other].zone
        return here == there or there in self.neighbours.get(here, ()) or here in self.neighbours.get(there, ())

    @cached_property
    def _codes(self) -> dict[str, str]:
        return {fold(key): code for code, land in self.countries.items() for key in (land.item, *land.names) if key}

    @cached_property
    def _former(self) -> dict[str, FormerState]:
        return {fold(key): state for name, state in self.former.items() for key in (state.item, name) if key}


@cache
def atlas() -> Atlas:
    return Atlas.model_validate(data_file("verifier.knowledge", "countries"))
