"""The kinds of rule that a card is made of. Each finds clues in records; none gives a verdict."""

from typing import Annotated

from pydantic import Field

from verifier.cards.rules.areas import AreaRule
from verifier.cards.rules.compound import BothRule, EitherRule, EnoughRule, NarrowerRule, OppositeRule
from verifier.cards.rules.course import AbodesRule, EmigrationRule, MonthRule
from verifier.cards.rules.dates import AgeRule, AliveRule, DateRule, EraRule
from verifier.cards.rules.labels import LabelRule
from verifier.cards.rules.letters import LetterRule
from verifier.cards.rules.names import NameRule
from verifier.cards.rules.passages import PassagesRule
from verifier.cards.rules.places import AbroadRule, PlaceRule
from verifier.cards.rules.values import CountRule, ValueRule
from verifier.cards.rules.wording import TextRule
from verifier.cards.rules.work import WorkRule

Rule = Annotated[
    AbodesRule
    | AbroadRule
    | AgeRule
    | AliveRule
    | AreaRule
    | BothRule
    | CountRule
    | DateRule
    | EitherRule
    | EmigrationRule
    | EnoughRule
    | EraRule
    | LabelRule
    | LetterRule
    | MonthRule
    | NameRule
    | NarrowerRule
    | OppositeRule
    | PassagesRule
    | PlaceRule
    | TextRule
    | ValueRule
    | WorkRule,
    Field(discriminator="kind"),
]

# These hold rules of any kind, so they are complete only now.
for _compound in (BothRule, EitherRule, EnoughRule, NarrowerRule, OppositeRule):
    _compound.model_rebuild()
