"""Joining the rooms: from settings to a working referee."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from typing import TYPE_CHECKING

from api.allocator import share_one_heap
from api.services import LookupParts, Services
from api.settings import Settings
from cache.files import private_folder
from cache.index import PeopleIndex
from cache.packs import Pack, built_in_pack, installed_packs
from cache.store import Store
from verifier.cards import Catalog, load_catalog
from verifier.lookup import Library, Lookup, Shelf
from verifier.plan import Plan
from verifier.referee import Referee

if TYPE_CHECKING:
    from verifier.sources.upstream import Upstream


def packs_in_use(settings: Settings) -> list[Pack]:
    return [*([built_in_pack()] if settings.starter_pack else []), *installed_packs(settings.data_dir)]


def catalog_in_use(settings: Settings) -> Catalog:
    return load_catalog(settings.deck)


def open_upstream(settings: Settings, shelf: Shelf, plan: Plan, patience: float = 0) -> "Upstream":
    """`patience` is how many seconds a request may wait for the budget or a `Retry-After`."""
    # Imported here, so that an offline start loads no HTTP client.
    from cache.budget import SharedBudget
    from verifier.sources.upstream import Endpoints, Upstream

    endpoints = Endpoints(settings.sparql_url, settings.wikidata_api, settings.wikipedia_api, settings.contact)
    return Upstream(endpoints, SharedBudget(settings.data_dir, settings.budget), shelf, plan, patience)


@contextmanager
def open_lookup(settings: Settings, plan: Plan) -> Iterator[tuple[Lookup, LookupParts]]:
    folder, packs = private_folder(settings.data_dir), packs_in_use(settings)
    with ExitStack() as stack:
        store = stack.enter_context(closing(Store(folder / "cache")))
        shelf = Shelf(store)
        index = stack.enter_context(closing(PeopleIndex(folder / "index", packs, shelf.profiles)))
        library = Library(index, shelf, plan)
        upstream, online = None, None
        if not settings.offline:
            from verifier.lookup.online import Online

            share_one_heap()
            upstream = open_upstream(settings, shelf, plan)
            online = Online(library, upstream)
        yield stack.enter_context(closing(Lookup(library, online))), LookupParts(packs, library, upstream)


def warm_up(services: Services) -> None:
    """Open the index now, or build it on a first run, so that the first answer waits for neither."""
    services.referee.check("Ada Lovelace", {"letter": "A"}, effort="local")


@contextmanager
def open_services(settings: Settings) -> Iterator[Services]:
    """Everything is closed when the block ends."""
    catalog = catalog_in_use(settings)
    with open_lookup(settings, catalog.plan) as (lookup, parts):
        services = Services(settings, Referee(catalog, lookup), parts)
        try:
            yield services
        finally:
            services.close_games()
