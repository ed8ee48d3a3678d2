"""Worker processes, to lay pages out on every core."""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any

Map = Callable[[Callable[[Any], Any], Iterable[Any]], Iterable[Any]]
"""The built-in `map`, or one that shares its work out. Results come in order either way."""

MAX_WORKERS = 8


@contextmanager
def workers() -> Iterator[Map]:
    """A `map` over this machine's cores. No process starts until it is given work."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    if (cores or 1) == 1:
        yield map
        return
    # Pango keeps threads, which a forked process would wait on for ever.
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(min(cores or 1, MAX_WORKERS), context, _start, gc.get_threshold())
    try:
        yield pool.map
    finally:
        pool.shutdown(cancel_futures=True)


def _start(*thresholds: int) -> None:
    gc.set_threshold(*thresholds)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl-C.
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
