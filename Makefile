PYTHON ?= python3
BIN := .venv/bin
EXTRAS := dev$(shell grep -qs 'Raspberry Pi' /proc/device-tree/model && echo ,pi)
CATALOGUES := $(wildcard companion/locale/*/*.po)

.PHONY: run test lint setup translations kiosk bench torture

run: setup
	$(BIN)/ringtable

test: setup
	$(BIN)/pytest -q -n auto

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

kiosk: setup
	sudo $(BIN)/ringtable kiosk install

setup: .venv/installed .venv/translated

translations: setup
	$(BIN)/python -m companion.locale.update

.venv/installed: pyproject.toml constraints.txt
	PYTHON=$(PYTHON) sh .ci/system-packages
	$(BIN)/python -m pip --version >/dev/null 2>&1 || $(PYTHON) -m venv --clear .venv
	$(BIN)/python -m pip install -q -c constraints.txt -e '.[$(EXTRAS)]'
	touch $@

.venv/translated: .venv/installed $(CATALOGUES)
	$(BIN)/python -m companion.locale.build_hook
	touch $@
