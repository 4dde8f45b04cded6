import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from cache.index import PeopleIndex
from cache.packs import write_pack
from tests.verifier.names.people import someone
from verifier.errors import StorageError
from verifier.names import resolve

SAMPLE = Path(__file__).parents[2] / "formats" / "index-v1.sqlite"
CURIE = someone("Marie Curie", 120, key="p20408", keys=("n-marie-curie-1867",))
FETCHED_CURIE = someone("Marie Curie", 130, key="Q7186", item="Q7186", keys=("p20408",), birth="Maria Skłodowska")
STRANGER = someone("Ottoline Brackwater", 3, key="Q1", item="Q1")


@pytest.fixture
def pack(tmp_path):
    return write_pack(tmp_path / "pack.jsonl", "test", [CURIE, someone("Niels Bohr", 100)])


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "index #1?"


@pytest.fixture
def open_index(folder):
    with ExitStack() as stack:
        yield lambda *packs, remembered=list: stack.enter_context(closing(PeopleIndex(folder, packs, remembered)))


def file_of(folder, role):
    (path,) = folder.glob(f"{role}-v1-*.sqlite")
    return path


def id_of(name, index):
    return resolve(name, index).profile.person.id


def test_any_key_gives_the_same_object(open_index, pack):
    index = open_index(pack)
    assert index.get("p20408") == CURIE
    assert index.get("p20408") is index.get("n-marie-curie-1867")
    assert index.get("p2040") is None


def test_top_lists_the_most_famous_once_each(open_index, pack):
    index = open_index(pack, remembered=lambda: [FETCHED_CURIE, STRANGER])
    assert [profile.person.name for profile in index.top(2)] == ["Marie Curie", "Niels Bohr"]


def test_packs_are_merged_under_the_earlier_id(open_index, pack, tmp_path):
    index = open_index(pack, write_pack(tmp_path / "own.jsonl", "own", [FETCHED_CURIE, STRANGER]))
    assert id_of("Maria Sklodowska", index) == index.get("Q7186").person.id == "p20408"
    assert len(index.top(9)) == 3


def test_it_is_built_once_for_each_content(open_index, pack, tmp_path):
    open_index(pack).top(1)
    pack.files[0].unlink()
    assert open_index(pack).get("p20408") == CURIE
    assert open_index(write_pack(tmp_path / "pack.jsonl", "test", [STRANGER])).get("p20408") is None


def test_somebody_remembered_is_found_through_another_handle(open_index):
    one, other = open_index(), open_index()
    assert other.get("Q1") is None
    one.remember(STRANGER)
    assert id_of("otoline brackwater", other) == "Q1"


def test_somebody_remembered_keeps_the_packs_id_and_records(open_index, pack):
    index = open_index(pack)
    index.remember(FETCHED_CURIE)
    assert id_of("curie", index) == id_of("Maria Sklodowska", index) == "p20408"
    assert index.get("Q7186") is index.get("p20408")
    assert index.get("Q7186").records == CURIE.records


def test_remembering_again_adds_names_and_no_second_person(open_index):
    index = open_index()
    index.remember(STRANGER)
    index.remember(someone("Ottoline Brackwater", 4, key="Q1", item="Q1", pseudonym="Tilly Marshgrove"))
    assert id_of("Tilly Marshgrove", index) == id_of("Ottoline Brackwater", index) == "Q1"
    assert index.bearers(["brackwater"]) == {"brackwater": 1}


def test_lost_files_are_rebuilt_while_open(open_index, pack, folder):
    index = open_index(pack, remembered=lambda: [STRANGER])
    index.top(1)
    shutil.rmtree(folder)
    assert (id_of("Ottoline Brackwater", index), id_of("curie", index)) == ("Q1", "p20408")


def spoil_a_profile(path):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE profiles SET json = '{'")


@pytest.mark.parametrize("role", ["packs", "remembered"])
@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_bytes(b""),
        lambda path: path.write_bytes(b"rubbish" * 999),
        lambda path: path.write_bytes(path.read_bytes()[:4096].ljust(path.stat().st_size, b"\xff")),
        spoil_a_profile,
    ],
)
def test_a_damaged_file_is_rebuilt(open_index, pack, folder, role, damage):
    with closing(open_index(pack, remembered=lambda: [STRANGER])) as first:
        first.top(1)
    damage(file_of(folder, role))
    index = open_index(pack, remembered=lambda: [STRANGER])
    assert (id_of("Ottoline Brackwater", index), id_of("curie", index)) == ("Q1", "p20408")


def test_a_newer_format_is_left_alone(open_index, pack, folder):
    folder.mkdir()
    newer = [folder / f"{role}-v2-abc.sqlite" for role in ("packs", "remembered")]
    for path in newer:
        path.write_text("from the future")
    open_index(pack).top(1)
    assert {path.read_text() for path in newer} == {"from the future"}


def test_the_stored_sample_of_the_format_opens(open_index, folder):
    with closing(open_index()) as empty:
        empty.top(1)
    shutil.copyfile(SAMPLE, file_of(folder, "packs"))
    assert id_of("Marie Curie", open_index()) == "p20408"


def test_a_folder_that_cannot_be_made_is_named(open_index, folder):
    folder.write_text("in the way")
    with pytest.raises(StorageError, match="cannot be made"):
        open_index().get("Q1")


def test_racing_threads_and_handles_lose_nobody(open_index, pack):
    handles = [open_index(pack), open_index(pack)]

    def work(number):
        handles[number % 2].remember(someone(f"Guest Number{'x' * number}", key=f"Q{number}"))
        return id_of("marie curie", handles[number % 2])

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(work, range(16))) == {"p20408"}
    assert len(handles[0].top(99)) == 18
