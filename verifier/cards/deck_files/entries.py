"""What both formats yield: cards as they were written, and what is wrong with them."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NoReturn

from verifier.errors import InvalidInputError
from verifier.knowledge.files import data_file
from verifier.text import fold, listed, tidy
from verifier.user_files.headings import Headings
from verifier.verdicts import DECKS, Deck

MOST_FAULTS = 20
THE_DECKS = listed(DECKS, "or")
_LONGEST_QUOTE = 60


@dataclass(frozen=True)
class Entry:
    where: str
    """Such as "row 4"."""
    deck: Deck
    fields: dict[str, Any]


class Faults:
    def __init__(self, path: Path) -> None:
        self._heading = f"The deck file {path} cannot be used"
        self._found: list[str] = []

    def add(self, where: str, cause: str) -> None:
        """Gives up once there are more than anyone would read."""
        if len(self._found) == MOST_FAULTS:
            self._found.append(f"and more, from {where} on.")
            self.raise_any()
        self._found.append(tidy(f"{where}: {cause.rstrip('.')}."))

    def raise_any(self) -> None:
        if self._found:
            raise InvalidInputError("\n  ".join([f"{self._heading}:", *self._found]))

    def refuse(self, cause: str) -> NoReturn:
        raise InvalidInputError(f"{self._heading}: {tidy(cause)}.")


@cache
def headings() -> Headings:
    return Headings(data_file("verifier.cards.deck_files", "headings"))


def deck_named(text: str) -> Deck | None:
    role = headings().role(fold(text).removesuffix(" deck").removesuffix(" cards"))
    return next((deck for deck in DECKS if deck == role), None)


def quoted(text: str) -> str:
    return f"“{text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + '…'}”"
