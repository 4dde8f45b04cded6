"""When each part of a profile is due to be fetched, and what an older record can still speak for."""

from collections.abc import Iterable, Mapping
from datetime import datetime, time
from typing import get_args

from verifier.cards.lifespan import LONGEST_LIFE
from verifier.people import Profile
from verifier.people.record import DEATH, Part, Record
from verifier.plan import Plan

DAY = 86_400.0
REFRESH_AFTER = 30 * DAY
ABSENCE_LASTS = DAY


PARTS: frozenset[Part] = frozenset(get_args(Part))
OF_WIKIDATA: frozenset[Part] = frozenset({"statements", "details", "links"})
OF_WIKIPEDIA = PARTS - OF_WIKIDATA


def fetch_times(records: Iterable[Record]) -> dict[Part, float]:
    """For a pack's records, which know only their day. Its end is taken, or a new pack could be stale at once."""
    return {
        part: datetime.combine(record.as_of, time.max).timestamp()
        for record in records
        for part, coverage in record.coverage.items()
        if coverage != "failed" and record.as_of.year > 1970
    }


def due_times(profile: Profile, fetched: Mapping[Part, float], now: float) -> dict[Part, float]:
    due = {part: fetched[part] + REFRESH_AFTER if part in fetched else 0.0 for part in PARTS}
    if "statements" in fetched and may_be_alive(profile, now):
        due["statements"] = fetched["statements"] + DAY
    return due


def may_be_alive(profile: Profile, now: float) -> bool:
    born = profile.person.born
    has_died = profile.person.died is not None or any(any(record.values(DEATH)) for record in profile.records)
    is_recent = born is not None and datetime.fromtimestamp(now).year - born <= LONGEST_LIFE
    return is_recent and not has_died and not profile.fictional


def unasked_parts(record: Record, plan: Plan) -> set[Part]:
    """The parts in which today's plan wants more than the record was fetched for."""
    asked = set(record.asked)
    parts: set[Part] = set()
    for term in set(plan.terms) - asked if asked else ():
        if not term.startswith("^"):
            parts |= {"details"} if ":" in term else {"statements", "details"}
        elif f"{term.partition(':')[0]}:*" not in asked:
            parts.add("links")
    return parts


def cut_short(record: Record, parts: set[Part]) -> Record:
    cut = {part: "cut" for part in parts if record.has_whole(part)}
    return record.model_copy(update={"coverage": {**record.coverage, **cut}}) if cut else record
