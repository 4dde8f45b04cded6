"""The language of the reply to the request at hand."""

from flask import g, request

from verifier.language import spoken


def reply_language() -> str:
    """The one that the body or the query names, else the game's, else English."""
    return spoken(asked_language() or g.get("game_language"))


def asked_language() -> str | None:
    return getattr(request, "named_language", None) or request.args.get("language")
