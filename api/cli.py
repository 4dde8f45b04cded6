"""The `celebrity-referee` command."""

from typing import Any

import click

from api.commands.check import check
from api.commands.doctor import doctor
from api.commands.games import games
from api.commands.pack import pack
from api.commands.serve import serve
from api.terminal import printable
from verifier.errors import InvalidInputError, RefereeError

WRONG_CALL, FAILURE = 2, 4


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except RefereeError as error:
            click.echo(f"Error: {printable(str(error), keep_lines=True)}", err=True)
            # 1 and 3 are verdicts of `check`.
            ctx.exit(WRONG_CALL if isinstance(error, InvalidInputError) else FAILURE)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="celebrity-referee")
def main() -> None:
    """A referee for the party game Celebrity."""


main.add_command(serve)
main.add_command(check)
main.add_command(doctor)
main.add_command(games)
main.add_command(pack)
