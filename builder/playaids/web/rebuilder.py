"""Keep a preview up to date with a folder: the pages at once, the PDFs in the background."""

import os
import sys
import time
import traceback
from collections.abc import Callable, Mapping
from contextlib import suppress
from multiprocessing import active_children
from pathlib import Path
from threading import Event, Lock, Thread
from typing import cast

from watchdog import events
from watchdog.observers import Observer

from playaids.errors import InputError
from playaids.rules.findings import RuleError
from playaids.web.preview import Edition

SETTLE = 0.03
"""Seconds to let an editor finish saving, which can take it several steps."""
PDF_DELAY = 1.0
"""Seconds for which the PDFs leave the processor to the page that is reloading."""
# Reading a file is an event too, and every build reads them all.
CHANGES: list[type[events.FileSystemEvent]] = [
    events.FileCreatedEvent,
    events.FileModifiedEvent,
    events.FileDeletedEvent,
    events.FileMovedEvent,
    events.DirCreatedEvent,
    events.DirDeletedEvent,
    events.DirMovedEvent,
]


class Rebuilder(events.FileSystemEventHandler):
    def __init__(
        self,
        folder: Path,
        make: Callable[[bool], Mapping[str, bytes]],
        publish: Callable[[Edition], None],
    ) -> None:
        """`make(True)` brings the PDFs up to date, and `make(False)` uses the last ones made."""
        self.folder, self._make, self._publish = folder.resolve(), make, publish
        self._files: Mapping[str, bytes] = {}
        self._saves = 0
        self._publishing = Lock()
        self._pages_due, self._pdfs_due = Event(), Event()

    def run(self, ready: Callable[[], None]) -> None:
        """Build, call `ready`, and then rebuild on every save until interrupted."""
        observer = Observer()
        observer.schedule(self, str(self.folder), recursive=True, event_filter=CHANGES)
        observer.start()
        Thread(target=self._keep_pdfs, daemon=True).start()
        self._rebuild(pdfs=False)
        ready()
        while True:
            if self._pages_due.wait(0.5):  # On Windows, Ctrl-C cannot end a wait with no limit.
                _lower_workers()
                time.sleep(SETTLE)
                self._pages_due.clear()
                self._rebuild(pdfs=False)

    def on_any_event(self, event: events.FileSystemEvent) -> None:
        paths = (Path(str(path)) for path in (event.src_path, event.dest_path) if path)
        if not all(map(self._is_hidden, paths)):
            self._saves += 1
            self._pages_due.set()

    def _is_hidden(self, path: Path) -> bool:
        """Version control, and editors' swap and lock files."""
        return any(part.startswith((".", "~$")) for part in path.relative_to(self.folder).parts)

    def _keep_pdfs(self) -> None:
        while self._pdfs_due.wait():
            self._pdfs_due.clear()
            if not self._pdfs_due.wait(PDF_DELAY):
                self._rebuild(pdfs=True)

    def _rebuild(self, pdfs: bool) -> None:
        saves = self._saves
        try:
            files, error = self._make(pdfs), ""
        except Exception as failure:
            files, error = None, _explained(failure)
        with self._publishing:
            if pdfs and saves != self._saves:
                return  # Its pages are out of date. That save leads to another run.
            self._files = files or self._files
            self._publish(Edition(self._files, error))
        if files and not pdfs:
            self._pdfs_due.set()


def _lower_workers() -> None:
    """The processes that lay out PDFs take every core, and must give way to a saved page."""
    if sys.platform != "win32":
        for worker in active_children():
            with suppress(ProcessLookupError):
                os.setpriority(os.PRIO_PROCESS, cast(int, worker.pid), 19)


def _explained(error: Exception) -> str:
    if isinstance(error, InputError | RuleError | OSError):
        return str(error)
    return "".join(traceback.format_exception(error))
