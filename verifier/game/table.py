"""What lies on the table: all that an undo puts back."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from verifier.game.clock import Clock
from verifier.game.events import GameCard, Started
from verifier.game.houses.ruling import HouseRuling
from verifier.game.rulings import Ruling
from verifier.game.used import Used
from verifier.verdicts import DECKS, Deck

Phase = Literal["opening", "answering", "over"]

CARDS_IN_A_PRINTED_DECK = 24


@dataclass(frozen=True, slots=True)
class Table:
    """A game without players has only `used` and its rulings, and is always `answering`."""

    phase: Phase = "answering"
    leader: str | None = None
    playing: tuple[str, ...] = ()
    """In seat order. In a tie-break, only the tied players."""
    open: Mapping[Deck, GameCard] = field(default_factory=dict)
    """The newest is last."""
    quests: tuple[int, ...] = ()
    """The quests in which these cards have waited for an answer: several, if an answer was taken back."""
    left: Mapping[Deck, int] = field(default_factory=dict)
    hands: Mapping[str, Mapping[Deck, int]] = field(default_factory=dict)
    discarded: int = 0
    reshuffles: int = 0
    turners: tuple[str, ...] = ()
    """Who has turned a card, the most recent first."""
    gave_up: frozenset[str] = frozenset()
    clock: Clock | None = None
    winners: tuple[str, ...] = ()
    used: Used = field(default_factory=Used)
    rulings: tuple[Ruling, ...] = ()
    """The newest is last."""
    for_the_house: tuple[HouseRuling, ...] = ()
    """From the votes that won no card. What an accepted answer taught is in `used`."""
    takebacks: Mapping[int, "Table"] = field(default_factory=dict, repr=False)
    """The table just before each accepted answer that a dispute may still take back."""

    @property
    def tiebreak(self) -> bool:
        return self.reshuffles > 0

    @property
    def deck_ran_out(self) -> bool:
        return 0 in self.left.values()

    @property
    def closed_decks(self) -> tuple[Deck, ...]:
        return tuple(deck for deck in self.left if deck not in self.open)

    def seating(self, players: tuple[str, ...]) -> "Table":
        """With a seat for each of them. Whoever comes during a tie-break sits it out."""
        if len(players) == len(self.hands):
            return self
        hands = {player: self.hands.get(player) or dict.fromkeys(self.left, 0) for player in players}
        return replace(self, hands=hands, playing=self.playing if self.tiebreak else players)

    def with_clock(self, at: float, *, running: bool) -> "Table":
        if self.clock is None:
            return self
        return replace(self, clock=self.clock.running(at) if running else self.clock.stopped(at))


def laid_out(start: Started) -> Table:
    if not start.players:
        return Table()
    return Table(phase="opening", leader=start.players[0], left=full_decks(start)).seating(start.players)


def full_decks(start: Started) -> dict[Deck, int]:
    decks = DECKS[: start.options.decks]
    return {deck: CARDS_IN_A_PRINTED_DECK if start.options.printed else len(start.cards[deck]) for deck in decks}


def top_card(start: Started, table: Table, deck: Deck) -> GameCard:
    order = start.deals[table.reshuffles % len(start.deals)][deck]
    return start.cards[deck][order[-table.left[deck]]]
