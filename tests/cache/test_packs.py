import gzip
import json
import tracemalloc
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cache import pack_file
from cache.packs import install_pack, installed_packs, open_pack, write_pack
from verifier.errors import InvalidInputError, StorageError
from verifier.people import Person, Profile
from verifier.people.record import Record

SAMPLE = Path(__file__).parents[1] / "formats" / "pack-1.jsonl"


def someone(key, name="Ada", **record):
    fields = {"source": "wikidata", "as_of": "2026-01-02"} | record
    return Profile(person=Person(id=key, name=name), records=(Record(**fields),))


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "ours.jsonl"
    write_pack(path, "Ours", [someone("b", "Bo", url="https://example.org/bo"), someone("a")])
    return path


def test_the_stored_sample_of_version_1_opens():
    (ada,) = open_pack(SAMPLE).profiles()
    assert ada.person.born == 1815
    assert next(ada.records[0].values("P19")).countries == ("GB",)


def test_the_stored_sample_of_version_2_opens():
    (leo,) = open_pack(SAMPLE.with_name("pack-2.jsonl")).profiles()
    assert (leo.person.gender, leo.person.work, leo.person.local_names) == ("male", ("writer",), {"ru": "Лев Толстой"})
    assert leo.records[0].local_names["ru"] == {"usual": ("Лев (Николаевич) Толстой",)}


def test_a_link_in_another_language_must_be_a_web_address(tmp_path):
    with pytest.raises(InvalidInputError, match="not an http or https URL"):
        write_pack(tmp_path / "pack.jsonl", "Ours", [someone("a", local_urls={"ru": "javascript:alert(1)"})])
    assert list(tmp_path.iterdir()) == []


def test_writing_holds_one_profile_at_a_time(tmp_path):
    people = (someone(f"id{number}", text=f"{number} " * 20_000) for number in range(100))
    someone("warm-up").model_dump_json()
    tracemalloc.start()
    try:
        pack = write_pack(tmp_path / "pack.jsonl", "Ours", people)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < pack.files[0].stat().st_size / 4


@pytest.mark.parametrize("name", ["pack.jsonl", "pack.jsonl.gz"])
def test_the_same_people_in_any_order_give_the_same_bytes(tmp_path, name):
    people = [someone("b"), someone("a", "Line\u2028break\n")]
    first = write_pack(tmp_path / name, "Ours", people).files[0].read_bytes()
    pack = write_pack(tmp_path / name, "Ours", reversed(people))
    assert pack.files[0].read_bytes() == first
    assert list(pack.profiles()) == people[::-1]


def test_the_fingerprint_follows_the_content(file, tmp_path):
    other = write_pack(tmp_path / "other.jsonl", "Ours", [someone("a"), someone("b", "Bob")])
    assert other.fingerprint != open_pack(file).fingerprint == install_pack(file, tmp_path).fingerprint


def test_opening_reads_only_the_header(file):
    file.write_bytes(file.read_bytes().splitlines()[0] + b"\nrubbish\n")
    assert (open_pack(file).name, open_pack(file).size) == ("Ours", 2)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: gzip.compress(text.encode()),
        lambda text: (text.replace("\n", "\n\n") + "  ").encode(),
    ],
)
def test_a_pack_may_be_saved_again_by_windows_or_gzip(file, saved):
    people = list(open_pack(file).profiles())
    file.write_bytes(saved(file.read_text()))
    assert list(open_pack(file).profiles()) == people


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda raw: b"", "not a pack"),
        (lambda raw: b"\x80\x04\x95pickle", "not UTF-8"),
        (lambda raw: raw[:-9], "line 3: Invalid JSON"),
        (lambda raw: b"".join(raw.splitlines(True)[:2]), "counts 2 people, but the file holds 1"),
        (lambda raw: raw.replace(b"Ada", b"Eve"), "hash"),
        (lambda raw: raw.replace(b'"id":"b"', b'"id":"a"'), "line 3: the id 'a' is used twice"),
        (lambda raw: raw.replace(b"https://", b"javascript:"), "line 3: .* not an http or https URL"),
        (lambda raw: raw.replace(b"wikidata", b"table"), "line 2: a table's ruling"),
        (lambda raw: raw.replace(b"2026-01-02", b"soon"), "line 2: records.0.as_of"),
        (lambda raw: raw.replace(b'"Ada"', b'"Ada","born":' + b"9" * 30), "line 2: a year or the fame"),
        (lambda raw: raw + b"[" * 50_000, "line 4"),
        (lambda raw: gzip.compress(raw)[:-12], "gzip data is damaged"),
        (lambda raw: raw.replace(b'"version":2', b'"version":3'), "format version 3"),
    ],
)
def test_a_broken_pack_is_refused_whole_and_the_old_one_stays(file, tmp_path, damage, cause):
    before = install_pack(file, tmp_path)
    file.write_bytes(damage(file.read_bytes()))
    with pytest.raises(InvalidInputError, match=cause):
        install_pack(file, tmp_path)
    assert installed_packs(tmp_path) == [before]
    assert len(list(before.profiles())) == 2


@pytest.mark.parametrize(("limit", "filling"), [("MAX_MEGABYTES", b"\n"), ("MAX_LINE_MEGABYTES", b" ")])
def test_a_gzip_bomb_is_refused(file, tmp_path, monkeypatch, limit, filling):
    monkeypatch.setattr(pack_file, limit, 1)
    file.write_bytes(gzip.compress(file.read_bytes() + filling * 2_000_000))
    with pytest.raises(InvalidInputError, match="limit of 1 MB"):
        install_pack(file, tmp_path)


def test_too_many_people_are_refused(file, tmp_path, monkeypatch):
    monkeypatch.setattr(pack_file, "MAX_PEOPLE", 1)
    with pytest.raises(InvalidInputError, match="line 3: a pack holds at most 1 people"):
        install_pack(file, tmp_path)


def test_a_pack_replaces_its_namesake_and_no_other(file, tmp_path):
    install_pack(file, tmp_path)
    for name in ("Ours", "../ours"):
        write_pack(file, name, [someone("c")])
        assert install_pack(file, tmp_path).files[0].parent == tmp_path / "packs"
    assert sorted((pack.name, pack.size) for pack in installed_packs(tmp_path)) == [("../ours", 1), ("Ours", 1)]


def test_an_installed_pack_of_a_newer_version_is_reported_and_never_overwritten(file, tmp_path):
    (target,) = install_pack(file, tmp_path).files
    newer = json.dumps({"format": pack_file.FORMAT, "version": 3}).encode()
    target.write_bytes(newer)
    with pytest.raises(StorageError, match="format version 3"):
        installed_packs(tmp_path)
    with pytest.raises(InvalidInputError, match="format version 3"):
        install_pack(file, tmp_path)
    assert target.read_bytes() == newer


@given(st.integers(0, 700), st.binary(min_size=1, max_size=4))
def test_changed_bytes_never_pass_for_other_people(tmp_path_factory, position, noise):
    raw = SAMPLE.read_bytes()
    path = tmp_path_factory.getbasetemp() / "noisy.jsonl"
    path.write_bytes(raw[:position] + noise + raw[position + 1 :])
    try:
        people = list(open_pack(path).profiles())
    except InvalidInputError:
        return
    assert people == list(open_pack(SAMPLE).profiles())
