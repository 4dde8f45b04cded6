"""The bodies of checks, games, moves and disputes."""

from difflib import get_close_matches
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from api.bodies import Body
from verifier.game.claims import Claim
from verifier.game.events import DisputeKind, SignalType
from verifier.game.players import MAX_PLAYERS
from verifier.game.used import stranger_behind
from verifier.text import MAX_TEXT_LENGTH
from verifier.verdicts import DECKS, Deck

Typed = Annotated[str, Field(min_length=1, max_length=MAX_TEXT_LENGTH)]
Names = Annotated[list[Typed], Field(max_length=MAX_PLAYERS)]

_FIELDS_OF_ANY_MOVE = {"type", "quest", "player"}
_FIELDS_OF_A_MOVE = {"open": {"deck", "card"}, "award": {"tied_with", "name", "person", "answer", "cards"}}


class _Request(Body):
    """Takes what other programs send: nulls for what they leave out, 30.0 for 30, and fields of their own."""

    model_config = ConfigDict(extra="ignore")

    @model_validator(mode="before")
    @classmethod
    def _as_it_was_meant(cls, body: Any) -> Any:
        if not isinstance(body, dict):
            return body
        meant = {}
        for field, value in body.items():
            if field not in cls.model_fields:
                cls._refuse_slip(field)
            elif value is not None or field == "seconds":
                meant[field] = int(value) if isinstance(value, float) and value.is_integer() else value
        return meant

    @classmethod
    def _refuse_slip(cls, field: str) -> None:
        """Ignoring a misspelt or misplaced field would silently change a verdict or a game."""
        if field in DECKS and "cards" in cls.model_fields:
            raise ValueError(f"Give {field} inside cards.")
        if field == "dry_run":
            raise ValueError("Only a check has a dry run.")
        if close := get_close_matches(field.lower(), cls.model_fields, n=1, cutoff=0.8):
            raise ValueError(f"There is no field {field!a}. Is {close[0]} meant?")


class OpenCards(Body):
    """One to four cards, each by id or by text."""

    activity: Typed | None = None
    fact: Typed | None = None
    letter: Typed | None = None
    country: Typed | None = None


class _Said(_Request):
    name: Typed | None = None
    person: Typed | None = None
    """An id from an earlier reply, in place of `name`."""
    player: Typed | None = None
    tied_with: Names | None = None
    """Other players who said a name at the same moment."""
    quest: int | None = None
    """The quest that this is meant for. Any other than the game's is a 409."""
    cards: OpenCards | None = None
    """Not read in a game with players, where the open cards count."""

    def claim(self) -> Claim:
        text = stranger_behind(self.person) if self.person else None
        name, person = (text, None) if text else (self.name, self.person)
        return Claim(name, person, self.player, self.tied_with or (), given_cards(self.cards))


class CheckRequest(_Said):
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
    """Who votes. Not read in a game with players, where all but the answerer do."""

    @model_validator(mode="after")
    def _is_one_kind_of_dispute(self) -> Self:
        if (self.game is None) != (self.answer is None):
            raise ValueError("Give game and answer together, or neither for a dispute with no game.")
        if self.dry_run:
            raise ValueError("A dispute has no dry run.")
        return self


class GameRequest(_Request):
    players: Names | None = None
    """In seat order; the first leads. With none, the game only remembers used names."""
    decks: Literal[3, 4] = 4
    """3 leaves countries out."""
    fictional: bool = False
    printed: bool = False
    """Play with the cards on the table: each `open` move names its card."""
    seconds: int | None = Field(default=60, ge=1, le=86_400)
    """The time for a card; null for no clock."""
    seed: int | Typed | None = None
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
        given = {field for field, value in self if value not in (None, [])} - _FIELDS_OF_ANY_MOVE
        if strays := given - _FIELDS_OF_A_MOVE.get(self.type, set()):
            raise ValueError(f"The move {self.type} takes no {min(strays)}.")
        return self


class Vote(_Request):
    player: Typed
    accept: bool
    """True means that the answer stands."""


def given_cards(holder: BaseModel | None) -> dict[Deck, str]:
    return {deck: text for deck in DECKS if (text := getattr(holder, deck, None))}
