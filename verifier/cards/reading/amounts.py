"""Reading years, ages, and numbers of marriages and children."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from verifier.cards.card import Card
from verifier.cards.reading.meanings import ENDLESS, both, dated, lived, meaning, opposite
from verifier.cards.reading.words import entries
from verifier.cards.rules.compound import EnoughRule, NarrowerRule, OppositeRule
from verifier.cards.rules.course import MonthRule
from verifier.cards.rules.dates import AgeRule, AliveRule, DateRule
from verifier.cards.rules.values import CountRule
from verifier.people.dates import LONGEST_LIFE

_LAST_YEAR = 2200
_YEAR = re.compile(r"(?:year )?(?:ad )?(\d{1,4})(s|(?:st|nd|rd|th) century)?(?: (bc|ad))?")
_PERIOD = re.compile(r"^(?:age|era|time|times|period) of | (?:age|era|time|times|period|epoch)$")
_NO_DATE = re.compile(r"\d{1,3}|[a-z]+|(?!.*\b(?:bc|ad|year|war)\b)\D*\b\d{1,3}\b\D*")
_DATED = re.compile(r"(?:(born|died|lived|alive|living) )?(?:(?:in|during) (?!or ))?(.+)")


@dataclass(frozen=True)
class _Range:
    least: int = -ENDLESS
    most: int = ENDLESS
    margin: int = 0
    bare: bool = False
    """A number alone, which tables read as "exactly" or as "at least"."""


class Amounts:
    def __init__(self, data: Mapping[str, Any], ours: Mapping[str, Card]) -> None:
        self._words = data["amounts"]
        self._periods = {name: _Range(*years) for names, years in data["periods"].items() for name in entries(names)}
        self._months: dict[str, tuple[int, ...]] = data["months"]
        self._counted = {"marriages": ours["remarried"], "children": ours["three-children"]}
        self._dated = [card for card in ours.values() if isinstance(card.rules[0], AgeRule | DateRule)]

    def vocabulary(self) -> Iterable[str]:
        patterns = (_YEAR.pattern, _DATED.pattern, _PERIOD.pattern, "between from")
        return (*map(str, self._words.values()), *self._periods, *self._months, *patterns)

    def read(self, words: str) -> Card | None:
        card = self._count(words) or self._age(words) or self._age_today(words)
        card = card or self._years(words) or self._time_of_year(words)
        return card and next((ours for ours in self._dated if _is_the_same(card, ours)), card)

    def _count(self, words: str) -> Card | None:
        for noun, ours in self._counted.items():
            if re.fullmatch(self._words["none"][noun], words):
                return _how_many(_Range(0, 0), ours)
            if match := re.fullmatch(self._words[noun], words):
                amount = match[1] or match[2]
                if span := self._range(amount, _number) if amount else _Range(least=1):
                    return _how_many(span, ours)
        # "Married twice or more" and "three children or more" put the bound last.
        last = re.fullmatch(rf"(.*\d) (times|children|marriages|spouses) ({self._words['or_more']})", words)
        return self._count(f"{last[1]} {last[3]} {last[2]}") if last else None

    def _age(self, words: str) -> Card | None:
        match = re.fullmatch(rf"(died)(?: young)? (.+)|(?:{self._words['lived_to']}) (.+)", words)
        if not match or re.search(r"\b(?:in|year \d)|^lived (?:before|after|prior to) \d+$", words):
            return None
        amount = self._bare_age(match[2] or match[3])
        span = self._range(amount, _age)
        if span is None:
            return None
        # "After 40" is after the fortieth birthday.
        least = span.least - 1 if re.match(rf"(?:{self._words['over']}) ", amount) else span.least
        reached = [meaning(AgeRule(years=least, fits="reached"))] if least > 0 else []
        if not match[1] and (span.bare or span.most == ENDLESS):
            return reached[0] if reached else None
        dead = opposite(meaning(AliveRule()))
        return both(
            [*reached, meaning(AgeRule(years=span.most + 1, fits="died-before")) if span.most < ENDLESS else dead]
        )

    def _age_today(self, words: str) -> Card | None:
        """The dead are ruled out by the age that they reached, and else left to the table."""
        span = self._range(self._bare_age(words), _age)
        if span is None or (span.least > 0) == (span.most < ENDLESS) or not re.search(self._words["of_age"], words):
            return None
        is_older = span.least > 0
        fits = meaning(AgeRule(years=span.least if is_older else span.most + 1, fits="reached"))
        fits = fits if is_older else opposite(fits)
        return meaning(EnoughRule(rules=both([fits, meaning(AliveRule())]).rules), NarrowerRule(rules=fits.rules))

    def _bare_age(self, words: str) -> str:
        return " ".join(re.sub(rf"\b(?!at (?:least|most))(?:{self._words['age_words']})\b", " ", words).split())

    def _years(self, words: str) -> Card | None:
        match = _DATED.fullmatch(words)
        # Without a verb, a small number or one word such as "modern" is no date.
        if not match or (not match[1] and _NO_DATE.fullmatch(match[2])):
            return None
        span = self._range(match[2], self._period)
        if span is None:
            return None
        if match[1] in ("born", "died"):
            return dated("birth" if match[1] == "born" else "death", span.least, span.most, span.margin)
        return lived(span.least, span.most, span.margin)

    def _time_of_year(self, words: str) -> Card | None:
        match = re.fullmatch(r"(born|died) (?:in|during) (?:month of )?(\w+)(?: months?)?", words)
        if not match or match[2] not in self._months:
            return None
        month = meaning(MonthRule(of="birth" if match[1] == "born" else "death", months=self._months[match[2]]))
        return month if match[1] == "born" else meaning(*month.rules, AliveRule(rules_out=True))

    def _period(self, words: str) -> _Range | None:
        match = _YEAR.fullmatch(words)
        if not match:
            return self._periods.get(_PERIOD.sub("", words))
        number, unit = int(match[1]), match[2]
        if unit == "s":
            # The 1800s are a century, as on our card. The 2000s are a decade, and the 60s could be any.
            if number % 10 or number < 100:
                return None
            span = _Range(number, number + (99 if number % 100 == 0 and number != 2000 else 9))
        else:
            span = _Range(number * 100 - 99, number * 100 - 1, margin=1) if unit else _Range(number, number)
        if number == 0 or (span.least > _LAST_YEAR and match[3] != "bc"):
            return None
        return _Range(-span.most, -span.least, span.margin) if match[3] == "bc" else span

    def _range(self, words: str, unit: Callable[[str], _Range | None]) -> _Range | None:
        """`unit` reads one number, year or century."""

        def bounded(before: str, after: str | None = None) -> _Range | None:
            last = f"|(.+) (?:{self._words[after]})" if after else ""
            match = re.fullmatch(f"(?:{self._words[before]}) (.+){last}", words)
            return unit(match[match.lastindex or 0]) if match else None

        if span := unit(words):
            return span
        if span := bounded("exactly"):
            return _Range(span.least, span.most)
        if span := bounded("at_least", "or_more"):
            return _Range(least=span.least, margin=span.margin)
        if span := bounded("at_most", "or_less"):
            return _Range(most=span.most, margin=span.margin)
        if span := bounded("over"):
            return _Range(least=span.most + span.margin + 1, margin=span.margin)
        if span := bounded("under"):
            return _Range(most=span.least - span.margin - 1, margin=span.margin)
        return _between(words, unit)


def _between(words: str, unit: Callable[[str], _Range | None]) -> _Range | None:
    match = re.fullmatch(r"between (.+) and (.+)|(?:from |between |years )?(.+) (?:to|through|until) (.+)", words)
    if not match:
        return None
    start, end = match[1] or match[3], match[2] or match[4]
    first, last = unit(f"{start} bc" if end.endswith(" bc") and not start.endswith(" bc") else start), unit(end)
    if first is None or last is None or first.least > last.most:
        return None
    return _Range(first.least, last.most, max(first.margin, last.margin))


def _number(words: str) -> _Range | None:
    number = 0 if words == "no" else int(words) if re.fullmatch(r"\d{1,3}", words) else None
    return None if number is None else _Range(number, number, bare=True)


def _age(words: str) -> _Range | None:
    match = re.fullmatch(r"(\d{1,3})(?:st|nd|rd|th)?", words)
    return _Range(int(match[1]), int(match[1]), bare=True) if match and int(match[1]) <= LONGEST_LIFE else None


def _how_many(span: _Range, ours: Card) -> Card | None:
    counting = next(rule for rule in ours.rules if isinstance(rule, CountRule))

    def at_least(number: int) -> Card:
        return ours if number == counting.at_least else meaning(counting.model_copy(update={"at_least": number}))

    bounds = [at_least(span.least)] if span.least > 0 else []
    if 0 <= span.most < ENDLESS:
        more: Literal["against", "borderline"] = "borderline" if span.bare and span.most > 1 else "against"
        bounds.append(meaning(OppositeRule(rules=at_least(span.most + 1).rules, if_they_fit=more)))
    return both(bounds) if bounds else None


def _is_the_same(card: Card, ours: Card) -> bool:
    """Most who say "the 19th century" mean the 1800s."""
    rule, own = card.rules[0], ours.rules[0]
    if isinstance(rule, DateRule) and isinstance(own, DateRule) and rule.margin == 1:
        rule = rule.model_copy(update={"since": max(rule.since - 1, -ENDLESS), "margin": 0})
    return len(card.rules) == 1 and rule == own
