from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from calculators.web.fields.base import Field, Text
from calculators.web.text.codes import Code
from calculators.web.text.reading import fault, refusal
from calculators.web.text.uploads import LARGEST_FILE


@dataclass(frozen=True)
class Upload:
    name: str
    data: bytes


class FileField(Field[Upload | None]):
    """A file that fills the text field `fills`. It is never part of a link: the text that it gives is."""

    template_name = "fields/file.html"
    widget = forms.FileInput
    assets = ("fields/file_script.html",)
    largest = LARGEST_FILE
    upload: Any = None  # set by the form

    def __init__(self, label: Text, fills: str, accept: str, hint: Text) -> None:
        super().__init__(label, optional=True, hint=hint, about=hint)
        self.fills, self.accept = fills, accept

    def clean(self, value: Any) -> Upload | None:
        if not self.upload:
            return None
        if self.upload.size > LARGEST_FILE:
            raise fault(_("%(text)s is larger than the limit of 1 MB."), self.upload.name, Code.OVER_LIMIT)
        self.upload.seek(0)
        if not (data := self.upload.read()).strip():
            raise fault(_("%(text)s is empty."), self.upload.name)
        return Upload(self.upload.name, data)

    def accepts(self) -> str:
        return _("A file, in a multipart form only.")

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "contentMediaType": "application/octet-stream"}

    def from_items(self, texts: list[str]) -> list[str]:
        message = _("A file can't be sent in JSON. Put its text in the field %s.")
        raise refusal(message % self.fills, Code.WRONG_TYPE)

    def typed(self, texts: list[str]) -> str:
        return ""

    def write(self, value: Upload) -> str:
        return ""

    def in_words(self, value: Upload) -> str:
        return ""
