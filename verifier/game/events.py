"""What a game's log holds. Events carry the dealt order, the verdicts and the times, so a replay needs nothing else."""

from typing import Annotated, Literal

from pydantic import Field

from verifier.language import ENGLISH, Wording, message
from verifier.model import Frozen
from verifier.verdicts import Deck, Judgement, Verdict

DisputeKind = Literal["facts", "fame"]
SignalType = Literal["time_up", "pause", "resume", "undo", "finish"]


class GameCard(Frozen):
    id: str
    text: str
    custom: bool
    understood: bool = True
    """False if the text could not be read, so that the table must judge this card."""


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
    check: Judgement
    entry_key: str | None = None
    """The sender's own name for what was entered."""
    instead_of: int | None = None
    """The answer in which the wrong person, or nobody, was taken to be meant. This one has its place."""
    doubts: dict[Deck, Verdict] | None = None
    """The referee's verdicts on the cards that it had not proved, kept through an award for the house to learn from.
    None if the answer was right, or if it is not known who was meant."""

    @property
    def called(self) -> Wording:
        """Who was named, for a message."""
        if self.check.person:
            return self.check.person.called
        return message("game.quoted", text=self.name) if self.name else message("game.unnamed")


class _Timed(Frozen):
    at: float
    """Seconds since 1970."""


class Started(_Timed):
    type: Literal["start"] = "start"
    format: Literal[1, 2] = 2
    """Format 1 stored English sentences, where format 2 stores codes."""
    language: str = ENGLISH
    house: str | None = None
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


class Corrected(_Timed):
    type: Literal["correct"] = "correct"
    deck: Deck
    card: GameCard


class Answered(_Timed):
    type: Literal["answer"] = "answer"
    answer: Answer
    refused: bool = False
    """The table refused it before it was judged."""


class Awarded(_Timed):
    type: Literal["award"] = "award"
    answer: Answer


class Refused(_Timed):
    type: Literal["refuse"] = "refuse"
    answer: int


class Joined(_Timed):
    type: Literal["join"] = "join"
    player: str


class Rematched(_Timed):
    type: Literal["rematch"] = "rematch"
    game: str


class GaveUp(_Timed):
    type: Literal["give_up"] = "give_up"
    player: str | None
    """None for everyone."""


class Signal(_Timed):
    type: SignalType
    paused_at: float | None = None
    """For a pause that was held up on its way: when the clock should have stopped."""


class Disputed(_Timed):
    type: Literal["dispute"] = "dispute"
    kind: DisputeKind
    answer: Answer
    """With the check of the second look."""
    voters: tuple[str, ...]
    binding: bool | None = None
    """Whether the vote can change the game. The replay works it out in format 1, and where there is no game."""


class Voted(_Timed):
    type: Literal["vote"] = "vote"
    player: str
    accept: bool


class Closed(_Timed):
    type: Literal["close"] = "close"


Event = Annotated[
    Started
    | Opened
    | Corrected
    | Answered
    | Awarded
    | Refused
    | Joined
    | Rematched
    | GaveUp
    | Signal
    | Disputed
    | Voted
    | Closed,
    Field(discriminator="type"),
]
