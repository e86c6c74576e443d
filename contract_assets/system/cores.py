"""How many processor cores this process may use."""

import math
import os
from contextlib import suppress
from pathlib import Path

# The files that hold a CPU quota and its period, in cgroup v2 and in v1.
_QUOTA_FILES = (("cpu.max",), ("cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"))


def usable_cores(cgroup: Path = Path("/sys/fs/cgroup")) -> int:
    """The cores that the process may run on, or its container's CPU quota, rounded up, if that is less."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    for names in _QUOTA_FILES:
        with suppress(OSError, ValueError):  # Without a quota, v2 says "max" and v1 says -1.
            quota, period = (int(word) for name in names for word in (cgroup / name).read_text().split())
            if quota > 0:
                return min(cores, math.ceil(quota / period))
    return cores
