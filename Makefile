PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: example test bench pictures pango chromium clean

example: .venv/.hexbook pango ## Build the example campaign
	@$(BIN)/hexbook build --strict

test: .venv/.test pango chromium ## Run the linters, the type check and every test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -q --numprocesses=auto --dist=loadfile

bench: .venv/.bench pango chromium ## Measure Hexbook beside its peers
	$(BIN)/python -m benchmarks

pictures: .venv/.test pango chromium ## Draw the pictures in the README again
	$(BIN)/python docs/pictures.py

clean:
	rm -rf .venv .hexbook gm build dist *.egg-info

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Hexbook needs Python 3.11 or later.")'
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || $(call system-install,venv for Python,python3-venv,python)
	$(PYTHON) -m venv .venv

.venv/.hexbook: pyproject.toml | $(BIN)/python
	@echo "Installing Hexbook into .venv"
	@$(INSTALL) --editable .
	@touch $@

.venv/.%: pyproject.toml | $(BIN)/python
	@echo "Installing Hexbook and its $* tools into .venv"
	@$(INSTALL) --editable '.[$*]'
	@touch $@

pango: .venv/.hexbook
	@$(BIN)/python -c 'import weasyprint' >/dev/null 2>&1 || \
		$(call system-install,Pango,libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 fonts-dejavu-core,pango)

chromium:
	@command -v chromium >/dev/null || command -v chromium-browser >/dev/null || \
		$(call system-install,Chromium,chromium,--cask chromium)

# $(call system-install,what it is,Debian packages,Homebrew arguments)
system-install = \
	if command -v apt-get >/dev/null; then \
		echo "$(1) is missing: installing $(2) with apt"; \
		sudo=$$([ "$$(id -u)" = 0 ] || echo sudo); \
		$$sudo apt-get update -qq && $$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $(2) >/dev/null; \
	elif command -v brew >/dev/null; then \
		echo "$(1) is missing: installing it with Homebrew"; \
		brew install $(3); \
	else \
		echo "$(1) is missing, and so are apt and Homebrew. Install it, then run make again."; \
		exit 1; \
	fi
