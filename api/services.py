"""The parts that routes work with."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from flask import current_app

from api.games.rate_limit import NewGameLimit
from api.settings import Settings
from cache.packs import Pack
from verifier.game.host import Host
from verifier.lookup.finder import Finder
from verifier.referee import Referee


@dataclass(frozen=True)
class Services:
    settings: Settings
    referee: Referee
    finder: Finder | None = None
    """The referee's, for those who report on it."""
    packs: Sequence[Pack] = ()
    new_game_limit: NewGameLimit = field(default_factory=NewGameLimit)

    @cached_property
    def games(self) -> Host:
        # Imported at the first use, so that a check with no game waits for no database code.
        from cache.games import Database, SqlGameStore

        return Host(self.referee, SqlGameStore(Database(self.settings.data_dir, self.settings.database_url)))

    def close_games(self) -> None:
        if "games" in vars(self):
            self.games.store.close()


def services() -> Services:
    found: Services = current_app.extensions["referee"]
    return found
