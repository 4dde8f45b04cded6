"""Reading a card as occupations."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from verifier.cards.card import Card
from verifier.cards.patterns import any_of
from verifier.cards.reading.lists import read_names, split
from verifier.cards.reading.meanings import either, meaning
from verifier.cards.reading.words import entries, respelt
from verifier.cards.rules.compound import NarrowerRule
from verifier.cards.rules.labels import LabelRule
from verifier.cards.rules.work import OCCUPATION, WorkRule
from verifier.cards.silence import Fullness
from verifier.knowledge.files import data_file
from verifier.knowledge.trades import trades


class _Occupation(NamedTuple):
    word: str
    trades: tuple[str, ...]


class Occupations:
    def __init__(self, ours: Mapping[str, Card]) -> None:
        data = data_file("verifier.cards", "occupations")
        self._frame = re.compile(f"{data['before']}(.+?){data['after']}")
        self._filler = re.compile(f"^{data['filler']}")
        self._means = {word: _known(names) for word, names in data["means"].items()}
        self._means |= {plain: (trade,) for word, trade in trades().words.items() if (plain := respelt(word)) != word}
        self._fields = {word: _known(names) for word, names in data["fields"].items()}
        self._related = {trade: _known(names) for trade, names in data["related"].items()}
        self._separate = _known(data["separate_kinds"])
        self._named_in_notes = set(_known(data["named_in_notes"]))
        self._ours = ours
        self._wordings = data["cards"]
        self._families = {name: _trades_of(ours[name]) for name in self._wordings}
        self._inside = {name: trades().under(family) for name, family in self._families.items()}
        self._phrases = [data["before"], data["filler"], data["after"], *self._means, *self._fields, *trades().words]

    def vocabulary(self) -> Iterator[str]:
        return (form for phrase in self._phrases for form in (phrase, f"{phrase}s"))

    def read(self, words: str) -> Card | None:
        listed = self._listed(words)
        fields = [self._filler.sub("", item) for item in split(listed)]
        if all(field in self._fields for field in fields):
            found: list[_Occupation] | None = [_Occupation(field, self._fields[field]) for field in fields]
        else:
            found = read_names(listed, self._look_up)
        if not found:
            return None
        named = sorted({trade for occupation in found for trade in occupation.trades})
        return self._our_card(found) or self._custom(named)

    def by_label(self, words: str) -> LabelRule | None:
        """For words that our tree lacks: the sources may still state just that occupation."""
        names = [self._filler.sub("", item) for item in split(self._listed(words))]
        # Items may share words that we cannot see, as in "French baker or brewer".
        if len(names) > 1 and any(" " in name for name in names):
            return None
        return LabelRule(predicates=(OCCUPATION,), names=tuple(names), match="occupation")

    def _listed(self, words: str) -> str:
        match = self._frame.fullmatch(words)
        return match[1] if match else words

    def _look_up(self, item: str) -> _Occupation | None:
        for word in (item, self._filler.sub("", item)):
            if means := self._means.get(word) or self._means.get(word.removesuffix("s")):
                return _Occupation(word.removesuffix("s"), means)
            if trade := trades().named(word):
                return _Occupation(word.removesuffix("s"), (trade,))
        return None

    def _our_card(self, found: list[_Occupation]) -> Card | None:
        for name, wording in self._wordings.items():
            also = entries(wording.get("also", ""))
            if all(item.word in also or self._inside[name].issuperset(item.trades) for item in found):
                covered = trades().under(trade for item in found for trade in item.trades)
                # "Performer" alone is wider than the card whose text has the word.
                is_anchored = any(item.word not in also for item in found)
                if is_anchored and any(covered.issuperset(_known(cover)) for cover in wording["covers"]):
                    return self._ours[name]
        return None

    def _custom(self, named: list[str]) -> Card:
        return either([self._one_trade(trade) for trade in named])

    def _one_trade(self, trade: str) -> Card:
        homes = [name for name, inside in self._inside.items() if trade in inside]
        if whole := next((name for name in homes if self._inside[name] == trades().under([trade])), None):
            return self._ours[whole].model_copy(update={"custom": True})
        rule = WorkRule(trades=(trade,))
        hints = f"(?:{any_of({word for word, name in trades().words.items() if name == trade})})s?"
        # A goalkeeper is hidden among footballers, and not among all athletes.
        sport = tuple(sorted(filter(self._is_separate, trades().above([trade]))))
        family = sport or tuple(member for name in homes for member in self._families[name])
        related = tuple(other for name in homes for other in (*self._families[name], *self._ours[name].related))
        if trade in self._named_in_notes or self._is_separate(trade):
            silence = self._ours[homes[0]].silence if homes else (Fullness(unrelated=True),)
            return meaning(rule, subject="work", silence=silence, related=related or self._related[trade], hints=hints)
        if not homes:
            # No source lists side jobs in full, so a note rules one out only far from the trades that it goes with.
            near = WorkRule(trades=(trade, *self._related.get(trade, ())))
            far_off = [NarrowerRule(rules=(near,), subject="work")] if trade in self._related else []
            return meaning(rule, *far_off, hints=hints)
        silence = tuple(way for way in self._ours[homes[0]].silence if way.unrelated)
        wider = NarrowerRule(rules=(WorkRule(trades=family),), subject="work")
        return meaning(rule, wider, silence=silence, related=related, hints=hints)

    def _is_separate(self, trade: str) -> bool:
        wider = trades().above([trade])
        return bool(wider) and wider.issubset(self._separate)


def _known(names: str) -> tuple[str, ...]:
    return tuple(trades().named(name) or name for name in entries(names))


def _trades_of(card: Card) -> tuple[str, ...]:
    return tuple(
        trade for rule in card.rules if isinstance(rule, WorkRule) and rule.stance == "for" for trade in rule.trades
    )
