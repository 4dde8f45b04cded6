"""Putting a card of another language into the plain English words that the readers know.

All that is particular to a language is in `data/lexicons/`, whose Russian file explains the format, and in the catalogs
that the language has anyway. A text with a word that these lack is not translated, so no near card takes its place.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple

from babel import Locale

from verifier.cards.reading.any_order import AnyOrder
from verifier.cards.reading.lemmas import Lemmas
from verifier.cards.reading.lists import read_clauses
from verifier.cards.reading.words import Phrases, entries, plain, spelt_out, without_subject, wording
from verifier.knowledge.countries import atlas
from verifier.knowledge.files import data_file
from verifier.knowledge.trades import trades
from verifier.language import catalog

_WORD = re.compile(r"[^\W_]+|,")


class Translation(NamedTuple):
    words: str
    is_whole: bool


class Lexicon:
    def __init__(self, language: str, card_texts: tuple[str, ...]) -> None:
        data: dict[str, Any] = data_file("verifier.cards", f"lexicons/{language}")
        self._letters = re.compile(wording()["languages"][language])
        self._before, self._after = data["before"], data["after"]
        cards = {catalog(language, "card").text(text) or "": text for text in card_texts}
        terms = [*_labels(language), *_countries(language), *_trades(language)]
        terms += [(phrase, english) for english, phrases in data["words"].items() for phrase in entries(phrases)]
        grammar = [data[name] for name in ("dropped", "small", "joiners", "denial")]
        texts = [*cards, *(phrase for phrase, _ in terms), *grammar, str(data["synonyms"]), str(data["wordings"])]
        words = (word for text in texts for word in self._split(text))
        self._lemma = Lemmas(language, words, entries(data["uninflected"])).of if data["inflected"] else str

        synonyms = {"": data["dropped"], **data["synonyms"]}
        self._synonyms = Phrases({self._keys(form): self._all_keys(others) for form, others in synonyms.items()})
        self._joiners = frozenset((",", *map(self._keys, entries(data["joiners"]))))
        self._denial = self._keys(data["denial"])
        self._cards = {self._plain(text): plain(english) for text, english in cards.items()}
        self._terms = {self._plain(phrase) or (self._keys(phrase),): english for phrase, english in terms}
        self._joining = [" ".join(term) for term in self._terms if not self._joiners.isdisjoint(term[1:-1])]
        self._longest = max(map(len, self._terms))
        self._wordings = AnyOrder(
            data["wordings"],
            lambda word: self._synonyms.replace(self._keys(word)),
            entries(data["small"]),
            entries(data["joiners"]),
        )

    def translate(self, text: str) -> Translation:
        words = self._plain(text)
        parts = [self._cards[words]] if words in self._cards else self._wording(words) or self._sharing(words)
        parts = parts or list(self._items(words))
        english = plain(" ".join(filter(None, parts)).replace(" , ", ", "))
        for pattern, instead in self._after:
            english = re.sub(pattern, instead, english)
        return Translation(without_subject(" ".join(english.split())), bool(words) and None not in parts)

    def _sharing(self, words: tuple[str, ...]) -> list[str | None]:
        """Wordings in a list may share words: «умер от инфаркта или инсульта»."""
        joiners = {word: self._terms.get((word,), word) for word in self._joiners.intersection(words)}
        listed = " ".join(joiners.get(word, word) for word in words)
        found = read_clauses(listed, lambda item: self._wordings.meaning(item.split()))
        kinds = set(joiners.values()) - {","} or {","}
        return [f" {kinds.pop()} ".join(found)] if found and len(kinds) == 1 else []

    def _items(self, words: tuple[str, ...]) -> Iterator[str | None]:
        """Each item of a list may be a wording of its own, unless a term holds the "or"."""
        if any(f" {term} " in f" {' '.join(words)} " for term in self._joining):
            yield from self._term_by_term(words)
            return
        for _, item in groupby(words, self._joiners.__contains__):
            listed = tuple(item)
            yield from self._wording(listed) or self._term_by_term(listed)

    def _wording(self, words: tuple[str, ...]) -> list[str | None]:
        if meaning := self._wordings.meaning(words):
            return [meaning]
        denied = self._wordings.meaning(words[1:]) if words[:1] == (self._denial,) else None
        return ["not", denied] if denied else []

    def _term_by_term(self, words: tuple[str, ...]) -> Iterator[str | None]:
        """The longest phrase first. None stands for a word that the lexicon lacks."""
        while words:
            size = next((size for size in range(self._longest, 1, -1) if words[:size] in self._terms), 1)
            is_a_sign = words[0].isascii() and not self._letters.search(words[0])
            yield self._terms.get(words[:size], words[0] if is_a_sign else None)
            words = words[len(words[:size]) :]

    def _plain(self, text: str) -> tuple[str, ...]:
        words = self._synonyms.replace(self._keys(text)).split()
        kept: list[str] = []
        # Both genders may come to one word, or to none: "he or she was born" is "born".
        for word in words:
            if kept[-1:] and kept[-1] in self._joiners and kept[-2:-1] == [word]:
                kept.pop()
            elif [word] != kept[-1:] and (kept or word not in self._joiners):
                kept.append(word)
        return tuple(kept[:-1] if self._joiners.intersection(kept[-1:]) else kept)

    def _all_keys(self, phrases: str) -> str:
        return "; ".join(map(self._keys, entries(phrases)))

    def _keys(self, text: str) -> str:
        return " ".join(map(self._lemma, self._split(text)))

    def _split(self, text: str) -> list[str]:
        text = text.lower()
        for pattern, instead in self._before:
            text = re.sub(pattern, instead, text)
        return _WORD.findall(" , ".join(spelt_out(text)))


def languages_of(text: str) -> list[str]:
    """Those other than English in which the text may be written."""
    return [language for language, letters in wording()["languages"].items() if re.search(letters, text.lower())]


@cache
def lexicon(language: str, card_texts: tuple[str, ...]) -> Lexicon:
    return Lexicon(language, card_texts)


def _labels(language: str) -> Iterator[tuple[str, str]]:
    """Towns, prizes and wars, as the proof names them. Of two labels with one translation, the shorter is meant."""
    labels = sorted(catalog(language, "label").forms.items(), key=lambda label: -len(label[0][0]))
    return ((texts[0], english) for (english, _), texts in labels)


def _countries(language: str) -> Iterator[tuple[str, str]]:
    names = Locale(language).territories
    return ((names[code].partition(" (")[0], atlas().name(code)) for code in atlas().countries if code in names)


def _trades(language: str) -> Iterator[tuple[str, str]]:
    """A word that translates several trades means any of them."""
    meant: dict[str, set[str]] = defaultdict(set)
    for (trade, _), texts in catalog(language, "trade").forms.items():
        if " or " not in trade and trades().named(trade):
            meant[texts[0]].add(trade)
    for word, named in meant.items():
        widest = named - {kind for trade in named for kind in trades().under([trade]) - {trade}}
        yield word, " or ".join(sorted(widest or named))
