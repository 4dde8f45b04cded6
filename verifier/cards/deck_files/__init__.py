"""Decks of one's own, from a TOML file like our cards or from a spreadsheet."""

import re
from dataclasses import replace
from pathlib import Path

from verifier.cards.card import Card
from verifier.cards.deck_files.building import ReadCard, build_cards
from verifier.cards.deck_files.entries import Faults
from verifier.cards.deck_files.from_sheets import sheet_entries
from verifier.cards.deck_files.from_toml import toml_entries
from verifier.cards.deck_files.guessed_letters import without_guessed_letters
from verifier.user_files import Tell, open_user_file

__all__ = ["read_deck_file"]

MOST_MEGABYTES = 1
_CODE_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_LOOKS_LIKE_TOML = re.compile(r'^[ \t]*(?:\[\[?\s*(?:\w+|"[\w ]+")\s*\]|(?:\w+|"[\w ]+")\s*=\s*\[)', re.MULTILINE)


def read_deck_file(path: Path, read_card: ReadCard, encoding: str | None, tell: Tell) -> list[Card]:
    """Raises InvalidInputError with every fault in the file."""
    file, faults = open_user_file(path, "deck file", MOST_MEGABYTES, encoding, tell), Faults(path)
    # Text that was pasted from a chat or a web page brings code fences and no-break spaces along.
    sheets = [replace(sheet, text=_CODE_FENCE.sub("", sheet.text).replace("\xa0", " ")) for sheet in file.sheets]
    text, suffix = "".join(sheet.text for sheet in sheets if not sheet.name), path.suffix.lower()
    is_toml = text and (suffix == ".toml" or (suffix not in (".csv", ".tsv") and _LOOKS_LIKE_TOML.search(text)))
    entries = toml_entries(text, faults) if is_toml else sheet_entries(sheets, faults, tell)
    if file.guess:
        entries = without_guessed_letters(entries, text, file.guess, faults)
    cards = build_cards(entries, read_card, faults)
    faults.raise_any()
    if not cards:
        faults.refuse("it holds no cards")
    return cards
