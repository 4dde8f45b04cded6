"""Names from a table with a header: which of its columns name the person."""

from collections.abc import Iterator, Sequence
from functools import cache

from verifier.knowledge.files import data_file
from verifier.packs.person_refs import PersonRef, has_letter, link_in, ref_in
from verifier.user_files import Tell
from verifier.user_files.headings import Headings
from verifier.user_files.tables import Table


@cache
def headings() -> Headings:
    return Headings(data_file("verifier.packs", "headings"))


def worth_as_a_header(cells: Sequence[str]) -> int:
    """A title may read like a header, so the widest wins."""
    filled = [cell for cell in cells if cell]
    roles = headings().places(filled).keys() - {"total"}
    # "Ann Lee,family" is a person and a remark.
    is_sure = roles - {"given", "family"} or len(roles) > 1 or (roles and headings().role(filled[0]) in roles)
    return len(filled) if is_sure else 0


def refs_in_table(table: Table, tell: Tell) -> Iterator[PersonRef]:
    places = headings().places(table.header.cells)
    references, ways = places.get("reference", []), _ways_to_a_name({role: found[0] for role, found in places.items()})
    used = {place for way in ways for place in way}
    for row in table.rows(lenient=True):
        cells = (*row.cells, *[""] * len(table.header.cells))
        if headings().role(next(filter(None, cells))) == "total":
            continue
        for place in references:
            if ref := link_in(cells[place], row.number):
                used.add(place)
                break
        else:
            # Under "link" or "id" alone, a row without one may still hold a name.
            ways_here = ways or [[place] for place in (*references, *range(len(cells)))]
            way = next((way for way in ways_here if any(has_letter(cells[place]) for place in way)), [])
            used.update(way)
            ref = ref_in(" ".join(_without_repeats([cells[place] for place in way if cells[place]])), row.number)
        if ref:
            yield ref
    for remark in table.passed_over(used):
        tell(remark)


def _ways_to_a_name(place: dict[str, int]) -> list[list[int]]:
    """Columns whose cells make up a name. The first way that a row has filled is taken."""
    given, family = place.get("given", place.get("name")), place.get("family", place.get("name"))
    parts = [part for part in dict.fromkeys([given, place.get("patronymic"), family]) if part is not None]
    whole = [[place[role]] for role in ("full", "name") if role in place and place[role] not in parts]
    ways = [parts, *whole] if len(parts) > 1 else [*whole, parts]
    return [way for way in ways if way] or [[place[role]] for role in ("title",) if role in place]


def _without_repeats(parts: list[str]) -> list[str]:
    """A full name beside its own surname. "Иван" beside "Иванов" is no repeat."""
    return [part for part in parts if not any(part != other and f" {part} " in f" {other} " for other in parts)]
