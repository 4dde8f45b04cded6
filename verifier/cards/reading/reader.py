"""The one way from text to card: our card for a rewording, and for anything else a custom card of its own meaning."""

import hashlib
import re
from collections.abc import Callable, Iterable
from functools import cached_property

from verifier.cards.card import Card
from verifier.cards.reading.facts import Facts
from verifier.cards.reading.meanings import meaning
from verifier.cards.reading.occupations import Occupations
from verifier.cards.reading.places import Places
from verifier.cards.reading.spelling import Speller
from verifier.cards.reading.words import entries, number_words, plain, without_subject, wording
from verifier.cards.rules.passages import PassagesRule
from verifier.verdicts import Deck

_LONGEST_SLUG = 60
_GLOSS = re.compile(r"([^()]+)\(([^()]+)\)\W*")


class Reader:
    def __init__(self, ours: Iterable[Card]) -> None:
        cards = {card.id: card for card in ours if card.deck != "letter"}
        self._occupations = Occupations(cards)
        self._places = Places(cards)
        self._facts = Facts(cards, self._places)

    def read(self, deck: Deck, text: str) -> Card:
        words = without_subject(plain(text))
        card = self._understood(deck, words) or self._glossed(deck, text) or self._unknown(deck, words)
        if not card.custom and card.deck == deck:
            return card
        rules = card.rules if card.understood else (*card.rules, _passages(words))
        kept = {"subject", "silence", "related", "hints", "understood"}
        fields = {name: value for name, value in card if name in kept}
        return Card(deck=deck, id=f"custom:{slug(text)}", text=text, custom=True, rules=rules, **fields)

    def _understood(self, deck: Deck, words: str) -> Card | None:
        if card := self._as_written(deck, words):
            return card
        guessed = [card for guess in self._speller.guesses(words) if (card := self._as_written(deck, guess))]
        return guessed[0] if guessed and all(card == guessed[0] for card in guessed) else None

    def _as_written(self, deck: Deck, words: str) -> Card | None:
        """Any deck may hold any kind of card, but its own kind is tried first."""
        readers: dict[Deck, Callable[[str], Card | None]] = {
            "fact": self._facts.read,
            "activity": self._occupations.read,
            "country": self._places.read,
        }
        cards = (readers[kind](words) for kind in sorted(readers, key=lambda kind: kind != deck))
        return next(filter(None, cards), None)

    def _glossed(self, deck: Deck, text: str) -> Card | None:
        """In "Artist (painter or sculptor)" the brackets say the same again. In "Artist (painter)" they narrow."""
        match = _GLOSS.fullmatch(text)
        cards = [self._understood(deck, without_subject(plain(half))) for half in match.groups()] if match else []
        return cards[0] if cards and cards[0] == cards[1] else None

    def _unknown(self, deck: Deck, words: str) -> Card:
        if prize := self._facts.by_label(words):
            return prize
        could_be_work = deck == "activity" or re.match(r"(?:was|is|worked as) an? ", words)
        rule = self._occupations.by_label(words) if words and could_be_work else None
        return meaning(*([rule] if rule else []), understood=False)

    @cached_property
    def _speller(self) -> Speller:
        phrases = [*self._occupations.vocabulary(), *self._places.vocabulary(), *self._facts.vocabulary()]
        phrases += [*number_words(), *wording()["spellings"], *wording()["spellings"].values()]
        return Speller(re.findall(r"[a-z]+", re.sub(r"\\[a-z]", " ", " ".join(phrases))))


def slug(text: str) -> str:
    """The same for the same words, on every host and in every release that spells them alike."""
    words = "-".join(plain(text).replace(",", " ").split())
    if words and len(words) <= _LONGEST_SLUG:
        return words
    return f"{words[:_LONGEST_SLUG]}-{hashlib.sha256((words or text).encode()).hexdigest()[:8]}".lstrip("-")


def _passages(words: str) -> PassagesRule:
    telling = [word for word in words.split() if word not in entries(wording()["empty"]) and len(word) > 1]
    akin = [other for word in telling for other in wording()["topics"].get(word, "").split()]
    return PassagesRule(words=tuple(dict.fromkeys((*telling, *akin))))
