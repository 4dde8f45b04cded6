"""A letter of an alphabet such as Russian: that language's names decide, and the English ones fill their gaps."""

from collections.abc import Iterator

from verifier.cards.alphabets import Alphabet
from verifier.cards.clues import Clue
from verifier.cards.known_names import KnownName
from verifier.cards.name_parts import NamePart, initial
from verifier.language import message
from verifier.text import fold


def with_english_roles(name: KnownName, english: list[KnownName], alphabet: Alphabet) -> KnownName:
    """Russian titles often give every middle name. The English title tells which of them the person goes by."""
    used = [part for other in english if other.kind == "usual" for part in other.parts]
    assumed = [part for other in english if other.kind == "pseudonym" for part in other.parts if part.role == "counts"]

    def settled(part: NamePart) -> NamePart:
        if part.role == "title" and any(alphabet.writes(twin.word, part.word) for twin in assumed):
            return NamePart(part.word, "counts")  # Every word of a pseudonym counts.
        if part.role != "doubtful" or not used or name.kind not in ("usual", "foreign"):
            return part
        twins = (twin for twin in used if alphabet.writes(twin.word, part.word) or _abbreviates(twin, part, alphabet))
        return NamePart(part.word, next((twin.role for twin in twins), "doubtful" if len(used) < 2 else "middle"))

    return name.with_parts(map(settled, name.parts))


def agreed(unlabelled: list[KnownName], alphabet: Alphabet) -> list[KnownName]:
    """Of names in no known language, a word counts only if all have its initial: one of them may be Ukrainian."""
    names = [
        name for name in unlabelled if all(c.upper() in alphabet.letters + "ЁIVX" for c in name.text if c.isalpha())
    ]

    def is_agreed(word: str) -> bool:
        everywhere = all(any(initial(part.word) == initial(word) for part in name.parts) for name in names)
        return everywhere and len(alphabet.names.get(fold(word), "")) < 2

    def settled(part: NamePart) -> NamePart:
        return NamePart(part.word, "doubtful") if part.role == "counts" and not is_agreed(part.word) else part

    return [name.with_parts(map(settled, name.parts)) for name in names]


def transcribed(letter: str, english: list[KnownName], local: list[KnownName], alphabet: Alphabet) -> Iterator[Clue]:
    """Clues from the English words that have no form in the language on record."""
    written = [part.word for name in local for part in name.parts]
    usual = [name for name in english if name.kind == "usual"]
    longest_title = max((_length(name) for name in local if name.kind == "usual"), default=0)
    # A title of the same length is the same name, however differently it is spelt: Charles is Карл.
    covered = {
        fold(part.word)
        for name in usual
        if 0 < _length(name) <= longest_title
        for part in name.parts
        if len(part.word) > 2
    }
    for name in (name for name in english if name.kind not in ("alias", "given")):
        for part in (part for part in name.parts if part.role in ("counts", "doubtful") and len(part.word) > 1):
            initials, sure = _initials(part, name, alphabet)
            if letter not in initials or any(fold(part.word).startswith(word) for word in covered):
                continue
            if any(alphabet.writes(part.word, word) for word in written):
                continue
            settled = sure and initials == letter and part.role == "counts"
            code = "proof.transcribed" if settled else "proof.maybe_transcribed"
            text = message(code, name=name.said, word=part.word, letter=letter)
            yield Clue("for" if settled else "borderline", text, name.record)


def _initials(part: NamePart, name: KnownName, alphabet: Alphabet) -> tuple[str, bool]:
    """The word's initials, and whether the language surely uses the word. A nickname may be translated or unknown."""
    translated = alphabet.epithets.get(fold(part.word))
    if name.kind != "nickname":
        is_epithet = translated and f" the {part.word}" in name.text
        return (translated if translated and is_epithet else alphabet.initials(part.word)), True
    if translated:
        return translated, name.text.lower().endswith(f"the {part.word.lower()}")
    return (alphabet.initials(part.word) if len(name.parts) == 1 else ""), False


def _length(name: KnownName) -> int:
    return sum(part.role == "counts" for part in name.parts)


def _abbreviates(english: NamePart, part: NamePart, alphabet: Alphabet) -> bool:
    return len(english.word) == 1 and initial(part.word) in alphabet.initials(english.word)
