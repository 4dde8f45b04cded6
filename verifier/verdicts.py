"""What the referee says: on one card, and on a whole answer."""

from datetime import date
from typing import Literal, get_args

from verifier.model import Frozen
from verifier.people import Person
from verifier.records import Source

Verdict = Literal["yes", "no", "unsure"]
Reason = Literal[
    "ambiguous", "unknown_person", "fictional", "already_used", "card_fails", "source_unavailable", "unproven", "fits"
]
Deck = Literal["activity", "fact", "letter", "country"]
DECKS: tuple[Deck, ...] = get_args(Deck)

Stance = Literal["for", "against", "borderline", "context"]


class Evidence(Frozen):
    source: Source
    text: str
    url: str | None
    as_of: date
    stance: Stance = "for"
    """Whether it speaks for the card, against it, could be read either way, or only bears on it."""


class CardVerdict(Frozen):
    id: str
    text: str
    custom: bool
    verdict: Verdict
    why: str
    provisional: bool
    """Only model-written notes, or an old record of being alive, decide it."""
    evidence: tuple[Evidence, ...]


class Check(Frozen):
    verdict: Verdict
    reason: Reason
    message: str
    """One sentence to read aloud."""
    provisional: bool
    person: Person | None
    candidates: tuple[Person, ...]
    """Up to five people who could be meant, when nobody was picked."""
    cards: dict[Deck, CardVerdict]

    def as_already_used(self) -> "Check":
        """The same check in a game that has used its person. An unadmitted fictional character stays that."""
        if self.person is None or self.reason == "fictional":
            return self
        message = f"{self.person.name} was already used in this game."
        return self.model_copy(
            update={"verdict": "no", "reason": "already_used", "message": message, "provisional": False}
        )
