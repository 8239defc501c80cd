"""Python starts from any static server, or the page says why it did not."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from site_scripts.static_server import TYPES
from tests.support.examples import Example

pytestmark = pytest.mark.computes

BROWSERS = "Chrome or Edge 112, Firefox 115, Safari 16.4 or later"


@pytest.fixture
def example(page, faults):
    yield Example(page)
    faults[:] = [fault for fault in faults if not fault.startswith("console error")]


def test_the_runtime_has_only_endings_that_every_server_knows(site_folder):
    files = [path for path in (site_folder / "assets/runtime").rglob("*") if path.is_file()]
    assert {path.suffix for path in files} <= set(TYPES)


def test_failed_downloads_and_a_crash_can_be_retried(example, server):
    for name in ["worker.js", "runtime.json", "pyodide.asm.wasm", "pyodide.asm.js", "tilings.zip"]:
        server.unavailable[:] = [f"/{name}", "codemirror"]
        example.run("6 * 7")
        expect(example.status).to_contain_text(
            f"Python could not be loaded: the server answered 503 for {name}"
        )
        # Or the browser's cache would supply the next file that is meant to be missing.
        example.page.context.new_cdp_session(example.page).send("Network.clearBrowserCache")
    server.unavailable.clear()
    example.button("Retry").click()
    expect(example.output).to_have_text("42")

    example.run("import os\nos.abort()")
    expect(example.status).to_contain_text("Python crashed")
    example.editor.fill("'alive'")
    example.button("Retry").click()
    expect(example.output).to_have_text("'alive'")


def test_only_a_lost_connection_is_blamed_on_the_connection(example):
    context = example.page.context
    context.route("**/pyodide.js", lambda route: route.fulfill(body="", content_type="text/plain"))
    example.run()
    expect(example.status).to_have_text(
        "Python could not be loaded: the server sends pyodide.js as text/plain, not as JavaScript."
    )
    context.unroute_all()
    context.route("**/*.wasm", lambda route: route.abort())
    example.button("Retry").click()
    expect(example.status).to_contain_text("pyodide.asm.wasm did not arrive. Check your connection.")


@pytest.mark.parametrize(
    ("prelude", "headers", "cause"),
    [
        ("delete self.WebAssembly;", {}, "WebAssembly is switched off or missing"),
        ("", {"Content-Security-Policy": "script-src 'self'"}, "Content Security"),
        (
            "WebAssembly.instantiateStreaming = async () => { throw RangeError('No memory') };",
            {},
            "No memory",
        ),
        ("syntax from the future", {}, "it would not run worker.js"),
    ],
)
def test_a_browser_that_cannot_start_python_is_told_why(example, site_folder, prelude, headers, cause):
    body = prelude + (site_folder / "assets/js/worker.js").read_text("utf-8")
    example.page.context.route(
        "**/js/worker.js", lambda route: route.fulfill(body=body, headers=headers, content_type=TYPES[".js"])
    )
    example.run()
    expect(example.status).to_contain_text("Python could not start in this browser")
    expect(example.status).to_contain_text(cause)
    expect(example.status).to_contain_text(BROWSERS)
    expect(example.button("Retry")).to_be_visible()


def test_webassembly_that_the_browser_refuses_does_not_hang(example, site_folder):
    wasm = json.loads((site_folder / "assets/runtime/runtime.json").read_text())["downloads"]["wasm"]
    example.page.context.route(f"**/{Path(wasm['url']).name}", lambda r: r.fulfill(body=bytes(wasm["size"])))
    example.run()
    expect(example.status).to_contain_text("Python could not start in this browser: WebAssembly")


def test_a_start_that_goes_silent_is_given_up(page, request):
    page.clock.install()  # before the page loads, or the theme cannot clear the timers that it has set
    example = request.getfixturevalue("example")
    example.page.context.route("**/runtime.json", lambda route: None)  # never answered
    example.run()
    expect(example.status).to_contain_text("Loading Python")
    example.page.clock.fast_forward("01:31")
    expect(example.status).to_contain_text("nothing has happened for 90 seconds")
    expect(example.button("Retry")).to_be_visible()
