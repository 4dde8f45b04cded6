"""Replies have the shapes of those recorded from the real services, where the recordings are at hand."""

import json
from pathlib import Path

import pytest

REPLIES = Path(__file__).parents[4] / "shared" / "data" / "replies"
pytestmark = pytest.mark.skipif(not REPLIES.is_dir(), reason="the recorded replies are not here")
CASES = {
    "wbgetentities-missing-id": "action=wbgetentities&ids=Q21974469",
    "wbgetentities-missing-title": "action=wbgetentities&sites=enwiki&titles=Xyzzy",
    "wbgetentities-no-such-entity": "action=wbgetentities&ids=Qa34344",
    "wbsearchentities-abc": "action=wbsearchentities&search=e&language=en&limit=5",
    "wbsearchentities-empty": "action=wbsearchentities&search=zzz&language=en",
    "wikidata-list-search": "action=query&list=search&srsearch=city",
    "wikidata-list-search-empty": "action=query&list=search&srsearch=zzz",
    "wikipedia-disambiguation-john-smith": (
        "action=query&formatversion=2&titles=Clinton&prop=extracts|pageprops|info&inprop=url"
    ),
    "wikipedia-extract-plaintext": "action=query&explaintext=&exsentences=5&prop=extracts&titles=Cher",
    "wikipedia-list-search-empty": "action=query&list=search&srinfo=suggestion&srprop=&srsearch=zzz",
    "wikipedia-missing-pageid": "action=query&inprop=url&pageids=-1&prop=info|pageprops&redirects=",
}
NOT_IN_THE_DATA = {"expectshortpage", "toc"}


def shape(value, path=()):
    """Each path to a leaf with the leaf's type. Page ids and list positions count as one key."""
    if isinstance(value, dict):
        keyed = [("#" if key.isdecimal() else key, each) for key, each in value.items() if key not in NOT_IN_THE_DATA]
    elif isinstance(value, list):
        keyed = [("[]", each) for each in value]
    else:
        return {(path, type(value))}
    return {(path, type(value))}.union(*(shape(each, (*path, key)) for key, each in keyed))


@pytest.mark.parametrize("name", CASES)
def test_all_that_was_recorded_is_there(client, name):
    recorded = json.loads((REPLIES / f"{name}.json").read_text(encoding="utf-8"))["body"]
    api = client.standin.wikipedia_api if name.startswith("wikipedia") else client.standin.wikidata_api
    assert shape(recorded) - shape(client.get(f"{api}?{CASES[name]}").json()) == set()
