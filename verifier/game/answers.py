"""Answers and awards. Each is looked up first, and then decided on the game as it is by that time."""

from collections.abc import Callable

from verifier.errors import InvalidInputError
from verifier.game import objections, rulings
from verifier.game.claims import Claim
from verifier.game.events import Answer, Answered, Awarded
from verifier.game.game import Game
from verifier.game.objections import enforce
from verifier.game.storage import Decision
from verifier.people import Person
from verifier.referee import Referee

_STRANGERS_ASKED_AGAIN = 10


def answer(referee: Referee, seen: Game, claim: Claim) -> Callable[[Game, float], Answered]:
    player, tied_with = claim.speakers(seen)
    cards = claim.cards_in(seen, referee)
    check = claim.check(referee, seen.start, cards, "usual")
    aliases = awarded_as(referee, seen, check.person)
    said = Answer(
        number=0, player=player, tied_with=tied_with, name=claim.typed, aliases=aliases, cards=cards, check=check
    )

    def decide(game: Game, at: float) -> Answered:
        enforce(objections.to_quest(game, seen.quest) or objections.to_answering(game))
        return Answered(at=at, answer=in_this_game(game, said.model_copy(update={"number": game.version + 1})))

    return decide


def award(referee: Referee, seen: Game, claim: Claim, earlier: Answer | None) -> Decision:
    if not seen.start.players and claim.player is not None:
        raise InvalidInputError("This game has no players, so an award names no player.")
    if earlier and claim.player is None:
        player, tied_with = earlier.player, earlier.tied_with
    else:
        player, tied_with = claim.speakers(seen)
    if earlier:
        name, person, cards = earlier.name, earlier.check.person, earlier.cards
    else:
        name, person, cards = claim.typed, _who_is_meant(referee, seen, claim), claim.cards_in(seen, referee)
    aliases = awarded_as(referee, seen, person)

    def decide(game: Game, at: float) -> Awarded:
        number = earlier.number if earlier else game.version + 1
        check = rulings.as_awarded(person, name, cards, at)
        awarded = Answer(
            number=number, player=player, tied_with=tied_with, name=name, aliases=aliases, cards=cards, check=check
        )
        enforce(objections.to_quest(game, seen.quest) or objections.to_accepting(game, awarded))
        return Awarded(at=at, answer=awarded)

    return decide


def in_this_game(game: Game, said: Answer) -> Answer:
    """The answer with its check corrected by the table's rulings and the used names."""
    check = rulings.as_ruled(game.table.rulings, said)
    if check.reason != "ambiguous" and game.table.used.blocks(said):
        check = check.as_already_used()
        if check.person is None:
            # Of the reasons, "nobody was found" comes before "already used", and "the search failed" after it.
            used = {"verdict": "no", "reason": "already_used"} if check.reason == "source_unavailable" else {}
            check = check.model_copy(update=used | {"message": f"“{said.name}” was already used in this game."})
    return said if check is said.check else said.model_copy(update={"check": check})


def awarded_as(referee: Referee, game: Game, person: Person | None) -> tuple[str, ...]:
    """The table often accepts a name while its look-up still runs. By now that name may lead to this person."""
    if person is None:
        return ()
    meant = {
        name: referee.check(name, effort="local").person for name in game.table.used.strangers(_STRANGERS_ASKED_AGAIN)
    }
    return tuple(name for name, found in meant.items() if found and found.is_same(person))


def _who_is_meant(referee: Referee, game: Game, claim: Claim) -> Person | None:
    if claim.name is None and claim.person is None and game.start.players:
        return None
    person = referee.check(claim.name, person=claim.person, effort="local").person
    if person is None and claim.name is None:
        raise InvalidInputError("No person with this id is known here. Give their name instead.")
    return person
