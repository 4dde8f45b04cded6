"""Texts that fit this person, but are many people's name or say what is true of another. They are asked about."""

from itertools import pairwise

from verifier.knowledge.countries import atlas
from verifier.names.alignment import Fit
from verifier.names.entries import Entry
from verifier.names.kinds import Kind
from verifier.names.likeness import NEVER, misspelling
from verifier.names.spelling import Spelling, core
from verifier.names.typed import Typed
from verifier.names.vocabulary import is_patronymic, vocabulary

_EVERYBODYS, _COMMON, _SHARED = 50, 8, 3
_OWNS_A_SHORTER_NAME, _SAME_PATRONYMIC = 2.0, 5.0
_LITTLE_KNOWN, _OWNS_A_PHRASE, _OWNS_A_PLAIN_NAME = -2.0, 1.5, 3.0
_OWNS_A_PATRONYMIC, _OWNS_A_COURTESY, _OWNS_A_COMMON_SURNAME = 1.5, 0.5, 4.5
_MOST_OF_IT = 0.85


def raises_doubt(typed: Typed, entry: Entry, how: Fit) -> bool:
    doubts = [_anybodys_name, _loose_byname, _anybodys_patronymic, _anybodys_spouse, _anybodys_surname, _other_number]
    if not how.whole:
        doubts += [_pieces_of_a_full_name, _cut_short, _other_realm, _other_patronymic, _without_the_title, _a_family]
    if how.padded:
        doubts += [_further_name, _other_middle_name, _other_generation, _other_calling, _other_epithet]
    return any(doubt(typed, entry) for doubt in doubts)


def _pieces_of_a_full_name(typed: Typed, entry: Entry) -> bool:
    """James Brown is not James Gordon Brown, who goes by another part of his name."""
    named = core(entry.words)
    if entry.kind <= Kind.USUAL or len(named) <= len(typed.words):
        return False
    lacks_the_surname = len(typed.core) > 1 and not _resembles(named[-1], typed.words)
    is_shared = entry.kind < Kind.FOREIGN and typed.is_plain_name and typed.bearers.get(typed.words[-1], 0) > 1
    lacks_the_first_name = len(typed.core) > 1 and typed.core[0] in named[1:-1]
    return is_shared or (typed.latin and (lacks_the_surname or lacks_the_first_name))


def _cut_short(typed: Typed, entry: Entry) -> bool:
    """Whoever is not famous and goes by more than two names is mostly told from a namesake by them."""
    if entry.words[-1] in vocabulary().markers and typed.words == entry.words[:-1] and len(typed.core) > 1:
        if typed.latin and not entry.context.startswith(f" {typed.words[0]} "):
            return entry.standing < _OWNS_A_PLAIN_NAME  # It is the father's name, and the son goes by another.
        if len(typed.core) > 2:
            return entry.standing < _OWNS_A_SHORTER_NAME
    is_cut = typed.latin and len(typed.core) == len(typed.words) == 2 < len(entry.words) and entry.kind <= Kind.USUAL
    lacks_more_than_a_link = any(word not in typed.words and word not in vocabulary().links for word in entry.words)
    has_a_namesake = typed.borne_by(typed.words[-1]) > 1 or entry.words[-1] in vocabulary().generations
    is_shared = is_cut and lacks_more_than_a_link and has_a_namesake
    begins_with_a_first_name = typed.words[0] == entry.words[0] or typed.borne_by(typed.words[0]) >= _SHARED
    return is_shared and entry.standing < _OWNS_A_SHORTER_NAME and begins_with_a_first_name


def _other_number(typed: Typed, entry: Entry) -> bool:
    """Some languages count kings differently, and the 4th Earl of Aberdeen is no George IV."""
    known = vocabulary()
    if typed.words[1:-1] == ("the",) and typed.words[-1] in known.generations:
        return entry.marker in known.numerals and f" {typed.words[-1]} " not in entry.context
    numbers = [word for word in typed.words[1:] if word in known.numerals and word != typed.words[0]]
    if not numbers or (len(numbers[0]) == 1 and typed.words[-1] != numbers[0] and "of" not in typed.words):
        return False
    is_a_peers = any(word in numbers and after in known.titles for word, after in pairwise(entry.words))
    is_foreign = entry.kind >= Kind.FOREIGN and typed.latin and entry.marker not in numbers
    is_after_a_surname = len(typed.core) == 1 and typed.core[0] in core(entry.words)[1:]
    has_a_second_name = typed.words.index(numbers[0]) > 1 and _has_more_names(typed, entry, numbers[0])
    return (
        is_foreign
        or has_a_second_name
        or is_after_a_surname
        or (is_a_peers and len(typed.core) < len(core(entry.words)) - 1)
    )


def _has_more_names(typed: Typed, entry: Entry, number: str) -> bool:
    """Frederick William I is not Frederick I."""
    if number not in entry.words:
        return False
    ours, theirs = (set(words[: words.index(number)]) - vocabulary().minor for words in (typed.words, entry.words))
    return len(ours) > len(theirs) > 0


def _without_the_title(typed: Typed, entry: Entry) -> bool:
    """Madame Sun Yat-sen is not Sun Yat-sen, nor a forgotten Pope Anastasius I the emperor of that name."""
    title = entry.words[0]
    is_a_wifes = title in vocabulary().courtesies and vocabulary().genders.get(title) == "female"
    is_needed = (is_a_wifes and entry.kind > Kind.USUAL) or (title in vocabulary().callings and entry.standing < 0)
    return is_needed and not typed.has_a_title


def _other_realm(typed: Typed, entry: Entry) -> bool:
    """Henry VIII of France, where the person is known to be of somewhere else."""
    if "of" not in typed.words[:-1] or typed.words == entry.words:
        return False
    if typed.words[-1] == entry.words[0] and typed.words[0] not in entry.words:
        return True  # Anne of Brittany is no Brittany.
    realm = " ".join(typed.words[typed.words.index("of") + 1 :]).removeprefix("the ")
    lands = [land for land in atlas().countries.values() if realm.title() in (*land.names, *land.places)]
    if not lands and _resembles(typed.words[-1], tuple(entry.context.split())):
        return False  # Misspelt, which has its own price.
    names = (realm, *(name.lower() for land in lands for name in (*land.names, *land.people)))
    return not any(all(f" {word} " in entry.context for word in name.split()) for name in names)


def _other_patronymic(typed: Typed, entry: Entry) -> bool:
    """Yuri Ivanovich Gagarin is not the son of Alexei, and A. P. Pushkin not of Sergei."""
    if len(typed.words) != 3:
        return False
    said = [word for word in typed.words[1:] if word not in entry.words[-1:] and is_patronymic(word)]
    initials = [word for word in typed.words[1:2] if len(word) == 1]
    borne = [word for word in entry.context.split() if is_patronymic(word)] if said or initials else []
    borne = [word for word in borne if word != entry.words[-1]]
    is_borne = any(misspelling(word, own) <= _SAME_PATRONYMIC for word in said for own in borne)
    return bool(borne) and not is_borne and not any(own[0] in initials for own in borne)


def _a_family(typed: Typed, entry: Entry) -> bool:
    """The Kennedys and the Ramones are several."""
    return len(typed.core) == 1 and typed.core[0] == f"{entry.words[-1]}s"


def _further_name(typed: Typed, entry: Entry) -> bool:
    """Hans Albert Einstein and Andrew Jackson Downing were named after somebody."""
    if len(typed.core) < 2 or "of" in typed.words or "the" in typed.words:
        return False
    ends = (typed.core[0], typed.core[-1]) if entry.kind <= Kind.FULL else typed.core
    strange = (word for word in ends if f" {word} " not in entry.context and word not in vocabulary().minor)
    borne = (word for word in strange if typed.meant_as_typed(word) and typed.other_forms(word).isdisjoint(entry.words))
    return not all(_resembles(word, entry.words) or _is_transcribed(typed, word, entry) for word in borne)


def _is_transcribed(typed: Typed, word: str, entry: Entry) -> bool:
    return any(typed.may_transcribe(word, own) for own in entry.words)


def _other_middle_name(typed: Typed, entry: Entry) -> bool:
    """An unknown initial, or a middle name between two common names, is there to tell a namesake from the star."""
    if len(typed.words) < 3 or entry.words != (typed.words[0], typed.words[-1]) or len(typed.core) < 2:
        return False
    first, middle, *_, last = typed.words
    if len(middle) == 1:
        return typed.latin
    is_unknown = middle not in vocabulary().minor and f" {middle} " not in entry.context
    return is_unknown and min(typed.borne_by(first), typed.borne_by(last)) >= _COMMON


def _other_generation(typed: Typed, entry: Entry) -> bool:
    """A "junior" or "senior" that the person is not known to bear."""
    generations = vocabulary().generations
    return not entry.marker and any(word in generations and word not in entry.words for word in typed.words)


def _other_calling(typed: Typed, entry: Entry) -> bool:
    """Colonel Sanders is not the best-known Sanders, and a pope is nobody who is not known as one."""
    known, title = vocabulary(), typed.words[0]
    if title not in known.callings or any(f" {own} " in entry.context for own in known.ranks.get(title, (title,))):
        return False
    is_shared = len(typed.core) == 1 and len(entry.words) > 1 and typed.borne_by(typed.core[0]) >= _SHARED
    return title in known.ranks or (is_shared and typed.latin)


def _other_epithet(typed: Typed, entry: Entry) -> bool:
    """Peter the Hermit is no other Peter."""
    epithet = typed.words[-1]
    is_unknown = f" {epithet} " not in entry.context and not _resembles(epithet, entry.words)
    return typed.words[-2:-1] == ("the",) and epithet not in vocabulary().markers and is_unknown


def _resembles(word: str, words: Spelling) -> bool:
    return any(misspelling(word, other) < NEVER for other in words)


def is_a_stars_byname(typed: Typed, entry: Entry) -> bool:
    """Few bynames are on record in other languages, and those are the ones that everybody knows."""
    is_local = typed.language is not None and typed.language.code == entry.language
    return is_local and entry.is_side_name and entry.standing >= _OWNS_A_PLAIN_NAME and not typed.is_chatter


def _anybodys_name(typed: Typed, entry: Entry) -> bool:
    """Whoever once signed as John Miller is one of many, and so is a John Smith whom few have heard of."""
    if typed.is_commonplace:
        shares_a_word = not set(typed.words).isdisjoint(entry.context.split()[:2])
        is_a_stars_own = shares_a_word and entry.standing >= _OWNS_A_PLAIN_NAME
        return (entry.is_side_name and not is_a_stars_own) or (
            entry.kind > Kind.TITLE and entry.standing < _LITTLE_KNOWN
        )
    is_a_first_name = len(typed.words) == 1 and typed.bearers.get(typed.words[0], 0) >= _EVERYBODYS
    is_a_first_name &= typed.words == entry.words and entry.standing < _OWNS_A_PLAIN_NAME
    return is_a_first_name or vocabulary().numerals.issuperset(typed.words)


def _loose_byname(typed: Typed, entry: Entry) -> bool:
    """A nickname or pseudonym that is cut short, or that is also a plain name or phrase."""
    if entry.kind != Kind.BYNAME:
        return entry.kind == Kind.BORDERLINE
    if len(typed.joined) < _MOST_OF_IT * len("".join(core(entry.words))) or _is_a_surname_in(typed, entry):
        return True
    if typed.is_plain_name:
        return entry.standing < _OWNS_A_PLAIN_NAME
    is_too_plain = len(typed.words) == 1 or entry.standing < _OWNS_A_PHRASE
    return is_too_plain and not is_a_stars_byname(typed, entry) and typed.everyday


def _is_a_surname_in(typed: Typed, entry: Entry) -> bool:
    return len(entry.words) > 1 and typed.words == entry.words[-1:]


def _anybodys_patronymic(typed: Typed, entry: Entry) -> bool:
    """Only the famous are known by first name and patronymic, and only by their very own."""
    lacks_a_surname = len(typed.core) == 2 and is_patronymic(typed.core[1]) and entry.kind > Kind.USUAL
    first = typed.core[0]
    is_another = typed.borne_by(first) and {first, *typed.other_forms(first)}.isdisjoint(entry.words)
    is_theirs = entry.standing >= _OWNS_A_PATRONYMIC and not is_another
    return lacks_a_surname and is_patronymic(entry.words[1 % len(entry.words)]) and not is_theirs


def _anybodys_spouse(typed: Typed, entry: Entry) -> bool:
    """A "Mrs Lincoln" is more likely the wife of a famous Lincoln than a Lincoln whom few know."""
    title = typed.words[0]
    is_added = title in vocabulary().genders and title not in entry.words and f" {title} " not in entry.context
    return is_added and title in vocabulary().courtesies and len(typed.core) == 1 and entry.standing < _OWNS_A_COURTESY


def _anybodys_surname(typed: Typed, entry: Entry) -> bool:
    """The index has too few people of other languages to show that a Kuznetsov is one of many."""
    is_common = typed.language and len(typed.words) == 1 and typed.words[0] in typed.language.surnames
    return bool(is_common) and entry.standing < _OWNS_A_COMMON_SURNAME
