"""Making the words of a message in one language."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache
from string import Formatter

from babel import Locale
from babel.dates import format_date

from verifier.language.catalogs import ENGLISH, catalog
from verifier.language.messages import Gender, Message, Wording, message

_A_LEAP_YEAR = 2000


def say(wording: Wording, language: str = ENGLISH, gender: Gender | None = None) -> str:
    """`gender` is that of the person who is spoken of."""
    return wording if isinstance(wording, str) else _Speaker(language, gender).say(wording)


@dataclass(slots=True)
class _Speaker:
    language: str
    gender: str | None
    quoted: bool = False
    """Text in another language has been said."""

    def say(self, wording: Wording | int) -> str:
        if type(wording) is not Message:
            return str(wording)
        values = wording.values
        if special := _VALUES.get(wording.code):
            return special(self, **values)
        text, named = _template(self.language, wording.code, values.get("gender", self.gender), values.get("count", 1))
        # Only what the text names is said, so that a language may leave a quotation out.
        return text.format_map({key: self.say(values[key]) for key in named}) if named else text

    def term(self, domain: str, english: str, otherwise: Wording | None = None) -> str:
        if self.language == ENGLISH:
            return english
        translated = catalog(self.language, domain).text(english, self.gender)
        return translated or (english if otherwise is None else self.say(otherwise))

    def labelled(self, /, **labels: str) -> str:
        return labels.get(self.language) or labels[ENGLISH]

    def as_written(self, text: str, language: str) -> str:
        self.quoted |= language != self.language
        return text

    def aloud(self, wording: Wording, otherwise: Wording) -> str:
        trial = _Speaker(self.language, self.gender)
        text = trial.say(wording)
        return self.say(otherwise) if trial.quoted else text

    def sentence(self, wording: Wording) -> str:
        text = self.say(wording)
        return text[:1].upper() + text[1:] + ("" if text.rstrip("”»").endswith((".", "!", "?", "…")) else ".")

    def one(self, noun: Wording) -> str:
        text = self.say(noun)
        if text[:1].isupper() and " of " in text:
            return text
        before_vowel = re.match(self.say(message("value.vowel_pattern")), text, re.IGNORECASE)
        return self.say(message("value.an" if before_vowel else "value.a", noun=text))

    def the(self, name: Wording) -> str:
        text = self.say(name)
        takes_one = re.match(self.say(message("value.article_pattern")), text)
        return self.say(message("value.with_article", name=text)) if takes_one else text

    def day(self, year: int, month: int, day: int) -> str:
        said = message("value.year_bce", year=-year) if year < 0 else message("value.year", year=year)
        if month:
            within = _in_a_year(month, day, self.language)
            said = message("value.date" if day else "value.month", within=within, year=said)
        return self.say(said)

    def country(self, iso: str, english: str) -> str:
        if self.language == ENGLISH:
            return english
        return self.term("label", english, str(Locale(self.language).territories.get(iso, english)))


_VALUES: dict[str, Callable[..., str]] = {
    f"value.{say.__name__}": say
    for say in (
        _Speaker.term,
        _Speaker.labelled,
        _Speaker.as_written,
        _Speaker.aloud,
        _Speaker.sentence,
        _Speaker.one,
        _Speaker.the,
        _Speaker.day,
        _Speaker.country,
    )
}


@lru_cache(maxsize=4096)
def _template(language: str, code: str, gender: str | None, count: int) -> tuple[str, tuple[str, ...]]:
    """A message's text, and the values that it names."""
    name = code.partition(".")[0]
    text = catalog(language, name).text(code, gender, count) or catalog(ENGLISH, name).text(code, gender, count)
    if text is None:
        raise LookupError(f"No catalog has the message {code}.")
    return text, tuple(field for _, field, _, _ in Formatter().parse(text) if field)


@cache
def _in_a_year(month: int, day: int, language: str) -> str:
    """Apart from the year, which `date` cannot hold before the common era."""
    pattern = say(message("value.date_pattern" if day else "value.month_pattern"), language)
    first = date(_A_LEAP_YEAR, month, 1)
    return format_date(date.fromordinal(first.toordinal() + max(day, 1) - 1), pattern, language)
