"""The scripts that our languages are written in."""

from functools import cache

import regex
from babel.core import get_global, parse_locale

from verifier.language.catalogs import ENGLISH, languages


def language_of(text: str) -> str:
    """Our language that has the text's script. English for Latin letters, and for a script that we lack."""
    return next((language for language, letter in _other_scripts().items() if letter.search(text)), ENGLISH)


@cache
def _other_scripts() -> dict[str, regex.Pattern[str]]:
    likely = get_global("likely_subtags")
    scripts = {language: parse_locale(likely[language])[2] for language in languages()}
    return {language: regex.compile(rf"\p{{{script}}}") for language, script in scripts.items() if script != "Latn"}
