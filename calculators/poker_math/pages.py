"""The course's pages that aren't calculators: practice and the glossary."""

from collections.abc import Iterator
from typing import Any

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import URLPattern, path
from django.views.decorators.vary import vary_on_headers

from calculators.poker_math import practice
from calculators.poker_math.views.base import Topic
from calculators.web.core.calculator import Context
from calculators.web.core.registry import Subject, calculators, subject_of
from calculators.web.fields import CountField
from calculators.web.surfaces.presenting import context_of, template_of
from calculators.web.transport.caching import cached

SEED = CountField("", 0, 10**12, default="1")


def routes(subject: Subject) -> Iterator[URLPattern]:
    yield path(f"{subject.slug}/glossary/", glossary, {"subject": subject}, name="glossary")
    for topic in subject.calculators:
        if issubclass(topic, Topic) and topic.lesson:
            yield path(f"{topic.page()}/practice/", practise, {"topic": topic}, name=f"practice {topic.page()}")


@cached
def glossary(request: HttpRequest, subject: Subject) -> HttpResponse:
    terms = sorted(subject.glossary, key=lambda term: str(term.name).casefold())
    entries = [(term, calculators()[term.page]) for term in terms]
    return render(request, "poker_math/glossary.html", {"subject": subject, "entries": entries})


@cached
@vary_on_headers("HX-Request")
def practise(request: HttpRequest, topic: type[Topic[Any]]) -> HttpResponse:
    following = topic.course()[topic.number() :]
    context: Context = {
        "subject": subject_of(topic),
        "topic": topic,
        "next_topic": next((each for each in following if each.lesson), None),
    }
    try:
        seed = SEED.clean(request.GET.get("seed", ""))
    except ValidationError as error:
        context["bad_seed"] = error.messages[0]
    else:
        query = f"?seed={seed}"
        context |= {"seed": str(seed), "next_seed": str(seed + 1), "own_query": query, "own_address_query": query}
        context["sheet"] = list(_sheet(request, topic, seed))
    return render(request, "poker_math/practice.html", context)


def _sheet(request: HttpRequest, topic: type[Topic[Any]], seed: int) -> Iterator[Context]:
    """The working is shown once a problem is answered or given up."""
    assert topic.lesson
    for number, problem in enumerate(practice.problems(topic, topic.lesson, seed), 1):
        attempt = practice.attempt(problem, request.GET.get(f"answer{number}", ""))
        gave_up = str(number) in request.GET.getlist("show")
        is_solved = bool(attempt.verdict or gave_up)
        state = {"gave_up": gave_up, "is_solved": is_solved, "working": _working(problem) if is_solved else ""}
        yield {"number": number, "problem": problem, "attempt": attempt, **state}


def _working(problem: practice.Problem) -> str:
    calculator, steps = problem.worked.calculator, problem.drill.steps
    if steps == "":
        return ""
    context = context_of(calculator, problem.worked.result)
    context |= {"frame": "frames/working.html", "only_steps": steps and steps.split()}
    return render_to_string(template_of(type(calculator)), context)
