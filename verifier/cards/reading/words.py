"""Bringing a card's text to plain words: lower case, no accents, numbers in digits, and "," between a list's items."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from verifier.knowledge.files import data_file
from verifier.text import fold

_NUMBERING = re.compile(
    r"^(?:[-*•·–]\s+|(?:#|no\.? ?|card )?\(?\d{1,3}(?:[.):]+(?!\d)| -(?! ?\d))\s*|#\d{1,3}\s+)", re.I
)
_DECK = re.compile(r"^(?:activity|occupation|profession|fact|country|letter)\s*:\s*", re.I)
_SIGNS = (
    (r"\((?:s|es)\)", ""),
    (r">=|≥", " at least "),
    (r"<=|≤", " at most "),
    (r"≠|!=|¬|^[!~](?=\w)", " not "),
    (r">", " more than "),
    (r"<", " less than "),
    (r"(?<=\d) ?\+", " plus "),
    (r"[&+]", " and "),
    (r"(?<=\d)(s?) ?- ?(?=\d)", r"\1 to "),
    (r"(?<![\w)])-(\d+)\b", r"\1 bc"),
    (r"(?<=\d),(?=\d{3}\b)", ""),
    (r"(?<=\d)(?=(?:bce?|ad|ce)\b)", " "),
)
_BETWEEN_ITEMS = re.compile(r"[,;/|\\·•]| - ")


class Phrases:
    """Replaces whole phrases, the longest first. The table gives each plain form with its others."""

    def __init__(self, table: Mapping[str, str]) -> None:
        self.forms = {other: form for form, others in table.items() for other in entries(others)}
        longest_first = sorted(self.forms, key=len, reverse=True)
        self._pattern = re.compile(rf"(?<!\S)(?:{'|'.join(map(re.escape, longest_first))})(?!\S)")

    def replace(self, words: str) -> str:
        return " ".join(self._pattern.sub(lambda match: self.forms[match[0]], words).split())


def entries(text: str) -> list[str]:
    """A list as the data files write it."""
    return [entry.strip() for entry in text.split(";") if entry.strip()]


@cache
def wording() -> dict[str, Any]:
    return data_file("verifier.cards", "wording")


def without_heading(text: str) -> str:
    """Without the bullet, number or deck name that a list of cards puts before each."""
    return _DECK.sub("", _NUMBERING.sub("", text, count=1)) or text


def plain(text: str) -> str:
    return respelt(" , ".join(filter(None, map(fold, spelt_out(without_heading(text).lower())))))


def spelt_out(text: str) -> list[str]:
    """The items of a list, with signs such as "<" in words."""
    for sign, words in _SIGNS:
        text = re.sub(sign, words, text)
    return [item for item in _BETWEEN_ITEMS.split(text) if item.strip()]


def respelt(words: str) -> str:
    return _in_digits(_spellings().replace(words))


def without_subject(words: str) -> str:
    """Without the "She" of "She was imprisoned"."""
    return _subject().sub("", words)


@cache
def _subject() -> re.Pattern[str]:
    openings = sorted(entries(wording()["opening"]), key=len, reverse=True)
    return re.compile(rf"^(?:(?:{'|'.join(openings)}) )+")


@cache
def _spellings() -> Phrases:
    return Phrases(wording()["spellings"])


@cache
def number_words() -> dict[str, str]:
    lists = {kind: words.split() for kind, words in wording()["numbers"].items()}
    numbers = {word: str(at) for at, word in enumerate(lists["cardinal"])}
    numbers |= {word: f"{at}th" for at, word in enumerate(lists["ordinal"])}
    numbers |= {"first": "1st", "second": "2nd", "third": "3rd"}
    for at, word in enumerate(lists["tens"], start=2):
        numbers |= {word: f"{at}0", f"{word[:-1]}ies": f"{at}0s", f"{word[:-1]}ieth": f"{at}0th"}
    return numbers


def _in_digits(words: str) -> str:
    numbers, roman = number_words(), wording()["numbers"]["roman"].split()
    words = " ".join(numbers.get(word, word) for word in words.split())
    words = re.sub(r"\b([2-9])0 ([1-9](?:st|nd|rd|th)?)\b", r"\1\2", words)
    words = re.sub(r"\b(?:a |(\d\d?) )?hundred(s?)\b", lambda match: f"{match[1] or 1}00{match[2]}", words)
    return re.sub(r"\b[ivx]+(?= century)", lambda m: f"{roman.index(m[0])}th" if m[0] in roman else m[0], words)
