"""What the rules forbid. Each function gives the reason, or None, so the state can also say what is allowed."""

from verifier.errors import RuleViolationError
from verifier.game import places
from verifier.game.card_words import deck_name
from verifier.game.events import Answer
from verifier.game.game import Game, Heard
from verifier.game.table import Table
from verifier.language import Message, all_of, message
from verifier.verdicts import Deck

MAX_EVENTS = 5000


def enforce(objection: Message | None) -> None:
    if objection:
        raise RuleViolationError(objection)


def to_writing(game: Game) -> Message | None:
    if game.version < MAX_EVENTS:
        return None
    return message("game.full", thousands=MAX_EVENTS // 1000)


def to_quest(game: Game, quest: int | None) -> Message | None:
    if quest is None or quest == game.quest:
        return None
    return message("game.quest_passed" if quest < game.quest else "game.quest_not_begun", quest=quest, now=game.quest)


def to_entering(game: Game, quest: int | None) -> Message | None:
    """An entry is still in time if its cards are back, as when the answer before it was refused."""
    return None if quest in game.table.quests else to_quest(game, quest)


def to_playing(game: Game) -> Message | None:
    if game.start.dispute_only:
        return message("game.dispute_only")
    return message("game.play_waits") if game.open_ballot else to_writing(game)


def to_taking_turns(game: Game) -> Message | None:
    if not game.players:
        return message("game.no_turns")
    return to_playing(game) or _to_going_on(game)


def to_joining(game: Game) -> Message | None:
    return (_to_going_on(game) or to_writing(game)) if game.players else message("game.no_turns")


def to_opening(game: Game, deck: Deck) -> Message | None:
    if objection := to_taking_turns(game):
        return objection
    if game.table.phase != "opening":
        return message("game.cards_wait")
    if deck not in game.table.left:
        return message("game.deck_left_out", deck=deck_name(deck))
    return message("game.deck_open", deck=deck_name(deck)) if deck in game.table.open else None


def to_correcting(game: Game, deck: Deck) -> Message | None:
    if objection := to_taking_turns(game):
        return objection
    if not game.start.options.printed:
        return message("game.dealt_cards")
    return None if deck in game.table.open else message("game.deck_not_open", deck=deck_name(deck))


def to_answering(game: Game, *players: str | None) -> Message | None:
    if objection := to_playing(game) or _to_going_on(game):
        return objection
    if game.table.phase == "opening":
        return message("game.turn_first", leader=game.table.leader or "")
    return _to_speaking(game.table, *players)


def to_accepting(game: Game, answer: Answer) -> Message | None:
    if game.stands(answer):
        return message("game.accepted_already")
    table = places.table_for(game, answer)
    if table is None:
        return to_answering(game, answer.player) or message("game.cards_gone")
    if objection := to_playing(game) or _to_speaking(table, answer.player):
        return objection
    return used_up(answer) if table.used.blocks(answer) else None


def to_refusing(game: Game, heard: Heard) -> Message | None:
    if objection := to_playing(game):
        return objection
    if game.stands(heard.answer):
        return None if places.table_without(game, heard.answer) else message("game.too_late_to_take_back")
    return message("game.settled") if heard.mark in ("refused", "rejected", "replaced") else None


def to_replacing(game: Game, heard: Heard) -> Message | None:
    if objection := to_playing(game):
        return objection
    if heard.mark in ("rejected", "replaced") and not game.stands(heard.answer):
        return message("game.settled")
    return None if places.table_instead_of(game, heard) else message("game.cards_gone")


def to_undoing(game: Game) -> Message | None:
    return to_playing(game) or (None if game.history else message("game.nothing_to_undo"))


def to_disputing(game: Game, answer: Answer) -> Message | None:
    if game.open_ballot:
        return message("game.another_dispute")
    if game.players and answer.number not in game.table.takebacks and game.stands(answer):
        return message("game.too_late_to_take_back")
    return to_writing(game)


def to_voting(game: Game, dispute: int) -> Message | None:
    return None if game.open_ballot and game.open_ballot.number == dispute else message("game.decided")


def used_up(answer: Answer) -> Message:
    person = answer.check.person
    if person is None:
        return message("game.name_used", name=answer.called)
    return message("verdict.already_used", name=person.called, gender=person.gender or "")


def _to_speaking(table: Table, *players: str | None) -> Message | None:
    if table.tiebreak and any(player not in (None, *table.playing) for player in players):
        return message("game.only_the_tied", players=all_of(table.playing))
    return None


def _to_going_on(game: Game) -> Message | None:
    return message("game.over") if game.table.phase == "over" else None
