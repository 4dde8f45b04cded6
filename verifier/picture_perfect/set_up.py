"""Setting up a first game with the expansion, or a game with mixed boxes."""

import random
from collections.abc import Sequence

from verifier.errors import InvalidInputError
from verifier.model import Frozen
from verifier.text import checked_text, listed

BASE_GUESTS, ALL_GUESTS, REMOVED_GUESTS, NEW_CARDS = 14, 17, 3, 12
_PICTURED = range(REMOVED_GUESTS, 2 * REMOVED_GUESTS + 1)
_CARD_SETS = {2: "2", 3: "3-4", 4: "3-4", 5: "5-6", 6: "5-6"}


class SetUpPlan(Frozen):
    remove: tuple[str, ...]
    """The three guests who sit this game out."""
    steps: tuple[str, ...]
    seed: int
    """Send it back with `pictured` to keep the same three guests."""
    pictured_choices: tuple[int, ...]
    """What `pictured` may be. Empty with mixed boxes, where it plays no part."""


def plan_set_up(
    players: int, guests: Sequence[str] | None, *, mixed: bool, pictured: int | None, seed: int
) -> SetUpPlan:
    """Without `guests`, the envelopes are drawn by number."""
    if players not in _CARD_SETS:
        raise InvalidInputError(f"The game is for 2 to 6 players, not {players}.")
    if not mixed and pictured is not None and pictured not in _PICTURED:
        raise InvalidInputError(f"pictured must be from 3 to 6, not {pictured}: each guest is on one card or on two.")
    in_box = ALL_GUESTS if mixed else BASE_GUESTS
    roster = f"{in_box} guests" if mixed else f"{in_box} base guests"
    names = [f"Guest {number}" for number in range(1, in_box + 1)] if guests is None else _checked(guests)
    if not REMOVED_GUESTS <= len(names) <= in_box:
        raise InvalidInputError(f"Name at least three guests and at most the {roster}; the list has {len(names)}.")
    remove = sorted(random.Random(seed).sample(names, REMOVED_GUESTS), key=names.index)

    steps = []
    if guests is None:
        steps.append(f"Lay the envelopes of the {roster} in a row, and count them from the left.")
    elif len(names) < in_box:
        steps.append(f"Check your list: it names only {len(names)} of the {roster}, so the others could not be drawn.")
    steps.append(
        f"Take out {listed(remove)}: their envelopes, every player's figures of them, "
        "and the preference cards that picture them."
    )
    steps += _mixed_steps() if mixed else _first_game_steps(pictured)
    verb = "Use" if mixed else "Add"
    steps.append(f"{verb} the two exchange cards and the one auction card for {_CARD_SETS[players]} players.")
    if players >= 5:
        steps.append("You also need the separate 5-6 player expansion.")
    return SetUpPlan(remove=remove, steps=steps, seed=seed, pictured_choices=() if mixed else tuple(_PICTURED))


def _checked(guests: Sequence[str]) -> list[str]:
    """The names as given, sorted so that a seed draws the same three however they were listed."""
    by_key: dict[str, str] = {}
    for name in guests:
        key = checked_text(name, "A guest's name").casefold()
        if key in by_key:
            raise InvalidInputError(f'The guest "{name}" is listed twice.')
        by_key[key] = name
    return [by_key[key] for key in sorted(by_key)]


def _first_game_steps(pictured: int | None) -> list[str]:
    if pictured is None:
        further = "How many cards pictured them? Count those, then take out further preference cards, unseen, until"
    else:
        further = f"Take out {NEW_CARDS - pictured} more preference cards, unseen, so that"
    return [
        f"{further} {NEW_CARDS} are gone in all.",
        f"Add the {NEW_CARDS} new preference cards.",
        f"Add the three stars' envelopes and figures, which makes {BASE_GUESTS} guests again.",
    ]


def _mixed_steps() -> list[str]:
    return [
        f"Put three preference cards in each of the {BASE_GUESTS} envelopes that are left.",
        "Put the rest of the preference cards back in the box, unseen.",
    ]
