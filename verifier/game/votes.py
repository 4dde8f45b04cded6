"""Counting the votes of a dispute."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from verifier.game.events import Disputed

Status = Literal["open", "accepted", "rejected"]


@dataclass(frozen=True, slots=True)
class Ballot:
    number: int
    """The place of `opening` in the log."""
    opening: Disputed
    stood: bool
    """The answer counted when the dispute was opened."""
    binding: bool
    """The vote can still change the game."""
    votes: Mapping[str, bool] = field(default_factory=dict)
    status: Status = "open"

    @property
    def needed(self) -> int:
        return len(self.opening.voters) // 2 + 1

    def with_vote(self, voter: str, accept: bool) -> "Ballot":
        votes = {**self.votes, voter: accept}
        ayes = sum(votes.values())
        half_against = 2 * (len(votes) - ayes) >= len(self.opening.voters)
        status: Status = "accepted" if ayes >= self.needed else "rejected" if half_against else "open"
        return replace(self, votes=votes, status=status)

    def closed(self) -> "Ballot":
        unopposed = self.stood or self.opening.answer.check.verdict == "yes"
        stands = 2 * sum(self.votes.values()) > len(self.votes) if self.votes else unopposed
        return replace(self, status="accepted" if stands else "rejected")
