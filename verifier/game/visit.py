"""One request to one game, its token checked: it takes each write from the look-up to the log."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from verifier.game import answers, disputes, ids, moves, objections
from verifier.game.claims import Claim
from verifier.game.dealing import as_dealt
from verifier.game.events import Answer, Answered, Awarded, DisputeKind, Event, SignalType
from verifier.game.game import Game
from verifier.game.houses.memory import Memory
from verifier.game.objections import enforce
from verifier.game.storage import Decision, GameStore, Request
from verifier.game.votes import Ballot
from verifier.referee import Referee
from verifier.verdicts import Deck, Judgement

_EVENTS_READ_AT_ONCE = 200


@dataclass(frozen=True)
class Visit:
    """Each write returns the game just after it."""

    referee: Referee
    store: GameStore
    now: Callable[[], float]
    game_id: str
    version: int
    request: Request | None
    quest: int | None

    @cached_property
    def game(self) -> Game:
        return self.store.latest(self.game_id, self.version)

    def events(self, first: int, last: int) -> Iterator[Event]:
        for start in range(first, last + 1, _EVENTS_READ_AT_ONCE):
            yield from self.store.events(self.game_id, start, min(last, start + _EVENTS_READ_AT_ONCE - 1))

    def ballot(self, dispute: int) -> Ballot:
        for moment in self.game.moments():
            if moment.ballot and moment.ballot.number == dispute:
                return moment.ballot
        raise ids.unknown("dispute")

    def try_answer(self, claim: Claim, instead_of: str | None = None) -> tuple[Judgement, Game]:
        """The check that this answer would get, and the game that it was weighed in."""
        decide = self._look_up(replace(claim, entry_key=None, table_says=None), instead_of)
        newest = self.store.latest(self.game_id, self.store.head(self.game_id).version)
        event = decide(newest, self.now())
        assert isinstance(event, Answered)
        return event.answer.check, newest

    def answer(self, claim: Claim, instead_of: str | None = None) -> Game:
        return self._write(lambda: self._look_up(claim, instead_of))

    def answer_to(self, claim: Claim, after: Game) -> Answer:
        """The answer that this claim led to, with its proof."""
        entered, last = after.entered(claim.entry_key), after.last_answer
        assert last is not None
        return last if entered is None or entered.answer.number == last.number else self._stored(entered.answer.number)

    def award(self, claim: Claim, answer_id: str | None = None) -> Game:
        def look_up() -> Decision:
            enforce(objections.to_quest(self.game, self.quest))
            earlier = self._stored(self._number(answer_id)) if answer_id else None
            return answers.award(self.referee, self._memory(), self.game, claim, earlier)

        return self._write(look_up)

    def refuse(self, answer_id: str) -> Game:
        number = self._number(answer_id)
        return self._decide(lambda game, at: moves.refuse(game, at, number))

    def dispute(self, answer_id: str, kind: DisputeKind, voters: tuple[str, ...] = ()) -> Game:
        def look_up() -> Decision:
            enforce(objections.to_quest(self.game, self.quest))
            answer = self._stored(self._number(answer_id))
            memory = self._memory(disputed=answer_id)
            return self._in_its_quest(disputes.in_a_game(self.referee, memory, self.game, answer, kind, voters))

        return self._write(look_up)

    def open_card(self, deck: Deck, card: str | None = None, player: str | None = None) -> Game:
        printed = None if card is None else as_dealt(self.referee.catalog.read(deck, card))
        return self._decide(lambda game, at: moves.open_card(game, at, deck, printed, player))

    def correct_card(self, deck: Deck, card: str) -> Game:
        printed = as_dealt(self.referee.catalog.read(deck, card))
        return self._decide(lambda game, at: moves.correct_card(game, at, deck, printed))

    def join(self, player: str) -> Game:
        return self._decide(lambda game, at: moves.join(game, at, player))

    def announce_rematch(self, next_game: str) -> Game:
        return self._decide(lambda game, at: moves.rematch(game, at, next_game))

    def give_up(self, player: str | None = None) -> Game:
        return self._decide(lambda game, at: moves.give_up(game, at, player))

    def signal(self, kind: SignalType, paused_at: float | None = None) -> Game:
        return self._decide(lambda game, at: moves.signal(game, at, kind, paused_at))

    def vote(self, dispute: int, player: str, accept: bool) -> Game:
        self.ballot(dispute)
        return self._decide(lambda game, at: moves.vote(game, at, dispute, player, accept))

    def close(self, dispute: int) -> Game:
        self.ballot(dispute)
        return self._decide(lambda game, at: moves.close(game, at, dispute))

    def _look_up(self, claim: Claim, instead_of: str | None) -> Decision:
        earlier = self._number(instead_of) if instead_of else None
        return answers.answer(self.referee, self._memory(), self.game, claim, self.quest, earlier)

    def _memory(self, disputed: str | None = None) -> Memory:
        return Memory(self.store.houses, self.referee.catalog, self.game.start.house, disputed)

    def _write(self, look_up: Callable[[], Decision]) -> Game:
        # Read before the receipt, so that with no receipt it cannot hold this request's own write.
        _ = self.game
        if self.request and (receipt := self.store.receipt(self.request)):
            return self.store.load(self.game_id, receipt.version)
        return self.store.append(self.game_id, look_up(), self.request)

    def _decide(self, decide: Decision) -> Game:
        return self.store.append(self.game_id, self._in_its_quest(decide), self.request)

    def _in_its_quest(self, decide: Decision) -> Decision:
        def checked(game: Game, at: float) -> Event | None:
            enforce(objections.to_quest(game, self.quest))
            return decide(game, at)

        return checked

    def _number(self, answer_id: str) -> int:
        game_id, number = ids.split_id("answer", answer_id)
        if game_id != self.game_id or number not in self.game.heard:
            raise ids.unknown("answer")
        return number

    def _stored(self, number: int) -> Answer:
        event = next(self.events(number, number))
        assert isinstance(event, Answered | Awarded)
        return event.answer
