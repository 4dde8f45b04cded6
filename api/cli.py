"""The `celebrity-referee` command."""

import logging
from importlib import import_module
from typing import Any

import click

COMMANDS = ("check", "doctor", "games", "pack", "serve")
# 1 and 3 are verdicts of `check`, so no failure may end with them.
WRONG_CALL, FAILURE, INTERRUPTED = 2, 4, 130

_log = logging.getLogger(__name__)


class _Commands(click.Group):
    """A command is imported when it is called, so that a failure to load it is reported like any other."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return getattr(import_module(f"api.commands.{cmd_name}"), cmd_name) if cmd_name in COMMANDS else None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return self._invoke_explained(ctx)
        except (click.ClickException, click.exceptions.Exit, SystemExit):
            raise
        except (KeyboardInterrupt, click.Abort):
            said, code = "Stopped.", INTERRUPTED
        except MemoryError:
            said, code = "Error: Out of memory. Close other programs, or use a smaller pack or deck.", FAILURE
        except BaseException as error:  # A panic in a library of Rust is no Exception.
            _log.debug("The command failed.", exc_info=True)
            said, code = f"Error: The referee failed with {error!a}. REFEREE_LOG_LEVEL=debug shows where.", FAILURE
        # Only here is the failed call's memory free again.
        click.echo(said, err=True)
        raise click.exceptions.Exit(code)

    def _invoke_explained(self, ctx: click.Context) -> Any:
        from api.terminal import printable
        from verifier.errors import InvalidInputError, RefereeError

        try:
            return super().invoke(ctx)
        except RefereeError as error:
            click.echo(f"Error: {printable(str(error), keep_lines=True)}", err=True)
            ctx.exit(WRONG_CALL if isinstance(error, InvalidInputError) else FAILURE)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="celebrity-referee")
def main() -> None:
    """A referee for the party game Celebrity."""
