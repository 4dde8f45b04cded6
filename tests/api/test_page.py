import re
from pathlib import Path

import pytest
import segno

from api.app import create_app
from api.services import Services
from api.settings import Settings
from tests.fakes import fake_services
from verifier.language import catalog, languages

STATIC = Path(__file__).parents[2] / "api" / "static"
GAME = {"game": "abc", "token": "s3cret_-"}


@pytest.fixture
def client_with(tmp_path, monkeypatch):
    def make(address="192.168.1.20", **settings):
        monkeypatch.setattr("api.routes.page.lan_address", lambda: address)
        services = Services(Settings(data_dir=tmp_path, **settings), fake_services(tmp_path).referee)
        return create_app(services).test_client()

    return make


def test_the_page_is_served_under_a_strict_policy(client_with):
    with client_with().get("/") as response:
        assert response.mimetype == "text/html"
        assert "unsafe" not in response.headers["Content-Security-Policy"]


@pytest.mark.parametrize("host", ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"])
def test_an_invitation_from_this_machine_carries_its_lan_address(client_with, host):
    response = client_with(lan=True).post("/invitations", json=GAME, base_url=f"http://{host}:8123")
    link = "http://192.168.1.20:8123/#game=abc&token=s3cret_-"
    assert response.json == {"link": link, "qr": segno.make_qr(link).svg_data_uri(light="white", omitsize=True)}
    assert response.cache_control.no_store


def test_an_invitation_from_a_phone_keeps_the_address_that_the_phone_used(client_with):
    response = client_with(lan=True).post("/invitations", json=GAME, base_url="http://10.0.0.7:8000")
    assert response.json["link"].startswith("http://10.0.0.7:8000/#")


def test_an_invitation_behind_a_proxy_keeps_https(client_with):
    client = client_with(allowed_hosts=("party.example",))
    headers = {"Origin": "https://party.example"}
    response = client.post("/invitations", json=GAME, base_url="http://party.example", headers=headers)
    assert response.json["link"].startswith("https://party.example/#")


@pytest.mark.parametrize(("setup", "cause"), [({}, "--lan"), ({"lan": True, "address": None}, "no network")])
def test_an_invitation_that_no_phone_could_open_is_refused_with_the_cure(client_with, setup, cause):
    response = client_with(**setup).post("/invitations", json=GAME)
    assert response.status_code == 409
    assert cause in response.json["detail"]


@pytest.mark.parametrize("token", ["a&b", "", "a\n", "x" * 101])
def test_an_invitation_takes_only_what_could_be_a_token(client_with, token):
    assert client_with(lan=True).post("/invitations", json=GAME | {"token": token}).status_code == 422


@pytest.mark.parametrize("name", ["page", "print", "picture_page"])
def test_the_pages_say_only_what_every_catalog_has_and_all_that_it_has(name):
    files = [path for path in STATIC.rglob("*") if path.suffix in (".js", ".html")]
    used = {code for path in files for code in re.findall(rf'"({name}\.\w+)"', path.read_text(encoding="utf-8"))}
    for language in languages():
        assert {code for code, _ in catalog(language, name).forms} == used


@pytest.mark.parametrize(
    ("wishes", "language"), [("de-DE,ru-RU,en", "ru"), ("en-GB,ru", "en"), ("tlh", "en"), ("", "en")]
)
def test_a_page_gets_its_words_in_the_first_language_that_we_have(client_with, wishes, language):
    assert client_with().get(f"/words/page?languages={wishes}").json["language"] == language


def test_plural_forms_are_named_as_browsers_name_them(client_with):
    client = client_with()
    forms = client.get("/words/page?languages=ru").json["messages"]["page.names_used"]
    assert {name: text.split()[-1] for name, text in forms.items()} == {"one": "имя", "few": "имени", "many": "имён"}
    assert client.get("/words/nothing").status_code == 404
