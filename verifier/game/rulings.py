"""What the table has decided. A ruling comes before every other source."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from verifier.announce import announce
from verifier.game.card_words import titles
from verifier.game.events import Answer, DisputeKind, GameCard
from verifier.game.houses.people import is_new
from verifier.game.used import Use
from verifier.game.votes import Ballot
from verifier.language import Message, Wording, day, message
from verifier.people import Person, Profile
from verifier.verdicts import CardJudgement, Deck, Judgement, Proof, Verdict


@dataclass(frozen=True, slots=True)
class Ruling:
    about: Use | None
    """None for a ruling of the house, which is recalled for one answer."""
    kind: DisputeKind
    accepted: bool
    cards: Mapping[Deck, GameCard]
    """For a ruling on the facts: each of them fits, or else they do not all fit."""
    at: float

    def decks_decided(self, cards: Mapping[Deck, GameCard]) -> list[Deck]:
        if self.kind == "fame":
            return []
        shared = [deck for deck, card in self.cards.items() if deck in cards and cards[deck].id == card.id]
        return shared if self.accepted or len(shared) == len(self.cards) else []

    def sentence(self, name: Wording) -> Message:
        if self.about is None:
            on = date.fromtimestamp(self.at)
            return message("house.ruled", day=day(on.year, on.month, on.day), what=self._clause(name))
        if self.kind == "fame":
            return message("game.ruled_not_famous", name=name)
        refusal = "game.ruled_no_fit_together" if len(self.cards) > 1 else "game.ruled_no_fit"
        return message("game.ruled_fit" if self.accepted else refusal, name=name, cards=titles(self.cards))

    def _clause(self, name: Wording) -> Message:
        if not self.cards:
            return message("house.famous" if self.accepted else "house.not_famous", name=name)
        refusal = "house.no_fit_together" if len(self.cards) > 1 else "house.no_fit"
        return message("house.fit" if self.accepted else refusal, name=name, cards=titles(self.cards))


def ruling_of(ballot: Ballot, at: float) -> Ruling | None:
    """What a dispute has settled for later answers, if anything."""
    answer, kind, accepted = ballot.opening.answer, ballot.opening.kind, ballot.status == "accepted"
    check, cards = answer.check, answer.cards
    if ballot.status == "open" or not ballot.votes or check.reason == "ambiguous":
        return None
    if kind == "facts" and not accepted:
        if check.reason in ("already_used", "fictional"):
            return None
        # A vote does not say which card failed, so it falls on those that the referee doubted too, if any.
        proven = {deck for deck, card in check.cards.items() if card.verdict == "yes"}
        cards = {deck: card for deck, card in cards.items() if deck not in proven} or cards
    return Ruling(Use.of(answer), kind, accepted, cards, at)


def as_ruled(rulings: Sequence[Ruling], answer: Answer) -> Judgement:
    """The answer's check, with the newest ruling on each card in place of the sources' verdict."""
    check, deciding = answer.check, _deciding(rulings, answer)
    if not deciding:
        return check
    refusal = next((ruling.sentence(answer.called) for ruling in deciding.values() if not ruling.accepted), None)
    if check.person:
        check = _announced(check, check.person, deciding, answer.cards)
    if refusal and check.reason != "fictional":
        return check.model_copy(update={"message": refusal})
    if check.verdict == "yes" and any(ruling.about is None for ruling in deciding.values()):
        return check.model_copy(update={"message": message("house.decided", verdict=check.message)})
    return check


def doubts_in(check: Judgement, answer: Answer) -> dict[Deck, Verdict] | None:
    is_unclear = check.reason == "ambiguous" and not is_new(answer.name or "", check.candidates)
    if check.reason == "fits" or is_unclear or not (check.person or answer.name):
        return None
    verdicts = {deck: check.cards[deck].verdict if check.person else "unsure" for deck in answer.cards}
    return {deck: verdict for deck, verdict in verdicts.items() if verdict != "yes"}


def rule_out(rulings: Sequence[Ruling], answer: Answer) -> bool:
    return not all(ruling.accepted for ruling in _deciding(rulings, answer).values())


def fails_on_the_facts(rulings: Sequence[Ruling], answer: Answer) -> bool:
    """Whether the answer is wrong however famous its person is."""
    on_facts = [ruling for ruling in rulings if ruling.kind == "facts"]
    return rule_out(on_facts, answer) or as_ruled(on_facts, answer).verdict == "no"


def as_awarded(answer: Answer, at: float) -> Answer:
    said = message("game.accepted", name=answer.called)
    verdicts = {deck: _by_the_table(card, True, said, at) for deck, card in answer.cards.items()}
    person, others = answer.check.person, answer.check.others
    check = Judgement(
        verdict="yes",
        reason="fits",
        message=said,
        provisional=False,
        person=person,
        candidates=(),
        others=others,
        cards=verdicts,
    )
    return answer.model_copy(update={"check": check})


def _deciding(rulings: Sequence[Ruling], answer: Answer) -> dict[Deck, Ruling]:
    if not rulings or answer.check.reason == "ambiguous":
        return {}
    about, cards = Use.of(answer), answer.cards
    rulings = [ruling for ruling in rulings if ruling.about is None or ruling.about.clashes_with(about)]
    # Only the famous fit a card, so "not famous" fails them all, until a vote accepts the person after all.
    on_fame = [ruling for ruling in rulings if ruling.kind == "fame" or ruling.accepted]
    if on_fame and not on_fame[-1].accepted:
        return dict.fromkeys(cards, on_fame[-1])
    return {deck: ruling for ruling in rulings for deck in ruling.decks_decided(cards)}


def _announced(
    check: Judgement, person: Person, deciding: Mapping[Deck, Ruling], cards: Mapping[Deck, GameCard]
) -> Judgement:
    verdicts = check.cards | {
        deck: _by_the_table(
            cards[deck], ruling.accepted, ruling.sentence(person.called), ruling.at, check.cards[deck].evidence
        )
        for deck, ruling in deciding.items()
    }
    profile = Profile(person=person, fictional=check.reason == "fictional")
    starved = check.reason == "source_unavailable"
    return announce(profile, verdicts, admit_fictional=False, starved=starved, others=check.others)


def _by_the_table(card: GameCard, fits: bool, said: Wording, at: float, others: Sequence[Proof] = ()) -> CardJudgement:
    proof = Proof(
        source="table", text=said, url=None, as_of=date.fromtimestamp(at), stance="for" if fits else "against"
    )
    evidence = (proof, *(other for other in others if other.source != "table"))
    return CardJudgement(**dict(card), verdict="yes" if fits else "no", why=said, provisional=False, evidence=evidence)
