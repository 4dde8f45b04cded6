import json
import socket
import sqlite3
from contextlib import closing
from itertools import count

import pytest
from sqlalchemy import event

from cache.games.database import FILE_NAME
from tests.party import M, Party, expect
from tests.servers import ROOT


def not_a_database(path):
    path.write_bytes(b"not a database " * 500)


def cut_short(path):
    path.write_bytes(path.read_bytes()[:10_000])


def last_page_overwritten(path):
    path.write_bytes(path.read_bytes()[:-4096] + b"\xff" * 4096)


def of_another_program(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE recipes (name)")


def run_sql(store, statement):
    with store.database.writing() as connection:
        connection.exec_driver_sql(statement)


@pytest.mark.parametrize("damage", [not_a_database, cut_short, last_page_overwritten, of_another_program])
def test_a_damaged_file_is_reported_and_left_alone_while_checks_go_on(restart, tmp_path, damage):
    party, path = Party(restart()[0]), tmp_path / FILE_NAME
    party.client, _ = restart()
    whole = path.read_bytes()
    damage(path)
    damaged = path.read_bytes()
    assert "damaged" in expect(party.client.post("/games"), 503)["detail"]
    assert expect(party.client.post("/check", json={"name": "Twain", "cards": M}), 200)["verdict"] == "yes"
    assert path.read_bytes() == damaged
    path.write_bytes(whole)
    assert party.state["version"] == 1


def test_a_newer_database_is_reported_and_left_alone(restart, database_url, tmp_path):
    run_sql(restart(database_url)[1], "UPDATE alembic_version SET version_num = '9999'")
    client, _ = restart(database_url)
    before = [path.read_bytes() for path in tmp_path.glob(FILE_NAME)]
    for _ in range(2):
        assert "newer version" in expect(client.post("/games"), 503)["detail"]
    assert [path.read_bytes() for path in tmp_path.glob(FILE_NAME)] == before


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM events WHERE number = 2",
        "UPDATE events SET body = '{' WHERE number = 3",
        """UPDATE events SET body = replace(body, '"format":2', '"format":3')""",
    ],
)
def test_a_damaged_or_newer_log_stops_only_its_own_game(restart, database_url, damage):
    client, store = restart(database_url)
    party = Party(client)
    party.move("award", name="Twain")
    party.move("undo")
    run_sql(store, damage)
    party.client, _ = restart(database_url)
    assert "left as it is" in party.move("award", 503, name="Mann")["detail"]
    assert Party(party.client).state["version"] == 1


def test_a_full_disk_gives_a_clear_error_and_leaves_the_game_whole(restart):
    client, store = restart()
    party, engine = Party(client), store.database.open()

    def no_more_pages(connection, *_):
        connection.execute("PRAGMA max_page_count = 1")

    event.listen(engine, "checkout", no_more_pages)
    for number in count():
        body = {"game": party.id, "name": f"Model {number}", "cards": M}
        if (response := party.send("/check", body, key=f"k{number}")).status_code != 200:
            break
    assert "disk is full" in expect(response, 503)["detail"]
    assert len(party.used) == number
    party.client, _ = restart()
    assert expect(party.send("/check", body, key=f"k{number}"), 200)["verdict"] == "yes"
    assert len(party.used) == number + 1


def test_a_postgresql_that_is_down_is_a_clear_error_without_the_password(restart, caplog):
    pytest.importorskip("psycopg")
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        client, _ = restart(f"postgres://me:hunter2@127.0.0.1:{not_listening.getsockname()[1]}/games")
        detail = expect(client.post("/games"), 503)["detail"]
    assert ("cannot be reached" in detail, "refused" in caplog.text) == (True, True)
    assert "hunter2" not in detail + caplog.text


def test_the_first_format_still_opens_and_plays_on(restart, tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        connection.executescript((ROOT / "tests/formats/games-0001.sql").read_text(encoding="utf-8"))
    sample = json.loads((ROOT / "tests/formats/games-0001.json").read_text(encoding="utf-8"))
    party = Party(restart()[0])
    party.id, party.headers = sample["id"], {"Authorization": f"Bearer {sample['token']}"}
    assert party.state.items() >= sample["state"].items()
    assert party.move("award", player="Bob", name="Twain", key="sample")["version"] == 3
    assert party.move("undo")["phase"] != "over"
