"""The phone page, and the QR code by which other phones join a game."""

import socket
from ipaddress import ip_address
from typing import Annotated
from urllib.parse import urlencode, urlsplit

import segno
from apiflask import APIBlueprint
from flask import Response, current_app, request
from pydantic import BaseModel, ConfigDict, Field

from api.bodies import Body, reply
from api.lan import lan_address
from api.services import services
from verifier.errors import RuleViolationError
from verifier.language import message

routes = APIBlueprint("page", __name__, tag="Phone page")

UrlSafe = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]+$", max_length=100)]


class InvitationRequest(Body):
    model_config = ConfigDict(json_schema_extra={"examples": [{"game": "0123456789abcdef", "token": "its-token"}]})

    game: UrlSafe
    token: UrlSafe


class Invitation(BaseModel):
    link: str = Field(description="The token is in the fragment, which browsers do not send.")
    qr: str = Field(description="The link as a QR code: an SVG image in a data URI.")


@routes.get("/")
@routes.doc(hide=True)
def page() -> Response:
    return current_app.send_static_file("celebrity/index.html")


@routes.post("/invitations")
@routes.input(InvitationRequest, arg_name="body")
@routes.output(Invitation)
@routes.doc(operation_id="invite", responses={409: "No phone can reach this server."})
def invite(body: InvitationRequest) -> Response:
    """Make the link that opens a game on another phone. It only repeats what it is given, and reads no game."""
    link = f"{_origin_for_phones()}/#{urlencode({'game': body.game, 'token': body.token})}"
    response = reply(Invitation(link=link, qr=segno.make_qr(link).svg_data_uri(light="white", omitsize=True)))
    response.cache_control.no_store = True
    return response


def _origin_for_phones() -> str:
    asked = urlsplit(request.host_url)
    if not _is_this_machine_only(asked.hostname or "localhost"):
        # Behind a proxy, only the browser knows that the page came by HTTPS.
        scheme = "https" if request.origin == f"https://{request.host}" else asked.scheme
        return f"{scheme}://{request.host}"
    if not services().settings.lan:
        raise RuleViolationError(message("request.no_lan"))
    address = lan_address()
    if address is None:
        raise RuleViolationError(message("request.no_network"))
    return f"http://{address}:{asked.port or 80}"


def _is_this_machine_only(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host in ("localhost", socket.gethostname().lower())
    return address.is_loopback or address.is_unspecified
