"""Reading a card as countries, regions and towns, and as the person's tie to them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Literal

from verifier.cards.card import Card
from verifier.cards.reading.gazetteer import Place, gazetteer, key, whole
from verifier.cards.reading.lists import read_names
from verifier.cards.reading.meanings import both, dated, either, lived, meaning, opposite
from verifier.cards.reading.words import entries, plain
from verifier.cards.rules.areas import AreaRule
from verifier.cards.rules.compound import EnoughRule, NarrowerRule
from verifier.cards.rules.dates import AliveRule
from verifier.cards.rules.places import BIRTHPLACE, DEATHPLACE, TIES, PlaceRule
from verifier.knowledge.countries import atlas
from verifier.knowledge.files import data_file

_CITIZEN = ("P27",)


class Places:
    def __init__(self, ours: Mapping[str, Card]) -> None:
        data = data_file("verifier.cards", "regions")
        self._cards = [card for card in ours.values() if card.deck == "country"]
        self._frame = re.compile(f"{data['before']}(.+?){data['after']}")
        self._ties = [(re.compile(f"(?:{tie['says']}) (.+)"), tie) for tie in data["ties"]]
        self._make_up = {code: set(entries(names)) for code, names in data["make_up"].items()}
        self._places = gazetteer(data, ours)
        unnamed = set(data["often_unnamed"]["codes"].split())
        self._needed = {card.id: whole(self._named(plain(card.text)) or []) - unnamed for card in self._cards}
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
        for says, tie in self._ties:
            if (match := says.fullmatch(words)) and (found := self._named(match[1])):
                card = self._card(found, tuple(tie.get("predicates", TIES.predicates)))
                if tie.get("from_elsewhere"):
                    card = both([card, opposite(self._card(found, (BIRTHPLACE,)))])
                # "Lived in France and Spain" asks for both.
                asks_for_all = len(found) > 1 and " and " in match[1] and card.custom
                return None if asks_for_all or any(place.is_nationality for place in found) else card
        return None

    def _named(self, words: str) -> list[Place] | None:
        words = key(words)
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
                found = [*(place for place in found if place.partly != {code}), Place(code, frozenset({code}))]
        return self._address(*found) if found and len(found) == 2 and " , " in words else found

    def _address(self, first: Place, second: Place) -> list[Place] | None:
        """ "Paris, France" is one place and not two, and "Paris, Texas" is another."""
        land = second.countries or second.partly
        if first.countries or first.years or second.years or second.is_town:
            return [first, second]
        if first.partly <= land and (first.is_town or second.countries):
            return [first]
        if not first.is_town:
            return [first, second]
        # After a town a country may be a list's next item, or a state of the same name: "Athens, Georgia".
        return None if second.countries else [Place(first.name, partly=land)]

    def _look_up(self, name: str) -> Place | None:
        match = self._frame.fullmatch(name)
        return self._places.get(name) or (self._places.get(match[1]) if match else None)

    def _card(self, found: list[Place], predicates: tuple[str, ...]) -> Card:
        if gone := [place for place in found if place.years]:
            rest = [place for place in found if not place.years]
            cards = [_former_state(state, predicates) for state in gone]
            return either([*cards, self._card(rest, predicates)] if rest else cards)
        if predicates == TIES.predicates:
            for card in self._cards:
                stays_within = all((place.countries or place.partly) <= set(card.countries) for place in found)
                if stays_within and self._needed[card.id] <= whole(found):
                    return card
            return meaning(*_rules(found, predicates), subject="places", silence="country")
        if predicates in ((BIRTHPLACE,), (DEATHPLACE,)):
            # Each rule says no of a birth or death elsewhere, so they cannot stand side by side.
            rules = either([meaning(rule) for rule in _rules(found, predicates)]).rules
            return meaning(*rules, *([AliveRule(rules_out=True)] if predicates == (DEATHPLACE,) else []))
        any_tie = NarrowerRule(rules=tuple(_rules(found, TIES.predicates)), subject="places")
        return meaning(*_rules(found, predicates), any_tie)


def _former_state(state: Place, predicates: tuple[str, ...]) -> Card:
    """A tie counts only while the state was there. Sources date no tie but the birth and the death."""
    since, until, first, last = state.years
    held, area = tuple(sorted(state.held)), tuple(_rules([state], predicates))
    ends: dict[str, Literal["birth", "death"]] = {BIRTHPLACE: "birth", DEATHPLACE: "death"}
    there = {end: meaning(PlaceRule(countries=held, predicates=(end,))) for end in ends if end in predicates and held}
    ways = [both([card, dated(ends[end], since, until)]) for end, card in there.items()]
    if len(there) > 1:
        ways.append(both([*there.values(), lived(since, until)]))
    is_one_event = len(predicates) == 1 and predicates[0] in ends
    in_its_time = dated(ends[predicates[0]], first, last) if is_one_event else lived(first, last)
    any_tie = NarrowerRule(rules=tuple(_rules([state], TIES.predicates)), subject="places")
    return both([meaning(*area, *(EnoughRule(rules=way.rules) for way in ways), any_tie), in_its_time])


def _rules(found: list[Place], predicates: tuple[str, ...]) -> Iterator[PlaceRule]:
    if countries := whole(found):
        yield PlaceRule(countries=tuple(sorted(countries)), predicates=predicates)
    for place in sorted(set(found), key=lambda place: place.name):
        if partly := tuple(sorted(place.partly - countries)):
            yield AreaRule(
                name=place.name,
                countries=partly,
                places=place.places,
                people=place.people,
                other_towns=place.other_towns if place.is_town else None,
                around=place.around,
                predicates=predicates,
            )
