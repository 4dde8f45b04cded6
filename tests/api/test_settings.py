import shutil
from pathlib import Path

import pytest

from api.settings import load_settings
from cache.preferences import remember_contact
from verifier.errors import InvalidInputError, StorageError


def test_a_flag_wins_over_the_environment(monkeypatch):
    monkeypatch.setenv("REFEREE_PORT", "9000")
    assert (load_settings(port=None).port, load_settings(port=9001).port) == (9000, 9001)


def test_endpoints_are_split_at_commas(monkeypatch):
    monkeypatch.setenv("REFEREE_SPARQL_URL", "http://127.0.0.1:1/a, http://127.0.0.1:2/b,")
    assert load_settings().sparql_url == ("http://127.0.0.1:1/a", "http://127.0.0.1:2/b")


def test_a_remembered_contact_raises_the_budget(tmp_path):
    assert load_settings(data_dir=tmp_path).budget == 8
    remember_contact(tmp_path, "ann@example.org")
    settings = load_settings(data_dir=tmp_path)
    assert (settings.contact, settings.budget) == ("ann@example.org", 150)


@pytest.mark.parametrize(
    ("name", "value"),
    [("PORT", "eighty"), ("WIKIDATA_API", "file:///etc"), ("CONTACT", "a@b.c\r\nX: y"), ("UPSTREAM_PER_MINUTE", "0")],
)
def test_a_wrong_setting_is_named(monkeypatch, name, value):
    monkeypatch.setenv(f"REFEREE_{name}", value)
    with pytest.raises(InvalidInputError, match=f"REFEREE_{name}"):
        load_settings()


def test_the_stored_sample_of_preferences_opens(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "formats" / "preferences-1.json", tmp_path / "preferences.json")
    assert load_settings(data_dir=tmp_path).contact == "ann@example.org"


def test_preferences_from_a_newer_version_are_reported_and_kept(tmp_path):
    newer = tmp_path / "preferences.json"
    newer.write_text('{"version": 99}')
    with pytest.raises(StorageError, match="newer version"):
        remember_contact(tmp_path, "ann@example.org")
    assert newer.read_text() == '{"version": 99}'
