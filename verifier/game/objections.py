"""What the rules forbid. Each function gives the reason, or None, so the state can also say what is allowed."""

from verifier.errors import RuleViolationError
from verifier.game.events import Answer
from verifier.game.game import Game
from verifier.text import listed
from verifier.verdicts import Deck

MAX_EVENTS = 5000


def enforce(objection: str | None) -> None:
    if objection:
        raise RuleViolationError(objection)


def to_writing(game: Game) -> str | None:
    if game.version >= MAX_EVENTS:
        return f"This game has reached the limit of {MAX_EVENTS:,} events. Start a new one."
    return None


def to_quest(game: Game, quest: int | None) -> str | None:
    if quest is None or quest == game.quest:
        return None
    return (
        f"Quest {quest} {'has passed' if quest < game.quest else 'has not begun'}: the game is at quest {game.quest}."
    )


def to_playing(game: Game) -> str | None:
    if game.start.dispute_only:
        return "This is a dispute with no game."
    return "A dispute is open, and play waits for it." if game.open_ballot else to_writing(game)


def to_taking_turns(game: Game) -> str | None:
    if not game.start.players:
        return "A game without players takes only the moves award and undo."
    return to_playing(game) or _to_going_on(game)


def to_opening(game: Game, deck: Deck) -> str | None:
    if objection := to_taking_turns(game):
        return objection
    if game.table.phase != "opening":
        return "The open cards are still waiting for an answer."
    if deck not in game.table.left:
        return f"This game is played without the {deck} deck."
    return f"A card of the {deck} deck is already open." if deck in game.table.open else None


def to_answering(game: Game, *players: str | None) -> str | None:
    if objection := to_playing(game) or _to_going_on(game):
        return objection
    table = game.table
    if table.phase == "opening":
        return f"{table.leader} must turn a card first."
    if table.tiebreak and any(player not in (None, *table.playing) for player in players):
        return f"Only {listed(table.playing)} play the tie-break."
    return None


def to_accepting(game: Game, answer: Answer) -> str | None:
    if game.stands(answer):
        return "This answer has already been accepted."
    if objection := to_answering(game, answer.player):
        return objection
    if game.start.players and answer.cards != game.table.open:
        return "The cards that this answer was given for are no longer the open ones."
    if game.table.used.blocks(answer):
        return f"{answer.check.person.name if answer.check.person else answer.name} was already used in this game."
    return None


def to_undoing(game: Game) -> str | None:
    return to_playing(game) or (None if game.history else "There is nothing to undo.")


def to_disputing(game: Game, answer: Answer) -> str | None:
    if game.open_ballot:
        return "Another dispute is open. Decide or close it first."
    if game.start.players and game.stands(answer) and answer.number not in game.table.takebacks:
        return "It is too late to take this answer back: play has moved on. A dispute with no game shows the proof."
    return to_writing(game)


def to_voting(game: Game, dispute: int) -> str | None:
    if game.open_ballot and game.open_ballot.number == dispute:
        return to_writing(game)
    return "This dispute has already been decided."


def _to_going_on(game: Game) -> str | None:
    return "The game is over." if game.table.phase == "over" else None
