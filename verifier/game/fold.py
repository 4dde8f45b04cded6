"""From events to the game. It never judges, shuffles, refuses or reads the time: the log has settled all that."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from verifier.game import objections, turns
from verifier.game.events import (
    Answer,
    Answered,
    Awarded,
    Closed,
    Disputed,
    Event,
    GaveUp,
    Opened,
    Signal,
    Started,
    Voted,
)
from verifier.game.game import Game, Step
from verifier.game.rulings import ruling_of
from verifier.game.table import Table, laid_out
from verifier.game.votes import Ballot


def replay(game_id: str, events: Iterable[Event]) -> Iterator[tuple[Event, Game]]:
    """Each event, with the game just after it."""
    game = None
    for event in events:
        if game is not None:
            game = apply(game, event)
        elif isinstance(event, Started):
            game = Game(game_id, event, laid_out(event))
        else:
            raise ValueError("A log begins with its start.")
        yield event, game


def apply(game: Game, event: Event) -> Game:
    after = _changed(game, event)
    same_quest = (after.table.phase, after.table.open) == (game.table.phase, game.table.open)
    paused = after.paused and same_quest
    table = after.table.with_clock(event.at, running=not (paused or after.open_ballot))
    quest = game.quest + (not same_quest)
    if after.last_answer is not game.last_answer:
        after = replace(after, quest_after_answer=quest)
    return replace(after, table=table, paused=paused, version=game.version + 1, quest=quest)


def _changed(game: Game, event: Event) -> Game:
    start, table, at = game.start, game.table, event.at
    match event:
        case Opened():
            return _step(game, turns.turn_card(start, table, event.deck, event.card), at)
        case Answered() if event.answer.check.verdict != "yes":
            return _refuse(game, event.answer, at)
        case Answered() | Awarded():
            return replace(_step(game, turns.accept(start, table, event.answer, at), at), last_answer=event.answer)
        case GaveUp():
            return _step(game, turns.give_up(start, table, event.player), at)
        case Signal(type="time_up"):
            return _step(game, turns.fail_card(start, table), at)
        case Signal(type="finish"):
            return _step(game, turns.finish(table), at)
        case Signal(type="pause" | "resume"):
            return replace(game, paused=event.type == "pause")
        case Signal(type="undo") if game.history:
            return replace(game, table=game.history.table, history=game.history.before)
        case Disputed():
            stood = game.stands(event.answer)
            binding = not start.dispute_only and (stood or not objections.to_accepting(game, event.answer))
            return replace(game, ballot=Ballot(game.version + 1, event, stood, binding))
        case Voted() if game.open_ballot:
            return _rule(game, game.open_ballot.with_vote(event.player, event.accept), at)
        case Closed() if game.open_ballot:
            return _rule(game, game.open_ballot.closed(), at)
    raise ValueError(f"Event {game.version + 1}, {event.type}, cannot follow those before it.")


def _step(game: Game, table: Table, at: float) -> Game:
    return replace(game, table=table, history=Step(game.table.with_clock(at, running=False), game.history))


def _refuse(game: Game, answer: Answer, at: float) -> Game:
    gave_up = game.table.gave_up.difference((answer.player, *answer.tied_with))
    if gave_up != game.table.gave_up:
        game = _step(game, replace(game.table, gave_up=gave_up), at)
    return replace(game, last_answer=answer)


def _rule(game: Game, ballot: Ballot, at: float) -> Game:
    game, table, answer = replace(game, ballot=ballot), game.table, ballot.opening.answer
    if ruling := ruling_of(ballot, at):
        table = replace(table, rulings=(*table.rulings, ruling))
    if ballot.binding and ballot.status == "accepted" and not ballot.stood:
        game, table = replace(game, last_answer=answer), turns.accept(game.start, table, answer, at)
    elif ballot.binding and ballot.status == "rejected" and ballot.stood:
        table = turns.take_back(game.start, table, answer.number)
    return game if table is game.table else _step(game, table, at)
