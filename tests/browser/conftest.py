"""Fixtures that drive the built site: `site/`, or the folder named by `TILINGS_SITE`.

The site is served under a sub-path by a plain static server. A test fails if its page logs an error or asks
any other host for anything.
"""

import os
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from site_scripts.chromium import find_chromium
from site_scripts.paths import ROOT
from site_scripts.static_server import serving

SITE = Path(os.environ.get("TILINGS_SITE", ROOT / "site"))
# Long enough for Python to start on a busy machine.
PATIENCE_MS = 60_000
LITTLE_TO_SEARCH = b"""{
    "config": {"lang": ["en"], "separator": " ", "pipeline": [], "fields": {"title": {}, "text": {}}},
    "docs": [{"location": "", "title": "Home", "text": "Tilings"}]
}"""

expect.set_options(timeout=PATIENCE_MS)


def pytest_generate_tests(metafunc):
    """A test that takes `address` runs once for each page of the site."""
    if "address" in metafunc.fixturenames:
        folders = sorted(page.parent.relative_to(SITE).as_posix() for page in SITE.rglob("index.html"))
        metafunc.parametrize("address", [f"{folder}/" for folder in folders or ["."]])


@pytest.fixture(scope="session")
def site_folder():
    if not (SITE / "assets" / "examples.json").exists():
        pytest.fail(f"{SITE} holds no finished build: run `make site`, or set TILINGS_SITE")
    return SITE


@pytest.fixture(scope="session")
def chromium():
    """Launches one browser for each set of flags."""
    with sync_playwright() as playwright:
        yield cache(lambda *flags: playwright.chromium.launch(executable_path=find_chromium(), args=flags))


@pytest.fixture
def browser(chromium, request):
    """To optimise Python's WebAssembly costs more than it saves, except in a test that `computes`."""
    return (
        chromium() if request.node.get_closest_marker("computes") else chromium("--js-flags=--liftoff-only")
    )


@pytest.fixture
def server(site_folder, request):
    with serving(site_folder) as server:
        if request.path.name != "test_search.py":  # or every page spends a second on indexing the site
            server.stand_ins["search/search_index.json"] = LITTLE_TO_SEARCH
        yield server


@pytest.fixture
def faults():
    """Console errors and requests to other hosts. A test that provokes some checks them and clears them."""
    found = []
    yield found
    assert not found


@pytest.fixture
def new_page(browser, server, faults):
    """Open a page in a fresh profile, with Playwright's context options. `goto` takes relative addresses."""
    contexts = []

    def check_request(request):
        if not request.url.startswith((server.url, "data:", "blob:")):
            faults.append(f"request outside the site: {request.url}")

    def check_message(message):
        if message.type == "error":
            faults.append(f"console error: {message.text} ({message.location['url']})")

    def open_page(**options):
        context = browser.new_context(base_url=server.url, **options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("request", check_request)
        context.on("console", check_message)
        context.on("weberror", lambda event: faults.append(f"uncaught: {event.error}"))
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page):
    return new_page()
