"""Worker processes, to lay pages out on every core."""

import atexit
import gc
import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeVar

T = TypeVar("T")

Map = Callable[[Callable[[Any], Any], Sequence[Any]], Iterable[Any]]
"""The built-in `map`, or `in_parallel`."""

MAX_WORKERS = 8


def in_parallel(work: Callable[[Any], T], jobs: Sequence[Any]) -> Iterator[T]:
    """The result of each job, in order, from as many processes as there are cores to use."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    count = min(cores or 1, len(jobs), MAX_WORKERS)
    if count < 2:
        yield from map(work, jobs)
        return
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    # Pango keeps threads, which a forked process would wait on for ever.
    with ProcessPoolExecutor(count, get_context("spawn"), _start, gc.get_threshold()) as pool:
        yield from pool.map(work, jobs)


def _start(*thresholds: int) -> None:
    gc.set_threshold(*thresholds)
    atexit.register(gc.freeze)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl-C.
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)
