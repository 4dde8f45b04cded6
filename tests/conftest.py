"""Set-up for all tests. pytest-socket, set in pyproject.toml, refuses every connection but loopback."""

import os
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from api.settings import Settings
from api.wiring import open_services, warm_up

SHARED = Path(__file__).resolve().parents[2] / "shared"

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=100, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def clean_environment(tmp_path_factory):
    """Subprocesses inherit this too: no real upstream, no proxy and no real data folder."""
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith("REFEREE_"):
                patch.delenv(name)
        for name in ("REFEREE_SPARQL_URL", "REFEREE_WIKIDATA_API", "REFEREE_WIKIPEDIA_API"):
            patch.setenv(name, "http://127.0.0.1:9/")
        patch.setenv("REFEREE_DATA_DIR", str(tmp_path_factory.mktemp("data")))
        patch.setenv("no_proxy", "127.0.0.1,localhost")
        yield


@pytest.fixture(scope="session")
def shared():
    """The folder of real data and cases beside the checkout."""
    if not (SHARED / "data").is_dir():
        pytest.skip("../shared is not there")
    return SHARED


@pytest.fixture(scope="session")
def pack_data_dir(tmp_path_factory):
    """Makes data folders that hold the built-in pack's index, which takes long and so is built once for the run."""
    own = tmp_path_factory.getbasetemp()
    # The workers of pytest-xdist share the folder above theirs, and the index's own lock lets one of them build.
    built = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "built"
    with open_services(Settings(data_dir=built, offline=True)) as services:
        warm_up(services)
        services.referee.check("Ада Лавлейс", {"letter": "A"}, effort="local")

    def make():
        folder = tmp_path_factory.mktemp("data")
        shutil.copytree(built / "index", folder / "index", ignore=shutil.ignore_patterns("*.lock"))
        return folder

    return make
