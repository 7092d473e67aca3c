from calculators.web.fields.base import Field, Value


class LinesField(Field[Value]):
    """Pasted text of many lines."""

    template_name = "fields/textarea.html"
    keeps_margins = True
    joint = "\n"

    def in_words(self, value: Value) -> str:
        return ""
