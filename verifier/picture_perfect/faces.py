"""Faces in the photo: whether they show, how far apart they are, and which of two distances is shorter."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from verifier.language import Message, Wording, message
from verifier.picture_perfect.findings import FaceDistance, Finding
from verifier.picture_perfect.scene import FACES, Guest, Mark

TAP_MARGIN = 0.03
"""Distances that differ by less than this share of the shorter one are too close to call."""

_ROUNDING_SHARE = 1e-9
_ROUNDING_ULPS = 8

Comparison = Literal["shorter", "longer", "equal", "too_close", "unknown"]
Part = Literal["face", "first", "second", "plant"]

# As a subject and as a goal, which differ in a language with cases.
_NAMES: dict[Part, tuple[str, str]] = {
    "face": ("picture.face", "picture.to_face"),
    "first": ("picture.first_face", "picture.to_first_face"),
    "second": ("picture.second_face", "picture.to_second_face"),
    "plant": ("picture.leaves", "picture.to_leaves"),
}


@dataclass(frozen=True)
class Face:
    owner: Guest
    part: Part
    marks: tuple[Mark, ...]
    """Those not known to be covered. Only the plant has several, and its nearest visible one counts."""

    @property
    def name(self) -> Message:
        return message(_NAMES[self.part][0], guest=self.owner.id)

    @property
    def as_goal(self) -> Message:
        return message(_NAMES[self.part][1], guest=self.owner.id)

    @property
    def shows(self) -> Finding:
        if not self.marks:
            hidden = "picture.hidden" if self.owner.kind == "plant" else "picture.covered"
            return Finding("no", message(hidden, face=self.name))
        if any(mark.visible for mark in self.marks):
            return Finding("yes", message("picture.visible", face=self.name))
        return Finding("unsure", message("picture.maybe_visible", face=self.name))

    def bound(self, distance: Callable[[Mark], float]) -> float:
        """The most that the nearest visible mark can measure, provided that there is one."""
        certain = [distance(mark) for mark in self.marks if mark.visible]
        return min(certain) if certain else max(map(distance, self.marks))


@dataclass(frozen=True)
class Span:
    """The distance between two faces that show. `least` and `most` differ when something was not given."""

    least: float
    most: float
    rounding: float
    """How far floating point may have moved it. Without this, a tie would not survive scaling the photo."""

    @property
    def said(self) -> Message:
        if self.least == self.most:
            return _pixels(self.least)
        if math.isinf(self.most):
            return message("picture.or_more", least=_pixels(self.least)) if self.least else message("picture.not_given")
        return message("picture.between", least=_pixels(self.least), most=_pixels(self.most))

    def compare(self, other: "Span") -> Comparison:
        rounding = self.rounding + other.rounding
        exact = self.most - self.least <= rounding and other.most - other.least <= rounding
        if exact and abs(self.least - other.least) <= rounding:
            return "equal"
        if _clearly_shorter(self.most, other.least, rounding):
            return "shorter"
        if _clearly_shorter(other.most, self.least, rounding):
            return "longer"
        return "too_close" if exact else "unknown"


def faces_of(guest: Guest) -> list[Face]:
    """A face that has no mark counts as one of which nothing is known."""
    if guest.kind == "plant":
        parts = [Mark()] if guest.photo is None else dict.fromkeys(guest.photo)
        return [Face(guest, "plant", tuple(part for part in parts if part.visible is not False))]
    marks = [*(guest.photo or ()), Mark(), Mark()][: FACES[guest.kind]]
    names: list[Part] = ["first", "second"] if guest.kind == "duo" else ["face"]
    return [
        Face(guest, name, () if mark.visible is False else (mark,)) for name, mark in zip(names, marks, strict=True)
    ]


def span(face: Face, target: Face) -> Span:
    least = min(_between(mark, goal, unknown=0) for mark in face.marks for goal in target.marks)
    most = face.bound(lambda mark: target.bound(lambda goal: _between(mark, goal, unknown=math.inf)))
    largest = max((abs(value) for mark in face.marks + target.marks for value in mark.point or ()), default=0)
    return Span(least, most, least * _ROUNDING_SHARE + math.ulp(largest) * _ROUNDING_ULPS)


def line(face: Face, target: Face) -> FaceDistance | None:
    """The shortest line between marks that are known to be visible."""
    starts, ends = ([mark.point for mark in one.marks if mark.visible and mark.point] for one in (face, target))
    if not (starts and ends):
        return None
    pixels, start, end = min((math.dist(start, end), start, end) for start in starts for end in ends)
    return FaceDistance(guest=face.owner.id, start=list(start), end=list(end), pixels=pixels)


def _between(one: Mark, other: Mark, unknown: float) -> float:
    start, end = one.point, other.point
    return math.dist(start, end) if start and end else unknown


def _clearly_shorter(short: float, long: float, rounding: float) -> bool:
    return long - short > rounding and long - short >= short * TAP_MARGIN - rounding


def _pixels(distance: float) -> Message:
    whole, _, fraction = (f"{distance:.0f}" if distance >= 100 else f"{distance:.3g}").partition(".")
    number: Wording = message("picture.decimal", whole=whole, fraction=fraction) if fraction else whole
    return message("picture.pixels", number=number)
