"""The rule on a first letter."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal

import regex
from rapidfuzz import fuzz

from verifier.cards.alphabets import alphabet_with, languages_with
from verifier.cards.clues import Case, Clue, is_real
from verifier.cards.known_names import KnownName, english_names, languages_of, names_in, names_of_no_known_language
from verifier.cards.name_parts import NamePart, initial, is_latin, is_patronymic, script_of
from verifier.cards.rules.base import BaseRule, CardData
from verifier.cards.rules.transcribed import agreed, transcribed, with_english_roles
from verifier.cards.rules.work import LEAD_LENGTH, Trade, has_trade
from verifier.knowledge.files import data_file
from verifier.language import message
from verifier.names.words import words
from verifier.people.record import Part, Record
from verifier.plan import Plan
from verifier.text import fold
from verifier.verdicts import Stance

_NAME_PROPERTIES = ("P734", "P735", "P742", "P1449", "P1477", "P1559", "P53")
_WRITTEN_AS_A_NAME = regex.compile(r"[\p{L}'-]*\p{Lu}\p{Ll}[\p{L}'-]*|(?:\p{Lu}\.)+")
_SAME_WORD = 70
_SPELLINGS_THAT_TELL = 3
_MOST_NAMES_SHOWN = 4


class _Letters(CardData):
    renamed: tuple[Trade, ...]
    crowned: tuple[Trade, ...]
    titled: tuple[Trade, ...]
    respelt: tuple[str, ...]


_LETTERS = _Letters.model_validate(data_file("verifier.cards", "letters"))


class LetterRule(BaseRule):
    kind: Literal["letter"] = "letter"
    letter: str

    def clues(self, case: Case) -> Iterator[Clue]:
        letter, script = initial(self.letter), script_of(initial(self.letter))
        if script == "LATIN":
            names = english_names(case)
            yield from (found := list(_starting_with(letter, names, case)))
            if not any(clue.stance == "for" and not clue.weak for clue in found):
                yield from _other_spellings(letter, names, case)
                yield from self._none_fits(names, case)
        elif judge := alphabet_with(letter):
            (language, alphabet), english = judge, english_names(case)
            names = names_in(case, language, script) or agreed(names_of_no_known_language(case, script), alphabet)
            names = [with_english_roles(name, english, alphabet) for name in names]
            yield from _starting_with(letter, names, case)
            yield from transcribed(letter, english, names, alphabet)
            yield from self._none_fits([*names, *english], case, shown=names or english)
        else:
            names = [
                name for code in languages_with(letter) or languages_of(case) for name in names_in(case, code, script)
            ]
            unlabelled = names_of_no_known_language(case, script)
            yield from _starting_with(letter, [*names, *unlabelled], case)
            yield from self._none_fits(names if languages_with(letter) else [*names, *unlabelled], case)

    def _none_fits(self, names: list[KnownName], case: Case, shown: list[KnownName] | None = None) -> Iterator[Clue]:
        """Weak, so it decides only when nothing speaks for the letter."""
        real = [name for name in names if is_real(name.record)]
        witness = real[0].record if real and _knows_the_names(real, case) else _complete_note(case)
        if names and witness:
            known = (name.plain for name in shown or names if is_real(name.record) or not is_real(witness))
            listed = "; ".join(list(dict.fromkeys(known))[:_MOST_NAMES_SHOWN]) or names[0].plain
            yield Clue(
                "against", message("proof.no_such_initial", letter=self.letter, names=listed), witness, weak=True
            )

    @property
    def plan(self) -> Plan:
        return Plan(labelled=frozenset(_NAME_PROPERTIES))

    @property
    def paths(self) -> tuple[str, ...]:
        return "rdfs:label", "skos:altLabel", *super().paths

    @property
    def parts(self) -> frozenset[Part]:
        return super().parts | {"text"}


def _starting_with(letter: str, names: list[KnownName], case: Case) -> Iterator[Clue]:
    for name in names:
        for part in name.parts if name.may_have(letter) else ():
            if initial(part.word) == letter:
                stance, text = _stance(part, name, names, case), name.said
                if stance != "for":
                    code = "proof.may_not_count" if stance == "borderline" else "proof.does_not_count"
                    text = message(code, name=text, word=part.word)
                yield Clue(stance, text, name.record, weak=name.kind in ("alias", "foreign"))


def _stance(part: NamePart, name: KnownName, names: list[KnownName], case: Case) -> Stance:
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
            if is_patronymic(part.word) or not _WRITTEN_AS_A_NAME.fullmatch(part.word):
                return "context"
            if _is_a_description(name) or part.role == "doubtful":
                return "context" if _complete_note(case) else "borderline"
            return "for" if _is_in_use(name, case) and not _complete_note(case) else "borderline"
        if name.kind == "given":
            return "borderline"
    return "for" if part.role == "counts" else "borderline"


def _complete_note(case: Case) -> Record | None:
    return next(iter(case.complete_on("names")), None)


def _is_known_middle(word: str, names: list[KnownName]) -> bool:
    """An initial is still in doubt: the person goes by it, after a fashion."""
    full = (name for name in names if name.kind in ("usual", "full", "birth") or not is_real(name.record))
    return len(word) > 1 and any(part.role == "middle" and part.word == word for name in full for part in name.parts)


def _is_a_description(alias: KnownName) -> bool:
    """Wikidata's aliases hold offices, abbreviations and phrases too, some in other languages."""
    plain = words().particles | words().fillers
    return any(part.role == "title" for part in alias.parts) or any(
        word not in plain and not _WRITTEN_AS_A_NAME.fullmatch(word) for word in alias.text.replace(",", "").split()
    )


def _is_in_use(alias: KnownName, case: Case) -> bool:
    """Anybody may add an alias to Wikidata, in any language's spelling. The article's lead has the usual ones."""
    if alias.record.source != "wikidata":
        return True
    leads = (record.text[:LEAD_LENGTH].casefold() for record in case.records)
    return any(all(part.word.casefold() in lead for part in alias.parts) for lead in leads)


def _other_spellings(letter: str, names: list[KnownName], case: Case) -> Iterator[Clue]:
    """Other languages' titles hint at a spelling that English may accept too, such as Chaikovsky."""
    swapped = {other for group in _LETTERS.respelt if letter in group for other in group} - {letter}
    near = (name for name in names if name.kind == "usual" and any(map(name.may_have, swapped)))
    usual = (part.word for name in near for part in name.parts if part.role == "counts")
    rivals = {fold(word) for word in usual if initial(word) in swapped}
    if not rivals:
        return
    seen: Counter[str] = Counter()
    for record in case.records:
        titles = (title for local in record.local_names.values() for title in local.get("usual", ()))
        for title in dict.fromkeys((*record.names.get("foreign", ()), *titles)):
            for word in (fold(word) for word in title.split() if initial(word) == letter):
                for rival in rivals:
                    seen[rival] += fuzz.ratio(word, rival) >= _SAME_WORD
                    if seen[rival] == _SPELLINGS_THAT_TELL:
                        yield Clue("borderline", message("proof.spelt_elsewhere", name=title), record)
                        return


def _knows_the_names(names: list[KnownName], case: Case) -> bool:
    """Whether a name that counts could hardly be missing. Only the English names say which kind each is."""
    kinds = {name.kind for name in names if is_latin(name.plain)}
    if has_trade(case, _LETTERS.crowned) and "dynasty" not in kinds:
        return False
    if not kinds.isdisjoint({"birth", "full"}):
        return True
    if has_trade(case, _LETTERS.renamed):
        return False
    return "dynasty" in kinds or any(sum(part.role != "title" for part in name.parts) > 1 for name in names)
