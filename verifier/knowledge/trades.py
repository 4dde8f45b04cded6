"""The tree of occupations, and reading a phrase as one of them."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from verifier.knowledge.files import data_file
from verifier.text import fold

_AFTER_THE_HEAD = re.compile(r" (?:of|in|for|from|at|to|on|who|with|by|during) .*")


class Trades:
    """A trade is named by its folded main word."""

    def __init__(self, entries: dict[str, dict[str, str]]) -> None:
        self.items = {entry["item"]: entry.get("label", name) for name, entry in entries.items() if "item" in entry}
        self._kinds = {fold(name): _split(entry.get("kinds", "")) for name, entry in entries.items()}
        self._near = {fold(name): _split(entry.get("near", "")) for name, entry in entries.items()}
        lists = (self._kinds, *self._kinds.values(), *self._near.values())
        self.words = {trade: trade for trades in lists for trade in trades}
        for name, entry in entries.items():
            self.words.update(dict.fromkeys(_split(entry.get("also", "")), fold(name)))
        self.read = lru_cache(maxsize=8192)(self._read)

    def named(self, word: str) -> str | None:
        """The trade with exactly this word, singular or plural, or this Wikidata id."""
        folded = fold(self.items.get(word, word))
        return next((self.words[form] for form in _singulars(folded) if form in self.words), None)

    def _read(self, phrase: str) -> str | None:
        """The trade that a phrase ends in: "American jazz pianists" and "King of Spain" each name one."""
        if whole := self.named(phrase):
            return whole
        words = _AFTER_THE_HEAD.sub("", fold(phrase)).split()
        return next(filter(None, (self.named(" ".join(words[start:])) for start in range(len(words)))), None)

    def under(self, trades: Iterable[str]) -> frozenset[str]:
        """These trades and all their kinds."""
        found: set[str] = set()
        waiting = [fold(trade) for trade in trades]
        while waiting:
            trade = waiting.pop()
            trade = self.words.get(trade, trade)
            if trade not in found:
                found.add(trade)
                waiting += self._kinds.get(trade, ())
        return frozenset(found)

    def above(self, trades: Iterable[str]) -> frozenset[str]:
        """The wider trades of which one of these is a kind."""
        named = {self.named(trade) for trade in trades}
        wider = {trade for trade in self._kinds if not named.isdisjoint(self.under([trade]))}
        return frozenset(wider) - self.under(filter(None, named))

    def near(self, trades: Iterable[str]) -> frozenset[str]:
        """The trades at which a table could argue whether they are one of these."""
        inside = self.under(trades)
        return self.under(other for trade in inside for other in self._near.get(trade, ())) - inside


@cache
def trades() -> Trades:
    return Trades(data_file("verifier.knowledge", "trades"))


def _split(words: str) -> list[str]:
    return [fold(word) for word in words.split(";") if word.strip()]


def _singulars(word: str) -> Iterator[str]:
    yield word
    for plural, singular in (("s", ""), ("es", ""), ("ies", "y"), ("men", "man"), ("people", "person")):
        if word.endswith(plural):
            yield word.removesuffix(plural) + singular
