"""From a file or pasted text to a loot table's rows: cells, then columns, then values."""
