"""Founding a house, and opening it to whoever holds its token."""

import hmac
from dataclasses import dataclass

from verifier.errors import AccessDeniedError, NotFoundError
from verifier.game import ids, tokens
from verifier.game.houses.ruling import HouseRuling
from verifier.game.houses.storage import HouseStore
from verifier.language import message


@dataclass(frozen=True)
class House:
    store: HouseStore
    id: str

    def rulings(self, offset: int = 0, limit: int | None = None) -> tuple[list[HouseRuling], int]:
        return self.store.page(self.id, offset, limit)

    def forget(self, ruling_id: str) -> None:
        ids.split_id("ruling", ruling_id)
        if not self.store.forget(self.id, ruling_id):
            raise ids.unknown("ruling")


@dataclass(frozen=True)
class Houses:
    store: HouseStore

    def found(self, secret: str | None = None) -> tuple[str, str]:
        """The new house's id and token. A repeated request brings the same `secret`, and gets the same house."""
        salt, key = tokens.new_salt(), secret and tokens.digest(secret)
        token = tokens.make_token(salt, secret)
        house_id, salt = self.store.create(ids.new_id(), tokens.digest(token), key, salt)
        return house_id, tokens.make_token(salt, secret) if secret else token

    def was_founded(self, secret: str) -> bool:
        return self.store.made_by(tokens.digest(secret)) is not None

    def enter(self, house_id: str, token: str) -> House:
        token_hash = self.store.token_hash(house_id) if ids.is_id(house_id) else None
        if token_hash is None:
            raise NotFoundError(message("house.unknown"))
        if not hmac.compare_digest(token_hash, tokens.digest(token)):
            raise AccessDeniedError(message("house.wrong_token"))
        return House(self.store, house_id)
