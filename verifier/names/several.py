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


def named_as_a_group(typed: Typed, pool: Pool) -> list[Reading] | None:
    """The bearers of the name beside a word such as "brothers", or None if there is no such word."""
    groups = vocabulary().groups | set(typed.language.groups.split() if typed.language else ())
    pieces = _pieces(typed)
    if len(pieces) < 2 or groups.isdisjoint(pieces):
        return None
    return worth_asking(pool.read(" ".join(each for each in pieces if each not in groups and each != "the")).readings)


def named_together(typed: Typed, pool: Pool) -> list[Reading] | None:
    """The people on both sides of a conjunction, or None if the text names no more than one."""
    conjunctions = vocabulary().conjunctions | set(typed.language.conjunctions.split() if typed.language else ())
    pieces = _pieces(typed)
    runs = groupby(pieces, key=lambda piece: piece in conjunctions or piece == ",")
    parts = [" ".join(run) for is_between, run in runs if not is_between]
    if len(parts) < 2 or any(len(part.strip(".")) < 2 for part in parts):
        return None
    attempts = [_with_surname(part, parts[-1], pool) for part in parts[:_MOST_PARTS]]
    if conjunctions.isdisjoint(pieces):
        leaders = {each.readings[0].entry.person for each in attempts if each.is_as_written}
        if len(leaders) < len(attempts):
            return None  # A comma may as well turn one name round.
    lists = [each.readings[:1] if clearly_leads(*each) else worth_asking(each.readings) for each in attempts]
    return [reading for row in zip_longest(*lists) for reading in row if reading]


def _pieces(typed: Typed) -> list[str]:
    return _PIECES.findall(typed.language.plain(typed.text) if typed.language else typed.text.lower())


def _with_surname(part: str, last: str, pool: Pool) -> Attempt:
    """A first name alone may share the surname of the last person."""
    if " " not in part and " " in last:
        joined = pool.read(f"{part} {last.partition(' ')[2]}")
        if joined.is_as_written:
            return joined
    return pool.read(part)
