import json
import signal
import socket
import subprocess
import sys

import pytest
import requests
from click.testing import CliRunner

from api.cli import main
from tests.processes import serving
from tests.standin import StandIn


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
