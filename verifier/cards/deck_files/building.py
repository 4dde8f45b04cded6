"""From a file's entries to its cards."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any

from pydantic import ValidationError

from verifier.cards.card import Card
from verifier.cards.deck_files.entries import Entry, Faults, quoted
from verifier.cards.reading import slug
from verifier.errors import InvalidInputError
from verifier.text import checked_text
from verifier.verdicts import Deck

MOST_CARDS = 500
"""In one deck."""

ReadCard = Callable[[Deck, str], Card]

_ID = re.compile(r"\w[\w.-]{0,79}")
_TEXT_FIELDS = ("id", "text", "counts")
_RULE_FIELDS = ("rules", "subject", "silence", "related", "hints")


def build_cards(entries: Iterable[Entry], read_card: ReadCard, faults: Faults) -> list[Card]:
    decks: dict[Deck, list[tuple[Entry, Card]]] = defaultdict(list)
    for entry in entries:
        earlier = decks[entry.deck]
        if len(earlier) == MOST_CARDS:
            faults.add(entry.where, f"the {entry.deck} deck has more than the limit of {MOST_CARDS} cards")
            break
        try:
            card = _card(entry, read_card)
        except InvalidInputError as error:
            faults.add(entry.where, f"{str(error)[:1].lower()}{str(error)[1:]}")
        except ValidationError as error:
            for problem in error.errors():
                faults.add(entry.where, _explained(dict(problem)))
        else:
            repeats = (f"{cause} as {first.where}" for first, other in earlier if (cause := _repeat(card, other)))
            if repeat := next(repeats, None):
                faults.add(entry.where, repeat)
            else:
                earlier.append((entry, card))
    return [card for deck in decks.values() for _, card in deck]


def _card(entry: Entry, read_card: ReadCard) -> Card:
    fields = _checked_fields(entry)
    if "text" not in fields:
        if "id" not in fields or "rules" in fields or (ours := read_card(entry.deck, fields["id"])).custom:
            raise InvalidInputError("the card has no text")
        fields |= {"id": ours.id, "text": ours.text}
    text = fields["text"]
    if not any(map(str.isalnum, text)):
        raise InvalidInputError(f"the text {quoted(text)} has no letter or digit")
    read = read_card(entry.deck, text)
    if entry.deck == "letter":
        # A letter's id and text are the letter, whatever number a sheet gives it.
        return read.model_copy(update={"custom": False})
    if "id" in fields and not _ID.fullmatch(fields["id"]):
        raise InvalidInputError(f"the id {quoted(fields['id'])} may have only letters, digits and hyphens, up to 80")
    if "rules" in fields:
        return Card.model_validate({"deck": entry.deck, "id": _free_id(entry.deck, text, read_card), **fields})
    own_id = _free_id(entry.deck, text, read_card) if read.custom else read.id
    named_by_id = {"text": read.text} if text == read.id else {}
    as_read = {name: getattr(read, name) for name in Card.model_fields}
    return Card.model_validate({**as_read, "id": own_id, "custom": False, **fields, **named_by_id})


def _checked_fields(entry: Entry) -> dict[str, Any]:
    allowed = _TEXT_FIELDS if entry.deck == "letter" else (*_TEXT_FIELDS, *_RULE_FIELDS)
    fields = dict(entry.fields)
    for name, value in entry.fields.items():
        if name not in allowed:
            raise InvalidInputError(
                f"the field {quoted(name)} is unknown; a card of this deck has {', '.join(allowed)}"
            )
        if name in _TEXT_FIELDS:
            if not isinstance(value, str):
                raise InvalidInputError(f"`{name}` must be a text in quotation marks")
            fields[name] = checked_text(value, f"the card's {name}") if value or name != "counts" else ""
    if "rules" in fields and not fields["rules"]:
        raise InvalidInputError("`rules` is empty; leave it out to have the text read")
    return fields


def _free_id(deck: Deck, text: str, read_card: ReadCard) -> str:
    """An id of ours keeps its meaning: the card "Doctor" must not take `doctor` from "Doctor, Nurse"."""
    name = slug(text)
    return f"own-{name}" if read_card(deck, name).id == name else name


def _repeat(card: Card, other: Card) -> str | None:
    if card.text.casefold() == other.text.casefold() or card.means_the_same(other):
        return f"{quoted(card.text)} is the same card"
    return f"{quoted(card.text)} has the same id, {quoted(card.id)}," if card.id == other.id else None


def _explained(problem: dict[str, Any]) -> str:
    place = ", ".join(f"number {step + 1}" if isinstance(step, int) else f"`{step}`" for step in problem["loc"][:8])
    causes = {
        "extra_forbidden": "there is no such field",
        "missing": "it is missing",
        "union_tag_not_found": "a rule needs a `kind`",
        "tuple_type": "it must be a list in square brackets",
    }
    return f"in {place}: {causes.get(problem['type'], problem['msg'].removeprefix('Value error, '))[:400]}"
