"""Answers and awards. Each is looked up first, and then decided on the game as it is by that time."""

from collections.abc import Sequence

from verifier.errors import InvalidInputError
from verifier.game import moves, objections, places, rulings
from verifier.game.claims import Claim
from verifier.game.events import Answer, Answered, Awarded, Event
from verifier.game.game import Game
from verifier.game.houses.memory import Memory
from verifier.game.objections import enforce
from verifier.game.rulings import Ruling
from verifier.game.storage import Decision
from verifier.game.table import Table
from verifier.language import message
from verifier.people import Person
from verifier.referee import Referee
from verifier.verdicts import Judgement

_STRANGERS_ASKED_AGAIN = 10
_MOST_OTHERS = 5
_NOBODY = Judgement(
    verdict="unsure", reason="unknown_person", message="", provisional=False, person=None, candidates=(), cards={}
)


def answer(
    referee: Referee, memory: Memory, seen: Game, claim: Claim, quest: int | None, instead_of: int | None
) -> Decision:
    if seen.entered(claim.entry_key):
        return lambda game, at: _entered_again(game, at, claim)
    in_time = objections.to_entering if claim.entry_key else objections.to_quest
    enforce(in_time(seen, quest))
    said, recalled = _judged(referee, memory, seen, claim, instead_of)

    def decide(game: Game, at: float) -> Event | None:
        if game.entered(claim.entry_key):
            return _entered_again(game, at, claim)
        if instead_of is None:
            enforce(in_time(game, seen.quest) or objections.to_answering(game))
        else:
            enforce(in_time(game, quest) or objections.to_replacing(game, game.heard[instead_of]))
        table = (instead_of and places.table_instead_of(game, game.heard[instead_of])) or game.table
        given = in_this_game(table, said.model_copy(update={"number": game.version + 1}), recalled)
        if claim.table_says == "accept" and _needs_the_table(given) and not table.used.blocks(given):
            return Awarded(at=at, answer=rulings.as_awarded(given, at))
        return Answered(at=at, answer=given, refused=claim.table_says == "refuse")

    return decide


def award(referee: Referee, memory: Memory, seen: Game, claim: Claim, earlier: Answer | None) -> Decision:
    if not seen.players and claim.player is not None:
        raise InvalidInputError(message("game.award_without_players"))
    if earlier and claim.player is None:
        player, tied_with = earlier.player, earlier.tied_with
    else:
        player, tied_with = claim.speakers(seen)
    given = earlier or _unheard(referee, memory, seen, claim)
    aliases = awarded_as(referee, seen, given.check.person)

    def decide(game: Game, at: float) -> Awarded:
        number = earlier.number if earlier else game.version + 1
        update = {"number": number, "player": player, "tied_with": tied_with, "aliases": aliases}
        awarded = rulings.as_awarded(given.model_copy(update=update), at)
        enforce(objections.to_quest(game, seen.quest) or objections.to_accepting(game, awarded))
        return Awarded(at=at, answer=awarded)

    return decide


def in_this_game(table: Table, said: Answer, recalled: Sequence[Ruling]) -> Answer:
    """The answer with its check corrected by the rulings of the house and of this game, and by the used names."""
    check = rulings.as_ruled((*recalled, *table.rulings), said)
    doubts = rulings.doubts_in(check, said)
    if check.reason != "ambiguous" and table.used.blocks(said):
        check = check.as_already_used()
        if check.person is None:
            # Of the reasons, "nobody was found" comes before "already used", and "the search failed" after it.
            used = {"verdict": "no", "reason": "already_used"} if check.reason == "source_unavailable" else {}
            check = check.model_copy(update=used | {"message": objections.used_up(said)})
    return said.model_copy(update={"check": check, "doubts": doubts})


def awarded_as(referee: Referee, game: Game, person: Person | None) -> tuple[str, ...]:
    """The table often accepts a name while its look-up still runs. By now that name may lead to this person."""
    if person is None:
        return ()
    meant = {
        name: referee.judge(name, effort="local").person for name in game.table.used.strangers(_STRANGERS_ASKED_AGAIN)
    }
    return tuple(name for name, found in meant.items() if found and found.is_same(person))


def _judged(
    referee: Referee, memory: Memory, seen: Game, claim: Claim, instead_of: int | None
) -> tuple[Answer, Sequence[Ruling]]:
    earlier = None if instead_of is None else seen.heard[instead_of]
    if earlier:
        enforce(objections.to_replacing(seen, earlier))
        player, tied_with, cards = earlier.answer.player, earlier.answer.tied_with, earlier.answer.cards
    else:
        (player, tied_with), cards = claim.speakers(seen), claim.cards_in(seen, referee)
    name, check = claim.typed, claim.judge(referee, seen.start, cards, "local" if claim.table_says else "usual")
    check, recalled = memory.recall(claim, cards, check)
    if earlier and name is None and check.person:
        name, check = earlier.answer.name, _with_namesakes(check, check.person, earlier.answer.check)
    said = Answer(
        number=0,
        player=player,
        tied_with=tied_with,
        name=name,
        aliases=awarded_as(referee, seen, check.person),
        cards=cards,
        check=check,
        entry_key=claim.entry_key,
        instead_of=instead_of,
    )
    return said, recalled


def _with_namesakes(check: Judgement, chosen: Person, earlier: Judgement) -> Judgement:
    """A person who was chosen by id has no namesakes of their own, and the choice may be wrong again."""
    offered = filter(None, (earlier.person, *earlier.candidates, *earlier.others))
    others = tuple(person for person in offered if not person.is_same(chosen))
    return check.model_copy(update={"others": others[:_MOST_OTHERS]})


def _entered_again(game: Game, at: float, claim: Claim) -> Event | None:
    """Only the table's word is new. If that can change nothing, the answer's standing says why."""
    heard = game.entered(claim.entry_key)
    assert heard is not None
    if claim.table_says == "refuse":
        return moves.refuse(game, at, heard.answer.number)
    if claim.table_says is None or heard.mark not in ("undecided", "wrong") or not _needs_the_table(heard.answer):
        return None
    enforce(objections.to_playing(game))
    if objections.to_accepting(game, heard.answer):
        return None
    return Awarded(at=at, answer=rulings.as_awarded(heard.answer, at))


def _needs_the_table(given: Answer) -> bool:
    """Where there are candidates, the table accepts by choosing one."""
    return given.check.verdict != "yes" and not given.check.candidates


def _unheard(referee: Referee, memory: Memory, game: Game, claim: Claim) -> Answer:
    """An answer that is awarded without a check. It is judged all the same, to see what the table overrules."""
    cards = claim.cards_in(game, referee)
    if claim.name is None and claim.person is None and game.players:
        return Answer(number=0, player=None, name=None, cards=cards, check=_NOBODY)
    if cards:
        check = claim.judge(referee, game.start, cards, "local")
    else:
        check = referee.judge(claim.name, person=claim.person, effort="local")
    check, recalled = memory.recall(claim, cards, check)
    if check.person is None and claim.name is None:
        raise InvalidInputError(message("game.no_such_person"))
    return in_this_game(game.table, Answer(number=0, player=None, name=claim.typed, cards=cards, check=check), recalled)
