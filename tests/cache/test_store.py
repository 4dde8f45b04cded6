import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor, wait

import diskcache
import pytest

from cache.store import Store
from verifier.errors import StorageError


def filled(folder):
    store = Store(folder)
    store.put({f"person:{number}": "x" * 500 for number in range(200)})
    store.close()
    return folder / "cache.db"


def test_texts_outlast_the_process_in_a_private_folder(tmp_path):
    filled(tmp_path / "cache")
    store = Store(tmp_path / "cache")
    assert (store.get("person:7"), store.get("person:x"), len(store.keys("person:"))) == ("x" * 500, None, 200)
    assert sys.platform == "win32" or store.folder.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"rubbish" * 999,
        lambda data: data[:5000],
        lambda data: data[:40_000] + b"\xff" * (len(data) - 40_000),
    ],
)
def test_a_corrupt_file_is_rebuilt(tmp_path, damage):
    file = filled(tmp_path)
    file.write_bytes(damage(file.read_bytes()))
    store = Store(tmp_path)
    assert store.get("person:199") is None
    store.put({"a": "1"})
    assert Store(tmp_path).get("a") == "1"


def test_a_folder_deleted_under_a_running_server_is_made_again(tmp_path):
    store = Store(tmp_path)
    store.put({"a": "1"})
    for file in tmp_path.glob("cache.db*"):
        file.unlink()
    store.put({"b": "2"})
    assert Store(tmp_path).get("b") == "2"


def test_a_newer_cache_is_reported_and_untouched(tmp_path):
    filled(tmp_path)
    (tmp_path / "version").write_text("2\n")
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    with pytest.raises(StorageError, match="newer version"):
        Store(tmp_path)
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_on_a_full_disk_old_and_new_texts_are_both_served(tmp_path, monkeypatch):
    def full(*_, **__):
        raise sqlite3.OperationalError("database or disk is full")

    filled(tmp_path)
    store = Store(tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(diskcache.Cache, "set", full)
        store.put({"person:new": "1"})
    assert (store.get("person:new"), len(store.keys("person:")), store.trouble) == (
        "1",
        201,
        "database or disk is full",
    )
    store.put({"person:new": "2"})
    assert (store.get("person:new"), store.trouble) == ("2", None)


def test_a_pickled_row_is_never_loaded(tmp_path):
    with diskcache.Cache(tmp_path) as cache:
        cache["a"] = {"pickled": True}
    assert Store(tmp_path).get("a") is None


def test_processes_take_turns_at_one_job_but_not_at_two_and_leave_no_file(tmp_path):
    def work(name):
        with Store(tmp_path).turn(name, 60):
            return name

    with ThreadPoolExecutor(2) as pool:
        with Store(tmp_path).turn("job", 60):
            same, other = pool.submit(work, "job"), pool.submit(work, "other job")
            assert other.result(30)
            assert wait([same], timeout=0.1).not_done
        assert same.result(30)
    assert not list(tmp_path.glob("turn-*"))


def test_a_turn_that_is_never_given_up_holds_nobody_for_good(tmp_path):
    with Store(tmp_path).turn("job", 60), (other := Store(tmp_path)).turn("job", 0.01):
        other.put({"done": "yes"})
    assert Store(tmp_path).get("done") == "yes"
