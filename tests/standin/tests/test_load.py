"""Loading a data folder."""

import gzip
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from .. import StandIn
from ..load.articles import sections
from ..load.cache import prepare
from ..load.dates import GREGORIAN, JULIAN, xsd_time
from ..load.statements import snak
from .client import Client


@pytest.fixture
def folder(tmp_path, own_cache):
    own = {"mainsnak": snak("P106", "Q2"), "type": "statement", "id": "Q1$1", "rank": "deprecated"}
    del own["mainsnak"]["datavalue"]["value"]["id"]
    (tmp_path / "entities.jsonl").write_text(json.dumps({"id": "Q1", "claims": {"P106": [own]}, "aliases": []}))
    (tmp_path / "statements.tsv.gz").write_bytes(gzip.compress(b"subject\tproperty\tvalue\nQ1\tP106\tQ2\nQ1\tP106\tQ3"))
    (tmp_path / "pages.tsv").write_text("id\tenwiki_title\nQ1\tOne\n")
    (tmp_path / "categories.tsv").write_text("title\tcategory\n" + "".join(f"One\tKind {n}\n" for n in range(520)))
    return tmp_path


def test_a_folder_is_merged_and_paged(folder):
    with StandIn(folder) as standin:
        client = Client(standin)
        entities = client.wikidata("wbgetentities", ids="Q1|Q3")["entities"]
        assert [s["rank"] for s in entities["Q1"]["claims"]["P106"]] == ["deprecated", "normal"]
        assert entities["Q3"]["labels"] == {}
        assert client.select("wd:Q1 wdt:P106 ?x") == {"Q3"}
        ask = {"titles": "One", "prop": "categories", "cllimit": 1000}
        first = client.wikipedia(**ask)
        second = client.wikipedia(**ask, **first["continue"])
        assert [len(reply["query"]["pages"][0]["categories"]) for reply in (first, second)] == [500, 20]
        assert first["query"]["pages"][0]["pageid"] > 10**9


def test_data_is_built_once_per_version(folder, own_cache):
    with ThreadPoolExecutor() as pool:
        (built,) = set(pool.map(prepare, [folder] * 3))
    assert [path for path in own_cache.iterdir() if path.is_dir()] == [built]
    (folder / "merged.tsv").write_text("from\tto\nQ9\tQ1\n")
    assert prepare(folder) != built


def test_a_folder_without_data_is_refused(tmp_path):
    with pytest.raises(ValueError, match="no data in"):
        prepare(tmp_path)


@pytest.mark.parametrize(
    ("time", "precision", "calendar", "expected"),
    [
        ("-0001-00-00", 9, JULIAN, "0000-01-01"),
        ("-0500-00-00", 7, JULIAN, "-0500-01-01"),
        ("+1582-10-05", 11, JULIAN, "1582-10-15"),
        ("+1900-02-31", 11, GREGORIAN, "1900-02-28"),
    ],
)
def test_dates_in_rdf(time, precision, calendar, expected):
    assert xsd_time({"time": time, "precision": precision, "calendarmodel": calendar}) == f"{expected}T00:00:00Z"


def test_a_bare_heading_ends_the_lead():
    prose = "A sentence. " * 12 + "The end."
    assert sections(f"{prose}\nEarly life\n{prose}") == [(0, "", prose), (2, "Early life", prose)]
