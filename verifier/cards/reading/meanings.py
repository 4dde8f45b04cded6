"""Building custom cards out of rules and other cards. The reader gives each its deck, id and text last."""

from collections.abc import Sequence
from typing import Any, Literal

from verifier.cards.card import Card
from verifier.cards.rules import Rule
from verifier.cards.rules.compound import BothRule, EitherRule, NarrowerRule, OppositeRule
from verifier.cards.rules.dates import DateRule

ENDLESS = 100_000


def meaning(*rules: Rule, **fields: Any) -> Card:
    return Card(deck="fact", id="", text="", custom=True, rules=rules, **fields)


def either(cards: Sequence[Card]) -> Card:
    return _combined(EitherRule, cards)


def both(cards: Sequence[Card]) -> Card:
    return _combined(BothRule, cards)


def opposite(card: Card) -> Card:
    return meaning(OppositeRule(rules=card.rules, subject=card.subject), hints=card.hints)


def dated(of: Literal["birth", "death"], since: int = -ENDLESS, until: int = ENDLESS, margin: int = 0) -> Card:
    # A bound that fell on the missing year 0 moves inward to the next real year.
    return meaning(DateRule(of=of, since=since or 1, until=until or -1, margin=margin))


def lived(since: int, until: int, margin: int = 0) -> Card:
    """Was alive at some time between two years."""
    born_in_time = dated("birth", until=until, margin=margin)
    gone_before = dated("death", until=since - margin - 1, margin=margin)
    bounds = [(born_in_time, until), (opposite(gone_before), since)]
    return both([card for card, year in bounds if abs(year) < ENDLESS] or [born_in_time])


def _combined(kind: type[EitherRule | BothRule], cards: Sequence[Card]) -> Card:
    """Silence means no only where it would on every one of the cards."""
    first = cards[0]
    if len(cards) == 1:
        return first
    # A country's silence needs its place rule at the top of the card.
    alike = all(card.silence == first.silence and not card.countries for card in cards)
    return meaning(
        kind(of=tuple(map(_with_its_subject, cards))),
        silence=first.silence if alike else (),
        related=tuple(dict.fromkeys(trade for card in cards for trade in card.related)),
        hints="|".join(dict.fromkeys(hint for card in cards for hint in card.all_hints)) or None,
    )


def _with_its_subject(card: Card) -> tuple[Rule, ...]:
    """Inside a rule, a complete note has to say its no as a clue."""
    return (*card.rules, NarrowerRule(rules=card.rules, subject=card.subject)) if card.subject else card.rules
