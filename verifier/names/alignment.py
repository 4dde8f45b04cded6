"""Laying the typed words against one name, and pricing every difference."""

from typing import NamedTuple

from rapidfuzz.distance import OSA

from verifier.language import ENGLISH
from verifier.names.entries import Entry
from verifier.names.kinds import Kind
from verifier.names.likeness import NEVER, is_faithful, misspelling, swap_cost
from verifier.names.omissions import added_cost, dropped_cost
from verifier.names.sounds import sounds
from verifier.names.spelling import core
from verifier.names.typed import Typed
from verifier.names.vocabulary import differ_in_gender, vocabulary

_SIDE_NAMES: dict[int, float] = {Kind.ALIAS: 1.5, Kind.BYNAME: 1.5, Kind.BORDERLINE: 3.0}
_KIND: dict[int, float] = {**_SIDE_NAMES, Kind.FULL: 0.7, Kind.FOREIGN: 2.2, Kind.OTHER_SCRIPT: 4.0}
_KIND_IN_OTHER_SCRIPTS: dict[int, float] = {**_SIDE_NAMES, Kind.FOREIGN: 2.0, Kind.OTHER_SCRIPT: 0.8}
_ONE_WORD_ALIAS, _BESIDE_A_LOCAL_NAME = 1.0, 2.5
_FAR_FETCHED, _STRANGE_AND_MISSPELT = 6.5, 1.5
_A_STAR, _NO_STAR = 2.3, 1.8
_REORDERED, _RESPACED = 1.5, 1.0


class Fit(NamedTuple):
    cost: float
    misspelt: bool = False
    whole: bool = False
    """The text is the name, but for spacing or script."""
    padded: bool = False
    """The text has words that the name lacks."""
    far_fetched: bool = False
    """One word is so changed that it could as well be another name."""
    liberties: int = 0
    """How many things were changed, each by itself: words, their order, and names that were added."""
    anchored: bool = False
    """One word at least is spelt right."""
    transcribed: bool = False
    """The name is an English one, and the text is in another script."""


NO_FIT = Fit(NEVER)


def fit(typed: Typed, entry: Entry) -> Fit:
    how = _as_it_stands(typed, entry)
    if how is NO_FIT and entry.kind != Kind.QUALIFIED:
        how = min(_word_by_word(typed, entry), _run_together(typed, entry))
    if typed.language and entry.language == ENGLISH:
        how = how._replace(transcribed=True)
    if how.cost >= NEVER or not (how.whole or _may_be_changed(typed, entry, how)):
        return NO_FIT
    return how._replace(cost=how.cost + _kind_cost(typed, entry, how))


def _as_it_stands(typed: Typed, entry: Entry) -> Fit:
    if typed.words == entry.words:
        return Fit(0.0, whole=True)
    is_renumbered = typed.words[-1] in vocabulary().markers and typed.words[-1] != entry.words[-1]
    if typed.joined == "".join(entry.words) and not (is_renumbered and len(typed.words) > 1):
        return Fit(_RESPACED, whole=True)
    is_an_epithet = Kind.FULL <= entry.kind <= Kind.BORDERLINE and len(typed.words) > 1
    if (
        is_an_epithet
        and _without_the(typed.words) == _without_the(entry.words)
        and (entry.is_side_name or entry.words[1:])
    ):
        return Fit(0.0, whole=True)
    return NO_FIT


def _may_be_changed(typed: Typed, entry: Entry, how: Fit) -> bool:
    """Among the titles in all languages, something sounds like anything."""
    if how.transcribed:
        return not (typed.knows_by_name(entry) and (how.padded or how.liberties > 1))
    if entry.kind < Kind.FOREIGN or not (typed.latin or typed.language):
        return True
    if len(typed.core) == 1:
        is_a_surname = typed.core == core(entry.words)[-1:] or len(typed.words) > 1
        return is_a_surname and not how.misspelt and (typed.latin or not typed.knows_by_name(entry))
    return not how.misspelt or (typed.latin and how.liberties < 2 and not how.padded)


def _without_the(words: tuple[str, ...]) -> tuple[str, ...]:
    return words[1:] if words[0] == "the" else words


def _kind_cost(typed: Typed, entry: Entry, how: Fit) -> float:
    if not (typed.latin or typed.language):
        return _KIND_IN_OTHER_SCRIPTS.get(entry.kind, 0.0)
    lone = entry.kind >= Kind.ALIAS and len(entry.words) == 1
    is_a_usual_name = entry.kind <= (Kind.USUAL if how.whole else Kind.FULL)
    is_needless = how.transcribed and is_a_usual_name and typed.knows_by_name(entry)
    kind = Kind.FOREIGN if entry.kind == Kind.OTHER_SCRIPT and typed.language else entry.kind
    return _KIND.get(kind, 0.0) + _ONE_WORD_ALIAS * lone + _BESIDE_A_LOCAL_NAME * is_needless


def _word_by_word(typed: Typed, entry: Entry) -> Fit:
    known, named = vocabulary(), core(entry.words)
    options = sorted(
        (cost, abs(here - there), here, there)
        for here, word in enumerate(typed.words)
        for there, other in enumerate(entry.words)
        if (cost := 0.0 if word == other else swap_cost(typed, word, other, entry, named)) < NEVER
    )
    if not options:
        return NO_FIT
    pairs: dict[int, int] = {}
    total, liberties, changed, anchors, faithful, far_fetched, other_gender = 0.0, 0, 0, 0, 0, False, False
    for cost, _, here, there in options:
        if here in pairs or there in pairs.values():
            continue
        pairs[here] = there
        total += cost
        word, other = typed.words[here], entry.words[there]
        spelt_out = word in typed.core and other in named
        anchors += spelt_out
        far_fetched |= cost > _most_for_a_word(other, entry)
        if not cost or is_faithful(typed, word, other, entry):
            faithful += 1
        elif spelt_out and not (typed.language and other in typed.other_forms(word)):
            changed += 1
            liberties += sounds(word)[0] != sounds(other)[0]
            far_fetched |= _is_another_name(typed, word, other) and f" {word} " not in entry.context
            other_gender |= other == named[-1] and differ_in_gender(word, other)
    if not anchors or (other_gender and anchors == 1):
        return NO_FIT
    order = [pairs[here] for here in sorted(pairs) if typed.words[here] not in known.links]
    in_order = order == sorted(order) or (entry.language == ENGLISH and bool(typed.meanings))
    if typed.language and in_order and faithful == len(typed.words) and _drops_only_links(entry, pairs):
        return Fit(total, whole=True)
    if not in_order:
        total += _REORDERED + 1.5 * bool(changed)
        liberties += 1
    has_strange_name = any(word in typed.core and here not in pairs for here, word in enumerate(typed.words))
    if has_strange_name and entry.kind > Kind.USUAL and len(entry.words) == len(pairs) and _is_a_part(entry, named):
        return NO_FIT
    total += _STRANGE_AND_MISSPELT * (has_strange_name and changed > 0)
    total += added_cost(typed, entry, pairs) + dropped_cost(typed, entry, named, pairs)
    return Fit(
        total,
        misspelt=changed > 0,
        padded=len(pairs) < len(typed.words),
        far_fetched=far_fetched or (other_gender and changed == anchors),
        anchored=anchors > changed,
        liberties=liberties + has_strange_name,
    )


def _most_for_a_word(word: str, entry: Entry) -> float:
    """Long names are misspelt more, and only stars are named often enough to be worth a bold guess."""
    return _FAR_FETCHED + 0.8 * max(len(word) - 7, 0) - _NO_STAR * (entry.standing < _A_STAR)


def _is_another_name(typed: Typed, word: str, other: str) -> bool:
    """A name that people really bear, and that sounds unlike the other in more than one place: Jacobs is not Jobs."""
    if not typed.is_well_formed or other in typed.other_forms(word):
        return False
    return OSA.distance(word, other) > 1 and OSA.distance(sounds(word)[0], sounds(other)[0]) > 1


def _drops_only_links(entry: Entry, pairs: dict[int, int]) -> bool:
    return all(there in pairs.values() or word in ("the", "of") for there, word in enumerate(entry.words))


def _is_a_part(entry: Entry, named: tuple[str, ...]) -> bool:
    """A name such as "von Braun", which with another first name is somebody else's."""
    return len(named) == 1 and vocabulary().links.issuperset(set(entry.words) - set(named))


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
