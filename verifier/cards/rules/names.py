"""The rule on having a name of some kind."""

from collections.abc import Iterator
from typing import Literal

from verifier.cards.clues import Case, Clue, is_real
from verifier.cards.known_names import BORDERLINE
from verifier.cards.patterns import Pattern, search
from verifier.cards.proof import named
from verifier.cards.rules.base import BaseRule
from verifier.people.record import NameKind


class NameRule(BaseRule):
    kind: Literal["name"] = "name"
    of: NameKind
    doubtful: Pattern | None = None
    """What real sources are apt to file under this kind wrongly."""

    def clues(self, case: Case) -> Iterator[Clue]:
        for record in case.records:
            for name in record.names.get(self.of, ()):
                in_doubt = name.startswith(BORDERLINE) or (is_real(record) and search(self.doubtful, name))
                yield Clue("borderline" if in_doubt else "for", named(self.of, name), record)
