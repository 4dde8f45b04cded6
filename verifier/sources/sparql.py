"""The query service, through SPARQLWrapper."""

import math
import time
from collections.abc import Sequence
from dataclasses import dataclass
from http.client import HTTPException
from urllib.error import HTTPError, URLError

from SPARQLWrapper import JSON, POST, SPARQLWrapper
from SPARQLWrapper.SPARQLExceptions import SPARQLWrapperException

from verifier.errors import SourceUnavailableError
from verifier.model import Frozen
from verifier.sources.gate import Gate, NotSentError
from verifier.sources.replies import Limits, parse_json, refusal, shaped

Row = dict[str, str]


@dataclass(frozen=True, slots=True)
class _Term:
    value: str


class _Results(Frozen):
    bindings: list[dict[str, _Term]]


class _Reply(Frozen):
    results: _Results


def parse_rows(body: bytes) -> list[Row]:
    bindings = shaped(parse_json(body), _Reply).results.bindings
    return [{name: term.value for name, term in binding.items()} for binding in bindings]


class QueryService:
    def __init__(self, gates: Sequence[Gate], user_agent: str, limits: Limits) -> None:
        self.gates, self._user_agent, self._limits = gates, user_agent, limits

    def select(self, query: str) -> list[Row]:
        """The rows from the first endpoint that answers."""
        errors: list[SourceUnavailableError] = []
        for gate in self.gates:
            try:
                return self.select_at(gate, query)
            except SourceUnavailableError as error:
                errors.append(error)
        raise min(errors, key=lambda error: isinstance(error, NotSentError))

    def select_at(self, gate: Gate, query: str) -> list[Row]:
        """Our queries always have a row, so that an empty result is never taken for "there is nothing"."""
        with gate.request():
            rows = parse_rows(self._send(gate.url, query))
            if not rows:
                raise SourceUnavailableError("The reply has no rows.")
            return rows

    def _send(self, url: str, query: str) -> bytes:
        client = SPARQLWrapper(url, returnFormat=JSON, agent=self._user_agent)
        client.setMethod(POST)
        client.setTimeout(math.ceil(self._limits.seconds))  # It truncates, and takes 0 for no limit.
        client.setQuery(query)
        started = time.monotonic()
        try:
            with client.query().response as response:
                return self._limits.read(response.read1, started)
        except HTTPError as error:
            with error:
                raise refusal(error.code, error.headers.get("Retry-After")) from error
        except SPARQLWrapperException as error:
            raise SourceUnavailableError(f"The query failed ({type(error).__name__}).") from error
        except (OSError, ValueError, HTTPException) as error:
            if isinstance(error.reason if isinstance(error, URLError) else error, TimeoutError):
                raise self._limits.too_slow() from error
            raise SourceUnavailableError(f"The connection failed ({type(error).__name__}).") from error
