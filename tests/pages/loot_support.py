import io

import openpyxl
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

API, PAGE = "/api/loot/table/", "/loot/table/"


def upload(client, data, address=API, **inputs):
    data = data.encode() if isinstance(data, str) else data
    return client.post(address, {"file": SimpleUploadedFile("таблица", data), **inputs})


def items(reply):
    assert reply.status_code == 200, reply.json()
    return [(item["name"], pytest.approx(item["chance"])) for item in reply.json()["result"]["items"]]


def workbook(*sheets, style=None):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
        for cell in sheet["B"] if style else ():
            cell.number_format = style
    book.save(data)
    return data.getvalue()


def codes(reply):
    return [caution["code"] for caution in reply.json()["cautions"]]


def typed(rows):
    return "\n".join('"{}";{}'.format(name.replace('"', '""'), value) for name, value in rows)
