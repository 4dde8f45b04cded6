"""What the referee says: on one card, and on a whole answer. A `Judgement` holds codes, and a `Check` their words."""

from datetime import date
from typing import Literal, Self, get_args

from pydantic import Field

from verifier.language import Wording, message, say
from verifier.model import Frozen
from verifier.people import Person
from verifier.people.record import Source

Verdict = Literal["yes", "no", "unsure"]
Reason = Literal[
    "ambiguous", "unknown_person", "fictional", "already_used", "card_fails", "source_unavailable", "unproven", "fits"
]
Deck = Literal["activity", "fact", "letter", "country"]
DECKS: tuple[Deck, ...] = get_args(Deck)

Stance = Literal["for", "against", "borderline", "context"]


class Proof(Frozen):
    source: Source
    text: Wording
    url: str | None
    as_of: date
    stance: Stance = "for"
    """Whether it speaks for the card, against it, could be read either way, or only bears on it."""
    local_urls: dict[str, str] = Field(default_factory=dict)


class CardJudgement(Frozen):
    id: str
    text: str
    custom: bool
    understood: bool = True
    """False if the card's text could not be read."""
    verdict: Verdict
    why: Wording
    provisional: bool
    """Only model-written notes, or an old record of being alive, decide it."""
    evidence: tuple[Proof, ...]


class Judgement(Frozen):
    verdict: Verdict
    reason: Reason
    message: Wording
    provisional: bool
    person: Person | None
    candidates: tuple[Person, ...]
    """Up to five people who could be meant, when nobody was picked."""
    others: tuple[Person, ...] = ()
    """Up to five more bearers of the typed name, by name and fame alone, when somebody was picked."""
    cards: dict[Deck, CardJudgement]

    def as_already_used(self) -> Self:
        """The same check in a game that has used its person. An unadmitted fictional character stays that."""
        if self.person is None or self.reason == "fictional":
            return self
        used = message("verdict.already_used", name=self.person.called)
        update = {"verdict": "no", "reason": "already_used", "provisional": False}
        return self.model_copy(update=update | {"message": say(used) if isinstance(self, Check) else used})


class Evidence(Proof):
    text: str
    local_urls: dict[str, str] = Field(default_factory=dict, exclude=True)


class CardVerdict(CardJudgement):
    why: str
    evidence: tuple[Evidence, ...]


class Check(Judgement):
    message: str
    """One sentence to read aloud."""
    cards: dict[Deck, CardVerdict]  # type: ignore[assignment]
