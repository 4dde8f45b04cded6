"""Other ways to read a text that names nobody as it stands: another case, another keyboard, chatter around it."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from verifier.names import word_forms
from verifier.names.languages import Keyboard, Language, languages
from verifier.names.typed import Typed
from verifier.names.vocabulary import is_feminine, vocabulary
from verifier.text import fold

_SHORTEST_ON_ANOTHER_KEYBOARD = 3
_RAREST, _ON_BOTH_KEYBOARDS, _IF_GIVEN_AWAY = 1, 0.25, -0.6


class Respelling(NamedTuple):
    text: str
    doubtful: bool = False
    """The text as typed would be somebody else's name: «Пушкина» is a woman, or Pushkin in the genitive."""


def other_spellings(text: str) -> list[str]:
    """What a search upstream may try as well."""
    return [each.text for each in respellings(Typed.of(text)) if not each.doubtful]


def respellings(typed: Typed) -> Iterator[Respelling]:
    text, language = typed.text, typed.language
    if bare := _without_chatter(typed):
        yield Respelling(bare)
    is_long_enough = len(text) >= _SHORTEST_ON_ANOTHER_KEYBOARD
    if language is None:
        if is_long_enough and typed.latin and not typed.is_known_in_part:
            yield from (Respelling(other) for each in languages().values() if (other := _on_its_keys(text, each)))
        return
    if is_long_enough and (latin := _on_latin_keys(text, language)):
        yield Respelling(latin)
    words = language.tokens(text)
    if len(words) == 2 and min(map(len, words)) == 2:
        initials, surname = sorted(words, key=len)
        yield Respelling(" ".join((*initials, surname)))
    if len(words) > 1 and words[0] in language.prepositions.split():
        yield from map(Respelling, word_forms.nominatives(words[1:], language.code))
    elif words:
        is_a_woman = is_feminine(fold(words[-1])) and word_forms.may_be_a_woman(words[:-1], language.code)
        yield from (Respelling(name, is_a_woman) for name in word_forms.nominatives(words, language.code))


def _without_chatter(typed: Typed) -> str:
    """Empty if there is none at either end, or nothing else."""
    pieces = typed.text.split()
    named = [place for place, piece in enumerate(pieces) if not Typed.of(piece).is_chatter]
    if not named or pieces[named[-1] + 1 :][:1] in (["I"], ["i"]):  # After a name it is a number.
        return ""
    kept = pieces[named[0] : named[-1] + 1]
    return " ".join(kept) if kept != pieces else ""


def _on_its_keys(text: str, language: Language) -> str:
    """Latin text, as the same keys write it in the language. The letters must be likelier there."""
    if not (keyboard := language.keyboard):
        return ""
    shifted = text.translate(vocabulary().unshifted).lower()
    own = shifted.translate(str.maketrans(keyboard.keys, language.alphabet))
    is_given_away = re.search(keyboard.telltale, own) or re.search(vocabulary().gibberish, shifted)
    least = _IF_GIVEN_AWAY if is_given_away else _ON_BOTH_KEYBOARDS
    is_possible = text.isascii() and not re.search(keyboard.unheard_of, own)
    return own if is_possible and _lead(own, shifted, language.alphabet, keyboard) > least else ""


def _on_latin_keys(text: str, language: Language) -> str:
    if not (keyboard := language.keyboard):
        return ""
    latin = text.lower().translate(str.maketrans(language.alphabet, keyboard.keys))
    is_likelier = _lead(text.lower(), latin, language.alphabet, keyboard) < _ON_BOTH_KEYBOARDS
    return latin if latin.isascii() and is_likelier else ""


def _lead(own: str, latin: str, alphabet: str, keyboard: Keyboard) -> float:
    """How much likelier a letter is in the language than its key is in English, as a mean of logarithms."""
    shares, latin_shares = dict(zip(alphabet, keyboard.shares, strict=True)), vocabulary().shares
    pairs = [(shares[a], latin_shares.get(b, _RAREST)) for a, b in zip(own, latin, strict=False) if a in shares]
    return sum(math.log(here / there) for here, there in pairs) / max(len(pairs), 1)
