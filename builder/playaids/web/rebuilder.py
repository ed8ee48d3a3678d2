"""Keep a preview up to date with a folder: the pages at once, the PDFs in the background."""

import time
import traceback
from collections.abc import Callable, Mapping
from pathlib import Path
from threading import Event, Thread

from watchdog import events
from watchdog.observers import Observer

from playaids.errors import InputError
from playaids.rules.findings import RuleError
from playaids.web.preview import Edition

SETTLE = 0.05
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
        self._pdf_error = ""
        self._pages_due, self._pdfs_due, self._saved = Event(), Event(), Event()
        self._saved.set()

    def run(self, ready: Callable[[], None]) -> None:
        """Build, call `ready`, and then rebuild on every save until interrupted."""
        observer = Observer()
        observer.schedule(self, str(self.folder), recursive=True, event_filter=CHANGES)
        observer.start()
        Thread(target=self._keep_pdfs, daemon=True).start()
        self._make_pages()
        ready()
        while True:
            if self._pages_due.wait(0.5):  # On Windows, Ctrl-C cannot end a wait with no limit.
                time.sleep(SETTLE)
                self._pages_due.clear()
                self._make_pages()

    def on_any_event(self, event: events.FileSystemEvent) -> None:
        paths = (Path(str(path)) for path in (event.src_path, event.dest_path) if path)
        if not all(map(self._is_hidden, paths)):
            self._saved.set()
            self._pages_due.set()

    def _is_hidden(self, path: Path) -> bool:
        """Version control, and editors' swap and lock files."""
        return any(part.startswith((".", "~$")) for part in path.relative_to(self.folder).parts)

    def _make_pages(self) -> None:
        saved = self._saved.is_set()
        self._saved.clear()
        if saved:
            self._pdf_error = ""
        try:
            self._files = self._make(False)
        except Exception as error:
            self._publish(Edition(self._files, _explained(error)))
            return
        self._publish(Edition(self._files, self._pdf_error))
        if saved:
            self._pdfs_due.set()

    def _keep_pdfs(self) -> None:
        while self._pdfs_due.wait():
            self._pdfs_due.clear()
            time.sleep(PDF_DELAY)
            if self._pdfs_due.is_set():
                continue
            try:
                self._make(True)  # Its pages may be out of date by now, so they are made again.
                self._pdf_error = ""
            except Exception as error:
                self._pdf_error = _explained(error)
            self._pages_due.set()


def _explained(error: Exception) -> str:
    if isinstance(error, InputError | RuleError | OSError):
        return str(error)
    return "".join(traceback.format_exception(error))
