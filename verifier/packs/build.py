"""From references to full profiles, a batch at a time. What a batch brings is kept before the next is asked for."""

from collections.abc import Callable, Iterator, Sequence

from verifier.finding import Finding
from verifier.lookup.dossier import Dossier
from verifier.lookup.pipeline import Pipeline, first_part
from verifier.lookup.search import Search, keyed, titled
from verifier.names import resolve
from verifier.packs.person_refs import PersonRef
from verifier.packs.progress import Progress
from verifier.people import Person, Profile
from verifier.people.record import PARTS, Record
from verifier.sources.terms import batches, titles_for
from verifier.text import fold

BATCH = 20
REQUESTS_PER_PERSON = 0.45
"""For 20 people: three replies of categories, two of entities, and four queries."""
STAR = 60
"""The fame from which a surname needs no search: whoever could outshine such a person is in the index."""

_PACKED = PARTS - {"text"}


class PackBuild:
    def __init__(self, pipeline: Pipeline, progress: Progress) -> None:
        self._pipeline, self._index, self.progress = pipeline, pipeline.index, progress

    def left(self, refs: Sequence[PersonRef]) -> list[PersonRef]:
        """Those that an earlier run has not finished."""
        return [ref for ref in refs if not self._is_done(ref)]

    def run(self, refs: Sequence[PersonRef], done: Callable[[int], None]) -> None:
        """`done` hears the count after each batch. Raises GaveUpError when upstream will not answer."""
        count = 0
        for batch in batches(refs, BATCH):
            self._settle([ref for ref in batch if not self._is_settled(ref)])
            ids = list(dict.fromkeys(dossier.id for dossier in map(self.dossier, batch) if dossier))
            Search(self._pipeline).locate(ids)
            for parts in ({first_part(source) for source in self._pipeline.sources}, _PACKED):
                for source in self._pipeline.sources:
                    self._pipeline.fetch(source, ids, parts)
            count += len(batch)
            done(count)

    def dossier(self, ref: PersonRef) -> Dossier | None:
        outcome = self.progress.outcome(ref)
        return self.progress.dossier(outcome.person) if outcome and outcome.person else None

    def profiles(self, refs: Sequence[PersonRef]) -> Iterator[Profile]:
        """Each person once, under however many names they were listed."""
        ids: set[str] = set()
        for dossier in filter(None, map(self.dossier, refs)):
            if dossier.id not in ids:
                ids.add(dossier.id)
                yield self._finished(dossier)

    def _is_settled(self, ref: PersonRef) -> bool:
        outcome = self.progress.outcome(ref)
        return outcome is not None and not outcome.partial and (not outcome.person or self.dossier(ref) is not None)

    def _is_done(self, ref: PersonRef) -> bool:
        dossier = self.dossier(ref)
        return self._is_settled(ref) and not (dossier and dossier.unanswered & _PACKED)

    def _settle(self, refs: Sequence[PersonRef]) -> None:
        search = Search(self._pipeline)
        local = {ref: self._local(ref) for ref in refs}
        findings = {ref: finding for ref, finding in local.items() if finding.sure or ref.kind == "known"}
        names = [ref for ref in refs if ref.kind == "name" and ref not in findings]
        keys = [ref for ref in refs if ref.kind != "name" and ref not in findings]
        findings |= zip(keys, search.by_keys(list(map(_person, keys))), strict=True)
        by_title = search.by_titles({ref.text: titles_for(ref.text) for ref in names})
        findings |= {ref: by_title.get(ref.text, local[ref]) for ref in names}
        for ref, finding in findings.items():
            is_open = ref.kind == "name" and not finding.profile
            self.progress.save_outcome(ref, Search(self._pipeline).by_words(ref.text) if is_open else finding)

    def _local(self, ref: PersonRef) -> Finding:
        """The index's match, if it is sure or else the surname of a star."""
        if ref.kind != "name":
            return Finding(self._index.get(ref.text) if ref.kind == "known" else None, exact=True)
        local = resolve(ref.text, self._index)
        star = local.profile if local.profile and local.profile.fame >= STAR else None
        is_surname = star and fold(star.person.name).split()[-1:] == fold(ref.text).split()
        return local if local.sure or is_surname else Finding()

    def _finished(self, dossier: Dossier) -> Profile:
        """With the names and the fame that the index has. Somebody whom upstream lacks stays as it has them."""
        profile, known = dossier.profile, self._index.get(dossier.id)
        if not dossier.has_records:
            return known or profile
        records, day = list(profile.records), profile.records[0].as_of
        for source in self._pipeline.sources:
            if not profile.record_of(source.id) and dossier.has(source.id, first_part(source)):
                # Without an empty record, it would seem never to have been asked.
                empty = {"source": source.id, "as_of": day, "coverage": dict.fromkeys(source.parts, "cut")}
                records.append(Record.model_validate(empty))
        for record in known.records if known else ():
            if (record.names or record.local_names) and not record.coverage:
                records.append(Record(**record.model_dump(include={"source", "as_of", "url", "names", "local_names"})))
        # Pantheon counted the languages. Any other fame is an estimate.
        fame = known.fame if known and known.views else profile.fame
        return profile.model_copy(update={"records": tuple(records), "fame": fame})


def _person(ref: PersonRef) -> Person:
    """As far as a link or an id tells."""
    return titled(ref.text) if ref.kind == "title" else keyed(f"p{ref.text}" if ref.kind == "page" else ref.text)
