"""One stand-in on the small set for all these tests, and a client for it."""

from collections.abc import Iterator

import pytest

from .. import StandIn
from .client import Client


@pytest.fixture(scope="package")
def running_standin() -> Iterator[StandIn]:
    with StandIn() as standin:
        yield standin


@pytest.fixture
def client(running_standin: StandIn) -> Client:
    running_standin.reset()
    return Client(running_standin)


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    """Keeps what a test builds out of the user's cache folder."""
    monkeypatch.setenv("STANDIN_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"
