"""Trying each source as a look-up would, and comparing ids with their labels."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from verifier.errors import SourceUnavailableError
from verifier.sources.details import Wanted
from verifier.sources.gate import Gate
from verifier.sources.queries import build_query
from verifier.sources.rows import Answer
from verifier.sources.upstream import Upstream
from verifier.text import fold

# Any person, trade and town would do: only the form of the replies is checked.
_NAME, _PERSON, _TRADE, _TOWN = "Albert Einstein", "Q937", "Q169470", "Q64"


def try_sources(upstream: Upstream) -> Iterator[tuple[Gate, SourceUnavailableError | None]]:
    """One request to each service, with what went wrong."""
    query = build_query(Wanted({_TRADE, _TOWN}, {_TRADE}, {_TOWN}), [_PERSON], upstream.plan.branches)

    def ask(gate: Gate) -> Answer:
        return Answer(upstream.query_service.select_at(gate, query))

    probes: list[Callable[[], object]] = [
        partial(upstream.wikipedia.search, _NAME),
        partial(upstream.wikidata.labels, [_PERSON]),
        *(partial(ask, gate) for gate in upstream.query_service.gates),
    ]
    for gate, probe in zip(upstream.gates, probes, strict=True):
        try:
            probe()
        except SourceUnavailableError as error:
            yield gate, error
        else:
            yield gate, None


def doubtful_ids(upstream: Upstream, expected: Mapping[str, str]) -> Iterator[str]:
    """A sentence for each id that Wikidata lacks, has merged or labels otherwise."""
    entities = upstream.wikidata.labels(expected)
    for asked, label in expected.items():
        entity = entities.get(asked)
        if entity is None or not entity.label:
            yield f"{asked} ({label}) is missing or has no English label."
        elif entity.id != asked:
            yield f"{asked} ({label}) was merged into {entity.id}."
        elif fold(entity.label) != fold(label):
            yield f"{asked} should be “{label}”, but is labelled “{entity.label}”."
