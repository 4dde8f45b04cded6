"""Where an answer stands now, which the table may have changed since the referee's verdict."""

from typing import Literal

from verifier.game import objections, places
from verifier.game.game import Game, Heard, Mark
from verifier.game.settling import named
from verifier.language import Wording, all_of, message

Standing = Literal["accepted", "lapsed", Mark]

_SENTENCES: dict[Standing, str] = {
    "accepted": "game.accepted",
    "lapsed": "game.lapsed",
    "refused": "game.refused",
    "rejected": "game.rejected",
    "undone": "game.undone",
    "replaced": "game.replaced",
}


def standing(game: Game, heard: Heard) -> tuple[Standing, Wording]:
    """With the sentence that says so."""
    answer, check = heard.answer, heard.answer.check
    stands: Standing = "accepted" if game.stands(answer) else heard.mark
    if stands == "undecided":
        table = places.table_for(game, answer)
        if table is None:
            stands = "lapsed"
        elif check.reason != "ambiguous" and table.used.blocks(answer):
            return "wrong", objections.used_up(answer)
    if stands in ("undecided", "wrong") or (stands == "accepted" and check.verdict == "yes"):
        return stands, check.message
    return stands, message(_SENTENCES[stands], name=answer.called)


def at_stake(game: Game, heard: Heard) -> Wording | None:
    """What else is taken back if this answer stops counting, or if it wins its cards after all."""
    table, answer = game.table, heard.answer
    before = places.table_instead_of(game, heard) if game.players else None
    if before is None:
        return None
    later = (number for number in table.takebacks if number not in before.takebacks and number != answer.number)
    lost: list[Wording] = [named(game.heard[number].answer) for number in later]
    if (turned := sum(before.left.values()) - sum(table.left.values())) > 0:
        lost.append(message("game.cards_turned", count=turned))
    if not lost:
        return None
    return message("game.losing_undoes" if game.stands(answer) else "game.winning_undoes", what=all_of(lost))
