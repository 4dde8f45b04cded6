"""The table of verdicts and reasons, in which the first row that applies gives the reply."""

import pytest

from tests.verifier.cards.records import CATALOG, TODAY, notes, wikidata
from verifier.errors import InvalidInputError
from verifier.finding import Finding
from verifier.people import Person, Profile
from verifier.referee import Referee

ADA = Person(id="p1", name="Ada Quill")
POET = Profile(person=ADA, records=(wikidata(P106="poet", P569="1900"), notes(P2632="prison: Leeds")))
CHARACTER = POET.model_copy(update={"fictional": True})
FITS, FAILS, UNPROVEN = {"activity": "writer"}, {"fact": "born-1800s"}, {"country": "usa"}


class Finds:
    def __init__(self, finding):
        self.finding = finding

    def by_name(self, name, effort, needs):
        return self.finding


def check(finding, cards, **options):
    return Referee(CATALOG, Finds(finding), lambda: TODAY).check("Quill", cards, **options)


@pytest.mark.parametrize(
    ("finding", "cards", "verdict", "reason"),
    [
        (Finding(candidates=(ADA, ADA)), FITS, "unsure", "ambiguous"),
        (Finding(), FITS, "unsure", "unknown_person"),
        (Finding(search_failed=True), FITS, "unsure", "source_unavailable"),
        (Finding(CHARACTER), FAILS, "no", "fictional"),
        (Finding(POET, missing=frozenset({"text"})), FAILS | UNPROVEN, "no", "card_fails"),
        (Finding(POET, missing=frozenset({"text"})), FITS | UNPROVEN, "unsure", "source_unavailable"),
        (Finding(POET, missing=frozenset({"links"})), FITS | UNPROVEN, "unsure", "unproven"),
        (Finding(POET, missing=frozenset({"text"})), FITS, "yes", "fits"),
    ],
)
def test_the_first_row_that_applies_gives_the_reply(finding, cards, verdict, reason):
    result = check(finding, cards)
    assert (result.verdict, result.reason) == (verdict, reason)


def test_a_fictional_character_is_judged_where_admitted():
    assert check(Finding(CHARACTER), FITS, fictional=True).reason == "fits"


def test_a_used_person_fails_whatever_the_cards_but_fiction_comes_first():
    assert check(Finding(POET), FAILS).as_already_used().reason == "already_used"
    assert check(Finding(CHARACTER), FITS).as_already_used().reason == "fictional"


def test_offline_an_unknown_name_says_so():
    assert "not in the offline pack" in check(Finding(offline=True), FITS).message


def test_a_yes_is_provisional_if_any_card_is():
    assert not check(Finding(POET), FITS).provisional
    noted = check(Finding(POET), FITS | {"fact": "imprisoned"})
    assert (noted.provisional, noted.message) == (True, "Ada Quill fits every open card, going by model-written notes.")


def test_a_check_needs_a_name_or_an_id():
    with pytest.raises(InvalidInputError, match="Give a name"):
        Referee(CATALOG, Finds(Finding())).check(cards=FITS)
