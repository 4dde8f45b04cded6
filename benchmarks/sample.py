"""The sample of real data beside the checkout, for the benchmarks of the live path."""

import csv
import gzip
from pathlib import Path

SHARED = Path(__file__).resolve().parents[2] / "shared"
DATA = SHARED / "data"


def well_known(count: int) -> list[tuple[str, str]]:
    """The item and the title of those with most sitelinks, among Pantheon's people whose title is a plain full name."""
    with gzip.open(DATA / "pages.tsv.gz", "rt", encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE) if row["pageid"]]
    rows = [row for row in rows if " " in row["enwiki_title"] and "(" not in row["enwiki_title"]]
    rows.sort(key=lambda row: -int(row["sitelinks"] or 0))
    return [(row["id"], row["enwiki_title"]) for row in rows[:count]]
