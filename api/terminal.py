"""Keeping text from users and from upstream from steering a terminal."""

import sys

import click


def printable(text: str, *, keep_lines: bool = False) -> str:
    """Replace control characters, and whatever the terminal's encoding cannot show."""
    safe = "".join(char if char.isprintable() or (keep_lines and char == "\n") else " " for char in text)
    encoding = sys.stdout.encoding or "utf-8"
    return safe.encode(encoding, "replace").decode(encoding)


def tell(remark: str) -> None:
    """On standard error, so that a command's result stays alone on standard output."""
    click.echo(printable(remark), err=True)
