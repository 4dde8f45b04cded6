"""A person's names from every record, taken apart into words."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial

from verifier.cards.clues import Case, is_real
from verifier.cards.name_parts import NamePart, parts_of, script_of
from verifier.cards.proof import named, unmarked
from verifier.language import Message
from verifier.names.words import words
from verifier.people.record import NameKind, Record

BORDERLINE = "?"
SUREST_FIRST: tuple[NameKind, ...] = (
    "usual", "pseudonym", "birth", "full", "family", "dynasty", "nickname", "alias", "given", "foreign",
)  # fmt: skip

_REGNAL_NUMBER = re.compile(r" [IVX]+ ")


@dataclass
class KnownName:
    record: Record
    kind: NameKind
    text: str
    take_apart: Callable[[], Sequence[NamePart]]

    @cached_property
    def parts(self) -> Sequence[NamePart]:
        return self.take_apart()

    def may_have(self, letter: str) -> bool:
        """A quick look that spares most names the taking apart."""
        return not self.text.isascii() or _a_word_with(letter).search(self.text) is not None

    def with_parts(self, parts: Iterable[NamePart]) -> "KnownName":
        return KnownName(self.record, self.kind, self.text, list(parts).copy)

    @property
    def said(self) -> Message:
        return named(self.kind, self.text)

    @property
    def plain(self) -> str:
        return unmarked(self.text)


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
    for kind in SUREST_FIRST[:-1] if english else SUREST_FIRST:
        for record, names in lists:
            for text in names.get(kind, ()):
                if script_of(text.lstrip("?\"'«(0123456789 ")) == script:
                    take_apart = partial(_parts, text, kind, record, case, english=english)
                    yield KnownName(record, kind, text.removeprefix(BORDERLINE), take_apart)


def _read_as(kind: NameKind, text: str, title: str, *, english: bool, real: bool) -> NameKind:
    if english:
        # A source may head its entry with the full name; the person goes by the article's title.
        return "full" if kind == "usual" and text.count(" ") > title.count(" ") else kind
    if kind in ("usual", "foreign") and _REGNAL_NUMBER.search(text):
        return "usual"  # What follows the number is an epithet or a dynasty, and no middle name.
    return "foreign" if real and kind in ("usual", "alias") else kind


def _parts(text: str, kind: NameKind, record: Record, case: Case, *, english: bool) -> list[NamePart]:
    read_as = _read_as(kind, text, case.profile.person.name, english=english, real=is_real(record))
    countries = (code for _, _, value in case.values("P19", "P27") for code in value.countries)
    two_surnames = text.count(" ") > 1 and not words().two_surnames.isdisjoint(countries)
    parts = parts_of(text, read_as, marked=not is_real(record), two_surnames=two_surnames)
    if text.startswith(BORDERLINE):
        return [NamePart(part.word, "doubtful") if part.role == "counts" else part for part in parts]
    return parts


@lru_cache(maxsize=64)
def _a_word_with(letter: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z]){re.escape(letter)}", re.IGNORECASE)
