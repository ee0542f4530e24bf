PYTHON ?= python3
BIN := .venv/bin
EXTRAS := dev$(shell grep -qs 'Raspberry Pi' /proc/device-tree/model && echo ,pi)
FUZZ ?= -max_total_time=60
SCRIPTS := $(wildcard companion/phones/page/*.js)
CATALOGUES := $(wildcard companion/locale/*/*.po)

.PHONY: run test lint lint-js setup translations kiosk pcsc boot-test bench torture fuzz

run: setup
	$(BIN)/ringtable

test: setup
	$(BIN)/pytest -q -n auto --dist worksteal

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-js: .venv/js/installed
	.venv/js/node_modules/.bin/eslint -c .venv/js/eslint.config.js $(SCRIPTS)
	.venv/js/node_modules/.bin/tsc --noEmit --checkJs --allowJs --strict --target es2022 \
		--module es2022 $(SCRIPTS)

bench: setup
	$(BIN)/python -m tests.bench.speed

torture: setup
	RINGTABLE_KILLS=250 RINGTABLE_TOUCHES=20000 RINGTABLE_HUB_GAMES=200 \
	RINGTABLE_DAMAGES=2000 RINGTABLE_EVERY_PAGE=1 $(BIN)/pytest -q -n auto \
		tests/core/test_salvage.py \
		tests/cli/test_kills.py tests/cli/test_faults.py tests/ui/test_kiosk_monkey.py \
		tests/table/test_sensing.py
	$(BIN)/python -m tests.bench.speed soak
	$(MAKE) fuzz

fuzz: setup
	$(BIN)/python -m pip install -q -c constraints.txt atheris
	$(BIN)/python -m tests.fuzz $(FUZZ)

kiosk: setup
	sudo $(BIN)/ringtable kiosk install

pcsc: setup
	sh .ci/system-packages pcscd libccid libpcsclite-dev gcc python3-dev
	$(BIN)/python -m pip install -q -c constraints.txt -e '.[pcsc]'

boot-test: setup
	sh .ci/system-packages qemu-system-x86 debootstrap e2fsprogs dosfstools mtools zbar-tools \
		libpcsclite-dev
	$(if $(filter 0,$(shell id -u)),,sudo) $(BIN)/python -m tests.boot $(BOOT)

setup: .venv/installed .venv/translated
	@$(BIN)/python -m compileall -q companion hardware firmware_protocol

translations: setup
	$(BIN)/python -m companion.locale.update

.venv/installed: pyproject.toml constraints.txt
	PYTHON=$(PYTHON) sh .ci/system-packages
	$(BIN)/python -m pip --version >/dev/null 2>&1 || $(PYTHON) -m venv --clear .venv
	$(BIN)/python -m pip install -q -c constraints.txt -e '.[$(EXTRAS)]'
	touch $@

.venv/translated: .venv/installed $(CATALOGUES)
	$(BIN)/python -m companion.build_hook
	touch $@

.venv/js/installed: .venv/installed $(wildcard .ci/js/*)
	mkdir -p .venv/js
	cp .ci/js/* .venv/js
	npm install --silent --no-audit --no-fund --prefix .venv/js
	touch $@
