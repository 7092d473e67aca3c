from django.utils.translation import gettext as _

from calculators.loot.reading.cells import Sheet, read_text
from calculators.web.text.reading import refusal
from calculators.web.text.uploads import decode


def is_workbook(data: bytes) -> bool:
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise refusal(_("This is an old .xls file, or one with a password. Save it as a plain .xlsx or CSV."))
    return data.startswith(b"PK\3\4")


def read_file(data: bytes, sheet: str | None) -> Sheet:
    if not is_workbook(data):
        return read_text(decode(data), is_file=True)
    from calculators.loot.reading.workbook import read_workbook  # openpyxl is slow to import, and seldom needed

    return read_workbook(data, sheet)
