"""From typed text to the person who is meant."""

from verifier.names.index import NameIndex
from verifier.names.resolver import resolve

__all__ = ["NameIndex", "resolve"]
