"""Names and cards to ask about."""

from collections.abc import Iterator
from functools import cache
from itertools import chain, islice, repeat

from cache.packs import built_in_pack
from verifier.people import Profile

CARDS = {"activity": "writer", "fact": "pseudonym", "letter": "E", "country": "austria-hungary-switzerland"}


@cache
def famous_names() -> list[str]:
    """The pack's people, the most famous first."""
    ranked = sorted((-profile.fame, profile.person.name) for profile in built_in_pack().profiles())
    return [name for _, name in ranked]


def look_alikes(count: int) -> Iterator[Profile]:
    """The built-in pack's people over and over, with their records, under new ids and the long tail's names."""
    pack = built_in_pack()
    assert pack.long_tail
    profiles = chain.from_iterable(each.profiles() for each in repeat(pack))
    listings = chain.from_iterable(each.listings() for each in repeat(pack.long_tail))
    for number, (profile, listing) in enumerate(islice(zip(profiles, listings, strict=False), count)):
        details = {"id": f"copy-{number}", "name": listing.name, "wikipedia": listing.name, "keys": ()}
        yield profile.model_copy(update={"person": profile.person.model_copy(update=details)})
