import subprocess
import sys
import time

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from click.testing import CliRunner
from sqlalchemy import func, select, update

from api.cli import main
from cache.games import SqlGameStore, schema
from cache.games.engines import postgres_url
from tests.fakes import fake_app
from tests.party import PLAYERS, M, Party, expect
from tests.servers import ROOT
from verifier.errors import InvalidInputError, NotFoundError
from verifier.game.storage import Request


def test_a_game_and_its_receipts_outlive_a_restart(restart, database_url):
    party = Party(restart(database_url)[0], players=["Änn 🎲", "Bob'); --"], printed=True)
    party.open()
    reply = party.say("Änn", "Twain", key="one")
    party.dispute(reply)
    before = party.state, party.log
    party.client, _ = restart(database_url)
    assert (party.state, party.log) == before
    assert party.say("Änn", "Twain", key="one") == reply


def test_the_migrations_make_the_tables_that_the_code_uses(restart, database_url):
    with restart(database_url)[1].database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_neither_a_token_nor_its_key_is_stored(restart, database_url):
    client, store = restart(database_url)
    game = client.post(
        "/games", json={"players": PLAYERS, "seed": 918273645}, headers={"Idempotency-Key": "sesame"}
    ).json
    with store.database.reading() as connection:
        stored = repr([connection.execute(select(table)).all() for table in schema.metadata.sorted_tables])
    assert game["id"] in stored
    assert [secret for secret in (game["token"], "sesame", "918273645") if secret in stored] == []


def test_the_key_of_a_new_game_lasts_a_day(restart, database_url):
    client, store = restart(database_url)

    def create_after(hours):
        client.application.extensions["referee"].games.store = SqlGameStore(
            store.database, lambda: time.time() + hours * 3600
        )
        return expect(client.post("/games", headers={"Idempotency-Key": "k"}), 201)["token"]

    assert create_after(0) == create_after(23) != create_after(25)


def test_a_refused_write_keeps_no_receipt(restart, database_url):
    client, store = restart(database_url)
    party, request = Party(client), Request("key", "body")
    with pytest.raises(ZeroDivisionError):
        store.append(party.id, lambda game, at: 1 / 0, request)
    assert store.receipt(request) is None
    store.append(party.id, lambda game, at: None, request)
    assert store.receipt(request).version == 1


def test_a_game_pushed_out_of_memory_is_read_again(restart, monkeypatch):
    monkeypatch.setattr("cache.games.store.EVENTS_IN_MEMORY", 20)
    client, store = restart()
    first = Party(client)
    first.say(None, "Twain", cards=M)
    held = store.load(first.id, 2)
    assert store.load(first.id, 2) is held
    Party(client)
    assert store.load(first.id, 2) is not held
    assert first.used == ["Mark Twain"]


def test_a_reader_overtaken_by_a_write_gets_the_newer_game(restart):
    client, store = restart()
    party = Party(client)
    party.move("award", name="Twain")
    assert (store.latest(party.id, 1).version, store.load(party.id, 1).version) == (2, 1)


def test_prune_removes_only_games_that_have_lain_still(restart, database_url, tmp_path):
    client, store = restart(database_url)
    old, resumed = Party(client), Party(client)
    old.move("award", name="Twain", key="k")
    with store.database.writing() as connection:
        connection.execute(update(schema.games).values(changed_at=time.time() - 31 * 86400))
    resumed.move("award", name="Mann")
    environment = {"REFEREE_DATABASE_URL": database_url, "REFEREE_DATA_DIR": str(tmp_path)}
    for days, said in (("32", "Removed 0 games.\n"), ("30", "Removed 1 game.\n")):
        assert CliRunner().invoke(main, ["games", "prune", "--older-than", days], env=environment).output == said
    old.get(f"/games/{old.id}", 404)
    with pytest.raises(NotFoundError):
        store.append(old.id, lambda game, at: None, None)
    with store.database.reading() as connection:
        rows = [
            connection.scalar(select(func.count()).select_from(table)) for table in (schema.events, schema.receipts)
        ]
    assert (resumed.used, rows) == (["Thomas Mann"], [2, 0])


def test_sqlite_commits_to_the_disk(restart):
    with restart()[1].database.reading() as connection:
        settings = [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("journal_mode", "synchronous")]
    assert settings == ["wal", 2]


def test_only_a_database_that_needs_migrating_imports_alembic(tmp_path):
    code = (
        "import sys, pathlib, cache.games as games; games.Database(pathlib.Path(sys.argv[1])).open();"
        "print('alembic' in sys.modules)"
    )
    command = [sys.executable, "-c", code, tmp_path]
    assert [subprocess.check_output(command, cwd=ROOT, text=True) for _ in range(2)] == ["True\n", "False\n"]


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg2"])
def test_the_usual_postgresql_urls_are_accepted(scheme):
    assert postgres_url(f"{scheme}://me@localhost/games").drivername == "postgresql+psycopg"


@pytest.mark.parametrize("url", ["mysql://me:hunter2@localhost/games", "hunter2", "postgres://me:hunter2@localhost:x/"])
def test_another_url_is_refused_at_the_start_without_being_repeated(tmp_path, url):
    with pytest.raises(InvalidInputError, match="postgresql://") as refusal:
        fake_app(tmp_path, database_url=url)
    assert "hunter2" not in str(refusal.value)
