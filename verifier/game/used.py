"""The people who are used up. Every undo step keeps such a list, so versions share pages and are never copied whole."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from pydantic_core import to_json

from verifier.game.events import Answer
from verifier.game.houses.ruling import HouseRuling
from verifier.language import Wording, say
from verifier.people import Person
from verifier.text import fold

_PAGE_SIZE = 32
_STRANGER_ID = "said:"


@dataclass(frozen=True, slots=True)
class Use:
    """An accepted answer. With no person it uses up its text, and with no text either, nothing."""

    answer: int
    player: str | None
    person: Person | None
    stranger: str | None
    """Its text, if that found nobody."""
    spellings: tuple[str, ...]
    marks: tuple[int | str, ...]
    """All that it can be looked up by. Two uses that clash share a mark."""
    for_the_house: HouseRuling | None
    """It holds for as long as the answer counts."""

    @staticmethod
    def of(answer: Answer, for_the_house: HouseRuling | None = None) -> "Use":
        person = answer.check.person
        names = [name for name in (person.name if person else None, answer.name, *answer.aliases) if name]
        spellings = tuple({fold(name) or name: None for name in names})
        marks: tuple[int | str, ...] = (answer.number, *spellings, *(person.all_keys if person else ()))
        stranger = None if person else answer.name
        return Use(answer.number, answer.player, person, stranger, spellings, marks, for_the_house)

    def listing(self, language: str) -> bytes:
        """Its entry in the state's `used`, as JSON."""
        name: Wording | None = self.person.called if self.person else self.stranger
        if name is None:
            return b""
        person_id = self.person.id if self.person else _STRANGER_ID + self.spellings[0]
        return to_json({"id": person_id, "name": say(name, language)})

    def clashes_with(self, other: "Use") -> bool:
        if self.person and other.person:
            return self.person.is_same(other.person)
        return any(spelling in other.spellings for spelling in self.spellings)


@dataclass(frozen=True)
class _Page:
    uses: tuple[Use, ...]
    _listings: dict[str, bytes] = field(default_factory=dict, compare=False)

    @cached_property
    def marks(self) -> frozenset[int | str]:
        return frozenset(mark for use in self.uses for mark in use.marks)

    @cached_property
    def strangers(self) -> tuple[str, ...]:
        return tuple(use.stranger for use in self.uses if use.stranger)

    def listing(self, language: str) -> bytes:
        if language not in self._listings:
            self._listings[language] = b",".join(filter(None, (use.listing(language) for use in self.uses)))
        return self._listings[language]


@dataclass(frozen=True, slots=True)
class Used:
    pages: tuple[_Page, ...] = ()
    newest: tuple[Use, ...] = ()

    def plus(self, use: Use) -> "Used":
        newest = (*self.newest, use)
        return Used(self.pages, newest) if len(newest) < _PAGE_SIZE else Used((*self.pages, _Page(newest)))

    def without(self, answer: int) -> "Used":
        def others(uses: tuple[Use, ...]) -> tuple[Use, ...]:
            return tuple(use for use in uses if use.answer != answer)

        pages = tuple(_Page(others(page.uses)) if answer in page.marks else page for page in self.pages)
        return Used(pages, others(self.newest))

    def by_answer(self, answer: int) -> Use | None:
        return next((use for use in self._near((answer,)) if use.answer == answer), None)

    def blocks(self, answer: Answer) -> bool:
        """Whether another answer has used its person."""
        wanted = Use.of(answer)
        return any(use.answer != answer.number and use.clashes_with(wanted) for use in self._near(wanted.marks))

    def strangers(self, most: int) -> list[str]:
        """The latest names that were accepted though they found nobody."""
        return [name for page in (*self.pages, _Page(self.newest)) for name in page.strangers[-most:]][-most:]

    def apart_from(self, other: "Used") -> Iterator[Use]:
        """All but those on the pages that the two share."""
        shared = set(map(id, other.pages))
        yield from (use for page in self.pages if id(page) not in shared for use in page.uses)
        yield from self.newest

    def as_json(self, language: str) -> bytes:
        listings = [page.listing(language) for page in (*self.pages, _Page(self.newest))]
        return b"[%b]" % b",".join(filter(None, listings))

    def _near(self, marks: tuple[int | str, ...]) -> Iterator[Use]:
        yield from self.newest
        for page in self.pages:
            if not page.marks.isdisjoint(marks):
                yield from page.uses


def stranger_behind(person_id: str) -> str | None:
    """The text that an id from the state's `used` stands for, if it stands for no person."""
    return person_id.removeprefix(_STRANGER_ID) if person_id.startswith(_STRANGER_ID) else None
