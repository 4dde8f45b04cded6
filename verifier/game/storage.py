"""What games ask of the place where their logs are kept."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

from verifier.game.events import Event
from verifier.game.game import Game
from verifier.game.houses.storage import HouseStore

Decision = Callable[[Game, float], Event | None]
"""Given the newest game and the time, the event to add, or None if nothing changes. It runs while the game is
locked, so it never looks anything up; it raises if the rules forbid the move."""


@dataclass(frozen=True)
class Request:
    """A write that its sender may repeat. Both fields are digests."""

    key: str
    body: str


@dataclass(frozen=True)
class Receipt:
    """What a repeated write needs to give its first reply: that reply is a view of the game at `version`."""

    game_id: str
    version: int
    salt: str


@dataclass(frozen=True)
class Head:
    token_hash: str
    version: int


class GameStore(Protocol):
    @property
    def houses(self) -> HouseStore: ...

    def create(
        self, game_id: str, token_hash: str, events: Sequence[Event], request: Request | None, salt: str
    ) -> Receipt:
        """Store a new game, unless the request has already made one."""

    def head(self, game_id: str) -> Head: ...

    def load(self, game_id: str, version: int) -> Game:
        """The game as it was at this version."""

    def latest(self, game_id: str, at_least: int) -> Game:
        """The game at this version or a later one, which spares a replay when another write has just come in."""

    def events(self, game_id: str, first: int, last: int) -> Iterator[Event]: ...

    def append(self, game_id: str, decide: Decision, request: Request | None) -> Game:
        """The game just after this write, or just after the request's first one."""

    def receipt(self, request: Request) -> Receipt | None:
        """Raises InvalidInputError if the key came with another body."""

    def close(self) -> None: ...
