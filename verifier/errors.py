"""Failures. Doubt ("which one?", "nobody found") is an ordinary result and never raised."""


class RefereeError(Exception):
    """Its text names the cause, in words that can be shown to a user."""


class InvalidInputError(RefereeError):
    """A name, card, file, setting or request that cannot be used as given."""


class RuleViolationError(RefereeError):
    """A move that the rules forbid at this moment."""


class NotFoundError(RefereeError):
    """An id that leads nowhere."""


class AccessDeniedError(RefereeError):
    """A token that does not open what was asked for."""


class SourceUnavailableError(RefereeError):
    """Wikidata or Wikipedia gave no usable answer."""


class StorageError(RefereeError):
    """What is on disk cannot be read or written. Nothing was changed."""
