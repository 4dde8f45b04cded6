"""How a word sounds, across English spelling and the usual transliterations."""

import re
from functools import cache, lru_cache

from verifier.names.vocabulary import vocabulary

_DOUBLED = re.compile(r"(.)(?=\1)")


@lru_cache(maxsize=2048)
def sounds(word: str) -> tuple[str, str]:
    """The word as it is said, and the skeleton of its consonants, in which kindred sounds are one."""
    spellings, said_as, to_skeleton = _rules()
    said = undoubled(spellings.sub(lambda found: said_as[found.lastindex or 0], word)) or word
    return said, undoubled(said.translate(to_skeleton))


def undoubled(text: str) -> str:
    return _DOUBLED.sub("", text)


@cache
def _rules() -> tuple[re.Pattern[str], tuple[str, ...], dict[int, str | None]]:
    known = vocabulary()
    spellings = re.compile("|".join(f"({pattern})" for pattern in known.sounds))
    kin = {ord(sound): head for head, others in known.kin.items() for sound in others}
    return spellings, ("", *known.sounds.values()), kin | dict.fromkeys(map(ord, "aeiouh"))
