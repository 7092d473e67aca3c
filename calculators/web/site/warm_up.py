from django.conf import settings
from django.template.loader import get_template

from calculators.web.core.registry import calculators, subjects
from calculators.web.site import search
from calculators.web.surfaces.preview import picture_of


def warm_up() -> None:
    """Do each one-time job now, before the workers fork, so that no visitor waits for it."""
    for subject in subjects():
        subject.warm_up()
        picture_of(subject.calculators[0]())  # for what all calculators share: fonts, formats and messages
    for declared in calculators().values():
        declared.shapes()
        declared.path()  # which loads the routes
    search.index()
    search.terms()
    templates = settings.BASE_DIR / "templates"
    for template in templates.rglob("*.html"):
        get_template(template.relative_to(templates).as_posix())
