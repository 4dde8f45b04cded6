"""Splitting a name into words that can be compared."""

import re
from functools import lru_cache

import regex

from verifier.names.languages import language_of
from verifier.names.vocabulary import vocabulary
from verifier.text import fold

Spelling = tuple[str, ...]

_LATIN = regex.compile(r"\p{Latin}")
_OTHER_SCRIPT = regex.compile(r"[\p{L}--\p{Latin}--\p{Lm}]", regex.V1)
_ELIDED = re.compile(r"[dl]['’](?=\w\w)", re.IGNORECASE)
_NUMBERED = re.compile(r"([a-z]{3,})?(\d+)(?:st|nd|rd|th)?")
_INITIALS = re.compile(r"[^aeiouy\d]{2,3}")


@lru_cache(maxsize=512)
def spell(name: str) -> Spelling:
    """Folded words, with numbers as Roman numerals and initials apart: "JK the 2nd" is j, k, the, ii."""
    if not name.isascii() and (language := language_of(name)):
        name = language.with_english_titles(" ".join(map(_in_one_script, name.split())))
    *pieces, last = name.split() or [""]
    return (*[word for piece in pieces for word in _words(piece, True)], *_words(last, False))


@lru_cache(maxsize=256)
def core(spelling: Spelling) -> Spelling:
    """The words that really name somebody: no titles, links, numerals or initials."""
    known = vocabulary()
    kept = [word for word in spelling if len(word) > 1 and word not in known.minor]
    names = spelling[:-1] if spelling and spelling[-1] in known.generations else spelling
    if kept and len(names) > 1 and _is_surname(names[-1], names[-2]):
        kept.append(names[-1])
    return tuple(kept) or tuple(word for word in spelling if word not in known.markers and word != "the") or spelling


def _in_one_script(piece: str) -> str:
    """A Latin word in which some letters only look Latin becomes wholly so."""
    if piece.isascii() or not (_LATIN.search(piece) and _OTHER_SCRIPT.search(piece)):
        return piece
    in_latin = piece.translate(vocabulary().to_latin)
    return piece if _OTHER_SCRIPT.search(in_latin) else in_latin


def _is_surname(last: str, before: str) -> bool:
    """As in "Stephen King" and "Kim Jong-il"."""
    known = vocabulary()
    return len(last) > 1 and last in known.minor and last not in known.markers and before not in known.minor


def _folded(piece: str) -> list[str]:
    if piece.isascii() and piece.isalpha():
        return [piece.lower()]
    return fold(f"{piece[0]} {piece[2:]}" if _ELIDED.match(piece) else piece).split()


@lru_cache(maxsize=2048)
def _words(piece: str, may_be_initials: bool) -> Spelling:
    known = vocabulary()
    piece = _in_one_script(piece)
    may_be_initials &= piece.isascii()
    words: list[str] = []
    for word in _folded(piece):
        if not word.isalpha() and (numbered := _NUMBERED.fullmatch(word)):
            words += filter(None, numbered.groups())
        elif may_be_initials and _INITIALS.fullmatch(word) and word not in known.minor and word not in known.same:
            words += word
        else:
            words.append(word)
    return tuple([known.same.get(word, word) for word in words])
