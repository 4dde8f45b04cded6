"""Cards are data, and one set of rules judges every source's records by them."""

from verifier.cards.card import Card
from verifier.cards.catalog import Catalog, load_catalog
from verifier.cards.clues import Case
from verifier.cards.weighing import weigh

__all__ = ["Card", "Case", "Catalog", "load_catalog", "weigh"]
