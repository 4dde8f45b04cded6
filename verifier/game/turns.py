"""The course of a turn, and the end of the game. Each function takes a table on which its move is allowed."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from verifier.game.clock import Clock
from verifier.game.events import Answer, GameCard, Started
from verifier.game.houses.ruling import HouseRuling
from verifier.game.table import Table, full_decks
from verifier.game.used import Use
from verifier.verdicts import Deck


def turn_card(start: Started, table: Table, deck: Deck, card: GameCard) -> Table:
    seconds = start.options.seconds
    return replace(
        table,
        phase="answering",
        open={**table.open, deck: card},
        left={**table.left, deck: table.left[deck] - 1},
        turners=tuple(dict.fromkeys(filter(None, (table.leader, *table.turners)))),
        clock=None if seconds is None else Clock(seconds),
        takebacks=table.takebacks if table.open else {},
    )


def correct_card(table: Table, deck: Deck, card: GameCard) -> Table:
    return replace(table, open={**table.open, deck: card}, quests=())


def first_of(table: Table, tied: Collection[str]) -> str:
    """Who wins when these players answer at the same moment."""
    after_leader = _round_the_table(table)[1:]
    return next(player for player in (*table.turners, *after_leader) if player in tied)


def accept(start: Started, table: Table, answer: Answer, at: float, for_the_house: HouseRuling | None) -> Table:
    used = table.used.plus(Use.of(answer, for_the_house))
    if not start.players:
        return replace(table, used=used)
    takebacks = {**table.takebacks, answer.number: table.with_clock(at, running=False)}
    table = replace(_between_cards(table), leader=answer.player, used=used, takebacks=takebacks)
    return table if table.closed_decks else _end_turn(start, table)


def take_back(start: Started, table: Table, answer: int) -> Table:
    if not start.players:
        # There are no turns, so later answers owe nothing to this one and stay.
        return replace(table, used=table.used.without(answer))
    return replace(table.takebacks[answer], rulings=table.rulings, for_the_house=table.for_the_house)


def give_up(start: Started, table: Table, player: str | None) -> Table:
    gave_up = table.gave_up.union(table.playing if player is None else (player,))
    return fail_card(start, table) if gave_up.issuperset(table.playing) else replace(table, gave_up=gave_up)


def fail_card(start: Started, table: Table) -> Table:
    older = dict(list(table.open.items())[:-1])
    return _end_turn(start, replace(_between_cards(table), open=older, discarded=table.discarded + 1))


def finish(table: Table) -> Table:
    discarded = table.discarded + len(table.open)
    return replace(
        _between_cards(table), phase="over", open={}, discarded=discarded, winners=_best(table), takebacks={}
    )


def score(hand: Mapping[Deck, int]) -> int:
    return min(hand.values())


def _between_cards(table: Table) -> Table:
    return replace(table, phase="opening", quests=(), gave_up=frozenset(), clock=None)


def _end_turn(start: Started, table: Table) -> Table:
    """The leader, who last answered right, takes whatever is open."""
    taken, leader = table.open, table.leader
    assert leader is not None
    table = replace(table, open={})
    if table.tiebreak:
        if taken:
            return replace(table, phase="over", winners=(leader,))
        return _reshuffle(start, table, table.playing) if table.deck_ran_out else table
    hand = {deck: count + (deck in taken) for deck, count in table.hands[leader].items()}
    table = replace(table, hands={**table.hands, leader: hand})
    if not table.deck_ran_out:
        return table
    best = _best(table)
    return replace(table, phase="over", winners=best) if len(best) == 1 else _reshuffle(start, table, best)


def _best(table: Table) -> tuple[str, ...]:
    ranks = {player: (score(hand), sum(hand.values())) for player, hand in table.hands.items()}
    return tuple(player for player in table.playing if ranks[player] == max(ranks.values()))


def _reshuffle(start: Started, table: Table, tied: tuple[str, ...]) -> Table:
    leader = next(player for player in _round_the_table(table) if player in tied)
    return replace(
        table, leader=leader, playing=tied, left=full_decks(start), discarded=0, reshuffles=table.reshuffles + 1
    )


def _round_the_table(table: Table) -> tuple[str, ...]:
    seat = table.playing.index(table.leader)
    return table.playing[seat:] + table.playing[:seat]
