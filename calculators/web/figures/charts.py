"""Charts as data, and their geometry for svg.py.

Positions are percentages of the plot, so the drawing stretches to any width while its text keeps its size.
"""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Literal

from django.utils.translation import gettext_lazy as _

from calculators.engine.caches import cached_property
from calculators.web.text.doubts import Text
from calculators.web.text.formats import NOTHING, Number, number, percent, roughly, signed
from calculators.web.text.languages import per_language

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
        return self.places([float(value)])[0]

    def places(self, values: Iterable[float]) -> list[float]:
        low = self.low
        if self.log:
            span = math.log(self.high / low)
            return [100 * math.log(max(value, low) / low) / span for value in values]
        span = self.high - low
        return [100 * (value - low) / span for value in values]


@dataclass(frozen=True)
class Chart:
    title: Text
    x: Axis
    y: Axis
    series: Sequence[Series]
    marks: Sequence[Mark] = field(default_factory=list)

    @cached_property
    def _outlines(self) -> list[list[tuple[float, float]]]:
        """Each series in floats, a band's lower edge on the way back."""
        return [
            [(roughly(x), roughly(y)) for x, y in (*each.points, *reversed(each.lower)) if y is not None]
            for each in self.series
        ]

    @cached_property
    def _across(self) -> tuple[Scale, list[float]]:
        xs = [x for outline in self._outlines for x, _ in outline] + [float(mark.x) for mark in self.marks]
        xs += [float(x) for each in self.series for x, y in each.points if y is None]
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
        ys = [y for outline in self._outlines for _, y in outline]
        ys += [float(mark.y) for mark in self.marks] + [0.0] * self.y.from_zero
        low, high = min(ys), max(ys)
        ticks = _ticks(low, high if high - low > 1e-30 + abs(low) * 1e-9 else low + max(1, abs(low)), 5, self.y.whole)
        return Scale(ticks[0], ticks[-1], False), ticks

    def _places(self, points: Sequence[tuple[float, float]]) -> list[str]:
        xs, ys = self._across[0].places([x for x, _ in points]), self._up[0].places([y for _, y in points])
        return [f"{x:.2f} {100 - y:.2f}" for x, y in zip(xs, ys, strict=True)]

    @property
    def x_ticks(self) -> list[tuple[str, str]]:
        scale, ticks = self._across
        labels = _labels(self.x, ticks)
        return [(f"{x:.2f}", label) for x, label in zip(scale.places(ticks), labels, strict=True)]

    @cached_property
    def y_ticks(self) -> list[tuple[str, str, bool]]:
        scale, ticks = self._up
        placed = zip(scale.places(ticks), _labels(self.y, ticks), ticks, strict=True)
        return [(f"{100 - y:.2f}", label, tick == 0) for y, label, tick in placed]

    @property
    def gutter(self) -> int:
        """Room for the longest label of the vertical axis, in steps that the style sheet knows."""
        return min(5, (max(len(label) for _, label, _ in self.y_ticks) + 1) // 3)

    @cached_property
    def shapes(self) -> list[dict[str, Any]]:
        shapes: list[dict[str, Any]] = []
        colours = iter(range(len(self.series)))
        for each, outline in zip(self.series, self._outlines, strict=True):
            colour = 0 if each.style in ("faint", "band") else next(colours) % 6
            own = {"name": each.name, "style": each.style, "colour": colour}
            if each.style == "bars":
                shapes.append(own | {"path": self._bars(each, False), "style": "unlit", "name": ""})
                shapes.append(own | {"path": self._bars(each, True)})
            else:
                shapes.append(own | {"path": "M" + "L".join(self._places(outline))})
        return [shape for shape in shapes if len(shape["path"]) > 1]

    @property
    def legend(self) -> list[dict[str, Any]]:
        if len(self.shapes) < 2:
            return []
        named = list({str(shape["name"]): shape for shape in self.shapes if shape["name"]}.values())
        return named if len(named) > 1 else []

    def _bars(self, series: Series, lit: bool) -> str:
        half = 0.4 if len(series.points) < 60 else 0.5
        corners = ((-half, 0), (-half, 1), (half, 1), (half, 0))
        bars = [(float(x), float(y)) for x, y in series.points if y and series.lit(x) == lit]
        places = self._places([(x + across, y * up) for x, y in bars for across, up in corners])
        return "".join("M" + "L".join(places[start : start + 4]) + "Z" for start in range(0, len(places), 4))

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


def _labels(axis: Axis, ticks: list[float]) -> list[str]:
    """Ticks are round numbers, so the same few come again and again. A calculator's own format may not be pure."""
    label = _usual_label if axis.show in (number, percent, signed) else _label
    return [label(axis.show, tick) for tick in ticks]


def _label(show: Callable[[Any], str], tick: float) -> str:
    return show(float(f"{tick:.12g}"))


_usual_label = per_language(_label)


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
    if not (isinstance(low, Fraction) and isinstance(high, Fraction) and low < high):
        spaced = {low + (high - low) * place / count for place in range(count + 1)}
        return sorted(spaced | {x for x in also if x is not None})
    # Fractions are slow to add, hash and sort, so these are made in order from whole numbers.
    unit = low.denominator * high.denominator * count
    first, last = int(low * unit), int(high * unit)
    values: list[Any] = [Fraction(units, unit) for units in range(first, last + 1, (last - first) // count)]
    for own in also:
        if own is not None and values[(place := bisect_left(values, own)) : place + 1] != [own]:
            values.insert(place, own)
    return values


def whole_steps(low: int, high: int, *also: int | None, count: int = 100, log: bool = False) -> list[int]:
    if log:
        spaced = {round(low * (high / low) ** (place / count)) for place in range(count + 1)}
    else:
        spaced = {*range(low, high, _ticks(0, max(high - low, 1), count, True)[1].__ceil__()), high}
    return sorted(spaced | {x for x in also if x is not None})
