"""The action cards, which are explained here and played with the real envelopes."""

from functools import cache
from typing import Literal

from verifier.knowledge.files import data_file
from verifier.language import ENGLISH, say, term
from verifier.model import Frozen


class ActionCard(Frozen):
    id: str
    name: str
    kind: Literal["exchange", "auction"]
    summary: str
    steps: tuple[str, ...]


@cache
def action_cards(language: str = ENGLISH) -> tuple[ActionCard, ...]:
    def said(english: str) -> str:
        return say(term("action_card", english), language)

    return tuple(
        ActionCard(
            id=key,
            name=said(card["name"]),
            kind=card["kind"],
            summary=said(card["summary"]),
            steps=tuple(map(said, card["steps"])),
        )
        for key, card in data_file("verifier.picture_perfect", "action_cards").items()
    )
