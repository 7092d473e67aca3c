"""State in an address: readable while short, else packed into one parameter.

A packed value is a version character and then URL-safe base64, unpadded. Version 1 holds zlib-compressed UTF-8
JSON, {field: [text]}. Links live for years, so a new format takes a new version and this one stays readable.
"""

import base64
import json
import zlib
from collections.abc import Mapping
from urllib.parse import urlencode

from calculators.web.fields import Field
from calculators.web.text.doubts import Inputs, as_list

PACKED = "z"
LONGEST_READABLE = 2000
LONGEST_LINK = 7900  # of the query; the whole request line stays within 8,000 bytes
LARGEST_UNPACKED = 400_000
MOST_VALUES = 1000


class DamagedLinkError(ValueError):
    pass


def query_for(inputs: Inputs, fields: Mapping[str, Field]) -> str | None:
    """None if the state fits in no link."""
    readable = urlencode(inputs, doseq=True, safe=",:/")
    if len(readable) <= LONGEST_READABLE:
        return readable
    state = {name: [fields[name].shrink(text) for text in as_list(texts)] for name, texts in inputs.items()}
    text = json.dumps(state, ensure_ascii=False, separators=(",", ":")).encode()
    if len(text) > LARGEST_UNPACKED:
        return None
    packed = f"{PACKED}=1{base64.urlsafe_b64encode(zlib.compress(text, 9)).decode().rstrip('=')}"
    return packed if len(packed) <= LONGEST_LINK else None


def unpack(packed: str, fields: Mapping[str, Field]) -> Inputs:
    try:
        inflater = zlib.decompressobj()
        text = inflater.decompress(base64.urlsafe_b64decode(packed[1:] + "=="), LARGEST_UNPACKED)
        state = json.loads(text)
        if packed[0] != "1" or not inflater.eof or not _is_state(state):
            raise DamagedLinkError
        return {name: [fields[name].unshrink(text) for text in state[name]] for name in fields if name in state}
    except (ValueError, zlib.error, RecursionError) as error:
        raise DamagedLinkError from error


def _is_state(state: object) -> bool:
    return isinstance(state, dict) and all(
        isinstance(texts, list)
        and len(texts) <= MOST_VALUES
        and all(isinstance(text, str) and text.encode() is not None for text in texts)  # encoding finds lone surrogates
        for texts in state.values()
    )
