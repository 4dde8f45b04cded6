"""Faults, counters and the life of the server."""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import requests

from .. import SERVICES, StandIn
from ..handler import PATHS
from .client import AGENT, Client


def call(client, service="wikipedia", timeout=30):
    url = client.standin.url + next(path for path, name in PATHS.items() if name == service)
    params = {"query": "ASK {}"} if service == "sparql" else {"action": "query", "meta": "siteinfo"}
    return client.get(url, timeout, maxlag=5, **params)


@pytest.mark.parametrize("service", SERVICES)
@pytest.mark.parametrize(
    ("fault", "status", "text"),
    [
        ("429", 429, "many requests"),
        ("outage", 429, "1 req / min"),
        ("ban", 403, "banned"),
        ("unauthorized", 403, "unauthorized user-agent"),
        ("500", 500, "timeoutexception"),
        ("cut-off", 200, "timeoutexception"),
        ("504", 504, "errortype"),
        ("502", 502, "<html>"),
        ("503", 503, "<html>"),
        ("html", 200, "<html>"),
        ("api-error", 200, '{"error":'),
        ("maxlag", 200, '"maxlag"'),
        ("wrong-shape", 200, '"bindings":7'),
    ],
)
def test_a_fault_shows_as_often_as_asked(client, service, fault, status, text):
    client.standin.fail(service, fault, times=1)
    reply = call(client, service)
    assert reply.status_code == status
    assert text in reply.text.lower()
    assert ("Retry-After" in reply.headers) == (fault in ("429", "outage", "maxlag"))
    assert call(client, service).json().keys() & {"boolean", "batchcomplete"}


def test_warnings_and_a_huge_reply_still_hold_the_data(client):
    client.standin.fail("wikipedia", "warnings")
    assert call(client).json().keys() >= {"warnings", "query"}
    client.standin.fail("wikipedia", "huge")
    reply = call(client)
    assert len(reply.content) > 8 * 2**20
    assert "query" in reply.json()


@pytest.mark.parametrize(
    ("fault", "error"),
    [
        ("drop", requests.ConnectionError),
        ("short-body", requests.exceptions.ChunkedEncodingError),
        ("hang", requests.Timeout),
    ],
)
def test_broken_connections(client, fault, error):
    client.standin.fail("all", fault)
    with pytest.raises(error):
        call(client, timeout=0.1 if fault == "hang" else 30)


@pytest.mark.parametrize("end", [StandIn.reset, StandIn.stop])
def test_a_hang_ends_with_the_fault_or_the_server(end):
    with StandIn() as standin, ThreadPoolExecutor() as pool:
        standin.fail("wikipedia", "hang")
        waiting = pool.submit(call, Client(standin))
        while not standin.count and not waiting.done():
            time.sleep(0.01)
        end(standin)
        assert isinstance(waiting.exception(), requests.ConnectionError)


def test_a_trickle_finishes_once_cleared(client):
    client.standin.fail("wikipedia", "trickle")
    url = client.standin.wikipedia_api + "?action=query&meta=siteinfo&format=json"
    reply = requests.get(url, headers={"User-Agent": AGENT}, stream=True, timeout=30)
    client.standin.clear()
    assert "query" in reply.json()


def test_the_apis_share_a_rate_limit(client):
    client.standin.fail("all", "rate-limit:2")
    services = ("wikidata", "wikipedia", "wikidata", "sparql")
    assert [call(client, service).status_code for service in services] == [200, 200, 429, 200]


def test_faults_and_counts_over_http(client):
    url = client.standin.url
    assert requests.post(f"{url}/faults", json={"service": "sparql", "fault": "x"}, timeout=30).status_code == 400
    assert requests.post(f"{url}/faults", json={"service": "sparql", "fault": "429"}, timeout=30).ok
    assert [call(client, service).status_code for service in SERVICES] == [429, 200, 200]
    assert requests.delete(f"{url}/faults", timeout=30).ok
    assert call(client, "sparql").ok
    assert requests.get(f"{url}/requests", timeout=30).json() == {"count": 4, "sparql": 2}
    last = client.standin.log[-1]
    assert (last.service, last.params["query"], last.user_agent) == ("sparql", "ASK {}", AGENT)


@pytest.mark.parametrize("agent", ["", "python-requests/2.32", "sparqlwrapper 2.0.0 (rdflib.github.io/sparqlwrapper)"])
def test_a_default_user_agent_is_refused(client, agent):
    for url in client.standin.environ.values():
        reply = requests.get(url, headers={"User-Agent": agent}, timeout=30)
        assert (reply.status_code, reply.headers["Content-Type"]) == (403, "text/plain; charset=utf-8")


def test_the_command_line():
    command = [sys.executable, "-m", "tests.standin", "--fault", "sparql=outage"]
    with subprocess.Popen(command, cwd=Path(__file__).parents[3], stdout=subprocess.PIPE, text=True) as process:
        try:
            url = process.stdout.readline().split()[-1]
            assert requests.get(f"{url}/sparql", timeout=30).headers["Retry-After"] == "1000"
        finally:
            process.terminate()
