"""Gathering the people whom a text may mean, from the index, its long tail and the hits of a search."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from verifier.names import word_forms
from verifier.names.entries import MOST_WORDS, OBSCURE, Entry, entries_of
from verifier.names.index import NameIndex
from verifier.names.keys import exact_key, namesake_keys, search_keys
from verifier.names.kinds import Kind
from verifier.names.languages import script_of
from verifier.names.spelling import Spelling, core
from verifier.names.transcription import latin_spellings
from verifier.names.typed import Typed
from verifier.names.weighing import Reading, best_readings, beyond_doubt
from verifier.people import Person, Profile

WELL_KNOWN = 0.0

_KNOWN_BY_A_NUMBER = 1.5
_NAMESAKES_READ, _NAMES_ALIGNED = 20, 24
_RIVALS_A_SLIP, _SHORTEST_SETTLED_BY_A_SLIP = 3, 9
_SPELLINGS_OF_A_WORD, _MOST_WORDS_TRANSCRIBED = 5, 3


class Attempt(NamedTuple):
    """A text with its readings, the best first."""

    typed: Typed
    readings: list[Reading]

    @property
    def is_as_written(self) -> bool:
        """The best reading is believed, and neither corrects the text nor ignores a word of it."""
        return any(each.belief > 0 and not (each.fit.misspelt or each.fit.padded) for each in self.readings[:1])


class Pool:
    """The people of the index, and the hits of a search upstream."""

    def __init__(self, index: NameIndex, found: Iterable[Profile]) -> None:
        self.index = index
        self._at_hand = _joined_to_index(found, index)
        self._entries = [entry for hit in self._at_hand.values() for entry in entries_of(hit)]
        self._newcomers = {key for key in self._at_hand if index.person(key) is None}

    def profile(self, reading: Reading) -> Profile | None:
        return self._at_hand.get(reading.entry.person) or self.index.get(reading.entry.person)

    def person(self, reading: Reading) -> Person | None:
        hit = self._at_hand.get(reading.entry.person)
        return hit.person if hit else self.index.person(reading.entry.person)

    def read(self, text: str) -> Attempt:
        typed = Typed.of(text)
        if not 0 < len(typed.words) <= MOST_WORDS:
            return Attempt(typed, [])
        script = script_of(text)
        entries = self._entries + self.index.entries({exact_key(typed.words): _NAMESAKES_READ}, script)
        if typed.latin:
            entries += self._listed([text])
        own = [entry for entry in entries if entry.words == typed.words and entry.kind <= Kind.USUAL]
        if settled := [entry for entry in own if _settles(typed, entry)]:
            exact = [entry for entry in entries if "".join(entry.words) == typed.joined]
            is_one = all(entry.person == settled[0].person for entry in exact)
            return Attempt(
                typed, [beyond_doubt(settled[0])] if is_one else best_readings(typed, exact, self._newcomers)
            )
        typed = self._with_bearers(typed)
        if own and not typed.language:
            namesakes = self.index.entries(namesake_keys(typed.words), script)
            if any(entry.standing >= OBSCURE for entry in own):
                namesakes = [entry for entry in namesakes if typed.core[-1] in entry.words]
            entries += _likeliest(typed.words, namesakes)
        else:
            for words in typed.guises:
                keys = search_keys(words, typed.other_forms(core(words)[0]))
                entries += _likeliest(words, self.index.entries(keys, script))
        attempt = Attempt(typed, best_readings(typed, dict.fromkeys(entries), self._newcomers))
        if not attempt.is_as_written and (listed := self._listed(self._transcriptions(typed))):
            return Attempt(typed, best_readings(typed, dict.fromkeys(entries + listed), self._newcomers))
        return attempt

    def _with_bearers(self, typed: Typed) -> Typed:
        if language := typed.language:
            bearers = {word: word_forms.likely_bearers(each, language.code) for word, each in typed.written.items()}
            return replace(typed, bearers=bearers)
        return replace(typed, bearers=self.index.bearers(typed.words), listed=self.index.listed_bearers(typed.core))

    def _listed(self, names: Iterable[str]) -> list[Entry]:
        listed = {profile.person.id: profile for name in names for profile in self.index.listed(name)}
        self._at_hand = listed | self._at_hand
        return [entry for profile in listed.values() for entry in entries_of(profile, "latin")]

    def _transcriptions(self, typed: Typed) -> Iterator[str]:
        """The names in the long tail's words that the text may be a transcription of."""
        if typed.language and 1 < len(typed.written) == len(typed.words) <= _MOST_WORDS_TRANSCRIBED:
            patterns = (latin_spellings(typed.written[word], typed.language.code).pattern for word in typed.words)
            yield from map(" ".join, product(*(self.index.listed_words(p)[:_SPELLINGS_OF_A_WORD] for p in patterns)))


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
    """The text is the usual name of somebody well known, which no partial or misspelt name could beat."""
    if len(typed.core) > 1:
        return entry.standing >= WELL_KNOWN
    return len(typed.words) > 1 and typed.latin and entry.kind <= Kind.TITLE and entry.standing >= _KNOWN_BY_A_NUMBER


def _likeliest(words: Spelling, entries: list[Entry]) -> list[Entry]:
    """Aligning is slow, so a rough likeness goes first. One word alone is cheap enough without."""
    entries = list(dict.fromkeys(entries))
    if len(core(words)) == 1:
        return entries
    entries.sort(key=lambda entry: -entry.standing)
    text, names = " ".join(words), [" ".join(entry.words) for entry in entries]
    near = process.extract(text, names, scorer=OSA.distance, score_cutoff=_RIVALS_A_SLIP, limit=None)
    if near and near[0][1] == 1 and len(text) >= _SHORTEST_SETTLED_BY_A_SLIP:
        # Beside a name that is one letter off, only those matter that are nearly as close, or need no correction.
        close, said = {name for name, _, _ in near}, set(core(words))
        return [
            entry
            for entry, name in zip(entries, names, strict=True)
            if name in close or said.issubset(entry.words) or set(words).issuperset(entry.words)
        ]
    places = {
        place
        for scorer in (fuzz.ratio, fuzz.token_set_ratio)
        for _, _, place in process.extract(text, names, scorer=scorer, limit=_NAMES_ALIGNED // 2)
    }
    return [entries[place] for place in sorted(places)]
