from tests.game_fixtures import asked, client, finder, party, services

__all__ = ["asked", "client", "finder", "party", "services"]
