"""What a rule finds in a record."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from verifier.language import Wording, message
from verifier.people import Profile, item_url
from verifier.people.record import Record, Source, Subject, Value
from verifier.verdicts import Proof, Stance

TRUST: tuple[Source, ...] = ("table", "wikidata", "wikipedia", "pantheon", "wordnet", "model-written")


class Case:
    """A person before the referee on a given day."""

    __slots__ = ("profile", "real_records", "records", "today")

    def __init__(self, profile: Profile, today: date, records: Sequence[Record] | None = None) -> None:
        self.profile, self.today = profile, today
        self.records = profile.records if records is None else records
        self.real_records = [record for record in self.records if is_real(record)]

    def complete_on(self, subject: Subject | None) -> list[Record]:
        """The notes that leave nothing out on this subject."""
        return [record for record in self.records if subject in record.complete]

    def narrowed(self, records: Iterable[Record]) -> "Case":
        return Case(self.profile, self.today, tuple(records))

    def values(self, *predicates: str) -> Iterator[tuple[Record, str, Value]]:
        for record in self.records:
            for predicate in predicates:
                for value in record.statements.get(predicate, ()):
                    if value.snak != "novalue":
                        yield record, predicate, value


@dataclass(slots=True)
class Clue:
    stance: Stance
    text: Wording
    record: Record
    weak: bool = False
    """It may overstate: one of many listed occupations, or a phrase in a sentence."""
    veto: bool = False
    """A doubt that holds whatever else is found."""
    provisional: bool = False
    url: str | None = None
    gist: Wording | None = None
    """The same fact with no quotation or free text, to be read aloud in another language than theirs."""

    @property
    def is_absence(self) -> bool:
        """A weak "against" is silence by another name: it stands only where nothing else does."""
        return self.stance == "against" and self.weak

    def proof(self) -> Proof:
        record = self.record
        return Proof(
            source=record.source,
            text=self.text,
            url=self.url or record.url,
            local_urls={} if self.url else record.local_urls,
            as_of=record.as_of,
            stance=self.stance,
        )


def silent_notes(case: Case, subject: Subject | None) -> list[Clue]:
    """What a note that is complete on the subject says when it shows nothing."""
    return [Clue("against", message(f"silence.{subject}"), note, weak=True) for note in case.complete_on(subject)]


def is_real(record: Record) -> bool:
    return record.source != "model-written"


def link_url(predicate: str, value: Value) -> str | None:
    """A statement that points at the person stands on the other item's page."""
    return item_url(value.item) if predicate.startswith("^") and value.item else None
