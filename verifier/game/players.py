"""Players' names: shown as they were entered, and recognised however they are typed later."""

import unicodedata
from collections.abc import Sequence

from verifier.errors import InvalidInputError
from verifier.text import checked_text, listed, tidy

MAX_PLAYERS = 20


def seated(names: Sequence[str], what: str = "player") -> tuple[str, ...]:
    if len(names) > MAX_PLAYERS:
        raise InvalidInputError(f"There are {len(names)} {what}s; the limit is {MAX_PLAYERS}.")
    by_key: dict[str, str] = {}
    for name in names:
        # Tidying drops emoji, but a player may well be called 🦊.
        lettered = "".join("x" if unicodedata.category(char) == "So" else char for char in name)
        checked_text(lettered, f"A {what}'s name")
        if _key(name) in by_key:
            raise InvalidInputError(f"Two {what}s are called {by_key[_key(name)]}. Give each a name of their own.")
        by_key[_key(name)] = " ".join(name.split())
    return tuple(by_key.values())


def is_same_player(one: str, other: str | None) -> bool:
    return other is not None and (one == other or _key(one) == _key(other))


def named(typed: str, names: Sequence[str], what: str = "player") -> str:
    found = typed if typed in names else next((name for name in names if is_same_player(name, typed)), None)
    if found is None:
        raise InvalidInputError(f"No {what} is called “{typed}”. The {what}s are: {listed(names) or 'none'}.")
    return found


def _key(name: str) -> str:
    return tidy(name).casefold() or name.strip()
