"""Flags that several commands share. Each is None unless given, so that the environment decides."""

from pathlib import Path

import click

offline = click.option("--offline", is_flag=True, default=None, help="Open no outgoing connection.")
data_dir = click.option(
    "--data-dir", type=click.Path(file_okay=False, path_type=Path), help="Where the cache, packs and games are kept."
)
deck = click.option("--deck", type=click.Path(path_type=Path), help="Cards of your own, as TOML, CSV or .xlsx.")
encoding = click.option("--encoding", metavar="NAME", help="The file's encoding, such as windows-1251, if not guessed.")
contact = click.option("--contact", help="Your e-mail address or URL, for Wikimedia. It is remembered.")
