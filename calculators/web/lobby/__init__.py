"""Stacks and prizes as people type them and as lobbies and hand histories list them.

Three readers turn text into rows, each knowing its format by its structure: `seats`, `table` and `line`. Then
`listing` settles the numbers with the whole list in hand.
"""
