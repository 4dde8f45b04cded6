"""What a game's log holds. Events carry the dealt order, the verdicts and the times, so a replay needs nothing else."""

from typing import Annotated, Literal

from pydantic import Field

from verifier.model import Frozen
from verifier.verdicts import Check, Deck

DisputeKind = Literal["facts", "fame"]
SignalType = Literal["time_up", "pause", "resume", "undo", "finish"]


class GameCard(Frozen):
    id: str
    text: str
    custom: bool


class Options(Frozen):
    decks: Literal[3, 4] = 4
    fictional: bool = False
    printed: bool = False
    seconds: int | None = 60


class Answer(Frozen):
    number: int
    """The place in the log of the event that first brought it."""
    player: str | None
    """Of players who spoke at the same moment, the one who wins the tie."""
    tied_with: tuple[str, ...] = ()
    name: str | None
    """As it was typed."""
    aliases: tuple[str, ...] = ()
    """Names accepted earlier, which found nobody then and lead to this answer's person now."""
    cards: dict[Deck, GameCard]
    check: Check


class _Timed(Frozen):
    at: float
    """Seconds since 1970."""


class Started(_Timed):
    type: Literal["start"] = "start"
    format: Literal[1] = 1
    players: tuple[str, ...] = ()
    options: Options = Field(default_factory=Options)
    cards: dict[Deck, tuple[GameCard, ...]] = Field(default_factory=dict)
    """Empty when the cards are printed ones."""
    deals: tuple[dict[Deck, tuple[int, ...]], ...] = ()
    """Orders of the cards: the first for the game, the others for a tie-break's reshuffles."""
    dispute_only: bool = False
    """This log holds a dispute that belongs to no game."""


class Opened(_Timed):
    type: Literal["open"] = "open"
    deck: Deck
    card: GameCard


class Answered(_Timed):
    type: Literal["answer"] = "answer"
    answer: Answer


class Awarded(_Timed):
    type: Literal["award"] = "award"
    answer: Answer


class GaveUp(_Timed):
    type: Literal["give_up"] = "give_up"
    player: str | None
    """None for everyone."""


class Signal(_Timed):
    type: SignalType


class Disputed(_Timed):
    type: Literal["dispute"] = "dispute"
    kind: DisputeKind
    answer: Answer
    """With the check of the second look."""
    voters: tuple[str, ...]


class Voted(_Timed):
    type: Literal["vote"] = "vote"
    player: str
    accept: bool


class Closed(_Timed):
    type: Literal["close"] = "close"


Event = Annotated[
    Started | Opened | Answered | Awarded | GaveUp | Signal | Disputed | Voted | Closed, Field(discriminator="type")
]
