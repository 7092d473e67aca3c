from django.utils.translation import gettext_lazy as _

from calculators.engine.holdem.answers.replay import Decision, Replay, replay
from calculators.engine.holdem.played.record import AGGRESSIVE
from calculators.holdem.histories.example import EXAMPLE
from calculators.holdem.histories.form import HistoryForm
from calculators.holdem.histories.timeline import timeline
from calculators.web.core.calculator import Calculator, Context
from calculators.web.core.related import Related
from calculators.web.fields import Preset
from calculators.web.figures.previews import Bar, Picture
from calculators.web.text.card_names import card_run
from calculators.web.text.doubts import Inputs
from calculators.web.text.formats import percent
from calculators.web.text.reading import write_number


class HistoryCalculator(Calculator[Replay]):
    slug = "history"
    name = _("Hand review")
    title = _("How did I play this hand?")
    search_title = _("Hand history calculator: review a PokerStars or GGPoker hand")
    situation = _("[hand {held}], {seated:player|players} at the table[, board {community}], pot {result.pot}")
    summary = _("Paste a PokerStars or GGPoker hand: the price of each decision, your equity and the all-in's EV.")
    keywords = _("hand history, replayer, converter, PokerOK, PokerCraft, all-in EV, tracker")
    form: HistoryForm
    example = {"history": EXAMPLE}
    presets = [Preset(_("New hand"), history="", hand="", hero="")]
    related = [Related("poker-math/pot-odds", "pot", "call", "equity"), Related("poker-math/variance")]

    def compute(self) -> Replay:
        result = replay(self.form.reading.record, self.form.hero_seat)
        if result.lacks_cards:
            message = _("The history doesn't show the cards of everyone in the all-in, so its EV is unknown.")
            self.form.caution("history", "cards_not_shown", message)
        elif result.all_in and result.has_later_folds:
            message = _("Others bet on after your all-in, and someone folded. The EV is against those who stayed.")
            self.form.caution("history", "folds_after_all_in", message)
        return result

    def offered(self, result: Replay) -> Inputs:
        if not (last := _last_price(result)):
            return {}
        share: Inputs = {} if last.share is None else {"equity": f"{100 * last.share:.2f}"}
        return {"pot": write_number(last.pot), "call": write_number(last.call)} | share

    def pictured(self, result: Replay) -> Picture:
        if not result.all_in or not result.all_in.pots:
            return Picture(self.form.named_cards)
        share = result.all_in.pots[0].equity
        board = self.form.reading.record.board_on(result.all_in.street)
        return Picture(board, [Bar(result.hero, share, percent(share), self.form.named_cards)])

    def situation_facts(self, result: Replay) -> Context:
        held, board = result.players[self.form.hero_seat].cards, result.boards[0]
        return {"held": card_run(held or ()), "community": card_run(board), "seated": len(result.players)}

    def figures(self, result: Replay) -> Context:
        record = self.form.reading.record
        seat = record.seats[self.form.hero_seat]
        return {
            "currency": record.currency,
            "added": record.added,
            "you": result.players[self.form.hero_seat],
            "net_in_blinds": result.net / result.big_blind,
            "has_cashed_out": bool(seat.cashed_out or seat.adjustment),
            "timeline": timeline(record, result),
            "priced": _last_price(result),
            "opens_apart": self.companions.embedded or len(self.form.hands) > 1,  # Back would bring only one hand
        }


def _last_price(result: Replay) -> Decision | None:
    """The last decision against a bet or a raise, as against a mere blind."""
    opened = next((place for place, step in enumerate(result.steps) if step.act.move in AGGRESSIVE), len(result.steps))
    return next((each for each in reversed(result.decisions) if each.call and each.step > opened), None)
