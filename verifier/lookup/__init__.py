"""Finding people: in the packs and the cache first, then upstream."""

from verifier.lookup.library import Library
from verifier.lookup.lookup import Lookup
from verifier.lookup.shelf import Shelf

__all__ = ["Library", "Lookup", "Shelf"]
