"""PokerStars with its histories set to Russian."""

from calculators.engine.holdem.played.record import Move
from calculators.holdem.histories.wording import Event, Phrases, Wording, pattern

ALL_IN = "(?: и олл-ин)?"
PHRASES: Phrases = {
    "{who}: делает фолд(?: {cards})?": Move.FOLD,
    "{who}: делает чек": Move.CHECK,
    "{who}: делает колл {amount}" + ALL_IN: Move.CALL,
    "{who}: делает бет {amount}" + ALL_IN: Move.BET,
    "{who}: делает рейз {chips} (?:до )?{amount}" + ALL_IN: Move.RAISE,
    "{who}: ставит анте {amount}" + ALL_IN: Move.ANTE,
    "{who}: ставит малый блайнд {amount}" + ALL_IN: Move.SMALL_BLIND,
    "{who}: ставит большой блайнд {amount}" + ALL_IN: Move.BIG_BLIND,
    r"Неуравненная ставка \({amount}\) возвращается игроку {who}": Move.RETURN,
    "Карты {who} {cards}": Event.DEALT,
    r"{who}: открывает {cards}(?: \(.*\))?": Event.SHOWN,
    r"{who} получил {amount} \([^()]*банк[^()]*\)": Event.COLLECTED,
    r"\*\*\* (?:ЗАКРЫТЫЕ КАРТЫ|ВСКРЫТИЕ КАРТ) \*\*\*": Event.NOTHING,
    "{who}: не (?:показывает|открывает) [а-я ]+": Event.NOTHING,
    ".+ покидает стол": Event.NOTHING,
}

POKERSTARS_RUSSIAN = Wording(
    room="PokerStars",
    header="Раздача PokerStars (?:Zoom )?№",
    button=pattern("Баттон на месте №(?P<number>[0-9]{1,2})$"),
    seat=pattern(r"Место (?P<number>[0-9]{1,2}): (?P<name>.+) \({amount} фишек(?:, [^()]*)?\)(?P<away> [а-яё ]+)?"),
    phrases=PHRASES,
    dealt=pattern("(?m)^Карты .{1,60} {cards}"),
    streets=("ФЛОП", "Т[ЕЁ]РН", "РИВЕР"),
    summary="*** ИТОГ ***",
    total=pattern(r"Общий банк {amount}(?: [А-Я][^|]*)?(?P<fees> *\|.*)?"),
    board=pattern("Борд {cards}"),
    summary_seat=pattern("Место (?P<number>[0-9]{1,2}): (?P<rest>.*)"),
    summary_cards=pattern("(?:открыл|сбросил) {cards}"),
)
