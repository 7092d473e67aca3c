"""The engine's refusals of cards and ranges, in words."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculators.engine.holdem.ranges import parser as range_parser
from calculators.engine.holdem.ranges.writer import write_range
from calculators.engine.playing_cards import notation
from calculators.engine.playing_cards.deck import Card
from calculators.engine.playing_cards.ranking import AbsentCardError
from calculators.web.fields import Choice, Prompt, Question
from calculators.web.text.card_names import card_signs
from calculators.web.text.codes import Code
from calculators.web.text.doubts import offering
from calculators.web.text.reading import fault, quoted, refusal


@contextmanager
def worded_faults(text: str = "") -> Iterator[None]:
    try:
        yield
    except notation.UnfinishedCardError as error:
        raise Prompt(_("Finish the card “%s”: it needs a rank and a suit.") % error.text) from error
    except notation.UnreadableCardError as error:
        message = _("%(text)s is not a card. Write cards like As, K♥ or 10d.")
        raise fault(message, error.text) from error
    except notation.AmbiguousTeError as error:
        message = _("Is the Cyrillic “Т” an ace or a ten? Write A for an ace and 10 for a ten.")
        raise refusal(message, Code.AMBIGUOUS) from error
    except AbsentCardError as error:
        message = _("Short deck has no %s: it is played without the twos, threes, fours and fives.")
        raise refusal(message % card_signs([error.card]), Code.OUT_OF_RANGE) from error
    except range_parser.AbsentHandsError as error:
        raise _low_hands(error) from error
    except range_parser.WeightTooLargeError as error:
        message = _("%(text)s: the weight is above the whole. Half is :0.5, or @50.")
        if re.fullmatch(r"[^:]+:(100|\d\d?(\.\d+)?)", error.token) and text:
            in_percent = Choice(_("The weights are percentages"), text.replace(":", "@"))
            raise Question(message % {"text": quoted(error.token)}, in_percent) from error
        raise fault(message, error.token) from error
    except range_parser.UnmatchedBracketError as error:
        message = _("%(text)s has no matching bracket. Write it like [50]AQo,KQs[/50].")
        raise fault(message, error.token) from error
    except range_parser.UnreadableTokenError as error:
        message = _("Can't read %(text)s. Write hands like AhKd, AKs, 77+ or A9s-A6s.")
        if re.fullmatch(r"[0-9]+%?", error.token):
            message += " " + _("A weight follows its hand: AKs:0.5 or AKs@50.")
        raise fault(message, error.token) from error
    except range_parser.TooManyTokensError as error:
        message = _("The range has more than %s parts, which is the limit.")
        raise refusal(message % range_parser.MAX_TOKENS, Code.OVER_LIMIT) from error
    except range_parser.EmptyRangeError as error:
        raise refusal(_("The range is empty: it has no hand with any weight."), Code.IMPOSSIBLE) from error


def _low_hands(error: range_parser.AbsentHandsError) -> ValidationError:
    message = _("%(text)s needs cards below six, and short deck is played without them.")
    refused = fault(message, error.token, Code.OUT_OF_RANGE)
    if not error.rest.combos:
        return refused
    return offering(refused, Choice(_("Drop the hands with 2–5"), write_range(error.rest)))


def repeated_card(cards: Iterable[Card]) -> str:
    return _("%s is named twice, and the deck has only one.") % card_signs(cards)
