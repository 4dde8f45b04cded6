"""A person's names, in the form in which they are stored and compared."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from verifier.names.spelling import Spelling, core, is_latin, spell
from verifier.names.vocabulary import vocabulary
from verifier.people import Profile, bare_title
from verifier.text import MAX_TEXT_LENGTH

MOST_WORDS = 12

_UNUSED_NAME = re.compile(r"\([^()]*\)")


class Kind(IntEnum):
    """From the surest kind of name to the least sure."""

    TITLE = 0
    """The English article's title, qualifier and all."""
    USUAL = 1
    FULL = 2
    ALIAS = 3
    FOREIGN = 4
    OTHER_SCRIPT = 5


class Entry(NamedTuple):
    """One name, with what the resolver needs of its bearer."""

    words: Spelling
    kind: int
    person: str
    standing: float
    marker: str
    """The bearer's regnal number or generation, if most of their names that have one agree."""
    context: str
    """The words of the bearer's English names and description, with a space on either side of each."""


def standing(profile: Profile) -> float:
    """The logarithm of how often a party means this person: about 6 for Einstein, -2 for a forgotten king."""
    languages = math.log(max(profile.fame, 1) / 40)
    views = math.log(profile.views / 1000) if profile.views > 0 else min(0.5 + 2.5 * languages, 3.5)
    return round(views + 1.2 * languages, 2)


def entries_of(profile: Profile) -> list[Entry]:
    kinds: dict[Spelling, Kind] = {}
    for name, kind in _names(profile):
        words = spell(name[:MAX_TEXT_LENGTH])
        if 0 < len(words) <= MOST_WORDS:
            kinds.setdefault(words, kind if is_latin(name) or kind < Kind.ALIAS else Kind.OTHER_SCRIPT)
    usual = [words for words, kind in kinds.items() if kind <= Kind.USUAL]
    english = [word for words, kind in kinds.items() if kind < Kind.FOREIGN for word in words]
    context = " ".join(dict.fromkeys((*english, *spell(profile.person.description), *_callings(profile))))
    bearer = (profile.person.id, standing(profile), _marker(usual, list(kinds)), f" {context} ")
    return [
        Entry(words, kind, *bearer)
        for words, kind in kinds.items()
        if kind <= Kind.USUAL or not any(_is_mere_part(words, name) for name in usual)
    ]


def _names(profile: Profile) -> Iterator[tuple[str, Kind]]:
    person = profile.person
    if person.wikipedia:
        yield person.wikipedia, Kind.TITLE
        yield bare_title(person.wikipedia), Kind.USUAL
    for name in (person.name, *profile.names("usual")):
        yield bare_title(name), Kind.USUAL
    for name in profile.names("full", "birth"):
        yield name, Kind.FULL
        yield _UNUSED_NAME.sub("", name), Kind.FULL
    for name in profile.names("pseudonym", "nickname", "alias"):
        yield name, Kind.ALIAS
    for name in profile.names("foreign"):
        yield name, Kind.FOREIGN


def _callings(profile: Profile) -> Iterator[str]:
    """The titles among the person's occupations, offices and ranks."""
    titles = vocabulary().titles
    for record in profile.records:
        for value in record.values("P106", "P39", "P97"):
            yield from titles.intersection(spell(value.text))


def _is_mere_part(words: Spelling, usual: Spelling) -> bool:
    """A source that lists "Wilson" as a name of Woodrow Wilson gives him no better claim than other Wilsons."""
    return len(words) == 1 and words[0] in usual and len(core(usual)) > 1


def _marker(usual: list[Spelling], names: list[Spelling]) -> str:
    markers = vocabulary().markers
    for words in usual:
        if own := [word for word in words[1:] if word in markers and (len(word) > 1 or _is_number(word, words))]:
            return own[0]
    votes = Counter(word for words in names for word in words[1:] if word in markers and _is_number(word, words))
    marker, count = votes.most_common(1)[0] if votes else ("", 0)
    return marker if count >= 2 or len(names) < 10 else ""


def _is_number(word: str, words: Spelling) -> bool:
    """The V of "John V. Lindsay" is an initial, unlike that of "Henry V" and "Henry V of England"."""
    after = words[words.index(word) + 1 :]
    return len(word) > 1 or not after or after[0] in vocabulary().minor
