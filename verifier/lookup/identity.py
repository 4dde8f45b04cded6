"""Whether somebody upstream is a person whom we know. A pack's title or page id may lead elsewhere by now."""

import math
from collections.abc import Iterator

from verifier.knowledge.countries import atlas
from verifier.knowledge.trades import trades
from verifier.names import NameIndex, resolve
from verifier.people import Profile, bare_title
from verifier.people.record import BIRTH, Value
from verifier.sources.wikipedia.leads import read_lead
from verifier.text import fold

# From which year on two sources may differ by how much about one birth: under the same title, and the same name alone.
_YEARS_APART = ((1900, 5, 1), (1500, 10, 2), (0, 40, 10), (-math.inf, 150, 30))
_WORDS_IN_A_RARE_NAME = 3


def is_same_person(known: Profile, hit: Profile, *, by_title: bool = False) -> bool:
    """`by_title` says that the known title led to the hit, perhaps through a redirect."""
    ours, theirs = known.person, hit.person
    if ours.wikidata and theirs.wikidata:
        return ours.is_same(theirs)
    same_page = theirs.id in ours.all_keys
    same_title = ours.wikipedia is not None and ours.wikipedia == theirs.wikipedia
    same_name = same_title or _is_called(hit, ours.name) or _is_called(known, theirs.name)
    if same_page and same_name:
        return True
    if ours.born is None or theirs.born is None:
        return same_title or (same_name and (by_title or _have_more_in_common(known, hit)))
    under_title, under_name = next((a, b) for start, a, b in _YEARS_APART if ours.born >= start)
    apart = abs(ours.born - theirs.born)
    if same_title or (by_title and same_name):
        return apart <= under_title
    return apart <= under_name and (same_name or same_page or by_title)


def under_known_id(known: Profile, hit: Profile, index: NameIndex) -> Profile:
    """The hit's records, under the id and with the keys of the known person."""
    return known.joined(without_taken_id(hit, index, known)).model_copy(update={"records": hit.records})


def adopted(hit: Profile, index: NameIndex) -> Profile:
    """The hit under the id that it has in the index, if it is there, and never under somebody else's."""
    if twin := next((other for other in _lookalikes(hit, index) if is_same_person(other, hit)), None):
        return under_known_id(twin, hit, index)
    return without_taken_id(hit, index)


def without_taken_id(hit: Profile, index: NameIndex, owner: Profile | None = None) -> Profile:
    person = hit.person
    holder = index.get(person.id)
    if not holder or not person.wikidata or (owner and holder.person.id == owner.person.id):
        return hit
    keys = tuple(key for key in person.keys if key != person.wikidata)
    return hit.model_copy(update={"person": person.model_copy(update={"id": person.wikidata, "keys": keys})})


def _lookalikes(hit: Profile, index: NameIndex) -> Iterator[Profile]:
    person = hit.person
    yield from filter(None, map(index.get, (person.id, *person.keys)))
    found = resolve(person.name, index)
    yield from filter(None, (found.profile, *(index.get(other.id) for other in (*found.candidates, *found.others))))
    yield from index.listed(person.name)


def _have_more_in_common(known: Profile, hit: Profile) -> bool:
    """With no birth year to compare, a shared name needs a shared trade. Where a trade is unknown, less will do."""
    if any(value.text == str(known.person.born) for value in _described(hit, BIRTH)):
        return True
    ours, theirs = _trades_of(known), _trades_of(hit)
    if ours and theirs:
        # A novelist is a writer, but a footballer is no tennis player.
        return not (ours.isdisjoint(trades().under(theirs)) and theirs.isdisjoint(trades().under(ours)))
    name = fold(known.person.name)
    is_rare = len(name.split()) >= _WORDS_IN_A_RARE_NAME and name == fold(hit.person.name)
    return is_rare or not _countries(known).isdisjoint(_countries(hit))


def _trades_of(profile: Profile) -> set[str]:
    described = _described(profile, "P106")
    stated = (value for record in profile.records for value in record.values("P106"))
    return {trade for value in (*stated, *described) if (trade := trades().read(value.text or value.item or ""))}


def _described(profile: Profile, predicate: str) -> tuple[Value, ...]:
    """What the short description says: "French economist (1924-2007)"."""
    return read_lead(profile.person.name, "", profile.person.description).statements.get(predicate, ())


def _countries(profile: Profile) -> set[str]:
    places = [value for record in profile.records for value in record.values("P19", "P27")]
    return {code for place in places for code in (*place.countries, atlas().code_of(place.item or "")) if code}


def _is_called(profile: Profile, name: str) -> bool:
    return fold(bare_title(name)) in map(fold, (profile.person.name, *profile.every_name()))
