"""The XML parts of a zip archive, read as streams within one budget.

No tree is built and nothing is unpacked ahead, so memory doesn't depend on what a part holds or claims to hold.
"""

import io
import posixpath
import zipfile
from collections.abc import Callable, Iterator
from typing import NamedTuple, NoReturn
from xml.parsers import expat

from django.utils.translation import gettext as _

from calculators.loot.reading.cells import over_limit

LARGEST_UNPACKED = 4 * 2**20
MOST_TAGS = 200_000  # a filled cell takes two or three
LONGEST_TAG = 2**18  # in bytes, with its attributes
DEEPEST = 100
_CHUNK = 2**14
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # the others unpack with no bound, and no spreadsheet uses them

Attributes = dict[str, str]


class DamagedError(ValueError):
    pass


class Relation(NamedTuple):
    kind: str
    part: str


class Visitor:
    """Has handlers for tags, by their names without a prefix. `text` gathers characters until it is cleared."""

    def __init__(self) -> None:
        self.text: list[str] = []
        self.opening: dict[str, Callable[[Attributes], object]] = {}
        self.closing: dict[str, Callable[[], object]] = {}

    def close(self) -> None:
        """The handlers refer back to the visitor, and would keep all that it gathered until the next collection."""
        self.opening.clear()
        self.closing.clear()


class Archive:
    def __init__(self, data: bytes) -> None:
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self._bytes_left, self._tags_left = LARGEST_UNPACKED, MOST_TAGS
        self._check_size(sum(part.file_size for part in self._zip.infolist()))

    def has(self, part: str) -> bool:
        return part in self._zip.NameToInfo

    def visit(self, part: str, visitor: Visitor) -> None:
        for _step in self.steps(part, visitor):
            pass

    def steps(self, part: str, visitor: Visitor) -> Iterator[None]:
        """Each step shows the visitor a little more of the part."""
        if self._zip.getinfo(part).compress_type not in _METHODS:
            raise DamagedError
        parser, fed = _parser(visitor), 0
        with self._zip.open(part) as source:
            while chunk := source.read(_CHUNK):
                self._spend(chunk)
                parser.Parse(chunk)
                if (fed := fed + len(chunk)) - parser.CurrentByteIndex > LONGEST_TAG:
                    raise DamagedError
                yield
        parser.Parse(b"", True)
        yield

    def relations(self, part: str) -> dict[str, Relation]:
        """By id, the parts that this one refers to. The archive itself is the part with no name."""
        folder, name = posixpath.split(part)
        found: dict[str, Relation] = {}

        def add(tag: Attributes) -> None:
            target = posixpath.normpath(posixpath.join(folder, tag["Target"])).lstrip("/")
            found[tag["Id"]] = Relation(tag["Type"].rpartition("/")[2], target)

        visitor = Visitor()
        visitor.opening["Relationship"] = add
        if self.has(listing := posixpath.join(folder, "_rels", f"{name}.rels")):
            self.visit(listing, visitor)
        return found

    def _check_size(self, size: int) -> None:
        if size > self._bytes_left:
            message = _("Unpacked, the workbook is larger than the limit of %s MB. Copy the table to a new file.")
            raise over_limit(message, LARGEST_UNPACKED // 2**20)

    def _spend(self, chunk: bytes) -> None:
        self._check_size(len(chunk))
        self._bytes_left -= len(chunk)
        self._tags_left -= chunk.count(b"<") - chunk.count(b"</")
        if self._tags_left < 0:
            message = _(
                "The workbook has too many cells and styles: the limit is %s XML tags. Copy the table to a new file."
            )
            raise over_limit(message, MOST_TAGS)


def _parser(visitor: Visitor) -> expat.XMLParserType:
    """It leaves namespaces alone, since expanding a long one in every tag would multiply the part's size."""
    opening, closing, depth = visitor.opening, visitor.closing, 0

    def start(name: str, attributes: Attributes) -> None:
        nonlocal depth
        if (depth := depth + 1) > DEEPEST:
            raise DamagedError
        if handle := opening.get(name.partition(":")[2] if ":" in name else name):
            handle(attributes)

    def end(name: str) -> None:
        nonlocal depth
        depth -= 1
        if handle := closing.get(name.partition(":")[2] if ":" in name else name):
            handle()

    parser = expat.ParserCreate(intern=None)
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = visitor.text.append
    parser.StartDoctypeDeclHandler = _refuse_entities
    return parser


def _refuse_entities(*declaration: object) -> NoReturn:
    raise DamagedError
