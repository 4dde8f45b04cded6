"""The clock of one card. It only rings: the `time_up` move ends the card."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Clock:
    left: float
    """Seconds, counted from `since`."""
    since: float | None = None
    """None while it stands still."""

    @property
    def deadline(self) -> float | None:
        return None if self.since is None else round(self.since + self.left, 3)

    def stopped(self, at: float) -> "Clock":
        if self.since is None:
            return self
        # Another host's time may lag behind the one that started the clock.
        return Clock(round(max(0.0, self.left - max(0.0, at - self.since)), 3))

    def running(self, at: float) -> "Clock":
        return Clock(self.left, at) if self.since is None else self
