"""What there is to read aloud after each event."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from verifier.game.card_words import titles
from verifier.game.events import (
    Answered,
    Awarded,
    Closed,
    Corrected,
    Disputed,
    Event,
    GaveUp,
    Joined,
    Opened,
    Refused,
    Signal,
    Voted,
)
from verifier.game.game import Game, Moment
from verifier.game.standings import standing
from verifier.game.votes import Ballot
from verifier.language import Gender, Wording, all_of, message, say

_PLAIN = {
    "start": "game.started",
    "rematch": "game.rematch",
    "time_up": "game.time_up",
    "pause": "game.paused",
    "resume": "game.resumed",
    "finish": "game.finished",
}


def with_story(before: Game, event: Event, game: Game) -> Game:
    """`game` is the one just after the event."""
    told, takings = tuple(_sentences(before, event, game)), tuple(_takings(before, game))
    if event.type in ("undo", "join") or (before.open_ballot and not game.open_ballot):
        news = (told[-1], *takings)
    else:
        news = game.news if game.history is before.history and game.heard is before.heard else takings
    answer = event.answer if isinstance(event, Answered | Awarded) else None
    gender = answer.check.person.gender if answer and answer.check.person else None
    moment = Moment(game.table.leader, game.ballot, (*told, *takings), gender, before.moment)
    return replace(game, moment=moment, news=news)


def latest(game: Game, language: str) -> str:
    """What has just happened, and what the game waits for."""
    assert game.moment is not None
    return spoken_together((*game.moment.told, *_prompts(game)), language, game.moment.gender)


def spoken_together(sentences: Sequence[Wording], language: str, gender: Gender | None) -> str:
    return " ".join(say(sentence, language, gender) for sentence in sentences)


def outcome(ballot: Ballot) -> Wording:
    """How a vote ended."""
    answer = ballot.opening.answer
    if ballot.status == "rejected":
        code = "game.vote_rejected"
    elif ballot.binding or ballot.opening.binding is None:
        code = "game.vote_accepted"
    else:
        code = "game.vote_found_famous" if ballot.opening.kind == "fame" else "game.vote_found_fitting"
    return message(code, name=answer.called)


def _sentences(before: Game, event: Event, game: Game) -> Iterator[Wording]:
    match event:
        case Opened() | Corrected():
            card = titles({event.deck: event.card})
            yield message(
                "game.turned" if event.type == "open" else "game.corrected", player=game.table.leader or "", card=card
            )
            if not event.card.understood:
                yield message("game.card_unread")
        case Answered(answer=answer) | Awarded(answer=answer):
            yield standing(game, game.heard[answer.number])[1]
            if answer.player and answer.tied_with:
                yield message("game.tie", player=answer.player, others=all_of(answer.tied_with))
        case Refused():
            yield standing(game, game.heard[event.answer])[1]
        case Joined():
            yield message("game.joined", player=event.player)
        case GaveUp():
            yield message("game.gave_up", player=event.player) if event.player else message("game.all_gave_up")
        case Signal(type="undo") if before.history:
            yield message("game.took_back", what=before.history.what)
        case Disputed():
            yield message(
                "game.fame_doubted" if event.kind == "fame" else "game.facts_doubted", name=event.answer.called
            )
        case Voted() | Closed():
            if isinstance(event, Voted):
                yield message("game.voted_for" if event.accept else "game.voted_against", player=event.player)
            if game.ballot and not game.open_ballot:
                yield outcome(game.ballot)
        case _:
            yield message(_PLAIN[event.type])


def _takings(before: Game, game: Game) -> Iterator[Wording]:
    if game.table.hands is before.table.hands:
        return
    for player, hand in before.table.hands.items():
        if (taken := sum(game.table.hands[player].values()) - sum(hand.values())) > 0:
            yield message("game.takes", player=player, count=taken)


def _prompts(game: Game) -> Iterator[Wording]:
    table = game.table
    if game.open_ballot:
        yield message("game.who_votes_now", voters=all_of(game.open_ballot.opening.voters))
    elif table.phase == "over":
        code = "game.share_the_win" if len(table.winners) > 1 else "game.wins"
        yield message(code, players=all_of(table.winners))
    elif game.players:
        if table.tiebreak:
            yield message("game.tiebreak", players=all_of(table.playing))
        elif table.deck_ran_out:
            yield message("game.last_turn")
        if table.phase == "opening":
            yield message("game.to_turn", leader=table.leader or "")
        else:
            yield message("game.who_fits", cards=titles(table.open))
