"""What the ending of a folded word says: that it is a woman's surname, a man's, or a patronymic."""

from functools import cache

from verifier.names.vocabulary import vocabulary
from verifier.names.words import words
from verifier.text import fold

_SHORTEST_PATRONYMIC = 5


def is_feminine(surname: str) -> bool:
    return any(surname.endswith(female) for female, _ in vocabulary().surname_endings)


def differ_in_gender(one: str, other: str) -> bool:
    """As Tolstaya and Tolstoy do."""
    return any(
        (one.endswith(female) and other.endswith(male)) or (one.endswith(male) and other.endswith(female))
        for female, male in vocabulary().surname_endings
    )


def is_patronymic(word: str) -> bool:
    return len(word) >= _SHORTEST_PATRONYMIC and word.endswith(_patronymic_endings())


@cache
def _patronymic_endings() -> tuple[str, ...]:
    folded = {fold(ending) for ending in words().patronymic_endings}
    return (*(ending for ending in folded if len(ending) > len("ich")), *vocabulary().short_patronymics)
