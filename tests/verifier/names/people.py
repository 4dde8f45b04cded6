"""Small profiles for tests of names."""

from collections import Counter
from contextlib import closing, contextmanager
from datetime import date

from cache.index import PeopleIndex
from cache.packs import write_pack
from verifier.names import resolve
from verifier.names.entries import entries_of
from verifier.names.kinds import Kind
from verifier.people import Person, Profile, bare_title
from verifier.people.record import Record, Value
from verifier.text import fold


def someone(
    title, fame=60, *, key=None, about="", born=None, item=None, keys=(), fictional=False, renown=0, gender=None,
    work="", land="", russian="", **names,
):  # fmt: skip
    key = key or "p-" + fold(title).replace(" ", "-")
    person = Person(
        id=key,
        name=bare_title(title),
        wikipedia=title,
        description=about,
        born=born,
        wikidata=item,
        keys=keys,
        gender=gender,
    )
    listed = {kind: tuple(text.split("; ")) for kind, text in names.items()}
    usual, *others = russian.split("; ")
    statements = {"P106": work and (Value(text=work),), "P27": land and (Value(countries=(land,)),)}
    record = Record(
        source="pantheon",
        as_of=date(2013, 5, 1),
        names={"usual": (person.name,), **listed},
        local_names={"ru": {"usual": (usual,), "alias": tuple(others)}} if russian else {},
        statements={predicate: values for predicate, values in statements.items() if values},
    )
    return Profile(person=person, fame=fame, renown=renown, fictional=fictional, records=(record,))


class Without:
    """An index from which some people are left out."""

    def __init__(self, index, profiles):
        self._index = index
        self._ids = {profile.person.id for profile in profiles}
        self._words = Counter(
            word
            for profile in profiles
            for word in {word for each in entries_of(profile, "latin") if each.kind <= Kind.FULL for word in each.words}
        )

    def __getattr__(self, name):
        return getattr(self._index, name)

    def entries(self, keys, script="latin"):
        return [entry for entry in self._index.entries(keys, script) if entry.person not in self._ids]

    def listed(self, name):
        return [profile for profile in self._index.listed(name) if profile.person.id not in self._ids]

    def bearers(self, words):
        return Counter(self._index.bearers(words)) - Counter({word: self._words[word] for word in words})


@contextmanager
def index_of(people, folder):
    with closing(PeopleIndex(folder, [write_pack(folder / "pack.jsonl", "test", people)], list)) as opened:
        yield opened


def outcome(typed, index):
    """The title of whoever is picked, or the set of the candidates' titles."""
    finding = resolve(typed, index)
    return finding.profile.person.wikipedia if finding.profile else {each.wikipedia for each in finding.candidates}
