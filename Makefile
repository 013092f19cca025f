NEW_ENOUGH := import sys; sys.exit(sys.version_info < (3, 15))
PYTHON ?= $(shell for python in python3 python3.15; do \
	$$python -c '$(NEW_ENOUGH)' 2>/dev/null && echo $$python && exit; done; echo python3)
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
# macOS does not look for libraries where Homebrew keeps them.
WITH_PANGO := $(shell command -v brew >/dev/null && echo "DYLD_FALLBACK_LIBRARY_PATH=$$(brew --prefix)/lib")

.PHONY: example test bench pictures pango fonts chromium clean
.NOTPARALLEL:

example: .venv/.hexbook pango ## Build the example campaign
	@$(BIN)/hexbook build --strict

test: .venv/.test pango fonts chromium ## Run the linters, the type check and every test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(WITH_PANGO) $(BIN)/pytest -q --numprocesses=auto --dist=loadfile

bench: .venv/.bench pango chromium ## Measure Hexbook beside its peers
	$(BIN)/python -m benchmarks

pictures: .venv/.test pango chromium ## Draw the pictures in the README again
	$(BIN)/python docs/pictures.py

clean:
	rm -rf .venv .hexbook gm build dist *.egg-info

$(BIN)/python:
	@$(PYTHON) -c '$(NEW_ENOUGH)' || { echo "Hexbook needs Python 3.15 or later: see docs/installing.md."; exit 1; }
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || $(call system-install,venv for Python,python3-venv,python)
	$(PYTHON) -m venv .venv

.venv/.hexbook: pyproject.toml | $(BIN)/python
	@echo "Installing Hexbook into .venv"
	@$(INSTALL) --editable .
	@touch $@

.venv/.%: pyproject.toml | $(BIN)/python
	@echo "Installing Hexbook and its $* tools into .venv"
	@$(INSTALL) --editable '.[$*]'
	@touch $@ .venv/.hexbook

pango: .venv/.hexbook
	@$(WITH_PANGO) $(BIN)/python -c 'import weasyprint' >/dev/null 2>&1 || \
		$(call system-install,Pango,libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 fonts-dejavu-core,pango)

# The tests print scripts that need the system's fonts as well as the book's own.
fonts: pango
	@fc-list :lang=el | grep -q . && fc-list :lang=ja | grep -q . || \
		$(call system-install,A font for Greek or Japanese,fonts-dejavu-core fonts-noto-cjk,--cask font-noto-sans-cjk)

# Ubuntu's Chromium is a snap, which cannot open the tests' files, and Homebrew has withdrawn its own.
chromium:
	@if { command -v chromium || command -v chromium-browser || command -v google-chrome; } >/dev/null; then :; \
	elif grep -qsx ID=debian /etc/os-release; then $(call system-install,Chromium,chromium,); \
	else \
		echo "Chromium is missing: using Playwright's own, which is downloaded once"; \
		$(BIN)/playwright install $$(command -v apt-get >/dev/null && echo --with-deps) chromium; \
	fi

# $(call system-install,what it is,Debian packages,Homebrew arguments)
system-install = \
	if command -v apt-get >/dev/null; then \
		echo "$(1) is missing: installing $(2) with apt"; \
		sudo=$$([ "$$(id -u)" = 0 ] || echo sudo); \
		$$sudo apt-get update -qq && $$sudo env DEBIAN_FRONTEND=noninteractive \
			apt-get install -y -qq --no-install-recommends $(2) >/dev/null; \
	elif command -v brew >/dev/null; then \
		echo "$(1) is missing: installing it with Homebrew"; \
		brew install $(3); \
	else \
		echo "$(1) is missing, and so are apt and Homebrew. Install it, then run make again."; \
		exit 1; \
	fi
