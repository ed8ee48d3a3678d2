"""Read a real PDF back: its text, where that lies, and in which fonts."""

from dataclasses import dataclass
from io import BytesIO

import pikepdf
import pypdfium2
import pypdfium2.raw as raw


@dataclass
class Found:
    page: int
    left: float
    bottom: float
    right: float
    top: float

    @property
    def centre(self):
        return (self.left + self.right) / 2, (self.bottom + self.top) / 2


def _tidy(text):
    """PDFium gives a hyphen at the end of a line as U+FFFE."""
    return " ".join(text.replace("\ufffe", "-").split())


class Read:
    def __init__(self, data):
        self.data = data if isinstance(data, bytes) else data.read_bytes()
        self.document = pypdfium2.PdfDocument(self.data)
        self.pages = list(self.document)
        self.layers = [page.get_textpage() for page in self.pages]
        self.texts = [_tidy(layer.get_text_range()) for layer in self.layers]
        self.text = " ".join(self.texts)
        self.pdf = pikepdf.open(BytesIO(self.data))

    def __len__(self):
        return len(self.pages)

    def size(self, page=0):
        return tuple(round(side) for side in self.pages[page].get_size())

    def find_all(self, words):
        for number, layer in enumerate(self.layers):
            search = layer.search(words, match_case=True, match_whole_word=True)
            while hit := search.get_next():
                left, bottom, right, top = zip(
                    *(layer.get_charbox(hit[0] + n) for n in range(hit[1])), strict=True
                )
                yield Found(number, min(left), min(bottom), max(right), max(top))

    def find(self, words):
        [found] = self.find_all(words)
        return found

    def letters(self, page):
        """Each visible character, its box, and its type size in points."""
        layer, matrix = self.layers[page], raw.FS_MATRIX()
        for index in range(layer.count_chars()):
            letter = chr(raw.FPDFText_GetUnicode(layer, index))
            if letter.strip() and not raw.FPDFText_IsGenerated(layer, index):
                raw.FPDFText_GetMatrix(layer, index, matrix)
                size = raw.FPDFText_GetFontSize(layer, index) * abs(complex(matrix.a, matrix.b))
                yield letter, layer.get_charbox(index), round(size, 1)

    def smallest_type(self):
        return min(size for page in range(len(self)) for _, _, size in self.letters(page))

    def fonts(self):
        """Each font's name, and whether it is embedded."""
        return {
            str(each.FontName).split("+")[-1]: "/FontFile2" in each or "/FontFile3" in each
            for each in self.pdf.objects
            if isinstance(each, pikepdf.Dictionary) and each.get("/Type") == "/FontDescriptor"
        }

    def bookmarks(self):
        return [bookmark.get_title() for bookmark in self.document.get_toc()]
