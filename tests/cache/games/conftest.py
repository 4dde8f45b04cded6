import os
import uuid

import pytest
from sqlalchemy import make_url

from api.app import create_app
from cache.games.engines import postgres_engine, postgres_url
from tests.fakes import fake_services

# Read now, since the tests run with every REFEREE_* variable cleared.
POSTGRES = os.environ.get("REFEREE_TEST_DATABASE_URL")


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    """None for SQLite, or an empty PostgreSQL schema."""
    if request.param == "sqlite":
        yield None
        return
    if not POSTGRES:
        pytest.skip("REFEREE_TEST_DATABASE_URL is not set; .ci/with-postgres sets it")
    engine, schema = postgres_engine(postgres_url(POSTGRES)), f"test_{uuid.uuid4().hex}"
    with engine.begin() as connection:
        connection.exec_driver_sql(f"CREATE SCHEMA {schema}")
    yield make_url(POSTGRES).update_query_dict({"options": f"-csearch_path={schema}"}).render_as_string(False)
    with engine.begin() as connection:
        connection.exec_driver_sql(f"DROP SCHEMA {schema} CASCADE")
    engine.dispose()


@pytest.fixture
def restart(tmp_path):
    """Starts the app afresh on the same data, and gives its client and its store."""
    stores = []

    def start(database_url=None):
        while stores:
            stores.pop().database.close()
        services = fake_services(tmp_path, database_url=database_url)
        stores.append(services.games.store)
        return create_app(services).test_client(), services.games.store

    yield start
    for store in stores:
        store.database.close()
