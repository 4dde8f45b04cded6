"""The many people who are found by their full name alone, and the popular titles that name nobody we know."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from cache.built_in.fields import entries
from cache.built_in.listing import TAG_MARK, Listing
from cache.built_in.sorted_file import SortedFile
from verifier.people import Profile
from verifier.text import fold

_SEE = ">"
_OFTEN_LEFT_OUT = re.compile(
    r"(?<= )[A-Z]\. (?=[A-Z]\w)| [JS]r\.$|^(?:Sir|Dame|Saint|Pope|King|Queen|Prince|Princess|Emperor|Empress) (?=\S+ )"
    r"|(?<=[IVX]),.*"
)


class LongTail:
    """Three sorted files that are searched as they are, so they cost no time at a start."""

    def __init__(self, folder: Path) -> None:
        self._people = SortedFile(folder / "long-tail.tsv")
        self._words = SortedFile(folder / "long-tail-words.tsv")
        self._titles = SortedFile(folder / "other-titles.txt")

    @property
    def size(self) -> int:
        return int(self._words.rows("")[0][0])

    def named(self, name: str) -> list[Profile]:
        """Case, accents, spaces and punctuation make no difference."""
        rows = self._people.rows(squeezed(name))
        found = (self.get(row[1]) if row[0] == _SEE else Listing(*row).profile() for row in rows)
        return list(filter(None, found))

    def get(self, person_id: str) -> Profile | None:
        if not person_id.startswith("n-"):
            return None
        name = person_id.partition(TAG_MARK)[0].removeprefix("n-").rpartition("-")[0]
        listings = (Listing(*row) for row in self._people.rows(name.replace("-", "")) if row[0] != _SEE)
        return next((listing.profile() for listing in listings if listing.id == person_id), None)

    def bearers(self, words: Collection[str]) -> dict[str, int]:
        return {word: int(count) for word in words if word for (count,) in self._words.rows(word)}

    def words(self, pattern: str) -> list[str]:
        """The words of names that match, the commonest first."""
        return [word for word, _ in sorted(self._words.matching(pattern), key=lambda row: -int(row[1]))]

    def is_other_title(self, text: str) -> bool:
        return bool((key := squeezed(text)) and self._titles.rows(key))

    def listings(self) -> Iterator[Listing]:
        return (Listing(*row) for _, *row in self._people.all_rows() if row and row[0] != _SEE)

    def write(self, listings: Collection[Listing], other_titles: Iterable[str]) -> None:
        self._people.write(row for listing in listings for row in _rows(listing))
        words = Counter(word for listing in listings for word in set(fold(listing.name).split()))
        # Everybody bears the empty word, which gives the size.
        self._words.write((word, str(count)) for word, count in (("", len(listings)), *words.items()))
        self._titles.write((squeezed(title),) for title in other_titles)


def squeezed(name: str) -> str:
    return fold(name).replace(" ", "")


def _rows(listing: Listing) -> Iterator[tuple[str, ...]]:
    """The person's own row, and one that points to it from each other form of the name."""
    own = squeezed(listing.name)
    yield own, *listing
    forms = (_OFTEN_LEFT_OUT.sub("", listing.name), *entries(listing.aliases))
    yield from ((key, _SEE, listing.id) for key in set(map(squeezed, forms)) - {own, ""})
