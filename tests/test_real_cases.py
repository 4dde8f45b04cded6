"""The bars on the model-labelled cases, scored over HTTP. Skipped where ../shared is not there."""

import re
import subprocess
import sys

import pytest

from tests.processes import serving
from tests.standin import StandIn


@pytest.fixture(scope="module")
def online(shared):
    with StandIn(shared / "data") as standin:
        yield standin.environ | {"upstream_per_minute": 100_000}


def score(shared, cases, **settings):
    with serving(**settings) as server:
        command = [sys.executable, shared / "tools" / "score.py", server.url, shared / "cases" / cases]
        printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    right, wrong = re.search(r"^all +([\d.]+)% right, ([\d.]+)% wrong", printed, re.MULTILINE).groups()
    return float(right), float(wrong)


@pytest.mark.parametrize(
    ("cases", "least_right", "most_wrong"), [("claims.tsv", 70, 1.5), ("names.tsv", 90, 1), ("wordings.tsv", 90, 2.5)]
)
def test_offline(shared, pack_data_dir, cases, least_right, most_wrong):
    right, wrong = score(shared, cases, offline=1, data_dir=pack_data_dir())
    assert right >= least_right
    assert wrong <= most_wrong


def test_claims_on_the_stand_in_alone(shared, online, tmp_path):
    right, wrong = score(shared, "claims.tsv", starter_pack=0, data_dir=tmp_path, **online)
    assert right >= 45
    assert wrong <= 2


def test_claims_on_the_pack_and_the_stand_in(shared, online, pack_data_dir):
    right, wrong = score(shared, "claims.tsv", data_dir=pack_data_dir(), **online)
    assert right >= 80
    assert wrong <= 1.5
