"""Every private name of Dagster's that we import or spell out. Its test says which one an upgrade has moved.

That test also lists the private methods that our storages override. pyproject.toml pins one minor version.
"""

from pkgutil import resolve_name
from typing import Any

from dagster._core.definitions.asset_checks.asset_check_evaluation import (
    AssetCheckEvaluationTargetMaterializationData,
)
from dagster._core.definitions.data_version import (
    CODE_VERSION_TAG,
    DATA_VERSION_TAG,
    get_input_data_version_tag,
    get_input_event_pointer_tag,
)
from dagster._core.definitions.source_asset import SYSTEM_METADATA_KEY_SOURCE_ASSET_OBSERVATION
from dagster._core.events import StepMaterializationData
from dagster._core.launcher import CheckRunHealthResult, LaunchRunContext, WorkerStatus
from dagster._core.storage.asset_check_execution_record import AssetCheckExecutionRecordStatus
from dagster._core.storage.event_log import ConsolidatedSqliteEventLogStorage
from dagster._core.storage.event_log.polling_event_watcher import SqlPollingEventWatcher
from dagster._core.storage.event_log.schema import AssetCheckExecutionsTable, SqlEventLogStorageTable
from dagster._core.storage.legacy_storage import CompositeStorage
from dagster._core.storage.runs import SqliteRunStorage
from dagster._core.storage.schedules import SqliteScheduleStorage
from dagster._serdes import ConfigurableClassData, unpack_value
from dagster._utils.interrupts import capture_interrupts, raise_interrupts_as
from dagster._utils.log import configure_loggers

__all__ = [
    "CODE_VERSION_TAG",
    "DATA_VERSION_TAG",
    "AssetCheckEvaluationTargetMaterializationData",
    "AssetCheckExecutionRecordStatus",
    "AssetCheckExecutionsTable",
    "CheckRunHealthResult",
    "CompositeStorage",
    "ConfigurableClassData",
    "ConsolidatedSqliteEventLogStorage",
    "LaunchRunContext",
    "SqlEventLogStorageTable",
    "SqlPollingEventWatcher",
    "SqliteRunStorage",
    "SqliteScheduleStorage",
    "StepMaterializationData",
    "WorkerStatus",
    "capture_interrupts",
    "configure_loggers",
    "get_input_data_version_tag",
    "get_input_event_pointer_tag",
    "raise_interrupts_as",
    "unpack_value",
]

# An output with this metadata releases the steps downstream, and records no materialisation.
SILENT_OUTPUT = {SYSTEM_METADATA_KEY_SOURCE_ASSET_OBSERVATION: True}

# Names that only the servers need. They are slow to import, so `load` fetches them.
COMMAND_LINE = "dagster._cli:main"
DAEMON_CONTROLLER = "dagster._daemon.controller:daemon_controller_from_instance"
STOCK_DAEMONS = "dagster._daemon.controller:create_daemons_from_instance"
TICK_DUE_SENSORS = "dagster._daemon.sensor:execute_sensor_iteration"
SINCE_LAST_TICK = "dagster._daemon.sensor:get_elapsed"
IS_TOO_SOON = "dagster._daemon.sensor:is_under_min_interval"
IS_TOO_SOON_FOR_AUTOMATION = "dagster._daemon.asset_daemon:is_under_min_interval"
CODE_SERVER_PING_SECONDS = "dagster._grpc.server_watcher:WATCH_INTERVAL"
CODE_RELOAD_SECONDS = "dagster._daemon.controller:RELOAD_WORKSPACE_INTERVAL"
EXECUTE_RUN = "dagster._core.execution.api:execute_run_iterator"
IN_MEMORY_JOB = "dagster._core.definitions.job_base:InMemoryJob"
EXECUTE_RUN_ARGS = "dagster._grpc.types:ExecuteRunArgs"
WORKSPACE_CONTEXT = "dagster._core.workspace.context:WorkspaceProcessContext"
WORKSPACE_FILE = "dagster._core.workspace.load_target:WorkspaceFileTarget"


def load(name: str) -> Any:
    return resolve_name(name)


def replace(name: str, value: object) -> None:
    module, _, attribute = name.partition(":")
    setattr(load(module), attribute, value)


def ping_code_server_rarely() -> None:
    """Ask every five seconds whether the code server has restarted. Each second costs 0.3% of a core."""
    replace(CODE_SERVER_PING_SECONDS, 5)
