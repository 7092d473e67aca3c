"""Charts as data, and their geometry for components/chart.html.

Positions are percentages of the plot, so the drawing stretches to any width while its text keeps its size.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from django.utils.translation import gettext_lazy as _

from calculators.web.text.doubts import Text
from calculators.web.text.formats import NOTHING, Number, number, percent

Point = tuple[Number, Number | None]
MOST_TABLE_ROWS = 26


@dataclass(frozen=True)
class Axis:
    label: Text
    show: Callable[[Any], str] = number
    whole: bool = False  # ticks only at whole numbers
    log: bool = False
    from_zero: bool = True

    @classmethod
    def chance(cls, label: Text) -> "Axis":
        return cls(label, percent)

    @classmethod
    def count(cls, label: Text, log: bool = False) -> "Axis":
        return cls(label, whole=True, log=log)


CHANCE = Axis.chance(_("Chance"))
TRIES = Axis.count(_("Tries"))


@dataclass(frozen=True)
class Series:
    name: Text
    points: Sequence[Point]
    style: Literal["line", "dashed", "faint", "bars", "band"] = "line"  # only faint lines stay out of the table
    lower: Sequence[Point] = ()  # of a band
    lit: Callable[[Any], bool] = lambda x: True  # which bars stand out


@dataclass(frozen=True)
class Mark:
    """The visitor's own value."""

    x: Number
    y: Number
    label: Text = ""


@dataclass(frozen=True)
class Scale:
    low: float
    high: float
    log: bool

    def __call__(self, value: Number) -> float:
        if self.log:
            return 100 * math.log(max(value, self.low) / self.low) / math.log(self.high / self.low)
        return 100 * (float(value) - self.low) / (self.high - self.low)


@dataclass(frozen=True)
class Chart:
    title: Text
    x: Axis
    y: Axis
    series: Sequence[Series]
    marks: Sequence[Mark] = field(default_factory=list)

    @cached_property
    def _across(self) -> tuple[Scale, list[float]]:
        xs = [float(x) for each in self.series for x, _ in each.points] + [float(mark.x) for mark in self.marks]
        low, high = min(xs), max(xs)
        if self.x.log:
            low, high = low, max(high, 10 * low)
            powers = range(math.ceil(math.log10(low)), math.floor(math.log10(high)) + 1)
            return Scale(low, high, True), [10.0**power for power in powers[:: 1 + len(powers) // 6]]
        half = 0.5 if low == high or any(each.style == "bars" for each in self.series) else 0
        half = max(half, abs(high) * 1e-9 * (low == high))
        ticks = _ticks(low, high, 9 if high < 100 and self.x.whole else 5 if high < 1e5 else 3, self.x.whole)
        return Scale(low - half, high + half, False), [
            tick for tick in ticks if low - half <= tick <= high * (1 + 1e-9)
        ]

    @cached_property
    def _up(self) -> tuple[Scale, list[float]]:
        ys = [float(y) for each in self.series for _, y in (*each.points, *each.lower) if y is not None]
        ys += [float(mark.y) for mark in self.marks] + [0.0] * self.y.from_zero
        low, high = min(ys), max(ys)
        ticks = _ticks(low, high if high - low > 1e-30 + abs(low) * 1e-9 else low + max(1, abs(low)), 5, self.y.whole)
        return Scale(ticks[0], ticks[-1], False), ticks

    def _place(self, x: Number, y: Number) -> str:
        return f"{self._across[0](x):.2f} {100 - self._up[0](y):.2f}"

    @property
    def x_ticks(self) -> list[tuple[str, str]]:
        return [(f"{self._across[0](tick):.2f}", _tick(self.x, tick)) for tick in self._across[1]]

    @cached_property
    def y_ticks(self) -> list[tuple[str, str, bool]]:
        return [(f"{100 - self._up[0](tick):.2f}", _tick(self.y, tick), tick == 0) for tick in self._up[1]]

    @property
    def gutter(self) -> int:
        """Room for the longest label of the vertical axis, in steps that the style sheet knows."""
        return min(5, (max(len(label) for _, label, _ in self.y_ticks) + 1) // 3)

    @cached_property
    def shapes(self) -> list[dict[str, Any]]:
        shapes: list[dict[str, Any]] = []
        colours = iter(range(len(self.series)))
        for each in self.series:
            colour = 0 if each.style in ("faint", "band") else next(colours) % 6
            own = {"name": each.name, "style": each.style, "colour": colour}
            if each.style == "bars":
                shapes.append(own | {"path": self._bars(each, False), "style": "unlit", "name": ""})
                shapes.append(own | {"path": self._bars(each, True)})
            else:
                points = (self._place(x, y) for x, y in (*each.points, *reversed(each.lower)) if y is not None)
                shapes.append(own | {"path": "M" + "L".join(points)})
        return [shape for shape in shapes if len(shape["path"]) > 1]

    @property
    def legend(self) -> list[dict[str, Any]]:
        named = list({str(shape["name"]): shape for shape in self.shapes if shape["name"]}.values())
        return named if len(named) > 1 else []

    def _bars(self, series: Series, lit: bool) -> str:
        half = 0.4 if len(series.points) < 60 else 0.5
        corners = ((-half, 0), (-half, 1), (half, 1), (half, 0))
        return "".join(
            "M" + "L".join(self._place(x + across, y * up) for across, up in corners) + "Z"
            for x, y in series.points
            if y and series.lit(x) == lit
        )

    @property
    def pins(self) -> list[dict[str, Any]]:
        pins = []
        for mark in self.marks:
            x, y = self._across[0](mark.x), 100 - self._up[0](mark.y)
            anchor = "start" if x < 6 else "end" if x > 22 else "middle"
            pins.append(
                {"x": f"{x:.2f}", "y": f"{y:.2f}", "anchor": anchor, "label": mark.label or self.y.show(mark.y)}
            )
        return pins

    @property
    def table(self) -> dict[str, Any]:
        """The data, thinned to a readable number of rows; the visitor's own rows are kept."""
        series = [each for each in self.series if each.style != "faint"]
        columns = [(_by_x(each.points), _by_x(each.lower)) for each in series]
        xs, own = sorted({x for values, _ in columns for x in values}), {float(mark.x) for mark in self.marks}
        kept = {*xs[:: math.ceil(len(xs) / MOST_TABLE_ROWS) or 1], *xs[-1:], *own.intersection(xs)}
        rows = [(self.x.show(x), [self._cell(x, *column) for column in columns], x in own) for x in sorted(kept)]
        return {"heads": [each.name or self.y.label for each in series], "rows": rows}

    def _cell(self, x: Number, values: dict[Number, Any], lower: dict[Number, Any]) -> str:
        shown = [self.y.show(column[x]) for column in (lower, values) if column.get(x) is not None]
        return " … ".join(shown) or NOTHING


def _by_x(points: Sequence[Point]) -> dict[Number, Number | None]:
    return {float(x): y for x, y in points}


def _tick(axis: Axis, value: float) -> str:
    return axis.show(float(f"{value:.12g}"))


def _ticks(low: float, high: float, about: int, whole: bool) -> list[float]:
    """Round values that cover low to high."""
    rough = (high - low) / about or 1
    power = 10.0 ** math.floor(math.log10(rough))
    step = max(next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough * 0.999), float(whole))
    return [place * step for place in range(math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9) + 1)]


def curve(function: Callable[[Any], Number | None], xs: Iterable[Number]) -> list[Point]:
    return [(x, function(x)) for x in xs]


def steps(low: Number, high: Number, *also: Number | None, count: int = 40) -> list[Any]:
    """Evenly spaced values, of the type given, together with the visitor's own."""
    return sorted(
        {low + (high - low) * place / count for place in range(count + 1)} | {x for x in also if x is not None}
    )


def whole_steps(low: int, high: int, *also: int | None, count: int = 100, log: bool = False) -> list[int]:
    if log:
        spaced = {round(low * (high / low) ** (place / count)) for place in range(count + 1)}
    else:
        spaced = {*range(low, high, _ticks(0, max(high - low, 1), count, True)[1].__ceil__()), high}
    return sorted(spaced | {x for x in also if x is not None})
