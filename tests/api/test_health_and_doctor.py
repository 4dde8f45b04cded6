import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from click.testing import CliRunner

from api.app import create_app
from api.cli import main
from api.settings import Settings
from api.wiring import open_services, warm_up
from tests.standin import StandIn
from tests.upstream import fetches_end


@pytest.fixture
def standin(tmp_path, monkeypatch):
    with StandIn() as running:
        own = {"REFEREE_DATA_DIR": str(tmp_path), "REFEREE_STARTER_PACK": "0", "REFEREE_CONTACT": "me@example.org"}
        own |= {"REFEREE_UPSTREAM_PER_MINUTE": "1000"}
        for name, value in (running.environ | own).items():
            monkeypatch.setenv(name, value)
        yield running


def doctor(*flags):
    result = CliRunner().invoke(main, ["doctor", *flags], catch_exceptions=False)
    return result.exit_code, result.output


def test_health_tells_what_was_last_seen_and_calls_nothing(standin):
    with open_services(Settings()) as services:
        client = create_app(services).test_client()
        health = client.get("/health").json
        assert {source["state"] for source in health["sources"]} == {"unknown"}
        assert (health["offline"], health["contact"], standin.count) == (False, True, 0)
        standin.fail("sparql", "outage")
        client.get("/check?name=Albert Einstein&letter=E")
        fetches_end()
        reply = client.get("/health")
    assert [source["state"] for source in reply.json["sources"]] == ["ok", "ok", "throttled"]
    assert reply.json["budget"] == {"per_minute": 1000, "left": 1000 - standin.count}
    assert reply.json["people"] == {"packs": 0, "cache": 1}
    assert "example.org" not in reply.text


def test_offline_loads_no_http_client(standin):
    code = """
import sys
from api.cli import main
main(["check", "Cher", "--letter", "C", "--offline"], standalone_mode=False)
print("loaded:", *{"requests", "httpx", "SPARQLWrapper", "wikipediaapi"} & sys.modules.keys())
"""
    output = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert (output.splitlines()[-1], standin.count) == ("loaded:", 0)


def test_doctor_calls_nothing_unless_live_and_online(standin, monkeypatch):
    assert doctor()[0] == 0
    monkeypatch.setenv("REFEREE_OFFLINE", "1")
    assert "REFEREE_OFFLINE" in doctor("--live")[1]
    assert standin.count == 0


def test_doctor_reports_ids_that_are_lacking_or_labelled_otherwise(standin, monkeypatch):
    ids = {"Q169470": "physicist", "Q36180": "painter", "Q888888888": "ghost", "Q999000900": "Mark Twain"}
    monkeypatch.setattr("verifier.cards.Catalog.ids", ids)
    code, output = doctor("--live")
    assert (code, output.count(" answers at ")) == (0, 3)
    assert "Q169470" not in output
    assert all(f" {each} " in output for each in ("P1480", "Q2449503"))
    assert "Q36180 should be “painter”, but is labelled “writer”" in output
    assert "Q888888888 (ghost) is missing" in output
    assert "merged into Q7245" in output


@pytest.mark.parametrize(
    ("service", "fault", "advice"),
    [("sparql", "outage", "1000 s"), ("wikidata", "html", "REFEREE_WIKIDATA_API"), ("wikipedia", "ban", "contact")],
)
def test_doctor_says_which_source_fails_and_what_to_do(standin, service, fault, advice):
    standin.fail(service, fault)
    code, output = doctor("--live")
    [failure] = [line for line in output.splitlines() if line.startswith("FAIL")]
    assert (code, advice in failure) == (1, True)


def test_lag_does_not_fail_doctor(standin):
    standin.fail("all", "maxlag")
    assert doctor("--live")[0] == 0


@pytest.mark.parametrize(
    ("contact", "budget"),
    [
        ("me@example.org", 150),
        ("https://example.org/referee", 150),
        ("wikipedia:en; User:Ada", 150),
        ("example.org", 8),
        ("www.example.org/me", 8),
        ("@name", 8),
        ("me@localhost", 8),
    ],
)
def test_a_contact_that_wikimedia_would_ignore_keeps_the_small_budget(standin, monkeypatch, contact, budget):
    monkeypatch.setenv("REFEREE_CONTACT", contact)
    assert Settings().budget == 1000
    monkeypatch.delenv("REFEREE_UPSTREAM_PER_MINUTE")
    assert Settings().budget == budget
    assert ("would ignore the contact" in doctor()[1]) == (budget == 8)


def test_health_answers_while_the_index_is_built(standin, monkeypatch):
    building, release = threading.Event(), threading.Event()

    def slowly(*_):
        building.set()
        release.wait(60)
        return iter(())

    monkeypatch.setattr("verifier.lookup.store.LookupStore.profiles", slowly)
    with open_services(Settings(offline=True)) as services, ThreadPoolExecutor(1) as pool:
        pool.submit(warm_up, services)
        assert building.wait(60)
        assert create_app(services).test_client().get("/health").status_code == 200
        release.set()


def test_doctor_goes_on_after_a_failure(standin, tmp_path, monkeypatch):
    monkeypatch.delenv("REFEREE_CONTACT")
    (tmp_path / "games.sqlite3").write_bytes(b"rubbish" * 999)
    code, output = doctor()
    assert code == 1
    assert "FAIL  Games" in output
    assert "REFEREE_CONTACT" in output
