"""The forms of words. The dictionaries load when a language is first read, so no table pays for another's."""

from functools import cache
from typing import Any


@cache
def analyzer(language: str) -> Any:
    """The `pymorphy3.MorphAnalyzer` that all readers of the language share."""
    from pymorphy3 import MorphAnalyzer

    return MorphAnalyzer(lang=language)
