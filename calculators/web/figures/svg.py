"""A chart's plot as SVG. A template would take longer over its ticks than the engine takes over the answer."""

from django.utils.safestring import SafeString

from calculators.web.figures.charts import Chart
from calculators.web.text.markup import escaped


def plot(chart: Chart) -> SafeString:
    """The rules and their labels, the series stretched to fit, then the visitor's marks."""
    return SafeString(
        "".join(_rule(*tick) for tick in chart.y_ticks)
        + "".join(_foot(*tick) for tick in chart.x_ticks)
        + '<svg viewBox="0 0 100 100" preserveAspectRatio="none">'
        + "".join(_path(shape["style"], shape["colour"], shape["path"]) for shape in chart.shapes)
        + "</svg>"
        + "".join(_pin(**pin) for pin in chart.pins)
    )


def legend(chart: Chart) -> SafeString:
    keys = "".join(
        f'<li class="{shape["style"]} colour-{shape["colour"]}">{escaped(shape["name"])}</li>' for shape in chart.legend
    )
    return SafeString(keys and f'<ul class="legend">{keys}</ul>')


def _rule(y: str, label: str, is_zero: bool) -> str:
    return (
        f'<line class="{"zero" if is_zero else "rule"}" x1="0" x2="100%" y1="{y}%" y2="{y}%"/>'
        f'<text x="-8" y="{y}%" dy="4" text-anchor="end">{escaped(label)}</text>'
    )


def _foot(x: str, label: str) -> str:
    return f'<text x="{x}%" y="100%" dy="18" text-anchor="middle">{escaped(label)}</text>'


def _path(style: str, colour: int, path: str) -> str:
    return f'<path class="{style} colour-{colour}" d="{path}"/>'


def _pin(x: str, y: str, anchor: str, label: str) -> str:
    return (
        f'<line class="drop" x1="{x}%" x2="{x}%" y1="{y}%" y2="100%"/><circle cx="{x}%" cy="{y}%" r="5"/>'
        f'<text class="pin" x="{x}%" y="{y}%" dy="-11" text-anchor="{anchor}">{escaped(label)}</text>'
    )
