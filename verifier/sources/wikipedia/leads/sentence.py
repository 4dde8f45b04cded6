"""Taking an article's opening sentence apart."""

import re
from dataclasses import dataclass

from verifier.people import bare_title
from verifier.sources.wikipedia.leads.words import any_of, words
from verifier.text import fold, tidy

_LONGEST_OPENING = 1500
_VERB = re.compile(r"(?<!who)(?<!which)(?<!that)(?<!name) (was|is|were|are|(?:has )?served as|reigned as|ruled as) ")
_FULL_STOP = re.compile(r"(?:(?<=[a-z]{3})|(?<=[\d)\"])|(?<=[IVX]{2})|(?<=BC)|(?<=CE)|(?<=AD))\.(?=\s+[\"A-Z]|\[|$)")


@dataclass(frozen=True)
class Opening:
    subject: str = ""
    """The names before the verb, with a comma in place of each bracket."""
    brackets: tuple[str, ...] = ()
    """What stood in round brackets before the verb."""
    verb: str = ""
    predicate: str = ""


def read_opening(title: str, text: str) -> Opening:
    """Empty unless one of the first paragraphs starts with the person's name."""
    for paragraph in text[: 3 * _LONGEST_OPENING].strip().splitlines()[:3]:
        opening = _split(tidy(paragraph.replace("_", ""))[:_LONGEST_OPENING])
        if _is_about(title, opening):
            return opening
    return Opening()


def without_brackets(text: str) -> str:
    return " ".join(_lift_brackets(text)[0].replace("\0", " ").split()).replace(" ,", ",")


def first_sentence(text: str) -> str:
    return _FULL_STOP.split(text, maxsplit=1)[0].removesuffix(".")


def is_name(text: str) -> bool:
    parts = text.replace('"', "").split()
    capitalised = [any(char.isupper() for char in part) for part in parts]
    return (
        any(capitalised)
        and len(parts) <= 16
        and not re.search(r"[\d:/\[\]=]|'s\b", text)
        and all(capital or part in words("particles") for part, capital in zip(parts, capitalised, strict=True))
    )


def _split(paragraph: str) -> Opening:
    outside, brackets = _lift_brackets(paragraph)
    sentence = first_sentence(outside)
    verb = _VERB.search(sentence)
    if verb:
        subject, predicate = sentence[: verb.start()], without_brackets(sentence[verb.end() :])
    else:  # "X (1894-1971) led the Soviet Union" still gives names and dates.
        subject, predicate = sentence[: sentence.find("\0") + 1], ""
    # In "X, son of Pepin (714-768), was", the rest is about Pepin.
    subject = re.split(rf"{any_of(words('relations'))} (?:of|to) ", subject)[0]
    return Opening(
        subject=re.sub(r"\s*[,\0][\s,\0]*", ", ", subject).strip(", "),
        brackets=tuple(brackets[: subject.count("\0")]),
        verb=verb[1] if verb else "",
        predicate=predicate,
    )


def _lift_brackets(text: str) -> tuple[str, list[str]]:
    """The text with a NUL for each outermost round bracket, and what those held."""
    outside, brackets, depth = "", [], 0
    for char in text:
        if char == "(" and depth == 0:
            outside += "\0"
            brackets.append("")
        elif depth == 0:
            outside += char.replace(")", "")
        elif char != ")" or depth > 1:
            brackets[-1] += char
        depth = max(0, depth + (char == "(") - (char == ")"))
    return outside, brackets


def _is_about(title: str, opening: Opening) -> bool:
    first = re.split(r",| (?:or|also|better|commonly|known|born) ", opening.subject)[0]
    if not is_name(re.sub(r"\b\d+(?:st|nd|rd|th) |\[.*?\]", "", first)):
        return False
    # Stems, since a lead may spell the name in another way than the title.
    stems = {word[:4] for word in fold(bare_title(title)).split() if word not in words("particles")}
    return any(word[:4] in stems for word in fold(" ".join((opening.subject, *opening.brackets))).split())
