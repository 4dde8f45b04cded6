"""What houses ask of the place where they are kept. A game's store writes their rulings, together with its log."""

from collections.abc import Collection
from typing import Protocol

from verifier.game.houses.ruling import HouseRuling

MAX_HOUSES = 100_000
MAX_RULINGS = 10_000
"""In one house. A full house learns no more until it forgets something."""


class HouseStore(Protocol):
    def create(self, house_id: str, token_hash: str, request_key: str | None, salt: str) -> tuple[str, str]:
        """The id and salt of this house, or of the one that the request has already made."""

    def made_by(self, request_key: str) -> tuple[str, str] | None: ...

    def token_hash(self, house_id: str) -> str | None: ...

    def rulings_under(self, house_id: str, keys: Collection[str]) -> list[HouseRuling]:
        """Oldest first."""

    def names_under(self, house_id: str, keys: Collection[str]) -> list[str]: ...

    def page(self, house_id: str, offset: int, limit: int | None) -> tuple[list[HouseRuling], int]:
        """Newest first, and how many there are in all."""

    def forget(self, house_id: str, ruling_id: str) -> bool: ...
