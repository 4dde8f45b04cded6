"""Games as logs in SQL. The games in play stay folded in memory, so a move reads only the events that it lacks."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import reduce

from cachetools import TTLCache
from pydantic import TypeAdapter
from sqlalchemy import Connection, bindparam, delete, func, insert, or_, select, update

from cache.games.database import Database
from cache.games.houses import SqlHouseStore
from cache.games.schema import events, games, receipts
from verifier.errors import InvalidInputError, StorageError
from verifier.game import ids
from verifier.game.events import Event, Started
from verifier.game.fold import apply, replay
from verifier.game.game import Game
from verifier.game.houses.learning import only_on
from verifier.game.storage import Decision, Head, Receipt, Request

EVENTS_IN_MEMORY = 50_000
"""An answer takes about 8 KB. The games least recently played make room, and are folded again when needed."""
_IDLE_SECONDS_IN_MEMORY = 15 * 60
_EVENTS_THAT_A_DEAL_WEIGHS = 10
_NEW_GAME_RECEIPT_SECONDS = 24 * 3600
_PRUNED_AT_ONCE = 200
RECEIPTS_FOR_A_VERSION = 20
"""Past this, a move that changes nothing leaves no receipt, and a repeat of it is decided afresh."""

_EVENT: TypeAdapter[Event] = TypeAdapter(Event)

_LOCK_HEAD = select(games.c.version).where(games.c.id == bindparam("game")).with_for_update()
_MOVE_HEAD = update(games).where(games.c.id == bindparam("game"))
_ADD_EVENT, _ADD_RECEIPT = insert(events), insert(receipts)
_EVENTS = (
    select(events.c.body)
    .where(events.c.game_id == bindparam("game"), events.c.number.between(bindparam("first"), bindparam("last")))
    .order_by(events.c.number)
)
_RECEIPT = select(receipts).where(
    receipts.c.key_hash == bindparam("key"),
    or_(receipts.c.expires_at.is_(None), receipts.c.expires_at > bindparam("now")),
)


class SqlGameStore:
    def __init__(self, database: Database, now: Callable[[], float] = time.time) -> None:
        self.database = database
        self.houses = SqlHouseStore(database, now)
        self._now = now
        self._folded: TTLCache[str, Game] = TTLCache(
            EVENTS_IN_MEMORY, _IDLE_SECONDS_IN_MEMORY, getsizeof=lambda game: game.version + _EVENTS_THAT_A_DEAL_WEIGHS
        )
        self._folded_lock = threading.Lock()

    def create(
        self, game_id: str, token_hash: str, events: Sequence[Event], request: Request | None, salt: str
    ) -> Receipt:
        receipt, now = Receipt(game_id, len(events), salt), self._now()
        with self.database.writing() as connection:
            if request:
                self.database.take_turn(connection, int(request.key[:7], 16))
                if first := self._receipt(connection, request):
                    return first
                # Such a receipt gives the token to whoever knows the key, so it does not last.
                connection.execute(delete(receipts).where(receipts.c.expires_at <= self._now()))
            row = {"id": game_id, "token_hash": token_hash, "version": len(events), "changed_at": now}
            connection.execute(insert(games), row)
            for number, event in enumerate(events, 1):
                _add_event(connection, game_id, number, event)
                if isinstance(event, Started) and event.house:
                    self.houses.record(connection, event.house)
            if request:
                _add_receipt(connection, request, receipt, now + _NEW_GAME_RECEIPT_SECONDS)
        return receipt

    def head(self, game_id: str) -> Head:
        row = self.database.first_row("SELECT token_hash, version FROM games WHERE id = ?", game_id)
        if row is None:
            raise ids.unknown("game")
        return Head(*row)

    def load(self, game_id: str, version: int) -> Game:
        with self.database.reading() as connection:
            return self._fold(connection, game_id, version)

    def latest(self, game_id: str, at_least: int) -> Game:
        game = self._recall(game_id)
        return game if game and game.version >= at_least else self.load(game_id, at_least)

    def events(self, game_id: str, first: int, last: int) -> Iterator[Event]:
        with self.database.reading() as connection:
            return _read_events(connection, game_id, first, last)

    def append(self, game_id: str, decide: Decision, request: Request | None) -> Game:
        with self.database.writing() as connection:
            head = connection.execute(_LOCK_HEAD, {"game": game_id}).first()
            if head is None:
                raise ids.unknown("game")
            first = self._receipt(connection, request) if request else None
            if first is None:
                game = self._fold(connection, game_id, head.version)
                if event := decide(game, round(self._now(), 3)):
                    before, game = game.table, apply(game, event)
                    _add_event(connection, game_id, game.version, event)
                    connection.execute(_MOVE_HEAD, {"game": game_id, "version": game.version, "changed_at": event.at})
                    if house := game.start.house:
                        self.houses.record(connection, house, only_on(game.table, before), only_on(before, game.table))
                if request and (event or _has_room_for_a_receipt(connection, game)):
                    _add_receipt(connection, request, Receipt(game_id, game.version, ""), None)
        return self.load(game_id, first.version) if first else self._remember(game)

    def receipt(self, request: Request) -> Receipt | None:
        with self.database.reading() as connection:
            return self._receipt(connection, request)

    def prune(self, older_than_seconds: float) -> int:
        """Remove the games that have not changed for this long, in batches so that play goes on."""
        is_old = games.c.changed_at < self._now() - older_than_seconds
        batch = delete(games).where(is_old, games.c.id.in_(select(games.c.id).where(is_old).limit(_PRUNED_AT_ONCE)))
        removed = 0
        while True:
            with self.database.writing() as connection:
                count = connection.execute(batch).rowcount
            if not count:
                return removed
            removed += count

    def close(self) -> None:
        self.database.close()

    def _receipt(self, connection: Connection, request: Request) -> Receipt | None:
        row = connection.execute(_RECEIPT, {"key": request.key, "now": self._now()}).first()
        if row and row.body_hash != request.body:
            raise InvalidInputError("This Idempotency-Key was already used for another request. Send a new key.")
        return Receipt(row.game_id, row.version, row.salt) if row else None

    def _fold(self, connection: Connection, game_id: str, version: int) -> Game:
        game = self._recall(game_id)
        if game and game.version == version:
            return game
        with _reporting_damage():
            if game and game.version < version:
                return self._remember(reduce(apply, _read_events(connection, game_id, game.version + 1, version), game))
            [(_, game)] = deque(replay(game_id, _read_events(connection, game_id, 1, version)), maxlen=1)
        return self._remember(game)

    def _recall(self, game_id: str) -> Game | None:
        with self._folded_lock:
            return self._folded.get(game_id)

    def _remember(self, game: Game) -> Game:
        with self._folded_lock:
            known = self._folded.get(game.id)
            if known is None or known.version < game.version:
                self._folded[game.id] = game
        return game


def _add_event(connection: Connection, game_id: str, number: int, event: Event) -> None:
    connection.execute(_ADD_EVENT, {"game_id": game_id, "number": number, "body": event.model_dump_json()})


def _has_room_for_a_receipt(connection: Connection, game: Game) -> bool:
    kept = select(func.count()).where(receipts.c.game_id == game.id, receipts.c.version == game.version)
    return connection.execute(kept).scalar_one() < RECEIPTS_FOR_A_VERSION


def _add_receipt(connection: Connection, request: Request, receipt: Receipt, expires_at: float | None) -> None:
    row = {"key_hash": request.key, "body_hash": request.body, "expires_at": expires_at}
    connection.execute(_ADD_RECEIPT, row | vars(receipt))


def _read_events(connection: Connection, game_id: str, first: int, last: int) -> Iterator[Event]:
    bodies = connection.execute(_EVENTS, {"game": game_id, "first": first, "last": last}).scalars().all()

    def parsed() -> Iterator[Event]:
        with _reporting_damage():
            if len(bodies) != last - first + 1:
                raise ValueError("Events are missing.")
            yield from map(_EVENT.validate_json, bodies)

    return parsed()


@contextmanager
def _reporting_damage() -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError) as error:
        raise StorageError("This game's log is damaged or from a newer version, and was left as it is.") from error
