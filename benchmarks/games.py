"""What a move costs in a long game, among many games, and in a full house.

Each ratio is of medians, with the two sides interleaved.
"""

import random
import statistics
import tempfile
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import count, islice
from pathlib import Path

from flask.testing import FlaskClient

from api.app import create_app
from benchmarks import Result
from tests.fakes import fake_services
from tests.party import House, M, Party

SAMPLES = 60
BAR, HOUSE_BAR = 2.0, 1.5
RULINGS = 5000

_FIRST_NAMES = ("Anna", "Boris", "Clara", "David", "Emma")
_PARROT = {"fact": "Owned a parrot"}

Move = Callable[[], object]


def run() -> list[Result]:
    with _client() as few, _client() as many:
        length = max(_ratio(play(few, 2000), play(few, 200)) for play in (_answers, _turns))
        _store_games(few, 1000)
        _store_games(many, 10_000)
        crowd = _ratio(_answers(many, 1), _answers(few, 1))
        house = _in_a_full_house(few)
    ratios = {
        "a move in a game of 2,000 events, against 200": length,
        "a move with 10,000 games stored, against 1,000": crowd,
    }
    results = [(what, ratio, "at most twice as long", ratio <= BAR) for what, ratio in ratios.items()]
    in_house = "a check in a house with 5,000 rulings, against an empty one (the worst kind of name)"
    return [*results, (in_house, house, "at most 1.5 times as long", house <= HOUSE_BAR)]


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


def _in_a_full_house(client: FlaskClient) -> float:
    """Half of its rulings are on real people, and half on people of the house, whose names are much alike."""
    full, empty, chance = House(client), House(client), random.Random(1)
    syllables = [consonant + vowel for consonant in "bdgklmnprstvz" for vowel in "aeio"]
    made_up = (f"{chance.choice(_FIRST_NAMES)} {''.join(chance.sample(syllables, 4))}" for _ in range(2 * RULINGS))
    ours = list(dict.fromkeys(made_up))
    real = [f"Model {number}" for number in range(RULINGS // 2)]
    names = iter((*real, *ours))
    while missing := RULINGS - len(full.rulings):  # A name that is too like an earlier one adds no ruling.
        for name in islice(names, missing):
            full.game().move("award", name=name, cards=_PARROT)

    def checks(house: House, names: list[str]) -> Move:
        party, typed = house.game(), iter(names)
        return lambda: _sent(party, "/check", {"game": party.id, "name": next(typed), "cards": _PARROT})

    misspelt = [name[:-2] + name[-1] for name in ours[:SAMPLES]]
    return max(_ratio(checks(full, kind), checks(empty, kind)) for kind in (real, ours, misspelt, ours[::-1]))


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
