"""Whether a word in another script is a way to write a Latin one: «маск» for Musk."""

import re
from functools import lru_cache

from verifier.names.languages import languages

_LONGEST, _SHORTEST_WITH_A_SILENT_END = 20, 4
_NOTHING = "(?!)"


@lru_cache(maxsize=512)
def latin_spellings(word: str, code: str) -> re.Pattern[str]:
    """Matches every folded Latin word that the language may write so."""
    rules = languages()[code].transcription
    groups = re.findall("|".join(sorted(rules.letters, key=len, reverse=True)), word)
    if not 0 < len(word) <= _LONGEST or not any(groups):
        return re.compile(_NOTHING)
    # A doubled letter may be single in the original, and a first h may be unheard.
    parts = [
        f"(?:{rules.letters[group]}){'?' * (groups[place - 1 : place] == [group])}{rules.silent}"
        for place, group in enumerate(groups)
    ]
    is_open = len(word) >= _SHORTEST_WITH_A_SILENT_END
    return re.compile("h?" + "".join(parts) + (f"(?:(?<=[aeiour]){rules.silent_end})?" if is_open else ""))


def likely_spelling(word: str, code: str) -> str:
    for pattern, spelling in languages()[code].likely_spellings.items():
        word = re.sub(pattern, spelling, word)
    return word
