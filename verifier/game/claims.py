"""What somebody said: whose answer it is, on which cards, and what the referee makes of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeVar

from verifier.errors import InvalidInputError
from verifier.finding import Effort
from verifier.game import objections, turns
from verifier.game.dealing import as_dealt, to_judge
from verifier.game.events import GameCard, Started
from verifier.game.game import Game
from verifier.game.objections import enforce
from verifier.game.players import named, seated
from verifier.language import message
from verifier.referee import Referee
from verifier.text import checked_text
from verifier.verdicts import Deck, Judgement

_Card = TypeVar("_Card")


@dataclass(frozen=True)
class Claim:
    name: str | None = None
    person: str | None = None
    player: str | None = None
    tied_with: Sequence[str] = ()
    cards: Mapping[Deck, str] = field(default_factory=dict)
    """Read only where no cards are dealt."""
    entry_key: str | None = None
    """Claims with the same key are one answer, in whichever order they arrive."""
    table_says: Literal["accept", "refuse"] | None = None
    """The table has decided without waiting for the referee."""

    @property
    def typed(self) -> str | None:
        return None if self.name is None else checked_text(self.name, "The name")

    @property
    def label(self) -> str | None:
        """The player's name, where there are no seats to find it among."""
        return None if self.player is None else seated([self.player])[0]

    def speakers(self, game: Game) -> tuple[str | None, tuple[str, ...]]:
        """Whose answer it is, and who else said it."""
        enforce(objections.to_answering(game))
        if not game.start.players:
            return self.label, ()
        if self.player is None:
            raise InvalidInputError(message("game.who_answered"))
        tied = dict.fromkeys(named(name, game.players) for name in (self.player, *self.tied_with))
        enforce(objections.to_answering(game, *tied))
        first = turns.first_of(game.table, tied)
        return first, tuple(name for name in tied if name != first)

    def own_cards(self, referee: Referee) -> dict[Deck, GameCard]:
        return {deck: as_dealt(referee.catalog.read(deck, text)) for deck, text in self.cards.items()}

    def cards_in(self, game: Game, referee: Referee) -> dict[Deck, GameCard]:
        return dict(game.table.open) if game.start.players else self.own_cards(referee)

    def judge(self, referee: Referee, start: Started, cards: Mapping[Deck, GameCard], effort: Effort) -> Judgement:
        read = {deck: to_judge(referee.catalog, deck, card) for deck, card in some_cards(cards).items()}
        fictional, all_proof = start.options.fictional, effort == "again"
        return referee.judge(
            self.name, read, person=self.person, fictional=fictional, effort=effort, all_proof=all_proof
        )


def some_cards(cards: Mapping[Deck, _Card]) -> Mapping[Deck, _Card]:
    if not cards:
        raise InvalidInputError(message("game.no_cards"))
    return cards
