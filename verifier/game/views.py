"""What players may see of a game. A view depends on the log alone, and never shows the order of a deck."""

from verifier.game import objections, turns
from verifier.game.events import Answer, DisputeKind, GameCard, Options
from verifier.game.game import Game
from verifier.game.ids import part_id
from verifier.game.table import Phase
from verifier.game.votes import Ballot, Status
from verifier.model import Frozen
from verifier.verdicts import Check, Deck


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


class LastAnswer(Frozen):
    id: str
    player: str | None
    name: str | None
    """As it was typed."""
    check: Check
    accepted: bool
    """Whether it counts now, after any award, ruling or undo."""
    is_current: bool
    """Whether the open cards and the phase are still as this answer left them."""
    can_award: bool
    can_dispute: bool


class DisputeState(Frozen):
    id: str
    status: Status
    kind: DisputeKind
    answer: str
    player: str | None
    """Who gave the answer."""
    name: str | None
    voters: tuple[str, ...]
    votes: dict[str, bool]
    """By voter; true means that the answer stands."""
    needed: int
    """How many votes accept the answer."""
    binding: bool
    """Whether the vote can change the game."""


class GameState(Frozen):
    id: str
    version: int
    quest: int
    phase: Phase
    options: Options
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
    can_open: tuple[Deck, ...]
    can_answer: bool
    can_undo: bool
    can_finish: bool


def state_json(game: Game) -> bytes:
    """The `GameState`. Its list of used people is spliced in ready-made, so that a long game costs no more."""
    outline = _without_used(game).model_dump_json().encode()
    return outline.replace(b'"used":[]', b'"used":' + game.table.used.as_json(), 1)


def dispute_state(game_id: str, ballot: Ballot) -> DisputeState:
    answer = ballot.opening.answer
    return DisputeState(
        id=part_id("dispute", game_id, ballot.number),
        status=ballot.status,
        kind=ballot.opening.kind,
        answer=part_id("answer", game_id, answer.number),
        player=answer.player,
        name=answer.check.person.name if answer.check.person else answer.name,
        voters=ballot.opening.voters,
        votes=dict(ballot.votes),
        needed=ballot.needed,
        binding=ballot.binding,
    )


def _without_used(game: Game) -> GameState:
    table = game.table
    dispute = dispute_state(game.id, game.ballot) if game.ballot else None
    return GameState(
        id=game.id,
        version=game.version,
        quest=game.quest,
        phase=table.phase,
        options=game.start.options,
        leader=table.leader,
        open=dict(table.open),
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
        last_answer=_last_answer(game, game.last_answer) if game.last_answer else None,
        can_open=tuple(deck for deck in table.left if not objections.to_opening(game, deck)),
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


def _last_answer(game: Game, answer: Answer) -> LastAnswer:
    return LastAnswer(
        id=part_id("answer", game.id, answer.number),
        player=answer.player,
        name=answer.name,
        check=answer.check,
        accepted=game.stands(answer),
        is_current=game.quest == game.quest_after_answer,
        can_award=not objections.to_accepting(game, answer),
        can_dispute=not objections.to_disputing(game, answer),
    )
