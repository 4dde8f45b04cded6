"""The people of the packs and the people who were looked up, as one index."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import reduce
from pathlib import Path
from threading import Lock

from cachetools import LRUCache

from cache.index import tables
from cache.index.file import clear_out
from cache.index.layers import Layer, PackLayer, RememberedLayer, are_one
from cache.index.tables import Detail
from cache.packs import Pack
from verifier.names.entries import Entry, standing
from verifier.names.keys import rules_fingerprint
from verifier.names.languages import Script
from verifier.people import Person, Profile

_PROFILES_KEPT = 128


class PeopleIndex:
    """Nothing is opened or built before the first question. Somebody in several layers has the first one's id."""

    def __init__(self, folder: Path, packs: Sequence[Pack], remembered: Callable[[], Iterable[Profile]]) -> None:
        def after_build() -> None:
            clear_out(folder, "pack-*", {layer.fingerprint for layer in self._packed}, spares=1)
            clear_out(folder, "remembered", {rules_fingerprint()}, spares=0)

        self._packed = [PackLayer(folder, pack, after_build) for pack in packs]
        self._fetched = RememberedLayer(folder, remembered, after_build)
        self._long_tails = [pack.long_tail for pack in packs if pack.long_tail]
        self._joined: LRUCache[str, tuple[list[Profile], Profile]] = LRUCache(_PROFILES_KEPT)
        self._lock = Lock()

    def get(self, key: str) -> Profile | None:
        """Somebody who is in no pack comes without records."""
        parts = self._twins("whole", key)
        if len(parts) < 2:
            return parts[0] if parts else None
        with self._lock:  # Callers tell by the object's identity that nothing has changed.
            held = self._joined.get(parts[0].person.id)
            if held is None or held[0] != parts:
                held = self._joined[parts[0].person.id] = parts, reduce(Profile.joined, parts)
        return held[1]

    def person(self, key: str) -> Person | None:
        briefs = self._twins("brief", key)
        return reduce(Profile.joined, briefs).person if briefs else None

    def top(self, n: int) -> list[Profile]:
        ids = [each for layer in self._layers for each in layer.main.read(lambda db: tables.most_famous(db, max(n, 0)))]
        profiles = {profile.person.id: profile for profile in map(self.get, ids) if profile}
        return sorted(profiles.values(), key=lambda profile: -profile.fame)[:n]

    def entries(self, keys: Mapping[str, int], script: Script = "latin") -> list[Entry]:
        layers = self._layers
        found = layers[0].entries(keys, script) if layers else []
        for layer in layers[1:]:
            own = layer.entries(keys, script)
            twins = {person: self._twins("brief", person, layer) for person in {entry.person for entry in own}}
            people = {person: reduce(Profile.joined, briefs) for person, briefs in twins.items() if briefs}
            found += [
                entry._replace(person=profile.person.id, standing=max(entry.standing, standing(profile)))
                for entry in own
                if (profile := people.get(entry.person))
            ]
        return found

    def bearers(self, words: Collection[str]) -> dict[str, int]:
        counts = (Counter(layer.main.read(lambda db: tables.bearers(db, words))) for layer in self._layers)
        return reduce(Counter.__or__, counts, Counter[str]())

    def listed(self, name: str) -> list[Profile]:
        found = (profile for long_tail in self._long_tails for profile in long_tail.named(name))
        is_all_there_is = len(self._layers) == 1
        return [profile if is_all_there_is else self.get(profile.person.id) or profile for profile in found]

    def listed_bearers(self, words: Collection[str]) -> dict[str, int]:
        return {word: count for long_tail in self._long_tails for word, count in long_tail.bearers(words).items()}

    def listed_words(self, pattern: str) -> list[str]:
        return [word for long_tail in self._long_tails for word in long_tail.words(pattern)]

    def is_other_title(self, text: str) -> bool:
        return any(long_tail.is_other_title(text) for long_tail in self._long_tails)

    def was_fetched(self, person_id: str) -> bool:
        profile = self.get(person_id)
        if profile is None:
            return False
        is_in_a_built_pack = any(record.coverage for record in profile.records)
        return is_in_a_built_pack or (self._fetched.is_in_use() and _twin(self._fetched, "brief", profile) is not None)

    def remember(self, profile: Profile) -> None:
        """Make a fetched person findable by name and key, in every process."""
        self._fetched.remember(profile)

    def close(self) -> None:
        for layer in (*self._packed, self._fetched):
            layer.close()

    @property
    def _layers(self) -> Sequence[Layer]:
        return [*self._packed, self._fetched] if self._fetched.is_in_use() else self._packed

    def _twins(self, detail: Detail, key: str, holder: Layer | None = None) -> list[Profile]:
        """The first person with the key, in `holder` or anywhere, as each layer has them, in the layers' order."""
        layers = self._layers
        holders = [holder] if holder else layers
        news = next(((layer, profile) for layer in holders for profile in layer.profiles(detail, key)), None)
        found: dict[Layer, Profile] = {}
        while news:  # A twin may bring a key that leads to another.
            found[news[0]] = news[1]
            unasked = [layer for layer in layers if layer not in found]
            known = reduce(Profile.joined, found.values()) if unasked else news[1]
            news = next(((layer, twin) for layer in unasked if (twin := _twin(layer, detail, known))), None)
        return [found[layer] for layer in layers if layer in found]


def _twin(layer: Layer, detail: Detail, profile: Profile) -> Profile | None:
    person = profile.person
    others = layer.profiles(detail, person.id, *filter(None, (person.wikidata, *person.keys)))
    return next((other for other in others if are_one(other, profile)), None)
