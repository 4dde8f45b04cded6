"""The referee: find the person first, then judge each card, then say one thing."""

from collections.abc import Callable, Mapping
from datetime import date

from verifier.announce import announce, announce_nobody
from verifier.cards import Card, Case, Catalog, weigh
from verifier.errors import InvalidInputError
from verifier.finding import Effort, PersonFinder
from verifier.language import ENGLISH
from verifier.people import Profile
from verifier.people.record import Part
from verifier.text import checked_text
from verifier.verdicts import DECKS, CardJudgement, Check, Deck, Judgement
from verifier.wording import worded

EVIDENCE_IN_A_CHECK = 3


class Referee:
    def __init__(self, catalog: Catalog, finder: PersonFinder, today: Callable[[], date] = date.today) -> None:
        self.catalog = catalog
        self._finder = finder
        self._today = today

    def check(
        self,
        name: str | None = None,
        cards: Mapping[Deck, str | Card] | None = None,
        *,
        person: str | None = None,
        fictional: bool = False,
        effort: Effort = "usual",
        all_proof: bool = False,
        language: str = ENGLISH,
    ) -> Check:
        """Judge the person with this `name`, or with the id `person`, on the cards, each given by id or by text.

        With no cards it only says who is meant. `all_proof` keeps all the evidence, for and against. The words
        are in `language`, or in English if we lack it.
        """
        judgement = self.judge(name, cards, person=person, fictional=fictional, effort=effort, all_proof=all_proof)
        return worded(judgement, language)

    def judge(
        self,
        name: str | None = None,
        cards: Mapping[Deck, str | Card] | None = None,
        *,
        person: str | None = None,
        fictional: bool = False,
        effort: Effort = "usual",
        all_proof: bool = False,
    ) -> Judgement:
        """As `check`, with codes and values in place of words."""
        given = cards or {}
        open_cards = {deck: self._card(deck, given[deck]) for deck in DECKS if deck in given}
        today = self._today()
        most = None if all_proof else EVIDENCE_IN_A_CHECK

        def judged(profile: Profile, missing: frozenset[Part]) -> dict[Deck, CardJudgement]:
            case = Case(profile, today)
            # A record from before the catalog grew is still whole for the cards that it was fetched for.
            old = [record for record in profile.records if record.asked and self.catalog.plan.unasked(record)]
            return {
                deck: weigh(card, case, missing.union(*map(card.plan.unasked, old)) if old else missing, most)
                for deck, card in open_cards.items()
            }

        def needs(profile: Profile, missing: frozenset[Part]) -> set[Part]:
            unsure = (deck for deck, card in judged(profile, missing).items() if card.verdict == "unsure")
            return {part for deck in unsure for part in open_cards[deck].parts}

        if person is not None:
            asked = checked_text(person, "The person's id")
            finding = self._finder.by_id(asked, effort, needs)
        elif name is not None:
            asked = checked_text(name, "The name")
            finding = self._finder.by_name(asked, effort, needs)
        else:
            raise InvalidInputError("Give a name, or the id of a person from an earlier reply.")
        if finding.profile is None:
            return announce_nobody(asked, finding)

        verdicts = judged(finding.profile, finding.missing)
        starved = bool(finding.missing) and not finding.missing.isdisjoint(needs(finding.profile, finding.missing))
        return announce(finding.profile, verdicts, admit_fictional=fictional, starved=starved, others=finding.others)

    def _card(self, deck: Deck, card: str | Card) -> Card:
        return self.catalog.read(deck, card) if isinstance(card, str) else card
