"""What the OpenAPI document says of each route, and what "Try it out" sends from /docs."""

import pytest

from tests.party import PLAYERS, House, expect


@pytest.fixture
def operations(client):
    paths = client.get("/openapi.json").json["paths"]
    return [(method, path, operation) for path, methods in paths.items() for method, operation in methods.items()]


def test_every_route_and_parameter_is_described(operations):
    assert [path for _, path, operation in operations if not operation.get("description")] == []
    parameters = [(path, each) for _, path, operation in operations for each in operation.get("parameters", ())]
    assert [(path, each["name"]) for path, each in parameters if not each.get("description")] == []


def test_every_example_works(client, operations):
    """An id in a path is that of something which the reader has made, as its description tells them."""
    statuses = {}
    for method, path, operation in operations:
        house = House(client)
        house.accept("Ethel Mertz")
        party = house.game(players=PLAYERS)
        known, headers = (house.id, house.headers) if path.startswith("/houses") else (party.id, party.headers)
        if path.startswith("/disputes/"):
            party.open()
            known = party.dispute(party.say("Bob", "Twain"))["id"]
        url = "http://192.168.1.20" + path.format(id=known, ruling=house.rulings[0]["id"])
        in_query = (each for each in operation.get("parameters", ()) if each["in"] == "query")
        query = {each["name"]: each["example"] for each in in_query if "example" in each}
        body = (
            operation["requestBody"]["content"]["application/json"]["example"] if "requestBody" in operation else None
        )
        response = client.open(url, method=method, headers=headers, query_string=query, json=body)
        statuses[method, path] = response.status_code
    assert statuses["post", "/check"] == 200
    assert {route: status for route, status in statuses.items() if status >= 300} == {}


def test_every_move_has_a_message_for_a_chat_with_numeric_ids(client):
    party = House(client).game(players=[101, 102], printed=True)
    moves = [
        {"type": "open", "deck": "letter", "card": "T"},
        {"type": "correct", "deck": "letter", "card": "M"},
        {"type": "join", "player": -103},
        {"type": "pause"},
        {"type": "resume"},
        {"type": "give_up", "player": 102},
        {"type": "award", "player": -103, "tied_with": [101]},
        {"type": "undo"},
        {"type": "time_up"},
        {"type": "finish"},
    ]
    messages = [expect(party.send(f"/games/{party.id}/moves", move), 200)["message"] for move in moves]
    assert len(set(filter(None, messages))) == len(moves)
    assert list(party.hands) == ["101", "102", "-103"]
