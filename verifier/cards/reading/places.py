"""Reading a card as countries, regions and towns, and as the person's tie to them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from verifier.cards.card import Card
from verifier.cards.reading.lists import read_names
from verifier.cards.reading.meanings import either, meaning
from verifier.cards.reading.words import entries, plain
from verifier.cards.rules.areas import AreaRule
from verifier.cards.rules.compound import NarrowerRule
from verifier.cards.rules.dates import AliveRule
from verifier.cards.rules.places import BIRTHPLACE, DEATHPLACE, TIES, PlaceRule
from verifier.knowledge.countries import atlas
from verifier.knowledge.files import data_file

_CITIZEN = ("P27",)


@dataclass(frozen=True)
class _Place:
    name: str
    countries: frozenset[str] = frozenset()
    partly: frozenset[str] = frozenset()
    places: tuple[str, ...] = ()
    people: tuple[str, ...] = ()
    is_nationality: bool = False


class Places:
    def __init__(self, ours: Mapping[str, Card]) -> None:
        data = data_file("verifier.cards", "regions")
        self._cards = [card for card in ours.values() if card.deck == "country"]
        self._frame = re.compile(f"{data['before']}(.+?){data['after']}")
        self._ties = [
            (re.compile(f"(?:{tie['says']}) (.+)"), tuple(tie.get("predicates", TIES.predicates)))
            for tie in data["ties"]
        ]
        self._make_up = {code: set(entries(names)) for code, names in data["make_up"].items()}
        self._places = dict(_from_the_atlas(data["countries"]))
        for region in data["regions"]:
            self._add(region, ours)
        unnamed = set(data["often_unnamed"]["codes"].split())
        self._needed = {card.id: _whole(self._named(plain(card.text)) or []) - unnamed for card in self._cards}
        self._phrases = [data["before"], data["after"], *(tie["says"] for tie in data["ties"])]

    def vocabulary(self) -> Iterable[str]:
        return (*self._places, *self._phrases, *map(plain, atlas().former))

    def read(self, words: str) -> Card | None:
        """Places alone, as the country deck names them."""
        found = self._named(words)
        if not found:
            return None
        if all(place.is_nationality for place in found):
            return self._card(found, _CITIZEN)
        return None if any(place.is_nationality for place in found) else self._card(found, TIES.predicates)

    def read_tie(self, words: str) -> Card | None:
        """Places with what the person did there: "born in Italy"."""
        for says, predicates in self._ties:
            if (match := says.fullmatch(words)) and (found := self._named(match[1])):
                card = self._card(found, predicates)
                # "Lived in France and Spain" asks for both.
                asks_for_all = len(found) > 1 and " and " in match[1] and card.custom
                return None if asks_for_all or any(place.is_nationality for place in found) else card
        return None

    def _named(self, words: str) -> list[_Place] | None:
        words = _key(words)
        # We know a former state's heartland but not its borders, so it can rule nobody out.
        if words not in self._places and atlas().former_state(words):
            return None
        found = read_names(words, self._look_up)
        # Without commas only whole countries make a list: "French Canada" is none.
        if found is None and all(word in self._places for word in words.split()):
            found = [self._places[word] for word in words.split()]
            if not all(atlas().code_of(word) for word in words.split()):
                return None
        for code, names in self._make_up.items():
            if found and names <= {place.name for place in found}:
                found = [*(place for place in found if place.partly != {code}), _Place(code, frozenset({code}))]
        whole = _whole(found or [])
        # "Paris, France" is one place and not two.
        is_address = found and len(found) == 2 and not found[0].countries and found[0].partly <= whole
        return found[:1] if found and is_address and " , " in words else found

    def _look_up(self, name: str) -> _Place | None:
        match = self._frame.fullmatch(name)
        return self._places.get(name) or (self._places.get(match[1]) if match else None)

    def _card(self, found: list[_Place], predicates: tuple[str, ...]) -> Card:
        whole = _whole(found)
        if predicates == TIES.predicates:
            for card in self._cards:
                stays_within = all((place.countries or place.partly) <= set(card.countries) for place in found)
                if stays_within and self._needed[card.id] <= whole:
                    return card
            return meaning(*_rules(found, predicates), subject="places", silence="country")
        if predicates in ((BIRTHPLACE,), (DEATHPLACE,)):
            # Each rule says no of a birth or death elsewhere, so they cannot stand side by side.
            rules = either([meaning(rule) for rule in _rules(found, predicates)]).rules
            return meaning(*rules, *([AliveRule(rules_out=True)] if predicates == (DEATHPLACE,) else []))
        any_tie = NarrowerRule(rules=tuple(_rules(found, TIES.predicates)), subject="places")
        return meaning(*_rules(found, predicates), any_tie)

    def _add(self, region: dict[str, str], ours: Mapping[str, Card]) -> None:
        names = entries(region["names"])
        inner = [self._places[_key(plain(name))] for name in entries(region.get("regions", ""))]
        countries = {code for card in region.get("cards", "").split() for code in ours[card].countries}
        countries |= {*region.get("countries", "").split(), *_whole(inner)}
        place = _Place(
            names[0],
            frozenset(countries),
            frozenset(region.get("partly", "").split()),
            tuple(entries(region.get("places", ""))),
            tuple(entries(region.get("people", ""))),
        )
        self._places |= {_key(plain(name)): place for name in (*names, *place.people)}


def _from_the_atlas(more_names: dict[str, str]) -> Iterator[tuple[str, _Place]]:
    """A later name takes the place of an earlier one."""
    for code, land in atlas().countries.items():
        yield from ((_key(plain(town)), _Place(town, partly=frozenset({code}))) for town in land.places)
    for code, land in atlas().countries.items():
        country = _Place(land.names[0], frozenset({code}))
        yield from ((_key(plain(word)), replace(country, is_nationality=True)) for word in land.people)
        yield from ((_key(plain(name)), country) for name in (*land.names, *entries(more_names.get(code, ""))))


def _rules(found: list[_Place], predicates: tuple[str, ...]) -> Iterator[PlaceRule]:
    whole = _whole(found)
    if whole:
        yield PlaceRule(countries=tuple(sorted(whole)), predicates=predicates)
    for place in sorted(set(found), key=lambda place: place.name):
        if partly := tuple(sorted(place.partly - whole)):
            yield AreaRule(
                name=place.name, countries=partly, places=place.places, people=place.people, predicates=predicates
            )


def _whole(places: Iterable[_Place]) -> set[str]:
    return {code for place in places for code in place.countries}


def _key(words: str) -> str:
    return " ".join(word for word in words.split() if word != "the")
