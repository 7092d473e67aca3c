"""Uploaded files: kept in memory, cut off past the limit, and decoded as people really save them."""

import codecs
import io
import re
from typing import Any

from django.core.files.uploadedfile import InMemoryUploadedFile
from django.core.files.uploadhandler import FileUploadHandler
from django.utils.translation import gettext as _

from calculators.web.reading import refusal

LARGEST_FILE = 2**20
_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]


class CappedUpload(FileUploadHandler):
    """Keeps one byte past the limit, so that the form can refuse the file. Nothing touches the disk."""

    def new_file(self, *args: Any, **kwargs: Any) -> None:
        super().new_file(*args, **kwargs)
        self.kept = io.BytesIO()

    def receive_data_chunk(self, raw_data: bytes, start: int) -> None:
        self.kept.write(raw_data[: max(LARGEST_FILE + 1 - start, 0)])

    def file_complete(self, file_size: int) -> InMemoryUploadedFile:
        self.kept.seek(0)
        return InMemoryUploadedFile(self.kept, self.field_name, self.file_name, self.content_type, file_size, None)


def decode(data: bytes) -> str:
    try:
        text = data.decode(_encoding(data))
    except UnicodeError:
        text = "\0"
    if re.search("[\0-\x08\x0e-\x19]", text := text.rstrip("\0\x1a")):
        message = _("This is not a text file in UTF-8, UTF-16 or Windows-1251.")
        raise refusal(message)
    return text.replace("\ufeff", "")


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = (sum(byte in (0, 4) for byte in data[start:4000:2]) for start in (0, 1))  # Latin and Cyrillic pages
    if max(even, odd) > min(len(data), 4000) / 4:
        return "utf-16-le" if odd > even else "utf-16-be"
    try:
        data.decode()
    except UnicodeError:
        # Russian comes in whole words of high bytes; a Western accent stands among plain letters, as in Pokémon.
        accents = len(re.findall(rb"[A-Za-z][\xc0-\xff]|[\xc0-\xff][A-Za-z]", data))
        return "cp1252" if accents > len(re.findall(rb"[\xc0-\xff]{2}", data)) else "cp1251"
    return "utf-8"
