"""Names and cards to ask about."""

from functools import cache

from cache.packs import built_in_pack

CARDS = {"activity": "writer", "fact": "pseudonym", "letter": "E", "country": "austria-hungary-switzerland"}


@cache
def famous_names() -> list[str]:
    """The pack's people, the most famous first."""
    ranked = sorted((-profile.fame, profile.person.name) for profile in built_in_pack().profiles())
    return [name for _, name in ranked]
