"""What a move costs in a long game, and among many games. Each ratio is of medians, with the two sides interleaved."""

import statistics
import tempfile
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

from flask.testing import FlaskClient

from api.app import create_app
from benchmarks import Result
from tests.fakes import fake_services
from tests.party import M, Party

SAMPLES = 60
BAR = 2.0

Move = Callable[[], object]


def run() -> list[Result]:
    with _client() as few, _client() as many:
        length = max(_ratio(play(few, 2000), play(few, 200)) for play in (_answers, _turns))
        _store_games(few, 1000)
        _store_games(many, 10_000)
        crowd = _ratio(_answers(many, 1), _answers(few, 1))
    ratios = {
        "a move in a game of 2,000 events, against 200": length,
        "a move with 10,000 games stored, against 1,000": crowd,
    }
    return [(what, ratio, "at most twice as long", ratio <= BAR) for what, ratio in ratios.items()]


@contextmanager
def _client() -> Iterator[FlaskClient]:
    with tempfile.TemporaryDirectory() as folder:
        services = fake_services(Path(folder))
        with closing(services.games.store):
            yield create_app(services).test_client()


def _answers(client: FlaskClient, events: int) -> Move:
    """The worst case for the reply's size: every event has used a person up."""
    party, numbers = Party(client), count()

    def answer() -> object:
        return _sent(party, "/check", {"game": party.id, "name": f"Model {next(numbers)}", "cards": M})

    for _ in range(events - 1):
        answer()
    return answer


def _turns(client: FlaskClient, events: int) -> Move:
    party, numbers = Party(client, players=["Ann", "Bob"], seed=1), count()
    cycle = [{"type": "open", "deck": "fact"}, {"type": "award", "player": "Bob"}, {"type": "undo"}, {"type": "undo"}]

    def move() -> object:
        return _sent(party, f"/games/{party.id}/moves", cycle[next(numbers) % len(cycle)])

    for _ in range(events - 1):
        move()
    return move


def _sent(party: Party, path: str, body: object) -> bytes:
    response = party.send(path, body, key=uuid.uuid4().hex)
    assert response.status_code == 200, response.text
    return bytes(response.data)


def _store_games(client: FlaskClient, games: int) -> None:
    for _ in range(games):
        assert client.post("/games", headers={"Idempotency-Key": uuid.uuid4().hex}).status_code == 201


def _ratio(large: Move, small: Move) -> float:
    pairs = [(_seconds(large), _seconds(small)) for _ in range(SAMPLES)]
    return statistics.median(pair[0] for pair in pairs) / statistics.median(pair[1] for pair in pairs)


def _seconds(move: Move) -> float:
    start = time.perf_counter()
    move()
    return time.perf_counter() - start
