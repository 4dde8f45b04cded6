"""Ids of at most 22 characters. That of an answer, a dispute or a ruling is its game's id and its place in the log."""

import re
import secrets
from typing import Literal

from verifier.errors import NotFoundError
from verifier.language import message

Kind = Literal["answer", "dispute", "ruling"]

_UNKNOWN = {
    "game": "game.no_such_game",
    "answer": "game.no_such_answer",
    "dispute": "game.no_such_dispute",
    "ruling": "house.no_such_ruling",
}
_GAME = re.compile(r"[0-9a-f]{16}")
_PART = re.compile(rf"({_GAME.pattern})-([adr])([1-9][0-9]{{0,3}})")


def new_id() -> str:
    """For a game or a house."""
    return secrets.token_hex(8)


def is_id(text: str) -> bool:
    return _GAME.fullmatch(text) is not None


def part_id(kind: Kind, game_id: str, number: int) -> str:
    return f"{game_id}-{kind[0]}{number}"


def split_id(kind: Kind, text: str) -> tuple[str, int]:
    match = _PART.fullmatch(text)
    if not match or match[2] != kind[0]:
        raise unknown(kind)
    return match[1], int(match[3])


def unknown(kind: Kind | Literal["game"]) -> NotFoundError:
    return NotFoundError(message(_UNKNOWN[kind]))
