"""From a file or pasted text to a loot table's rows. `table.read_table` takes the steps in order."""
