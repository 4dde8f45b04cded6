"""The `games` command."""

from contextlib import closing
from pathlib import Path

import click

from api.commands import options
from api.settings import load_settings

_SECONDS_IN_A_DAY = 24 * 3600


@click.group()
def games() -> None:
    """Look after the stored games."""


@games.command()
@click.option("--older-than", "days", type=click.IntRange(0, 36_500), required=True, metavar="DAYS")
@options.data_dir
def prune(days: int, data_dir: Path | None) -> None:
    """Remove the games and disputes that have not changed for DAYS days."""
    # Imported here, so that other commands start without SQLAlchemy.
    from cache.games import Database, SqlGameStore

    settings = load_settings(data_dir=data_dir)
    with closing(Database(settings.data_dir, settings.database_url)) as database:
        removed = SqlGameStore(database).prune(days * _SECONDS_IN_A_DAY)
    click.echo(f"Removed {removed} {'game' if removed == 1 else 'games'}.")
