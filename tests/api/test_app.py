"""What holds for every route: errors, limits, hosts, origins and logs."""

import logging
import re
from dataclasses import replace

import pytest

from api.app import create_app
from tests.fakes import fake_services

CHECK = {"name": "Mark Twain", "cards": {"activity": "Writer, Poet", "letter": "T"}}


@pytest.fixture
def client_with(tmp_path):
    def make(**settings):
        services = fake_services(tmp_path)
        return create_app(replace(services, settings=services.settings.model_copy(update=settings))).test_client()

    return make


@pytest.fixture
def client(client_with):
    return client_with()


def test_get_and_post_give_the_same_check(client):
    posted = client.post("/check", json=CHECK).json
    assert posted == client.get("/check?name=Mark+Twain&activity=writer&letter=t").json
    assert (posted["verdict"], posted["cards"]["activity"]["id"]) == ("yes", "writer")
    assert {"source", "text", "url", "as_of"} <= set(posted["cards"]["activity"]["evidence"][0])


def test_a_body_needs_no_content_type(client):
    assert client.post("/check", data='{"name": "Twain", "cards": {"letter": "T"}}').json["verdict"] == "yes"


def test_cards_lists_four_decks_with_their_predicates(client):
    decks = client.get("/cards").json
    assert {deck: len(cards) for deck, cards in decks.items()} == dict.fromkeys(decks, 24)
    nobel = next(card for card in decks["fact"] if card["id"] == "nobel")
    assert "Q7191" in nobel["classes"]
    assert any(path.startswith("wdt:P166") for path in nobel["predicates"])


@pytest.mark.parametrize(
    ("request_", "status", "cause"),
    [
        ({"json": {"name": "Twain"}}, 422, "card"),
        ({"json": {"cards": {"letter": "T"}}}, 422, "name"),
        ({"json": CHECK | {"name": "x" * 201}}, 422, "200"),
        ({"json": CHECK | {"name": "a\0b"}}, 422, "NUL"),
        ({"json": CHECK | {"name": "\ud800"}}, 422, "name"),
        ({"json": CHECK | {"name": 7}}, 422, "name"),
        ({"json": CHECK | {"cards": {"activty": "writer"}}}, 422, "activty"),
        ({"json": CHECK | {"cards": {"letter": "42"}}}, 422, "letter"),
        ({"json": CHECK | {"name": "x" * 17_000}}, 413, "16 KB"),
        ({"data": "[" * 2000}, 400, "deep"),
        ({"data": "{"}, 400, "JSON"),
        ({"json": CHECK, "headers": {"Host": "stranger.example"}}, 400, "REFEREE_ALLOWED_HOSTS"),
        ({"json": CHECK, "headers": {"Origin": "https://stranger.example"}}, 403, "REFEREE_ALLOWED_ORIGINS"),
    ],
)
def test_a_bad_request_is_a_problem_that_names_its_cause(client, request_, status, cause):
    reply = client.post("/check", **request_)
    assert (reply.status_code, reply.mimetype) == (status, "application/problem+json")
    assert cause in reply.json["detail"]


@pytest.mark.parametrize(("method", "path", "status"), [("GET", "/nowhere", 404), ("DELETE", "/check", 405)])
def test_flasks_own_errors_are_problems_too(client, method, path, status):
    reply = client.open(path, method=method)
    assert (reply.json["status"], reply.mimetype) == (status, "application/problem+json")


@pytest.mark.parametrize("host", ["localhost:8000", "127.0.0.1", "[::1]:8000", "Referee.Example"])
def test_addresses_and_allowed_names_are_our_hosts(client_with, host):
    client = client_with(allowed_hosts=("referee.example",))
    assert client.get("/cards", headers={"Host": host}).status_code == 200


def test_an_allowed_origin_may_send_a_token(client_with):
    origin = "https://games.example"
    asking = {
        "Origin": origin,
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization",
    }
    reply = client_with(allowed_origins=(origin,)).options("/check", headers=asking)
    assert reply.headers["Access-Control-Allow-Origin"] == origin
    assert reply.headers["Access-Control-Allow-Headers"] == "authorization"


@pytest.mark.parametrize(("proxies", "address"), [(0, "127.0.0.1"), (1, "192.0.2.7")])
def test_a_forwarded_address_is_believed_only_behind_a_proxy(client_with, caplog, proxies, address):
    caplog.set_level(logging.INFO)
    client_with(proxies=proxies).get("/nowhere", headers={"X-Forwarded-For": "192.0.2.7"})
    assert caplog.messages[0].startswith(address)


def test_the_log_holds_no_token_and_no_typed_text(client, caplog):
    caplog.set_level(logging.DEBUG, "api")
    game = client.post("/games", json={}).json
    client.post("/check", json=CHECK | {"game": game["id"]}, headers={"Authorization": f"Bearer {game['token']}"})
    client.get(f"/games/{game['token']}?token={game['token']}")
    assert "POST /check 200" in caplog.text
    assert game["token"] not in caplog.text
    assert "Twain" not in caplog.text


def test_the_docs_page_loads_only_what_we_serve(client):
    links = re.findall(r'(?:src|href)="(?!data:)([^"]+)"', client.get("/docs", buffered=True).text)
    assert links
    assert {client.get(link, buffered=True).status_code for link in links} == {200}
    assert client.get("/openapi.json").json["openapi"].startswith("3.1")
