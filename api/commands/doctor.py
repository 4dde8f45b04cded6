"""`doctor`: what is wrong with this installation, and what to do about it."""

import shutil
import tempfile
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

import click

from api.commands import options
from api.settings import Settings, load_settings
from api.terminal import printable
from api.wiring import catalog_in_use, client_of, open_people, open_sources, packs_in_use
from cache.files import private_folder
from cache.store import Store
from verifier.errors import RefereeError, SourceUnavailableError, StorageError
from verifier.lookup.store import LookupStore
from verifier.plan import Plan
from verifier.sources.gate import Gate, NotSentError, ThrottledError
from verifier.sources.source import Source
from verifier.sources.timings import Timings

LOW_SPACE = 200 * 2**20
PATIENT = Timings(queue=62)
"""Without a contact, the requests may not fit into what is left of this minute's budget."""

_COLOURS = {"ok": "green", "note": "yellow", "FAIL": "red"}
_SETTING_OF = {"Wikipedia": "REFEREE_WIKIPEDIA_API", "Wikidata": "REFEREE_WIKIDATA_API"}


class Line(NamedTuple):
    state: Literal["ok", "note", "FAIL"]
    text: str


@click.command()
@click.option("--live", is_flag=True, help="Also try each source, and compare our ids with Wikidata.")
@options.data_dir
@options.deck
@options.encoding
@click.pass_context
def doctor(context: click.Context, live: bool, data_dir: Path | None, deck: Path | None, encoding: str | None) -> None:
    """Check the installation, and say what to do about what is wrong. Exits 1 if something fails."""
    settings = load_settings(data_dir=data_dir, deck=deck, deck_encoding=encoding)
    checks: dict[str, Callable[[Settings], Iterator[Line]]] = {
        "Data folder": _data_folder,
        "Packs": _packs,
        "Cache": _cache,
        "Index": _index,
        "Games": _games,
        "Cards": _cards,
        "Contact": _contact,
        "Sources": partial(_sources, live=live),
    }
    failed = False
    for subject, check in checks.items():
        for line in _caught(check(settings)):
            failed |= line.state == "FAIL"
            mark = click.style(f"{line.state:4}", fg=_COLOURS[line.state], bold=True)
            click.echo(f"{mark}  {subject}: {printable(line.text)}")
    context.exit(int(failed))


def _caught(lines: Iterator[Line]) -> Iterator[Line]:
    try:
        yield from lines
    except RefereeError as error:
        yield Line("FAIL", str(error))


def _data_folder(settings: Settings) -> Iterator[Line]:
    folder = settings.data_dir
    advice = "Mend that, or choose another folder with --data-dir or REFEREE_DATA_DIR."
    try:
        with tempfile.TemporaryFile(dir=private_folder(folder), buffering=0) as file:
            file.write(b"test")
    except OSError as error:
        yield Line("FAIL", f"{folder} cannot be written: {error.strerror}. {advice}")
    except StorageError as error:
        yield Line("FAIL", f"{error} {advice}")
    else:
        free = shutil.disk_usage(folder).free
        is_low = free < LOW_SPACE
        yield Line("note" if is_low else "ok", f"{folder}, {free // 2**20:,} MB free.{' Free some space.' * is_low}")


def _packs(settings: Settings) -> Iterator[Line]:
    packs = packs_in_use(settings)
    for pack in packs:
        deque(pack.profiles(), maxlen=0)  # Damage shows only when all is read.
        yield Line("ok", f"{pack.name}, {pack.size:,} people.")
    if not packs:
        yield Line("note", "none, so only cached people are known offline. Unset REFEREE_STARTER_PACK, or install one.")


def _cache(settings: Settings) -> Iterator[Line]:
    with closing(Store(private_folder(settings.data_dir) / "cache")) as store:
        people = LookupStore(store, PATIENT).count()
        if store.trouble:
            raise StorageError(f"{store.folder} cannot be used ({store.trouble}). Check its space and permissions.")
        yield Line("ok", f"{people:,} {'person' if people == 1 else 'people'}.")


def _index(settings: Settings) -> Iterator[Line]:
    with open_people(settings, packs_in_use(settings), Plan(), PATIENT) as people:
        people.index.top(1)  # Builds it if it is missing or corrupt.
    yield Line("ok", "ready.")


def _games(settings: Settings) -> Iterator[Line]:
    # Imported here, so that other commands start without SQLAlchemy.
    from cache.games import Database

    with closing(Database(settings.data_dir, settings.database_url)) as database:
        database.open()
    yield Line("ok", f"kept in {'PostgreSQL' if settings.database_url else 'SQLite'}.")


def _cards(settings: Settings) -> Iterator[Line]:
    remarks: list[str] = []
    try:
        catalog = catalog_in_use(settings, remarks.append)
    finally:
        yield from (Line("note", remark) for remark in remarks)
    yield Line("ok", f"they load, and name {len(catalog.ids)} Wikidata ids.")


def _contact(settings: Settings) -> Iterator[Line]:
    if settings.contact_warning:
        yield Line("note", settings.contact_warning)
    elif settings.contact:
        yield Line("ok", f"{settings.contact}, with a budget of {settings.budget} requests a minute.")
    else:
        advice = "Set REFEREE_CONTACT to your e-mail address or URL, or give it once with `serve --contact`."
        yield Line("note", f"none, so Wikimedia allows only about two new names a minute. {advice}")


def _sources(settings: Settings, *, live: bool) -> Iterator[Line]:
    if settings.offline:
        yield Line("note", "not tried, since REFEREE_OFFLINE is set. Unset it to look people up.")
    elif live:
        yield from _live_sources(settings)
    else:
        yield Line("ok", "not tried. To try them, run `celebrity-referee doctor --live`.")


def _live_sources(settings: Settings) -> Iterator[Line]:
    from verifier.sources.wikidata.ids import doubtful_ids, our_ids
    from verifier.sources.wikidata.source import Wikidata

    catalog = catalog_in_use(settings)
    with (
        closing(Store(settings.data_dir / "cache")) as store,
        open_sources(settings, client_of(settings, PATIENT), LookupStore(store, PATIENT), catalog.plan) as sources,
    ):
        for source in sources:
            yield from _probed(source)
        wikidata = next(source for source in sources if isinstance(source, Wikidata))
        if wikidata.gates[0].last_seen.state != "ok":
            yield Line("note", "our ids were not compared, since Wikidata does not answer.")
            return
        expected = our_ids() | catalog.ids
        if not settings.is_identified:
            yield Line("note", f"comparing {len(expected)} ids can take a few minutes without a contact.")
        doubts = list(doubtful_ids(wikidata.items, expected))
    yield from (Line("note", doubt) for doubt in doubts)
    advice = " A wrong id makes its card miss people: look the others up on Wikidata, and mend or report them."
    summary = f"{len(expected) - len(doubts)} of {len(expected)} ids have the expected label."
    yield Line("note", summary + advice) if doubts else Line("ok", summary)


def _probed(source: Source) -> Iterator[Line]:
    errors: dict[Gate, SourceUnavailableError] = {}
    for gate in source.gates:
        try:
            source.probe(gate)
        except SourceUnavailableError as error:
            errors[gate] = error
    unserved = {gate for _, gates in source.parts.values() if errors.keys() >= set(gates) for gate in gates}
    for gate in source.gates:
        advice = f"Check the network, the contact and {_SETTING_OF.get(gate.name, 'REFEREE_SPARQL_URL')}."
        if isinstance(errors.get(gate), ThrottledError | NotSentError):
            advice = "Try again after that time. If it lasts, set a contact or lower REFEREE_UPSTREAM_PER_MINUTE."
        if gate in errors:
            yield Line("FAIL" if gate in unserved else "note", f"{gate.name} at {gate.url}: {errors[gate]} {advice}")
        else:
            yield Line("ok", f"{gate.name} answers at {gate.url}.")
