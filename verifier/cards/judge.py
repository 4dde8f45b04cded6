"""Remembering verdicts, since a table asks about the same people again and again."""

import weakref
from datetime import date

from verifier.cards.card import Card
from verifier.cards.clues import Case
from verifier.cards.weighing import weigh
from verifier.people import Profile
from verifier.people.record import Part
from verifier.verdicts import CardJudgement

VERDICTS_PER_PERSON = 128


class Judge:
    """A profile's verdicts last as long as the profile itself."""

    def __init__(self) -> None:
        self._people: dict[int, dict[object, CardJudgement]] = {}

    def verdict(
        self,
        card: Card,
        profile: Profile,
        today: date,
        most_evidence: int | None = None,
        missing: frozenset[Part] = frozenset(),
    ) -> CardJudgement:
        verdicts = self._people.get(id(profile))
        if verdicts is None:
            verdicts = self._people[id(profile)] = {}
            weakref.finalize(profile, self._people.pop, id(profile), None)
        key = (card.deck, card.id, card.text, today, most_evidence, missing)
        verdict = verdicts.get(key)
        if verdict is None:
            verdict = weigh(card, Case(profile, today), missing, most_evidence)
            if len(verdicts) >= VERDICTS_PER_PERSON:
                verdicts.clear()
            verdicts[key] = verdict
        return verdict
