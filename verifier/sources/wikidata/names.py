"""An entity's names by kind: in English, and in each language that is written in the script of one of ours."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from verifier.language import ENGLISH
from verifier.people import bare_title
from verifier.people.record import NameKind
from verifier.sources.terms import written_in
from verifier.sources.wikidata.entities import IN_ENGLISH, Entity, other_languages
from verifier.text import fold, tidy

Names = dict[NameKind, tuple[str, ...]]

MOST_FOREIGN_NAMES = 150
NAME_TEXTS: dict[str, NameKind] = {"P1477": "birth", "P742": "pseudonym", "P1449": "nickname", "P1559": "alias"}

_NATIVE = "P1559"
_NOT_A_WIKIPEDIA = ("commonswiki", "specieswiki", "metawiki", "mediawikiwiki", "wikidatawiki", "sourceswiki")


def english_names(entity: Entity) -> Names:
    found: dict[NameKind, list[str]] = {"usual": [entity.label, bare_title(entity.title or "")]}
    for prop, kind in NAME_TEXTS.items():
        found[kind] = [text for _, text in _stated(entity, prop)]
    found["alias"] += [term.value for code in IN_ENGLISH for term in entity.aliases.get(code, ())]
    found["alias"] += [entity.labels["mul"].value] if "mul" in entity.labels else []
    english = {fold(name) for names in found.values() for name in names}
    foreign = {fold(name): name for language, name in _usual(entity) if not _is_kept(language, name)}
    found["foreign"] = [name for folded, name in foreign.items() if folded not in english][:MOST_FOREIGN_NAMES]
    found["alias"] = [name for name in found["alias"] if name not in found["usual"]]
    return _distinct(found)


def local_names(entity: Entity) -> dict[str, Names]:
    named: list[tuple[str, NameKind, str]] = [(language, "usual", name) for language, name in _usual(entity)]
    named += [(language, "alias", term.value) for language, terms in entity.aliases.items() for term in terms]
    for prop, kind in NAME_TEXTS.items():
        for stated, text in _stated(entity, prop):
            # A pseudonym has no language. It belongs to those that call the person so, or else to ours of its script.
            languages = [stated] if stated else [language for language, _, name in named if name == text]
            named += [(each, "full" if prop == _NATIVE else kind, text) for each in languages or [written_in(text)]]
    found: defaultdict[str, defaultdict[NameKind, list[str]]] = defaultdict(lambda: defaultdict(list))
    for language, kind, name in named:
        if _is_kept(language, name) and not (kind == "alias" and name in found[language]["usual"]):
            found[language][kind].append(name)
    return {language: _distinct(names) for language, names in found.items()}


def _distinct(names: Mapping[NameKind, Iterable[str]]) -> Names:
    tidied = {kind: tuple(dict.fromkeys(filter(None, map(tidy, some)))) for kind, some in names.items()}
    return {kind: some for kind, some in tidied.items() if some}


def _is_kept(language: str, name: str) -> bool:
    return language in other_languages() or (language not in (*IN_ENGLISH, "und") and written_in(name) != ENGLISH)


def _usual(entity: Entity) -> Iterator[tuple[str, str]]:
    """The labels, then the articles' titles, each with its language."""
    yield from ((language, _given_name_first(language, term.value)) for language, term in entity.labels.items())
    for site, link in entity.sitelinks.items():
        if site.endswith("wiki") and site not in _NOT_A_WIKIPEDIA:
            language = site.removesuffix("wiki").replace("_", "-")
            yield language, _given_name_first(language, bare_title(link.title))


def _given_name_first(language: str, name: str) -> str:
    """Russian files people as "Толстой, Лев Николаевич". In "Диана, принцесса Уэльская" the comma starts a title."""
    surname, _, given = name.partition(", ")
    is_turned = _is_kept(language, name) and given[:1].isupper() and "," not in given
    return f"{given} {surname}" if is_turned else name


def _stated(entity: Entity, prop: str) -> list[tuple[str, str]]:
    snaks = (claim.mainsnak for claim in entity.standing(prop))
    return [(snak.language.replace("und", ""), value.text) for snak in snaks if (value := snak.read()) and value.text]
