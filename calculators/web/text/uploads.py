"""Uploaded files: kept in memory, cut off past the limit, and decoded as people really save them."""

import io
import re
from typing import Any

import chardet
from django.core.files.uploadedfile import InMemoryUploadedFile
from django.core.files.uploadhandler import FileUploadHandler
from django.utils.translation import gettext as _

from calculators.web.text.reading import refusal

LARGEST_FILE = 2**20
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1251", "cp1252")
_CONTROL_CODE = re.compile("[\0-\x08\x0e-\x19]")
_END_OF_FILE = b"\x1a"  # as DOS programs write it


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
    data = data.removesuffix(_END_OF_FILE)
    encoding = chardet.detect(data, include_encodings=ENCODINGS, max_bytes=LARGEST_FILE)["encoding"]
    text = encoding and data.decode(encoding, "replace").rstrip("\0")
    if text is None or _CONTROL_CODE.search(text):
        raise refusal(_("This is not a text file in UTF-8, UTF-16 or Windows-1251."))
    return text.replace("\ufeff", "")
