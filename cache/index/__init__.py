"""Finding people by name or key, in SQLite files that can always be built again."""

from cache.index.people import PeopleIndex

__all__ = ["PeopleIndex"]
