"""Which cards ask something that time can change."""

from collections.abc import Iterable

from verifier.cards.rules.base import BaseRule
from verifier.cards.rules.compound import BothRule, EitherRule, NarrowerRule, OppositeRule
from verifier.cards.rules.dates import AgeRule, AliveRule, DateRule


def can_change(rules: Iterable[BaseRule]) -> bool:
    return any(map(_can_change, rules))


def _can_change(rule: BaseRule) -> bool:
    match rule:
        case AliveRule() | AgeRule() | DateRule(of="death"):
            return True
        case EitherRule() | BothRule():
            return any(map(can_change, rule.of))
        case OppositeRule() | NarrowerRule():
            return can_change(rule.rules)
    return False
