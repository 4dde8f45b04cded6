"""Which decisions a house keeps: those that accept an unsure answer, or overturn a verdict."""

from verifier.game.events import Answer, DisputeKind, GameCard
from verifier.game.game import Game
from verifier.game.houses.people import person_called
from verifier.game.houses.ruling import HouseRuling
from verifier.game.ids import part_id
from verifier.game.rulings import Ruling
from verifier.game.table import Table
from verifier.game.votes import Ballot
from verifier.verdicts import Deck


def from_acceptance(game: Game, answer: Answer, at: float) -> HouseRuling | None:
    """On the cards that the referee had not proved. An unknown name is learnt even without any."""
    if answer.doubts is None or (answer.check.person and not answer.doubts):
        return None
    return _kept(game, answer, "facts", True, {deck: answer.cards[deck] for deck in answer.doubts}, at)


def from_vote(game: Game, ballot: Ballot, ruling: Ruling | None, at: float) -> HouseRuling | None:
    """`ruling` is what the vote leaves in its own game."""
    answer, kind = ballot.opening.answer, ballot.opening.kind
    verdict = answer.check.verdict
    if ruling and not ruling.accepted and verdict == "yes":
        return _kept(game, answer, kind, False, dict(ruling.cards) if kind == "facts" else {}, at)
    if ballot.status != "accepted" or ballot.stood or not (kind == "facts" or ballot.binding):
        return None
    if kind == "fame" and verdict == "no":
        # Such a vote binds only if nothing but an earlier ruling on fame stood in the way.
        return _kept(game, answer, "fame", True, {}, at)
    return from_acceptance(game, answer, at)


def only_on(table: Table, other: Table) -> list[HouseRuling]:
    """The house's rulings that hold on the first table and not on the second."""
    if table.used is other.used and table.for_the_house is other.for_the_house:
        return []
    theirs = {ruling.id for ruling in _apart(other, table)}
    return [ruling for ruling in _apart(table, other) if ruling.id not in theirs]


def _apart(table: Table, other: Table) -> list[HouseRuling]:
    won = (use.for_the_house for use in table.used.apart_from(other.used))
    return [*filter(None, won), *table.for_the_house]


def _kept(
    game: Game, answer: Answer, kind: DisputeKind, accepted: bool, cards: dict[Deck, GameCard], at: float
) -> HouseRuling | None:
    if game.start.house is None:
        return None
    return HouseRuling(
        id=part_id("ruling", game.id, game.version + 1),
        answer=part_id("answer", game.id, answer.number),
        person=answer.check.person or person_called(answer.name or ""),
        kind=kind,
        accepted=accepted,
        cards=cards,
        overruled={deck: (answer.doubts or {}).get(deck, "yes") for deck in cards},
        at=at,
    )
