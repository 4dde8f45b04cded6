"""The log as players may read it: all that happened, without the deal."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal

from verifier.game import objections
from verifier.game.events import Answered, Awarded, Closed, Disputed, Event, GameCard, GaveUp, Opened, SignalType, Voted
from verifier.game.game import Game
from verifier.game.ids import part_id
from verifier.game.views import DisputeState, dispute_state
from verifier.model import Frozen
from verifier.verdicts import Check, Deck


class LogEntry(Frozen):
    """An entry has only the fields that its type needs."""

    version: int
    at: float
    """Seconds since 1970."""
    type: Literal["start", "open", "answer", "award", "give_up", "dispute", "vote", "close", "ruling", SignalType]
    player: str | None = None
    deck: Deck | None = None
    card: GameCard | None = None
    answer: str | None = None
    name: str | None = None
    check: Check | None = None
    accepted: bool | None = None
    """Whether the answer counts now, after any award, ruling or undo."""
    can_dispute: bool | None = None
    dispute: DisputeState | None = None
    accept: bool | None = None


def entries(history: Iterable[tuple[Event, Game]], newest: Game) -> Iterator[LogEntry]:
    for event, game in history:
        yield LogEntry(version=game.version, at=event.at, type=event.type, **_details(event, game, newest))
        if isinstance(event, Voted | Closed) and game.ballot and not game.open_ballot:
            yield LogEntry(
                version=game.version, at=event.at, type="ruling", dispute=dispute_state(game.id, game.ballot)
            )


def _details(event: Event, game: Game, newest: Game) -> dict[str, Any]:
    match event:
        case Opened():
            return {"player": game.table.leader, "deck": event.deck, "card": event.card}
        case Answered(answer=answer) | Awarded(answer=answer):
            return {
                "player": answer.player,
                "answer": part_id("answer", game.id, answer.number),
                "name": answer.name,
                "check": answer.check,
                "accepted": newest.stands(answer),
                "can_dispute": not objections.to_disputing(newest, answer),
            }
        case GaveUp():
            return {"player": event.player}
        case Voted() if game.ballot:
            return {"player": event.player, "accept": event.accept, "dispute": dispute_state(game.id, game.ballot)}
        case Disputed() | Closed() if game.ballot:
            return {"dispute": dispute_state(game.id, game.ballot)}
    return {}
