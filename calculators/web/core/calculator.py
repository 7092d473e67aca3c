"""A calculator's declaration. An instance is one calculation, and knows of no request."""

import inspect
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar, Generic, TypeVar, cast, get_type_hints

from django.apps import apps
from django.urls import get_script_prefix, reverse
from django.utils.datastructures import MultiValueDict
from django.utils.translation import gettext as _

from calculators.engine import effort
from calculators.engine.errors import EngineError
from calculators.web.core import links
from calculators.web.core.companions import Companions
from calculators.web.core.forms import CalculatorForm
from calculators.web.core.related import Related
from calculators.web.core.shapes import Shape
from calculators.web.fields import Field, Preset
from calculators.web.figures.previews import Picture
from calculators.web.text.doubts import Inputs, Text, as_list
from calculators.web.text.languages import per_language

Result = TypeVar("Result")
Outcome = TypeVar("Outcome")
Context = dict[str, Any]
LONGEST_LIGHT_TEXT, MOST_LIGHT_LINES = 2000, 80


@dataclass(frozen=True)
class Download:
    name: str
    content_type: str
    content: bytes


class Calculator(Generic[Result]):
    slug: ClassVar[str]
    name: ClassVar[Text]  # in lists
    title: ClassVar[Text]  # the question that it answers
    summary: ClassVar[Text]
    search_title: ClassVar[Text] = ""  # for the title tag: what people type into a search engine
    situation: ClassVar[Text] = ""  # the inputs in words, for a link's preview: see situations.py
    restated: ClassVar[Sequence[str]] = ()  # the fields that `situation` tells without naming them
    keywords: ClassVar[Text] = ""  # other words that people search by
    example: ClassVar[Inputs]
    presets: ClassVar[Sequence[Preset]] = ()
    related: ClassVar[Sequence[Related]] = ()
    keeps: ClassVar[Sequence[str]] = ()  # neighbours' values that it has no field for, and hands on to them
    derived: ClassVar[Mapping[str, str]] = {}  # offered values that restate a field, and so share its example mark
    form: CalculatorForm  # a calculator names its form by narrowing this annotation
    form_class: ClassVar[type[CalculatorForm]]

    do_not_call_in_templates = True

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if "form_class" not in vars(cls) and (form := inspect.get_annotations(cls, eval_str=True).get("form")):
            cls.form_class = form

    def __init__(
        self,
        inputs: Inputs | None = None,
        files: MultiValueDict[str, Any] | None = None,
        companions: Companions | None = None,
    ) -> None:
        """With None for the inputs, it is the worked example."""
        if files or (inputs and self.looks_heavy(inputs)):
            effort.heavy()
        self.is_example = inputs is None
        self.form = self.form_class(self.localised(self.example_inputs()) if inputs is None else inputs, files)
        self.companions = companions or Companions()

    # What a calculator may override. Unless it says otherwise, each runs only when the form is valid.

    def compute(self) -> Result:
        """The return annotation declares the JSON, unless `report` is overridden."""
        raise NotImplementedError

    def report(self, result: Result) -> Any:
        """A dataclass for the JSON, where that isn't the result itself."""
        return result

    def slow_report(self) -> Any:
        """A dataclass whose keys `more=1` adds to the JSON."""

    def figures(self, result: Result) -> Context:
        """What only the template needs."""
        return {}

    def detail_figures(self, result: Result) -> Context:
        """Charts and whatever else only the details and the working need. Brief embeds and previews skip it."""
        return {}

    def situation_facts(self, result: Result) -> Context:
        """Words and numbers for `situation` that no field gives."""
        return {}

    def slow_figures(self) -> Context:
        """For the template's `slow` block, which a second request fills so that the headline isn't held up."""
        return {}

    def offered(self, result: Result) -> Inputs:
        """What related calculators may carry over, by name."""
        return self.form.canonical

    def pictured(self, result: Result) -> Picture:
        """What goes beside the headline in a link's preview."""
        return Picture(self.form.named_cards)

    def download(self, result: Result) -> Download | None:
        """None for the JSON as a file."""
        return None

    def always_offered(self) -> Inputs:
        """Beneath what `offered` gives. This runs even without an answer."""
        return {}

    def more_links(self, offered: Inputs, from_example: Collection[str]) -> Context:
        """The page's links to calculators other than the related ones. This runs even without an answer."""
        return {}

    @classmethod
    def example_inputs(cls) -> Inputs:
        return cls.example

    @classmethod
    def looks_heavy(cls, inputs: Inputs) -> bool:
        """From the text alone, so that a busy site can refuse it unread. The engine catches what this misses."""
        text = "\n".join(each for texts in inputs.values() for each in as_list(texts))
        return len(text) > LONGEST_LIGHT_TEXT or len(text.splitlines()) > MOST_LIGHT_LINES

    # What the surfaces use.

    def attempt(self, work: Callable[..., Outcome], *arguments: Any) -> Outcome | None:
        """None if the inputs have no answer. The form then holds the reasons."""
        effort.checkpoint()
        try:
            return None if self.form.errors else work(*arguments)
        except EngineError as error:
            self.form.explain(error)
            return None

    @classmethod
    @cache
    def page(cls) -> str:
        subject: Any = apps.get_containing_app_config(cls.__module__)
        return f"{subject.slug}/{cls.slug}"

    @classmethod
    def title_tag(cls) -> Text:
        return cls.search_title or _("Calculator: %s") % cls.name

    @classmethod
    def fields(cls) -> dict[str, Field]:
        return cast("dict[str, Field]", cls.form_class.base_fields)

    @classmethod
    @cache
    def shapes(cls) -> tuple[Shape, Shape | None]:
        """Of the report, and of the slow report if there is one."""
        report, slow = _return_type(cls.report), _return_type(cls.slow_report)
        return Shape(_return_type(cls.compute) if report is Any else report), None if slow is Any else Shape(slow)

    @classmethod
    def localised(cls, inputs: Inputs) -> Inputs:
        fields = cls.fields()
        return {name: fields[name].localise(text) if isinstance(text, str) else text for name, text in inputs.items()}

    @classmethod
    def path(cls, surface: str = "page") -> str:
        return _path_of(f"{surface} {cls.page()}", get_script_prefix())

    @classmethod
    def address(cls, inputs: Inputs) -> str | None:
        """Of the page with these inputs. None if they fit in no link."""
        query = links.query_for(inputs, cls.fields())
        return None if query is None else f"{cls.path()}?{query}".rstrip("?")


Declared = type[Calculator[Any]]


@per_language
def _path_of(route: str, _script_prefix: str) -> str:
    return reverse(route)


def _return_type(method: Callable[..., Any]) -> Any:
    return get_type_hints(method).get("return", Any)
