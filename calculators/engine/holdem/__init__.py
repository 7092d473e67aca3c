"""Texas hold'em. docs/holdem.md explains the methods; `equity.equity` chooses among them."""
