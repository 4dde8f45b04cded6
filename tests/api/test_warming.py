from queue import SimpleQueue
from types import SimpleNamespace

from flask import Flask

from api.warming import warming_up


def test_another_language_is_warmed_up_once_and_only_when_it_is_asked_for():
    names = SimpleQueue()
    services = SimpleNamespace(referee=SimpleNamespace(check=lambda name, *_, **__: names.put(name)))
    app = Flask(__name__)
    with warming_up(app, services):
        client = app.test_client()
        client.get("/")
        assert names.get(timeout=30) == "Ada Lovelace"
        assert names.empty()
        for language in ("en", "xx", "ru", "ru"):
            client.get("/", query_string={"language": language})
        assert names.get(timeout=30) == "Ада Лавлейс"
    assert names.empty()
