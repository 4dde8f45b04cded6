"""Running games: opens one for whoever holds its token, and takes each write from the look-up to the log."""

import hmac
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from verifier.errors import AccessDeniedError
from verifier.game import answers, disputes, ids, moves, objections, tokens
from verifier.game.claims import Claim
from verifier.game.dealing import as_dealt, deal
from verifier.game.events import Answer, Answered, Awarded, Disputed, DisputeKind, Event, Options, SignalType, Started
from verifier.game.fold import replay
from verifier.game.game import Game
from verifier.game.objections import enforce
from verifier.game.storage import Decision, GameStore, Request
from verifier.game.votes import Ballot
from verifier.referee import Referee
from verifier.verdicts import Check, Deck

_NO_GAME_YET = "new"


@dataclass(frozen=True)
class Retry:
    """Lets a write be repeated safely: the sender's key, and what was asked under it."""

    key: str
    body: str

    def within(self, scope: str) -> Request:
        return Request(tokens.digest(f"{scope} {self.key}"), tokens.digest(self.body))


class Host:
    def __init__(self, referee: Referee, store: GameStore, now: Callable[[], float] = time.time) -> None:
        self.referee, self.store, self.now = referee, store, now

    def start(
        self, players: Sequence[str], options: Options, seed: int | str | None = None, retry: Retry | None = None
    ) -> tuple[Game, str]:
        """The new game and its token."""
        return self._create(lambda: [deal(self.referee.catalog, players, options, seed, self.now())], retry)

    def start_dispute(
        self, claim: Claim, kind: DisputeKind, voters: Sequence[str], fictional: bool, retry: Retry | None = None
    ) -> tuple[Game, str]:
        start = Started(at=self.now(), options=Options(fictional=fictional), dispute_only=True)
        return self._create(lambda: [start, *disputes.without_a_game(self.referee, start, claim, kind, voters)], retry)

    def has_started(self, retry: Retry) -> bool:
        return self.store.receipt(retry.within(_NO_GAME_YET)) is not None

    def enter(self, game_id: str, token: str, retry: Retry | None = None, quest: int | None = None) -> "Visit":
        if not ids.is_game_id(game_id):
            raise ids.unknown("game")
        head = self.store.head(game_id)
        if not hmac.compare_digest(head.token_hash, tokens.digest(token)):
            raise AccessDeniedError("This token belongs to another game or dispute, or to none.")
        return Visit(self, game_id, head.version, retry.within(game_id) if retry else None, quest)

    def _create(self, first_events: Callable[[], Sequence[Event]], retry: Retry | None) -> tuple[Game, str]:
        request, secret = (retry.within(_NO_GAME_YET), retry.key) if retry else (None, None)
        receipt = self.store.receipt(request) if request else None
        if receipt is None:
            salt = tokens.new_salt()
            token = tokens.make_token(salt, secret)
            receipt = self.store.create(ids.new_game_id(), tokens.digest(token), first_events(), request, salt)
        if request:
            token = tokens.make_token(receipt.salt, secret)
        return self.store.load(receipt.game_id, receipt.version), token


@dataclass(frozen=True)
class Visit:
    """One request to one game, its token checked. Each write returns the game just after it."""

    host: Host
    game_id: str
    version: int
    request: Request | None
    quest: int | None

    @cached_property
    def game(self) -> Game:
        return self.host.store.latest(self.game_id, self.version)

    def history(self) -> Iterator[tuple[Event, Game]]:
        return replay(self.game_id, self.host.store.events(self.game_id, 1, self.game.version))

    def ballot(self, dispute: int) -> Ballot:
        latest = self.game.ballot
        if latest and latest.number == dispute:
            return latest
        if isinstance(self._event(dispute), Disputed):
            for _, game in self.history():
                if game.ballot and game.ballot.number == dispute and not game.open_ballot:
                    return game.ballot
        raise ids.unknown("dispute")

    def try_answer(self, claim: Claim) -> tuple[Check, Game]:
        """The check that this answer would get, and the game that it was weighed in."""
        enforce(objections.to_quest(self.game, self.quest))
        decide = answers.answer(self.host.referee, self.game, claim)
        store = self.host.store
        newest = store.latest(self.game_id, store.head(self.game_id).version)
        return decide(newest, self.host.now()).answer.check, newest

    def answer(self, claim: Claim) -> Game:
        return self._write(lambda: answers.answer(self.host.referee, self.game, claim))

    def award(self, claim: Claim, answer_id: str | None = None) -> Game:
        return self._write(
            lambda: answers.award(self.host.referee, self.game, claim, self._answer(answer_id) if answer_id else None)
        )

    def dispute(self, answer_id: str, kind: DisputeKind, voters: Sequence[str] = ()) -> Game:
        return self._write(
            lambda: disputes.in_a_game(self.host.referee, self.game, self._answer(answer_id), kind, voters)
        )

    def open_card(self, deck: Deck, card: str | None = None, player: str | None = None) -> Game:
        printed = None if card is None else as_dealt(self.host.referee.catalog.read(deck, card))
        return self._decide(lambda game, at: moves.open_card(game, at, deck, printed, player))

    def give_up(self, player: str | None = None) -> Game:
        return self._decide(lambda game, at: moves.give_up(game, at, player))

    def signal(self, kind: SignalType) -> Game:
        return self._decide(lambda game, at: moves.signal(game, at, kind))

    def vote(self, dispute: int, player: str, accept: bool) -> Game:
        self.ballot(dispute)
        return self._decide(lambda game, at: moves.vote(game, at, dispute, player, accept))

    def close(self, dispute: int) -> Game:
        self.ballot(dispute)
        return self._decide(lambda game, at: moves.close(game, at, dispute))

    def _write(self, look_up: Callable[[], Decision]) -> Game:
        # Read before the receipt, so that with no receipt it cannot hold this request's own write.
        seen = self.game
        if self.request and (receipt := self.host.store.receipt(self.request)):
            return self.host.store.load(self.game_id, receipt.version)
        enforce(objections.to_quest(seen, self.quest))
        return self._decide(look_up())

    def _decide(self, decide: Decision) -> Game:
        def in_its_quest(game: Game, at: float) -> Event | None:
            enforce(objections.to_quest(game, self.quest))
            return decide(game, at)

        return self.host.store.append(self.game_id, in_its_quest, self.request)

    def _answer(self, answer_id: str) -> Answer:
        game_id, number = ids.split_id("answer", answer_id)
        event = self._event(number) if game_id == self.game_id else None
        if isinstance(event, Answered | Awarded) and event.answer.number == number:
            return event.answer
        raise ids.unknown("answer")

    def _event(self, number: int) -> Event | None:
        return next(self.host.store.events(self.game_id, number, number)) if number <= self.version else None
