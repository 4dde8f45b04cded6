"""The letter that a letter card shows."""

import regex

from verifier.cards.name_parts import initial
from verifier.cards.reading.words import without_heading
from verifier.errors import InvalidInputError
from verifier.language import message

_LETTER = r"\p{L}\p{M}*"
_CARD = regex.compile(
    rf"""\W*(?:(?:(?:the\ )?(?:letter|initial)|буква|(?:name\ )?(?:starts|begins|starting|beginning)\ with)\W+)*
    (?P<letter>{_LETTER})(?:[\s,/-]*(?P<small>{_LETTER}))?\W*""",
    regex.IGNORECASE | regex.VERBOSE,
)


def read_letter(text: str) -> str:
    """The capital without its accent. Cards often show both cases: "Rr"."""
    match = _CARD.fullmatch(without_heading(text))
    if match and (not match["small"] or _is_the_same_in_small(match["small"], match["letter"])):
        letter = initial(match["letter"])
        if letter.isalpha():
            return letter
    raise InvalidInputError(message("typed.not_a_letter", text=text))


def _is_the_same_in_small(small: str, capital: str) -> bool:
    return small.islower() and small.upper() == capital
