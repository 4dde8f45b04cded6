"""The action cards, which are explained here and played with the real envelopes."""

from functools import cache
from typing import Literal

from verifier.knowledge.files import data_file
from verifier.model import Frozen


class ActionCard(Frozen):
    id: str
    name: str
    kind: Literal["exchange", "auction"]
    summary: str
    steps: tuple[str, ...]


@cache
def action_cards() -> tuple[ActionCard, ...]:
    cards = data_file("verifier.picture_perfect", "action_cards")
    return tuple(ActionCard(id=key, **card) for key, card in cards.items())
