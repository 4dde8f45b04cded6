"""The one way from text to card: our card for a rewording, and for anything else a custom card of its own meaning."""

import hashlib
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import chain

from verifier.cards.card import Card
from verifier.cards.name_parts import is_latin
from verifier.cards.reading.facts import Facts
from verifier.cards.reading.lexicon import Translation, languages_of, lexicon
from verifier.cards.reading.meanings import meaning
from verifier.cards.reading.occupations import Occupations
from verifier.cards.reading.places import Places
from verifier.cards.reading.spelling import Speller
from verifier.cards.reading.words import entries, number_words, plain, without_heading, without_subject, wording
from verifier.cards.rules.labels import LabelRule
from verifier.cards.rules.passages import PassagesRule
from verifier.cards.rules.places import TIES
from verifier.verdicts import Deck

_LONGEST_SLUG = 60
_GLOSS = re.compile(r"([^()]+)\(([^()]+)\)\W*")


class Reader:
    def __init__(self, ours: Iterable[Card]) -> None:
        cards = {card.id: card for card in ours if card.deck != "letter"}
        self._texts = tuple(card.text for card in cards.values())
        self._occupations = Occupations(cards)
        self._places = Places(cards)
        self._facts = Facts(cards, self._places)
        self.read = lru_cache(maxsize=2048)(self._read)
        self._readers: dict[Deck, Callable[[str], Card | None]] = {
            "fact": self._facts.read,
            "activity": self._occupations.read,
            "country": self._places.read,
        }

    def _read(self, deck: Deck, text: str) -> Card:
        translations = self._in_plain_words(text)
        words, is_whole = first = next(translations)
        card = self._first_understood(deck, chain([first], translations)) or self._glossed(deck, text)
        card = card or (self._unknown(deck, words) if is_whole else meaning(understood=False))
        if not card.custom and card.deck == deck:
            return card
        rules = card.rules if card.understood else (*card.rules, _passages(words))
        kept = {"subject", "silence", "related", "hints", "understood"}
        fields = {name: value for name, value in card if name in kept}
        return Card(deck=deck, id=f"custom:{slug(text)}", text=text, custom=True, rules=rules, **fields)

    def _in_plain_words(self, text: str) -> Iterator[Translation]:
        """English comes first. Of a text that a lexicon has only in part, that part can still find passages."""
        languages = languages_of(text)
        if not languages or all(is_latin(sign) for sign in text if sign.isalpha()):
            yield Translation(without_subject(plain(text)), is_whole=True)
        for language in languages:
            yield lexicon(language, self._texts).translate(without_heading(text))

    def _first_understood(self, deck: Deck, translations: Iterator[Translation]) -> Card | None:
        cards = (self._understood(deck, words) for words, is_whole in translations if is_whole)
        return next(filter(None, cards), None)

    def _understood(self, deck: Deck, words: str) -> Card | None:
        """Any deck may hold any kind of card, but its own kind is tried first."""
        readers = [self._readers[kind] for kind in sorted(self._readers, key=lambda kind: kind != deck)]
        if card := next(filter(None, (read(words) for read in readers)), None):
            return card
        guesses = list(self._speller.guesses(words))
        for read in readers:
            if cards := list(filter(None, map(read, guesses))):
                return cards[0] if all(card == cards[0] for card in cards) else None
        return self._autocorrected(deck, words)

    def _autocorrected(self, deck: Deck, words: str) -> Card | None:
        """A real word is taken for a slip only where it spoils a name of ours: "Austria, Hungry, and Switzerland".

        Never in a fact, since funding an organization is not founding one.
        """
        for guess in self._speller.guesses(words, trust_english=False) if deck != "fact" and " " in words else ():
            card = self._readers[deck](guess)
            if card and not card.custom and set(guess.split()) - set(words.split()) <= set(plain(card.text).split()):
                return card
        return None

    def _glossed(self, deck: Deck, text: str) -> Card | None:
        """In "Artist (painter or sculptor)" the brackets say the same again. In "Artist (painter)" they narrow."""
        match = _GLOSS.fullmatch(text)
        halves = map(self._in_plain_words, match.groups() if match else ())
        cards = [self._first_understood(deck, half) for half in halves]
        return cards[0] if cards and cards[0] == cards[1] else None

    def _unknown(self, deck: Deck, words: str) -> Card:
        if prize := self._facts.by_label(words):
            return prize
        if deck == "country" and words:
            return meaning(LabelRule(predicates=TIES.predicates, names=(words,)), understood=False)
        could_be_work = deck == "activity" or re.match(r"(?:was|is|worked as) an? ", words)
        rule = self._occupations.by_label(words) if words and could_be_work else None
        return meaning(*([rule] if rule else []), understood=False)

    @cached_property
    def _speller(self) -> Speller:
        phrases = [*self._occupations.vocabulary(), *self._places.vocabulary(), *self._facts.vocabulary()]
        phrases += [
            wording()["opening"],
            "and or nor not neither",
            *number_words(),
            *wording()["spellings"],
            *wording()["spellings"].values(),
        ]
        return Speller(re.findall(r"[a-z]+", re.sub(r"\\[a-z]", " ", " ".join(phrases))))


def slug(text: str) -> str:
    """A card's id, the same for the same words."""
    words = "-".join(plain(text).replace(",", " ").split())
    # Different words of another script may come out alike in Latin letters.
    if words and len(words) <= _LONGEST_SLUG and all(is_latin(sign) for sign in text if sign.isalpha()):
        return words
    return f"{words[:_LONGEST_SLUG]}-{hashlib.sha256(text.casefold().encode()).hexdigest()[:8]}".lstrip("-")


def _passages(words: str) -> PassagesRule:
    empty = entries(wording()["empty"])
    telling = [word for word in words.split() if word not in empty and len(word) > 1]
    akin = [other for word in telling for other in wording()["topics"].get(word, "").split()]
    return PassagesRule(words=tuple(dict.fromkeys((*telling, *akin))))
