"""Wordings whose words may come in any order: "fought|dueled in? duel".

Each group of a wording lists synonyms between bars, and a question mark makes it optional. A text has the wording if
it has a word of every other group, and no word besides but commas and small ones such as prepositions.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain


@dataclass(frozen=True)
class _Wording:
    meaning: str
    groups: tuple[frozenset[str], ...]
    needed: tuple[frozenset[str], ...]


class AnyOrder:
    def __init__(
        self,
        wordings: Mapping[str, Iterable[str]],
        key: Callable[[str], str],
        small: Iterable[str],
        joiners: Iterable[str],
    ) -> None:
        """`key` gives a word of the data in the form that the texts will have."""
        self._small, self._joiners = frozenset((",", *map(key, small))), frozenset(map(key, joiners))
        self._wordings = [_read(meaning, text, key) for meaning, texts in wordings.items() for text in texts]

    def meaning(self, words: Sequence[str]) -> str | None:
        present = set(words)
        telling = present - self._small - self._joiners
        for wording in self._wordings:
            if any(present.isdisjoint(group) for group in wording.needed):
                continue
            if telling.issubset(chain(*wording.groups)) and self._joins_only_synonyms(words, wording):
                return wording.meaning
        return None

    def _joins_only_synonyms(self, words: Sequence[str], wording: _Wording) -> bool:
        """ "Married or divorced" is a list, though one wording may have both words."""
        telling = ["", *(word for word in words if word not in self._small), ""]
        return all(
            any({before, after} <= group for group in wording.groups)
            for before, word, after in zip(telling, telling[1:], telling[2:], strict=False)
            if word in self._joiners
        )


def _read(meaning: str, text: str, key: Callable[[str], str]) -> _Wording:
    groups = {part: frozenset(map(key, part.removesuffix("?").split("|"))) for part in text.split()}
    needed = tuple(group for part, group in groups.items() if not part.endswith("?"))
    return _Wording(meaning, tuple(groups.values()), needed)
