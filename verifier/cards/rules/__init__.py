"""The kinds of rule that a card is made of. Each finds clues in records; none gives a verdict."""

from typing import Annotated

from pydantic import Field

from verifier.cards.rules.dates import AgeRule, AliveRule, DateRule, EraRule
from verifier.cards.rules.names import LetterRule, NameRule
from verifier.cards.rules.places import AbroadRule, PlaceRule
from verifier.cards.rules.values import CountRule, ValueRule
from verifier.cards.rules.wording import TextRule
from verifier.cards.rules.work import WorkRule

Rule = Annotated[
    AbroadRule
    | AgeRule
    | AliveRule
    | CountRule
    | DateRule
    | EraRule
    | LetterRule
    | NameRule
    | PlaceRule
    | TextRule
    | ValueRule
    | WorkRule,
    Field(discriminator="kind"),
]
