"""Telling people and characters from firms, bands, works and all else that can bear a name."""

import re
from functools import cache
from typing import Literal

from verifier.knowledge.files import data_file
from verifier.model import Frozen
from verifier.people.record import BIRTH
from verifier.sources.entities import Entity
from verifier.sources.graph import INSTANCE_OF

Kind = Literal["real", "fictional"]
_SEX, _OCCUPATION, _UNIVERSE = "P21", "P106", "P1080"


class Beings(Frozen):
    searched: tuple[str, ...]
    real: dict[str, str]
    fictional: dict[str, str]
    fictional_words: re.Pattern[str]
    legendary_words: re.Pattern[str]
    person_category: re.Pattern[str]
    nobody_words: re.Pattern[str]

    def kind_of(self, entity: Entity) -> Kind | None:
        classes = entity.items(INSTANCE_OF)
        if not self.real.keys().isdisjoint(classes):
            return "real"
        if not self.fictional.keys().isdisjoint(classes):
            return "fictional"
        description = entity.description.lower()
        if entity.standing(_SEX) or entity.standing(_UNIVERSE):
            if self.fictional_words.search(description):
                return "fictional"
            if entity.standing(_SEX) and self.legendary_words.search(description):
                return "real"
        return "real" if not classes and (entity.standing(BIRTH) or entity.standing(_OCCUPATION)) else None


@cache
def beings() -> Beings:
    return Beings.model_validate(data_file("verifier.sources", "beings"))
