"""A lone letter cannot show its encoding: the byte of Ж in Windows-1251 is Æ in Windows-1252."""

from collections.abc import Iterable, Iterator

import regex

from verifier.cards.deck_files.entries import Entry, Faults
from verifier.text import tidy
from verifier.user_files.files import NAME_THE_ENCODING

_SCRIPTS = ("Cyrillic", "Greek", "Hebrew", "Arabic", "Hangul", "Han", "Hiragana", "Katakana")
# Russian that is misread as Western has no ASCII letter in a word, and Western that is misread as Russian has some.
_WORDS = {"Latin": r"\b(?=\w*[A-Za-z])(?=\w*[^\x00-\x7f])\p{Latin}{3,}\b"} | {
    script: rf"\b\p{{{script}}}{{3,}}\b" for script in _SCRIPTS
}


def without_guessed_letters(entries: Iterable[Entry], text: str, guess: str, faults: Faults) -> Iterator[Entry]:
    """Refuses each letter card beyond ASCII, unless a word of the file is in its script."""
    backed = "".join(rf"\p{{{script}}}" for script, word in _WORDS.items() if regex.search(word, text))
    doubtful = set(regex.findall(rf"[^\x00-\x7f{backed}]", tidy(text)))
    for entry in entries:
        written = tidy("".join(map(str, entry.fields.values())))
        if entry.deck == "letter" and doubtful.intersection(written):
            cause = f"the letter is ambiguous, since no word of the file bears out the guess that it is in {guess}"
            faults.add(entry.where, f"{cause}; {NAME_THE_ENCODING}")
        else:
            yield entry
