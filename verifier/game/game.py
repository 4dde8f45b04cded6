"""A game as its log leaves it."""

from dataclasses import dataclass, field

from verifier.game.events import Answer, Started
from verifier.game.table import Table
from verifier.game.votes import Ballot


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    """One entry of the undo stack."""

    table: Table
    before: "Step | None" = field(repr=False)


@dataclass(frozen=True, slots=True)
class Game:
    id: str
    start: Started
    table: Table
    version: int = 1
    """How many events the log holds."""
    quest: int = 1
    paused: bool = False
    history: Step | None = field(default=None, compare=False)
    last_answer: Answer | None = None
    quest_after_answer: int = 0
    ballot: Ballot | None = None
    """The latest dispute, open or decided."""

    @property
    def open_ballot(self) -> Ballot | None:
        return self.ballot if self.ballot and self.ballot.status == "open" else None

    def stands(self, answer: Answer) -> bool:
        return self.table.used.by_answer(answer.number) is not None
