"""HTTP: reads a request, routes it, and sends the reply in the way that a fault may ask for."""

import gzip
import json
import select
import socket
import threading
import traceback
from contextlib import suppress
from dataclasses import replace
from http.server import BaseHTTPRequestHandler
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl

from .reply import Reply, Request, json_reply

if TYPE_CHECKING:
    from .server import Server

PATHS = {"/sparql": "sparql", "/wikidata/w/api.php": "wikidata", "/wikipedia/w/api.php": "wikipedia"}
MAX_URL = 8192
TRICKLE_PAUSE = 0.25


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "Server"

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Stay quiet: requests are in `StandIn.log`."""

    def do_GET(self) -> None:
        path, _, query = self.path.partition("?")
        length = self.headers.get("Content-Length", "0")
        if not length.isdecimal() or "Transfer-Encoding" in self.headers:
            self.send_error(411)
            return
        body = self.rfile.read(int(length)).decode(errors="replace")
        params = dict(parse_qsl(query, keep_blank_values=True))
        if path in PATHS and self.command != "DELETE":
            self._send(*self._upstream(PATHS[path], params, body))
        else:
            self._send(self._control(path, params, body), threading.Event())

    do_POST = do_DELETE = do_GET

    def _upstream(self, service: str, params: dict[str, str], body: str) -> tuple[Reply, threading.Event]:
        kind = self.headers.get_content_type() if self.command == "POST" else None
        if kind == "application/x-www-form-urlencoded":
            params.update(parse_qsl(body, keep_blank_values=True))
        elif kind == "application/sparql-query":
            params["query"] = body
        agent, accept, encoding = (self.headers[name] or "" for name in ("User-Agent", "Accept", "Accept-Encoding"))
        request = Request(service, params, agent, self.command, accept, encoding)
        try:
            return self.server.standin.receive(request, too_long=len(self.path) > MAX_URL)
        except Exception:
            traceback.print_exc()
            return Reply(500, f"A bug in the stand-in:\n{traceback.format_exc()}".encode()), threading.Event()

    def _control(self, path: str, params: dict[str, str], body: str) -> Reply:
        standin = self.server.standin
        try:
            match self.command, path:
                case "GET", "/requests":
                    return json_reply({"count": standin.count, "sparql": standin.sparql_count})
                case "POST", "/faults":
                    standin.fail(**json.loads(body))
                case "DELETE", "/faults":
                    standin.clear(params.get("service", "all"))
                case _:
                    return Reply(404, b"Not Found")
        except (ValueError, TypeError) as error:
            return json_reply({"error": str(error)}, 400)
        return json_reply({"ok": True})

    def _send(self, reply: Reply, cleared: threading.Event) -> None:
        if reply.delivery != "whole":
            self.close_connection = True
        if reply.delivery == "hang":
            while not cleared.wait(0.2) and not self._client_left():
                pass
        if reply.delivery in ("hang", "drop"):
            return
        if reply.delivery == "whole" and "gzip" in self.headers.get("Accept-Encoding", ""):
            packed = gzip.compress(reply.body, compresslevel=1)
            reply = replace(reply, body=packed, headers={**reply.headers, "Content-Encoding": "gzip"})
        self.send_response(reply.status)
        headers = {"Content-Type": reply.content_type, "Content-Length": str(len(reply.body)), **reply.headers}
        if self.close_connection:
            headers["Connection"] = "close"
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        body = reply.body[: len(reply.body) // 2] if reply.delivery == "short-body" else reply.body
        sent = 0
        while reply.delivery == "trickle" and sent < len(body) and not cleared.wait(TRICKLE_PAUSE):
            sent += self.wfile.write(body[sent : sent + 1])
        self.wfile.write(body[sent:])

    def _client_left(self) -> bool:
        readable, _, _ = select.select([self.connection], [], [], 0)
        return bool(readable) and not self.connection.recv(1, socket.MSG_PEEK)
