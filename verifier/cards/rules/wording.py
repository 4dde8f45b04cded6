"""Rules on what Wikipedia says: its categories and its sentences."""

from collections.abc import Iterator
from itertools import islice
from typing import Literal

from verifier.cards.clues import Case, Clue
from verifier.cards.patterns import Pattern, search
from verifier.cards.proof import described, filed_under, quoted
from verifier.cards.rules.base import BaseRule
from verifier.cards.sentences import Sentence, sentences_of
from verifier.people.record import Part

MOST_SENTENCES = 5


class TextRule(BaseRule):
    kind: Literal["text"] = "text"
    categories: Pattern | None = None
    description: Pattern | None = None
    """For the short description on Wikidata or Wikipedia, unless that is about a relative: "wife of the King"."""
    did: Pattern | None = None
    """A phrase that starts at its verb and has the person as its subject: "was imprisoned"."""
    phrases: Pattern | None = None
    """A phrase that refers to the person itself: "statue of {him}"."""
    unless: Pattern | None = None
    """Leaves out a category or sentence that has it."""
    stance: Literal["for", "against", "borderline"] = "for"
    veto: bool = False

    def clues(self, case: Case) -> Iterator[Clue]:
        for record in case.records:
            shows = search(self.description, record.description)
            if shows and not search("{kin}", record.description) and not search(self.unless, record.description):
                yield Clue(self.stance, described(record), record, veto=self.veto)
            for category in record.categories:
                if search(self.categories, category) and not search(self.unless, category):
                    yield Clue(self.stance, filed_under(category, record), record, veto=self.veto)
            if record.text and (self.did or self.phrases):
                telling = filter(self._is_told_by, sentences_of(record.text, case.profile.person.name))
                for sentence in islice(telling, MOST_SENTENCES):
                    text = quoted(sentence.text, record)
                    yield Clue(self.stance, text, record, weak=not sentence.opening, veto=self.veto)

    def _is_told_by(self, sentence: Sentence) -> bool:
        told = (self.did and sentence.says_of_person(self.did)) or (self.phrases and sentence.mentions(self.phrases))
        return bool(told) and not search(self.unless, sentence.marked)

    @property
    def parts(self) -> frozenset[Part]:
        read: dict[Part, str | None] = {"categories": self.categories, "text": self.did or self.phrases}
        return frozenset(part for part, pattern in read.items() if pattern)
