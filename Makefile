# Needs Python 3.11 or later, Node 20.19 or later and make. Everything else is installed inside the checkout.
PYTHON ?= python3
# pyodide-build precompiles the browser's Python only when run by the same version. Without it, the site
# ships the stock runtime.
PYTHON314 ?= $(shell python3.14 -c 'import sys; print(sys.executable)' 2>/dev/null)
ADDRESS ?= 127.0.0.1:8000
REMOTE ?= origin
OUT ?= .cache/preview

BIN := .venv/bin
NEW_ENOUGH := import sys; sys.exit(sys.version_info < (3, 11))
PEERS := .cache/peers/bin/python
NODE_BIN := site_scripts/node_modules/.bin
TOOLS := .venv/installed site_scripts/node_modules/installed .cache/numpy-wheel/installed \
	$(if $(PYTHON314),.cache/pyodide-build/installed)

# Pages run the `tilings` command, and mkdocstrings formats signatures with ruff.
export PATH := $(CURDIR)/$(BIN):$(PATH)
export NO_MKDOCS_2_WARNING := 1
# The tests start many interpreters, and each would compile the package again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: serve site preview test lint types unit browser format atlas bench publish tools versions pins

serve: tools  ## Build the site and serve it at ADDRESS
	$(BIN)/python -m mkdocs serve --dev-addr $(ADDRESS)

site: tools  ## Build the site into site/
	$(BIN)/python -m mkdocs build

preview: tools  ## Build only PAGES (patterns under docs/) into OUT
	$(if $(PAGES),,$(error Name the pages, as in: make preview PAGES="articles/strips.md"))
	TILINGS_PAGES="$(PAGES)" $(BIN)/python -m mkdocs build --site-dir "$(OUT)"

test: tools  ## Every check. The first three keep only one core busy each
	$(MAKE) -j2 site lint types
	$(MAKE) --assume-old=site unit browser

lint: tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --cache-dir .cache/imports
	$(NODE_BIN)/eslint --config site_scripts/eslint.config.js docs site_scripts

types: tools
	$(BIN)/mypy

unit: tools  ## Unit tests and doctests
	$(BIN)/pytest -q -n auto --dist worksteal --ignore tests/browser

browser: site  ## Drive the built site in Chromium and Firefox
	$(BIN)/python -m site_scripts.chromium
	$(BIN)/pytest -q -n 2 --dist worksteal tests/browser

format: tools
	$(BIN)/ruff check --fix --select I .
	$(BIN)/ruff format .

atlas: tools  ## Count again the atlas's terms that are too slow for the build
	$(BIN)/python -m site_scripts.atlas.terms

# The browser is timed on the tutorial, so the rest of the site need not be built.
bench: tools  ## Race the peers and rewrite the performance page's data. SAGE=1 adds SageMath's solver
	test -x $(PEERS) || $(PYTHON) -m venv .cache/peers
	$(BIN)/python -m pip --python $(PEERS) install --quiet --group peers $(if $(SAGE),--group sage)
	$(MAKE) preview PAGES="tutorial.md" OUT=.cache/bench-site
	$(BIN)/python -u -m site_scripts.benchmarks $(PEERS) .cache/bench-site $(BENCH)

# The address is asked for before the tools, which can take minutes to install.
publish:  ## Push the site to REMOTE's gh-pages branch: as `dev`, and under its version if that is new
	$(if $(TILINGS_SITE_URL),,$(error A published version is never rebuilt, so it needs the site's address. \
	Run: make publish TILINGS_SITE_URL=https://HOST/PATH/ (on GitHub, set the repository variable SITE_URL)))
	$(MAKE) tools
	$(BIN)/python -m site_scripts.publishing $(REMOTE)

tools: $(TOOLS)

# Before anything is made, so that a wrong version leaves nothing behind.
versions:
	@$(BIN)/python -c '$(NEW_ENOUGH)' 2>/dev/null || $(PYTHON) -c '$(NEW_ENOUGH)' 2>/dev/null || { \
	echo "This needs Python 3.11 or later, and $(PYTHON) is: $$($(PYTHON) --version 2>&1)."; \
	echo "Install one and name it, as in: make $(MAKECMDGOALS) PYTHON=python3.13"; exit 1; } >&2
	@node -e 'const [a, b] = process.versions.node.split("."); process.exit(a * 1000 + +b < 20019 ? 1 : 0)' 2>/dev/null \
	&& command -v npm >/dev/null || { \
	echo "This needs Node 20.19 or later, with npm, and node is: $$(node --version 2>&1)."; exit 1; } >&2

$(TOOLS): | versions

.venv/installed: constraints.txt
	$(BIN)/python -c '$(NEW_ENOUGH)' 2>/dev/null || $(PYTHON) -m venv --clear .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt pip
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --group site --group test
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --no-build-isolation --editable .
	touch $@

site_scripts/node_modules/installed: site_scripts/package-lock.json
	cd site_scripts && npm ci --no-audit --no-fund --ignore-scripts --loglevel error
	touch $@

.cache/pyodide-build/installed: site_scripts/bundle/constraints.txt
	"$(PYTHON314)" -m venv --clear $(@D)
	$(@D)/bin/python -m pip install --quiet --constraint $< pyodide-build
	touch $@

.cache/numpy-wheel/installed: site_scripts/bundle/numpy.txt | .venv/installed
	rm -rf $(@D)
	$(BIN)/python -m pip download --quiet --no-deps --only-binary :all: --require-hashes --requirement $< \
	--python-version 3.14 --platform pyemscripten_2026_0_wasm32 --dest $(@D)
	touch $@

pins:  ## Pin the Python packages as they are installed now
	$(BIN)/python -m pip freeze --all --exclude-editable --exclude setuptools > constraints.txt
	touch .venv/installed
