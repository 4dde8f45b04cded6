"""`celebrity-referee pack build`: fetching people into a pack of one's own."""

import heapq
import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import click

from api.commands import options
from api.settings import BUDGET_WITH_CONTACT, Settings, load_settings
from api.terminal import printable, tell
from api.wiring import catalog_in_use, client_of, open_people, open_sources, packs_in_use
from cache.builds import Build, open_build
from cache.pack_output import check_output, free_name, own_name
from cache.packs import Pack, built_in_pack, install_profiles, write_pack
from cache.preferences import remember_contact
from verifier.errors import InvalidInputError, SourceUnavailableError
from verifier.lookup.pipeline import Pipeline
from verifier.lookup.store import LookupStore
from verifier.packs.build import REQUESTS_PER_PERSON, PackBuild
from verifier.packs.names_file import read_names
from verifier.packs.person_refs import PersonRef
from verifier.packs.progress import Progress
from verifier.packs.report import report
from verifier.packs.retrying import GaveUpError, RetryingSender
from verifier.people import Profile
from verifier.sources.timings import Timings
from verifier.text import checked_text, fold, tidy
from verifier.user_files.decoding import words_in

CREDITS = (
    "Wikidata (https://www.wikidata.org), CC0 1.0",
    "Wikipedia's authors (https://en.wikipedia.org), CC BY-SA 4.0; each record links to its article",
)
INTERRUPTED = 130
_GO_ON = "What was fetched is kept: run the same command to go on."
_QUEUE = 65
"""Seconds that a request may wait unannounced: enough for the budget's minute to pass."""
_FASTEST_PACE = 60
"""Requests a minute, as each waits for the one before."""


@click.command()
@click.option("--top", type=click.IntRange(min=1), metavar="N", help="The N best-known people of the built-in pack.")
@click.option("--names", type=click.Path(path_type=Path), metavar="FILE", help="People, as text, CSV or .xlsx.")
@options.encoding
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), help="Write the pack here, not installed.")
@click.option("--name", help="The pack's name. It takes the place of an installed pack of that name.")
@options.contact
@options.data_dir
def build(
    top: int | None,
    names: Path | None,
    encoding: str | None,
    out: Path | None,
    name: str | None,
    contact: str | None,
    data_dir: Path | None,
) -> None:
    """Fetch people from Wikidata and Wikipedia into a pack. After an interruption, the same command goes on."""
    if (top is None) == (names is None):
        raise click.UsageError("Give either --top N or --names FILE.")
    settings = load_settings(data_dir=data_dir, contact=contact, starter_pack=True if top else None)
    name = None if name is None else checked_text(name, "The pack's name")
    if out:
        check_output(out)
    refs = read_names(names, encoding, tell, _words_of_names) if names else _most_famous(top or 0)
    if settings.offline:
        raise InvalidInputError("Building a pack needs the network, but REFEREE_OFFLINE is set.")
    if contact and settings.contact:
        remember_contact(settings.data_dir, settings.contact)
    with _open_build(settings, str(names.resolve()) if names else "top") as (building, progress):
        _fetch(building, refs, settings)
        remarks = report(building, refs)
        for line in remarks:
            click.echo(printable(line))
        profiles = partial(building.profiles, refs)  # Read anew for each pass, and never held in memory.
        if not any(profiles()):
            progress.finish(may_be_mended=False)
            raise InvalidInputError("Nobody was found, so no pack was written.")
        stem = _stem(names) if names else f"top-{len(refs)}"
        pack = _save(profiles, name, stem, out, settings)
        progress.finish(may_be_mended=bool(names and remarks))
    ending = f"Wrote {pack} to {out}." if out else f"Installed {pack}. The referee uses it from its next start."
    click.echo(printable(ending))


@cache
def _words_of_names() -> frozenset[str]:
    pack = built_in_pack()
    famous = (word for profile in pack.profiles() for word in words_in(profile.person.name))
    return frozenset((*famous, *(pack.long_tail.words("[a-z]+") if pack.long_tail else ())))


def _most_famous(count: int) -> list[PersonRef]:
    ranks = ((profile.fame, profile.views, profile.person.id) for profile in built_in_pack().profiles())
    return [PersonRef("known", person_id) for _, _, person_id in heapq.nlargest(count, ranks)]


@contextmanager
def _open_build(settings: Settings, subject: str) -> Iterator[tuple[PackBuild, Build]]:
    plan = catalog_in_use(settings).plan
    timings = replace(click.get_current_context().ensure_object(Timings), queue=_QUEUE)
    with (
        open_build(settings.data_dir, f"{subject} {settings.starter_pack}") as folder,
        open_people(settings, packs_in_use(settings), plan, timings) as people,
        open_sources(settings, client_of(settings, timings), people.store, plan) as sources,
    ):
        progress = Progress(LookupStore(folder.store, timings), people.index, plan)
        pipeline = Pipeline(sources, RetryingSender(tell, timings), progress, people.index, timings.clock)
        try:
            yield PackBuild(pipeline, progress), folder
        except GaveUpError as error:
            advice = "Check the network; `celebrity-referee doctor --live` tries each source."
            raise SourceUnavailableError(f"{error}\n{advice}\nNo pack was written. {_GO_ON}") from error
        except KeyboardInterrupt:
            tell(f"Stopped. {_GO_ON}")
            raise click.exceptions.Exit(INTERRUPTED) from None


def _fetch(building: PackBuild, refs: Sequence[PersonRef], settings: Settings) -> None:
    left = building.left(refs)
    if done := len(refs) - len(left):
        tell(f"{done:,} of {len(refs):,} are there from an earlier run.")
    if not left:
        return
    requests = math.ceil(len(left) * REQUESTS_PER_PERSON) + 2
    tell(f"Fetching {len(left):,} takes {_duration(requests, settings.budget)}: about {requests:,} requests, at most "
         f"{settings.budget:,} a minute. Ctrl+C stops it, and the same command goes on.")  # fmt: skip
    if not settings.is_identified and settings.budget < BUDGET_WITH_CONTACT:
        tell(f"With --contact you@example.org, Wikimedia allows {BUDGET_WITH_CONTACT} a minute, and it takes "
             f"{_duration(requests, BUDGET_WITH_CONTACT)}.")  # fmt: skip
    building.run(left, lambda count: tell(f"{done + count:,} of {len(refs):,} done"))


def _duration(requests: int, per_minute: int) -> str:
    minutes = round(requests / min(per_minute, _FASTEST_PACE))
    if minutes < 2:
        return "about a minute" if minutes else "under a minute"
    return f"about {minutes} minutes" if minutes < 120 else f"about {round(minutes / 60)} hours"


def _stem(names: Path) -> str:
    stem = tidy(names.stem.encode(errors="replace").decode()[:30])
    return stem if fold(stem) else "names"


def _save(
    profiles: Callable[[], Iterator[Profile]], name: str | None, stem: str, out: Path | None, settings: Settings
) -> Pack:
    has_built_in_names = any(not record.coverage for profile in profiles() for record in profile.records)
    credits, folder = (*CREDITS, *(built_in_pack().credits if has_built_in_names else ())), settings.data_dir
    if out:
        return write_pack(out, name or own_name(stem, profiles()), profiles(), credits)
    return install_profiles(name or free_name(stem, profiles(), folder), profiles(), credits, folder)
