"""State in an address: readable while short, else packed into one parameter.

A packed value is a version character and then URL-safe base64, unpadded. Version 1 holds zlib-compressed UTF-8
JSON, {field: [text]}. Links live for years, so a new format takes a new version and this one stays readable.
"""

import base64
import json
import zlib
from collections.abc import Callable, Mapping
from urllib.parse import urlencode

from calculators.web.fields import Field
from calculators.web.text.doubts import Inputs, as_list

PACKED = "z"
LONGEST_READABLE = 2000
LONGEST_LINK = 7900  # of the query; the whole request line stays within 8,000 bytes
LARGEST_UNPACKED = 400_000
MOST_VALUES = 1000
MOST_SHRUNK = 20  # texts of one field, which is twice as many as any form takes of those that shrink
_CHUNK = 8192


class DamagedLinkError(ValueError):
    pass


def query_for(inputs: Inputs, fields: Mapping[str, Field]) -> str | None:
    """None if the state fits in no link."""
    if sum(len(text) for texts in inputs.values() for text in as_list(texts)) <= LONGEST_READABLE:
        readable = urlencode(inputs, doseq=True, safe=",:/")
        if len(readable) <= LONGEST_READABLE:
            return readable
    state = {name: _respelled(as_list(texts), fields[name].shrink) for name, texts in inputs.items()}
    data = _deflated(json.dumps(state, ensure_ascii=False, separators=(",", ":")).encode())
    packed = data and f"{PACKED}=1{base64.urlsafe_b64encode(data).decode().rstrip('=')}"
    return packed if packed and len(packed) <= LONGEST_LINK else None


def _deflated(text: bytes) -> bytes | None:
    """None as soon as it is plain that no link can hold it."""
    if len(text) > LARGEST_UNPACKED:
        return None
    deflater, data = zlib.compressobj(9), b""
    for start in range(0, len(text), _CHUNK):
        data += deflater.compress(text[start : start + _CHUNK])
        whole = data + deflater.copy().flush()
        if len(whole) > LONGEST_LINK:
            return None
    return whole


def _respelled(texts: list[str], respell: Callable[[str], str]) -> list[str]:
    filled = [place for place, text in enumerate(texts) if text.strip()][:MOST_SHRUNK]
    return [respell(text) if place in filled else text for place, text in enumerate(texts)]


def unpack(packed: str, fields: Mapping[str, Field]) -> Inputs:
    try:
        inflater = zlib.decompressobj()
        text = inflater.decompress(base64.urlsafe_b64decode(packed[1:] + "=="), LARGEST_UNPACKED)
        state = json.loads(text)
        if packed[0] != "1" or not inflater.eof or not _is_state(state):
            raise DamagedLinkError
        return {name: _respelled(state[name], field.unshrink) for name, field in fields.items() if name in state}
    except (ValueError, zlib.error, RecursionError) as error:
        raise DamagedLinkError from error


def _is_state(state: object) -> bool:
    return isinstance(state, dict) and all(
        isinstance(texts, list)
        and len(texts) <= MOST_VALUES
        and all(isinstance(text, str) and text.encode() is not None for text in texts)  # encoding finds lone surrogates
        for texts in state.values()
    )
