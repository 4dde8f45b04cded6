import json
import sqlite3
import time
from contextlib import closing

import pytest
from alembic import command
from alembic.config import Config
from click.testing import CliRunner
from sqlalchemy import func, insert, select, update

from api.cli import main
from cache.games import schema
from cache.games.database import FILE_NAME
from cache.games.engines import postgres_engine, postgres_url, sqlite_engine
from cache.games.houses import SqlHouseStore
from tests.party import House, M, Party, expect
from tests.servers import ROOT

FORMATS = ROOT / "tests/formats"


def test_a_ruling_outlives_a_restart_and_its_game(restart, database_url):
    client, store = restart(database_url)
    house = House(client)
    house.accept("Ethel O'Mertz")
    house.vote("Twain", False)
    assert store.prune(-1) == 2
    house.client, store = restart(database_url)
    assert [house.check(name)["verdict"] for name in ("Ethel O'Metrz", "Samuel Clemens")] == ["yes", "no"]
    for ruling in house.rulings:
        house.forget(ruling)
    assert [house.check(name)["verdict"] for name in ("Ethel O'Mertz", "Samuel Clemens")] == ["unsure", "yes"]
    with store.database.reading() as connection:
        assert connection.scalar(select(func.count()).select_from(schema.ruling_keys)) == 0
        assert house.token not in repr(connection.execute(select(schema.houses)).all())


def test_a_database_from_before_houses_keeps_its_games_and_gains_houses(restart, database_url, tmp_path):
    engine = postgres_engine(postgres_url(database_url)) if database_url else sqlite_engine(tmp_path / FILE_NAME)
    with closing(sqlite3.connect(":memory:")) as released, engine.begin() as connection:
        released.executescript((FORMATS / "games-0001.sql").read_text(encoding="utf-8"))
        released.row_factory = sqlite3.Row
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(ROOT / "cache/games/migrations"))
        command.upgrade(config, "0001")
        for table in (schema.games, schema.events):
            connection.execute(insert(table), [dict(row) for row in released.execute(f"SELECT * FROM {table.name}")])
    engine.dispose()
    sample = json.loads((FORMATS / "games-0001.json").read_text(encoding="utf-8"))
    client, _ = restart(database_url)
    state = expect(client.get(f"/games/{sample['id']}", headers={"Authorization": f"Bearer {sample['token']}"}), 200)
    assert (state["used"], state["house"]) == (sample["state"]["used"], None)
    house = House(client)
    house.accept("Ethel Mertz")
    assert house.check("Ethel Mertz")["verdict"] == "yes"


def test_a_stored_house_opens_whole(restart, tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        connection.executescript((FORMATS / "games-0002.sql").read_text(encoding="utf-8"))
    sample = json.loads((FORMATS / "games-0002.json").read_text(encoding="utf-8"))
    client, _ = restart()
    house = House(client)
    house.id, house.path = sample["house"], f"/houses/{sample['house']}/rulings"
    house.headers = {"Authorization": f"Bearer {sample['house_token']}"}
    assert [ruling["id"] for ruling in house.rulings] == sample["rulings"]
    assert {name: house.check(name)["verdict"] for name in sample["on_the_letter_m"]} == sample["on_the_letter_m"]
    party = Party(client)
    party.id, party.headers = sample["id"], {"Authorization": f"Bearer {sample['token']}"}
    party.move("undo")
    assert [ruling["id"] for ruling in house.rulings] == sample["rulings"][1:]


def test_a_full_house_plays_on_and_learns_again_once_it_forgets(restart, database_url):
    client, store = restart(database_url)
    store.houses = SqlHouseStore(store.database, time.time, most_houses=1, most_rulings=1)
    house = House(client)
    assert "limit of 1 houses" in expect(client.post("/houses"), 409)["detail"]
    house.accept("Ethel Mertz")
    assert (house.accept("Lucy Ricardo").used, house.check("Lucy Ricardo")["verdict"]) == (["Lucy Ricardo"], "unsure")
    house.forget(*house.rulings)
    house.accept("Lucy Ricardo")
    assert house.check("Lucy Ricardo")["verdict"] == "yes"


def test_only_houses_in_which_nobody_plays_are_pruned_and_their_games_go_on(restart, database_url, tmp_path):
    client, store = restart(database_url)
    idle, resumed, restarted = House(client), House(client), House(client)
    left, going_on = idle.accept("Ethel Mertz"), resumed.game()
    with store.database.writing() as connection:
        connection.execute(update(schema.houses).values(played_at=time.time() - 31 * 86400))
    going_on.say(None, "Twain", cards=M)
    restarted.game()
    environment = {"REFEREE_DATABASE_URL": database_url, "REFEREE_DATA_DIR": str(tmp_path)}
    for flags, said in (("30", ""), ("32 --houses", "Removed 0 houses.\n"), ("30 --houses", "Removed 1 house.\n")):
        pruned = CliRunner().invoke(main, f"games prune --older-than {flags}", env=environment)
        assert pruned.output == f"Removed 0 games.\n{said}"
    expect(client.get(idle.path, headers=idle.headers), 404)
    assert resumed.rulings == restarted.rulings == []
    assert len(left.move("award", name="Lucy Ricardo", cards=M)["used"]) == 2


@pytest.mark.parametrize("body", ["{", '{"format": 2}'])
def test_a_ruling_that_cannot_be_read_is_reported_and_left(restart, body):
    client, store = restart()
    house = House(client)
    house.accept("Ethel Mertz")
    with store.database.writing() as connection:
        connection.execute(update(schema.rulings).values(body=body))
    assert "newer version" in house.check("Ethel Mertz", status=503)["detail"]
    assert house.check("Twain")["verdict"] == "yes"
