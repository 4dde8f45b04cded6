"""Reading `locale/LANGUAGE/NAME.po`. A catalog is read when it is first needed, so no table pays for another's."""

import gettext
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from babel.messages.pofile import read_po

ENGLISH = "en"
FOLDER = Path(__file__).parent / "locale"


@dataclass(frozen=True)
class Catalog:
    forms: dict[tuple[str, str | None], tuple[str, ...]]
    """By msgid and context, the text in each plural form."""
    plural: Callable[[int], int]

    def text(self, key: str, gender: str | None = None, count: int = 1) -> str | None:
        forms = self.forms.get((key, gender)) or self.forms.get((key, None))
        if forms is None:
            return None
        return forms[self.plural(count)] if len(forms) > 1 else forms[0]


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(folder.name for folder in FOLDER.iterdir() if folder.is_dir()))


def spoken(language: str | None) -> str:
    """The language that answers a wish such as "ru-RU": English, if we lack it."""
    code = (language or "").strip().lower().replace("_", "-").partition("-")[0]
    return code if code in languages() else ENGLISH


@cache
def catalog(language: str, name: str) -> Catalog:
    path = FOLDER / language / f"{name}.po"
    if not path.is_file():
        return Catalog({}, int)
    with path.open("rb") as file:
        read = read_po(file, locale=language, abort_invalid=True)
    forms = {}
    for entry in read:
        key = entry.id if isinstance(entry.id, str) else entry.id[0]
        texts = (entry.string,) if isinstance(entry.string, str) else tuple(entry.string or ())
        if key and texts and all(texts):
            forms[key, entry.context] = texts
    return Catalog(forms, gettext.c2py(read.plural_expr))
