import json
import re
import signal
import socket
import subprocess
import sys
from unittest.mock import Mock

import pytest
import requests
from click.testing import CliRunner

from api.cli import main
from tests.processes import serving
from tests.standin import StandIn
from verifier import Referee


@pytest.fixture(scope="module")
def standin():
    with StandIn() as server:
        yield server


@pytest.fixture
def settings(standin, tmp_path):
    return standin.environ | {"REFEREE_DATA_DIR": str(tmp_path), "REFEREE_STARTER_PACK": "0"}


@pytest.fixture
def run(settings):
    return lambda *words: CliRunner().invoke(main, words, env=settings)


@pytest.mark.parametrize(
    ("words", "code", "says"),
    [
        (["Albert", "Einstein", "--fact", "nobel"], 0, "YES Albert Einstein fits"),
        (["Albert Einstein", "--fact", "died-young"], 1, "aged 76"),
        (["Albert Einstein"], 2, "at least one card"),
        (["--letter", "A"], 2, "Give a name"),
        (["Albert Einstein", "--letter", "42"], 2, "letter"),
        (["Clinton", "--letter", "C"], 3, "--person"),
        (["Albert Einstein", "--letter", "A", "--offline"], 3, "not in the offline pack"),
    ],
)
def test_check_exits_with_the_verdict(run, words, code, says):
    result = run("check", *words)
    assert result.exit_code == code
    assert says in result.output


def test_check_names_the_source_beside_each_fact_in_the_language_asked_for(run):
    english = run("check", "Albert Einstein", "--fact", "died-young").stdout.splitlines()
    russian = run("check", "Albert Einstein", "--fact", "died-young", "--language", "ru").stdout.splitlines()
    assert (english[3].startswith("NO fact: "), english[4].endswith(" (Wikidata)")) == (True, True)
    assert (russian[3].startswith("НЕТ Факт: "), russian[4].endswith(" (Викиданные)")) == (True, True)
    assert not re.search("[A-Za-z]", russian[3] + russian[4])


@pytest.mark.parametrize(
    ("crash", "code", "says"),
    [(MemoryError(), 4, "Out of memory"), (KeyError("x"), 4, "KeyError('x')"), (KeyboardInterrupt(), 130, "Stopped")],
)
def test_a_crash_is_no_verdict(run, monkeypatch, crash, code, says):
    monkeypatch.setattr(Referee, "check", Mock(side_effect=crash))
    result = run("check", "Cher", "--letter", "C", "--offline")
    assert (result.exit_code, result.stdout, says in result.stderr) == (code, "", True)
    assert "Traceback" not in result.stderr


def test_a_decks_encoding_is_named_by_flag_or_setting_and_a_guess_is_told(run, settings, tmp_path):
    deck = tmp_path / "deck.csv"
    deck.write_bytes("deck,text\nactivity,Chef\nletter,Ж\n".encode("cp1251"))
    check = ("check", "Cher", "--letter", "C", "--offline", "--deck", str(deck))
    for words, code in ((check, 2), (("serve", "--deck", str(deck)), 2), (("doctor", "--deck", str(deck)), 1)):
        result = run(*words)
        assert (result.exit_code, "a guess" in result.output, "ambiguous" in result.output) == (code, True, True)
    assert run(*check, "--encoding", "cp1251").exit_code == 3
    assert run("doctor", "--deck", str(deck), "--encoding", "cp1251").exit_code == 0
    settings["REFEREE_DECK_ENCODING"] = "windows-1251"
    assert run(*check).exit_code == 3


def test_check_prints_the_reply_as_json(run):
    reply = json.loads(run("check", "Samuel Clemens", "--fact", "pseudonym", "--json").stdout)
    assert (reply["verdict"], reply["person"]["wikidata"]) == ("yes", "Q7245")


def test_typed_text_cannot_steer_the_terminal(run):
    output = run("check", "x\x1b]0;owned\x07\x9b2J", "--letter", "A", "--offline").output
    assert "owned" in output
    assert all(char.isprintable() or char == "\n" for char in output)


def test_serve_says_what_a_contact_is_for_until_one_is_remembered(settings):
    def greeting(*flags):
        with serving(*flags, **settings) as server:
            assert requests.get(f"{server.url}/health", timeout=30).status_code == 200
            server.send_signal(signal.SIGTERM)
            said = server.stdout.read()
            assert server.wait(30) == 0
        assert "Stopped" in said
        return said

    assert "two new names a minute" in greeting()
    greeting("--contact", "ann@example.org")
    assert "two new names a minute" not in greeting()


def test_serve_names_a_port_that_is_taken(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("serve", "--port", str(taken.getsockname()[1]))
    assert result.exit_code == 2
    assert "--port" in result.output


def test_a_person_is_used_up_under_every_name_across_a_restart_and_offline(settings):
    def answer(server, name):
        body = {"name": name, "cards": {"activity": "writer"}, "game": game["id"]}
        headers = {"Authorization": f"Bearer {game['token']}"}
        return requests.post(f"{server.url}/check", json=body, headers=headers, timeout=30).json()["reason"]

    with serving(**settings) as server:
        game = requests.post(f"{server.url}/games", json={}, timeout=30).json()
        assert answer(server, "Mark Twain") == "fits"
    with serving("--offline", **settings) as server:
        assert answer(server, "Samuel Clemens") == "already_used"


def test_the_wsgi_entry_point_judges_a_name(settings, monkeypatch):
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    script = "from api.wsgi import application as a; print(a.test_client().get('/check?name=Cher&letter=C').text)"
    printed = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout
    assert json.loads(printed)["verdict"] == "yes"
