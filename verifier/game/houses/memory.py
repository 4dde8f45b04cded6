"""What a game's house remembers about an answer: who may be meant, and what was decided of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from verifier.announce import announce, announce_nobody
from verifier.cards import Catalog
from verifier.cards.changing import can_change
from verifier.finding import Finding
from verifier.game.claims import Claim
from verifier.game.dealing import to_judge
from verifier.game.events import GameCard
from verifier.game.houses import people
from verifier.game.houses.ruling import HouseRuling
from verifier.game.houses.storage import HouseStore
from verifier.game.rulings import Ruling
from verifier.language import message
from verifier.people import Person, Profile
from verifier.verdicts import CardJudgement, Deck, Judgement

_MOST_OFFERED = 5

_Cards = Mapping[Deck, GameCard]


@dataclass(frozen=True)
class Memory:
    store: HouseStore
    catalog: Catalog
    house: str | None
    disputed: str | None = None
    """The answer under dispute, which its own ruling must not prove."""

    def recall(self, claim: Claim, cards: _Cards, check: Judgement) -> tuple[Judgement, tuple[Ruling, ...]]:
        """The referee's check, or one of a person of the house, and the house's rulings on whoever is meant."""
        if self.house is None:
            return check, ()
        typed = "" if claim.person else claim.typed or ""
        if check.person:
            check, kept = self._of_somebody(typed, check, check.person)
        elif claim.person and not people.is_of_a_house(claim.person):
            kept = []
        else:
            check, kept = self._of_nobody(claim.person or people.id_of(typed), typed, cards, check)
        return check, tuple(filter(None, (self._for_these_cards(ruling, cards, check) for ruling in kept)))

    def _of_somebody(self, typed: str, check: Judgement, person: Person) -> tuple[Judgement, list[HouseRuling]]:
        """A real person comes first, and a namesake of the house is offered. Between two guesses the table chooses."""
        found = self._under(*person.all_keys, people.id_of(typed))
        if namesakes := _people_of(found):
            check = check.model_copy(update={"others": (*namesakes, *check.others)[:_MOST_OFFERED]})
        elif not people.bears(person, typed):
            near = [ours for ours in _people_of(self._misspelt(typed)) if people.is_surely(ours, typed)]
            if near:
                return announce_nobody(typed, Finding(candidates=(*near[: _MOST_OFFERED - 1], person))), []
        return check, [ruling for ruling in found if ruling.person.is_same(person)]

    def _of_nobody(self, key: str, typed: str, cards: _Cards, check: Judgement) -> tuple[Judgement, list[HouseRuling]]:
        kept = self._under(key) or self._misspelt(typed)
        ours = _people_of(kept)
        if not ours:
            return check, []
        has_rivals = len(ours) > 1 or any(people.bears(candidate, typed) for candidate in check.candidates)
        if has_rivals or (typed and not people.is_surely(ours[0], typed)):
            return announce_nobody(typed, Finding(candidates=(*ours, *check.candidates)[:_MOST_OFFERED])), []
        unsure = {deck: _unproven(card) for deck, card in cards.items()}
        profile = Profile(person=ours[0])
        return announce(profile, unsure, admit_fictional=True, starved=False, others=check.candidates), kept

    def _misspelt(self, typed: str) -> list[HouseRuling]:
        near = self.store.names_under(self.house, people.search_keys(typed)) if self.house and typed else ()
        return self._under(*map(people.id_of, people.closest(typed, near)))

    def _under(self, *keys: str) -> list[HouseRuling]:
        found = self.store.rulings_under(self.house, keys) if self.house and keys else ()
        return [ruling for ruling in found if ruling.answer != self.disputed]

    def _for_these_cards(self, kept: HouseRuling, cards: _Cards, check: Judgement) -> Ruling | None:
        held = {
            deck: cards[deck]
            for deck, card in kept.cards.items()
            if deck in cards and self._is_same(deck, card, cards[deck]) and not self._is_outdated(kept, deck, check)
        }
        if not kept.accepted and len(held) < len(kept.cards):
            return None
        return Ruling(None, kept.kind, kept.accepted, held, kept.at)

    def _is_same(self, deck: Deck, then: GameCard, now: GameCard) -> bool:
        return then == now or to_judge(self.catalog, deck, then).id == now.id

    def _is_outdated(self, kept: HouseRuling, deck: Deck, check: Judgement) -> bool:
        """The sources contradict the ruling with something that the table did not know, on a card that can change."""
        verdict = check.cards[deck].verdict
        if check.person is None or verdict != ("no" if kept.accepted else "yes"):
            return False
        is_news = verdict != kept.overruled[deck] or check.person.died != kept.person.died
        return is_news and can_change(to_judge(self.catalog, deck, kept.cards[deck]).rules)


def _people_of(rulings: Sequence[HouseRuling]) -> list[Person]:
    """Those of the house, each once."""
    ours = {ruling.person.id: ruling.person for ruling in rulings if people.is_of_a_house(ruling.person.id)}
    return list(map(people.described, ours.values()))


def _unproven(card: GameCard) -> CardJudgement:
    why = message("house.nothing_known")
    return CardJudgement(**dict(card), verdict="unsure", why=why, provisional=False, evidence=())
