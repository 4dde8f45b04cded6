"""The rule for a name that we have no data on, such as a rare occupation or prize. It compares words, not patterns."""

import re
from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from verifier.cards.clues import Case, Clue, link_url
from verifier.cards.proof import told
from verifier.cards.rules.base import BaseRule, Predicate
from verifier.plan import Plan
from verifier.text import fold

_FIELD = re.compile(r" (?:for|in) .*")
_PRIZE_WORD = re.compile(r" (?:awards?|prize|medal|trophy|championships?)$")
_AFTER_THE_HEAD = re.compile(r" (?:of|in|for|from|at|to|on) .*")


class LabelRule(BaseRule):
    """A value's label is one of `names`, whatever its case and accents."""

    kind: Literal["label"] = "label"
    predicates: tuple[Predicate, ...] = Field(min_length=1)
    names: tuple[str, ...] = Field(min_length=1)
    match: Literal["whole", "prize", "occupation"] = "whole"
    """As a `prize`, "Pulitzer" takes "Pulitzer Prize for Drama"; as an `occupation`, "baker" takes "master baker"."""

    def clues(self, case: Case) -> Iterator[Clue]:
        names = {_bare(name) for name in self.names} - {""}
        for record, predicate, value in case.values(*self.predicates):
            if not names.isdisjoint(self._forms(_bare(value.text))):
                text, _ = told(predicate, value)
                yield Clue("borderline" if value.borderline else "for", text, record, url=link_url(predicate, value))

    def _forms(self, label: str) -> list[str]:
        if self.match == "prize":
            head = _FIELD.sub("", label)
            return [label, head, _PRIZE_WORD.sub("", head)]
        if self.match == "occupation":
            words = _AFTER_THE_HEAD.sub("", label).split()
            heads = [label, *(" ".join(words[start:]) for start in range(len(words)))]
            return [*heads, *(f"{head}s" for head in heads)]
        return [label]

    @property
    def plan(self) -> Plan:
        return Plan(labelled=frozenset(name for name in self.predicates if name.startswith("P")))


def _bare(text: str) -> str:
    return " ".join(word for word in fold(text).split() if word not in ("the", "a", "an"))
