"""Rules made of other rules: either, both, the opposite, something narrower, and something that is enough."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Literal

from pydantic import Field

from verifier.cards.clues import Case, Clue, is_real, silent_notes
from verifier.cards.rules.base import BaseRule
from verifier.language import each_once
from verifier.people.record import Part, Subject
from verifier.plan import Plan
from verifier.verdicts import Stance

if TYPE_CHECKING:
    from verifier.cards.rules import Rule


class _Compound(BaseRule):
    def _members(self) -> Iterable[BaseRule]:
        raise NotImplementedError

    @property
    def plan(self) -> Plan:
        return reduce(or_, (rule.plan for rule in self._members()), Plan())

    @property
    def parts(self) -> frozenset[Part]:
        return frozenset(part for rule in self._members() for part in rule.parts)

    @property
    def paths(self) -> tuple[str, ...]:
        return tuple(path for rule in self._members() for path in rule.paths)


class _OfGroups(_Compound):
    """Each group of rules is weighed as a card would be."""

    of: tuple[tuple["Rule", ...], ...] = Field(min_length=2)

    def _members(self) -> Iterable[BaseRule]:
        return (rule for group in self.of for rule in group)

    def _weighed(self, case: Case, one_is_enough: Stance) -> Iterator[Clue]:
        """One group settles it this way; the other way takes them all."""
        found = [_clues(group, case) for group in self.of]
        settled = [_settling(clues) for clues in found]
        if enough := [clue for group in settled for clue in group if clue.stance == one_is_enough]:
            yield from enough
        elif all(settled):
            yield _joined([group[0] for group in settled])
        else:
            for clues, settling in zip(found, settled, strict=True):
                for clue in clues:
                    in_doubt = not settling and clue.stance != "context"
                    yield replace(clue, stance="borderline" if in_doubt else "context", veto=False)


class EitherRule(_OfGroups):
    kind: Literal["either"] = "either"

    def clues(self, case: Case) -> Iterator[Clue]:
        return self._weighed(case, "for")


class BothRule(_OfGroups):
    kind: Literal["both"] = "both"

    def clues(self, case: Case) -> Iterator[Clue]:
        return self._weighed(case, "against")


class _OfRules(_Compound):
    rules: tuple["Rule", ...] = Field(min_length=1)

    def _members(self) -> Iterable[BaseRule]:
        return self.rules


class OppositeRule(_OfRules):
    """What speaks for `rules` speaks against it, and the other way round. Their silence says nothing."""

    kind: Literal["opposite"] = "opposite"
    if_they_fit: Literal["against", "borderline"] = "against"
    subject: Subject | None = None
    """A note that is complete on this subject is not silent: it gives a yes, if `rules` find nothing."""

    def clues(self, case: Case) -> Iterator[Clue]:
        turned: dict[Stance, Stance] = {"for": self.if_they_fit, "against": "for"}
        clues = _clues(self.rules, case)
        for clue in clues:
            yield replace(clue, stance="context" if clue.is_absence else turned.get(clue.stance, clue.stance))
        if not any(clue.stance in ("for", "borderline") for clue in clues):
            yield from (replace(clue, stance="for") for clue in silent_notes(case, self.subject))


class NarrowerRule(_OfRules):
    """The card is a part of what `rules` find: whoever fails them fails it, and whoever fits them only might fit."""

    kind: Literal["narrower"] = "narrower"
    subject: Subject | None = None
    """A note that is complete on this subject gives a no, if `rules` find nothing."""

    def clues(self, case: Case) -> Iterator[Clue]:
        clues = _clues(self.rules, case)
        if any(clue.stance in ("for", "borderline") for clue in clues):
            yield from (replace(clue, stance="context", veto=False) for clue in clues)
            return
        # Weak, so that what the card's own rules find comes first.
        yield from (replace(clue, weak=True) for clue in clues)
        yield from silent_notes(case, self.subject)


class EnoughRule(_OfRules):
    """What `rules` find is one way to fit the card: whoever fits them fits it, and whoever fails them still might."""

    kind: Literal["enough"] = "enough"

    def clues(self, case: Case) -> Iterator[Clue]:
        return (clue for clue in _settling(_clues(self.rules, case)) if clue.stance == "for")


def _clues(rules: Iterable[BaseRule], case: Case) -> list[Clue]:
    return [clue for rule in rules for clue in rule.clues(case)]


def _settling(clues: list[Clue]) -> list[Clue]:
    """The clues that decide: the real sources' before the notes', and an absence only where nothing else speaks."""
    if any(clue.veto for clue in clues):
        return []
    firm = [clue for clue in clues if clue.stance in ("for", "against") and not clue.is_absence]
    if deciding := [clue for clue in firm if is_real(clue.record)] or firm:
        return deciding if len({clue.stance for clue in deciding}) == 1 else []
    if any(clue.stance == "borderline" for clue in clues):
        return []
    return [clue for clue in clues if clue.stance == "against"]


def _joined(clues: list[Clue]) -> Clue:
    """A sum is only as good as its least trusted part."""
    weakest = max(clues, key=lambda clue: not is_real(clue.record))
    return replace(
        weakest,
        text=each_once([clue.text for clue in clues]),
        gist=each_once([clue.gist or clue.text for clue in clues]),
        weak=any(clue.weak for clue in clues),
        provisional=any(clue.provisional for clue in clues),
    )
