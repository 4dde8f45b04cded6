"""A person's dossier: their profile, and when each source last answered for each part of it."""

from datetime import datetime, time
from typing import Any, Self

from pydantic import Field, model_validator

from verifier.model import Frozen
from verifier.people import Profile
from verifier.people.dates import LONGEST_LIFE
from verifier.people.record import DEATH, PARTS, Part, Record, Value
from verifier.plan import Plan

DAY = 86_400.0
REFRESH_AFTER = 30 * DAY
ABSENCE_LASTS = DAY

Times = dict[str, dict[Part, float]]

_DETAILS = ("text", "local_texts", "classes", "broader", "countries", "former_state", "article")


class Dossier(Frozen):
    profile: Profile
    answered: Times = Field(default_factory=dict)
    """By the source's id. "There is no article" is an answer too."""
    absent_at: float | None = None
    """When upstream was found not to have this person of a pack."""
    picked: bool = True
    """False for somebody who was only offered as a candidate. Their id works, but their names are not indexed."""
    stored_as: str = Field(default="", exclude=True)
    """The id in the cache, which stays when a pack gives the person another."""

    @model_validator(mode="before")
    @classmethod
    def _from_release_1(cls, data: Any) -> Any:
        """It kept the times by part alone."""
        if not (isinstance(data, dict) and isinstance(data.get("fetched"), dict)):
            return data
        answered: Times = {}
        for part, at in data["fetched"].items():
            answered.setdefault("wikipedia" if part in ("categories", "text") else "wikidata", {})[part] = at
        return {"answered": answered, **data}

    @classmethod
    def of_pack(cls, profile: Profile) -> Self:
        """A pack's records know only their day. Its end is taken, or a new pack could be stale at once."""
        answered: Times = {
            record.origin: {
                part: datetime.combine(record.as_of, time.max).timestamp()
                for part, coverage in record.coverage.items()
                if coverage != "failed"
            }
            for record in profile.records
            if record.coverage and record.as_of.year > 1970
        }
        return cls(profile=profile, answered=answered)

    @property
    def id(self) -> str:
        return self.profile.person.id

    @property
    def has_records(self) -> bool:
        """Whether any was fetched."""
        return any(record.coverage for record in self.profile.records)

    @property
    def unanswered(self) -> frozenset[Part]:
        return frozenset() if self.absent_at else PARTS.difference(*self.answered.values())

    @property
    def missing(self) -> frozenset[Part]:
        """The parts that are neither answered for nor there from an earlier fetch."""
        records = self.profile.records
        return frozenset(part for part in self.unanswered if not any(record.has_whole(part) for record in records))

    def with_profile(self, **fields: object) -> Self:
        return self.model_copy(update={"profile": self.profile.model_copy(update=fields)})

    def has(self, source: str, part: Part) -> bool:
        return part in self.answered.get(source, ())

    def is_due(self, source: str, part: Part, now: float) -> bool:
        if self.absent_at:
            return now >= self.absent_at + ABSENCE_LASTS
        if not self.has(source, part):
            return True
        age = now - self.answered[source][part]
        return age >= REFRESH_AFTER or (age >= DAY and part == "statements" and self.may_be_alive(now))

    def may_be_alive(self, now: float) -> bool:
        profile, born = self.profile, self.profile.person.born
        has_died = profile.person.died is not None or any(any(record.values(DEATH)) for record in profile.records)
        is_recent = born is not None and datetime.fromtimestamp(now).year - born <= LONGEST_LIFE
        return is_recent and not has_died and not profile.fictional

    def under(self, plan: Plan) -> Self:
        """A record that was fetched for fewer predicates than the plan's is due at once."""
        outdated = {record.origin for record in self.profile.records if plan.unasked(record)}
        answered = {source: times for source, times in self.answered.items() if source not in outdated}
        return self.model_copy(update={"answered": answered}) if outdated else self

    def updated(self, news: "Dossier") -> Self:
        """With the fresh records in place of the old ones, but for the parts that were not fetched again."""
        answered = {source: dict(times) for source, times in self.answered.items()}
        fresh = {record.origin: record for record in news.profile.records}
        for origin, record in fresh.items():
            old, times = self.profile.record_of(origin), answered.get(origin, {})
            fresh[origin] = _renewed(record, old) if old else record
            # What was noted as "there is none" is to be had now, and new values need their details.
            lapsed = {part for part in times if not old or (old.has_whole(part) and not fresh[origin].has_whole(part))}
            answered[origin] = {part: at for part, at in times.items() if part not in lapsed}
        for source, times in news.answered.items():
            answered[source] = answered.get(source, {}) | times
        kept = (record for record in self.profile.records if not (record.coverage and record.origin in fresh))
        # Sorted, so that a profile is the same whichever reply came first.
        records = sorted((*fresh.values(), *kept), key=lambda each: (0, each.origin) if each.coverage else (1, ""))
        profile = self.profile.joined(news.profile).model_copy(update={"records": tuple(records)})
        picked = news.picked or (self.picked and self.has_records)
        update = {"profile": profile, "answered": answered, "absent_at": news.absent_at, "picked": picked}
        return self.model_copy(update=update)


def _renewed(new: Record, old: Record) -> Record:
    # A search brings only the lead, and its reply may break off among the categories.
    if old.has_whole("categories") and not new.has_whole("categories"):
        new = new.model_copy(update={"categories": old.categories, "coverage": new.coverage | {"categories": "whole"}})
    if old.has_whole("text") and not new.has_whole("text"):
        new = new.with_text(old.text)
    is_wider = not set(new.asked) <= set(old.asked or new.asked)
    if "details" in old.coverage and "details" not in new.coverage:
        new = _with_old_details(new, old, is_wider=is_wider)
    if "links" in old.coverage and "links" not in new.coverage:
        links = {name: values for name, values in old.statements.items() if name.startswith("^")}
        new = new.with_links(links, "cut" if is_wider else old.coverage["links"])
    return new


def _with_old_details(new: Record, old: Record, *, is_wider: bool) -> Record:
    known = {(name, value.item): value for name, values in old.statements.items() for value in values if value.item}

    def detailed(name: str, value: Value) -> Value:
        before = known.get((name, value.item or ""))
        return value.model_copy(update={field: getattr(before, field) for field in _DETAILS}) if before else value

    statements = {name: tuple(detailed(name, value) for value in values) for name, values in new.statements.items()}
    has_new = any(v.item and (name, v.item) not in known for name, values in statements.items() for v in values)
    coverage = new.coverage | {"details": "cut" if has_new or is_wider else old.coverage["details"]}
    return new.model_copy(update={"statements": statements, "coverage": coverage}).with_name_labels()
