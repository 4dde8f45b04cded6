"""Which names a person has, and how surely each of them means that person."""

import re
from collections.abc import Iterator
from enum import IntEnum

from verifier.names.languages import Language, Script, language_of, script_of
from verifier.names.spelling import Spelling, core, spell
from verifier.names.vocabulary import is_patronymic, vocabulary
from verifier.people import Profile, bare_title
from verifier.text import fold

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
    """A name in a language that has no file of its own."""
    OTHER_SCRIPT = 8


def english_names(profile: Profile, own: Spelling) -> Iterator[tuple[str, Kind]]:
    """The surest first. `own` is the core of the usual name."""
    person = profile.person
    title = person.wikipedia or person.name
    if person.wikipedia:
        yield title, Kind.TITLE if bare_title(title) == title else Kind.QUALIFIED
    yield bare_title(title), Kind.USUAL
    yield bare_title(person.name), Kind.USUAL
    for name in (bare_title(title), *profile.names("usual")):  # An article's former title counts too.
        before_rank, comma, _ = name.partition(",")
        if comma and " " in before_rank:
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


def names_in(profile: Profile, language: Language) -> list[str]:
    """The usual one first. A name of no stated language counts if it is written in this one's alphabet."""
    stated = [record.local_names.get(language.code, {}) for record in profile.records]
    names = (
        profile.person.local_names.get(language.code, ""),
        *(name for kinds in stated for name in kinds.get("usual", ())),
        *(name for kinds in stated for kind, of in kinds.items() if kind not in ("given", "family") for name in of),
        *(name for name in profile.names("foreign") if not name.isascii() and language.writes(name)),
    )
    return [name for name in dict.fromkeys(names) if language_of(name) is language]


def local_names(profile: Profile, language: Language) -> Iterator[tuple[str, Kind]]:
    """As `english_names`, in a language that has a file."""
    names = names_in(profile, language)
    stated = (record.local_names.get(language.code, {}) for record in profile.records)
    usual = {*names[:1], *(name for kinds in stated for name in kinds.get("usual", ()))}
    own = core(spell(_as_called(names[0]))) if names else ()
    title = profile.person.wikipedia
    # A title with a qualifier, or one for a son, loses it in translation.
    is_primary = title and bare_title(title) == title and vocabulary().generations.keys().isdisjoint(spell(title))
    for name in names:
        called = _as_called(name)
        if name in usual:
            yield called, Kind.TITLE if is_primary else Kind.USUAL
        elif called != name or _is_part(name, own):
            yield called, Kind.FULL if called != name else Kind.ALIAS
        elif name.startswith("?"):
            yield name, Kind.BORDERLINE
        else:
            yield name, Kind.BYNAME if set(own).isdisjoint(spell(name)) else Kind.ALIAS
        yield name, Kind.FULL
        if len(words := name.split()) > 2 and is_patronymic(fold(words[1])):
            yield " ".join(words[:2]), Kind.ALIAS


def foreign_names(profile: Profile, own: Spelling, script: Script | None) -> Iterator[tuple[str, Kind]]:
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


def _as_called(name: str) -> str:
    """Without the names in brackets, or the patronymic."""
    words = _UNUSED_NAME.sub("", name).split()
    if len(words) == 3 and is_patronymic(fold(words[1])):
        del words[1]
    return " ".join(words)


def _is_part(name: str, own: Spelling) -> bool:
    return len(own) > 1 and " " not in name and "".join(spell(name)) in own
