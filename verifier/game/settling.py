"""The fold's part for answers: what a verdict, an award, a refusal and a vote do to the game."""

from dataclasses import replace

from verifier.game import objections, places, rulings, turns
from verifier.game.events import Answer, Disputed
from verifier.game.game import Game, Heard, Mark
from verifier.game.houses import learning
from verifier.game.ids import part_id
from verifier.game.table import Table
from verifier.game.votes import Ballot
from verifier.language import Message, message


def hear(game: Game, answer: Answer, at: float, *, refused: bool = False) -> Game:
    """A new answer, or the award of an earlier one."""
    is_new = answer.number not in game.heard
    earlier = game.heard[answer.instead_of] if is_new and answer.instead_of else None
    table = places.table_instead_of(game, earlier) if earlier else places.table_for(game, answer)
    table = table or game.table
    replaced = earlier if earlier and game.stands(earlier.answer) else None
    mark = "refused" if refused else _first_mark(table, answer)
    game = replace(game.remembering(_heard(game, answer, mark, earlier)), last_answer=answer)
    if earlier:
        game = game.remembering(replace(earlier, mark="replaced"))
    if answer.check.verdict == "yes" and not refused:
        table = turns.accept(game.start, table, answer, at, learning.from_acceptance(game, answer, at))
        return game.after_step(table, named(answer), at, replaced)
    if replaced:
        return game.after_step(table, named(answer), at, replaced)
    gave_up = game.table.gave_up.difference((answer.player, *answer.tied_with))
    if earlier or gave_up == game.table.gave_up:
        return game
    return game.after_step(replace(game.table, gave_up=gave_up), message("game.the_return"), at)


def refuse(game: Game, number: int, at: float) -> Game:
    heard = game.heard[number]
    table = places.table_without(game, heard.answer) or game.table
    what = message("game.the_refusal", name=heard.answer.called)
    return game.remembering(replace(heard, mark="refused")).after_step(table, what, at, heard)


def open_ballot(game: Game, opening: Disputed) -> Game:
    answer, binding = opening.answer, opening.binding
    stood = game.stands(answer)
    if binding is None:
        could_count = places.is_waited_for(game, answer) and not objections.to_accepting(game, answer)
        binding = not game.start.dispute_only and (stood or could_count)
    return replace(game, ballot=Ballot(game.version + 1, opening, stood, binding))


def count(game: Game, ballot: Ballot, at: float) -> Game:
    """The game after a vote or a close."""
    game, table, answer = replace(game, ballot=ballot), game.table, ballot.opening.answer
    heard = game.heard[answer.number]
    wins = ballot.binding and ballot.status == "accepted" and not ballot.stood
    ruling = rulings.ruling_of(ballot, at)
    learnt = learning.from_vote(game, ballot, ruling, at)
    if wins:
        table = turns.accept(game.start, places.table_for(game, answer) or table, answer, at, learnt)
        game = replace(game.remembering(_heard(game, answer, "undone", None)), last_answer=answer)
    elif ballot.status == "rejected":
        table = (ballot.binding and places.table_without(game, answer)) or table
        game = game.remembering(replace(heard, mark="rejected"))
    if ruling:
        # A vote replaces what an earlier one on the same answer taught.
        answer_id = part_id("answer", game.id, answer.number)
        kept = [earlier for earlier in table.for_the_house if earlier.answer != answer_id]
        kept += [learnt] if learnt and not wins else []
        table = replace(table, rulings=(*table.rulings, ruling), for_the_house=tuple(kept))
    if table is game.table:
        return game
    return game.after_step(table, message("game.the_vote", name=answer.called), at, heard)


def named(answer: Answer) -> Message:
    if answer.player is None:
        return message("game.the_answer", name=answer.called)
    return message("game.the_answer_of", name=answer.called, player=answer.player)


def _first_mark(table: Table, answer: Answer) -> Mark:
    check = answer.check
    if check.verdict != "unsure":
        return "undone" if check.verdict == "yes" else "wrong"
    # A name that finds nobody stays `unsure`, even when it is used up or the table has ruled against it.
    is_barred = check.reason != "ambiguous" and (table.used.blocks(answer) or rulings.rule_out(table.rulings, answer))
    return "wrong" if is_barred else "undecided"


def _heard(game: Game, answer: Answer, mark: Mark, earlier: Heard | None) -> Heard:
    brief = answer.model_copy(update={"check": answer.check.model_copy(update={"cards": {}})})
    if known := game.heard.get(answer.number) or earlier:
        return replace(known, answer=brief, mark=mark)
    return Heard(brief, mark, answer.number, min(game.table.quests, default=game.quest))
