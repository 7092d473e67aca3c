"""Made-up hands. Every name and number that must stay private has the word in SECRET, or its digits."""

import re

SECRET = re.compile("(?i)secret|7654321|20:15|20%3A15")

CASH = """\
PokerStars Hand #200007654321:  Hold'em No Limit ($0.25/$0.50 USD) - 2026/03/01 20:15:07 ET
Table 'Secret II' 6-max Seat #1 is the button
Seat 1: secret_a ($40 in chips)
Seat 3: secret_b ($51.25 in chips)
Seat 4: secret_c ($73.10 in chips)
Seat 6: secret_d ($20 in chips) is sitting out
secret_b: posts small blind $0.25
secret_c: posts big blind $0.50
*** HOLE CARDS ***
Dealt to secret_a [Ah Kh]
secret_a: raises $1 to $1.50
secret_b: folds
secret_c: calls $1
*** FLOP *** [9h 6h 2s]
secret_c: checks
secret_a: bets $2
secret_b said, "secret_a: calls $5"
secret_c: raises $69.60 to $71.60 and is all-in
secret_a: calls $36.50 and is all-in
Uncalled bet ($33.10) returned to secret_c
*** TURN *** [9h 6h 2s] [3c]
*** RIVER *** [9h 6h 2s 3c] [8d]
*** SHOW DOWN ***
secret_c: shows [Qs Qd] (a pair of Queens)
secret_a: shows [Ah Kh] (high card Ace)
secret_c collected $78.25 from pot
*** SUMMARY ***
Total pot $80.25 | Rake $2
Board [9h 6h 2s 3c 8d]
Seat 1: secret_a (button) showed [Ah Kh] and lost with high card Ace
Seat 3: secret_b (small blind) folded before Flop
Seat 4: secret_c (big blind) showed [Qs Qd] and won ($78.25) with a pair of Queens
"""

TOURNAMENT = """\
Poker Hand #TM1007654321: Tournament #7654321, Secret Omaha Lovers $10 Hold'em No Limit - Level9(300/600(100)) - 2026/03/01 20:15:44
Table '7' 8-max Seat #4 is the button
Seat 2: secret1 (15,400 in chips)
Seat 4: secret2 (3,100 in chips)
Seat 5: secret3 (18,250 in chips)
Seat 7: Hero (12,000 in chips)
secret1: posts the ante 100
secret2: posts the ante 100
secret3: posts the ante 100
Hero: posts the ante 100
secret3: posts small blind 300
Hero: posts big blind 600
*** HOLE CARDS ***
Dealt to secret1
Dealt to Hero [Jc Jd]
secret1: folds
secret2: raises 2,400 to 3,000 and is all-in
secret3: raises 15,150 to 18,150 and is all-in
Hero: calls 11,300 and is all-in
Uncalled bet (6,250) returned to secret3
secret2: shows [8h 8d]
secret3: shows [As Qs]
*** FLOP *** [Ad 5c 2h]
*** TURN *** [Ad 5c 2h] [9c]
*** RIVER *** [Ad 5c 2h 9c] [Kd]
*** SHOWDOWN ***
secret3 collected 9,400 from pot
secret3 collected 17,800 from pot
*** SUMMARY ***
Total pot 27,200 | Rake 0 | Jackpot 0 | Bingo 0 | Fortune 0 | Tax 0
"""  # noqa: E501

RUSSIAN = """\
Раздача PokerStars №200007654321:  Холдем Безлимитный ($0.01/$0.02 USD) - 01.03.2026 20:15:07 MSK
Стол 'Secret' 6-max Баттон на месте №1
Место 1: secret_я ($2 фишек)
Место 2: secret_б ($2.50 фишек)
secret_я: ставит малый блайнд $0.01
secret_б: ставит большой блайнд $0.02
*** ЗАКРЫТЫЕ КАРТЫ ***
Карты secret_я [Ah Kh]
secret_я: делает рейз $0.04 $0.06
secret_б: делает колл $0.04
*** ФЛОП *** [7d 3c Qc]
secret_б: делает чек
secret_я: делает бет $0.04
secret_б: делает фолд
Неуравненная ставка ($0.04) возвращается игроку secret_я
secret_я получил $0.11 ( банк)
*** ИТОГ ***
Общий банк $0.12 | Доля $0.01
"""

RUN_OUT = "*** FLOP *** [2c 7d 9h]; *** TURN *** [3s]; *** RIVER *** [4d]"


def hand(stacks, lines, total, button=1, header="Poker Hand #HD1: Hold'em No Limit (5/10)"):
    """The seats are a, b, c and so on, from 1; None leaves one empty. Semicolons part the lines."""
    names = zip("abcdefghij", stacks, strict=False)
    seats = [f"Seat {place}: {name} ({stack} in chips)" for place, (name, stack) in enumerate(names, 1) if stack]
    table = f"Table 'T' 9-max Seat #{button} is the button"
    return "\n".join([header, table, *seats, *lines.split("; "), "*** SUMMARY ***", f"Total pot {total}"])


def changed(text, *pairs):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def ask(client, history, **more):
    return client.post("/en/api/holdem/history/", {"history": history, **more}).json()


def result_of(client, history, cautions=(), **more):
    """Every hand that a test reads is also read back from its anonymous text."""
    reply = ask(client, history, **more)
    assert "errors" not in reply, reply
    assert [caution["code"] for caution in reply["cautions"]] == list(cautions)
    again = ask(client, **reply["inputs"])
    assert (again["inputs"], again["result"]) == (reply["inputs"], reply["result"])
    return reply["result"]
