"""Failures. Doubt ("which one?", "nobody found") is an ordinary result and never raised."""

from verifier.language import Message, Wording, say


class RefereeError(Exception):
    """Its text names the cause, in words that can be shown to a user. What players may read is a `Message`."""

    @property
    def wording(self) -> Wording:
        return self.args[0] if self.args and isinstance(self.args[0], Message) else super().__str__()

    def __str__(self) -> str:
        return say(self.wording)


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
