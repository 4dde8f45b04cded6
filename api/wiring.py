"""Joining the rooms: from settings to a working referee."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager

from api import terminal
from api.allocator import share_one_heap
from api.services import Services
from api.settings import Settings
from cache.budget import SharedBudget
from cache.files import private_folder
from cache.index import PeopleIndex
from cache.packs import Pack, built_in_pack, installed_packs
from cache.store import Store
from verifier.cards import Catalog, load_catalog
from verifier.language import ENGLISH, message, say
from verifier.lookup.background import Background
from verifier.lookup.finder import Finder
from verifier.lookup.known_people import KnownPeople
from verifier.lookup.store import LookupStore
from verifier.plan import Plan
from verifier.referee import Referee
from verifier.sources.gate import Client
from verifier.sources.source import Source
from verifier.sources.timings import Timings
from verifier.user_files import Tell


def packs_in_use(settings: Settings) -> list[Pack]:
    return [*([built_in_pack()] if settings.starter_pack else []), *installed_packs(settings.data_dir)]


def catalog_in_use(settings: Settings, tell: Tell = terminal.tell) -> Catalog:
    return load_catalog(settings.deck, settings.deck_encoding, tell)


def client_of(settings: Settings, timings: Timings) -> Client:
    return Client(SharedBudget(settings.data_dir, settings.budget, timings.clock), settings.contact, timings)


@contextmanager
def open_sources(settings: Settings, client: Client, store: LookupStore, plan: Plan) -> Iterator[list[Source]]:
    # Imported here, so that an offline start loads no HTTP client.
    from verifier.sources.wikidata.source import Wikidata
    from verifier.sources.wikipedia.source import Wikipedia

    sources: list[Source] = [
        Wikipedia(client, settings.wikipedia_api),
        Wikidata(client, settings.wikidata_api, settings.sparql_url, plan, store),
    ]
    with ExitStack() as stack:
        yield [stack.enter_context(closing(source)) for source in sources]


@contextmanager
def open_people(settings: Settings, packs: Sequence[Pack], plan: Plan, timings: Timings) -> Iterator[KnownPeople]:
    folder = private_folder(settings.data_dir)
    with closing(Store(folder / "cache")) as texts:
        store = LookupStore(texts, timings)
        with closing(PeopleIndex(folder / "index", packs, store.profiles)) as index:
            yield KnownPeople(index, store, plan, timings)


@contextmanager
def open_finder(settings: Settings, packs: Sequence[Pack], plan: Plan, timings: Timings) -> Iterator[Finder]:
    share_one_heap()
    with ExitStack() as stack:
        people, background = stack.enter_context(open_people(settings, packs, plan, timings)), None
        if not settings.offline:
            client = client_of(settings, timings)
            sources = stack.enter_context(open_sources(settings, client, people.store, plan))
            background = stack.enter_context(closing(Background(people, sources, client)))
        yield Finder(people, background, timings)


def warm_up(services: Services, language: str = ENGLISH) -> None:
    """Open the index now, or build it on a first run, so that the first answer waits for neither."""
    services.referee.check(say(message("request.any_name"), language), {"letter": "A"}, effort="local")


@contextmanager
def open_services(settings: Settings, timings: Timings | None = None) -> Iterator[Services]:
    """Everything is closed when the block ends."""
    catalog, packs = catalog_in_use(settings), packs_in_use(settings)
    with open_finder(settings, packs, catalog.plan, timings or Timings()) as finder:
        services = Services(settings, Referee(catalog, finder), finder, packs)
        try:
            yield services
        finally:
            services.close_games()
