"""Players' names: shown as they were entered, and recognised however they are typed later."""

import unicodedata
from collections.abc import Sequence
from typing import Literal

from verifier.errors import InvalidInputError
from verifier.language import all_of, message
from verifier.text import checked_text, tidy

MAX_PLAYERS = 20

Role = Literal["player", "voter"]
_ROLES = {"player": message("game.players"), "voter": message("game.voters")}


def seated(names: Sequence[str], what: Role = "player") -> tuple[str, ...]:
    if len(names) > MAX_PLAYERS:
        raise InvalidInputError(message("game.too_many", given=len(names), role=_ROLES[what], limit=MAX_PLAYERS))
    by_key: dict[str, str] = {}
    for name in names:
        # Tidying drops emoji, but a player may well be called 🦊.
        lettered = "".join("x" if unicodedata.category(char) == "So" else char for char in name)
        checked_text(lettered, f"A {what}'s name")
        if _key(name) in by_key:
            raise InvalidInputError(message("game.same_name", role=_ROLES[what], name=by_key[_key(name)]))
        by_key[_key(name)] = " ".join(name.split())
    return tuple(by_key.values())


def is_same_player(one: str, other: str | None) -> bool:
    return other is not None and (one == other or _key(one) == _key(other))


def named(typed: str, names: Sequence[str], what: Role = "player") -> str:
    found = typed if typed in names else next((name for name in names if is_same_player(name, typed)), None)
    if found is None:
        code = "game.no_such_player" if what == "player" else "game.no_such_voter"
        raise InvalidInputError(message(code, typed=typed, names=all_of(names)))
    return found


def _key(name: str) -> str:
    return tidy(name).casefold() or name.strip()
