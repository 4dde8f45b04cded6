"""A person's names, in the form in which they are stored and compared."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from enum import IntEnum
from typing import Literal, NamedTuple

import regex

from verifier.names.spelling import Spelling, core, is_latin, spell
from verifier.names.vocabulary import vocabulary
from verifier.people import Profile, bare_title
from verifier.text import MAX_TEXT_LENGTH

MOST_WORDS = 12

Script = Literal["latin", "cyrillic", "other"]
"""Foreign names are filed by script, so that a table pays only for the scripts in which it types."""

_CYRILLIC = regex.compile(r"\p{Cyrillic}")
_UNUSED_NAME = re.compile(r"\([^()]*\)")


class Kind(IntEnum):
    """From the surest kind of name to the least sure."""

    QUALIFIED = 0
    """An article's title with its qualifier, which only ever matches whole."""
    TITLE = 1
    """An article's title that needs no qualifier: of all namesakes, Wikipedia means this one."""
    USUAL = 2
    FULL = 3
    ALIAS = 4
    BYNAME = 5
    """A nickname or pseudonym that shares no word with the usual name."""
    BORDERLINE = 6
    """A byname that a note marks as doubtful."""
    FOREIGN = 7
    OTHER_SCRIPT = 8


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

    @property
    def is_side_name(self) -> bool:
        return Kind.ALIAS <= self.kind <= Kind.BORDERLINE


def standing(profile: Profile) -> float:
    """The logarithm of how often a party means this person: about 6 for Einstein, -2 for a forgotten king."""
    languages = math.log(max(profile.fame, 1) / 40)
    views = min(0.5 + 2.5 * languages, 3.5)
    if profile.views > 0:
        # Views were counted by title, so an article that had moved has too few.
        views = max(math.log(profile.views / 1000), views - 1.5)
    measured = round(views + 1.2 * languages, 2)
    return max(measured, profile.renown + 0.5) if profile.renown else measured


def script_of(name: str) -> Script:
    return "latin" if is_latin(name) else "cyrillic" if _CYRILLIC.search(name) else "other"


def entries_of(profile: Profile, script: Script | None = None) -> list[Entry]:
    """All names, or the share of one script. The English names are the Latin script's."""
    kinds: dict[Spelling, Kind] = {}

    def take(names: Iterable[tuple[str, Kind]]) -> None:
        for name, kind in names:
            words = spell(name[:MAX_TEXT_LENGTH])
            if words not in kinds and 0 < len(words) <= MOST_WORDS:
                kinds[words] = kind if kind < Kind.ALIAS or is_latin(name) else Kind.OTHER_SCRIPT

    own = core(spell(profile.person.name))
    foreign, with_english = list(_foreign_names(profile, own, script)), script in (None, "latin")
    if not (foreign or with_english):
        return []
    take(_names(profile, own))
    first = 0 if with_english else len(kinds)
    take(foreign)
    usual = [words for words, kind in kinds.items() if Kind.TITLE <= kind <= Kind.USUAL]
    english = [word for words, kind in kinds.items() if kind < Kind.BORDERLINE for word in words]
    context = " ".join(dict.fromkeys((*english, *spell(profile.person.description), *_callings(profile))))
    bearer = (profile.person.id, standing(profile), _marker(usual, list(kinds)), f" {context} ")
    return [Entry(words, kind, *bearer) for words, kind in list(kinds.items())[first:]]


def _names(profile: Profile, own: Spelling) -> Iterator[tuple[str, Kind]]:
    """The surest first."""
    person = profile.person
    title = person.wikipedia or person.name
    if person.wikipedia:
        yield title, Kind.TITLE if bare_title(title) == title else Kind.QUALIFIED
    yield bare_title(title), Kind.USUAL
    yield bare_title(person.name), Kind.USUAL
    if " " in (before_rank := bare_title(title).partition(",")[0]):
        yield before_rank, Kind.USUAL
    for name in profile.names("usual", "full", "birth"):
        if not _is_part(name, own):
            yield name, Kind.FULL
            yield _UNUSED_NAME.sub("", name), Kind.FULL
    borderline = []
    for name in profile.names("pseudonym", "nickname"):
        if _is_part(name, own) or (" " in name and name in person.description):
            yield name, Kind.FULL
        elif not set(own).isdisjoint(spell(name)):
            yield name, Kind.ALIAS
        elif name.startswith("?"):
            borderline.append((name, Kind.BORDERLINE))
        else:
            yield name, Kind.BYNAME
    # Any Wilson may have "Wilson" listed as an alias, but only the best known has an article under it.
    yield from ((name, Kind.ALIAS) for name in profile.names("alias") if not _is_part(name, own))
    yield from borderline


def _foreign_names(profile: Profile, own: Spelling, script: Script | None) -> Iterator[tuple[str, Kind]]:
    local = (kinds for record in profile.records for kinds in record.local_names.values())
    names = dict.fromkeys(
        (*profile.names("foreign"), *(name for kinds in local for of in kinds.values() for name in of))
    )
    for name in names:
        if script and script_of(name) != script:
            continue
        if name.endswith(")"):
            yield name, Kind.QUALIFIED
        elif _is_part(name, own):
            yield name, Kind.FULL if spell(name) == own[-1:] else Kind.ALIAS
        else:
            yield name, Kind.FOREIGN
            if "(" in name:
                yield _UNUSED_NAME.sub("", name), Kind.FOREIGN


def _is_part(name: str, own: Spelling) -> bool:
    return len(own) > 1 and " " not in name and "".join(spell(name)) in own


def _callings(profile: Profile) -> Iterator[str]:
    """The titles among the person's occupations, offices and ranks."""
    titles = vocabulary().titles
    for record in profile.records:
        for value in record.values("P106", "P39", "P97"):
            yield from titles.intersection(spell(value.text))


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
