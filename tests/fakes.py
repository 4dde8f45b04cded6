"""A few model-written people behind the real referee, for tests of games and routes."""

from datetime import date

from api.app import create_app
from api.services import Services
from api.settings import Settings
from verifier.cards import load_catalog
from verifier.finding import Finding
from verifier.people import Person, Profile
from verifier.people.record import Record, Value
from verifier.referee import Referee
from verifier.text import fold

WRITER = Value(text="writer", item="Q36180")
PHYSICIST = Value(text="physicist", item="Q169470")
FOOTBALLER = Value(text="association football player", item="Q937857")


def profile(name, work, *aliases, fictional=False, **identity):
    person = Person(name=name, **{"id": fold(name).replace(" ", "-")} | identity)
    names = {"usual": (name,), "alias": aliases}
    record = Record(source="wikidata", as_of=date(2026, 1, 1), names=names, statements={"P106": (work,)})
    return Profile(person=person, fictional=fictional, records=(record,))


PEOPLE = (
    profile("Mark Twain", WRITER, "Samuel Clemens", "Twain"),
    profile("Thomas Mann", WRITER, "Mann"),
    profile("Herman Melville", WRITER, "Melville"),
    profile("Leo Tolstoy", WRITER, "Tolstoy"),
    profile("Albert Einstein", PHYSICIST, "Einstein"),
    profile("Cristiano Ronaldo", FOOTBALLER, "Ronaldo"),
    profile("Ronaldo Nazário", FOOTBALLER, "Ronaldo"),
    profile("Miss Marple", Value(text="detective"), fictional=True),
)


class FakeFinder:
    """Knows `PEOPLE`, and a writer called "Model N" for every number N."""

    def __init__(self):
        self.people = list(PEOPLE)
        self.efforts = []
        self.meanwhile = None
        """Called once, in the middle of the next look-up."""

    def by_name(self, name, effort, needs):
        if name.startswith("Model "):
            return self._finding([profile(name, WRITER)], effort)
        found = [known for known in self.people if fold(name) in map(fold, known.names("usual", "alias"))]
        return self._finding(found, effort)

    def by_id(self, person_id, effort, needs):
        return self._finding([known for known in self.people if person_id in known.person.all_keys], effort)

    def _finding(self, found, effort):
        self.efforts.append(effort)
        interruption, self.meanwhile = self.meanwhile, None
        if interruption:
            interruption()
        if len(found) == 1:
            return Finding(profile=found[0])
        return Finding(candidates=tuple(known.person for known in found), offline=True)


def fake_services(data_dir, finder=None, database_url=None):
    settings = Settings(data_dir=data_dir, offline=True, database_url=database_url)
    return Services(settings, Referee(load_catalog(), finder or FakeFinder()))


def fake_app(data_dir, finder=None, database_url=None):
    return create_app(fake_services(data_dir, finder, database_url))
