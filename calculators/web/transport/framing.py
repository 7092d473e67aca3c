from csp.decorators import csp_replace
from django.views.decorators.clickjacking import xframe_options_exempt

from calculators.web.transport.cors import View, open_to_all


def embeddable(view: View) -> View:
    """A wildcard would still shut out a host page opened from a file, so there is no frame-ancestors at all."""
    return open_to_all(xframe_options_exempt(csp_replace({"frame-ancestors": None})(view)))
