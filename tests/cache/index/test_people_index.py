import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

import pytest

from cache.built_in.listing import Listing
from cache.built_in.long_tail import LongTail
from cache.index import PeopleIndex
from cache.packs import write_pack
from tests.verifier.names.people import someone
from verifier.errors import StorageError
from verifier.names import resolve
from verifier.people import Person, Profile
from verifier.people.record import Record

FORMATS = Path(__file__).parents[2] / "formats"
BOHR = someone("Niels Bohr", 100)
CURIE = someone("Marie Curie", 120, key="p20408", keys=("n-marie-curie-1867",))
FETCHED_CURIE = someone("Marie Curie", 130, key="Q7186", item="Q7186", keys=("p20408",), birth="Maria Skłodowska")
STRANGER = someone("Ottoline Brackwater", 3, key="Q1", item="Q1")


@pytest.fixture
def pack(tmp_path):
    return write_pack(tmp_path / "pack.jsonl", "test", [CURIE, BOHR])


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "index #1?"


@pytest.fixture
def open_index(folder):
    with ExitStack() as stack:
        yield lambda *packs, remembered=list: stack.enter_context(closing(PeopleIndex(folder, packs, remembered)))


def file_of(folder, role):
    (path,) = folder.glob(f"{role}-v2-*.sqlite")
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


def test_the_first_person_remembered_reaches_a_handle_that_had_nobody(open_index, folder):
    reader = open_index()
    assert (reader.get("Q1"), resolve("Ottoline Brackwater", reader).profile) == (None, None)
    assert not folder.exists()
    open_index().remember(STRANGER)
    assert id_of("Ottoline Brackwater", reader) == "Q1"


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
        db.execute("UPDATE profiles SET brief = '{', whole = '{'")


@pytest.mark.parametrize("role", ["pack-latin", "remembered"])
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
    newer = [folder / f"{role}-v3-abc.sqlite" for role in ("pack-latin", "remembered")]
    for path in newer:
        path.write_text("from the future")
    open_index(pack).top(1)
    assert {path.read_text() for path in newer} == {"from the future"}


def test_the_stored_sample_of_the_format_opens(open_index, pack, folder):
    with closing(open_index(pack)) as first:
        first.top(1)
    shutil.copyfile(FORMATS / "index-v2.sqlite", file_of(folder, "pack-latin"))
    assert id_of("Ada Lovelace", open_index(pack)) == "p974"


def test_the_files_of_version_1_are_passed_over_and_left_alone(open_index, pack, folder):
    folder.mkdir()
    old = [folder / f"{role}-v1-abc.sqlite" for role in ("packs", "remembered")]
    for path in old:
        shutil.copyfile(FORMATS / "index-v1.sqlite", path)
    index = open_index(pack, remembered=lambda: [STRANGER])
    assert (id_of("Ottoline Brackwater", index), id_of("Niels Bohr", index)) == ("Q1", BOHR.person.id)
    assert {path.read_bytes() for path in old} == {(FORMATS / "index-v1.sqlite").read_bytes()}


def test_a_change_to_one_pack_builds_no_other_again_and_leaves_one_spare(open_index, pack, tmp_path, folder):
    open_index(pack).top(1)
    pack.files[0].unlink()
    for number in range(3):
        own = write_pack(tmp_path / "own.jsonl", "own", [someone("Ada Quill", key=f"Q{number}")])
        index = open_index(pack, own)
        assert (id_of("Ada Quill", index), id_of("curie", index)) == (f"Q{number}", "p20408")
    assert len(list(folder.glob("pack-*.sqlite"))) == 3


def test_a_twin_is_found_through_the_keys_of_another(open_index, pack, tmp_path):
    own = write_pack(tmp_path / "own.jsonl", "own", [someone("Madame Sklodowska", key="Q7186", item="Q7186")])
    index = open_index(pack, own, remembered=lambda: [FETCHED_CURIE])
    assert id_of("Madame Sklodowska", index) == id_of("Marie Curie", index) == "p20408"


def test_another_script_is_indexed_when_it_is_first_typed(open_index, tmp_path, folder):
    names = {"ru": {"usual": ("Жорж (Иванович) Санд",)}, "el": {"usual": ("Γεωργία Σάνδη",)}}
    record = Record(source="pantheon", as_of="2013-05-01", local_names=names)
    profile = someone("Aurore Dupin", 90, key="p1").model_copy(update={"records": (record,)})
    own = write_pack(tmp_path / "own.jsonl", "own", [profile])
    index = open_index(own)
    assert id_of("aurore dupen", index) == "p1"
    own.files[0].unlink()
    for typed, script in (("Жорж Санд", "cyrillic"), ("Γεωργία Σάνδη", "other")):
        assert not list(folder.glob(f"pack-{script}-*.sqlite"))
        assert id_of(typed, index) == "p1"
        assert file_of(folder, f"pack-{script}")


def test_somebody_remembered_is_found_by_a_russian_name(open_index):
    record = Record(source="wikidata", as_of="2026-01-02", local_names={"ru": {"usual": ("Лина Болотова",)}})
    index = open_index()
    index.remember(STRANGER.model_copy(update={"records": (record,)}))
    assert id_of("Лина Болотова", index) == "Q1"


def test_the_long_tail_is_found_by_id_and_joins_its_fetched_twin(open_index, pack, tmp_path):
    long_tail = LongTail(tmp_path)
    long_tail.write([Listing("Ada Quill", "1950-01-02", work="poet")], [])
    index = open_index(replace(pack, long_tail=long_tail))
    assert id_of("ada quill", index) == index.get("n-ada-quill-1950").person.id == "n-ada-quill-1950"
    index.remember(someone("Ada Quill", key="Q9", item="Q9", keys=("n-ada-quill-1950",), birth="Adeline Marsh"))
    assert id_of("ada quill", index) == id_of("Adeline Marsh", index) == "n-ada-quill-1950"
    assert [profile.person.wikidata for profile in index.listed("Ada Quill")] == ["Q9"]


def test_a_long_build_reports_its_progress(open_index, tmp_path, caplog):
    people = (Profile(person=Person(id=f"p{number}", name="Ann")) for number in range(6000))
    with caplog.at_level("INFO", "cache.index"):
        open_index(write_pack(tmp_path / "big.jsonl", "big", people)).get("p1")
    assert caplog.messages[-1] == "Indexed 83% of the pack 'big'."


def test_a_folder_that_cannot_be_made_is_named(open_index, pack, folder):
    folder.write_text("in the way")
    with pytest.raises(StorageError, match="cannot be made"):
        open_index(pack).get("Q1")


def test_racing_threads_and_handles_lose_nobody(open_index, pack):
    handles = [open_index(pack), open_index(pack)]

    def work(number):
        handles[number % 2].remember(someone(f"Guest Number{'x' * number}", key=f"Q{number}"))
        return id_of("marie curie", handles[number % 2])

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(work, range(16))) == {"p20408"}
    assert len(handles[0].top(99)) == 18
