"""A house's ruling as its keeper reads it."""

from datetime import date

from verifier.game.card_words import worded_cards
from verifier.game.events import DisputeKind, GameCard
from verifier.game.houses import people
from verifier.game.houses.ruling import HouseRuling
from verifier.game.rulings import Ruling
from verifier.language import say
from verifier.model import Frozen
from verifier.people import Person
from verifier.verdicts import Deck
from verifier.wording import worded_person


class RulingState(Frozen):
    id: str
    person: Person
    kind: DisputeKind
    accepted: bool
    cards: dict[Deck, GameCard]
    """Each of them fits, or else they do not all fit. Empty for a ruling on fame."""
    as_of: date
    message: str
    """The ruling as a sentence."""


def ruling_state(kept: HouseRuling, language: str) -> RulingState:
    person = people.described(kept.person) if people.is_of_a_house(kept.person.id) else kept.person
    sentence = Ruling(None, kept.kind, kept.accepted, kept.cards, kept.at).sentence(person.called)
    return RulingState(
        id=kept.id,
        person=worded_person(person, language),
        kind=kept.kind,
        accepted=kept.accepted,
        cards=worded_cards(kept.cards, language),
        as_of=date.fromtimestamp(kept.at),
        message=say(sentence, language, person.gender),
    )
