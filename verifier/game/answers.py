"""Answers, awards and disputes. Each is looked up first, and then decided on the game as it is by that time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date

from verifier.errors import InvalidInputError
from verifier.finding import Effort
from verifier.game import objections, turns
from verifier.game.dealing import as_dealt, to_judge
from verifier.game.events import Answer, Answered, Awarded, Disputed, DisputeKind, GameCard, Started
from verifier.game.game import Game
from verifier.game.objections import enforce
from verifier.game.players import is_same_player, named, seated
from verifier.game.storage import Decision
from verifier.people import Person
from verifier.referee import Referee
from verifier.text import checked_text
from verifier.verdicts import CardVerdict, Check, Deck, Evidence


@dataclass(frozen=True)
class Claim:
    """What somebody said, and who."""

    name: str | None = None
    person: str | None = None
    player: str | None = None
    tied_with: Sequence[str] = ()
    cards: Mapping[Deck, str] = field(default_factory=dict)
    """Read only where no cards are dealt."""


def judged(referee: Referee, game: Game, claim: Claim) -> Answer:
    player, tied_with = _speakers(game, claim)
    cards = dict(game.table.open) if game.start.players else _read_cards(referee, claim)
    check = _check(referee, game.start, claim.name, claim.person, cards, "usual")
    return Answer(number=0, player=player, tied_with=tied_with, name=_typed(claim), cards=cards, check=check)


def answered(game: Game, at: float, answer: Answer, quest: int) -> Answered:
    enforce(objections.to_quest(game, quest) or objections.to_answering(game))
    return Answered(at=at, answer=_minding_used(game, answer.model_copy(update={"number": game.version + 1})))


def award(referee: Referee, seen: Game, claim: Claim, earlier: Answer | None) -> Decision:
    if not seen.start.players and claim.player is not None:
        raise InvalidInputError("This game has no players, so an award names no player.")
    if earlier and claim.player is None:
        player, tied_with = earlier.player, earlier.tied_with
    else:
        player, tied_with = _speakers(seen, claim)
    if earlier:
        name, person, cards = earlier.name, earlier.check.person, earlier.cards
    else:
        name, person, cards = _typed(claim), _who_is_meant(referee, seen, claim), dict(seen.table.open)

    def decide(game: Game, at: float) -> Awarded:
        number = earlier.number if earlier else game.version + 1
        check = _by_the_table(person, name, cards, date.fromtimestamp(at))
        answer = Answer(number=number, player=player, tied_with=tied_with, name=name, cards=cards, check=check)
        enforce(objections.to_quest(game, seen.quest) or objections.to_accepting(game, answer))
        return Awarded(at=at, answer=answer)

    return decide


def dispute(referee: Referee, seen: Game, answer: Answer, kind: DisputeKind, voters: Sequence[str] | None) -> Decision:
    enforce(objections.to_disputing(seen, answer))
    if seen.start.players and voters is not None:
        raise InvalidInputError("In a game with players everyone but the answerer votes, so give no voters.")
    everyone = seen.start.players or _named_voters(voters, answer.player)
    check = _second_look(referee, seen.start, answer)

    def decide(game: Game, at: float) -> Disputed:
        enforce(objections.to_disputing(game, answer))
        use = game.table.used.by_answer(answer.number)
        answerer = use.player if use else answer.player
        doubted = _minding_used(game, answer.model_copy(update={"player": answerer, "check": check}))
        return Disputed(at=at, kind=kind, answer=doubted, voters=tuple(name for name in everyone if name != answerer))

    return decide


def lone_dispute(
    referee: Referee, start: Started, claim: Claim, kind: DisputeKind, voters: Sequence[str] | None
) -> tuple[Answered, Disputed]:
    """The events that follow `start` in the log of a dispute with no game."""
    player, cards = _label(claim.player), _read_cards(referee, claim)
    voting = _named_voters(voters, player)
    check = _check(referee, start, claim.name, claim.person, cards, "again")
    answer = Answer(number=2, player=player, name=_typed(claim), cards=cards, check=check)
    return Answered(at=start.at, answer=answer), Disputed(at=start.at, kind=kind, answer=answer, voters=voting)


def _speakers(game: Game, claim: Claim) -> tuple[str | None, tuple[str, ...]]:
    """Whose answer it is, and who else said it."""
    enforce(objections.to_answering(game))
    if not game.start.players:
        return _label(claim.player), ()
    if claim.player is None:
        raise InvalidInputError("This game has players: say who answered, as player.")
    tied = dict.fromkeys(named(name, game.start.players) for name in (claim.player, *claim.tied_with))
    enforce(objections.to_answering(game, *tied))
    first = turns.first_of(game.table, tied)
    return first, tuple(name for name in tied if name != first)


def _label(player: str | None) -> str | None:
    return None if player is None else seated([player])[0]


def _typed(claim: Claim) -> str | None:
    return None if claim.name is None else checked_text(claim.name, "The name")


def _named_voters(voters: Sequence[str] | None, answerer: str | None) -> tuple[str, ...]:
    others = tuple(voter for voter in seated(voters or (), "voter") if not is_same_player(voter, answerer))
    if not others:
        raise InvalidInputError("With no players to vote, give voters: a list of names other than the answerer's.")
    return others


def _read_cards(referee: Referee, claim: Claim) -> dict[Deck, GameCard]:
    return {deck: as_dealt(referee.catalog.read(deck, text)) for deck, text in some_cards(claim.cards).items()}


def some_cards(cards: Mapping[Deck, str]) -> Mapping[Deck, str]:
    if not cards:
        raise InvalidInputError("Give at least one card: activity, fact, letter or country.")
    return cards


def _check(
    referee: Referee, start: Started, name: str | None, person: str | None, cards: dict[Deck, GameCard], effort: Effort
) -> Check:
    read = {deck: to_judge(referee.catalog, deck, card) for deck, card in cards.items()}
    fictional = start.options.fictional
    return referee.check(name, read, person=person, fictional=fictional, effort=effort, all_proof=effort == "again")


def _who_is_meant(referee: Referee, game: Game, claim: Claim) -> Person | None:
    if claim.name is None and claim.person is None and game.start.players:
        return None
    person = referee.check(claim.name, person=claim.person, effort="local").person
    if person is None and claim.name is None:
        raise InvalidInputError("No person with this id is known here. Give their name instead.")
    return person


def _second_look(referee: Referee, start: Started, answer: Answer) -> Check:
    person = answer.check.person
    if not answer.cards or not (person or answer.name):
        return answer.check
    check = _check(referee, start, answer.name, person.id if person else None, answer.cards, "again")
    return answer.check if person and check.person is None else check


def _minding_used(game: Game, answer: Answer) -> Answer:
    check = answer.check
    if check.reason == "ambiguous" or not game.table.used.blocks(answer):
        return answer
    if check.person is None:
        check = check.model_copy(update={"message": f"“{answer.name}” was already used in this game."})
    return answer.model_copy(update={"check": check.as_already_used()})


def _by_the_table(person: Person | None, name: str | None, cards: dict[Deck, GameCard], today: date) -> Check:
    said = f"The table accepted {person.name if person else name or 'the answer'}."
    proof = (Evidence(source="table", text=said, url=None, as_of=today),)
    verdicts = {
        deck: CardVerdict(**dict(card), verdict="yes", why=said, provisional=False, evidence=proof)
        for deck, card in cards.items()
    }
    return Check(
        verdict="yes", reason="fits", message=said, provisional=False, person=person, candidates=(), cards=verdicts
    )
