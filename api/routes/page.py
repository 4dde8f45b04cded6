"""The phone page and the cards to print, their words, and the QR code by which other phones join a game."""

import socket
from ipaddress import ip_address
from typing import Annotated
from urllib.parse import urlencode, urlsplit

import segno
from apiflask import APIBlueprint
from babel import Locale
from flask import Response, abort, current_app, jsonify, request
from pydantic import BaseModel, ConfigDict, Field

from api.bodies import Body, reply
from api.lan import lan_address
from api.services import services
from verifier.errors import RuleViolationError
from verifier.language import ENGLISH, catalog, languages, message, spoken
from verifier.language.catalogs import FOLDER

routes = APIBlueprint("page", __name__, tag="Phone page")

_ENOUGH_FOR_EVERY_PLURAL = 120

UrlSafe = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]+$", max_length=100)]


class InvitationRequest(Body):
    model_config = ConfigDict(json_schema_extra={"examples": [{"game": "0123456789abcdef", "token": "its-token"}]})

    game: UrlSafe
    token: UrlSafe
    language: str | None = None


class Invitation(BaseModel):
    link: str = Field(description="The token is in the fragment, which browsers do not send.")
    qr: str = Field(description="The link as a QR code: an SVG image in a data URI.")


@routes.get("/")
@routes.doc(hide=True)
def page() -> Response:
    return current_app.send_static_file("celebrity/index.html")


@routes.get("/print")
@routes.doc(hide=True)
def cards_to_print() -> Response:
    return current_app.send_static_file("print/index.html")


@routes.get("/words/<name>")
@routes.doc(hide=True)
def words(name: str) -> Response:
    """A catalog for a page, in the first of `languages` that we have. Plural forms are named as in `Intl`."""
    if name not in {path.stem for path in (FOLDER / ENGLISH).iterdir()}:
        abort(404)
    wishes = (wish.partition("-")[0].lower() for wish in request.args.get("languages", "").split(","))
    language = spoken(next((wish for wish in wishes if wish in languages()), None))
    offered = {code: str(Locale(code).display_name).capitalize() for code in languages()}
    response = jsonify(language=language, languages=offered, messages=_forms(ENGLISH, name) | _forms(language, name))
    response.cache_control.no_cache = True
    response.add_etag()
    response.make_conditional(request)
    return response


@routes.post("/invitations")
@routes.input(InvitationRequest, arg_name="body")
@routes.output(Invitation)
@routes.doc(operation_id="invite", responses={409: "No phone can reach this server."})
def invite(body: InvitationRequest) -> Response:
    """Make the link that opens a game on another phone.

    It only repeats what it is given, and reads no game.
    """
    link = f"{_origin_for_phones()}/#{urlencode({'game': body.game, 'token': body.token})}"
    response = reply(Invitation(link=link, qr=segno.make_qr(link).svg_data_uri(light="white", omitsize=True)))
    response.cache_control.no_store = True
    return response


def _forms(language: str, name: str) -> dict[str, str | dict[str, str]]:
    read, category = catalog(language, name), Locale(language).plural_form
    indexes = {category(count): read.plural(count) for count in range(_ENOUGH_FOR_EVERY_PLURAL)}
    return {
        code: forms[0] if len(forms) == 1 else {plural: forms[index] for plural, index in indexes.items()}
        for (code, gender), forms in read.forms.items()
        if gender is None
    }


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
