"""Fixtures that the tests of games share."""

import pytest

from api.app import create_app
from tests.fakes import FakeFinder, fake_services
from tests.party import PLAYERS, Party


@pytest.fixture
def finder():
    return FakeFinder()


@pytest.fixture
def services(tmp_path, finder):
    services = fake_services(tmp_path, finder)
    yield services
    services.close_games()


@pytest.fixture
def client(services):
    return create_app(services).test_client()


@pytest.fixture
def party(client):
    """Ann, Bob and Cat, with printed cards."""
    return Party(client, players=PLAYERS, printed=True)


@pytest.fixture
def asked(party):
    """The same, with the letter M open."""
    party.open()
    return party
