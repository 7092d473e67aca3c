"""docs/api.md says what the code does."""

import doctest
import re
from pathlib import Path

from calculators.web.core.registry import calculators
from calculators.web.site.api_docs import MEANINGS
from calculators.web.surfaces.agents import tools
from calculators.web.text.codes import Code

PAGE = Path(__file__).parents[2] / "docs" / "api.md"


def table_under(heading):
    section = PAGE.read_text("utf-8").split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return dict(re.findall(r"^\| `(.+?)` \| (.+) \|$", section, re.MULTILINE))


def as_documented(name, field, form):
    name += "…" * field.is_list
    if field.default:
        return f"{name}={field.default}"
    return name if field.required or name in form.has_stand_in else f"[{name}]"


def test_the_table_of_fields():
    documented = {page: set(re.findall("`(.+?)`", fields)) for page, fields in table_under("Fields").items()}

    assert documented == {
        page: {as_documented(name, field, declared.form_class) for name, field in declared.fields().items()}
        for page, declared in calculators().items()
    }


def test_the_table_of_codes(english):
    assert table_under("Error codes") == {code: str(MEANINGS[code]) for code in Code}


def test_the_table_of_tools():
    arguments = {
        name: [each for each in tool.arguments.model_fields if each != "language"] for name, tool in tools().items()
    }

    assert list(table_under("MCP")) == [f"{name}({', '.join(own)})" for name, own in arguments.items()]


def test_the_python_example():
    assert tuple(doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")) == (0, 3)
