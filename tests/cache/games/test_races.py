import random
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import requests

from tests.party import M, Party, expect
from tests.servers import Server
from verifier.game.objections import MAX_EVENTS

PHONES = 16


def race(send):
    gate = threading.Barrier(PHONES)

    def phone(number):
        gate.wait()
        return send(number)

    with ThreadPoolExecutor(PHONES) as pool:
        return list(pool.map(phone, range(PHONES)))


def test_of_16_phones_on_two_new_servers_exactly_one_wins(tmp_path, database_url):
    with Server(tmp_path, database_url) as one, Server(tmp_path, database_url) as two:

        def post(phone, path, body, headers):
            return (one, two)[phone % 2].post(path, json=body, headers=headers)

        created = race(lambda phone: post(phone, "/games", {}, {"Idempotency-Key": "first"}))
        assert len({expect(response, 201)["token"] for response in created}) == 1

        memory = Party(one)
        body = {"game": memory.id, "name": "Twain", "cards": M}
        replies = race(lambda phone: post(phone, "/check", body, memory.headers))
        assert Counter(expect(reply, 200)["reason"] for reply in replies) == {"fits": 1, "already_used": PHONES - 1}

        party = Party(two, players=[f"P{phone}" for phone in range(PHONES)], printed=True)
        party.open()
        body = {"game": party.id, "name": "Twain"}
        replies = race(lambda phone: post(phone, "/check", body | {"player": f"P{phone}"}, party.headers))
        statuses = [reply.status_code for reply in replies]
        assert Counter(statuses) == {200: 1, 409: PHONES - 1}
        assert party.state["leader"] == f"P{statuses.index(200)}"

        party.open("activity")
        body, headers = body | {"name": "Mann", "player": "P0"}, party.headers | {"Idempotency-Key": "tap"}
        replies = race(lambda phone: post(phone, "/check", body, headers))
        assert {(reply.status_code, reply.text) for reply in replies} == {(200, replies[0].text)}
        assert party.used == ["Mark Twain", "Thomas Mann"]


def award_until_cut_off(party, first):
    for number in range(first, MAX_EVENTS):
        try:
            party.move("award", name=f"Model {number}", key=f"k{number}")
        except requests.RequestException:
            party.client.process.wait(timeout=10)
            return number
    raise AssertionError("The server was never killed.")


def test_after_kill_9_every_acknowledged_move_is_there_once(tmp_path, database_url):
    chance, party, done = random.Random(9), None, 0
    for _ in range(4):
        with Server(tmp_path, database_url) as server:
            party = party or Party(server)
            party.client = server
            assert party.used[:done] == [f"Model {number}" for number in range(done)]
            # The move that was cut off is sent again, and counts once whether or not it had been stored.
            assert len(party.move("award", name=f"Model {done}", key=f"k{done}")["used"]) == done + 1
            threading.Timer(chance.uniform(0.05, 0.4), server.process.kill).start()
            done = award_until_cut_off(party, done + 1)
