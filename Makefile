# Everything here needs only Python 3.11 or later, make, and a package index.

PYTHON ?= python3
BIN := .venv/bin
UV := .tools/uv/bin/uv
PYTEST := $(BIN)/pytest -n 2 --dist worksteal

# Without cached bytecode every process that a test starts would compile the package again.
unexport PYTHONDONTWRITEBYTECODE

.DEFAULT_GOAL := help
.PHONY: help run serve test test-unit test-integration lint typecheck format programs floors eval bench chaos lock

help: ## List these commands
	@sed -n 's/^\([a-z-]*\):.*## \(.*\)/\1|\2/p' Makefile | awk -F'|' '{printf "make %-17s %s\n", $$1, $$2}'

run: .venv/.run ## Screen examples/ through the asset graph
	$(BIN)/contracts screen examples

serve: .venv/.run ## Start the review app, Dagster's UI and its daemon
	$(BIN)/contracts serve

test: .venv/.dev ## Run all tests, and print the slowest; COVERAGE=1 adds the coverage
	$(PYTEST) --durations=15 $(if $(COVERAGE),--cov=contract_assets --cov-report=term:skip-covered)

test-unit: .venv/.dev ## Run the tests that start no other program
	$(PYTEST) -m "not integration"

test-integration: .venv/.dev ## Run the tests that do
	$(PYTEST) -m integration

lint: .venv/.dev ## Check style, format and layers
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports

typecheck: .venv/.dev ## Check the source with mypy --strict
	$(BIN)/mypy

format: .venv/.dev ## Mend style and format
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .

programs: ## Install the programs that the integration tests need
	.ci/programs

floors: .venv/.dev ## Fail if accuracy has fallen; DATA=folder adds the real sets
	$(BIN)/python -m benchmarks.floors $(if $(DATA),--data $(DATA))

eval: .venv/.dev ## Print the accuracy tables; CUAD=folder adds CUAD's
	$(BIN)/python -m benchmarks eval $(if $(CUAD),--cuad $(CUAD))

bench: .venv/.dev ## Time every feature and target; ROWS="a b" chooses, DATA=folder gives the real sets
	$(BIN)/python -m benchmarks $(ROWS) $(if $(DATA),--data $(DATA))

chaos: .venv/.dev ## Push 1,000 documents through while everything is killed and restarted
	$(BIN)/python -m tests.chaos --documents 1000

lock: $(UV) ## Renew uv.lock after a change of dependencies
	$(UV) lock

$(UV):
	$(PYTHON) -m venv .tools/uv
	.tools/uv/bin/python -m pip install --quiet --disable-pip-version-check "uv>=0.8,<0.14"

.venv/.run: pyproject.toml uv.lock | $(UV)
	$(UV) sync --quiet --locked --compile-bytecode --inexact --no-dev --python $(PYTHON)
	@touch $@

.venv/.dev: pyproject.toml uv.lock | $(UV)
	$(UV) sync --quiet --locked --compile-bytecode --all-extras --python $(PYTHON)
	@touch $@ .venv/.run
