"""Laying the typed words against one name, and pricing every difference."""

from typing import NamedTuple

from rapidfuzz.distance import OSA

from verifier.names.entries import Entry, Kind
from verifier.names.likeness import NEVER, first_name_change, misspelling
from verifier.names.omissions import added_cost, dropped_cost
from verifier.names.sounds import sounds
from verifier.names.spelling import core
from verifier.names.typed import Typed
from verifier.names.vocabulary import vocabulary

_SIDE_NAMES: dict[int, float] = {Kind.ALIAS: 1.5, Kind.BYNAME: 1.5, Kind.BORDERLINE: 3.0}
_KIND: dict[int, float] = {**_SIDE_NAMES, Kind.FULL: 0.7, Kind.FOREIGN: 2.2, Kind.OTHER_SCRIPT: 4.0}
_KIND_IN_OTHER_SCRIPTS: dict[int, float] = {**_SIDE_NAMES, Kind.FOREIGN: 2.0, Kind.OTHER_SCRIPT: 0.8}
_ONE_WORD_ALIAS = 1.0
_OTHER_LINK = 0.7
_FAR_FETCHED, _STRANGE_AND_MISSPELT = 6.5, 1.5
_INITIAL, _SPELT_OUT, _GENERATION, _KINDRED_RANK = 1.2, 3.0, 1.0, 0.5
_GUESSED_FIRST_NAME = 7.0
_REORDERED, _RESPACED = 1.5, 1.0


class Fit(NamedTuple):
    cost: float
    misspelt: bool = False
    whole: bool = False
    """The text is the name, but for spacing."""
    padded: bool = False
    """The text has words that the name lacks."""
    far_fetched: bool = False
    """One word is so changed that it could as well be another name."""
    liberties: int = 0
    """How many things were changed, each by itself: words, their order, and names that were added."""


NO_FIT = Fit(NEVER)


def fit(typed: Typed, entry: Entry) -> Fit:
    if typed.words == entry.words:
        return Fit(_kind_cost(typed, entry), whole=True)
    if typed.joined == "".join(entry.words) and (len(entry.words) > 1 or typed.words[-1] not in vocabulary().markers):
        return Fit(_kind_cost(typed, entry) + _RESPACED, whole=True)
    if entry.is_side_name and len(typed.words) > 1 and _without_the(typed.words) == _without_the(entry.words):
        return Fit(_kind_cost(typed, entry), whole=True)
    if entry.kind == Kind.QUALIFIED:
        return NO_FIT
    best = min(_word_by_word(typed, entry), _run_together(typed, entry))
    return NO_FIT if best.cost >= NEVER else best._replace(cost=best.cost + _kind_cost(typed, entry))


def _without_the(words: tuple[str, ...]) -> tuple[str, ...]:
    return words[1:] if words[0] == "the" else words


def _kind_cost(typed: Typed, entry: Entry) -> float:
    if not typed.latin:
        return _KIND_IN_OTHER_SCRIPTS.get(entry.kind, 0.0)
    lone = entry.kind >= Kind.ALIAS and len(entry.words) == 1
    return _KIND.get(entry.kind, 0.0) + _ONE_WORD_ALIAS * lone


def _word_by_word(typed: Typed, entry: Entry) -> Fit:
    known, named = vocabulary(), core(entry.words)
    options = sorted(
        (cost, abs(here - there), here, there)
        for here, word in enumerate(typed.words)
        for there, other in enumerate(entry.words)
        if (cost := 0.0 if word == other else _swap_cost(typed, word, other, entry, named)) < NEVER
    )
    pairs: dict[int, int] = {}
    total, liberties, misspelt, anchored, far_fetched = 0.0, 0, False, False, False
    for cost, _, here, there in options:
        if here not in pairs and there not in pairs.values():
            pairs[here] = there
            total += cost
            word, other = typed.words[here], entry.words[there]
            spelt_out = word in typed.core and other in named
            far_fetched |= cost > _FAR_FETCHED + 0.8 * max(len(other) - 7, 0)
            anchored |= spelt_out
            misspelt |= spelt_out and cost > 0
            liberties += spelt_out and sounds(word)[0] != sounds(other)[0]
    if not anchored:
        return NO_FIT
    order = [pairs[here] for here in sorted(pairs) if typed.words[here] not in known.links]
    if order != sorted(order):
        total += _REORDERED + 1.5 * misspelt
        liberties += 1
    has_strange_name = any(word in typed.core and here not in pairs for here, word in enumerate(typed.words))
    if has_strange_name and entry.kind > Kind.USUAL and len(entry.words) == len(pairs) and _is_a_part(entry, named):
        return NO_FIT
    total += _STRANGE_AND_MISSPELT * (has_strange_name and misspelt)
    total += added_cost(typed, entry, pairs) + dropped_cost(typed, entry, named, pairs)
    padded = len(pairs) < len(typed.words)
    return Fit(total, misspelt, padded=padded, far_fetched=far_fetched, liberties=liberties + has_strange_name)


def _is_a_part(entry: Entry, named: tuple[str, ...]) -> bool:
    """A name such as "von Braun", which with another first name is somebody else's."""
    return len(named) == 1 and vocabulary().links.issuperset(set(entry.words) - set(named))


def _swap_cost(typed: Typed, word: str, other: str, entry: Entry, named: tuple[str, ...]) -> float:
    known = vocabulary()
    if word in known.markers and other in known.markers:
        alike = known.generations.get(word, word) == known.generations.get(other, other)
        return _GENERATION if alike else NEVER
    if len(word) == 1 or len(other) == 1:
        if word[0] != other[0] or not _stands_before_surname(typed, word, other, entry, named):
            return NEVER
        if len(word) == 1 or f" {word} " in entry.context:
            return _INITIAL
        return _GUESSED_FIRST_NAME if word == typed.core[0] else _SPELT_OUT
    if word in known.markers or other in known.numerals:
        return NEVER
    if word in known.titles and other in known.titles:
        return _KINDRED_RANK if other in known.ranks.get(word, ()) else NEVER
    if other in known.titles and other not in named and word != typed.words[0] and word == typed.words[-1]:
        return NEVER  # A surname is no misspelt title: George Sand is not Saint George.
    if word in known.links and other in known.links:
        return _OTHER_LINK if word[0] == other[0] else NEVER
    is_first_name = other in named[:-1] and len(typed.words) > 1
    cost = first_name_change(word, other) if is_first_name and entry.kind < Kind.FOREIGN else misspelling(word, other)
    return cost + typed.meant_as_typed(word) * (0.5 if is_first_name else 1.0)


def _stands_before_surname(typed: Typed, word: str, other: str, entry: Entry, named: tuple[str, ...]) -> bool:
    """Whether one of the two can be an initial for the other. A surname has none, and a regnal number is none."""
    if len(word) == 1:
        is_number = word in vocabulary().numerals and typed.words[0] != word and word == typed.words[-1]
        return other in named[:-1] and not is_number
    return word in typed.core[:-1] and other != entry.marker


def _run_together(typed: Typed, entry: Entry) -> Fit:
    """A misspelling with spaces in other places: "pie thagoras", "winstonchurchil"."""
    known, named = vocabulary(), core(entry.words)
    if len(typed.core) == len(named) and len(typed.words) == len(entry.words):
        return NO_FIT
    if known.markers.intersection(typed.words) != known.markers.intersection(entry.words):
        return NO_FIT
    forms = {(typed.joined, "".join(entry.words)): 0.0}
    if entry.kind <= Kind.USUAL and len(named) > 1:
        if len(typed.words) == 2 and min(map(len, typed.words)) > 1:
            forms[typed.joined, named[-1]] = 2.5
        if len(entry.words) > 2 and entry.words[-2] in known.links and len(typed.words) == 1:
            forms[typed.joined, "".join(entry.words[-2:])] = 1.5
    cost = NEVER
    for (text, name), extra in forms.items():
        if abs(len(text) - len(name)) <= 2 and OSA.distance(text, name) <= 1 + len(name) // 5:
            cost = min(cost, misspelling(text, name) + extra)
    if len(typed.words) > 1:
        cost += 0.3 * sum(map(typed.meant_as_typed, typed.core))
    return Fit(cost + _RESPACED + 0.5, misspelt=True)
