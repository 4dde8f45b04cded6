"""The places that a card may name: countries, regions, towns and states that are gone."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from verifier.cards.card import Card
from verifier.cards.reading.words import entries, plain
from verifier.knowledge.countries import atlas
from verifier.knowledge.files import data_file


@dataclass(frozen=True)
class Place:
    name: str
    countries: frozenset[str] = frozenset()
    partly: frozenset[str] = frozenset()
    places: tuple[str, ...] = ()
    people: tuple[str, ...] = ()
    is_nationality: bool = False
    is_town: bool = False
    around: tuple[str, ...] = ()
    """Of a town: wider places and outskirts, which may or may not mean it."""
    other_towns: tuple[str, ...] = ()
    held: frozenset[str] = frozenset()
    """Of a state that is gone: the countries that lay wholly in it during its `years`."""
    years: tuple[int, ...] = ()
    """The first and last year in which it held them, and the first and last in which it existed at all."""


def gazetteer(data: Mapping[str, Any], ours: Mapping[str, Card]) -> dict[str, Place]:
    """By `key`. A later name takes the place of an earlier one."""
    places: dict[str, Place] = {}
    for name, place in (*_parts_of_countries(), *_towns(), *_countries(data["countries"])):
        places[key(plain(name))] = place
    for region in data["regions"]:
        place = _region(region, places, ours)
        places |= {key(plain(name)): place for name in (*entries(region["names"]), *place.people)}
    return places


def whole(places: Iterable[Place]) -> set[str]:
    return {code for place in places for code in place.countries}


def key(words: str) -> str:
    return " ".join(word for word in words.split() if word != "the")


def _region(region: Mapping[str, Any], known: Mapping[str, Place], ours: Mapping[str, Card]) -> Place:
    inner = [known[key(plain(name))] for name in entries(region.get("regions", ""))]
    countries = {code for card in region.get("cards", "").split() for code in ours[card].countries}
    countries |= {*region.get("countries", "").split(), *whole(inner)}
    held = frozenset(region.get("held", "").split())
    return Place(
        entries(region["names"])[0],
        frozenset(countries),
        held.union(region.get("partly", "").split()),
        tuple(entries(region.get("places", ""))),
        tuple(entries(region.get("people", ""))),
        held=held,
        years=(*region.get("years", ()), *region.get("existed", region.get("years", ()))),
    )


def _parts_of_countries() -> Iterator[tuple[str, Place]]:
    for code, land in atlas().countries.items():
        yield from ((name, Place(name, partly=frozenset({code}))) for name in land.places)


def _towns() -> Iterator[tuple[str, Place]]:
    data = data_file("verifier.cards", "towns")
    for code, listed in data["towns"].items():
        towns = [[name.strip() for name in town.split("=")] for town in entries(listed)]
        every_name = {name for names in towns for name in names}
        land = atlas().countries[code]
        wider = (*land.names, *(name for name in land.places if name not in every_name))
        for names in towns:
            town = Place(
                names[0],
                partly=frozenset({code}),
                places=(*names[1:], *entries(data["districts"].get(names[0], ""))),
                is_town=True,
                around=(*wider, *entries(data["outskirts"].get(names[0], ""))),
                other_towns=tuple(sorted(every_name - set(names))),
            )
            yield from ((name, town) for name in names)


def _countries(more_names: Mapping[str, str]) -> Iterator[tuple[str, Place]]:
    for code, land in atlas().countries.items():
        country = Place(land.names[0], frozenset({code}))
        yield from ((word, replace(country, is_nationality=True)) for word in land.people)
        yield from ((name, country) for name in (*land.names, *entries(more_names.get(code, ""))))
