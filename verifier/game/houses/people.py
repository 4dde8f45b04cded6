"""The people of a house, whom no source knows. Their ids and keys are stored, so how those are made never changes."""

import re
from collections.abc import Iterable, Sequence

from rapidfuzz.distance import OSA

from verifier.game import tokens
from verifier.language import ENGLISH, languages, message, say
from verifier.names.likeness import NEVER, misspelling
from verifier.people import Person
from verifier.text import fold

_ID_PREFIX = "house-"
_SHORTEST_WITH_A_TYPO = 5
_ONE_SLIP, _TWO_SLIPS, _AS_LIKELY = 4.1, 6.5, 1.5
_LONGEST_OUTLINE = 24
_DIGITS = re.compile(r"\d")
_WEAK_LETTERS = re.compile(r"[aeiouyhj ]")


def person_called(name: str) -> Person:
    return Person(id=id_of(name), name=name)


def id_of(name: str) -> str:
    return _ID_PREFIX + tokens.digest(fold(name).replace(" ", "") or name)[:16]


def is_of_a_house(person_id: str) -> bool:
    return person_id.startswith(_ID_PREFIX)


def described(person: Person) -> Person:
    known = message("house.person")
    local = {language: say(known, language) for language in languages() if language != ENGLISH}
    return person.model_copy(update={"description": say(known), "local_descriptions": local})


def filing_keys(person: Person) -> set[str]:
    """Under which a ruling on the person is found."""
    if not is_of_a_house(person.id):
        return set(person.all_keys)
    name = fold(person.name)
    return {*person.all_keys, *_outlines(name), f"~{_outline(name.rpartition(' ')[2])}"}


def search_keys(typed: str) -> set[str]:
    words = fold(typed).split()
    return _outlines(" ".join(words)) | _outlines(" ".join(words[::-1]))


def closest(typed: str, names: Iterable[str]) -> list[str]:
    """The names that the text is most likely a misspelling of: several, if they are about as near."""
    words = fold(typed).split()
    if len("".join(words)) < _SHORTEST_WITH_A_TYPO:
        return []
    costs = {name: _cost(words, fold(name).split()) for name in names}
    most = min(_TWO_SLIPS, min(costs.values(), default=NEVER) + _AS_LIKELY)
    return sorted(name for name, cost in costs.items() if cost <= most)


def is_surely(person: Person, typed: str) -> bool:
    """Two slips make another name too often, so the table is asked about those."""
    return id_of(typed) == person.id or _cost(fold(typed).split(), fold(person.name).split()) <= _ONE_SLIP


def is_new(typed: str, candidates: Sequence[Person]) -> bool:
    """A full name that is none of theirs, however it is spelt. Whoever accepts it means somebody else."""
    names = [name for person in candidates for name in _names(person)]
    return len(typed.split()) > 1 and not (any(bears(person, typed) for person in candidates) or closest(typed, names))


def bears(person: Person, typed: str) -> bool:
    words = set(fold(typed).split())
    return any(words <= set(fold(name).split()) for name in _names(person))


def _names(person: Person) -> tuple[str, ...]:
    return person.name, *person.local_names.values()


def _outline(folded: str) -> str:
    return _WEAK_LETTERS.sub("", folded)[:_LONGEST_OUTLINE]


def _outlines(folded: str) -> set[str]:
    """The consonants, whole and without each in turn, so that a name and its misspelling share a key."""
    outline = _outline(folded)
    shortened = (outline[:at] + outline[at + 1 :] for at, letter in enumerate(outline) if letter.isalpha())
    return {f"~{letters}" for letters in (outline, *shortened)}


def _cost(typed: list[str], name: list[str]) -> float:
    orders = (typed, typed[::-1]) if len(typed) == len(name) else ()
    costs = [sum(map(misspelling, order, name)) for order in orders]
    # A slip in a very short word or in an initial, which says nothing by itself. Another number is no slip.
    letters, meant = "".join(typed), "".join(name)
    if OSA.distance(letters, meant) == 1 and _DIGITS.findall(letters) == _DIGITS.findall(meant):
        costs.append(_ONE_SLIP)
    if typed == name[-1:]:  # A surname alone is as doubtful as two slips.
        costs.append(_TWO_SLIPS)
    return min(costs, default=NEVER)
