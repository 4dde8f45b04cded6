"""Rules on dates: born or died between two years, an age, being alive."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from pydantic import Field

from verifier.cards.clues import Case, Clue, is_real
from verifier.cards.lifespan import Lifespan, Span, born, day_of, died, lifespans
from verifier.cards.living import IMPOSSIBLE, SIGNS_OF_DEATH, last_seen, signs_of_life
from verifier.cards.rules.base import BaseRule
from verifier.language import all_of, as_written, message, term
from verifier.people.dates import LONGEST_LIFE
from verifier.people.record import BIRTH, DEATH, Part, Record
from verifier.plan import Plan
from verifier.verdicts import Stance


class _LifeRule(BaseRule):
    @property
    def plan(self) -> Plan:
        return Plan(labelled=frozenset({BIRTH, DEATH, *SIGNS_OF_DEATH}))

    @property
    def paths(self) -> tuple[str, ...]:
        return f"wdt:{BIRTH}", f"wdt:{DEATH}"

    @property
    def parts(self) -> frozenset[Part]:
        return frozenset({"statements"})


class DateRule(_LifeRule):
    """The birth or death lies between two years, both included. Years before the common era are negative."""

    kind: Literal["date"] = "date"
    of: Literal["birth", "death"]
    since: int = -100_000
    until: int = 100_000
    margin: int = Field(default=0, ge=0)
    """So many years beyond either end are neither in nor out: tables differ on where a century starts."""

    def clues(self, case: Case) -> Iterator[Clue]:
        real = lifespans(case)[0]
        if real.is_impossible:
            yield Clue("borderline", IMPOSSIBLE, real.births[0].record, veto=True)
            return
        for record in case.records:
            life = Lifespan.of([record])
            for span in life.births if self.of == "birth" else life.deaths:
                stance = self._stance(span.first[0], span.last[0])
                yield Clue(stance or "context", born(span) if self.of == "birth" else died(span), record)
            yield from self._from_the_other_end(life, case)
        if self.of == "death":
            yield from _if_alive(case, "against")

    def _from_the_other_end(self, life: Lifespan, case: Case) -> Iterator[Clue]:
        """Where no source dates the event, the other end of the life still bounds it."""
        known = Lifespan.of(list(case.records))
        if self.of == "birth" and not known.births:
            bounds = [(span, died, span.first[0] - LONGEST_LIFE, span.last[0]) for span in life.deaths]
        elif self.of == "death" and not known.deaths:
            bounds = [(span, born, span.first[0], span.last[0] + LONGEST_LIFE) for span in life.births]
        else:
            return
        for span, verb, first, last in bounds:
            stance = self._stance(first, last)
            if stance == "against" or (stance and last < case.today.year):
                yield Clue(stance, verb(span), span.record)

    def _stance(self, first: int, last: int) -> Stance | None:
        since, until = (year + 1 if year < 0 else year for year in (self.since, self.until))
        if since <= first and last <= until:
            return "for"
        return "against" if last < since - self.margin or first > until + self.margin else None


class AgeRule(_LifeRule):
    """Reached the age `years`, or died before it."""

    kind: Literal["age"] = "age"
    years: int
    fits: Literal["reached", "died-before"]

    def clues(self, case: Case) -> Iterator[Clue]:
        clues: list[Clue] = []
        for life in lifespans(case):
            if life.is_impossible:
                yield Clue("borderline", IMPOSSIBLE, life.births[0].record, veto=True)
                return
            clues = list(self._of_the_dead(life) if life.deaths else self._of_the_rest(life, case))
            if any(clue.stance in ("for", "against") for clue in clues):
                break
        yield from clues

    def _of_the_dead(self, life: Lifespan) -> Iterator[Clue]:
        if life.births:
            least, most = life.ages_at_death()
            code = "proof.aged" if least == most else "proof.aged_between"
            text = message(code, born=born(*life.births), died=died(*life.deaths), least=max(least, 0), count=most)
            settled = least >= self.years or most < self.years
            stance = self._stance(reached=least >= self.years) if settled else "borderline"
            yield Clue(stance, text, _weakest(*life.births, *life.deaths))

    def _of_the_rest(self, life: Lifespan, case: Case) -> Iterator[Clue]:
        if not life.births:
            return
        birth, today = born(*life.births), day_of(case.today)
        if self.fits == "reached" and life.ages_on(today, today)[1] < self.years:
            yield Clue("against", message("proof.too_young", born=birth, count=self.years), _weakest(*life.births))
            return
        for sign in signs_of_life(case):
            if sign.stance not in ("for", "context"):
                continue
            seen = day_of(sign.record.as_of)
            record = sign.record if is_real(_weakest(*life.births)) else _weakest(*life.births)
            if life.ages_on(seen, seen)[0] >= self.years:
                yield Clue(self._stance(reached=True), all_of([birth, last_seen(sign.record)]), record)
            elif sign.stance == "for" and self.fits == "died-before":
                yield Clue("against", sign.text, record, provisional=sign.provisional)
            elif sign.stance == "for" and life.ages_on(today, today)[0] >= self.years:
                yield Clue("for", all_of([birth, sign.text]), record, provisional=True)

    def _stance(self, *, reached: bool) -> Stance:
        return "for" if reached == (self.fits == "reached") else "against"


class AliveRule(_LifeRule):
    """With `rules_out`, it only says no of the living, for a card that is about a death."""

    kind: Literal["alive"] = "alive"
    rules_out: bool = False

    def clues(self, case: Case) -> Iterator[Clue]:
        yield from _if_alive(case, "against") if self.rules_out else signs_of_life(case)


class EraRule(_LifeRule):
    """Says no of whoever was dead before the year in which the thing first existed."""

    kind: Literal["era"] = "era"
    since: int
    what: str

    def clues(self, case: Case) -> Iterator[Clue]:
        for life in lifespans(case):
            latest = life.latest_year()
            if latest is not None and latest < self.since:
                verb, spans = (died, life.deaths) if life.deaths else (born, life.births)
                what = term("label", self.what, as_written(self.what))
                text = message("proof.before_its_time", life=verb(*spans), what=what, year=self.since)
                yield Clue("against", text, _weakest(*spans), weak=True, gist=verb(*spans))
                return


def _if_alive(case: Case, stance: Stance) -> Iterator[Clue]:
    return (replace(sign, stance=stance) for sign in signs_of_life(case) if sign.stance == "for")


def _weakest(*spans: Span) -> Record:
    """A sum is only as good as its least trusted part."""
    return max((span.record for span in spans), key=lambda record: not is_real(record))
