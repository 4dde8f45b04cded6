"""`celebrity-referee pack`: packs of people for offline play."""

from pathlib import Path

import click

from api.commands import options
from api.commands.pack_build import build
from api.settings import load_settings
from api.terminal import printable
from cache.packs import built_in_pack, install_pack, installed_packs


@click.group()
def pack() -> None:
    """Manage packs of people for offline play."""


@pack.command()
@click.argument("file", type=click.Path(path_type=Path))
@options.data_dir
def install(file: Path, data_dir: Path | None) -> None:
    """Check a pack and install it, in place of any pack of the same name."""
    installed = install_pack(file, load_settings(data_dir=data_dir).data_dir)
    click.echo(printable(f"Installed {installed}. The referee uses it from its next start."))


@pack.command("list")
@options.data_dir
def list_packs(data_dir: Path | None) -> None:
    """Show the built-in pack and the installed ones."""
    settings = load_settings(data_dir=data_dir)
    click.echo(str(built_in_pack()) + ("" if settings.starter_pack else ", left out by REFEREE_STARTER_PACK=0"))
    for installed in installed_packs(settings.data_dir):
        click.echo(printable(f"{installed} in {installed.files[0]}"))


pack.add_command(build)
