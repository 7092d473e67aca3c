from django.utils.translation import gettext_lazy as _

from calculators.cards.forms import DeckForm, ListOfRows
from calculators.cards.problem.terms import SETS, CountsField
from calculators.cards.problem.words import term_name
from calculators.engine.cards.combo import TooIntricateError
from calculators.engine.cards.problem.answer import MAX_DRAWN, MAX_WAYS
from calculators.engine.cards.problem.statement import PACKS
from calculators.engine.errors import EngineError
from calculators.web.fields import Choice, ChoiceField, CountField, SwitchField
from calculators.web.fields.repeated import at_row
from calculators.web.text.codes import Code
from calculators.web.text.doubts import offering
from calculators.web.text.reading import quoted, refusal

CONTENTS = {
    32: _("From sevens to aces."),
    36: _("From sixes to aces."),
    52: _("From twos to aces."),
    54: _("From twos to aces, and two jokers with no rank, suit or colour."),
}


class ProblemForm(DeckForm):
    deck = ChoiceField(_("Cards in the deck"), {size: str(size) for size in PACKS})
    drawn = CountField(_("Cards drawn"), 0, MAX_DRAWN)
    replace = SwitchField(_("Each card is put back before the next"))
    need = ListOfRows(
        CountsField(
            _("Find the chance that among them"),
            hint=_(
                "Cards joined within a condition are counted together. For “two aces or two kings”, add another way."
            ),
        ),
        MAX_WAYS,
    )

    def cross_check(self) -> None:
        self.remark("deck", str(CONTENTS[self.deck]))
        rows = [row for row, text in enumerate(self.sent("need")) if text.strip()]
        for row, way in zip(rows, self.need, strict=True):
            terms = (term for need in way for term in need.names if term in SETS)
            if lacking := next((term for term in terms if not SETS[term] & PACKS[self.deck]), None):
                self._refuse_lacking(lacking, row)

    def _refuse_lacking(self, term: str, row: int) -> None:
        is_one_card = SETS[term].bit_count() == 1
        message = (
            _("A deck of %(deck)s has no card %(name)s.") if is_one_card else _("A deck of %(deck)s has no %(name)s.")
        )
        name = quoted(term_name(term)) if is_one_card else term_name(term)
        larger = next(size for size, cards in PACKS.items() if SETS[term] & cards)
        error = refusal(message % {"deck": self.deck, "name": name}, Code.CONFLICT)
        self.add_error("need", at_row(offering(error, Choice(_("Take a deck of %s") % larger, deck=str(larger))), row))

    def explain(self, error: EngineError) -> None:
        if isinstance(error, TooIntricateError):
            message = _("These conditions can't be counted within a second. Draw fewer cards, or drop a condition.")
            self.refuse("need", message, code=Code.OVER_LIMIT)
        else:
            super().explain(error)
