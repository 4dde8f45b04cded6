"""Making one profile of the several that packs or look-ups hold on one person."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from cache.packs import Pack
from verifier.people import Profile
from verifier.people.record import Record


class _Roll:
    """Profiles, each person once."""

    def __init__(self) -> None:
        self.profiles: dict[str, Profile] = {}
        self._ids: dict[str, set[str]] = {}

    def add(self, profile: Profile) -> None:
        for twin in self.take_twins(profile):
            profile = twin.joined(profile)
        self.profiles[profile.person.id] = profile
        for key in profile.person.all_keys:
            self._ids.setdefault(key, set()).add(profile.person.id)

    def take_twins(self, profile: Profile) -> list[Profile]:
        ids = sorted({each for key in profile.person.all_keys for each in self._ids.get(key, ())})
        others = [self.profiles[each] for each in ids if each in self.profiles]
        return [self.profiles.pop(other.person.id) for other in others if are_one(other, profile)]


def are_one(profile: Profile, other: Profile) -> bool:
    return profile.person.id == other.person.id or profile.person.is_same(other.person)


def merged_packs(packs: Sequence[Pack]) -> Iterator[Profile]:
    """The earlier pack's id stays. The first pack, usually by far the largest, is never held in memory."""
    later = _Roll()
    for pack in packs[1:]:
        for profile in pack.profiles():
            later.add(profile)
    for pack in packs[:1]:
        for profile in pack.profiles():
            for twin in later.take_twins(profile):
                profile = profile.joined(twin)
            yield profile
    yield from later.profiles.values()


def merged_names(remembered: Callable[[], Iterable[Profile]]) -> Iterable[Profile]:
    roll = _Roll()
    for profile in remembered():
        roll.add(names_only(profile))
    return roll.profiles.values()


def names_only(profile: Profile) -> Profile:
    records = [Record(source=each.source, as_of=each.as_of, names=each.names) for each in profile.records if each.names]
    return profile.model_copy(update={"records": tuple(records)})
