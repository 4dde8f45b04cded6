"""Cards from TOML: a list per deck, of texts or of tables like our own cards."""

import re
import tomllib
from collections.abc import Iterator
from typing import Any

from verifier.cards.deck_files.entries import THE_DECKS, Entry, Faults, deck_named, quoted

FORMAT = 1


def toml_entries(text: str, faults: Faults) -> Iterator[Entry]:
    try:
        tables = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        hint = '; TOML needs straight quotation marks (")' if re.search(r"[=\[,]\s*[“‘„]", text) else ""
        faults.refuse(
            f"it is not TOML: {'it is nested too deeply' if isinstance(error, RecursionError) else error}{hint}"
        )
    version = tables.pop("format", FORMAT)
    if str(version) != str(FORMAT):
        is_newer = isinstance(version, int) and version > FORMAT
        faults.refuse(
            f"its format {version} needs a newer celebrity-referee" if is_newer else f"`format` must be {FORMAT}"
        )
    for key, cards in tables.items():
        deck = deck_named(key)
        start = re.search(rf"^[ \t]*(?:\[\[?[ \t]*)?[\"']?{re.escape(key)}\b", text, re.MULTILINE)
        line = f"line {_line(text, start.start())}" if start else quoted(key)
        if deck is None:
            faults.add(line, f"{quoted(key)} is not a deck; write {THE_DECKS}")
        elif not isinstance(cards, list):
            faults.add(line, f'a deck is a list: write [[{key}]] above each card, or {key} = ["...", "..."]')
        elif not cards:
            faults.add(line, f"the {deck} deck has no cards; leave it out to play with ours")
        else:
            starts = _starts(text, key, cards, start.end() if start else 0)
            for number, (card, at) in enumerate(zip(cards, starts, strict=True), start=1):
                where = f"{deck} card {number} (line {_line(text, at)})"
                if isinstance(card, str | dict):
                    yield Entry(where, deck, {"text": card} if isinstance(card, str) else card)
                else:
                    faults.add(where, "a card is a text in quotation marks, or a table")


def _starts(text: str, key: str, cards: list[Any], at: int) -> Iterator[int]:
    """Where each card stands, since tomllib keeps no places: at its heading, or else at its text."""
    headings = list(re.finditer(rf"^[ \t]*\[\[[ \t]*[\"']?{re.escape(key)}[\"']?[ \t]*\]\]", text, re.MULTILINE))
    if len(headings) == len(cards):
        yield from (heading.start() for heading in headings)
        return
    for card in cards:
        written = str(card.get("text", card.get("id", "")) if isinstance(card, dict) else card)
        if found := re.compile(rf"[\"']{re.escape(written[:200])}").search(text, at + 1):
            at = found.start()
        yield at


def _line(text: str, at: int) -> int:
    return text.count("\n", 0, at) + 1
