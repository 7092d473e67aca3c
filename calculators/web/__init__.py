"""What all calculators share: the base view, fields, number formats, formulas, charts and links."""
