"""Running games: starts them, and opens one for whoever holds its token."""

import hmac
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from verifier.errors import AccessDeniedError
from verifier.game import disputes, ids, tokens
from verifier.game.claims import Claim
from verifier.game.dealing import deal
from verifier.game.events import DisputeKind, Event, Options, Started
from verifier.game.game import Game
from verifier.game.houses.keeping import House, Houses
from verifier.game.storage import GameStore, Request
from verifier.game.visit import Visit
from verifier.language import ENGLISH, message
from verifier.referee import Referee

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

    @property
    def houses(self) -> Houses:
        return Houses(self.store.houses)

    def start(
        self,
        players: Sequence[str],
        options: Options,
        seed: int | str | None = None,
        retry: Retry | None = None,
        language: str = ENGLISH,
        rematch_of: tuple[str, str] | None = None,
        house: House | None = None,
    ) -> tuple[Game, str]:
        """The new game and its token. `rematch_of` is a game's id and token.

        A rematch keeps that token, so that every phone can follow though no token is stored.
        """
        last, token = (self.enter(*rematch_of), rematch_of[1]) if rematch_of else (None, None)

        def first_events() -> list[Event]:
            start = deal(self.referee.catalog, players, options, seed, language, self.now())
            return [start.model_copy(update={"house": house.id}) if house else start]

        game, token = self._create(first_events, retry, token)
        if last:
            last.announce_rematch(game.id)
        return game, token

    def start_dispute(
        self,
        claim: Claim,
        kind: DisputeKind,
        voters: Sequence[str],
        fictional: bool,
        retry: Retry | None = None,
        language: str = ENGLISH,
    ) -> tuple[Game, str]:
        start = Started(at=self.now(), language=language, options=Options(fictional=fictional), dispute_only=True)
        return self._create(lambda: [start, *disputes.without_a_game(self.referee, start, claim, kind, voters)], retry)

    def has_started(self, retry: Retry) -> bool:
        return self.store.receipt(retry.within(_NO_GAME_YET)) is not None

    def enter(self, game_id: str, token: str, retry: Retry | None = None, quest: int | None = None) -> Visit:
        if not ids.is_id(game_id):
            raise ids.unknown("game")
        head = self.store.head(game_id)
        if not hmac.compare_digest(head.token_hash, tokens.digest(token)):
            raise AccessDeniedError(message("game.wrong_token"))
        return Visit(
            self.referee, self.store, self.now, game_id, head.version, retry.within(game_id) if retry else None, quest
        )

    def _create(
        self, first_events: Callable[[], Sequence[Event]], retry: Retry | None, kept_token: str | None = None
    ) -> tuple[Game, str]:
        request, secret = (retry.within(_NO_GAME_YET), retry.key) if retry else (None, None)
        receipt = self.store.receipt(request) if request else None
        if receipt is None:
            salt = tokens.new_salt()
            token = kept_token or tokens.make_token(salt, secret)
            receipt = self.store.create(ids.new_id(), tokens.digest(token), first_events(), request, salt)
        if request:
            token = kept_token or tokens.make_token(receipt.salt, secret)
        return self.store.load(receipt.game_id, receipt.version), token
