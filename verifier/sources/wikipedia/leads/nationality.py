"""The nationality that opens "a Polish-born French-American mathematician"."""

import re
from functools import cache

from verifier.knowledge.countries import atlas
from verifier.people.record import Value
from verifier.sources.wikipedia.leads.words import any_of, tables, words

_DEFAULT_SINCE, _USUAL_LIFE = 1960, 70
_ADJECTIVES = re.compile(r"(?:(?:[A-Z][\w'-]*|and|ancient|former|retired|naturali[sz]ed),? )+")


def nationality_words(predicate: str) -> list[tuple[str, bool]]:
    """Each word, and whether it is doubtful: "Irish" in "Irish-American" may be no more than descent."""
    adjectives = _ADJECTIVES.match(re.sub(r"^(?:[Aa]n?|[Tt]he) (?:[a-z]+ )??(?=ancient|[A-Z])", "", predicate))
    # "Polish-born" and "English-language" are no nationalities.
    text = re.sub(
        r"(?:[A-Z]\w+ )?[\w-]+[- ](?:born|language|speaking|based)\b", "", adjectives[0] if adjectives else ""
    )
    text = text.replace("-", " ") + " "
    found = []
    for match in _pattern().finditer(text):
        before, after = text[: match.start()].split()[-1:], text[match.end() + 1 :]
        if before in (["Holy"], ["Latin"]) or after.startswith(("Catholic", "Orthodox", "Revolution", "Civil War")):
            continue
        doubtful = any(word in words("not_a_nationality_after") for word in before) or bool(_pattern().match(after))
        found.append((match[0], doubtful))
    return found


def citizenships(found: list[tuple[str, bool]], born: int | None, died: int | None) -> tuple[Value, ...]:
    """Borderline too where the state may not have existed in the person's life."""
    last_year = died if died is not None else None if born is None else born + _USUAL_LIFE
    values: dict[str, Value] = {}
    for word, doubtful in found:
        place = _places()[word]
        if state := atlas().former_state(place):
            value = Value(text=place, countries=state.heartland, former_state=True, borderline=True)
        else:
            too_early = last_year is None or last_year < _since().get(place, _DEFAULT_SINCE)
            value = Value(text=atlas().name(place), countries=(place,), borderline=doubtful or too_early)
        values[place] = value
    return tuple(values.values())


@cache
def _places() -> dict[str, str]:
    """A country's code or a former state's name, by the word for its people."""
    today = {word: code for code, country in atlas().countries.items() for word in country.people}
    return {word.replace("-", " "): place for word, place in (today | tables()["former"]).items()}


@cache
def _pattern() -> re.Pattern[str]:
    return re.compile(any_of(_places()))


@cache
def _since() -> dict[str, int]:
    return {code: int(year) for year, codes in tables()["since"].items() for code in codes.split()}
