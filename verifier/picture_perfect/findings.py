"""Findings that are yes, no or unsure, the ways to combine them, and the verdict that they add up to."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from verifier.language import Wording, message, say
from verifier.model import Frozen
from verifier.verdicts import Evidence, Stance, Verdict

_STANCES: dict[Verdict, Stance] = {"yes": "for", "no": "against", "unsure": "borderline"}
_OPENINGS: dict[Verdict, str] = {"yes": "picture.met", "no": "picture.not_met", "unsure": "picture.table_decides"}
_WORST_FIRST: tuple[Verdict, ...] = ("no", "unsure", "yes")


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    why: Wording
    """A clause with no full stop."""


class FaceDistance(Frozen):
    """A line from a visible face to the star's, to draw on the photo."""

    guest: str
    start: list[float]
    """The x and y of this guest's face."""
    end: list[float]
    """The x and y of the star's face."""
    pixels: float


class PreferenceVerdict(Frozen):
    verdict: Verdict
    message: str
    """One sentence to read aloud."""
    evidence: tuple[Evidence, ...]
    distances: tuple[FaceDistance, ...]
    """Shortest first. Empty for "speak with"."""


def all_of(findings: Iterable[Finding]) -> Finding:
    """The first of the worst findings, which decides when all must hold."""
    return min(findings, key=lambda finding: _WORST_FIRST.index(finding.verdict))


def any_of(findings: Iterable[Finding]) -> Finding:
    """The first of the best findings, which decides when one is enough."""
    return max(findings, key=lambda finding: _WORST_FIRST.index(finding.verdict))


def shared_verdict(findings: Iterable[Finding]) -> Verdict:
    """The verdict that all findings have, or else `unsure`."""
    verdicts = {finding.verdict for finding in findings}
    return verdicts.pop() if len(verdicts) == 1 else "unsure"


def conclude(
    decisive: Finding, grounds: Iterable[Finding], today: date, language: str, distances: Iterable[FaceDistance] = ()
) -> PreferenceVerdict:
    return PreferenceVerdict(
        verdict=decisive.verdict,
        message=say(message(_OPENINGS[decisive.verdict], why=decisive.why), language),
        evidence=tuple(
            Evidence(
                source="table", text=say(ground.why, language), url=None, as_of=today, stance=_STANCES[ground.verdict]
            )
            for ground in dict.fromkeys(grounds)
        ),
        distances=tuple(distances),
    )
