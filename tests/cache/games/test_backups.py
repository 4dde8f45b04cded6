import sqlite3
from contextlib import closing

import pytest
import requests
from click.testing import CliRunner

from api.cli import main
from cache.games.database import FILE_NAME
from tests.party import Party
from tests.processes import serving
from tests.servers import ROOT


class Client:
    def __init__(self, url):
        self.get = lambda path, **options: requests.get(url + path, timeout=60, **options)
        self.post = lambda path, **options: requests.post(url + path, timeout=60, **options)


@pytest.fixture
def games(tmp_path):
    def run(*words, code=0, **settings):
        result = CliRunner().invoke(main, ["games", *map(str, words), "--data-dir", str(tmp_path)], env=settings)
        assert result.exit_code == code, result.output
        return result.output

    return run


@pytest.fixture
def backup(tmp_path_factory):
    return tmp_path_factory.mktemp("backups") / "my games?#1.db"


@pytest.fixture
def party(restart, games, backup):
    """A game that was backed up at version 1, played on and closed."""
    client, store = restart()
    party = Party(client, players=["Ann", "Bob"])
    games("backup", backup)
    party.open()
    store.close()
    return party


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def test_a_backup_taken_while_serving_is_restored_after_a_kill(games, backup, restart, tmp_path):
    with serving("--offline", data_dir=tmp_path, starter_pack=0) as server:
        party = Party(Client(server.url), players=["Ann", "Bob"])
        saved = party.open("letter")
        assert "Wrote 1 game" in games("backup", backup)
        latest = party.move("award", player="Ann")
        assert "A server is running" in games("restore", backup, code=4)
        assert party.state["version"] == latest["version"]
    assert (tmp_path / f"{FILE_NAME}-wal").stat().st_size > 0

    said = games("restore", backup)
    party.client, _ = restart()
    assert party.state.items() >= {name: saved[name] for name in ("version", "open")}.items()
    assert party.move("award", player="Bob")["version"] == saved["version"] + 1

    (kept,) = tmp_path.glob("games-replaced-*")
    assert str(kept) in said
    restart()
    games("restore", kept)
    party.client, _ = restart()
    assert party.state.items() >= {name: latest[name] for name in ("version", "open")}.items()


def test_a_server_that_has_opened_no_game_stops_a_restore_too(party, games, backup, tmp_path):
    with serving("--offline", data_dir=tmp_path, starter_pack=0):
        assert "A server is running" in games("restore", backup, code=4)


def test_another_program_with_the_file_open_stops_a_restore(party, games, backup, tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as other:
        other.execute("SELECT * FROM games").fetchall()
        assert "Another program" in games("restore", backup, code=4)
    assert sql(tmp_path / FILE_NAME, "SELECT version FROM games") == [(2,)]


def test_a_backup_carries_every_table_and_replaces_an_earlier_one(party, games, backup, tmp_path):
    sql(tmp_path / FILE_NAME, "CREATE TABLE extra AS SELECT 7")
    games("backup", backup)
    (tmp_path / FILE_NAME).unlink()
    assert "kept" not in games("restore", backup)
    assert sql(tmp_path / FILE_NAME, "SELECT * FROM extra, (SELECT version FROM games)") == [(7, 2)]
    assert list(backup.parent.iterdir()) == [backup]


def test_a_damaged_file_never_replaces_a_backup_and_is_kept_by_a_restore(party, games, backup, restart, tmp_path):
    (tmp_path / FILE_NAME).write_bytes(b"damaged " * 1000)
    assert "No backup was written" in games("backup", backup, code=4)
    games("restore", backup)
    party.client, _ = restart()
    assert party.state["version"] == 1
    assert [kept.read_bytes() for kept in tmp_path.glob("games-replaced-*")] == [b"damaged " * 1000]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.unlink(), "There is no file"),
        (lambda path: path.write_text("deck,text\n" * 100), "no file of games"),
        (lambda path: path.write_bytes(b""), "holds no games"),
        (lambda path: path.write_bytes(path.read_bytes()[:10_000]), "damaged"),
        (lambda path: sql(path, "UPDATE alembic_version SET version_num = '9999'"), "newer version"),
    ],
)
def test_a_bad_backup_is_refused_and_changes_nothing(party, games, backup, tmp_path, spoil, cause):
    spoil(backup)
    before = (tmp_path / FILE_NAME).read_bytes()
    assert cause in games("restore", backup, code=2)
    assert [path.read_bytes() for path in tmp_path.glob("*games*") if path.suffix != ".lock"] == [before]


def test_a_backup_overwrites_neither_the_games_nor_another_file(party, games, tmp_path):
    (tmp_path / "deck.csv").write_text("deck,text")
    for name in (FILE_NAME, "deck.csv"):
        assert "Choose another name" in games("backup", tmp_path / name, code=2)
    assert "not a backup" in games("restore", tmp_path / FILE_NAME, code=2)
    assert "cannot be written" in games("backup", tmp_path / "nowhere" / "copy.db", code=4)


def test_a_folder_without_games_is_not_backed_up(games, backup):
    assert "No game has been stored" in games("backup", backup, code=2)


def test_a_copy_of_the_first_format_is_restored(games, backup, restart):
    with closing(sqlite3.connect(backup)) as connection:
        connection.executescript((ROOT / "tests/formats/games-0001.sql").read_text(encoding="utf-8"))
    assert "Restored 1 game" in games("restore", backup)
    assert restart()[1].prune(0) == 1


@pytest.mark.parametrize(("command", "tool"), [("backup", "pg_dump"), ("restore", "pg_restore")])
def test_on_postgresql_its_own_tool_is_named(games, backup, command, tool):
    said = games(command, backup, code=2, REFEREE_DATABASE_URL="postgresql://me:hunter2@127.0.0.1:9/games")
    assert (tool in said, "hunter2" in said) == (True, False)
