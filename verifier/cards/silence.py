"""When finding nothing means no: the record must be full enough on the subject to have shown it."""

from functools import cache

from verifier.cards.clues import Case, Clue
from verifier.cards.living import signs_of_life
from verifier.cards.proof import place_shown, shown, trade_shown
from verifier.cards.rules.base import CardData, Predicate
from verifier.cards.rules.places import BIRTHPLACE, DEATHPLACE, TIES
from verifier.cards.rules.work import FULL_LEAD, OCCUPATION, Trade, has_trade, trade_of, without_side_jobs
from verifier.knowledge.countries import atlas
from verifier.knowledge.files import data_file
from verifier.language import Wording, all_of, message
from verifier.people.record import Record, Value

MOST_SHOWN = 5
FULL_ITEM = 10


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
    thin: bool = False
    """For `unrelated`, a one-line description or Pantheon's single occupation is enough. It hides second careers."""
    mainly: bool = False
    """Only what the person is known for counts in `unrelated` and `unless_trades`, and no side job."""
    unless_trades: tuple[Trade, ...] = ()
    whole_life: bool = False
    """The places of birth and of death are known, or the person lives."""
    far: bool = False
    """No place of the person's is near the card's countries."""

    def witness(self, case: Case, related: tuple[str, ...], countries: tuple[str, ...]) -> Clue | None:
        """What the record that would have shown it shows instead."""
        records = case.real_records
        item = next((record for record in records if record.coverage.get("statements") == "whole"), None)
        article = max(records, key=lambda record: len(record.text), default=None)
        is_full = (
            article is not None
            and len(article.text) >= self.text
            and (not (self.wikidata or self.breadth) or (item is not None and item.breadth >= self.breadth))
            and (not self.unrelated or self.thin or any(map(_tells_a_career, records)))
        )
        if not is_full or article is None:
            return None
        real = case.narrowed(records)
        stated = _stated(real, self.stated or ((OCCUPATION,) if self.unrelated else ()))
        work = without_side_jobs(case) if self.mainly else case
        holds = (
            (not self.stated or len(stated) >= self.at_least)
            and (not self.unrelated or (_has_known_trades(real) and not has_trade(work, related)))
            and not has_trade(work, self.unless_trades)
            and (not self.whole_life or _spans_a_life(real))
            and (not self.far or _is_far(case, countries))
        )
        if not holds:
            return None
        if not stated:
            record, text = (article, "silence.article") if self.text else (item or article, "silence.record")
            return Clue("against", message(text), record)
        record, predicate, _ = next(iter(stated.values()))
        what = all_of([_shown(predicate, value) for _, predicate, value in stated.values()][:MOST_SHOWN])
        code = "silence.ties" if self.far else "silence.only_trades" if predicate == OCCUPATION else "silence.only"
        return Clue("against", message(code, what=what), record, gist=message("silence.record"))


@cache
def presets() -> dict[str, list[object]]:
    return data_file("verifier.cards", "silence")


def _stated(case: Case, predicates: tuple[str, ...]) -> dict[str, tuple[Record, str, Value]]:
    """The different values, the first record's first."""
    found: dict[str, tuple[Record, str, Value]] = {}
    for record, predicate, value in case.values(*predicates):
        key = trade_of(value) if predicate == OCCUPATION else None
        found.setdefault(key or value.text.casefold() or value.item or "", (record, predicate, value))
    return found


def _shown(predicate: str, value: Value) -> Wording:
    if predicate == OCCUPATION:
        return trade_shown(value)
    return place_shown(value) if value.countries and predicate in TIES.predicates else shown(value)


def _tells_a_career(record: Record) -> bool:
    if record.has_whole("statements"):
        return record.breadth >= FULL_ITEM and any(record.values(OCCUPATION))
    return len(record.text) >= FULL_LEAD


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
