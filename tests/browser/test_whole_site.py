"""What must hold on every page. New pages and examples are found without being listed."""

import json
import re
from html.parser import HTMLParser
from urllib.parse import unquote, urljoin, urlsplit

import pytest

import tilings as tl
from site_scripts.pages.examples import summary
from site_scripts.paths import NODE_MODULES
from tilings.browser.examples import execute

# The insides of pictures and of typeset formulas are hidden from screen readers, and are most of the nodes.
SERIOUS_FINDINGS = """async (only) => {
    const context = { exclude: [".katex-html", ".tl-figure svg > *", ".tl-output svg > *"] };
    const options = { resultTypes: ["violations"], ...(only && { runOnly: only }) };
    const { violations } = await axe.run(context, options);
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .map(({ id, nodes }) => `${id}: ${nodes.slice(0, 3).map(({ html }) => html.slice(0, 200))}`);
}"""

# Two frames, so that observers of size have had their turn.
SETTLE = """async () => {
    await document.fonts.ready;
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
}"""

# The size on the screen of each piece of text in a picture, after all scaling. A booklet is read on paper.
SMALL_TEXT = """() => [...document.querySelectorAll("article svg :is(text, tspan)")].flatMap((text) => {
    if (!text.textContent.trim() || text.getClientRects().length === 0) return [];
    if (text.closest("svg:has(+ .tl-output__pages)")) return [];
    const { c, d } = text.getScreenCTM();
    const pixels = parseFloat(getComputedStyle(text).fontSize) * Math.hypot(c, d);
    return pixels < 9 ? [[text.textContent, pixels, text.closest("svg").ariaLabel]] : [];
})"""

RUN_EXAMPLE = """async ([client, { code, console }]) => {
    const { call, stop } = await import(client);
    const outputs = [];
    const deadline = setTimeout(stop, 120_000);
    await call("examples.run", { code, console }, (event) => event.type === "output" && outputs.push(event))
        .catch((error) => outputs.push({ kind: "error", text: error.message }));
    clearTimeout(deadline);
    return outputs;
}"""


def test_page_is_accessible_and_fits_a_phone(new_page, server, address):
    page = new_page(viewport={"width": 1280, "height": 800}, color_scheme="light", reduced_motion="reduce")
    page.goto(address)
    page.evaluate("document.querySelectorAll('article details').forEach((fold) => (fold.open = true))")
    page.add_style_tag(content="* { transition: none !important; animation: none !important }")
    page.add_script_tag(path=NODE_MODULES / "axe-core" / "axe.min.js")
    page.evaluate(SETTLE)
    assert page.evaluate(SERIOUS_FINDINGS) == []

    page.set_viewport_size({"width": 375, "height": 700})
    page.evaluate("document.body.dataset.mdColorScheme = 'slate'")
    page.evaluate(SETTLE)
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    assert page.evaluate(SMALL_TEXT) == []
    assert page.evaluate(SERIOUS_FINDINGS, ["color-contrast", "scrollable-region-focusable"]) == []

    if not page.locator("script[type=module]:not([src$='assets/js/page.js'])").count():
        assert not [path for path in server.requested if "/assets/runtime/" in path]


@pytest.mark.computes
@pytest.mark.parametrize("third", range(3))  # so that they can share the cores
def test_examples_show_in_the_browser_what_they_showed_in_the_build(page, server, site_folder, third):
    examples = json.loads((site_folder / "assets" / "examples.json").read_text("utf-8"))[third::3]
    assert examples
    # Any page of the site will do as a host for the worker.
    page.goto(str(next(site_folder.rglob("index.html")).relative_to(site_folder)))
    differences = []
    for example in examples:
        shown = summary(page.evaluate(RUN_EXAMPLE, [f"{server.url}assets/js/python.js", example]))
        if shown != example["shows"]:
            differences.append(
                f"{example['page']}:\n{example['code']}\nbuild: {example['shows']}\nbrowser: {shown}"
            )
    assert not differences, "\n\n".join(differences)


@pytest.mark.parametrize("board", ["2x2", "3x3"])
def test_examples_survive_an_edit_that_changes_the_kind_of_answer(site_folder, monkeypatch, tmp_path, board):
    monkeypatch.chdir(tmp_path)  # an example may save a picture
    examples = json.loads((site_folder / "assets" / "examples.json").read_text("utf-8"))
    solving = [each["code"] for each in examples if "tl.solve(" in each["code"] and not each["console"]]
    assert solving
    answer = tl.solve(board)
    monkeypatch.setattr(tl, "solve", lambda *_, **__: answer)
    for code in solving:
        outputs = []
        assert execute(code, outputs.append), f"{code}\n{outputs[-1]}"


class Links(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.ids, self.targets = set(), set()
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        for name, value in attrs:
            if name == "id":
                self.ids.add(value)
            elif name in ("href", "src") and value:
                self.targets.add(value)


def test_links_and_anchors_lead_somewhere(site_folder):
    root = site_folder.resolve()
    pages = {path: Links(path.read_text("utf-8")) for path in root.rglob("index.html")}
    broken = []
    for path, links in pages.items():
        for link in links.targets:
            if urlsplit(link).scheme:
                continue
            target = urlsplit(urljoin(path.as_posix(), link))
            file = root / unquote(target.path)
            file = file / "index.html" if file.is_dir() else file
            anchor = "" if target.fragment.startswith("state=") else unquote(target.fragment)
            found = file.is_relative_to(root) and file.exists()
            if not found or (anchor and file in pages and anchor not in pages[file].ids):
                broken.append(f"{path.relative_to(root)}: {link}")
    assert not broken


def test_footer_names_the_version_and_leads_to_the_notices(page):
    page.goto("./")
    assert re.search(r"Tilings \d+\.\d+", page.locator("footer").inner_text())
    notices = page.request.get(
        page.get_by_role("link", name="Third-party notices").get_attribute("href")
    ).text()
    for name in [
        "Pyodide",
        "Mozilla Public",
        "katex",
        "@codemirror/view",
        "Open Font License",
        "mkdocs-material",
    ]:
        assert name in notices
