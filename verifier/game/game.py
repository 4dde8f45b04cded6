"""A game as its log leaves it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from verifier.game.events import Answer, Started
from verifier.game.table import Table
from verifier.game.votes import Ballot
from verifier.language import Gender, Wording

Mark = Literal["undecided", "wrong", "refused", "rejected", "undone", "replaced"]


@dataclass(frozen=True, slots=True)
class Heard:
    """An answer as the game remembers it. Its proof stays in the log."""

    answer: Answer
    mark: Mark
    """How it stands whenever it does not count."""
    place: int
    """Its rank in the race: its number, or that of the answer that it replaces."""
    quest: int
    """The first quest of its cards."""


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    """One entry of the undo stack."""

    table: Table
    what: Wording
    """The change, as Undo names it."""
    unmarks: Heard | None
    """An answer as it was before the change marked it."""
    before: "Step | None" = field(repr=False)


@dataclass(frozen=True, slots=True, eq=False)
class Moment:
    """What the log says of an event beyond the event itself, so that a page of it needs no replay."""

    leader: str | None
    ballot: Ballot | None
    told: tuple[Wording, ...]
    gender: Gender | None
    """Of the person who is spoken of."""
    before: "Moment | None" = field(repr=False)


@dataclass(frozen=True, slots=True)
class Game:
    id: str
    start: Started
    table: Table
    players: tuple[str, ...]
    """In seat order, with those who joined later."""
    version: int = 1
    """How many events the log holds."""
    quest: int = 1
    paused: bool = False
    history: Step | None = field(default=None, compare=False)
    moment: Moment | None = field(default=None, compare=False)
    news: tuple[Wording, ...] = ()
    """What the last change to the table brought that the table itself does not show."""
    heard: dict[int, Heard] = field(default_factory=dict)
    """Every answer by its number, oldest first."""
    last_answer: Answer | None = None
    quest_after_answer: int = 0
    ballot: Ballot | None = None
    """The latest dispute, open or decided."""
    rematch: str | None = None

    @property
    def open_ballot(self) -> Ballot | None:
        return self.ballot if self.ballot and self.ballot.status == "open" else None

    def stands(self, answer: Answer) -> bool:
        return self.table.used.by_answer(answer.number) is not None

    def entered(self, entry_key: str | None) -> Heard | None:
        if entry_key is None:
            return None
        return next((heard for heard in self.heard.values() if heard.answer.entry_key == entry_key), None)

    def remembering(self, heard: Heard) -> "Game":
        return replace(self, heard={**self.heard, heard.answer.number: heard})

    def after_step(self, table: Table, what: Wording, at: float, unmarks: Heard | None = None) -> "Game":
        """With a change to the table that Undo can take back."""
        step = Step(self.table.with_clock(at, running=False), what, unmarks, self.history)
        return replace(self, table=table, history=step)

    def moments(self) -> Iterator[Moment]:
        """One for each event, newest first."""
        moment = self.moment
        while moment:
            yield moment
            moment = moment.before
