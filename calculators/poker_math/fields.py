"""The fields that several topics share, and those that read something of their own."""

import re
from decimal import Decimal
from fractions import Fraction
from typing import Unpack

from django.utils.translation import gettext_lazy as _

from calculators.engine.holdem.combos import COMBOS
from calculators.engine.holdem.course.draws import UNSEEN
from calculators.engine.holdem.ranges.parser import parse_range
from calculators.engine.playing_cards.deck import RANKS
from calculators.engine.poker.bankroll import in_big_blinds, in_buy_ins
from calculators.web.fields import ChanceField, Field, NumberField, Preset, optional
from calculators.web.fields.base import Options, Text
from calculators.web.fields.numbers import MeasureField
from calculators.web.poker.bets import BetField
from calculators.web.poker.card_fields import CardsField, PokerField
from calculators.web.poker.faults import worded_faults
from calculators.web.text.codes import Code
from calculators.web.text.doubts import Choice, Question
from calculators.web.text.reading import Odds, fault, quoted, read_chance, read_number

_OUTS = re.compile(r"([12]?[0-9]) ?(?:аут\w*|outs?)", re.IGNORECASE)
STAKE = re.compile(r"(?:nlh?|plo|нл|пло) ?(.*[0-9].*)", re.IGNORECASE)
BUY_INS = re.compile(r"\s*(?:бай-?ин\w*|би|buy-?ins?|bi)$", re.IGNORECASE)
BB = _("bb")
BB_PER_100 = _("bb/100")


def chance(label: Text, **options: Unpack[Options]) -> ChanceField:
    return ChanceField(label, Odds.AGAINST, **options)


def pot_with_bet() -> NumberField:
    return NumberField(_("Pot with the bet"), hint=_("Everything in the middle, including the bet that you face."))


def pot_before_bet() -> NumberField:
    return NumberField(_("Pot before the bet"))


def call() -> NumberField:
    return BetField(_("To call"))


def bet() -> NumberField:
    return BetField(_("Bet"))


class EquityField(ChanceField):
    """Beginners know their outs, and not their equity."""

    def read(self, text: str) -> Fraction:
        if not (said := _OUTS.fullmatch(text)):
            return super().read(text)
        raise Question(
            _("%s: the chance depends on the street. Which card is to come?") % quoted(text),
            Choice(_("The turn"), f"{said[1]}/{UNSEEN['flop']}"),
            Choice(_("The river"), f"{said[1]}/{UNSEEN['turn']}"),
        )


def equity() -> Field[Fraction | None]:
    return optional(EquityField(_("Your equity"), Odds.AGAINST))


def equity_when_called(hint: Text = "") -> Field[Fraction | None]:
    return optional(EquityField(_("Equity when called"), Odds.AGAINST, hint=hint))


def fold_chance() -> Field[Fraction | None]:
    return optional(chance(_("Chance of a fold")))


def seen() -> CardsField:
    return CardsField(_("Cards that you see"), optional=True, hint=_("Your own and the board's."))


class InBlindsField(NumberField):
    """Big blinds, which players also count in buy-ins."""

    def read(self, text: str) -> Fraction:
        count = BUY_INS.sub("", text)
        return super().read(text) if count in (text, "") else in_big_blinds(super().read(count))


class BuyInsField(MeasureField):
    def read(self, text: str) -> Fraction:
        return super().read(BUY_INS.sub("", text) or text)


class BigBlindField(NumberField):
    """Also as a lobby names the stake: $0.25/$0.50 or NL50."""

    inputmode = "text"

    def checked(self, text: str) -> Fraction:
        small, slash, big = text.partition("/")
        if named := STAKE.fullmatch(text):
            blind = in_buy_ins(super().checked(named[1]))
            self.check_limits(blind, text)
            return blind
        if slash and small.strip() and big.strip() and super().checked(small.strip()) <= super().checked(big.strip()):
            return super().checked(big.strip())
        return super().checked(text)

    def write(self, value: int | Fraction) -> str:
        """Never a fraction below 1, which would be read back as the two blinds."""
        written = super().write(value)
        return f"{Decimal(value.numerator) / value.denominator:f}" if "/" in written and value < 1 else written

    def accepts(self) -> str:
        return str(_("In money. The stake will do too: 0.25/0.5 or NL50."))


def winrate() -> NumberField:
    return NumberField(_("Win rate"), -1000, 1000, unit=BB_PER_100)


def deviation() -> NumberField:
    hint = _("Your tracker shows it. For six-handed no-limit it is usually 80 to 120.")
    return NumberField(_("Standard deviation"), 0, 10_000, unit=BB_PER_100, hint=hint)


def named_draws() -> list[Preset]:
    return [
        Preset(_("Pair to a set"), outs="2"),
        Preset(_("Gutshot"), outs="4"),
        Preset(_("Two overcards"), outs="6"),
        Preset(_("Straight draw"), outs="8"),
        Preset(_("Flush draw"), outs="9"),
        Preset(_("Flush draw and gutshot"), outs="12"),
        Preset(_("Flush and straight draw"), outs="15"),
    ]


class AnyOddsField(ChanceField):
    """A chance, or a bookmaker's decimal odds marked as such."""

    def read(self, text: str) -> Fraction:
        marked = re.fullmatch(r"(?:кф|кэф|[xх×])\.?\s*(.+)|(.+?)\s*[xх×]", text, re.IGNORECASE)
        if not marked:
            return super().read(text)
        if (price := read_number(marked[1] or marked[2])) < 1:
            raise fault(str(_("%(text)s: decimal odds start at 1.")), text, Code.OUT_OF_RANGE)
        return 1 / price


class PayoutField(NumberField):
    """The b of «b to 1», which may also be written as odds."""

    def read(self, text: str) -> Fraction:
        if re.search(r"\d\s*(к|to|:)\s*\d", text) and (chance := read_chance(text, Odds.AGAINST)):
            return 1 / chance - 1
        return super().read(text)


class RanksField(PokerField[tuple[int, int]]):
    """Two different ranks, higher first."""

    template_name = "fields/text.html"

    def parse(self, text: str) -> tuple[int, int]:
        with worded_faults():
            hands = parse_range("".join(text.split()), self.beside).range
        (high, low), *others = {tuple(card.rank for card in COMBOS[combo]) for combo in hands.held}
        if others:
            raise fault(str(_("%(text)s: give just two ranks, such as 76 or AK.")), text)
        if high == low:
            raise fault(str(_("%(text)s is a pair, which can't be suited.")), text, Code.OUT_OF_RANGE)
        return high, low

    def accepts(self) -> str:
        return str(_("Two different ranks, such as 76 or AK."))

    def write(self, value: tuple[int, int]) -> str:
        return RANKS[value[0]] + RANKS[value[1]]

    def reading(self, value: tuple[int, int], text: str) -> str:
        return "" if text == self.write(value) else _("Read as %s") % self.write(value)
