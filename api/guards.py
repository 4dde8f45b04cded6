"""Who may talk to us from where, and what a browser may do with our replies."""

import ipaddress
import socket
from functools import lru_cache
from urllib.parse import urlsplit

from flask import Flask, Response, request
from flask_cors import CORS
from werkzeug.exceptions import BadRequest, Forbidden
from werkzeug.middleware.proxy_fix import ProxyFix

from api.settings import Settings

SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; connect-src 'self'; "
        "font-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


def install(app: Flask, settings: Settings) -> None:
    machine = socket.gethostname().lower()
    names = {"localhost", machine, f"{machine}.local", *(host.lower() for host in settings.allowed_hosts)}
    origins = {origin.lower().rstrip("/") for origin in settings.allowed_origins}

    @lru_cache(maxsize=64)
    def is_our_host(host: str) -> bool:
        # DNS rebinding needs a name, so any bare address is safe.
        name = _host_name(host)
        return name in names or "*" in names or _is_address(name)

    @app.before_request
    def refuse_strangers() -> None:
        host = request.environ.get("HTTP_HOST", "localhost").lower()
        if not is_our_host(host):
            raise BadRequest("This Host is not known here. The operator can add it to REFEREE_ALLOWED_HOSTS.")
        origin = request.environ.get("HTTP_ORIGIN", "").lower()
        if origin and origin.partition("://")[2] != host and origins.isdisjoint({origin, "*"}):
            raise Forbidden("Pages of this origin are not let in. The operator can add it to REFEREE_ALLOWED_ORIGINS.")

    @app.after_request
    def harden(response: Response) -> Response:
        response.headers.extend(SECURITY_HEADERS)
        return response

    if settings.proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=settings.proxies, x_proto=settings.proxies)  # type: ignore[method-assign]
    if origins:
        CORS(app, origins=sorted(origins), expose_headers=["ETag", "Retry-After", "X-Server-Time"], max_age=600)


def _host_name(host: str) -> str:
    try:
        return urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""


def _is_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True
