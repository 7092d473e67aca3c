"""Push or fold for a whole table. It stands on hold'em's hands and on poker's prizes."""
