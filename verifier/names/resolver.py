"""Choosing the person who is meant, by name and fame alone."""

from collections.abc import Iterable, Sequence

from rapidfuzz import fuzz, process

from verifier.finding import Finding
from verifier.names.entries import MOST_WORDS, Entry, Kind, entries_of, script_of
from verifier.names.generations import by_generation
from verifier.names.index import NameIndex
from verifier.names.keys import exact_key, namesake_keys, search_keys
from verifier.names.spelling import is_latin, spell
from verifier.names.typed import Typed
from verifier.names.weighing import Reading, best_readings, clearly_leads
from verifier.people import Profile
from verifier.text import MAX_TEXT_LENGTH, tidy

MOST_CANDIDATES = 5

_NAMESAKES_READ, _NAMES_ALIGNED = 20, 24
_WELL_KNOWN, _WORLD_FAMOUS = 0.0, 2.5
_WORTH_ASKING, _WORTH_LISTING = -3.0, 6.0


def resolve(typed: str, index: NameIndex, found: Sequence[Profile] = ()) -> Finding:
    """Weigh the people in the index, and the search hits in `found`, against the text and against each other."""
    text = tidy(typed[:MAX_TEXT_LENGTH])
    words = spell(text)
    if not 0 < len(words) <= MOST_WORDS:
        return Finding()
    hits, script = _joined_to_index(found, index), script_of(text)
    entries = [entry for hit in hits.values() for entry in entries_of(hit)]
    entries += index.entries({exact_key(words): _NAMESAKES_READ}, script)
    query = Typed(words, is_latin(text))
    if not any(_settles(query, entry) for entry in entries):
        query = Typed(words, query.latin, index.bearers(words))
        entries += [entry for listed in index.listed(text) for entry in entries_of(listed)]
        is_a_name = any(entry.words == words and entry.kind <= Kind.USUAL for entry in entries)
        entries += _likeliest(query, index.entries(namesake_keys(words) if is_a_name else search_keys(words), script))
    readings = best_readings(query, entries, {key for key in hits if index.get(key) is None})

    def profile(reading: Reading) -> Profile | None:
        return hits.get(reading.entry.person) or index.get(reading.entry.person)

    if readings and clearly_leads(readings) and (match := profile(readings[0])):
        return Finding(match, exact=readings[0].fit.whole, sure=_is_sure(query, readings[0], index))
    if relative := by_generation(words, index):
        return Finding(relative)
    listed = [each for each in readings if each.belief > _WORTH_ASKING][:MOST_CANDIDATES]
    profiles = [profile(each) for each in listed if each.score > listed[0].score - _WORTH_LISTING]
    return Finding(candidates=tuple(each.person for each in profiles if each))


def _joined_to_index(found: Iterable[Profile], index: NameIndex) -> dict[str, Profile]:
    """The hits by id, so that nobody competes with themselves."""
    hits: dict[str, Profile] = {}
    for hit in found:
        others = (*hits.values(), *filter(None, map(index.get, sorted(hit.person.all_keys))))
        known = next((other for other in others if other.person.is_same(hit.person)), None)
        joined = known.joined(hit) if known else hit
        hits[joined.person.id] = joined
    return hits


def _settles(typed: Typed, entry: Entry) -> bool:
    """The full name of somebody well known, which no partial or misspelt name could beat."""
    is_full = entry.words == typed.words and len(typed.core) > 1
    return is_full and entry.kind <= Kind.USUAL and entry.standing >= _WELL_KNOWN


def _likeliest(typed: Typed, entries: list[Entry]) -> list[Entry]:
    """Aligning is slow, so a rough likeness goes first. One word alone is cheap enough without."""
    entries = list(dict.fromkeys(entries))
    if len(typed.core) == 1:
        return entries
    entries.sort(key=lambda entry: -entry.standing)
    text, names = " ".join(typed.words), [" ".join(entry.words) for entry in entries]
    places = {
        place
        for scorer in (fuzz.ratio, fuzz.token_set_ratio)
        for _, _, place in process.extract(text, names, scorer=scorer, limit=_NAMES_ALIGNED // 2)
    }
    return [entries[place] for place in sorted(places)]


def _holds_the_title(entry: Entry, index: NameIndex) -> bool:
    """Wikipedia was seen to give this very name, with no qualifier, to the person."""
    profile = index.get(entry.person) if index.was_fetched(entry.person) else None
    return profile is not None and spell(profile.person.wikipedia or "") == entry.words


def _is_sure(typed: Typed, best: Reading, index: NameIndex) -> bool:
    entry = best.entry
    if not best.fit.whole or entry.kind > Kind.BYNAME:
        return False
    if len(typed.words) == 1:
        return best.is_own_name and (entry.standing >= _WORLD_FAMOUS or _holds_the_title(entry, index))
    if entry.standing >= (_WELL_KNOWN if entry.kind <= Kind.TITLE else _WORLD_FAMOUS):
        return True
    return entry.kind <= Kind.FULL and index.was_fetched(entry.person)
