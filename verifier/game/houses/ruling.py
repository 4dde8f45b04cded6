"""A ruling as a house keeps it."""

from typing import Literal

from verifier.game.events import DisputeKind, GameCard
from verifier.model import Frozen
from verifier.people import Person
from verifier.verdicts import Deck, Verdict


class HouseRuling(Frozen):
    format: Literal[1] = 1
    id: str
    answer: str
    """The id of the answer that was decided."""
    person: Person
    kind: DisputeKind
    accepted: bool
    cards: dict[Deck, GameCard]
    overruled: dict[Deck, Verdict]
    """What the referee had said of those cards, which tells a newer fact from one that the table knew."""
    at: float
