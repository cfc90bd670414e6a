# `make run` and `make test` set up all they need. PYTHON is any Python from 3.11 on.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable

.PHONY: run test lint bench faults translations camera-model screenshots bundle deb windows try-windows test-windows lock

run: .venv/app
	@if $(BIN)/python -c "import os, sys; sys.exit(sys.platform == 'linux' and not any(map(os.getenv, ('DISPLAY', 'WAYLAND_DISPLAY', 'QT_QPA_PLATFORM'))))"; then \
		sh scripts/system-packages.sh window && $(BIN)/dealer-console; \
	else \
		echo "There is no display, so the console cannot open. Playing the demo shift instead."; \
		mkdir -p build && folder=$$(mktemp -d "$$PWD/build/demo-XXXX") && \
		$(BIN)/dealer-console demo --db "$$folder/demo.db" && \
		$(BIN)/dealer-console report shift --last --db "$$folder/demo.db" -o "$$folder/shift.pdf" >/dev/null && \
		echo "The shift report is in $$folder/shift.pdf"; \
	fi

test: lint
	sh scripts/system-packages.sh window tests
	$(BIN)/pytest --numprocesses auto --dist worksteal --quiet

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/bench
	sh scripts/system-packages.sh window tests
	xvfb-run --auto-servernum --server-args="-screen 0 2560x800x24" $(BIN)/python -m tests.benchmarks $(ONLY)

faults: .venv/dev
	sh scripts/system-packages.sh tests
	$(BIN)/python -m tests.faults.kills --kills 1000
	$(BIN)/python -m tests.faults.night --faults 1000

translations: .venv/dev
	$(BIN)/python -m scripts.translations

camera-model: .venv/training
	sh scripts/system-packages.sh fonts
	$(BIN)/python -m scripts.camera.train

screenshots: .venv/dev
	$(BIN)/python -m tests.screenshots

bundle: .venv/bundle
	sh scripts/system-packages.sh window bundle
	$(BIN)/pyinstaller --noconfirm --log-level WARN packaging/dealer-console.spec
	$(BIN)/python -m tests.installed dist/dealer-console/dealer-console

deb: bundle
	sh packaging/deb.sh

windows: | $(BIN)/python
	sh scripts/system-packages.sh wine
	bash packaging/windows/wine.sh python -m PyInstaller --noconfirm --log-level WARN \
		--workpath build/windows --distpath dist/windows packaging/dealer-console.spec
	bash packaging/windows/wine.sh python -m tests.installed dist/windows/dealer-console/dealer-console.exe
	$(BIN)/python packaging/windows/installer.py dist/windows/dealer-console

try-windows: .venv/dev
	sh scripts/system-packages.sh wine desktop
	$(BIN)/python -m tests.windows_setup

test-windows: .venv/dev
	sh scripts/system-packages.sh wine tests
	$(BIN)/python -m tests.postgres bash packaging/windows/wine.sh python -X utf8 -m pytest --quiet $(ONLY)

lock: .venv/bench .venv/bundle
	$(BIN)/python -m pip freeze --exclude-editable > constraints.txt

$(BIN)/python:
	@$(PYTHON) -c "import sys; sys.exit('Python 3.11 or later is needed: make PYTHON=...' if sys.version_info < (3, 11) else 0)"
	@$(PYTHON) -c "import ensurepip" 2>/dev/null || sh scripts/system-packages.sh venv
	$(PYTHON) -m venv .venv

.venv/app: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) ".[camera]"
	@touch $@

.venv/dev .venv/bench .venv/bundle .venv/training: .venv/%: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) ".[camera,dev,$*]"
	@touch $@ .venv/app
