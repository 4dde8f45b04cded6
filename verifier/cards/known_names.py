"""A person's names from every record, taken apart into words."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

import regex

from verifier.cards.clues import Case, is_real
from verifier.cards.name_parts import NamePart, parts_of, script_of
from verifier.cards.proof import named
from verifier.language import Message
from verifier.names.words import words
from verifier.people.record import NameKind, Record

BORDERLINE = "?"
SUREST_FIRST: tuple[NameKind, ...] = (
    "usual", "pseudonym", "birth", "full", "family", "dynasty", "nickname", "alias", "given", "foreign",
)  # fmt: skip

_REGNAL_NUMBER = regex.compile(r" [IVX]+ ")


@dataclass(frozen=True, slots=True)
class KnownName:
    record: Record
    kind: NameKind
    text: str
    parts: tuple[NamePart, ...]

    @property
    def said(self) -> Message:
        return named(self.kind, self.text)

    @property
    def plain(self) -> str:
        return self.text.replace("(", "").replace(")", "")


def english_names(case: Case) -> list[KnownName]:
    return list(_names(case, [(record, record.names) for record in case.records], "LATIN", english=True))


def names_in(case: Case, language: str, script: str) -> list[KnownName]:
    return list(_names(case, [(record, record.local_names.get(language, {})) for record in case.records], script))


def names_of_no_known_language(case: Case, script: str) -> list[KnownName]:
    """Those of version 1 packs and caches, a note's `native`, and English-labelled names in another script."""
    return list(_names(case, [(record, record.names) for record in case.records], script))


def languages_of(case: Case) -> list[str]:
    return sorted({language for record in case.records for language in record.local_names})


def _names(
    case: Case, lists: list[tuple[Record, Mapping[NameKind, tuple[str, ...]]]], script: str, *, english: bool = False
) -> Iterator[KnownName]:
    two_surnames = any(
        code in words().two_surnames for _, _, value in case.values("P19", "P27") for code in value.countries
    )
    title = case.profile.person.name
    for kind in SUREST_FIRST[:-1] if english else SUREST_FIRST:
        for record, names in lists:
            for text in names.get(kind, ()):
                if script_of(text.lstrip("?\"'«(0123456789 ")) == script:
                    read_as = _read_as(kind, text, title, english=english, real=is_real(record))
                    parts = _parts(text, read_as, not is_real(record), two_surnames)
                    yield KnownName(record, kind, text.removeprefix(BORDERLINE), parts)


def _read_as(kind: NameKind, text: str, title: str, *, english: bool, real: bool) -> NameKind:
    if english:
        # A source may head its entry with the full name; the person goes by the article's title.
        return "full" if kind == "usual" and text.count(" ") > title.count(" ") else kind
    if kind in ("usual", "foreign") and _REGNAL_NUMBER.search(text):
        return "usual"  # What follows the number is an epithet or a dynasty, and no middle name.
    return "foreign" if real and kind in ("usual", "alias") else kind


@lru_cache(maxsize=512)
def _parts(text: str, kind: NameKind, marked: bool, two_surnames: bool) -> tuple[NamePart, ...]:
    parts = parts_of(text, kind, marked=marked, two_surnames=two_surnames)
    if text.startswith(BORDERLINE):
        return tuple(NamePart(part.word, "doubtful") if part.role == "counts" else part for part in parts)
    return tuple(parts)
