"""Phones in the system's Chromium, against a real server. Set CHROMIUM to a browser that is not on PATH."""

import os
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.browser.server import Server

BROWSER_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# An address bar that is drawn for every phone costs more than the page. This list replaces Playwright's own.
UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,PaintHolding,"
    "DestroyProfileOnBrowserClose,HttpsUpgrades,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,"
    "PreconnectToSearch"
)
QUIET_FLAGS = [
    f"--disable-features={UNWANTED}",
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True, "reduced_motion": "reduce"}
WAIT_MS = 20_000

# Tests run on loopback, which browsers trust. A phone on plain HTTP lacks these.
AS_ON_PLAIN_HTTP = """
delete Crypto.prototype.randomUUID;
for (const name of ["wakeLock", "serviceWorker", "clipboard", "locks"]) delete Navigator.prototype[name];
"""
# The page asks again at once when the network is back, so no test waits for the next poll.
HURRY = 'setInterval(() => dispatchEvent(new Event("online")), 300);'
REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (e) => reportFault(`CSP: ${e.violatedDirective} ${e.blockedURI}`));
"""
# Preloading fetches the style sheets by script, which only costs time here.
SERIOUS_FINDINGS = """async (rules) => {
    const { violations } = await axe.run({ ...rules, resultTypes: ["violations"], preload: false });
    return violations
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .flatMap(({ id, nodes }) => nodes.map((node) => [id, node.html, node.failureSummary]));
}"""


@pytest.fixture(scope="package")
def browser():
    names = [os.environ["CHROMIUM"]] if os.environ.get("CHROMIUM") else BROWSER_NAMES
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("the browser tests need Chromium: put it on PATH, or set CHROMIUM to its path")
    expect.set_options(timeout=WAIT_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET_FLAGS)


@pytest.fixture(scope="package")
def server(browser, pack_data_dir):
    """Asks for the browser so that no server starts for tests that are skipped."""
    running = Server(pack_data_dir())
    running.start()
    yield running
    running.stop()


@pytest.fixture
def new_phone(browser, server):
    """Makes separate phones. A request to another host, a CSP violation or a script error fails the test."""
    contexts, faults = [], []

    def watch(request):
        if not request.url.startswith((f"{server.url}/", f"blob:{server.url}/", "data:")):
            faults.append(f"request to {request.url}")

    def make(*, hurried=True, **options):
        context = browser.new_context(base_url=server.url, **(PHONE | options))
        contexts.append(context)
        context.set_default_timeout(WAIT_MS)
        context.on("request", watch)
        context.expose_function("reportFault", lambda fault: faults.append(fault))
        context.add_init_script(AS_ON_PLAIN_HTTP + REPORT_VIOLATIONS + (HURRY if hurried else ""))
        context.on("weberror", lambda event: faults.append(f"script error: {event.error.stack or event.error}"))
        return context.new_page()

    yield make
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def phone(new_phone):
    return new_phone()


@pytest.fixture(scope="package")
def assert_accessible():
    """Checks a page as it stands, in light and dark: nothing serious for axe-core, and no sideways scrolling."""
    script = Axe().axe_script

    def check(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(script)
        for scheme, rules in (("dark", {"runOnly": ["color-contrast"]}), ("light", {})):
            page.emulate_media(color_scheme=scheme)
            assert page.evaluate(SERIOUS_FINDINGS, rules) == [], scheme
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]

    return check
