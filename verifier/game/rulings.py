"""What the table has decided. Within its game, a ruling comes before every other source."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from verifier.announce import announce
from verifier.game.events import Answer, DisputeKind, GameCard
from verifier.game.used import Use
from verifier.game.votes import Ballot
from verifier.people import Person, Profile
from verifier.text import listed
from verifier.verdicts import CardVerdict, Check, Deck, Evidence
from verifier.wording import worded


@dataclass(frozen=True, slots=True)
class Ruling:
    about: Use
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

    def sentence(self, name: str) -> str:
        if self.kind == "fame":
            return f"The table ruled that {name} is not famous enough for this game."
        cards = listed([f"“{card.text}”" for card in self.cards.values()])
        if self.accepted:
            return f"The table ruled that {name} fits {cards}."
        return f"The table ruled that {name} does not fit {cards}{' together' if len(self.cards) > 1 else ''}."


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


def as_ruled(rulings: Sequence[Ruling], answer: Answer) -> Check:
    """The answer's check, with the newest ruling on each card in place of the sources' verdict."""
    check = answer.check
    if not rulings or check.reason == "ambiguous":
        return check
    about = Use.of(answer)
    deciding = _deciding([ruling for ruling in rulings if ruling.about.clashes_with(about)], answer.cards)
    if not deciding:
        return check
    name = check.person.name if check.person else f"“{answer.name}”"
    refusal = next((ruling.sentence(name) for ruling in deciding.values() if not ruling.accepted), None)
    if check.person:
        check = _announced(check, check.person, deciding, answer.cards)
    return check.model_copy(update={"message": refusal}) if refusal and check.reason != "fictional" else check


def as_awarded(person: Person | None, name: str | None, cards: Mapping[Deck, GameCard], at: float) -> Check:
    said = f"The table accepted {person.name if person else name or 'the answer'}."
    verdicts = {deck: _by_the_table(card, True, said, at) for deck, card in cards.items()}
    return Check(
        verdict="yes", reason="fits", message=said, provisional=False, person=person, candidates=(), cards=verdicts
    )


def _deciding(rulings: Sequence[Ruling], cards: Mapping[Deck, GameCard]) -> dict[Deck, Ruling]:
    # Only the famous fit a card, so "not famous" fails them all, until a vote accepts the person after all.
    on_fame = [ruling for ruling in rulings if ruling.kind == "fame" or ruling.accepted]
    if on_fame and not on_fame[-1].accepted:
        return dict.fromkeys(cards, on_fame[-1])
    return {deck: ruling for ruling in rulings for deck in ruling.decks_decided(cards)}


def _announced(check: Check, person: Person, deciding: Mapping[Deck, Ruling], cards: Mapping[Deck, GameCard]) -> Check:
    verdicts = check.cards | {
        deck: _by_the_table(
            cards[deck], ruling.accepted, ruling.sentence(person.name), ruling.at, check.cards[deck].evidence
        )
        for deck, ruling in deciding.items()
    }
    profile = Profile(person=person, fictional=check.reason == "fictional")
    return worded(announce(profile, verdicts, admit_fictional=False, starved=check.reason == "source_unavailable"))


def _by_the_table(card: GameCard, fits: bool, said: str, at: float, others: Sequence[Evidence] = ()) -> CardVerdict:
    proof = Evidence(
        source="table", text=said, url=None, as_of=date.fromtimestamp(at), stance="for" if fits else "against"
    )
    evidence = (proof, *(other for other in others if other.source != "table"))
    return CardVerdict(**dict(card), verdict="yes" if fits else "no", why=said, provisional=False, evidence=evidence)
