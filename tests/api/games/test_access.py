import logging

import pytest

from tests.party import PLAYERS, M, Party, expect


def test_nothing_of_a_game_is_read_or_changed_without_its_token(client, asked):
    reply = asked.say("Bob", "Einstein")
    game, dispute = f"/games/{asked.id}", f"/disputes/{asked.dispute(reply)['id']}"
    before, stranger = asked.state, Party(client)
    for path, body in [
        (game, None),
        (f"{game}/log", None),
        (f"{game}/moves", {"type": "undo"}),
        ("/check", {"game": asked.id, "name": "Twain", "player": "Ann", "dry_run": True}),
        ("/disputes", {"game": asked.id, "answer": reply["answer"]}),
        (dispute, None),
        (f"{dispute}/votes", {"player": "Ann", "accept": True}),
        (f"{dispute}/close", {}),
    ]:
        for token, status in (
            ("", 401),
            (f"Basic {asked.token}", 401),
            (f"Bearer {stranger.token}", 403),
            ("Bearer é", 403),
        ):
            headers = {"Authorization": token, "If-None-Match": "*"}
            expect(client.open(path, method="GET" if body is None else "POST", json=body, headers=headers), status)
    assert asked.state == before


def test_ids_are_short_and_lead_only_into_their_own_game(client, asked):
    reply, other = asked.say("Bob", "Einstein"), Party(client)
    other.say(None, "Twain", cards=M)
    other.say(None, "Tolstoy", cards=M)
    other.move("award", 404, answer=reply["answer"])
    for unknown in ("x", "\0", f"{asked.id}-a2", f"{asked.id}-a9999"):
        asked.dispute({"answer": unknown}, 404)
    for path in ("/games/x", "/games/0123456789abcdef", f"/disputes/{asked.id}-d3", f"/disputes/{reply['answer']}"):
        asked.get(path, 404)
    assert len(f"{asked.id}-a5000") <= 22


def test_no_reply_or_log_line_gives_away_the_seed_the_deal_or_the_token(client, caplog):
    caplog.set_level(logging.DEBUG)
    party = Party(client, players=PLAYERS, seed=918273645)
    state = party.open("fact")
    seen = repr([state, party.dispute(party.say("Bob", "Nobody Much")), party.log]) + caplog.text
    shown = [card["text"] for card in client.get("/cards").json["fact"] if card["text"] in seen]
    assert shown == [state["open"]["fact"]["text"]]
    assert [secret for secret in ("918273645", "deals", party.token) if secret in seen] == []


def test_a_poll_is_a_304_until_the_game_changes(client, asked):
    def poll(etag):
        return client.get(f"/games/{asked.id}", headers=asked.headers | {"If-None-Match": etag})

    first = poll("")
    etag = first.headers["ETag"]
    assert (poll(etag).status_code, poll(f"W/{etag}").status_code, poll("").data) == (304, 304, first.data)
    assert float(poll(etag).headers["X-Server-Time"]) > 0
    asked.say("Bob", "Einstein")
    assert poll(etag).status_code == 200


def test_every_repeated_write_gets_its_first_reply_and_changes_nothing(party, finder):
    firsts = []
    writes = [
        lambda: party.move("open", deck="letter", card="M", quest=1, key="open"),
        lambda: party.say("Bob", "Twain", key="say"),
        lambda: party.dispute(firsts[1], key="dispute"),
        lambda: party.vote(firsts[2], "Ann", True, key="vote"),
        lambda: party.close(firsts[2], key="close"),
        lambda: party.move("undo", key="undo"),
    ]
    for write in writes:
        firsts.append(write())
    before = party.state, list(finder.efforts)
    assert [write() for write in writes] == firsts
    assert (party.state, finder.efforts) == before


def test_a_key_holds_for_one_body_in_one_game_and_needs_its_token(client):
    party, other = Party(client), Party(client)
    party.move("award", name="Twain", key="k")
    assert "Idempotency-Key" in party.move("award", 422, name="Mann", key="k")["detail"]
    party.move("undo", 422, key="k")
    party.move("undo", 422, key="k" * 256)
    other.move("award", name="Mann", key="k")
    party.headers = other.headers
    party.move("award", 403, name="Twain", key="k")


@pytest.mark.parametrize(
    ("path", "body"),
    [("/games", {"players": PLAYERS}), ("/disputes", {"name": "Twain", "cards": M, "voters": ["Ann"]})],
)
def test_a_repeated_creation_gives_the_same_working_token_to_the_same_sender(client, path, body):
    def create(body, address="127.0.0.1"):
        return client.post(path, json=body, headers={"Idempotency-Key": "k"}, environ_base={"REMOTE_ADDR": address})

    first = expect(create(body), 201)
    assert create(dict(reversed(body.items()))).json == first
    expect(client.get(f"{path}/{first['id']}", headers={"Authorization": f"Bearer {first['token']}"}), 200)
    expect(create(body | {"fictional": True}), 422)
    assert create(body, "192.0.2.1").json["token"] != first["token"]
