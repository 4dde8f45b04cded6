"""The price of words that only one side has. `pairs` leads from a typed word's place to its partner's in the name."""

from collections.abc import Mapping

from verifier.language import ENGLISH
from verifier.names.entries import Entry
from verifier.names.kinds import Kind
from verifier.names.likeness import NEVER
from verifier.names.spelling import Spelling
from verifier.names.typed import Typed
from verifier.names.vocabulary import is_everyday, is_patronymic, vocabulary

_LINK, _COURTESY, _TRUE_OF_THEM = 0.4, 0.7, 0.8
_LINK_AS_A_NAME, _OTHER_RANK = 5.5, 7.0
_UNPROVEN_RANK, _UNPROVEN_GENERATION = 2.5, 8.0
_MIDDLE_INITIAL, _STRAY_INITIAL, _OTHER_SURNAME = 2.0, 6.0, 10.0
_MIDDLE_NAME, _LEADING_NAME, _TRAILING_NAME, _EPITHET = 2.5, 5.0, 6.5, 3.0

_NO_TITLE, _NO_MARKER, _NO_INITIAL, _NO_REALM = 1.0, 1.2, 0.5, 0.6
_NO_MIDDLE_NAME, _NO_FIRST_NAME, _NO_SURNAME, _PART_OF_RARE_NAME = 1.0, 1.5, 3.5, 3.0


def added_cost(typed: Typed, entry: Entry, pairs: Mapping[int, int]) -> float:
    """For the typed words that the name lacks."""
    known = vocabulary()
    spelt_out = [here for here in pairs if typed.words[here] in typed.core]
    matched = spelt_out + [here for here in pairs if len(typed.words[here]) == 1 and here < max(spelt_out)]
    rest = [word for there, word in enumerate(entry.words) if there not in pairs.values()]
    total = 0.0
    for here, word in enumerate(typed.words):
        if here in pairs:
            continue
        is_inside = min(matched) < here < max(matched)
        is_initial = len(word) == 1 and is_inside and not entry.marker and typed.words[here + 1] not in known.links
        if word in known.markers and not is_initial:
            total += _marker_cost(word, entry, rest)
        elif word in known.links and len(word) > 1 and (is_inside or word not in typed.core):
            is_a_name = _replaces_a_name(here, pairs, entry) or len(entry.words) == 1 or len(spelt_out) == 1
            total += _LINK + _LINK_AS_A_NAME * (is_a_name and word not in ("the", "of"))
        elif len(word) == 1:
            clashes = any(len(other) == 1 or other not in known.minor for other in rest)
            total += NEVER if clashes else _MIDDLE_INITIAL if is_inside and len(spelt_out) > 1 else _STRAY_INITIAL
        elif word in known.titles and (here < max(matched) or word not in typed.core):
            total += _title_cost(typed, word, entry, rest)
        elif any(f" {meaning} " in entry.context for meaning in typed.meanings.get(word, ())) and here > min(matched):
            total += _TRUE_OF_THEM
        elif f" {word} " in entry.context and not _replaces_a_name(here, pairs, entry):
            total += _known_word_cost(typed, here, matched, rest, entry)
        else:
            total += typed.rarity(word) + _strange_word_cost(typed, here, matched, rest, entry)
    return total


def dropped_cost(typed: Typed, entry: Entry, named: Spelling, pairs: Mapping[int, int]) -> float:
    """For the name's words that were not typed."""
    known, words = vocabulary(), entry.words
    places = set(pairs.values())
    tail = _start_of_tail(words, named, entry.marker)
    own = [there for there, word in enumerate(words[:tail]) if word in named]
    if typed.words == words[tail:] and len(typed.words) == 1 and entry.kind <= Kind.USUAL and entry.language == ENGLISH:
        return _NO_FIRST_NAME  # One word after the number is a family name, as in "John III Sobieski".
    if places.isdisjoint(own):
        return NEVER if own else 0.0  # "England" is not "Henry VIII of England".
    if (
        entry.kind >= Kind.ALIAS
        and typed.everyday
        and any(there not in places and word not in known.links for there, word in enumerate(words))
    ):
        return NEVER  # Nor is "football" "the King of Football".
    if len(typed.words) == 1 and places == {own[-1]} != set(own) and entry.kind <= Kind.USUAL and tail == len(words):
        return _NO_FIRST_NAME  # A surname says as much of John F. Kennedy as of Ted.
    total = 0.0
    for there, word in enumerate(words):
        if there in places:
            continue
        if there >= tail:
            total += _NO_REALM * (word in named)
        elif word not in named:
            is_marker = word in known.markers and (len(word) > 1 or word == entry.marker)
            if len(word) == 1 and not is_marker and there > own[-1]:
                total += _NO_SURNAME  # The K of "Kim K".
            total += _NO_MARKER if is_marker else _NO_TITLE if word in known.titles else _NO_INITIAL
        elif entry.marker in known.numerals and entry.marker in typed.words and entry.marker in words[there + 1 :][:1]:
            total += _OTHER_SURNAME  # Frederick I is not Frederick William I.
        elif there == own[-1] and len(own) == 2 and typed.language and is_patronymic(word):
            total += _NO_MIDDLE_NAME + (not typed.has_a_title)  # Vladimir Svyatoslavich has no surname.
        elif there == own[-1]:
            total += _NO_SURNAME + (0.5 + 1.5 * (entry.kind == Kind.FULL)) * (len(places) > 1)
        elif there == own[0]:
            total += _NO_FIRST_NAME + 1.5 * (len(places.intersection(own)) > 1)
        else:
            total += _NO_MIDDLE_NAME * (0.3 if own[0] not in places else 1.0)
    if not places.issuperset(own) and entry.kind > Kind.USUAL and (typed.latin or typed.language):
        total += _PART_OF_RARE_NAME * (1.0 if len(places.intersection(own)) == 1 else 0.3)
    return total


def _start_of_tail(words: Spelling, named: Spelling, marker: str) -> int:
    """Where "of England" or "the Great" begins."""
    first = words.index(named[0])
    for there in range(first + 1, len(words)):
        if words[there] in ("of", "the") or words[there - 1] == marker:
            return there
        if words[there] in vocabulary().titles and "of" in words[there:]:
            return there
    return len(words)


def _marker_cost(word: str, entry: Entry, rest: list[str]) -> float:
    known = vocabulary()
    if entry.marker and known.generations.get(word, word) == known.generations.get(entry.marker, entry.marker):
        return _TRUE_OF_THEM if known.markers.isdisjoint(rest) else NEVER
    if word in known.generations and not entry.marker:
        return _UNPROVEN_GENERATION
    return NEVER


def _title_cost(typed: Typed, word: str, entry: Entry, rest: list[str]) -> float:
    known = vocabulary()
    gender = known.genders.get(word)
    if gender and entry.gender and gender != entry.gender:
        return NEVER
    if any(f" {title} " in entry.context for title in known.ranks.get(word, (word,))):
        return 0.0
    is_partial = any(other not in known.minor for other in rest)
    is_noble = word in known.nobility and not known.noble_particles.isdisjoint(entry.words)
    if is_noble or (word in known.courtesies and (entry.gender or gender != "female")):
        # Captain Morgan and Doctor Strange are names by themselves more often than Mr Morgan is.
        is_plain = typed.language or is_noble or gender
        return _COURTESY + (0.5 if is_plain else 1.8) * (is_partial or entry.kind >= Kind.ALIAS)
    if entry.marker in known.numerals or "of" in entry.words:
        return _OTHER_RANK if any(f" {rank} " in entry.context for rank in known.ranks) else _COURTESY
    # "King Charles" is not Ray Charles, nor "Mrs Einstein" Albert.
    return _UNPROVEN_RANK + 6.0 * is_partial


def _replaces_a_name(here: int, pairs: Mapping[int, int], entry: Entry) -> bool:
    """Fred Trump is not Donald, even if his description should mention a Fred."""
    return here == 0 and min(pairs.values()) > 0 and entry.words[0] not in vocabulary().minor


def _known_word_cost(typed: Typed, here: int, matched: list[int], rest: list[str], entry: Entry) -> float:
    """For a word from the person's other names or description."""
    if here < max(matched):
        return _TRUE_OF_THEM + 1.5
    if all(word in vocabulary().minor for word in rest) or typed.words[here - 1] == "of":
        return _TRUE_OF_THEM
    # "Einstein physicist" is Einstein, but Bryan Singer is not Bryan Adams, nor Dylan Thomas Bob Dylan.
    is_a_surname = entry.words[-1] in rest or (len(matched) == 1 and not is_everyday(typed.words[here]))
    return _TRUE_OF_THEM + (_OTHER_SURNAME if is_a_surname else 1.5)


def _strange_word_cost(typed: Typed, here: int, matched: list[int], rest: list[str], entry: Entry) -> float:
    known = vocabulary()
    if any(word not in known.links and word not in known.titles and word != entry.marker for word in rest):
        return NEVER  # It stands in place of one of the name's own words.
    if here > max(matched) and not {"of", "the"}.isdisjoint(typed.words[max(matched) : here]):
        numbered = not known.numerals.isdisjoint(typed.words)
        return _EPITHET + 6.0 * (not numbered and len(matched) == 1)
    if len(matched) < 2 or entry.marker in known.numerals.intersection(rest):
        return NEVER
    return (
        _MIDDLE_NAME if min(matched) < here < max(matched) else _LEADING_NAME if here < min(matched) else _TRAILING_NAME
    )
