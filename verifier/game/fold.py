"""From events to the game. It never judges, shuffles, refuses or reads the time: the log has settled all that."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from verifier.game import narration, settling, turns
from verifier.game.card_words import titles
from verifier.game.events import (
    Answered,
    Awarded,
    Closed,
    Corrected,
    Disputed,
    Event,
    GaveUp,
    Joined,
    Opened,
    Refused,
    Rematched,
    Signal,
    Started,
    Voted,
)
from verifier.game.game import Game
from verifier.game.table import laid_out
from verifier.language import message


def replay(game_id: str, events: Iterable[Event]) -> Iterator[tuple[Event, Game]]:
    """Each event, with the game just after it."""
    game = None
    for event in events:
        if game is not None:
            game = apply(game, event)
        elif isinstance(event, Started):
            game = Game(game_id, event, laid_out(event), event.players)
            game = narration.with_story(game, event, game)
        else:
            raise ValueError("A log begins with its start.")
        yield event, game


def apply(game: Game, event: Event) -> Game:
    after = _changed(game, event)
    same_quest = (after.table.phase, after.table.open) == (game.table.phase, game.table.open)
    paused, quest = after.paused and same_quest, game.quest + (not same_quest)
    # A table that was put back may be from before somebody joined.
    table = after.table.seating(after.players).with_clock(event.at, running=not (paused or after.open_ballot))
    if not same_quest and table.phase == "answering":
        table = replace(table, quests=(*table.quests, quest))
    after = replace(
        after,
        table=table,
        paused=paused,
        version=game.version + 1,
        quest=quest,
        quest_after_answer=game.quest_after_answer if after.last_answer is game.last_answer else quest,
    )
    return narration.with_story(game, event, after)


def _changed(game: Game, event: Event) -> Game:
    start, table, at = game.start, game.table, event.at
    match event:
        case Opened():
            what = message("game.the_card", card=titles({event.deck: event.card}))
            return game.after_step(turns.turn_card(start, table, event.deck, event.card), what, at)
        case Corrected():
            what = message("game.the_correction", card=titles({event.deck: event.card}))
            return game.after_step(turns.correct_card(table, event.deck, event.card), what, at)
        case Answered():
            return settling.hear(game, event.answer, at, refused=event.refused)
        case Awarded():
            return settling.hear(game, event.answer, at)
        case Refused():
            return settling.refuse(game, event.answer, at)
        case Joined():
            return replace(game, players=(*game.players, event.player))
        case Rematched():
            return replace(game, rematch=event.game)
        case GaveUp():
            what = message("game.the_giving_up", player=event.player or message("game.everyone"))
            return game.after_step(turns.give_up(start, table, event.player), what, at)
        case Signal(type="time_up"):
            return game.after_step(turns.fail_card(start, table), message("game.the_time_up"), at)
        case Signal(type="finish"):
            return game.after_step(turns.finish(table), message("game.the_finish"), at)
        case Signal(type="pause"):
            return replace(game, paused=True, table=table.with_clock(event.paused_at or at, running=False))
        case Signal(type="resume"):
            return replace(game, paused=False)
        case Signal(type="undo") if step := game.history:
            game = game.remembering(step.unmarks) if step.unmarks else game
            return replace(game, table=step.table, history=step.before)
        case Disputed():
            return settling.open_ballot(game, event)
        case Voted() if game.open_ballot:
            return settling.count(game, game.open_ballot.with_vote(event.player, event.accept), at)
        case Closed() if game.open_ballot:
            return settling.count(game, game.open_ballot.closed(), at)
    raise ValueError(f"Event {game.version + 1}, {event.type}, cannot follow those before it.")
