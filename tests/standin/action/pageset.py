"""The pages that a query is about: titles normalised, redirects followed, the missing ones marked."""

import re
from collections.abc import Iterator

from ..reply import Json
from ..text import normal_title
from .params import Params
from .wiki import Row, Wiki

_ILLEGAL = re.compile(r"[<>\[\]{}|\x00-\x1f\x7f]|%[0-9A-Fa-f]{2}")
_NAMESPACES = {"Talk": 1, "User": 2, "Wikipedia": 4, "File": 6, "Template": 10, "Help": 12, "Category": 14}


class PageSet:
    def __init__(self, wiki: Wiki, params: Params) -> None:
        self._wiki, self._params = wiki, params
        self._follow = params.flag("redirects")
        self._found: dict[int, tuple[Row, Json]] = {}
        self._absent: list[Json] = []
        self._steps: dict[str, list[Json]] = {"normalized": [], "redirects": []}

    def __iter__(self) -> Iterator[tuple[Row, Json]]:
        """Each existing page with its entry in the reply, by page id: never in the order asked for."""
        return (self._found[pageid] for pageid in sorted(self._found))

    def add_title(self, given: str) -> None:
        title = normal_title(given)
        if reason := _invalid(title):
            self._absent.append({"title": given, "invalidreason": reason, "invalid": self._params.true})
            return
        if title != given:
            self._step("normalized", {**self._params.flags(fromencoded=False), "from": given, "to": title})
        self._add_by_title(title)

    def add_pageid(self, pageid: int) -> None:
        if page := self._wiki.page("pageid", pageid):
            self.add(page)
        else:
            self._absent.append({"pageid": pageid, "missing": self._params.true})

    def add(self, page: Row, extra: Json | None = None) -> None:
        if page["target"] and self._follow:
            fragment = {"tofragment": page["fragment"]} if page["fragment"] else {}
            if self._step("redirects", {"from": page["title"], "to": page["target"], **fragment}):
                self._add_by_title(page["target"])
        else:
            entry = {"pageid": page["pageid"], "ns": 0, "title": page["title"], **(extra or {})}
            self._found.setdefault(page["pageid"], (page, entry))

    def result(self) -> Json:
        result: Json = {name: steps for name, steps in self._steps.items() if steps}
        entries = [*self._absent, *(entry for _, entry in self)]
        keyed = {str(entry.get("pageid", -place)): entry for place, entry in enumerate(entries, 1)}
        if entries and self._params.flag("indexpageids"):
            result["pageids"] = list(keyed)
        if entries:
            result["pages"] = entries if self._params.modern else keyed
        return result

    def _add_by_title(self, title: str) -> None:
        if page := self._wiki.page("title", title):
            self.add(page)
            return
        namespace = _NAMESPACES.get(title.partition(":")[0], 0) if ":" in title else 0
        entry = {"ns": namespace, "title": title, "missing": self._params.true}
        if entry not in self._absent:
            self._absent.append(entry)

    def _step(self, kind: str, step: Json) -> bool:
        new = step not in self._steps[kind]
        if new:
            self._steps[kind].append(step)
        return new


def _invalid(title: str) -> str | None:
    if not title:
        return "The requested page title is empty or contains only the name of a namespace."
    if illegal := _ILLEGAL.search(title):
        return f'The requested page title contains invalid characters: "{illegal[0]}".'
    if len(title.encode()) > 255:
        return "The requested page title is too long. It must be no longer than 255 bytes in UTF-8 encoding."
    return None
