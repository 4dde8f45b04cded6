from pathlib import Path

from click.testing import CliRunner

from api.cli import main

SAMPLE = Path(__file__).parents[1] / "formats" / "pack-1.jsonl"


def run(folder, *words):
    return CliRunner().invoke(main, ["pack", *map(str, words), "--data-dir", str(folder)])


def test_an_installed_pack_is_listed_after_the_built_in_one(tmp_path):
    assert "Sample" not in run(tmp_path, "list").output
    assert run(tmp_path, "install", SAMPLE).output.startswith("Installed Sample (1 person)")
    built_in, sample = run(tmp_path, "list").output.splitlines()
    assert built_in.startswith("built-in (")
    assert sample.startswith("Sample (1 person)")


def test_a_missing_file_is_a_wrong_call(tmp_path):
    result = run(tmp_path, "install", tmp_path / "nothing.jsonl")
    assert result.exit_code == 2
    assert "cannot be read" in result.output


def test_the_list_says_when_the_built_in_pack_is_left_out(tmp_path, monkeypatch):
    monkeypatch.setenv("REFEREE_STARTER_PACK", "0")
    assert "left out" in run(tmp_path, "list").output
