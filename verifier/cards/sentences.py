"""Reading an article for what it says of the person, and not of somebody else, in a denial or in a plan."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from verifier.cards.patterns import search
from verifier.knowledge.files import data_file
from verifier.names.words import words
from verifier.people import bare_title

_BOUNDARY = re.compile(r"""(?<=[.!?])["”’)]*\s+(?=["“(]?[A-ZÀ-Þ])|(?<=[a-z]{3}\.)(?=[A-Z][a-z])|\n+""")
_ASIDE = re.compile(r"\s*\([^()]*\)")
_QUOTATION = re.compile(r'["“][^"“”]{25,}["”]')
_ENDS_IN_A_WORD = re.compile(r"\w[.-]?$")
_NAMED_SUBJECT = re.compile(r"(?:^|, )((?:[A-Z][\w'.-]+ ){1,4})(?:was|had|is|has|became|\w+ed)\b")
_NAMED = re.compile(r"\bSELF(?:\b|S(?= (?:own|first|early|later)))")
_OTHERS_DEED = re.compile(r"\b[A-Z][a-z]+ [A-Z][a-z]+ to [a-z]")
_SELF = re.compile(r"\bSELF\b")
_PRONOUNS = (
    re.compile(r"\b(?:(?P<SELF>he)|(?P<SELFS>his)|(?P<SELFOBJ>him))\b", re.IGNORECASE),
    re.compile(
        r"\b(?:(?P<SELF>she)"
        r"|(?P<SELFOBJ>her(?=[,.;:]| (?:in|at|on|as|by|to|and|was|is|has|stands)\b))|(?P<SELFS>her))\b",
        re.IGNORECASE,
    ),
)
_LONGEST_SENTENCE = 1200
_A_SUBJECTS_LENGTH = 40


@dataclass(frozen=True)
class Sentence:
    text: str
    marked: str
    """Without asides and quotations, and with the person's mentions as SELF, SELFS and SELFOBJ."""
    opening: bool

    def says_of_person(self, phrase: str) -> bool:
        """Whether the phrase ("was imprisoned") really happened, with the person as its subject."""
        match = search(phrase, self.marked)
        if not match:
            return False
        before = self.marked[: match.start()]
        if search(_language()["unreal"], _without_months(before)) or search(_language()["story"], before):
            return False
        if self.opening:
            return not search("{kin}", before) and _ends_at_verb(re.sub(r"^.*\bwho ", "", before), opening=True)
        subjects = list(_SELF.finditer(before))
        if not subjects:
            return False
        last = subjects[-1]
        return _starts_clause(before[: last.start()]) and _ends_at_verb(before[last.end() :], opening=False)

    def mentions(self, phrase: str) -> bool:
        """Whether a phrase that itself refers to the person ("statue of SELF") is stated as a fact."""
        return bool(search(phrase, self.marked)) and not search(_language()["unreal"], _without_months(self.marked))


@lru_cache(maxsize=16)
def sentences_of(text: str, name: str) -> tuple[Sentence, ...]:
    pronoun = max(_PRONOUNS, key=lambda pronoun: _use_of(pronoun, text))
    parts = [part for part in re.findall(r"\w[\w'’-]*", bare_title(name)) if len(part) > 1]
    found: list[Sentence] = []
    in_focus, namesake_in_focus = True, False
    for plain in _split(text):
        bare = _ASIDE.sub("", _QUOTATION.sub('""', plain)).replace("’", "'")
        # Just after "her father, Tom Quill, …", a bare "Quill" may be either of them.
        marked = _mark_names(bare, parts, not_alone=parts[-1] if namesake_in_focus else None)
        other = _first_other(marked, parts) if found else None
        named = match.start() if (match := _NAMED.search(marked)) else -1
        # A pronoun means the person only while nobody else has come up since they were last named.
        start = 0 if in_focus else named if named >= 0 else len(marked)
        end = len(marked) if other is None else max(start, other)
        stretch = pronoun.sub(lambda match: match.lastgroup or "", marked[start:end])
        found.append(Sentence(plain, marked[:start] + stretch + marked[end:], opening=not found))
        in_focus = other is None and (in_focus or named >= 0)
        namesake_in_focus = len(parts) > 1 and named < 0 and _is_about_a_namesake(marked, parts[-1])
    return tuple(found)


@cache
def _language() -> dict[str, Any]:
    language: dict[str, Any] = data_file("verifier.cards", "language")["sentences"]
    return language


def _use_of(pronoun: re.Pattern[str], text: str) -> tuple[int, int]:
    """The person's own pronoun is the commonest, and of equals the first."""
    starts = [match.start() for match in pronoun.finditer(text)]
    return len(starts), -min(starts, default=0)


def _split(text: str) -> Iterator[str]:
    pending = ""
    for piece in _BOUNDARY.split(text):
        pending = f"{pending} {piece.strip()}".strip()
        last = pending.rpartition(" ")[2].lstrip("(")
        is_initial = re.fullmatch(r"(?:[A-Z]\.)+", last)
        if pending and not is_initial and last[:-1] not in _language()["abbreviations"]:
            if len(pending) <= _LONGEST_SENTENCE:
                yield pending
            pending = ""
    if pending:
        yield pending[:_LONGEST_SENTENCE]


def _mark_names(sentence: str, parts: list[str], not_alone: str | None) -> str:
    """Mark runs of the person's names, but not a relative's "Hermann Einstein" or an "Einstein Tower"."""
    if not any(part in sentence for part in parts):
        return sentence
    part = "|".join(map(re.escape, parts))

    def mark(match: re.Match[str]) -> str:
        before = sentence[: match.start()].split()
        while before and before[-1] in words().particles:
            before.pop()  # "Johann van Beethoven" is another man.
        word = before[-1] if before and _ENDS_IN_A_WORD.search(before[-1]) else ""
        is_title = word.lower().rstrip(".") in words().titles
        is_relative = search(_language()["relative"], " ".join(before[-3:])) or match[0] == not_alone
        after_other_name = word[:1].isupper() and not is_title and not search(_language()["openers"], word)
        inside_other_name = not match[1] and re.match(r" [A-Z]", sentence[match.end() :])
        only_middle_names = set(match[0].removesuffix(match[1] or "").split()) <= set(parts[1:-1])
        if only_middle_names or after_other_name or inside_other_name or is_relative:
            return match[0]
        return "SELFS" if match[1] else "SELF"

    return re.sub(rf"\b(?=[A-ZÀ-Þ])(?:{part})(?: (?:[A-Z]\. )?(?:{part}))*\b('s?(?!\w))?", mark, sentence)


def _is_about_a_namesake(marked: str, surname: str) -> bool:
    kin = search("{kin}", marked[:_A_SUBJECTS_LENGTH])
    return kin is not None and surname in marked[kin.end() : kin.end() + _A_SUBJECTS_LENGTH]


def _first_other(marked: str, parts: list[str]) -> int | None:
    """Where somebody else first comes up: as a relative, as a subject, or with the person's surname."""
    namesake = re.search(rf"(?<=[a-z.] ){re.escape(parts[-1])}\b(?! [A-Z][a-z])", marked) if parts else None
    places = [match.start() for match in (search("{kin}", marked), _OTHERS_DEED.search(marked), namesake) if match]
    for match in _NAMED_SUBJECT.finditer(marked):
        if "SELF" not in match[1] and not search(f"He|She|They|His|Her|{_language()['openers']}", match[1]):
            places.append(match.start(1))
    return min(places, default=None)


def _starts_clause(before: str) -> bool:
    last = before.rstrip()
    return not last or last[-1] in ",;:" or bool(search(f"(?:{_language()['clause_start']})$", last))


def _ends_at_verb(gap: str, *, opening: bool) -> bool:
    """Whether the words between the subject and the phrase leave the subject in charge of it."""
    gap = re.sub(r"^, [^,]{1,80},(?= )", "", gap).strip()
    if search(r"^{soon}(?:(?:had|has) {soon})?$", f"{gap} ".lstrip()) or not gap:
        return True
    joined = re.search(r"\b(?:and|but)(?: (?:\w+ly|also|then|later|soon))*$", gap)
    return bool(joined) and (opening or not (search(_language()["other_subject"], gap) or ";" in gap))


def _without_months(text: str) -> str:
    return re.sub(r"\bMay\b", "", text)
