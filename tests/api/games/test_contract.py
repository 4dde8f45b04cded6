"""/openapi.json against the running app: a generated client, and generated requests."""

import importlib
import json
import subprocess
import sys

import pytest
import schemathesis
from hypothesis import given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.party import PLAYERS, Party
from tests.servers import Server

CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]


def test_a_generated_client_plays_a_whole_game_with_a_dispute(tmp_path, monkeypatch):
    with Server(tmp_path) as server:
        (tmp_path / "openapi.json").write_text(server.get("/openapi.json").text, encoding="utf-8")
        (tmp_path / "config.json").write_text(json.dumps({"post_hooks": []}))
        generate = "generate --path openapi.json --config config.json --meta none --output-path made --fail-on-warning"
        subprocess.run([sys.executable, "-m", "openapi_python_client", *generate.split()], cwd=tmp_path, check=True)
        monkeypatch.syspath_prepend(tmp_path)
        made, models = importlib.import_module("made"), importlib.import_module("made.models")

        def call(operation, *path, **arguments):
            reply = importlib.import_module(f"made.api.{operation}").sync(*path, client=client, **arguments)
            assert not isinstance(reply, models.Problem), reply
            return reply

        def move(type, **fields):
            return call("games.make_move", game.id, body=models.Move(type_=models.MoveType(type), **fields))

        with made.Client(server.url) as client:
            game = call("games.create_game", body=models.GameRequest(players=["Ann", "Bob"], seed=1))
        with made.AuthenticatedClient(server.url, game.token) as client:
            state = call("games.get_game", game.id)
            state = move("open", deck=models.MoveDeckType0(state.can_open[0]))
            answer = call("checks.check", body=models.CheckRequest(game=game.id, player="Bob", name="Nobody Much"))
            dispute = call("disputes.open_dispute", body=models.DisputeRequest(game=game.id, answer=answer.answer))
            ruling = call("disputes.vote", dispute.id, body=models.Vote(player="Ann", accept=True))
            assert (ruling.status, ruling.state.leader) == ("accepted", "Bob")
            state = ruling.state
            while state.phase != "over":
                move("open", deck=models.MoveDeckType0(state.can_open[0]))
                state = move("award", player="Bob")
            assert (state.winner, state.players[1].score) == ("Bob", 24)
            assert "ruling" in [entry.type_ for entry in call("games.get_log", game.id).entries]


@pytest.fixture
def schema(client):
    return schemathesis.openapi.from_wsgi("/openapi.json", client.application)


def test_generated_requests_get_no_500_and_only_replies_of_the_schema(schema):
    for operation in (result.ok() for result in schema.get_all_operations()):

        @settings(max_examples=25)
        @given(case=st.one_of([operation.as_strategy(mode) for mode in schemathesis.GenerationMode]))
        def send(case):
            case.call_and_validate(checks=CHECKS)

        send()


@pytest.mark.parametrize(
    ("method", "path"),
    [
        ("GET", "/games/{id}"),
        ("GET", "/games/{id}/log"),
        ("POST", "/games/{id}/moves"),
        ("POST", "/check"),
        ("POST", "/disputes"),
        ("GET", "/disputes/{id}"),
        ("POST", "/disputes/{id}/votes"),
        ("POST", "/disputes/{id}/close"),
    ],
)
def test_so_do_generated_requests_to_a_real_game_with_its_token(client, schema, method, path):
    statuses = set()

    @settings(max_examples=30)
    @given(case=schema[path][method].as_strategy(), sensible=st.booleans())
    def send(case, sensible):
        party = Party(client, players=PLAYERS, printed=True)
        party.open()
        reply = party.say("Bob", "Einstein")
        if "{id}" in path:
            case.path_parameters = {"id": party.dispute(reply)["id"] if "disputes" in path else party.id}
        if isinstance(case.body, dict):
            case.body |= {} if "{id}" in path else {"game": party.id}
            case.body |= {"answer": reply["answer"]} if path == "/disputes" else {}
            if sensible:
                case.body |= {"player": "Ann"} | ({"name": "Twain"} if path == "/check" else {})
        statuses.add(case.call_and_validate(headers=party.headers, checks=CHECKS).status_code)

    send()
    assert statuses & {200, 201}
