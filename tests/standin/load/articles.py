"""Splits an article's plain text into sections."""

import re

Section = tuple[int, str, str]  # level, heading, text; the lead has level 0
_MARKED = re.compile(r"(={2,6}) *([^=]+?) *\1")


def sections(text: str) -> list[Section]:
    """Headings are `== marked ==`. A text whose first heading is a bare line may have more of those."""
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    found: list[tuple[int, str, list[str]]] = [(0, "", [])]
    bare_headings = True
    for place, line in enumerate(lines):
        in_lead = len(found) == 1
        if marked := _MARKED.fullmatch(line):
            bare_headings = bare_headings and not in_lead
            found.append((len(marked[1]), marked[2], []))
        elif bare_headings and place and _is_bare_heading(lines, place, in_lead):
            found.append((2, line, []))
        else:
            found[-1][2].append(line)
    return [(level, heading, "\n".join(body)) for level, heading, body in found]


def _is_bare_heading(lines: list[str], place: int, in_lead: bool) -> bool:
    line, before = lines[place], lines[place - 1]
    if len(line) > 70 or not (line[-1].isalnum() or line[-1] == ")") or before.endswith(":"):
        return False
    return (in_lead and len(before) > 70) or any(len(after) > 120 for after in lines[place + 1 : place + 3])
