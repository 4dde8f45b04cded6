"""The moves that need no look-up: from what was asked to the event, if the rules allow it."""

from verifier.errors import InvalidInputError, RuleViolationError
from verifier.game import objections
from verifier.game.events import (
    Closed,
    Corrected,
    GameCard,
    GaveUp,
    Joined,
    Opened,
    Refused,
    Rematched,
    Signal,
    SignalType,
    Voted,
)
from verifier.game.game import Game
from verifier.game.objections import enforce
from verifier.game.players import is_same_player, named, seated
from verifier.game.table import top_card
from verifier.language import message
from verifier.verdicts import Deck


def open_card(game: Game, at: float, deck: Deck, printed: GameCard | None, player: str | None) -> Opened:
    enforce(objections.to_opening(game, deck))
    if player is not None and named(player, game.players) != game.table.leader:
        raise RuleViolationError(message("game.only_the_leader", leader=game.table.leader or ""))
    if game.start.options.printed and printed is None:
        raise InvalidInputError(message("game.which_card"))
    if printed is not None and not game.start.options.printed:
        raise RuleViolationError(message("game.dealt_cards"))
    return Opened(at=at, deck=deck, card=printed or top_card(game.start, game.table, deck))


def correct_card(game: Game, at: float, deck: Deck, printed: GameCard) -> Corrected | None:
    enforce(objections.to_correcting(game, deck))
    return None if printed == game.table.open[deck] else Corrected(at=at, deck=deck, card=printed)


def refuse(game: Game, at: float, answer: int) -> Refused | None:
    heard = game.heard[answer]
    if heard.mark in ("refused", "rejected") and not game.stands(heard.answer):
        return None
    enforce(objections.to_refusing(game, heard))
    return Refused(at=at, answer=answer)


def join(game: Game, at: float, player: str) -> Joined | None:
    if any(is_same_player(player, name) for name in game.players):
        return None
    enforce(objections.to_joining(game))
    return Joined(at=at, player=seated([*game.players, player])[-1])


def rematch(game: Game, at: float, next_game: str) -> Rematched | None:
    """Phones may already be on their way to the first rematch, so a second one is not announced."""
    return None if game.rematch else Rematched(at=at, game=next_game)


def give_up(game: Game, at: float, player: str | None) -> GaveUp | None:
    enforce(objections.to_taking_turns(game))
    player = None if player is None else named(player, game.players)
    enforce(objections.to_answering(game, player))
    return None if player in game.table.gave_up else GaveUp(at=at, player=player)


def signal(game: Game, at: float, kind: SignalType, paused_at: float | None = None) -> Signal | None:
    enforce(objections.to_undoing(game) if kind == "undo" else objections.to_taking_turns(game))
    if kind in ("time_up", "pause", "resume"):
        enforce(objections.to_answering(game))
    if kind == ("pause" if game.paused else "resume"):
        return None
    return Signal(at=at, type=kind, paused_at=None if paused_at is None else min(at, paused_at))


def vote(game: Game, at: float, dispute: int, player: str, accept: bool) -> Voted | None:
    enforce(objections.to_voting(game, dispute))
    assert game.ballot is not None
    opening = game.ballot.opening
    if is_same_player(player, opening.answer.player):
        raise RuleViolationError(message("game.own_answer", player=opening.answer.player or ""))
    voter = named(player, opening.voters, "voter")
    if game.ballot.votes.get(voter) == accept:
        return None
    if voter in game.ballot.votes:
        # First votes and the close may pass the limit of events, or a last dispute would stay open for good.
        enforce(objections.to_writing(game))
    return Voted(at=at, player=voter, accept=accept)


def close(game: Game, at: float, dispute: int) -> Closed:
    enforce(objections.to_voting(game, dispute))
    return Closed(at=at)
