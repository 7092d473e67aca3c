"""The inputs that make a table, and the doubts about them."""

from fractions import Fraction
from itertools import pairwise
from typing import cast

from django.utils.translation import gettext_lazy as _

from calculators.engine.poker.icm import MAX_PLAYERS
from calculators.engine.shove.table import MAX_SEATS, MIN_SEATS, MOST_ALL_IN, Amounts, Table, TooManyForcedError
from calculators.holdem.histories.positions import full_ring
from calculators.holdem.shove.level import IN_BIG_BLINDS, AnteField, InBigBlinds, Level, LevelField
from calculators.holdem.shove.seating import order_by_position, rows_of
from calculators.holdem.shove.stacks import TableStacksField
from calculators.web.fields import Choice
from calculators.web.fields.lists import NamesField, NumberListField
from calculators.web.lobby.listing import Listing
from calculators.web.lobby.rows import named_line
from calculators.web.poker.named_stacks import NamedStacksForm
from calculators.web.text.codes import Code
from calculators.web.text.formats import number
from calculators.web.text.reading import write_number

DEEPEST, SHORTEST = 1000, Fraction(1, 1000)  # big blinds
LIKE_CHIPS = 150  # a mean stack above this is hardly in big blinds
LARGEST_ANTE = 2  # big blinds
LARGEST_BOUNTY = 100_000  # big blinds' worth


class TableForm(NamedStacksForm):
    stack = TableStacksField(
        _("Stacks, in order of action"),
        MAX_PLAYERS,
        hint=_("One to a line, before anything is posted; the last two are the blinds. Or paste a hand history."),
        about=_("The 2 to 9 stacks before anything is posted, in order of action. The last two are the blinds."),
    )
    blinds = LevelField(_("Blinds"), optional=True, hint=_("If the stacks are in chips: 400/800."))
    ante = AnteField(_("Ante from each"), default="0")
    bb_ante = AnteField(_("Big blind's ante"), default="0")
    prize = NumberListField(
        _("Prizes"), 1000, by_place=True, optional=True, hint=_("From first place down. With none, chips are counted.")
    )
    other = NumberListField(
        _("Stacks at other tables"), MAX_PLAYERS - MAX_SEATS, optional=True, hint=_("In the unit of the stacks.")
    )
    bounty = NumberListField(
        _("Bounties"),
        MAX_PLAYERS,
        optional=True,
        hint=_("What knocking each seat out pays at once, in the prizes' money; with no prizes, in the stacks' unit."),
    )
    name = NamesField(_("Names"))

    table: Table  # once the form is valid

    @property
    def level(self) -> Level:
        return self.blinds or IN_BIG_BLINDS

    @property
    def antes(self) -> dict[str, Fraction]:
        """By field, in the unit of the stacks."""
        typed = {"ante": self.ante, "bb_ante": self.bb_ante}
        return {name: ante * (self.level.big if isinstance(ante, InBigBlinds) else 1) for name, ante in typed.items()}

    @property
    def positions(self) -> list[str]:
        return full_ring(len(self.stack))

    @property
    def seated(self) -> list[str]:
        """Each position, with its player's name where that says more."""
        pairs = zip(self.positions, self._listing("stack").names, strict=True)
        return [position if name.upper() in ("", position) else f"{position} {name}" for position, name in pairs]

    def cross_check(self) -> None:
        self.keep_names()
        checks = self._check_seats, self._check_nobody_out, self._check_units, self._check_prizes, self._check_sizes
        for check in *checks, self._match_bounties, self._set_table:
            if not self.errors:
                check()
        if not self.errors:
            self._show_seating()
            self._doubt_order()
            self._doubt_blinds()
            self._doubt_antes()
            self._doubt_prizes()

    def _listing(self, name: str) -> Listing:
        text = self[name].data
        return cast(NumberListField, self.fields[name]).listing(text) if text.strip() else Listing((), ())

    def _check_seats(self) -> None:
        seats = len(self.stack)
        if seats < MIN_SEATS:
            self.refuse("stack", _("Add at least one more stack."), prompt=True)
        elif seats > MAX_SEATS:
            message = _("There are %(count)s stacks, and a table seats %(most)s. Put the rest under other tables.")
            self.refuse("stack", message % {"count": seats, "most": MAX_SEATS}, code=Code.OVER_LIMIT)
        elif len(self.bounty) not in (0, seats):
            message = _("Stacks: %(stacks)s, bounties: %(bounties)s. Give one bounty for each seat, or 0 for none.")
            self.refuse("bounty", message % {"stacks": seats, "bounties": len(self.bounty)})

    def _check_nobody_out(self) -> None:
        for name, stacks in ("stack", self.stack), ("other", self.other):
            if 0 in stacks:
                message = _("Stack %s is zero. That player is out already: remove the line.")
                self.refuse(name, message % (stacks.index(Fraction(0)) + 1), code=Code.OUT_OF_RANGE)

    def _check_units(self) -> None:
        clear = Choice(_("The stacks are in big blinds"), blinds="")
        if not self.blinds and sum(self.stack) > LIKE_CHIPS * len(self.stack):
            message = _("These stacks look like chips. Enter the blinds, such as 400/800.")
            self.ask("blinds", message, Choice(clear.label, self.own_fields["blinds"].write(IN_BIG_BLINDS)))
        elif self.level.big != 1 and "bb" in self._listing("stack").units | self._listing("other").units:
            self.ask("blinds", _("The stacks are marked as big blinds, but a level in chips is given too."), clear)
        elif self.level.big > 1 and self.level.big > max(self.stack):
            self.ask("blinds", _("Every stack is below the big blind. Are they in big blinds already?"), clear)

    def _check_sizes(self) -> None:
        big = self.level.big
        for name, stacks in ("stack", self.stack), ("other", self.other):
            if odd := next((stack / big for stack in stacks if not SHORTEST <= stack / big <= DEEPEST), None):
                message = _("A stack of %(stack)s bb is out of bounds: they are from %(least)s to %(most)s bb.")
                facts = {"stack": number(odd), "least": number(SHORTEST), "most": number(DEEPEST)}
                self.refuse(name, message % facts, code=Code.OUT_OF_RANGE)
        for name, ante in self.antes.items():
            if ante > LARGEST_ANTE * big:
                message = _("This ante is %(ante)s bb, and the limit is %(most)s. Give it in the unit of the stacks.")
                facts = {"ante": number(ante / big), "most": number(LARGEST_ANTE)}
                self.refuse(name, message % facts, code=Code.OUT_OF_RANGE)

    def _check_prizes(self) -> None:
        paid = self.prize[: len(self.stack) + len(self.other)]
        is_flat = len(set(paid)) == 1 and len(paid) == len(self.stack) + len(self.other) and not any(self.bounty)
        if self.prize and (is_flat or not any(paid)):
            message = _("Every player left gets the same prize, so no decision changes anything.")
            self.refuse("prize", message, code=Code.IMPOSSIBLE)

    def _match_bounties(self) -> None:
        """A lobby lists them by size, under the players' names."""
        names = self._listing("bounty").names
        if rows := rows_of(self._listing("stack").names, names) or rows_of(self.positions, names):
            self.cleaned_data["bounty"] = tuple(self.bounty[row] for row in rows)

    def _set_table(self) -> None:
        big = self.level.big

        def in_blinds(amounts: Amounts) -> Amounts:
            return tuple(amount / big for amount in amounts)

        others, bounties = (in_blinds(self.other), self.bounty) if self.prize else ((), in_blinds(self.bounty))
        ante, bb_ante, small = in_blinds((*self.antes.values(), self.level.small))
        try:
            self.table = Table(in_blinds(self.stack), ante, bb_ante, self.prize, others, bounties, small)
        except TooManyForcedError as error:
            message = _("The blinds and antes put %(seats)s all in, and the model takes at most %(most)s.")
            facts = {"seats": ", ".join(self.positions[seat] for seat in error.seats), "most": MOST_ALL_IN}
            self.refuse("stack", message % facts, code=Code.OVER_LIMIT)
            return
        if max(bounties, default=0) > LARGEST_BOUNTY * self.table.big_blind_worth:
            message = _("A bounty is worth over %s big blinds. Give bounties and prizes in the same money.")
            self.refuse("bounty", message % number(LARGEST_BOUNTY), code=Code.OUT_OF_RANGE)

    def _show_seating(self) -> None:
        stacks = [_("%s bb") % number(stack) for stack in self.table.stacks]
        self.remark("stack", " · ".join(map("{}: {}".format, self.seated, stacks)), self._moved_button(), replaces=True)
        if self.bounty:
            bounties = map("{}: {}".format, self.positions, map(number, self.bounty))
            self.remark("bounty", " · ".join(bounties), replaces=True)

    def _moved_button(self) -> Choice:
        """Whoever acted first posts the big blind next."""
        return Choice(_("Move the button on"), **self._reseated([*self.table.seats[1:], 0]))

    def _reseated(self, order: list[int]) -> dict[str, list[str]]:
        stacks = list(map(named_line, self._listing("stack").names, map(write_number, self.stack)))
        lists = {"stack": stacks, "bounty": list(map(write_number, self.bounty))}
        return {name: [rows[seat] for seat in order] for name, rows in lists.items() if rows}

    def _doubt_order(self) -> None:
        listing = self._listing("stack")
        is_ranked = len(self.stack) > 2 and all(first > second for first, second in pairwise(self.stack))
        by_position = order_by_position(listing.names)
        if by_position != sorted(by_position):
            message = _("The rows are named by position, but are read from the top down, the blinds last.")
            ordered = Choice(_("Order them by position"), **self._reseated(by_position))
            self.caution("stack", "seat_order", message, ordered)
        elif listing.is_by_seat:
            message = _("Seats are listed by number, and the last two are taken as the blinds. Check the positions.")
            self.caution("stack", "seat_order", message, self._moved_button())
        elif is_ranked and any(listing.names) and list(listing.names) != self.positions:
            message = _("The list goes by chips, as a lobby's does. It is read in order of action, the blinds last.")
            self.caution("stack", "seat_order", message)

    def _doubt_blinds(self) -> None:
        small, big = self.level
        if 0 < 4 * small < big:
            message = _("The big blind is %s times the small one. Check the zeros.")
            self.caution("blinds", "odd_blinds", message % number(big / small))

    def _doubt_antes(self) -> None:
        big = self.level.big
        if self.table.ante >= 1 and not self.bb_ante:
            message = _("Every player posts an ante of %s bb here. Usually only the big blind posts that much.")
            moved = Choice(_("Only the big blind posts it"), ante="0", bb_ante=write_number(self.antes["ante"]))
            self.caution("ante", "large_ante", message % number(self.table.ante), moved)
        if self.ante and self.bb_ante:
            self.caution(
                "bb_ante",
                "two_antes",
                _("Both antes are counted: one from each player, and the big blind's. A tournament has only one."),
                Choice(_("Only the ante from each"), bb_ante="0"),
                Choice(_("Only the big blind posts it"), ante="0"),
            )
        for name, ante in self.antes.items():
            if 0 < ante <= LARGEST_ANTE and 25 * ante < big:
                message = _("The ante of %s is read as chips, like the stacks.")
                in_blinds = Choice(_("It is in big blinds"), write_number(ante * big))
                self.caution(name, "ante_in_chips", message % number(ante), in_blinds)

    def _doubt_prizes(self) -> None:
        players = len(self.stack) + len(self.other)
        if self.other and not self.prize:
            self.caution("other", "others_unused", _("Other tables matter only with prizes, and are left out."))
        if self.prize and players < len(self.prize):
            message = _(
                "Players: %(players)s, prizes: %(prizes)s. The lower prizes count as paid already. If other tables are "
                "still playing, add their stacks."
            )
            self.caution("prize", "prizes_paid", message % {"players": players, "prizes": len(self.prize)})
        bounty_units, prize_units = self._listing("bounty").units, self._listing("prize").units
        if "money" in bounty_units and not self.prize:
            message = _("With no prizes, the bounties are counted as chips. Add the prizes to count them as money.")
            self.caution("bounty", "mixed_units", message)
        elif any(self.bounty) and self.prize and ("%" in prize_units) != ("%" in bounty_units):
            message = _("Prizes and bounties are in different units, and are added as if in one.")
            self.caution("bounty", "mixed_units", message)
