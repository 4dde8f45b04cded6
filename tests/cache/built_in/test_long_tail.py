import pytest
from hypothesis import given
from hypothesis import strategies as st

from cache.built_in.listing import Listing
from cache.built_in.long_tail import LongTail
from cache.built_in.sorted_file import SortedFile
from verifier.errors import StorageError

ANN = Listing("Ann M. Léa", "1950-03-15", gender="f", nationality="Polish-French", work="actress; ?poet")
PEOPLE = [
    ANN,
    Listing("Bo Lee Jr.", "1900", "1980-01-02", aliases="Buck Lee"),
    Listing("Kim Yo-na", "1990-01-01", tag="19900101"),
    Listing("Kim Yo-na", "1990-02-02", tag="19900202"),
    Listing("Old Cato", "-0234", "-0149-06-01"),
]


@pytest.fixture
def long_tail(tmp_path):
    LongTail(tmp_path).write(PEOPLE, ["the quills"])
    return LongTail(tmp_path)


@pytest.mark.parametrize(
    ("typed", "ids"),
    [
        ("ann m lea", ["n-ann-m-lea-1950"]),
        ("ANN LÉA", ["n-ann-m-lea-1950"]),
        ("Bo Lee", ["n-bo-lee-jr-1900"]),
        ("Buck Lee", ["n-bo-lee-jr-1900"]),
        ("Kim Yona", ["n-kim-yo-na-1990~19900101", "n-kim-yo-na-1990~19900202"]),
        ("Lee", []),
        ("Ann Le", []),
        ("?!", []),
    ],
)
def test_people_are_found_by_their_full_name_alone(long_tail, typed, ids):
    assert [profile.person.id for profile in long_tail.named(typed)] == ids


def test_everybody_is_found_by_their_id(long_tail):
    assert [long_tail.get(listing.id) for listing in PEOPLE] == [listing.profile() for listing in PEOPLE]
    assert [long_tail.get(key) for key in ("n-ann-m-lea-1951", "n-kim-yo-na-1990", "n-", "Q1", "n-é-1")] == [None] * 5
    assert (long_tail.size, set(long_tail.listings())) == (5, set(PEOPLE))


def test_a_row_gives_facts_and_no_sign_of_life():
    profile = ANN.profile()
    (record,) = profile.records
    assert (profile.person.description, profile.person.gender) == ("Polish-French actress", "female")
    assert [(value.countries, value.borderline) for value in record.values("P27")] == [
        (("PL",), True),
        (("FR",), False),
    ]
    assert "P570" not in record.statements
    assert record.url == "https://en.wikipedia.org/wiki/March_15#Births"


def test_a_trade_with_a_realm_is_an_office_too():
    (record,) = Listing("Bo Lee", "1950-01-02", work="politician; President of Peru").profile().records
    assert [value.text for value in record.values("P39")] == ["President of Peru"]


def test_words_and_other_titles(long_tail):
    assert long_tail.bearers(["kim", "lea", "quill", ""]) == {"kim": 2, "lea": 1}
    assert [long_tail.is_other_title(text) for text in ("The Quills!", "quills", "")] == [True, False, False]


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(StorageError, match="long-tail"):
        LongTail(tmp_path).named("Ann Lee")


_KEYS = st.text("ab1", min_size=1, max_size=3)


@given(st.sets(st.tuples(_KEYS, st.sampled_from(["x", "ü y"]))), _KEYS)
def test_a_sorted_file_gives_exactly_the_rows_of_a_key(tmp_path_factory, rows, key):
    file = SortedFile(tmp_path_factory.getbasetemp() / "sorted.tsv")
    file.write(rows)
    assert file.rows(key) == sorted([value] for other, value in rows if other == key)
