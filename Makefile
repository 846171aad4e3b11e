PYTHON := .venv/bin/python
PYTEST := $(PYTHON) -m pytest -n auto --dist worksteal
C_SOURCES = $(shell find hal firmware sdk/examples lwcbench/exports sim platforms publish tests src \
	-name '*.c' -o -name '*.h' -o -name '*.cpp')
# Through Python, since the script's first line breaks under some checkout paths.
CLANG_FORMAT := $(PYTHON) .venv/bin/clang-format

.PHONY: bench test test-full test-wheel lint format results docs synthesis setup

bench:  ## print the cycles-per-byte table
	@scripts/setup bench
	@$(PYTHON) benchmarks.py

test: setup  ## run the tests
	$(PYTEST) -m 'not full'

SHARD := 1/1
test-full:  ## run the slow tests as well; SHARD=I/N runs one of N shares
	@scripts/setup full
	$(PYTEST) tests --shard $(SHARD)

test-wheel: setup  ## build a wheel, install it elsewhere and use it
	scripts/check-wheel

lint: setup  ## check style and types, and that the generated files are current
	$(PYTHON) -m ruff check .
	$(PYTHON) -m ruff format --check .
	$(PYTHON) -m mypy
	$(PYTHON) .venv/bin/lint-imports --no-cache
	@$(CLANG_FORMAT) --dry-run --Werror $(C_SOURCES)
	$(PYTHON) -m codegen --check
	$(PYTHON) -m publish --check
	$(PYTHON) -m publish.freshness

format: setup  ## reformat the Python and the C
	$(PYTHON) -m ruff format .
	@$(CLANG_FORMAT) -i $(C_SOURCES)

results: setup  ## measure publish/runs.toml into results/; PLATFORMS='a b' renews only those
	$(PYTHON) -m publish.runs $(PLATFORMS)
	$(PYTHON) -m publish.library
	$(PYTHON) -m publish

docs: setup  ## write the results page, and the READMEs' tables and plots from results/
	$(PYTHON) -m publish

synthesis:  ## measure area, depth and switching of the stock and the changed cores
	@scripts/setup synthesis
	@$(PYTHON) -m synthesis
	@$(PYTHON) -m publish

setup:  ## install what is missing
	@scripts/setup
