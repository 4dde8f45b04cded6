from types import SimpleNamespace

import pytest

from cache.games import SqlGameStore
from tests.party import PLAYERS, Party


@pytest.fixture(autouse=True)
def time(services):
    time = SimpleNamespace(now=1000)
    services.games.store = SqlGameStore(services.games.store.database, lambda: time.now)
    return time


def test_the_clock_only_rings(asked, time):
    assert asked.state["clock"] == {"deadline": 1060, "seconds_left": None, "paused": False}
    time.now = 2000
    assert asked.say("Bob", "Twain")["verdict"] == "yes"


def test_the_clock_stands_still_while_the_referee_types(asked, time):
    time.now = 1020
    assert asked.move("pause")["clock"] == {"deadline": None, "seconds_left": 40, "paused": True}
    time.now = 1100
    assert asked.move("pause")["version"] == 3
    assert asked.move("resume")["clock"]["deadline"] == 1140


def test_the_clock_stands_still_while_a_dispute_is_open(asked, time):
    time.now = 1010
    dispute = asked.dispute(asked.say("Bob", "Einstein"))
    assert dispute["state"]["clock"]["seconds_left"] == 50
    time.now = 1500
    assert asked.close(dispute)["state"]["clock"]["deadline"] == 1550


def test_each_card_gets_a_full_running_clock(asked, time):
    asked.move("pause")
    assert asked.say("Bob", "Twain")["state"]["clock"] is None
    time.now = 1030
    assert asked.open("fact")["clock"]["deadline"] == 1090


def test_going_back_gives_back_the_time_that_was_left(asked, time):
    time.now = 1045
    asked.say("Bob", "Twain")
    time.now = 1300
    assert asked.move("undo")["clock"]["deadline"] == 1315
    reply = asked.say("Bob", "Twain")
    time.now = 1600
    assert asked.rule(reply, False)["state"]["clock"]["deadline"] == 1615


def test_a_game_can_have_no_clock(client):
    assert Party(client, players=PLAYERS, seconds=None).open()["clock"] is None
