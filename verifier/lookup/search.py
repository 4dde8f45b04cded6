"""Finding out upstream who is meant: by a typed name, by a key, or by a pack's entry.

The resolver picks; a search only brings it more people. Whoever is picked or offered gets a dossier.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from verifier.finding import Finding
from verifier.lookup.dossier import Dossier
from verifier.lookup.identity import adopted, is_same_person, under_known_id
from verifier.lookup.pipeline import Pipeline, first_part, is_located
from verifier.names import other_spellings, resolve
from verifier.people import Person, Profile, bare_title
from verifier.people.person import page_id_of
from verifier.sources.source import EVERY_LANGUAGE, Hit, Source
from verifier.sources.terms import has_word, is_item, written_in
from verifier.text import fold

_SPELLINGS_TRIED = 2


class Search:
    """For one batch. `failed` says that some request failed, so that people may have been missed."""

    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline, self._index, self._sender = pipeline, pipeline.index, pipeline.sender
        self.failed = False
        self._non_persons: set[str] = set()
        """The folded titles of the articles that were seen to be about something else."""

    def by_titles(self, titles: Mapping[str, Sequence[str]]) -> dict[str, Finding]:
        """The names that one of their titles settles. Unlike searches, titles fit many into a request.

        Wikipedia gives a title to whoever is nearly always meant. But a redirect may be a spouse's name.
        """
        asked = [(name, title) for name, some in titles.items() for title in some]
        found: dict[str, dict[str, Dossier]] = {}
        for (name, _), hit in zip(asked, self._open([titled(title) for _, title in asked]), strict=True):
            if hit:
                found.setdefault(name, {})[hit.id] = hit
        hits = {name: self._adopted(*some.values()) for name, some in found.items() if len(some) == 1}
        findings = {name: self._borne_out(name, hit) for name, hit in hits.items()}
        if obscure := [name for name, hit in hits.items() if not findings[name] and hit.profile.fame <= 1]:
            ranked = zip(obscure, self._with_fame([hits[name] for name in obscure]), strict=True)
            findings |= {name: self._borne_out(name, hit) for name, hit in ranked}
        return {name: finding for name, finding in findings.items() if finding}

    def by_keys(self, people: Sequence[Person]) -> list[Finding]:
        """Each is known by a title, a page id or an item alone."""
        hits = [hit and self._adopted(hit) for hit in self._open(people)]
        return [self._kept(Finding(hit.profile, exact=True), [hit]) if hit else Finding() for hit in hits]

    def by_words(self, text: str) -> Finding:
        guesses = [(self._sources_for(other)[0], other) for other in other_spellings(text)[:_SPELLINGS_TRIED]]
        hits: list[Dossier] = []
        for source in self._sources_for(text):
            guesses += [(source, guess)] if (guess := self._search(source, text, hits)) else []
            finding = self._resolve(text, hits)
            if finding.exact or _bearers(text, hits):
                break
        # A guess at the spelling would turn a rare name that was right into a famous one, so it comes last.
        for source, guess in guesses:
            if not finding.profile and not _bearers(text, hits):
                self._search(source, guess, hits)
                finding = self._resolve(text, hits)
        # The best hit is seldom all but unknown. If it seems so where fame decides, ask how well known each is.
        picked = finding.profile.person if finding.profile else None
        has_rivals = not picked or any(not picked.is_same(hit.profile.person) for hit in _bearers(text, hits))
        if hits and hits[0].profile.fame <= 1 and has_rivals:
            hits = self._with_fame(hits)
            finding = self._resolve(text, hits)
        # A firm or a film may bear a person's name. One word is more often a surname than the town that has its title.
        if finding.profile and not finding.exact and " " in text and fold(text) in self._non_persons:
            finding = Finding(candidates=(finding.profile.person,))
        return self._kept(finding, hits)

    def locate(self, ids: Sequence[str]) -> None:
        """Find the people whom a pack knows without an item: by title, then by page id, then by search."""
        pipeline = self._pipeline
        dossiers = filter(None, map(pipeline.kept.dossier, ids))
        left = [dossier.profile for dossier in dossiers if not is_located(dossier) and pipeline.due(dossier)]
        hits = self._open([titled(known.person.wikipedia or known.person.name) for known in left])
        left = [known for known, hit in zip(left, hits, strict=True) if not self._adopt(known, [hit], by_title=True)]
        for known in left:
            pages = [keyed(key) for key in sorted(known.person.all_keys) if page_id_of(key) and not self.failed]
            if not self._adopt(known, self._open(pages)):
                found: list[Dossier] = []
                self._search(pipeline.authority, known.person.name, found, adopt=False)
                if not (self._adopt(known, found) or self.failed):
                    pipeline.kept.update(Dossier(profile=Profile(person=known.person), absent_at=pipeline.clock()))

    def _borne_out(self, name: str, hit: Dossier) -> Finding | None:
        is_qualified = hit.profile.person.wikipedia == name != bare_title(name)
        finding = Finding(hit.profile, exact=True) if is_qualified else self._resolve(name, [hit])
        is_picked = finding.profile and finding.profile.person.is_same(hit.profile.person)
        return self._kept(finding, [hit]) if is_picked else None

    def _sources_for(self, text: str) -> list[Source]:
        """Those in its language first, then those in every language."""
        order = {written_in(text): 0, EVERY_LANGUAGE: 1}
        return sorted(self._pipeline.sources, key=lambda source: order.get(source.language, 2))

    def _adopt(self, known: Profile, hits: Iterable[Dossier | None], *, by_title: bool = False) -> bool:
        """Give the known person the records of the one hit that is they."""
        by_title = by_title and known.person.wikipedia is not None
        same = {hit.id: hit for hit in hits if hit and is_same_person(known, hit.profile, by_title=by_title)}
        if len(same) == 1:
            [hit] = same.values()
            profile = under_known_id(known, hit.profile, self._index)
            self._pipeline.kept.update(hit.model_copy(update={"profile": profile}))
        return len(same) == 1

    def _search(self, source: Source, text: str, found: list[Dossier], *, adopt: bool = True) -> str:
        """Add the new people to `found`. Returns the source's guess at another spelling."""
        reply = self._sender.ask(source, lambda: source.search(text))
        self.failed |= reply is None
        hits, guess = reply or ([], "")
        seen = {key for each in found for key in each.profile.person.all_keys}
        new = [hit for hit in hits if hit.profile and hit.profile.person.wikidata not in seen]
        found += [self._adopted(each) if adopt else each for each in self._vetted(source, new) if each]
        return guess

    def _open(self, people: Sequence[Person]) -> list[Dossier | None]:
        """Ask the least trusted source first, since its hits lead on to the authority."""
        found: list[Dossier | None] = [None] * len(people)
        for source in reversed(self._pipeline.sources):
            places = [at for at, person in enumerate(people) if not found[at] and source.knows_by(person)]
            hits = self._first_parts(source, [Profile(person=people[at]) for at in places])
            for at, dossier in zip(places, self._vetted(source, hits), strict=True):
                found[at] = dossier
        return found

    def _vetted(self, source: Source, hits: Sequence[Hit]) -> list[Dossier | None]:
        """The people among the hits, with the authority's record. While that fails, the source's own word counts."""
        authority, news = self._pipeline.authority, self._pipeline.news
        vetting = first_part(authority)
        new = {at: hit.profile for at, hit in enumerate(hits) if hit.profile and vetting not in hit.answered}
        verdicts = dict(zip(new, self._first_parts(authority, list(new.values())), strict=True))
        people: list[Dossier | None] = []
        for at, hit in enumerate(hits):
            verdict = verdicts.get(at, Hit())
            if hit.profile and (hit.is_person if verdict.is_person is None else verdict.is_person):
                more = news(authority, verdict, verdict.profile or Profile(person=hit.profile.person))
                people.append(_with_redirect(news(source, hit, hit.profile).updated(more), hit.redirect))
            else:
                people.append(None)
                if hit.profile and verdict.is_person is False:
                    self._non_persons.add(fold(hit.profile.person.wikipedia or ""))
        return people

    def _first_parts(self, source: Source, people: Sequence[Profile]) -> list[Hit]:
        hits = self._sender.fetch(source, first_part(source), people)
        self.failed |= not all(hit.answered for hit in hits)
        return hits

    def _with_fame(self, hits: list[Dossier]) -> list[Dossier]:
        authority = self._pipeline.authority
        fame = self._sender.ask(authority, lambda: authority.fame([hit.profile for hit in hits])) or {}
        return [hit.with_profile(fame=max(hit.profile.fame, fame.get(hit.id, 0))) for hit in hits]

    def _adopted(self, hit: Dossier) -> Dossier:
        return hit.model_copy(update={"profile": adopted(hit.profile, self._index)})

    def _resolve(self, text: str, hits: Sequence[Dossier]) -> Finding:
        return resolve(text, self._index, [hit.profile for hit in hits])

    def _kept(self, finding: Finding, hits: Sequence[Dossier]) -> Finding:
        """After a failure, only a very name or a question counts: anything less may be a look-alike."""
        picked = [finding.profile.person] if finding.profile else []
        named = [hit for hit in hits if any(map(hit.profile.person.is_same, (*picked, *finding.candidates)))]
        if self.failed and not (named and (finding.exact or len(finding.candidates) > 1)):
            return Finding(search_failed=True)
        for hit in hits:
            if any(map(hit.profile.person.is_same, (*picked, *finding.candidates, *finding.others))):
                is_picked = any(map(hit.profile.person.is_same, picked))
                self._pipeline.kept.update(hit.model_copy(update={"picked": is_picked}))
        return replace(finding, search_failed=self.failed)


def titled(title: str) -> Person:
    return Person(id="", name="", wikipedia=title)


def keyed(key: str) -> Person:
    return Person(id=key, name="", wikidata=key if is_item(key) else None)


def _bearers(text: str, hits: Iterable[Dossier]) -> list[Dossier]:
    """The hits with a name that holds every word of the text."""
    words = set(fold(text).split())
    return [hit for hit in hits if any(words <= set(fold(name).split()) for name in hit.profile.every_name())]


def _with_redirect(hit: Dossier, redirect: str) -> Dossier:
    """A redirect may be a spouse's or a child's name. It is a name of the person if their own names bear it out."""
    if not (redirect and all(has_word(" ".join(hit.profile.every_name()), word) for word in fold(redirect).split())):
        return hit
    *others, article = hit.profile.records
    names = article.names | {"alias": (*article.names.get("alias", ()), redirect)}
    return hit.with_profile(records=(*others, article.model_copy(update={"names": names})))
