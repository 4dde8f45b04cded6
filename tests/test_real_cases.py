"""Floors just under the figures in docs/verdicts.md, scored over HTTP. Skipped where ../shared is not there."""

import re
import subprocess
import sys

import pytest

from tests.processes import serving
from tests.standin import StandIn


@pytest.fixture(scope="module")
def offline(shared, pack_data_dir):
    with serving(offline=1, data_dir=pack_data_dir()) as server:
        yield server


@pytest.fixture(scope="module")
def upstream(shared):
    with StandIn(shared / "data") as standin:
        yield standin.environ | {"upstream_per_minute": 100_000}


def score(shared, server, cases):
    command = [sys.executable, shared / "tools" / "score.py", server.url, shared / "cases" / f"{cases}.tsv"]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    right, wrong = re.search(r"^all +([\d.]+)% right, ([\d.]+)% wrong", printed, re.MULTILINE).groups()
    return float(right), float(wrong)


@pytest.mark.parametrize(
    ("cases", "least_right", "most_wrong"),
    [
        ("evenings", 85, 0.5),
        ("claims", 96, 0.3),
        ("records", 63, 0.4),
        ("printed", 73, 0),
        ("ru-letters", 98, 0),
        ("names", 98, 0.5),
        ("ru-names", 97, 0),
        ("wordings", 97, 0),
        ("ru-wordings", 98, 0),
    ],
)
def test_offline(shared, offline, cases, least_right, most_wrong):
    right, wrong = score(shared, offline, cases)
    assert right >= least_right
    assert wrong <= most_wrong


def test_claims_on_the_stand_in_alone(shared, upstream, tmp_path):
    with serving(starter_pack=0, data_dir=tmp_path, **upstream) as server:
        right, wrong = score(shared, server, "claims")
    assert right >= 55
    assert wrong <= 1.1


def test_printed_cards_on_the_pack_and_the_stand_in(shared, upstream, pack_data_dir):
    with serving(data_dir=pack_data_dir(), **upstream) as server:
        right, wrong = score(shared, server, "printed")
    assert right >= 80
    assert wrong <= 1
