"""What a table's columns are for, by their usual headings."""

import re
from collections.abc import Mapping, Sequence

from verifier.text import fold

_REMARK = re.compile(r"(?<=\w)\s*[(\[].*")
_LONGEST = 80


class Headings:
    def __init__(self, by_language: Mapping[str, Mapping[str, Sequence[str]]]) -> None:
        """For each language, the headings of each role. An earlier heading wins over a later one."""
        self._known: dict[str, tuple[str, int]] = {}
        for roles in by_language.values():
            for role, headings in roles.items():
                for heading in headings:
                    self._known.setdefault(_key(heading), (role, len(self._known)))

    def role(self, heading: str) -> str | None:
        return self._known.get(_key(heading), (None,))[0] if len(heading) <= _LONGEST else None

    def places(self, header: Sequence[str]) -> dict[str, list[int]]:
        """The columns of each role that the header has, the best first."""
        known = [(self._known[_key(cell)], place) for place, cell in enumerate(header) if self.role(cell)]
        places: dict[str, list[int]] = {}
        for (role, _), place in sorted(known):
            places.setdefault(role, []).append(place)
        return places


def _key(heading: str) -> str:
    """ "Ф.И.О.", "first_name" and "Name (required)" are written in many ways."""
    return fold(_REMARK.sub("", heading)).replace(" ", "")
