import ast
import re

from django.utils.translation import ngettext

from calculators.web.management.translations import read_catalogue, sources, untranslated, updated_catalogue


def placeholders(text):
    return set(re.findall(r"%\(\w+\)s|%s|</?\w+|{[\w.]+", text))


def test_every_message_has_its_russian():
    assert [message.id for message in untranslated(updated_catalogue())] == []


def test_the_catalogue_holds_nothing_unused():
    assert {message.id for message in read_catalogue()} == {message.id for message in updated_catalogue()}


def test_translations_keep_their_placeholders_and_markup():
    for message in filter(lambda message: message.id, read_catalogue()):
        english = message.id[-1] if message.pluralizable else message.id
        russian = message.string if message.pluralizable else [message.string]

        assert len(russian) == (3 if message.pluralizable else 1)
        assert [placeholders(text) for text in russian] == [placeholders(english)] * len(russian)


def test_the_compiled_catalogue_has_three_plural_forms():
    words = [ngettext("%(count)s out", "%(count)s outs", count) % {"count": count} for count in (1, 2, 5, 21)]

    assert words == ["1 аут", "2 аута", "5 аутов", "21 аут"]


def test_no_message_hides_in_an_f_string():
    """On Python 3.11 the extractor doesn't look inside one, so the message would stay in English."""
    trees = {path.name: ast.parse(path.read_text("utf-8")) for path in sources() if path.suffix == ".py"}
    strings = [
        (name, node) for name, tree in trees.items() for node in ast.walk(tree) if isinstance(node, ast.JoinedStr)
    ]
    calls = [(name, call.func) for name, node in strings for call in ast.walk(node) if isinstance(call, ast.Call)]

    assert [name for name, function in calls if ast.unparse(function) in ("_", "gettext")] == []
