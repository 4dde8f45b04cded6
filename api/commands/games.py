"""The `games` command."""

from contextlib import closing
from pathlib import Path

import click

from api.commands import options
from api.settings import load_settings
from api.terminal import printable
from verifier.errors import InvalidInputError

_SECONDS_IN_A_DAY = 24 * 3600
_URL = '"$REFEREE_DATABASE_URL"'


@click.group()
def games() -> None:
    """Look after the stored games."""


@games.command()
@click.option("--older-than", "days", type=click.IntRange(0, 36_500), required=True, metavar="DAYS")
@click.option("--houses", is_flag=True, help="Also remove the houses in which nobody has played for that long.")
@options.data_dir
def prune(days: int, houses: bool, data_dir: Path | None) -> None:
    """Remove the games and disputes that have not changed for DAYS days."""
    # Imported here, so that other commands start without SQLAlchemy.
    from cache.games import Database, SqlGameStore

    settings = load_settings(data_dir=data_dir)
    with closing(Database(settings.data_dir, settings.database_url)) as database:
        store = SqlGameStore(database)
        click.echo(f"Removed {_counted(store.prune(days * _SECONDS_IN_A_DAY))}.")
        if houses:
            click.echo(f"Removed {_counted(store.houses.prune(days * _SECONDS_IN_A_DAY), 'house')}.")


@games.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@options.data_dir
def backup(file: Path, data_dir: Path | None) -> None:
    """Copy all games to FILE. The server may go on running."""
    from cache.games.backups import back_up

    folder = _sqlite_folder(data_dir, on_postgresql=f"pg_dump --format=custom --file=FILE {_URL}")
    click.echo(printable(f"Wrote {_counted(back_up(folder, file))} to {file}."))


@games.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@options.data_dir
def restore(file: Path, data_dir: Path | None) -> None:
    """Put the backup FILE in place of all games. Stop the server first. What it replaces is kept."""
    from cache.games import backups

    advice = f"pg_restore --clean --if-exists --single-transaction --dbname={_URL} FILE, with every server stopped"
    restored = backups.restore(_sqlite_folder(data_dir, on_postgresql=advice), file)
    click.echo(printable(f"Restored {_counted(restored.games)} from {file}."))
    if restored.kept:
        click.echo(printable(f"The file that was there is kept as {restored.kept}"))


def _sqlite_folder(data_dir: Path | None, on_postgresql: str) -> Path:
    settings = load_settings(data_dir=data_dir)
    if settings.database_url:
        raise InvalidInputError(f"The games are in PostgreSQL, which has its own tool for this: {on_postgresql}")
    return settings.data_dir


def _counted(count: int, noun: str = "game") -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
