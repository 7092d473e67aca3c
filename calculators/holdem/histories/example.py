"""The worked example: a made-up hand, as a link would hold it."""

EXAMPLE = """\
Rasklad Hand: Hold'em No Limit ($0.50)
Seat #4 is the button
Seat 1: UTG ($50 in chips)
Seat 2: HJ ($61.20 in chips)
Seat 3: CO ($48 in chips)
Seat 4: BTN ($50 in chips)
Seat 5: SB ($22.75 in chips)
Seat 6: BB ($54 in chips)
SB: posts small blind $0.25
BB: posts big blind $0.50
Dealt to BTN [Qh Jh]
UTG: folds
HJ: folds
CO: raises to $1.25
BTN: raises to $4
SB: folds
BB: folds
CO: calls $2.75
*** FLOP *** [Th 9h 3c]
CO: checks
BTN: bets $4.50
CO: raises to $44
BTN: calls $39.50
*** TURN *** [4s]
*** RIVER *** [2d]
CO: shows [9s 9d]
CO collected $94.25 from pot
*** SUMMARY ***
Total pot $96.75 | Rake $2.50"""
