"""What players may see of a game. A view depends on the log alone, and never shows the order of a deck."""

from itertools import islice

from verifier.game import narration, objections, turns
from verifier.game.answer_views import AnswerState, DisputeState, LastAnswer, answer_state, dispute_state, last_answer
from verifier.game.card_words import worded_cards
from verifier.game.events import GameCard, Options
from verifier.game.game import Game
from verifier.game.table import Phase
from verifier.language import ENGLISH, message, say
from verifier.model import Frozen
from verifier.verdicts import Deck

EARLIER_ANSWERS = 3


class PlayerState(Frozen):
    name: str
    cards: dict[Deck, int]
    score: int
    playing: bool
    """False for those who sit a tie-break out."""


class UsedPerson(Frozen):
    id: str
    name: str


class ClockState(Frozen):
    deadline: float | None
    """When it rings, in seconds since 1970; null while it stands still. Compare it with the X-Server-Time header."""
    seconds_left: float | None
    """Null while it runs."""
    paused: bool
    """It stands still, after a `pause` move or for a dispute."""


class GameState(Frozen):
    id: str
    version: int
    quest: int
    phase: Phase
    options: Options
    house: str | None
    """The id of the house that it is played in."""
    language: str
    """The game's own, which its replies have unless a request names another."""
    message: str
    """What has just happened and what the game waits for, to read aloud."""
    news: tuple[str, ...]
    """What the last change brought: cards taken, a vote's result, an undo or a new player."""
    leader: str | None
    open: dict[Deck, GameCard]
    """In the order in which they were turned."""
    left: dict[Deck, int]
    discarded: int
    players: tuple[PlayerState, ...]
    used: tuple[UsedPerson, ...]
    last_turn: bool
    tiebreak: bool
    dispute: DisputeState | None
    """The open one."""
    last_dispute: DisputeState | None
    """The latest one, once it is decided."""
    winner: str | None
    """Null until the game is over, and when `finish` ends it in a tie."""
    winners: tuple[str, ...]
    clock: ClockState | None
    """Null unless a timed card is waiting for an answer."""
    gave_up: tuple[str, ...]
    last_answer: LastAnswer | None
    earlier_answers: tuple[AnswerState, ...]
    """The latest three others, newest first. The log has them all."""
    rematch: str | None
    """The id of the game that followed this one. The same token opens it."""
    undoes: str | None
    """What `undo` would take back, as a sentence."""
    can_open: tuple[Deck, ...]
    can_correct: tuple[Deck, ...]
    can_answer: bool
    can_undo: bool
    can_finish: bool


def state_json(game: Game, language: str = ENGLISH) -> bytes:
    """The `GameState`. Its list of used people is spliced in ready-made, so that a long game costs no more."""
    outline = _without_used(game, language).model_dump_json().encode()
    return outline.replace(b'"used":[]', b'"used":' + game.table.used.as_json(language), 1)


def _without_used(game: Game, language: str) -> GameState:
    table = game.table
    dispute = dispute_state(game, game.ballot, language) if game.ballot else None
    return GameState(
        id=game.id,
        version=game.version,
        quest=game.quest,
        phase=table.phase,
        options=game.start.options,
        house=game.start.house,
        language=game.start.language,
        message=narration.latest(game, language),
        news=tuple(say(sentence, language) for sentence in game.news),
        leader=table.leader,
        open=worded_cards(table.open, language),
        left=dict(table.left),
        discarded=table.discarded,
        players=tuple(
            PlayerState(name=name, cards=dict(hand), score=turns.score(hand), playing=name in table.playing)
            for name, hand in table.hands.items()
        ),
        used=(),
        last_turn=table.deck_ran_out and not table.tiebreak,
        tiebreak=table.tiebreak,
        dispute=dispute if game.open_ballot else None,
        last_dispute=None if game.open_ballot else dispute,
        winner=table.winners[0] if len(table.winners) == 1 else None,
        winners=table.winners,
        clock=_clock(game),
        gave_up=tuple(name for name in table.playing if name in table.gave_up),
        last_answer=last_answer(game, game.last_answer, language) if game.last_answer else None,
        earlier_answers=_earlier_answers(game, language),
        rematch=game.rematch,
        undoes=say(message("game.undoes", what=game.history.what), language) if game.history else None,
        can_open=tuple(deck for deck in table.left if not objections.to_opening(game, deck)),
        can_correct=tuple(deck for deck in table.open if not objections.to_correcting(game, deck)),
        can_answer=not objections.to_answering(game),
        can_undo=not objections.to_undoing(game),
        can_finish=not objections.to_taking_turns(game),
    )


def _clock(game: Game) -> ClockState | None:
    clock = game.table.clock
    if clock is None:
        return None
    paused = clock.since is None
    return ClockState(deadline=clock.deadline, seconds_left=clock.left if paused else None, paused=paused)


def _earlier_answers(game: Game, language: str) -> tuple[AnswerState, ...]:
    last = game.last_answer.number if game.last_answer else None
    others = (
        heard for heard in reversed(game.heard.values()) if heard.answer.number != last and heard.mark != "replaced"
    )
    return tuple(answer_state(game, heard, language) for heard in islice(others, EARLIER_ANSWERS))
