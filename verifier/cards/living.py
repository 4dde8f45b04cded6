"""Whether somebody is alive. A death never expires; a sign of life does."""

from collections.abc import Iterator

from verifier.cards.clues import Case, Clue, is_real, shown
from verifier.cards.lifespan import LONGEST_LIFE, Lifespan, day_of
from verifier.cards.patterns import search
from verifier.knowledge import properties
from verifier.people.record import DEATH, Record

FRESH_DAYS = 30
USABLE_DAYS = 730
OLD_AGE = 85
FULL_BREADTH = 25
OLDEST_LIKELY = 105

SIGNS_OF_DEATH = ("P20", "P119", "P509", "P1196")
IMPOSSIBLE = "the birth is dated after the death"


def signs_of_life(case: Case) -> list[Clue]:
    """Clues for and against being alive today."""
    life = Lifespan.of(list(case.records))
    today = day_of(case.today)
    youngest, oldest = life.ages_on(today, today) if life.births else (None, None)
    if youngest is not None and youngest > LONGEST_LIFE:
        born = life.births[0]
        return [*_deaths(case), Clue("against", f"born {born.text}, too long ago to be alive", born.record)]
    deaths = list(_deaths(case))
    if deaths and life.is_impossible:
        return [Clue("borderline", IMPOSSIBLE, deaths[0].record, veto=True)]
    if deaths:
        # A source that has not heard of a death is silent; only one that says "living" later on disagrees.
        newest = max(death.record.as_of for death in deaths)
        later = [record for record in case.real_records if _says_living(record) and record.as_of > newest]
        if later and not any(is_real(death.record) for death in deaths):
            last_heard = max((span.last for span in life.deaths), default=today)
            if any(not record.coverage and day_of(record.as_of) > last_heard for record in later):
                return [*deaths, Clue("borderline", "described as living", later[0], veto=True)]
        return deaths
    return [_aged(record, oldest, case) for record in case.records if _shows_life(record, oldest)]


def _deaths(case: Case) -> Iterator[Clue]:
    for record in case.records:
        if spans := Lifespan.of([record]).deaths:
            yield Clue("against", f"died {spans[0].text}", record)
        elif any(record.values(DEATH)):
            yield Clue("against", "died, on an unknown date", record)
        elif category := next((name for name in record.categories if search(r"^\d+s?(?: BC)? deaths$", name)), None):
            yield Clue("against", f"category: {category}", record)
        elif signs := [
            f"{properties.label(sign)}: {shown(value)}" for sign in SIGNS_OF_DEATH for value in record.values(sign)
        ]:
            yield Clue("against", signs[0], record)


def _says_living(record: Record) -> bool:
    no_death = any(value.snak == "novalue" for value in record.statements.get(DEATH, ()))
    return no_death or "Living people" in record.categories


def _shows_life(record: Record, age: int | None) -> bool:
    if _says_living(record):
        return True
    # Wikidata has no mark for the living. A missing death tells only where somebody would have noticed it.
    if age is None or not record.has_whole("statements"):
        return False
    return age <= OLD_AGE or (age <= OLDEST_LIKELY and record.breadth >= FULL_BREADTH)


def _aged(record: Record, age: int | None, case: Case) -> Clue:
    days = (case.today - record.as_of).days
    text = f"{'living' if _says_living(record) else 'no death on record'} as of {record.as_of}"
    if days <= FRESH_DAYS:
        return Clue("for", text, record)
    if days > USABLE_DAYS or (age or 0) > OLD_AGE:
        return Clue("context", f"{text}, which is too long ago to be sure", record)
    return Clue("for", text, record, provisional=True)
