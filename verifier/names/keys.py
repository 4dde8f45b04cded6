"""The keys under which a name is filed, and those under which typed text looks for it.

A look-up reads a few rows under each of a few keys, so its cost hardly grows with the number of people. Typos meet
their name because both sides also leave out each consonant in turn.
"""

import hashlib
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files

from verifier.names.entries import Entry
from verifier.names.kinds import Kind
from verifier.names.sounds import sounds, undoubled
from verifier.names.spelling import Spelling, core
from verifier.names.vocabulary import vocabulary

KNOWN_BY_ONE_WORD = 0.0
"""The standing from which a misspelt surname alone, or a misspelt foreign name, is worth looking for."""

_ROWS_FOR_A_RULER, _ROWS_FOR_A_LONE_WORD, _ROWS_FOR_A_KEY, _ROWS_FOR_A_GUESS = 120, 30, 12, 4
_LONGEST_SKELETON = 16
_FILING_RULES = (
    "entries.py",
    "keys.py",
    "kinds.py",
    "languages.py",
    "sounds.py",
    "spelling.py",
    "vocabulary.py",
    "data/matching.toml",
    "data/words.toml",
)


@cache
def rules_fingerprint() -> str:
    """Changes with the rules that make entries and keys, so that no index outlives them."""
    folder = files("verifier.names")
    sources = [*map(folder.joinpath, _FILING_RULES), *sorted((folder / "data/languages").iterdir(), key=str)]
    rules = b"".join(source.read_bytes() for source in sources)
    return hashlib.sha256(rules).hexdigest()[:16]


def exact_key(words: Spelling) -> str:
    return "=" + "".join(words)


def filing_keys(entries: Iterable[Entry]) -> Iterator[set[str]]:
    """The keys for each of one person's names. A foreign name gets only those that no earlier name has."""
    taken: set[str] = set()
    for entry in entries:
        is_far_fetched = entry.kind >= Kind.FOREIGN and entry.standing < KNOWN_BY_ONE_WORD
        keys = set() if entry.kind == Kind.QUALIFIED or is_far_fetched else set(_keys_of(entry))
        yield (keys - taken if entry.kind >= Kind.FOREIGN else keys) | {exact_key(entry.words)}
        taken |= keys


def search_keys(typed: Spelling, first_names: Iterable[str] = ()) -> dict[str, int]:
    """Each key, with how many of the best-known names under it to read. `first_names` may stand for the first word."""
    words = core(typed)
    whole = _skeleton(words)
    keys = dict.fromkeys((*_shortened(whole), *_remains(words)), _ROWS_FOR_A_GUESS)
    close = [whole, _skeleton(typed), _skeleton(words[::-1]), *map(_word_key, words[:6])]
    if len(words) > 1:
        close += [_skeleton((form, words[-1])) for form in sorted(first_names)]
        close += [_skeleton(pair) for pair in ((words[0], words[-1]), words[:2], words[-2:])]
        keys[_skeleton(words[-1:])] = _ROWS_FOR_A_GUESS
    elif len(typed) > 1:
        keys |= dict.fromkeys(_shortened(_skeleton(typed)), _ROWS_FOR_A_GUESS)
    keys |= dict.fromkeys((*close, *_numbered(typed, words)), _ROWS_FOR_A_KEY)
    if len(words) == 1:
        has_a_rank = not vocabulary().ranks.keys().isdisjoint(typed)
        keys[_word_key(words[0])] = _ROWS_FOR_A_RULER if has_a_rank else _ROWS_FOR_A_LONE_WORD
    return keys


def namesake_keys(typed: Spelling) -> dict[str, int]:
    """The few keys that matter once the text is known to be spelt right."""
    words = core(typed)
    if len(typed) == 1:
        return {_word_key(words[0]): _ROWS_FOR_A_LONE_WORD}
    return dict.fromkeys((_skeleton(words), *_numbered(typed, words), *map(_word_key, words)), _ROWS_FOR_A_KEY)


def _keys_of(entry: Entry) -> Iterator[str]:
    words = core(entry.words)
    whole = _skeleton(words)
    if entry.kind != Kind.FOREIGN or len(words) > 1:
        yield whole
    if entry.kind >= Kind.FOREIGN:
        yield _word_key(words[-1])
        yield from _numbered(entry.words, words)
        return
    yield from _shortened(whole)
    yield from map(_word_key, words)
    yield from _numbered((*entry.words, entry.marker), words)
    if len(words) != len(entry.words):
        yield _skeleton(entry.words)
    if len(words) > 2:
        yield _skeleton((words[0], words[-1]))
        yield _skeleton(words[-2:])
    if entry.kind <= Kind.USUAL:
        yield from _remains(words)
        yield _skeleton(words[-1:])
    if entry.kind <= Kind.USUAL and entry.standing >= KNOWN_BY_ONE_WORD:
        yield _skeleton(words[:1])
        yield from _shortened(_skeleton(words[-1:]))


def _word_key(word: str) -> str:
    return "." + sounds(word)[0]


def _skeleton(words: Spelling) -> str:
    return "~" + undoubled("".join([sounds(word)[1] for word in words]))[:_LONGEST_SKELETON]


def _shortened(key: str) -> list[str]:
    """Without each sound in turn. Twins that come together are one, as everywhere in a skeleton."""
    places = range(1, len(key)) if len(key) > 3 else ()
    return [key[:place] + key[place + 1 :].removeprefix(key[place - 1]) for place in places]


def _remains(words: Spelling) -> list[str]:
    """What a typo leaves of the letters, whatever it does to the sound: one end, or all letters but one."""
    first, last = words[0][:_LONGEST_SKELETON], words[-1]
    if len(words) > 1:
        return [f"<{first[:4]} {last[0]}", f">{first[0]} {last[-3:]}"]
    return [f"-{first[:place]}{first[place + 1 :]}" for place in range(len(first) + 1)] if len(first) > 3 else []


def _numbered(spelling: Spelling, words: Spelling) -> list[str]:
    numerals = vocabulary().numerals
    return [f"{start} {word}" for word in spelling if word in numerals for start in (_skeleton(words[:1]), words[0][0])]
