"""Run a command, and print its seconds on the clock, its seconds of CPU and its peak megabytes.

It is a small process of its own, as a child's peak memory starts from its parent's. Linux only.
"""

import ctypes
import os
import resource
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from threading import Thread

PR_SET_CHILD_SUBREAPER = 36
samples = [0]


def kilobytes_below(process: str) -> int:
    """The proportional set size of all that a process has started."""
    total = 0
    with suppress(OSError, IndexError):
        for children in Path("/proc", process, "task").glob("*/children"):
            for child in children.read_text().split():
                memory = Path("/proc", child, "smaps_rollup").read_text()
                total += int(memory.split("Pss:")[1].split()[0]) + kilobytes_below(child)
    return total


def sample() -> None:
    while True:
        time.sleep(0.25)
        samples.append(kilobytes_below("self"))


Thread(target=sample, daemon=True).start()
# Chromium does not wait for its renderers. Adopt them, so that their time is counted.
ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
wall = time.perf_counter() - start
with suppress(ChildProcessError):
    while True:
        os.wait()
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(wall, usage.ru_utime + usage.ru_stime, max(usage.ru_maxrss, *samples) / 1024)
