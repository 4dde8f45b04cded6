"""When finding nothing means no: the record must be full enough on the subject to have shown it."""

from functools import cache

from verifier.cards.clues import Case, shown
from verifier.cards.living import signs_of_life
from verifier.cards.rules.base import CardData, Predicate
from verifier.cards.rules.places import BIRTHPLACE, DEATHPLACE, TIES, place_text
from verifier.cards.rules.work import OCCUPATION, Trade, has_trade, trade_of, without_side_jobs
from verifier.knowledge import properties
from verifier.knowledge.countries import atlas
from verifier.knowledge.files import data_file
from verifier.people.record import Record
from verifier.text import listed


class Fullness(CardData):
    """One way for the real sources to be full enough. Everything that it names must hold."""

    stated: tuple[Predicate, ...] = ()
    at_least: int = 1
    """How many different values `stated` must have."""
    wikidata: bool = False
    """The person's Wikidata statements were fetched whole."""
    breadth: int = 0
    """How many properties Wikidata must state."""
    text: int = 0
    """How many characters of the article must have been read."""
    unrelated: bool = False
    """The person has known occupations, and none of the card's `related` ones."""
    mainly: bool = False
    """Only what the person is known for counts in `unrelated` and `unless_trades`, and no side job."""
    unless_trades: tuple[Trade, ...] = ()
    whole_life: bool = False
    """The places of birth and of death are known, or the person lives."""
    far: bool = False
    """No place of the person's is near the card's countries."""

    def witness(self, case: Case, related: tuple[str, ...], countries: tuple[str, ...]) -> tuple[Record, str] | None:
        """The record that would have shown it, and what it shows instead."""
        real = case.narrowed(case.real_records)
        item = next((record for record in real.records if record.has_whole("statements")), None)
        article = max(real.records, key=lambda record: len(record.text), default=None)
        stated = _stated(real, self.stated or ((OCCUPATION,) if self.unrelated else ()))
        work = without_side_jobs(case) if self.mainly else case
        holds = (
            article is not None
            and (not self.stated or len(stated) >= self.at_least)
            and (not (self.wikidata or self.breadth) or (item is not None and item.breadth >= self.breadth))
            and len(article.text) >= self.text
            and (not self.unrelated or (_has_known_trades(real) and not has_trade(work, related)))
            and not has_trade(work, self.unless_trades)
            and (not self.whole_life or _spans_a_life(real))
            and (not self.far or _is_far(case, countries))
        )
        if not holds or article is None:
            return None
        if stated:
            record, predicate, _ = next(iter(stated.values()))
            what = properties.label(predicate) if len(self.stated) < 2 else "ties"
            texts = [text for _, _, text in stated.values()]
            return record, f"{what}: {listed(texts[:5]) if len(texts) <= 5 else ', '.join(texts[:5]) + ' and more'}"
        return (article, "the whole article") if self.text else (item or article, "a full record")


@cache
def presets() -> dict[str, list[object]]:
    return data_file("verifier.cards", "silence")


def _stated(case: Case, predicates: tuple[str, ...]) -> dict[str, tuple[Record, str, str]]:
    """The different values, the first record's first."""
    found: dict[str, tuple[Record, str, str]] = {}
    for record, predicate, value in case.values(*predicates):
        text = place_text(value) if value.countries and predicate in TIES.predicates else shown(value)
        key = trade_of(value) if predicate == OCCUPATION else None
        found.setdefault(key or value.text.casefold() or text, (record, predicate, text))
    return found


def _has_known_trades(case: Case) -> bool:
    return any(trade_of(value) for _, _, value in case.values(OCCUPATION))


def _spans_a_life(case: Case) -> bool:
    def is_placed(predicate: str) -> bool:
        return any(value.countries for _, _, value in case.values(predicate))

    lives = any(sign.stance == "for" for sign in signs_of_life(case))
    return is_placed(BIRTHPLACE) and (lives or is_placed(DEATHPLACE))


def _is_far(case: Case, countries: tuple[str, ...]) -> bool:
    known = atlas().counted(code for _, _, value in case.values(*TIES.predicates) for code in value.countries)
    return bool(known) and not any(atlas().are_near(one, other) for one in known for other in countries)
