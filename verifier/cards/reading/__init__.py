"""From a card's text to the card that it means."""

from verifier.cards.reading.letters import read_letter
from verifier.cards.reading.reader import Reader, slug
from verifier.cards.reading.words import plain

__all__ = ["Reader", "plain", "read_letter", "slug"]
