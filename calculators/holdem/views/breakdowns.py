"""A range's made hands and draws as tables whose rows are ticked. Their markup is built here, for speed."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from calculators.engine.holdem.answers.breakdown import Detail, DrawKind, Group, Made
from calculators.engine.holdem.answers.narrowing import Filter, Row, Stage, Threshold
from calculators.engine.holdem.answers.versus import key_of
from calculators.holdem.filters import write_filter
from calculators.web.fields import Choice
from calculators.web.poker.words import HOLDINGS
from calculators.web.templatetags.components import meter
from calculators.web.text.formats import number, percent
from calculators.web.text.markup import escaped

KICKERS = Detail.TOP_PAIR_TOP_KICKER, Detail.TOP_PAIR_GOOD_KICKER, Detail.TOP_PAIR_WEAK_KICKER
MADE: list[Group] = [each for made in Made for each in (made, *(KICKERS if made is Made.TOP_PAIR else ()))]
DRAWS: list[Group] = [DrawKind.COMBO_DRAW, Detail.PAIR_PLUS_DRAW, *list(DrawKind)[1:]]
REAL_DRAWS = DrawKind.NUT_FLUSH_DRAW, DrawKind.FLUSH_DRAW, DrawKind.OPEN_ENDED
USUAL_THRESHOLD = 50
LastColumn = Callable[[Group], str]


@dataclass(frozen=True)
class TickedRows:
    """Of one street, for `holdem/breakdown.html`."""

    field: str
    stage: Stage
    last_column: LastColumn | None
    takes_threshold: bool = False

    @property
    def street(self) -> int:
        return len(self.stage.board)

    @property
    def threshold(self) -> Threshold | None:
        """The one that the slider can show."""
        thresholds = (part for part, weight in self.stage.kept if isinstance(part, Threshold) and weight == 1)
        return next((each for each in thresholds if each.sign == ">=" and (100 * each.equity).denominator == 1), None)

    @property
    def slider(self) -> int:
        return int(100 * self.threshold.equity) if self.threshold else USUAL_THRESHOLD

    @property
    def rest(self) -> str:
        """The parts of the filter that no control stands for."""
        kept = self.stage.kept
        return write_filter(
            tuple(each for each in kept if isinstance(each[0], Threshold) and each[0] != self.threshold)
        )

    @property
    def shortcuts(self) -> list[Choice]:
        """One that would leave nothing is not offered."""
        top_pair, pair = _or_better(Made.TOP_PAIR), _or_better(Made.WEAK_PAIR)
        draws = REAL_DRAWS if self.street < 5 else ()
        offers = {_("Top pair+"): top_pair, _("Pair+ or a draw") if draws else _("Pair+"): [*pair, *draws]}
        held = {label: [group for group in groups if group in self.stage.rows] for label, groups in offers.items()}
        texts = {label: ",".join(map(key_of, offers[label])) for label, groups in held.items() if groups}
        texts |= {_("Untick all"): ""} if self.stage.kept else {}
        return [Choice(label, **{self.field: text}) for label, text in texts.items()]

    @property
    def bodies(self) -> SafeString:
        weights = dict(self.stage.kept)
        shown = _worth_showing(self.stage.rows, weights)
        return _bodies(shown, lambda group: self._row(group, weights.get(group)))

    @property
    def unseen(self) -> str:
        """Ticked groups that this board doesn't give the range. They stay in the filter for other boards."""
        return write_filter(_absent(self.stage.kept, self.stage.rows))

    def _row(self, group: Group, weight: Fraction | None) -> str:
        row, name, key = self.stage.rows[group], escaped(HOLDINGS[group]), key_of(group)
        share = float(1 if weight is None else weight)
        bar = meter(row.share * row.continues, row.share * (1 - row.continues))
        tick = f'<input class="js" type="checkbox" id="{self.field}-{key}"{" checked" * (weight is not None)}>'
        label = f"<label>{tick}<span>{name} <output>{percent(share, 0) if share < 1 else ''}</output></span></label>"
        slider = (
            f'<input class="js" type="range" id="{self.field}-{key}-weight" min="5" max="100" step="5" '
            f'value="{round(100 * share)}" data-weight="{share:.14f}" aria-label="{name}: {_weight_word()}">'
        )
        figures = [
            number(row.combos, 1),
            percent(row.share, 1),
            *([self.last_column(group)] if self.last_column else []),
        ]
        cells = "".join(f"<td>{each}</td>" for each in figures)
        return f'<tr data-key="{key}"{_indent(group)}><th>{bar}<div>{label}{slider}</div></th>{cells}</tr>'


def _weight_word() -> str:
    return escaped(_("the share that goes on"))


def _or_better(weakest: Made) -> list[Group]:
    return [made for made in Made if made.value <= weakest.value and made is not Made.PLAYS_THE_BOARD]


def _absent(kept: Filter, rows: Mapping[Group, Row]) -> Filter:
    return tuple((part, weight) for part, weight in kept if not isinstance(part, Threshold) and part not in rows)


def _worth_showing(held: Iterable[Group], ticked: Iterable[object] = ()) -> set[Group]:
    """One kind of kicker would only repeat the row of the top pair."""
    shown = set(held)
    return shown if len(shown.intersection(KICKERS)) > 1 else shown - (set(KICKERS) - set(ticked))


def _indent(group: Group) -> str:
    return ' class="finer"' * (group in KICKERS)


def _bodies(shown: set[Group], row: Callable[[Group], str]) -> SafeString:
    bodies = ("".join([row(group) for group in groups if group in shown]) for groups in (MADE, DRAWS))
    return SafeString("".join(f"<tbody>{body}</tbody>" for body in bodies if body))


def or_better(shares: Mapping[Group, float]) -> LastColumn:
    """A running total of the made hands."""
    made: Sequence[Made] = [each for each in Made if each in shares]
    totals = {each: sum(shares[better] for better in made[: place + 1]) for place, each in enumerate(made)}
    totals[made[-1]] = 1
    return lambda group: percent(totals[group], 1) if isinstance(group, Made) else ""


def flopped_rows(shares: Mapping[Group, float]) -> SafeString:
    running = or_better(shares)

    def row(group: Group) -> str:
        head = f"<th>{meter(shares[group])}<span>{escaped(HOLDINGS[group])}</span></th>"
        return f"<tr{_indent(group)}>{head}<td>{percent(shares[group], 1)}</td><td>{running(group)}</td></tr>"

    return _bodies(_worth_showing(shares), row)
