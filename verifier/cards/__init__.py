"""Cards are data, and one set of rules judges every source's records by them."""

from verifier.cards.card import Card
from verifier.cards.catalog import Catalog, load_catalog
from verifier.cards.judge import Judge

__all__ = ["Card", "Catalog", "Judge", "load_catalog"]
