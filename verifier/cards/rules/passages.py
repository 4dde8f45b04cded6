"""The rule that settles nothing: it finds the passages that bear on some words, for the table to read."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Literal

from verifier.cards.clues import Case, Clue, link_url
from verifier.cards.proof import described, filed_under, named, quoted, told
from verifier.cards.rules.base import BaseRule
from verifier.cards.sentences import sentences_of
from verifier.knowledge import properties
from verifier.people.record import Part, Record
from verifier.text import fold

MOST_PASSAGES = 6
_SHORTEST_STEM = 4
_ENDING = re.compile(r"(?:ations?|ings?|ists?|ism|ians?|ness|ers?|ors?|ies|ied|ed|es|ly|[sey])$")


class PassagesRule(BaseRule):
    kind: Literal["passages"] = "passages"
    words: tuple[str, ...]
    """Plain words, found with any ending."""

    def clues(self, case: Case) -> Iterator[Clue]:
        stems = sorted({_stem(word) for text in self.words for word in fold(text).split()}, key=len, reverse=True)
        if not stems:
            return
        wanted = re.compile(rf"\b(?:{'|'.join(f'({_with_endings(stem)})' for stem in stems)})")
        found = [
            (clue, hits)
            for record in case.records
            for clue, text in _passages(record, case)
            if (hits := {match.lastindex for match in wanted.finditer(text.lower() if text.isascii() else fold(text))})
        ]
        # A word that few passages have says the most.
        uses = Counter(hit for _, hits in found for hit in hits)
        found.sort(key=lambda passage: -sum(1 / uses[hit] for hit in passage[1]))
        yield from (clue for clue, _ in found[:MOST_PASSAGES])

    @property
    def parts(self) -> frozenset[Part]:
        return frozenset({"categories", "text"})


def _passages(record: Record, case: Case) -> Iterator[tuple[Clue, str]]:
    for category in record.categories:
        yield Clue("context", filed_under(category, record), record), category
    for sentence in sentences_of(record.text, case.profile.person.name) if record.text else ():
        yield Clue("context", quoted(sentence.text, record), record), sentence.text
    if record.description:
        yield Clue("context", described(record), record), record.description
    for predicate in record.statements:
        for value in record.values(predicate):
            if value.text:
                text = f"{properties.label(predicate)}: {value.text}"
                yield Clue("context", told(predicate, value)[0], record, url=link_url(predicate, value)), text
    for kind in ("birth", "pseudonym", "nickname", "dynasty"):
        for name in record.names.get(kind, ()):
            text = f"{'birth name' if kind == 'birth' else kind}: {name}"
            yield Clue("context", named(kind, name), record), text


def _stem(word: str) -> str:
    stem = _ENDING.sub("", word)
    return stem if len(stem) >= _SHORTEST_STEM else word.removesuffix("s") or word


def _with_endings(stem: str) -> str:
    """A short word opens too many others: "cat" is not "Catholic"."""
    return re.escape(stem) + ("" if len(stem) >= _SHORTEST_STEM else r"(?:s|ed)?\b")
