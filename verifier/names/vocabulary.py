"""What the resolver knows about the words of names, and about their endings."""

from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby
from string import ascii_lowercase

from nicknames import NickNamer

from verifier.knowledge.files import data_file
from verifier.names.words import words
from verifier.text import fold

_SHORTEST_PATRONYMIC = 5


class Vocabulary:
    def __init__(self) -> None:
        data = data_file("verifier.names", "matching")
        numerals = self.numerals_in_order = data["numerals"].split()
        self.numerals = frozenset(numerals)
        self.generations: dict[str, str] = data["generations"]
        self.markers = self.numerals | self.generations.keys()
        """What tells a person from their namesakes in one line: "viii", "jr"."""
        self.same: dict[str, str] = dict(data["same"])
        for counting in ([str(number + 1) for number in range(len(numerals))], *map(str.split, data["counting"])):
            self.same.update(zip(counting, numerals, strict=False))
        self.courtesies = frozenset(data["courtesies"].split())
        self.ranks = _groups(data["ranks"])
        self.titles = self.courtesies | self.ranks.keys() | {title for title in words().titles if title.isascii()}
        self.links = frozenset(data["links"].split()) | {word for word in words().fillers if word.isascii()}
        self.minor = self.titles | self.links | self.markers
        self.chatter = frozenset(data["chatter"].split())
        self.genders = {title: gender for gender, titles in data["genders"].items() for title in titles.split()}
        self.conjunctions = frozenset(data["conjunctions"].split())
        self.before_a_description = frozenset(data["before_a_description"].split())
        self.callings = frozenset(data["callings"].split())
        self.nobility = frozenset(data["nobility"].split())
        self.noble_particles = frozenset(data["noble_particles"].split())
        self.groups = frozenset(data["groups"].split())
        self.of_an_office = frozenset(self.same.get(word, word) for word in data["of_an_office"].split())
        self.surname_endings = [(tuple(hers.split()), tuple(his.split())) for hers, his in data["surname_endings"]]
        self.short_patronymics = tuple(data["short_patronymics"].split())
        self.shares: dict[str, int] = dict(zip(ascii_lowercase, data["letter_shares"], strict=True))
        self.gibberish: str = data["gibberish"]
        self.unshifted = str.maketrans(*data["shifted_keys"])
        self.first_names = _groups(data["first_names"])
        self.to_latin = str.maketrans(data["look_alikes"]["foreign"], data["look_alikes"]["latin"])
        self.sounds: dict[str, str] = data["sounds"]
        self.kin: dict[str, str] = data["kin"]


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary()


@lru_cache(maxsize=512)
def other_forms(first_name: str) -> set[str]:
    """Short, formal and foreign forms: "bill" gives "william"."""
    namer = _nick_namer()
    listed = vocabulary().first_names.get(first_name, set())
    return (listed | namer.nicknames_of(first_name) | namer.canonicals_of(first_name)) - {first_name}


def is_everyday(word: str) -> bool:
    alike = _everyday_words().get(word[:2], "")
    return f" {word} " in alike or f" {word.removesuffix('s')} " in alike


@cache
def _nick_namer() -> NickNamer:
    return NickNamer()


@cache
def _everyday_words() -> dict[str, str]:
    """One text for each two first letters, which takes a tenth of a set's memory."""
    text = (files("verifier.names") / "data" / "everyday.txt").read_text(encoding="utf-8")
    ordered = sorted((*text.split(), *vocabulary().chatter))
    return {start: f" {' '.join(alike)} " for start, alike in groupby(ordered, key=lambda word: word[:2])}


def _groups(lines: Iterable[str]) -> dict[str, set[str]]:
    groups: dict[str, set[str]] = {}
    for line in lines:
        for word in line.split():
            groups.setdefault(word, set()).update(line.split())
    return groups


def is_feminine(surname: str) -> bool:
    return any(surname.endswith(female) for female, _ in vocabulary().surname_endings)


def differ_in_gender(one: str, other: str) -> bool:
    """As Tolstaya and Tolstoy do."""
    return any(
        (one.endswith(female) and other.endswith(male)) or (one.endswith(male) and other.endswith(female))
        for female, male in vocabulary().surname_endings
    )


def is_patronymic(word: str) -> bool:
    return len(word) >= _SHORTEST_PATRONYMIC and word.endswith(_patronymic_endings())


@cache
def _patronymic_endings() -> tuple[str, ...]:
    folded = {fold(ending) for ending in words().patronymic_endings}
    return (*(ending for ending in folded if len(ending) > len("ich")), *vocabulary().short_patronymics)
