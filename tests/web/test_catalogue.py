import re

from django.utils.translation import ngettext

from calculators.web.management.translations import read_catalogue, untranslated, updated_catalogue


def placeholders(text):
    return set(re.findall(r"%\(\w+\)s|%s|</?\w+", text))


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
