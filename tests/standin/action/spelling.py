"""The search engine's "did you mean". It goes by popularity, so it also corrects names that were right."""

import itertools
import re

from ..text import words
from .cirrus import NAMES, matches, similar
from .wiki import Wiki

MAX_WORDS = 4
MAX_CHANGES = 2
CONFIDENCE = 3


def suggest(wiki: Wiki, text: str) -> str | None:
    """The best known name within two changed words, if it is far better known than the one given."""
    given = words(text)
    if wiki.name != "wikipedia" or not 0 < len(given) <= MAX_WORDS or re.search(r'[~*":]', text):
        return None
    options = [list(dict.fromkeys([word, *_near(wiki, word)]))[:5] for word in given]
    best, to_beat = None, _fame(wiki, given) * CONFIDENCE
    for guess in itertools.product(*options):
        changes = sum(old != new for old, new in zip(given, guess, strict=True))
        if 0 < changes <= MAX_CHANGES and (fame := _fame(wiki, list(guess)) / changes) > to_beat:
            best, to_beat = " ".join(guess), fame
    return best


def _near(wiki: Wiki, word: str) -> list[str]:
    return similar(wiki, word, 1 if len(word) < 6 else 2, in_titles=True) if len(word) >= 4 else []


def _fame(wiki: Wiki, name: list[str]) -> int:
    """The sitelinks of the best known page that has these words in its title or redirects."""
    places = matches(wiki, NAMES + ": (" + " AND ".join(f'"{word}"' for word in name) + ")", limit=1)
    return wiki.value("SELECT sitelinks FROM {wiki}_page WHERE place = ?", places[0]) if places else 0
