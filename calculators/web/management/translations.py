"""Find the translatable messages of a checkout. Babel does it, so that gettext need not be installed."""

import io
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.pofile import read_po, write_po
from django.utils.translation.template import templatize

from calculators.web.core.answers import CAUTION, REFUSAL
from calculators.web.core.registry import calculators

ROOT = Path(__file__).resolve().parents[3]
CATALOGUE = ROOT / "locale" / "ru" / "LC_MESSAGES" / "django.po"
KEYWORDS = dict(DEFAULT_KEYWORDS) | {
    f"{name}_lazy": DEFAULT_KEYWORDS[name] for name in ("gettext", "ngettext", "pgettext")
}


def sources() -> list[Path]:
    return sorted([*ROOT.glob("calculators/**/*.py"), *ROOT.glob("templates/**/*.html")])


def messages_in(source: str, suffix: str) -> Iterator[tuple[int, str | None, str | tuple[str, ...]]]:
    """The line, context and id of each message."""
    if suffix == ".html":
        source = "\n".join(line.strip() for line in templatize(source).splitlines())
    for line, message, _comments, context in extract("python", io.BytesIO(source.encode()), KEYWORDS):
        yield line, context, message


def read_catalogue() -> Catalog:
    with CATALOGUE.open("rb") as file:
        return read_po(file, locale="ru")


def _messages() -> Iterator[tuple[str, str | None, str | tuple[str, ...]]]:
    """The place, context and id of each. The engine can't call gettext, so its descriptions come from the results."""
    for path in sources():
        for _line, context, text in messages_in(path.read_text("utf-8"), path.suffix):
            yield str(path.relative_to(ROOT)), context, text
    shapes = [CAUTION, REFUSAL, *(shape for declared in calculators().values() for shape in declared.shapes() if shape)]
    yield from (("results", None, text) for shape in shapes for text in shape.descriptions)


def updated_catalogue() -> Catalog:
    """The messages in use, each with the translation that it has so far."""
    old, new = read_catalogue(), Catalog(locale="ru", project="Rasklad", fuzzy=False)
    for place, context, text in _messages():
        known = old.get(text if isinstance(text, str) else text[0], context)
        string = known.string if known and not known.fuzzy else None
        new.add(text, string, locations=[(place, 0)], context=context)
    return new


def save_catalogue(catalogue: Catalog) -> None:
    # Babel's own header would add dates and a placeholder translator.
    header = [
        "# The Russian text of Rasklad. The translations are model-made.",
        'msgid ""',
        'msgstr ""',
        r'"Language: ru\n"',
        r'"Content-Type: text/plain; charset=utf-8\n"',
        rf'"Plural-Forms: {catalogue.plural_forms}\n"',
    ]
    with CATALOGUE.open("wb") as file:
        file.write("\n".join([*header, "", ""]).encode())
        write_po(file, catalogue, width=120, omit_header=True, include_lineno=False)


def untranslated(catalogue: Catalog) -> list[Message]:
    return [message for message in catalogue if message.id and not (message.string and all(message.string))]
