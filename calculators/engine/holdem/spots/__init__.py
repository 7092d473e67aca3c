"""The question that every method is asked, and the tally that it answers with."""
