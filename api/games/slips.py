"""Fields that look like a mistake. Ignoring one would silently change a verdict or a game."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches
from functools import lru_cache

from verifier.errors import InvalidInputError
from verifier.language import message
from verifier.verdicts import DECKS


def refuse_in_body(field: str, known: Collection[str]) -> None:
    """`field` is none of the `known` ones."""
    if field == "dry_run":
        raise InvalidInputError(message("request.no_dry_run"))
    if meant := _closest(field, tuple(known)):
        raise InvalidInputError(message("request.misspelt", field=ascii(field), meant=meant))
    if "cards" in known and (deck := _closest(field, DECKS)):
        raise InvalidInputError(message("request.inside_cards", field=deck))


def refuse_in_query(fields: Iterable[str], known: Collection[str], of_a_body: Collection[str]) -> None:
    for field in fields:
        if field in known:
            continue
        # As in cards[letter] and cards.letter.
        stem = field.replace("[", ".").partition(".")[0]
        meant = _closest(stem, (*known, *of_a_body))
        if meant in known:
            raise InvalidInputError(message("request.misspelt", field=ascii(field), meant=meant or ""))
        if meant:
            raise InvalidInputError(message("request.in_the_body", field=meant))


@lru_cache(maxsize=256)
def _closest(field: str, known: tuple[str, ...]) -> str | None:
    typed = field.lower()
    close = get_close_matches(typed, known, n=1, cutoff=0.8)
    return close[0] if close else next((name for name in known if _is_swapped(typed, name)), None)


def _is_swapped(typed: str, name: str) -> bool:
    """Two letters in the wrong order leave a short name too unlike itself for the ratio."""
    return any(typed == name[:at] + name[at + 1] + name[at] + name[at + 2 :] for at in range(len(name) - 1))
