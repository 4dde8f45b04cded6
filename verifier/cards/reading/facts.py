"""Reading a card as a fact: one of ours, a part of one, a prize, an amount, a place, or a list or denial of these."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from verifier.cards.card import Card
from verifier.cards.patterns import any_of
from verifier.cards.reading.amounts import Amounts
from verifier.cards.reading.any_order import AnyOrder
from verifier.cards.reading.further_facts import card_of_fact, further_facts
from verifier.cards.reading.lists import read_clauses
from verifier.cards.reading.meanings import both, either, meaning, opposite
from verifier.cards.reading.places import Places
from verifier.cards.reading.words import Phrases, entries, respelt
from verifier.cards.rules.labels import LabelRule
from verifier.cards.rules.wording import TextRule
from verifier.knowledge.files import data_file

_AGE_DECADE = re.compile(r"\bin (?:his|her|their|his or her) ([1-9])0s\b")
_PRIZE = re.compile(r"(?:(?:has|have|had|was|is) )?(?:won|wins|received|awarded|(?:an? )?(?:winner|recipient) of) (.+)")
_PRIZE_WINNER = re.compile(r"(?:(?:was|is) )?(.+) (?:winner|laureate|recipient)")
_PRIZE_WORD = re.compile(r"\b(?:award|prize|medal|trophy)$")

_Clause = str | Card
"""The name of a fact in the data, or a card made for the clause."""


class Facts:
    def __init__(self, ours: Mapping[str, Card], places: Places) -> None:
        data = data_file("verifier.cards", "fact_wordings")
        self._ours, self._places = ours, places
        self._amounts = Amounts(data, ours)
        self._synonyms = Phrases(data["synonyms"])
        self._dropped = frozenset(entries(data["dropped"]))
        self._after = re.compile(f"{data['after']}$")
        self._word_order = [(re.compile(f"^(?:{turned})$"), straight) for turned, straight in data["word_order"]]
        self._prizes = {name: prize for names, prize in data["prizes"].items() for name in entries(names)}
        self._no_name = re.compile(rf"\b(?:{data['not_in_a_prizes_name']})\b")
        self._wordings: dict[str, dict[str, Any]] = data["cards"]
        facts = self._wordings | further_facts()
        self._names = {self._plain(name): name for name, fact in further_facts().items() if "says" not in fact}
        self._says = {name: re.compile(fact["says"]) for name, fact in facts.items() if "says" in fact}
        self._listed_words = {name: fact["words"] for name, fact in facts.items() if "words" in fact}
        self._any_order = AnyOrder(
            self._listed_words,
            lambda word: _singular(self._synonyms.replace(respelt(word))),
            entries(data["small"]),
            ("or", "and"),
        )

    def vocabulary(self) -> Iterable[str]:
        says = (pattern.pattern for pattern in self._says.values())
        return (
            *says,
            *self._names,
            *(text for texts in self._listed_words.values() for text in texts),
            *(turned.pattern for turned, _ in self._word_order),
            *self._synonyms.forms,
            *self._dropped,
            *self._prizes,
            *self._amounts.vocabulary(),
        )

    def read(self, words: str) -> Card | None:
        words = self._plain(words)
        for turned, straight in self._word_order:
            words = turned.sub(straight, words)
        if card := self._one(words):
            return card
        if denied := re.fullmatch(r"(?:not|no|neither) (.+)", words):
            card = None if " and " in words else self._one(denied[1]) or self._listed(denied[1])
            return opposite(card) if card and card.understood else None
        return self._listed(words)

    def by_label(self, words: str) -> Card | None:
        """A prize that we have no data on. Without a word such as "prize" it may be none: "won a war"."""
        match = _PRIZE.fullmatch(words) or _PRIZE_WINNER.fullmatch(words)
        if not match:
            return None
        name = re.sub(r"\boscar\b", "academy award", match[1])
        return _prize_card([name], understood=bool(_PRIZE_WORD.search(name)) and not self._no_name.search(name))

    def _plain(self, words: str) -> str:
        words = self._synonyms.replace(_AGE_DECADE.sub(r"aged \g<1>0 to \g<1>9", words))
        return " ".join(word for word in words.split() if word not in self._dropped)

    def _one(self, words: str) -> Card | None:
        clause = self._clause(words)
        return None if clause is None else self._our_card([clause]) or self.card_of(clause)

    def _listed(self, words: str) -> Card | None:
        clauses = read_clauses(words, cache(self._clause))
        needs_all, needs_any = " and " in words, " or " in words
        if not clauses or (needs_all and needs_any):
            return None
        if not needs_all and (ours := self._our_card(clauses)):
            return ours
        cards = [self.card_of(clause) for clause in clauses]
        if not all(card.understood for card in cards):
            return None
        return both(cards) if needs_all else either(cards)

    def _clause(self, words: str) -> _Clause | None:
        for form in dict.fromkeys((words, self._after.sub("", words))):
            if clause := self._fact(form) or self._amounts.read(form) or self._places.read_tie(form):
                return clause
            if clause := self._known_prize(form) or self._any_order.meaning([*map(_singular, form.split())]):
                return clause
        return None

    def _fact(self, words: str) -> str | None:
        said = (name for name, says in self._says.items() if says.fullmatch(words))
        return next(said, self._names.get(words))

    def _known_prize(self, words: str) -> Card | None:
        match = re.fullmatch(r"(?:won )?(.+?)(?: (?:award|prize))?s?(?: winner)?", words)
        prize = self._prizes.get(words.removeprefix("won ")) or (match and self._prizes.get(match[1]))
        if not prize:
            return None
        won = _prize_card(entries(prize["labels"]))
        among = [f"lived after {prize['since'] - 1}"] if "since" in prize else []
        fact = {"rules": won.rules, "hints": prize.get("hints", won.hints), "among": among}
        return card_of_fact(fact | ({"silence": "article"} if "hints" in prize else {}), self._ours, self._named)

    def _our_card(self, clauses: list[_Clause]) -> Card | None:
        names = {clause if isinstance(clause, str) else clause.id for clause in clauses}
        for name, wording in self._wordings.items():
            adds_up = name in names or any(names.issuperset(entries(parts)) for parts in wording.get("enough", ()))
            if adds_up and names <= {name, *entries(wording.get("parts", ""))}:
                return self._ours[name]
        return None

    def card_of(self, clause: _Clause) -> Card:
        if isinstance(clause, Card):
            return clause
        if clause in self._wordings:
            return self._ours[clause]
        return card_of_fact(further_facts()[clause], self._ours, self._named)

    def _named(self, text: str) -> Card:
        """The card that the data means by a text."""
        card = self.read(text)
        if card is None:
            raise LookupError(f"The card data names the fact {text!r}, which cannot be read.")
        return card


def _singular(word: str) -> str:
    return word.removesuffix("s") if len(word) > 3 else word


def _prize_card(names: list[str], *, understood: bool = True) -> Card:
    """No source lists every prize, so silence never gives a no."""
    won = LabelRule(predicates=("P166", "^P1346"), names=tuple(names), match="prize")
    name = any_of(set(names))
    listed = TextRule(
        categories=rf"^(?:{name})(?: awards?| prize| medal)?(?: for [\w ]+)? (?:winners|laureates|recipients)"
        rf"|^recipients of the (?:{name})$",
        did=rf"(?:won|received|{{was}}awarded) (?:the|an?|two|three|four) (?:\d{{4}} )?(?:{name})(?:es|s)?",
        unless=r"nominat\w+|nods?",
    )
    return meaning(won, listed, hints=name, understood=understood)
