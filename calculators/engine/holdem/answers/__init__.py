"""What the hold'em calculators report: equity, outs and what a range has made."""
