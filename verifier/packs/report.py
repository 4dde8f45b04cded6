"""What somebody who built a pack should look over."""

from collections.abc import Sequence

from verifier.lookup.store import Outcome
from verifier.packs.build import PackBuild
from verifier.packs.person_refs import PersonRef
from verifier.people import Person


def report(build: PackBuild, refs: Sequence[PersonRef]) -> list[str]:
    read_as, unfetched, unlinked, unsettled = (list[str]() for _ in range(4))
    for ref in refs:
        outcome = build.progress.outcome(ref) or Outcome()
        asked = f"line {ref.line}, {ref.text}"
        if dossier := build.dossier(ref):
            person = dossier.profile.person
            read_as += [] if outcome.exact else [f"  {asked}: {_told_apart(person)}"]
            unfetched += [] if dossier.has_records else [f"  {person.name}"]
            unlinked += [f"  {person.name}"] if dossier.has_records and "links" in dossier.unanswered else []
        elif outcome.partial:
            unsettled.append(f"  {asked}: the search for it failed")
        elif outcome.candidates:
            unsettled += [f"  {asked}: ambiguous", *(f"    {_told_apart(person)}" for person in outcome.candidates)]
        else:
            unsettled.append(f"  {asked}: unknown to Wikipedia and Wikidata as a person")
    sections = {
        "Not written as on record, and read as:": read_as,
        "Without monuments, works and namesakes, as the query service failed on them:": unlinked,
        "Not found upstream, and kept as the built-in pack has them:": unfetched,
        "Not settled, and left out. To say who is meant, write their Wikipedia URL or Wikidata id:": unsettled,
    }
    return [line for heading, items in sections.items() if items for line in (heading, *items)]


def _told_apart(person: Person) -> str:
    details = (person.description, f"born {_year(person.born)}" if person.born is not None else "", person.wikidata)
    return f"{person.wikipedia or person.name} ({'; '.join(filter(None, details))})".removesuffix(" ()")


def _year(year: int) -> str:
    return f"{-year} BCE" if year < 0 else str(year)
