"""The pages that lead to the calculators."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.vary import vary_on_headers

from calculators.web.core.registry import Purpose, Subject, calculators, subjects
from calculators.web.site.search import definitions, search
from calculators.web.transport.caching import cached


@cached
@vary_on_headers("HX-Request")
def home(request: HttpRequest) -> HttpResponse:
    asked = request.GET.get("q", "").strip()
    context = {"asked": asked, "found": search(asked), "terms": definitions(asked), "every": calculators().values()}
    return render(request, "components/found.html" if "HX-Request" in request.headers else "home.html", context)


@cached
def subject_index(request: HttpRequest, subject: Subject) -> HttpResponse:
    return render(request, subject.index_template, {"subject": subject, "shortcuts": _shortcuts(subject)})


def _shortcuts(subject: Subject) -> list[Purpose]:
    """A course's page goes in the order of study, so it starts with the purposes that its topics serve."""
    topics = {each.page() for each in subject.listed_apart}
    return [purpose for each in subjects() for purpose in each.purposes if topics.intersection(purpose.pages)]
