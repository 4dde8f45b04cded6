"""Houses in SQL. A check reads the few rulings under its keys, so its cost does not grow with the house."""

from collections.abc import Callable, Collection, Iterable

from pydantic import ValidationError
from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from cache.games.database import Database
from cache.games.schema import houses, ruling_keys, rulings
from verifier.errors import RuleViolationError, StorageError
from verifier.game.houses.people import filing_keys
from verifier.game.houses.ruling import HouseRuling
from verifier.game.houses.storage import MAX_HOUSES, MAX_RULINGS
from verifier.language import message

_REQUEST_KEY_SECONDS = 24 * 3600
_FOUNDING = 1

_FILED = select(ruling_keys.c.ruling_id).where(
    ruling_keys.c.house_id == bindparam("house"), ruling_keys.c.key.in_(bindparam("keys", expanding=True))
)
_RULINGS = select(rulings.c.body).where(rulings.c.id.in_(_FILED)).order_by(rulings.c.made_at, rulings.c.id)
_NAMES = select(rulings.c.name).where(rulings.c.id.in_(_FILED)).distinct()
_COUNT = select(func.count()).where(rulings.c.house_id == bindparam("house"))
_PLAY = update(houses).where(houses.c.id == bindparam("house"))


class SqlHouseStore:
    def __init__(
        self,
        database: Database,
        now: Callable[[], float],
        most_houses: int = MAX_HOUSES,
        most_rulings: int = MAX_RULINGS,
    ) -> None:
        self._database, self._now = database, now
        self._most_houses, self._most_rulings = most_houses, most_rulings

    def create(self, house_id: str, token_hash: str, request_key: str | None, salt: str) -> tuple[str, str]:
        with self._database.writing() as connection:
            self._database.take_turn(connection, _FOUNDING)
            if request_key and (first := self._made_by(connection, request_key)):
                return first
            if connection.execute(select(func.count()).select_from(houses)).scalar_one() >= self._most_houses:
                raise RuleViolationError(message("house.too_many", limit=self._most_houses))
            row = {"id": house_id, "token_hash": token_hash, "request_key": request_key, "salt": salt}
            connection.execute(insert(houses), {**row, "made_at": self._now(), "played_at": self._now()})
        return house_id, salt

    def made_by(self, request_key: str) -> tuple[str, str] | None:
        with self._database.reading() as connection:
            return self._made_by(connection, request_key)

    def token_hash(self, house_id: str) -> str | None:
        with self._database.reading() as connection:
            return connection.execute(select(houses.c.token_hash).where(houses.c.id == house_id)).scalar()

    def rulings_under(self, house_id: str, keys: Collection[str]) -> list[HouseRuling]:
        with self._database.reading() as connection:
            return _parsed(connection.execute(_RULINGS, {"house": house_id, "keys": list(keys)}).scalars())

    def names_under(self, house_id: str, keys: Collection[str]) -> list[str]:
        with self._database.reading() as connection:
            return list(connection.execute(_NAMES, {"house": house_id, "keys": list(keys)}).scalars())

    def page(self, house_id: str, offset: int, limit: int | None) -> tuple[list[HouseRuling], int]:
        newest = select(rulings.c.body).where(rulings.c.house_id == house_id)
        newest = newest.order_by(rulings.c.made_at.desc(), rulings.c.id.desc()).offset(offset).limit(limit)
        with self._database.reading() as connection:
            total = connection.execute(_COUNT, {"house": house_id}).scalar_one()
            return _parsed(connection.execute(newest).scalars()), total

    def forget(self, house_id: str, ruling_id: str) -> bool:
        with self._database.writing() as connection:
            return _remove(connection, house_id, ruling_id)

    def record(
        self, connection: Connection, house_id: str, made: Iterable[HouseRuling] = (), gone: Iterable[HouseRuling] = ()
    ) -> None:
        """Part of a game's write. A game goes on when its house was pruned or is full."""
        # This also locks the house, so that two of its games cannot pass the limit together.
        if not connection.execute(_PLAY, {"house": house_id, "played_at": self._now()}).rowcount:
            return
        for ruling in gone:
            _remove(connection, house_id, ruling.id)
        for ruling in made:
            if connection.execute(_COUNT, {"house": house_id}).scalar_one() < self._most_rulings:
                _add(connection, house_id, ruling)

    def prune(self, older_than_seconds: float) -> int:
        """Remove the houses in which nobody has played for this long, one at a time so that play goes on."""
        is_idle = houses.c.played_at < self._now() - older_than_seconds
        with self._database.reading() as connection:
            idle = connection.execute(select(houses.c.id).where(is_idle)).scalars().all()
        removed = 0
        for house_id in idle:
            with self._database.writing() as connection:
                removed += connection.execute(delete(houses).where(houses.c.id == house_id, is_idle)).rowcount
        return removed

    def _made_by(self, connection: Connection, request_key: str) -> tuple[str, str] | None:
        # The key gives the token to whoever knows it, so it does not last.
        is_fresh = houses.c.made_at > self._now() - _REQUEST_KEY_SECONDS
        made = select(houses.c.id, houses.c.salt).where(houses.c.request_key == request_key, is_fresh)
        row = connection.execute(made).first()
        return (row.id, row.salt) if row else None


def _add(connection: Connection, house_id: str, ruling: HouseRuling) -> None:
    row = {"id": ruling.id, "house_id": house_id, "name": ruling.person.name, "made_at": ruling.at}
    connection.execute(insert(rulings), row | {"body": ruling.model_dump_json()})
    keys = [{"house_id": house_id, "key": key, "ruling_id": ruling.id} for key in filing_keys(ruling.person)]
    connection.execute(insert(ruling_keys), keys)


def _remove(connection: Connection, house_id: str, ruling_id: str) -> bool:
    return (
        connection.execute(delete(rulings).where(rulings.c.house_id == house_id, rulings.c.id == ruling_id)).rowcount
        > 0
    )


def _parsed(bodies: Iterable[str]) -> list[HouseRuling]:
    try:
        return [HouseRuling.model_validate_json(body) for body in bodies]
    except ValidationError as error:
        raise StorageError(message("house.damaged")) from error
