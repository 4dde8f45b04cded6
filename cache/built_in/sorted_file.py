"""A text file whose lines are sorted by their first field, searched where it lies."""

import mmap
import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path

from verifier.errors import StorageError


class SortedFile:
    """Fields are separated by tabs. A look-up reads some twenty lines, so the file needs no index."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def rows(self, key: str) -> list[list[str]]:
        """The other fields of each line with this key."""
        text, wanted = self._text, key.encode()

        def start_of_line(place: int) -> bytes:
            start = text.rfind(b"\n", 0, place) + 1
            return text[start : start + len(wanted)]

        # Of the lines that start with the key, those that have no more of it come first.
        place, found = bisect_left(range(len(text)), wanted, key=start_of_line), []
        while end := text.find(b"\n", place) + 1:
            first, *others = text[place:end].decode().rstrip("\r\n").split("\t")
            if first != key:
                break
            found.append(others)
            place = end
        return found

    def matching(self, pattern: str) -> list[list[str]]:
        """The rows after the first whose key matches. This reads the whole file."""
        lines = re.findall(rf"\n((?:{pattern})\t[^\r\n]*)".encode(), self._text)
        return [line.decode().split("\t") for line in lines]

    def all_rows(self) -> Iterator[list[str]]:
        with self.path.open(encoding="utf-8") as file:
            yield from (line.rstrip("\n").split("\t") for line in file)

    def write(self, rows: Iterable[Sequence[str]]) -> None:
        """Keys are ASCII, so that they sort as their bytes do."""
        lines = sorted({"\t".join(row).rstrip("\t") for row in rows})
        self.path.write_text("".join(f"{line}\n" for line in lines) or "\n", encoding="utf-8", newline="\n")

    @cached_property
    def _text(self) -> mmap.mmap:
        try:
            with self.path.open("rb") as file:
                return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        except (OSError, ValueError) as error:
            raise StorageError(f"{self.path} cannot be read. Install celebrity-referee again.") from error
