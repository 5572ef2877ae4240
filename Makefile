PYTHON ?= python3
BIN := .venv/bin
# On a Pi, only the system's pygame can drive HDMI, and only its lgpio works.
VENV_FLAGS := $(shell grep -qs 'Raspberry Pi' /proc/device-tree/model && echo --system-site-packages)
SYSTEM_TESTS ?= tests/system/emulated tests/system/modelled

.PHONY: play test system-disks system-test image image-test release-check lint bench arm-bench crash-test soak screenshots card drawings playthroughs catalogues lock sounds sound-check kit cabinet kit-check

play: .venv/for-play
	@$(BIN)/kiosk $(ARGS)

# Bytecode is kept whatever the environment says, or each process that a test starts compiles it all.
test: .venv/for-work
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --numprocesses auto --dist worksteal $(ARGS)

system-disks:
	tests/system/prepare.sh

system-test: .venv/for-work system-disks
	$(BIN)/pytest $(SYSTEM_TESTS) --numprocesses auto --dist worksteal --timeout 2400 --verbose $(ARGS)

image: .venv/for-play
	@PYTHON=$(abspath $(BIN)/python) image/make.sh

image-test: .venv/for-work image
	tests/system/card/prepare.sh
	$(BIN)/pytest tests/system/card --numprocesses auto --dist worksteal --timeout 3600 --verbose $(ARGS)

release-check: .venv/for-work
	.ci/release-check.sh

lint: .venv/for-work
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict --explicit-package-bases kiosk installer image examples play.py tools/lock.py tools/catalogues.py
	$(BIN)/lint-imports

bench: .venv/for-play
	$(BIN)/python -m compileall -q kiosk
	$(BIN)/kiosk bench $(ARGS)

arm-bench: .venv/for-play
	@PYTHON=$(BIN)/python tools/arm_bench/prepare.sh
	@$(BIN)/python -m tools.arm_bench $(ARGS)

crash-test: .venv/for-play
	$(BIN)/python -m tools.crash_test $(ARGS)

soak: .venv/for-play
	$(BIN)/python -m tools.soak $(ARGS)

screenshots: .venv/for-play
	$(BIN)/python -m tools.screenshots

card: .venv/for-work
	$(BIN)/python -m tools.card

drawings: .venv/for-work
	$(BIN)/python -m tools.draw_hardware

kit: .venv-kit/for-kit
	.venv-kit/bin/python -m tools.board
	$(MAKE) cabinet

# Bad settings are refused before anything is written. The cabinet is pictured with its art on.
cabinet: .venv-kit/for-kit
	.venv-kit/bin/python -m tools.cabinet --check
	.venv-kit/bin/python -m tools.draw_hardware
	.venv-kit/bin/python -m tools.cabinet.art
	.venv-kit/bin/python -m tools.cabinet

kit-check: .venv-kit/for-kit
	.venv-kit/bin/pytest tests/kit --numprocesses auto --dist loadfile $(ARGS)

playthroughs: .venv/for-work
	REWRITE_PLAYTHROUGHS=1 $(BIN)/pytest -q -k test_playthrough

catalogues: .venv/for-play
	@$(BIN)/python -m tools.catalogues $(ARGS)

sounds: .venv-sounds/for-sounds
	.venv-sounds/bin/python -m tools.sounds $(ARGS)

sound-check: .venv-sounds/for-sounds
	.venv-sounds/bin/python -m tools.sounds.check $(ARGS)

lock: | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[lock]'
	$(BIN)/python -m tools.lock

$(BIN)/python:
	$(PYTHON) -m venv $(VENV_FLAGS) .venv

.venv/for-play: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/for-work: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[test,hardware,card,lint]'
	@touch $@ .venv/for-play

# A venv of its own: PyTorch is large, and numpy would change what the benchmarks weigh.
.venv-sounds/for-sounds: pyproject.toml
	$(PYTHON) -m venv .venv-sounds
	.venv-sounds/bin/pip install --quiet --editable '.[sounds]'
	@touch $@

# A venv of its own: the CAD library is large, and brings numpy too.
.venv-kit/for-kit: pyproject.toml
	$(PYTHON) -m venv .venv-kit
	.venv-kit/bin/pip install --quiet --editable '.[test,hardware,card,kit]'
	@touch $@
