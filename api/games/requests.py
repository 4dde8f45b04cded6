"""The bodies of checks, games, moves and disputes."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from api.bodies import Body
from api.games.slips import refuse_in_body
from verifier.errors import InvalidInputError
from verifier.game.claims import Claim
from verifier.game.events import DisputeKind, SignalType
from verifier.game.players import MAX_PLAYERS
from verifier.game.used import stranger_behind
from verifier.language import message
from verifier.text import MAX_TEXT_LENGTH
from verifier.verdicts import DECKS, Deck

Typed = Annotated[str, Field(min_length=1, max_length=MAX_TEXT_LENGTH)]
Player = Typed | int
"""A name, or a chat's numeric id, which replies give as text."""
# The game counts them itself, and says so in the table's language.
Players = Annotated[list[Player], Field(json_schema_extra={"maxItems": MAX_PLAYERS})]

_FIELDS_OF_ANY_MOVE = {"type", "quest", "player", "language"}
_FIELDS_OF_A_MOVE = {
    "open": {"deck", "card"},
    "correct": {"deck", "card"},
    "award": {"tied_with", "name", "person", "answer", "cards"},
    "refuse": {"answer"},
    "pause": {"paused_at"},
}


class Query(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True)

    language: str | None = None
    """`en` or `ru`. Without it a game replies in its own language, and all else in English."""


class _Request(Body):
    """Takes what other programs send: nulls for what they leave out, 30.0 for 30, and fields of their own."""

    model_config = ConfigDict(extra="ignore")

    language: str | None = None
    """`en` or `ru`. Without it a game replies in its own language, and all else in English."""

    @model_validator(mode="before")
    @classmethod
    def _as_it_was_meant(cls, body: Any) -> Any:
        if not isinstance(body, dict):
            return body
        meant: dict[str, Any] = {}
        for field, value in body.items():
            if field not in cls.model_fields:
                refuse_in_body(field, cls.model_fields)
            elif field == "language":
                meant[field] = value if isinstance(value, str) else None
            elif value is not None or field == "seconds":
                meant[field] = int(value) if isinstance(value, float) and value.is_integer() else value
        return meant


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
    player: Player | None = None
    tied_with: Players | None = None
    """Other players who said a name at the same moment."""
    quest: int | None = None
    """The quest that this is meant for. Any other than the game's is a 409."""
    cards: OpenCards | None = None
    """Not read in a game with players, where the open cards count."""

    def claim(self) -> Claim:
        text = stranger_behind(self.person) if self.person else None
        name, person = (text, None) if text else (self.name, self.person)
        player = None if self.player is None else str(self.player)
        return Claim(name, person, player, as_names(self.tied_with), given_cards(self.cards))


class _Checked(_Said):
    fictional: bool = False
    """Admit fictional characters. In a game, its own option decides."""
    game: Typed | None = None
    dry_run: bool = False
    """Judge, but change nothing in the game."""


class CheckRequest(_Checked):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"name": "Mark Twain", "cards": {"activity": "Writer, Poet", "letter": "T"}}]}
    )

    instead_of: Typed | None = None
    """An earlier answer's id. This person was meant, and takes its player, its cards and its place."""
    entry_key: Typed | None = None
    """Your own random name for this answer. Checks with the same key are one answer, whichever arrives first."""
    table_says: Literal["accept", "refuse"] | None = None
    """The table has decided without waiting for the look-up."""

    @model_validator(mode="after")
    def _has_its_game(self) -> Self:
        if self.game is None and (self.instead_of or self.table_says):
            field = "instead_of" if self.instead_of else "table_says"
            raise InvalidInputError(message("request.needs_a_game", field=field))
        return self


class DisputeRequest(_Checked):
    """In a game: `game` and `answer`. With no game: the body of a check, and `voters`."""

    model_config = ConfigDict(
        json_schema_extra={"examples": [{"name": "Mark Twain", "cards": {"letter": "C"}, "voters": ["Ann", "Bob"]}]}
    )

    answer: Typed | None = None
    kind: DisputeKind = "facts"
    voters: Players | None = None
    """Who votes. Not read in a game with players, where all but the answerer do."""

    @model_validator(mode="after")
    def _is_one_kind_of_dispute(self) -> Self:
        if (self.game is None) != (self.answer is None):
            raise InvalidInputError(message("request.game_and_answer"))
        if self.dry_run:
            raise InvalidInputError(message("request.no_dry_run"))
        return self


class LastGame(Body):
    game: Typed
    token: Typed


class GameRequest(_Request):
    """Its `language` picks the letter deck, and is the default for every reply about the game."""

    model_config = ConfigDict(json_schema_extra={"examples": [{"players": ["Ann", "Bob", "Cat"]}]})

    players: Players | None = None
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
    house: Typed | None = None
    """The id of the house to play in. Send its token as the bearer token."""
    rematch_of: LastGame | None = None
    """The game before. Its state then names this one as `rematch`, and its token opens both."""


class Move(_Said):
    model_config = ConfigDict(json_schema_extra={"examples": [{"type": "open", "deck": "letter"}]})

    type: Literal["open", "correct", "award", "refuse", "join", "give_up", SignalType]
    deck: Deck | None = None
    """For `open` and `correct`."""
    card: Typed | None = None
    """For `open` and `correct` in a printed game: the card's id or text."""
    answer: Typed | None = None
    """For `refuse`, and for `award` in place of `name`: an earlier answer's id."""
    paused_at: float | None = Field(default=None, gt=0)
    """For a `pause` that was held up on its way: when the clock should have stopped, by X-Server-Time."""

    @model_validator(mode="after")
    def _has_only_its_fields(self) -> Self:
        given = {field for field, value in self if value not in (None, [])} - _FIELDS_OF_ANY_MOVE
        if strays := given - _FIELDS_OF_A_MOVE.get(self.type, set()):
            raise InvalidInputError(message("request.stray", move=self.type, field=min(strays)))
        return self


class Vote(_Request):
    model_config = ConfigDict(json_schema_extra={"examples": [{"player": "Ann", "accept": True}]})

    player: Player
    accept: bool
    """True means that the answer stands."""


def as_names(players: list[str | int] | None) -> tuple[str, ...]:
    return tuple(map(str, players or ()))


def given_cards(holder: BaseModel | None) -> dict[Deck, str]:
    return {deck: text for deck in DECKS if (text := getattr(holder, deck, None))}
