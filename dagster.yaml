# Dagster's instance. `dagster dev` reads this file from the checkout, and `contracts` ships it.

telemetry:
  enabled: false
nux:
  enabled: false

# SQLite in CONTRACTS_HOME, or Postgres when CONTRACTS_DATABASE_URL names it. So the command line,
# `contracts serve` and a bare `dagster dev` all show the same history.
storage:
  custom:
    module: contract_assets.orchestration.storage
    class: HomeStorage

# A run's log is in its events. Captured output would be a second place for document names to be kept.
compute_logs:
  module: dagster._core.storage.noop_compute_log_manager
  class: NoOpComputeLogManager

# Runs would also echo each event to the console, at DEBUG. The events are stored whatever the level.
python_logs:
  python_log_level: INFO

# Dagster's default launcher, but under `contracts serve` an upload's run goes to a process that is ready.
run_launcher:
  module: contract_assets.orchestration.warm_runs
  class: WarmLauncher

run_coordinator:
  module: dagster
  class: QueuedRunCoordinator
  config:
    dequeue_interval_seconds: 1
    max_concurrent_runs: 10
    # A run uses every core, so each queue gets few runs. Uploads have their own queue, apart from archives.
    tag_concurrency_limits:
      - { key: contracts/queue, value: fresh, limit: 2 }
      - { key: contracts/queue, value: bulk, limit: 1 }
      - { key: contracts/queue, value: ocr, limit: 1 }
      - { key: contracts/queue, value: model, limit: 1 }
      - { key: contracts/queue, value: derived, limit: 2 }
      - { key: dagster/backfill, limit: 2 }

# Runs that a sensor starts carry their number of retries as a tag.
run_retries:
  enabled: true
  max_retries: 0

run_monitoring:
  enabled: true
  start_timeout_seconds: 60 # A run whose launch was cut off holds its queue's place until then.
  poll_interval_seconds: 10

sensors:
  use_threads: true
  num_workers: 4

retention:
  schedule:
    purge_after_days: { skipped: 1, success: 30, failure: 30 }
  sensor:
    purge_after_days: { skipped: 1, success: 30, failure: 30 }
