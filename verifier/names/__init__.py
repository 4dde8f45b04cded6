"""From typed text to the person who is meant."""

from verifier.names.index import NameIndex
from verifier.names.resolver import resolve
from verifier.names.respelling import other_spellings

__all__ = ["NameIndex", "other_spellings", "resolve"]
