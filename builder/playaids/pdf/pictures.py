"""PDF pages as pictures: previews for the site, and files for print shops."""

from collections.abc import Iterator
from io import BytesIO

from PIL.Image import Image
from pypdfium2 import PdfDocument

from playaids.pdf.files import INCH

PRESS_DPI = 300
PREVIEW_PIXELS = 560


def preview(pdf: bytes) -> tuple[bytes, int]:
    """A small WebP picture of the first page, and the number of pages."""
    with PdfDocument(pdf) as document:
        shown = document[0]
        picture = shown.render(scale=PREVIEW_PIXELS / max(shown.get_size())).to_pil()
        return _saved(picture, "webp", quality=70, method=2), len(document)


def pngs(pdf: bytes) -> Iterator[tuple[str, bytes]]:
    """Each page's label, such as "001-front", and its picture."""
    with PdfDocument(pdf) as document:
        for number, page in enumerate(document):
            pixels = [round(side / INCH * PRESS_DPI) for side in page.get_size()]
            # The renderer rounds up, so a hair over a whole pixel would add one.
            picture = page.render(scale=PRESS_DPI / INCH).to_pil().crop((0, 0, *pixels))
            yield (
                document.get_page_label(number),
                _saved(picture, "png", dpi=(PRESS_DPI, PRESS_DPI)),
            )


def _saved(picture: Image, kind: str, **options: object) -> bytes:
    file = BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()
