"""What the table says about its guests: where they stand, and where they are in the photo. None means "not given"."""

from typing import Literal, Self

from pydantic import model_validator

from verifier.errors import InvalidInputError
from verifier.language import message
from verifier.model import Frozen

Kind = Literal["person", "duo", "dog", "plant"]
Sex = Literal["man", "woman"]
EnvelopeSex = Literal["man", "woman", "both", "neither"]
Direction = Literal["front", "back", "left", "right"]
Space = tuple[int, int]
"""Row and column as the photographer sees them, from 0 at the front left."""

FACES: dict[Kind, int] = {"person": 1, "dog": 1, "duo": 2}
"""The plant has no entry, since any number of its parts may be marked."""


class Mark(Frozen):
    """A face in the photo, or a part of the plant."""

    x: float | None = None
    y: float | None = None
    visible: bool | None = None

    @property
    def point(self) -> tuple[float, float] | None:
        return None if self.x is None or self.y is None else (self.x, self.y)


class Guest(Frozen):
    id: str
    kind: Kind = "person"
    sex: EnvelopeSex | None = None
    facing: Direction | None = None
    at: Space | None = None
    photo: tuple[Mark, ...] | None = None

    @model_validator(mode="after")
    def _refuse_the_impossible(self) -> Self:
        marks = self.photo or ()
        if self.kind == "person" and self.sex == "both":
            raise InvalidInputError(message("picture.only_the_duo", guest=self.id))
        if self.kind in FACES and len(marks) > FACES[self.kind]:
            raise InvalidInputError(
                message(
                    "picture.too_many_faces", guest=self.id, given=len(marks), kind=self.kind, most=FACES[self.kind]
                )
            )
        if any((mark.x is None) != (mark.y is None) for mark in marks):
            raise InvalidInputError(message("picture.half_a_point", guest=self.id))
        return self


class Scene(Frozen):
    guests: tuple[Guest, ...]
    floor: tuple[int, int] | None = None
    """How many rows and columns there are. Without it, only the front and left edges are known."""

    def guest(self, wanted: str, role: Literal["guest", "star"] = "guest") -> Guest:
        for guest in self.guests:
            if guest.id == wanted:
                return guest
        raise InvalidInputError(
            message("picture.unknown_star" if role == "star" else "picture.unknown_guest", guest=wanted)
        )

    def others(self, *left_out: Guest) -> list[Guest]:
        """In the order of their ids, so that the order of a request never shows in its reply."""
        ids = {guest.id for guest in left_out}
        return sorted((guest for guest in self.guests if guest.id not in ids), key=lambda guest: guest.id)

    def occupant(self, space: Space) -> Guest | None:
        return next((guest for guest in self.guests if guest.at == space), None)

    def has_space(self, space: Space) -> bool:
        return min(space) >= 0 and (self.floor is None or (space[0] < self.floor[0] and space[1] < self.floor[1]))

    @model_validator(mode="after")
    def _refuse_the_impossible(self) -> Self:
        for guest in self.guests:
            if self.guest(guest.id) is not guest:
                raise InvalidInputError(message("picture.same_id", guest=guest.id))
            if guest.at is None:
                continue
            if not self.has_space(guest.at):
                raise InvalidInputError(message("picture.off_the_floor", guest=guest.id, at=str(list(guest.at))))
            if (first := self.occupant(guest.at)) and first is not guest:
                raise InvalidInputError(
                    message("picture.same_space", first=first.id, guest=guest.id, at=str(list(guest.at)))
                )
        return self
