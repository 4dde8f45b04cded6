"""Taking a name apart into the words that count for a letter, those that might, and those that never do."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

import regex
from anyascii import anyascii

from verifier.names.words import words
from verifier.people.record import NameKind

Role = Literal["counts", "doubtful", "middle", "title"]

_TOKEN = regex.compile(r"[()]|[\p{L}\p{M}\d][\p{L}\p{M}\d'’.-]*")
_NUMBER = regex.compile(r"(?:[IVXLІ]+|[IVX](?:ii+|[ix]?v|vi+|x)|\d.*)\.?")
_HONOUR = regex.compile(r"\p{Lu}{2,}\p{Ll}?")
_ELIDED = regex.compile(r"^([dDlL])['’](?=\p{Lu})")
_UNSPACED_SCRIPT = regex.compile(r"[\p{Han}\p{Hangul}]")
_QUALIFIER = regex.compile(r"\s*\([^()]*\)")
_JOINT = regex.compile(r"[-.]")
_INITIALS = regex.compile(r"(?:\p{Lu}\.)+|[^\P{Lu}IVІ]")
_CYRILLIC = regex.compile(r"\p{Cyrillic}")


class NamePart(NamedTuple):
    word: str
    role: Role


@lru_cache(maxsize=4096)
def initial(word: str) -> str:
    """The first letter, without case or accents. In Cyrillic Ё is Е, but Й is not И."""
    letter = unicodedata.normalize("NFC", word.lstrip("'’"))[:1].upper()[:1]
    if is_latin(letter):
        return anyascii(letter)[:1].upper()
    if _CYRILLIC.match(letter):
        return "Е" if letter == "Ё" else letter
    return letter if _UNSPACED_SCRIPT.match(letter) else unicodedata.normalize("NFD", letter)[:1]


def script_of(word: str) -> str:
    if word[:1].isascii():
        return "LATIN" if word[:1].isalpha() else ""
    name = unicodedata.name(word[0], "") if word else ""
    return name.partition(" ")[0].replace("HIRAGANA", "KANA").replace("KATAKANA", "KANA")


def is_latin(word: str) -> bool:
    return script_of(word) == "LATIN"


def parts_of(name: str, kind: NameKind, *, marked: bool, two_surnames: bool) -> list[NamePart]:
    """In a `marked` name the unused middle names stand in brackets; elsewhere brackets hold a qualifier."""
    if not marked and "(" in name:
        name = _QUALIFIER.sub("", name)
    if kind in ("pseudonym", "dynasty", "family"):
        skipped = words().fillers | (words().dynasty_words if kind != "pseudonym" else frozenset())
        tokens = [word for word, bracketed in _tokens(name) if not bracketed and not _is_number(word, kind)]
        return _halved([NamePart(word, "counts") for word in tokens if _plain(word) not in skipped])
    own, style = _split_at_comma(name, kind)
    parts, territory = _own_parts(own, kind)
    if not marked and kind != "nickname":
        parts = _with_middles(parts, kind, two_surnames)
    styled = [NamePart(word, "doubtful") for word, _ in _tokens(style) if _is_name_word(word)]
    return _halved([*parts, *territory, *styled])


def _split_at_comma(name: str, kind: NameKind) -> tuple[str, str]:
    """Russian titles put the surname first; English ones put a style last ("Diana, Princess of Wales")."""
    before, _, after = name.partition(", ")
    if after[:1].isupper() and kind == "foreign" and not is_latin(name):
        return f"{after} {before}", ""
    return before, after


def _own_parts(name: str, kind: NameKind) -> tuple[list[NamePart], list[NamePart]]:
    """The name's own words, and those after "of", which may be a place or a surname."""
    tokens = list(_tokens(name))
    own: list[NamePart] = []
    territory: list[NamePart] = []
    after_of = False
    for word, bracketed in tokens:
        plain = _plain(word)
        leads = all(part.role == "title" for part in own)
        is_initial = len(plain) == 1 and word[0].isupper()
        if plain in words().fillers and not is_initial:
            after_of = after_of or (plain == "of" and kind != "nickname")
        elif plain in words().suffixes or ((after_of or not leads) and _is_number_or_honour(word, name)):
            continue
        elif plain in words().titles and leads and (len(tokens) > 1 or kind != "usual"):
            own.append(NamePart(word, "title"))
        elif after_of:
            territory.append(NamePart(word, "doubtful"))
        elif word[0].isalpha():
            own.append(NamePart(word, "middle" if bracketed else "counts"))
    return own, territory


def _with_middles(parts: list[NamePart], kind: NameKind, two_surnames: bool) -> list[NamePart]:
    names = [at for at, part in enumerate(parts) if part.role == "counts" and not _is_particle(part.word)]
    if len(names) < 3:
        return parts
    roles: dict[int, Role] = {}
    for at in names[1:-1]:
        word, before = parts[at].word, parts[at - 1].word
        if is_patronymic(word):
            roles[at] = "doubtful" if kind == "usual" else "middle"
        elif kind == "usual":
            roles[at] = "doubtful" if _is_initial(word) else "counts"
        elif kind == "foreign" or _is_particle(before) or (two_surnames and at == names[-2]):
            roles[at] = "doubtful"
        else:
            roles[at] = "middle"
    if kind == "foreign" and is_patronymic(parts[names[-1]].word) and not is_patronymic(parts[names[-2]].word):
        roles |= {names[-1]: "middle", names[-2]: "counts"}
    return [NamePart(part.word, roles.get(at, part.role)) for at, part in enumerate(parts)]


def _halved(parts: list[NamePart]) -> list[NamePart]:
    """Both halves of "Zeta-Jones", "al-Assad" and "d'Arc" count. A run of ideographs has no marked words."""
    halves: list[NamePart] = []
    for part in parts:
        if part.word.isascii() and part.word.isalpha():
            halves.append(part)
            continue
        pieces = [piece for piece in _JOINT.split(_ELIDED.sub(r"\1-", part.word)) if piece]
        for at, piece in enumerate(pieces):
            # The second syllable of "Ki-moon" is no name of its own.
            in_doubt = at > 0 and piece[0].islower() and part.role == "counts"
            halves.append(NamePart(piece, "doubtful" if in_doubt else part.role))
            if _UNSPACED_SCRIPT.match(piece):
                halves += [NamePart(piece[start:], "doubtful") for start in range(1, len(piece))]
    return halves


def _tokens(name: str) -> Iterator[tuple[str, bool]]:
    bracketed = False
    for token in _TOKEN.findall(name):
        if token in "()":
            bracketed = token == "("
        else:
            yield token, bracketed


def _plain(word: str) -> str:
    return word.lower().replace(".", "")


def _is_initial(word: str) -> bool:
    return _INITIALS.fullmatch(word) is not None


def _is_number(word: str, kind: NameKind) -> bool:
    return word[0].isdigit() or (kind != "pseudonym" and _NUMBER.fullmatch(word) is not None)


def _is_number_or_honour(word: str, name: str) -> bool:
    """What follows a name without being one: "VIII", "OBE"."""
    return bool((_NUMBER.fullmatch(word) and not _is_initial(word)) or (_HONOUR.fullmatch(word) and not name.isupper()))


def _is_particle(word: str) -> bool:
    return _plain(word) in words().particles


def is_patronymic(word: str) -> bool:
    return word.lower().endswith(words().patronymic_endings)


def _is_name_word(word: str) -> bool:
    plain = _plain(word)
    return not (
        _NUMBER.fullmatch(word) or any(plain in kind for kind in (words().titles, words().fillers, words().suffixes))
    )
