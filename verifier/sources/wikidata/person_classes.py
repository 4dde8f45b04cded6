"""Telling people and characters from firms, bands, works and all else that can bear a name."""

import re
from functools import cache
from typing import Literal

from verifier.knowledge.files import data_file
from verifier.language import Gender
from verifier.model import Frozen
from verifier.people.record import BIRTH
from verifier.sources.wikidata.entities import Entity
from verifier.sources.wikidata.graph import INSTANCE_OF

Kind = Literal["real", "fictional"]
_SEX, _OCCUPATION, _UNIVERSE = "P21", "P106", "P1080"


class PersonClasses(Frozen):
    searched: tuple[str, ...]
    real: dict[str, str]
    fictional: dict[str, str]
    genders: dict[Gender, dict[str, str]]
    fictional_words: re.Pattern[str]
    legendary_words: re.Pattern[str]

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

    def gender_of(self, entity: Entity) -> Gender | None:
        stated = {value.item for claim in entity.best(_SEX) if (value := claim.mainsnak.read())}
        return next((gender for gender, items in self.genders.items() if stated and stated <= items.keys()), None)


@cache
def person_classes() -> PersonClasses:
    return PersonClasses.model_validate(data_file("verifier.sources.wikidata", "person_classes"))
