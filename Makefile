PYTHON ?= python3
BIN := .venv/bin
# Only what is given on make's command line: some shells export a HOST of their own.
given = $(if $(filter command line,$(origin $(1))),$(2) $($(1)))

.PHONY: run test test-slow sweep test-webkit test-orca test-postgres test-https test-wheel lint floor types page need-node

run: .venv/installed page
	$(BIN)/pyramid-solitaire serve $(call given,HOST,--host) $(call given,PORT,--port)

test: need-node .venv/installed-dev
	node --test tests/page/*.test.js
	sh tests/get-browser.sh $(BIN)/python
	$(BIN)/pytest -n 2

test-slow: .venv/installed-dev
	sh tests/get-browser.sh $(BIN)/python
	$(BIN)/pytest -n 2 -m slow

sweep: .venv/installed-dev
	sh tests/get-browser.sh $(BIN)/python
	SWEEP_SHEETS=sweep $(BIN)/pytest -n 2 -m slow tests/browser/test_sweep.py

test-webkit: .venv/installed-dev
	sh tests/webkit/with-webkit.sh $(BIN)/pytest tests/webkit

test-orca: .venv/installed-dev
	sh tests/orca/with-orca.sh $(BIN)/pytest -s tests/orca

test-postgres: .venv/installed-dev
	sh tests/postgres/with-postgres.sh $(BIN)/pytest -n 2 tests/api tests/postgres
	sh tests/webkit/with-webkit.sh sh tests/postgres/with-postgres.sh $(BIN)/pytest tests/webkit -k linked

test-https: .venv/installed-dev
	sh tests/get-browser.sh $(BIN)/python
	sh tests/hosting/with-caddy.sh $(BIN)/pytest tests/hosting

test-wheel: .venv/installed-dev
	set -e; away=$$(mktemp -d); trap 'rm -rf "$$away"' EXIT; \
	$(BIN)/python -m build --quiet --outdir "$$away"; \
	$(PYTHON) -m venv "$$away/venv"; cd "$$away"; \
	venv/bin/pip install --quiet --constraint "$(CURDIR)/constraints.txt" *.whl; \
	venv/bin/python "$(CURDIR)/.ci/check_installed.py"

lint: .venv/installed-dev node_modules/.package-lock.json types floor
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx biome ci --error-on-warnings
	$(BIN)/python -m web.make_page --check
	npx tsc
	npx tsc -p web/tsconfig.worker.json

floor: node_modules/.package-lock.json types
	node .ci/floor/self-test.js
	node .ci/floor/check.js

OPENAPI = $(BIN)/python -c 'import json, solitaire_api.http.app as a; print(json.dumps(a.create_app().openapi()))'
# A request may leave out a field that has a default.
TYPES = npx openapi-typescript --default-non-nullable=false

types: .venv/installed node_modules/.package-lock.json
	$(OPENAPI) | $(TYPES) > web/types/api.d.ts

page: .venv/installed
	$(BIN)/python -m web.make_page

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
	{ echo "Python 3.11 or later is needed. Name one with PYTHON=, as in: make run PYTHON=python3.12" >&2; exit 1; }
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable .
	touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.[dev,postgres]'
	touch $@ .venv/installed

# Node's makers publish no package on PyPI, so it cannot come with the other tools.
need-node:
	@node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null || \
	{ echo "Node 20 or later is needed for the tests and checks." >&2; exit 1; }

node_modules/.package-lock.json: package-lock.json | need-node
	npm ci
