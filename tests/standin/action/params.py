"""Reads parameters by MediaWiki's rules, and collects its warnings."""

import re
import unicodedata
from collections.abc import Collection

from ..reply import Json

MAX_VALUES = 50


class ApiError(Exception):
    """An error that goes out inside a 200."""

    def __init__(self, code: str, info: str, **details: object) -> None:
        super().__init__(info)
        self.code, self.info, self.details = code, info, details


def unsupported(what: str) -> ApiError:
    """For what the real API offers and the stand-in does not, so that no test passes on silence."""
    return ApiError("standin-unsupported", f"The stand-in does not implement {what}.")


class Params:
    def __init__(self, given: dict[str, str]) -> None:
        self.given = given
        self.warnings: dict[str, list[str]] = {}
        self.modern = given.get("formatversion") in ("2", "latest")
        self._read: set[str] = set()

    @property
    def true(self) -> bool | str:
        """How this format version writes a flag that is set."""
        return True if self.modern else ""

    def flags(self, **flags: bool) -> Json:
        """Version 1 leaves out the flags that are not set."""
        return flags if self.modern else {name: "" for name, value in flags.items() if value}

    def warn(self, module: str, text: str) -> None:
        self.warnings.setdefault(module, []).append(text)

    def accept(self, *names: str) -> None:
        """Take parameters as known, although they change nothing here."""
        self._read.update(names)

    def warn_of_unread(self) -> None:
        if unread := [name for name in self.given if name not in self._read]:
            self.warn("main", f"Unrecognized parameter{'s' * (len(unread) > 1)}: {', '.join(unread)}.")

    def text(self, name: str, default: str = "") -> str:
        self._read.add(name)
        return unicodedata.normalize("NFC", self.given.get(name, default))

    def required(self, name: str) -> str:
        if not (value := self.text(name)):
            raise ApiError("missingparam", f'The "{name}" parameter must be set.')
        return value

    def flag(self, name: str) -> bool:
        """True whenever it is present, even as `0` or `false`."""
        self._read.add(name)
        return name in self.given

    def choice(self, name: str, allowed: Collection[str], default: str = "") -> str:
        value = self.text(name, default)
        if name in self.given and value not in allowed:
            raise ApiError("badvalue", f'Unrecognized value for parameter "{name}": {value}.')
        return value

    def values(self, name: str, default: str = "") -> list[str]:
        text = self.text(name, default)
        values = text[1:].split("\x1f") if text.startswith("\x1f") else text.split("|") if text else []
        if len(values) > MAX_VALUES:
            info = f'Too many values supplied for parameter "{name}". The limit is {MAX_VALUES}.'
            raise ApiError("toomanyvalues", info, parameter=name, limit=MAX_VALUES, lowlimit=MAX_VALUES, highlimit=500)
        return list(dict.fromkeys(values))

    def choices(self, module: str, name: str, allowed: Collection[str], default: str = "") -> list[str]:
        """In a list, an unknown value is only a warning."""
        values = self.values(name, default)
        if unknown := [value for value in values if value not in allowed]:
            self.warn(module, f'Unrecognized value for parameter "{name}": {", ".join(unknown)}')
        return [value for value in values if value in allowed]

    def integer(self, name: str, default: int = 0) -> int:
        return parse_integer(name, self.text(name, str(default)))

    def limit(self, module: str, name: str, default: int, most: int, least: int = 1) -> int:
        """A value out of range is brought into it, with a warning."""
        value = most if self.text(name) == "max" else self.integer(name, default)
        if name in self.given and not least <= value <= most:
            self.warn(module, f'The value "{value}" for parameter "{name}" must be between {least} and {most}.')
            return max(least, min(value, most))
        return value


def parse_integer(name: str, text: str) -> int:
    if not re.fullmatch(r"[+-]?[0-9]{1,18}", text):
        raise ApiError("badinteger", f'Invalid value "{text}" for integer parameter "{name}".')
    return int(text)


def bad_continue() -> ApiError:
    info = "Invalid continue param. You should pass the original value returned by the previous query."
    return ApiError("badcontinue", info)
