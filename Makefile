PYTHON ?= python3
BIN := .venv/bin
PI := $(shell grep -qs 'Raspberry Pi' /proc/device-tree/model && echo pi)
COMMA := ,
GRAPHICS := libgl1 libegl1 libgl1-mesa-dri
PACKAGES := PYTHON=$(PYTHON) sh .ci/system-packages
INSTALL := $(BIN)/python -m pip install -q -c constraints.txt
COMPILE := $(BIN)/python -m compileall -q companion hardware firmware_protocol
FUZZ ?= -max_total_time=60
SCRIPTS := $(wildcard companion/phones/page/*.js)
CATALOGUES := $(wildcard companion/locale/*.po companion/games/*/locale/*.po)

.PHONY: run test lint lint-js setup translations kiosk pcsc boot-test bench torture fuzz

run: .venv/runnable
	@$(PACKAGES) $(GRAPHICS)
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
	.venv/js/node_modules/.bin/tsc --noEmit --checkJs --allowJs --strict --target es2019 \
		--module es2015 $(SCRIPTS)
	! grep -nE '\b(inset|aspect-ratio):|:(is|where|has)\(|:focus-visible' companion/phones/page/*.css

bench: setup
	$(BIN)/python -m tests.bench.speed

torture: setup
	RINGTABLE_KILLS=250 RINGTABLE_MIXES=40 RINGTABLE_TOUCHES=20000 RINGTABLE_HUB_GAMES=200 \
	RINGTABLE_DAMAGES=2000 RINGTABLE_EVERY_PAGE=1 $(BIN)/pytest -q -n auto \
		tests/saves/test_salvage.py tests/cli/test_many_processes.py \
		tests/cli/test_kills.py tests/cli/test_faults.py tests/ui/test_kiosk_monkey.py \
		tests/games/confrontation/test_sensing.py
	$(BIN)/python -m tests.bench.speed soak
	$(MAKE) fuzz

fuzz: setup
	$(INSTALL) atheris
	$(BIN)/python -m tests.fuzz $(FUZZ)

kiosk: .venv/runnable
	sudo $(BIN)/ringtable kiosk install

pcsc: setup
	$(PACKAGES) pcscd libccid libpcsclite-dev gcc python3-dev
	$(INSTALL) -e '.[pcsc]'

boot-test: setup
	$(PACKAGES) qemu-system-x86 qemu-system-arm debootstrap e2fsprogs dosfstools mtools zbar-tools \
		libpcsclite-dev apt-utils kmod cpio git
	$(if $(filter 0,$(shell id -u)),,sudo) $(BIN)/python -m tests.boot $(BOOT)

setup: .venv/installed .venv/translated
	@$(COMPILE)

translations: setup
	$(BIN)/python -m companion.locale.update

.venv/made:
	$(PACKAGES)
	$(BIN)/python -m pip --version >/dev/null 2>&1 || $(PYTHON) -m venv --clear .venv
	touch $@

# The app alone. Building it compiles its catalogues.
.venv/runnable: .venv/made pyproject.toml constraints.txt $(CATALOGUES)
	$(INSTALL) -e '.$(PI:%=[%])'
	@$(COMPILE)
	touch $@

# With the test tools. Where OpenGL cannot be had, the screens' tests skip and say so.
.venv/installed: .venv/made pyproject.toml constraints.txt
	-$(PACKAGES) $(GRAPHICS)
	$(INSTALL) -e '.[dev$(PI:%=$(COMMA)%)]'
	touch $@

.venv/translated: .venv/installed $(CATALOGUES)
	$(BIN)/python -m companion.build_hook
	touch $@ .venv/runnable

.venv/js/installed: .venv/installed $(wildcard .ci/js/*)
	mkdir -p .venv/js
	cp .ci/js/* .venv/js
	npm install --silent --no-audit --no-fund --prefix .venv/js
	touch $@
