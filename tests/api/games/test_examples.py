"""What "Try it out" sends from /docs."""

from tests.party import PLAYERS, Party


def example_of(spec, operation):
    query = {
        parameter["name"]: parameter.get("example") or parameter["schema"].get("example")
        for parameter in operation.get("parameters", ())
        if parameter["in"] == "query"
    }
    body = operation.get("requestBody", {}).get("content", {}).get("application/json")
    schema = body and spec["components"]["schemas"][body["schema"]["$ref"].rpartition("/")[2]]
    return {
        "query_string": {name: value for name, value in query.items() if value},
        "json": schema and schema["examples"][0],
    }


def test_every_example_works(client):
    spec, statuses = client.get("/openapi.json").json, {}
    for path, operations in spec["paths"].items():
        for method, operation in operations.items():
            party = Party(client, players=PLAYERS)
            known = party.id
            if path.startswith("/disputes/"):
                party.open()
                known = party.dispute(party.say("Bob", "Twain"))["id"]
            url = "http://192.168.1.20" + path.replace("{id}", known)
            response = client.open(url, method=method, headers=party.headers, **example_of(spec, operation))
            statuses[method, path] = response.status_code
    assert statuses["post", "/check"] == 200
    assert {route: status for route, status in statuses.items() if status >= 300} == {}
