"""The log as players may read it: all that happened, without the deal."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, Literal

from verifier.game.answer_views import AnswerState, DisputeState, answer_state, dispute_state
from verifier.game.card_words import worded_card
from verifier.game.events import (
    Answered,
    Awarded,
    Closed,
    Corrected,
    Disputed,
    Event,
    GameCard,
    GaveUp,
    Joined,
    Opened,
    Refused,
    SignalType,
    Voted,
)
from verifier.game.game import Game, Moment
from verifier.game.ids import part_id
from verifier.game.narration import outcome, spoken_together
from verifier.language import say
from verifier.model import Frozen
from verifier.verdicts import Check, Deck
from verifier.wording import worded


class LogEntry(Frozen):
    """An entry has only the fields that its type needs."""

    version: int
    at: float
    """Seconds since 1970."""
    type: Literal[
        "start",
        "open",
        "correct",
        "answer",
        "award",
        "refuse",
        "join",
        "rematch",
        "give_up",
        "dispute",
        "vote",
        "close",
        "ruling",
        SignalType,
    ]
    message: str
    """What happened, to read aloud."""
    player: str | None = None
    deck: Deck | None = None
    card: GameCard | None = None
    answer: str | None = None
    name: str | None = None
    check: Check | None = None
    accepted: bool | None = None
    """Whether the answer counts now, after any award, ruling or undo."""
    can_dispute: bool | None = None
    now: AnswerState | None = None
    """Where the answer stands now, in the entry that first brought it."""
    dispute: DisputeState | None = None
    accept: bool | None = None


def entries(game: Game, first: int, events: Iterable[Event], language: str) -> Iterator[LogEntry]:
    """For the events from the version `first` on."""
    moments = reversed(list(islice(game.moments(), max(0, game.version - first + 1))))
    for version, (event, moment) in enumerate(zip(events, moments, strict=False), first):
        told = spoken_together(moment.told, language, moment.gender)
        details = _details(game, version, event, moment, language)
        yield LogEntry(version=version, at=event.at, type=event.type, message=told, **details)
        if isinstance(event, Voted | Closed) and moment.ballot and moment.ballot.status != "open":
            told = say(outcome(moment.ballot), language)
            yield LogEntry(version=version, at=event.at, type="ruling", message=told, dispute=details["dispute"])


def _details(game: Game, version: int, event: Event, moment: Moment, language: str) -> dict[str, Any]:
    match event:
        case Opened() | Corrected():
            return {"player": moment.leader, "deck": event.deck, "card": worded_card(event.deck, event.card, language)}
        case Answered(answer=answer) | Awarded(answer=answer):
            now = answer_state(game, game.heard[answer.number], language)
            return {
                "player": answer.player,
                "answer": now.id,
                "name": answer.name,
                "check": worded(answer.check, language),
                "accepted": now.accepted,
                "can_dispute": now.can_dispute,
            } | ({"now": now} if answer.number == version else {})
        case Refused():
            return {"answer": part_id("answer", game.id, event.answer)}
        case GaveUp() | Joined():
            return {"player": event.player}
        case Voted() if moment.ballot:
            dispute = dispute_state(game, moment.ballot, language)
            return {"player": event.player, "accept": event.accept, "dispute": dispute}
        case Disputed() | Closed() if moment.ballot:
            return {"dispute": dispute_state(game, moment.ballot, language)}
    return {}
