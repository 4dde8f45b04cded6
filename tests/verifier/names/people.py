"""Small profiles for tests of names."""

from datetime import date

from verifier.people import Person, Profile, bare_title
from verifier.people.record import Record
from verifier.text import fold


def someone(title, fame=60, *, key=None, about="", born=None, item=None, keys=(), fictional=False, renown=0, **names):
    key = key or "p-" + fold(title).replace(" ", "-")
    person = Person(
        id=key, name=bare_title(title), wikipedia=title, description=about, born=born, wikidata=item, keys=keys
    )
    listed = {kind: tuple(text.split("; ")) for kind, text in names.items()}
    record = Record(source="pantheon", as_of=date(2013, 5, 1), names={"usual": (person.name,), **listed})
    return Profile(person=person, fame=fame, renown=renown, fictional=fictional, records=(record,))
