"""A person's names, in the form in which they are stored and compared."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from verifier.language import ENGLISH
from verifier.names.kinds import Kind, english_names, foreign_names, local_names, names_in
from verifier.names.languages import Language, Script, is_latin, languages
from verifier.names.spelling import Spelling, core, spell
from verifier.names.vocabulary import is_patronymic, vocabulary
from verifier.people import Profile
from verifier.text import MAX_TEXT_LENGTH

MOST_WORDS = 12
OBSCURE = -3.0
"""The standing below which lies the long tail."""

_AT_HOME, _RENOWN_AT_HOME = 2.5, 1.2


class Entry(NamedTuple):
    """One name, with what the resolver needs of its bearer."""

    words: Spelling
    kind: int
    person: str
    standing: float
    marker: str
    """The bearer's regnal number or generation, if most of their names that have one agree."""
    context: str
    """The words of the bearer's names, the usual one first, and description, with a space on either side of each."""
    gender: str = ""
    named_in: str = ""
    """The codes of the languages with a file in which the bearer has a name on record."""
    language: str = ENGLISH
    """The code of this name's language, if that is English or has a file."""

    @property
    def is_side_name(self) -> bool:
        return Kind.ALIAS <= self.kind <= Kind.BORDERLINE


def standing(profile: Profile, in_english: bool = True, at_home: bool = False) -> float:
    """The logarithm of how often a party means this person: about 6 for Einstein, -2 for a forgotten king."""
    editions = math.log(max(profile.fame, 1) / 40)
    views = min(0.5 + 2.5 * editions, 3.5)
    if profile.views > 0:
        # Views were counted by title, so an article that had moved has too few.
        counted = max(math.log(profile.views / 1000), views - 1.5)
        # They are those of the English article, which says less about fame in another language.
        views = counted if in_english else (views + counted) / 2
    measured = views + 1.2 * editions + _AT_HOME * at_home
    if not profile.renown:
        return round(measured, 2)
    estimate = 1.3 * profile.renown - 1.0 + _RENOWN_AT_HOME * at_home
    # Where no views were counted, the number of languages may be a guess too, and the estimate is the better one.
    return round(max(measured if profile.views else min(measured, estimate + 0.3), estimate), 2)


def entries_of(profile: Profile, script: Script | None = None) -> list[Entry]:
    """All names, or the share of one script. The English names are the Latin script's."""
    own = core(spell(profile.person.name))
    foreign, with_english = list(foreign_names(profile, own, script)), script in (None, "latin")
    spoken = [each for each in languages().values() if names_in(profile, each)]
    local = {each.code: _spelt(local_names(profile, each)) for each in spoken if script in (None, each.script)}
    if not (foreign or with_english or local):
        return []
    english = _spelt(english_names(profile, own), marks_scripts=True)
    filed = {ENGLISH: english, **local}
    filed[""] = {
        words: kind
        for words, kind in _spelt(foreign, marks_scripts=True).items()
        if not any(words in names for names in filed.values())
    }
    usual = [words for words, kind in english.items() if Kind.TITLE <= kind <= Kind.USUAL]
    marker = _marker(usual, [words for names in filed.values() for words in names])
    named = [
        word for names in filed.values() for words, kind in names.items() if kind < Kind.BORDERLINE for word in words
    ]
    context = " ".join(dict.fromkeys((*named, *spell(profile.person.description), *_callings(profile))))
    facts = (marker, f" {context} ", profile.person.gender or "", " ".join(each.code for each in spoken))
    standings = {
        code: standing(profile, in_english=False, at_home=_is_at_home(profile, languages()[code], names))
        for code, names in local.items()
    }
    abroad = standing(profile)
    return [
        Entry(words, kind, profile.person.id, standings.get(code, abroad), *facts, code)
        for code, names in filed.items()
        for words, kind in names.items()
        if with_english or code != ENGLISH
    ]


def _spelt(names: Iterable[tuple[str, Kind]], marks_scripts: bool = False) -> dict[Spelling, Kind]:
    kinds: dict[Spelling, Kind] = {}
    for name, kind in names:
        words = spell(name[:MAX_TEXT_LENGTH])
        if words not in kinds and 0 < len(words) <= MOST_WORDS:
            kinds[words] = Kind.OTHER_SCRIPT if marks_scripts and kind >= Kind.ALIAS and not is_latin(name) else kind
    return kinds


def _is_at_home(profile: Profile, language: Language, names: Iterable[Spelling]) -> bool:
    """A former state counts if it held all the language's countries: the Soviet Union does, and Prussia does not."""
    places = (set(place.countries) for record in profile.records for place in record.values("P19", "P27"))
    has_a_patronymic = any(len(words) == 3 and is_patronymic(words[1]) for words in names)
    home = language.home
    return has_a_patronymic or any(lands <= home or lands >= home for lands in places if lands and home)


def _callings(profile: Profile) -> Iterator[str]:
    """The titles among the person's occupations, offices and ranks."""
    titles = vocabulary().titles
    for record in profile.records:
        for value in record.values("P106", "P39", "P97"):
            yield from titles.intersection(spell(value.text))


def _marker(usual: list[Spelling], names: list[Spelling]) -> str:
    markers = vocabulary().markers
    for words in usual:
        if own := [word for word in words[1:] if word in markers and (len(word) > 1 or _is_number(word, words))]:
            return own[0]
    votes = Counter(word for words in names for word in words[1:] if word in markers and _is_number(word, words))
    marker, count = votes.most_common(1)[0] if votes else ("", 0)
    return marker if count >= 2 or len(names) < 10 else ""


def _is_number(word: str, words: Spelling) -> bool:
    """The V of "John V. Lindsay" is an initial, unlike that of "Henry V" and "Henry V of England"."""
    after = words[words.index(word) + 1 :]
    return len(word) > 1 or not after or after[0] in vocabulary().minor
