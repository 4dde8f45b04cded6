"""What players may see of an answer and of a dispute."""

from verifier.game import objections
from verifier.game.card_words import worded_cards
from verifier.game.events import Answer, DisputeKind, GameCard
from verifier.game.game import Game, Heard
from verifier.game.ids import part_id
from verifier.game.standings import Standing, at_stake, standing
from verifier.game.votes import Ballot, Status
from verifier.language import say
from verifier.model import Frozen
from verifier.people import Person
from verifier.verdicts import Check, Deck
from verifier.wording import worded, worded_person


class AnswerState(Frozen):
    id: str
    entry_key: str | None
    quest: int
    """The first quest of its cards, which all answers to them share."""
    player: str | None
    tied_with: tuple[str, ...]
    """Who said it at the same moment, and lost the tie."""
    name: str | None
    """As it was typed."""
    person: Person | None
    candidates: tuple[Person, ...]
    cards: dict[Deck, GameCard]
    standing: Standing
    message: str
    """Its standing, to read aloud."""
    accepted: bool
    """Whether it counts now, after any award, ruling or undo."""
    at_stake: str | None
    """What else is taken back if it stops counting, or if it wins its cards after all."""
    can_award: bool
    can_refuse: bool
    can_replace: bool
    """Whether a check may name it as `instead_of`."""
    can_dispute: bool


class LastAnswer(AnswerState):
    check: Check
    is_current: bool
    """Whether the open cards and the phase are still as this answer left them."""


class DisputeState(Frozen):
    id: str
    status: Status
    kind: DisputeKind
    answer: str
    player: str | None
    """Who gave the answer."""
    name: str | None
    answer_cards: dict[Deck, GameCard]
    """The cards that the answer was given for."""
    voters: tuple[str, ...]
    votes: dict[str, bool]
    """By voter; true means that the answer stands."""
    needed: int
    """How many votes accept the answer."""
    binding: bool
    """Whether the vote can change the game."""
    at_stake: str | None
    """While it is open: what else the vote may take back."""


def answer_state(game: Game, heard: Heard, language: str) -> AnswerState:
    answer, person = heard.answer, heard.answer.check.person
    stands, sentence = standing(game, heard)
    stake = at_stake(game, heard)
    return AnswerState(
        id=part_id("answer", game.id, answer.number),
        entry_key=answer.entry_key,
        quest=heard.quest,
        player=answer.player,
        tied_with=answer.tied_with,
        name=answer.name,
        person=person and worded_person(person, language),
        candidates=tuple(worded_person(candidate, language) for candidate in answer.check.candidates),
        cards=worded_cards(answer.cards, language),
        standing=stands,
        message=say(sentence, language, person.gender if person else None),
        accepted=stands == "accepted",
        at_stake=stake and say(stake, language),
        can_award=not objections.to_accepting(game, answer),
        can_refuse=not objections.to_refusing(game, heard),
        can_replace=bool(answer.cards) and not objections.to_replacing(game, heard),
        can_dispute=not objections.to_disputing(game, answer),
    )


def last_answer(game: Game, answer: Answer, language: str) -> LastAnswer:
    return LastAnswer(
        **dict(answer_state(game, game.heard[answer.number], language)),
        check=worded(answer.check, language),
        is_current=game.quest == game.quest_after_answer,
    )


def dispute_state(game: Game, ballot: Ballot, language: str) -> DisputeState:
    answer = ballot.opening.answer
    stake = at_stake(game, game.heard[answer.number]) if ballot.binding and ballot is game.open_ballot else None
    return DisputeState(
        id=part_id("dispute", game.id, ballot.number),
        status=ballot.status,
        kind=ballot.opening.kind,
        answer=part_id("answer", game.id, answer.number),
        player=answer.player,
        name=say(answer.called, language) if answer.check.person else answer.name,
        answer_cards=worded_cards(answer.cards, language),
        voters=ballot.opening.voters,
        votes=dict(ballot.votes),
        needed=ballot.needed,
        binding=ballot.binding,
        at_stake=stake and say(stake, language),
    )
