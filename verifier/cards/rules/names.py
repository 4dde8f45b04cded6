"""Rules on names: a first letter, and having a name of some kind."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import regex
from rapidfuzz import fuzz

from verifier.cards.clues import Case, Clue, is_real
from verifier.cards.name_parts import NamePart, initial, is_latin, parts_of, script_of
from verifier.cards.rules.base import BaseRule, CardData
from verifier.cards.rules.work import Trade, has_trade
from verifier.knowledge.files import data_file
from verifier.names.words import words
from verifier.people.record import NameKind, Part, Record
from verifier.plan import Plan
from verifier.text import fold
from verifier.verdicts import Stance

_NAME_PROPERTIES = ("P734", "P735", "P742", "P1449", "P1477", "P1559", "P53")
_WRITTEN_AS_A_NAME = regex.compile(r"[\p{L}'-]*\p{Lu}\p{Ll}[\p{L}'-]*|(?:\p{Lu}\.)+")
_BORDERLINE = "?"
_SAME_WORD = 70
_SPELLINGS_THAT_TELL = 3


class _Letters(CardData):
    kinds: dict[NameKind, str]
    renamed: tuple[Trade, ...]
    crowned: tuple[Trade, ...]
    titled: tuple[Trade, ...]
    respelt: tuple[str, ...]


_LETTERS = _Letters.model_validate(data_file("verifier.cards", "letters"))


@dataclass(frozen=True)
class _Name:
    record: Record
    kind: NameKind
    text: str
    parts: list[NamePart]

    def __str__(self) -> str:
        return f"{_LETTERS.kinds[self.kind]}: {self.text.replace('(', '').replace(')', '')}"


class LetterRule(BaseRule):
    kind: Literal["letter"] = "letter"
    letter: str

    def clues(self, case: Case) -> Iterator[Clue]:
        letter = initial(self.letter)
        everything = list(_names(case, script_of(letter)))
        # A Latin letter is judged on the names as English writes them.
        names = [name for name in everything if name.kind != "foreign" or not is_latin(letter)]
        for name in names:
            for part in name.parts:
                if initial(part.word) == letter and (stance := _stance(part, name, names, case)):
                    note = {
                        "for": "",
                        "borderline": f" ({part.word} may not count)",
                        "context": f" ({part.word} does not count)",
                    }
                    yield Clue(stance, f"{name}{note[stance]}", name.record, weak=name.kind in ("alias", "foreign"))
        if is_latin(letter):
            yield from _other_spellings(letter, everything)
        yield from self._none_fits(names, case)

    def _none_fits(self, names: list[_Name], case: Case) -> Iterator[Clue]:
        """Weak, so it decides only when nothing speaks for the letter."""
        real = [name for name in names if is_real(name.record)]
        witness: Record | None
        if real and _knows_the_names(real, case, is_latin(self.letter)):
            known, witness = real, real[0].record
        else:
            known, witness = names, _complete_note(case)
        if known and witness:
            texts = list(dict.fromkeys(name.text.replace("(", "").replace(")", "") for name in known))
            text = f"no name that counts starts with {self.letter} ({'; '.join(texts[:4])})"
            yield Clue("against", text, witness, weak=True)

    @property
    def plan(self) -> Plan:
        return Plan(labelled=frozenset(_NAME_PROPERTIES))

    @property
    def paths(self) -> tuple[str, ...]:
        return "rdfs:label", "skos:altLabel", *super().paths

    @property
    def parts(self) -> frozenset[Part]:
        return super().parts | {"text"}


class NameRule(BaseRule):
    kind: Literal["name"] = "name"
    of: NameKind

    def clues(self, case: Case) -> Iterator[Clue]:
        for record in case.records:
            for name in record.names.get(self.of, ()):
                stance: Stance = "borderline" if name.startswith(_BORDERLINE) else "for"
                yield Clue(stance, f"{_LETTERS.kinds[self.of]}: {name.removeprefix(_BORDERLINE)}", record)


def _names(case: Case, script: str) -> Iterator[_Name]:
    countries = {code for _, _, value in case.values("P19", "P27") for code in value.countries}
    two_surnames = not countries.isdisjoint(words().two_surnames)
    for kind in _LETTERS.kinds:
        for record in case.records:
            for text in record.names.get(kind, ()):
                if script_of(text.lstrip("?\"'(0123456789 ")) == script:
                    # A source may head its entry with the full name; the person goes by the article's title.
                    read_as = "full" if kind == "usual" and _lengthens(text, case.profile.person.name) else kind
                    parts = parts_of(text, read_as, marked=not is_real(record), two_surnames=two_surnames)
                    if text.startswith(_BORDERLINE):
                        parts = [NamePart(part.word, "doubtful") if part.role == "counts" else part for part in parts]
                    yield _Name(record, kind, text.removeprefix(_BORDERLINE), parts)


def _lengthens(name: str, title: str) -> bool:
    return len(name.split()) > len(title.split())


def _stance(part: NamePart, name: _Name, names: list[_Name], case: Case) -> Stance | None:
    if part.role == "title":
        # "Queen Latifah" and "the King of Pop" hold no title, but we may not know that it is a stage name.
        could_be_a_name = name.kind in ("usual", "nickname") and has_trade(case, _LETTERS.renamed)
        return "borderline" if could_be_a_name and not has_trade(case, _LETTERS.titled) else "context"
    if part.role == "middle":
        return "context"
    if name.kind in ("alias", "given", "foreign") or part.role == "doubtful":
        if _is_known_middle(part.word, names):
            return "context"
        if name.kind == "alias" and is_real(name.record):
            # An alias that a complete note lacks is more likely a stray than a name that the person goes by.
            if _is_a_description(name) or part.role == "doubtful":
                return "context" if _complete_note(case) else "borderline"
            return "borderline" if _complete_note(case) else "for"
        if name.kind == "given":
            return "borderline"
    return "for" if part.role == "counts" else "borderline"


def _complete_note(case: Case) -> Record | None:
    return next(iter(case.complete_on("names")), None)


def _is_known_middle(word: str, names: list[_Name]) -> bool:
    """An initial is still in doubt: the person goes by it, after a fashion."""
    full = (name for name in names if name.kind in ("usual", "full", "birth") or not is_real(name.record))
    return len(word) > 1 and any(part.role == "middle" and part.word == word for name in full for part in name.parts)


def _is_a_description(alias: _Name) -> bool:
    """Wikidata's aliases hold offices, abbreviations and phrases too, some in other languages."""
    plain = words().particles | words().fillers
    return any(part.role == "title" for part in alias.parts) or any(
        word not in plain and not _WRITTEN_AS_A_NAME.fullmatch(word) for word in alias.text.split()
    )


def _other_spellings(letter: str, names: list[_Name]) -> Iterator[Clue]:
    """Other languages' titles hint at a spelling that English may accept too, such as Chaikovsky."""
    usual = {fold(part.word) for name in names if name.kind == "usual" for part in name.parts if part.role == "counts"}
    rivals = [word for word in usual if any({word[:1].upper(), letter} <= set(group) for group in _LETTERS.respelt)]
    seen: Counter[str] = Counter()
    for name in (name for name in names if name.kind == "foreign"):
        for word in (fold(part.word) for part in name.parts if initial(part.word) == letter):
            for rival in (rival for rival in rivals if rival[:1] != word[:1]):
                seen[rival] += fuzz.ratio(word, rival) >= _SAME_WORD
                if seen[rival] == _SPELLINGS_THAT_TELL:
                    yield Clue("borderline", f"spelt {name.text} in another language", name.record)
                    return


def _knows_the_names(names: list[_Name], case: Case, latin: bool) -> bool:
    """Whether a name that counts could hardly be missing."""
    kinds = {name.kind for name in names}
    if has_trade(case, _LETTERS.crowned) and not (latin and "dynasty" in kinds):
        return False
    one_word = all(sum(part.role != "title" for part in name.parts) < 2 for name in names)
    if (one_word and "dynasty" not in kinds) or has_trade(case, _LETTERS.renamed):
        return latin and not kinds.isdisjoint({"birth", "full"})
    return True
