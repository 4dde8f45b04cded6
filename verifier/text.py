"""Making typed and fetched text comparable."""

import unicodedata
from collections.abc import Sequence

import regex
from anyascii import anyascii

from verifier.errors import InvalidInputError
from verifier.language import message

MAX_TEXT_LENGTH = 200

_QUOTES_AND_DASHES = str.maketrans(
    dict.fromkeys("‘’‚‛ʼʻ`´′", "'") | dict.fromkeys("“”„‟«»″", '"') | dict.fromkeys("‐‑‒–—―−", "-")
)
_UNSTORABLE = regex.compile(r"[\x00\p{Cs}]")
_PICTURES = regex.compile(r"[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\p{Cc}]")
_INVISIBLE = regex.compile(r"[\p{Cf}\p{Variation_Selector}\u20e3]")
_NOT_A_WORD = regex.compile(r"[^a-z0-9]+")


def tidy(text: str) -> str:
    """Undo what keyboards add: curly quotes, emoji, invisible marks, odd spaces and wide forms."""
    if not (text.isascii() and text.isprintable()):
        text = _PICTURES.sub(" ", _INVISIBLE.sub("", text)).translate(_QUOTES_AND_DASHES)
        text = unicodedata.normalize("NFKC", text)
    return " ".join(text.split())


def fold(text: str) -> str:
    """Lower-case ASCII words with single spaces between them."""
    return _NOT_A_WORD.sub(" ", anyascii(tidy(text)).lower().replace("'", "")).strip()


def checked_text(text: str, what: str) -> str:
    """Tidy what a user typed, or refuse it. `what` names it in the English error: "The name"."""
    if len(text) > MAX_TEXT_LENGTH:
        raise InvalidInputError(message("typed.too_long", what=what, length=len(text), limit=MAX_TEXT_LENGTH))
    if _UNSTORABLE.search(text):
        raise InvalidInputError(message("typed.unstorable", what=what))
    tidied = tidy(text)
    if not tidied:
        raise InvalidInputError(message("typed.empty", what=what))
    if not tidied.isascii() and max(len(tidied), len(fold(tidied))) > MAX_TEXT_LENGTH:
        raise InvalidInputError(message("typed.too_long_spelt_out", what=what, limit=MAX_TEXT_LENGTH))
    return tidied


def listed(words: Sequence[str], joiner: str = "and") -> str:
    """Join words as a sentence does: "a, b and c"."""
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)
