import json
import random
import re
from pathlib import Path

import jsonschema_rs
import pytest

from api.app import create_app
from api.services import Services
from api.settings import Settings

CHECK, SETUP, CARDS = (f"/picture-perfect/{route}" for route in ("check", "setup", "cards"))
ANN = {"id": "a", "kind": "person", "sex": "woman", "facing": "right", "at": [1, 1]}
BOB = {"id": "b", "kind": "person", "sex": "man", "facing": "front", "at": [1, 2]}
SPEAK = {"guest": "a", "preference": {"kind": "speak_with", "sex": "man"}, "guests": [ANN, BOB]}
FACE = {"x": 410, "y": 220, "visible": True}


def speak(**ann):
    return SPEAK | {"guests": [ANN | ann, BOB]}


def picture(*marks, star="b", **ann):
    guests = [{"id": "a", "photo": marks} | ann, {"id": "b", "photo": [FACE | {"x": 0}]}]
    return {"guest": "a", "preference": {"kind": "picture_with", "star": star}, "guests": guests}


@pytest.fixture(scope="module")
def client():
    """This game needs none of Celebrity's services."""
    return create_app(Services(Settings(), referee=None)).test_client()


@pytest.fixture(scope="module")
def matches_schema(client):
    spec = client.get("/openapi.json").json

    def check(path, response):
        (operation,) = spec["paths"][path].values()
        schema = operation["responses"][str(response.status_code)]["content"][response.mimetype]["schema"]
        return jsonschema_rs.is_valid(schema | {"components": spec["components"]}, response.json)

    return check


@pytest.mark.parametrize(
    ("body", "verdict"),
    [
        (SPEAK, "yes"),
        (speak(facing="left"), "no"),
        (speak(facing=None), "unsure"),
        (speak(id="🐶", kind="dog", sex="neither") | {"guest": "🐶"}, "yes"),
        (picture(FACE), "yes"),
        (picture(FACE | {"x": -1e12, "y": 5e-324}), "yes"),
        (picture(*[FACE] * 300, kind="plant"), "yes"),
        (picture({"visible": False}), "no"),
        (picture({"x": 1, "y": 2}), "unsure"),
    ],
)
def test_a_check_replies_with_a_verdict_and_its_evidence(client, matches_schema, body, verdict):
    response = client.post(CHECK, json=body)
    assert response.json["verdict"] == verdict
    assert {evidence["source"] for evidence in response.json["evidence"]} == {"table"}
    assert matches_schema(CHECK, response)


def test_a_point_without_coordinates_is_not_put_at_the_origin(client):
    assert client.post(CHECK, json=picture({"visible": True})).json["distances"] == []


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (speak(at=[1, 2]), "same space"),
        (speak(id="b"), "same id"),
        (SPEAK | {"guest": "zed"}, '"zed" is unknown'),
        (SPEAK | {"floor": [2, 2]}, "off the floor"),
        (SPEAK | {"preference": {"kind": "dance_with"}}, "preference"),
        (SPEAK | {"preference": {"kind": "speak_with", "sex": "both"}}, "sex"),
        (SPEAK | {"guests": [{"id": str(number)} for number in range(51)]}, "at most 50"),
        (speak(sex="both"), "only the duo"),
        (speak(facing="up"), "facing"),
        (speak(faceing="left"), "faceing"),
        *((speak(at=at), "0.at") for at in ([-1, 0], [1], [1, 1, 1], [1.5, 1], [True, 1], ["1", 1], [10**400, 1])),
        *((speak(id=text), "0.id") for text in ("", "a\x00", "\ud800", "a" * 201, 1)),
        (picture(FACE, star="zed"), 'star "zed" is unknown'),
        (picture(FACE, star="a"), "both the guest and the star"),
        (picture(FACE, FACE, FACE, kind="duo"), "3 faces"),
        (picture(FACE, FACE), "2 faces"),
        (picture(FACE, FACE, kind="dog"), "2 faces"),
        (picture({"x": 1, "visible": True}), "only one of x and y"),
        (picture(FACE | {"visible": "no"}), "visible"),
        *(
            (picture(FACE | {"x": x}), "photo.0.x")
            for x in ("410", None, True, [1], float("nan"), float("inf"), 1e308, 10**400)
        ),
    ],
)
def test_impossible_input_is_a_422_that_names_the_cause(client, matches_schema, body, cause):
    response = client.post(CHECK, data=json.dumps(body), content_type="application/json")
    assert response.status_code == 422
    assert cause in response.json["detail"]
    assert matches_schema(CHECK, response)


def test_a_set_up_returns_the_seed_that_repeats_its_draw(client, matches_schema):
    body = {"players": 3, "guests": list("ABCDEFGHIJKLMN")}
    first = client.post(SETUP, json=body)
    again = client.post(SETUP, json=body | {"mixed": False, "pictured": 4, "seed": first.json["seed"]})
    assert again.json["remove"] == first.json["remove"]
    assert matches_schema(SETUP, first)


@pytest.mark.parametrize("seed", [0, -5, 10**400])
def test_any_whole_number_is_a_seed(client, seed):
    assert client.post(SETUP, json={"players": 2, "seed": seed}).json["seed"] == seed


@pytest.mark.parametrize("change", [{"players": 7}, {"players": True}, {"pictured": 7}, {"mixed": 1}, {"guests": []}])
def test_an_impossible_set_up_is_a_422(client, change):
    response = client.post(SETUP, json={"players": 2} | change)
    assert response.status_code == 422
    assert next(iter(change)) in response.json["detail"]


def test_the_action_cards_are_two_exchanges_and_an_auction(client, matches_schema):
    response = client.get(CARDS)
    kinds = {card["name"]: card["kind"] for card in response.json["cards"]}
    assert kinds == {"Autograph": "exchange", "Gossip": "exchange", "Autobiography": "auction"}
    assert matches_schema(CARDS, response)


@pytest.mark.parametrize("path", ["/picture-perfect", "/picture-perfect/"])
def test_the_page_is_served_under_the_strict_policy(client, path):
    with client.get(path) as response:
        assert (response.status_code, response.mimetype) == (200, "text/html")
        assert "default-src 'none'" in response.headers["Content-Security-Policy"]


def test_the_examples_in_the_docs_are_met(client):
    page = (Path(__file__).parents[2] / "docs" / "picture-perfect.md").read_text(encoding="utf-8")
    examples = re.findall(r"```json\n(.*?)```", page, re.DOTALL)
    assert [client.post(CHECK, json=json.loads(example)).json["verdict"] for example in examples] == ["yes", "yes"]


def russian_scenes():
    """Many small scenes, with every kind of guest and of missing field."""
    chance = random.Random(1)

    def point():
        return {"x": chance.choice([0, 10, 10.2, 12.5]), "y": 0, "visible": chance.choice([True, True, None, False])}

    def guest(name, at):
        kind = chance.choice(["person", "person", "duo", "dog", "plant"])
        sexes = ["man", "woman", *(["both"] if kind == "duo" else [])]
        fields = {"sex": chance.choice(sexes), "facing": chance.choice(["left", "right"]), "at": [0, at]}
        fields["photo"] = [point() for _ in range(2 if kind == "duo" else 1)]
        return {"id": name, "kind": kind} | {field: value for field, value in fields.items() if chance.random() < 0.8}

    for _ in range(100):
        guests = [guest(name, at) for at, name in enumerate(["Боря", "Аня", "Катя"])]
        for preference in ({"kind": "speak_with", "sex": "woman"}, {"kind": "picture_with", "star": "Боря"}):
            yield {"guest": "Аня", "preference": preference, "guests": guests}


def test_a_verdict_in_russian_is_the_same_verdict_with_no_english(client):
    for scene in russian_scenes():
        english, russian = (
            client.post("/picture-perfect/check", json=scene | {"language": language}).json
            for language in ("tlh", "ru")
        )
        assert english == client.post("/picture-perfect/check", json=scene).json
        assert (russian["verdict"], len(russian["evidence"])) == (english["verdict"], len(english["evidence"]))
        assert not re.search("[A-Za-z]", russian["message"] + "".join(each["text"] for each in russian["evidence"]))


@pytest.mark.parametrize(
    "body",
    [
        {},
        {"mixed": True},
        {"pictured": 4},
        {"pictured": 9},
        {"guests": ["А", "Б", "В"]},
        {"guests": ["А", "а"]},
        {"guests": ["я" * 201]},
    ],
)
def test_the_set_up_and_its_refusals_are_in_russian(client, body):
    reply = client.post("/picture-perfect/setup?language=ru", json={"players": 5, **body}).json
    assert not re.search("[A-Za-z]", reply.get("detail") or "".join(reply["remove"] + reply["steps"]))


def test_the_action_cards_are_in_russian(client):
    cards = client.get("/picture-perfect/cards?language=ru").json["cards"]
    assert len(cards) == 3
    assert not re.search(
        "[A-Za-z]", "".join(text for card in cards for text in (card["name"], card["summary"], *card["steps"]))
    )
