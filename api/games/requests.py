"""The bodies of checks, games, moves and disputes."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, model_validator

from api.bodies import Body
from verifier.game.answers import Claim
from verifier.game.events import DisputeKind, SignalType
from verifier.game.players import MAX_PLAYERS
from verifier.text import MAX_TEXT_LENGTH
from verifier.verdicts import DECKS, Deck

Typed = Annotated[str, Field(min_length=1, max_length=MAX_TEXT_LENGTH)]
Names = Annotated[list[Typed], Field(max_length=MAX_PLAYERS)]

_FIELDS_OF_A_MOVE = {
    "open": {"deck", "card", "player"},
    "award": {"player", "tied_with", "name", "person", "answer"},
    "give_up": {"player"},
}


class OpenCards(Body):
    """One to four cards, each by id or by text."""

    activity: Typed | None = None
    fact: Typed | None = None
    letter: Typed | None = None
    country: Typed | None = None


class _Said(Body):
    name: Typed | None = None
    person: Typed | None = None
    """An id from an earlier reply, in place of `name`."""
    player: Typed | None = None
    tied_with: Names | None = None
    """Other players who said a name at the same moment."""
    quest: int | None = None
    """The quest that this is meant for. Any other than the game's is a 409."""

    def claim(self, cards: OpenCards | None = None) -> Claim:
        return Claim(self.name, self.person, self.player, self.tied_with or (), given_cards(cards))


class CheckRequest(_Said):
    cards: OpenCards | None = None
    """Not read in a game with players, where the open cards count."""
    fictional: bool = False
    """Admit fictional characters. In a game, its own option decides."""
    game: Typed | None = None
    dry_run: bool = False
    """Judge, but change nothing in the game."""


class DisputeRequest(CheckRequest):
    """In a game: `game` and `answer`. With no game: the body of a check, and `voters`."""

    answer: Typed | None = None
    kind: DisputeKind = "facts"
    voters: Names | None = None
    """Who votes, where there are no players."""

    @model_validator(mode="after")
    def _is_one_kind_of_dispute(self) -> Self:
        if (self.game is None) != (self.answer is None):
            raise ValueError("Give game and answer together, or neither for a dispute with no game.")
        if self.dry_run:
            raise ValueError("A dispute has no dry run.")
        return self


class GameRequest(Body):
    players: Names | None = None
    """In seat order; the first leads. With none, the game only remembers used names."""
    decks: Literal[3, 4] = 4
    """3 leaves countries out."""
    fictional: bool = False
    printed: bool = False
    """Play with the cards on the table: each `open` move names its card."""
    seconds: int | None = Field(default=60, ge=1, le=86_400)
    """The time for a card; null for no clock."""
    seed: int | None = None
    """The same seed deals the same game."""


class Move(_Said):
    type: Literal["open", "award", "give_up", SignalType]
    deck: Deck | None = None
    """For `open`."""
    card: Typed | None = None
    """For `open` in a printed game: the card's id or text."""
    answer: Typed | None = None
    """For `award`: an earlier answer's id, in place of `name`."""

    @model_validator(mode="after")
    def _has_only_its_fields(self) -> Self:
        given = {field for field, value in self if value not in (None, [])} - {"type", "quest"}
        if strays := given - _FIELDS_OF_A_MOVE.get(self.type, set()):
            raise ValueError(f"The move {self.type} takes no {min(strays)}.")
        return self


class Vote(Body):
    player: Typed
    accept: bool
    """True means that the answer stands."""


def given_cards(holder: BaseModel | None) -> dict[Deck, str]:
    return {deck: text for deck in DECKS if (text := getattr(holder, deck, None))}
