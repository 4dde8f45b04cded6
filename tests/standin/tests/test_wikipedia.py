"""Wikipedia's Action API."""

import httpx
import pytest
import wikipediaapi

from .client import AGENT


def test_titles_are_normalised_and_redirected(client):
    query = client.wikipedia(titles="samuel_Clemens|Nobody|A<b|Clinton", redirects=1, prop="pageprops")["query"]
    assert query["normalized"] == [{"fromencoded": False, "from": "samuel_Clemens", "to": "Samuel Clemens"}]
    assert query["redirects"] == [{"from": "Samuel Clemens", "to": "Mark Twain"}]
    pages = {page["title"]: page for page in query["pages"]}
    assert pages["Mark Twain"]["pageprops"]["wikibase_item"] == "Q7245"
    assert pages["Nobody"]["missing"] is pages["A<b"]["invalid"] is True
    assert "disambiguation" in pages["Clinton"]["pageprops"]


def test_a_redirect_is_not_followed_unasked(client):
    (page,) = client.wikipedia(titles="Samuel Clemens", prop="info|pageprops")["query"]["pages"]
    assert page["redirect"] is True
    assert "pageprops" not in page


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("einstein", ["Albert Einstein"]),
        ("samuel clemens", ["Mark Twain"]),
        ("SKLODOWSKA", ["Marie Curie"]),
        ("henry vii", ["Henry VII of England"]),
        ("clinton", ["Clinton"]),
        ("albert einstien", []),
        ("albert~ einstien~", ["Albert Einstein"]),
        ("ainstein~", []),
        ("einstein twain", []),
        ('intitle:"walt disney" -company', []),
        ('incategory:"Russian exiles"', ["Vladimir Lenin"]),
        ("zzz OR remarq*", ["Erich Maria Remarque"]),
        ("\"'( {title}: ~ * AND", []),
        ("sonny & cher", ["Sonny & Cher"]),
    ],
)
def test_search(client, text, first):
    assert client.titles(text)[:1] == first


def test_a_suggestion_comes_for_a_typo_and_for_a_rare_name(client):
    def suggestion(text):
        return client.wikipedia(list="search", srsearch=text)["query"]["searchinfo"].get("suggestion")

    assert suggestion("albert einstien") == "albert einstein"
    assert suggestion("Mark Twaine") == "mark twain"
    assert client.titles("Mark Twaine") == ["Mark Twaine"]
    assert suggestion("Mark Twain") is None


def test_an_empty_generator_has_no_query(client):
    assert client.wikipedia(generator="search", gsrsearch="zzz", prop="info") == {"batchcomplete": True}


def test_continuing_a_generator_brings_everything_once(client):
    ask = {"generator": "search", "gsrsearch": "american", "prop": "categories|extracts|pageprops", "exintro": 1}
    whole = client.wikipedia(**ask, gsrlimit="max", cllimit="max")
    assert "continue" not in whole
    pages, more = {}, {}
    while more is not None:
        reply = client.wikipedia(**ask, gsrlimit=3, cllimit=4, exlimit=2, **more)
        assert "warnings" not in reply
        assert sum(len(page.get("categories", [])) for page in reply["query"]["pages"]) <= 4
        for page in reply["query"]["pages"]:
            seen = pages.setdefault(page["pageid"], {"categories": []})
            assert not {"extract", "pageprops"} & seen.keys() & page.keys()
            seen["categories"] += page.pop("categories", [])
            seen.update(page)
        more = reply.get("continue")
    assert len(pages) > 6
    assert pages == {page["pageid"]: page for page in whole["query"]["pages"]}


def test_hidden_categories(client):
    def count(**params):
        reply = client.wikipedia(titles="Albert Einstein", prop="categories", **params)
        return len(reply["query"]["pages"][0]["categories"])

    assert (count(), count(cllimit=500), count(cllimit=500, clshow="!hidden")) == (10, 13, 12)


def test_whole_articles_come_one_at_a_time(client):
    reply = client.wikipedia(titles="Mark Twain|Albert Einstein", prop="extracts", explaintext=1)
    first, second = reply["query"]["pages"]
    assert "\n\n\n== Life ==\n" in first["extract"]
    assert "extract" not in second
    assert reply["continue"] == {"excontinue": 1, "continue": "||"}
    assert "extracts" in reply["warnings"]


def test_wikipedia_api_reads_an_article(client, monkeypatch, request):
    transport = httpx.HTTPTransport()
    request.addfinalizer(transport.close)
    wiki = wikipediaapi.Wikipedia(user_agent=AGENT, max_retries=0, transport=transport)
    monkeypatch.setattr(wiki, "_build_url", lambda language: client.standin.wikipedia_api)
    page = wiki.page("Lenin")
    assert "exiled to Siberia" in page.text
    assert "Siberia" not in page.summary
    assert "Category:Russian exiles" in page.categories
    assert wiki.page("Cher").exists()
    assert not wiki.page("Nobody").exists()


@pytest.mark.parametrize(
    ("params", "code"),
    [
        ({"action": "wbgetentities"}, "badvalue"),
        ({"list": "search"}, "missingparam"),
        ({"pageids": "x"}, "badinteger"),
        ({"titles": "|".join(map(str, range(51)))}, "toomanyvalues"),
        ({"titles": "Cher", "prop": "categories", "clcontinue": "x"}, "badcontinue"),
        ({"titles": "Cher", "prop": "revisions"}, "standin-unsupported"),
    ],
)
def test_errors_come_inside_a_200(client, params, code):
    assert client.wikipedia(**params)["error"]["code"] == code


def test_unknown_parameters_are_warnings(client):
    reply = client.wikipedia(meta="siteinfo", colour="red")
    assert reply["warnings"] == {"main": {"warnings": "Unrecognized parameter: colour."}}
    assert reply["query"]["general"]["sitename"] == "Wikipedia"
