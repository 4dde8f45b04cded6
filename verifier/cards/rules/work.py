"""The rule on what somebody did for a living."""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from verifier.cards.clues import Case, Clue
from verifier.cards.patterns import compiled, search
from verifier.cards.proof import filed_under, told
from verifier.cards.rules.base import BaseRule, Item
from verifier.knowledge.files import data_file
from verifier.knowledge.trades import trades
from verifier.language import message
from verifier.people.record import Part, Record, Value
from verifier.plan import Plan
from verifier.text import fold
from verifier.verdicts import Stance

OCCUPATION = "P106"
MOST_STEPS = 2
LEAD_LENGTH = 3000
FULL_LEAD = 400

_WORDS = data_file("verifier.cards", "language")["work"]


def _known(word: str) -> str:
    if trades().named(word) is None:
        raise ValueError(f"{word!r} is not a known occupation")
    return word


Trade = Annotated[str, AfterValidator(_known)]


class WorkRule(BaseRule):
    """Has one of `trades`. An occupation that our tree lacks counts if Wikidata puts it just below one of `classes`."""

    kind: Literal["work"] = "work"
    trades: tuple[Trade, ...] = ()
    classes: dict[Item, str] = Field(default_factory=dict)
    stance: Literal["for", "borderline"] = "for"

    def clues(self, case: Case) -> Iterator[Clue]:
        for record in case.records:
            stated = record.statements.get(OCCUPATION, ())
            for value in stated:
                if stance := self._stance(value):
                    text, listed = told(OCCUPATION, value)[0], _lists_side_jobs(record)
                    if stance == "for" and listed and len(stated) > 1 and not self._is_borne_out(value, case):
                        stance, text = "borderline", message("proof.one_of_many", fact=text)
                    yield Clue(stance, text, record, weak=listed)
            for category in record.categories:
                if not search(_WORDS["not_a_trade"], category) and _trade_in(category) in self._inside:
                    yield Clue(self.stance, filed_under(category, record), record, weak=True)

    def _is_borne_out(self, value: Value, case: Case) -> bool:
        """Wikidata lists cameos and hobbies too. Its description or the article names the real careers.

        A category or a trade in the first sentence is a clue of its own. With no article there is only the list.
        """
        articles = [record.text for record in case.records if record.language == "en"]
        leads = (text[:LEAD_LENGTH].partition("\n==")[0] for text in articles)
        if any(self._is_named_in(text) for text in (*leads, *(record.description for record in case.real_records))):
            return True
        trade = trade_of(value)
        if not any(len(text) >= FULL_LEAD for text in articles) and not any(r.categories for r in case.records):
            return trade not in _WORDS["loosely_given"]
        return trade not in _under(tuple(_WORDS["hobbies"])) and any(map(self._is_mentioned_in, articles))

    def _is_mentioned_in(self, text: str) -> bool:
        return any(trades().words.get(word) in self._inside for word in set(re.findall(r"[a-z]+", text)))

    def _is_named_in(self, text: str) -> bool:
        return not (self._inside | self._wider).isdisjoint(_trades_in(text))

    def _stance(self, value: Value) -> Stance | None:
        trade = trade_of(value)
        if trade in self._inside or (trade is None and self._is_just_below(value)):
            return "borderline" if value.borderline else self.stance
        return "borderline" if trade in self._near or trade in self._wider else None

    def _is_just_below(self, value: Value) -> bool:
        items = self.named_classes
        return value.item in items or any(value.classes.get(item, MOST_STEPS + 1) <= MOST_STEPS for item in items)

    @cached_property
    def _inside(self) -> frozenset[str]:
        return trades().under(self.trades)

    @cached_property
    def _near(self) -> frozenset[str]:
        return trades().near(self.trades)

    @cached_property
    def _wider(self) -> frozenset[str]:
        """A "musician" may or may not be a singer."""
        return trades().above(self.trades)

    @property
    def plan(self) -> Plan:
        return Plan(labelled=frozenset({OCCUPATION}), classed=frozenset({OCCUPATION}))

    @property
    def parts(self) -> frozenset[Part]:
        return super().parts | {"categories", "text"}

    @cached_property
    def named_classes(self) -> dict[str, str]:
        ours = {item: name for item, name in trades().items.items() if trades().named(name) in self._inside}
        return ours | self.classes


def trade_of(value: Value) -> str | None:
    return _trade_of(value.item, value.text)


@lru_cache(maxsize=4096)
def _trade_of(item: str | None, text: str) -> str | None:
    return trades().named(item) if item and item in trades().items else _trade_in(text)


def _trade_in(phrase: str) -> str | None:
    return trades().read(phrase.partition(" (")[0])


@lru_cache(maxsize=64)
def _trades_in(text: str) -> frozenset[str]:
    """Those that a text gives somebody: "an actor and singer", "as a painter"."""
    phrases = (match[0] for match in compiled(_WORDS["calling"]).finditer(text))
    words = (fold(part).split() for phrase in phrases for part in re.split(r",|/|\band\b", phrase))
    return frozenset(
        filter(None, (_trade_in(" ".join(part[:end])) for part in words for end in range(1, len(part) + 1)))
    )


def _lists_side_jobs(record: Record) -> bool:
    return record.source == "wikidata"


def has_trade(case: Case, names: tuple[str, ...]) -> bool:
    inside = _under(names)
    return any(trade_of(value) in inside for _, _, value in case.values(OCCUPATION))


def without_side_jobs(case: Case) -> Case:
    """Only the records that say what the person is known for, if any does."""
    main = [record for record in case.real_records if not _lists_side_jobs(record) and any(record.values(OCCUPATION))]
    return case.narrowed(main) if main else case


@lru_cache(maxsize=256)
def _under(names: tuple[str, ...]) -> frozenset[str]:
    return trades().under(names)
