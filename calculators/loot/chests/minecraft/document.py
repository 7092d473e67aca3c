"""From text to the JSON object of a loot table."""

import json
import re
from collections import Counter
from functools import partial
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculators.loot.chests.minecraft.notes import Notes, Place, Topic
from calculators.web.text.codes import Code
from calculators.web.text.reading import refusal

Fields = dict[str, Any]

MOST_BRACKETS = 50_000
MOST_NESTING = 40
_LOOKED_AT = 5000
_BLANK = "\ufeff \t\r\n\xa0"
_COMMENT = r"//[^\n]*+|/\*.*?(?:\*/|\Z)"
_UP_TO_A_COMMENT = re.compile(rf'((?:[^"/]++|"(?:[^"\\\n]++|\\.)*+"?|/(?![/*]))*+)({_COMMENT})?', re.DOTALL)
_OPENS_AS_JSON = re.compile(
    rf"""(?:(?>{_COMMENT})\s*+)*+
    (?: \{{ [ \t]*+ (?: [\r\n"'“”«] | /[/*] | \Z | \}}\s*+\Z | \w++"?\s*+:\s*+["\[{{] )
      | \[ \s*+ (?: \Z | \[\s*+[\["] | \{{(?!\{{) | "[^"\n]*+"\s*+(?:,|\]\s*+\Z) | [-+.,\d\s\[\]]*+(?<=[\]\s])\Z )
      | "(?:pools|type)"\s*+:
    )""",
    re.DOTALL | re.VERBOSE,
)
_TABLE_KEYS = {"type", "random_sequence", "functions", "modifier"}


def is_json(text: str) -> bool:
    """Whether it is meant as JSON, even if damaged."""
    return bool(_OPENS_AS_JSON.match(text.lstrip(_BLANK)[:_LOOKED_AT]))


def read_document(text: str, notes: Notes) -> Fields:
    document = _parsed(text.removeprefix("\ufeff"), notes)
    if not isinstance(document, dict):
        raise _another_kind(_("a list") if isinstance(document, list) else _("a single value"))
    if "pools" in document or document.keys() <= _TABLE_KEYS:
        return document
    if document.keys() >= {"entries", "rolls"}:
        return {"pools": [document]}
    raise _another_kind(_kind_of(document))


def too_deep() -> ValidationError:
    return refusal(_("The JSON is nested too deeply: at most %s levels are read.") % MOST_NESTING, Code.OVER_LIMIT)


def _parsed(text: str, notes: Notes) -> object:
    if sum(map(text.count, ("{", "[", "//", "/*"))) > MOST_BRACKETS:
        message = _("The JSON is too large: at most %s objects, lists and comments are read.")
        raise refusal(message % MOST_BRACKETS, Code.OVER_LIMIT)
    try:
        # As floats, numbers of any length parse at once, and one that is too large is refused where it is used.
        return json.loads(_without_comments(text), parse_int=float, object_pairs_hook=partial(_fields, notes))
    except json.JSONDecodeError as error:
        message = _("The JSON is damaged at line %(line)s, column %(column)s. Check the commas, quotes and brackets.")
        raise refusal(message % {"line": error.lineno, "column": error.colno}) from None
    except RecursionError:
        raise too_deep() from None


def _without_comments(text: str) -> str:
    """Bedrock allows them. They are blanked out, so that a fault keeps its line and column."""
    if "//" not in text and "/*" not in text:
        return text
    return "".join(code + _blanked(comment) for code, comment in _UP_TO_A_COMMENT.findall(text))


def _blanked(text: str) -> str:
    return "\n" * text.count("\n") + " " * len(text.rpartition("\n")[2])


def _fields(notes: Notes, pairs: list[tuple[str, Any]]) -> Fields:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        for key, times in Counter(key for key, _value in pairs).items():
            if times > 1:
                notes.add(Topic.KEYS_REPEATED, key, Place())
    return fields


def _kind_of(document: Fields) -> str:
    kinds = [
        ({"criteria"}, _("an advancement")),
        ({"ingredient", "ingredients", "pattern", "result"}, _("a recipe")),
        ({"values"}, _("a tag")),
        ({"pack", "header"}, _("a pack's description")),
        ({"condition", "function"}, _("a single condition or function")),
        ({"dependencies", "devDependencies", "scripts"}, _("a package's description")),
    ]
    return next((kind for keys, kind in kinds if any(key in document for key in keys)), _("something else"))


def _another_kind(kind: str) -> ValidationError:
    message = _("This JSON is not a Minecraft loot table, but %s. A loot table is an object with a “pools” list.")
    return refusal(message % kind)
