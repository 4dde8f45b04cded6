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
from verifier.language import ENGLISH, Wording, message, say, spoken
from verifier.people import Person
from verifier.verdicts import CardVerdict, Check, Deck, Verdict

EXIT_CODES: dict[Verdict, int] = {"yes": 0, "no": 1, "unsure": 3}
_COLOURS: dict[Verdict, str] = {"yes": "green", "no": "red", "unsure": "yellow"}
_VERDICTS = {"yes": message("terminal.yes"), "no": message("terminal.no"), "unsure": message("terminal.unsure")}
_DECKS = {
    "activity": message("terminal.activity"),
    "fact": message("terminal.fact"),
    "letter": message("terminal.letter"),
    "country": message("terminal.country"),
}
_SOURCES: dict[str, Wording] = {
    "wikidata": message("terminal.wikidata"),
    "wikipedia": message("terminal.wikipedia"),
    "pantheon": "Pantheon",
    "wordnet": "WordNet",
    "model-written": message("terminal.notes"),
    "table": message("terminal.table"),
}


@click.command()
@click.argument("name", nargs=-1)
@click.option("--activity", metavar="CARD", help="The activity card, by id or text.")
@click.option("--fact", metavar="CARD", help="The fact card.")
@click.option("--letter", metavar="L", help="The letter card.")
@click.option("--country", metavar="CARD", help="The country card.")
@click.option("--person", metavar="ID", help="A person's id from an earlier reply, in place of NAME.")
@click.option("--fictional", is_flag=True, help="Admit fictional characters.")
@click.option("--json", "as_json", is_flag=True, help="Print the reply of /check.")
@click.option("--language", metavar="CODE", default=ENGLISH, help="The language of the verdict: en or ru.")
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
    language: str,
    offline: bool | None,
    data_dir: Path | None,
    deck: Path | None,
    encoding: str | None,
) -> None:
    """Check NAME against one to four cards.

    Exits 0 for yes, 1 for no, 2 for a wrong call, 3 for unsure and 4 for any failure.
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
        result = services.referee.check(" ".join(name), cards, person=person, fictional=fictional, language=language)
    lines = [json.dumps(result.model_dump(mode="json"), indent=2)] if as_json else _lines(result, spoken(language))
    click.echo("\n".join(lines))
    context.exit(EXIT_CODES[result.verdict])


def _lines(result: Check, language: str) -> Iterator[str]:
    yield f"{_mark(result, language)} {printable(result.message)}"
    if result.person:
        yield printable(_introduced(result.person, language))
    for candidate in result.candidates:
        yield printable(f"  {_introduced(candidate, language)}  [--person {candidate.id}]")
    for deck, card in result.cards.items():
        title = message("terminal.custom_card" if card.custom else "terminal.card", deck=_DECKS[deck], text=card.text)
        yield ""
        yield f"{_mark(card, language)} {printable(say(title, language))}"
        yield from map(printable, _reasons(card, language))


def _reasons(card: CardVerdict, language: str) -> Iterator[str]:
    sources = [say(_SOURCES.get(proof.source, proof.source), language) for proof in card.evidence]
    # The first proof is the deciding one, unless it is mere background.
    has_source = card.evidence and (card.verdict != "unsure" or card.evidence[0].stance != "context")
    yield f"    {card.why} ({sources[0]})" if has_source else f"    {card.why}"
    for proof, source in zip(card.evidence, sources, strict=True):
        yield f"    - {proof.text} ({source}, {proof.as_of}) {proof.url or ''}".rstrip()


def _mark(judged: Check | CardVerdict, language: str) -> str:
    word = _VERDICTS[judged.verdict]
    mark = message("terminal.provisional", verdict=word) if judged.provisional else word
    return click.style(say(mark, language), fg=_COLOURS[judged.verdict], bold=True)


def _introduced(person: Person, language: str) -> str:
    born, died = _year(person.born), _year(person.died)
    years: Wording = ""
    if died:
        years = message("terminal.lived", born=born or "?", died=died)
    elif born:
        years = message("terminal.born", born=born)
    is_told = born and say(born, language) in person.description
    return ", ".join(filter(None, (person.name, person.description, "" if is_told else say(years, language))))


def _year(year: int | None) -> Wording | None:
    return None if year is None else message("terminal.bce", year=str(-year)) if year < 0 else str(year)
