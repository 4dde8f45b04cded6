"""`check`: judge one name in the terminal."""

import json
from collections.abc import Iterator
from pathlib import Path

import click

from api import logs
from api.commands import options
from api.settings import load_settings
from api.terminal import printable
from api.wiring import open_services
from verifier.people import Person
from verifier.verdicts import Check, Deck, Verdict

EXIT_CODES: dict[Verdict, int] = {"yes": 0, "no": 1, "unsure": 3}
_COLOURS: dict[Verdict, str] = {"yes": "green", "no": "red", "unsure": "yellow"}


@click.command()
@click.argument("name", nargs=-1)
@click.option("--activity", metavar="CARD", help="The activity card, by id or text.")
@click.option("--fact", metavar="CARD", help="The fact card.")
@click.option("--letter", metavar="L", help="The letter card.")
@click.option("--country", metavar="CARD", help="The country card.")
@click.option("--person", metavar="ID", help="A person's id from an earlier reply, in place of NAME.")
@click.option("--fictional", is_flag=True, help="Admit fictional characters.")
@click.option("--json", "as_json", is_flag=True, help="Print the reply of /check.")
@options.offline
@options.data_dir
@options.deck
@options.encoding
@click.pass_context
def check(
    context: click.Context,
    name: tuple[str, ...],
    activity: str | None,
    fact: str | None,
    letter: str | None,
    country: str | None,
    person: str | None,
    fictional: bool,
    as_json: bool,
    offline: bool | None,
    data_dir: Path | None,
    deck: Path | None,
    encoding: str | None,
) -> None:
    """Check NAME against one to four cards.

    Exits 0 for yes, 1 for no, 2 for a wrong call, 3 for unsure and 4 when the data folder cannot be used.
    """
    given: dict[Deck, str | None] = {"activity": activity, "fact": fact, "letter": letter, "country": country}
    cards = {kind: text for kind, text in given.items() if text is not None}
    if not name and person is None:
        raise click.UsageError("Give a name.")
    if not cards:
        raise click.UsageError("Give at least one card: --activity, --fact, --letter or --country.")
    settings = load_settings(offline=offline, data_dir=data_dir, deck=deck, deck_encoding=encoding)
    logs.start(settings.log_level)
    with open_services(settings) as services:
        result = services.referee.check(" ".join(name), cards, person=person, fictional=fictional)
    click.echo(json.dumps(result.model_dump(mode="json"), indent=2) if as_json else "\n".join(_lines(result)))
    context.exit(EXIT_CODES[result.verdict])


def _lines(result: Check) -> Iterator[str]:
    yield f"{_mark(result.verdict, result.provisional)} {printable(result.message)}"
    if result.person:
        yield printable(_introduced(result.person))
    for candidate in result.candidates:
        yield printable(f"  {_introduced(candidate)}  [--person {candidate.id}]")
    for deck, card in result.cards.items():
        yield ""
        yield f"{_mark(card.verdict, card.provisional)} {deck}: {printable(card.text)}{' (custom)' * card.custom}"
        yield f"    {printable(card.why)}"
        for proof in card.evidence:
            yield printable(f"    - {proof.text} ({proof.source}, {proof.as_of}) {proof.url or ''}").rstrip()


def _mark(verdict: Verdict, provisional: bool) -> str:
    return click.style(verdict.upper() + " (provisional)" * provisional, fg=_COLOURS[verdict], bold=True)


def _introduced(person: Person) -> str:
    born, died = (
        None if year is None else f"{-year} BCE" if year < 0 else str(year) for year in (person.born, person.died)
    )
    years = f"{born or '?'}-{died}" if died else f"born {born}" if born else ""
    if born and born in person.description:
        years = ""
    return ", ".join(filter(None, (person.name, person.description, years)))
