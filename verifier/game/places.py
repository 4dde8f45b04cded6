"""An answer's place in the race: the table on which it would count, which may lie some moves back."""

from verifier.game import turns
from verifier.game.events import Answer
from verifier.game.game import Game, Heard
from verifier.game.table import Table


def is_waited_for(game: Game, answer: Answer) -> bool:
    return not game.players or (game.table.phase == "answering" and answer.cards == game.table.open)


def table_for(game: Game, answer: Answer) -> Table | None:
    """Where it would be accepted. An answer that nobody has settled keeps its place ahead of later ones."""
    if is_waited_for(game, answer):
        return game.table
    heard = game.heard.get(answer.number)
    return _before_its_rival(game, heard) if heard and heard.mark == "undecided" else None


def table_without(game: Game, answer: Answer) -> Table | None:
    """The table with this answer taken back if it counts. None if it is too late for that."""
    if not game.stands(answer):
        return game.table
    if game.players and answer.number not in game.table.takebacks:
        return None
    return turns.take_back(game.start, game.table, answer.number)


def table_instead_of(game: Game, heard: Heard) -> Table | None:
    """Where another person would be accepted in this answer's place."""
    if game.stands(heard.answer):
        return table_without(game, heard.answer)
    return game.table if is_waited_for(game, heard.answer) else _before_its_rival(game, heard)


def _before_its_rival(game: Game, heard: Heard) -> Table | None:
    for number in game.table.takebacks:
        rival = game.heard[number]
        if rival.quest == heard.quest and rival.place > heard.place:
            return table_without(game, rival.answer)
    return None
