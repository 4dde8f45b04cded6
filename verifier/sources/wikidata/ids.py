"""The Wikidata ids that our data names beside the cards, and comparing ids with their labels."""

from collections.abc import Iterator, Mapping

from verifier.knowledge import properties
from verifier.knowledge.countries import atlas
from verifier.knowledge.trades import trades
from verifier.sources.wikidata.api import Items
from verifier.sources.wikidata.entities import IN_ENGLISH
from verifier.sources.wikidata.person_classes import person_classes
from verifier.text import fold


def our_ids() -> dict[str, str]:
    """Each with the English label that it should have."""
    ids = properties.labels() | trades().items | person_classes().real | person_classes().fictional
    ids |= {item: label for items in person_classes().genders.values() for item, label in items.items()}
    ids |= {country.item: country.names[0] for country in atlas().countries.values() if country.item}
    return ids | {state.item: name for name, state in atlas().former.items() if state.item}


def doubtful_ids(items: Items, expected: Mapping[str, str]) -> Iterator[str]:
    """A sentence for each id that Wikidata lacks, has merged or calls otherwise."""
    entities = items.labels(expected)
    for asked, label in expected.items():
        entity = entities.get(asked)
        aliases = [term.value for code in IN_ENGLISH for term in entity.aliases.get(code, ())] if entity else []
        if entity is None or not entity.label:
            yield f"{asked} ({label}) is missing or has no English label."
        elif entity.id != asked:
            yield f"{asked} ({label}) was merged into {entity.id}."
        elif fold(label) not in map(fold, (entity.label, *aliases)):
            yield f"{asked} should be “{label}”, but is labelled “{entity.label}”."
