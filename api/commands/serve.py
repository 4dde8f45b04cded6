"""`serve`: the API and the phone page, on waitress."""

import signal
import sys
from pathlib import Path

import click
import segno

from api import logs
from api.app import create_app
from api.commands import options
from api.lan import lan_address
from api.server import listen, port_of
from api.settings import Settings, load_settings
from api.terminal import printable
from api.warming import warming_up
from api.wiring import open_services
from cache.folder_lock import serving_from
from cache.preferences import remember_contact

NO_CONTACT = """\
No contact is set, so Wikimedia allows only about two new names a minute. Everybody in the pack and the cache is still
judged at once. To lift the limit, give your e-mail address or URL once; it is remembered:
    celebrity-referee serve --contact you@example.org
With make: REFEREE_CONTACT=you@example.org make run"""


@click.command()
@options.offline
@click.option("--port", type=int, help="The port; 8000 unless set.")
@click.option("--lan", is_flag=True, default=None, help="Let phones on this network in, and show a QR code for them.")
@options.data_dir
@options.deck
@options.encoding
@options.contact
def serve(
    offline: bool | None,
    port: int | None,
    lan: bool | None,
    data_dir: Path | None,
    deck: Path | None,
    encoding: str | None,
    contact: str | None,
) -> None:
    """Serve the API and the phone page."""
    settings = load_settings(
        offline=offline, port=port, lan=lan, data_dir=data_dir, deck=deck, deck_encoding=encoding, contact=contact
    )
    logs.start(settings.log_level)
    if contact and settings.contact:
        remember_contact(settings.data_dir, settings.contact)
    # waitress takes SystemExit as the sign to finish its running requests and stop.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with serving_from(settings.data_dir), open_services(settings) as services:
        app = create_app(services)
        server = listen(app, settings)
        _greet(settings, port_of(server))
        with warming_up(app, services):
            server.run()
    click.echo("Stopped. Every game is saved.")


def _greet(settings: Settings, port: int) -> None:
    click.echo(f"The referee is at http://127.0.0.1:{port}/ (API: /docs). Stop it with Ctrl+C.")
    click.echo(printable(f"Data folder: {settings.data_dir}"))
    if settings.offline:
        click.echo("Offline: names are judged from the packs and the cache.")
    elif not settings.contact:
        click.echo(NO_CONTACT)
    elif settings.contact_warning:
        click.echo(printable(settings.contact_warning))
    if not settings.lan:
        click.echo("For phones on this network, start it with --lan (make run LAN=1).")
    elif address := lan_address():
        url = f"http://{address}:{port}/"
        click.echo(f"On a phone in the same network, open {url} or scan:")
        segno.make(url, micro=False).terminal(compact=printable("█") == "█", border=2)
    else:
        click.echo("This machine seems to be in no network. Join the phones' Wi-Fi or hotspot, and start again.")
    sys.stdout.flush()
