"""Setting up a first game with the expansion, or a game with mixed boxes."""

import random
from collections.abc import Sequence

from verifier.errors import InvalidInputError
from verifier.language import ENGLISH, Message, all_of, message, say
from verifier.model import Frozen
from verifier.text import checked_text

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
    players: int, guests: Sequence[str] | None, *, mixed: bool, pictured: int | None, seed: int, language: str = ENGLISH
) -> SetUpPlan:
    """Without `guests`, the envelopes are drawn by number."""
    if players not in _CARD_SETS:
        raise InvalidInputError(message("picture.wrong_players", players=players))
    if not mixed and pictured is not None and pictured not in _PICTURED:
        raise InvalidInputError(message("picture.wrong_pictured", pictured=pictured))
    in_box = ALL_GUESTS if mixed else BASE_GUESTS
    roster = message("picture.all_guests" if mixed else "picture.base_guests", number=in_box)
    numbered = (say(message("picture.guest", number=number), language) for number in range(1, in_box + 1))
    names = list(numbered) if guests is None else _checked(guests)
    if not REMOVED_GUESTS <= len(names) <= in_box:
        raise InvalidInputError(message("picture.wrong_list", roster=roster, given=len(names)))
    remove = sorted(random.Random(seed).sample(names, REMOVED_GUESTS), key=names.index)

    steps = []
    if guests is None:
        steps.append(message("picture.lay_out", roster=roster))
    elif len(names) < in_box:
        steps.append(message("picture.short_list", roster=roster, given=len(names)))
    steps.append(message("picture.take_out", guests=all_of(remove)))
    steps += _mixed_steps() if mixed else _first_game_steps(pictured)
    steps.append(message("picture.use_actions" if mixed else "picture.add_actions", players=_CARD_SETS[players]))
    if players >= 5:
        steps.append(message("picture.another_expansion"))
    said = tuple(say(step, language) for step in steps)
    return SetUpPlan(remove=remove, steps=said, seed=seed, pictured_choices=() if mixed else tuple(_PICTURED))


def _checked(guests: Sequence[str]) -> list[str]:
    """The names as given, sorted so that a seed draws the same three however they were listed."""
    by_key: dict[str, str] = {}
    for name in guests:
        key = checked_text(name, "A guest's name").casefold()
        if key in by_key:
            raise InvalidInputError(message("picture.listed_twice", guest=name))
        by_key[key] = name
    return [by_key[key] for key in sorted(by_key)]


def _first_game_steps(pictured: int | None) -> list[Message]:
    if pictured is None:
        further = message("picture.count_pictured", total=NEW_CARDS)
    else:
        further = message("picture.take_out_more", count=NEW_CARDS - pictured, total=NEW_CARDS)
    return [further, message("picture.add_cards", total=NEW_CARDS), message("picture.add_stars", total=BASE_GUESTS)]


def _mixed_steps() -> list[Message]:
    return [message("picture.fill_envelopes", total=BASE_GUESTS), message("picture.put_back")]
