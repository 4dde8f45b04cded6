"""The names in an opening sentence, by kind."""

import re
from collections.abc import Iterator
from functools import cache
from typing import cast

import regex

from verifier.people import bare_title
from verifier.people.record import NameKind
from verifier.sources.wikipedia.leads.sentence import Opening, is_name
from verifier.sources.wikipedia.leads.words import any_of, tables, words
from verifier.text import fold

_QUOTED = re.compile(r' "([^"]+)"(?= )')
_NUMERAL = re.compile(r"[IVX]+")
_NATIVE = regex.compile(
    r"(?:^|[:;,] ?)((?:[^\P{L}\p{Latin}\p{Lm}]|\p{M})(?:[^\P{L}\p{Latin}]|[\p{M} ·・-])+)(?=[,;\[]|$)"
)
_STRESS = regex.compile(r"(?<=\p{Cyrillic})\u0301")


def read_names(title: str, opening: Opening) -> dict[NameKind, tuple[str, ...]]:
    usual = bare_title(title)
    found: dict[NameKind, list[str]] = {}
    for kind, name in _names(usual, opening):
        if name and name not in found.get(kind, ()) and (kind in ("pseudonym", "nickname") or name != usual):
            found.setdefault(kind, []).append(name)
    return {kind: tuple(names) for kind, names in found.items()}


def _names(usual: str, opening: Opening) -> Iterator[tuple[NameKind, str]]:
    first = re.split(rf",| or |{_cues()}", opening.subject)[0]
    first = re.sub(r"(?: [a-z]+)+ ?$", "", first)
    own = _cleaned(_QUOTED.sub("", first), usual)
    is_fuller = (
        " " in own and not re.search(r" of | the ", own) and not set(fold(own).split()) <= set(fold(usual).split())
    )
    yield "full" if is_fuller else "alias", own
    for nickname in _QUOTED.findall(first):
        yield "nickname", _cleaned(nickname, usual)
    for text in (opening.subject, *opening.brackets):
        for cue, name in _cued(text, usual):
            if cue == "professional":
                # A mononym or a short form of one's own name is no pseudonym.
                cue = "pseudonym" if own and set(fold(name).split()).isdisjoint(fold(own).split()) else "alias"
            elif cue == "maiden":
                cue, name = "birth", name if " " in name else f"{(own or usual).split()[0]} {name}"
            yield cast(NameKind, cue), name
    for bracket in opening.brackets:
        yield from (("foreign", _STRESS.sub("", name).strip(" -")) for name in _NATIVE.findall(bracket))


@cache
def _cue_kinds() -> dict[str, str]:
    return {cue: kind for kind in tables()["name_cues"] for cue in words(kind, "name_cues")}


@cache
def _cues() -> str:
    return any_of(_cue_kinds())


def _cued(text: str, usual: str) -> Iterator[tuple[str, str]]:
    pieces = re.split(f"({_cues()})", text)
    for cue, following in zip(pieces[1::2], pieces[2::2], strict=True):
        listed = re.split(r"[,;(\[]| (?:in|on|by|from|to|for|among|during) |\d", following.removeprefix(" of "))[0]
        for name in re.split(r" or | and ", listed):
            name = _cleaned(re.sub(r"(?: [a-z]+)+ ?$", "", _QUOTED.sub("", f" {name.strip(' :')}")), usual)
            if name and name.split()[-1] not in words("months"):
                yield "maiden" if cue in ("né", "née") else _cue_kinds()[cue], name


def _cleaned(text: str, usual: str) -> str:
    """Without quotes, titles and post-nominal letters; empty if it is not a name."""
    parts = text.replace('"', "").split()
    while parts and parts[-1].replace(".", "") in words("postnominals"):
        parts.pop()
    if any(len(part) > 3 and part.isupper() and not _NUMERAL.fullmatch(part) for part in parts):
        parts = [_uncapitalised(part, usual) for part in parts]
    while len(parts) > 2 and parts[0] in words("honorifics") and parts[1] not in words("particles"):
        if parts[0] == usual.partition(" ")[0]:
            break  # Prince Rogers Nelson
        parts.pop(0)
    name = " ".join(parts)
    return name if is_name(name) else ""


def _uncapitalised(word: str, usual: str) -> str:
    """Some copies of articles write bold names in capitals."""
    as_in_title = next((part for part in usual.split() if part.upper() == word), None)
    if as_in_title or not word.isupper() or _NUMERAL.fullmatch(word):
        return as_in_title or word
    return word.lower() if word.lower() in words("particles") else word.title()
