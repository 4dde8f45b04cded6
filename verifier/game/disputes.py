"""Opening a dispute: a second look at an answer, and who votes on it."""

from collections.abc import Sequence

from verifier.errors import InvalidInputError
from verifier.game import objections, places, rulings
from verifier.game.answers import awarded_as, in_this_game
from verifier.game.claims import Claim
from verifier.game.events import Answer, Answered, Disputed, DisputeKind, Started
from verifier.game.game import Game
from verifier.game.houses.memory import Memory
from verifier.game.objections import enforce
from verifier.game.players import is_same_player, seated
from verifier.game.rulings import Ruling
from verifier.game.storage import Decision
from verifier.language import message
from verifier.referee import Referee
from verifier.verdicts import Judgement


def in_a_game(
    referee: Referee, memory: Memory, seen: Game, answer: Answer, kind: DisputeKind, voters: Sequence[str]
) -> Decision:
    enforce(objections.to_disputing(seen, answer))
    named = () if seen.players else _named_voters(voters, answer.player)
    check, recalled = _second_look(referee, memory, seen.start, answer)
    aliases = awarded_as(referee, seen, check.person)

    def decide(game: Game, at: float) -> Disputed:
        enforce(objections.to_disputing(game, answer))
        use = game.table.used.by_answer(answer.number)
        answerer = use.player if use else answer.player
        doubted = answer.model_copy(update={"player": answerer, "aliases": aliases, "check": check})
        beyond_the_vote = kind == "fame" and rulings.fails_on_the_facts((*recalled, *game.table.rulings), doubted)
        return Disputed(
            at=at,
            kind=kind,
            answer=in_this_game(places.table_for(game, doubted) or game.table, doubted, recalled),
            voters=tuple(name for name in game.players or named if name != answerer),
            binding=use is not None or not (beyond_the_vote or objections.to_accepting(game, doubted)),
        )

    return decide


def without_a_game(
    referee: Referee, start: Started, claim: Claim, kind: DisputeKind, voters: Sequence[str]
) -> tuple[Answered, Disputed]:
    """The events that follow `start` in its log."""
    voting, cards = _named_voters(voters, claim.label), claim.own_cards(referee)
    check = claim.judge(referee, start, cards, "again")
    answer = Answer(number=2, player=claim.label, name=claim.typed, cards=cards, check=check)
    return Answered(at=start.at, answer=answer), Disputed(at=start.at, kind=kind, answer=answer, voters=voting)


def _named_voters(voters: Sequence[str], answerer: str | None) -> tuple[str, ...]:
    others = tuple(voter for voter in seated(voters, "voter") if not is_same_player(voter, answerer))
    if not others:
        raise InvalidInputError(message("game.who_votes"))
    return others


def _second_look(
    referee: Referee, memory: Memory, start: Started, answer: Answer
) -> tuple[Judgement, Sequence[Ruling]]:
    person = answer.check.person
    if not answer.cards or not (person or answer.name):
        return answer.check, ()
    claim = Claim(answer.name, person.id if person else None)
    check, recalled = memory.recall(claim, answer.cards, claim.judge(referee, start, answer.cards, "again"))
    return (answer.check, ()) if person and check.person is None else (check, recalled)
