"""Decks of one's own, from a TOML file like our cards or from a spreadsheet's CSV."""

import re
from pathlib import Path

from verifier.cards.card import Card
from verifier.cards.deck_files.building import ReadCard, build_cards
from verifier.cards.deck_files.entries import Faults
from verifier.cards.deck_files.from_csv import csv_entries
from verifier.cards.deck_files.from_toml import toml_entries
from verifier.user_files import read_text

__all__ = ["read_deck_file"]

MOST_MEGABYTES = 1
_CODE_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_LOOKS_LIKE_TOML = re.compile(r"^\s*(?:\[\[?\s*\w+\s*\]|\w+\s*=\s*\[)", re.MULTILINE)


def read_deck_file(path: Path, read_card: ReadCard) -> list[Card]:
    """Raises InvalidInputError with every fault in the file."""
    # Text that was pasted from a chat or a web page brings code fences and no-break spaces along.
    text = _CODE_FENCE.sub("", read_text(path, "deck file", MOST_MEGABYTES)).replace("\xa0", " ")
    suffix = path.suffix.lower()
    is_toml = suffix == ".toml" or (suffix not in (".csv", ".tsv") and _LOOKS_LIKE_TOML.search(text))
    faults = Faults(path)
    cards = build_cards(toml_entries(text, faults) if is_toml else csv_entries(text, faults), read_card, faults)
    faults.raise_any()
    if not cards:
        faults.refuse("it holds no cards")
    return cards
