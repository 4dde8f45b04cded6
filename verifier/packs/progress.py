"""What a build has found out so far, kept so that it can go on after an interruption."""

from verifier.finding import Finding
from verifier.lookup.dossier import Dossier
from verifier.lookup.store import PERSON, LookupStore, Outcome
from verifier.names import NameIndex
from verifier.packs.person_refs import PersonRef
from verifier.people import Profile
from verifier.plan import Plan


class Progress:
    def __init__(self, store: LookupStore, index: NameIndex, plan: Plan) -> None:
        self._store, self._index, self._plan = store, index, plan

    def outcome(self, ref: PersonRef) -> Outcome | None:
        return self._store.read(f"outcome:{ref.key}", Outcome)

    def save_outcome(self, ref: PersonRef, finding: Finding) -> None:
        self._store.write({f"outcome:{ref.key}": Outcome.of(finding, 0)})

    def dossier(self, key: str) -> Dossier | None:
        """Somebody of the index starts with nothing fetched, whatever other packs hold."""
        stored = self._store.dossier(key) or self._of_release_1(key)
        if stored and stored.has_records:
            return stored.under(self._plan)
        if not (known := self._index.get(key)):
            return stored
        profile = known.model_copy(update={"records": tuple(each for each in known.records if not each.coverage)})
        return (stored or Dossier(profile=profile)).model_copy(update={"profile": profile})

    def update(self, news: Dossier) -> Dossier:
        old = self.dossier(news.id) or self._store.dossier_of(news.profile.person)
        return self._store.save(old.updated(news) if old else news)

    def _of_release_1(self, key: str) -> Dossier | None:
        """It kept bare profiles, and no pointers to them."""
        profile = self._store.read(PERSON + key, Profile)
        return self._store.save(Dossier.of_pack(profile)) if profile else None
