"""The rule on having a name of some kind."""

from collections.abc import Iterator
from typing import Literal

from rapidfuzz import fuzz

from verifier.cards.clues import Case, Clue, is_real
from verifier.cards.known_names import BORDERLINE
from verifier.cards.patterns import Pattern, search
from verifier.cards.proof import named
from verifier.cards.rules.base import BaseRule
from verifier.language import languages
from verifier.people.record import NameKind
from verifier.text import fold

_SAME_NAME, _SAME_TITLE = 82, 45


class NameRule(BaseRule):
    kind: Literal["name"] = "name"
    of: NameKind
    doubtful: Pattern | None = None
    """What real sources are apt to file under this kind wrongly."""

    def clues(self, case: Case) -> Iterator[Clue]:
        for record in case.records:
            for name in record.names.get(self.of, ()):
                in_doubt = name.startswith(BORDERLINE) or (is_real(record) and search(self.doubtful, name))
                yield Clue("borderline" if in_doubt else "for", named(self.of, name, _forms(name, case)), record)


def _forms(name: str, case: Case) -> dict[str, str]:
    """The same name in the languages that we speak. No source says which is which, so the spelling must."""
    person = case.profile.person
    if name.removeprefix(BORDERLINE) == person.name:
        return {code: form for code, form in person.local_names.items() if _likeness(name, form) >= _SAME_TITLE}
    return {
        language: form
        for record in case.records
        for language in languages()
        for kind, forms in record.local_names.get(language, {}).items()
        for form in forms
        if kind != "usual" and _likeness(name, form) >= _SAME_NAME
    }


def _likeness(name: str, form: str) -> float:
    return fuzz.ratio(fold(name), fold(form))
