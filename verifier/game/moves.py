"""The moves that need no look-up: from what was asked to the event, if the rules allow it."""

from verifier.errors import InvalidInputError, RuleViolationError
from verifier.game import objections
from verifier.game.events import Closed, GameCard, GaveUp, Opened, Signal, SignalType, Voted
from verifier.game.game import Game
from verifier.game.objections import enforce
from verifier.game.players import is_same_player, named
from verifier.game.table import top_card
from verifier.verdicts import Deck


def open_card(game: Game, at: float, deck: Deck, printed: GameCard | None, player: str | None) -> Opened:
    enforce(objections.to_opening(game, deck))
    if player is not None and named(player, game.start.players) != game.table.leader:
        raise RuleViolationError(f"Only the leader, {game.table.leader}, may turn a card.")
    if game.start.options.printed and printed is None:
        raise InvalidInputError("This game has printed cards: give the id or text of the turned one as card.")
    if printed is not None and not game.start.options.printed:
        raise RuleViolationError("The referee deals the cards of this game, so a card cannot be chosen.")
    return Opened(at=at, deck=deck, card=printed or top_card(game.start, game.table, deck))


def give_up(game: Game, at: float, player: str | None) -> GaveUp | None:
    enforce(objections.to_taking_turns(game))
    player = None if player is None else named(player, game.start.players)
    enforce(objections.to_answering(game, player))
    return None if player in game.table.gave_up else GaveUp(at=at, player=player)


def signal(game: Game, at: float, kind: SignalType) -> Signal | None:
    enforce(objections.to_undoing(game) if kind == "undo" else objections.to_taking_turns(game))
    if kind in ("time_up", "pause", "resume"):
        enforce(objections.to_answering(game))
    return None if kind == ("pause" if game.paused else "resume") else Signal(at=at, type=kind)


def vote(game: Game, at: float, dispute: int, player: str, accept: bool) -> Voted | None:
    enforce(objections.to_voting(game, dispute))
    assert game.ballot is not None
    opening = game.ballot.opening
    if is_same_player(player, opening.answer.player):
        raise RuleViolationError(f"{opening.answer.player} gave the answer, and so has no vote.")
    voter = named(player, opening.voters, "voter")
    return None if game.ballot.votes.get(voter) == accept else Voted(at=at, player=voter, accept=accept)


def close(game: Game, at: float, dispute: int) -> Closed:
    enforce(objections.to_voting(game, dispute))
    return Closed(at=at)
