"""The predicates of a record: what each is called, and its path in SPARQL."""

import re
from functools import cache

from verifier.knowledge.files import data_file

_PROPERTY = re.compile(r"\^?P[1-9]\d{0,6}")


@cache
def _tables() -> dict[str, dict[str, str]]:
    return data_file("verifier.knowledge", "properties")


def is_property(predicate: str) -> bool:
    return _PROPERTY.fullmatch(predicate) is not None


def is_predicate(predicate: str) -> bool:
    return is_property(predicate) or predicate in _tables()["notes"]


def label(predicate: str) -> str:
    return next(
        (_tables()[t][predicate] for t in ("labels", "reversed", "notes") if predicate in _tables()[t]), predicate
    )


def labels() -> dict[str, str]:
    return dict(_tables()["labels"])


def doubted_by(predicate: str) -> str | None:
    """The predicate that makes a link borderline when it leads to the same item."""
    return _tables()["doubted_by"].get(predicate)


def path(predicate: str) -> str:
    """The SPARQL property path from the person to the value."""
    plain = f"^wdt:{predicate[1:]}" if predicate.startswith("^") else f"wdt:{predicate}"
    return _tables()["paths"].get(predicate, plain)
