"""The memory and CPU time of a program, summed over all its processes."""

import contextlib
import os
from pathlib import Path


def _processes(leader):
    for folder in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            if os.getsid(int(folder.name)) == leader.pid:
                yield folder


def megabytes(leader):
    """Returns the proportional set size, which counts a shared page once."""
    lines = (line for p in _processes(leader) for line in (p / "smaps_rollup").read_text().splitlines())
    return sum(int(line.split()[1]) for line in lines if line.startswith("Pss:")) / 1024


def cpu_seconds(leader):
    stats = ((p / "stat").read_text().rpartition(")")[2].split() for p in _processes(leader))
    return sum(int(stat[11]) + int(stat[12]) for stat in stats) / os.sysconf("SC_CLK_TCK")
