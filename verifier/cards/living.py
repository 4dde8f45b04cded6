"""Whether somebody is alive. A death never expires; a sign of life does."""

from collections.abc import Iterator

from verifier.cards.clues import Case, Clue, is_real
from verifier.cards.lifespan import Lifespan, born, day_of, died
from verifier.cards.patterns import search
from verifier.cards.proof import filed_under, told
from verifier.language import Message, day, message
from verifier.people.dates import LONGEST_LIFE
from verifier.people.record import DEATH, Record

FRESH_DAYS = 30
USABLE_DAYS = 730
OLD_AGE = 85
FULL_BREADTH = 25
OLDEST_LIKELY = 105

SIGNS_OF_DEATH = ("P20", "P119", "P509", "P1196")
IMPOSSIBLE = message("proof.impossible_life")


def signs_of_life(case: Case) -> list[Clue]:
    """Clues for and against being alive today."""
    life = Lifespan.of(list(case.records))
    today = day_of(case.today)
    youngest, oldest = life.ages_on(today, today) if life.births else (None, None)
    if youngest is not None and youngest > LONGEST_LIFE:
        birth = life.births[0]
        return [*_deaths(case), Clue("against", message("proof.too_long_ago", born=born(birth)), birth.record)]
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
                return [*deaths, Clue("borderline", message("proof.described_as_living"), later[0], veto=True)]
        return deaths
    return [_aged(record, oldest, case) for record in case.records if _shows_life(record, oldest)]


def last_seen(record: Record) -> Message:
    return message("proof.living" if _says_living(record) else "proof.no_death", when=day(*day_of(record.as_of)))


def _deaths(case: Case) -> Iterator[Clue]:
    for record in case.records:
        if spans := Lifespan.of([record]).deaths:
            yield Clue("against", died(spans[0]), record)
        elif any(record.values(DEATH)):
            yield Clue("against", message("proof.died_undated"), record)
        elif category := next((name for name in record.categories if search(r"^\d+s?(?: BC)? deaths$", name)), None):
            yield Clue("against", filed_under(category, record), record)
        elif signs := [told(sign, value)[0] for sign in SIGNS_OF_DEATH for value in record.values(sign)]:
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
    text = last_seen(record)
    if days <= FRESH_DAYS:
        return Clue("for", text, record)
    if days > USABLE_DAYS or (age or 0) > OLD_AGE:
        return Clue("context", message("proof.stale", fact=text), record)
    return Clue("for", text, record, provisional=True)
