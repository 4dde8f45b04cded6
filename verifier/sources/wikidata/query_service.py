"""The query service, through SPARQLWrapper."""

import math
import time
from collections.abc import Sequence
from http.client import HTTPException
from urllib.error import HTTPError, URLError

import urllib3
from pydantic import AliasPath, Field
from SPARQLWrapper import JSON, POST, SPARQLWrapper
from SPARQLWrapper.SPARQLExceptions import SPARQLWrapperException

from verifier.errors import SourceUnavailableError
from verifier.model import Frozen
from verifier.sources.gate import Client, Gate, NotSentError
from verifier.sources.replies import connection_error, parse_json, read_body, refusal, shaped
from verifier.sources.wikidata.entities import Term

Row = dict[str, str]


class _Reply(Frozen):
    bindings: list[dict[str, Term]] = Field(validation_alias=AliasPath("results", "bindings"))


def parse_rows(body: bytes) -> list[Row]:
    return [{name: term.value for name, term in row.items()} for row in shaped(parse_json(body), _Reply).bindings]


class QueryService:
    def __init__(self, client: Client, urls: Sequence[str]) -> None:
        self.gates = [Gate(f"Query service {n}", url, client.budget, client.timings) for n, url in enumerate(urls, 1)]
        self._user_agent, self._seconds = client.user_agent, client.timings.reply

    @property
    def is_working(self) -> bool:
        """As far as was last seen."""
        states = {gate.last_seen.state for gate in self.gates}
        return "ok" in states or states == {"unknown"}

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
            if not (rows := parse_rows(self._send(gate.url, query))):
                raise SourceUnavailableError("The reply has no rows.")
            return rows

    def _send(self, url: str, query: str) -> bytes:
        client = SPARQLWrapper(url, returnFormat=JSON, agent=self._user_agent)
        client.setMethod(POST)
        client.setTimeout(math.ceil(self._seconds))  # It truncates, and takes 0 for no limit.
        client.setQuery(query)
        client.addCustomHttpHeader("Accept-Encoding", "gzip")
        deadline = time.monotonic() + self._seconds
        try:
            with client.query().response as raw:
                return read_body(urllib3.HTTPResponse(raw, dict(raw.headers), preload_content=False), deadline)
        except HTTPError as error:
            with error:
                raise refusal(error.code, error.headers.get("Retry-After")) from error
        except SPARQLWrapperException as error:
            raise SourceUnavailableError(f"The query failed ({type(error).__name__}).") from error
        except (OSError, ValueError, HTTPException, urllib3.exceptions.HTTPError) as error:
            raise connection_error(error.reason if isinstance(error, URLError) else error, self._seconds) from error
