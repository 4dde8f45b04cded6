"""Texts that name more than one person: "Marie and Pierre Curie", "the Wright brothers"."""

import re
from itertools import groupby, zip_longest

from verifier.names.choosing import worth_asking
from verifier.names.gathering import Attempt, Pool
from verifier.names.typed import Typed
from verifier.names.vocabulary import vocabulary
from verifier.names.weighing import Reading, clearly_leads

_PIECES = re.compile(r"[&+/,]|[^\s&+/,]+")
_MOST_PARTS = 4


def named_together(typed: Typed, pool: Pool) -> list[Reading] | None:
    """The people to choose from, or None if the text names no more than one."""
    known, language = vocabulary(), typed.language
    pieces = _PIECES.findall(language.plain(typed.text) if language else typed.text.lower())
    groups = known.groups | set(language.groups.split() if language else ())
    conjunctions = known.conjunctions | set(language.conjunctions.split() if language else ())
    if len(pieces) > 1 and not groups.isdisjoint(pieces):
        family = " ".join(piece for piece in pieces if piece not in groups and piece != "the")
        return worth_asking(pool.read(family).readings)
    runs = groupby(pieces, key=lambda piece: piece in conjunctions or piece == ",")
    parts = [" ".join(run) for is_between, run in runs if not is_between]
    if len(parts) < 2 or any(len(part.strip(".")) < 2 for part in parts):
        return None
    attempts = [_with_surname(part, parts[-1], pool) for part in parts[:_MOST_PARTS]]
    if conjunctions.isdisjoint(pieces):
        leaders = {each.readings[0].entry.person for each in attempts if each.is_as_written}
        if len(leaders) < len(attempts):
            return None  # A comma may as well turn one name round.
    lists = [each.readings[:1] if _is_clear(each) else worth_asking(each.readings) for each in attempts]
    return [reading for row in zip_longest(*lists) for reading in row if reading]


def _with_surname(part: str, last: str, pool: Pool) -> Attempt:
    """A first name alone may share the surname of the last person."""
    if " " not in part and " " in last:
        joined = pool.read(f"{part} {last.partition(' ')[2]}")
        if joined.is_as_written:
            return joined
    return pool.read(part)


def _is_clear(attempt: Attempt) -> bool:
    return bool(attempt.readings) and clearly_leads(attempt.readings)
