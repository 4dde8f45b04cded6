import pytest
from sqlalchemy import func, select

from cache.games.schema import receipts
from cache.games.store import RECEIPTS_FOR_A_VERSION
from tests.party import M, Party, expect
from verifier.game.events import Signal, Started
from verifier.game.objections import MAX_EVENTS
from verifier.game.tokens import digest


def test_a_game_has_at_most_20_players(client):
    names = [f"P{seat}" for seat in range(21)]
    assert len(Party(client, players=names[:20]).state["players"]) == 20
    assert "20" in expect(client.post("/games", json={"players": names}), 422)["detail"]


@pytest.mark.parametrize(
    "body",
    [
        {"players": ["Ann", " ann"]},
        {"players": ["Ann", " "]},
        {"players": ["Ann", "\u200b"]},
        {"players": ["Ann", "B\0b"]},
        {"players": ["Ann", "🦊\0"]},
        {"players": ["Ann", "\ud800"]},
        {"players": ["Ann", "B" * 201]},
        {"players": "Ann, Bob"},
        {"decks": 2},
        {"seconds": 0},
        {"player": ["Ann"]},
    ],
)
def test_a_game_that_cannot_be_played_is_refused(client, body):
    assert expect(client.post("/games", json=body), 422)["detail"]


def test_players_keep_their_names_as_entered(client):
    names = ["🦊", "🐻", "Аня", "O’Neil", "<b>Bob</b>", '"used":[]']
    party = Party(client, players=names)
    assert party.win("O'Neil", "fact")["leader"] == "O’Neil"
    assert party.win("🐻", "letter")["leader"] == "🐻"
    assert list(party.hands) == names


@pytest.mark.parametrize(
    "move",
    [
        {"type": "dance"},
        {"type": "open"},
        {"type": "open", "deck": "fact", "card": "a\0"},
        {"type": "undo", "name": "Twain"},
        {"type": "award", "player": "Bob", "name": "\0"},
        {"type": "award", "player": "Bob", "name": "ﷺ" * 100},
        {"type": "give_up", "player": "Dan"},
    ],
)
def test_a_malformed_move_is_refused(asked, move):
    asked.move(status=422, **move)


def test_a_game_has_at_most_5000_events_and_stays_readable(client, services):
    party = Party(client)
    party.id = "0" * 16
    events = [Started(at=0), *[Signal(at=0, type="resume")] * (MAX_EVENTS - 2)]
    services.games.store.create(party.id, digest(party.token), events, None, "")
    assert party.move("award", name="Twain")["version"] == 5000
    assert "5,000" in party.move("undo", 409)["detail"]
    party.say(None, "Mann", 409, cards=M)
    assert party.used == ["Mark Twain"]


def test_an_address_starts_60_games_and_disputes_a_minute_but_loopback_any_number(client):
    def post(address, path="/games", body=None):
        return client.post(path, json=body, environ_base={"REMOTE_ADDR": address})

    assert {post(address).status_code for address in ["192.0.2.1"] * 60 + ["::1"] * 61} == {201}
    refused = post("192.0.2.1", "/disputes", {"name": "Twain", "cards": M, "voters": ["Ann"]})
    expect(refused, 429)
    assert 1 <= int(refused.headers["Retry-After"]) <= 60
    assert (post("192.0.2.1").status_code, post("192.0.2.2").status_code) == (429, 201)


def test_a_repeated_creation_does_not_count_against_that_limit(client):
    def post(key):
        return client.post("/games", headers={"Idempotency-Key": key}, environ_base={"REMOTE_ADDR": "192.0.2.1"})

    first, *_ = [expect(post(str(number)), 201) for number in range(60)]
    assert (post("0").json, post("60").status_code) == (first, 429)


def test_a_dispute_opened_as_the_last_event_can_be_decided(client, services):
    party = Party(client)
    party.id = "0" * 16
    events = [Started(at=0), *[Signal(at=0, type="resume")] * (MAX_EVENTS - 3)]
    services.games.store.create(party.id, digest(party.token), events, None, "")
    dispute = party.dispute(party.say(None, "Twain", cards=M), voters=["Ann", "Bob", "Cat"])
    assert dispute["state"]["version"] == MAX_EVENTS
    party.vote(dispute, "Ann", False)
    party.vote(dispute, "Ann", True, 409)
    assert (party.close(dispute)["status"], party.used) == ("rejected", [])


def test_moves_that_change_nothing_stop_adding_rows(asked, services):
    for number in range(2 * RECEIPTS_FOR_A_VERSION):
        asked.move("resume", key=f"k{number}")
    with services.games.store.database.reading() as connection:
        assert connection.scalar(select(func.count()).select_from(receipts)) == RECEIPTS_FOR_A_VERSION


def test_the_log_can_be_read_in_pages_from_either_end(asked):
    asked.rule(asked.say("Bob", "Twain"), False)
    asked.say("Cat", "Mann")
    whole = asked.log

    def page(query):
        reply = asked.get(f"/games/{asked.id}/log?{query}")
        return reply["entries"], reply["more"]

    assert [page("limit=3"), page("after=3&limit=3")] == [(whole[:3], True), (whole[3:], False)]
    assert [page("before=99&limit=2"), page("before=5&limit=9")] == [(whole[4:], True), (whole[:4], False)]
    assert page("after=99") == page("before=1") == ([], False)
    asked.get(f"/games/{asked.id}/log?limit=0", 422)
