"""Stored games replay as they were played, under the rules of their day."""

import json
import sqlite3
from contextlib import closing

import pytest

from cache.games.database import FILE_NAME
from tests.party import Party
from tests.servers import ROOT


@pytest.fixture
def restore(tmp_path, client):
    def restored(name):
        path = ROOT / "tests/formats" / name
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
            connection.executescript(path.with_suffix(".sql").read_text(encoding="utf-8"))
        sample = json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))
        party = Party(client)
        party.id, party.headers = sample["id"], {"Authorization": f"Bearer {sample['token']}"}
        return party, sample

    return restored


@pytest.mark.parametrize("name", ["games-0001-votes", "games-0001-events-2"])
def test_a_stored_game_is_as_it_was_left(restore, name):
    party, sample = restore(name)
    state = party.state
    state["open"] = {deck: card["text"] for deck, card in state["open"].items()}
    assert state.items() >= sample["state"].items()
    assert [entry["accepted"] for entry in party.log if "accepted" in entry] == sample["accepted"]


def test_a_game_of_the_first_format_keeps_its_english_and_the_card_that_a_vote_on_fame_won(restore):
    party, _ = restore("games-0001-votes")
    einstein = party.get(f"/games/{party.id}/log?language=ru")["entries"][2]
    assert einstein["check"]["message"].startswith("Albert Einstein does not fit")
    assert einstein["now"]["standing"] == "accepted"
