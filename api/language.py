"""The language of the reply to the request at hand."""

from flask import g, request

from verifier.language import spoken


def reply_language() -> str:
    """The one that the body or the query names, else the game's, else English."""
    asked = getattr(request, "named_language", None) or request.args.get("language")
    return spoken(asked or g.get("game_language"))
