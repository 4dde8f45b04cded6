"""Remembering verdicts, since a table asks about the same people again and again."""

from datetime import date
from threading import Lock

from cachetools import LRUCache

from verifier.cards.card import Card
from verifier.cards.clues import Case
from verifier.cards.weighing import weigh
from verifier.people import Profile
from verifier.records import Part
from verifier.verdicts import CardVerdict

PEOPLE_REMEMBERED = 128
VERDICTS_PER_PERSON = 128


class Judge:
    def __init__(self) -> None:
        # Keyed by id(); each entry holds its profile, so that the id cannot pass to another.
        self._people: LRUCache[int, tuple[Profile, dict[object, CardVerdict]]] = LRUCache(PEOPLE_REMEMBERED)
        self._lock = Lock()

    def verdict(
        self,
        card: Card,
        profile: Profile,
        today: date,
        most_evidence: int | None = None,
        missing: frozenset[Part] = frozenset(),
    ) -> CardVerdict:
        with self._lock:
            _, verdicts = self._people.setdefault(id(profile), (profile, {}))
        key = (card.deck, card.id, card.text, today, most_evidence, missing)
        verdict = verdicts.get(key)
        if verdict is None:
            verdict = weigh(card, Case(profile, today), missing)
            verdict = verdict.model_copy(update={"evidence": verdict.evidence[:most_evidence]})
            if len(verdicts) >= VERDICTS_PER_PERSON:
                verdicts.clear()
            verdicts[key] = verdict
        return verdict
