"""What the dictionary of a language says about a typed word. The first question loads it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from verifier.language.morphology import analyzer
from verifier.names.languages import languages

_NAME_TAGS = frozenset({"Name", "Surn", "Patr"})
_OTHER_CASES = ("gent", "datv", "accs", "ablt", "loct")
_A_FIRST_NAME, _A_SURNAME = 5, 3


def lemmas(word: str, code: str) -> list[str]:
    return list(dict.fromkeys(parse.normal_form.replace("ё", "е") for parse in _parses(word, code))) or [word]


def likely_bearers(word: str, code: str) -> int:
    """How many people of the index would bear a name that the dictionary has, were they counted in this language."""
    tags = {tag for parse in _known(word, code) if "nomn" in parse.tag for tag in parse.tag.grammemes}
    return _A_FIRST_NAME if "Name" in tags else _A_SURNAME if "Surn" in tags else 0


def is_plain_word(word: str, code: str) -> bool:
    """The dictionary has it, and not as a name. A genitive plural is how many surnames look: «Шнуров»."""
    tags = [parse.tag for parse in _known(word, code)]
    is_a_name = any(not _NAME_TAGS.isdisjoint(tag.grammemes) and "plur" not in tag for tag in tags)
    return not is_a_name and any({"plur", "gent"} not in tag for tag in tags)


def is_place(word: str, code: str) -> bool:
    return is_plain_word(word, code) and any("Geox" in parse.tag for parse in _known(word, code))


def may_be_a_woman(words: Sequence[str], code: str) -> bool:
    return all(len(word) == 1 or any({"femn", "nomn"} in each.tag for each in _parses(word, code)) for word in words)


def nominatives(words: Sequence[str], code: str) -> list[str]:
    """The name in the nominative, for each other case and gender in which its words agree."""
    found: dict[str, None] = {}
    for gender in ("masc", "femn"):
        for case in _OTHER_CASES:
            forms = [_nominative(word, code, case, gender) for word in words]
            # A word may stand as it is, like «да» and «Винчи», if it is no name in the nominative itself.
            if all(form or not likely_bearers(word, code) for form, word in zip(forms, words, strict=True)):
                found[" ".join(form or word for form, word in zip(forms, words, strict=True))] = None
    return [name for name in found if name != " ".join(words)]


def _nominative(word: str, code: str, case: str, gender: str) -> str | None:
    fitting = [
        parse
        for parse in _parses(word, code)
        if {case, "sing"} in parse.tag and (gender in parse.tag or "ms-f" in parse.tag)
    ]
    best = max(fitting, key=lambda parse: not _NAME_TAGS.isdisjoint(parse.tag.grammemes), default=None)
    form = best and len(word) > 2 and best.inflect({"nomn"})
    return str(form.word).replace("ё", "е") if form else None


def _known(word: str, code: str) -> list[Any]:
    return _parses(word, code) if languages()[code].has_dictionary and analyzer(code).word_is_known(word) else []


@lru_cache(maxsize=512)
def _parses(word: str, code: str) -> list[Any]:
    return list(analyzer(code).parse(word)) if languages()[code].has_dictionary else []
