"""The query service: plain SPARQL 1.1 on pyoxigraph, refusing what either version of the real one refuses."""

import io
import re
import time
from collections import Counter
from collections.abc import Callable

from pyoxigraph import QueryResultsFormat, QueryTriples, RdfFormat, Store

from .reply import Reply, Request

TIME_LIMIT = 60
TRACE = (
    "\tat java.util.concurrent.FutureTask.get(FutureTask.java:205)\n"
    "\tat com.bigdata.rdf.sail.webapp.BigdataServlet.submitApiTask(BigdataServlet.java:292)\n"
)
_OPAQUE = re.compile(
    r"""\"\"\"(?:\\.|[^\\])*?\"\"\" | '''(?:\\.|[^\\])*?''' | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*'
    | <[^<>"{}|^`\\\s]*> | \#[^\r\n]* | [?$]\w+""",
    re.VERBOSE | re.DOTALL,
)
_NAME = re.compile(r"([A-Za-z][\w-]*|_|):[\w-]*")
_FORMATS = {
    "json": QueryResultsFormat.JSON,
    "csv": QueryResultsFormat.CSV,
    "tab-separated-values": QueryResultsFormat.TSV,
}


def trace(query: str, exception: str = "java.util.concurrent.TimeoutException") -> bytes:
    return f"SPARQL-QUERY: queryStr={query}\n{exception}\n{TRACE}".encode()


def check(query: str) -> None:
    """Raise SyntaxError for what is not portable. pyoxigraph would run SERVICE as a real HTTP call."""
    code = _OPAQUE.sub(" ", query)
    declared = Counter(re.findall(r"(?i)\bPREFIX\s*([\w-]*):", code))
    used = set(_NAME.findall(code))
    if keyword := re.search(r"(?i)SERVICE|LATERAL|ADJUST", _NAME.sub(" ", code)):
        raise SyntaxError(f"{keyword[0].upper()} is not supported")
    if "hint" in used or "bigdata.com/queryHints" in query:
        raise SyntaxError("Query hints are not supported")
    if twice := [prefix for prefix, count in declared.items() if count > 1]:
        raise SyntaxError(f"Multiple prefix declarations for prefix '{twice[0]}'")
    if undeclared := used - declared.keys() - {"_"}:
        raise SyntaxError(f"QName uses an undefined prefix '{min(undeclared)}'")
    if reused := re.search(r"(?i)\(\s*(?:DISTINCT\s+)?[?$](\w+)\s*(?:;[^()]*)?\)\s*AS\s+[?$]\1\b", query):
        raise SyntaxError(f"The target ?{reused[1]} of an AS clause was already used in the query body")


class _Output(io.BytesIO):
    """Collects results, and breaks the query off once time is up."""

    def __init__(self, stopped: Callable[[], bool]) -> None:
        super().__init__()
        self._stopped = stopped
        self._deadline = time.monotonic() + TIME_LIMIT

    def write(self, data: bytes) -> int:
        if self._stopped() or time.monotonic() > self._deadline:
            raise TimeoutError
        return super().write(data)


def answer(store: Store, request: Request, stopped: Callable[[], bool]) -> Reply:
    query = request.params.get("query", "")
    wanted = "json" if request.params.get("format") == "json" else request.accept
    chosen = next((form for name, form in _FORMATS.items() if name in wanted), QueryResultsFormat.XML)
    output = _Output(stopped)
    try:
        check(query)
        results = store.query(query)
        form = RdfFormat.RDF_XML if isinstance(results, QueryTriples) else chosen
        results.serialize(output, form)
    except SyntaxError as error:
        return Reply(400, trace(query, f"org.openrdf.query.MalformedQueryException: {error}"))
    except TimeoutError:
        return Reply(500, trace(query))
    except (OSError, RuntimeError) as error:
        return Reply(500, trace(query, f"org.openrdf.query.QueryEvaluationException: {error}"))
    return Reply(200, output.getvalue(), form.media_type.partition(";")[0] + ";charset=utf-8")
