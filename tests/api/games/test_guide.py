"""The guide for frontends, and its example client."""

import re
import subprocess
import sys

import pytest

from tests.servers import ROOT, Server

EVENING = [
    ("101 Twain", "Start a game with /new."),
    ("101 /new printed", "The game begins. 101 turns a card."),
    ("101 /turn letter R", "101 turns “R”. Who fits “R”?"),
    ("102 /join", "102 joins the game."),
    ("102 Ronaldo", "/pick 2: Ronaldo Nazário"),
    ("102 /pick 2", "Ronaldo Nazário fits the letter R. 102 turns a card."),
    ("101 /turn fact Owned a parrot", "Only the leader, 102, may turn a card."),
    ("102 /dispute", "The vote is with 101."),
    ("101 /yes", "The vote accepted Ronaldo Nazário."),
    ("102 /turn fact Owned a parrot", "102 turns “Owned a parrot”."),
    ("101 Rita from next door", "/accept /refuse"),
    ("102 /accept", "The table accepted “Rita from next door”. 101 turns a card."),
    ("101 /finish", "The game ends early."),
    ("102 /new printed", "The game begins."),
    ("102 /turn letter R", "Who fits “R”?"),
    ("102 rita from nxet door", "Rita from next door fits the letter R. Your table decided this."),
    ("102 /rulings", "/forget 1: Your table decided this on"),
    ("102 /forget 1", "No rulings."),
]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running


def test_the_examples_in_the_guide_for_frontends_run(server, capsys, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "examples")
    guide = (ROOT / "docs/frontends.md").read_text(encoding="utf-8")
    examples = "".join(re.findall(r"```python\n(.*?)```", guide, re.DOTALL))
    exec(examples.replace("http://127.0.0.1:8000", server.url), {})
    assert "Mark Twain fits" in capsys.readouterr().out


def test_the_chat_bot_referees_an_evening(server):
    command = [sys.executable, "-X", "utf8", ROOT / "examples/chat_bot.py", server.url]
    chat = subprocess.check_output(command, input="".join(f"{line}\n" for line, _ in EVENING), encoding="utf-8")
    for line, reply in EVENING:
        assert reply in chat, line
        chat = chat.partition(reply)[2]
